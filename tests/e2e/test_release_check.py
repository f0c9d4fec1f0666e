"""`belay release check`: each finding, and each thing that is not one."""
import pytest
import yaml

from support.repository import DIGEST_A, DIGEST_B, Repository, chart_files, released
from support.tools import use_helm


@pytest.fixture
def repo(tmp_path, monkeypatch):
    return released(tmp_path / "repo", monkeypatch)


@pytest.fixture
def helm(monkeypatch):
    use_helm(monkeypatch)


@pytest.fixture
def found(belay):
    def check(*arguments):
        report = belay("release", "check", "-o", "json", *arguments).json
        return {(f["rule"], f["severity"], f["object"]) for f in report["findings"] if f["standing"] == "counts"}
    return check


def definition(versions=("v1",), rules=()):
    spec = {"type": "object", "properties": {"size": {"type": "integer",
                                                      "x-kubernetes-validations": [{"rule": rule} for rule in rules]}}}
    schema = {"openAPIV3Schema": {"type": "object", "properties": {"spec": spec}}}
    return {"chart/templates/crd.yaml": yaml.safe_dump({
        "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
        "metadata": {"name": "jars.example.com"},
        "spec": {"group": "example.com", "scope": "Namespaced", "names": {"kind": "Jar", "plural": "jars"},
                 "versions": [{"name": v, "served": True, "storage": v == "v1", "schema": schema} for v in versions]}})}


def test_what_is_not_a_finding(repo, found, helm):
    """A version unlike appVersion, tags that main has, a pin that is no ancestor, a gap, a leading v, a candidate."""
    repo.git("branch", "release/v1.0.x")
    repo.switch("-c", "agent-work")
    repo.commit("fix: agent", "agent", "agent/v6.0.7")
    repo.switch("main")
    repo.commit("feat: more", chart_files("1.4.0-rc.1", agent="v6.0.7"), "chart/v1.4.0-rc.1")
    repo.commit("chore: final", chart_files("v1.4.0", agent="v6.0.7"), "chart/v1.4.0", "v9", "nightly/latest")
    repo.git("branch", "release/v1.4.x")
    assert found() == set()


@pytest.mark.parametrize("files, expected", [
    (chart_files("1.0.0"), [("chart-version-mismatch", "blocked", "chart/Chart.yaml", "version")]),
    (chart_files("1.1.0", app="v1.0.9"), [("pin-untagged", "blocked", "chart/Chart.yaml", "appVersion")]),
    (chart_files("1.1.0", agent="v6.1.0"), [("pin-untagged", "blocked", "chart/values.yaml", "sidecar.tag")]),
    (chart_files("1.1.0", image={"tag": "v0.9.0"}), [("app-version-mismatch", "blocked", "chart/values.yaml", "image.tag")]),
    (chart_files("1.1.0", image={"tag": "1.0.0"}), []),
    (chart_files("1.1.0", agent="latest"), [("image-latest", "advice", "chart/values.yaml", "sidecar.tag")]),
])
def test_chart_files(repo, belay, helm, files, expected):
    repo.tag("operator/v0.9.0")
    repo.commit("feat: next", files, "chart/v1.1.0")
    run = belay("release", "check", "-o", "json")
    assert [(f["rule"], f["severity"], f["file"], f["path"]) for f in run.json["findings"]] == expected
    assert run.status == (4 if any(severity == "blocked" for _, severity, _, _ in expected) else 0)
    for finding in run.json["findings"]:
        assert finding["path"].split(".")[-1] in files[finding["file"]].splitlines()[finding["line"] - 1]


@pytest.mark.parametrize("app, digest, expected", [
    ("v1.1.0", DIGEST_A, {("digest-mismatch", "blocked", "chart/v1.2.0")}),
    ("v1.0.0", DIGEST_B, {("digest-moved", "advice", "chart/v1.2.0")}),
    ("v1.1.0", DIGEST_B, set()),
    ("1.0.0", DIGEST_A, set()),
])
def test_the_digest_decides_what_runs(repo, found, helm, app, digest, expected):
    repo.commit("feat: pin", chart_files("1.1.0", image={"digest": DIGEST_A}), "chart/v1.1.0", "operator/v1.1.0")
    repo.commit("feat: next", chart_files("1.2.0", app=app, image={"digest": digest}), "chart/v1.2.0")
    assert found() == expected


def test_a_tag_on_no_branch(repo, found):
    repo.switch("--detach")
    repo.commit("fix: lost", "agent", "agent/v6.0.1")
    repo.switch("main")
    assert found() == {("tag-unreachable", "blocked", "agent/v6.0.1")}


