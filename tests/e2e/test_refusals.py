"""What belay says that the API server refuses of Kubernetes' own kinds, against what a real one refuses."""
import copy

import pytest

from support.api import ApiError
from support.ladders import dump

REFUSALS = {"immutable-field", "spec-rejected", "volume-shrink"}
POD = "spec/template/spec"
SERVER = f"{POD}/containers/0"
TEMPLATE = "spec/volumeClaimTemplates/0"
SIZE = "spec/resources/requests/storage"
SCRATCH = {"name": "scratch", "emptyDir": {}}
DATA = {"name": "data", "mountPath": "/var/lib/postgresql/data"}
ROLLING = "spec/strategy/rollingUpdate"

# A row is an edit, as {path: value}, or a pair of them: how the object starts, and what is then edited. None removes.
POD_ROWS = [
    {"spec/replicas": -1}, {"spec/replicas": 0}, {"spec/minReadySeconds": -1}, {"spec/minReadySeconds": 5},
    {"spec/revisionHistoryLimit": 3},
    {"spec/selector/matchLabels/tier": "db"}, {"spec/template/metadata/labels/tier": "db"},
    {"spec/selector/matchLabels/tier": "db", "spec/template/metadata/labels/tier": "db"},
    {"spec/selector/matchLabels": {}}, {"spec/template/metadata/labels/app": "other"},
    {"metadata/labels": {"version": 16}}, {"metadata/labels": {"version": "16+1"}},
    {"metadata/labels": {"version": "x" * 63}}, {"metadata/labels": {"version": "x" * 64}},
    {"metadata/annotations": {"scrape": True}}, {"spec/template/metadata/annotations": {"port": 80}},
    {f"{POD}/nodeSelector": {"ssd": True}}, {f"{POD}/restartPolicy": "Never"}, {f"{POD}/restartPolicy": "Always"},
    {f"{POD}/activeDeadlineSeconds": 60},
    {f"{POD}/volumes/+": SCRATCH}, ({f"{POD}/volumes/+": SCRATCH}, {f"{POD}/volumes/+": SCRATCH}),
    {f"{POD}/volumes/+": {**SCRATCH, "name": "Scratch"}}, {f"{POD}/volumes/+": {"name": "scratch"}},
    {f"{POD}/volumes/+": {**SCRATCH, "hostPath": {"path": "/tmp"}}},
    {f"{POD}/volumes/+": {"name": "more", "persistentVolumeClaim": {"claimName": ""}}},
    {f"{POD}/initContainers": [{"name": "server", "image": "busybox:1"}]},
    {f"{POD}/initContainers": [{"name": "set_up", "image": "busybox:1"}]},
    {f"{POD}/initContainers": [{"name": "set-up", "image": "busybox:1"}]},
    {f"{SERVER}/volumeMounts/+": {"name": "absent", "mountPath": "/absent"}}, {f"{SERVER}/volumeMounts/+": DATA},
    *({f"{SERVER}/volumeMounts/+": {"name": "data", "mountPath": "/more", "subPath": path}}
      for path in ("/a", "a/../b", "a..b")),
    *({f"{SERVER}/ports/+": port} for port in (
        {"name": "sql", "containerPort": 1}, {"name": "a" * 15, "containerPort": 65535},
        {"name": "a" * 16, "containerPort": 1}, {"containerPort": 0}, {"containerPort": 65536},
        {"containerPort": "80"})),
    {f"{SERVER}/env": [{"name": "A", "value": 1}]}, {f"{SERVER}/env": [{"name": "A", "value": "1"}]},
    *({f"{SERVER}/env": [{"name": "A", "value": value, "valueFrom": {"fieldRef": {"fieldPath": "metadata.name"}}}]}
      for value in ("a", "")),
    {f"{SERVER}/resources": {"requests": {"memory": "1GB"}}},
    {f"{SERVER}/resources": {"requests": {"memory": "2Gi"}, "limits": {"memory": "1Gi"}}},
    {f"{SERVER}/resources": {"requests": {"memory": "1024Mi"}, "limits": {"memory": "1Gi"}}},
    {f"{SERVER}/livenessProbe": {"periodSeconds": 5}},
    {f"{SERVER}/livenessProbe": {"tcpSocket": {"port": 1}, "exec": {"command": ["true"]}}},
    *({f"{SERVER}/{probe}": {"tcpSocket": {"port": 1}, "successThreshold": 2}}
      for probe in ("livenessProbe", "startupProbe", "readinessProbe")),
]
SET_ROWS = [
    {"spec/serviceName": "other"}, {"spec/podManagementPolicy": "Parallel"},
    {"spec/podManagementPolicy": "OrderedReady"}, {"spec/ordinals": {"start": -1}}, {"spec/ordinals": {"start": 1}},
    ({"spec/updateStrategy": {"type": "RollingUpdate"}}, {"spec/updateStrategy/type": "OnDelete"}),
    *({"spec/updateStrategy": strategy} for strategy in (
        {"type": "Recreate"}, {"type": "Rolling"}, {"rollingUpdate": {"partition": -1}},
        {"type": "OnDelete", "rollingUpdate": {"partition": 1}})),
    *({"spec/persistentVolumeClaimRetentionPolicy": {key: value}}
      for key in ("whenDeleted", "whenScaled") for value in ("Keep", "Delete")),
    *({f"{TEMPLATE}/{SIZE}": size} for size in ("1Gi", "2048Mi", "3Gi")),
    {f"{TEMPLATE}/metadata/labels": {"a": "b"}}, {f"{TEMPLATE}/metadata/annotations": {"a": "b"}},
    {f"{TEMPLATE}/spec/storageClassName": "fixed"}, {f"{TEMPLATE}/spec/accessModes": ["ReadWriteMany"]},
    {f"{TEMPLATE}/spec/volumeMode": "Filesystem"},
    {f"{TEMPLATE}/apiVersion": "v1", f"{TEMPLATE}/kind": "PersistentVolumeClaim"},
]
DEPLOYMENT_ROWS = [
    {"spec/strategy": {"type": "OnDelete"}}, {ROLLING: {"maxSurge": 1}},
    *({"spec/strategy/type": "RollingUpdate", ROLLING: {"maxSurge": surge, "maxUnavailable": 0}}
      for surge in (0, "0%", 1)),
]
CLAIM_ROWS = [
    *({SIZE: size} for size in ("1Gi", "2048Mi", "3Gi")), ({"spec/storageClassName": "fixed"}, {SIZE: "3Gi"}),
    {"spec/storageClassName": "fixed"}, {"spec/accessModes": ["ReadWriteMany"]},
    {"spec/accessModes/+": "ReadOnlyMany"}, {"spec/volumeMode": "Filesystem"}, {"spec/volumeMode": "Block"},
    ({"spec/volumeMode": "Block"}, {"spec/volumeMode": None}), {"spec/volumeName": "other"},
    {"spec/selector": {"matchLabels": {"a": "b"}}},
    ({"spec/selector": {"matchLabels": {"a": "b"}}}, {"spec/selector": None}),
    ({"spec/accessModes/+": "ReadOnlyMany"}, {"spec/accessModes": ["ReadOnlyMany", "ReadWriteOnce"]}),
    {"metadata/labels": {"a": "b"}},
]
SERVICE_ROWS = [
    {"spec/clusterIP": "None"}, {"spec/type": "NodePort"}, {"spec/clusterIP": ""},
    ({"spec/clusterIP": "None"}, {"spec/clusterIP": "10.96.0.10"}),
    ({"spec/clusterIP": "10.96.0.11"}, {"spec/clusterIP": "10.96.0.12"}),
    ({"spec/clusterIP": "10.96.0.13"}, {"spec/clusterIP": None}),
    ({"spec/clusterIP": "None"}, {"spec/clusterIP": None}),
]
CONFIG_ROWS = [
    {"immutable": True}, {"data/motd": "Yg=="}, ({"immutable": True}, {"data/motd": "Yg=="}),
    ({"immutable": True}, {"data/more": "Yg=="}), ({"immutable": True}, {"immutable": False}),
    ({"immutable": True}, {"immutable": None}),
    ({"immutable": True}, {"metadata/labels": {"a": "b"}}),
]
SECRET_ROWS = [
    {"type": "Opaque"}, {"type": "example.com/login"},
    ({"immutable": True}, {"data": None, "stringData": {"motd": "a"}}),
]


