"""`doctor` on the datastores of other operators than MongoDB's."""
import json
import shlex

import pytest
import yaml

from support.command import ROOT
from support.dumps import UNPULLABLE, ago, examine, faults, live, pod, secret

KAFKA, XTRADB = "kafka.strimzi.io/v1", "pxc.percona.com/v1"
NATIVE, PERCONA = "postgresql.cnpg.io/v1", "pgv2.percona.com/v2"
OF_KAFKA = {"labels": {"app.kubernetes.io/managed-by": "strimzi-cluster-operator", "strimzi.io/kind": "Kafka",
                       "strimzi.io/cluster": "bus"}}
OF_XTRADB = {"labels": {"app.kubernetes.io/part-of": "percona-xtradb-cluster", "app.kubernetes.io/instance": "shop"}}
BUS = live(KAFKA, "Kafka", "bus", metadata={"annotations": {"strimzi.io/node-pools": "enabled"}}, spec={"kafka": {"version": "4.1.1"}})
POOL = live(KAFKA, "KafkaNodePool", "all", metadata={"labels": {"strimzi.io/cluster": "bus"}},
            spec={"replicas": 3, "roles": ["broker", "controller"], "storage": {"type": "persistent-claim", "size": "1Gi"}})


def xtradb(**spec):
    return live(XTRADB, "PerconaXtraDBCluster", "shop", spec={"crVersion": "1.19.0", "pxc": {"size": 3}, **spec})


def native(**metadata):
    return live(NATIVE, "Cluster", "shop", metadata=metadata, spec={"instances": 3, "storage": {"size": "1Gi"}})


def scheduled(schedule="0 0 2 * * *", cluster="shop", **spec):
    return live(NATIVE, "ScheduledBackup", "nightly", spec={"schedule": schedule, "cluster": {"name": cluster}, **spec})


def percona(**spec):
    repos = [{"name": "repo1"}, {"name": "repo2", "schedules": {"full": "0 2 * * 0", "incremental": "0 2 * * *"}}]
    return live(PERCONA, "PerconaPGCluster", "shop", spec={
        "crVersion": "2.7.0", "postgresVersion": 17, "instances": [{"name": "a", "replicas": 3}],
        "backups": {"pgbackrest": {"repos": repos}}, **spec})


def backups(hours):
    done = {"state": "Succeeded", "completed": ago(hours=hours)}
    return [live(XTRADB, "PerconaXtraDBClusterBackup", "b", spec={"pxcCluster": "shop"}, status=done),
            live(PERCONA, "PerconaPGBackup", "b", spec={"pgCluster": "shop"}, status=done),
            live(NATIVE, "Backup", "b", spec={"cluster": {"name": "shop"}}, status={"phase": "completed", "stoppedAt": ago(hours=hours)})]


NIGHTLY = {"schedule": [{"name": "t", "schedule": "0 2 * * *", "storageName": "s3"}]}


@pytest.mark.parametrize("objects, request_spec", [
    ([xtradb(backup=NIGHTLY)], {"pxcCluster": "shop", "storageName": "s3"}),
    ([percona()], {"pgCluster": "shop", "repoName": "repo2"}),
    ([native(), scheduled(method="volumeSnapshot")], {"cluster": {"name": "shop"}, "method": "volumeSnapshot"}),
    ([native(), scheduled("0 0 2 * *")], {"cluster": {"name": "shop"}})])
def test_a_nightly_backup_is_stale_on_the_second_day(belay, objects, request_spec):
    assert not faults(examine(belay, objects + backups(30)), "backup-stale", "cannot-judge")
    (stale,) = faults(examine(belay, objects + backups(40)), "backup-stale").values()
    assert stale["severity"] == "disruptive" and json.loads(shlex.split(stale["fix"])[-8])["spec"] == request_spec


@pytest.mark.parametrize("objects", [
    [xtradb()], [xtradb(backup=NIGHTLY, pause=True)], [percona(pause=True)], [percona(standby={"enabled": True})], [native()],
    [native(), scheduled(suspend=True)], [native(), scheduled(cluster="other")], [native(), scheduled("0 0 2 * * 0")],
    [native(annotations={"cnpg.io/hibernation": "on"}), scheduled()]])
def test_no_backup_is_due(belay, objects):
    assert not faults(examine(belay, objects + backups(100)), "backup-stale", "cannot-judge")


def test_what_a_deleted_datastore_leaves(belay):
    left = [secret("bus-cluster-ca", {"ca.key": "x"}, metadata=OF_KAFKA), secret("internal-shop", {"xtrabackup": "x"}),
            live("v1", "PersistentVolumeClaim", "data-0-bus-all-0", metadata=OF_KAFKA),
            live("v1", "PersistentVolumeClaim", "datadir-shop-pxc-0", metadata=OF_XTRADB)]
    rules = ("ca-key-leaked", "orphan-secret", "orphan-claim")
    assert {name: each["rule"] for name, each in faults(examine(belay, left), *rules).items()} == {
        "bus-cluster-ca": "ca-key-leaked", "internal-shop": "orphan-secret",
        "data-0-bus-all-0": "orphan-claim", "datadir-shop-pxc-0": "orphan-claim"}
    assert not faults(examine(belay, [*left, BUS, POOL, xtradb(pause=True)]), *rules)


def test_an_empty_system_password(belay):
    found = faults(examine(belay, [xtradb(), secret("shop-secrets", {"root": "", "monitor": "x"})]), "credentials-empty")
    assert "an empty root" in found["shop-secrets"]["message"]


