"""How the charts of a GitOps repository are fetched, cached and mirrored, through the real Helm."""
import json
import os
import socket
from pathlib import Path

import pytest
import yaml

from support.chart_server import chart_archive, chart_server
from support.repository import Repository
from support.shop import database, output
from support.tools import use_renderers

# A move from 1.0.0 to 1.1.0 grows the volume, and one to any other version shrinks it.
SIZES = {"1.0.0": "10Gi", "1.1.0": "20Gi", "1.2.0": "7Gi", "2.0.0": "5Gi"}
PASSWORD = "hunter2-secret"


def archive(version):
    return chart_archive("store", version, database("store", SIZES[version]))


def flux(url, version, chart="store", name="store"):
    metadata = {"name": name, "namespace": "shop"}
    source = {"url": url, **({"type": "oci"} if url.startswith("oci://") else {})}
    wanted = {"chart": chart, "version": version, "sourceRef": {"kind": "HelmRepository", "name": name}}
    return [{"apiVersion": "source.toolkit.fluxcd.io/v1", "kind": "HelmRepository", "metadata": metadata,
             "spec": source},
            {"apiVersion": "helm.toolkit.fluxcd.io/v2", "kind": "HelmRelease", "metadata": metadata,
             "spec": {"chart": {"spec": wanted}}}]


def flux_by_digest(url, digest):
    metadata = {"name": "store", "namespace": "shop"}
    return [{"apiVersion": "source.toolkit.fluxcd.io/v1", "kind": "OCIRepository", "metadata": metadata,
             "spec": {"url": f"{url}/store", "ref": {"digest": digest}}},
            {"apiVersion": "helm.toolkit.fluxcd.io/v2", "kind": "HelmRelease", "metadata": metadata,
             "spec": {"chartRef": {"kind": "OCIRepository", "name": "store"}}}]


def argo(url, version):
    source = {"repoURL": url.removeprefix("oci://"), "chart": "store", "targetRevision": version}
    return [{"apiVersion": "argoproj.io/v1alpha1", "kind": "Application",
             "metadata": {"name": "store", "namespace": "argocd"},
             "spec": {"source": source, "destination": {"name": "in-cluster", "namespace": "shop"}}}]


