"""The health gate of each operator's profile, on a real API server. No trace of these operators was recorded, so the
statuses are written after their sources."""
import pytest

from support.climbs import assert_says
from support.command import ROOT
from support.ladders import load
from support.stand_in import CRD

NOW = ("wait", "--quiet-period", "0", "--timeout", "0", "-o", "json")


def true(*types, **more):
    return [{"type": each, "status": "True", **more} for each in types]


# For a spec: the status at rest, what makes it one of a change under way, and what makes it one of a failure.
GATES = {
    ("clickhouse", "ClickHouseInstallation"): lambda spec: ({"status": "Completed"}, {"status": "InProgress"}, {"status": "Aborted"}),
    ("cloudnative-pg", "Cluster"): lambda spec: (
        {"phase": "Cluster in healthy state", "readyInstances": spec["instances"], "currentPrimary": "a", "targetPrimary": "a"},
        {"targetPrimary": "b"}, {"phase": "Cluster is unrecoverable and needs manual intervention"}),
    ("crunchy-postgresql", "PostgresCluster"): lambda spec: (
        {"observedGeneration": 1, "instances": [{"name": "main", "replicas": 2, "readyReplicas": 2, "updatedReplicas": 2}]},
        {"instances": [{"name": "main", "replicas": 2, "readyReplicas": 2, "updatedReplicas": 1}]}, None),
    ("eck", "Elasticsearch"): lambda spec: (
        {"phase": "Ready", "health": "green", "version": spec["version"], "observedGeneration": 1}, {"health": "yellow"}, {"phase": "Invalid"}),
    ("mongodb-community", "MongoDBCommunity"): lambda spec: (
        {"phase": "Running", "version": spec["version"], "currentMongoDBMembers": spec["members"]}, {"version": "1.0.0"}, {"phase": "Failed"}),
    ("percona-postgresql", "PerconaPGCluster"): lambda spec: ({"state": "ready", "observedGeneration": 1}, {"observedGeneration": 0}, None),
    ("percona-xtradb", "PerconaXtraDBCluster"): lambda spec: (
        {"state": "ready", "observedGeneration": 1}, {"observedGeneration": 0}, {"state": "error"}),
    ("prometheus", "Prometheus"): lambda spec: (
        {"conditions": true("Available", "Reconciled", observedGeneration=1), "replicas": 2, "updatedReplicas": 2}, {"updatedReplicas": 1},
        {"conditions": true("Reconciled", status="False", observedGeneration=1)}),
    ("rabbitmq", "RabbitmqCluster"): lambda spec: (
        {"conditions": true("AllReplicasReady", "ReconcileSuccess"), "observedGeneration": 1}, {"observedGeneration": 0},
        {"conditions": true("ReconcileSuccess", status="False", reason="Error")}),
    ("strimzi", "Kafka"): lambda spec: (
        {"conditions": true("Ready"), "observedGeneration": 1}, {"kafkaVersion": "1.0.0"}, {"conditions": true("NotReady", reason="Timeout")}),
    ("zalando-postgresql", "postgresql"): lambda spec: (
        {"PostgresClusterStatus": "Running"}, {"PostgresClusterStatus": "Updating"}, {"PostgresClusterStatus": "SyncFailed"}),
    ("zookeeper", "ZookeeperCluster"): lambda spec: (
        {"conditions": true("PodsReady"), "currentVersion": spec["image"]["tag"], "readyReplicas": spec.get("replicas", 3)},
        {"conditions": true("PodsReady", "Upgrading")}, {"conditions": true("Error", reason="UpgradeFailed")}),
}


@pytest.mark.parametrize("profile, kind", GATES)
def test_the_gate_needs_both_the_status_and_the_pods(belay, cluster, profile, kind):
    resource = next(each for file in sorted((ROOT / "profiles" / profile / "cases").iterdir())
                    for each in load(file)[0].get("objects", []) if each["kind"] == kind)
    group, version = resource["apiVersion"].split("/")
    plural = kind.lower() + "s"
    cluster.install_crd({**CRD, "metadata": {"name": f"{plural}.{group}"}, "spec": {
        **CRD["spec"], "group": group, "names": {"kind": kind, "plural": plural}, "versions": [{**CRD["spec"]["versions"][0], "name": version}]}})
    uid = cluster.create({**resource, "metadata": {"name": "db"}})["metadata"]["uid"]
    cluster.create({"apiVersion": "v1", "kind": "Pod", "spec": {"containers": [{"name": "server", "image": "server"}]}, "metadata": {
        "name": "member", "ownerReferences": [{"apiVersion": resource["apiVersion"], "kind": kind, "name": "db", "uid": uid}]}})
    at_rest, moving, failed = GATES[profile, kind](resource["spec"])

    def holds(change):
        cluster.patch(resource["apiVersion"], kind, "db", [{"op": "add", "path": "/status", "value": at_rest | change}],
                      subresource="status", content_type="application/json-patch+json")
        return [(hold["kind"], hold["object"].split()[0]) for hold in belay(*NOW).json["holds"]]

    assert holds({}) == [("moving", "Pod")]
    cluster.patch_status("v1", "Pod", "member", {"conditions": true("Ready")})
    assert_says(belay(*NOW), 0, "settled")
    assert holds(moving) == [("moving", kind)]
    assert not failed or holds(failed) == [("failed", kind)]


