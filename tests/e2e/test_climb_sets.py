"""`set` and `apply` on plain StatefulSets: a real control plane, with a stand-in for the kubelet and the volume driver."""
import json
import os
import sys
from pathlib import Path

import pytest

from support.api import eventually
from support.climbs import APPLY, QUICK, assert_says, changes, crawl, kill_on_the_way
from support.databases import Mongod
from support.ladders import dump
from support.node import Node, plain_set
from support.tools import use_helm

CLAIM = "PersistentVolumeClaim"
DELETING = {"persistentVolumeClaimRetentionPolicy": {"whenDeleted": "Delete", "whenScaled": "Retain"}}


@pytest.fixture
def node(cluster, controllers):
    with Node(cluster) as stand_in:
        yield stand_in


def start(node, leader=None, **spec):
    node.leader = leader
    node.cluster.apply(plain_set(node.cluster, **spec))
    node.await_rest()
    return node.set()["spec"]


def wish(belay, node, *words, source=None):
    run = belay("set", source or f"cluster:{node.cluster.namespace}", *words, "--out", "ladder")
    assert run.status == 0, run
    return run


def assert_tidy(node, before):
    spec = node.set()["spec"]
    assert all(spec[key] == before[key] for key in ("updateStrategy", "persistentVolumeClaimRetentionPolicy"))
    assert not node.cluster.get("v1", "Secret", "belay-saved-db") and node.most_down <= 1


def test_volumes_grow_and_no_pod_restarts(belay, node, proxy):
    cluster = node.cluster
    start(node, replicas=3, **DELETING)
    before = start(node, replicas=2, **DELETING)
    pods, claims = node.uids("Pod"), node.uids(CLAIM)
    assert_says(belay("diff", f"cluster:{cluster.namespace}", dump("to.yaml", [plain_set(cluster, "2Gi", 2, **DELETING)])),
                4, "immutable-field", "belay apply DIR")
    assert_says(wish(belay, node, "storage=2Gi"), 0, "no restart", "Only belay apply can do this")

    def expands(allowed):
        cluster.patch("storage.k8s.io/v1", "StorageClass", cluster.namespace, {"allowVolumeExpansion": allowed})
        path = cluster.path("v1", CLAIM, "data-db-0", dryRun="All")
        larger = {"spec": {"resources": {"requests": {"storage": "2Gi"}}}}
        eventually(lambda: (cluster.raw("PATCH", path, larger, "application/merge-patch+json")[0] == 200) == allowed)

    expands(False)
    assert_says(belay("set", f"cluster:{cluster.namespace}", "storage=2Gi"), 4, "cannot expand volumes")
    assert_says(belay(*APPLY), 4, "data-db-0 cannot grow to 2Gi", "allowVolumeExpansion", "Nothing was written")
    expands(True)
    assert_says(belay(*APPLY, "--dry-run"), 0, "Nothing was written")
    assert proxy.writes == []

    assert crawl(proxy) >= 9
    assert (node.uids("Pod"), node.uids(CLAIM), node.stops) == (pods, claims, [])
    assert node.capacities() == ["2Gi", "2Gi", "1Gi"]  # no pod has the last, so its file system waits
    assert cluster.get("v1", CLAIM, "data-db-2")["spec"]["resources"]["requests"]["storage"] == "2Gi"
    before["volumeClaimTemplates"][0]["spec"]["resources"]["requests"]["storage"] = "2Gi"
    assert node.set()["spec"] == before
    assert_tidy(node, before)
    eventually(lambda: [owner["uid"] for owner in cluster.get("v1", CLAIM, "data-db-0")["metadata"].get("ownerReferences", [])]
               == [node.set()["metadata"]["uid"]], "the retention policy to hold again")
    cluster.apply(plain_set(cluster, "2Gi", 2, memory="2Gi", **DELETING), force="false")


def test_a_file_system_that_grows_only_at_a_restart(belay, node):
    start(node, replicas=2)
    node.offline = True
    wish(belay, node, "storage=2Gi")
    assert_says(belay(*APPLY, "--timeout", "3s"), 1, "data-db-0", "then restart its pod", "belay-saved-db")
    assert node.stops == []
    wish(belay, node, "storage=2Gi", "memory=2Gi")
    assert_says(belay(*APPLY), 0, "ladder is applied")
    assert (node.capacities(), node.stops) == (["2Gi", "2Gi"], ["db-1", "db-0"])


@pytest.mark.parametrize("strategy, stops", [
    ({"type": "RollingUpdate"}, ["db-1", "db-2", "db-0*"]), ({"type": "OnDelete"}, ["db-1", "db-2", "db-0*"]),
    ({"rollingUpdate": {"partition": 1}}, ["db-1", "db-2"])])