def workload(kind, name, volumes, **spec):
    labels = {"app": name}
    container = {"name": "server", "image": "postgres:16.4", "ports": [{"name": "sql", "containerPort": 5432}],
                 "volumeMounts": [DATA, {"name": "settings", "mountPath": "/settings"},
                                  {"name": "login", "mountPath": "/login"}]}
    volumes = [*volumes, {"name": "settings", "configMap": {"name": name}},
               {"name": "login", "secret": {"secretName": name}}]
    pod = {"metadata": {"labels": labels}, "spec": {"containers": [container], "volumes": volumes}}
    return {"apiVersion": "apps/v1", "kind": kind, "metadata": {"name": name},
            "spec": {"replicas": 1, "selector": {"matchLabels": dict(labels)}, "template": pod, **spec}}


def site(name, kind, is_linked):
    """An object of that kind, and those that link it to a datastore."""
    def core(core_kind, **content):
        return {"apiVersion": "v1", "kind": core_kind, "metadata": {"name": name}, **content}

    storage = {"accessModes": ["ReadWriteOnce"], "storageClassName": "growing",
               "resources": {"requests": {"storage": "2Gi"}}}
    if kind in ("Deployment", "PersistentVolumeClaim"):
        mounted = {"name": "data", "persistentVolumeClaim": {"claimName": name}}
        objects = [core("PersistentVolumeClaim", spec={**storage, "volumeName": name}),
                   workload("Deployment", name, [mounted], strategy={"type": "Recreate"})]
    else:
        objects = [workload("StatefulSet", name, [], serviceName="members",
                            volumeClaimTemplates=[{"metadata": {"name": "data"}, "spec": storage}]),
                   core("Service", spec={"selector": {"app": name}, "ports": [{"port": 5432}]}),
                   core("ConfigMap", data={"motd": "YQ=="}), core("Secret", data={"motd": "YQ=="})]
    (subject,) = [each for each in objects if each["kind"] == kind]
    return subject, [each for each in objects if is_linked and each is not subject]


