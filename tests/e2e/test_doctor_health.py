"""`doctor` and `show` on a datastore or an operator that is in trouble."""

import json

import pytest

from support.command import ROOT
from support.dumps import ago, examine, faults, live, mongodb, operator, pod, stateful_set

EXPORTS = ROOT.parent / "shared" / "data" / "live"
HEALTH = (
    "datastore-failed",
    "datastore-not-ready",
    "datastore-behind",
    "restore-failed",
    "operator-down",
    "member-down",
)


def rules_of(run):
    return {(each["rule"], each["severity"]) for each in run.json["findings"] if each["rule"] in HEALTH}


def members(resource, **each):
    owner = stateful_set(owner=resource)
    return [resource, owner, *(pod(owner, ordinal, **each) for ordinal in range(3))]


def operator_pod(restarts, ran_minutes, minutes_ago):
    ended = {
        "exitCode": 1,
        "reason": "Error",
        "startedAt": ago(minutes=minutes_ago + ran_minutes),
        "finishedAt": ago(minutes=minutes_ago),
    }
    replica_set = live("apps/v1", "ReplicaSet", "operator-h")
    running = pod(replica_set, "x", restartCount=restarts, lastState={"terminated": ended})
    running["metadata"]["labels"] = {"pod-template-hash": "h"}
    return running


def edited(minutes=None):
    dated = (
        {"managedFields": [{"manager": "helm", "time": ago(minutes=minutes), "fieldsV1": {"f:spec": {}}}]}
        if minutes
        else {}
    )
    return mongodb(metadata={"generation": 2, **dated})


@pytest.mark.parametrize(
    "objects, expected",
    [
        (members(edited(1), minutes=60), set()),
        (members(edited(10), minutes=60), {("datastore-behind", "disruptive")}),
        (members(edited(10), minutes=1), set()),
        (members(edited(), minutes=60), {("datastore-behind", "unknown")}),
        (
            members(edited(), minutes=60) + [operator_pod(1, 2, 0)],
            {("datastore-behind", "disruptive"), ("operator-down", "disruptive")},
        ),
        (members(mongodb()) + [operator_pod(1, 2, 0)], {("operator-down", "advice")}),
        (members(mongodb()) + [operator_pod(4, 2, 1)], {("operator-down", "disruptive")}),
        (members(mongodb()) + [operator_pod(4, 2, 600)], set()),
        (members(mongodb()) + [operator_pod(1, 600, 1)], set()),
        (members(mongodb(state="initializing"), minutes=5), set()),
        (members(mongodb(state="initializing"), minutes=45), {("datastore-not-ready", "disruptive")}),
        (members(mongodb(state="error", metadata={"generation": 2})), {("datastore-failed", "blocked")}),
    ],
)
def test_trouble_is_told_from_a_change_under_way(belay, objects, expected):
    assert rules_of(examine(belay, [operator(), *objects])) == expected


def test_failing_wal_archiving(belay):
    failing = {"type": "ContinuousArchiving", "status": "False", "message": "bucket is gone"}
    cluster = live("postgresql.cnpg.io/v1", "Cluster", "shop", spec={"instances": 1}, status={"conditions": [failing]})
    assert "bucket is gone" in faults(examine(belay, [cluster]), "backup-failing")["shop"]["message"]


@pytest.mark.parametrize(
    "name, labels",
    [
        ("data-chi-shop-c-0-0-0", {"clickhouse.altinity.com/chi": "shop"}),
        ("shop-1", {"cnpg.io/cluster": "shop"}),
        ("elasticsearch-data-shop-es-n-0", {"elasticsearch.k8s.elastic.co/cluster-name": "shop"}),
        ("data-volume-shop-0", {"app": "shop-svc"}),
        (
            "persistence-shop-server-0",
            {
                f"app.kubernetes.io/{key}": value
                for key, value in [("part-of", "rabbitmq"), ("component", "rabbitmq"), ("name", "shop")]
            },
        ),
        ("data-shop-0", {"app": "shop", "uid": "1"}),
    ],
)
def test_a_claim_names_the_datastore_that_left_it(belay, name, labels):
    left = live("v1", "PersistentVolumeClaim", name, metadata={"labels": labels}, spec={})
    assert "its datastore shop is gone" in faults(examine(belay, [left]), "orphan-claim")[name]["message"]


@pytest.mark.skipif(not EXPORTS.exists(), reason="the recordings in ../shared are not there")
@pytest.mark.parametrize(
    "export, rules, words",
    [
        ("operator-error", {"datastore-failed", "operator-down"}, "failed calling webhook"),
        ("restore-failed", {"restore-failed"}, "malformed version"),
        ("never-ready", {"datastore-not-ready", "member-down"}, "mongod has restarted once"),
        ("operator-without-rights", {"datastore-behind", "operator-down"}, "generation 4"),
        ("chart-ready", set(), ""),
        ("healthy", set(), ""),
        ("rolling", set(), ""),
    ],
)
def test_recorded_exports(belay, export, rules, words):
    run = belay("doctor", str(EXPORTS / f"{export}.yaml"), "-o", "json")
    assert {rule for rule, _ in rules_of(run)} == rules and bool(run.status) == bool(rules)
    shown = belay("show", str(EXPORTS / f"{export}.yaml"), "-o", "json").json
    problems = [problem for each in shown["datastores"] for problem in each["problems"]]
    assert words in json.dumps(run.json) and words in " ".join(problems)
    assert bool(problems) == bool(rules) or export == "rolling"
