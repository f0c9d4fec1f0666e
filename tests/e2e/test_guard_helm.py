"""`guard helm`, under the real helm."""
import itertools
import json
import re
import shutil
from pathlib import Path

import pytest
import yaml

from support.command import ROOT
from support.guards import OPERATOR, PLATFORM, guarded, template, values, write_unreviewed_release
from support.tools import use_helm

GUARD = "templates/belay-guard.yaml"


@pytest.fixture(scope="module")
def chart(tmp_path_factory):
    return guarded(tmp_path_factory.mktemp("guarded"), "helm")


@pytest.fixture(autouse=True)
def helm(monkeypatch):
    use_helm(monkeypatch)


def refusals(run):
    rules = set(re.findall(r"^  ([a-z-]+): ", run.err, re.MULTILINE))
    assert (run.status != 0) == bool(rules), run
    return rules


def assert_agree(belay, chart, grid, *flags):
    """Helm 3 and 4 take turns. One `check` judges the whole grid, each point in a namespace of its own."""
    documents, guards = [], []
    for index, given in enumerate(grid):
        run = template(chart, given, "-n", f"n{index}", major=3 + index % 2)
        guards.append(refusals(run))
        rendered = template(PLATFORM, given, "-n", f"n{index}") if run.status else run
        for document in filter(None, yaml.load_all(rendered.out, yaml.CSafeLoader)):
            document["metadata"]["namespace"] = f"n{index}"
            documents.append(document)
    findings = belay("check", "-", "-o", "json", *flags, stdin=yaml.dump_all(documents, Dumper=yaml.CSafeDumper)).json["findings"]
    for index, given in enumerate(grid):
        judged = {each["rule"] for each in findings if each["object"].startswith(f"n{index}/") and each["severity"] != "advice"}
        assert bool(guards[index]) == bool(judged) and guards[index] <= judged, (given, guards[index], judged)
    assert any(guards) and not all(guards)


def test_it_agrees_with_check_on_versions(belay, chart):
    releases = ["1.21.1", "1.22.0", "1.23.0"]
    grid = [values(*point) for point in itertools.product(releases, releases, ["8.0.12-4", "8.0.26-11"], ["", "1.21.1", "1.23.0"])]
    grid += [values(operator=tag) for tag in ("", "1.21.0", "v1.22.0", "1.22.0-arm64", "1.22.0-rc.1", "1.22.0x", "1.24.0", "latest")]
    grid += [values(resource=version) for version in ("", "1.21.2", "1.21.9", "1.20.1", "main")]
    grid += [values(engine=tag) for tag in ("8.0.12-4-multi", "8.0.12-4.1", "8.0.12", "8.0.12-41", "7.0.24-13", "5.0.11-10", "latest")]
    grid += [values(init="nightly")]
    for resource, engine, init in (("1.21.1", "8.0.19-7", "1.22.0"), ("1.21.1", "8.0.26-11", ""), ("1.21.1", "8.0.12-4", "1.23.0")):
        grid.append(values(resource=resource, engine=engine, init=init))
        grid[-1]["event-store"]["operator"]["enabled"] = False
    assert_agree(belay, chart, grid)


def test_it_agrees_with_check_on_feature_gates(belay, chart):
    settings = [{"replset": {"env": [{"name": "A", "value": "b"}]}}, {"replset": {"env": []}}, {"extra": {"revisionHistoryLimit": 0}},
                {"extra": {"storageScaling": {"enableVolumeScaling": True}}},
                {"extra": {"pmm": {"enabled": False, "livenessProbe": {"periodSeconds": 5}}}}]
    pairs = [("1.21.1", "1.21.1"), ("1.22.0", "1.21.1"), ("1.22.0", "1.22.0")]
    assert_agree(belay, chart, [values(*pair, **setting) for pair in pairs for setting in settings])


