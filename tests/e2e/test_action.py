"""The GitHub Action: its step as action.yml gives it, run in a git repository with a stand-in for `gh`."""
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from support.command import BINARY, ROOT, Run
from support.ladders import DEPLOYED, RELEASE, copy_bundle
from support.repository import Repository
from support.tools import tool, use_helm

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
[STEP] = ACTION["runs"]["steps"]

GH = """\
import json, os, pathlib, sys
store, words = pathlib.Path(os.environ["COMMENTS"]), sys.argv[1:]
comments = json.loads(store.read_text())
if os.environ["GH_TOKEN"] != "writer" or "user" in words:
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


class PullRequest:
    def __init__(self, folder, monkeypatch):
        self.folder = folder
        self.store = folder / "comments.json"
        self.store.write_text("[]")
        (folder / "gh").write_text(f"#!{sys.executable}\n{GH}")
        (folder / "gh").chmod(0o755)
        self.repository = Repository(folder / "shop", monkeypatch)
        self.base = self.push({"deploy/db.yaml": DEPLOYED.read_text()})

    def push(self, files):
        return self.repository.commit("change", files)

    @property
    def comments(self):
        return json.loads(self.store.read_text())

    def check(self, **given):
        inputs = {name: declared.get("default") for name, declared in ACTION["inputs"].items()}
        inputs |= {"source": "deploy", "base": self.base, "token": "writer", "belay": str(BINARY), **given}
        context = {f"inputs.{name}": value for name, value in inputs.items()} | {"github.event.pull_request.number": "7"}
        env = {name: context[re.fullmatch(r"\$\{\{ (.*) \}\}", value)[1]] for name, value in STEP["env"].items()}
        env |= {"PATH": f"{self.folder}:{os.environ['PATH']}", "COMMENTS": self.store, "GITHUB_ACTION_PATH": ROOT,
                "GITHUB_REPOSITORY": "acme/shop", "RUNNER_TEMP": self.folder, "GITHUB_OUTPUT": self.folder / "output",
                "GITHUB_STEP_SUMMARY": self.folder / "summary"}
        run = Run(subprocess.run(["bash", "-c", STEP["run"]], env=os.environ | env, capture_output=True, check=False))
        run.verdict = dict(line.split("=", 1) for line in (self.folder / "output").read_text().splitlines())["verdict"]
        return run


@pytest.fixture
def pull(tmp_path, monkeypatch):
    return PullRequest(tmp_path, monkeypatch)


def test_one_comment_follows_the_pull_request(pull):
    pull.push({"deploy/db.yaml": RELEASE.read_text()})
    run = pull.check()
    assert (run.status, run.verdict) == (4, "blocked"), run
    [comment] = pull.comments
    assert "version-skip" in comment["body"] and "4 rungs, 2 rolls" in comment["body"]

    pull.push({"deploy/db.yaml": DEPLOYED.read_text().replace("operator:1.21.1", "operator:1.22.0")})
    assert pull.check().status == 0
    [comment] = pull.comments
    assert "belay: safe" in comment["body"]

    pull.push({"deploy/db.yaml": "kind: [broken"})
    run = pull.check()
    assert (run.status, run.verdict) == (1, "error") and "db.yaml:" in run.err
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
    pull.push({"deploy/db.yaml": DEPLOYED.read_text().replace("2Gi", "4Gi")})
    run = pull.check(token="reader")
    assert (run.status, pull.comments) == (2, []) and "::warning" in run.out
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
    assert pull.check().status in (2, 4) and "outage" in pull.comments[-1]["body"]


def test_each_side_has_its_own_values_in_a_shallow_clone(pull, monkeypatch):
    use_helm(monkeypatch)
    copy_bundle("chart")
    pull.base = pull.push({"site.yaml": "database: {memory: 3Gi}"})
    pull.push({"site.yaml": "database: {memory: 5Gi}"})
    pull.repository.git("clone", "--quiet", "--depth=1", pull.repository.path.as_uri(), pull.folder / "clone")
    monkeypatch.chdir(pull.folder / "clone")
    run = pull.check(source="chart", values="site.yaml\n")
    assert run.status == 2 and "3Gi → 5Gi" in pull.comments[0]["body"], run


def test_actionlint_passes_the_example_and_the_action(pull):
    example = (ROOT / "examples/gitops/check.yml").read_text()
    pull.push({".github/workflows/example.yml": example, "belay/action.yml": (ROOT / "action.yml").read_text(),
               ".github/workflows/local.yml": example.replace("OWNER/belay@main", "./belay")})
    run = Run(subprocess.run([tool("actionlint", "actionlint")], capture_output=True, check=False))
    assert run.status == 0, run
