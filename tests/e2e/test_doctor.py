"""`doctor` on exports. Row numbers are those of the table of silent failures in docs/chart.md."""
import json
import re
import shlex
from datetime import timedelta
from pathlib import Path

import pytest

from support.chart import API, KIND
from support.command import ROOT
from support.control_plane import Authority
from support.dumps import (NOW, UNPULLABLE, ago, claim, examine, faults, live, marked, mongodb, operator, pod, secret,
                           stateful_set)
from support.tools import shared

ORPHANS = ("orphan-claim", "orphan-secret", "ca-key-leaked", "rotation-leftover", "volume-released")
SHOP = mongodb()
SET = stateful_set(owner=SHOP)
CLAIMS = [claim(ordinal) for ordinal in range(3)]
OLD = [secret("shop-ssl", owner=SHOP), secret("shop-ssl-old", metadata=marked("shop")), secret("shop-ssl-internal-old")]


@pytest.fixture(scope="module")
def ca(tmp_path_factory):
    """Its certificates last two days."""
    return Authority(tmp_path_factory.mktemp("ca"))


def tls(ca, names="DNS:shop-rs0", **options):
    certificate, key = ca.issue("member", names=names)
    return secret("shop-ssl", {"tls.crt": certificate, "tls.key": key, "ca.crt": ca.certificate}, **options)


@pytest.mark.parametrize("export", ["healthy", "rolling"])
def test_a_real_cluster_passes_at_rest_and_in_a_roll(belay, export):
    source = shared(f"data/live/{export}.yaml")
    run = belay("doctor", source, "-o", "json")
    assert run.status == 0 and run.json["findings"] and run.rules == belay("check", source, "-o", "json").rules


def test_a_real_stuck_pod_is_named_with_its_cause(belay):
    run = belay("doctor", shared("data/live/stuck.yaml"), "-o", "json")
    (stuck,) = [each for each in run.json["findings"] if each["severity"] != "advice"]
    assert (run.status, stuck["rule"], stuck["object"]) == (4, "rollout-stuck", "db/events-rs0-2")
    assert "mongo-init cannot pull 127.0.0.1:5000/percona" in stuck["message"] and "connection refused" in stuck["message"]
    assert "revert" in stuck["fix"] and stuck["fix"].endswith("kubectl -n db delete pod events-rs0-2")


def test_an_export_proves_no_orphan_unless_it_is_said_to_be_whole(belay):
    export = json.dumps({"apiVersion": "v1", "kind": "List", "items": CLAIMS})
    run = belay("doctor", "-", "-o", "json", stdin=export)
    assert run.status == 3 and "orphan-claim" in run.rules and "delete" not in run.out
    run = belay("doctor", "-", "--fact", "export=whole", stdin=export)
    assert (run.status, run.err) == (0, "") and "delete" in run.out


def test_row_9_what_a_deleted_datastore_leaves_comes_with_the_ca_key_first(belay, ca):
    left = [*CLAIMS, secret("shop-mongodb-encryption-key"), tls(ca), secret("shop-ssl-old"),
            secret("internal-shop-users", {"MONGODB_CLUSTER_ADMIN_USER": "hunter2"}),
            secret("shop-ca-cert", {"tls.crt": ca.certificate, "tls.key": ca.key})]
    strangers = [secret("web-ssl"), secret("token"), secret("kafka-cluster-ca-cert", {"ca.crt": ca.certificate}),
                 live("v1", "PersistentVolumeClaim", "cache-1"), secret("root-ca-cert", {"tls.key": ca.key}),
                 live("cert-manager.io/v1", "ClusterIssuer", "root", metadata={"namespace": ""},
                      spec={"ca": {"secretName": "root-ca-cert"}})]
    run = examine(belay, left + strangers)
    found = faults(run, *ORPHANS)
    assert set(found) == {each["metadata"]["name"] for each in left}
    assert (run.status, run.json["findings"][0]["rule"]) == (4, "ca-key-leaked")
    assert found["shop-ca-cert"]["fix"] == "kubectl -n db delete secret shop-ca-cert"
    assert "unreadable without it" in found["shop-mongodb-encryption-key"]["message"]
    assert "hunter2" not in run.out and "PRIVATE" not in run.out


