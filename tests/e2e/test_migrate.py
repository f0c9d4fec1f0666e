"""`belay migrate` on a real control plane. What it did is read from etcd itself."""
import itertools
import stat
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from support.api import MERGE, eventually
from support.command import BINARY
from support.proxy import DROP, refusal
from support.widgets import FIELDS, NEW, OLD, Webhook, Widgets, version

LEASE = ("coordination.k8s.io/v1", "Lease")


@pytest.fixture
def widgets(cluster):
    """Makes CRDs of the test's own, and deletes them after it."""
    made, numbers = [], itertools.count()

    def make(**options):
        one = Widgets(cluster, cluster.plane, f"g{next(numbers)}.{cluster.namespace}.test", **options)
        made.append(one)
        return one

    yield make
    for each in made:
        each.delete()


@pytest.fixture
def webhook(control_plane):
    with Webhook(control_plane) as server:
        yield server


@pytest.fixture
def migrate(belay):
    """With no time to settle, so that the checking pass alone must catch a server that lags."""
    return lambda crd, *flags: belay("migrate", crd.name, "--settle=0", *flags)


def assert_migrated(crd, count):
    assert crd.encodings == {NEW: count}
    assert crd.stored_versions == [NEW]
    assert {entry["apiVersion"] for each in crd.stored.values() for entry in each["metadata"]["managedFields"]} == {
        f"{crd.group}/{NEW}"}


def is_rewrite(request):
    return request.is_write and "/widgets/" in request.path


def once(matches, action):
    """A proxy rule that does something just before the first such request."""
    first = threading.Semaphore()
    return lambda request: (action() and None) if matches(request) and first.acquire(blocking=False) else None


def test_the_old_version_can_go_and_ownership_survives(cluster, widgets, migrate):
    crd = widgets().fill(5).fill(2, ns=cluster.new_namespace())
    for through, spec in ((OLD, {"size": 10}), (NEW, {"colour": "blue"})):
        cluster.call("PATCH", f"{crd.path('w1', through)}?fieldManager=editor", {"spec": spec}, MERGE)
    before = crd.flip().stored

    run = migrate(crd)

    assert run.status == 0, run
    assert "7 objects: 7 rewritten" in run.out and "[v1beta1, v1] → [v1]" in run.out
    assert_migrated(crd, 7)
    for name, after in crd.stored.items():
        assert (after["spec"], after["metadata"]["generation"]) == (before[name]["spec"], before[name]["metadata"]["generation"])
    assert not cluster.get(*LEASE, f"belay-migrate.{crd.name}", "default")
    crd.remove_old()
    assert crd.apply("w2", {"size": 2}, NEW)[1]["spec"] == {"size": 2}, "its manager still owns, so drops, the colour"
    status, body = crd.apply("w1", {"size": 0, "colour": "green"}, NEW, manager="rival")
    assert (status, len(body["details"]["causes"])) == (409, 2), "both entries of the editor count"
    assert "up to date" in migrate(crd).out


@pytest.mark.parametrize("options, serving", [({"scope": "Cluster"}, {}), ({}, {"serves_old": False}),
                                              ({}, {"serves_new": False})])
def test_any_scope_and_unserved_versions(widgets, migrate, options, serving):
    crd = widgets(**options).fill(3).flip(**serving)
    assert (run := migrate(crd)).status == 0, run
    assert_migrated(crd, 3)


def test_status_and_dry_run_write_nothing(belay, proxy, widgets, migrate):
    crd = widgets().fill(3).flip()
    [standing] = belay("migrate", "--status", crd.name, "-o", "json").json["crds"]
    assert standing["state"] == "needs-migration"
    assert [(each["name"], each["storage"], each["stored"], each["managedFields"]) for each in standing["versions"]] == [
        (OLD, False, True, 3), (NEW, True, True, 0)]
    assert any(crd.name in line and "v1beta1 (3)" in line for line in belay("migrate", "--status").out.splitlines())
    [outcome] = migrate(crd, "--dry-run", "-o", "json").json["crds"]
    assert (outcome["state"], outcome["objects"], outcome["repaired"]) == ("would-migrate", 3, 3)
    assert not proxy.writes and crd.encodings == {OLD: 3}


