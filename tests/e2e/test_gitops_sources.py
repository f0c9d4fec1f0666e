"""git:REV:PATH and app:FILE, with the real git and Helm."""
import os
import shutil
from pathlib import Path

import pytest

from support.shop import chart_repository, commit, copy_shop, database, output, write
from support.tools import use_helm

REPOSITORY = "https://example.com/team/deploy.git"


@pytest.fixture(autouse=True)
def helm(monkeypatch, own_environment):
    use_helm(monkeypatch)
    for name in ("GITHUB_BASE_REF", "CI_MERGE_REQUEST_TARGET_BRANCH_NAME"):
        monkeypatch.delenv(name, raising=False)


def resource(api_version, kind, name="prod", **body):
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": "ops"}, **body}


def application(**spec):
    return resource("argoproj.io/v1alpha1", "Application", spec={"destination": {"namespace": "db"}, **spec})


def helm_release(kind, chart, version="*", **spec):
    described = {"chart": chart, "version": version, "sourceRef": {"kind": kind, "name": "origin"}}
    return resource("helm.toolkit.fluxcd.io/v2", "HelmRelease", spec={"chart": {"spec": described}, **spec})


def flux_source(kind, url):
    return resource("source.toolkit.fluxcd.io/v1", kind, "origin", spec={"url": url})


def image(belay, source, *flags):
    run = belay("show", source, "--images", *flags)
    assert run.status == 0, run
    return run.out.strip()


def test_a_revision_is_read_from_anywhere_in_the_repository(belay):
    write({"deploy/db.yaml": database("db"), "gone/db.yaml": database("old")})
    commit("v1")
    write({"deploy/db.yaml": database("db", "5Gi")})
    shutil.rmtree("gone")
    for source, cwd in [("git:v1:deploy", "."), ("git:v1:db.yaml", "deploy"), ("git:HEAD:deploy/db.yaml", "deploy")]:
        assert "volume-shrink" in belay("diff", source, Path("deploy").resolve(), "-o", "json", cwd=cwd).rules
    output("git", "clone", "-q", "--bare", ".", "mirror.git")
    assert [belay("check", "git:v1:gone", cwd=cwd).status for cwd in (".", "mirror.git")] == [0, 0]
    for source, cause in [("git:v9:deploy", "no revision v9"), ("git:v1:x", "has no x"), ("git:v1", "git:REV:PATH"),
                          ("git:--output=x:deploy", "no revision")]:
        run = belay("check", source)
        assert run.status == 1 and cause in run.err, run


@pytest.mark.parametrize("linked", [True, False])
def test_a_chart_in_a_revision_finds_its_subcharts_elsewhere_in_the_repository(belay, linked):
    copy_shop()
    shutil.move("shop/charts/store", "store")
    if linked:
        os.symlink("../../store", "shop/charts/store")
    else:
        text = Path("shop/Chart.yaml").read_text()
        write({"shop/Chart.yaml": text.replace("alias:", "repository: 'file://../store', alias:")})
    write({"prod.yaml": "orders: {image: {tag: 4.0.0}}"})
    commit("v1")
    shutil.rmtree("store")
    assert image(belay, "git:v1:shop", "-f", "git:v1:prod.yaml") == "registry.example/team/store:4.0.0"


def test_a_pull_request_on_an_application_is_one_command(belay):
    copy_shop("charts/shop")
    source = {"repoURL": REPOSITORY, "path": "charts/shop", "helm": {"valueFiles": ["../../prod.yaml"]}}
    write({"apps/prod.yaml": application(source=source), "prod.yaml": ""})
    commit("v1")
    write({"prod.yaml": "orders: {image: {tag: 4.2.0}}"})
    for before in ("app:git:main:apps/prod.yaml", "git:main:app:apps"):
        assert belay("diff", before, "app:apps/prod.yaml", "-o", "json").json["restarted"] == ["db/prod-orders"]
    write({"apps/prod.yaml": application(source={**source, "targetRevision": "v1"})})
    assert image(belay, "app:apps/prod.yaml").endswith(":4.1.0")


