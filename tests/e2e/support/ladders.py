"""The example incident, and a check that a saved ladder is one."""
import shutil
from pathlib import Path

import yaml

from support.command import ROOT

DEPLOYED = ROOT / "examples/incident/deployed.yaml"
RELEASE = ROOT / "examples/incident/release.yaml"


def copy_bundle(folder, version="1.0.0"):
    """The example chart without its CRD."""
    shutil.copytree(ROOT / f"examples/shop-{version}", folder, ignore=shutil.ignore_patterns("crds"))


def load(path):
    return [document for document in yaml.load_all(Path(path).read_text(), yaml.CSafeLoader) if document]


def dump(name, documents):
    Path(name).write_text(yaml.dump_all(documents, Dumper=yaml.CSafeDumper))
    return name


def variant(name, source, *replacements):
    """A copy of a file with some text replaced."""
    text = Path(source).read_text()
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    Path(name).write_text(text)
    return name


def moves(run):
    """For each rung, the versions that it moves to."""
    assert run.status == 0, run
    return [{change["knob"]: change["to"] for change in rung["changes"]} for rung in run.json["rungs"]]


def size(run):
    """Rungs and rolls."""
    assert run.status == 0, run
    return len(run.json["rungs"]), run.json["rolls"]


def assert_climbable(belay, start, folder, *flags):
    """`diff` refuses no step between the saved states, and sees the restarts that the plan names."""
    for rung in load(Path(folder) / "plan.json")[0]["rungs"]:
        state = Path(folder) / rung["manifests"]
        facts = [f"--fact={fact['datastore']}:{fact['name']}={fact['value']}".replace("=:", "=") for fact in rung["facts"]]
        step = belay("diff", start, state, "-o", "json", *facts, *flags)
        assert step.json["verdict"] in ("safe", "disruptive"), step
        assert step.json["restarted"] == rung["restarted"], step
        start = state
