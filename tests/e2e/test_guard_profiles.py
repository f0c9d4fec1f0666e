"""The Helm guard of every profile, beside `check`, on each state that the profile's own cases describe."""
import copy
import json
import re

import pytest
import yaml

from support.command import ROOT
from support.guards import template
from support.shop import write
from support.tools import use_helm

OPERATED = sorted(file.parent.name for file in (ROOT / "profiles").glob("*/profile.yaml") if "\noperator:" in file.read_text())
WORKLOADS = ("Deployment", "StatefulSet")


def edited(objects, edits):
    """As docs/profile-reference.md describes the `from` and `to` of a case."""
    objects = copy.deepcopy(objects)
    for target, fields in (edits or {}).items():
        kind, _, name = target.partition("/")
        found = next((each for each in objects if each["kind"] == kind and name in ("", each["metadata"]["name"])), None)
        if found is None:
            objects.append(found := {"kind": kind, "metadata": {"name": name}})
        if not fields:
            objects.remove(found)
        for path, value in (fields or {}).items():
            steps = [int(index) if index else quoted or key
                     for quoted, index, key in re.findall(r'\["([^"]*)"]|\[(\d+)]|([^.\[]+)', path)]
            put(found, steps, copy.deepcopy(value))
    return objects


def put(node, steps, value):
    key, *rest = steps
    if isinstance(node, list) and key >= len(node):
        node.append(None)
        key = len(node) - 1
    if not rest and value is None:
        node.pop(*((key,) if isinstance(node, list) else (key, None)))
    elif not rest:
        node[key] = value
    else:
        if (node[key] if isinstance(node, list) else node.get(key)) is None:
            node[key] = [] if isinstance(rest[0], int) else {}
        put(node[key], rest, value)


def states_of(profile):
    """Each once, by the name of its first case."""
    states = {}
    for file in sorted((ROOT / "profiles" / profile / "cases").glob("*.yaml")):
        cases = yaml.load(file.read_text(), yaml.CSafeLoader)
        for case in cases["cases"]:
            before = edited(cases["objects"], case.get("from"))
            for state in (before, edited(before, case.get("to"))):
                states.setdefault(json.dumps(state, default=str), case["name"])
    return [(name, json.loads(state)) for state, name in states.items()]


def answers(belay, states):
    """For each state, the rules that the guard refuses it for, and those that `check` counts against it."""
    objects = [{**each, "metadata": {**each["metadata"], "namespace": f"n{index}"}}
               for index, state in enumerate(states) for each in state]
    refused, judged = [set() for _ in states], [set() for _ in states]
    run = template("chart", {"objects": objects})
    for rule, index in re.findall(r"^  ([a-z-]+): \w+ n(\d+)/", run.err, re.MULTILINE):
        refused[int(index)].add(rule)
    assert (run.status != 0) == any(refused), run
    export = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
    for finding in belay("check", "-", "-o", "json", stdin=export).json["findings"]:
        if finding["severity"] != "advice":
            judged[int(finding["object"].partition("/")[0][1:])].add(finding["rule"])
    return zip(refused, judged)


def write_guarded_chart(belay, state):
    write({"chart/Chart.yaml": {"apiVersion": "v2", "name": "any", "version": "1.0.0"}, "chart/values.yaml": {"objects": state},
           "chart/templates/all.yaml": "{{ range .Values.objects }}\n---\n{{ toJson . }}\n{{ end }}"})
    run = belay("guard", "helm", "chart")
    assert run.status == 0, run


@pytest.mark.parametrize("profile", OPERATED)
def test_it_refuses_nothing_that_check_passes_and_lets_no_uncertified_engine_through(belay, monkeypatch, profile):
    use_helm(monkeypatch)
    # One render judges them all, and there a state with no operator would borrow its neighbour's.
    states = [(name, state) for name, state in states_of(profile) if any(each["kind"] in WORKLOADS for each in state)]
    write_guarded_chart(belay, states[0][1])
    for (name, _), (refused, judged) in zip(states, answers(belay, [state for _, state in states])):
        assert judged or not refused, (name, refused)
        assert refused or "engine-uncertified" not in judged, name