def test_the_leader_is_found_anew_and_restarts_last(belay, node, proxy, strategy, stops):
    before = start(node, "db-2", updateStrategy=strategy, podManagementPolicy="Parallel")
    claims = node.uids(CLAIM)
    node.on_stop = {"db-1": "db-0"}.get
    assert_says(wish(belay, node, "memory=2Gi"), 0, "rolls 3 members, one at a time")
    assert crawl(proxy) >= 5
    assert (node.stops, node.uids(CLAIM)) == (stops, claims)
    assert_tidy(node, before)
    assert_says(belay("wait", *QUICK), 0, "settled")


def test_a_leader_that_is_not_marked_is_asked_for_or_said_to_be_unknown(belay, node, monkeypatch):
    node.labels_leader = False
    start(node, "db-1", replicas=2, image="postgres:17.5")
    for name in ("db-0", "db-1"):
        Path(name).mkdir()
        Path(name, "PG_VERSION").touch()
    Path("db-0/standby.signal").touch()
    # There is no kubelet to exec through, so this runs the command on a folder that stands for the pod's data.
    Path("bin").mkdir()
    Path("bin/kubectl").write_text(f"""#!{sys.executable}
import os, sys
pod, command = sys.argv[sys.argv.index("--") - 1], sys.argv[sys.argv.index("--") + 1:]
assert sys.argv[1:4] == ["exec", "--namespace={node.cluster.namespace}", "--container=server"]
os.execvp(command[0], [word.replace("/var/lib/postgresql/data", pod) for word in command])
""")
    Path("bin/kubectl").chmod(0o755)
    monkeypatch.setenv("PATH", f"{Path('bin').resolve()}:{os.environ['PATH']}")
    wish(belay, node, "memory=2Gi")
    assert_says(belay(*APPLY), 0, "db-0, which follows db-1, as the members say", "db-1, which leads")
    assert node.stops == ["db-0", "db-1*"]

    Path("db-1").rename("gone")
    wish(belay, node, "memory=3Gi")
    run = belay(*APPLY, "-o", "json")
    assert "was not found" in run.json["notes"][0] and "db-1 gives no answer" in run.json["notes"][0], run
    assert node.stops[2:] == ["db-1", "db-0*"] and "which leads" not in run.err


def test_a_database_names_its_primary_to_the_probe(belay, node, tmp_path):
    node.labels_leader = False
    start(node, "db-1", replicas=2)
    wish(belay, node, "memory=2Gi")
    with Mongod(8, tmp_path / "data", "--replSet=rs0") as mongod:
        mongod.initiate()
        node.cluster.patch_status("v1", "Pod", "db-1", {"podIP": "127.0.0.1"})
        assert_says(belay(*APPLY, "--probe", "env:URI", env={"URI": mongod.uri()}), 0, "db-1, which leads, as --probe finds")
    assert node.stops == ["db-0", "db-1*"]


def test_a_member_that_fails_holds_the_roll_and_the_way_back_restores_the_strategy(belay, node):
    before = start(node, "db-2", podManagementPolicy="Parallel")
    node.too_much = "9Gi"
    wish(belay, node, "memory=9Gi")
    assert_says(belay(*APPLY), 1, "db-1", "CrashLoopBackOff", "kept from rolling on", "belay-saved-db")
    assert node.cluster.get("v1", "Secret", "belay-saved-db") and not node.cluster.get("v1", "ConfigMap", "belay-saved-db")
    wish(belay, node, "members=2")
    assert_says(belay(*APPLY, "--allow-unsettled"), 4, "Another ladder has left the roll")
    wish(belay, node, "memory=1Gi")
    assert_says(belay(*APPLY, "--allow-unsettled"), 0, "db-1, which is not ready", "ladder is applied")
    assert node.stops == ["db-1", "db-1"] and node.set()["spec"] == before
    assert_tidy(node, before)


def test_members_go_one_at_a_time_and_their_claims_are_named(belay, node, proxy):
    cluster = node.cluster
    start(node, "db-0", replicas=4, podManagementPolicy="Parallel", persistentVolumeClaimRetentionPolicy={"whenScaled": "Delete"})
    claims = node.uids(CLAIM)
    assert_says(belay("set", f"cluster:{cluster.namespace}", "members=2"), 4, "data-deleted")
    keeping = plain_set(cluster, replicas=2, podManagementPolicy="Parallel", persistentVolumeClaimRetentionPolicy={"whenScaled": "Retain"})
    assert belay("plan", f"cluster:{cluster.namespace}", dump("to.yaml", [keeping]), "--out", "ladder").status == 0
    assert crawl(proxy) >= 4
    assert_says(belay(*APPLY), 0, f"kubectl delete pvc -n {cluster.namespace} data-db-2 data-db-3")
    assert (node.stops, node.most_down, node.uids(CLAIM)) == (["db-3", "db-2"], 1, claims)
    assert [json.loads(each.body)["spec"]["replicas"] for each in changes(proxy) if each.method == "PATCH" and each.status == 200] == [3, 2]


