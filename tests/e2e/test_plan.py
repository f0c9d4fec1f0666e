"""`plan` on manifests: the incident and its variations, fleets, saved plans, and one rung at a time."""
import copy
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from support.command import ROOT
from support.ladders import DEPLOYED, RELEASE, assert_climbable, dump, load, moves, size, variant

OPERATOR = "percona/percona-server-mongodb-operator"
INCIDENT = [{"operator": "1.22.0"}, {"crVersion": "1.22.0"}, {"operator": "1.23.0"},
            {"crVersion": "1.23.0", "mongod": "8.0.26-11"}]


@pytest.fixture
def plan(belay):
    return lambda *arguments: belay("plan", *arguments, "-o", "json")


def both(*replacements):
    return variant("from.yaml", DEPLOYED, *replacements), variant("to.yaml", RELEASE, *replacements)


def test_the_incident_takes_four_rungs_and_two_rolls(belay, plan):
    run = plan(DEPLOYED, RELEASE, "--out", "out")
    assert moves(run) == INCIDENT
    assert [rung["restarts"] for rung in run.json["rungs"]] == [False, True, False, True]
    assert (run.json["rolls"], run.json["direct"]["verdict"]) == (2, "blocked")
    assert_climbable(belay, DEPLOYED, "out")
    assert load("out/04/manifests.yaml") == load(RELEASE)


def test_a_lag_of_two_saves_a_roll(plan):
    assert moves(plan(DEPLOYED, RELEASE, "--max-lag", 2)) == [INCIDENT[0], INCIDENT[2], INCIDENT[3]]


def test_the_manual_shows_the_real_ladder(belay):
    run = belay("plan", "examples/incident/deployed.yaml", "examples/incident/release.yaml", cwd=ROOT)
    assert run.out in (ROOT / "docs/ladders.md").read_text()
    picture = run.out[run.out.index("     operator"):].split("\n\n")[0]
    assert picture in belay("plan", DEPLOYED, RELEASE, "-o", "markdown").out


def test_nothing_to_do(belay, plan):
    assert size(plan(RELEASE, RELEASE)) == (0, 0)
    assert "Nothing to do" in belay("plan", RELEASE, RELEASE).out


@pytest.mark.parametrize("edit, status, rule", [
    (("operator:1.23.0", "operator:1.24.7"), 3, "version-unknown"),
    (("  updateStrategy:", "  frobnicate: true\n  updateStrategy:"), 3, "field-unclassified"),
    (("storage: 20Gi", "storage: 10Gi"), 4, "volume-shrink"),
    (("crVersion: 1.23.0", "crVersion: 1.21.1"), 4, "version-skew"),
])
def test_no_ladder_says_why_and_saves_nothing(plan, edit, status, rule):
    run = plan(DEPLOYED, variant("to.yaml", RELEASE, edit), "--out", "out")
    assert (run.status, run.json["rungs"]) == (status, []), run
    assert rule in run.rules
    assert not Path("out").exists()


def test_a_downgrade_says_why(plan):
    run = plan(RELEASE, DEPLOYED)
    assert run.status == 4 and "version-downgrade" in run.rules


def test_a_stop_on_the_way_does_not_hide_a_stale_digest(plan):
    digest = "@sha256:" + "ab" * 32
    run = plan(variant("from.yaml", DEPLOYED, ("operator:1.21.1", "operator:1.21.1" + digest)),
               variant("to.yaml", RELEASE, ("operator:1.23.0", "operator:1.23.0" + digest)))
    assert (run.status, run.rules) == (4, {"digest-mismatch"})


def test_an_accepted_skip_is_taken(plan):
    assert size(plan(DEPLOYED, RELEASE, "--accept", "version-skip", "--accept", "version-skew")) == (2, 1)


def test_a_fault_that_is_deployed_does_not_stop_the_ladder(plan):
    run = plan(variant("from.yaml", DEPLOYED, ("operator:1.21.1", "operator:1.21.0")), RELEASE)
    assert moves(run) == INCIDENT


