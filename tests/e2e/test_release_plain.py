"""`belay release` on a repository with plain vX.Y.Z tags."""

from pathlib import Path

import pytest
import yaml

from support.command import ROOT
from support.repository import Repository, chart_files
from support.tools import use_helm


@pytest.fixture
def repo(tmp_path, monkeypatch):
    use_helm(monkeypatch)
    return Repository(tmp_path / "repo", monkeypatch)


def nexts(belay, *flags):
    return {each["name"]: each["tag"] for each in belay("release", "next", "-o", "json", *flags).json["components"]}


def found(belay):
    return {(each["rule"], each["object"]) for each in belay("release", "check", "-o", "json").json["findings"]}


@pytest.mark.parametrize("v", ["v", ""])
def test_all_four_verbs_need_no_configuration(repo, belay, v):
    repo.commit("feat: start", {"main.go": "", "CHANGELOG.md": "Written by people.\n"}, f"{v}1.0.0", "v1", "nightly")
    repo.commit("fix: a leak", "src", f"{v}1.0.1", f"{v}1.1.0-beta.1")
    repo.commit("feat: more", {"RELEASE_NOTES.md": "## Unreleased\n\nMore.\n", "more.go": ""})
    assert found(belay) == set()
    assert nexts(belay) == {"root": f"{v}1.1.0"}
    assert "- fix: a leak" in belay("release", "changelog", "--tag", f"{v}1.0.1").out
    assert belay("release", "changelog").out.startswith("# Changelog\n")
    assert belay("release", "cut", "--candidate", "--yes").out == f"{v}1.1.0-rc.1\n"
    assert belay("release", "cut", f"{v}1.1.0", "--yes").out == f"{v}1.1.0\n"
    assert (
        f"## {v}1.1.0 - " in Path("RELEASE_NOTES.md").read_text()
        and Path("CHANGELOG.md").read_text() == "Written by people.\n"
    )
    repo.commit("feat!: less", "src", f"{v}1.1.1", f"{v}1.1.1.1")
    assert found(belay) == {
        ("break-without-major", f"{v}1.1.1"),
        ("feature-in-patch", f"{v}1.1.1"),
        ("tag-malformed", f"{v}1.1.1.1"),
    }


def test_a_changelog_that_belay_wrote_is_kept_fresh(repo, belay):
    repo.commit("feat: start", "src", "v1.0.0")
    assert belay("release", "changelog", "--write").status == 0
    repo.commit("fix: a leak", "src")
    assert belay("release", "cut", "--yes").status == 0
    assert "fix: a leak" in Path("CHANGELOG.md").read_text() and found(belay) == set()


def test_a_chart_follows_the_tags_only_in_the_keys_that_did_before(repo, belay):
    repo.commit("feat: start", "src", "v0.9.0")
    repo.commit("feat: a chart", chart_files("0.1.0", app="v1.0.0"), "v1.0.0")
    repo.commit("fix: a leak", "src")
    assert (
        "the chart chart has the tag as appVersion" in " ".join(belay("release", "check").out.split())
        and found(belay) == set()
    )
    assert belay("release", "cut", "--yes").status == 0
    manifest = yaml.safe_load(Path("chart/Chart.yaml").read_text())
    assert (manifest["version"], manifest["appVersion"]) == ("0.1.0", "v1.0.1")
    repo.commit("fix: another", "src", "v1.0.2")
    assert found(belay) == {("chart-version-mismatch", "v1.0.2")}


def test_a_switched_off_store_that_skips_a_minor_is_a_major(repo, belay):
    def files(side):
        folder = ROOT / "tests/charts/optional-store" / side
        return {f"deploy/shop/{file.relative_to(folder)}": file.read_text() for file in folder.rglob("*.yaml")}

    repo.commit("feat: start", {**files("old"), **chart_files("0.1.0")}, "v1.0.0")
    repo.commit("fix: update the subcharts", files("new"))
    assert nexts(belay) == {"root": "v2.0.0"}
    repo.tag("v1.0.1")
    assert ("break-undeclared", "v1.0.1") in found(belay)


def test_release_branches_are_inferred(repo, belay):
    for version in ("1.0", "1.1"):
        repo.commit("feat: more", "src", f"v{version}.0")
        repo.git("branch", f"release-{version}")
    repo.switch("release-1.0")
    repo.commit("fix: a leak", "src")
    assert nexts(belay) == {"root": "v1.0.1"}
    assert [rule for rule, _ in found(belay)] == ["fix-not-on-main"]


def test_plain_tags_beside_those_of_a_component(repo, belay):
    repo.commit("feat: start", {"main.go": "", "api/api.go": ""}, "v0.1.0")
    repo.commit("feat: split", "api", "api/v1.0.0")
    repo.commit("fix: a leak", "api")
    assert nexts(belay) == {"api": "api/v1.0.1"}
    repo.tag("v0.2.0")
    repo.commit("feat: more", "api")
    assert nexts(belay) == {"api": "api/v1.1.0", "root": None}
    assert "## v0.2.0" in belay("release", "changelog", "--tag", "v0.2.0").out
    run = belay("release", "cut", "1.1.0")
    assert run.status == 1 and "there are several: api, root" in run.err, run


def test_the_latest_tag_decides_whether_tags_have_a_v(repo, belay):
    repo.commit("feat: start", "src", "v0.1.0")
    repo.commit("feat: more", "src", "0.2.0")
    repo.commit("fix: a leak", "src")
    assert nexts(belay) == {"root": "0.2.1"}


def test_the_shape_of_the_tags_can_be_declared(repo, belay):
    repo.commit("feat: start", {"belay.yaml": "components: {shop: {path: ., tag: shop-X.Y.Z}}"}, "shop-1.0.0", "v7.0.0")
    repo.commit("fix: a leak", "src")
    assert nexts(belay) == {"shop": "shop-1.0.1"}
    Path("belay.yaml").write_text("components: {shop: {tag: latest}}")
    assert "tag takes a pattern that ends in X.Y.Z" in belay("release", "next").err
