"""Builds small git repositories for the tests of `belay release`."""
import os
import subprocess
from pathlib import Path

import yaml

DIGEST_A, DIGEST_B = ("sha256:" + letter * 64 for letter in "ab")

DEPLOYMENT = """\
apiVersion: apps/v1
kind: Deployment
metadata: {name: manager}
spec:
  selector: {matchLabels: {app: manager}}
  template:
    metadata: {labels: {app: manager}}
    spec:
      containers:
        - name: manager
          image: {{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
"""


def chart_files(version, app="v1.0.0", agent="v6.0.0", image=None, **manifest):
    values = {"image": {"repository": "example.com/acme/operator", "tag": "", **(image or {})},
              "sidecar": {"repository": "example.com/acme/agent", "tag": agent}}
    return {"chart/Chart.yaml": yaml.safe_dump({"apiVersion": "v2", "name": "acme", "version": version,
                                                "appVersion": app, **manifest}),
            "chart/values.yaml": yaml.safe_dump(values),
            "chart/templates/manager.yaml": DEPLOYMENT}


class Repository:
    """Each commit is made a day after the one before, from 2 January 2026."""

    def __init__(self, path, monkeypatch):
        self.path = Path(path)
        self.monkeypatch = monkeypatch
        self.day = 0
        for name, value in {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", "GIT_AUTHOR_NAME": "test",
                            "GIT_COMMITTER_NAME": "test", "EMAIL": "test@example.com"}.items():
            monkeypatch.setenv(name, value)
        self.path.mkdir()
        monkeypatch.chdir(self.path)
        self.git("init", "--quiet", "--initial-branch", "main")

    def git(self, *arguments):
        return subprocess.run(["git", *map(str, arguments)], cwd=self.path, check=True, capture_output=True,
                              text=True).stdout.strip()

    def write(self, files):
        for name, text in files.items():
            (self.path / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).write_bytes(text.encode())

    def commit(self, message, files, *tags):
        """`files` maps names to texts, or is a folder in which to make a new file."""
        self.day += 1
        for name in ("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"):
            self.monkeypatch.setenv(name, f"{1767268800 + self.day * 86400} +0000")
        self.write({f"{files}/day-{self.day}": message} if isinstance(files, str) else files)
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--message", message)
        self.tag(*tags)
        return self.git("rev-parse", "HEAD")

    def tag(self, *tags):
        for tag in tags:
            self.git("tag", tag)

    def switch(self, *arguments):
        self.git("switch", "--quiet", *arguments)


def released(path, monkeypatch):
    """An operator with a nested cli, an agent and a chart, each released once, with no release branches."""
    repository = Repository(path, monkeypatch)
    repository.commit("feat: start", {"operator/main.go": "", "operator/cmd/cli/main.go": "", "agent/main.py": "",
                                      "e2e-tests/cli/run": "",
                                      **chart_files("1.0.0")}, "operator/v1.0.0", "cli/v0.1.0", "chart/v1.0.0")
    repository.git("tag", "--annotate", "--message", "agent", "agent/v6.0.0")
    return repository