def test_other_changes_ride_on_the_last_roll(plan):
    run = plan(DEPLOYED, variant("to.yaml", RELEASE, ("memory: 2Gi", "memory: 4Gi")), "--out", "out")
    assert moves(run) == INCIDENT
    assert ["4Gi" in Path(f"out/0{n}/manifests.yaml").read_text() for n in range(1, 5)] == [False, False, False, True]


def test_a_mirror_is_kept(belay):
    run = belay("plan", *both(("percona/", "mirror.example.com/dbs/")), "--images", "--allow-registry", "mirror.example.com")
    assert run.out.split() == [f"mirror.example.com/dbs/percona-server-mongodb{rest}" for rest in (
        "-operator:1.21.1", "-operator:1.22.0", "-operator:1.23.0", ":8.0.12-4", ":8.0.26-11")], run


def test_a_mirror_with_a_port_gets_its_init_image_pinned(belay, plan):
    start, end = both(("percona/", "mirror.example.com:5000/"))
    assert size(plan(start, end, "--out", "out")) == (5, 2)
    assert load("out/01/manifests.yaml")[1]["spec"]["initImage"] == "mirror.example.com:5000/percona-server-mongodb-operator:1.21.1"
    assert_climbable(belay, start, "out")


def test_a_pinned_init_image_moves_with_the_resource(plan):
    pinned = [variant(name, source, ("  updateStrategy:", f"  initImage: {OPERATOR}:{version}\n  updateStrategy:"))
              for name, source, version in (("from.yaml", DEPLOYED, "1.21.1"), ("to.yaml", RELEASE, "1.23.0"))]
    assert size(plan(*pinned)) == (4, 2)


def test_a_version_that_the_operator_wrote_is_moved_too(belay, plan):
    start = variant("from.yaml", DEPLOYED, ("  crVersion: 1.21.1\n", ""))
    assert size(plan(start, variant("to.yaml", RELEASE, ("  crVersion: 1.23.0\n", "")), "--out", "out")) == (4, 2)
    assert_climbable(belay, start, "out")


def test_engine_majors_get_a_gate_and_a_manual_rung(belay, plan):
    start = variant("from.yaml", DEPLOYED, ("1.21.1", "1.15.0"), ("8.0.12-4", "6.0.9-7"))
    run = plan(start, RELEASE, "--out", "out")
    assert size(run) == (17, 8)
    assert [rung["operator"] for rung in moves(run) if "operator" in rung] == [
        "1.16.2", "1.17.0", "1.18.0", "1.19.1", "1.20.1", "1.21.2", "1.22.0", "1.23.0"]
    needs = [(rung["kind"], need["fact"], need["value"]) for rung in run.json["rungs"] for need in rung["conditions"] if need["fact"] == "fcv"]
    assert needs == [("resources", "fcv", "6.0"), ("manual", "fcv", "7.0")]
    assert [rung["reversible"] for rung in run.json["rungs"] if rung["kind"] == "manual"] == [False]
    assert_climbable(belay, start, "out")
    lagging = plan(start, RELEASE, "--max-lag", 2, "--fact", "fcv=6.0")
    assert size(lagging) == (13, 4)
    assert not any("fcv" in rung["gate"] for rung in lagging.json["rungs"] if rung["kind"] != "manual")


def fleet(source, **kinds):
    """The operator, and copies of its datastore: each name gives a count and what differs in the spec."""
    operator, datastore = load(source)
    documents = [operator]
    for name, (count, spec) in kinds.items():
        for number in range(count):
            documents.append(copy.deepcopy(datastore))
            documents[-1]["metadata"]["name"] = f"{name}-{number}"
            documents[-1]["spec"].update({"secrets": {"users": f"{name}-{number}-users"}, **spec})
    return documents


