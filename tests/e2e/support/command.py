"""Runs the built binary."""
import functools
import json
import os
import subprocess
from pathlib import Path

from support.schemas import faults, schema_for

ROOT = Path(__file__).resolve().parents[3]
BINARY = Path(os.environ.get("BELAY", ROOT / "build" / "belay")).resolve()


class Run:
    def __init__(self, process):
        self.command = list(map(str, process.args))
        self.status = process.returncode
        self.out = process.stdout.decode()
        self.err = process.stderr.decode(errors="replace")

    @functools.cached_property
    def json(self):
        """Every report that a test reads is also held to its schema, unless its size would make that slow."""
        assert self.out, self.err
        document = json.loads(self.out)
        if self.command[0] == str(BINARY) and len(self.out) < 100_000:
            assert not faults(schema_for(self.command[1:]), document)
        return document

    @property
    def rules(self):
        return {finding["rule"] for finding in self.json["findings"]}

    def __repr__(self):
        return f"exit {self.status}\n{self.out}\n{self.err}"


class Belay:
    def __call__(self, *arguments, stdin=b"", env=None, cwd=None, timeout=300):
        stdin = stdin.encode() if isinstance(stdin, str) else stdin
        return Run(subprocess.run([BINARY, *map(str, arguments)], input=stdin, capture_output=True, cwd=cwd,
                                  env={**os.environ, **(env or {})}, timeout=timeout, check=False))
