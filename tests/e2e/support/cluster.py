"""Fixtures for tests on a real control plane. Each module has its own, which its tests share: give what is not namespaced
(CRDs, ClusterRoles, volumes) a name of the test's own, such as one made from `cluster.namespace`."""
import itertools
import os
import subprocess

import pytest

from support.api import Api, eventually
from support.command import Run
from support.control_plane import ControlPlane
from support.proxy import Proxy
from support.tools import tool

RBAC = "rbac.authorization.k8s.io"
_numbers = itertools.count(1)


class Cluster(Api):
    """An administrator's client in a fresh namespace, and a kubeconfig for the same."""

    def __init__(self, plane, kubeconfig):
        super().__init__(plane.port, plane.ca_file, plane.token)
        self.plane, self.kubeconfig = plane, kubeconfig
        self.namespace = self.new_namespace()
        self.use()

    def new_namespace(self):
        name = f"test-{next(_numbers)}"
        self.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})
        return name

    def use(self, token=None, port=None, user=None, **cluster):
        """Rewrites the kubeconfig: another identity, another server (a proxy's port), other fields of the cluster."""
        self.plane.write_kubeconfig(self.kubeconfig, self.namespace, port, {"token": token} if token else user, **cluster)

    def _run(self, program, arguments, stdin, check):
        environment = {**os.environ, "KUBECONFIG": str(self.kubeconfig),
                       "KUBECACHEDIR": str(self.kubeconfig.parent / ".kubecache")}
        run = Run(subprocess.run([program, *map(str, arguments)], input=stdin.encode(), capture_output=True,
                                 env=environment, timeout=300, check=False))
        assert not check or run.status == 0, run
        return run

    def kubectl(self, *arguments, stdin="", check=True):
        return self._run(tool("kubernetes", "kubectl"), arguments, stdin, check)

    def helm(self, *arguments, major=4, stdin="", check=True):
        return self._run(tool(f"helm{major}", "helm"), arguments, stdin, check)

    def token_of(self, account, ns=None):
        path = self.path("v1", "ServiceAccount", account, ns, "token")
        return self.call("POST", path, {"spec": {"expirationSeconds": 3600}})["status"]["token"]

    def service_account(self, name, rules=(), cluster_rules=()):
        """The token of a new ServiceAccount with those RBAC rules in this namespace and in all, once they hold."""
        self.create({"apiVersion": "v1", "kind": "ServiceAccount", "metadata": {"name": name}})
        metadata = {"name": f"{self.namespace}-{name}"}
        for kind, granted in (("Role", rules), ("ClusterRole", cluster_rules)):
            if granted:
                self.create({"apiVersion": f"{RBAC}/v1", "kind": kind, "metadata": metadata, "rules": list(granted)})
                self.create({"apiVersion": f"{RBAC}/v1", "kind": f"{kind}Binding", "metadata": metadata,
                             "roleRef": {"apiGroup": RBAC, "kind": kind, **metadata},
                             "subjects": [{"kind": "ServiceAccount", "name": name, "namespace": self.namespace}]})
                eventually(lambda: self._allows(name, granted[0]), f"the {kind} to hold")
        return self.token_of(name)

    def _allows(self, account, rule):
        attributes = {"namespace": self.namespace, "verb": rule["verbs"][0], "group": rule["apiGroups"][0],
                      "resource": rule["resources"][0], "name": rule.get("resourceNames", [""])[0]}
        spec = {"user": f"system:serviceaccount:{self.namespace}:{account}", "resourceAttributes": attributes}
        return self.call("POST", "/apis/authorization.k8s.io/v1/subjectaccessreviews", {"spec": spec})["status"]["allowed"]


@pytest.fixture(scope="module")
def control_plane(tmp_path_factory):
    with ControlPlane(tool("kubernetes", "kube-apiserver").parent, tmp_path_factory.mktemp("control-plane")) as plane:
        yield plane


@pytest.fixture(scope="module")
def controllers(control_plane):
    """kube-controller-manager, which then runs until the module's last test."""
    control_plane.start_controllers()


@pytest.fixture
def second_api_server(control_plane):
    """The port of another API server on the same etcd."""
    port, process = control_plane.start_api_server()
    yield port
    process.kill()


@pytest.fixture
def cluster(control_plane, own_environment, tmp_path, monkeypatch):
    kubeconfig = tmp_path / ".kubeconfig"
    monkeypatch.setenv("KUBECONFIG", str(kubeconfig))
    for name in ("HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
    return Cluster(control_plane, kubeconfig)


@pytest.fixture
def proxy(cluster):
    """Puts a Proxy between the kubeconfig and the server. The methods of `cluster` still go straight there."""
    with Proxy(cluster.plane) as server:
        cluster.use(port=server.port)
        yield server
