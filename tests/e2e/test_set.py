"""`set`: the same words for every engine."""

import pytest
import yaml

from support.command import ROOT
from support.ladders import DEPLOYED, RELEASE, assert_climbable, copy_bundle, dump, load, size, variant
from support.tools import use_helm


def granted(belay, source, *words):
    """The objects at the top of the ladder, by kind."""
    run = belay("set", source, *words, "--out", "out", "-o", "json")
    assert run.status == 0 and run.json["rungs"], run
    return {document["kind"]: document for document in load(f"out/{len(run.json['rungs']):02}/manifests.yaml")}


def mongodb(belay, source, *words):
    return granted(belay, source, *words)["PerconaServerMongoDB"]["spec"]


def with_replsets(*changes):
    operator, resource = load(DEPLOYED)
    resource["spec"]["replsets"] = [resource["spec"]["replsets"][0] | change for change in changes]
    resource["spec"]["sharding"] = {"enabled": len(changes) > 1, "mongos": {"size": 3},
                                    "configsvrReplSet": {"size": 3, "volumeSpec": {"emptyDir": {}}}}
    return dump("sets.yaml", [operator, resource])


def test_versions_give_the_ladder_that_plan_gives(belay):
    run = belay("set", DEPLOYED, "version=8.0.26", "operator=1.23.0", "--out", "out", "-o", "json")
    assert size(run) == (4, 2)
    assert load("out/04/manifests.yaml") == load(RELEASE)
    assert_climbable(belay, DEPLOYED, "out")


def test_a_series_is_its_newest_certified_build(belay):
    assert mongodb(belay, DEPLOYED, "operator=1.22", "version=8.0")["image"].endswith(":8.0.19-7")


def test_sizes_share_one_roll(belay):
    words = "db/events", "members=5", "cpu=1", "memory=4Gi"
    [members] = mongodb(belay, DEPLOYED, *words)["replsets"]
    assert (members["size"], members["resources"]) == (5, {"requests": {"cpu": "1", "memory": "4Gi"}, "limits": {"memory": "4Gi"}})
    assert size(belay("set", DEPLOYED, *words, "-o", "json")) == (1, 1)
    assert size(belay("set", DEPLOYED, "members=5", "-o", "json")) == (1, 0)
    assert size(belay("set", DEPLOYED, "members=3", "memory=2048Mi", "storage=20480Mi", "operator=1.21.1", "-o", "json")) == (0, 0)


@pytest.mark.parametrize("source, switch", [(DEPLOYED, {"enableVolumeExpansion": True}),
                                            (RELEASE, {"storageScaling": {"enableVolumeScaling": True}})])
def test_storage_turns_on_what_that_operator_needs(belay, source, switch):
    spec = mongodb(belay, source, "storage=50Gi")
    assert spec["replsets"][0]["volumeSpec"]["persistentVolumeClaim"]["resources"]["requests"]["storage"] == "50Gi"
    assert {key: spec[key] for key in spec.keys() - load(source)[1]["spec"].keys()} == switch


def test_a_shrink_has_no_ladder(belay):
    run = belay("set", DEPLOYED, "storage=5Gi", "-o", "json")
    assert run.status == 4 and "volume-shrink" in run.rules, run


def test_config_keeps_what_is_written(belay):
    source = with_replsets({"configuration": "# ours\nnet:\n  maxIncomingConnections: 100  # agreed\n"})
    spec = mongodb(belay, source, "config.net.maxIncomingConnections=200", "config.systemLog.tag=a: b")
    text = spec["replsets"][0]["configuration"]
    assert text.startswith("# ours\nnet:\n  maxIncomingConnections: 200  # agreed\n")
    assert yaml.safe_load(text)["systemLog"] == {"tag": "a: b"}
    assert size(belay("set", source, "config.net.maxIncomingConnections=100", "config.absent=", "-o", "json")) == (0, 0)


def test_groups(belay):
    source = with_replsets({"name": "rs0"}, {"name": "rs1"})
    run = belay("set", source, "members=5")
    assert run.status == 1 and "--group" in run.err and "events-rs1 (shard)" in run.err
    for group, sizes in [("shard", [5, 5, 3]), ("events-rs1", [3, 5, 3]), ("router", [3, 3, 5])]:
        spec = mongodb(belay, source, "members=5", "--group", group)
        assert [part["size"] for part in (*spec["replsets"], spec["sharding"]["mongos"])] == sizes


@pytest.mark.parametrize("words, cause", [
    (["replicas=5"], "the words are operator, version"), (["members=many"], "a number of members"),
    (["storage=10GB"], "a quantity"), (["version=newest"], "a version"), (["events"], "KEY=VALUE"),
    (["config.=1"], "cannot be set"), (["cpu=1", "cpu=2"], "given twice"), (["orders", "cpu=1"], "it has PerconaServerMongoDB/db/events"),
    (["memory=512m"], "such as 8Gi or 512Mi"), (["storage=20"], "such as 8Gi"),
    (["cpu=1", "--group", "rs9"], "no group 'rs9'")])
def test_slips(belay, words, cause):
    run = belay("set", DEPLOYED, *words)
    assert run.status == 1 and cause in run.err, run


