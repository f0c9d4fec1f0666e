"""`apply` writes only what was judged: real upgrades with Helm 3 and 4 on a real API server."""
import json
from pathlib import Path

import pytest
import yaml

from support.climbs import APPLY, assert_says, crawl
from support.shop import write
from support.tools import use_helm

CLAIM = """apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
"""
SETTINGS = """apiVersion: v1
kind: ConfigMap
metadata: {name: "{{ .Release.Name }}"}
data: {version: "{{ .Chart.Version }}", site: "{{ .Values.site }}", "n": "{{ .Values.rows }}"}
"""
NO_CLAIM_YET = 'not (lookup "v1" "PersistentVolumeClaim" .Release.Namespace "data")'


def chart(version, extra="", name="app"):
    folder = f"./{name}-{version}"
    write({f"{folder}/Chart.yaml": {"apiVersion": "v2", "name": name, "version": f"{version}.0.0"},
           f"{folder}/values.yaml": {"site": "default", "rows": 1},
           f"{folder}/templates/settings.yaml": SETTINGS, f"{folder}/templates/extra.yaml": extra})
    return folder


def only_if(condition, text=CLAIM):
    return "{{- if " + condition + " }}\n" + text + "{{- end }}\n"


class Site:
    def __init__(self, belay, cluster, major):
        self.belay, self.cluster, self.major = belay, cluster, major

    def helm(self, *arguments):
        return self.cluster.helm(*arguments, major=self.major)

    def plan(self, *arguments):
        run = self.belay("plan", *arguments, "-n", self.cluster.namespace, "--out", "ladder")
        assert run.status == 0, run
        return run

    def settings(self, name="app"):
        return self.cluster.get("v1", "ConfigMap", name)["data"]

    def has_claim(self):
        return "deletionTimestamp" not in self.cluster.get("v1", "PersistentVolumeClaim", "data")["metadata"]


@pytest.fixture(params=[3, 4], ids=["helm3", "helm4"])
def site(request, belay, cluster, monkeypatch):
    use_helm(monkeypatch, request.param)
    monkeypatch.setenv("KUBECACHEDIR", str(Path(".kubecache").resolve()))
    return Site(belay, cluster, request.param)


@pytest.mark.parametrize("condition", [".Release.IsInstall", NO_CLAIM_YET], ids=["install", "lookup"])
def test_a_claim_that_only_an_install_renders_is_seen_to_go(belay, site, condition):
    old, new = chart(1, only_if(condition)), chart(2, only_if(condition))
    site.helm("install", "app", old)
    run = belay("diff", "release:app", new, "-o", "json")
    assert run.status == 4 and "data-deleted" in run.rules, run
    assert belay("diff", old, new).status == (3 if "lookup" in condition else 4)
    assert belay("diff", old, new, "--deployer", "argocd").status == 0


def test_a_claim_under_capabilities_is_judged_by_the_cluster(belay, site):
    condition = 'not (.Capabilities.APIVersions.Has "apps/v1/StatefulSet")'
    old, new = chart(1, CLAIM), chart(2, only_if(condition))
    site.helm("install", "app", old)
    for flags in ((), ("--deployer", "argocd")):
        assert "data-deleted" in belay("diff", "release:app", new, *flags, "-o", "json").rules

    site.plan(old, new, "--release", "app")
    assert_says(belay(*APPLY), 4, "Helm would delete PersistentVolumeClaim", "Nothing was written")
    assert site.has_claim()


def test_the_dry_run_must_equal_the_rung(belay, site):
    peer = '{{ (lookup "v1" "ConfigMap" .Release.Namespace "peer").data | default dict | toJson }}'
    site.helm("install", "app", chart(1))
    site.plan("release:app", chart(2, f"apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: copy\ndata: {peer}\n"))
    site.cluster.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "peer"}, "data": {"a": "b"}})
    assert_says(belay(*APPLY), 4, "as it was judged", "data.a differs")


def test_a_kept_password_and_a_name_with_the_revision_stop_nothing(belay, site):
    extra = """{{- $old := (lookup "v1" "Secret" .Release.Namespace "login").data | default dict }}
apiVersion: v1
kind: Secret
metadata: {name: login}
data: {password: "{{ $old.password | default (randAlpha 12 | b64enc) }}"}
"""
    old, new = chart(1, extra), chart(2, extra)
    write({f"{new}/templates/run.yaml": {"apiVersion": "v1", "kind": "ConfigMap",
                                         "metadata": {"name": "run-{{ .Release.Revision }}"}}})
    site.helm("install", "app", old)
    password = site.cluster.get("v1", "Secret", "login")["data"]
    site.plan(old, new, "--release", "app")
    assert_says(belay(*APPLY), 0, "ladder is applied")
    assert site.cluster.get("v1", "Secret", "login")["data"] == password


def test_a_forgotten_values_file_drops_nothing(belay, site):
    old, new = chart(1, CLAIM), chart(2, CLAIM)
    site.helm("install", "app", old, "--set", "site=north")
    site.plan(old, new, "--release", "app")
    assert_says(belay(*APPLY), 2, "would lose these values: site", "Nothing was written")
    assert "would lose these values, which are not among those given: site" in site.plan(
        "release:app", new, "--set", "rows=2").err

    site.plan(f"cluster:{site.cluster.namespace}", new)
    assert_says(belay(*APPLY), 0, "ladder is applied")
    assert site.settings() == {"version": "2.0.0", "site": "north", "n": "1"}


