#!/usr/bin/env python3
"""Measures whether belay's CPU time keeps in step with its input. It exits 1 if a target is missed.

Ten times the StatefulSets in a namespace, the KafkaTopics or the shards may cost `diff` twelve times the CPU. `plan`
for 300 datastores that differ in memory and engine version may cost five times what it does for 3.
"""
import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BELAY = Path(os.environ.get("BELAY") or Path(__file__).resolve().parents[1] / "build" / "belay")

Manifest = dict[str, Any]


def manifest(api_version: str, kind: str, name: str, spec: Manifest, namespace: str = "db") -> Manifest:
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name, "namespace": namespace}, "spec": spec}


def workload(kind: str, name: str, container: Manifest, volumes: list[Manifest]) -> Manifest:
    template = {"metadata": {"labels": {"app": name}}, "spec": {"containers": [container], "volumes": volumes}}
    return manifest("apps/v1", kind, name, {"selector": {"matchLabels": {"app": name}}, "template": template})


def operator(image: str, variable: str, watched: str) -> Manifest:
    container = {"name": "operator", "image": image, "env": [{"name": variable, "value": watched}]}
    return workload("Deployment", "operator", container, [])


def stateful_sets(count: int, is_after: bool) -> list[Manifest]:
    objects = []
    for name in (f"store-{number}" for number in range(count)):
        container = {"name": "db", "image": "postgres:16.6" if is_after else "postgres:16.4",
                     "volumeMounts": [{"name": "data", "mountPath": "/var/lib/postgresql/data"}]}
        objects += [
            manifest("v1", "PersistentVolumeClaim", name, {"resources": {"requests": {"storage": "1Gi"}}}),
            manifest("v1", "Service", name, {"selector": {"app": name}, "ports": [{"port": 5432}]}),
            manifest("networking.k8s.io/v1", "NetworkPolicy", name,
                     {"podSelector": {"matchLabels": {"app": name}}, "ingress": [{"ports": [{"port": 5432}]}]}),
            workload("StatefulSet", name, container, [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]),
        ]
    return objects


def topics(count: int, is_after: bool) -> list[Manifest]:
    api = "kafka.strimzi.io/v1beta2"
    listener = {"name": "plain", "port": 9092, "type": "internal", "tls": False}
    kafka = {"kafka": {"version": "4.1.0", "listeners": [listener]}, "entityOperator": {"topicOperator": {}}}
    pool = {"replicas": 3, "roles": ["controller", "broker"], "storage": {"type": "persistent-claim", "size": "10Gi"}}
    parts = [manifest(api, "KafkaNodePool", "nodes", pool)]
    parts += [manifest(api, "KafkaTopic", f"topic-{number}", {"partitions": 6 if is_after else 3, "replicas": 3})
              for number in range(count)]
    for part in parts:
        part["metadata"]["labels"] = {"strimzi.io/cluster": "events"}
    return [operator("quay.io/strimzi/operator:0.48.0", "STRIMZI_NAMESPACE", "db"),
            manifest(api, "Kafka", "events", kafka), *parts]


def replica_set(name: str, megabytes: int) -> Manifest:
    return {"name": name, "size": 3, "resources": {"requests": {"memory": f"{megabytes}Mi"}},
            "volumeSpec": {"persistentVolumeClaim": {"resources": {"requests": {"storage": "20Gi"}}}}}


def mongodb(namespace: str, version: str, engine: str, spec: Manifest) -> Manifest:
    common = {"crVersion": version, "image": f"percona/percona-server-mongodb:{engine}",
              "updateStrategy": "SmartUpdate", "upgradeOptions": {"apply": "disabled"}}
    return manifest("psmdb.percona.com/v1", "PerconaServerMongoDB", "events", common | spec, namespace)


def mongodb_operator(version: str) -> Manifest:
    return operator(f"percona/percona-server-mongodb-operator:{version}", "WATCH_NAMESPACE", "")


def shards(count: int, is_after: bool) -> list[Manifest]:
    version, engine = ("1.23.0", "8.0.26-11") if is_after else ("1.21.1", "8.0.12-4")
    spec = {"replsets": [replica_set(f"rs{number}", 1000 + number) for number in range(count)],
            "sharding": {"enabled": True, "configsvrReplSet": replica_set("cfg", 1000), "mongos": {"size": 3}}}
    return [mongodb_operator(version), mongodb("db", version, engine, spec)]


def old_fleet(count: int, is_after: bool) -> list[Manifest]:
    version = "1.23.0" if is_after else "1.16.2"
    engines = ["8.0.26-11"] if is_after else ["5.0.26-22", "6.0.15-12", "7.0.8-5"]
    return [mongodb_operator(version),
            *(mongodb(f"site-{number}", version, engines[number % len(engines)],
                      {"replsets": [replica_set("rs0", 1000 + number)]}) for number in range(count))]


@dataclass(frozen=True)
class Target:
    verb: str
    noun: str
    generate: Callable[[int, bool], list[Manifest]]
    small: int
    large: int
    most: float  # the ratio of their CPU times
    status: int  # that belay must exit with


TARGETS = [
    Target("diff", "StatefulSets in a namespace", stateful_sets, 200, 2_000, 12, 2),
    Target("diff", "KafkaTopics", topics, 2_000, 20_000, 12, 0),
    Target("diff", "shards", shards, 100, 1_000, 12, 4),
    Target("plan", "datastores over seven minors", old_fleet, 3, 300, 5, 0),
]


def cpu_seconds(target: Target, count: int, folder: Path, runs: int) -> float:
    """The least of several runs."""
    paths = [folder / "from.json", folder / "to.json"]
    for path, is_after in zip(paths, (False, True), strict=True):
        path.write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": target.generate(count, is_after)}))
    seconds = []
    for _ in range(runs):
        process = subprocess.Popen([BELAY, target.verb, *paths, "-o", "json"], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != target.status:
            sys.exit(f"{target.verb} of {count} {target.noun} exited {process.returncode}, not {target.status}")
        seconds.append(usage.ru_utime + usage.ru_stime)
    return float(min(seconds))


def is_met(target: Target, folder: Path, runs: int) -> bool:
    small, large = (cpu_seconds(target, count, folder, runs) for count in (target.small, target.large))
    print(f"{target.verb} of {target.small:,} and {target.large:,} {target.noun}: {small:.3f} s and {large:.3f} s, "
          f"{large / small:.1f} times (at most {target.most})", flush=True)
    return large / small <= target.most


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", default="", help="measure the targets whose description has this word")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        met = [is_met(target, Path(scratch), options.runs) for target in TARGETS if options.only in target.noun]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
