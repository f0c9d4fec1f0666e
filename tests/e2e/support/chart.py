"""Renders and installs charts/mongodb, and stands in for the kubelet that would run its jobs."""
import base64
import json
import os
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import yaml

from support.command import ROOT, Run
from support.tools import tool

CHART = ROOT / "charts" / "mongodb"
API, KIND = "psmdb.percona.com/v1", "PerconaServerMongoDB"
USERS = {"users": {"app": {}, "Report_1": {"password": "p@ss: \"#{{x}}\n"}},
         "databases": {"shop": {"roles": {"admin": ["app"], "readonly": ["Report_1"]}}}}
BACKUP = {"enabled": True, "destinationPath": "s3://saves/mongo/", "s3AccessKey": "id", "s3SecretKey": "key"}
SHARDS = [{"name": name, "replicas": 3, "size": "10Gi"} for name in ("rs0", "rs1")]
MODES = {
    "replica-set": {},
    "single": {"replicas": 1, "version": "v7", "storageClass": "fast", "deletionPolicy": "Delete", **USERS},
    "external": {"external": True, "externalHost": "db.example.org", "externalSourceRanges": ["192.0.2.0/24"],
                 "tls": {"required": True, "issuerConf": {"name": "own"}}, "registry": "mirror.example.org:5000",
                 "imagePullSecrets": ["pull"], "readerRole": {"enabled": True, "subjects": [{"kind": "Group", "name": "dev"}]}},
    "sharded": {"sharding": True, "shardingConfig": {"shards": SHARDS}, "backup": BACKUP, **USERS},
    "sharded-external": {"sharding": True, "external": True, "monitoring": {
        "enabled": True, "serverHost": "pmm", "existingSecret": "given"}},
    "restored": {"backup": {"enabled": True, "useSystemBucket": True, "existingSecret": "given"},
                 "bootstrap": {"enabled": True, "backupName": "2026-01-02T02:00:00Z", "recoveryTime": "2026-01-02 03:04:05"}},
}


def template(values, name="db", major=4):
    command = [tool(f"helm{major}", "helm"), "template", name, CHART, "-n", "shop", "-f", "-"]
    return Run(subprocess.run(command, input=json.dumps(values).encode(), capture_output=True, check=False))


def render(values, **options):
    """The objects, by (kind, name)."""
    run = template(values, **options)
    assert run.status == 0, run
    return {(each["kind"], each["metadata"]["name"]): each for each in yaml.load_all(run.out, yaml.CSafeLoader) if each}


class Release:
    """The release `db` on a cluster."""

    def __init__(self, cluster):
        self.cluster = cluster
        self.job_output = ""

    def secret(self, name):
        found = self.cluster.get("v1", "Secret", name)
        return found and {key: base64.b64decode(value).decode() for key, value in found.get("data", {}).items()}

    def put_secret(self, name, **keys):
        data = {key: base64.b64encode(value.encode()).decode() for key, value in keys.items()}
        self.cluster.apply({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": name}, "data": data})

    def run_job(self, job, **overrides):
        """Runs the job's own command, with its own environment and the token of its own ServiceAccount."""
        pod = job["template"]["spec"]
        (container,) = pod["containers"]
        with tempfile.TemporaryDirectory() as account:
            Path(account, "token").write_text(self.cluster.token_of(pod["serviceAccountName"]))
            Path(account, "ca.crt").write_bytes(Path(self.cluster.plane.ca_file).read_bytes())
            environment = {"PATH": os.environ["PATH"], "SERVICE_ACCOUNT_DIR": account, "KUBERNETES_SERVICE_HOST": "127.0.0.1",
                           "KUBERNETES_SERVICE_PORT": str(self.cluster.plane.port),
                           **{each["name"]: each.get("value", "") for each in container["env"]}, **overrides}
            run = Run(subprocess.run(container["command"], env=environment, stdin=subprocess.DEVNULL, capture_output=True,
                                     timeout=120, check=False))
        self.job_output += run.out + run.err
        return run

    def helm(self, *arguments, values=None, major=4, check=True, **overrides):
        """Runs helm, and meanwhile every hook's pod. It needs the `controllers` fixture."""
        done = {pod["metadata"]["uid"] for pod in self.cluster.list("v1", "Pod")}
        arguments += ("-f", "-") if values is not None else ()
        with ThreadPoolExecutor(1) as pool:
            helm = pool.submit(self.cluster.helm, *arguments, "--timeout=120s", major=major, stdin=json.dumps(values), check=False)
            while not wait([helm], timeout=0.05).done:
                for job in self.cluster.list("batch/v1", "Job"):
                    self._finish_pods(job, done, overrides)
        assert not check or helm.result().status == 0, (helm.result(), self.job_output)
        return helm.result()

    def _finish_pods(self, job, done, overrides):
        if job["metadata"].get("ownerReferences"):
            return  # a CronJob's, which the clock started and helm may delete at any moment
        for pod in self.cluster.list("v1", "Pod", labelSelector=f"controller-uid={job['metadata']['uid']}"):
            if pod["metadata"]["uid"] not in done:
                done.add(pod["metadata"]["uid"])
                phase = "Failed" if self.run_job(job["spec"], **overrides).status else "Succeeded"
                self.cluster.patch_status("v1", "Pod", pod["metadata"]["name"], {"phase": phase})

    def deploy(self, values, *flags, **options):
        return self.helm("upgrade", "--install", "db", CHART, *flags, values=values, **options)