def edited(document, edit):
    document = copy.deepcopy(document)
    for path, value in edit.items():
        *parents, last = path.split("/")
        holder = document
        for key in parents:
            holder = holder[int(key)] if isinstance(holder, list) else holder[key]
        if last == "+":
            holder.append(value)
        elif value is None:
            del holder[last]
        else:
            holder[last] = value
    return document


def deploy(cluster, document):
    cluster.create(document)
    if document["kind"] == "PersistentVolumeClaim":
        status = {"phase": "Bound", "capacity": document["spec"]["resources"]["requests"]}
        cluster.patch_status("v1", "PersistentVolumeClaim", document["metadata"]["name"], status)


def refusal_of(cluster, before, after):
    """Why the server refuses the edit as Helm or kubectl would send it, or a pod that it leads to; else None."""
    try:
        name = after["metadata"]["name"]
        cluster.patch(after["apiVersion"], after["kind"], name, merge_patch(before, after), dryRun="All")
        if "template" in after.get("spec", {}):
            pod = copy.deepcopy(after["spec"]["template"])
            pod["spec"]["volumes"] += [{"name": "data", "emptyDir": {}}] * (after["kind"] == "StatefulSet")
            pod["metadata"]["name"] = name
            cluster.create({"apiVersion": "v1", "kind": "Pod", **pod}, dryRun="All")
    except ApiError as error:
        return str(error)
    return None


