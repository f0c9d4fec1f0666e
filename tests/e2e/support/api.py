"""A light client for an API server: one kept-alive connection a thread, and objects as dictionaries."""
import http.client
import json
import ssl
import threading
import time
from urllib.parse import urlencode

MERGE = "application/merge-patch+json"


def eventually(condition, what="the condition", timeout=120, interval=0.05):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {timeout} s for {what}")
        time.sleep(interval)
    return value


class ApiError(Exception):
    def __init__(self, status, body):
        super().__init__(f"{status}: {body.get('message') if isinstance(body, dict) else body}")
        self.status = status
        self.body = body


class Api:
    """Methods take an apiVersion and a kind, or a whole object. `ns` defaults to this client's namespace."""

    def __init__(self, port, ca_file, token, namespace="default"):
        self.port, self.token, self.namespace = port, token, namespace
        self._tls = ssl.create_default_context(cafile=ca_file)
        self._local = threading.local()
        self._resources = {}

    def raw(self, method, path, body=None, content_type="application/json"):
        """(status, body), whatever the status. The body is parsed if it is JSON."""
        headers = {"Authorization": f"Bearer {self.token}", "Content-Type": content_type}
        for last_try in (False, True):
            if not getattr(self._local, "connection", None):
                self._local.connection = http.client.HTTPSConnection("127.0.0.1", self.port, context=self._tls,
                                                                     timeout=120)
            try:
                self._local.connection.request(method, path, None if body is None else json.dumps(body), headers)
                response = self._local.connection.getresponse()
                text = response.read().decode()
                return response.status, json.loads(text) if text.startswith("{") else text
            except (OSError, http.client.HTTPException):
                self._local.connection.close()
                self._local.connection = None
                if last_try:
                    raise

    def call(self, method, path, body=None, content_type="application/json"):
        """The body of a request that must succeed; otherwise an ApiError."""
        while (answer := self.raw(method, path, body, content_type))[0] == 429:
            time.sleep(0.2)
        if answer[0] >= 300:
            raise ApiError(*answer)
        return answer[1]

    def path(self, api_version, kind, name=None, ns=None, subresource=None, **query):
        """`ns=""` is every namespace."""
        root = f"/apis/{api_version}" if "/" in api_version else f"/api/{api_version}"
        if (root, kind) not in self._resources:
            self._resources[root, kind] = eventually(lambda: self._discover(root, kind), f"{api_version} {kind}", 60)
        resource = self._resources[root, kind]
        ns = self.namespace if ns is None else ns
        scope = f"namespaces/{ns}" if resource["namespaced"] and ns else None
        path = "/".join(part for part in (root, scope, resource["name"], name, subresource) if part)
        return f"{path}?{urlencode(query)}" if query else path

    def _discover(self, root, kind):
        status, body = self.raw("GET", root)
        resources = body["resources"] if status == 200 else []
        return next((each for each in resources if each["kind"] == kind and "/" not in each["name"]), None)

    def _path_of(self, document, named=True, **rest):
        metadata = document["metadata"]
        return self.path(document["apiVersion"], document["kind"], metadata["name"] if named else None,
                         metadata.get("namespace"), **rest)

    def get(self, api_version, kind, name, ns=None):
        """None if there is no such object."""
        status, body = self.raw("GET", self.path(api_version, kind, name, ns))
        if status not in (200, 404):
            raise ApiError(status, body)
        return body if status == 200 else None

    def list(self, api_version, kind, ns=None, **query):
        items = self.call("GET", self.path(api_version, kind, ns=ns, **query))["items"]
        return [{"apiVersion": api_version, "kind": kind, **item} for item in items]

    def create(self, document, **query):
        return self.call("POST", self._path_of(document, named=False, **query), document)

    def apply(self, document, manager="test", **query):
        """Server-side apply, forced unless `force="false"`."""
        path = self._path_of(document, **{"fieldManager": manager, "force": "true", **query})
        return self.call("PATCH", path, document, "application/apply-patch+yaml")

    def patch(self, api_version, kind, name, patch, ns=None, subresource=None, content_type=MERGE, **query):
        return self.call("PATCH", self.path(api_version, kind, name, ns, subresource, **query), patch, content_type)

    def patch_status(self, api_version, kind, name, status, ns=None):
        return self.patch(api_version, kind, name, {"status": status}, ns, "status")

    def delete(self, api_version, kind, name, ns=None, **options):
        """False if it was not there. `options` are DeleteOptions, such as `gracePeriodSeconds=0`."""
        status, body = self.raw("DELETE", self.path(api_version, kind, name, ns), options or None)
        if status >= 300 and status != 404:
            raise ApiError(status, body)
        return status != 404

    def install_crd(self, crd):
        """Applies a CRD and waits until every version that it serves is in discovery."""
        self.apply(crd)
        spec = crd["spec"]
        for version in spec["versions"]:
            if version["served"]:
                root = f"/apis/{spec['group']}/{version['name']}"
                eventually(lambda: self._discover(root, spec["names"]["kind"]), root)
