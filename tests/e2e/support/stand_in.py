"""A kubelet and a MongoDB operator for one namespace. The operator behaves as the real one was recorded to: its status
says "ready" for a moment after an edit and stands still while the operator itself is replaced, all members count as
ready between two restarts, and an unready member holds up every restart."""
import threading

from support.api import ApiError, eventually

GROUP, KIND = "psmdb.percona.com", "PerconaServerMongoDB"
VERSION = f"{GROUP}/v1"
CRD = {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
       "metadata": {"name": f"perconaservermongodbs.{GROUP}"},
       "spec": {"group": GROUP, "scope": "Namespaced", "names": {"kind": KIND, "plural": "perconaservermongodbs"},
                "versions": [{"name": "v1", "served": True, "storage": True, "subresources": {"status": {}},
                              "schema": {"openAPIV3Schema": {"type": "object",
                                                             "x-kubernetes-preserve-unknown-fields": True}}}]}}


def is_ready(pod):
    return any(each["type"] == "Ready" and each["status"] == "True" for each in pod["status"].get("conditions", []))


class Controller:
    """Within a `with`, runs its `_run` on a thread, which is to end once `_stop` is set."""

    def __init__(self):
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()


class StandIn(Controller):
    """`steps` lists what it saw happen, in order. With `deaf` it reconciles nothing, pods of an image that holds
    `unpullable` never start, and `revert` is merged into any spec whose generation it has not seen."""

    def __init__(self, cluster):
        self.cluster, self.steps = cluster, []
        self.deaf, self.unpullable, self.revert = False, None, None
        self._operator, self._noticed = None, set()
        super().__init__()

    def resource(self, name="events"):
        return self.cluster.get(VERSION, KIND, name)

    def await_rest(self):
        eventually(lambda: all(each.get("status", {}).get("state") == "ready" for each in self.cluster.list(VERSION, KIND)),
                   "the datastores to start")
        self.steps.clear()

    def _run(self):
        while not self._stop.wait(0.06):
            try:
                pods = self.cluster.list("v1", "Pod")
                self._start(pods)
                self._reconcile(pods)
            except ApiError as error:
                if error.status not in (404, 409):
                    raise

    def _start(self, pods):
        for pod in pods:
            if pod["status"].get("conditions"):
                continue
            container = pod["spec"]["containers"][0]
            fails = self.unpullable and self.unpullable in container["image"]
            state = {"waiting": {"reason": "ImagePullBackOff", "message": f"Back-off pulling {container['image']}"}}
            self.cluster.patch_status("v1", "Pod", pod["metadata"]["name"], {
                "phase": "Pending" if fails else "Running",
                "conditions": [{"type": "Ready", "status": str(not fails)}],
                "containerStatuses": [{"name": container["name"], "image": container["image"], "imageID": "",
                                       "ready": not fails, "restartCount": 0, "state": state if fails else {"running": {}}}]})

    def _reconcile(self, pods):
        operators = {pod["spec"]["containers"][0]["image"].split(":")[1] for pod in pods
                     if "-operator-" in pod["metadata"]["name"] and is_ready(pod)}
        if self.deaf or not operators:
            return
        if max(operators) != self._operator:
            self._operator = max(operators)
            self.steps.append(f"operator {self._operator}")
        for resource in self.cluster.list(VERSION, KIND):
            name, generation = resource["metadata"]["name"], resource["metadata"]["generation"]
            if (name, generation) not in self._noticed:
                self._noticed.add((name, generation))
                self.steps.append(f"{name} {resource['spec']['crVersion']}" + " beside the old operator" * (len(operators) > 1))
                if self.revert:
                    self.cluster.patch(VERSION, KIND, name, {"spec": self.revert})
            else:
                self._roll(resource, [pod for pod in pods if pod["metadata"]["labels"].get("cluster") == name])

    def _roll(self, resource, pods):
        name, spec, was = resource["metadata"]["name"], resource["spec"], resource.get("status", {})
        generation = resource["metadata"]["generation"]
        status = {**was, "observedGeneration": generation, "size": 3, "ready": sum(map(is_ready, pods)), "state": "initializing"}
        if was.get("observedGeneration") != generation:
            self.cluster.apply(stateful_set(resource))
        elif was["state"] != "ready" and status["ready"] == 3:
            members = self.cluster.get("apps/v1", "StatefulSet", f"{name}-rs0")
            old = [pod["metadata"]["name"] for pod in pods
                   if pod["metadata"]["labels"]["controller-revision-hash"] != members["status"].get("updateRevision")]
            if old:
                self.cluster.delete("v1", "Pod", max(old))
                self.steps.append(f"restart {max(old)}")
            elif members["status"].get("observedGeneration") == members["metadata"]["generation"]:
                status.update(state="ready", mongoImage=spec["image"])
        elif status["ready"] == 3:
            return
        if status != was:
            self.cluster.patch_status(VERSION, KIND, name, status)


def stateful_set(resource):
    metadata, spec = resource["metadata"], resource["spec"]
    labels = {"cluster": metadata["name"]}
    owner = {"apiVersion": VERSION, "kind": KIND, "name": metadata["name"], "uid": metadata["uid"], "controller": True}
    return {"apiVersion": "apps/v1", "kind": "StatefulSet",
            "metadata": {"name": f"{metadata['name']}-rs0", "ownerReferences": [owner]},
            "spec": {"replicas": 3, "selector": {"matchLabels": labels}, "updateStrategy": {"type": "OnDelete"},
                     "podManagementPolicy": "Parallel",
                     "template": {"metadata": {"labels": labels, "annotations": {"crVersion": spec["crVersion"]}},
                                  "spec": {"containers": [{"name": "mongod", "image": spec["image"]}]}}}}
