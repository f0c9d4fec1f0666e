"""Finds the real programs that scripts/tools installs, and the optional folder of shared data."""
import os
from pathlib import Path

import pytest

from support.command import ROOT

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
TOOLS = Path(os.environ.get("BELAY_TOOLS") or CACHE / "belay" / "tools")


def tool(package, program):
    """The path of a program. Without it the test is skipped, or under CI fails."""
    path = TOOLS / package / "bin" / program
    if not path.exists():
        reason = f"{program} is not installed: run scripts/tools {package} (it needs micromamba, mamba or conda)"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return path


def use_helm(monkeypatch, major=4):
    """Puts that Helm first on PATH."""
    helm = tool(f"helm{major}", "helm")
    monkeypatch.setenv("PATH", f"{helm.parent}{os.pathsep}{os.environ['PATH']}")
    return helm


def use_renderers(monkeypatch, helm=4):
    """Puts Helm, kustomize and helmfile first on PATH."""
    for name in ("helmfile", "kustomize"):
        monkeypatch.setenv("PATH", f"{tool(name, name).parent}{os.pathsep}{os.environ['PATH']}")
    use_helm(monkeypatch, helm)


def shared(relative):
    """A path in the folder of vendor data beside the checkout. Without that folder the test is skipped."""
    path = ROOT.parent / "shared" / relative
    if not path.exists():
        pytest.skip("the vendor data in ../shared is not there")
    return path