def test_tags_off_their_release_branch(repo, found):
    repo.git("branch", "release/v1.0.x")
    fix = repo.commit("fix: one", "operator", "operator/v1.0.1")
    repo.commit("fix: two", "operator", "operator/v1.0.2")
    repo.commit("feat: three", "operator", "operator/v1.1.0", "agent/v6.1.0")
    repo.switch("release/v1.0.x")
    repo.git("cherry-pick", fix)
    assert found() == {("tag-off-branch", "advice", "operator/v1.0.1"), ("tag-off-branch", "blocked", "operator/v1.0.2"),
                       ("tag-off-branch", "blocked", "operator/v1.1.0")}


def test_a_component_with_branches_of_its_own_in_a_clone(repo, found, tmp_path):
    repo.git("branch", "release/agent/v6.0.x")
    repo.commit("feat: agent", "agent", "agent/v6.1.0")
    for name, options in {"clone": [], "bare": ["--bare"]}.items():
        repo.git("clone", "--quiet", *options, ".", tmp_path / name)
        assert found("-C", tmp_path / name) == {("tag-off-branch", "blocked", "agent/v6.1.0")}


@pytest.mark.parametrize("message, folder, tag, expected", [
    ("feat: new", "operator", "operator/v1.0.1", ("feature-in-patch", "advice")),
    ("feat: new", "operator/cmd/cli", "operator/v1.0.1", None),
    ("fix(api)!: gone", "operator", "operator/v1.1.0", ("break-without-major", "blocked")),
    ("fix: gone\n\nBREAKING CHANGE: it is", "operator", "operator/v1.0.1-rc.1", ("break-without-major", "blocked")),
    ("fix: not a BREAKING CHANGE: really", "operator", "operator/v1.0.1", None),
    ("feat!: gone", "operator", "operator/v2.0.0", None),
    ("feat!: gone", "operator/cmd/cli", "cli/v0.2.0", None),
    ("fix!: gone", "operator/cmd/cli", "cli/v0.1.1", ("break-without-major", "blocked")),
    *[("fix: x", "agent", f"agent/{version}", ("tag-malformed", "blocked"))
      for version in ("6.0.1", "v6.1", "v6.0.1-rc1", "v6.01.0", "v6.0.1+build", "old/x")],
])
def test_tags_against_commits(repo, found, message, folder, tag, expected):
    repo.commit(message, folder, tag)
    assert found() == ({(*expected, tag)} if expected else set())


@pytest.mark.parametrize("edit, words", [
    (lambda version: {**chart_files(version), **definition(("v1",))}, "drops version v1beta1"),
    (lambda version: {**chart_files(version), **definition(("v1", "v1beta1"), ["self == oldSelf"])}, "spec.size immutable"),
    (lambda version: chart_files(version, image={"repository": "other.example.com/operator"}), "moves to other.example.com"),
])
@pytest.mark.parametrize("message, version, severity", [
    ("chore: tidy", "1.1.1", "blocked"), ("chore: tidy", "1.2.0", "advice"), ("chore!: tidy", "2.0.0", None)])
def test_a_break_that_only_the_render_shows(repo, belay, helm, edit, words, message, version, severity):
    repo.commit("feat: jars", {**chart_files("1.1.0"), **definition(("v1", "v1beta1"))}, "chart/v1.1.0")
    repo.commit(message, edit(version), f"chart/v{version}")
    findings = belay("release", "check", "-o", "json", "--since", f"chart/v{version}").json["findings"]
    assert [(f["rule"], f["severity"]) for f in findings] == ([("break-undeclared", severity)] if severity else [])
    assert all(words in finding["message"] for finding in findings)


def test_a_chart_that_does_not_render_is_unknown(repo, belay, helm):
    needy = {"chart/templates/needy.yaml": '# {{ required "owner is needed" .Values.owner }}\n'}
    repo.commit("feat: owner", {**chart_files("1.1.0"), **needy}, "chart/v1.1.0")
    run = belay("release", "check")
    assert run.status == 3 and "render-unjudged" in run.out and "owner is needed" in " ".join(run.out.split()), run
    assert belay("release", "check", "--set", "owner=us").status == 0


def test_a_chart_that_refuses_the_default_namespace_in_a_bare_clone(repo, found, helm, tmp_path):
    picky = {"chart/templates/picky.yaml": '{{ if eq .Release.Namespace "default" }}{{ fail "not here" }}{{ end }}'}
    repo.commit("feat: be picky", {**chart_files("1.1.0"), **picky}, "chart/v1.1.0")
    repo.git("clone", "--quiet", "--bare", ".", tmp_path / "bare")
    assert found("-C", tmp_path / "bare") == set()


def test_a_broken_chart_does_not_stop_the_rest(repo, found, helm):
    repo.commit("fix: oops", {"chart/Chart.yaml": "version: [1"}, "chart/v1.0.1", "agent/v6")
    assert found() >= {("chart-unreadable", "unknown", "chart/v1.0.1"), ("tag-malformed", "blocked", "agent/v6")}