def test_it_agrees_with_check_on_registries_and_lag(belay, tmp_path):
    flags = ["--allow-registry=mirror.example:5000/team", "--max-lag=2"]
    chart = guarded(tmp_path, "helm", *flags)

    def mirrored(*versions, registry="mirror.example:5000/team", **more):
        given = values(*versions, **more)
        store = given["event-store"]
        store["operator"]["image"]["repository"] = store["db"]["initImage"]["repository"] = f"{registry}/{OPERATOR}"
        store["db"]["image"]["repository"] = f"{registry}/mongod"
        return given

    derived = mirrored("1.22.0", "1.21.1")
    grid = [values(), mirrored(), derived, mirrored("1.23.0", "1.21.1", init="1.21.1"), mirrored("1.23.0", "1.20.1", init="1.20.1"),
            mirrored(registry="mirror.example:5000/teams"), mirrored(backup={"enabled": True}),
            mirrored(replset={"sidecars": [{"name": "x", "image": "busybox"}]})]
    assert_agree(belay, chart, grid, *flags)
    assert "which the operator derives, is pulled from docker.io" in template(chart, derived).err
    assert "Set event-store.db.initImage.repository, event-store.db.initImage.tag" in template(chart, derived).err


@pytest.mark.parametrize("major", [3, 4])
def test_it_says_what_to_set_and_otherwise_changes_nothing(chart, major):
    refused = template(chart, values("1.23.0"), major=major).err
    assert "Set event-store.db.crVersion to one of 1.22.0, 1.23.0, or change event-store.operator.image.tag" in refused
    assert re.search(r"Set event-store.db.image.tag to one of .*8.0.19-7", template(chart, values("1.22.0", engine="8.0.26-11")).err)
    assert template(chart, values(), major=major).out == template(PLATFORM, values(), major=major).out
    assert template(chart, {**values("latest"), "global": {}}, major=major).status == 0


def test_the_declared_version_refuses_a_half_finished_edit(chart):
    def declaring(version, *knobs, **more):
        return refusals(template(chart, {**values(*knobs, **more), "datastoreVersion": version}))

    assert declaring("1.22.0", "1.22.0", "1.22.0", init="1.22.0") == set()
    assert declaring("1.21", "1.21.2", "1.21.1") == set()
    assert declaring("1.22.0", "1.22.0", "1.21.1") == {"version-undeclared"}
    assert declaring({"percona-mongodb": "1.22.0"}) == {"version-undeclared"}


def test_a_rule_can_be_accepted_and_a_renamed_image_is_still_checked(chart):
    assert template(chart, {**values("nightly"), "datastoreGuard": {"accept": ["version-unknown"]}}).status == 0
    renamed = values("1.23.0")
    renamed["event-store"]["operator"]["image"]["repository"] = "mirror.example/controller"
    assert refusals(template(chart, renamed)) == {"version-skew"}


@pytest.mark.parametrize("declared", ["", "1.23.0"])
def test_every_rung_of_a_plan_passes(belay, chart, declared):
    Path("old.yaml").write_text(template(chart, values(init="1.21.1")).out)
    Path("new.json").write_text(json.dumps({**values("1.23.0", "1.23.0", "8.0.26-11", "1.23.0"), "datastoreVersion": declared}))
    run = belay("plan", "old.yaml", chart, "--release=app", "--to-values=new.json", "--out=ladder")
    assert run.status == 0, run
    pins = sorted(Path("ladder").glob("*/values.yaml"))
    assert len(pins) >= 4
    for rung in pins:
        assert template(chart, {}, "-f", "new.json", "-f", rung, major=3).status == 0, rung.read_text()


def test_check_fails_when_stale_and_a_guard_that_refuses_the_chart_can_be_replaced(belay, chart):
    shutil.copytree(chart, "copy")
    assert belay("guard", "helm", "copy", "--check").status == 0
    Path("copy", GUARD).write_text('{{ fail "too old" }}')
    stale = belay("guard", "helm", "copy", "--check")
    assert stale.status == 4 and "stale" in stale.err
    assert belay("guard", "helm", "copy").status == 0
    written = {file.relative_to("copy"): file.read_bytes() for file in Path("copy").rglob("*.yaml")}
    assert written.pop(Path(GUARD)) == (chart / GUARD).read_bytes()
    assert written == {file.relative_to(PLATFORM): file.read_bytes() for file in PLATFORM.rglob("*.yaml")}