def test_all_takes_every_crd(belay, widgets):
    crds = [widgets().fill(2).flip() for _ in range(2)]
    states = {each["name"]: each["state"] for each in belay("migrate", "--all", "--settle=0", "-o", "json").json["crds"]}
    for crd in crds:
        assert states[crd.name] == "migrated"
        assert_migrated(crd, 2)


def test_killed_after_each_write_and_run_again(proxy, widgets, migrate):
    for writes in itertools.count(1):
        crd = widgets().fill(2).flip()
        before = {name: (each["metadata"]["uid"], each["spec"]) for name, each in crd.stored.items()}
        killed = proxy.run_killed_after(writes, "migrate", crd.name, "--settle=0")
        assert crd.stored_versions != [NEW] or crd.encodings == {NEW: 2}
        assert (run := migrate(crd)).status == 0, run
        assert_migrated(crd, 2)
        assert {name: (each["metadata"]["uid"], each["spec"]) for name, each in crd.stored.items()} == before
        if killed.status != -9:
            break
    assert killed.status == 0 and writes > 7, "the Lease, two passes over two objects, the trim and the release"


def test_a_hundred_starts_the_instant_the_storage_version_flips(belay, widgets):
    def trial(crd):
        return belay("migrate", crd.flip().name)

    with ThreadPoolExecutor(50) as pool:
        crds = list(pool.map(lambda _: widgets().fill(2), range(100)))
        for crd, run in zip(crds, pool.map(trial, crds)):
            assert run.status == 0, run
            assert_migrated(crd, 2)


def test_writers_and_deleters_at_work(cluster, widgets, migrate):
    crd = widgets().fill(120)
    done, last_written = threading.Event(), {}

    def write(names):
        for size, name in enumerate(itertools.cycle(names), 1000):
            cluster.call("PATCH", crd.path(name), {"spec": {"size": size}}, MERGE)
            last_written[name] = size
            if done.is_set():
                return

    def delete():
        for number in range(60, 120):
            cluster.call("DELETE", crd.path(f"w{number}"))
            done.wait(0.02)

    with ThreadPoolExecutor() as pool:
        others = [pool.submit(write, ["w0"]), pool.submit(write, [f"w{n}" for n in range(1, 40)]), pool.submit(delete)]
        run = migrate(crd.flip())
        done.set()
    assert run.status == 0 and not any(each.exception() for each in others), run
    assert crd.encodings == {NEW: 60} and crd.stored_versions == [NEW]
    assert {name: crd.stored[name]["spec"]["size"] for name in last_written} == last_written


def test_an_object_edited_or_deleted_between_the_list_and_the_write(cluster, proxy, widgets, migrate):
    crd = widgets().fill(3).flip()
    proxy.rules += [
        once(lambda r: is_rewrite(r) and r.path.endswith("w0"), lambda: crd.apply("w0", {"size": 99})),
        once(lambda r: is_rewrite(r) and r.path.endswith("w1"), lambda: cluster.call("DELETE", crd.path("w1")))]
    assert (run := migrate(crd)).status == 0, run
    assert {404, 409} <= {request.status for request in proxy.writes}
    assert_migrated(crd, 2)
    assert crd.stored["w0"]["spec"] == {"size": 99}


def test_two_api_servers_behind_one_address(belay, proxy, widgets, second_api_server):
    crd = widgets().fill(40)
    proxy.upstreams.append(second_api_server)
    assert (run := belay("migrate", crd.flip().name)).status == 0, run
    assert_migrated(crd, 40)


def test_a_write_that_did_not_take_is_caught_by_the_checking_pass(proxy, widgets, migrate):
    crd = widgets().fill(3).flip()
    lie = (200, {}, {"metadata": {"name": "w1", "resourceVersion": "1", "generation": 1}})
    proxy.fail(lambda request: is_rewrite(request) and request.path.endswith("w1"), lie)
    assert (run := migrate(crd)).status == 0, run
    assert_migrated(crd, 3)


