"""Runs the built binary."""
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BINARY = Path(os.environ.get("BELAY", ROOT / "build" / "belay")).resolve()


class Run:
    def __init__(self, process):
        self.status = process.returncode
        self.out = process.stdout.decode()
        self.err = process.stderr.decode(errors="replace")

    @property
    def json(self):
        assert self.out, self.err
        return json.loads(self.out)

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
