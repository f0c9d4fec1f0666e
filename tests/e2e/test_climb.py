"""`apply` and `wait` on a real control plane, with a stand-in for the operator and the kubelet."""
import contextlib
import copy
import json
import os
import pty
import subprocess
from datetime import datetime, timedelta, timezone
from pathlib import Path

import pytest

from support.api import eventually
from support.climbs import APPLY, QUICK, assert_says, changes, crawl, kill_on_the_way
from support.command import BINARY
from support.databases import Mongod
from support.ladders import DEPLOYED, RELEASE, dump, load, variant
from support.stand_in import CRD, GROUP, KIND, VERSION, StandIn
from support.tools import use_helm


def roll(name="events"):
    return [f"restart {name}-rs0-{ordinal}" for ordinal in (2, 1, 0)]


INCIDENT = ["operator 1.22.0", "events 1.22.0", *roll(), "operator 1.23.0", "events 1.23.0", *roll()]


@pytest.fixture
def db(cluster, controllers):
    """The stand-in, with the incident as deployed.yaml and release.yaml. Nothing is deployed yet."""
    cluster.install_crd(CRD)
    for name, source in (("deployed.yaml", DEPLOYED), ("release.yaml", RELEASE)):
        variant(name, source, (": db", f": {cluster.namespace}"))
    with StandIn(cluster) as stand_in:
        yield stand_in


def deploy(db, file="deployed.yaml"):
    for document in load(file):
        db.cluster.create(document)
    db.await_rest()


def plan(belay, *arguments):
    run = belay("plan", *(arguments or ("deployed.yaml", "release.yaml")), "--out", "ladder", "-o", "json")
    assert run.status == 0, run
    return run.json["rungs"]


def one_roll(belay, db):
    """Deploys the incident's start, and plans a patch release of the engine."""
    deploy(db)
    plan(belay, "deployed.yaml", variant("patch.yaml", "deployed.yaml", ("crVersion: 1.21.1", "crVersion: 1.21.1\n  imagePullPolicy: Never"),
                                         ("8.0.12-4", "8.0.8-3")))


def test_the_incident_is_climbed_from_manifests_killed_after_each_write(belay, db, proxy):
    cluster = db.cluster
    deploy(db)
    cluster.patch(VERSION, KIND, "events", {"metadata": {"labels": {"team": "data"}, "finalizers": ["example.com/keep"]}})
    crd = {**CRD, "metadata": {**CRD["metadata"], "annotations": {"release": cluster.namespace}}}
    role = {"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role", "metadata": {"name": "psmdb-operator"}}
    spare = cluster.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "spare"}})
    plan(belay, dump("from.yaml", [CRD, spare, *load("deployed.yaml")]), dump("to.yaml", [crd, role, *load("release.yaml")]))
    uid = db.resource()["metadata"]["uid"]

    assert_says(belay(*APPLY, "--dry-run"), 0, "Move operator to 1.22.0", "would start on rung 1")
    assert_says(belay("apply", "ladder"), 1, "--yes")
    assert proxy.writes == []

    assert proxy.run_killed_after(1, *APPLY).status == -9  # with the Lease taken
    assert crawl(proxy) == 6
    assert_says(belay(*APPLY), 0, "ladder is applied", "kubectl delete -n", "configmaps spare")

    assert db.steps == INCIDENT
    made = [request for request in changes(proxy) if request.status in (200, 201)]
    assert [request.path.split("?")[0].split("/")[-1] for request in made] == [
        CRD["metadata"]["name"], "psmdb-operator", "events", "psmdb-operator", "roles", "events"]
    patch = json.loads(made[2].body)
    assert patch["spec"] == {"crVersion": "1.22.0"} and set(patch["metadata"]) == {"uid", "resourceVersion"}
    resource = db.resource()
    assert resource["spec"] == load("release.yaml")[1]["spec"]
    assert [resource["metadata"][key] for key in ("uid", "labels", "finalizers")] == [uid, {"team": "data"}, ["example.com/keep"]]
    assert cluster.get("v1", "ConfigMap", "spare") and cluster.list("coordination.k8s.io/v1", "Lease") == []


