"""`--base` and folders on Flux, Argo CD and Kustomize repositories, with the real git, kustomize and Helm."""
import os
import shutil
from pathlib import Path

import pytest
import yaml

from support.command import ROOT
from support.gitops import (
    FINALIZER,
    application,
    claim,
    counting,
    documents,
    flux_site,
    git_repository,
    helm_release,
    judge,
    kustomization,
    resource,
    stateful_set,
)
from support.shop import commit, database, output, write
from support.tools import use_renderers


@pytest.fixture(autouse=True)
def renderers(monkeypatch, own_environment):
    use_renderers(monkeypatch)


def test_each_cluster_gets_a_verdict_and_a_finding_points_at_the_changed_line(belay):
    for cluster in ("prod", "staging"):
        flux_site(kustomization("db", f"./apps/{cluster}", targetNamespace="db"), cluster=cluster)
        write({f"apps/{cluster}/kustomization.yaml": "resources: [../base]\n"})
    write({"apps/base/db.yaml": stateful_set(), "apps/base/kustomization.yaml": "resources: [db.yaml]\n"})
    commit("v1")
    write({"apps/staging/kustomization.yaml": "resources: [../base]\nimages:\n- name: team/db\n  newTag: 1.0.1\n",
           "README.md": "Words."})
    report = judge(belay).json
    assert {each["name"]: each["verdict"] for each in report["clusters"]} == {"prod": "safe", "staging": "disruptive"}
    restart = next(each for each in report["findings"] if each["rule"] == "restart")
    assert (restart["cluster"], restart["file"], restart["line"]) == ("staging", "apps/staging/kustomization.yaml", 4)
    assert judge(belay, "--cluster", "prod").status == 0
    assert "only prod and staging" in belay("diff", "--base", "main", "--cluster", "test").err


def test_an_acceptance_holds_for_its_own_cluster(belay):
    for cluster in ("prod", "staging"):
        flux_site(kustomization("db", "./apps"), cluster=cluster)
    write({"apps/db.yaml": stateful_set()})
    commit("v1")
    write({"apps/db.yaml": stateful_set().replace("1.0.0", "1.0.1")})
    staging = next(each for each in judge(belay).json["findings"] if each["cluster"] == "staging")
    write({"belay.yaml": {"accept": [{"rule": staging["rule"], "change": staging["change"]}]}})
    report = judge(belay).json
    assert {each["name"]: each["verdict"] for each in report["clusters"]} == {"prod": "disruptive", "staging": "safe"}
    assert len(report["setByChange"]) == 1


@pytest.mark.parametrize("prune, rules", [(True, {"data-deleted"}), (False, set())])
def test_flux_deletes_a_claim_only_if_it_prunes(belay, prune, rules):
    flux_site(kustomization("db", "./apps", prune=prune))
    write({"apps/claim.yaml": documents(claim()), "apps/db.yaml": stateful_set()})
    commit("v1")
    os.remove("apps/claim.yaml")
    assert counting(judge(belay)) == rules


def test_renaming_a_kustomization_deletes_what_it_deploys(belay):
    write({"apps/claim.yaml": documents(claim())})
    flux_site(kustomization("flux-system", "./clusters/prod"), kustomization("db", "./apps"))
    commit("v1")
    flux_site(kustomization("flux-system", "./clusters/prod"), kustomization("database", "./apps"))
    assert counting(judge(belay)) == {"data-deleted"}


@pytest.mark.parametrize("force, rule", [(True, "data-deleted"), (False, "immutable-field")])
def test_force_turns_a_refused_edit_of_a_claim_into_its_loss(belay, force, rule):
    flux_site(kustomization("db", "./apps", force=force))
    write({"apps/claim.yaml": documents(claim(storageClassName="slow"))})
    commit("v1")
    write({"apps/claim.yaml": documents(claim(storageClassName="fast"))})
    assert counting(judge(belay)) == {rule}


