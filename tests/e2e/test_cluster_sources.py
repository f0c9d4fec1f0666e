"""The sources `cluster:` and `release:` on a real control plane."""
import json
from pathlib import Path

import pytest

from support.ladders import dump
from support.node import plain_set
from support.tools import use_helm
from support.widgets import NEW, Widgets

# Its one rule tells which datastores were read, and under which operator.
PROFILE = """
format: 1
title: Widgets
operator: {images: widget-operator, watches: operator.env.WATCHES}
datastores:
  - group: GROUP
    kind: Widget
    engine: Widgets
    workloads:
      - name: "{{name}}"
        members: {path: spec.size, default: 1}
        inputs: [spec.colour]
    rules:
      - rule: manual-step
        severity: advice
        message: "run by {{hasOperator ? operator.version : 'nobody'}}"
        fix: Nothing
"""
CATALOGUE = "format: 1\nreleases: [{version: 1.0.0}, {version: 2.0.0}]\n"


def write_files(folder, files):
    for name, text in files.items():
        path = Path(folder) / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def operator(ns, version, watches):
    pod = {"metadata": {"labels": {"app": "operator"}}, "spec": {"containers": [
        {"name": "operator", "image": f"example.com/widget-operator:{version}", "env": [{"name": "WATCHES", "value": watches}]}]}}
    return {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "operator", "namespace": ns},
            "spec": {"selector": {"matchLabels": {"app": "operator"}}, "template": pod}}


@pytest.fixture
def crd(cluster):
    widgets = Widgets(cluster, cluster.plane, f"{cluster.namespace}.test").flip()
    write_files("profiles/widgets", {"profile.yaml": PROFILE.replace("GROUP", widgets.group), "catalogue.yaml": CATALOGUE})
    yield widgets
    widgets.delete()


@pytest.fixture
def judge(belay):
    return lambda *arguments: belay(*arguments, "--profiles=profiles", "-o", "json")


def datastores(run):
    return {each["object"]: each["message"] for each in run.json["findings"] if each["rule"] == "manual-step"}


def test_a_namespace_comes_with_its_operator_and_an_operator_with_its_datastores(cluster, crd, judge):
    here, sibling, apart, home = cluster.namespace, *(cluster.new_namespace() for _ in range(3))
    for ns in (here, sibling, apart):
        crd.fill(1, ns=ns)
    cluster.create(operator(home, "1.0.0", f"{here},{sibling}"))
    cluster.create(operator(apart, "2.0.0", apart))

    assert datastores(judge("check", f"cluster:{here}")) == {f"{here}/w0": "run by 1.0.0"}
    assert set(datastores(judge("check", f"cluster:{home}"))) == {f"{here}/w0", f"{sibling}/w0"}
    assert datastores(judge("check", "cluster:")) == {
        f"{here}/w0": "run by 1.0.0", f"{sibling}/w0": "run by 1.0.0", f"{apart}/w0": "run by 2.0.0"}

    Path("operator.json").write_text(json.dumps(operator(home, "2.0.0", f"{here},{sibling}")))
    assert datastores(judge("diff", f"cluster:{here}", "operator.json")) == {
        f"{here}/w0": "run by 2.0.0", f"{sibling}/w0": "run by 2.0.0"}
    assert set(datastores(judge("diff", f"cluster:{here}", "/dev/null"))) == {f"{here}/w0"}


def test_a_forbidden_list_is_not_an_empty_one(cluster, crd, judge):
    crd.fill(1)
    built_in = {"apiGroups": ["", "apps"], "resources": ["pods", "*"], "verbs": ["list"]}
    tokens = [cluster.service_account("nobody"), cluster.service_account("partial", [built_in]),
              cluster.service_account("local", [{**built_in, "apiGroups": ["*"]}])]
    runs = []
    for token in tokens:
        cluster.use(token=token)
        runs.append(judge("check", f"cluster:{cluster.namespace}"))
    nobody, partial, local = runs

    assert nobody.status == 1 and f"no permission to list deployments.apps in namespace {cluster.namespace}" in nobody.err
    assert partial.json["verdict"] == "unknown" and f"no permission to list {crd.name}" in partial.out
    assert local.status == 3 and "not-judged" in local.rules and datastores(local) == {f"{cluster.namespace}/w0": "run by nobody"}, local
    assert "list deployments.apps in all namespaces" in local.out


