"""charts/mongodb on a real API server. Row numbers are those of the table of silent failures in docs/chart.md."""
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
import yaml

from support.api import eventually
from support.chart import API, CHART, KIND, MODES, USERS, Release, template
from support.command import ROOT
from support.control_plane import Authority
from support.tools import use_helm

VENDOR = ROOT.parent / "shared" / "data" / "renders" / "psmdb" / "psmdb-operator-1.22.0.yaml"
SYSTEM_USERS = "db-percona-server-mongodb-users"


@pytest.fixture(scope="module")
def crds():
    """The vendor's, or without them two that accept anything."""
    if VENDOR.exists():
        return [each for each in yaml.load_all(VENDOR.read_text(), yaml.CSafeLoader)
                if each and each["kind"] == "CustomResourceDefinition"]
    return [lenient_crd("psmdb.percona.com", kind) for kind in (KIND, f"{KIND}Restore")]


def lenient_crd(group, kind):
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    version = {"name": "v1", "served": True, "storage": True, "schema": schema, "subresources": {"status": {}}}
    plural = f"{kind.lower()}s"
    return {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
            "metadata": {"name": f"{plural}.{group}"},
            "spec": {"group": group, "scope": "Namespaced", "names": {"kind": kind, "plural": plural},
                     "versions": [version]}}


@pytest.fixture
def authority(tmp_path):
    return Authority(tmp_path)


