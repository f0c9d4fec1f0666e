"""`belay release next`, `changelog` and `cut`."""
import pytest

from support.repository import Repository, chart_files, released
from support.tools import use_helm

NOTES = "# Notes\n\n## Unreleased\n\nRestart the agents.\n\n## operator/v1.0.0 - 2026-01-02\n\nFirst.\n"


@pytest.fixture
def repo(tmp_path, monkeypatch):
    use_helm(monkeypatch)
    return released(tmp_path / "repo", monkeypatch)


@pytest.fixture
def nexts(belay):
    def ask(*arguments):
        components = belay("release", "next", "-o", "json", *arguments).json["components"]
        return {component["name"]: component["next"] for component in components if component["next"]}
    return ask


@pytest.mark.parametrize("message, folder, expected", [
    ("docs: elsewhere", "website", {}),
    ("chore(release): prepare", "operator", {}),
    ("Mend a thing", "operator", {"operator": "1.0.1", "chart": "1.0.1"}),
    ("feat(api): add", "operator", {"operator": "1.1.0", "chart": "1.1.0"}),
    ("feat!: drop", "agent", {"agent": "7.0.0", "chart": "1.0.1"}),
    ("feat!: drop", "operator/cmd/cli", {"cli": "0.2.0"}),
    ("docs: explain", "chart", {"chart": "1.0.1"}),
])
def test_next_from_commits(repo, nexts, message, folder, expected):
    repo.commit(message, folder)
    assert nexts() == expected


def test_next_on_each_branch(repo, nexts):
    repo.git("branch", "release/v1.0.x")
    fix = repo.commit("fix: a", "operator")
    repo.switch("release/v1.0.x")
    repo.git("cherry-pick", "-x", fix)
    repo.tag("operator/v1.0.1")
    assert nexts("operator", "--at", "main") == {}
    repo.commit("fix: b", "operator")
    repo.switch("main")
    repo.commit("feat: c", "operator", "operator/v1.1.0")
    repo.commit("fix: d", "operator", "operator/v1.3.0-rc.1")
    assert nexts("operator") == {"operator": "1.3.0"}
    assert nexts("operator", "--at", "release/v1.0.x") == {"operator": "1.0.2"}


def bundle(version, image, enabled, crds=False):
    """The chart with an operator as a vendored subchart."""
    files = chart_files("1.1.0", dependencies=[{"name": "store", "version": version, "condition": "store.enabled"}])
    files["chart/values.yaml"] += f"store: {{enabled: {str(enabled).lower()}}}\n"
    files["chart/charts/store/Chart.yaml"] = f"apiVersion: v2\nname: store\nversion: {version}\n"
    files["chart/charts/store/templates/operator.yaml"] = (
        "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: store}\n"
        f"spec: {{template: {{spec: {{containers: [{{name: operator, image: '{image}:{version}'}}]}}}}}}\n")
    if crds:
        files["chart/charts/store/crds/jars.yaml"] = (
            "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: jars.example.com}\n"
            "spec: {group: example.com, names: {kind: Jar}, versions: [{name: v1, served: true, storage: true}]}\n")
    return files


@pytest.mark.parametrize("image, enabled, crds, version, expected, words", [
    ("percona/percona-server-mongodb-operator", True, False, "1.23.0", "2.0.0", "version-skip"),
    ("percona/percona-server-mongodb-operator", False, False, "1.23.0", "2.0.0", "version-skip"),
    ("percona/percona-server-mongodb-operator", False, False, "1.22.0", "1.1.1", "chore: bump"),
    ("example.com/unprofiled-operator", False, True, "1.23.0", "2.0.0", "more than one minor"),
    ("example.com/web-server", True, False, "1.23.0", "1.1.1", "chore: bump"),
])
def test_a_subchart_that_skips_a_minor_is_a_major(repo, belay, image, enabled, crds, version, expected, words):
    repo.commit("feat: bundle a store", bundle("1.21.1", image, enabled, crds), "chart/v1.1.0")
    repo.commit("chore: bump a dependency", bundle(version, image, enabled, crds))
    run = belay("release", "next", "chart", cwd=repo.path / "operator")
    assert run.status == 0 and run.out.splitlines()[1].split()[:3] == ["chart", "1.1.0", expected], run
    assert words in " ".join(run.out.split())


