"""What belay says of charts/mongodb. Row numbers are those of the table of silent failures in docs/chart.md."""
import json
from pathlib import Path

import pytest

from support.chart import CHART, MODES, USERS, template
from support.databases import Mongod
from support.tools import shared, use_helm


def rendered(name, values):
    Path(name).write_text(template(values).out)
    return name


@pytest.mark.parametrize("mode", MODES)
def test_check_passes_every_mode(belay, monkeypatch, mode):
    use_helm(monkeypatch)
    Path("values.json").write_text(json.dumps(MODES[mode]))
    run = belay("check", CHART, "-f", "values.json", "--release=db", "-o", "json")
    assert run.status == 0 and run.json["verdict"] == "safe", run
    assert "db" in belay("show", CHART, "-f", "values.json", "--release=db").out


@pytest.mark.parametrize("mode", ["external", "sharded", "restored"])
def test_check_passes_beside_the_operator_and_its_crd(belay, mode):
    operator = shared("data/renders/psmdb/psmdb-operator-1.22.0.yaml")
    run = belay("check", f"{operator},{rendered('db.yaml', MODES[mode])}", "-o", "json")
    assert run.status == 0, run


@pytest.mark.parametrize("before, after, status, rule", [
    pytest.param({"replicas": 2, "tls": {"required": False}}, {"replicas": 2}, 2, "outage", id="row-8"),
    pytest.param({}, {"storageClass": "fast"}, 4, "immutable-field", id="row-15"),
    pytest.param(USERS, USERS, 0, None, id="row-16"),
    pytest.param({}, {"size": "20Gi"}, 0, None, id="row-17"),
    pytest.param({}, {"size": "5Gi"}, 4, "volume-shrink", id="shrink"),
    pytest.param({}, {"resourcesPreset": "c1.large"}, 2, "restart", id="preset"),
])
def test_diff(belay, before, after, status, rule):
    run = belay("diff", rendered("from.yaml", before), rendered("to.yaml", after), "-o", "json")
    assert run.status == status and (rule is None or rule in run.rules), run


@pytest.mark.parametrize("wish, values", [
    ("memory=4Gi", '{"resources":{"memory":"4Gi"}}'),
    ("cpu=2", '{"resources":{"cpu":"2"}}'),
    ("version=8.0.19-7", '{"version":"8.0.19-7"}'),
])
def test_set_finds_the_value_under_a_preset(belay, monkeypatch, wish, values):
    use_helm(monkeypatch)
    run = belay("set", CHART, wish, "--release=db", "-o", "json")
    assert run.status == 0 and f"Add to your values for mongodb: {values}" in run.json["notes"], run


def test_a_probed_fcv_decides_a_major_upgrade(belay, tmp_path):
    change = ("diff", rendered("from.yaml", {"version": "v7"}), rendered("to.yaml", {"version": "v8"}), "-o", "json")
    assert "fact-needed" in belay(*change).rules
    with Mongod(7, tmp_path / "data") as server:
        run = belay(*change, "--fact=fcv=6.0", "--probe=shop/db=env:URI", env={"URI": server.uri()})
        assert run.json["verdict"] == "disruptive", run
    gone = belay(*change, "--probe=env:URI", env={"URI": server.uri()})
    assert gone.status == 1 and "is unreachable" in gone.err
    assert "--probe takes" in belay(*change, "--probe", server.uri()).err


def test_row_22_diff_reports_a_user_that_stays_in_the_database(belay):
    fewer = {"users": {"app": {}}, "databases": {"shop": {"roles": {"admin": ["app"]}}}}
    run = belay("diff", rendered("from.yaml", USERS), rendered("to.yaml", fewer), "-o", "json")
    assert ("edit-ignored", "spec.users") in [(each["rule"], each["path"]) for each in run.json["findings"]]


@pytest.mark.parametrize("name, rule", [pytest.param("external-no-host", "horizon-unreachable", id="row-2"),
                                        pytest.param("sharded", "agent-uncertified", id="row-21")])
def test_check_reports_the_faults_of_another_chart(belay, name, rule):
    assert rule in belay("check", shared(f"data/renders/cozystack-mongodb/{name}.yaml"), "-o", "json").rules
