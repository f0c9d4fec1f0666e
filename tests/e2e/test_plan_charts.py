"""`plan` on an umbrella chart, with the real Helm."""
import shutil
import subprocess
from pathlib import Path

import pytest

from support.ladders import assert_climbable, copy_bundle, dump, load, size, variant
from support.tools import use_helm

VALUES = "# Our site\ndatabase:\n  size: 3  # one in each zone\n\ngreeting: 'good day'\n"
FLAGS = ["-f", "values.yaml", "-n", "db", "--release", "app"]


@pytest.fixture(autouse=True)
def charts(monkeypatch):
    """`old` is at 1.21.1. `new` is at 1.23.0, and has more memory by default."""
    use_helm(monkeypatch)
    copy_bundle("old")
    copy_bundle("new", "2.0.0")
    Path("values.yaml").write_text(VALUES)


def render(name, chart, *values):
    command = ["helm", "template", "app", chart, "-n", "db", *(f"--values={file}" for file in values)]
    Path(name).write_bytes(subprocess.run(command, check=True, capture_output=True).stdout)
    return name


def plan(belay, start, *flags):
    return belay("plan", start, "./new", *FLAGS, "-o", "json", *flags)


def assert_helm_renders_each_rung():
    by_kind = lambda path: sorted(load(path), key=lambda document: document["kind"])  # noqa: E731
    for rung in load("out/plan.json")[0]["rungs"]:
        [chart] = rung["charts"]
        rendered = render("rung.yaml", f"out/{chart['path']}", *(f"out/{file}" for file in chart["values"]))
        assert by_kind(rendered) == by_kind(f"out/{rung['manifests']}")


def test_the_old_chart_serves_until_the_last_roll(belay):
    run = plan(belay, "./old", "--out", "out")
    assert size(run) == (4, 2)
    assert [rung["charts"][0]["chart"] for rung in run.json["rungs"]] == ["from", "from", "from", "to"]
    assert [load(f"out/0{n}/values.yaml") for n in (1, 2, 4)] == [
        [{"operator": {"image": {"tag": "1.22.0"}}}],
        [{"operator": {"image": {"tag": "1.22.0"}}, "database": {"crVersion": "1.22.0"}}], []]
    assert_helm_renders_each_rung()
    assert_climbable(belay, "out/start.yaml", "out", "-n", "db")


def test_from_a_render_the_defaults_that_leak_are_pinned(belay):
    assert size(plan(belay, render("live.yaml", "old", "values.yaml"), "--out", "out")) == (4, 2)
    assert load("out/01/values.yaml")[0]["database"] == {"crVersion": "1.21.1", "image": {"tag": "8.0.12-4"}, "memory": "2Gi"}
    assert_helm_renders_each_rung()


def test_a_leak_that_no_value_stops_stays_off_the_operators_rung(belay):
    template = "new/charts/database/templates/database.yaml"
    variant(template, template, ("priorityClassName: standard", "priorityClassName: critical"))
    assert size(plan(belay, "./old")) == (4, 2)
    run = plan(belay, render("live.yaml", "old", "values.yaml"))
    assert size(run) == (5, 3)
    assert not any(rung["restarts"] for rung in run.json["rungs"] if rung["kind"] == "operators")


def test_a_version_that_no_value_sets_is_named(belay):
    for chart, version in (("old", "1.21.1"), ("new", "1.23.0")):
        template = f"{chart}/charts/database/templates/database.yaml"
        variant(template, template, ("{{ .Values.crVersion }}", version))
    run = plan(belay, "./old")
    assert (run.status, run.rules) == (4, {"pin-missing"})


def test_an_init_image_without_a_default_can_be_pinned(belay):
    run = plan(belay, "./old", "--set", "operator.image.repository=mirror.example.com:5000/percona-server-mongodb-operator")
    assert size(run) == (5, 2)
    assert run.json["rungs"][0]["charts"][0]["pins"]["database"]["initImage"]["tag"] == "1.21.1"


def test_next_gives_each_rung_in_turn_and_takes_its_pins_out(belay):
    render("live.yaml", "old", "values.yaml")
    for rungs, rolls in ((4, 2), (3, 2), (2, 1), (1, 1), (0, 0)):
        assert size(plan(belay, "live.yaml", "--next", "--write", "values.yaml")) == (rungs, rolls)
        assert "size: 3  # one in each zone" in Path("values.yaml").read_text()
        step = belay("diff", "live.yaml", render("next.yaml", "new", "values.yaml"), "-n", "db", "--fail-on", "unknown")
        assert step.status == 0, step
        shutil.copy("next.yaml", "live.yaml")
    assert Path("values.yaml").read_text() == VALUES


def test_next_moves_the_deployed_values_towards_the_wanted(belay):
    Path("deployed.yaml").write_text("# now\noperator: {image: {tag: 1.21.1}}\ndatabase: {crVersion: 1.21.1, image: {tag: 8.0.12-4}}\n")
    for rungs in (4, 3, 2, 1, 0):
        assert size(plan(belay, "./new", "--from-values", "deployed.yaml", "--next", "--write", "deployed.yaml"))[0] == rungs
    assert "# now" in Path("deployed.yaml").read_text()


def test_next_does_not_take_its_own_pins_for_the_goal(belay):
    run = belay("plan", "./old", "./new", "--next", "--write", "new/values.yaml")
    assert run.status == 1 and "values file of your own" in run.err, run
    assert belay("plan", "./old", "./new", "--next", "--write", "pins.yaml").status == 0
    pins = Path("pins.yaml").read_text()
    run = belay("plan", "./old", "./new", "-f", shutil.copy("pins.yaml", "copy.yaml"), "--next", "--write", "pins.yaml")
    assert run.status == 1 and Path("pins.yaml").read_text() == pins, run


def test_next_sees_past_its_pins_in_a_file_that_flux_reads(belay):
    source = {"apiVersion": "source.toolkit.fluxcd.io/v1", "kind": "GitRepository", "metadata": {"name": "site", "namespace": "db"},
              "spec": {"url": "https://git.example.com/site.git", "ref": {"branch": "main"}}}
    chart = {"chart": "./new", "sourceRef": {"kind": "GitRepository", "name": "site"}, "valuesFiles": ["./values.yaml"]}
    dump("flux.yaml", [source, {"apiVersion": "helm.toolkit.fluxcd.io/v2", "kind": "HelmRelease",
                                "metadata": {"name": "app", "namespace": "db"}, "spec": {"chart": {"spec": chart}}}])
    for chart, rungs in (("old", 4), ("new", 3)):
        live = render("live.yaml", chart, "values.yaml")
        assert size(belay("plan", live, "app:flux.yaml", "--next", "--write", "values.yaml", "-o", "json"))[0] == rungs