def test_so_is_one_that_is_switched_off_inside_another(repo, belay):
    def nested(version):
        files = bundle("1.0.0", "example.com/web-server", enabled=False)
        store = "chart/charts/store/"
        files[store + "Chart.yaml"] += f"dependencies: [{{name: inner, version: {version}, condition: useInner}}]\n"
        files[store + "values.yaml"] = "useInner: false\n"
        files[store + "charts/inner/Chart.yaml"] = f"apiVersion: v2\nname: inner\nversion: {version}\n"
        files[store + "charts/inner/templates/operator.yaml"] = files[store + "templates/operator.yaml"].replace(
            "name: store", "name: inner").replace("example.com/web-server:1.0.0", f"percona-server-mongodb-operator:{version}")
        return files

    repo.commit("feat: bundle a store", nested("1.21.1"), "chart/v1.1.0")
    repo.commit("chore: bump a dependency", nested("1.23.0"))
    run = belay("release", "next", "chart")
    assert run.out.splitlines()[1].split()[:3] == ["chart", "1.1.0", "2.0.0"] and "version-skip" in run.out, run


def test_next_is_unknown_when_the_chart_does_not_render(repo, belay):
    repo.commit("fix: typo", {"chart/templates/bad.yaml": "{{ if }}"})
    run = belay("release", "next", "chart")
    assert run.status == 3 and "UNKNOWN" in run.out, run


def test_changelog(repo, belay):
    repo.switch("-c", "release/v1.0.x")
    repo.commit("bug: on the branch (#12)", "operator")
    repo.commit("chore: tagged outside the path", "website", "operator/v1.0.1")
    repo.switch("-c", "topic", "main")
    repo.commit("Merge the two loops", "operator")
    repo.switch("main")
    for message in ("feat: first", "docs: left out", "docs(api): kept", "test: left out", "chore(release): left out"):
        repo.commit(message, "operator")
    repo.commit("feat: the cli's", "operator/cmd/cli", "operator/v1.10.0-rc.1")
    repo.git("merge", "--quiet", "--no-ff", "--message", "feat: a merge", "topic")
    repo.commit("feat!: <b>second</b> for @all", "operator", "operator/v1.10.0-rc.2", "operator/v1.10.0")
    assert belay("release", "changelog", "operator").out.split("-->\n\n")[1] == """\
## operator/v1.10.0 - 2026-01-12

### Features

- feat: first
- **Breaking:** feat!: &lt;b&gt;second&lt;/b&gt; for @&#8203;all

### Other

- Merge the two loops
- docs(api): kept

## operator/v1.0.1 - 2026-01-04

### Fixes

- bug: on the branch

## operator/v1.0.0 - 2026-01-02

### Features

- feat: start
"""
    page = belay("release", "changelog", "--tag", "operator/v1.10.0-rc.2").out
    assert "second" in page and "first" not in page


def test_cut_promotes_notes_and_tags_once(repo, belay, tmp_path):
    repo.git("clone", "--quiet", "--bare", ".", tmp_path / "origin")
    repo.git("remote", "add", "origin", tmp_path / "origin")
    repo.commit("feat: more", {"operator/x": "", "operator/RELEASE_NOTES.md": NOTES, "operator/CHANGELOG.md": ""})
    assert "Restart the agents." in belay("release", "changelog", "operator", "--unreleased").out
    before = repo.git("show-ref")
    assert belay("release", "cut", "operator", "--dry-run").status == 0
    assert "--yes" in belay("release", "cut", "operator").err
    assert repo.git("show-ref") == before

    run = belay("release", "cut", "operator", "--yes")
    assert (run.status, run.out) == (0, "operator/v1.1.0\n") and "git push" in run.err, run
    assert repo.git("show", "operator/v1.1.0:operator/RELEASE_NOTES.md") + "\n" == NOTES.replace(
        "## Unreleased\n", "## Unreleased\n\n## operator/v1.1.0 - 2026-01-03\n")
    assert repo.git("status", "--porcelain") == "" and "v1.1.0" not in repo.git("ls-remote", "origin")
    assert belay("release", "check", "--strict").status == 0
    page = belay("release", "changelog", "--tag", "operator/v1.1.0").out
    assert "Restart the agents." in page and "feat: more" in page and "First." not in page

    after = repo.git("show-ref")
    for version in ([], ["1.1.0"]):
        assert belay("release", "cut", "operator", *version, "--yes").status == 0
    assert repo.git("show-ref") == after


