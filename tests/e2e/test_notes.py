"""`notes`: the callout, and the gate that asks for it."""
import shutil
import textwrap
from pathlib import Path

import pytest
import yaml

from support.ladders import DEPLOYED, RELEASE, copy_bundle, variant
from support.repository import Repository
from support.tools import use_helm

NEXT_MINOR = ("1.21.1", "1.22.0")


def callout(belay, *arguments):
    run = belay("notes", *arguments, "-o", "json")
    assert run.status == 0, run
    [only] = run.json["callouts"]
    return only


def test_the_incident(belay):
    notes = callout(belay, DEPLOYED, RELEASE)
    assert [(move["knob"], move["from"], move["to"]) for move in notes["moves"]] == [
        ("operator", "1.21.1", "1.23.0"), ("crVersion", "1.21.1", "1.23.0"), ("mongod", "8.0.12-4", "8.0.26-11")]
    oldest = {floor["knob"]: floor["version"] for floor in notes["oldest"]}
    assert (oldest["operator"], oldest["crVersion"], oldest["mongod"][:4]) == ("1.22.0", "1.22.0", "7.0.")
    assert (notes["ladder"]["from"], len(notes["ladder"]["rungs"]), notes["ladder"]["rolls"]) == (None, 4, 2)
    assert notes["ladder"]["images"] == ["percona/percona-server-mongodb-operator:1.22.0"]
    assert notes["certified"][0]["holds"] and "8.0.26-11" in notes["certified"][0]["versions"]
    assert notes["images"] == ["percona/percona-server-mongodb-operator:1.23.0", "percona/percona-server-mongodb:8.0.26-11"]
    assert "operator 1.21.1 → 1.23.0 skips 1.22" in notes["refusals"]


def test_a_release_that_skips_nothing_has_the_ladder_for_older_ones(belay):
    notes = callout(belay, variant("previous.yaml", DEPLOYED, NEXT_MINOR), RELEASE)
    assert notes["refusals"] == [] and notes["ladder"]["from"].startswith("operator 1.21.")
    assert [rung["changes"][0]["to"] for rung in notes["ladder"]["rungs"]] == ["1.22.0", "1.22.0", "1.23.0", "1.23.0"]


@pytest.mark.parametrize("strategy, edit, effect, words", [
    ("SmartUpdate", NEXT_MINOR, "rolls", "Members roll"),
    ("RollingUpdate", ("2Gi", "4Gi"), "rolls", "Members roll"),
    ("OnDelete", NEXT_MINOR, "held", "Nothing restarts until pods are deleted"),
    ("SmartUpdate", ("operator:1.21.1", "operator:1.22.0"), "operator-only", "Only the operator restarts")])
def test_whether_members_roll(belay, strategy, edit, effect, words):
    sides = variant("a.yaml", DEPLOYED, ("SmartUpdate", strategy)), variant("b.yaml", "a.yaml", edit)
    assert [fate["effect"] for fate in callout(belay, *sides)["datastores"]] == [effect]
    assert words in belay("notes", *sides).out


def test_a_major_of_the_engine_names_its_condition(belay):
    notes = callout(belay, variant("a.yaml", DEPLOYED, ("8.0.12-4", "7.0.24-13")), DEPLOYED)
    assert notes["conditions"] == notes["oldest"][0]["conditions"] == ["the feature compatibility version is 7.0"]


def test_an_uncertified_engine_is_called_that(belay):
    text = belay("notes", DEPLOYED, variant("b.yaml", DEPLOYED, ("8.0.12-4", "8.0.26-11")), "-o", "markdown").out
    assert "**which is not certified**" in text and "no safe ladder" in text


def test_an_operator_alone_promises_nothing_of_members(belay):
    sides = [variant(f"{name}.yaml", source, ("psmdb.percona.com/v1", "example.org/v1"))
             for name, source in (("a", DEPLOYED), ("b", RELEASE))]
    text = belay("notes", *sides).out
    assert "Members may restart" in text and "no member restarts" not in text


def test_an_engine_s_floor_is_judged_from_a_state_that_a_site_can_have(belay):
    for name, operator, major, tag in (("a", "2.8.2", 17, "17.7-2"), ("b", "2.9.0", 18, "18.3-1")):
        container = {"name": "operator", "image": f"percona/percona-postgresql-operator:{operator}"}
        Path(f"{name}.yaml").write_text(yaml.dump_all([
            {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "operator"},
             "spec": {"template": {"spec": {"containers": [container]}}}},
            {"apiVersion": "pgv2.percona.com/v2", "kind": "PerconaPGCluster", "metadata": {"name": "shop"},
             "spec": {"crVersion": operator, "postgresVersion": major, "instances": [{"name": "a", "replicas": 3}],
                      "image": f"percona/percona-distribution-postgresql:{tag}"}}]))
    (floor,) = [each for each in callout(belay, "a.yaml", "b.yaml")["oldest"] if each["knob"] == "postgres"]
    assert floor["version"].startswith("18.") or floor["conditions"], floor


def test_the_gate_reads_the_file_as_people_save_it(belay):
    release = variant("b.yaml", DEPLOYED, NEXT_MINOR)
    text = belay("notes", DEPLOYED, release, "-o", "markdown").out
    rewrapped = "\n".join(textwrap.fill(line, 70, break_long_words=False) for line in text.splitlines())
    for saved in (text.encode(), belay("notes", DEPLOYED, release).out.encode(), text.encode("utf-16"),
                  f"\ufeff# 2.0\n\nFaster.\n\n{textwrap.indent(rewrapped, '> ')}\n\nThanks!".replace("\n", "\r\n").encode()):
        Path("NOTES.md").write_bytes(saved)
        run = belay("notes", DEPLOYED, release, "--check", "NOTES.md")
        assert run.status == 0, run


