"""`guard policy` and `guard job`, on a real API server."""
import itertools
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
import yaml

from support.api import eventually
from support.chart import Release
from support.command import Belay
from support.guards import API, CRD, KIND, OPERATOR, PLATFORM, guarded, template, values, write_unreviewed_release

MERGE = "application/merge-patch+json"


def documents(text):
    return [document for document in yaml.load_all(text, yaml.CSafeLoader) if document]


def operator(tag, name="operator", **metadata):
    pod = {"metadata": {"labels": {"app": name}}, "spec": {"containers": [{"name": "manager", "image": f"{OPERATOR}:{tag}"}]}}
    return {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name, **metadata},
            "spec": {"replicas": 0, "selector": {"matchLabels": {"app": name}}, "template": pod}}


def resource(version, name="events", **metadata):
    return {"apiVersion": API, "kind": KIND, "metadata": {"name": name, **metadata}, "spec": {"crVersion": version}}


def refusal(cluster, document, **query):
    """Why the server refuses that change; empty if it takes it."""
    path = cluster.path(document["apiVersion"], document["kind"], document["metadata"]["name"], **query)
    status, body = cluster.raw("PATCH", path, document, MERGE)
    assert status in (200, 403), body
    return body["message"] if status == 403 else ""


@pytest.fixture(autouse=True)
def crd(cluster):
    if not cluster.get(CRD["apiVersion"], CRD["kind"], CRD["metadata"]["name"]):
        cluster.install_crd(CRD)


@pytest.fixture(scope="module")
def policies(tmp_path_factory):
    run = Belay()("guard", "policy", cwd=tmp_path_factory.mktemp("policy"))
    assert run.status == 0, run
    return run.out


@pytest.fixture
def enforce(cluster):
    """Applies policies to the test's namespace alone."""
    applied = []

    def apply(text, bites=None):
        for document in documents(text):
            document["metadata"]["name"] += f"-{cluster.namespace}"
            if "policyName" in document["spec"]:
                document["spec"]["policyName"] = document["metadata"]["name"]
                labels = {"kubernetes.io/metadata.name": cluster.namespace}
                document["spec"]["matchResources"] = {"namespaceSelector": {"matchLabels": labels}}
            applied.append(cluster.create(document))
        for make in (operator, resource):
            cluster.create(make("1.21.1", "canary"))
            eventually(bites or (lambda: refusal(cluster, make("1.23.0", "canary"), dryRun="All")), "the policy to hold")

    yield apply
    for document in applied:
        cluster.delete(document["apiVersion"], document["kind"], document["metadata"]["name"])


def test_the_policy_refuses_a_skip_and_admits_each_rung(cluster, policies, enforce):
    enforce(policies)
    for make in (operator, resource):
        cluster.create(make("1.21.1"))
        assert "1.21.1 to 1.23.0 skips a release. The next safe version is 1.22.0." in refusal(cluster, make("1.23.0"))
    for version, make in itertools.product(("1.22.0", "1.23.0"), (operator, resource)):
        assert not refusal(cluster, make(version))
    assert "version-downgrade" in refusal(cluster, operator("1.22.0"))
    allowing = {"annotations": {"belay.dev/allow-version": "1.22.0"}}
    assert not refusal(cluster, operator("1.22.0", **allowing))
    assert refusal(cluster, operator("1.21.1", **allowing))
    assert cluster.delete("apps/v1", "Deployment", "operator") and cluster.delete(API, KIND, "events")


@pytest.mark.parametrize("lag", [1, 2])
def test_the_policy_agrees_with_diff(belay, cluster, enforce, lag):
    enforce(belay("guard", "policy", "-", f"--max-lag={lag}", stdin=json.dumps(resource("1.21.1"))).out,
            bites=lambda: refusal(cluster, operator("1.23.0", "canary"), dryRun="All"))
    eventually(lambda: refusal(cluster, resource("1.15.0", "canary"), dryRun="All"))
    versions = ["1.14.0", "1.19.1", "1.20.0", "1.21.1", "1.21.2", "v1.22.0", "1.22.7", "1.23.0", "1.24.0", "2.0.0", "latest"]
    for make in (operator, resource):
        grid = list(itertools.product(versions, versions))
        for index, version in enumerate(versions):
            cluster.create(make(version, f"at-{index}"))
        for side in (0, 1):
            Path(f"{side}.json").write_text("\n".join(
                json.dumps(make(pair[side], namespace=f"n{index}")) for index, pair in enumerate(grid)))
        findings = belay("diff", "0.json", "1.json", "-o", "json", f"--max-lag={lag}").json["findings"]
        for index, (before, after) in enumerate(grid):
            judged = before != after and {each["rule"] for each in findings if each["object"].startswith(f"n{index}/")
                                          and each["rule"].startswith("version-")}
            message = refusal(cluster, make(after, f"at-{versions.index(before)}"), dryRun="All")
            assert bool(message) == bool(judged), (make.__name__, before, after, judged, message)
            assert not message or any(f"{rule}:" in message for rule in judged) or "version-unknown:" in message


