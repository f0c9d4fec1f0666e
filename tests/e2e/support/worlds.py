"""What a page of the manual may ask for with `<!-- test: NAME -->`: the fixture `NAME_world`, which lasts to its end."""
import re
import shutil
from pathlib import Path

import pytest

from support.api import Api, eventually
from support.command import ROOT
from support.control_plane import Authority
from support.databases import PASSWORD, Mongod, Postgres
from support.ladders import DEPLOYED, load
from support.manual import Session, blocks_of
from support.repository import Repository, chart_files
from support.stand_in import GROUP, KIND, VERSION, StandIn
from support.tools import tool, use_helm
from support.widgets import CRD, NEW, Widgets

RESTORES = "perconaservermongodbrestores"
# Owners come before what they own.
NAMESPACED = {"apps/v1": ["Deployment", "StatefulSet", "ReplicaSet", "ControllerRevision"], "batch/v1": ["CronJob"],
              "rbac.authorization.k8s.io/v1": ["Role", "RoleBinding"], "v1": ["ServiceAccount", "Pod", "Secret", "ConfigMap"]}


@pytest.fixture
def session(own_environment, monkeypatch):
    """In a folder with a copy of examples/ and charts/."""
    for folder in ("examples", "charts"):
        shutil.copytree(ROOT / folder, folder)
    use_helm(monkeypatch)
    for name, value in {"GIT_CONFIG_GLOBAL": "/dev/null", "GIT_AUTHOR_NAME": "test", "GIT_COMMITTER_NAME": "test",
                        "EMAIL": "test@example.com", "KUBECACHEDIR": Path(".kubecache").resolve()}.items():
        monkeypatch.setenv(name, str(value))
    for name in ("HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
    return Session()


@pytest.fixture
def api(session, control_plane):
    """A client for the namespace db. The session gets a kubeconfig and kubectl."""
    control_plane.write_kubeconfig(session.environment["KUBECONFIG"])
    session.environment["PATH"] = f"{tool('kubernetes', 'kubectl').parent}:{session.environment['PATH']}"
    client = Api(control_plane.port, control_plane.ca_file, control_plane.token, "db")
    client.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "db"}})
    return client


@pytest.fixture
def cluster_world(api, controllers):
    """The stand-in operator, with nothing deployed."""
    [crd] = load(ROOT / "examples/shop-1.0.0/charts/operator/crds/databases.yaml")
    api.install_crd(crd)
    api.install_crd({**crd, "metadata": {"name": f"{RESTORES}.{GROUP}"},
                     "spec": {**crd["spec"], "names": {"kind": f"{KIND}Restore", "plural": RESTORES}}})
    with StandIn(api) as stand_in:
        yield stand_in
    for resource in api.list(VERSION, KIND):
        api.patch(VERSION, KIND, resource["metadata"]["name"], {"metadata": {"finalizers": None}})
    api.delete(*CRD, crd["metadata"]["name"])

    def is_swept():
        swept = [api.call("DELETE", api.path(version, kind))["items"] for version, kinds in NAMESPACED.items() for kind in kinds]
        return not any(swept[:4]) and not api.list("v1", "Pod") and not api.get(*CRD, crd["metadata"]["name"])

    eventually(is_swept, "the namespace to be empty")


@pytest.fixture
def incident_world(api, cluster_world):
    """examples/incident/deployed.yaml runs. Its release has no CRD, so the one in force tells no version."""
    api.patch(*CRD, f"perconaservermongodbs.{GROUP}", {"metadata": {"labels": None}})
    for document in load(DEPLOYED):
        api.create(document)
    cluster_world.await_rest()


@pytest.fixture
def widgets_world(api, control_plane):
    """Two CRDs whose storage version has changed. That of example.org loses a field by it."""
    kinds = [Widgets(api, control_plane, "example.com").fill(7).flip(),
             Widgets(api, control_plane, "example.org", new_fields={"size": {"type": "integer"}}).fill(1).flip()]
    for widgets in kinds:
        def stores_anew(widgets=widgets):
            widgets.apply("trial", {"size": 1})
            stored = widgets.stored["trial"]
            api.call("DELETE", widgets.path("trial"))
            return stored["apiVersion"].endswith(NEW)

        eventually(stores_anew, "the new storage version")
    yield
    for widgets in kinds:
        widgets.delete()


@pytest.fixture
def mongodb_world(session, tmp_path_factory):
    """$MONGODB_URI, and its CA as ca.crt."""
    authority = Authority(tmp_path_factory.mktemp("ca"))
    shutil.copy(authority.certificate, session.folder)
    with Mongod(8, tmp_path_factory.mktemp("mongod"), "--replSet=rs0", "--tlsAllowConnectionsWithoutCertificates",
                authority=authority) as server:
        server.initiate()
        session.environment["MONGODB_URI"] = server.uri(tlsCAFile=None)
        yield


@pytest.fixture
def postgresql_world(session):
    """$POSTGRESQL_URI, whose user may only read the table changelog."""
    with Postgres(["hostssl all app 127.0.0.1/32 scram-sha-256"]) as server:
        server.sql(f"CREATE USER app PASSWORD $${PASSWORD}$$; CREATE TABLE changelog (); GRANT SELECT ON changelog TO app")
        session.environment["POSTGRESQL_URI"] = server.uri(sslmode="verify-full", sslrootcert=server.authority.certificate)
        yield


@pytest.fixture
def ledger_world(session):
    """The profile that docs/profiles.md writes."""
    for block in blocks_of(ROOT / "docs/profiles.md"):
        if named := re.match(r"# (my-profiles/\S+)\n", block.text):
            (session.folder / named[1]).parent.mkdir(parents=True, exist_ok=True)
            (session.folder / named[1]).write_text(block.text)


@pytest.fixture
def components_world(session, monkeypatch):
    """A repository, beside examples/, whose components were released once. Its chart has had a feature since."""
    repository = Repository(session.folder / "project", monkeypatch)
    files = {"operator/main.go": "", "operator/cmd/cli/main.go": "", "agent/main.py": "", "containers/agent/Containerfile": ""}
    repository.commit("feat: start", {**files, **chart_files("1.4.0", app="v1.4.0")},
                      "operator/v1.4.0", "cli/v0.1.0", "agent/v6.0.0", "chart/v1.4.0")
    for branch in ("release/v1.4.x", "release/agent/v6.0.x"):
        repository.git("branch", branch)
    repository.commit("feat: add a dashboard", "chart")
    session.environment["PWD"] = str(repository.path)