def test_row_9_an_unowned_ca_key_is_known_before_it_leaks(belay, ca):
    keys = {"tls.crt": ca.certificate, "tls.key": ca.key}
    run = examine(belay, [SHOP, secret("shop-ca-cert", keys)])
    assert not faults(run, *ORPHANS) and "ownerReferences" in faults(run, "ca-key-unowned")["shop"]["fix"]
    assert "ca-key-unowned" not in examine(belay, [SHOP, secret("shop-ca-cert", keys, SHOP)]).rules


@pytest.mark.parametrize("objects", [
    pytest.param([mongodb(state="paused", pause=True), stateful_set(owner=SHOP, replicas=0), *OLD], id="paused"),
    pytest.param([mongodb(state="paused", pause=True), *OLD], id="paused-with-no-set"),
    pytest.param([mongodb(state="stopping", pause=True), stateful_set(owner=SHOP, replicas=1), *OLD], id="pausing"),
    pytest.param([mongodb(replset={"size": 0}), stateful_set(owner=SHOP, replicas=0), *OLD], id="scaled-to-zero"),
    pytest.param([mongodb(state="initializing"), SET, *OLD], id="row-10-mid-rotation"),
    pytest.param([SHOP, stateful_set(owner=SHOP, updatedReplicas=2), *OLD], id="ready-between-two-members"),
    pytest.param([SHOP, SET, *OLD[1:]], id="certificate-being-reissued"),
    pytest.param([SHOP, SET, OLD[0], secret("shop-ssl-old", metadata={"creationTimestamp": ago(minutes=5)})], id="rotation-begins"),
    pytest.param([SHOP], id="set-being-recreated-to-grow"),
])
def test_nothing_is_an_orphan_that_a_datastore_still_needs(belay, objects):
    kept = [secret("shop-mongodb-encryption-key", metadata=marked("shop")), secret("shop-users", metadata=marked("shop"))]
    assert not faults(examine(belay, [*objects, *CLAIMS, *kept]), *ORPHANS)


def test_row_10_rotation_leftovers_once_settled(belay):
    assert set(faults(examine(belay, [SHOP, SET, *OLD]), "rotation-leftover")) == {"shop-ssl-old", "shop-ssl-internal-old"}


def test_row_11_the_shared_users_secret_is_an_orphan_once_nothing_refers_to_it(belay):
    legacy = secret("percona-server-mongodb-users", metadata=marked("gone"))
    reader = live("v1", "Pod", "app", spec={"containers": [{"envFrom": [{"secretRef": {"name": "percona-server-mongodb-users"}}]}]})
    assert set(faults(examine(belay, [SHOP, legacy]), *ORPHANS)) == {"percona-server-mongodb-users"}
    for user in (mongodb("other", secrets={}), reader):
        assert not faults(examine(belay, [SHOP, legacy, user]), *ORPHANS)


def test_claims_past_the_size_and_of_members_that_went(belay):
    run = examine(belay, [SHOP, SET, *CLAIMS, claim(3), claim(0, "shop-rs0-hidden")])
    assert set(faults(run, *ORPHANS)) == {"mongod-data-shop-rs0-3", "mongod-data-shop-rs0-hidden-0"}


@pytest.mark.parametrize("others, orphans", [
    ([], {0, 1}), ([stateful_set("plain", replicas=1)], {1}), ([stateful_set("plain", replicas=0)], set()),
    ([live("example.com/v1", "Ledger", "plain")], set()),
    ([stateful_set("plain", live("example.com/v1", "Ledger", "books"), 1)], set())])
def test_claims_need_no_profile(belay, others, orphans):
    claims = [claim(ordinal, "plain", {"labels": {"app": "plain"}}) for ordinal in range(2)]
    assert set(faults(examine(belay, claims + others), *ORPHANS)) == {f"mongod-data-plain-{each}" for each in orphans}


def test_row_12_a_finalizer_with_no_operator_is_a_fault_at_any_age(belay):
    def deleted(**span):
        return mongodb(metadata={"deletionTimestamp": ago(**span), "finalizers": ["percona.com/delete-psmdb-pvc"]})

    stuck = faults(examine(belay, [deleted(seconds=0), *CLAIMS]), "finalizer-stuck")["shop"]
    assert stuck["severity"] == "blocked" and "mongod-data-shop-rs0-2" in stuck["message"] and "finalizers" in stuck["fix"]
    assert "--replicas 1" in faults(examine(belay, [deleted(seconds=0), operator(0)]), "finalizer-stuck")["shop"]["fix"]
    assert "finalizer-stuck" not in examine(belay, [deleted(minutes=5), operator()]).rules
    assert "finalizer-stuck" in examine(belay, [deleted(hours=2), operator()]).rules