def test_a_fleet_is_grouped_and_its_stragglers_go_first(belay, plan):
    alone = {"replsets": [{**load(DEPLOYED)[1]["spec"]["replsets"][0], "size": 1}], "unsafeFlags": {"replsetSize": True}}
    start = dump("from.yaml", fleet(DEPLOYED, usual=(20, {}), late=(2, {"crVersion": "1.20.1"}), alone=(1, alone)))
    end = dump("to.yaml", fleet(RELEASE, usual=(20, {}), late=(2, {}), alone=(1, alone)))
    run = plan(start, end, "--out", "out")
    assert size(run) == (5, 3)
    assert run.json["holdingBack"] == ["db/late-0", "db/late-1"]
    assert [len(group["objects"]) for group in run.json["groups"]] == [1, 20, 2]
    assert "Outages: db/alone-0." in belay("plan", start, end).out
    assert_climbable(belay, start, "out")


def test_a_datastore_that_stays_behind_is_named(plan):
    start = dump("from.yaml", fleet(DEPLOYED, usual=(2, {}), stuck=(1, {})))
    run = plan(start, dump("to.yaml", fleet(RELEASE, usual=(2, {}), stuck=(1, {"crVersion": "1.21.1"}))))
    assert (run.status, run.json["holdingBack"]) == (4, ["db/stuck-0"])


def test_many_operators_share_their_rungs(plan):
    def sites(source):
        text = source.read_text()
        return "---\n".join(text.replace(": db", f": site-{number}") for number in range(30))
    Path("from.yaml").write_text(sites(DEPLOYED))
    Path("to.yaml").write_text(sites(RELEASE))
    run = plan("from.yaml", "to.yaml")
    assert size(run) == (4, 2)
    assert len(run.json["groups"]) == 1 and len(run.json["rungs"][1]["restarted"]) == 30


def test_a_new_plan_replaces_the_old_and_nothing_else(plan):
    plan(DEPLOYED, RELEASE, "--out", "out")
    Path("out/01/notes.txt").write_text("mine")
    plan(DEPLOYED, RELEASE, "--out", "out", "--max-lag", 2)
    assert sorted(str(path.relative_to("out")) for path in Path("out").rglob("*.*")) == [
        ".gitignore", "01/manifests.yaml", "01/notes.txt", "02/manifests.yaml", "03/manifests.yaml", "plan.json", "start.yaml"]
    assert not Path("out/04").exists()


@pytest.mark.parametrize("name", ["plan.json", "02/manifests.yaml"])
def test_a_file_of_the_users_is_not_overwritten(plan, name):
    Path("out/02").mkdir(parents=True)
    Path("out", name).write_text("{}")
    run = plan(DEPLOYED, RELEASE, "--out", "out")
    assert run.status == 1 and name in run.err
    assert [path.read_text() for path in Path("out").rglob("*.*")] == ["{}"]


def test_a_plan_removes_nothing_outside_its_folder(plan):
    Path("out").mkdir()
    Path("kept.txt").write_text("mine")
    Path("out/plan.json").write_text(json.dumps({"format": 1, "unfinished": True, "files": ["../kept.txt", str(Path("kept.txt").resolve())]}))
    assert plan(DEPLOYED, RELEASE, "--out", "out").status == 0
    assert Path("kept.txt").exists()


def test_a_saved_plan_is_private_and_stays_out_of_git(plan):
    subprocess.run(["git", "init", "-q"], check=True)
    assert plan(DEPLOYED, RELEASE, "--out", "out").status == 0
    assert Path("out").stat().st_mode & 0o777 == 0o700
    assert {path.stat().st_mode & 0o777 for path in Path("out").rglob("*") if path.is_file()} == {0o600}
    assert subprocess.run(["git", "status", "--porcelain", "out"], check=True, capture_output=True).stdout == b""


