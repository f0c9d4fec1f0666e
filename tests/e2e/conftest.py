"""Fixtures for the tests that drive the built binary."""
from collections import Counter

import pytest

from support.cluster import cluster, control_plane, controllers, proxy, second_api_server  # noqa: F401
from support.command import Belay


@pytest.fixture(autouse=True)
def own_environment(tmp_path, monkeypatch):
    """No test sees the user's clusters, Helm state or belay.yaml."""
    kubeconfig = tmp_path / ".kubeconfig"
    kubeconfig.touch(mode=0o600)
    monkeypatch.setenv("KUBECONFIG", str(kubeconfig))
    for name in ("HELM_CACHE_HOME", "HELM_CONFIG_HOME", "HELM_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / ".helm"))
    monkeypatch.setenv("GOGC", "400")  # helm starts thousands of times, and this saves a quarter of its CPU
    monkeypatch.setenv("BELAY_CACHE", str(tmp_path / ".cache"))
    for name in ("KUBERNETES_SERVICE_HOST", "KUBERNETES_SERVICE_PORT", "NO_COLOR", "HELM_BIN", "HELM_NAMESPACE",
                 "HELM_PLUGIN_NAME", "HELM_PLUGINS"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def belay():
    return Belay()


def pytest_terminal_summary(terminalreporter):
    """One line for each reason to skip, where pytest would print one for each test."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", []))
    for reason, count in reasons.most_common():
        terminalreporter.write_line(f"{reason} [{count} tests]")