@pytest.mark.parametrize("profile, old, too_new, unchecked", [
    ("zalando-postgresql", "v1.10.0", {"postgresql": {"spec.postgresql.version": "17"}}, "the step from what is deployed"),
    ("crunchy-postgresql", "ubi8-5.4.0-0", {"PostgresCluster": {"spec.postgresVersion": 17}},
     "which version of postgres the image of a PostgresCluster holds")])
def test_it_tells_apart_the_two_that_are_called_postgres_operator(belay, monkeypatch, profile, old, too_new, unchecked):
    use_helm(monkeypatch)
    base = states_of(profile)[0][1]
    write_guarded_chart(belay, base)
    assert unchecked in belay("guard", "helm", "chart").err
    image = next(each for each in base if each["kind"] in WORKLOADS)["spec"]["template"]["spec"]["containers"][0]["image"]
    assert template("chart", {}).status == 0
    for repository in (image.rpartition(":")[0], "mirror.example/postgres-operator"):
        state = edited(base, {"Deployment": {"spec.template.spec.containers[0].image": f"{repository}:{old}"}, **too_new})
        assert "engine-uncertified" in template("chart", {"objects": state}).err


def on_each(profile, releases, edits):
    """The profile's first state under each operator release, with each edit of its resource."""
    base = states_of(profile)[0][1]
    workload = next(each for each in base if each["kind"] in WORKLOADS)
    repository = workload["spec"]["template"]["spec"]["containers"][0]["image"].rpartition(":")[0]
    kind = next(each["kind"] for each in base if each["kind"] not in WORKLOADS)
    return [edited(base, {workload["kind"]: {"spec.template.spec.containers[0].image": f"{repository}:{release}"},
                          kind: {**fields, **edit}}) for release, fields in releases.items() for edit in edits]


BACKUP = {"spec.backup.enabled": True, "spec.backup.storages.a": {"type": "s3", "main": True}}
HORIZONS = {"spec.replsets[0].splitHorizons": {"a-0": {"external": "a.example"}}}


@pytest.mark.parametrize("profile, releases, edits", [
    ("percona-mongodb", {release: {"spec.crVersion": release} for release in ("1.19.1", "1.21.2", "1.22.0")}, [
        BACKUP, {**BACKUP, "spec.backup.storages.a.type": "minio"}, {**BACKUP, "spec.backup.storages.a.type": "gcs"},
        {**BACKUP, "spec.backup.pitr.enabled": True}, {**BACKUP, "spec.backup.storages.b.type": "s3"},
        {**BACKUP, "spec.backup.pitr.enabled": True, "spec.backup.storages.b.type": "s3"},
        {"spec.allowUnsafeConfigurations": True}, {"spec.allowUnsafeConfigurations": True, "spec.tls.mode": "requireTLS"},
        HORIZONS, {**HORIZONS, "spec.tls.mode": "requireTLS"},
        {**HORIZONS, "spec.tls.mode": "disabled", "spec.unsafeFlags.tls": True}]),
    ("strimzi", {"0.45.0": {}, "0.46.0": {}}, [
        {}, {"spec.zookeeper.replicas": 3, 'metadata.annotations["strimzi.io/kraft"]': "disabled"},
        {"spec.zookeeper.replicas": 3, 'metadata.annotations["strimzi.io/kraft"]': "enabled"}]),
    ("zookeeper", {"0.2.14": {}, "0.2.15": {}}, [{}, {"spec.pod.topologySpreadConstraints": [{"maxSkew": 1}]}])])
def test_it_agrees_on_gates_that_take_more_than_one_plain_field(belay, monkeypatch, profile, releases, edits):
    use_helm(monkeypatch)
    states = on_each(profile, releases, edits)
    write_guarded_chart(belay, states[0])
    gated = [("feature-gated" in refused, "feature-gated" in judged) for refused, judged in answers(belay, states)]
    assert [guard for guard, _ in gated] == [check for _, check in gated]
    assert set(gated) == {(True, True), (False, False)}