def test_row_12_released_volumes(belay):
    def volume(name, phase, used_by):
        return live("v1", "PersistentVolume", name, status={"phase": phase},
                    spec={"persistentVolumeReclaimPolicy": "Retain", "claimRef": {"namespace": "db", "name": used_by}})

    found = faults(examine(belay, [mongodb(pause=True), volume("bound", "Bound", "a"), volume("spent", "Released", "b"),
                                   volume("wanted", "Released", "mongod-data-shop-rs0-0")]), "volume-released")
    assert set(found) == {"spent", "wanted"}
    assert "kubectl delete" in found["spent"]["fix"] and "delete" not in found["wanted"]["fix"]


CRASHING = {"state": {"waiting": {"reason": "CrashLoopBackOff"}}, "lastState": {"terminated": {"reason": "OOMKilled", "exitCode": 137}}}


@pytest.mark.parametrize("broken, workload, rule, words", [
    ({"revision": "bad", "state": UNPULLABLE, "image": "typo"}, SET, "rollout-stuck", "as --fix does"),
    ({"revision": "bad", "state": UNPULLABLE}, SET, "rollout-stuck", "Fix or revert"),
    ({"revision": "bad", **CRASHING}, SET, "rollout-stuck", "OOMKilled.*as --fix does"),
    ({"revision": "bad", **CRASHING}, stateful_set(owner=SHOP, claims=False), "rollout-stuck", "If it is not recovering"),
    ({"revision": "bad", "state": {"running": {}}, "minutes": 45}, SET, "rollout-stuck", "45 minutes.*If it is not recovering"),
    ({"revision": "bad", "state": {"running": {}}}, SET, None, ""),
    (CRASHING, SET, "member-down", "logs shop-rs0-2 -c db --previous")])
def test_a_pod_that_is_not_ready(belay, broken, workload, rule, words):
    found = faults(examine(belay, [SHOP, workload, pod(SET, 0), pod(SET, 2, **broken)]), "rollout-stuck", "member-down")
    assert {name: each["rule"] for name, each in found.items()} == ({"shop-rs0-2": rule} if rule else {})
    assert all(re.search(words, each["message"] + each["fix"]) for each in found.values())


def test_a_crash_is_no_reason_to_start_an_upgrade_that_is_held_back(belay):
    held = stateful_set(owner=SHOP, updateRevision="next")
    assert "--fix" not in examine(belay, [SHOP, held, pod(SET, 0), pod(SET, 2, **CRASHING)]).out
    assert "--fix" in examine(belay, [SHOP, held, pod(SET, 0, "next"), pod(SET, 2, **CRASHING)]).out


def test_an_operator_that_gave_up_is_quoted(belay):
    assert "no luck" in faults(examine(belay, [mongodb(state="error")]), "datastore-failed")["shop"]["message"]


def test_row_1_horizons_are_looked_for_in_the_certificate(belay, ca):
    hosts = ["a.example.org:27017", "192.0.2.1", "c.example.net"]
    exposed = mongodb(replset={"splitHorizons": {f"shop-rs0-{n}": {"external": host} for n, host in enumerate(hosts)}})
    run = examine(belay, [exposed, tls(ca, "DNS:*.example.org,IP:192.0.2.1", owner=SHOP)])
    missing = faults(run, "certificate-name-missing")["shop-ssl"]
    assert "lacks c.example.net, so" in missing["message"] and missing["fix"].endswith("delete secret shop-ssl")


@pytest.mark.parametrize("hours, rules, status", [(1, set(), 0), (40, {"certificate-expiring"}, 2), (50, {"certificate-expired"}, 4)])
def test_row_7_expiry(belay, ca, hours, rules, status):
    issued = tls(ca, metadata={"annotations": {"cert-manager.io/certificate-name": "shop-ssl"}})
    run = examine(belay, [SHOP, issued], now=NOW + timedelta(hours=hours))
    assert ({rule for rule in run.rules if rule.startswith("certificate")}, run.status) == (rules, status)
    assert ("cmctl renew" in run.out) == bool(rules)


