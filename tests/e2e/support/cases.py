"""Unpacks the files of tests/cases."""
import json

import yaml

from support.command import ROOT


def unpack_text(packed, texts):
    if isinstance(packed, str):
        return packed
    lines = texts[packed["like"]].splitlines(keepends=True)
    for start, end, replacement in reversed(packed["edits"]):
        lines[start:end] = [replacement]
    return "".join(lines)


def field_edit_case(edit, files):
    before = files[f"{edit['base']}.json"]
    after = json.loads(before)
    *steps, field = edit["path"].split(".")
    parent = after["items"][-1]["spec"]
    for step in steps:
        parent = parent[int(step)] if isinstance(parent, list) else parent.setdefault(step, {})
    parent[field] = edit["value"]
    return {"args": ["--fact", "cert-manager=false"], "restarted": edit["restarted"],
            "files": {"from.yaml": before, "to.yaml": json.dumps(after)}}


def read_cases():
    """Each case by its name, with the full text of its files."""
    cases = {}
    for suite in sorted((ROOT / "tests" / "cases").glob("*.yaml")):
        texts = {}
        for name, case in yaml.load(suite.read_bytes(), yaml.CSafeLoader).items():
            files = case["files"]
            for file, packed in files.items():
                files[file] = texts[f"{name}/{file}"] = unpack_text(packed, texts)
            if "edits.jsonl" not in files:
                cases[f"{suite.stem}/{name}"] = case
            for edit in map(json.loads, files.get("edits.jsonl", "").splitlines()):
                cases[f"{suite.stem}/{name}/{edit['base']}/{edit['path']}"] = field_edit_case(edit, files)
    return cases
