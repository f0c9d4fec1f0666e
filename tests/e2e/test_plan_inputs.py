"""Inputs that `plan` and `diff` must read, and write back, as their authors meant them."""
import json
from pathlib import Path

import pytest

from support.shop import database, write
from support.tools import use_helm

RELEASE = """\
apiVersion: apps/v1
kind: Deployment
metadata: {name: operator, namespace: db}
spec:
  template:
    spec:
      containers: [{name: manager, image: "percona/percona-server-mongodb-operator:VERSION"}]
---
apiVersion: psmdb.percona.com/v1
kind: PerconaServerMongoDB
metadata: {name: events, namespace: db}
spec:
  crVersion: VERSION
ADDED  image: percona/percona-server-mongodb:8.0.12-4
  replsets:
    - name: rs0
      size: 3
      volumeSpec: {persistentVolumeClaim: {resources: {requests: {storage: 1Gi}}}}
"""
ADDED = "  # Off for now.\n  backup:\n    # There is no bucket.\n\n    enabled: false  # ask first\n"


def release(version, added=""):
    return RELEASE.replace("VERSION", version).replace("ADDED", added)


def test_after_the_last_rung_the_file_is_as_it_was_written(belay):
    wanted = release("1.23.0", ADDED)
    write({"deployed.yaml": release("1.21.1"), "wanted.yaml": wanted})
    seen = []
    while not seen or seen[-1] != wanted:
        assert len(seen) < 5
        assert belay("plan", "deployed.yaml", "wanted.yaml", "--next", "--write", "wanted.yaml").status == 0
        seen.append(Path("wanted.yaml").read_text())
        write({"deployed.yaml": seen[-1]})
    assert len(seen) > 1 and "\n  backup:" not in seen[0]


def test_a_ladder_does_not_drop_a_digest_unasked(belay):
    mirrored = "operator:1.23.0-site@sha256:" + "a" * 64
    write({"from.yaml": release("1.21.1"), "to.yaml": release("1.23.0").replace("operator:1.23.0", mirrored)})
    run = belay("plan", "from.yaml", "to.yaml")
    assert run.status == 3 and "image-unpinned" in run.out, run
    assert belay("plan", "from.yaml", "to.yaml", "--accept", "image-unpinned").status == 0


def test_a_claim_that_a_datastore_stops_using_is_not_said_to_be_deleted(belay):
    def state(*claims):
        container = {"name": "db", "image": "postgres:16.4",
                     "volumeMounts": [{"name": "data", "mountPath": "/var/lib/postgresql/data"}]}
        pod = {"containers": [container],
               "volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": claims[-1]}}]}
        items = [{"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": name}} for name in claims]
        items.append({"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "db"},
                      "spec": {"strategy": {"type": "Recreate"}, "template": {"spec": pod}}})
        return {"apiVersion": "v1", "kind": "List", "items": items}

    write({"from.yaml": state("old"), "to.yaml": state("old", "new")})
    run = belay("plan", "from.yaml", "to.yaml")
    assert run.status != 1 and "deletes this PVC" not in run.out, run


@pytest.mark.parametrize("before, status", [("|\n        fast\n", 0), ("|-\n        fast\n", 2)])
def test_a_block_scalar_ends_in_a_line_break_though_its_file_does_not(belay, before, status):
    head = """\
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  volumeClaimTemplates: [{metadata: {name: data}}]
  template:
    spec: {containers: [{name: db, image: "team/db:1.0.0"}]}
    metadata:
     annotations:
      mode: """
    write({"from.yaml": head + before, "to.yaml": head + "|\n        fast"})
    assert belay("diff", "from.yaml", "to.yaml").status == status


@pytest.mark.parametrize("time", ['now | date "2006"', 'dateInZone "01" (now) "UTC"', "now.Unix", 'include "day" .'])
def test_a_value_made_from_the_time_is_known_to_differ_between_renders(belay, monkeypatch, time):
    use_helm(monkeypatch)
    stateful_set = json.loads(database("db"))
    stateful_set["spec"]["template"]["spec"]["containers"][0].update(image="postgres:16.4", env=[
        {"name": "POSTGRES_PASSWORD", "valueFrom": {"secretKeyRef": {"name": "login", "key": "password"}}}])
    secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: login}\nstringData: {password: 'now{{ %s }}'}\n"
    write({"chart/Chart.yaml": {"apiVersion": "v2", "name": "store", "version": "1.0.0"},
           "chart/charts/parts/Chart.yaml": {"apiVersion": "v2", "name": "parts", "version": "1.0.0"},
           "chart/charts/parts/templates/_day.tpl": '{{ define "day" }}{{/* now */}}{{ now | date "02" }}{{ end }}',
           "chart/templates/db.yaml": json.dumps(stateful_set, indent=1), "chart/templates/login.yaml": secret % time})
    assert "secret-changed" in belay("diff", "chart", "chart", "-o", "json").rules
    write({"chart/templates/login.yaml": secret % 'print "for now " .Values.now'})
    assert belay("diff", "chart", "chart").status == 0
