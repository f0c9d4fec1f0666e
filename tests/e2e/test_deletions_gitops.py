"""What Argo CD and Flux delete or render, as their source has it, on small repositories."""
import os
import re
from pathlib import Path

import pytest

from support.gitops import (
    FINALIZER,
    application,
    claim,
    counting,
    documents,
    flux_site,
    helm_release,
    judge,
    kustomization,
    resource,
)
from support.shop import commit, write
from support.tools import use_renderers

OPTIONS = "argocd.argoproj.io/sync-options"
DELETED = {"data-deleted"}
CLUSTER = resource("postgresql.cnpg.io/v1", "Cluster", "db", "db", spec={"instances": 3, "storage": {"size": "1Gi"}})
POSTGRES = """
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  template:
    metadata: {labels: {chart: "{{ .Chart.Version | replace "+" "_" }}"}}
    spec:
      containers:
        - name: db
          image: "postgres:{{ .Values.image.tag }}"
          volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]
  volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: 1Gi}}}}]
"""


@pytest.fixture(autouse=True)
def renderers(monkeypatch, own_environment):
    use_renderers(monkeypatch)


def annotated(document, annotations):
    return {**document, "metadata": {**document["metadata"], "annotations": annotations}}


def settings(text):
    return documents(resource("v1", "ConfigMap", "settings", "db", data={"text": text}))


def crd(**metadata):
    return {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
            "metadata": {"name": "ponds.example.com", **metadata},
            "spec": {"group": "example.com", "names": {"kind": "Pond"}, "versions": [{"name": "v1", "storage": True}]}}


def write_chart(template, name="store", folder="chart"):
    write({f"{folder}/Chart.yaml": {"apiVersion": "v2", "name": name, "version": "1.0.0"},
           f"{folder}/values.yaml": {"image": {"tag": "16.4"}}, f"{folder}/templates/all.yaml": template})


def write_application(options=(), name="db", **source):
    app = application(name, {"path": "db", **source}, [FINALIZER])
    app["spec"]["syncPolicy"] = {"automated": {"prune": True}, "syncOptions": list(options)}
    write({"argo/db.yaml": documents(app)})


def write_release(name="store", **spec):
    flux_site(kustomization("apps", "./apps"))
    write({"apps/release.yaml": documents({**helm_release(name, "./chart"), "spec": {
        **helm_release(name, "./chart")["spec"], **spec}})})


@pytest.mark.parametrize("change, rules", [
    ({"releaseName": "other"}, DELETED), ({"storageNamespace": "other"}, DELETED), ({"targetNamespace": "db"}, DELETED),
    ({"name": "other"}, DELETED), ({"releaseName": "store", "storageNamespace": "db"}, set())])
def test_flux_uninstalls_a_release_whose_identity_changes(belay, change, rules):
    write_chart(documents(claim()))
    write_release()
    commit("v1")
    write_release(**change)
    assert counting(judge(belay)) == rules
    assert counting(belay("diff", "app:git:main:apps", "app:apps", "-o", "json")) == rules


@pytest.mark.parametrize("strategy, rules", [("Reinstall", DELETED), ("InPlaceUpdate", set())])
def test_flux_uninstalls_a_release_that_gets_another_chart(belay, strategy, rules):
    write_chart(documents(claim()))
    write_release(upgrade={"chartNameChangeStrategy": strategy})
    commit("v1")
    write_chart(documents(claim()), name="other")
    assert counting(judge(belay)) == rules


@pytest.mark.parametrize("name, rules", [("other", set()), ("store", DELETED)])
def test_keep_in_capitals_survives_an_uninstall_but_no_upgrade(belay, name, rules):
    write_chart(documents(annotated(claim(), {"helm.sh/resource-policy": "Keep"})))
    write_release()
    commit("v1")
    write_chart(settings("one"))
    write_release(name)
    assert counting(judge(belay)) == rules


@pytest.mark.parametrize("strategy, restarts", [("Revision", True), ("ChartVersion", False)])
def test_every_commit_is_a_new_chart_version_under_the_revision_strategy(belay, strategy, restarts):
    write_chart(POSTGRES)
    chart = helm_release("store", "./chart")["spec"]["chart"]
    chart["spec"]["reconcileStrategy"] = strategy
    write_release(chart=chart)
    commit("v1")
    assert judge(belay).status == 0
    write_release(chart=chart, values={"unused": 1})
    assert judge(belay).json["restarts"] == restarts