def test_a_release_that_moved_is_stale_but_newer_profiles_are_not(belay, site):
    site.helm("install", "app", chart(1))
    site.plan("release:app", chart(2))
    index = Path("ladder/plan.json")
    index.write_text(json.dumps({**json.loads(index.read_text()), "profiles": {"percona-mongodb": "0" * 16}}))
    assert_says(belay(*APPLY, "--dry-run"), 0, "The plan fits")
    site.helm("upgrade", "app", chart(1), "--set", "site=south")
    assert_says(belay(*APPLY), 4, "The plan is stale", "revision 2")


def test_helms_own_variables_do_not_pick_another_cluster(belay, site, proxy):
    """The second cluster is the proxy's address, which must see no request."""
    site.cluster.use()
    config = json.loads(site.cluster.kubeconfig.read_text())
    other = f"https://127.0.0.1:{proxy.port}"
    config["clusters"].append({"name": "other", "cluster": {**config["clusters"][0]["cluster"], "server": other}})
    config["contexts"].append({"name": "other", "context": {**config["contexts"][0]["context"], "cluster": "other"}})
    site.cluster.kubeconfig.write_text(json.dumps(config))
    site.helm("install", "app", chart(1))
    variables = {"HELM_KUBECONTEXT": "other", "HELM_KUBEAPISERVER": other, "HELM_KUBETOKEN": "wrong"}
    assert belay("plan", "release:app", chart(2), "--out", "ladder", env=variables).status == 0
    assert_says(belay(*APPLY, env=variables), 0, "ladder is applied", "HELM_KUBECONTEXT is not used")
    assert site.settings()["version"] == "2.0.0" and proxy.requests == []


def test_two_charts_take_their_own_values_though_killed_after_each_write(belay, site, proxy):
    site.helm("install", "first", chart(1), "--set", "site=north")
    site.helm("install", "second", chart(1, name="db"))
    write({"db.yaml": {"site": "south"}})
    change = ("release:first,release:second", f"{chart(2)},{chart(2, name='db')}")
    assert "no chart here is called bd" in belay("diff", *change, "--set", "bd:rows=1").err
    site.plan(*change, "--release", "app=first,db=second", "-f", "db=db.yaml", "--set", "db:rows=1000000")
    assert crawl(proxy) >= 6
    assert site.settings("first") == {"version": "2.0.0", "site": "north", "n": "1"}
    assert site.settings("second") == {"version": "2.0.0", "site": "south", "n": "1000000"}


def server(name, image="postgres:16.4", volume=None):
    labels = {"app": name}
    container = {"name": "server", "image": image,
                 "volumeMounts": [{"name": "data", "mountPath": "/var/lib/postgresql/data"}]}
    volumes = [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}, *([volume] if volume else [])]
    pod = {"metadata": {"labels": labels}, "spec": {"containers": [container], "volumes": volumes}}
    return {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": name},
            "spec": {"selector": {"matchLabels": labels}, "strategy": {"type": "Recreate"}, "template": pod}}


def with_claim(*objects):
    return CLAIM.replace("ReadWriteOnce", "ReadWriteOncePod") + "---\n" + yaml.safe_dump_all(objects)


def test_a_deployment_that_helm_deletes_shares_no_claim_with_its_successor(belay, site):
    site.helm("install", "app", chart(1, with_claim(server("restore", "example.com/restore:1"))))
    site.plan("release:app", chart(2, with_claim(server("db"))))
    assert_says(belay(*APPLY, "--dry-run"), 0, "The plan fits")


def test_a_deployment_that_nothing_deletes_does_share_it(belay, cluster):
    write({"from.yaml": with_claim(server("db")), "to.yaml": with_claim(server("renamed"))})
    cluster.kubectl("apply", "-f", "from.yaml")
    assert_says(belay("plan", "from.yaml", "to.yaml", "-n", cluster.namespace, "--out", "ladder"), 0)
    assert_says(belay(*APPLY, "--dry-run"), 4, "claim-shared", "Nothing was written")


def test_a_rung_that_only_deletes_is_judged_again(belay, site):
    tuning = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: tuning}\n"
    site.helm("install", "app", chart(1, only_if("not .Values.lean", tuning)))
    site.plan("release:app", chart(1, only_if("not .Values.lean", tuning)), "--set", "lean=true")
    site.cluster.create(server("db", volume={"name": "tuning", "configMap": {"name": "tuning"}}))
    assert_says(belay(*APPLY), 4, "reference-missing", "deletes ConfigMap tuning")
    assert site.cluster.get("v1", "ConfigMap", "tuning")


@pytest.mark.parametrize("to", ["app:release.yaml", "more.yaml,app:release.yaml", "git:main:app:release.yaml"])
def test_a_plan_for_an_application_or_helmrelease_is_refused(belay, cluster, to):
    write({"from.yaml": with_claim(server("db")), "to.yaml": with_claim(server("db", "postgres:16.6"))})
    assert_says(belay("plan", "from.yaml", "to.yaml", "--out", "ladder"), 0)
    index = Path("ladder/plan.json")
    index.write_text(json.dumps({**json.loads(index.read_text()), "to": to}))
    assert_says(belay(*APPLY), 4, "The plan is for a GitOps tool")
