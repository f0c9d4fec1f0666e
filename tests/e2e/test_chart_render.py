"""What charts/mongodb renders and refuses. Row numbers are those of the table of silent failures in docs/chart.md."""
import json
import re

import pytest
import yaml

from support.chart import BACKUP, CHART, KIND, MODES, USERS, render, template
from support.tools import shared


def spec(values):
    return render(values)[KIND, "db"]["spec"]


def leaves(node, key=None):
    if isinstance(node, (dict, list)):
        for name, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from leaves(child, name)
    else:
        yield key, node


def images(values):
    return {value for key, value in leaves(render(values)) if key in ("image", "initImage")}


@pytest.mark.parametrize("mode", MODES)
def test_row_16_renders_are_identical_and_hold_no_null(mode):
    first = template(MODES[mode])
    assert first.status == 0 and first.out == template(MODES[mode]).out
    objects = render(MODES[mode])
    assert objects == render(MODES[mode], major=3)
    assert [key for key, value in leaves(objects) if value is None] == []


@pytest.mark.parametrize("values, message", [
    pytest.param({"operatorVersion": "1.21.2"}, "leaves external names out of the certificate", id="row-1"),
    pytest.param({"external": True}, "external needs externalHost", id="row-2"),
    pytest.param({"backup": {"useSystemBucket": True}}, "useSystemBucket needs backup.enabled", id="row-15"),
    pytest.param({"backup": {**BACKUP, "existingSecret": "s3"}}, "would be ignored", id="row-14"),
    pytest.param({"backup": {**BACKUP, "schedule": "0 * * * *"}}, "is not daily", id="row-18-hourly"),
    pytest.param({"backup": {**BACKUP, "retentionPolicy": "3m"}}, "retentionPolicy", id="row-18-months"),
    pytest.param({"backup": {**BACKUP, "retentionPolicy": 0}}, "retentionPolicy", id="row-18-zero"),
    pytest.param({"bootstrap": {"recoveryTime": "2026-01-02T03:04:05Z"}}, "recoveryTime", id="row-19"),
    pytest.param({"replicas": 4}, "refuses an even number: use 3 or 5", id="row-20-even"),
    pytest.param({"replicas": -1}, "replicas", id="row-20-negative"),
    pytest.param({"sharding": True, "shardingConfig": {"configServers": 4}}, "cfg has 4 members", id="row-20-config"),
    pytest.param({"version": "8.0.26-11"}, "not certified for operator 1.22.0", id="row-21"),
    pytest.param({"databases": {"shop": {"roles": {"admin": ["ghost"]}}}}, '"ghost", which is not in users', id="row-22"),
    pytest.param({"sharding": True, "shardingConfig": {"shards": [{"name": "s" * 49, "replicas": 3, "size": "1Gi"}]}},
                 "limit of 50 characters", id="row-23"),
    ({"sharding": True, "shardingConfig": {"shards": [{"name": "cfg", "replicas": 3, "size": "1Gi"}]}}, "named cfg"),
    ({"users": {"idle": {}}}, "users.idle has no role"),
    ({"users": {"backup": {}}}, "operator's own users"),
    ({"users": {"a_b": {}, "a-b": {}}, "databases": {"d": {"roles": {"admin": ["a_b", "a-b"]}}}}, "would share the Secret"),
    ({"backup": {"enabled": True}}, "need backup.s3AccessKey"),
    ({"backup": BACKUP, "bootstrap": {"enabled": True}}, "needs bootstrap.backupName"),
    ({"monitoring": {"enabled": True}}, "monitoring needs"),
    ({"replica": 5}, "replica"),
    ({"size": "10GB"}, "size"),
])
def test_refuses(values, message):
    run = template(values)
    assert run.status != 0 and message in run.err, run


def test_row_23_the_longest_release_name_renders_and_the_next_does_not():
    assert max(len(name) for kind, name in render(MODES["external"], name="a" * 47) if "Job" in kind) <= 63
    assert "limit of 50" in template({}, name="a" * 48).err