def test_fixes_that_main_lacks(repo, found):
    repo.git("branch", "release/v1.0.x")
    picked = repo.commit("fix: picked", "operator")
    conflicting = repo.commit("fix: conflicting", {"operator/main.go": "on main"})
    repo.commit("fix: written twice", {"operator/twice": "same"})
    repo.switch("release/v1.0.x")
    repo.git("cherry-pick", picked)
    repo.commit(f"fix: resolved\n\n(cherry picked from commit {conflicting})", {"operator/main.go": "on the branch"})
    repo.commit("fix: in other words", {"operator/twice": "same"})
    repo.commit("fix: bump the chart", chart_files("1.0.1"))
    lost = repo.commit("fix: only here", "operator")
    assert found() == {("fix-not-on-main", "advice", lost[:12])}


def test_changelog_and_notes(repo, found, belay):
    repo.commit("fix: a", {"agent/x": "", "agent/RELEASE_NOTES.md": "## Unreleased\n\nMind this.\n",
                           "agent/CHANGELOG.md": "by hand\n"}, "agent/v6.0.1-rc.1", "agent/v6.0.1")
    unpromoted = ("notes-unpromoted", "advice", "agent/v6.0.1")
    assert found() == {unpromoted, ("changelog-stale", "advice", "agent")}
    assert [belay("release", "check", *flags).status for flags in ([], ["--strict"])] == [0, 4]
    assert belay("release", "changelog", "agent", "--write").status == 0
    repo.commit("Refresh the changelog", {"agent/RELEASE_NOTES.md": "## Unreleased\n<!-- here -->\n### Breaks\n"})
    assert found() == {unpromoted}


def test_published_tags_are_left_behind_by_a_start_or_an_acceptance(repo, found):
    repo.commit("fix!: a", "agent", "agent/v6.0.1", "cli/bad")
    repo.commit("fix!: b", "agent", "agent/v6.0.2")
    first, second = (("break-without-major", "blocked", f"agent/v6.0.{patch}") for patch in (1, 2))
    assert found("agent") == {first, second}
    assert found("--since", "agent/v6.0.2") == {second}
    assert found("agent", "--accept", "break-without-major:agent/v6.0.2") == {first}
    repo.write({"belay.yaml": "release: {since: agent/v6.0.2, accept: ['break-without-major:agent/v6.0.2']}"})
    assert found() == set()


def test_declared_components(repo, found, helm):
    repo.write({"belay.yaml": """
components:
  agent: {path: [agent/, ./shared], branch: stable-X.Y}
  chart: {path: chart, app: none, pins: {agent: helper.release}}
"""})
    files = chart_files("1.1.0", app="v7.7.7")
    files["chart/values.yaml"] += "helper: {release: 6.5.0}\n"
    repo.git("branch", "stable-6.0")
    repo.commit("feat!: shared", "shared", "agent/v6.1.0", "cli/bad")
    repo.commit("feat: chart", files, "chart/v1.1.0")
    assert found() == {("break-without-major", "blocked", "agent/v6.1.0"), ("tag-off-branch", "blocked", "agent/v6.1.0"),
                       ("pin-untagged", "blocked", "chart/v1.1.0")}


@pytest.mark.parametrize("config, arguments, words", [
    ("components:\n  agent: {paths: agent}", [], "belay.yaml:2: unknown key 'paths' in component agent (did you mean path?)"),
    ("components: {agent: {path: ../elsewhere}}", [], "not a path inside the repository"),
    ("components: {agent: {path: agnet}}", [], "no commit has changed agnet"),
    ("components: {agent: {branch: stable}}", [], "pattern with X.Y"),
    ("components: {chart: {app: nobody}}", [], "'nobody' is not one of the components"),
    ("", ["agnet"], "there are: agent, chart, cli, operator"),
    ("", ["--since", "agent/v9.9.9"], "'agent/v9.9.9' is no tag"),
])
def test_bad_input_is_named(repo, belay, config, arguments, words):
    repo.write({"belay.yaml": config})
    run = belay("release", "check", *arguments)
    assert run.status == 1 and words in run.err, run


def test_repositories_that_cannot_be_checked(belay, tmp_path, monkeypatch):
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    assert "inside a git repository" in belay("release", "check").err
    repo = Repository(tmp_path / "plain", monkeypatch)
    assert "no commit yet" in belay("release", "check").err
    repo.commit("one", "src")
    repo.commit("two", "src", "nightly")
    assert "no tag has the shape vX.Y.Z or COMPONENT/vX.Y.Z" in belay("release", "check").err
    repo.git("clone", "--quiet", "--depth", "1", repo.path.as_uri(), tmp_path / "shallow")
    assert "--unshallow" in belay("release", "check", "-C", tmp_path / "shallow").err