def test_a_conversion_webhook_that_fails_part_of_the_time(webhook, widgets, migrate):
    crd = widgets(webhook=webhook, new_fields=Webhook.NEW_FIELDS).fill(40).flip()
    webhook.failure_rate = 0.1
    run = migrate(crd)
    webhook.failure_rate = 0
    assert run.status == 0 and webhook.failures > 0, run
    assert "left without a manager" in run.out
    assert Path("belay-migrate-backup.yaml").read_text().count("---\n") == 40
    assert_migrated(crd, 40)
    assert crd.stored["w7"]["spec"] == {"size": 7, "paint": "red"}
    crd.remove_old()
    assert crd.apply("w7", {"size": 8}, NEW, manager="rival")[0] == 409
    assert crd.apply("w7", {"size": 8, "paint": "blue"}, NEW)[0] == 200


def test_a_webhook_that_loses_a_field_is_refused(webhook, widgets, migrate):
    crd = widgets(webhook=webhook, new_fields=Webhook.NEW_FIELDS).fill(2).flip()
    webhook.forgets = "colour"
    run = migrate(crd, "--settle=1")
    assert run.status == 4 and "w1: spec.colour" in run.out, run
    assert crd.encodings == {OLD: 2}


def test_a_webhook_that_changes_a_value_needs_a_backup(webhook, widgets, migrate):
    crd = widgets(webhook=webhook, new_fields=Webhook.NEW_FIELDS).fill(2).flip()
    webhook.overwrites = {"paint": "grey"}
    run = migrate(crd, "--settle=1", "--no-backup")
    assert run.status == 4 and "w1: spec.colour" in run.out and "there is no backup" in run.out, run
    assert crd.encodings == {OLD: 2}
    assert migrate(crd).status == 0
    assert_migrated(crd, 2)
    assert Path("belay-migrate-backup.yaml").read_text().count("colour: red") == 2


def test_a_rewrite_that_would_drop_fields(cluster, proxy, widgets, belay, migrate):
    crd, bystander = widgets(new_fields={"size": FIELDS["size"]}).fill(1), widgets().fill(1).flip()
    crd.apply("plain", {"size": 1})
    crd.flip()

    run = belay("migrate", bystander.name, crd.name, "--settle=1", "--backup=saved.yaml")
    assert run.status == 4 and f"{cluster.namespace}/w0: spec.colour" in run.out and "plain" not in run.out, run
    assert not proxy.writes and not list(Path().glob("saved*"))

    assert (run := migrate(crd, "--allow-loss", "--backup=saved.yaml")).status == 0, run
    assert_migrated(crd, 2)
    saved = Path("saved.yaml").read_text()
    assert [(each["metadata"]["name"], each["spec"]) for each in yaml.safe_load_all(saved)] == [
        ("w0", {"size": 0, "colour": "red"}), ("plain", {"size": 1})]
    assert stat.S_IMODE(Path("saved.yaml").stat().st_mode) == 0o600
    assert "saved.yaml.2" in migrate(crd, "--force", "--backup=saved.yaml").out
    assert Path("saved.yaml").read_text() == saved


def test_a_field_that_nothing_uses_may_go_but_only_if_that_can_be_seen(widgets, migrate):
    crd = widgets(new_fields={"size": FIELDS["size"], "shape": {"type": "string", "default": "round"}})
    crd.apply("plain", {"size": 1})
    run = migrate(crd.flip(serves_old=False))
    assert run.status == 4 and "is not served" in run.out and "spec.colour" in run.out, run
    run = migrate(crd.flip(), "--settle=1")
    assert run.status == 0 and "a new default" in run.out, run