def test_row_7_a_copy_of_the_ca_must_verify_the_certificate(belay, ca, tmp_path):
    def run(*authorities):
        copy = live("v1", "ConfigMap", "shop-ca", data={"ca.crt": "".join(each.certificate.read_text() for each in authorities)})
        return examine(belay, [SHOP, tls(ca), copy])

    assert set(faults(run(Authority(tmp_path)), "ca-copy-stale")) == {"shop-ca"}
    assert "ca-copy-stale" not in run(Authority(tmp_path), ca).rules


def test_certificates_need_no_doctor_section(belay, ca):
    broker = live("rabbitmq.com/v1beta1", "RabbitmqCluster", "queue", spec={"tls": {"secretName": "shop-ssl"}})
    assert set(faults(examine(belay, [broker, tls(ca)], now=NOW + timedelta(days=3)), "certificate-expired")) == {"shop-ssl"}


def test_row_13_empty_credentials_and_their_readers(belay):
    def reader(name, hours):
        return live("v1", "Pod", name, spec={"containers": [{"name": "c", "envFrom": [{"secretRef": {"name": "shop-credentials"}}]}]},
                    status={"containerStatuses": [{"name": "c", "state": {"running": {"startedAt": ago(hours=hours)}}}]})

    written = {"managedFields": [{"time": ago(hours=2), "fieldsV1": {"f:data": {}}}]}
    empty = secret("shop-credentials", {"password": "", "uri": "", "note": "", "username": "admin"}, metadata=written)
    run = examine(belay, [SHOP, empty, reader("before", 3), reader("after", 1)])
    assert run.status == 2 and "empty password and uri," in faults(run, "credentials-empty")["shop-credentials"]["message"]
    assert set(faults(run, "credentials-stale")) == {"before"}


def backed_up(schedule="0 2 * * *", **spec):
    return mongodb(backup={"enabled": True, "tasks": [{"name": "t", "enabled": True, "schedule": schedule, "storageName": "s3"}]}, **spec)


def backup(hours, state="ready", of="shop"):
    return live(API, f"{KIND}Backup", f"{of}-{state}", spec={"clusterName": of}, status={"state": state, "completed": ago(hours=hours)})


@pytest.mark.parametrize("datastore, hours, is_stale", [
    (backed_up(), 30, False), (backed_up(), 40, True), (backed_up("0 2 * * 0"), 200, False), (backed_up("@weekly"), 300, True),
    (backed_up("0 */6 * * *"), 10, True), (backed_up(pause=True), 40, False), (SHOP, 400, False)])
def test_row_14_stale_backups(belay, datastore, hours, is_stale):
    found = faults(examine(belay, [datastore, backup(hours), backup(1, "error"), backup(1, of="other")]), "backup-stale")
    assert bool(found) == is_stale
    for each in found.values():
        assert json.loads(shlex.split(each["fix"])[-8])["spec"] == {"clusterName": "shop", "storageName": "s3"}


def test_now_in_an_export_is_its_newest_past_timestamp(belay):
    renewing = live("cert-manager.io/v1", "Certificate", "c", status={"renewalTime": ago(days=-60), "notAfter": ago(days=-90)})
    assert "backup-stale" not in examine(belay, [backed_up(), backup(240), renewing], now=None).rules
    assert "backup-stale" in examine(belay, [backed_up(), backup(240), pod(SET, 0)], now=None).rules


@pytest.mark.parametrize("stored, expected", [(["v1"], []), (["v1beta1", "v1"], ["belay migrate ledgers.example.com"])])
def test_unmigrated_crds(belay, stored, expected):
    crd = live("apiextensions.k8s.io/v1", "CustomResourceDefinition", "ledgers.example.com", status={"storedVersions": stored},
               spec={"group": "example.com", "names": {"kind": "Ledger"}, "versions": [{"name": "v1", "served": True, "storage": True}]})
    assert [each["fix"] for each in faults(examine(belay, [crd]), "crd-unmigrated").values()] == expected


def test_it_finds_what_check_finds_and_takes_acceptances(belay):
    even = [mongodb(replset={"size": 4})]
    assert "spec-rejected" in examine(belay, even).rules
    assert examine(belay, even, "--accept", "spec-rejected:shop").status == 0


