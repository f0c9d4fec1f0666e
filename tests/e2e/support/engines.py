"""Plain workloads that run an engine."""

from pathlib import Path

import yaml


def stateful_set(container, mount="/data", name="db", namespace="shop", replicas=1):
    claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    pod = {"containers": [{"name": "server", "volumeMounts": [{"name": "data", "mountPath": mount}], **container}]}
    return {
        "apiVersion": "apps/v1",
        "kind": "StatefulSet",
        "metadata": {"name": name, "namespace": namespace},
        "spec": {
            "replicas": replicas,
            "serviceName": "db",
            "selector": {"matchLabels": {"app": "db"}},
            "template": {"metadata": {"labels": {"app": "db"}}, "spec": pod},
            "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": claim}],
        },
    }


def write_change(before, after, mount="/data", new_mount=None, **options):
    """Writes both states of a container into the working folder, and gives the names of the files."""
    Path("from.yaml").write_text(yaml.safe_dump(stateful_set(before, mount, **options)))
    Path("to.yaml").write_text(yaml.safe_dump(stateful_set(after, new_mount or mount, **options)))
    return "from.yaml", "to.yaml"
