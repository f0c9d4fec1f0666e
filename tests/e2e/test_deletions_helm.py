"""What belay says that `helm upgrade` deletes and edits, against what the real Helm does on a real API server."""
import itertools

import pytest
import yaml

from support.shop import write
from support.tools import use_helm

HOOK, POLICY = "helm.sh/hook", "helm.sh/resource-policy"
ABSENT = None
PROTECTIONS = [{}, {POLICY: "keep"}, {POLICY: "Keep"}, {POLICY: " keep"}, {POLICY: "delete"},
               {"argocd.argoproj.io/sync-options": "Prune=false,Delete=false"},
               {"kustomize.toolkit.fluxcd.io/prune": "disabled"}]
HOOKS = [{HOOK: event} for event in ("pre-install", "pre-upgrade", "post-upgrade", "pre-install,pre-upgrade", "test")]
DELETE_POLICY = "helm.sh/hook-delete-policy"
DELETE_POLICIES = ["hook-succeeded", "before-hook-creation,hook-succeeded"]
ARGO_HOOK = {"argocd.argoproj.io/hook": "PreSync"}


def grid(major):
    """(annotations before, owner, annotations after). Helm refuses to turn a hook into an ordinary object."""
    yield from itertools.product([*PROTECTIONS, ARGO_HOOK], (None, "written", "added"), [ABSENT])
    yield from itertools.product(PROTECTIONS[:3], [None], [{}, ARGO_HOOK, *HOOKS])
    for hook in HOOKS[:4]:
        yield from ((hook, None, after) for after in (ABSENT, hook, {**hook, POLICY: "keep"}))
    for hook, policy in itertools.product(HOOKS[:4], DELETE_POLICIES):
        short_lived = {**hook, DELETE_POLICY: policy}
        yield from ((short_lived, None, after) for after in (ABSENT, hook, short_lived))
        # Helm 3 fails the upgrade if a hook's object exists and its policy does not delete that first.
        if major == 4 or "before-hook-creation" in policy:
            yield from ((before, None, short_lived) for before in ({}, {POLICY: "keep"}, hook))


def claim(name, annotations, **metadata):
    return {"apiVersion": "v1", "kind": "PersistentVolumeClaim",
            "metadata": {"name": name, "annotations": annotations, **metadata},
            "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}}


def write_chart(folder, objects):
    write({f"{folder}/Chart.yaml": {"apiVersion": "v2", "name": "store", "version": "1.0.0"},
           f"{folder}/templates/all.yaml": yaml.safe_dump_all(objects)})


def claims_in(cluster):
    return {each["metadata"]["name"]: each["metadata"]["uid"] for each in cluster.list("v1", "PersistentVolumeClaim")
            if "deletionTimestamp" not in each["metadata"]}


@pytest.fixture(scope="module")
def port_without_finalizers(control_plane):
    """Of a server that gives claims no finalizer. No controller would remove it, and Helm waits for a deleted hook."""
    return control_plane.start_api_server(
        **{"disable-admission-plugins": "ServiceAccount,StorageObjectInUseProtection"})[0]


def said_deleted(run):
    return {each["object"].split("/")[1] for each in run.json["findings"]
            if each["rule"] == "data-deleted" and each["standing"] == "counts"}


@pytest.mark.parametrize("major", [3, 4])
def test_a_claim_is_said_to_be_deleted_exactly_when_helm_deletes_it(belay, cluster, port_without_finalizers,
                                                                    monkeypatch, major):
    use_helm(monkeypatch, major)
    cluster.use(port=port_without_finalizers)
    parent = cluster.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "parent"}})["metadata"]
    owners = {"ownerReferences": [{"apiVersion": "v1", "kind": "ConfigMap", "name": "parent", "uid": parent["uid"],
                                   "controller": True}]}
    rows = {f"data-row-{number}": row for number, row in enumerate(grid(major))}
    before = [claim(name, was, **(owners if owner == "written" else {})) for name, (was, owner, _) in rows.items()]
    write_chart("from", before)
    write_chart("to", [claim(name, now) for name, (_, _, now) in rows.items() if now is not ABSENT])
    cluster.helm("install", "store", "from", major=major)
    cluster.helm("upgrade", "store", "from", major=major)
    for name, (_, owner, _) in rows.items():
        if owner == "added":
            cluster.patch("v1", "PersistentVolumeClaim", name, {"metadata": owners})
    flags = ("--release", "store", "-n", cluster.namespace, "-o", "json")
    said = {source: said_deleted(belay("diff", source, "to", *flags))
            for source in ("from", "release:store", f"cluster:{cluster.namespace}")}
    existing = claims_in(cluster)
    cluster.helm("upgrade", "store", "to", major=major)
    remaining = claims_in(cluster)
    deleted = {name for name, uid in existing.items() if remaining.get(name) != uid}
    assert 10 < len(deleted) < len(existing) - 10
    for source, names in said.items():
        wrong = [(rows[name], name in deleted) for name in names ^ deleted]
        assert not wrong, f"from {source}: {wrong}"


def postgres(tag):
    container = {"name": "db", "image": f"postgres:{tag}", "resources": {"requests": {"memory": "1024Mi", "cpu": 1}},
                 "volumeMounts": [{"name": "data", "mountPath": "/var/lib/postgresql/data"}]}
    pod = {"metadata": {"labels": {"app": "db"}}, "spec": {"containers": [container]}}
    return {"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": "db"},
            "spec": {"serviceName": "db", "selector": {"matchLabels": {"app": "db"}}, "template": pod,
                     "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": claim("", {})["spec"]}]}}


def test_a_release_is_read_with_the_edits_made_to_it_since(belay, cluster, monkeypatch):
    use_helm(monkeypatch)
    write_chart("from", [postgres("16.4"), claim("kept", {POLICY: "keep"}), claim("plain", {})])
    write_chart("to", [postgres("16.4")])
    cluster.helm("install", "store", "from")
    run = belay("diff", "release:store", "from")
    assert (run.status, run.err) == (0, ""), run
    cluster.kubectl("annotate", "pvc/kept", f"{POLICY}-")
    cluster.kubectl("annotate", "pvc/plain", f"{POLICY}=keep")
    assert said_deleted(belay("diff", "release:store", "to", "-o", "json")) == {"kept"}
    cluster.kubectl("set", "image", "statefulset/db", "db=postgres:17.2")
    run = belay("diff", "release:store", "from")
    assert run.status == 4 and "17.2" in run.out and "edited since Helm deployed it" in run.err, run