def test_odd_names_stay_text_in_commands_and_metrics(belay):
    name = "a'\"; $(b)\\-ssl-old"
    assert shlex.split(faults(examine(belay, [secret(name)]), *ORPHANS)[name]["fix"])[-1] == name
    assert f"name={json.dumps(name)}}} 1" in examine(belay, [secret(name)], "-o", "prometheus").out


def test_prometheus(belay, ca):
    run = examine(belay, [backed_up(), backup(40), tls(ca)], "-o", "prometheus")
    lines = [line for line in run.out.splitlines() if not line.startswith("#")]
    samples = dict(line.rsplit(" ", 1) for line in lines)
    assert len(samples) == len(lines) and run.status == 2 and samples["belay_doctor_verdict"] == "2"
    assert samples['belay_doctor_findings{severity="blocked"}'] == "0"
    assert samples[f'belay_doctor_finding{{rule="backup-stale",severity="disruptive",kind="{KIND}",namespace="db",name="shop"}}'] == "1"
    assert int(samples['belay_doctor_last_backup_timestamp_seconds{namespace="db",name="shop"}']) == int(NOW.timestamp()) - 40 * 3600
    assert int(samples['belay_doctor_certificate_expiry_timestamp_seconds{namespace="db",name="shop-ssl",key="tls.crt"}']) > NOW.timestamp()


@pytest.mark.parametrize("flags, words", [(["--fix"], "works on a cluster alone"), (["--now", "noon"], "--now takes a time")])
def test_bad_flags(belay, flags, words):
    run = examine(belay, [SHOP], *flags, now=None)
    assert run.status == 1 and words in run.err


def test_a_fault_in_a_doctor_section_has_its_line(belay, tmp_path):
    text = (ROOT / "profiles" / "percona-mongodb" / "profile.yaml").read_text().replace("names: horizons", "names: horizon")
    (tmp_path / "own" / "percona-mongodb").mkdir(parents=True)
    (tmp_path / "own" / "percona-mongodb" / "profile.yaml").write_text(text)
    run = belay("profile", "lint", "--profiles", "own")
    assert run.status == 1 and f"profile.yaml:{text[:text.index('names: horizon')].count(chr(10)) + 1}" in run.err


@pytest.mark.parametrize("render, own", [("replica-set", set()), ("external", set()), ("external-no-host", {"horizon-unreachable"}),
                                         ("sharded", {"certificate-name-missing", "agent-uncertified"})])
def test_check_reports_the_admitted_faults_of_another_chart_as_advice(belay, render, own):
    source = shared(f"data/renders/cozystack-mongodb/{render}.yaml")
    run = belay("check", source, "-o", "json")
    assert run.status == 0 and run.rules == {"plaintext-accepted", "tls-unverified", "credentials-empty", "check-skipped", *own}
    assert "plaintext-accepted" not in belay("diff", source, source, "-o", "json").rules


EXPOSED = {"enabled": True, "mongos": {"size": 2, "expose": {"type": "LoadBalancer"}}}


@pytest.mark.parametrize("datastore, rule", [
    pytest.param(mongodb(sharding=EXPOSED), "certificate-name-missing", id="row-4"),
    pytest.param(mongodb(tls={"mode": "preferTLS"}), "plaintext-accepted", id="row-5"),
    pytest.param(mongodb(tls={"mode": "requireTLS"}), "tls-unverified", id="row-6"),
    pytest.param(backed_up(), "backup-unpruned", id="row-18")])
def test_check_reports(belay, datastore, rule):
    strict = mongodb(tls={"mode": "requireTLS", "allowInvalidCertificates": False})
    assert rule in belay("check", "-", "-o", "json", stdin=json.dumps(datastore)).rules
    assert rule not in belay("check", "-", "-o", "json", stdin=json.dumps(strict)).rules


def test_each_of_the_23_rows_has_a_test():
    documented = re.findall(r"^\| (\d+) \|", (ROOT / "docs" / "chart.md").read_text(), re.MULTILINE)
    tests = "".join(file.read_text() for file in Path(__file__).parent.glob("test_*.py"))
    tested = set(re.findall(r'(?:def test_row_|id="row-)(\d+)', tests))
    assert documented == [str(row) for row in range(1, 24)] and tested == set(documented)