@pytest.mark.parametrize("has_owner", [True, False])
def test_a_pod_whose_owners_lead_to_a_part_or_nowhere(belay, has_owner):
    pods = live("core.strimzi.io/v1", "StrimziPodSet", "bus-all", POOL)
    objects = [BUS, POOL, pod(pods, 0), pod(pods, 1, state=UNPULLABLE), *([pods] if has_owner else [])]
    assert "of bus is down" in faults(examine(belay, objects), "member-down")["bus-all-1"]["message"]


def from_cases(profile, kind, **spec):
    """The resource that the profile's own cases start from, named shop."""
    objects = yaml.safe_load((ROOT / "profiles" / profile / "cases/changes.yaml").read_text())["objects"]
    found = next(each for each in objects if each["kind"] == kind)
    return live(found["apiVersion"], kind, "shop", spec=found["spec"] | spec)


@pytest.mark.parametrize("profile, kind, claim, labels", [
    ("zalando-postgresql", "postgresql", "pgdata-shop-0", {"application": "spilo", "cluster-name": "shop"}),
    ("mariadb", "MariaDB", "storage-shop-0", {
        "app.kubernetes.io/name": "mariadb", "app.kubernetes.io/instance": "shop", "pvc.k8s.mariadb.com/role": "storage"}),
    ("redis", "Redis", "shop-shop-0", {"redis_setup_type": "standalone", "app": "shop"}),
    ("redis", "RedisReplication", "shop-shop-0", {"redis_setup_type": "replication", "app": "shop"}),
    ("redis", "RedisCluster", "shop-leader-shop-leader-0", {"redis_setup_type": "cluster", "cluster": "shop"}),
    ("dragonfly", "Dragonfly", "df-shop-0", {"app.kubernetes.io/part-of": "dragonfly", "app": "shop"}),
    ("prometheus", "Prometheus", "prometheus-shop-db-prometheus-shop-0", {"prometheus": "shop"}),
    ("prometheus", "Alertmanager", "alertmanager-shop-db-alertmanager-shop-0", {"alertmanager": "shop"}),
    ("opensearch", "OpenSearchCluster", "data-shop-data-0", {"opensearch.org/opensearch-cluster": "shop"})])
def test_a_claim_is_an_orphan_once_its_resource_is_gone(belay, profile, kind, claim, labels):
    left = live("v1", "PersistentVolumeClaim", claim, metadata={"labels": labels})
    assert list(faults(examine(belay, [left]), "orphan-claim")) == [claim]
    assert not faults(examine(belay, [left, from_cases(profile, kind)]), "orphan-claim", "cannot-judge")


LOGIN = {"name": "login", "key": "password"}


@pytest.mark.parametrize("profile, kind, spec, name", [
    ("zalando-postgresql", "postgresql", {}, "postgres.shop.credentials.postgresql.acid.zalan.do"),
    ("crunchy-postgresql", "PostgresCluster", {}, "shop-pguser-shop"),
    ("mariadb", "MariaDB", {}, "shop-root"),
    ("redis", "Redis", {"kubernetesConfig": {"image": "redis:7.2.7", "redisSecret": LOGIN}}, "login"),
    ("dragonfly", "Dragonfly", {"authentication": {"passwordFromSecret": LOGIN}}, "login"),
    ("opensearch", "OpenSearchCluster", {"security": {"config": {"adminCredentialsSecret": {"name": "login"}}}}, "login")])
def test_an_empty_password(belay, profile, kind, spec, name):
    resource = from_cases(profile, kind, **spec)
    assert list(faults(examine(belay, [resource, secret(name, {"password": ""})]), "credentials-empty")) == [name]
    assert not faults(examine(belay, [resource, secret(name, {"password": "x"})]), "credentials-empty")


def cron_job(name, labels=None, **status):
    template = {"metadata": {"labels": labels or {}}, "spec": {"backoffLimit": 1}}
    return live("batch/v1", "CronJob", name, metadata={"labels": labels or {}},
                spec={"schedule": "0 2 * * *", "jobTemplate": template}, status=status)


def nightly_backups(hours):
    of_crunchy = {"postgres-operator.crunchydata.com/cluster": "shop",
                  "postgres-operator.crunchydata.com/pgbackrest-cronjob": "full"}
    return {
        "postgresql": [cron_job("logical-backup-shop", lastSuccessfulTime=ago(hours=hours))],
        "PostgresCluster": [cron_job("shop-repo1-full", of_crunchy),
                            live("batch/v1", "Job", "last", metadata={"labels": of_crunchy},
                                 status={"succeeded": 1, "completionTime": ago(hours=hours)})],
        "MariaDB": [live("k8s.mariadb.com/v1alpha1", "PhysicalBackup", "nightly",
                         spec={"mariaDbRef": {"name": "shop"}, "schedule": {"cron": "0 2 * * *"}},
                         status={"lastScheduleTime": ago(hours=hours),
                                 "conditions": [{"type": "Complete", "status": "True", "reason": "JobComplete"}]})]}


@pytest.mark.parametrize("profile, kind, requested", [
    ("zalando-postgresql", "postgresql", "Job"), ("crunchy-postgresql", "PostgresCluster", "Job"),
    ("mariadb", "MariaDB", "PhysicalBackup")])
def test_a_backup_on_a_schedule_of_its_own_is_stale_on_the_second_day(belay, profile, kind, requested):
    resource = from_cases(profile, kind)
    assert not faults(examine(belay, [resource, *nightly_backups(30)[kind]]), "backup-stale", "cannot-judge")
    (stale,) = faults(examine(belay, [resource, *nightly_backups(40)[kind]]), "backup-stale").values()
    assert json.loads(shlex.split(stale["fix"])[-8])["kind"] == requested
