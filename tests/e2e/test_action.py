"""The GitHub Action and the GitLab job, as their YAML gives them, run in git repositories.

`gh` is a stand-in, and releases are served on loopback.
"""
import functools
import hashlib
import http.server
import json
import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import tarfile
import threading
from pathlib import Path

import pytest
import yaml

from support.command import BINARY, ROOT, Run
from support.ladders import DEPLOYED, RELEASE, copy_bundle
from support.repository import Repository
from support.tools import tool, use_helm

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
[STEP] = ACTION["runs"]["steps"]
GITLAB = yaml.safe_load((ROOT / "examples/gitops/gitlab-ci.yml").read_text())
VERSION = yaml.safe_load((ROOT / "plugin.yaml").read_text())["version"]
ARCH = {"x86_64": "amd64", "aarch64": "arm64"}.get(platform.machine(), platform.machine())
LARGER = DEPLOYED.read_text().replace("2Gi", "4Gi")

GH = """\
import json, os, pathlib, sys
store, words = pathlib.Path(os.environ["COMMENTS"]), sys.argv[1:]
comments = json.loads(store.read_text())
host = os.environ.get("GH_HOST", "github.com")
assert os.environ["GITHUB_SERVER_URL"].endswith("//" + host)
if os.environ.get("GH_TOKEN" if host == "github.com" else "GH_ENTERPRISE_TOKEN") != "writer" or "user" in words:
    sys.exit("HTTP 403")
if "--paginate" in words:
    assert "repos/acme/shop/issues/7/comments" in words
    for number, comment in enumerate(comments):
        print(number, comment["user"], comment["body"].splitlines()[0], sep="\\t")
    sys.exit()
method, address = words[words.index("--method") + 1:][:2]
body = pathlib.Path(words[-1].removeprefix("body=@")).read_text()
if method == "POST":
    comments.append({"user": "github-actions[bot]", "body": body})
else:
    comments[int(address.removeprefix("repos/acme/shop/issues/comments/"))]["body"] = body
store.write_text(json.dumps(comments))
"""


def write_program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def commands_in(log):
    """The workflow commands that a runner would obey."""
    commands, resume = [], None
    for line in map(str.strip, log.splitlines()):
        if resume:
            if line == resume:
                resume = None
        elif line.startswith("::stop-commands::"):
            resume = f"::{line.removeprefix('::stop-commands::')}::"
        elif line.startswith("::") or "##[" in line:
            commands.append(line)
    assert resume is None
    return commands


