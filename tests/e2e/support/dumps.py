"""Live objects of a MongoDB datastore, as an export holds them, for `doctor` to examine."""
import base64
import json
from datetime import datetime, timedelta, timezone
from pathlib import Path

from support.chart import API, KIND

NOW = datetime.now(timezone.utc)
MARK = {"app.kubernetes.io/part-of": "percona-server-mongodb"}
IMAGE = "percona/percona-server-mongodb:8.0.17-6"
UNPULLABLE = {"waiting": {"reason": "ImagePullBackOff", "message": "Back-off pulling image: not found"}}


def ago(**span):
    return (NOW - timedelta(**span)).strftime("%Y-%m-%dT%H:%M:%SZ")


def live(api, kind, name, owner=None, metadata=None, **rest):
    owners = owner and [{"apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": owner["metadata"]["name"],
                         "uid": owner["metadata"]["uid"]}]
    return {"apiVersion": api, "kind": kind, **rest,
            "metadata": {"name": name, "namespace": "db", "uid": f"uid-{name}", "resourceVersion": "1", "generation": 1,
                         "creationTimestamp": ago(days=30), **({"ownerReferences": owners} if owner else {}), **(metadata or {})}}


def operator(replicas=1):
    container = {"name": "operator", "image": "percona/percona-server-mongodb-operator:1.22.0"}
    return live("apps/v1", "Deployment", "operator", spec={"replicas": replicas, "template": {"spec": {"containers": [container]}}})


def mongodb(name="shop", state="ready", metadata=None, replset=None, **spec):
    volume = {"persistentVolumeClaim": {"resources": {"requests": {"storage": "1Gi"}}}}
    return live(API, KIND, name, metadata=metadata,
                spec={"crVersion": "1.22.0", "image": IMAGE, "secrets": {"users": f"{name}-users"},
                      "replsets": [{"name": "rs0", "size": 3, "volumeSpec": volume, **(replset or {})}], **spec},
                status={"state": state, "observedGeneration": 1, "ready": 3, "size": 3, "mongoImage": IMAGE, "message": "no luck"})


def stateful_set(name="shop-rs0", owner=None, replicas=3, image=IMAGE, claims=True, **status):
    labels = {"app": name}
    template = {"metadata": {"name": "mongod-data"},
                "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}}
    return live("apps/v1", "StatefulSet", name, owner,
                spec={"replicas": replicas, "selector": {"matchLabels": labels}, "volumeClaimTemplates": [template] if claims else [],
                      "template": {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "db", "image": image}]}}},
                status={"observedGeneration": 1, "updateRevision": "good", "currentRevision": "good", "replicas": replicas,
                        "readyReplicas": replicas, "updatedReplicas": replicas, **status})


def pod(owner, ordinal, revision="good", state=None, minutes=1, image=IMAGE, **container_status):
    """Ready, unless `state` is given."""
    ready = {"type": "Ready", "status": "False" if state else "True", "lastTransitionTime": ago(minutes=minutes)}
    return live("v1", "Pod", f"{owner['metadata']['name']}-{ordinal}", owner, {"labels": {"controller-revision-hash": revision}},
                spec={"containers": [{"name": "db", "image": image}]},
                status={"conditions": [ready],
                        "containerStatuses": [{"name": "db", "state": state or {"running": {}}, **container_status}]})


def marked(datastore):
    return {"labels": {**MARK, "app.kubernetes.io/instance": datastore}}


def claim(ordinal, workload="shop-rs0", metadata=None):
    return live("v1", "PersistentVolumeClaim", f"mongod-data-{workload}-{ordinal}", None, metadata or marked("shop"),
                spec={"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}})


def secret(name, keys=None, owner=None, metadata=None):
    """A value may be the path of a file."""
    texts = {key: value.read_text() if isinstance(value, Path) else value for key, value in (keys or {"key": "x"}).items()}
    return live("v1", "Secret", name, owner, metadata,
                data={key: base64.b64encode(text.encode()).decode() for key, text in texts.items()})


def examine(belay, objects, *flags, now=NOW):
    """`now=None` leaves the time to the export."""
    when = ("--now", now.strftime("%Y-%m-%dT%H:%M:%SZ")) if now else ()
    export = json.dumps({"apiVersion": "v1", "kind": "List", "items": objects})
    return belay("doctor", "-", "--fact=export=whole", *when, *(flags or ("-o", "json")), stdin=export)


def faults(run, *rules):
    """The findings of those rules, by the name of their object."""
    return {each["object"].split("/")[-1]: each for each in run.json["findings"] if each["rule"] in rules}
