#!/usr/bin/env python3
"""Times `belay diff` against yq merely parsing the same two inputs, and measures how `diff` and `plan` scale.

Needs yq (scripts/tools yq) and, for the inputs made of real renders, a folder of the vendor's rendered charts.
It exits 1 if a target is missed.
"""
import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
YQ = Path(os.environ.get("BELAY_TOOLS") or CACHE / "belay" / "tools") / "yq" / "bin" / "yq"
BELAY = Path(os.environ.get("BELAY") or ROOT / "build" / "belay")

SITE = """\
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: psmdb-operator
  namespace: {namespace}
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: psmdb-operator
  template:
    metadata:
      labels:
        app.kubernetes.io/name: psmdb-operator
    spec:
      serviceAccountName: psmdb-operator
      containers:
      - name: operator
        image: percona/percona-server-mongodb-operator:{version}
        env:
        - name: WATCH_NAMESPACE
          value: {namespace}
        - name: DISABLE_TELEMETRY
          value: "true"
---
apiVersion: psmdb.percona.com/v1
kind: PerconaServerMongoDB
metadata:
  name: {name}
  namespace: {namespace}
spec:
  crVersion: {version}
  image: percona/percona-server-mongodb:8.0.17-6
  updateStrategy: SmartUpdate
  upgradeOptions:
    apply: disabled
  secrets:
    users: {name}-users
  replsets:
  - name: rs0
    size: 3
    resources:
      requests:
        cpu: 500m
        memory: 1Gi
    volumeSpec:
      persistentVolumeClaim:
        resources:
          requests:
            storage: 20Gi
  sharding:
    enabled: false
  backup:
    enabled: false
    image: percona/percona-backup-mongodb:2.11.0
"""


@dataclass
class Cost:
    seconds: float
    megabytes: float


def cost_of(command: list[str | Path], statuses: tuple[int, ...], runs: int) -> Cost:
    """The quickest of several runs."""
    costs = []
    for _ in range(runs):
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in statuses:
            sys.exit(f"{command} exited {process.returncode}")
        costs.append(Cost(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6))
    return min(costs, key=lambda cost: cost.seconds)


def write_pair(folder: Path, copies: int, piece: Callable[[int, int], str]) -> list[Path]:
    """FROM and TO, from piece(side, copy)."""
    paths = [folder / "from.yaml", folder / "to.yaml"]
    for side, path in enumerate(paths):
        with path.open("w") as file:
            file.writelines(piece(side, copy) for copy in range(copies))
    return paths


def fleet(versions: tuple[str, str], own_names: bool) -> Callable[[int, int], str]:
    return lambda side, copy: SITE.format(namespace=f"site-{copy}", version=versions[side],
                                          name=f"events-{copy}" if own_names else "events")


def real_release(renders: Path) -> Callable[[int, int], str]:
    sides = [(renders / f"psmdb-operator-{operator}.yaml").read_text() + (renders / f"psmdb-db-{db}.yaml").read_text()
             for operator, db in (("1.21.3", "1.21.2"), ("1.22.0", "1.22.2"))]
    return lambda side, copy: sides[side].replace("namespace: db\n", f"namespace: db-{copy}\n")


def against_yq(title: str, paths: list[Path], runs: int) -> bool:
    size = sum(path.stat().st_size for path in paths) / 1e6
    parsing = cost_of([YQ, "select(false)", *paths], (0,), runs)
    judging = cost_of([BELAY, "diff", *paths, "-o", "json"], (2,), runs)
    ratio, memory = parsing.seconds / judging.seconds, judging.megabytes / size
    print(f"{title:<32} {size:5.1f} MB  yq {parsing.seconds:6.2f} s  diff {judging.seconds:6.3f} s  "
          f"{ratio:4.1f} times as fast  {judging.megabytes:4.0f} MB ({memory:.1f} times the input)", flush=True)
    return ratio >= 5 and memory <= 6


def scales(folder: Path, verb: str, status: int, runs: int) -> bool:
    seconds = [cost_of([BELAY, verb, *write_pair(folder, count, fleet(("1.21.2", "1.23.0"), True)), "-o", "json"],
                       (status,), runs).seconds for count in (100, 1_000, 10_000)]
    steps = [larger / smaller for smaller, larger in zip(seconds, seconds[1:])]
    print(f"{verb} on 100, 1,000 and 10,000 datastores: " + ", ".join(f"{s:.3f} s" for s in seconds)
          + "; each step " + " and ".join(f"{step:.1f}" for step in steps) + " times", flush=True)
    return max(steps) <= 12


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--renders", type=Path, default=ROOT.parent / "shared" / "data" / "renders" / "psmdb")
    parser.add_argument("--megabytes", type=float, default=50, help="of each input")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        inputs = {"a fleet, all of one name": fleet(("1.21.2", "1.22.0"), False),
                  "a fleet, each of its own name": fleet(("1.21.2", "1.22.0"), True)}
        met = []
        if options.renders.is_dir():
            inputs["real renders repeated"] = real_release(options.renders)
            paths = write_pair(folder, 1, real_release(options.renders))
            against_yq("one real release with its CRDs", paths, options.runs)  # start-up weighs too much for a target
        else:
            print(f"{options.renders} is not there, so real renders are not measured")
        for title, piece in inputs.items():
            copies = round(options.megabytes * 1e6 / len(piece(0, 10_000)))
            met.append(against_yq(title, write_pair(folder, copies, piece), options.runs))
        met += [scales(folder, "diff", 4, options.runs), scales(folder, "plan", 0, options.runs)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