def test_names_stay_text_and_a_subchart_that_cannot_render_is_listed(belay):
    odd = '`}}{{ fail "x" }}*\''
    shutil.copytree(PLATFORM, "odd")
    templates = Path("odd/charts/storage/charts/database/templates")
    (templates / "cluster.yaml").rename(templates / f"{odd}.yaml")
    Path("odd/charts/needy/templates").mkdir(parents=True)
    Path("odd/charts/needy/Chart.yaml").write_text("{apiVersion: v2, name: needy, version: 1.0.0}")
    Path("odd/charts/needy/templates/a.yaml").write_text('{{ required "a key" .Values.key }}')
    with Path("odd/Chart.yaml").open("a") as file:
        file.write("  - {name: needy, version: 1.0.0, condition: needy.enabled}\n")
    with Path("odd/values.yaml").open("a") as file:
        file.write("needy: {enabled: false}\n")
    run = belay("guard", "helm", "odd")
    assert run.status == 0 and "the subchart needy" in run.err, run
    assert template("odd", values(name=odd)).status == 0
    assert f"PerconaServerMongoDB {odd}: crVersion" in template("odd", values("1.23.0", name=odd)).err


def test_it_agrees_with_check_on_malformed_images(belay, chart):
    grid = [values(), values(replset={"sidecars": [{"name": "x", "image": "mirror.example:5000/a/b_c:1"}]}),
            values(replset={"sidecars": [{"name": "x", "image": "busybox:%!s(<nil>)"}]})]
    for repository in ("Percona/MongoD", "mirror.example//mongod", "https://mirror.example/mongod", "/mongod"):
        grid.append(values())
        grid[-1]["event-store"]["db"]["image"]["repository"] = repository
    assert_agree(belay, chart, grid)
    assert "Set event-store.db.image.repository, event-store.db.image.tag so that" in template(chart, grid[-1]).err
    operator = values()
    operator["event-store"]["operator"]["image"]["repository"] = f"mirror.example//{OPERATOR}"
    assert refusals(template(chart, operator)) == {"image-invalid"}


@pytest.mark.parametrize("major", [3, 4])
def test_the_override_that_it_names_works_and_keeps_what_was_accepted(chart, major):
    given = {**values("1.23.0", init="nightly"), "datastoreGuard": {"accept": ["version-unknown"]}}
    (override,) = re.findall(r"--set '(datastoreGuard.accept=.*)'", template(chart, given, major=major).err)
    assert override == "datastoreGuard.accept={version-unknown,version-skew}"
    assert template(chart, given, "--set", override, major=major).status == 0


def test_it_warns_if_it_refuses_the_defaults_or_cannot_be_overridden(belay):
    shutil.copytree(ROOT / "tests/charts/optional-store/new", "new")
    assert "Warning" not in belay("guard", "helm", "new").err
    Path("new/values.schema.json").write_text(json.dumps({"additionalProperties": False, "properties": {
        key: {} for key in ("greeting", "useOperator", "useClassic", "mailer", "operator", "database", "classic")}}))
    Path("new/values.yaml").write_text(Path("new/values.yaml").read_text() + "database: {crVersion: 1.21.1}\n")
    for flags in ([], ["--set", "database.crVersion=1.23.0"]):
        run = belay("guard", "helm", "new", *flags)
        assert run.status == 0 and "refuses the chart's own defaults with useOperator=true:\n  version-skew" in run.err, run
        assert "the values that you gave" not in run.err and "forbids the key datastoreGuard" in run.err


def test_an_unreviewed_release_is_unknown_as_in_diff(tmp_path):
    profiles = write_unreviewed_release()
    strict = guarded(tmp_path, "helm", profiles)
    assert refusals(template(strict, values("1.24.0", "1.23.0"))) == {"release-unreviewed"}
    assert refusals(template(strict, values("1.23.0", "1.23.0"))) == set()
    (tmp_path / "lax").mkdir()
    assert template(guarded(tmp_path / "lax", "helm", profiles, "--fail-on=blocked"), values("1.24.0", "1.23.0")).status == 0


def test_a_chart_with_nothing_to_guard_is_an_error(belay):
    for folder, cause in ((ROOT / "tests/charts/shop", "renders no operator or datastore"), ("absent", "no Chart.yaml")):
        run = belay("guard", "helm", folder, "--out", "-")
        assert run.status == 1 and cause in run.err and not run.out, run


def test_the_guard_of_our_own_chart_is_fresh(belay):
    run = belay("guard", "helm", ROOT / "charts/mongodb", "--check")
    assert run.status == 0, "run: belay guard helm charts/mongodb"