def test_an_application_with_several_sources_ranks_its_values_as_argo_cd_does(belay):
    helm = {"valueFiles": ["$values/prod.yaml", "absent.yaml"], "ignoreMissingValueFiles": True,
            "values": "global: {registry: ignored.example}",
            "valuesObject": {"orders": {"image": {"repository": "object", "tag": "object"}}},
            "parameters": [{"name": "orders.image.tag", "value": "$ARGOCD_APP_NAME"}]}
    with chart_repository() as url:
        write({"prod.yaml": "{global: {registry: file.example}, orders: {image: {repository: file}}}",
               "extra/db.yaml": database("db"), "extra/skipped/db.yaml": "a: b: c",
               "app.yaml": application(sources=[{"repoURL": url, "chart": "shop", "targetRevision": "1.0.0", "helm": helm},
                                                {"repoURL": REPOSITORY, "ref": "values", "path": "extra"}])})
        assert sorted(image(belay, "app:app.yaml").split()) == ["file.example/object:prod", "team/db:1.0.0"]


def test_a_helm_release_finds_its_repository_in_another_folder(belay):
    with chart_repository() as url:
        write({"infra/origin.yaml": flux_source("HelmRepository", url),
               "apps/db/prod.yaml": helm_release("HelmRepository", "shop", "1.0.0", targetNamespace="db")})
        commit("v1")
        write({"apps/db/prod.yaml": helm_release("HelmRepository", "shop", "1.x", targetNamespace="db")})
        run = belay("diff", "app:git:v1:apps/db/prod.yaml", "app:apps/db/prod.yaml", "-o", "json")
    assert run.json["restarted"] == ["db/db-prod-orders"], run


def test_a_helm_release_ranks_its_values_as_flux_does(belay):
    copy_shop()
    references = [{"kind": "Secret", "name": "tag", "valuesKey": "t", "targetPath": "orders.image.tag"},
                  {"kind": "ConfigMap", "name": "all"}]
    inline = {"orders": {"image": {"repository": "inline", "tag": "inline"}}}
    write({"origin.yaml": flux_source("GitRepository", REPOSITORY),
           "all.yaml": resource("v1", "ConfigMap", "all", data={
               "values.yaml": "{global: {registry: map.example}, orders: {image: {repository: map}}}"}),
           "prod.yaml": helm_release("GitRepository", "./shop", valuesFrom=references, values=inline)})
    run = belay("check", "app:prod.yaml")
    assert run.status == 1 and "Secret tag" in run.err, run
    assert image(belay, "app:prod.yaml", "-f", "/dev/null") == "map.example/inline:inline"
    write({"tag.yaml": resource("v1", "Secret", "tag", data={"t": "NS4wLjA="})})
    assert image(belay, "app:prod.yaml") == "map.example/inline:5.0.0"


@pytest.mark.parametrize("app, cause", [
    (application(source={"repoURL": "https://example.com/other.git", "path": "."}), "does not clone"),
    (application(source={"repoURL": REPOSITORY, "path": ".", "targetRevision": "v9"}), "v9"),
    (application(source={"repoURL": REPOSITORY, "path": ".", "plugin": {"name": "a"}}), "plugin"),
    (application(source={"repoURL": REPOSITORY, "path": "absent"}), "there is no absent"),
    (helm_release("HelmRepository", "shop"), "HelmRepository origin"),
    (resource("v1", "ConfigMap"), "no Argo CD Application"),
])
def test_what_cannot_be_rendered_faithfully_is_refused(belay, app, cause):
    write({"app.yaml": app})
    commit("v1")
    output("git", "remote", "add", "origin", "git@example.com:fork/deploy")
    run = belay("check", "app:app.yaml")
    assert run.status == 1 and cause in run.err, run
