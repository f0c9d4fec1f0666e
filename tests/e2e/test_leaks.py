"""A password or a token reaches no error, no report and no file that others can read."""
import json
import os
from pathlib import Path

import pytest

from support.shop import database, write
from support.tools import use_helm

TOKEN = "opensesame42"


@pytest.mark.parametrize("major", [3, 4])
@pytest.mark.parametrize("key, value, template", [
    ("login", f"*{TOKEN}", "stringData:\n  a: {{ .Values.login }}"),
    ("login", f"!!int {TOKEN}", "stringData:\n  a: {{ .Values.login }}"),
    ("login", "{{" + TOKEN + "}}", "stringData:\n  a: {{ .Values.login }}"),
    ("dbPw", TOKEN, "{{ fail .Values.dbPw }}"),
    ("password", TOKEN, "{{ fail (b64enc .Values.password) }}")])
def test_a_failed_render_does_not_quote_a_password(belay, monkeypatch, major, key, value, template):
    use_helm(monkeypatch, major)
    write({"chart/Chart.yaml": {"apiVersion": "v2", "name": "store", "version": "1.0.0"}, "values.yaml": {key: value},
           "chart/templates/login.yaml": "apiVersion: v1\nkind: Secret\nmetadata: {name: login}\n" + template})
    run = belay("check", "chart", "-f", "values.yaml")
    assert run.status == 1 and "login.yaml" in run.err and "***" in run.err and TOKEN not in run.err, run


def test_masking_leaves_the_path_of_the_template(belay, monkeypatch):
    use_helm(monkeypatch)
    write({"chart/Chart.yaml": {"apiVersion": "v2", "name": "store", "version": "1.0.0"},
           "chart/values.yaml": {"auth": {"existingSecret": "store", "password": "login"}},
           "chart/templates/login.yaml": '{{ fail (print "refused " .Values.auth.password) }}'})
    run = belay("check", "chart")
    assert run.status == 1 and "store/templates/login.yaml" in run.err and "refused ***" in run.err, run


@pytest.mark.parametrize("output", ["text", "json", "markdown"])
@pytest.mark.parametrize("url", [f"https://store.example.com/db?sig={TOKEN}", f"s3://me:{TOKEN}@store.example.com/db"])
def test_show_masks_the_token_in_a_url(belay, url, output):
    spec = {"instances": 3, "storage": {"size": "1Gi"}, "backup": {"barmanObjectStore": {"destinationPath": url}}}
    cluster = {"apiVersion": "postgresql.cnpg.io/v1", "kind": "Cluster", "metadata": {"name": "db"}, "spec": spec}
    run = belay("show", "-", "-o", output, stdin=json.dumps(cluster))
    assert "store.example.com/db" in run.out and TOKEN not in run.out, run


def test_a_saved_plan_is_private_though_it_holds_no_secret_object(belay):
    before = database("db").replace('"image"', f'"env": [{{"name": "DB_PASSWORD", "value": "{TOKEN}"}}], "image"')
    write({"from.yaml": before, "to.yaml": before.replace("1.0.0", "1.0.1")})
    mask = os.umask(0o022)
    try:
        assert belay("plan", "from.yaml", "to.yaml", "--out", "plan").status == 0
    finally:
        os.umask(mask)
    assert TOKEN in Path("plan/start.yaml").read_text()
    assert {path.stat().st_mode & 0o777 for path in Path("plan").rglob("*") if path.is_file()} == {0o600}


@pytest.mark.parametrize("variable", ["DB_PASSWORD", "DB_PW"])
def test_a_change_id_does_not_depend_on_a_password(belay, variable):
    def ids(password):
        for name, value in (("from.yaml", "old"), ("to.yaml", password)):
            env = json.dumps([{"name": variable, "value": value}])
            write({name: database("db").replace('"image"', f'"env": {env}, "image"')})
        run = belay("diff", "from.yaml", "to.yaml", "-o", "json")
        assert run.json["restarts"] and password not in run.out
        return [each["change"] for each in run.json["findings"]]

    assert ids(TOKEN) == ids("letmein1234")