def test_the_policy_exempts_only_the_accounts_that_are_named(belay, cluster, enforce):
    running = operator("1.21.1", namespace=cluster.namespace)
    running["spec"]["template"]["spec"]["serviceAccountName"] = "manager"
    enforce(belay("guard", "policy", "-", stdin=json.dumps(running)).out)
    cluster.create({**resource(""), "spec": {}})
    assert not refusal(cluster, resource("1.23.0"))
    owner = {"apiVersion": API, "kind": KIND, "name": "events", "uid": cluster.get(API, KIND, "events")["metadata"]["uid"]}
    cluster.create(operator("1.21.1", "proxy", ownerReferences=[owner]))
    assert not refusal(cluster, operator("1.23.0", "proxy"))
    Path("back.json").write_text(json.dumps(resource("1.22.0")))
    rules = [{"apiGroups": ["psmdb.percona.com"], "resources": ["*"], "verbs": ["*"]}]
    for account, passes in (("deployer", False), ("db-operator", False), ("manager", True)):
        cluster.use(token=cluster.service_account(account, rules))
        run = cluster.kubectl("patch", KIND, "events", "--type=merge", "--patch-file=back.json", check=False)
        assert (run.status == 0) == passes and passes != ("version-downgrade" in run.err), run


def test_the_policy_and_the_hook_call_an_unreviewed_release_unknown(belay, cluster, enforce):
    profiles = write_unreviewed_release()
    enforce(belay("guard", "policy", "-", profiles, stdin=json.dumps(operator("1.21.1"))).out)
    cluster.create(operator("1.23.0"))
    assert "release-unreviewed: what operator 1.23.0 to 1.24.0 restarts" in refusal(cluster, operator("1.24.0"))
    assert not refusal(cluster, operator("1.24.0", annotations={"belay.dev/allow-version": "1.24.0"}), dryRun="All")
    incoming = {"profile": "percona-mongodb", "kind": "Deployment", "namespace": cluster.namespace, "name": "operator",
                "image": f"{OPERATOR}:1.24.0"}
    run = belay("guard", "live", profiles, "--incoming", json.dumps({"schema": 1, "objects": [incoming]}))
    assert run.status == 3 and "release-unreviewed" in run.out and "datastoreGuard.accept" in run.err, run


def test_the_policy_reads_a_tag_that_does_not_start_with_its_version(cluster, policies, enforce):
    def crunchy(tag):
        workload = operator("", "pgo")
        workload["spec"]["template"]["spec"]["containers"][0]["image"] = f"mirror.example/crunchydata/postgres-operator:{tag}"
        return workload

    enforce(policies)
    cluster.create(crunchy("ubi8-5.4.0-0"))
    assert "version-downgrade: operator 5.4.0 to 5.3.0" in eventually(lambda: refusal(cluster, crunchy("ubi8-5.3.0-0"), dryRun="All"))
    assert not refusal(cluster, crunchy("ubi8-5.4.1-0"))


def test_the_policy_can_warn(belay, cluster, enforce):
    Path("skip.json").write_text(json.dumps(operator("1.23.0", "canary")))
    arguments = ("patch", "deployment", "canary", "--type=merge", "--patch-file=skip.json", "--dry-run=server")
    enforce(belay("guard", "policy", "-", "--warn", stdin=json.dumps(operator("1.21.1"))).out,
            bites=lambda: "next safe version is 1.22.0" in cluster.kubectl(*arguments).err)