def test_an_object_that_fails_keeps_the_old_version_listed(proxy, widgets, migrate):
    crd = widgets().fill(3).flip()
    # A 404 without a Status is a version that is not served, not an object that is gone.
    proxy.fail(lambda request: is_rewrite(request) and request.path.endswith("w1"), (404, {}, b"404 page not found"), 99)
    run = migrate(crd)
    assert run.status == 1 and "1 object could not be rewritten" in run.out and "w1" in run.out, run
    assert crd.encodings == {NEW: 2, OLD: 1} and crd.stored_versions == [OLD, NEW]


def test_throttling_errors_and_resets_are_ridden_out(proxy, widgets, migrate):
    crd = widgets().fill(10).flip()
    for answer in (refusal(429, "TooManyRequests", headers={"Retry-After": "1"}), refusal(503, "Unavailable"), DROP):
        proxy.fail(is_rewrite, answer, 3)
    assert (run := migrate(crd)).status == 0, run
    assert_migrated(crd, 10)


def test_a_crd_that_changes_and_changes_back_starts_it_again(proxy, widgets, migrate):
    crd = widgets().fill(3).flip()

    def write_one_as_old():
        crd.set_versions(version(OLD, storage=True), version(NEW))
        sizes = itertools.count(10)
        eventually(lambda: crd.apply("w0", {"size": next(sizes)}, NEW) and crd.encodings[OLD], "an old encoding")
        crd.flip()

    proxy.rules.append(once(lambda request: request.is_write and "/status" in request.path, write_one_as_old))
    assert (run := migrate(crd)).status == 0, run
    assert_migrated(crd, 3)


def test_an_admission_rule_is_named_and_status_gets_past_it(cluster, widgets, migrate):
    crd = widgets().fill(2).flip()
    group, metadata = "admissionregistration.k8s.io/v1", {"name": crd.group}
    rule = {"apiGroups": [crd.group], "apiVersions": ["*"], "operations": ["UPDATE"], "resources": ["widgets"]}
    cluster.create({"apiVersion": group, "kind": "ValidatingAdmissionPolicy", "metadata": metadata, "spec": {
        "matchConstraints": {"resourceRules": [rule]}, "validations": [{"expression": "false", "message": "frozen"}]}})
    cluster.create({"apiVersion": group, "kind": "ValidatingAdmissionPolicyBinding", "metadata": metadata,
                    "spec": {"policyName": crd.group, "validationActions": ["Deny"]}})
    eventually(lambda: cluster.raw("PATCH", crd.path("w0") + "?dryRun=All", {}, MERGE)[0] == 422, "the policy")

    run = migrate(crd)
    assert run.status == 1 and "frozen" in run.out and "--via-status" in run.out and crd.encodings == {OLD: 2}, run
    run = migrate(crd, "--via-status")
    assert run.status == 0 and "still name an old version" in run.out and "can leave" not in run.out, run
    assert crd.encodings == {NEW: 2}
    cluster.delete(group, "ValidatingAdmissionPolicyBinding", crd.group)


def test_ownership_that_another_migrator_left_broken_is_repaired(cluster, widgets, migrate):
    crd = widgets().fill(1).flip()
    eventually(lambda: cluster.call("PATCH", crd.path("w0"), {}, MERGE) and crd.encodings == {NEW: 1}, "the rewrite")
    crd.trim_by_hand()
    crd.remove_old()
    eventually(lambda: crd.apply("w0", {"size": 5}, NEW, dry_run=True)[0] == 500, "server-side apply to break")
    assert (run := migrate(crd)).status == 0, run
    assert crd.apply("w0", {"size": 5}, NEW)[1]["spec"] == {"size": 5}


def test_a_list_trimmed_too_early_is_explained(widgets, migrate):
    crd = widgets().fill(1).flip()
    crd.trim_by_hand()
    crd.remove_old()
    eventually(lambda: crd.api.raw("GET", crd.path("w0"))[0] == 500, "the object to be unreadable")
    run = migrate(crd)
    assert run.status == 1 and "Put it back in spec.versions" in run.out, run
    assert (run := migrate(crd.flip(serves_old=False), "--force")).status == 0, run
    assert_migrated(crd, 1)


