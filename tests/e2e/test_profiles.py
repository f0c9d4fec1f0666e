"""The profile verbs, the tutorial, and the built-in profiles on the vendors' own renders."""
import json
import re
from pathlib import Path

import pytest
import yaml

from support.command import ROOT
from support.tools import shared

TUTORIAL = (ROOT / "docs" / "profiles.md").read_text()


@pytest.fixture
def ledger():
    """The files of the tutorial, saved as it says."""
    for text, name in re.findall(r"```yaml\n(# (\S+).*?)```", TUTORIAL, re.S):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    return Path("my-profiles/ledger/profile.yaml")


@pytest.mark.parametrize("right, wrong, said", [
    ("members:", "member:", "profile.yaml:12: member: no such key"),
    ("major(server.version) <", "major(sever.version) <", "profile.yaml:18: when:"),
    ("format: 1", "format: 2", "reads formats up to 1"),
    ("[spec.image,", "[sepc.image,", "'sepc.image' must start at spec"),
])
def test_a_fault_in_a_profile_names_its_line(belay, ledger, right, wrong, said):
    ledger.write_text(ledger.read_text().replace(right, wrong))
    run = belay("profile", "lint", "my-profiles")
    assert run.status == 1 and said in run.err, run


def test_a_case_that_fails_says_how(belay, ledger):
    ledger.write_text(ledger.read_text().replace(", default: info", ""))
    run = belay("profile", "test", "my-profiles")
    assert run.status == 1
    assert "a default written out does not: the verdict is disruptive, not safe" in run.out


def test_lint_names_the_fields_of_a_crd_that_are_not_classified(belay, ledger):
    schema = {"properties": {"spec": {"properties": {"image": {}, "turbo": {}}}}}
    Path("crd.json").write_text(json.dumps({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "ledgers"},
        "spec": {"group": "example.com", "names": {"kind": "Ledger"},
                 "versions": [{"name": "v1", "served": True, "schema": {"openAPIV3Schema": schema}}]}}))
    run = belay("profile", "lint", "my-profiles", "--crds", "crd.json")
    assert (run.status, run.out) == (1, "ledger: Ledger: the CRD has fields that are not classified: turbo\n")


def test_every_built_in_profile_lints_and_states_its_life_cycle(belay):
    assert belay("profile", "lint").status == 0
    profiles = belay("profile", "list", "-o", "json").json["profiles"]
    assert {profile["name"] for profile in profiles} == {
        path.parent.name for path in (ROOT / "profiles").glob("*/profile.yaml")}
    assert all(profile["lifecycle"]["volume-growth"]["support"] != "unknown" for profile in profiles)


def test_a_new_release_is_one_command(belay):
    build = lambda image: {"image_path": image, "image_hash": "ab" * 32}
    Path("vendor.json").write_text(json.dumps({"versions": [{
        "operator": "1.24.0", "product": "psmdb-operator",
        "matrix": {"mongod": {"8.0.30-12": build("percona/percona-server-mongodb:8.0.30-12")},
                   "operator": {"1.24.0": build("percona/percona-server-mongodb-operator:1.24.0")}}}]}))
    release = (ROOT / "examples" / "incident" / "release.yaml").read_text()
    Path("next.yaml").write_text(release.replace("1.23.0", "1.24.0").replace("8.0.26-11", "8.0.30-12"))
    assert belay("check", "next.yaml").status == 3
    assert belay("profile", "import", "percona-mongodb", "vendor.json", "--out", "mine").status == 0
    assert belay("check", "next.yaml", "--profiles", "mine").status == 0


def test_the_catalogue_is_what_the_vendors_matrix_gives(belay):
    Path("mine/percona-mongodb").mkdir(parents=True)
    Path("mine/percona-mongodb/catalogue.yaml").write_text("format: 1\n")
    belay("profile", "import", "percona-mongodb", shared("data/percona-version-service"), "--out", "mine")
    imported = yaml.safe_load(Path("mine/percona-mongodb/catalogue.yaml").read_text())
    ours = yaml.safe_load((ROOT / "profiles" / "percona-mongodb" / "catalogue.yaml").read_text())
    assert (imported["releases"], imported["builds"]) == (ours["releases"], ours["builds"])


def test_every_vendor_render_is_recognised_and_safe_against_itself(belay):
    renders = sorted(shared("data/renders").glob("*/*.yaml"))
    assert renders
    for render in renders:
        run = belay("diff", render, render)
        assert run.status == 0, (render, run)
        shown = belay("show", render, "-o", "json").json
        assert render.parent.name == "tekton" or shown["operators"] or shown["datastores"], render


def explain(belay, *arguments):
    run = belay("profile", "explain", *arguments, "--profiles", "my-profiles")
    assert run.status == 0, run
    [datastore] = yaml.safe_load(run.out)
    return datastore


def test_explain_shows_the_inputs_that_change_and_why_a_rule_fires_or_not(belay, ledger):
    for name, image in [("old.json", "ledgerdb:4.1.0"), ("new.json", "ledgerdb:5.0.2")]:
        Path(name).write_text(json.dumps({
            "apiVersion": "example.com/v1", "kind": "Ledger", "metadata": {"name": "books"}, "spec": {"image": image}}))
    upgrade = explain(belay, "old.json", "new.json")
    assert upgrade["rules"] == []
    assert upgrade["workloads"]["books"] == [
        {"input": "image", "changes": True, "value": {"from": "ledgerdb:4.1.0", "to": "ledgerdb:5.0.2"}}]
    inputs = explain(belay, "old.json", "new.json", "--rule", "restart")["workloads"]["books"]
    assert {each["input"]: each["changes"] for each in inputs} == {
        "image": True, "resources": False, "logLevel": False}
    [quiet] = explain(belay, "old.json", "new.json", "--rule", "engine-downgrade")["rules"]
    assert not quiet["fires"] and "major(server.version) <" in json.dumps(quiet)
    [fired] = explain(belay, "new.json", "old.json")["rules"]
    assert fired["fires"] and fired["message"] == "LedgerDB 4.1.0 cannot open the data of 5.0.2"


def test_explain_says_when_nothing_is_a_datastore(belay):
    run = belay("profile", "explain", "-", stdin="{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}")
    assert run.status == 1 and "no profile recognises a datastore" in run.err, run
