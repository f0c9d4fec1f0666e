"""Engines on plain workloads: what users declare, ladders, the newest releases, and guards."""

import json
from pathlib import Path

import pytest
import yaml

from support.api import eventually
from support.command import ROOT
from support.engines import stateful_set, write_change
from support.tools import use_helm


def change(before, after, **options):
    return write_change({"image": before}, {"image": after}, **options)


@pytest.mark.parametrize(
    ("config", "status"),
    [
        ("", 3),
        ("engines: {'example.com:5000/acme/*': PostgreSQL}", 4),
        ("datastores: {shop/db: postgresql}", 4),
        ("datastores: {other/db: postgresql}", 3),
        ("datastores: {db: false}", 0),
    ],
)
def test_belay_yaml_says_what_a_private_image_or_a_workload_is(belay, config, status):
    Path("belay.yaml").write_text(config)
    assert belay("diff", *change("example.com:5000/acme/db:16.4", "example.com:5000/acme/db:17.2")).status == status


def test_an_engine_that_does_not_exist_is_an_error(belay):
    Path("belay.yaml").write_text("engines: {acme/db: postgre}")
    run = belay("diff", *change("acme/db:1", "acme/db:2"))
    assert run.status == 1 and "belay.yaml:1" in run.err and "postgresql" in run.err, run


def test_a_user_adds_an_engine_without_a_rebuild(belay):
    Path("mine/engines").mkdir(parents=True)
    engine = {
        "format": 1,
        "name": "Ledger",
        "images": [{"names": ["ledger"]}],
        "downgrade": "never",
        "releases": {"1.0.9": "open", "2.0.4": "open", "3.0.1": "open"},
        "stops": [{"to": "3", "from": "2"}],
    }
    Path("mine/engines/ledger.yaml").write_text(yaml.safe_dump(engine))
    files = change("acme/ledger:1.0.0", "acme/ledger:3.0.0")
    assert "engine-skip" in belay("diff", *files, "--profiles=mine", "-o", "json").rules
    assert [rung["title"] for rung in belay("plan", *files, "--profiles=mine", "-o", "json").json["rungs"]] == [
        "Move engine to 2.0.4",
        "Move engine to 3.0.0",
    ]
    Path("mine/engines/ledger.yaml").write_text(yaml.safe_dump({**engine, "stop": []}))
    run = belay("diff", *files, "--profiles=mine")
    assert run.status == 1 and "ledger.yaml" in run.err and "stop" in run.err, run


@pytest.mark.parametrize(
    ("before", "after", "images", "by_hand"),
    [
        ("rabbitmq:3.12.13-management", "rabbitmq:4.0.2-management", ["rabbitmq:3.13.7-management"], 1),
        (
            "bitnamilegacy/mysql:5.7.40-debian-11-r1",
            "bitnamilegacy/mysql:8.4.2-debian-12-r3",
            ["bitnamilegacy/mysql:8.0.40"],
            0,
        ),
        ("quay.io/coreos/etcd:v3.4.20", "quay.io/coreos/etcd:v3.6.4", ["quay.io/coreos/etcd:v3.5.33"], 0),
        ("quay.io/coreos/etcd:v3.5.16", "quay.io/coreos/etcd:v3.6.4", ["quay.io/coreos/etcd:v3.5.33"], 0),
        ("rabbitmq:3.11.2", "rabbitmq:3.12.1", ["rabbitmq:3.11.28"], 0),
        ("mongo:7.0.24", "mongo:8.3.1", ["mongo:8.0.29"], 1),
        ("cockroachdb/cockroach:v24.1.5", "cockroachdb/cockroach:v25.2.1", ["cockroachdb/cockroach:v24.3.34"], 1),
        ("postgres:14.2", "postgres:17.2", [], 1),
    ],
)
def test_a_ladder_goes_through_the_stops(belay, before, after, images, by_hand):
    files = change(before, after, replicas=3)
    assert set(belay("plan", *files, "--images").out.split()) - {before, after} == set(images)
    assert [rung["kind"] for rung in belay("plan", *files, "-o", "json").json["rungs"]].count("manual") == by_hand


