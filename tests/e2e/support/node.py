"""A kubelet, a volume driver and the members of plain StatefulSets, for one namespace."""
from support.api import ApiError, eventually
from support.stand_in import Controller, is_ready

STOPPING = "example.com/stopping"
PENDING = [{"type": "FileSystemResizePending", "status": "True"}]


def plain_set(cluster, size="1Gi", replicas=3, memory="1Gi", image="example.com/store:1", **spec):
    labels = {"app": "db"}
    container = {"name": "server", "image": image, "resources": {"requests": {"memory": memory}},
                 "volumeMounts": [{"name": "data", "mountPath": "/var/lib/postgresql/data"}]}
    claim = {"accessModes": ["ReadWriteOnce"], "storageClassName": cluster.namespace, "resources": {"requests": {"storage": size}}}
    return {"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": "db", "namespace": cluster.namespace},
            "spec": {"replicas": replicas, "serviceName": "db", "selector": {"matchLabels": labels},
                     "template": {"metadata": {"labels": labels}, "spec": {"containers": [container]}},
                     "volumeClaimTemplates": [{"metadata": {"name": "data"}, "spec": claim}], **spec}}


class Node(Controller):
    """Pods take a moment to start and to stop. `stops` lists those that stopped, in order, with a * after one that
    led, and `most_down` is how many were ever stopping or starting at once. The pod that `leader` names is labelled so,
    and `on_stop` may name another. File systems grow only at a start if `offline`; pods that ask for `too_much` memory
    never start."""

    def __init__(self, cluster):
        self.cluster, self.stops, self.most_down = cluster, [], 0
        self.leader, self.labels_leader, self.offline, self.too_much = None, True, False, None
        self.on_stop = lambda name: None
        super().__init__()
        cluster.apply({"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": cluster.namespace},
                       "provisioner": "disks.example.com", "allowVolumeExpansion": True})

    def set(self):
        return self.cluster.get("apps/v1", "StatefulSet", "db")

    def uids(self, kind):
        return {each["metadata"]["name"]: each["metadata"]["uid"] for each in self.cluster.list("v1", kind)}

    def capacities(self):
        return [each["status"].get("capacity", {}).get("storage") for each in self.cluster.list("v1", "PersistentVolumeClaim")]

    def await_rest(self):
        def is_at_rest():
            now, pods = self.set(), self.cluster.list("v1", "Pod")
            is_led = not (self.leader and self.labels_leader) or any("role" in pod["metadata"]["labels"] for pod in pods)
            return now["status"].get("readyReplicas", 0) == now["spec"]["replicas"] == len(pods) and all(self.capacities()) and is_led
        eventually(is_at_rest, "the members to start")
        self.stops.clear()
        self.most_down = 0

    def _run(self):
        while not self._stop.wait(0.06):
            try:
                pods = self.cluster.list("v1", "Pod")
                self._tend_volumes({f"data-{pod['metadata']['name']}": pod for pod in pods})
                self._tend_pods(pods)
            except ApiError as error:
                if error.status not in (404, 409):
                    raise

    def _tend_pods(self, pods):
        up = [pod["metadata"]["name"] for pod in pods if is_ready(pod) and "deletionTimestamp" not in pod["metadata"]]
        self.most_down = max(self.most_down, len(pods) - len(up))
        for pod in pods:
            name, container = pod["metadata"]["name"], pod["spec"]["containers"][0]
            role = "primary" if name == self.leader and self.labels_leader else None
            if "deletionTimestamp" in pod["metadata"]:
                self.stops.append(name + "*" * (name == self.leader))
                self.leader = self.on_stop(name) or (min(up, default=name) if name == self.leader else self.leader)
                self.cluster.patch("v1", "Pod", name, {"metadata": {"finalizers": None}})
            elif not pod["status"].get("conditions"):
                fails = container["resources"]["requests"]["memory"] == self.too_much
                state = {"waiting": {"reason": "CrashLoopBackOff", "message": "back-off"}} if fails else {"running": {}}
                self.cluster.patch("v1", "Pod", name, {"metadata": {"finalizers": [STOPPING]}})
                self.cluster.patch_status("v1", "Pod", name, {
                    "phase": "Running", "conditions": [{"type": "Ready", "status": str(not fails)}],
                    "containerStatuses": [{"name": container["name"], "image": container["image"], "imageID": "",
                                           "ready": not fails, "restartCount": 0, "state": state}]})
            elif pod["metadata"]["labels"].get("role") != role:
                self.cluster.patch("v1", "Pod", name, {"metadata": {"labels": {"role": role}}})

    def _tend_volumes(self, users):
        for claim in self.cluster.list("v1", "PersistentVolumeClaim"):
            metadata, status, size = claim["metadata"], claim["status"], claim["spec"]["resources"]["requests"]
            volume = f"pvc-{metadata['uid']}"
            if status["phase"] == "Pending":
                self.cluster.apply({"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": volume}, "spec": {
                    "capacity": size, "accessModes": ["ReadWriteOnce"], "storageClassName": self.cluster.namespace,
                    "csi": {"driver": "disks.example.com", "volumeHandle": volume},
                    "claimRef": {key: metadata[key] for key in ("name", "namespace", "uid")}}})
            elif status["capacity"] != size and not status.get("conditions"):
                self.cluster.patch("v1", "PersistentVolume", volume, {"spec": {"capacity": size}})
                self.cluster.patch_status("v1", "PersistentVolumeClaim", metadata["name"], {"conditions": PENDING})
            elif status["capacity"] != size and (pod := users.get(metadata["name"])):
                if not self.offline or not pod["status"].get("conditions"):
                    self.cluster.patch_status("v1", "PersistentVolumeClaim", metadata["name"], {"conditions": None, "capacity": size})