def test_a_scale_down_pauses_until_the_leader_has_handed_over(belay, node):
    start(node, "db-2", replicas=4, podManagementPolicy="Parallel")
    wish(belay, node, "members=2")
    assert_says(belay(*APPLY), 2, "would remove its leader db-2", "Hand over")
    assert node.stops == []
    node.leader = "db-0"
    eventually(lambda: [pod["metadata"]["name"] for pod in node.cluster.list("v1", "Pod") if "role" in pod["metadata"]["labels"]]
               == ["db-0"], "the handover")
    assert_says(belay(*APPLY), 0, "ladder is applied")
    assert node.stops == ["db-3", "db-2"]


def test_a_scale_down_pauses_until_a_leader_that_cannot_be_found_is_named(belay, node):
    node.labels_leader = False
    start(node, "db-2", replicas=3, image="postgres:17.5")
    wish(belay, node, "members=2")
    assert_says(belay(*APPLY), 2, "could remove its leader", "db:leader=POD")
    assert_says(belay(*APPLY, "--fact", "leader=db-9"), 2, "could remove its leader")
    assert_says(belay(*APPLY, "--fact", "leader=db-2"), 2, "would remove its leader db-2, as --fact says")
    assert node.stops == []
    node.leader = "db-0"
    assert_says(belay(*APPLY, "--fact", "db:leader=db-0"), 0, "ladder is applied")
    assert node.stops == ["db-2"]


def test_losing_the_majority_takes_a_manual_rung_and_rungs_show_sizes(belay, node):
    for name, replicas, memory in [("from.yaml", 5, "1Gi"), ("to.yaml", 2, "1Gi"), ("larger.yaml", 5, "2Gi")]:
        members = plain_set(node.cluster, replicas=replicas, memory=memory, image="mongo:8.0.12")
        members["spec"]["template"]["spec"]["containers"][0] |= {
            "args": ["--replSet", "rs0"], "volumeMounts": [{"name": "data", "mountPath": "/data/db"}]}
        dump(name, [members])
    manual, scaling = belay("plan", "from.yaml", "to.yaml", "-o", "json").json["rungs"]
    assert manual["kind"] == "manual" and "rs.remove" in manual["title"] and scaling["title"] == "Move members to 2"
    assert_says(belay("plan", "from.yaml", "larger.yaml"), 0, "memory", "1Gi", "2Gi")


def test_a_missing_right_is_named_before_any_write(belay, node, proxy):
    start(node, replicas=2)
    wish(belay, node, "memory=2Gi")
    rules = [{"apiGroups": ["apps", ""], "resources": ["*"], "verbs": ["get", "list", "patch", "create"]},
             {"apiGroups": [""], "resources": ["secrets"], "verbs": ["delete"]}]
    node.cluster.use(token=node.cluster.service_account("patcher", rules), port=proxy.port)
    assert_says(belay(*APPLY), 1, "has to delete pods")
    assert proxy.writes == []


def set_chart(cluster, **spec):
    Path("chart/templates").mkdir(parents=True)
    Path("chart/Chart.yaml").write_text("{apiVersion: v2, name: store, version: 1.0.0}")
    dump("chart/values.yaml", [{"size": "1Gi", "memory": "1Gi", "replicas": 3}])
    text = json.dumps(plain_set(cluster, "{{ .Values.size }}", "REPLICAS", "{{ .Values.memory }}", **spec), indent=1)
    Path("chart/templates/set.yaml").write_text("# The members\n" + text.replace('"REPLICAS"', "{{ .Values.replicas }}"))
    return "./chart"


@pytest.mark.parametrize("major, kills", [(3, (7, 6)), (4, (8, 8))])
def test_a_helm_release_grows_shrinks_and_rolls_and_helm_still_upgrades_it(belay, node, proxy, monkeypatch, major, kills):
    use_helm(monkeypatch, major)
    cluster = node.cluster
    chart = set_chart(cluster, updateStrategy={"type": "RollingUpdate"}, podManagementPolicy="Parallel", **DELETING)
    node.leader = "db-1"
    cluster.helm("install", "app", chart, major=major)
    node.await_rest()
    before, claims = node.set()["spec"], node.uids(CLAIM)
    values = dump("values.yaml", [{"size": "2Gi", "memory": "2Gi", "replicas": 2}])
    if major == 3:
        wish(belay, node, "storage=2Gi", "memory=2Gi", "members=2", source="release:app")
    else:
        assert_says(belay("plan", f"cluster:{cluster.namespace}", chart, "-f", values, "--release", "app", "--out", "ladder"), 0)
    kill_on_the_way(proxy, kills)
    assert_says(belay(*APPLY), 0, "ladder is applied", "data-db-2")
    assert (node.stops, node.uids(CLAIM), node.capacities()) == (["db-2", "db-0", "db-1*"], claims, ["2Gi"] * 3)
    assert_tidy(node, before)
    assert cluster.helm("status", "app", "-o", "json", major=major).json["info"]["status"] == "deployed"

    cluster.helm("upgrade", "app", chart, "-f", values, "--set", "replicas=3,memory=3Gi", major=major)
    spec = node.set()["spec"]
    assert (spec["replicas"], spec["template"]["spec"]["containers"][0]["resources"]["requests"]) == (3, {"memory": "3Gi"})