def chart(name, version, source, rules):
    """A chart of the incident, whose values are those of `source`."""
    folder = Path(name)
    (folder / "templates").mkdir(parents=True)
    (folder / "Chart.yaml").write_text(f"{{apiVersion: v2, name: app, version: {version}}}")
    operator, resource = load(source)
    values = {"operator": operator["spec"]["template"]["spec"]["containers"][0]["image"],
              "crVersion": resource["spec"]["crVersion"], "image": resource["spec"]["image"]}
    dump(folder / "values.yaml", [values])
    variant(folder / "templates/all.yaml", source, (values["operator"], "{{ .Values.operator }}"),
            (f"crVersion: {values['crVersion']}", "crVersion: {{ .Values.crVersion }}"), (values["image"], "{{ .Values.image }}"))
    dump(folder / "templates/role.yaml", [{"apiVersion": "rbac.authorization.k8s.io/v1", "kind": "Role", "metadata": {"name": "operator"},
                                           "rules": [{"apiGroups": [""], "resources": rules, "verbs": ["get"]}]}])
    return f"./{name}"


@pytest.mark.parametrize("major, start, kills", [(4, "release:app", ()), (3, "cluster:", (1, 3, 4, 5, 2))])
def test_the_incident_is_climbed_from_a_helm_release(belay, db, proxy, monkeypatch, major, start, kills):
    use_helm(monkeypatch, major)
    monkeypatch.setenv("KUBECACHEDIR", str(Path(".kubecache").resolve()))
    cluster = db.cluster
    cluster.helm("install", "app", chart("old", "1.0.0", "deployed.yaml", ["pods"]), major=major)
    db.await_rest()
    plan(belay)
    assert_says(belay(*APPLY), 4, "belongs to the Helm release app", "Nothing was written")

    new = chart("new", "2.0.0", "release.yaml", ["pods", "services"])
    plan(belay, start + cluster.namespace * (start == "cluster:"), new, "--release", "app", "-n", cluster.namespace)
    kill_on_the_way(proxy, kills)
    assert_says(belay(*APPLY), 0, "ladder is applied")
    assert db.steps == INCIDENT
    assert not [request.path for request in changes(proxy) if "fieldManager=belay" in request.path]
    assert [each["status"] for each in cluster.helm("history", "app", "-o", "json", major=major).json
            if each["status"] != "superseded"] == ["deployed"]
    assert not cluster.helm("get", "values", "app", "-o", "json", major=major).json

    cluster.helm("upgrade", "app", chart("next", "3.0.0", "release.yaml", ["secrets"]), major=major)
    assert db.resource()["metadata"]["generation"] == 3
    assert cluster.get("rbac.authorization.k8s.io/v1", "Role", "operator")["rules"][0]["resources"] == ["secrets"]


def test_helm_deploys_the_values_that_were_judged(belay, db, monkeypatch):
    use_helm(monkeypatch)
    monkeypatch.setenv("KUBECACHEDIR", str(Path(".kubecache").resolve()))
    cluster = db.cluster
    cluster.helm("install", "app", chart("old", "1.0.0", "deployed.yaml", ["pods"]))
    db.await_rest()
    new = chart("new", "1.1.0", "deployed.yaml", ["pods"])
    Path(new, "templates/limits.yaml").write_text(
        "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: limits}\n"
        "data: {rows: {{ .Values.rows | quote }}, salt: {{ randAlpha 16 | quote }} }\n")
    plan(belay, "release:app", new, "--release", "app", "-n", cluster.namespace, "--set", "rows=1000000")

    index = Path("ladder/plan.json")
    saved = index.read_text()
    without_integers = json.loads(saved)
    assert without_integers["rungs"][0]["charts"][0].pop("set") == ["rows=1000000"]
    index.write_text(json.dumps(without_integers))
    assert_says(belay(*APPLY), 4, "as it was judged", "data.rows")

    index.write_text(saved)
    assert belay(*APPLY).status == 0
    assert cluster.get("v1", "ConfigMap", "limits")["data"]["rows"] == "1000000"


