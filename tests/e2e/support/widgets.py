"""A CRD in the middle of a change of storage version, and a conversion webhook for it."""
import base64
import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from support.api import eventually
from support.proxy import TlsServer

CRD = ("apiextensions.k8s.io/v1", "CustomResourceDefinition")
OLD, NEW = "v1beta1", "v1"
FIELDS = {"size": {"type": "integer"}, "colour": {"type": "string"}}


def version(name, storage=False, served=True, fields=None):
    properties = {"spec": {"type": "object", "properties": fields or FIELDS},
                  "status": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {"name": name, "served": served, "storage": storage, "subresources": {"status": {}},
            "schema": {"openAPIV3Schema": {"type": "object", "properties": properties}}}


class Widgets:
    """Starts out stored as OLD, with NEW served beside it. `api` is an administrator's client."""

    def __init__(self, api, plane, group, new_fields=None, scope="Namespaced", webhook=None):
        self.api, self.plane, self.group, self.new_fields = api, plane, group, new_fields
        self.name, self.is_namespaced = f"widgets.{group}", scope == "Namespaced"
        spec = {"group": group, "scope": scope, "names": {"plural": "widgets", "kind": "Widget"},
                "versions": [version(OLD, storage=True), version(NEW, fields=new_fields)]}
        if webhook:
            reach = {"url": f"https://127.0.0.1:{webhook.port}/",
                     "caBundle": base64.b64encode(plane.ca_file.read_bytes()).decode()}
            spec["conversion"] = {"strategy": "Webhook",
                                  "webhook": {"conversionReviewVersions": ["v1"], "clientConfig": reach}}
        api.install_crd({"apiVersion": CRD[0], "kind": CRD[1], "metadata": {"name": self.name}, "spec": spec})

    def path(self, name="", through=NEW, ns=None):
        scope = f"/namespaces/{ns or self.api.namespace}" if self.is_namespaced else ""
        return f"/apis/{self.group}/{through}{scope}/widgets/{name}".rstrip("/")

    def apply(self, name, spec, through=OLD, manager="test", ns=None, dry_run=False):
        """(status, body) of a server-side apply that is not forced."""
        document = {"apiVersion": f"{self.group}/{through}", "kind": "Widget", "metadata": {"name": name}, "spec": spec}
        query = f"fieldManager={manager}" + ("&dryRun=All" if dry_run else "")
        return self.api.raw("PATCH", f"{self.path(name, through, ns)}?{query}", document, "application/apply-patch+yaml")

    def fill(self, count, colour="red", ns=None):
        def add(number):
            eventually(lambda: self.apply(f"w{number}", {"size": number, "colour": colour}, ns=ns)[0] < 300, "a widget")

        with ThreadPoolExecutor(8 if count > 20 else 1) as pool:
            list(pool.map(add, range(count)))
        return self

    def set_versions(self, *versions):
        self.api.patch(*CRD, self.name, {"spec": {"versions": versions}})
        return self

    def flip(self, serves_old=True, serves_new=True):
        return self.set_versions(version(OLD, served=serves_old), version(NEW, True, serves_new, self.new_fields))

    def remove_old(self):
        self.set_versions(version(NEW, True, fields=self.new_fields))
        eventually(lambda: self.api.raw("GET", self.path("w0", OLD))[1] == "404 page not found\n", "the version to go")

    def trim_by_hand(self):
        self.api.patch_status(*CRD, self.name, {"storedVersions": [NEW]})

    def delete(self):
        self.api.delete(*CRD, self.name)

    @property
    def stored_versions(self):
        return self.api.get(*CRD, self.name)["status"]["storedVersions"]

    @property
    def stored(self):
        """By name, as etcd holds them."""
        return {each["metadata"]["name"]: each for each in self.plane.stored(self.group, "widgets")}

    @property
    def encodings(self):
        """How many objects etcd holds in each version."""
        return Counter(each["apiVersion"].split("/")[1] for each in self.plane.stored(self.group, "widgets"))


class Webhook(TlsServer):
    """Converts `spec.colour` of OLD to `spec.paint` of NEW and back. It fails `failure_rate` of its calls, and with
    `forgets` set it drops that field on the way to NEW. There it also puts the values of `overwrites`."""
    NEW_FIELDS = {"size": {"type": "integer"}, "paint": {"type": "string"}}

    def __init__(self, plane):
        super().__init__(plane)
        self.failure_rate, self.failures, self.forgets = 0, 0, None
        self.overwrites = {}
        self._random = random.Random(1)

    def respond(self, handler, request):
        if self._random.random() < self.failure_rate:
            self.failures += 1
            handler.answer(500, {}, b"down")
            return
        review = json.loads(request.body)
        asked = review.pop("request")
        converted = [self._convert(each, asked["desiredAPIVersion"]) for each in asked["objects"]]
        handler.answer(200, {}, {**review, "response": {"uid": asked["uid"], "result": {"status": "Success"},
                                                        "convertedObjects": converted}})

    def _convert(self, widget, api_version):
        to_new = api_version.endswith(f"/{NEW}")
        names = {"colour": "paint"} if to_new else {"paint": "colour"}
        spec = {names.get(key, key): value for key, value in widget.get("spec", {}).items()
                if not (to_new and key == self.forgets)}
        if to_new:
            spec.update(self.overwrites)
        return {**widget, "apiVersion": api_version, **({"spec": spec} if "spec" in widget else {})}
