#!/usr/bin/env python3
"""Times `belay migrate` against `kubectl get -o json | kubectl replace -f -`, and measures its peak memory.

Each contender gets a fresh CRD on a fresh etcd and kube-apiserver (scripts/tools kubernetes), and what it did is checked
in etcd. It exits 1 if a target is missed.
"""
import argparse
import importlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
PROGRAMS = Path(os.environ.get("BELAY_TOOLS") or CACHE / "belay" / "tools") / "kubernetes" / "bin"
PADDING = "x" * 200

# The servers and the CRD are those of the end-to-end tests, which are not typed.
sys.path.insert(0, str(ROOT / "tests" / "e2e"))
control_plane: Any = importlib.import_module("support.control_plane")
widgets: Any = importlib.import_module("support.widgets")


@dataclass
class Setting:
    crd: str
    environment: dict[str, str]


@dataclass
class Migration:
    seconds: float
    rewriting_seconds: float
    peak_megabytes: float


@contextmanager
def stale_objects(count: int) -> Iterator[Setting]:
    """A cluster with that many objects in the old version, none of which may be left afterwards."""
    with tempfile.TemporaryDirectory() as folder, control_plane.ControlPlane(PROGRAMS, folder) as plane:
        print(f"creating {count} objects", file=sys.stderr)
        crd = widgets.Widgets(plane.api, plane, "bench.test").fill(count, PADDING).flip()
        time.sleep(3)  # kubectl does not wait for the new storage version by itself
        kubeconfig = plane.write_kubeconfig(Path(folder) / "kubeconfig")
        yield Setting(crd.name, {**os.environ, "KUBECONFIG": str(kubeconfig), "KUBECACHEDIR": f"{folder}/cache"})
        if (encodings := dict(crd.encodings)) != {widgets.NEW: count}:
            sys.exit(f"etcd holds {encodings}")


def time_kubectl(count: int) -> float:
    kubectl = PROGRAMS / "kubectl"
    with stale_objects(count) as setting:
        started = time.monotonic()
        with subprocess.Popen([kubectl, "get", setting.crd, "--all-namespaces", "-o", "json"], env=setting.environment,
                              stdout=subprocess.PIPE) as listing:
            subprocess.run([kubectl, "replace", "-f", "-"], env=setting.environment, stdin=listing.stdout,
                           stdout=subprocess.DEVNULL, check=True)
        return time.monotonic() - started


def peak_kilobytes(process: int) -> int:
    """From /proc, since the rusage of a child starts at the size of its parent."""
    lines = Path(f"/proc/{process}/status").read_text(encoding="utf-8").splitlines()
    return max((int(line.split()[1]) for line in lines if line.startswith("VmHWM:")), default=0)


def time_belay(belay: Path, count: int) -> Migration:
    with stale_objects(count) as setting:
        started, peak = time.monotonic(), 0
        with subprocess.Popen([belay, "migrate", setting.crd, "-o", "json"], env=setting.environment,
                              stdout=subprocess.PIPE) as process:
            while process.poll() is None:
                peak = max(peak, peak_kilobytes(process.pid))
                time.sleep(0.05)
            seconds = time.monotonic() - started
            output = process.communicate()[0].decode()
        if process.returncode != 0:
            sys.exit(output)
        return Migration(seconds, json.loads(output)["crds"][0]["passSeconds"][0], peak * 1024 / 1e6)


def meets(target: str, figure: str, holds: bool) -> bool:
    print(f"{figure:<72} {target}: {'met' if holds else 'MISSED'}", flush=True)
    return holds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--belay", type=Path, default=Path(os.environ.get("BELAY", ROOT / "build" / "belay")))
    parser.add_argument("--objects", type=int, default=20_000, help="for the comparison; 0 skips it")
    parser.add_argument("--memory-objects", type=int, default=50_000, help="for the peak memory; 0 skips it")
    options = parser.parse_args()

    results: list[bool] = []
    if options.objects:
        theirs, ours = time_kubectl(options.objects), time_belay(options.belay.resolve(), options.objects)
        print(f"kubectl get | kubectl replace, {options.objects} objects: {theirs:.1f} s")
        for name, seconds, least in (("rewriting pass", ours.rewriting_seconds, 2), ("whole command", ours.seconds, 1)):
            figure = f"belay migrate, {name}: {seconds:.1f} s, {theirs / seconds:.2f} times as fast"
            results.append(meets(f"at least {least}", figure, theirs / seconds >= least))
    if options.memory_objects:
        peak = time_belay(options.belay.resolve(), options.memory_objects).peak_megabytes
        figure = f"belay migrate, peak memory at {options.memory_objects} objects: {peak:.1f} MB"
        results.append(meets("under 64", figure, peak < 64))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