def test_a_stale_ready_opens_no_gate_and_a_second_runner_is_kept_out(belay, db):
    one_roll(belay, db)
    assert_says(belay("wait", *QUICK), 0, "1 datastore", "settled")
    assert_says(belay("wait", "ladder", "--rung", "1", "--timeout", "0"), 1, "the rung has not landed")
    db.deaf = True
    with subprocess.Popen([BINARY, *APPLY], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as first:
        try:
            eventually(lambda: db.resource()["metadata"]["generation"] == 2)
            assert_says(belay(*APPLY), 1, "Lease", "belay-apply")
            run = belay("wait", "ladder", "--rung", "1", "--quiet-period", "0", "--timeout", "500ms", "-o", "json")
            assert (run.status, run.json["outcome"], db.resource()["status"]["state"]) == (1, "failed", "ready")
            assert first.poll() is None
            db.deaf = False
            assert first.wait(60) == 0 and db.steps[1:] == roll()
        finally:
            first.kill()
    assert_says(belay("wait", "ladder", "--rung", "1", *QUICK), 0, "Rung 1 has landed and settled")


def at_a_terminal(typed, *arguments):
    """The exit status, and all that the terminal was sent."""
    near, far = pty.openpty()
    with subprocess.Popen([BINARY, *arguments], stdin=far, stdout=far, stderr=far) as process, open(near, "r+b", 0) as terminal:
        os.close(far)
        terminal.write(typed)
        shown = b""
        with contextlib.suppress(OSError):  # which is how a terminal ends
            while chunk := terminal.read(4096):
                shown += chunk
    return process.returncode, shown.decode()


def test_at_a_terminal_it_asks_and_redraws_its_progress(belay, db, proxy):
    deploy(db, variant("from.yaml", "deployed.yaml", ("8.0.12-4", "7.0.24-13")))
    plan(belay, "from.yaml", "deployed.yaml", "--fact", "fcv=6.0")
    climb = ("apply", "ladder", "--keep-crds", *QUICK)
    for typed in (b"n\n", b"\n", b"\x04"):
        status, shown = at_a_terminal(typed, *climb)
        assert status == 2 and shown.index("ONE-WAY") < shown.index("Apply it on") < shown.index("Not confirmed"), shown
    assert proxy.writes == []
    status, shown = at_a_terminal(b"y\nn\n", *climb)
    assert status == 2 and "no recent backup of" in shown and changes(proxy) == [], shown

    status, shown = at_a_terminal(b"y\nyes\ny\ny\n", *climb)
    assert status == 0 and "Is that done? [y/N]" in shown and db.steps[1:] == roll(), shown
    *drawn, last = shown[shown.index("patching"):].split("\r\x1b[K")[1:]
    assert len(drawn) > 1 and all("pods ready" in line and "\n" not in line for line in drawn) and "ladder is applied" in last, shown


def test_a_ladder_spans_namespaces_and_holds_the_lease_of_each(belay, db, proxy):
    cluster = db.cluster
    other = copy.copy(cluster)
    other.namespace = cluster.new_namespace()
    for name, source in (("from.yaml", DEPLOYED), ("to.yaml", RELEASE)):
        variant(name, source, (": db", f": {other.namespace}"))
    with StandIn(other) as elsewhere:
        deploy(db)
        deploy(elsewhere, "from.yaml")
        assert len(plan(belay, "deployed.yaml,from.yaml", "release.yaml,to.yaml")) == 4
        assert_says(belay(*APPLY, "--canary", f"{other.namespace}/events"), 0, "ladder is applied", "no rung changes a CRD")
        assert db.steps == elsewhere.steps == INCIDENT

    def namespaces(requests, resource):
        return [each.path.split("/")[5] for each in requests if resource in each.path and each.status < 300]

    assert namespaces(changes(proxy), "perconaservermongodbs") == [other.namespace, cluster.namespace] * 2
    assert set(namespaces(proxy.writes, "/leases")) == {other.namespace, cluster.namespace}


def test_a_release_that_is_missing_busy_or_would_lose_a_datastore_is_refused(belay, db, proxy, monkeypatch):
    use_helm(monkeypatch)
    cluster = db.cluster
    old, new = chart("old", "1.0.0", "deployed.yaml", ["pods"]), chart("new", "2.0.0", "release.yaml", ["pods"])
    cluster.helm("install", "app", old)
    plan(belay, "release:app", new, "--release", "app", "-n", cluster.namespace)
    written = len(proxy.writes)
    cluster.patch("v1", "Secret", "sh.helm.release.v1.app.v1", {"metadata": {"labels": {"status": "pending-upgrade"}}})
    assert_says(belay(*APPLY), 4, "is pending-upgrade, and is not this ladder's")
    cluster.patch("v1", "Secret", "sh.helm.release.v1.app.v1", {"metadata": {"labels": {"status": "deployed"}}})
    Path("ladder/02/values.yaml").write_text("{crVersion: 1.23.0}")
    assert_says(belay(*APPLY), 4, "do not render", "as it was judged")

    dump("old/templates/all.yaml", load("deployed.yaml")[:1])
    plan(belay, "release:app", old, "--release", "app", "-n", cluster.namespace, "--accept", "data-deleted")
    assert_says(belay(*APPLY), 4, "Helm would delete PerconaServerMongoDB")
    plan(belay, "deployed.yaml", new, "--release", "other", "-n", cluster.namespace)
    assert_says(belay(*APPLY), 4, "is no part of the Helm release other")
    assert len(proxy.writes) == written


def test_an_operator_moves_without_its_crds_only_if_told(belay, db, proxy):
    deploy(db)
    plan(belay)
    assert_says(belay("apply", "ladder", "--yes", *QUICK), 2, "lacks the CRDs", "--keep-crds")
    assert proxy.writes == []


def test_a_stuck_member_is_named_with_its_cause(belay, db):
    one_roll(belay, db)
    db.unpullable = "8.0.8-3"
    namespace = db.cluster.namespace
    assert_says(belay(*APPLY), 1, f"Pod {namespace}/events-rs0-2", "ImagePullBackOff", "Nothing was rolled back",
                "To go back: ladder/start.yaml", f"kubectl delete pod -n {namespace} events-rs0-2")
    assert belay("wait", *QUICK, "-o", "json").json["holds"][0]["kind"] == "stuck"
    plan(belay, "patch.yaml", "deployed.yaml")
    assert_says(belay(*APPLY), 1, "only from a healthy state", "--allow-unsettled")
    assert_says(belay(*APPLY, "--allow-unsettled"), 1, "It is of an old revision")
    db.cluster.delete("v1", "Pod", "events-rs0-2")
    assert_says(belay(*APPLY), 0, "ladder is applied")


def test_a_spec_that_the_operator_reverts_stops_the_climb(belay, db):
    one_roll(belay, db)
    db.revert = {"image": db.resource()["spec"]["image"]}
    assert_says(belay(*APPLY), 1, "reverted", "spec.image was changed again")


def test_what_is_stale_or_anothers_is_refused_before_any_write(belay, db, proxy):
    cluster = db.cluster
    deploy(db)
    db.deaf = True
    plan(belay)
    for patch, undo, phrase in [
        ({"metadata": {"annotations": {"argocd.argoproj.io/tracking-id": "app:x"}}}, {"metadata": {"annotations": None}},
         "belongs to Argo CD"),
        ({"metadata": {"labels": {"kustomize.toolkit.fluxcd.io/name": "app"}}}, {"metadata": {"labels": None}},
         "belay wait ladder --rung N"),
        ({"spec": {"updateStrategy": "OnDelete"}}, {"spec": {"updateStrategy": "SmartUpdate"}}, "changed at spec.updateStrategy"),
        ({"spec": {"crVersion": "1.20.1"}}, {"spec": {"crVersion": "1.21.1"}}, "The plan is stale"),
    ]:
        cluster.patch(VERSION, KIND, "events", patch)
        assert_says(belay(*APPLY), 4, phrase, "Nothing was written")
        cluster.patch(VERSION, KIND, "events", undo)

    behind = copy.deepcopy(load("deployed.yaml")[1])
    behind["metadata"]["name"], behind["spec"]["crVersion"] = "newcomer", "1.20.1"
    cluster.create(behind)
    assert_says(belay(*APPLY, "--allow-unsettled"), 4, "Judged again", "rung 1 is blocked", "newcomer")
    cluster.delete(VERSION, KIND, "newcomer")

    plan(belay, f"cluster:{cluster.namespace}", "release.yaml")
    Path("own").mkdir()
    Path("own/percona-mongodb").mkdir()
    Path("own/percona-mongodb/catalogue.yaml").write_text("{format: 1, releases: [1.21.1]}")
    assert_says(belay(*APPLY, "--allow-unsettled", "--profiles", "own"), 3, "Judged again", "rung 1 is unknown")
    reader = [{"apiGroups": ["apps", "", GROUP], "resources": ["*"], "verbs": ["get", "list"]}]
    cluster.use(token=cluster.service_account("reader", reader), port=proxy.port)
    assert_says(belay(*APPLY), 1, "has to patch deployments.apps")
    cluster.use(port=proxy.port)
    cluster.patch(VERSION, KIND, "events", {"spec": {"ignoreLabels": ["a"]}})
    assert_says(belay(*APPLY), 4, "another spec than the plan saw")
    cluster.delete(VERSION, KIND, "events")
    cluster.create(load("deployed.yaml")[1])
    assert_says(belay(*APPLY), 4, "is not the one that the plan saw")
    assert changes(proxy) == []


def test_a_fleet_moves_by_selector_canary_and_batch(belay, db):
    def fleet(name, **spec):
        operator, resource = load("deployed.yaml")
        return dump(name, [operator, *({**resource, "spec": {**resource["spec"], **spec}, "metadata": {
            **resource["metadata"], "name": each, "labels": {"tier": "test" if each == "d" else "live"}}} for each in "abcd")])

    deploy(db, fleet("from.yaml"))
    plan(belay, "from.yaml", fleet("to.yaml", image="percona/percona-server-mongodb:8.0.8-3"))
    assert_says(belay(*APPLY, "--canary", "e"), 1, "no datastore")
    assert_says(belay(*APPLY, "--selector", "tier=test"), 2, "3 datastores to go")
    assert db.steps == ["d 1.21.1", *roll("d")]
    assert_says(belay(*APPLY, "--canary", "c", "--batch", "2"), 0, "ladder is applied")
    assert db.steps[4:10] == ["c 1.21.1", *roll("c"), "a 1.21.1", "b 1.21.1"] and len(db.steps) == 16


def test_facts_and_a_backup_come_before_a_one_way_rung(belay, db, tmp_path):
    cluster = db.cluster
    deploy(db, variant("from.yaml", "deployed.yaml", ("8.0.12-4", "7.0.24-13")))
    plan(belay, "from.yaml", "deployed.yaml")
    assert_says(belay(*APPLY), 2, "depends on the feature compatibility version", "events:fcv=7.0")
    assert_says(belay(*APPLY, "--fact", "fcv=6.0"), 2, "to be 7.0, and it is 6.0")

    assert [rung["kind"] for rung in plan(belay, "from.yaml", "deployed.yaml", "--fact", "fcv=6.0")] == ["manual", "resources"]
    assert_says(belay(*APPLY, "--no-backup"), 2, "yours to carry out", "setFeatureCompatibilityVersion")
    backups = copy.deepcopy(CRD)
    backups["metadata"]["name"] = f"perconaservermongodbbackups.{GROUP}"
    backups["spec"]["names"] = {"kind": f"{KIND}Backup", "plural": "perconaservermongodbbackups"}
    cluster.install_crd(backups)
    cluster.create({"apiVersion": VERSION, "kind": f"{KIND}Backup", "metadata": {"name": "nightly"}, "spec": {"clusterName": "events"}})
    ended = (datetime.now(timezone.utc) - timedelta(hours=30)).strftime("%Y-%m-%dT%H:%M:%SZ")
    cluster.patch_status(VERSION, f"{KIND}Backup", "nightly", {"state": "ready", "completed": ended})
    with Mongod(7, tmp_path / "data") as mongod:
        mongod.run("setFeatureCompatibilityVersion", "6.0", confirm=True)
        probing = {"env": {"URI": mongod.uri()}}
        assert_says(belay(*APPLY, "--probe", "env:URI", **probing), 2, "no recent backup", "--no-backup")
        assert db.steps == []
        assert_says(belay(*APPLY, "--probe", "env:URI", "--backup-age", "48h", **probing), 0, "ladder is applied")
        assert mongod.run("getParameter", featureCompatibilityVersion=1)["featureCompatibilityVersion"] == {"version": "7.0"}
    assert db.steps[1:] == roll()


def test_stored_objects_are_migrated_before_their_version_goes(belay, cluster):
    group = f"{cluster.namespace}.example.com"

    def crd(*versions):
        return {**CRD, "metadata": {"name": f"gears.{group}"}, "spec": {
            **CRD["spec"], "group": group, "names": {"kind": "Gear", "plural": "gears"},
            "versions": [{**CRD["spec"]["versions"][0], "name": name, "storage": name == versions[0]} for name in versions]}}

    cluster.install_crd(crd("v1alpha1", "v1"))
    cluster.create({"apiVersion": f"{group}/v1alpha1", "kind": "Gear", "metadata": {"name": "one"}})
    rungs = plan(belay, dump("from.yaml", [crd("v1alpha1", "v1")]), dump("to.yaml", [crd("v1")]))
    assert [rung["kind"] for rung in rungs] == ["crds", "migrate", "crds"]
    for _ in range(2):
        assert_says(belay(*APPLY), 0, "ladder is applied")
        assert [each["apiVersion"] for each in cluster.plane.stored(group, "gears")] == [f"{group}/v1"]
        now = cluster.get(CRD["apiVersion"], CRD["kind"], f"gears.{group}")
        assert (now["metadata"]["generation"], [each["name"] for each in now["spec"]["versions"]]) == (3, ["v1"])


@pytest.mark.parametrize("arguments, phrase", [
    (("wait", "--rung", "1"), "go together"), (("wait", "--timeout", "soon"), "--timeout takes a time"),
    (("apply", "nowhere"), "holds no plan.json"), (("wait",), "has no datastore")])
def test_bad_input_names_its_cause(belay, cluster, arguments, phrase):
    assert_says(belay(*arguments), 1, phrase)