def test_row_2_every_member_has_a_horizon_unless_addresses_are_accepted():
    horizons = {f"db-rs0-{i}": {"external": f"db-rs0-{i}.db.example.org"} for i in range(3)}
    assert spec(MODES["external"])["replsets"][0]["splitHorizons"] == horizons
    by_address = spec({"external": True, "externalByAddress": True})["replsets"][0]
    assert by_address["expose"]["type"] == "LoadBalancer" and "splitHorizons" not in by_address


def test_platform_values_files_work():
    rendered = spec({"external": True, "_namespace": {"host": "t.example.org"}, "_cluster": {"cluster-domain": "cozy.local"}})
    assert rendered["clusterServiceDNSSuffix"] == "svc.cozy.local"
    assert rendered["replsets"][0]["splitHorizons"]["db-rs0-2"] == {"external": "db-rs0-2.t.example.org"}


def test_rows_5_and_6_tls_can_be_required_and_verified():
    assert spec({})["tls"] == {"mode": "requireTLS", "allowInvalidCertificates": True}
    assert spec({"tls": {"required": False}})["tls"]["mode"] == "preferTLS"
    strict = spec({"tls": {"required": True, "certManager": True}})
    assert strict["tls"] == {"mode": "requireTLS", "allowInvalidCertificates": False}


def test_row_14_a_shared_bucket_keeps_schedule_retention_and_oplog():
    backup = spec(MODES["restored"])["backup"]
    s3 = backup["storages"]["s3-storage"]["s3"]
    assert (s3["bucket"], s3["prefix"], s3["credentialsSecret"]) == ("bucket", "path/to/folder/shop/db", "given")
    assert backup["tasks"][0]["schedule"] == "0 2 * * *" and backup["tasks"][0]["retention"]["count"] == 30
    assert backup["pitr"]["enabled"]


def test_row_17_volumes_may_grow():
    assert spec({})["storageScaling"] == {"enableVolumeScaling": True}


@pytest.mark.parametrize("policy, schedule, count", [("30d", "0 2 * * *", 30), ("4w", "@daily", 28), (48, "0 * * * *", 48)])
def test_row_18_retention_is_a_count(policy, schedule, count):
    (task,) = spec({"backup": {**BACKUP, "retentionPolicy": policy, "schedule": schedule}})["backup"]["tasks"]
    assert task["retention"] == {"type": "count", "count": count, "deleteFromStorage": True}


@pytest.mark.parametrize("time, pitr", [("", None), ("latest", {"type": "latest"}),
                                        ("2026-01-02 03:04:05", {"type": "date", "date": "2026-01-02 03:04:05"})])
def test_row_19_recovery_time(time, pitr):
    objects = render({"backup": {**BACKUP, "enabled": False}, "bootstrap": {"enabled": True, "backupName": "b1", "recoveryTime": time}})
    (container,) = objects["Job", "db-restore"]["spec"]["template"]["spec"]["containers"]
    restore = json.loads(next(each["value"] for each in container["env"] if each["name"] == "RESTORE"))["spec"]
    source = restore["backupSource"]
    assert restore.get("pitr") == pitr
    assert (source["destination"], source["s3"]["bucket"], source["s3"]["prefix"]) == ("s3://saves/mongo/b1", "saves", "mongo")
    agents = objects[KIND, "db"]["spec"]["backup"]
    assert agents["enabled"] and "tasks" not in agents


def test_row_20_small_sets_get_the_flag_that_they_need():
    assert "unsafeFlags" not in spec({"sharding": True, "replicas": 1})
    small = spec({"sharding": True, "shardingConfig": {"configServers": 1, "mongos": 1}})
    assert small["unsafeFlags"] == {"replsetSize": True, "mongosSize": True}


@pytest.mark.parametrize("operator, release", yaml.safe_load((CHART / "files" / "images.yaml").read_text()).items())
def test_row_21_the_vendor_certifies_every_image(operator, release):
    service = json.loads(shared(f"data/percona-version-service/operator.{operator}.psmdb-operator.json").read_text())
    certified = {value for key, value in leaves(service) if key == "image_path"}
    assert {f"percona/percona-server-mongodb:{build}" for build in release["builds"]} <= certified
    for version in release["versions"]:
        assert images({"operatorVersion": operator, "version": version}) <= certified


