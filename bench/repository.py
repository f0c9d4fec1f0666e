#!/usr/bin/env python3
"""Times `belay diff --base` on a Flux repository against running kustomize and helm over both revisions in turn.

Needs git, and helm and kustomize (scripts/tools helm4 kustomize). It exits 1 if a target is missed.
"""
import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
TOOLS = Path(os.environ.get("BELAY_TOOLS") or CACHE / "belay" / "tools")
BELAY = Path(os.environ.get("BELAY") or ROOT / "build" / "belay").resolve()

SOURCE = """\
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: flux-system, namespace: flux-system}
spec: {interval: 1m, url: "https://git.example.test/site.git", ref: {branch: main}}
"""

FLUX_KUSTOMIZATION = """\
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {{name: {name}, namespace: flux-system}}
spec:
  interval: 1h
  path: ./{path}
  prune: true
  sourceRef: {{kind: GitRepository, name: flux-system}}
"""

KUSTOMIZATION = """\
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: {namespace}
resources: [{resources}]
"""

RELEASE = """\
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: {{name: {name}}}
spec:
  interval: 1h
  chart:
    spec:
      chart: ./charts/app
      sourceRef: {{kind: GitRepository, name: flux-system, namespace: flux-system}}
  values: {values}
"""

OPERATOR = """\
apiVersion: apps/v1
kind: Deployment
metadata: {name: cnpg}
spec:
  selector: {matchLabels: {app: cnpg}}
  template:
    metadata: {labels: {app: cnpg}}
    spec:
      containers: [{name: manager, image: "ghcr.io/cloudnative-pg/cloudnative-pg:1.27.1"}]
"""

TEMPLATE = """\
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  selector:
    matchLabels:
      app: {{ .Release.Name }}
  template:
    metadata:
      labels:
        app: {{ .Release.Name }}
    spec:
      containers:
        - name: web
          image: {{ .Values.image }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ .Release.Name }}
spec:
  selector:
    app: {{ .Release.Name }}
  ports: [{port: 80}]
{{- if .Values.database.enabled }}
---
apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata:
  name: {{ .Release.Name }}-db
spec:
  instances: 3
  imageName: ghcr.io/cloudnative-pg/postgresql:16.4
  storage:
    size: {{ .Values.database.size }}
{{- end }}
"""


@dataclass
class Cost:
    seconds: float
    megabytes: float


def values_of(number: int, changed: bool) -> str:
    """Every fifth application holds a database, and the change shrinks the volume of the first."""
    size = "10Gi" if changed and number == 0 else "20Gi"
    return json.dumps({"image": f"registry.example.test/app-{number}:1.0.0",
                       "database": {"enabled": number % 5 == 0, "size": size}})


def write_revision(folder: Path, count: int, changed: bool) -> None:
    files = {"clusters/main/source.yaml": SOURCE,
             "clusters/main/flux-system.yaml": FLUX_KUSTOMIZATION.format(name="flux-system", path="clusters/main"),
             "clusters/main/operators.yaml": FLUX_KUSTOMIZATION.format(name="operators", path="operators"),
             "operators/kustomization.yaml": KUSTOMIZATION.format(namespace="cnpg-system", resources="cnpg.yaml"),
             "operators/cnpg.yaml": OPERATOR,
             "charts/app/Chart.yaml": "apiVersion: v2\nname: app\nversion: 1.0.0\n",
             "charts/app/values.yaml": "image: registry.example.test/app:1.0.0\ndatabase: {enabled: false}\n",
             "charts/app/templates/app.yaml": TEMPLATE}
    for number in range(count):
        name = f"app-{number}"
        files[f"clusters/main/{name}.yaml"] = FLUX_KUSTOMIZATION.format(name=name, path=f"apps/{name}")
        files[f"apps/{name}/kustomization.yaml"] = KUSTOMIZATION.format(namespace=name, resources="release.yaml")
        files[f"apps/{name}/release.yaml"] = RELEASE.format(name=name, values=values_of(number, changed))
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)