def test_a_live_second_runner_is_refused_with_the_holders_name(cluster, proxy, widgets, migrate):
    crd = widgets().fill(1).flip()
    second = {}

    def run_second():
        second["holder"] = cluster.get(*LEASE, f"belay-migrate.{crd.name}", "default")["spec"]["holderIdentity"]
        second["run"] = migrate(crd)

    proxy.rules.append(once(is_rewrite, run_second))
    assert migrate(crd).status == 0
    assert second["run"].status == 1 and second["holder"] in second["run"].out, second


def test_an_interrupt_frees_the_lease(cluster, proxy, widgets):
    crd = widgets().fill(1).flip()

    def interrupt():
        process.terminate()
        process.wait(timeout=30)

    proxy.rules.append(once(is_rewrite, interrupt))
    with subprocess.Popen([BINARY, "migrate", crd.name, "--settle=0"], stdout=subprocess.DEVNULL) as process:
        eventually(lambda: process.poll() is not None, "belay to end")
    assert process.returncode == -15 and cluster.get(*LEASE, f"belay-migrate.{crd.name}", "default") is None


def test_a_lease_that_nobody_renews_is_taken_over(cluster, widgets, migrate):
    crd = widgets().fill(1).flip()
    cluster.create({"apiVersion": LEASE[0], "kind": LEASE[1],
                    "metadata": {"name": f"belay-migrate.{crd.name}", "namespace": "default"},
                    "spec": {"holderIdentity": "elsewhere", "leaseDurationSeconds": 1,
                             "renewTime": "2100-01-01T00:00:00.000000Z"}})
    assert (run := migrate(crd)).status == 0, run


def test_the_job_has_the_rights_that_it_needs_and_no_more(belay, cluster, widgets):
    crd, other = widgets().fill(2).flip(), widgets().fill(1).flip()
    printed = belay("migrate", crd.name, "absent.example.com", "--job", "-n", cluster.namespace, "--settle=0").out
    for document in yaml.safe_load_all(printed):
        job = cluster.create(document, fieldValidation="Strict")
    [container] = job["spec"]["template"]["spec"]["containers"]
    assert container["image"].startswith("belay:") and "pre-upgrade" in job["metadata"]["annotations"]["helm.sh/hook"]
    cluster.use(token=cluster.token_of(job["spec"]["template"]["spec"]["serviceAccountName"]))

    run = belay(*container["args"])
    assert (run.status, run.err.count("Lease")) == (0, 0), run
    assert_migrated(crd, 2)
    assert "no permission to get customresourcedefinitions" in belay("migrate", other.name).err


def test_rights_in_one_namespace_are_not_enough(cluster, widgets, migrate):
    crd = widgets().fill(1).flip()
    cluster.use(token=cluster.service_account(
        "local", [{"apiGroups": [crd.group], "resources": ["widgets"], "verbs": ["get", "list", "patch"]}],
        [{"apiGroups": ["apiextensions.k8s.io"], "resources": ["*"], "verbs": ["get", "patch"]}]))
    [outcome] = migrate(crd, "-o", "json").json["crds"]
    assert outcome["state"] == "failed" and f"patch {crd.name} in all namespaces" in outcome["reason"]
    assert crd.encodings == {OLD: 1}


def test_nothing_is_written_without_the_backup(proxy, widgets, migrate):
    run = migrate(widgets().fill(1).flip(), "--backup=.")
    assert run.status == 1 and "cannot write the backup" in run.err and not proxy.writes, run


@pytest.mark.parametrize("arguments, complaint", [
    ([], "--all"), (["widgets"], "not the name of a CRD"), (["a.b.c", "--all"], "either"),
    (["absent.example.com"], 'no CRD "absent.example.com"'), (["a.b.c", "--job", "--image={{x}}"], "not an image"),
    (["a.b.c", "--job", "--backup=x"], "does not go with")])
def test_bad_arguments(belay, cluster, arguments, complaint):
    run = belay("migrate", *arguments)
    assert run.status == 1 and complaint in run.err, run