def test_a_substituted_variable_reaches_the_claim(belay):
    write({"apps/claim.yaml": documents(claim("${SIZE:=1Gi}"))})
    flux_site(kustomization("db", "./apps", postBuild={"substitute": {"SIZE": "10Gi"}}))
    commit("v1")
    flux_site(kustomization("db", "./apps", postBuild={"substitute": {"OTHER": "10Gi"}}))
    assert counting(judge(belay)) == {"volume-shrink"}


@pytest.mark.parametrize("finalizers, rules", [([FINALIZER], {"data-deleted"}), ([], set())])
def test_argo_deletes_an_applications_claim_only_with_its_finalizer(belay, finalizers, rules):
    write({"root.yaml": application("root", {"path": "apps"}), "db/claim.yaml": documents(claim()),
           "apps/db.yaml": application("db", {"path": "db"}, finalizers), "apps/.keep": ""})
    commit("v1")
    os.remove("apps/db.yaml")
    assert counting(judge(belay)) == rules


def test_a_file_that_its_kustomization_drops_is_removed_though_it_stays_on_disk(belay):
    write({"site/claim.yaml": documents(claim()), "site/db.yaml": stateful_set(),
           "site/kustomization.yaml": "resources: [claim.yaml, db.yaml]\n"})
    commit("v1")
    write({"site/kustomization.yaml": "resources: [db.yaml]\n"})
    assert counting(judge(belay)) == {"data-deleted"}


def test_what_cannot_be_rendered_counts_only_when_it_changes(belay):
    flux_site(kustomization("db", "./apps"), kustomization("broken", "./broken"))
    write({"apps/db.yaml": stateful_set(), "broken/kustomization.yaml": "resources: [absent.yaml]\n"})
    commit("v1")
    write({"apps/note.yaml": resource("v1", "ConfigMap", "note")})
    assert judge(belay).status == 0
    write({"broken/kustomization.yaml": "resources: [gone.yaml]\n"})
    run = judge(belay)
    assert counting(run) == {"not-judged"} and run.json["coverage"]["unread"] == 1


def test_a_submodule_that_stays_is_read_on_both_sides(belay, tmp_path_factory, monkeypatch):
    site, library = Path.cwd(), tmp_path_factory.mktemp("library")
    monkeypatch.chdir(library)
    write({"db.yaml": stateful_set(), "kustomization.yaml": "resources: [db.yaml]\n"})
    commit("v1")
    monkeypatch.chdir(site)
    output("git", "init", "-q", "-b", "main")
    output("git", "-c", "protocol.file.allow=always", "submodule", "add", library, "library")
    write({"site/kustomization.yaml": "resources: [../library]\n"})
    commit("v1")
    write({"site/kustomization.yaml": "resources: [../library]\nimages: [{name: team/db, newTag: 1.0.1}]\n"})
    assert counting(judge(belay)) == {"restart"}


def test_a_missing_tool_is_named(belay, tmp_path_factory):
    flux_site(kustomization("db", "./apps"))
    write({"apps/db.yaml": stateful_set(), "apps/kustomization.yaml": "resources: [db.yaml]\nnamePrefix: a-\n"})
    commit("v1")
    write({"apps/db.yaml": stateful_set("5Gi")})
    only_git = tmp_path_factory.mktemp("bin")
    (only_git / "git").symlink_to(shutil.which("git"))
    run = belay("diff", "--base", "main", env={"PATH": str(only_git)})
    assert run.status == 3 and "kustomize" in run.out, run


def test_another_tools_input_is_not_judged_until_a_command_renders_it(belay):
    write({"site/db.jsonnet": database("db")})
    commit("v1")
    write({"site/db.jsonnet": database("db", "5Gi")})
    assert counting(judge(belay)) == {"not-judged"}
    assert "volume-shrink" in counting(judge(belay, "--render", 'site/*.jsonnet=cat "$1"'))


def test_a_pull_request_cannot_lower_its_own_bar(belay):
    write({"db.yaml": stateful_set(), "belay.yaml": {"profiles": ["profiles"]},
           "profiles/statefulset/profile.yaml": (ROOT / "profiles/statefulset/profile.yaml").read_text()})
    commit("v1")
    write({"db.yaml": stateful_set().replace("1.0.0", "1.0.1"),
           "belay.yaml": {"profiles": ["profiles"], "fail-on": "blocked"},
           "profiles/statefulset/profile.yaml": {"format": 1, "title": "Nothing"}})
    run = judge(belay)
    assert run.status == 2 and counting(run) == {"restart"}, run