def test_a_later_values_file_beats_an_earlier_single_value(belay):
    write_chart(POSTGRES)
    values = resource("v1", "ConfigMap", "values", "db", data={"tag": "16.4", "values.yaml": "image: {tag: '17.2'}"})
    write({"apps/values.yaml": documents(values)})
    single = {"kind": "ConfigMap", "name": "values", "valuesKey": "tag", "targetPath": "image.tag", "literal": True}
    write_release("a-name-" + "long" * 14, valuesFrom=[single])
    commit("v1")
    write_release("a-name-" + "long" * 14, valuesFrom=[single, {"kind": "ConfigMap", "name": "values"}])
    run = judge(belay)
    assert run.status == 4 and "17.2" in run.out


def test_each_missing_values_source_needs_a_stand_in_of_its_own(belay):
    write_chart(POSTGRES)
    write_release(valuesFrom=[{"kind": "Secret", "name": name} for name in ("one", "two")])
    commit("v1")
    assert belay("check", "app:apps", "--set", "a=1").status == 1
    assert belay("check", "app:apps", "--set", "a=1", "--set", "b=2").status == 0


@pytest.mark.parametrize("annotations, owned", [
    ({"helm.sh/hook": "pre-install"}, False), ({"argocd.argoproj.io/hook": "Sync"}, False), ({}, True)])
def test_a_kustomization_prunes_hooks_and_owned_claims(belay, annotations, owned):
    held = annotated(claim(), annotations)
    held["metadata"]["ownerReferences"] = [{"kind": "Pond", "name": "a", "controller": True}] if owned else []
    flux_site(kustomization("apps", "./apps"))
    write({"apps/claim.yaml": documents(held), "apps/settings.yaml": settings("one"), "claim": documents(held)})
    commit("v1")
    os.remove("apps/claim.yaml")
    assert counting(judge(belay)) == DELETED
    assert counting(belay("diff", "claim", "apps/settings.yaml", "--deployer", "flux", "-o", "json")) == DELETED


def test_a_kustomization_that_moves_to_another_path_prunes_under_app(belay):
    flux_site(kustomization("apps", "./apps"))
    write({"apps/claim.yaml": documents(claim()), "other/settings.yaml": settings("one")})
    commit("v1")
    flux_site(kustomization("apps", "./other"))
    assert counting(belay("diff", "app:git:main:clusters/prod", "app:clusters/prod", "-o", "json")) == DELETED


@pytest.mark.parametrize("of_application, before, after, rules", [
    ((), "Force=true,Replace=true", "Force=true,Replace=true", DELETED),
    ((), "", "Force=true, Replace=true", DELETED),
    ((), "Force=true,Replace=true", "", DELETED),
    (["Replace=true"], "Force=true", "Force=true", DELETED),
    (["ApplyOutOfSyncOnly=true"], "Force=true,Replace=true", "Force=true,Replace=true", set()),
    (["ApplyOutOfSyncOnly=true"], "Force=true,Replace=true", "", DELETED),
    ((), "Force=true", "Force=true", set()),
    ((), "", "Replace=true", {"immutable-field"}),
    ((), "Replace=true", "Replace=true", set())])
def test_a_forced_sync_deletes_a_claim_that_does_not_change(belay, of_application, before, after, rules):
    write_application(of_application)
    write({"db/claim.yaml": documents(annotated(claim(), {OPTIONS: before})), "db/settings.yaml": settings("one")})
    commit("v1")
    assert not counting(judge(belay))
    write({"db/claim.yaml": documents(annotated(claim(), {OPTIONS: after})), "db/settings.yaml": settings("two")})
    run = judge(belay)
    assert counting(run) == rules
    assert ("off the live object" in run.out) == (rules == DELETED and bool(before))


def test_a_forced_sync_deletes_an_unchanged_datastore_only_with_its_own_application(belay):
    write_application(["Force=true", "Replace=true"])
    write({"argo/web.yaml": documents(application("web", {"path": "web"})), "db/cluster.yaml": documents(CLUSTER),
           "web/settings.yaml": settings("one")})
    commit("v1")
    write({"web/settings.yaml": settings("two")})
    assert not counting(judge(belay))
    write({"db/more.yaml": settings("one").replace("settings", "more")})
    assert counting(judge(belay)) == DELETED


def test_a_forced_sync_updates_a_crd_and_a_namespace_in_place(belay):
    write_application(["Force=true", "Replace=true"])
    namespace = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "db"}}
    write({"db/shared.yaml": documents(crd(), namespace), "db/settings.yaml": settings("one")})
    commit("v1")
    write({"db/settings.yaml": settings("two")})
    assert not counting(judge(belay))


