"""Input cannot write outside its folder, reach a shell, drive a terminal or have a secret shown."""
import base64
import io
import json
import os
import re
import shlex
import shutil
import tarfile
from pathlib import Path

import pytest

from support.command import ROOT
from support.ladders import DEPLOYED, RELEASE, dump, load, variant
from support.repository import released
from support.shop import commit, copy_shop, database, write
from support.tools import use_helm

ESCAPES = "\x1b[2J\x07\r\x9b31m\u202e\u2066"
RAW = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffd]")
CHART = "apiVersion: v2\nname: c\nversion: 1.0.0\n"


def every_report(belay, before, after):
    for output in "text", "markdown", "json":
        for verb in ["show", after], ["check", after], ["doctor", after], ["set", before, "members=5"], *(
                [verb, before, after] for verb in ("diff", "plan", "notes")):
            yield belay(*verb, "-o", output)
    yield belay("show", after, "--images")
    yield belay("guard", "policy", after)


def assert_tame(run):
    assert 0 <= run.status <= 4 and not RAW.search(run.out + run.err), ascii(run)


def test_escapes_in_manifests_are_spelled_out(belay):
    for name, source in ("a.yaml", DEPLOYED), ("b.yaml", RELEASE):
        operator, cluster = load(source)
        for metadata in operator["metadata"], cluster["metadata"]:
            metadata["name"] += ESCAPES
        cluster["spec"]["replsets"][0]["name"] += ESCAPES
        cluster["spec"]["backup"] = {"enabled": True, "image": "agent" + ESCAPES}
        dump(name, [operator, cluster])
    cluster["spec"].update({ESCAPES: ESCAPES, "crVersion": ESCAPES})
    odd = dump(f"{ESCAPES}.yaml", [operator, cluster])
    runs = [*every_report(belay, "a.yaml", "b.yaml"), belay("diff", "a.yaml", odd)]
    for run in runs:
        assert_tame(run)
    assert r"\x1b[2J\x07\x0d\u009b31m\u202e" in runs[-1].out


def test_escapes_in_errors_are_spelled_out(belay, monkeypatch):
    use_helm(monkeypatch)
    quoted = json.dumps(ESCAPES)
    write({"caret.yaml": "a: \u202e b: c", "raw.yaml": f"a: {ESCAPES}", "config.yaml": f"{quoted}: 1",
           "c/Chart.yaml": CHART, "c/templates/a.yaml": "{{ fail .Values.a }}", "c/values.yaml": f"a: {quoted}",
           "p/profile.yaml": f"{quoted}: 1", "kube": f"current-context: {quoted}", "d/plan.json": f'{{"format": {quoted}}}'})
    for arguments in (["check", "caret.yaml"], ["check", "raw.yaml"], ["check", "c"], ["check", "\udc9b31m"], [ESCAPES],
                      ["check", DEPLOYED, "--config=config.yaml"], ["profile", "lint", "p"], ["apply", "d"],
                      ["check", "cluster:", "--kubeconfig=kube"], ["probe", ESCAPES]):
        run = belay(*arguments)
        assert run.status != 0, run
        assert_tame(run)


def test_escapes_in_commits_are_spelled_out(belay, monkeypatch):
    repository = released(Path("repository").resolve(), monkeypatch)
    repository.commit(f"feat: {ESCAPES} more", "agent")
    for verb in ["changelog"], ["next"], ["check"], ["cut", "agent", "--dry-run"]:
        for output in "text", "json":
            assert_tame(belay("release", *verb, "-o", output))


def test_a_printed_command_keeps_a_name_as_one_word(belay):
    name = "a; touch $(x)"
    crd = {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": name},
           "spec": {"group": "a.b", "names": {"kind": "A"}, "versions": [{"name": "v1", "served": True, "storage": True}]}}
    write({"a.json": crd, "b.json": json.dumps(crd).replace('"v1"', '"v2"')})
    broker = load(ROOT / "profiles/rabbitmq/cases/changes.yaml")[0]["objects"]
    cluster = next(each for each in broker if each["kind"] == "RabbitmqCluster")
    for file, version in ("c.json", "3.13.7"), ("d.json", "4.0.5"):
        cluster["metadata"]["name"] = name
        cluster["spec"]["image"] = f"rabbitmq:{version}-management"
        write({file: "\n".join(map(json.dumps, broker))})
    for sides in ("a.json", "b.json"), ("c.json", "d.json"):
        fixes = " ".join(finding["fix"] for finding in belay("diff", *sides, "-o", "json").json["findings"])
        commands = re.findall(r"(?:kubectl|belay migrate) [^`]*touch[^`]*", fixes)
        assert commands and all(any(name in word for word in shlex.split(command)) for command in commands), fixes