def test_show_gives_the_newest_release_and_the_end_of_life(belay):
    (datastore,) = belay("show", change("postgres:14.2", "")[0], "-o", "json").json["datastores"]
    assert (datastore["newest"], datastore["endOfLife"]) == ("18.6", "2026-11-12")
    assert (
        belay("show", ROOT / "examples/incident/deployed.yaml", "-o", "json")
        .json["operators"][0]["newest"]
        .startswith("1.23")
    )


def test_set_takes_latest(belay):
    assert (
        "redis:8.10.1-alpine"
        in belay("set", change("redis:7.2.4-alpine", "")[0], "version=latest", "--out=a").out
        + Path("a/01/manifests.yaml").read_text()
    )
    run = belay("set", ROOT / "examples/incident/deployed.yaml", "operator=latest", "version=latest", "-o", "json")
    titles = " ".join(rung["title"] for rung in run.json["rungs"])
    assert "operator to 1.23" in titles and "mongod to 8." in titles, run


def test_a_policy_refuses_a_forbidden_step(belay, cluster):
    def workload(tag):
        return stateful_set({"image": f"mysql:{tag}"}, namespace=cluster.namespace, replicas=0)

    def refusal(tag, **annotations):
        document = workload(tag)
        document["metadata"]["annotations"] = annotations
        status, body = cluster.raw(
            "PATCH",
            cluster.path("apps/v1", "StatefulSet", "db", dryRun="All"),
            document,
            "application/merge-patch+json",
        )
        return "" if status == 200 else body["message"]

    cluster.create(workload("8.0.39"))
    run = belay("guard", "policy", "-", stdin=json.dumps(workload("8.0.39")))
    policy, binding = filter(None, yaml.safe_load_all(run.out))
    binding["spec"]["matchResources"] = {
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": cluster.namespace}}
    }
    try:
        for document in (policy, binding):
            cluster.create(document)
        assert "engine-skip: MySQL 8.0.39 to 9.7.1" in eventually(lambda: refusal("9.7.1"), "the policy to hold")
        assert "engine-downgrade" in refusal("8.0.33") and "engine-downgrade" in refusal("5.7")
        assert [refusal(tag) for tag in ("8.0.39", "8.0.35", "8.0", "8.4.2-oraclelinux9", "8")] == [""] * 5
        assert refusal("9.7.1", **{"belay.dev/allow-version": "9.7.1"}) == ""
    finally:
        for document in (policy, binding):
            cluster.delete(document["apiVersion"], document["kind"], document["metadata"]["name"])


def test_the_hook_of_a_chart_with_no_operator_refuses_a_forbidden_step(belay, cluster, monkeypatch):
    use_helm(monkeypatch)
    Path("chart/templates").mkdir(parents=True)
    Path("chart/Chart.yaml").write_text("{apiVersion: v2, name: shop, version: 1.0.0}")
    Path("chart/values.yaml").write_text("tag: '16.4'")
    template = stateful_set({"image": "postgres:{{ .Values.tag }}"}, namespace=cluster.namespace, replicas=0)
    Path("chart/templates/db.yaml").write_text(yaml.safe_dump(template))
    assert belay("guard", "job", "chart").status == 0
    cluster.create(stateful_set({"image": "postgres:16.4"}, namespace=cluster.namespace, replicas=0))

    def run_hook(tag):
        rendered = cluster.helm("template", "app", "chart", f"--set-string=tag={tag}").out
        (job,) = [each for each in yaml.safe_load_all(rendered) if each and each["kind"] == "Job"]
        return belay(*job["spec"]["template"]["spec"]["containers"][0]["args"])

    assert run_hook("16.6").status == 0
    refused = run_hook("17.2")
    assert refused.status == 4 and "engine-needs-migration" in refused.out, refused
