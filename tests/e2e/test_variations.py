"""However an input file is saved, the result is the same."""
import json
import re
import shutil
from pathlib import Path

import pytest
import yaml

from support.command import ROOT
from support.ladders import DEPLOYED, RELEASE, variant
from support.repository import released
from support.tools import use_helm


def backwards(node):
    if isinstance(node, dict):
        return {key: backwards(node[key]) for key in reversed(node)}
    return list(map(backwards, node)) if isinstance(node, list) else node


def savings(text):
    yield "CRLF and a byte order mark", text.replace("\n", "\r\n").encode("utf-8-sig")
    yield "UTF-16", text.replace("\n", "\r\n").encode("utf-16")
    yield "no last line end", text.rstrip("\n").encode()


def spellings(text):
    yield from savings(text)
    documents = list(yaml.safe_load_all(text))
    yield "flow style", "---\n".join(yaml.safe_dump(each, default_flow_style=True, width=40) for each in documents).encode()
    yield "quotes", yaml.safe_dump_all(documents, default_style='"', explicit_start=True, explicit_end=True).encode()
    yield "order", yaml.safe_dump_all(map(backwards, reversed(documents)), sort_keys=False, indent=4).encode()
    yield "JSON", "\n".join(json.dumps(document, indent="\t") for document in documents).encode()


def assert_indifferent(belay, file, *arguments, saying, variations=spellings):
    def result():
        run = belay(*arguments)
        return run.status, sorted(re.sub(r'"line": \d+', "", run.out + run.err).splitlines())
    usual = result()
    assert saying in "\n".join(usual[1]), usual
    for name, content in list(variations(Path(file).read_text())):
        Path(file).write_bytes(content)
        assert result() == usual, name


def test_manifests(belay):
    for side, file in enumerate([DEPLOYED, RELEASE]):
        sides = [DEPLOYED, RELEASE]
        sides[side] = shutil.copy(file, ".")
        assert_indifferent(belay, file.name, "diff", *sides, "-o", "json", saying="version-skip")


def test_belay_yaml(belay):
    Path("belay.yaml").write_text("output: json\nmax-lag: 2\nkube-version: '1.20'\nallow-registry: [a.example.com]\n")
    assert_indifferent(belay, "belay.yaml", "check", RELEASE, saying="a.example.com")


@pytest.mark.parametrize("file", ["profile.yaml", "catalogue.yaml", "cases/changes.yaml"])
def test_profiles(belay, file):
    shutil.copytree(ROOT / "profiles/zookeeper", "zookeeper")
    assert_indifferent(belay, f"zookeeper/{file}", "profile", "test", "./zookeeper", saying="passed, 0 failed")


@pytest.mark.parametrize("file", ["app.yaml", "site.yaml", "chart/Chart.yaml"])
def test_an_application_its_values_and_its_chart(belay, monkeypatch, file):
    use_helm(monkeypatch)
    shutil.copytree(ROOT / "examples/shop-2.0.0", "chart")
    shutil.copy(ROOT / "examples/site.yaml", ".")
    shutil.copy(ROOT / "examples/gitops/shop.yaml", "app.yaml")
    assert_indifferent(belay, file, "show", "app:app.yaml", "--images", saying="mirror.example.com")


def test_a_kubeconfig_and_a_saved_plan(belay, cluster):
    sides = [variant(file.name, file, (": db", f": {cluster.namespace}")) for file in (DEPLOYED, RELEASE)]
    assert belay("plan", *sides, "--out=ladder").status == 0
    shutil.copy(cluster.kubeconfig, "config")
    assert_indifferent(belay, "config", "check", f"cluster:{cluster.namespace}", "--kubeconfig=config", "-o", "json", saying="safe")
    assert_indifferent(belay, "ladder/plan.json", "apply", "ladder", "--dry-run", saying="psmdb")


def test_release_notes(belay):
    Path("NOTES.md").write_text(belay("notes", DEPLOYED, RELEASE, "-o", "markdown").out)
    assert_indifferent(belay, "NOTES.md", "notes", DEPLOYED, RELEASE, "--check", "NOTES.md", "-o", "json", saying="safe",
                       variations=savings)


def test_the_notes_and_changelog_of_a_component(belay, monkeypatch, tmp_path):
    repository = released(tmp_path / "repository", monkeypatch)
    repository.commit("feat: more", {"agent/RELEASE_NOTES.md": "# Notes\n\n## Unreleased\n\nRestart the agents.\n"})
    assert_indifferent(belay, "agent/RELEASE_NOTES.md", "release", "changelog", "agent", "--unreleased",
                       saying="Restart the agents.", variations=savings)
    assert belay("release", "changelog", "agent", "--write").status == 0
    assert_indifferent(belay, "agent/CHANGELOG.md", "release", "check", "agent", "-o", "json", saying="verdict",
                       variations=savings)