def merge_patch(before, after):
    if not isinstance(before, dict) or not isinstance(after, dict):
        return after
    return {key: merge_patch(before.get(key), after.get(key)) for key in before | after
            if before.get(key) != after.get(key)}


@pytest.mark.parametrize("kind, rows, is_linked", [
    ("StatefulSet", POD_ROWS + SET_ROWS, True), ("Deployment", POD_ROWS + DEPLOYMENT_ROWS, True),
    ("PersistentVolumeClaim", CLAIM_ROWS, True), ("PersistentVolumeClaim", CLAIM_ROWS, False),
    ("Service", SERVICE_ROWS, True), ("ConfigMap", CONFIG_ROWS, True), ("Secret", CONFIG_ROWS + SECRET_ROWS, True)])
def test_an_edit_is_said_to_be_refused_exactly_when_the_server_refuses_it(belay, cluster, kind, rows, is_linked):
    classes = [{"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": name},
                "provisioner": "disks.example.com", "allowVolumeExpansion": name == "growing"}
               for name in ("growing", "fixed")]
    for storage_class in classes:
        cluster.apply(storage_class)

    deployed, release, refusals = list(classes), list(classes), {}
    rows = {f"row{number}": row if isinstance(row, tuple) else ({}, row) for number, row in enumerate(rows)}
    for name, (start, edit) in rows.items():
        plain, others = site(name, kind, is_linked)
        before = edited(plain, start)
        after = edited(before, edit)
        for document in (before, *others):
            deploy(cluster, document)
        deployed += [before, *others]
        release += [after, *others]
        refusals[name] = refusal_of(cluster, before, after)
    assert any(refusals.values()) and not all(refusals.values())

    version = cluster.call("GET", "/version")["gitVersion"]
    wrong = []
    for source in (dump("from.yaml", deployed), f"cluster:{cluster.namespace}"):
        run = belay("diff", source, dump("to.yaml", release), "-n", cluster.namespace, "--kube-version", version,
                    "-o", "json")
        said = {each["object"].split("/")[-1]: each["message"] for each in run.json["findings"]
                if each["rule"] in REFUSALS and each["standing"] == "counts"}
        wrong += [f"from {source}, {rows[name]}: the server: {refusal}; belay: {said.get(name)}"
                  for name, refusal in refusals.items() if (refusal is not None) != (name in said)]
    assert not wrong, "\n".join(wrong)


def test_on_delete_is_refused_beside_the_default_rolling_update_until_that_is_set_to_null(belay, cluster):
    before, others = site("db", "StatefulSet", True)
    for document in (before, *others):
        deploy(cluster, document)
    deployed = dump("from.yaml", [before, *others])

    def rules_at_strategy(source, strategy):
        release = dump("to.yaml", [edited(before, {"spec/updateStrategy": strategy}), *others])
        run = belay("diff", source, release, "-n", cluster.namespace, "-o", "json")
        return [each["rule"] for each in run.json["findings"] if "OnDelete beside" in each["message"]]

    alone, cleared = {"type": "OnDelete"}, {"type": "OnDelete", "rollingUpdate": None}
    with pytest.raises(ApiError, match="only allowed for updateStrategy"):
        cluster.patch("apps/v1", "StatefulSet", "db", {"spec": {"updateStrategy": alone}}, dryRun="All")
    assert rules_at_strategy(deployed, alone) == ["spec-rejected"]
    assert rules_at_strategy(f"cluster:{cluster.namespace}", alone) == ["check-skipped"]

    cluster.patch("apps/v1", "StatefulSet", "db", {"spec": {"updateStrategy": cleared}}, dryRun="All")
    assert rules_at_strategy(deployed, cleared) == []