def test_a_pull_request_cannot_run_a_kustomize_plugin(belay):
    marker = Path("ran").resolve()
    function = {"config.kubernetes.io/function": "exec:\n  path: ./run.sh\n"}
    plugin = {"apiVersion": "example.com/v1", "kind": "Plugin", "metadata": {"name": "a", "annotations": function}}
    flux_site(kustomization("db", "./apps"))
    write({"apps/db.yaml": stateful_set(), "apps/kustomization.yaml": "resources: [db.yaml]\n"})
    commit("v1")
    write({"apps/kustomization.yaml": "resources: [db.yaml]\ntransformers: [plugin.yaml]\n", "apps/plugin.yaml": plugin,
           "apps/run.sh": f"#!/bin/sh\ntouch {marker}\ncat\n"})
    os.chmod("apps/run.sh", 0o755)
    assert counting(judge(belay)) == {"not-judged"} and not marker.exists()


def shop_release(kind, values):
    crds = {"crds": "CreateReplace"}
    if kind == "HelmRelease":
        return documents(git_repository(), helm_release("shop", "./chart", values=values, upgrade=crds))
    settings = {"valuesObject": values} if kind == "valuesObject" else {"values": yaml.safe_dump(values)}
    return documents(application("shop", {"path": "chart", "helm": settings}))


@pytest.mark.parametrize("kind", ["HelmRelease", "valuesObject", "values"])
def test_a_ladder_is_pinned_inside_the_release_one_rung_at_a_time(belay, kind):
    written = "# The shop.\n" + shop_release(kind, yaml.safe_load((ROOT / "examples/site.yaml").read_text()))
    shutil.copytree(ROOT / "examples/shop-1.0.0", "chart")
    write({"shop.yaml": written})
    commit("rung-0")
    shutil.copytree(ROOT / "examples/shop-2.0.0", "chart", dirs_exist_ok=True, copy_function=shutil.copy)
    assert "version-skip" in counting(judge(belay))
    for rung in range(1, 8):
        run = belay("plan", "--base", "main", "--next", "--write", "shop.yaml", "--fact", "cert-manager=false")
        assert run.status == 0, run
        assert counting(judge(belay, "--fact", "cert-manager=false")) <= {"restart"}
        commit(f"rung-{rung}")
        if "belay-pin" not in Path("shop.yaml").read_text():
            break
    assert rung == 4
    assert list(yaml.safe_load_all(Path("shop.yaml").read_text())) == list(yaml.safe_load_all(written))


def test_plan_gives_each_changed_cluster_its_ladder(belay):
    for cluster in ("prod", "staging"):
        flux_site(kustomization("db", "./apps"), cluster=cluster)
    write({"apps/db.yaml": (ROOT / "examples/incident/deployed.yaml").read_text()})
    commit("v1")
    write({"apps/db.yaml": (ROOT / "examples/incident/release.yaml").read_text()})
    plan = belay("plan", "--base", "main", "-o", "json", "--out", ".cache/out").json
    assert [(each["cluster"], len(each["rungs"])) for each in plan["clusters"]] == [("prod", 4), ("staging", 4)]
    assert sorted(os.listdir(".cache/out")) == ["prod", "staging"]


def test_show_lists_datastores_by_cluster(belay):
    for cluster in ("east", "west"):
        write({f"overlays/{cluster}/kustomization.yaml": "resources: [../../base]\n"})
    write({"base/db.yaml": stateful_set(), "base/kustomization.yaml": "resources: [db.yaml]\n"})
    assert [each["cluster"] for each in belay("show", ".", "-o", "json").json["datastores"]] == ["east", "west"]
    assert "pick one with --cluster" in belay("set", ".", "members=5").err


