"""`doctor` on a real API server."""
import os
import subprocess

import pytest

from support.api import eventually
from support.chart import API, KIND
from support.control_plane import Authority
from support.dumps import UNPULLABLE, claim, faults, live, marked, mongodb, secret, stateful_set
from support.tools import tool


def create(cluster, exported, **metadata):
    """Without what a server writes."""
    kept = {key: value for key, value in exported["metadata"].items() if key in ("name", "labels", "finalizers")}
    return cluster.create({**exported, "metadata": {**kept, **metadata}})


def mend(finding, program="kubectl"):
    """Runs the finding's command as a user would paste it."""
    command = finding["fix"][finding["fix"].index(program):]
    path = f"{tool('kubernetes', 'kubectl').parent}{os.pathsep}{os.environ['PATH']}"
    subprocess.run(["sh", "-c", command], env={**os.environ, "PATH": path, "KUBECACHEDIR": ".kubecache"}, check=True)


@pytest.fixture
def doctor(belay, cluster):
    if not cluster.get("apiextensions.k8s.io/v1", "CustomResourceDefinition", f"{KIND.lower()}s.psmdb.percona.com"):
        schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
        cluster.install_crd({
            "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
            "metadata": {"name": f"{KIND.lower()}s.psmdb.percona.com"},
            "spec": {"group": "psmdb.percona.com", "scope": "Namespaced", "names": {"kind": KIND, "plural": f"{KIND.lower()}s"},
                     "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}]}})
    return lambda *flags: belay("doctor", "-n", cluster.namespace, "-o", "json", *flags)


def test_fix_replaces_a_reverted_pod_and_touches_nothing_else(doctor, cluster, controllers, proxy):
    def member():
        return cluster.get("v1", "Pod", "plain-0")

    def change_image(image):
        spec = {"template": {"spec": {"containers": [{"name": "db", "image": image}]}}}
        generation = cluster.patch("apps/v1", "StatefulSet", "plain", {"spec": spec})["metadata"]["generation"]
        eventually(lambda: cluster.get("apps/v1", "StatefulSet", "plain")["status"].get("observedGeneration") == generation)

    create(cluster, stateful_set("plain", replicas=1, image="typo"))
    create(cluster, claim(0))
    create(cluster, secret("shop-ca-cert", {"tls.key": "x"}))
    broken = eventually(member)["metadata"]["uid"]
    cluster.patch_status("v1", "Pod", "plain-0", {"containerStatuses": [{"name": "db", "state": UNPULLABLE}]})
    assert "Nothing here can be fixed" in doctor("--fix", "--yes").err

    change_image("example.com/db:1")
    assert "Would delete pod" in doctor("--fix", "--dry-run").err
    assert "--yes" in doctor("--fix").err
    assert "Nothing here can be fixed" in doctor("--fix", "--yes", "--accept", "rollout-stuck").err
    assert not proxy.writes

    run = doctor("--fix", "--yes")
    assert len(proxy.writes) == 1 and "rollout-stuck" not in run.rules and {"orphan-claim", "ca-key-leaked"} <= run.rules
    successor = eventually(lambda: (now := member()) and now["metadata"]["uid"] != broken and now)
    assert successor["spec"]["containers"][0]["image"] == "example.com/db:1"


def test_it_looks_across_namespaces(belay, cluster):
    namespaces = {cluster.namespace, cluster.new_namespace()}
    for ns in namespaces:
        create(cluster, claim(0), namespace=ns)
    found = {each["object"] for each in belay("doctor", "-o", "json").json["findings"] if each["rule"] == "orphan-claim"}
    assert {f"{ns}/mongod-data-shop-rs0-0" for ns in namespaces} <= found


@pytest.mark.parametrize("readable", [["", "apps"], ["", "psmdb.percona.com"]])
def test_a_forbidden_list_proves_no_orphan(doctor, cluster, readable):
    create(cluster, claim(0))
    create(cluster, secret("shop-users", metadata=marked("shop")))
    assert {"orphan-claim", "orphan-secret"} <= doctor().rules
    cluster.use(token=cluster.service_account("reader", [{"apiGroups": readable, "resources": ["*"], "verbs": ["list"]}]))
    run = doctor()
    assert run.status == 3 and not {"orphan-claim", "orphan-secret"} & run.rules


def test_what_an_ingress_or_an_idle_job_uses_is_no_orphan(doctor, cluster):
    create(cluster, claim(0))
    create(cluster, secret("shop-users", metadata=marked("shop")))
    pod = {"restartPolicy": "Never", "containers": [{"name": "dump", "image": "example.com/dump:1"}],
           "volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "mongod-data-shop-rs0-0"}}]}
    cluster.create({"apiVersion": "batch/v1", "kind": "CronJob", "metadata": {"name": "dump"},
                    "spec": {"schedule": "0 2 * * *", "suspend": True, "jobTemplate": {"spec": {"template": {"spec": pod}}}}})
    assert doctor().rules & {"orphan-claim", "orphan-secret"} == {"orphan-secret"}
    cluster.create({"apiVersion": "networking.k8s.io/v1", "kind": "Ingress", "metadata": {"name": "web"},
                    "spec": {"tls": [{"secretName": "shop-users"}],
                             "defaultBackend": {"service": {"name": "web", "port": {"number": 80}}}}})
    assert "orphan-secret" not in doctor().rules


def test_the_printed_commands_mend(doctor, cluster, tmp_path):
    ca = Authority(tmp_path)
    create(cluster, mongodb())
    create(cluster, secret("shop-ssl", {"tls.crt": ca.issue("member")[0], "ca.crt": ca.certificate}))
    create(cluster, live("v1", "ConfigMap", "shop-ca", data={"ca.crt": Authority(tmp_path, "old").certificate.read_text()}))
    create(cluster, secret("shop-credentials", {"password": ""}))
    create(cluster, secret("gone-ca-cert", {"tls.crt": ca.certificate, "tls.key": ca.key}))
    create(cluster, mongodb("hung"), finalizers=["percona.com/delete-psmdb-pvc"])
    cluster.delete(API, KIND, "hung")
    rules = ("ca-copy-stale", "credentials-empty", "ca-key-leaked", "finalizer-stuck")
    found = faults(doctor(), *rules)
    assert set(found) == {"shop-ca", "shop-credentials", "gone-ca-cert", "hung"}
    for finding in found.values():
        mend(finding)
    assert not faults(doctor(), *rules)


def test_the_namespace_in_belay_yaml_limits_the_source(belay, cluster, tmp_path):
    (tmp_path / "belay.yaml").write_text("namespace: misspelt")
    run = belay("doctor")
    assert run.status == 1 and 'the cluster has no namespace "misspelt"' in run.err, run
    assert belay("doctor", "-n", cluster.namespace).status != 1