def write_repository(folder: Path, count: int) -> Path:
    """The base is on main, and the change on a branch that is checked out."""
    def git(*arguments: str) -> None:
        subprocess.run(["git", "-c", "user.name=bench", "-c", "user.email=bench@example.test", *arguments],
                       cwd=folder, check=True)

    write_revision(folder, count, changed=False)
    git("init", "--quiet", "--initial-branch=main")
    git("add", "--all")
    git("commit", "--quiet", "--message=Deploy the applications")
    git("switch", "--quiet", "--create", "change")
    write_revision(folder, count, changed=True)
    git("commit", "--quiet", "--all", "--message=Shrink a volume")
    return folder


def time_renders(scratch: Path, count: int) -> float:
    """Only the runs of the two tools count: no checkout, no reading of their output and no comparison."""
    seconds = 0.0
    for changed in (False, True):
        folder = scratch / f"revision-{changed}"
        write_revision(folder, count, changed)
        start = time.perf_counter()
        subprocess.run(["kustomize", "build", folder / "operators"], stdout=subprocess.DEVNULL, check=True)
        for number in range(count):
            name = f"app-{number}"
            subprocess.run(["kustomize", "build", folder / "apps" / name], stdout=subprocess.DEVNULL, check=True)
            subprocess.run(["helm", "template", name, folder / "charts/app", "--namespace", name, "--values=-"],
                           input=values_of(number, changed).encode(), stdout=subprocess.DEVNULL, check=True)
        seconds += time.perf_counter() - start
    return seconds


def time_diff(repository: Path, cache: Path) -> Cost:
    """The memory is that of the largest process, be it belay or a tool that it runs."""
    with tempfile.TemporaryFile() as report:
        start = time.perf_counter()
        process = subprocess.Popen([BELAY, "diff", "--base", "main", "-o", "json"], cwd=repository, stdout=report,
                                   env={**os.environ, "BELAY_CACHE": str(cache)})
        _, status, usage = os.wait4(process.pid, 0)
        cost = Cost(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6)
        process.returncode = os.waitstatus_to_exitcode(status)
        report.seek(0)
        rules = [finding["rule"] for finding in json.loads(report.read() or "{}").get("findings", [])]
    if rules.count("volume-shrink") != 1 or "not-judged" in rules:
        sys.exit(f"belay exited {process.returncode} and found {rules}, where one volume shrinks")
    return cost


def time_cold_and_warm(scratch: Path, count: int, runs: int) -> tuple[Cost, Cost]:
    """The least time of several runs, and the most memory."""
    repository, cache = write_repository(scratch / f"site-{count}", count), scratch / "cache"
    cold, warm = [], []
    for _ in range(runs):
        cold.append(time_diff(repository, cache))
        warm.append(time_diff(repository, cache))
        shutil.rmtree(cache)
    return summary(cold), summary(warm)


def summary(costs: list[Cost]) -> Cost:
    return Cost(min(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--applications", type=int, default=100)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    count = options.applications
    if count < 1 or options.runs < 1:
        parser.error("--applications and --runs must be at least 1")

    tools = [str(TOOLS / package / "bin") for package in ("helm4", "kustomize")]
    os.environ.update(PATH=os.pathsep.join([*tools, os.environ["PATH"]]), HELM_BIN="helm", KUBECONFIG=os.devnull,
                      GIT_CONFIG_GLOBAL=os.devnull, GIT_CONFIG_NOSYSTEM="1")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        renders = min(time_renders(scratch, count) for _ in range(options.runs))
        print(f"{count} applications, kustomize and helm in turn: {renders:.2f} s", flush=True)
        small, large = (time_cold_and_warm(scratch, each, options.runs) for each in (count, count * 10))
    met = []
    for title, target, cost, larger in zip(("an empty cache", "a warm cache"), (2, 10), small, large, strict=True):
        ratio, step = renders / cost.seconds, larger.seconds / cost.seconds
        print(f"diff with {title:<14} {cost.seconds:6.2f} s  {ratio:5.1f} times as fast  {cost.megabytes:4.0f} MB;  "
              f"{count * 10} applications {larger.seconds:6.2f} s ({step:.1f} times)  {larger.megabytes:4.0f} MB")
        met += [ratio >= target, cost.megabytes < 300, step <= 12]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