def test_the_registry_holds_every_image():
    values = {**MODES["external"], "deletionPolicy": "Delete", "jobs": {"image": "tools/shell:1"}}
    assert len(images(values)) == 5 and all(image.startswith("mirror.example.org:5000/") for image in images(values))


@pytest.mark.parametrize("values, limits, requests", [
    ({}, ("1", "512Mi"), ("100m", "512Mi")),
    ({"resourcesPreset": "m1.4xlarge"}, ("32", "262144Mi"), ("3200m", "262144Mi")),
    ({"resourcesPreset": "nano"}, ("0.25", "128Mi"), ("25m", "128Mi")),
    ({"resourcesPreset": "s1.medium", "resources": {"cpu": "1500m"}}, ("1500m", "4096Mi"), ("150m", "4096Mi")),
    ({"resources": {"memory": 3000000000}, "allocationRatios": {"memory": 2}}, ("1", "3000000000"), ("100m", "1500000000")),
])
def test_resources(values, limits, requests):
    resources = spec(values)["replsets"][0]["resources"]
    assert [(resources[kind]["cpu"], resources[kind]["memory"]) for kind in ("limits", "requests")] == [limits, requests]


def test_placement_and_pull_policy_reach_every_pod():
    nodes = {"nodeSelector": {"disk": "ssd"}, "tolerations": [{"key": "db", "operator": "Exists"}]}
    objects = render({"sharding": True, "antiAffinityTopologyKey": "none", "imagePullPolicy": "Never", **nodes})
    resource, job = objects[KIND, "db"]["spec"], objects["Job", "db-ca"]["spec"]["template"]["spec"]
    groups = [resource["replsets"][0], resource["sharding"]["configsvrReplSet"], resource["sharding"]["mongos"]]
    assert all(nodes.items() <= pods.items() for pods in [*groups, job])
    assert all(pods["affinity"] == {"antiAffinityTopologyKey": "none"} for pods in groups)
    assert resource["imagePullPolicy"] == job["containers"][0]["imagePullPolicy"] == "Never"
    assert all(each["metadata"]["labels"]["helm.sh/chart"].startswith("mongodb-") for each in objects.values())


def test_roles_add_up():
    databases = {"shop": {"roles": {"admin": ["app"]}}, "no": {"roles": {"readonly": ["app"]}}}
    (user,) = spec({"users": {"app": {"existingSecret": "own"}}, "databases": databases})["users"]
    assert user["passwordSecretRef"] == {"name": "own", "key": "password"}
    assert [(role["db"], role["name"]) for role in user["roles"]] == [("no", "read"), ("shop", "readWrite"), ("shop", "dbAdmin")]


def test_data_is_kept_unless_told_otherwise():
    finalizer = "percona.com/delete-psmdb-pvc"
    assert finalizer not in render({})[KIND, "db"]["metadata"]["finalizers"]
    assert finalizer in render({"deletionPolicy": "Delete"})[KIND, "db"]["metadata"]["finalizers"]


def test_roles_reach_only_named_objects_and_readers_no_private_key():
    objects = render({**MODES["external"], **USERS, "deletionPolicy": "Delete"})
    rules = [rule for (kind, _), role in objects.items() if kind == "Role" for rule in role["rules"]]
    assert all(rule.get("resourceNames") or rule["verbs"] == ["create"] for rule in rules)
    readable = [name for rule in objects["Role", "db-reader"]["rules"] for name in rule["resourceNames"]]
    assert readable == ["db-credentials", "db-user-report-1", "db-user-app", "db-ca"]


def test_the_kubelet_would_expand_nothing_in_the_scripts():
    for script in (CHART / "files").glob("*.sh"):
        assert not re.search(r"\$\$|\$\([A-Z_]+\)", script.read_text()), script