def test_the_gate_says_what_is_missing(belay):
    release = variant("b.yaml", DEPLOYED, NEXT_MINOR)
    text = belay("notes", DEPLOYED, release, "-o", "markdown").out
    quiet = belay("notes", DEPLOYED, variant("c.yaml", DEPLOYED, ("operator:1.21.1", "operator:1.22.0")), "-o", "markdown").out
    earlier = belay("notes", DEPLOYED, variant("d.yaml", DEPLOYED, ("2Gi", "4Gi")), "-o", "markdown").out
    unrolled = "\n".join(line for line in text.splitlines() if "Members roll" not in line)
    for saved, rule, lacked in [("Bug fixes.", "notes-missing", "from 1.21.1 to 1.22.0"),
                                (f"<!--\n{text}-->", "notes-missing", "Members roll"),
                                (quiet, "notes-stale", "crVersion from 1.21.1 to 1.22.0"),
                                (text.replace("to 1.22.0", "to 1.22.0.1"), "notes-stale", "to 1.22.0"),
                                (f"{unrolled}\n{earlier}", "notes-stale", "Members roll")]:
        Path("NOTES.md").write_text(saved)
        run = belay("notes", DEPLOYED, release, "--check", "NOTES.md", "-o", "json")
        assert (run.status, run.rules) == (4, {rule}) and lacked in run.json["findings"][0]["message"], run


def test_a_release_that_moves_nothing_needs_no_callout(belay):
    same = variant("b.yaml", DEPLOYED, ("2Gi", "2048Mi"))
    assert belay("notes", DEPLOYED, same, "--check", "absent.md").status == 0
    assert belay("notes", DEPLOYED, same, "-o", "json").json["needed"] is False


def test_names_stay_text(belay):
    sides = (variant("a.yaml", DEPLOYED, ("name: events\n", "name: '`<b>@all'\n")),
             variant("b.yaml", "a.yaml", ("8.0.12-4", "x<img>*y*")))
    Path("NOTES.md").write_text(text := belay("notes", *sides, "-o", "markdown").out)
    assert "`` db/`<b>@all ``" in text and r"x&lt;img&gt;\*y\*" in text
    assert belay("notes", *sides, "--check", "NOTES.md").status == 0


@pytest.fixture
def umbrella(monkeypatch):
    """`old` and `new`, with the bundle two levels down and off at both, beside a rival that is on."""
    use_helm(monkeypatch)
    for name in ("old", "new"):
        store = Path(name, "charts/store")
        copy_bundle(store)
        variant(store / "Chart.yaml", store / "Chart.yaml", ("name: shop", "name: store"), ('""}', '"", condition: managed}'),
                ("dependencies:", "dependencies:\n  - {name: plain, version: 1.0.0, condition: simple}"))
        (store / "values.yaml").write_text("greeting: hello\nmanaged: false\nsimple: true")
        (store / "charts/plain").mkdir()
        (store / "charts/plain/Chart.yaml").write_text("{apiVersion: v2, name: plain, version: 1.0.0}")
        Path(name, "values.yaml").write_text("global: {store: false}")
        Path(name, "Chart.yaml").write_text("{apiVersion: v2, name: app, version: 1.0.0, dependencies: "
                                            "[{name: store, version: 1.0.0, condition: global.store}]}")
    for path in Path("new").rglob("*.yaml"):
        path.write_text(path.read_text().replace(*NEXT_MINOR))
    return Path("new/charts/store/templates/refuse.yaml")


def test_subcharts_that_are_off_by_default(belay, umbrella):
    notes = callout(belay, "./old", "./new")
    assert notes["switches"] == ["global.store=true", "store.managed=true"]
    assert [move["valuesKeys"] for move in notes["moves"]] == [["store.operator.image.tag"], ["store.database.crVersion"]]
    assert belay("notes", "./old", "./new", "--set", "global.store=false", "-o", "json").json["needed"] is False


def test_diff_sees_them_as_notes_do_and_so_does_a_pull_request(belay, umbrella, tmp_path, monkeypatch):
    umbrella.write_text('{{ if and .Values.managed .Values.simple }}{{ fail "choose one" }}{{ end }}')
    switches = "with global.store=true,store.managed=true,store.simple=false"
    run = belay("diff", "./old", "./new", "-o", "json")
    assert ("restart", switches) in {(each["rule"], each.get("cluster")) for each in run.json["findings"]}, run
    repository = Repository(tmp_path / "repo", monkeypatch)
    shutil.copytree(tmp_path / "old", "chart")
    repository.commit("old", {})
    shutil.copytree(tmp_path / "new", "chart", dirs_exist_ok=True)
    run = belay("diff", "--base", "main", "-o", "json")
    assert [each["cluster"].endswith(switches) for each in run.json["findings"] if each["rule"] == "restart"] == [True], run


def test_subcharts_that_exclude_each_other(belay, umbrella):
    umbrella.write_text('{{ if and .Values.managed .Values.simple }}{{ fail "choose one" }}{{ end }}')
    assert "store.simple=false" in callout(belay, "./old", "./new")["switches"]
    umbrella.write_text('{{ if .Values.managed }}{{ fail "needs a licence" }}{{ end }}')
    run = belay("notes", "./old", "./new", "--check", "NOTES.md")
    assert run.status == 1 and "needs a licence" in run.err, run
