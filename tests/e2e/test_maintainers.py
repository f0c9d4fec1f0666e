"""What a chart's maintainer gets from each verb, having given no values."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from support.command import ROOT
from support.guards import PLATFORM, guarded, template, values
from support.ladders import variant
from support.tools import use_helm


@pytest.fixture(autouse=True)
def helm(monkeypatch):
    use_helm(monkeypatch)


def copy(name):
    shutil.copytree(ROOT / "tests/charts" / name, ".", dirs_exist_ok=True)


def edit_both(file, *edits):
    for side in ("old", "new"):
        variant(Path(side, file), Path(side, file), *edits)


def counted(run):
    return {(each["rule"], each.get("cluster") or "") for each in run.json["findings"] if each["severity"] != "advice"}


def documents(text):
    return [document for document in yaml.load_all(text, yaml.CSafeLoader) if document]


def test_a_password_that_lookup_keeps_is_no_change(belay):
    copy("looked-up-password-in-resource")
    assert belay("diff", "vat", "vat", "-o", "json").json["verdict"] == "safe"


def test_notes_name_the_store_s_own_switch_keys_and_builds(belay):
    copy("optional-store")
    [callout] = belay("notes", "old", "new", "-o", "json").json["callouts"]
    assert callout["switches"] == ["useOperator=true"]
    assert [move["valuesKeys"] for move in callout["moves"]] == [
        ["operator.image.tag"],
        ["database.crVersion"],
        ["database.image.tag"],
    ]
    assert callout["certified"][0]["holds"] and "8.0.19-7" in callout["certified"][0]["versions"]
    rungs = callout["ladder"]["rungs"]
    assert [rung["oldChart"] for rung in rungs] == [True, True, True, False]
    assert rungs[1]["values"] == ["operator.image.tag=1.22.0", "database.crVersion=1.22.0"] and rungs[3]["values"] == []
    text = belay("notes", "old", "new", "-o", "markdown").out
    assert "**Stay on the old chart until step 4.**" in text
    assert "1. Move operator to 1.22.0 (no member restarts): old chart, with `operator.image.tag=1.22.0`" in text


def test_notes_keep_apart_two_stores_of_one_name(belay):
    copy("optional-store")
    edit_both("values.yaml", ("useOperator: false\nuseClassic: false", "useOperator: true\nuseClassic: true"))
    [callout] = belay("notes", "old", "new", "-o", "json").json["callouts"]
    assert callout["moves"][-1]["valuesKeys"] == ["database.image.tag"] and callout["certified"]


def test_an_operator_and_its_resource_that_each_have_a_switch_are_one_store(belay):
    copy("optional-store")
    edit_both(
        "Chart.yaml", ("condition: useOperator}\n  - {name: classic", "condition: useDatabase}\n  - {name: classic")
    )
    edit_both("values.yaml", ("useClassic: false", "useClassic: false\nuseDatabase: false"))
    [callout] = belay("notes", "old", "new", "-o", "json").json["callouts"]
    assert (
        sorted(callout["switches"]) == ["useDatabase=true", "useOperator=true"] and len(callout["ladder"]["rungs"]) == 4
    )


def test_diff_and_check_switch_each_store_on(belay):
    copy("optional-store")
    run = belay("diff", "old", "new", "-o", "json")
    assert run.status == 4 and ("version-skip", "with useOperator=true") in counted(run), run
    assert [each["name"] for each in run.json["clusters"] if each["name"]] == [
        "with useOperator=true",
        "with useClassic=true",
    ]
    assert "no-datastore" not in run.rules
    assert "Chart with useOperator=true: BLOCKED" in belay("diff", "old", "new").out
    assert belay("diff", "new", "new").status == 0
    for flags in (["--set", "useClassic=true"], ["-f", "/dev/null"]):
        assert belay("diff", "old", "new", *flags).status == 0
    variant("new/charts/database/values.yaml", "new/charts/database/values.yaml", ("1.23.0", "1.21.1"))
    assert ("version-skew", "with useOperator=true") in counted(belay("check", "new", "-o", "json"))


def test_a_store_behind_an_if_in_a_template(belay):
    copy("optional-store")
    store = Path("old/charts/classic/templates/s.yaml").read_text().replace(".Values.image", ".Values.db.image")
    for side, tag in (("old", "6.0.3"), ("new", "8.0.3")):
        Path("plain", side, "templates").mkdir(parents=True)
        Path("plain", side, "Chart.yaml").write_text("{apiVersion: v2, name: app, version: 1.0.0}")
        Path("plain", side, "values.yaml").write_text(
            json.dumps({"db": {"enabled": False, "image": {"repository": "mongo", "tag": tag}}})
        )
        Path("plain", side, "templates/db.yaml").write_text("{{ if .Values.db.enabled }}\n" + store + "{{ end }}")
    assert ("engine-skip", "with db.enabled=true") in counted(belay("diff", "plain/old", "plain/new", "-o", "json"))
    assert belay("notes", "plain/old", "plain/new", "-o", "json").json["callouts"][0]["switches"] == ["db.enabled=true"]


def test_a_store_that_does_not_render_is_unknown_only_if_it_changed(belay):
    copy("optional-store")
    for side in ("old", "new"):
        for subchart in ("database", "mailer"):
            Path(side, "charts", subchart, "templates/key.yaml").write_text(
                f'# {side}\n{{{{ required "a key" .Values.key }}}}'
            )
    run = belay("diff", "old", "new", "-o", "json")
    assert run.status == 3 and [each["object"] for each in run.json["findings"] if each["severity"] == "unknown"] == [
        "the subchart operator"
    ], run
    assert belay("diff", "new", "new").status == 0


def test_a_setting_that_needs_more_values_is_not_taken_for_a_datastore(belay):
    run = belay("check", ROOT / "charts/mongodb")
    assert run.status == 0 and "does not render" not in run.out, run


def test_a_store_that_the_old_chart_does_not_offer_upgrades_nobody(belay):
    copy("optional-store")
    shutil.rmtree("old")
    shutil.copytree("new/charts/classic", "old")
    Path("new/templates/classic.yaml").write_text(
        "{{ if not .Values.useOperator }}\n" + Path("old/templates/s.yaml").read_text() + "{{ end }}"
    )
    Path("new/values.yaml").write_text(Path("new/values.yaml").read_text() + Path("old/values.yaml").read_text())
    assert belay("diff", "old", "new").status == 0
    assert belay("notes", "old", "new", "-o", "json").json["needed"] is False


def test_moving_to_the_other_store_leaves_the_data_behind(belay):
    copy("optional-store")
    run = belay("diff", "new", "new", "--from-set", "useClassic=true", "--to-set", "useOperator=true")
    assert run.status == 4 and "is removed" in run.out and "is new and starts EMPTY" in run.out, run
    assert "data-stranded" in run.out and "OUTAGE" not in run.out


def test_the_policy_covers_each_store_and_exempts_no_made_up_account(belay):
    copy("optional-store")
    operator = "new/charts/operator/templates/operator.yaml"
    variant(
        operator,
        operator,
        ("      containers:", "      serviceAccountName: {{ .Release.Name }}-operator\n      containers:"),
    )
    run = belay("guard", "policy", "new")
    assert {each["metadata"]["name"] for each in documents(run.out)} == {
        "belay-percona-mongodb-operator",
        "belay-percona-mongodb-perconaservermongodb",
        "belay-statefulset-events",
    }
    assert "system:serviceaccount" not in run.out and "give --release and -n" in run.err
    named = belay("guard", "policy", "new", "--release", "shop", "-n", "db")
    assert '["system:serviceaccount:db:shop-operator"]' in named.out.replace("\\", "")
    assert "what system:serviceaccount:db:shop-operator writes" in named.err
    variant(operator, operator, ("{{ .Release.Name }}-operator\n      containers", "default\n      containers"))
    assert "system:serviceaccount" not in belay("guard", "policy", "new", "--release", "shop", "-n", "db").out


@pytest.mark.parametrize(
    "rule, moves",
    [
        (None, [["operator", "init"], ["crVersion"], ["operator", "init"], ["crVersion", "mongod"]]),
        (
            "ne .Values.database.crVersion .Values.operator.image.tag",
            [["operator", "crVersion", "init"], ["operator", "crVersion", "init"], ["mongod"]],
        ),
        (
            'and (eq .Values.operator.image.tag "1.23.0") (ne .Values.database.image.tag "8.0.26-11")',
            [["operator"], ["crVersion", "init"], ["operator", "crVersion", "init", "mongod"]],
        ),
    ],
)
def test_plan_finds_a_ladder_that_the_chart_s_own_guard_takes(belay, rule, moves):
    copy("chart-has-its-own-guard")
    for side in ("old", "new") if rule else ():
        Path(side, "templates/own-guard.yaml").write_text(
            f'{{{{ if {rule} }}}}{{{{ fail "not together" }}}}{{{{ end }}}}'
        )
    run = belay("plan", "old", "new", "--out", "ladder", "-o", "json")
    assert run.status == 0, run
    rungs = json.loads(Path("ladder/plan.json").read_text())["rungs"]
    assert [[change["knob"] for change in rung["changes"]] for rung in run.json["rungs"]] == moves
    for number in range(1, len(rungs) + 1):
        assert (
            template("old" if number < len(rungs) else "new", {}, "-f", f"ladder/{number:02}/values.yaml").status == 0
        )


def test_plan_stops_at_another_release_if_the_chart_refuses_one(belay):
    copy("chart-has-its-own-guard")
    own, database = "old/values.yaml", "old/charts/database/values.yaml"
    variant(own, own, ("{tag: 1.21.1}", "{tag: 1.20.1}"), (", tag: 1.21.1", ", tag: 1.20.1"))
    variant(database, database, ("1.21.1", "1.20.1"), ("8.0.12-4", "8.0.8-3"))

    def stops_with(*refused):
        tags = " ".join(f'"{tag}"' for tag in refused)
        for side in ("old", "new"):
            Path(side, "templates/own-guard.yaml").write_text(
                f'{{{{ if has .Values.operator.image.tag (list {tags}) }}}}{{{{ fail "not that" }}}}{{{{ end }}}}'
            )
        run = belay("plan", "old", "new", "-o", "json")
        assert run.status == 0, run
        return [move["to"] for rung in run.json["rungs"] for move in rung["changes"] if move["knob"] == "operator"]

    assert stops_with() == ["1.21.2", "1.22.0", "1.23.0"]
    assert stops_with("1.21.2") == ["1.21.1", "1.22.0", "1.23.0"]
    assert "The chart refuses the cheapest ladder" in belay("plan", "old", "new").out


def test_a_chart_that_takes_no_ladder_is_not_told_to_give_itself(belay):
    copy("chart-has-its-own-guard")
    for side in ("old", "new"):
        Path(side, "templates/own-guard.yaml").write_text(
            '{{ if eq .Values.operator.image.tag "1.22.0" }}{{ fail "not that" }}{{ end }}'
        )
    run = belay("plan", "old", "new")
    assert run.status == 4 and "not that" in run.out and "Give FROM" not in run.out, run
    assert "The chart's values cannot make these steps" in belay("notes", "old", "new").out


def pod_of(text):
    (job,) = [each for each in documents(text) if each["kind"] == "Job"]
    pod = job["spec"]["template"]["spec"]
    return [pod.get(field) for field in ("imagePullSecrets", "tolerations", "nodeSelector")]


def test_the_hook_takes_pull_secrets_tolerations_and_a_node_selector(belay, tmp_path):
    flags = [
        "--pull-secret=a",
        "--toleration=gpu:NoSchedule",
        "--toleration=team=db",
        "--node-selector=kubernetes.io/os=linux",
    ]
    flagged = [
        [{"name": "a"}],
        [
            {"key": "gpu", "operator": "Exists", "effect": "NoSchedule"},
            {"key": "team", "operator": "Equal", "value": "db"},
        ],
        {"kubernetes.io/os": "linux"},
    ]
    manifests = template(PLATFORM, values()).out
    assert pod_of(belay("guard", "job", "-", *flags, stdin=manifests).out) == flagged
    for bad in ("--toleration=gpu:Never", "--node-selector=linux", "--pull-secret=A B"):
        run = belay("guard", "job", "-", bad, stdin=manifests)
        assert run.status == 1 and bad.partition("=")[0] + " takes" in run.err, run
    chart = guarded(tmp_path, "job")
    assert pod_of(template(chart, values()).out) == [None, None, None]
    shared = values()
    shared["global"]["imagePullSecrets"] = ["g"]
    assert pod_of(template(chart, shared, major=3).out) == [[{"name": "g"}], None, None]
    assert belay("guard", "job", chart, *flags).status == 0
    assert pod_of(template(chart, values()).out) == flagged
    own = {
        "imagePullSecrets": ["b", {"name": "c"}],
        "tolerations": [{"operator": "Exists"}],
        "nodeSelector": {"pool": "system"},
    }
    assert pod_of(template(chart, {**shared, "datastoreGuard": own}).out) == [
        [{"name": "b"}, {"name": "c"}],
        own["tolerations"],
        own["nodeSelector"],
    ]
