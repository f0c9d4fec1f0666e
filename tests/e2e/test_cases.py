"""The cases of tests/cases, each through the built binary."""
import json
from pathlib import Path

import pytest

from support.cases import read_cases
from support.shop import commit, output, write
from support.tools import use_renderers

CASES = read_cases()
VERDICTS = {0: "safe", 2: "disruptive", 3: "unknown", 4: "blocked"}


def side_of(files, side):
    return {name.removeprefix(side): text for name, text in files.items() if name.startswith(side)}


def make_pull_request(files):
    write(side_of(files, "from/"))
    commit("base")
    output("git", "remote", "add", "origin", "https://git.example.test/site.git")
    for name in side_of(files, "from/"):
        Path(name).unlink()
    write(side_of(files, "to/"))
    # git would take a file of the same size, written in the same second, for unchanged.
    output("git", "read-tree", "--empty")
    output("git", "add", "--all")


@pytest.mark.parametrize("name", CASES)
def test_case(belay, monkeypatch, name):
    case = CASES[name]
    if side_of(case["files"], "from/"):
        use_renderers(monkeypatch)
        make_pull_request(case["files"])
        command = ["diff", "--base", "main"]
    else:
        write(case["files"])
        command = ["diff", "from.yaml", "to.yaml"] if "from.yaml" in case["files"] else ["check", "to.yaml"]
    run = belay(*command, "-o", "json", *case["args"])
    assert run.status in VERDICTS, run
    report = json.loads(run.out)
    rules = {finding["rule"] for finding in report["findings"]}
    messages = " ".join(finding["message"] for finding in report["findings"])

    assert report["verdict"] == VERDICTS[run.status]
    if wanted := case.get("verdict"):
        assert report["verdict"] in ([wanted] if isinstance(wanted, str) else wanted), run
    assert set(case.get("rules", [])) <= rules, run
    assert [word for word in case.get("mentions", []) if word not in messages] == [], run
    if case.get("restarts") is not None:
        assert report["restarts"] == case["restarts"], run
    if "restarted" in case:
        assert report["restarted"] == sorted(case["restarted"]), run
        assert not rules & {"field-unclassified", "profile-missing"}, run
