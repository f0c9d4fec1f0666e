"""Argo CD ApplicationSets in a repository, with the real git and Helm."""
import re
import shutil
from pathlib import Path

import pytest

from support.shop import commit, database, write
from support.tools import use_helm

REPOSITORY = "https://example.com/team/deploy.git"
CLUSTERS = {"clusters": {}}


@pytest.fixture(autouse=True)
def store_chart(monkeypatch, own_environment):
    """A chart whose image shows the value `tag`."""
    use_helm(monkeypatch)
    store = database("{{ .Release.Name }}", "{{ .Values.size }}").replace("1.0.0", "{{ .Values.tag }}")
    write({"chart/Chart.yaml": {"apiVersion": "v2", "name": "store", "version": "1.0.0"},
           "chart/values.yaml": {"size": "10Gi", "tag": "none"}, "chart/templates/store.yaml": store,
           ".gitignore": ".cache\n"})


def elements(*items, **more):
    return {"list": {"elements": list(items), **more}}


def git(**settings):
    return {"git": {"repoURL": REPOSITORY, "revision": "HEAD", **settings}}


def matrix(*generators):
    return {"matrix": {"generators": list(generators)}}


def merge(keys, *generators):
    return {"merge": {"mergeKeys": keys, "generators": list(generators)}}


def write_set(generators, name, values=None, path="chart", **spec):
    source = {"repoURL": REPOSITORY, "path": path, **({"helm": {"valuesObject": values}} if values else {})}
    template = {"metadata": {"name": name},
                "spec": {"project": "default", "destination": {"namespace": "db"}, "source": source}}
    write({"argocd/set.yaml": {"apiVersion": "argoproj.io/v1alpha1", "kind": "ApplicationSet",
                               "metadata": {"name": "stores", "namespace": "argocd"},
                               "spec": {"generators": generators, "template": template, **spec}}})


def tags(belay, generators, tag, name=None, **spec):
    write_set(generators, name or tag, {"tag": tag}, **spec)
    commit("v1")
    run = belay("show", ".", "--images")
    assert run.status == 0, run
    return set(re.findall(r"team/db:(\S+)", run.out))


def changes(belay):
    return belay("diff", "--base", "v1", "-o", "json")


def test_a_list_fills_plain_tags(belay):
    generator = elements({"name": "a", "values": {"tier": "x"}}, elementsYaml="[{name: b, values.tier: z}]")
    assert tags(belay, [generator], "{{name}}-{{ values.tier }}") == {"a-x", "b-z"}


@pytest.mark.parametrize("go, tag", [
    (False, "{{path[0]}}-{{path.basenameNormalized}}-{{values.again}}"),
    (True, "{{index .path.segments 0}}-{{.path.basenameNormalized}}-{{.values.again}}"),
])
def test_directories_leave_out_the_excluded_the_hidden_and_the_empty(belay, go, tag):
    write({f"teams/{name}/notes.txt": "" for name in ("Red_1", "blue", "blue/deeper", "old", ".hidden")})
    Path("teams/empty").mkdir()
    generator = git(directories=[{"path": "teams/old", "exclude": True}, {"path": "teams/*"}],
                    values={"again": "{{.path.basenameNormalized}}" if go else "{{path.basenameNormalized}}"})
    assert tags(belay, [generator], tag, goTemplate=go) == {"teams-red-1-red-1", "teams-blue-blue"}


@pytest.mark.parametrize("go, tag", [(False, "{{at.path.basename}}-{{at.path.filenameNormalized}}-{{db.ids.0}}"),
                                     (True, "{{.at.path.basename}}-{{.at.path.filenameNormalized}}-{{first .db.ids}}")])
def test_files_hold_a_map_or_a_list_and_a_star_matches_a_slash(belay, go, tag):
    write({"teams/a/team.yaml": "db: {ids: [1]}", "teams/x/b/team.json": [{"db": {"ids": [n]}} for n in (2, 3)],
           "teams/old/team.yaml": "db: {ids: [4]}"})
    generator = git(files=[{"path": "teams/*/team.*"}, {"path": "teams/old/*", "exclude": True}], pathParamPrefix="at")
    assert tags(belay, [generator], tag, goTemplate=go) == {"a-team.yaml-1", "b-team.json-2", "b-team.json-3"}


def test_the_second_generator_of_a_matrix_is_a_template_for_the_first(belay):
    write({"teams/a.yaml": "{team: a, stores: [{store: x, team: z}, {store: w}]}",
           "teams/b.yaml": "{team: b, stores: [{store: v}]}"})
    generator = matrix(git(files=[{"path": "teams/*.yaml"}]), elements(elementsYaml="{{ .stores | toYaml }}"))
    assert tags(belay, [generator], "{{.team}}-{{.store}}", goTemplate=True) == {"a-x", "a-w", "b-v"}


def test_a_merge_overrides_a_nested_matrix_and_a_selector_filters_it(belay):
    base = matrix(elements({"a": "p"}, {"a": "q"}, {"a": "r"}), elements({"b": "old"}))
    generator = merge(["a"], base, elements({"a": "q", "b": "new"}, {"a": "s", "b": "new"}))
    generator["selector"] = {"matchExpressions": [{"key": "a", "operator": "NotIn", "values": ["r"]}]}
    assert tags(belay, [generator], "{{a}}-{{b}}") == {"p-old", "q-new"}