@pytest.mark.parametrize("word", ["--post-renderer=./run", "--output=made", "$(./run)"])
def test_no_field_of_an_application_becomes_an_option_or_a_command(belay, monkeypatch, word):
    use_helm(monkeypatch, 3)
    copy_shop()
    write({"run": "#!/bin/sh\ntouch made\n"})
    os.chmod("run", 0o755)
    commit("v1")
    for fields in ({"targetRevision": word}, {"path": word}, {"helm": {"releaseName": word}}, {"helm": {"namespace": word}},
                   {"helm": {"kubeVersion": word, "apiVersions": [word]}}, {"helm": {"valueFiles": [word]}}):
        write({"app.json": {"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": {"name": "a"},
                            "spec": {"source": {"repoURL": "deploy.git", "path": "shop", **fields}}}})
        assert belay("show", "app:app.json").status in (0, 1)
    assert belay("show", f"git:{word}:shop").status == 1
    assert not list(Path().glob("made*"))


@pytest.mark.parametrize("name", ["c/../../made", "/made", "c/charts/../../../made"])
def test_an_archive_cannot_name_a_file_outside(belay, name):
    with tarfile.open("c.tgz", "w:gz") as archive:
        for path in "c/Chart.yaml", name:
            entry = tarfile.TarInfo(path)
            entry.size = len(CHART)
            archive.addfile(entry, io.BytesIO(CHART.encode()))
    run = belay("check", "c.tgz")
    assert run.status == 1 and "outside the chart" in run.err, run


def test_neither_a_name_nor_an_earlier_plan_leads_out_of_the_folder(belay):
    write({"kept": "mine", "out/plan.json": {"format": 1, "files": ["../kept", str(Path("kept").resolve()), "up/kept"]}})
    os.symlink("..", "out/up")
    sides = [variant(file.name, file, ("name: events\n", "name: ../../made\n")) for file in (DEPLOYED, RELEASE)]
    before = sorted(os.listdir())
    assert belay("plan", *sides, "--out=out").status == 0
    assert sorted(os.listdir()) == before and Path("kept").read_text() == "mine"


@pytest.mark.parametrize("link, target", [("01", "../other"), ("plan.json", "../other/plan.json"),
                                          ("start.yaml", "../other/new")])
def test_a_link_in_the_folder_is_not_written_through(belay, link, target):
    write({"other/plan.json": {"format": 1, "files": []}, "out/.keep": ""})
    os.symlink(target, f"out/{link}")
    assert belay("plan", DEPLOYED, RELEASE, "--out=out").status == 1
    assert os.listdir("other") == ["plan.json"] and load("other/plan.json") == [{"format": 1, "files": []}]


def test_a_link_in_a_repository_is_not_written_through(belay, monkeypatch, tmp_path):
    use_helm(monkeypatch)
    write({"kept": "mine"})
    repository = released(tmp_path / "repository", monkeypatch)
    repository.commit("feat: more", "agent")
    shutil.copytree(ROOT / "examples/shop-2.0.0", "shop")
    for link in "agent/CHANGELOG.md", "shop/templates/belay-guard.yaml", "shop/templates/belay-guard-job.yaml":
        os.symlink(tmp_path / "kept", link)
    for verb in ["release", "changelog", "agent", "--write"], ["guard", "helm", "shop"], ["guard", "job", "shop"]:
        run = belay(*verb)
        assert run.status == 1 and "leads out of" in run.err, run
    assert (tmp_path / "kept").read_text() == "mine"


def test_no_report_shows_a_secret(belay):
    for name, source, password in ("a.yaml", DEPLOYED, "hunter2-old"), ("b.yaml", RELEASE, "hunter2-new"):
        operator, cluster = load(source)
        variables = [{"name": "DB_PASSWORD", "value": password}, {"name": "URL", "value": f"mongodb://app:{password}@db"}]
        operator["spec"]["template"]["spec"]["containers"][0]["env"] += variables
        cluster["spec"]["replsets"][0]["configuration"] = f"security: {{ldap: {{bind: {{queryPassword: {password}}}}}}}"
        plain = json.loads(database("plain"))
        plain["spec"]["template"]["spec"]["containers"][0].update(env=variables, args=[f"--password={password}"])
        secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "events-users", "namespace": "db"},
                  "stringData": {"MONGODB_BACKUP_PASSWORD": password},
                  "data": {"MONGODB_USER_ADMIN_PASSWORD": base64.b64encode(password.encode()).decode()}}
        dump(name, [operator, cluster, plain, secret])
    broken = variant("c.yaml", "b.yaml", ("BACKUP_PASSWORD: hunter2-new", "BACKUP_PASSWORD: hunter2: new"))
    for run in *every_report(belay, "a.yaml", "b.yaml"), belay("check", broken):
        assert not re.search("hunter2|aHVudGVyMi", run.out + run.err), run