def test_an_annotation_can_say_which_pods_await_a_restart(belay, cluster):
    """Zalando's operator changes the template without a roll for some edits, so an old revision proves nothing."""
    resource = load(ROOT / "profiles/zalando-postgresql/cases/changes.yaml")[0]["objects"][-1]
    cluster.install_crd({**CRD, "metadata": {"name": "postgresqls.acid.zalan.do"}, "spec": {
        **CRD["spec"], "group": "acid.zalan.do", "names": {"kind": "postgresql", "plural": "postgresqls"},
        "versions": [{**CRD["spec"]["versions"][0], "name": "v1"}]}})
    cluster.create({**resource, "metadata": {"name": "db"}})
    cluster.patch_status("acid.zalan.do/v1", "postgresql", "db", {"PostgresClusterStatus": "Running"})
    pod = {"metadata": {"labels": {"app": "db"}}, "spec": {"containers": [{"name": "server", "image": "server"}]}}
    cluster.create({"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": "db", "labels": {"application": "spilo"}},
                    "spec": {"selector": {"matchLabels": {"app": "db"}}, "template": pod}})
    cluster.patch_status("apps/v1", "StatefulSet", "db", {"observedGeneration": 1, "replicas": 1, "updateRevision": "new"})
    cluster.create({"apiVersion": "v1", "kind": "Pod", "spec": pod["spec"], "metadata": {
        "name": "db-0", "labels": {"controller-revision-hash": "old"},
        "annotations": {"zalando-postgres-operator-rolling-update-required": "true"}}})
    cluster.patch_status("v1", "Pod", "db-0", {"conditions": true("Ready")})
    assert [hold["object"].split()[0] for hold in belay(*NOW).json["holds"]] == ["Pod"]
    cluster.patch("v1", "Pod", "db-0", [{"op": "remove", "path": "/metadata/annotations"}],
                  content_type="application/json-patch+json")
    assert_says(belay(*NOW), 0, "settled")


@pytest.mark.parametrize("written, in_template, is_settled", [
    ("2Gi", "2048Mi", True), ("2Gi", "1Gi", False), ("2Gi", "4Gi", False), ("512Mi", "1Gi", True)])
def test_a_status_without_a_generation_needs_the_limits_in_the_stateful_set(belay, cluster, written, in_template,
                                                                            is_settled):
    """Zalando's operator raises a limit to the request, which is 1Gi here."""
    operator, _, resource = load(ROOT / "profiles/zalando-postgresql/cases/changes.yaml")[0]["objects"]
    cluster.install_crd({**CRD, "metadata": {"name": "postgresqls.acid.zalan.do"}, "spec": {
        **CRD["spec"], "group": "acid.zalan.do", "names": {"kind": "postgresql", "plural": "postgresqls"},
        "versions": [{**CRD["spec"]["versions"][0], "name": "v1"}]}})
    resource["spec"]["resources"]["limits"]["memory"] = written
    cluster.create({**resource, "metadata": {"name": "db"}})
    cluster.patch_status("acid.zalan.do/v1", "postgresql", "db", {"PostgresClusterStatus": "Running"})
    for kind, name, container in [
            ("Deployment", "operator", {**operator["spec"]["template"]["spec"]["containers"][0], "env": []}),
            ("StatefulSet", "db", {"name": "postgres", "image": "spilo", "resources": {"limits": {"memory": in_template}}})]:
        cluster.create({"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name, "labels": {"application": "spilo"}},
                        "spec": {"selector": {"matchLabels": {"app": name}},
                                 "template": {"metadata": {"labels": {"app": name}}, "spec": {"containers": [container]}}}})
    held = [hold["object"].split()[0] for hold in belay(*NOW).json["holds"]]
    assert ("postgresql" not in held) == is_settled, held