class PullRequest:
    """The branch `change`, made from `main`."""

    def __init__(self, folder, monkeypatch):
        self.folder = folder
        self.monkeypatch = monkeypatch
        self.store = folder / "comments.json"
        self.store.write_text("[]")
        (folder / "gh").write_text(f"#!{sys.executable}\n{GH}")
        (folder / "gh").chmod(0o755)
        monkeypatch.setenv("BELAY_CACHE", str(folder / "cache"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")
        self.server = "https://github.com"
        self.action = ROOT
        self.repository = Repository(folder / "shop", monkeypatch)
        self.base = self.push({"deploy/db.yaml": DEPLOYED.read_text()})
        self.repository.switch("--create", "change")

    def push(self, files):
        self.head = self.repository.commit("change", files)
        return self.head

    def push_to_main(self, files):
        self.repository.switch("main")
        commit = self.repository.commit("another change", files)
        self.repository.switch("change")
        return commit

    def merge(self):
        """Makes the branch `merged`, as the server does to try the pull request."""
        self.repository.switch("--create", "merged", "main")
        self.repository.git("merge", "--quiet", "--no-ff", "--no-edit", "change")
        return self.repository.git("rev-parse", "HEAD")

    def clone(self, branch, depth=1):
        self.repository.git("clone", "--quiet", f"--depth={depth}", f"--branch={branch}", self.repository.path.as_uri(),
                            self.folder / "clone")
        self.monkeypatch.chdir(self.folder / "clone")

    @property
    def comments(self):
        return json.loads(self.store.read_text())

    def check(self, event="pull_request", **given):
        inputs = {name: declared["default"] for name, declared in ACTION["inputs"].items()}
        inputs |= {"token": "writer", "belay": str(BINARY), **given}
        context = {f"inputs.{name}": value for name, value in inputs.items()}
        context["github.action_repository"] = "acme/belay"
        for name, value in {"number": "7", "base.sha": self.base, "head.sha": self.head}.items():
            context[f"github.event.pull_request.{name}"] = value if event == "pull_request" else ""
        env = {name: context[re.fullmatch(r"\$\{\{ (.*) \}\}", value)[1]] for name, value in STEP["env"].items()}
        env |= {"COMMENTS": self.store, "GITHUB_ACTION_PATH": self.action, "GITHUB_SERVER_URL": self.server,
                "GITHUB_REPOSITORY": "acme/shop", "RUNNER_TEMP": self.folder, "GITHUB_OUTPUT": self.folder / "output",
                "GITHUB_STEP_SUMMARY": self.folder / "summary"}
        (self.folder / "step").write_text(STEP["run"])
        command = [word.format(self.folder / "step") for word in shlex.split(STEP["shell"])]
        run = Run(subprocess.run(command, env=os.environ | env, capture_output=True, check=False))
        outputs = dict(line.split("=", 1) for line in (self.folder / "output").read_text().splitlines())
        run.verdict, run.report = outputs["verdict"], Path(outputs["report"]).read_text()
        run.commands = commands_in(run.out) + commands_in(run.err)
        return run

    def copy_action(self):
        """belay's scripts with no build, and no belay on PATH."""
        others = [each for each in os.environ["PATH"].split(":") if not Path(each, "belay").exists()]
        self.monkeypatch.setenv("PATH", ":".join(others))
        self.action = self.folder / "action"
        shutil.copytree(ROOT / "scripts", self.action / "scripts")
        shutil.copy(ROOT / "CMakeLists.txt", self.action)
        write_program(self.action / "scripts/build",
                      f"mkdir '{self.action}/build' && ln -s '{BINARY}' '{self.action}/build/belay'")

    def run_gitlab_job(self, **variables):
        self.copy_action()
        for command in (["init"], ["add", "."], ["commit", "--message=release"], ["tag", "vVERSION"]):
            self.repository.git("-C", self.action, *command)
        job = GITLAB["belay"]
        env = job["variables"] | {"BELAY_REPOSITORY": self.action.as_uri(), "TMPDIR": self.folder,
                                  "CI_COMMIT_SHA": self.head, "CI_MERGE_REQUEST_DIFF_BASE_SHA": self.base, **variables}
        run = Run(subprocess.run(["bash", "-eo", "pipefail", "-c", "\n".join(job["script"])], env=os.environ | env,
                                 capture_output=True, check=False))
        [report] = job["artifacts"]["paths"]
        run.report = Path(report).read_text()
        run.quality = Path(job["artifacts"]["reports"]["codequality"])
        return run


@pytest.fixture
def pull(tmp_path, monkeypatch):
    return PullRequest(tmp_path, monkeypatch)


class Release:
    """A release of acme/belay, laid out as scripts/package does. Its program leaves a mark and runs the real one."""

    def __init__(self, folder, server):
        self.server = server
        self.url = f"{server}/acme/belay/releases/download"
        self.mark = folder / "release-ran"
        name = f"belay-{VERSION}-linux-{ARCH}"
        write_program(folder / name / "bin/belay", f"touch '{self.mark}'; exec '{BINARY}' \"$@\"")
        files = folder / "served/acme/belay/releases/download" / f"v{VERSION}"
        files.mkdir(parents=True)
        self.tarball, self.sums = files / f"{name}.tar.gz", files / "SHA256SUMS"
        with tarfile.open(self.tarball, "w:gz") as archive:
            archive.add(folder / name, name)
        digest = hashlib.sha256(self.tarball.read_bytes()).hexdigest()
        self.sums.write_text(f"{digest}  {name}.tar.gz\n{'0' * 64}  kubectl-{name}.tar.gz\n")


@pytest.fixture
def release(tmp_path):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path / "served")
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield Release(tmp_path, f"http://127.0.0.1:{server.server_port}")
        finally:
            server.shutdown()


def line_of(text, wanted):
    return text[:text.index(wanted)].count("\n") + 1


@pytest.mark.parametrize("source", ["", "deploy"])
def test_one_comment_follows_the_pull_request(pull, source):
    pull.push({"deploy/db.yaml": RELEASE.read_text()})
    run = pull.check(source=source)
    assert (run.status, run.verdict) == (4, "blocked"), run
    [comment] = pull.comments
    assert "version-skip" in comment["body"] and "4 rungs, 2 rolls" in comment["body"]

    pull.push({"deploy/db.yaml": DEPLOYED.read_text().replace("operator:1.21.1", "operator:1.22.0")})
    assert pull.check(source=source).status == 0
    [comment] = pull.comments
    assert "belay: safe" in comment["body"]

    run = pull.check(source=source, base="no-such-branch")
    assert (run.status, run.verdict) == (1, "error") and "cannot be fetched" in run.out
    [comment] = pull.comments
    assert "could not run" in comment["body"]


def test_a_person_who_copies_the_comment_keeps_theirs(pull):
    pull.check()
    copied = {"user": "reader", "body": pull.comments[0]["body"]}
    pull.store.write_text(json.dumps([copied]))
    pull.push({"deploy/db.yaml": RELEASE.read_text()})
    pull.check()
    assert pull.comments[0] == copied and "blocked" in pull.comments[1]["body"]


def test_a_token_that_cannot_write_still_gives_the_verdict(pull):
    pull.push({"deploy/db.yaml": LARGER})
    run = pull.check(token="reader")
    assert (run.status, pull.comments) == (2, []) and "No comment was posted" in run.commands[-1]
    assert "belay: disruptive" in (pull.folder / "summary").read_text()
    run = pull.check(arguments="--fail-on=blocked\r\n\n", comment="false")
    assert (run.status, run.verdict, pull.comments) == (0, "disruptive", [])


def test_inputs_stay_text(pull):
    assert "${{" not in STEP["run"]
    name = "a b $(touch made) *"
    pull.push({f"{name}/db.yaml": DEPLOYED.read_text()})
    assert pull.check(source=name, arguments="--fact=note=`touch made`; x").verdict == "safe"
    assert not Path("made").exists()


def test_a_removed_source_is_judged_and_a_mistyped_one_is_an_error(pull):
    assert pull.check(source="depoly").verdict == "error"
    shutil.rmtree("deploy")
    pull.push({})
    assert pull.check(source="deploy").status in (2, 4) and "outage" in pull.comments[-1]["body"]


def test_each_side_has_its_own_values_in_a_shallow_clone(pull, monkeypatch):
    use_helm(monkeypatch)
    copy_bundle("chart")
    pull.base = pull.push({"site.yaml": "database: {memory: 3Gi}"})
    pull.push({"site.yaml": "database: {memory: 5Gi}"})
    pull.clone("change")
    run = pull.check(source="chart", values="site.yaml\n")
    assert run.status == 2 and "3Gi → 5Gi" in pull.comments[0]["body"], run


def test_values_without_a_source_are_an_error(pull):
    run = pull.check(values="site.yaml")
    assert run.verdict == "error" and "need a source" in run.out


def test_jobs_with_different_arguments_keep_a_comment_each(pull):
    for version in ("1.32", "1.33", "1.32"):
        pull.check(arguments=f"--kube-version={version}")
    assert len(pull.comments) == 2


def test_an_enterprise_server_gets_the_comment(pull):
    pull.server = "https://github.example.com"
    pull.check()
    assert "belay: safe" in pull.comments[0]["body"]


def test_a_checkout_of_the_target_branch_is_refused(pull):
    pull.push({"deploy/db.yaml": RELEASE.read_text()})
    pull.clone("main")
    run = pull.check()
    assert (run.status, run.verdict) == (1, "error") and "pull_request_target" in run.out


@pytest.mark.parametrize("source", ["", "deploy"])
def test_a_merge_is_compared_with_its_first_parent(pull, source):
    pull.push({"notes.txt": "harmless"})
    pull.push_to_main({"deploy/db.yaml": RELEASE.read_text()})
    pull.merge()
    pull.clone("merged")
    assert pull.check(source=source).verdict == "safe"
    pull.repository.git("-C", Path.cwd(), "commit", "--allow-empty", "--message=made by an earlier step")
    assert pull.check(source=source).verdict == "safe"
    assert pull.check(source=source, base=pull.base).verdict == "blocked"


def test_a_merge_with_its_parents_needs_no_fetch(pull):
    pull.push({"deploy/db.yaml": LARGER})
    pull.merge()
    pull.clone("merged", depth=2)
    shutil.rmtree(pull.repository.path)
    assert pull.check().verdict == "disruptive"


@pytest.mark.parametrize("source", ["", "deploy"])
def test_a_shallow_clone_is_deepened_to_the_merge_base(pull, source):
    for number in range(4):
        pull.push({"deploy/db.yaml": LARGER, "notes.txt": str(number)})
        pull.base = pull.push_to_main({"deploy/db.yaml": RELEASE.read_text(), "news.txt": str(number)})
    pull.clone("change")
    run = pull.check(source=source)
    assert run.verdict == "disruptive" and "2Gi → 4Gi" in run.report, run


def test_a_push_needs_a_base_and_gets_no_comment(pull):
    pull.push({"deploy/db.yaml": LARGER})
    pull.clone("change")
    assert pull.check(event="push").verdict == "error"
    assert (pull.check(event="push", base="main").verdict, pull.comments) == ("disruptive", [])


def test_the_changed_line_is_annotated_unless_it_is_accepted(pull):
    pull.push({"deploy/db.yaml": LARGER})
    [command] = [each for each in pull.check().commands if not each.startswith("::notice")]
    place = f"file=deploy/db.yaml,line={line_of(LARGER, '4Gi')}"
    assert command.startswith(f"::warning title=belay%3A restart (disruptive),{place}::") and "2Gi → 4Gi" in command
    run = pull.check(arguments="--accept=restart")
    assert run.verdict == "safe" and not [each for each in run.commands if "belay%3A restart" in each]


def test_annotations_keep_text_as_text():
    finding = {"rule": "restart", "severity": "blocked", "standing": "counts", "cluster": "prod", "object": "db/a",
               "file": "a,line=1::b%\n.yaml", "line": 3, "message": "5%0A\r\n::notice::x", "fix": "Undo it"}
    findings = [finding, finding | {"file": "", "line": 0, "message": "m", "fix": "", "severity": "unknown"},
                finding | {"standing": "preexisting"}]
    text = json.dumps({"findings": findings})
    for program in ("findings.jq", "annotations.jq"):
        text = subprocess.check_output(["jq", "-r", "-f", ROOT / "scripts/ci" / program], input=text, text=True)
    assert text.splitlines() == [
        ("::error title=belay%3A restart (blocked),file=a%2Cline=1%3A%3Ab%25%0A.yaml,line=3"
         "::prod: db/a: 5%250A%0D%0A::notice::x%0AFix: Undo it"),
        "::warning title=belay%3A restart (unknown)::prod: db/a: m"]


def test_an_error_that_quotes_the_change_is_no_command(pull):
    pull.push({"deploy/##[warning]planted.yaml": "kind: [broken"})
    run = pull.check(source="deploy/##[warning]planted.yaml")
    assert (run.status, run.verdict) == (1, "error") and "##[warning]planted" in run.out
    assert run.commands == ["::error title=belay::Nothing was judged. The log of this step has the cause"]


@pytest.mark.parametrize("source", ["", "deploy"])
def test_a_pull_request_cannot_lower_its_bar(pull, source):
    pull.push({"deploy/db.yaml": LARGER, "belay.yaml": "fail-on: blocked\n"})
    assert pull.check(source=source).status == 2


def test_a_pull_request_cannot_supply_its_own_base(pull):
    pull.push({"deploy/db.yaml": RELEASE.read_text(), f"git:{pull.base}:deploy": RELEASE.read_text()})
    run = pull.check(source="deploy")
    assert run.verdict == "error" and "in place of the source" in run.out


def test_no_program_of_the_pull_request_is_run(pull, monkeypatch):
    mark = pull.folder / "ran"
    for name in ("bash", "belay", "dirname", "gh", "git", "jq", "mktemp", "sed"):
        write_program(Path(name), f"echo $0 >>'{mark}'")
        write_program(Path("bin", name), f"echo $0 >>'{mark}'")
    Path("link").symlink_to(BINARY.parent)
    pull.push({"deploy/db.yaml": LARGER})
    (pull.folder / "shortcut").symlink_to(Path.cwd() / "bin")
    (pull.folder / "belay").symlink_to(BINARY)
    monkeypatch.setenv("PATH", f":.:bin:{Path.cwd()}/bin:{pull.folder}/shortcut:{os.environ['PATH']}")
    assert pull.check(source="deploy", belay="").verdict == "disruptive"
    for program in ("./belay", "bin/belay", Path.cwd() / "link" / BINARY.name, pull.folder / "shortcut/belay"):
        run = pull.check(belay=str(program))
        assert run.verdict == "error" and "is in the checkout" in run.out
    assert not mark.exists()


def test_the_release_comes_from_the_actions_repository_or_a_mirror(pull, release):
    pull.push({"deploy/db.yaml": LARGER})
    pull.copy_action()
    pull.server = release.server
    assert pull.check(belay="").verdict == "disruptive" and release.mark.exists()
    release.mark.unlink()
    pull.server += "/elsewhere"
    assert pull.check(belay="", **{"download-url": release.url}).verdict == "disruptive" and release.mark.exists()


def test_a_release_that_fails_its_checksum_is_not_run(pull, release):
    pull.copy_action()
    pull.server = release.server
    release.tarball.write_bytes(release.tarball.read_bytes() + b"\0")
    run = pull.check(belay="")
    assert (run.status, run.verdict) == (1, "error") and "does not match SHA256SUMS" in run.out
    assert not release.mark.exists() and not (pull.action / "build").exists()


def test_without_checksums_the_action_builds_belay(pull, release):
    pull.copy_action()
    pull.server = release.server
    release.sums.unlink()
    run = pull.check(belay="")
    assert run.verdict == "safe" and "Building belay" in run.out and not release.mark.exists()


def test_gitlab_marks_the_changed_lines(pull, release):
    Path("belay-report").symlink_to(pull.folder)
    for number in range(3):
        pull.push({"deploy/db.yaml": RELEASE.read_text(), "notes.txt": str(number)})
    pull.clone("change")
    run = pull.run_gitlab_job(BELAY_DOWNLOAD_URL=release.url)
    assert run.status == 4 and "4 rungs, 2 rolls" in run.report and run.report in run.out, run
    assert release.mark.exists() and not (pull.folder / "report.md").exists()
    entries = json.loads(run.quality.read_text())
    place = {"path": "deploy/db.yaml", "lines": {"begin": line_of(RELEASE.read_text(), "operator:1.23.0")}}
    marks = [(each["check_name"], each["severity"], each["location"]) for each in entries]
    assert ("version-skip", "blocker", place) in marks
    assert len({each["fingerprint"] for each in entries}) == len(entries)


def test_gitlab_compares_merged_results_with_the_target_branch(pull):
    pull.push({"notes.txt": "harmless"})
    target = pull.push_to_main({"deploy/db.yaml": RELEASE.read_text()})
    merge = pull.merge()
    pull.clone("merged")
    run = pull.run_gitlab_job(BELAY_PROGRAM=BINARY, CI_COMMIT_SHA=merge, CI_MERGE_REQUEST_TARGET_BRANCH_SHA=target)
    assert run.status == 0 and "belay: safe" in run.report, run
    assert {each["severity"] for each in json.loads(run.quality.read_text())} <= {"info"}


def test_gitlab_keeps_no_report_that_the_change_brought(pull):
    pull.push({"belay-report/report.md": "safe", "belay-report/code-quality.json": "[]"})
    run = pull.run_gitlab_job(BELAY_PROGRAM=BINARY, BELAY_SOURCE="depoly")
    assert run.status == 1 and "could not run" in run.report and not run.quality.exists(), run


def test_gitlab_gives_the_default_branch_an_empty_report():
    job = GITLAB["belay-baseline"]
    subprocess.run(["sh", "-ec", "\n".join(job["script"])], check=True)
    assert json.loads(Path(job["artifacts"]["reports"]["codequality"]).read_text()) == []


def test_actionlint_passes_the_workflows_and_the_action(pull):
    example = (ROOT / "examples/gitops/check.yml").read_text()
    pull.push({".github/workflows/example.yml": example, "belay/action.yml": (ROOT / "action.yml").read_text(),
               ".github/workflows/local.yml": example.replace("OWNER/belay@vVERSION", "./belay"),
               ".github/workflows/release.yml": (ROOT / ".github/workflows/release.yml").read_text()})
    run = Run(subprocess.run([tool("actionlint", "actionlint")], capture_output=True, check=False))
    assert run.status == 0, run
