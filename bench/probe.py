#!/usr/bin/env python3
"""Times `belay probe` beside the same check in mongosh: connect with TLS and SCRAM, read the version and the feature
compatibility version, and open a change stream. It starts a one-member replica set of its own on loopback.

Usage: bench/probe.py [--belay build/belay] [--mongosh PATH] [--runs 10]     (mongosh: npm install mongosh)
"""
import argparse
import json
import os
import shutil
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
MONGOD = Path(os.environ.get("BELAY_TOOLS") or CACHE / "belay" / "tools") / "mongodb8" / "bin" / "mongod"

SET_UP = """
const admin = connect(process.env.URI);
admin.runCommand({replSetInitiate: {_id: "rs0", members: [{_id: 0, host: process.env.ADDRESS}]}});
while (!admin.hello().isWritablePrimary) sleep(100);
admin.createUser({user: "app", pwd: "bench", roles: ["clusterMonitor", "readAnyDatabase"]});
"""
CHECK = """
const shop = connect(process.env.URI);
const fcv = shop.adminCommand({getParameter: 1, featureCompatibilityVersion: 1}).featureCompatibilityVersion.version;
// Not watch(), which also waits a second for a first event.
const {cursor} = shop.runCommand({aggregate: 1, pipeline: [{$changeStream: {}}], cursor: {}});
shop.runCommand({killCursors: "$cmd.aggregate", cursors: [cursor.id]});
print(JSON.stringify({facts: {version: shop.version(), fcv}}));
"""


@contextmanager
def replica_set(folder: Path) -> Iterator[str]:
    """The address of a server that is not yet initiated. Its certificate is folder/ca.crt."""
    subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=bench", "-addext",
                    "subjectAltName=IP:127.0.0.1", "-out", "ca.crt", "-keyout", "ca.key"], cwd=folder, check=True,
                   capture_output=True)
    (folder / "server.pem").write_text((folder / "ca.crt").read_text() + (folder / "ca.key").read_text())
    (folder / "key").write_text("membersonly")
    (folder / "key").chmod(0o400)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [str(MONGOD), "--bind_ip=127.0.0.1", f"--port={port}", "--nounixsocket", "--dbpath=.", "--replSet=rs0",
               "--keyFile=key", "--tlsMode=requireTLS", "--tlsCertificateKeyFile=server.pem", "--tlsCAFile=ca.crt",
               "--tlsAllowConnectionsWithoutCertificates"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as server:
        try:
            yield f"127.0.0.1:{port}"
        finally:
            server.kill()


def timed(command: list[str], environment: dict[str, str]) -> tuple[float, str]:
    """The seconds that a check takes, and what it learnt."""
    start = time.perf_counter()
    output = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout
    seconds = time.perf_counter() - start
    facts = json.loads(output[output.index("{"):])["facts"]
    return seconds, f"MongoDB {facts['version']}, FCV {facts['fcv']}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--belay", default=os.environ.get("BELAY", str(ROOT / "build" / "belay")))
    parser.add_argument("--mongosh", default=shutil.which("mongosh"))
    parser.add_argument("--runs", type=int, default=10)
    options = parser.parse_args()
    if not options.mongosh or not MONGOD.exists():
        parser.error("this needs mongosh (npm install mongosh, then --mongosh) and mongod (scripts/tools mongodb8)")

    with tempfile.TemporaryDirectory() as name, replica_set(Path(name)) as address:
        environment = {"PATH": os.environ["PATH"], "HOME": name, "ADDRESS": address,
                       "MONGOSH_FORCE_DISABLE_TELEMETRY_FOR_TESTING": "1"}
        mongosh = [options.mongosh, "--nodb", "--quiet", "--norc", "--eval"]
        tls = f"tls=true&tlsCAFile={name}/ca.crt"
        environment["URI"] = f"mongodb://{address}/admin?directConnection=true&serverSelectionTimeoutMS=60000&{tls}"
        subprocess.run([*mongosh, SET_UP], env=environment, check=True, stdout=subprocess.DEVNULL)

        environment["URI"] = f"mongodb://app:bench@{address}/shop?authSource=admin&replicaSet=rs0&{tls}"
        checks = [[options.belay, "probe", "env:URI", "-o", "json"], [*mongosh, CHECK]]
        # In turns, so that both meet the same load. The first round only warms the caches.
        rounds = [[timed(check, environment) for check in checks] for _ in range(options.runs + 1)][1:]

    (answer,) = {learnt for each in rounds for _, learnt in each}
    ours, theirs = (statistics.median(each[side][0] for each in rounds) for side in (0, 1))
    print(f"{answer}; median of {options.runs} runs")
    print(f"belay probe  {ours:.3f} s\nmongosh      {theirs:.3f} s\nratio        {theirs / ours:.1f}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
