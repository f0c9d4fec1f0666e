"""The published JSON Schemas take what belay writes and reads, and refuse mistakes.

support/command.py also holds every report that another test reads to its schema.
"""
import json

import jsonschema
import pytest
import yaml

from support.command import ROOT
from support.schemas import REPORTS, SCHEMAS, faults

INCIDENT = [ROOT / "examples/incident/deployed.yaml", ROOT / "examples/incident/release.yaml"]
INPUTS = {"profile": "profiles/*/profile.yaml", "catalogue": "profiles/*/catalogue.yaml",
          "cases": "profiles/*/cases/*.yaml", "profile-common": "profiles/common/*.yaml"}
PROFILE = """
format: 1
title: Ledger
operator: {images: ledger-operator, steps: next-minor}
datastores:
  - kind: Ledger
    engine: Ledger
    knobs: {server: {path: spec.image, role: engine}}
    workloads: [{name: "{{name}}", members: spec.size, inputs: [spec.image, {path: spec.memory, compare: quantity}]}]
    rules: [{rule: outage, when: spec.paused, message: It stops, fix: Do not pause it}]
"""


def load(text):
    return yaml.load(text, yaml.CSafeLoader)


def test_each_schema_is_one_and_each_report_has_its_own():
    for file in SCHEMAS.rglob("*.json"):
        jsonschema.Draft7Validator.check_schema(json.loads(file.read_bytes()))
    assert {file.stem for file in SCHEMAS.glob("reports/*")} == set(REPORTS.values())


@pytest.mark.parametrize("schema", INPUTS)
def test_shipped_profiles_fit(schema):
    files = [*ROOT.glob(INPUTS[schema]), *ROOT.glob("examples/**/" + INPUTS[schema])]
    assert files
    assert [(file, fault) for file in files for fault in faults(schema, load(file.read_bytes()))] == []


def test_the_configurations_in_the_docs_and_examples_fit():
    blocks = [block for page in ROOT.glob("docs/*.md") for block in page.read_text("utf-8").split("```yaml\n")[1:]]
    texts = [block.split("```")[0] for block in blocks if block.partition("\n")[0].endswith(" belay.yaml")]
    texts += [file.read_text("utf-8") for file in ROOT.glob("examples/**/belay.yaml")]
    assert texts
    assert [fault for text in texts for fault in faults("config", load(text))] == []


@pytest.mark.parametrize("schema, arguments", [
    ("check", ["diff", *INCIDENT]), ("check", ["doctor", INCIDENT[0]]), ("show", ["show", INCIDENT[0]]),
    ("plan", ["plan", *INCIDENT]), ("plan", ["set", INCIDENT[0], "members=5"]), ("notes", ["notes", *INCIDENT]),
    ("plan-images", ["plan", *INCIDENT, "--images"]), ("profile-list", ["profile", "list"])])
def test_a_report_may_gain_keys_but_not_lose_or_change_them(belay, schema, arguments):
    report, schema = json.loads(belay(*arguments, "-o", "json").out), f"reports/{schema}"
    assert faults(schema, report) == []
    assert faults(schema, json.loads(json.dumps(report).replace('"rule":', '"new": 1, "rule":')) | {"new": 1}) == []
    for key in report:
        is_optional = key == "coverage"  # only a change has it
        assert is_optional or faults(schema, {name: value for name, value in report.items() if name != key}), key
        assert faults(schema, report | {key: 0.5}), key


def test_a_saved_plan_fits(belay, tmp_path):
    assert belay("plan", *INCIDENT, "--out", "ladder").status == 0
    plan = json.loads((tmp_path / "ladder/plan.json").read_bytes())
    assert faults("saved-plan", plan) == []
    plan["rungs"][0]["kind"] = "leap"
    assert faults("saved-plan", plan)


@pytest.mark.parametrize("right, wrong", [
    ("format: 1", "format: 2"), ("title:", "titel:"), ("next-minor", "next"), ("role: engine", "role: motor"),
    (", role: engine", ""), ("members: spec.size, ", ""), ("compare: quantity", "compare: size"),
    ("compare:", "compares:"), (", fix: Do not pause it", ""), ("rule: outage", "rule: outage, severity: high")])
def test_the_schema_and_belay_refuse_the_same_profiles(belay, tmp_path, right, wrong):
    file = tmp_path / "mine/ledger/profile.yaml"
    file.parent.mkdir(parents=True)
    for text, is_good in ((PROFILE, True), (PROFILE.replace(right, wrong), False)):
        file.write_text(text)
        assert (faults("profile", load(text)) == []) == is_good
        assert (belay("profile", "list", "ledger", "--profiles", "mine").status == 0) == is_good


@pytest.mark.parametrize("text", ["failon: blocked", "fail-on: never", "max-lag: -1", "format: 2", "facts: [fcv]",
                                  "accept: [{rule: restart}]", "kube-version: new", "require-digest: 1"])
def test_the_schema_and_belay_refuse_the_same_configurations(belay, tmp_path, text):
    (tmp_path / "belay.yaml").write_text(text)
    assert faults("config", load(text))
    assert belay("check", INCIDENT[0]).status == 1


@pytest.mark.parametrize("section, arguments", [
    ("", ["check", INCIDENT[0]]), ("probe", ["probe"])])
def test_the_schema_knows_every_key_of_belay_yaml(belay, tmp_path, section, arguments):
    (tmp_path / "belay.yaml").write_text(f"{section}: {{zzzzzzzzzz: 1}}" if section else "zzzzzzzzzz: 1")
    schema = json.loads((SCHEMAS / "config.json").read_bytes())
    known = (schema["properties"][section] if section else schema)["properties"]
    assert set(belay(*arguments).err.partition("it takes ")[2].strip().split(", ")) == set(known)


@pytest.mark.parametrize("schema, text", [
    ("catalogue", "{format: 1, release: [1.0.0]}"), ("catalogue", "{format: 1, releases: [{kubernetes: 1.30..1.33}]}"),
    ("catalogue", "{format: 1, builds: {server: [latest]}}"), ("profile-common", "{format: 1, workloads: []}"),
    ("cases", "{format: 1, objects: [], cases: [{name: expects nothing}]}"),
    ("cases", "{format: 1, objects: [], cases: [{name: a, verdict: fine}]}"),
    ("config", "probe: {uri: 'mongodb://user:password@db'}")])
def test_other_mistakes_are_refused(schema, text):
    assert faults(schema, load(text))