def test_what_stands_around_a_datastore_is_read_from_the_cluster(belay, cluster):
    def around(kind, api="v1", **fields):
        return {"apiVersion": api, "kind": kind, "metadata": {"name": kind.lower(), "namespace": cluster.namespace}, **fields}

    def rules(*objects):
        run = belay("diff", f"cluster:{cluster.namespace}", dump("to.yaml", objects), "-o", "json")
        return {each["rule"] for each in run.json["findings"] if each["severity"] != "advice"}

    store = plain_set(cluster)
    login = {"name": "LOGIN", "valueFrom": {"secretKeyRef": {"name": "secret", "key": "login"}}}
    store["spec"]["template"]["spec"]["containers"][0]["env"] = [login]
    secret = around("Secret", stringData={"login": "a"})
    policy = around("NetworkPolicy", "networking.k8s.io/v1", spec={"podSelector": {}, "ingress": [{"ports": [{"port": 1}]}]})
    for each in (store, secret, policy):
        cluster.apply(each)

    assert rules(store, secret, policy) == set()
    assert rules(store, {**secret, "stringData": {"other": "a"}}, policy) == {"reference-missing"}
    assert rules(store, secret, {**policy, "spec": {"podSelector": {}}}) == {"outage"}


def test_a_secret_that_nothing_uses_is_not_kept(belay, cluster):
    store = plain_set(cluster)
    cluster.apply(store)
    for number in range(3):
        cluster.create({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": f"unrelated-{number}"},
                        "stringData": {"token": str(number)}})
    source = f"cluster:{cluster.namespace}"
    assert belay("set", source, "members=5", "--out", "ladder").status == 0
    saved = "".join(path.read_text() for path in Path("ladder").rglob("*.yaml"))
    assert store["metadata"]["name"] in saved and "unrelated-" not in saved


def test_what_is_not_there_is_an_error(belay, cluster, monkeypatch):
    use_helm(monkeypatch)
    for source, complaint in (("cluster:typo", 'no namespace "typo"'), ("release:typo", "not found"),
                              ("release:--debug", "cannot read the release"), ("release:", "needs the name")):
        run = belay("check", source)
        assert run.status == 1 and complaint in run.err, run


@pytest.mark.parametrize("major", [3, 4])
def test_a_release_is_what_helm_last_deployed_with_the_live_crd(cluster, crd, judge, monkeypatch, major):
    use_helm(monkeypatch, major)
    write_files("chart", {
        "Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n", "values.yaml": "spec: {size: 3, colour: red}\n",
        "templates/widget.yaml": f"apiVersion: {crd.group}/{NEW}\nkind: Widget\nmetadata:\n  name: {{{{ .Release.Name }}}}\n"
                                 "spec: {{ toJson .Values.spec }}\n"})
    cluster.helm("install", "events", "chart", "--set=spec.colour=blue", major=major)
    assert cluster.helm("upgrade", "events", "chart", "--set=spec.size=many", major=major, check=False).status != 0

    for source in ("release:events", f"cluster:{cluster.namespace}"):
        same = judge("diff", source, "./chart", "--set=spec.colour=blue")
        assert (same.status, same.json["restarted"]) == (0, []), same
        assert "cannot be rendered again" not in same.err
        assert judge("diff", source, "./chart").json["restarted"] == []
        assert judge("diff", source, "./chart", "-f", "/dev/null").json["restarted"] == [f"{cluster.namespace}/events"]
        assert judge("diff", source, "./chart", "--set=spec.size=many").json["verdict"] == "blocked"
    assert "revision 2 of events is failed" in judge("check", "release:events").err
