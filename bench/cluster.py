#!/usr/bin/env python3
"""Measures the peak memory of the verbs that read `cluster:`, with and without many Secrets that no datastore uses.

It runs a real etcd and kube-apiserver (scripts/tools kubernetes), and exits 1 if a target is missed.
"""
import argparse
import base64
import importlib
import json
import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from migrate import PROGRAMS, ROOT, control_plane, meets, peak_kilobytes

# The servers and the datastore are those of the end-to-end tests, which are not typed.
shop: Any = importlib.import_module("support.shop")

MOST_MEGABYTES = 30


def create_secrets(api: Any, count: int, size: int) -> None:
    def create(number: int) -> None:
        api.create({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": f"unrelated-{number}"},
                    "data": {"token": base64.b64encode(os.urandom(size)).decode()}})

    print(f"creating {count} Secrets of {size} bytes", file=sys.stderr)
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(create, range(count)))


def peak_megabytes(command: list[str], kubeconfig: Path) -> float:
    peak = 0
    environment = {**os.environ, "KUBECONFIG": str(kubeconfig)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, peak_kilobytes(process.pid))
            time.sleep(0.002)
    if process.returncode == 1:
        sys.exit(f"{' '.join(command)} failed")
    return peak * 1024 / 1e6


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--belay", type=Path, default=Path(os.environ.get("BELAY", ROOT / "build" / "belay")))
    parser.add_argument("--secrets", type=int, default=5_000)
    parser.add_argument("--bytes", type=int, default=8_192, help="in each Secret")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder, control_plane.ControlPlane(PROGRAMS, folder) as plane:
        kubeconfig = plane.write_kubeconfig(Path(folder) / "kubeconfig")
        datastore = json.loads(shop.database("db"))
        datastore["metadata"]["namespace"] = "default"
        datastore["spec"]["selector"] = {"matchLabels": {"app": "db"}}
        datastore["spec"]["template"]["metadata"] = {"labels": {"app": "db"}}
        datastore["spec"]["volumeClaimTemplates"][0]["spec"]["accessModes"] = ["ReadWriteOnce"]
        plane.api.create(datastore)
        release = Path(folder) / "release.json"
        release.write_text(json.dumps(datastore), encoding="utf-8")
        operands: dict[str, list[str]] = {"diff": [str(release)], "plan": [str(release)], "check": [], "show": [],
                                          "set": ["members=3"], "doctor": []}

        def measure() -> dict[str, float]:
            return {verb: peak_megabytes([str(options.belay.resolve()), verb, "cluster:", *more], kubeconfig)
                    for verb, more in operands.items()}

        without = measure()
        create_secrets(plane.api, options.secrets, options.bytes)
        among = measure()

    results: list[bool] = []
    for verb, peak in among.items():
        figure = f"belay {verb} cluster: {without[verb]:.1f} MB, and {peak:.1f} MB with the Secrets"
        if verb == "doctor":
            print(f"{figure:<72} no target: it looks for orphans among them")
        else:
            results.append(meets(f"under {MOST_MEGABYTES} more", figure, peak - without[verb] < MOST_MEGABYTES))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