@pytest.fixture(autouse=True, params=[3, 4], ids=["helm3", "helm4"])
def helm(request, monkeypatch, tmp_path, own_environment):
    use_renderers(monkeypatch, request.param)
    monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path / ".docker"))
    for name in ("HELM_REGISTRY_CONFIG", "HELM_REPOSITORY_CONFIG", "HELM_REPOSITORY_CACHE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def server():
    with chart_server() as served:
        served.digests = {version: served.publish("store", version, archive(version))
                          for version in ("1.0.0", "1.1.0", "2.0.0")}
        yield served


@pytest.fixture
def vendor():
    """A server that holds no chart."""
    with chart_server() as served:
        yield served


@pytest.fixture
def change(tmp_path, monkeypatch):
    """Commits some objects, and leaves others in their place in the working tree."""
    repository = Repository(tmp_path / "site", monkeypatch)

    def make(before, after):
        repository.commit("deploy", {"apps/store.yaml": yaml.safe_dump_all(before)})
        repository.write({"apps/store.yaml": yaml.safe_dump_all(after)})

    return make


@pytest.fixture
def upgrade(change):
    return lambda url, to="2.0.0", deployer=flux: change(deployer(url, "1.0.0"), deployer(url, to))


@pytest.fixture
def diff(belay):
    return lambda *flags, **options: belay("diff", "--base", "main", "-o", "json", *flags, **options)


def shrinks_to(run, size="5Gi"):
    return any(finding["rule"] == "volume-shrink" and size in json.dumps(finding) for finding in run.json["findings"])


def is_unread(run, cause):
    return run.json["verdict"] == "unknown" and "not-judged" in run.rules and cause in run.out


@pytest.mark.parametrize("deployer", [flux, argo])
@pytest.mark.parametrize("kind", ["url", "registry"])
def test_an_exact_version_is_fetched_once(server, upgrade, diff, deployer, kind):
    upgrade(getattr(server, kind), deployer=deployer)
    first = diff()
    assert shrinks_to(first), first
    connections = server.connections
    assert diff().json == first.json
    assert diff("--offline").json == first.json
    assert server.connections == connections > 0


def test_a_digest_is_fetched_once(server, change, diff):
    change(*(flux_by_digest(server.registry, server.digests[version]) for version in ("1.0.0", "2.0.0")))
    assert shrinks_to(run := diff()), run
    connections = server.connections
    assert shrinks_to(diff()) and server.connections == connections


def test_releases_of_one_chart_share_a_download(server, change, diff):
    change(*([each for name in "abc" for each in flux(server.url, version, name=name)]
             for version in ("1.0.0", "2.0.0")))
    assert shrinks_to(run := diff()), run
    assert server.paths.count("/charts/store-2.0.0.tgz") == 1


@pytest.mark.parametrize("kind", ["url", "registry"])
def test_offline_with_an_empty_cache_opens_no_connection(server, vendor, upgrade, diff, kind):
    upgrade(getattr(vendor, kind))
    assert is_unread(run := diff("--offline"), "not in the cache"), run
    assert is_unread(run := diff("--offline", "--chart-mirror", server.url), "not in the cache"), run
    assert server.connections == vendor.connections == 0


@pytest.mark.parametrize("kind", ["url", "registry"])
def test_a_range_is_asked_for_again_and_offline_gives_the_last_answer(server, upgrade, diff, kind):
    upgrade(getattr(server, kind), to="1.x")
    assert not {"volume-shrink", "not-judged"} & (run := diff()).rules, run
    server.publish("store", "1.2.0", archive("1.2.0"))
    assert shrinks_to(run := diff(), "7Gi"), run
    connections = server.connections
    assert shrinks_to(diff("--offline"), "7Gi") and server.connections == connections


def test_a_damaged_file_in_the_cache_is_fetched_again(server, upgrade, diff):
    upgrade(server.url)
    diff()
    for file in Path(os.environ["BELAY_CACHE"], "charts").iterdir():
        file.write_bytes(file.read_bytes()[:40])
    assert shrinks_to(run := diff()), run
    assert server.paths.count("/charts/store-2.0.0.tgz") == 2


def test_an_added_repository_lends_its_credentials(server, upgrade, diff):
    server.login = f"reader:{PASSWORD}"
    upgrade(server.url, to="1.2.0")
    assert is_unread(run := diff(), "401"), run
    output("helm", "repo", "add", "site", server.url + "/", "--username", "reader", "--password", PASSWORD)
    index = Path(os.environ["HELM_CACHE_HOME"], "repository", "site-index.yaml")
    users_copy = index.read_bytes()
    server.publish("store", "1.2.0", archive("1.2.0"))
    server.paths.clear()
    assert shrinks_to(run := diff(), "7Gi"), run
    assert server.paths.count("/charts/index.yaml") == 1 and index.read_bytes() == users_copy

    server.login = "reader:another"
    upgrade(server.url)
    assert is_unread(run := diff(), "401") and PASSWORD not in repr(run), run


def test_an_added_repository_without_an_index_hinders_no_other(server, vendor, upgrade, diff):
    vendor.publish("other", "1.0.0", archive("1.0.0"))
    output("helm", "repo", "add", "other", vendor.url)
    Path(os.environ["HELM_CACHE_HOME"], "repository", "other-index.yaml").unlink()
    upgrade(server.url)
    assert shrinks_to(run := diff()), run


def test_a_registry_login_is_used(server, upgrade, diff):
    server.login = f"reader:{PASSWORD}"
    upgrade(server.registry)
    assert is_unread(run := diff(), "cannot fetch"), run
    output("helm", "registry", "login", server.address, "--plain-http", "--username", "reader", "--password", PASSWORD)
    assert shrinks_to(run := diff()), run


@pytest.mark.parametrize("url", ["http://reader:{secret}@{address}/charts", "http://{address}/charts?token={secret}",
                                 "http://reader:a/{secret}@{address}/charts"])
def test_an_error_holds_no_password_or_token(vendor, upgrade, diff, url):
    upgrade(url.format(secret=PASSWORD, address=vendor.address))
    assert is_unread(run := diff(), "cannot fetch") and PASSWORD not in repr(run), run


@pytest.mark.parametrize("original", ["url", "registry"])
@pytest.mark.parametrize("copy", ["url", "registry"])
@pytest.mark.parametrize("form", ["{copy}", "{original}={copy}"])
def test_a_mirror_stands_in_for_the_vendor(server, vendor, upgrade, diff, original, copy, form):
    upgrade(getattr(vendor, original))
    mirror = form.format(original=getattr(vendor, original), copy=getattr(server, copy))
    assert shrinks_to(run := diff("--chart-mirror", mirror)), run
    assert shrinks_to(diff("--chart-mirror", mirror, "--offline"))
    assert is_unread(diff("--offline"), "not in the cache")
    assert vendor.connections == 0


def test_a_prefix_matches_whole_parts_of_a_url(server, vendor, upgrade, diff):
    upgrade(server.url)
    assert shrinks_to(run := diff("--chart-mirror", f"{server.url[:-1]}={vendor.url}")), run
    assert vendor.connections == 0


def test_mirrors_are_tried_in_turn(server, vendor, upgrade, diff):
    upgrade(vendor.registry)
    assert shrinks_to(run := diff("--chart-mirror", vendor.url, "--chart-mirror", server.url)), run


@pytest.mark.parametrize(("version", "size"), [("2.0.0", "5Gi"), ("v2.0.0", "5Gi"), ("^1.0", "7Gi"), ("", "5Gi")])
def test_a_folder_of_archives_serves_offline(vendor, upgrade, diff, tmp_path, version, size):
    (folder := tmp_path / "archives").mkdir()
    for each in SIZES:
        (folder / f"store-{each}.tgz").write_bytes(archive(each))
    (folder / "store-operator-9.0.0.tgz").write_bytes(archive("1.0.0"))
    upgrade(vendor.url, to=version)
    assert shrinks_to(run := diff("--offline", "--chart-mirror", folder), size), run
    assert vendor.connections == 0


def test_what_a_folder_lacks_comes_from_the_vendor(server, upgrade, diff, tmp_path):
    (folder := tmp_path / "archives").mkdir()
    (folder / "store-1.0.0.tgz").write_bytes(archive("1.0.0"))
    upgrade(server.url)
    assert shrinks_to(run := diff("--chart-mirror", folder)), run
    assert "/charts/store-1.0.0.tgz" not in server.paths


def test_a_mirror_that_is_no_folder_or_url_is_refused(server, upgrade, diff):
    upgrade(server.url)
    run = diff("--chart-mirror", "no-such-folder")
    assert run.status == 1 and "--chart-mirror no-such-folder" in run.err, run


def test_a_host_that_cannot_be_reached_is_not_tried_for_every_chart(change, diff, tmp_path):
    log, counting = tmp_path / "calls", tmp_path / "counting-helm"
    counting.write_text(f'#!/bin/sh\necho "$1" >> {log}\nexec helm "$@"\n')
    counting.chmod(0o755)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        names = [f"store{number}" for number in range(os.cpu_count() * 2 + 4)]
        change(*([each for name in names for each in flux(url, version, name, name)] for version in ("1.0.0", "2.0.0")))
        run = diff(env={"HELM_BIN": str(counting)})
    assert is_unread(run, "connection refused"), run
    assert 1 <= log.read_text().split().count("pull") <= os.cpu_count() * 2


def test_a_name_or_version_that_looks_like_a_flag_stays_text(server, change, diff):
    change(flux(server.url, "1.0.0"), flux(server.url, "--help", chart="--untar"))
    assert is_unread(run := diff(), r"chart \"--untar\" version \"--help\" not found"), run


def test_offline_fetches_no_dependency_for_a_chart_in_a_past_revision(server, belay, tmp_path, monkeypatch):
    def chart(name, **more):
        return json.dumps({"apiVersion": "v2", "name": name, "version": "1.0.0", **more})

    def needing(url):
        return chart("shop", dependencies=[{"name": "store", "version": "1.0.0", "repository": url}])

    Repository(tmp_path / "charts", monkeypatch).commit("start", {
        "remote/Chart.yaml": needing(server.url), "local/Chart.yaml": needing("file://../store"),
        "store/Chart.yaml": chart("store"), "store/templates/all.yaml": database("store")})
    output("helm", "repo", "add", "site", server.url)
    connections = server.connections
    run = belay("show", "git:main:remote", "--offline")
    assert run.status == 1 and "offline" in run.err, run
    assert (run := belay("show", "git:main:local", "--offline")).status == 0 and "store" in run.out, run
    assert server.connections == connections
    assert (run := belay("show", "git:main:remote")).status == 0 and "store" in run.out, run
