"""Files, folders and pipes as sources, and the typing of YAML against the real kubectl."""
import json
import os
import subprocess
import threading

import pytest

from support.shop import database, write
from support.tools import tool, use_renderers


def names(run):
    assert run.status == 0, run
    return sorted(datastore["name"].split("/")[-1] for datastore in run.json["datastores"])


def test_a_folder_is_read_at_every_depth_without_what_is_no_manifest(belay):
    write({"d/a.yaml": database("a"), "d/x/y/b.YML": database("b"), "d/.git/c.yaml": database("c"),
           "d/values.yaml": "image: {tag: 1}", "d/kind.yaml": "{apiVersion: kind.x-k8s.io/v1, kind: Cluster}",
           "d/notes.txt": "a: b: c"})
    os.symlink("..", "d/x/loop")
    assert names(belay("show", "d", "-o", "json")) == ["a", "b"]


def test_a_kustomization_decides_which_files_count(belay, monkeypatch):
    use_renderers(monkeypatch)
    write({"d/a.yaml": database("a"), "d/b.yaml": database("b"), "d/kustomization.yaml": "resources: [a.yaml]"})
    assert names(belay("show", "d", "-o", "json")) == ["a"]


@pytest.mark.parametrize("file, text, cause", [
    ("d/a.yaml", "kind: Service\nmetadata: {name: a}", "d/a.yaml:1: this document is not a Kubernetes object"),
    ("d/a.yaml", "a: b: c", "d/a.yaml:1:5"),
    ("d/kustomization.yaml", "resources: [../elsewhere]", "elsewhere"),
])
def test_a_folder_that_would_mislead_is_refused(belay, monkeypatch, file, text, cause):
    use_renderers(monkeypatch)
    write({file: text})
    run = belay("check", "d")
    assert run.status == 1 and cause in run.err, run


def test_parts_are_joined_and_lists_flattened(belay):
    bare = {key: value for key, value in json.loads(database("b")).items() if key not in ("kind", "apiVersion")}
    typed = {"apiVersion": "apps/v1", "kind": "StatefulSetList", "items": [bare]}
    write({"a,1.yaml": database("a"), "b.json": json.dumps({"apiVersion": "v1", "kind": "List", "items": [typed]})})
    os.mkfifo("pipe")
    threading.Thread(target=write, args=({"pipe": database("d")},), daemon=True).start()
    assert names(belay("show", "a,1.yaml,b.json,-,pipe", "-o", "json", stdin=database("c"))) == ["a", "b", "c", "d"]


@pytest.mark.parametrize("arguments, cause", [
    (["diff", "-", "a.yaml,-"], "only once"),
    (["check", "-"], "standard input is empty"),
    (["check", "a.yaml,"], "empty part"),
    (["check", "absent.yaml"], "absent.yaml"),
    (["check", "values.yaml"], "values.yaml:1: this document is not a Kubernetes object: it has no kind"),
])
def test_a_bad_source_names_its_cause(belay, arguments, cause):
    write({"a.yaml": database("a"), "values.yaml": "a: 1"})
    run = belay(*arguments)
    assert run.status == 1 and cause in run.err, run


def test_yaml_is_typed_as_kubectl_types_it(belay):
    spec = """
  scalars: [yes, on, y, no, Off, N, yEs, 0777, 0o17, 089, 0x1F, 0b101, -0b11, 1_000, 1e3, +1, .5, 1., 1.20, 8.0,
            1234e56, 12e4567, 9007199254740993, 1.22.0, 8.0.26-11, 1:30, 2024-01-15, =, 0x, 1e, _1, -.5, 1__0,
            !!str 1.20, !foo 1, !!binary aGk=, !!float 1, "\\u00e9\\t"]
  keys: {on: a, n: b, 1.20: c, 010: d, 1e6: e, 0.00001: f}
  twice: {a: {x: 1}, a: {z: 2}}
  merges: [&b {a: 1}, &c {a: 2, d: 3}, {<<: *b, a: 2}, {a: 2, <<: *b}, {<<: [*b, *c]}]
  folded: >
    one
    two
"""
    write({"a.yaml": "apiVersion: example.com/v1\nkind: Store\nmetadata: {name: a}\nspec:\n  storage: 1Gi" + spec})
    read = subprocess.run([tool("kubernetes", "kubectl"), "label", "--local", "-f", "a.yaml", "a-", "-o", "json"],
                          capture_output=True, text=True, check=True).stdout
    write({"a.json": read, "other.json": read.replace("511", "777")})
    assert belay("diff", "a.yaml", "a.json").status == 0
    assert "profile-missing" in belay("diff", "a.yaml", "other.json", "-o", "json").rules
