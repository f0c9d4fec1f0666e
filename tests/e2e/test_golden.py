"""Whole reports, compared with the files of tests/golden and with the picture in the README.

After a change to what reports say, rewrite those files and read the diff as a user would:

    BELAY_REWRITE=1 python3 -m pytest tests/e2e/test_golden.py
"""
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from support.command import BINARY, ROOT
from support.repository import Repository
from support.tools import use_helm

RABBITMQ = ROOT / "tests/e2e/data/rabbitmq.yaml"
DEPLOYED = "examples/incident/deployed.yaml"
RELEASE = "examples/incident/release.yaml"
NEXT_CHART = {"14.7.0": "15.1.0"}

# Each edited file is a copy of another, with some text replaced.
EDITED = {
    "rabbitmq.yaml": (RABBITMQ, {}),
    "rabbitmq-4.yaml": (RABBITMQ, {**NEXT_CHART, "3.13.7": "4.0.5", "1Gi": "2Gi"}),
    "rabbitmq-relabelled.yaml": (RABBITMQ, NEXT_CHART),
    "rabbitmq-smaller.yaml": (RABBITMQ, {"replicas: 6": "replicas: 2"}),
    "larger.yaml": (DEPLOYED, {"2Gi": "4Gi", "size: 3": "size: 5"}),
    "shrunk.yaml": (DEPLOYED, {"20Gi": "10Gi"}),
}

REPORTS = {
    "diff-blocked": (4, f"diff {DEPLOYED} {RELEASE}"),
    "diff-disruptive": (2, f"diff {DEPLOYED} larger.yaml"),
    "diff-unknown": (3, "diff rabbitmq.yaml rabbitmq-4.yaml"),
    "diff-chart-label": (2, "diff rabbitmq.yaml rabbitmq-relabelled.yaml"),
    "diff-scale-down": (3, "diff rabbitmq.yaml rabbitmq-smaller.yaml"),
    "diff-no-profile": (3, "diff examples/ledger/deployed.yaml examples/ledger/release.yaml"),
    "check": (4, f"check {RELEASE} --allow-registry mirror.example.com"),
    "plan": (0, f"plan {DEPLOYED} {RELEASE}"),
    "plan-gate": (0, "plan rabbitmq.yaml rabbitmq-4.yaml"),
    "plan-no-ladder": (4, f"plan {DEPLOYED} shrunk.yaml"),
    "set": (0, f"set {DEPLOYED} members=5 memory=4Gi storage=50Gi"),
    "show": (0, f"show {DEPLOYED}"),
}

each_format = pytest.mark.parametrize("output, suffix", [("text", "txt"), ("markdown", "md")])


def assert_matches(file, text):
    if os.environ.get("BELAY_REWRITE"):
        file.write_text(text)
    assert text == file.read_text(), f"If that is meant, run BELAY_REWRITE=1 python3 -m pytest {__file__}"


@each_format
@pytest.mark.parametrize("name", REPORTS)
def test_a_report(belay, name, output, suffix):
    shutil.copytree(ROOT / "examples", "examples")
    for file, (original, edits) in EDITED.items():
        text = Path(original).read_text()
        for old, new in edits.items():
            text = text.replace(old, new)
        Path(file).write_text(text)
    status, command = REPORTS[name]
    run = belay(*command.split(), "-o", output)
    assert run.status == status, run
    assert_matches(ROOT / f"tests/golden/{name}.{suffix}", run.out)


@each_format
@pytest.mark.parametrize("command, status", [("diff", 4), ("plan", 0)])
def test_the_report_of_a_pull_request(belay, monkeypatch, tmp_path, command, status, output, suffix):
    use_helm(monkeypatch)
    repository = Repository(tmp_path / "deploy", monkeypatch)
    chart = repository.path / "chart"
    # Without their old times, or git would take a file that keeps its size to be unchanged.
    shutil.copytree(ROOT / "examples/shop-1.0.0", chart, copy_function=shutil.copy)
    for file in ("site.yaml", "gitops/shop.yaml"):
        shutil.copy(ROOT / "examples" / file, repository.path)
    repository.git("add", ".")
    repository.git("commit", "-m", "Deploy the shop")
    shutil.copytree(ROOT / "examples/shop-2.0.0", chart, copy_function=shutil.copy, dirs_exist_ok=True)
    run = belay(command, "--base", "HEAD", "-o", output, cwd=repository.path)
    assert run.status == status, run
    assert_matches(ROOT / f"tests/golden/pull-request-{command}.{suffix}", run.out)


def test_the_picture_in_the_readme():
    drawn = subprocess.run([ROOT / "scripts/draw-report", BINARY], capture_output=True, text=True, check=True)
    assert_matches(ROOT / "docs/report.svg", drawn.stdout)