def test_an_ambiguous_datastore_and_an_unmapped_word(belay):
    both = f"{DEPLOYED},{variant('other.yaml', DEPLOYED, ('name: events', 'name: orders'))}"
    run = belay("set", both, "members=5")
    assert run.status == 1 and "db/events" in run.err and "db/orders" in run.err
    assert size(belay("set", both, "operator=1.22.0", "-o", "json")) == (2, 1)
    run = belay("set", example("statefulset/cases/sets.yaml"), "config.a=1")
    assert run.status == 1 and "maps no field" in run.err, run


def example(cases):
    return dump("example.yaml", load(ROOT / "profiles" / cases)[0]["objects"])


@pytest.mark.parametrize("cases, setting, written", [
    ("cloudnative-pg/cases/fields.yaml", "max_connections=321", "max_connections: '321'"),
    ("percona-postgresql/cases/fields.yaml", "max_connections=321", "max_connections: 321"),
    ("percona-xtradb/cases/fields.yaml", "max_connections=321", "max_connections = 321"),
    ("rabbitmq/cases/changes.yaml", "channel_max=321", "channel_max = 321"),
    ("zookeeper/cases/changes.yaml", "maxClientCnxns=321", "maxClientCnxns: 321"),
    ("statefulset/cases/sets.yaml", None, "")])
def test_the_same_words_for_other_engines(belay, cases, setting, written):
    top = granted(belay, example(cases), "members=5", "memory=6Gi", *([f"config.{setting}"] if setting else []))
    [datastore] = belay("show", dump("top.yaml", top.values()), "-o", "json").json["datastores"]
    assert datastore["members"] == 5 and "6Gi" in str(datastore["groups"][0]["resources"])
    assert written in yaml.dump(top, width=1000)


def test_a_setting_is_edited_where_it_is_set(belay):
    objects = load(example("crunchy-postgresql/cases/changes.yaml"))
    [cluster] = [each for each in objects if each["kind"] == "PostgresCluster"]
    cluster["spec"]["config"] = {"parameters": {"work_mem": "8MB"}}
    top = granted(belay, dump("own.yaml", objects), "config.work_mem=16MB", "config.jit=off")["PostgresCluster"]["spec"]
    assert top["config"]["parameters"] == {"work_mem": "16MB"}
    patronis = top["patroni"]["dynamicConfiguration"]["postgresql"]["parameters"]
    assert "jit" in patronis and "work_mem" not in patronis


def test_the_search_sees_an_operator_s_settings_resource(belay):
    top = granted(belay, example("zalando-postgresql/cases/changes.yaml"), "operator=2.0.1")
    assert top["Deployment"]["spec"]["template"]["spec"]["containers"][0]["image"].endswith(":v2.0.1")


def test_an_edit_that_the_operator_ignores_has_no_ladder(belay):
    source = example("prometheus/cases/changes.yaml")
    [server] = [each for each in belay("show", source, "-o", "json").json["datastores"] if each["kind"] == "Prometheus"]
    run = belay("set", source, f"Prometheus/{server['name']}", "storage=900Gi")
    assert run.status == 1 and "storage=900Gi would not take effect" in run.err and "grow each PVC" in run.err, run


def test_latest_says_why_nothing_moves(belay):
    run = belay("set", DEPLOYED, "version=latest")
    assert run.status == 0 and "Nothing to do" in run.out and "its release certifies" in run.err, run


def test_a_container_that_is_not_listed_yet(belay):
    top = granted(belay, example("eck/cases/changes.yaml"), "memory=8Gi", "config.node.attr.zone=a", "--group", "data")
    data = top["Elasticsearch"]["spec"]["nodeSets"][1]
    [container] = data["podTemplate"]["spec"]["containers"]
    assert (container["name"], container["resources"]["limits"]["memory"]) == ("elasticsearch", "8Gi")
    assert data["config"]["node.attr.zone"] == "a"


def test_properties_keep_their_sections(belay):
    objects = load(example("percona-xtradb/cases/fields.yaml"))
    [resource] = [each for each in objects if each["kind"] == "PerconaXtraDBCluster"]
    resource["spec"]["pxc"]["configuration"] = "[mysqld]\n# ours\na=1\nb=2\n\n[sst]\na=1\n"
    source = dump("own.yaml", objects)
    spec = granted(belay, source, "config.a=5", "config.b=", "config.c=7")["PerconaXtraDBCluster"]["spec"]
    assert spec["pxc"]["configuration"] == "[mysqld]\n# ours\na = 5\nc = 7\n\n[sst]\na=1\n"
    assert "one line" in belay("set", source, "config.a=1\n[sst]").err


def test_a_chart_gets_values(belay, monkeypatch):
    use_helm(monkeypatch)
    copy_bundle("chart")
    run = belay("set", "./chart", "members=5", "operator=1.22.0", "--out", "out", "-o", "json")
    assert size(run) == (2, 1)
    [chart] = load("out/plan.json")[0]["rungs"][-1]["charts"]
    assert load(f"out/{chart['values'][0]}") == [{"database": {"size": 5, "crVersion": "1.22.0"}, "operator": {"image": {"tag": "1.22.0"}}}]
    run = belay("set", "./chart", "config.net.port=1", "-o", "json")
    assert run.status == 4 and any("spec.replsets[0].configuration" in note for note in run.json["notes"]), run
    assert belay("set", "./chart", "config.net.port=1", "--deployer", "kubectl").status == 0
