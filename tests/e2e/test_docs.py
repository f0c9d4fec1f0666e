"""The manual: its examples run and show what they say, its links lead somewhere, and its references are whole."""
import json
import os
import re
import shlex
from pathlib import Path

import pytest
import yaml

from support.command import ROOT
from support.manual import PAGES, anchors_of, blocks_of, prose_of, shows
from support.worlds import *  # noqa: F403

BLOCKS = [block for page in PAGES for block in blocks_of(page)]


def merged(whole, part):
    if isinstance(whole, dict) and isinstance(part, dict):
        return {**whole, **{key: merged(whole.get(key), value) for key, value in part.items()}}
    if isinstance(whole, list) and isinstance(part, list) and len(whole) == len(part) == 1:
        return [merged(whole[0], part[0])]
    return part


def load_yaml(session, block, later):
    """Its first line is `# FILE`, or `# Part of FILE`. A file of the repository has it already; any other is written, and
    then loaded here or by a later command of the page."""
    named = re.match(r"# (Part of )?(\S+\.ya?ml)\n", block.text)
    assert named, f"{block.place}: start with '# FILE' or '# Part of FILE'"
    file = session.folder / named[2]
    if (ROOT / named[2]).exists():
        assert shows(f"...{block.text[named.end():]}...", (ROOT / named[2]).read_text()), block.place
        return
    file.parent.mkdir(parents=True, exist_ok=True)
    is_added = named[1] and file.exists()
    file.write_text(yaml.safe_dump(merged(yaml.safe_load(file.read_text()), yaml.safe_load(block.text))) if is_added else block.text)
    if file.name == "belay.yaml":
        session.run("belay check /dev/null", place=block.place)
    else:
        assert any(Path(named[2]).parts[0] in each.text for each in later if each.is_shell and not each.is_synopsis), \
            f"{block.place}: no command loads it"


def load_conditions(session, block):
    datastore = {"group": "example.com", "kind": "Example", "engine": "Example", "workloads": [{"name": "one", "members": "spec.size"}],
                 "rules": [{"rule": "deprecated", "when": line, "message": "-", "fix": "-"} for line in block.text.splitlines()]}
    Path("conditions").mkdir(exist_ok=True)
    Path("conditions/profile.yaml").write_text(json.dumps({"format": 1, "title": "Example", "datastores": [datastore]}))
    session.run("belay check /dev/null --profiles conditions", place=block.place)


def run_commands(session, block):
    for command, shown in block.commands():
        # These build, test or time the whole product, and are not run from inside its tests.
        if script := re.match(r"(scripts|bench|packaging)/\S+", command):
            assert os.access(ROOT / script[0], os.X_OK), f"{block.place}: there is no {script[0]}"
        else:
            session.run(command, shown, block.place)


@pytest.mark.parametrize("page", [page for page in PAGES if any(blocks_of(page))], ids=lambda page: page.name)
def test_the_examples_run(page, session, request):  # noqa: F811
    blocks = list(blocks_of(page))
    for index, block in enumerate(blocks):
        if block.world:
            request.getfixturevalue(f"{block.world}_world")
        if block.is_synopsis:
            continue
        if block.is_shell:
            run_commands(session, block)
        elif block.language == "yaml":
            load_yaml(session, block, blocks[index:])
        elif block.language == "cel":
            load_conditions(session, block)
        elif block.language == "json":
            json.loads(block.text)
        else:
            assert block.language in ("text", "cmake", "cpp") and not block.text.startswith("$ "), block.place


def test_an_example_that_is_wrong_fails(session):  # noqa: F811
    session.run("belay check /dev/null", "... Verdict: SAFE ...")
    for command, shown in (("belay check /dev/null", "... BLOCKED ..."), ("belay check nowhere.yaml | cat", "..."),
                           ("belay check /dev/null  # exits 4", "...")):
        with pytest.raises(AssertionError):
            session.run(command, shown)


def test_synopses_use_real_flags(belay):
    synopses = [block for block in BLOCKS if block.is_synopsis]
    for block in synopses:
        for arguments in re.findall(r"^belay ([^|>#\n]*)", block.text, re.M):
            words = shlex.split(arguments)
            flags = belay(*(word for word in words[:2] if not word.startswith("-")), "--help").out
            assert all(word.split("=")[0] in flags for word in words if word.startswith("--")), block.place


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_resolve_and_no_example_hides_in_the_prose(page):
    prose = prose_of(page)
    assert not re.findall(r"\n\n {4,}\S.*|.*```.*|<!-- test.*-->\n", prose)
    for target in re.findall(r"\]\(((?!\w+:)[^)\s]*)\)", prose):
        name, _, anchor = target.partition("#")
        file = page.parent / name if name else page
        assert file.exists() and (not anchor or anchor in anchors_of(file)), target


def test_the_readme_leads_to_every_page():
    assert {f"docs/{page.name}" for page in PAGES[2:]} <= set(re.findall(r"\]\(([^)#]*)", prose_of(PAGES[0])))


def test_the_chart_page_has_every_value_and_no_other():
    def keys(values, prefix=""):
        for key, value in values.items():
            yield from keys(value, f"{prefix}{key}.") if isinstance(value, dict) and value else [prefix + key]

    table = (ROOT / "docs/chart.md").read_text().split("## Parameters")[1].split("| Size |")[0]
    documented = set()
    for cell in re.findall(r"^\| (`.*?) \|", table, re.M):
        first, *rest = re.findall(r"`([\w.]+)", cell)
        documented |= {first, *(first.rpartition(".")[0] + name if name.startswith(".") else name for name in rest)}
    values = set(keys(yaml.safe_load((ROOT / "charts/mongodb/values.yaml").read_text())))
    covers = lambda value, name: f"{name}.".startswith(f"{value}.")
    assert [value for value in values if not any(covers(value, name) for name in documented)] == []
    assert [name for name in documented if not any(covers(value, name) for value in values)] == []