class HookedRelease(Release):
    def run_job(self, job, **_):
        """Runs the hook's own command as its own ServiceAccount."""
        pod = job["template"]["spec"]
        (container,) = pod["containers"]
        assert container["command"] == ["belay"]
        kubeconfig = Path("hook.kubeconfig").resolve()
        self.cluster.plane.write_kubeconfig(kubeconfig, self.cluster.namespace, None,
                                            {"token": self.cluster.token_of(pod["serviceAccountName"])})
        run = Belay()(*(each.replace("$$", "$") for each in container["args"]), env={"KUBECONFIG": str(kubeconfig)})
        self.job_output += run.out + run.err
        return run

    def _finish_pods(self, job, done, overrides):
        for pod in self.cluster.list("v1", "Pod", labelSelector=f"controller-uid={job['metadata']['uid']}"):
            if pod["metadata"]["uid"] not in done:
                done.add(pod["metadata"]["uid"])
                code = self.run_job(job["spec"]).status
                container = {"name": "guard", "image": "", "imageID": "", "ready": False, "restartCount": 0,
                             "state": {"terminated": {"exitCode": code}}}
                self.cluster.patch_status("v1", "Pod", pod["metadata"]["name"],
                                          {"phase": "Failed" if code else "Succeeded", "containerStatuses": [container]})


@pytest.mark.usefixtures("controllers")
@pytest.mark.parametrize("major", [3, 4])
def test_the_hook_stops_an_upgrade_that_skips(cluster, tmp_path, major):
    chart = guarded(tmp_path, "job")
    release = HookedRelease(cluster)

    def upgrade(*versions, check=True):
        return release.helm("upgrade", "--install", "app", chart, values=values(*versions), major=major, check=check)

    upgrade()
    assert upgrade("1.23.0", "1.23.0", check=False).status != 0
    assert "operator 1.21.1 → 1.23.0 skips 1.22" in release.job_output
    assert cluster.get(API, KIND, "events")["spec"]["crVersion"] == "1.21.1"
    assert cluster.get("apps/v1", "Deployment", "app-operator")["metadata"]["generation"] == 1
    (role,) = [each for each in documents(template(chart, values()).out) if each["kind"].endswith("Role")]
    assert role["kind"] == "Role" and {(verb, name) for rule in role["rules"] for verb in rule["verbs"] for name in rule["resources"]} == {
        ("list", "deployments"), ("list", "statefulsets"), ("list", "perconaservermongodbs"), ("create", "events")}
    upgrade("1.22.0")
    assert cluster.get("apps/v1", "Deployment", "app-operator")["metadata"]["generation"] == 2


def test_the_hook_of_plain_manifests_passes_a_first_install_and_can_warn(belay, cluster):
    pushed = []

    class Gateway(BaseHTTPRequestHandler):
        def do_PUT(self):
            pushed.append((self.path, self.rfile.read(int(self.headers["Content-Length"])).decode()))
            self.send_response(200)
            self.end_headers()

    def run_hook(*flags):
        incoming = template(PLATFORM, values("1.23.0", "1.23.0"), "-n", cluster.namespace).out
        *access, job = documents(belay("guard", "job", "-", "-n", cluster.namespace, *flags, stdin=incoming).out)
        assert job["metadata"]["annotations"]["argocd.argoproj.io/hook"] == "PreSync"
        for document in access:
            cluster.apply(document)
        account = f"--as=system:serviceaccount:{cluster.namespace}:belay-guard"
        eventually(lambda: cluster.kubectl("auth", "can-i", "list", "deployments", account, check=False).status == 0)
        return HookedRelease(cluster).run_job(job["spec"])

    assert run_hook().status == 0
    cluster.create(operator("1.21.1", "under-another-name"))
    with HTTPServer(("127.0.0.1", 0), Gateway) as gateway:
        threading.Thread(target=gateway.handle_request, daemon=True).start()
        warned = run_hook("--warn", f"--pushgateway=http://127.0.0.1:{gateway.server_port}")
    assert warned.status == 0 and "version-skip" in warned.out, warned
    assert pushed[0][0] == f"/metrics/job/belay-guard/namespace/{cluster.namespace}"
    assert pushed[0][1].endswith("belay_guard_findings 1\n")
    (event,) = cluster.list("v1", "Event", fieldSelector="reason=UnsafeUpgrade")
    assert (event["type"], event["involvedObject"]["name"]) == ("Warning", "under-another-name")
    assert run_hook().status == 4