def test_a_generators_template_and_the_patch_override_the_sets_template(belay):
    own = {"metadata": {}, "spec": {"project": "", "source": {"helm": {"valuesObject": {"tag": "own-{{.name}}"}}}}}
    patch = "{{ if .patched }}spec: {source: {helm: {valuesObject: {tag: patched-{{ .name }} }}}}{{ end }}"
    generators = [elements({"name": "a"}, template=own), elements({"name": "b", "patched": True}, {"name": "c"})]
    assert tags(belay, generators, "{{.name}}", goTemplate=True, templatePatch=patch) == {"own-a", "patched-b", "c"}


@pytest.mark.parametrize("template, expected", [
    ("{{ normalize .text }}", "feat-big-one---more"),
    ("{{ .text | slugify }}", "feat-big_one-and-more"),
    ("{{ slugify 14 .text }}", "feat-big_one"),
    ("{{ .text | slugify 14 false }}", "feat-big_one-a"),
    ('normalize-{{ "slugify" }}-{{ .normalize }}{{/* normalize }} */}}', "normalize-slugify-n"),
    ('{{ .absent.a.b | default "gone" }}-{{ $.deep.a.b }}', "gone-c"),
    ("{{ .braces | len }}-{{ .big }}", "12-1e+06"),
])
def test_go_templates_have_argo_cds_functions(belay, template, expected):
    element = {"text": "Feat/Big_One & more", "normalize": "n", "deep": {"a": {"b": "c"}}, "braces": "{{ fail 1 }}",
               "big": 1000000}
    assert tags(belay, [elements(element)], template, "app", goTemplate=True) == {expected}


def test_an_element_that_shrinks_a_volume_is_blocked(belay):
    write_set([elements({"name": "a", "size": "20Gi"})], "{{name}}", {"size": "{{size}}"})
    commit("v1")
    write_set([elements({"name": "a", "size": "5Gi"})], "{{name}}", {"size": "{{size}}"})
    assert "volume-shrink" in changes(belay).rules


@pytest.mark.parametrize("preserves", [False, True])
def test_a_removed_directory_deletes_its_store_unless_the_set_preserves_it(belay, preserves):
    write({f"apps/{name}/db.yaml": database(name) for name in "ab"})
    write_set([git(directories=[{"path": "apps/*"}])], "{{path.basename}}", path="{{path}}",
              syncPolicy={"preserveResourcesOnDeletion": preserves})
    commit("v1")
    shutil.rmtree("apps/b")
    run = changes(belay)
    assert ("outage" in run.rules) != preserves, run


@pytest.mark.parametrize("changed, is_input", [("teams/prod/a.yaml", True), ("chart/values.yaml", True),
                                               ("notes/other.txt", False)])
def test_a_generator_that_needs_a_cluster_is_not_judged_when_its_input_changes(belay, changed, is_input):
    write({"teams/prod/a.yaml": "size: 10Gi"})
    write_set([matrix(CLUSTERS, git(files=[{"path": "teams/{{name}}/*.yaml"}]))], "{{name}}", {"size": "{{size}}"})
    commit("v1")
    write({changed: "{size: 20Gi, tag: none}"})
    run = changes(belay)
    assert ("not-judged" in run.rules) == is_input, run
    assert not is_input or "the clusters generator needs" in run.out, run


@pytest.mark.parametrize("changed, is_input", [("apps/a/db.yaml", True), ("notes/other.txt", False)])
def test_directories_for_every_cluster_are_its_only_input(belay, changed, is_input):
    write({"apps/a/db.yaml": database("a")})
    write_set([matrix(git(directories=[{"path": "apps/*"}]), CLUSTERS)], "{{name}}", path="{{path}}")
    commit("v1")
    write({changed: database("a", "20Gi")})
    run = changes(belay)
    assert ("not-judged" in run.rules) == is_input, run


@pytest.mark.parametrize("generators, name, spec, cause", [
    ([matrix(elements())], "a", {}, "takes two generators, not 1"),
    ([matrix(elements({"a": "1"}), elements({"a": "2"}))], "a", {}, "different values for a"),
    ([merge(["a"], elements({"a": "1"}, {"a": "1"}), elements())], "a", {}, "twice"),
    ([elements({"a": "1"}, {"a": "2"})], "same", {}, "two Applications get the name same"),
    ([elements("a")], "a", {}, "where a map of parameters belongs"),
    ([git(files=[{"path": "../*.yaml"}])], "a", {}, "leads out of the repository"),
    ([elements({"a": "1"})], "{{ shout .a }}", {"goTemplate": True}, "shout .a }}.* fails: function .*shout"),
    ([elements({"a": "1"})], "{{ .b }}", {"goTemplate": True, "goTemplateOptions": ["missingkey=error"]},
     "a parameter that no generator gives"),
])
def test_a_broken_set_is_not_judged_and_says_why(belay, generators, name, spec, cause):
    write_set([], "a")
    commit("v1")
    write_set(generators, name, **spec)
    run = changes(belay)
    assert "not-judged" in run.rules and re.search(cause, run.out), run