@pytest.mark.parametrize("metadata, is_deleted", [
    ({}, False), ({"labels": {"app.kubernetes.io/instance": "db"}}, True)])
def test_argo_prunes_only_a_crd_that_has_its_mark_written_in_it(belay, metadata, is_deleted):
    write_application()
    write({"db/crd.yaml": documents(crd(**metadata)), "db/settings.yaml": settings("one")})
    commit("v1")
    os.remove("db/crd.yaml")
    assert ("data-deleted" in judge(belay).rules) == is_deleted


@pytest.mark.parametrize("first", ["prune", "delete"])
@pytest.mark.parametrize("held", [
    claim(), CLUSTER, resource("apps/v1", "StatefulSet", "db", "db", spec={
        "template": {"spec": {"containers": [{"name": "db", "image": "team/db:1.0.0"}]}},
        "volumeClaimTemplates": [{"metadata": {"name": "data"}}]})], ids=lambda each: each["kind"])
def test_the_advised_annotation_holds_however_argo_lets_go(belay, held, first):
    ways = {"prune": lambda: os.remove("db/held.yaml"), "delete": lambda: write_application(name="other", path="web")}

    def judge_after(way, document, tag):
        write_application()
        write({"db/held.yaml": documents(document), "db/settings.yaml": settings("one"), "web/none.yaml": "",
               "tag": tag})
        commit(tag)
        ways[way]()
        return judge(belay)

    run = judge_after(first, held, "v1")
    (advised,) = set(re.findall(f"`{OPTIONS}: ([^`]+)`", run.out))
    assert counting(run)
    for way in ways:
        assert not counting(judge_after(way, annotated(held, {OPTIONS: advised}), way))


@pytest.mark.parametrize("options, rules", [("Prune=false", DELETED), ("Delete=false", set())])
def test_a_renamed_application_deletes_what_only_prune_false_protects(belay, options, rules):
    write_application()
    write({"db/claim.yaml": documents(annotated(claim(), {OPTIONS: options}))})
    commit("v1")
    write_application(name="other")
    assert counting(judge(belay)) == rules
    assert counting(belay("diff", "app:git:main:argo", "app:argo", "-o", "json")) == rules


@pytest.mark.parametrize("file, text", [
    ("db/.argocd-source.yaml", "helm: {parameters: [{name: image.tag, value: '17.2'}]}"),
    ("db/.argocd-source-db.yaml", "helm: {parameters: [{name: image.tag, value: '17.2'}]}"),
    ("db/more/new.yaml", "image: {tag: '17.2'}")])
def test_argo_renders_from_override_files_and_globs(belay, file, text):
    write_chart(POSTGRES, folder="db")
    write({"db/values.schema.json": {"required": ["absent"]}})
    write_application(helm={"valueFiles": ["more/*.yaml"], "ignoreMissingValueFiles": True,
                            "skipSchemaValidation": True})
    commit("v1")
    write({file: text})
    run = judge(belay)
    assert run.status == 4 and "17.2" in run.out


def test_argo_skips_a_marked_file_and_jsonnet_is_not_judged(belay):
    write_application()
    write({"db/claim.yaml": documents(claim()), "db/more.jsonnet": "[]"})
    commit("v1")
    write({"db/more.jsonnet": "[{}]"})
    assert counting(judge(belay)) == {"not-judged"}
    write({"db/more.jsonnet": "[]",
           "db/claim.yaml": "# +argocd:skip-file-rendering\n" + Path("db/claim.yaml").read_text()})
    assert counting(judge(belay)) == DELETED


@pytest.mark.parametrize("leaving, flags, status", [
    (crd(), (), 3), (crd(), ("--deployer=argocd",), 0), (crd(), ("--deployer=kubectl",), 0),
    (crd(), ("--fact=objects=0",), 0), (crd(annotations={OPTIONS: "Prune=false"}), (), 3),
    (annotated(claim(), {"helm.sh/resource-policy": "keep"}), (), 3),
    (annotated(claim(), {"helm.sh/resource-policy": "keep"}), ("--deployer=helm",), 0),
    (annotated(claim(), {"helm.sh/resource-policy": "keep"}), ("--deployer=argocd",), 4)])
def test_what_only_some_deployers_delete_is_unknown_until_one_is_named(belay, leaving, flags, status):
    write({"from.yaml": documents(leaving) + "---\n" + settings("one"), "to.yaml": settings("one")})
    assert belay("diff", "from.yaml", "to.yaml", *flags).status == status