@pytest.fixture
def release(cluster, controllers, crds, authority):
    """In a namespace that admits only restricted pods, and already holds the certificate that the operator would issue."""
    for crd in [*crds, lenient_crd("cert-manager.io", "Certificate")]:
        cluster.install_crd(crd)
    cluster.patch("v1", "Namespace", cluster.namespace, {"metadata": {"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}})
    made = Release(cluster)
    made.put_secret("db-ssl", **{"ca.crt": authority.certificate.read_text(), "tls.key": authority.key.read_text()})
    made.put_secret("given", PMM_SERVER_TOKEN="token")
    return made


def secrets(release):
    return {each["metadata"]["name"]: each.get("data") for each in release.cluster.list("v1", "Secret")
            if each["metadata"]["name"].startswith("db-")}


def uninstall(release):
    """Helm waits for the resource to go, and there is no operator here to run its finalizers."""
    release.cluster.patch(API, KIND, "db", {"metadata": {"finalizers": None}})
    release.helm("uninstall", "db")
    assert release.cluster.get(API, KIND, "db") is None


@pytest.mark.parametrize("mode", [mode for mode in MODES if mode != "restored"])
def test_installs_upgrades_and_uninstalls(release, mode):
    values, cluster = MODES[mode], release.cluster
    notes = release.deploy(values, "--server-side=true").out
    manifest = cluster.helm("get", "manifest", "db").out
    cluster.kubectl("apply", "--server-side", "--force-conflicts", "--dry-run=server", "--validate=strict", "-f", "-", stdin=manifest)
    first = secrets(release)
    credentials = release.secret("db-credentials")
    assert credentials["password"] == release.secret(SYSTEM_USERS)["MONGODB_DATABASE_ADMIN_PASSWORD"] != ""
    query = "?tls=true" if values.get("sharding") else "?replicaSet=rs0&tls=true"
    assert credentials["uri"] == f"mongodb://databaseAdmin:{credentials['password']}@{credentials['host']}:27017/admin{query}"
    assert credentials["host"] in notes and credentials["password"] not in notes + release.job_output
    assert ("PMM_SERVER_TOKEN" in release.secret(SYSTEM_USERS)) == ("monitoring" in values)
    assert ("cannot verify the host name" in notes) == (mode == "sharded-external"), "row 4"
    assert "plaintext connections are accepted" not in notes, "row 5"
    assert ("do not verify their peers" in notes) == (mode != "external"), "row 6"
    assert ("every restart is an outage" in notes) == (mode == "single"), "row 8"

    release.deploy({**values, "resourcesPreset": "c1.medium", "size": "20Gi"}, f"--no-hooks={mode != 'single'}")
    assert cluster.get(API, KIND, "db")["spec"]["replsets"][0]["resources"]["limits"]["cpu"] == "2"
    assert secrets(release) == first, "row 16"

    release.put_secret("db-ca-cert", **{"tls.key": "key"})
    release.put_secret("db-ssl-old", **{"tls.key": "key"})
    uninstall(release)
    if values.get("deletionPolicy") == "Delete":
        assert list(secrets(release)) == [SYSTEM_USERS], "rows 9 and 10; this one is the finalizer's"
    else:
        assert all(secrets(release)[name] == first[name] for name in (SYSTEM_USERS, "db-credentials"))
    eventually(lambda: not cluster.list("rbac.authorization.k8s.io/v1", "Role"), "the jobs' rights to go")


@pytest.mark.parametrize("state", ["ready", "error"])
def test_the_restore_waits_for_the_backup_agents_and_its_failure_is_loud(release, state):
    cluster, restore = release.cluster, (API, f"{KIND}Restore", "db-restore")
    with ThreadPoolExecutor(1) as pool:
        install = pool.submit(release.deploy, MODES["restored"], check=False)
        eventually(lambda: cluster.get(API, KIND, "db"), "the database", 60)
        cluster.patch_status(API, KIND, "db", {"state": "ready", "ready": 3, "size": 3})
        eventually(lambda: cluster.get("batch/v1", "Job", "db-restore"), "the job", 60)
        job = cluster.get("batch/v1", "Job", "db-restore")["spec"]
        old = eventually(lambda: "may hold data" in release.run_job(job, NEW_SECONDS="0").err, "a refusal", 20)
        assert old and cluster.get(*restore) is None
        cluster.patch_status(API, KIND, "db", {"backupVersion": "2.12.0"})
        eventually(lambda: cluster.get(*restore), "the restore", 60)
        cluster.patch_status(*restore, {"state": state, "error": "no such backup"})
        if state == "error":
            assert "lacks the backup's data: no such backup" in release.run_job(job).err
            cluster.patch("batch/v1", "Job", "db-restore", {"spec": {"backoffLimit": 0}})
    assert (install.result().status == 0) == (state == "ready"), release.job_output
    upgrade = release.deploy(MODES["restored"], "--no-hooks", check=False)
    assert ("the restore into this release failed" in upgrade.err) == (state == "error"), upgrade


def test_an_unchanged_release_has_nothing_to_report(belay, release, monkeypatch):
    use_helm(monkeypatch)
    release.deploy(USERS)
    Path("values.json").write_text(json.dumps(USERS))
    run = belay("diff", f"cluster:{release.cluster.namespace}", CHART, "-f", "values.json", "-o", "json")
    assert run.status == 0 and "object-kept" not in run.rules, run


def test_cert_manager_must_be_in_the_cluster(cluster):
    flags = ("template", "db", CHART, "--set=tls.certManager=true", f"--api-versions={API}")
    assert "need cert-manager" in cluster.helm(*flags, check=False).err
    cluster.helm(*flags, "--api-versions=cert-manager.io/v1")


def test_rows_11_and_13_passwords_in_use_are_adopted_and_empty_keys_filled(release):
    password = "p@:/?#%'(*)! é"
    release.put_secret("internal-db-users", MONGODB_DATABASE_ADMIN_USER="root", MONGODB_DATABASE_ADMIN_PASSWORD=password)
    release.put_secret("seed", MONGODB_DATABASE_ADMIN_PASSWORD="outranked", MONGODB_BACKUP_PASSWORD="seeded")
    release.put_secret("db-credentials", password="", uri="")
    release.deploy({"systemUsers": {"existingSecret": "seed"}}, major=3)
    uri = urlsplit(release.secret("db-credentials")["uri"])
    assert (uri.username, unquote(uri.password)) == ("root", password) and not set(uri.password) & set("@:/?#'(*)! ")
    system = release.secret(SYSTEM_USERS)
    assert len(system) == 10 and len(set(system.values())) == 10 and system["MONGODB_BACKUP_PASSWORD"] == "seeded"
    assert release.cluster.get(API, KIND, "db")["spec"]["secrets"]["users"] == SYSTEM_USERS


def test_a_password_moves_between_given_and_generated(release):
    release.deploy(USERS)
    assert release.secret("db-user-report-1") == {"username": "Report_1", **USERS["users"]["Report_1"]}
    assert release.secret("db-user-app")["password"].isalnum()
    release.deploy({**USERS, "users": {"app": {"password": "chosen"}, "Report_1": {}}})
    assert release.secret("db-user-report-1") == {"username": "Report_1", **USERS["users"]["Report_1"]}
    assert release.secret("db-user-app") == {"username": "app", "password": "chosen"}


def test_row_16_applying_fresh_renders_rotates_nothing(release):
    def sync():
        rendered = template(USERS).out.replace('"shop"\n', f'"{release.cluster.namespace}"\n').replace(
            '"shop"}', f'"{release.cluster.namespace}"}}')
        release.cluster.kubectl("apply", "--server-side", "-f", "-", stdin=rendered)
        job = release.cluster.get("batch/v1", "Job", "db-credentials")["spec"]
        eventually(lambda: release.run_job(job).status == 0, "the job's Role to hold", 20)
        return secrets(release)

    first = sync()
    assert "db-user-app" in first and sync() == first

    job = release.cluster.get("batch/v1", "Job", "db-credentials")["spec"]
    release.put_secret("given", other="x")
    refused = release.run_job(job, MONITORING_SECRET="given")
    assert refused.status == 1 and "forbidden" in refused.err, "a Secret that the values did not name"
    assert secrets(release) == first


def test_row_7_the_published_ca_follows_a_rotation_and_holds_no_key(release, authority, tmp_path):
    release.deploy({})
    old, new = authority.certificate.read_text(), Authority(tmp_path, "next").certificate.read_text()
    assert release.cluster.get("v1", "ConfigMap", "db-ca")["data"] == {"ca.crt": old}

    job = release.cluster.get("batch/v1", "CronJob", "db-ca")["spec"]["jobTemplate"]["spec"]
    release.put_secret("db-ssl", **{"ca.crt": old + authority.key.read_text() + new})
    assert release.run_job(job).status == 0
    assert release.cluster.get("v1", "ConfigMap", "db-ca")["data"] == {"ca.crt": old + new}

    release.cluster.delete("v1", "Secret", "db-ssl")
    assert "is the operator running" in release.run_job(job, WAIT_SECONDS="0").err
    assert release.cluster.get("v1", "ConfigMap", "db-ca")["data"] == {"ca.crt": old + new}


def test_row_3_helm_test_compares_names_with_load_balancers(release, tmp_path):
    cluster = release.cluster
    release.deploy(MODES["external"])
    for i in range(3):
        cluster.create({"apiVersion": "v1", "kind": "Service", "metadata": {"name": f"db-rs0-{i}"},
                        "spec": {"type": "LoadBalancer", "allocateLoadBalancerNodePorts": False, "ports": [{"port": 27017}]}})
        cluster.patch_status("v1", "Service", f"db-rs0-{i}", {"loadBalancer": {"ingress": [{"ip": f"192.0.2.{i}"}]}})
    resolver = tmp_path / "getent"
    resolver.write_text('#!/bin/sh\ncase $2 in 192.*) echo "$2 STREAM";; *) grep " $2" "$0.hosts";; esac\n')
    resolver.chmod(0o755)
    hosts, path = tmp_path / "getent.hosts", f"{tmp_path}:{os.environ['PATH']}"

    hosts.write_text("192.0.2.0 db-rs0-0.db.example.org\n192.0.2.0 db-rs0-1.db.example.org\n")
    assert release.helm("test", "db", check=False, PATH=path).status != 0
    assert "db-rs0-1.db.example.org resolves to 192.0.2.0: point it at 192.0.2.1" in release.job_output
    assert "db-rs0-2.db.example.org resolves to nothing" in release.job_output

    hosts.write_text("".join(f"192.0.2.{i} db-rs0-{i}.db.example.org\n" for i in range(3)))
    release.helm("test", "db", PATH=path)


def test_row_15_an_upgrade_that_would_harm_the_volumes_is_refused(release):
    release.deploy({"storageClass": "fast"}, "--no-hooks")
    for values, message in [({"storageClass": "slow"}, 'storageClass cannot change from "fast" to "slow"'),
                            ({"storageClass": "fast", "size": "10G"}, "cannot shrink from 10Gi to 10G"),
                            ({"storageClass": "fast", "version": "v6"}, "version cannot go from v8 to v6"),
                            ({"storageClass": "fast", **MODES["restored"]}, "would restore over the data")]:
        assert message in release.deploy(values, check=False).err
    release.deploy({"storageClass": "fast", "size": "10240Mi", "version": "8.0.19-7"}, "--no-hooks")


def test_lint(cluster):
    cluster.helm("lint", "--strict", CHART)