def test_a_patch_is_cut_from_its_branch_not_from_head(repo, belay):
    repo.switch("-c", "release/v1.0.x")
    repo.commit("fix: a", {"operator/x": "", "operator/RELEASE_NOTES.md": NOTES.replace("\n", "\r\n")})
    repo.switch("main")
    main = repo.commit("feat: b", {"operator/y": "", "operator/RELEASE_NOTES.md": NOTES})
    assert belay("release", "cut", "operator", "1.0.1", "--yes").status == 0
    assert repo.git("rev-parse", "operator/v1.0.1^{}") == repo.git("rev-parse", "release/v1.0.x")
    assert (repo.git("rev-parse", "HEAD"), (repo.path / "operator/RELEASE_NOTES.md").read_text()) == (main, NOTES)
    assert len(repo.git("worktree", "list").splitlines()) == 1

    assert "release-empty" in belay("release", "cut", "operator", "1.0.2", "--dry-run").err
    missing = belay("release", "cut", "operator", "--yes")
    assert missing.status == 1 and "git branch release/v1.1.x main" in missing.err, missing
    repo.switch("release/v1.0.x")
    assert b"Unreleased\r\n\r\n## operator/v1.0.1 - 2026-01-04\r\n\r\n" in (repo.path / "operator/RELEASE_NOTES.md").read_bytes()


def test_only_the_chart_version_separates_candidate_and_final(repo, belay):
    manifest = 'apiVersion: v2\nname: acme\nversion: "v1.0.0"  # was 1.0.0\nappVersion: v1.0.0\n'
    repo.commit("feat: option", {"chart/Chart.yaml": manifest, "chart/RELEASE_NOTES.md": "## Unreleased\n"})
    assert [belay("release", "cut", "chart", "--candidate", "--yes").out for _ in range(2)] == ["chart/v1.1.0-rc.1\n", ""]
    repo.commit("fix: option", "chart")
    assert belay("release", "cut", "chart", "--candidate", "--yes").out == "chart/v1.1.0-rc.2\n"
    assert belay("release", "cut", "chart", "--yes").out == "chart/v1.1.0\n"
    assert repo.git("diff", "--name-only", "chart/v1.1.0-rc.2", "chart/v1.1.0") == "chart/Chart.yaml"
    assert (repo.path / "chart/Chart.yaml").read_text() == manifest.replace('"v1.0.0"', '"v1.1.0"')
    assert belay("release", "check", "--strict").status == 0


def test_cut_refuses_what_it_could_not_mend(repo, belay):
    repo.commit("feat!: drop", {"operator/x": "", "operator/RELEASE_NOTES.md": NOTES})
    before = repo.git("show-ref")
    run = belay("release", "cut", "operator", "1.1.0", "--yes")
    assert run.status == 4 and "break-without-major" in run.err, run
    assert "X.Y.Z" in belay("release", "cut", "operator", "2.0", "--yes").err

    repo.write({"operator/x": "unsaved"})
    assert "uncommitted" in belay("release", "cut", "operator", "--yes").err
    repo.git("checkout", "operator/x")
    repo.write({".git/hooks/pre-commit": "#!/bin/sh\necho no thanks >&2\nexit 1\n"})
    (repo.path / ".git/hooks/pre-commit").chmod(0o755)
    assert "no thanks" in belay("release", "cut", "operator", "--yes").err
    assert (repo.git("show-ref"), repo.git("status", "--porcelain")) == (before, "")


def test_the_first_release_of_a_declared_component(tmp_path, monkeypatch, belay):
    repo = Repository(tmp_path / "new", monkeypatch)
    repo.commit("Start", {"tool/main.go": "", "belay.yaml": "components:\n  tool:\n"})
    assert belay("release", "cut", "tool", "--yes", "-o", "json").json["tag"] == "tool/v0.1.0"
    assert repo.git("cat-file", "-t", "tool/v0.1.0") == "tag"