@pytest.mark.parametrize("arguments, cause", [
    (["diff"], "--base"),
    (["diff", "--base", "absent"], "no revision absent"),
    (["diff", "--base", "main", "absent"], "no directory absent"),
    (["diff", "--base", "main", "--render", "x"], "GLOB=COMMAND"),
    (["check", "cluster:", "--offline"], "offline"),
])
def test_bad_input_names_its_cause(belay, arguments, cause):
    write({"db.yaml": stateful_set()})
    commit("v1")
    run = belay(*arguments)
    assert run.status == 1 and cause in run.err, run


def write_chart(template, values="note: a\n"):
    write({"charts/db/Chart.yaml": {"apiVersion": "v2", "name": "db", "version": "1.0.0"},
           "charts/db/values.yaml": values, "charts/db/templates/all.yaml": template})


def deploy_chart(deployer, note):
    if deployer == "flux":
        flux_site(kustomization("db", "./apps"))
        write({"apps/db.yaml": documents(helm_release("db", "./charts/db", values={"note": note}))})
    elif deployer == "argocd":
        write({"root.yaml": application("db", {"path": "charts/db", "helm": {"valuesObject": {"note": note}}})})
    else:
        release = {"name": "db", "namespace": "db", "chart": "./charts/db", "values": [{"note": note}]}
        write({"helmfile.yaml": yaml.safe_dump({"releases": [release]})})


@pytest.mark.parametrize("deployer, rules",
                         [("flux", {"data-deleted"}), ("helmfile", {"data-deleted"}), ("argocd", set())])
def test_an_upgrade_deletes_a_pvc_that_only_an_install_renders(belay, deployer, rules):
    write_chart("{{- if .Release.IsInstall }}\n" + documents(claim()) + "{{- end }}\n")
    deploy_chart(deployer, "a")
    commit("v1")
    deploy_chart(deployer, "b")
    assert counting(judge(belay)) == rules


def test_a_release_that_does_not_change_is_not_upgraded(belay):
    write_chart("{{- if .Release.IsInstall }}\n" + documents(claim()) + "{{- end }}\n")
    deploy_chart("flux", "a")
    commit("v1")
    write({"apps/settings.yaml": documents(resource("v1", "ConfigMap", "settings", "web"))})
    assert judge(belay).status == 0


def test_values_on_the_branch_reach_a_chart_that_is_pinned_to_a_tag(belay):
    write_chart(documents(claim("{{ .Values.size }}")))
    commit("v0")
    app = application("db", {"path": "charts/db", "targetRevision": "v0", "helm": {"valueFiles": ["$site/prod.yaml"]}})
    source = app["spec"].pop("source")
    app["spec"]["sources"] = [source, {"repoURL": source["repoURL"], "ref": "site"}]
    write({"root.yaml": app, "prod.yaml": "size: 10Gi\n"})
    commit("v1")
    write({"prod.yaml": "size: 1Gi\n"})
    assert counting(judge(belay)) == {"volume-shrink"}


def test_a_template_may_read_a_values_file_of_its_chart(belay):
    settings = '{{ $site := .Files.Get (printf "values-%s.yaml" .Values.note) | fromYaml }}\n'
    write_chart(settings + documents(claim('{{ $site.size | default "1Gi" }}')))
    write({"charts/db/values-prod.yaml": "size: 10Gi\n"})
    deploy_chart("flux", "prod")
    commit("v1")
    write({"charts/db/values-prod.yaml": "size: 5Gi\n"})
    assert counting(judge(belay)) == {"volume-shrink"}


def test_a_chart_in_a_revision_gets_the_dependencies_that_git_lacks(belay):
    dependency = {"name": "db", "version": "1.0.0", "repository": "file://../db"}
    write_chart(documents(claim()))
    chart = {"apiVersion": "v2", "name": "app", "version": "1.0.0", "dependencies": [dependency]}
    write({"charts/app/Chart.yaml": chart, "smaller.yaml": documents(claim("1Gi"))})
    commit("v1")
    assert counting(belay("diff", "git:HEAD:charts/app", "smaller.yaml", "-o", "json")) == {"volume-shrink"}
