"""The Helm guard of every profile, beside `check`, on each state that the profile's own cases describe."""
import copy
import json
import re
from pathlib import Path

import pytest
import yaml

from support.command import ROOT
from support.guards import template
from support.shop import write
from support.tools import use_helm

OPERATED = sorted(file.parent.name for file in (ROOT / "profiles").glob("*/catalogue.yaml"))
GUARDED = {"version-skew", "version-unknown", "engine-uncertified", "digest-mismatch", "feature-gated"}


def edited(objects, edits):
    """As docs/profile-reference.md describes the `from` and `to` of a case."""
    objects = copy.deepcopy(objects)
    for target, fields in (edits or {}).items():
        kind, _, name = target.partition("/")
        found = next((each for each in objects if each["kind"] == kind and name in ("", each["metadata"]["name"])), None)
        if found is None:
            objects.append(found := {"kind": kind, "metadata": {"name": name}})
        if not fields:
            objects.remove(found)
        for path, value in (fields or {}).items():
            steps = [int(index) if index else quoted or key
                     for quoted, index, key in re.findall(r'\["([^"]*)"]|\[(\d+)]|([^.\[]+)', path)]
            put(found, steps, copy.deepcopy(value))
    return objects


def put(node, steps, value):
    key, *rest = steps
    if isinstance(node, list) and key >= len(node):
        node.append(None)
        key = len(node) - 1
    if not rest and value is None:
        node.pop(*((key,) if isinstance(node, list) else (key, None)))
    elif not rest:
        node[key] = value
    else:
        if (node[key] if isinstance(node, list) else node.get(key)) is None:
            node[key] = [] if isinstance(rest[0], int) else {}
        put(node[key], rest, value)


def states_of(profile):
    """Each once, by the name of its first case."""
    states = {}
    for file in sorted((ROOT / "profiles" / profile / "cases").glob("*.yaml")):
        cases = yaml.load(file.read_text(), yaml.CSafeLoader)
        for case in cases["cases"]:
            before = edited(cases["objects"], case.get("from"))
            for state in (before, edited(before, case.get("to"))):
                states.setdefault(json.dumps(state, default=str), case["name"])
    return [(name, json.loads(state)) for state, name in states.items()]


def answers(belay, states):
    """For each state, the rules that the guard refuses it for, and those that `check` counts against it."""
    objects = [{**each, "metadata": {**each["metadata"], "namespace": f"n{index}"}}
               for index, state in enumerate(states) for each in state]
    refused, judged = [set() for _ in states], [set() for _ in states]
    run = template("chart", {"objects": objects})
    for rule, index in re.findall(r"^  ([a-z-]+): \w+ n(\d+)/", run.err, re.MULTILINE):
        refused[int(index)].add(rule)
    assert (run.status != 0) == any(refused), run
    export = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
    for finding in belay("check", "-", "-o", "json", stdin=export).json["findings"]:
        if finding["severity"] != "advice":
            judged[int(finding["object"].partition("/")[0][1:])].add(finding["rule"])
    return zip(refused, judged)


def write_guarded_chart(belay, state):
    write({"chart/Chart.yaml": {"apiVersion": "v2", "name": "any", "version": "1.0.0"}, "chart/values.yaml": {"objects": state},
           "chart/templates/all.yaml": "{{ range .Values.objects }}\n---\n{{ toJson . }}\n{{ end }}"})
    run = belay("guard", "helm", "chart")
    assert run.status == 0, run
