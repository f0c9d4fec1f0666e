"""Objects of Flux and Argo CD for small repositories, and the judgement of a pull request to one."""
import json

import yaml

from support.shop import database, write

URL = "https://example.com/team/deploy.git"
FINALIZER = "resources-finalizer.argocd.argoproj.io"


def documents(*objects):
    return yaml.safe_dump_all(objects)


def resource(api_version, kind, name, namespace="flux-system", **body):
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": namespace}, **body}


def kustomization(name, path, **spec):
    source = {"kind": "GitRepository", "name": "flux-system"}
    return resource("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name,
                    spec={"path": path, "prune": True, "sourceRef": source, **spec})


def helm_release(name, chart, **spec):
    source = {"kind": "GitRepository", "name": "flux-system", "namespace": "flux-system"}
    return resource("helm.toolkit.fluxcd.io/v2", "HelmRelease", name, "db",
                    spec={"chart": {"spec": {"chart": chart, "sourceRef": source}}, **spec})


def git_repository():
    return resource("source.toolkit.fluxcd.io/v1", "GitRepository", "flux-system", spec={"url": URL})


def application(name, source, finalizers=()):
    app = resource("argoproj.io/v1alpha1", "Application", name, "argocd",
                   spec={"source": {"repoURL": URL, **source}, "destination": {"namespace": "db"}})
    app["metadata"]["finalizers"] = list(finalizers)
    return app


def claim(size="10Gi", **spec):
    return resource("v1", "PersistentVolumeClaim", "data", "db",
                    spec={"resources": {"requests": {"storage": size}}, **spec})


def stateful_set(size="10Gi"):
    return yaml.safe_dump(json.loads(database("db", size)))


def flux_site(*kustomizations, cluster="prod"):
    write({f"clusters/{cluster}/apps.yaml": documents(git_repository(), *kustomizations)})


def judge(belay, *flags):
    return belay("diff", "--base", "main", "-o", "json", *flags)


def counting(run):
    findings = run.json["findings"]
    return {each["rule"] for each in findings if each["severity"] != "advice" and each["standing"] == "counts"}
