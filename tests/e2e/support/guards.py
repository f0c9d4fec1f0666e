"""The umbrella chart that the guards are tried on."""
import json
import os
import shutil
import subprocess
from pathlib import Path

from support.command import ROOT, Belay, Run
from support.tools import tool

PLATFORM = ROOT / "tests/charts/platform"
API, KIND = "psmdb.percona.com/v1", "PerconaServerMongoDB"
OPERATOR = "percona/percona-server-mongodb-operator"
CRD = {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
       "metadata": {"name": "perconaservermongodbs.psmdb.percona.com"},
       "spec": {"group": "psmdb.percona.com", "scope": "Namespaced",
                "names": {"kind": KIND, "plural": "perconaservermongodbs"},
                "versions": [{"name": "v1", "served": True, "storage": True, "subresources": {"status": {}}, "schema": {
                    "openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}}]}}


def values(operator="1.21.1", resource="1.21.1", engine="8.0.12-4", init="", **database):
    return {"global": {"eventStore": {"enabled": True}},
            "event-store": {"operator": {"image": {"tag": operator}},
                            "db": {"crVersion": resource, "image": {"tag": engine}, "initImage": {"tag": init}, **database}}}


def write_unreviewed_release(folder="profiles"):
    """A catalogue in which 1.24.0 is imported, and nobody has read what it changes."""
    path = Path(folder, "percona-mongodb/imported.yaml")
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps({"format": 1, "releases": [{"version": "1.24.0", "like": "1.23.0", "unreviewed": ["pod.go"]}]}))
    return f"--profiles={Path(folder).resolve()}"


def guarded(folder, verb, *flags):
    """A copy of the chart with a guard in it."""
    chart = shutil.copytree(PLATFORM, folder / "platform")
    path = f"{tool('helm4', 'helm').parent}{os.pathsep}{os.environ['PATH']}"
    run = Belay()("guard", verb, chart, *flags, cwd=folder, env={"PATH": path, "KUBECONFIG": str(folder / "none")})
    assert run.status == 0, run
    return chart


def template(chart, given, *flags, major=4):
    command = [tool(f"helm{major}", "helm"), "template", "app", chart, "-f", "-", *flags]
    return Run(subprocess.run(command, input=json.dumps(given).encode(), capture_output=True, check=False))