def test_a_folder_of_the_users_keeps_its_mode_and_its_gitignore(plan):
    Path("out").mkdir()
    Path("out").chmod(0o755)
    Path("out/.gitignore").write_text("mine")
    assert plan(DEPLOYED, RELEASE, "--out", "out").status == 0
    assert (Path("out").stat().st_mode & 0o777, Path("out/.gitignore").read_text()) == (0o755, "mine")
    assert Path("out/start.yaml").stat().st_mode & 0o777 == 0o600


def test_secrets_are_saved_for_the_owner_alone(plan):
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "app", "namespace": "db"}, "stringData": {"key": "hunter2"}}
    run = plan(DEPLOYED, dump("to.yaml", [*load(RELEASE), secret]), "--out", "out")
    holders = [path for path in Path("out").rglob("*.*") if "hunter2" in path.read_text()]
    assert [(str(path), path.stat().st_mode & 0o777) for path in holders] == [("out/04/manifests.yaml", 0o600)]
    assert "hunter2" not in run.out + run.err


def test_next_edits_what_is_deployed_until_it_is_the_release(plan):
    shutil.copy(DEPLOYED, "site.yaml")
    for remaining in (4, 3, 2, 1, 0):
        assert moves(plan("site.yaml", RELEASE, "--next", "--write", "site.yaml")) == INCIDENT[4 - remaining:]
    assert Path("site.yaml").read_text().splitlines() == DEPLOYED.read_text().splitlines()[:1] + RELEASE.read_text().splitlines()[1:]


def test_next_pins_the_release_and_leaves_it_as_it_was(plan):
    shutil.copy(DEPLOYED, "live.yaml")
    shutil.copy(RELEASE, "release.yaml")
    for remaining in (4, 3, 2, 1):
        assert moves(plan("live.yaml", "release.yaml", "--next", "--write", "release.yaml")) == INCIDENT[4 - remaining:]
        shutil.copy("release.yaml", "live.yaml")
    assert Path("release.yaml").read_text() == RELEASE.read_text()


def test_an_edit_that_cannot_be_made_holds_no_operator_back(plan):
    run = plan(DEPLOYED, variant("to.yaml", RELEASE, ("storage: 20Gi", "storage: 10Gi")))
    assert (run.status, run.json["holdingBack"]) == (4, [])


def test_a_mixed_fleet_stops_where_it_suits_all(plan):
    """Alone, one datastore would stop at releases 3 and 5, and the other at 2 and 6."""
    certified = {"1.0.0": (1, 3), "1.1.0": (2, 5), "1.2.0": (5, 7), "2.0.0": (1, 2), "2.1.0": (2, 6), "2.2.0": (4, 7)}
    Path("ledger").mkdir()
    dump("ledger/catalogue.yaml", [{"format": 1, "releases": [
        {"version": f"{n}.0.0", "certifies": {"server": [v for v, (low, high) in certified.items() if low <= n <= high]}}
        for n in range(1, 8)]}])
    dump("ledger/profile.yaml", [{"format": 1, "title": "Ledger", "operator": {"images": "ledger-operator"}, "datastores": [{
        "group": "example.com", "kind": "Ledger", "engine": "Ledger", "knobs": {"server": {"role": "engine", "path": "spec.version"}},
        "workloads": [{"name": "{{name}}", "members": {"value": "3"}, "inputs": ["spec.version", {"name": "operator", "value": "operator.version"}]}]}]}])

    def site(name, release, *versions):
        pod = {"spec": {"containers": [{"name": "operator", "image": f"ledger-operator:{release}"}]}}
        return dump(name, [{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "operator"}, "spec": {"template": pod}}] + [
            {"apiVersion": "example.com/v1", "kind": "Ledger", "metadata": {"name": f"books-{index}"}, "spec": {"version": version}}
            for index, version in enumerate(versions)])

    run = plan(site("from.yaml", "1.0.0", "1.0.0", "2.0.0"), site("to.yaml", "7.0.0", "1.2.0", "2.2.0"), "--profiles=ledger")
    assert [rung["operator"] for rung in moves(run) if "operator" in rung] == ["2.0.0", "5.0.0", "7.0.0"]
