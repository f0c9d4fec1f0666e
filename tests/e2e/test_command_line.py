"""What all verbs share: usage, help, belay.yaml, acceptances and output."""
import os
import pty
import re
import shlex
import subprocess
from pathlib import Path

import pytest

from support.command import BINARY, ROOT


def database(memory):
    return f"""\
apiVersion: apps/v1
kind: Deployment
metadata: {{name: operator, namespace: db}}
spec:
  template:
    spec:
      containers: [{{name: operator, image: "registry.example.com/percona-server-mongodb-operator:1.22.0"}}]
---
apiVersion: psmdb.percona.com/v1
kind: PerconaServerMongoDB
metadata: {{name: events, namespace: db}}
spec:
  crVersion: 1.22.0
  image: registry.example.com/percona-server-mongodb:8.0.19-7
  updateStrategy: SmartUpdate
  replsets:
    - name: rs0
      size: 3
      resources: {{limits: {{memory: {memory}}}}}
      volumeSpec: {{persistentVolumeClaim: {{resources: {{requests: {{storage: 1Gi}}}}}}}}
"""


@pytest.fixture(autouse=True)
def states(tmp_path):
    for name, memory in {"a.yaml": "1Gi", "b.yaml": "2Gi", "c.yaml": "3Gi"}.items():
        (tmp_path / name).write_text(database(memory=memory))


def test_every_verb_has_help_that_fits_and_examples_that_parse(belay):
    general = belay("--help")
    rows = general.out.split("Commands\n")[1].split("\n\n")[0]
    verbs = re.findall(r"^  (\w+(?: \w+)?)  ", rows, re.MULTILINE)
    assert verbs.index("check") + 1 == verbs.index("diff") < verbs.index("release check")
    for verb in verbs:
        text = belay(*verb.split(), "--help").out
        assert text == belay("help", *verb.split()).out
        usage, examples, flags = re.split(r"^(?:Examples|Flags)\n", text, flags=re.MULTILINE)
        assert max(map(len, (usage + flags).splitlines())) <= 100, verb
        for example in re.findall(rf"belay {verb} ([^|>#\n]*)", examples):
            for flag in (word for word in shlex.split(example) if re.match(r"--?\w", word)):
                assert re.search(rf" {flag.split('=')[0]}[ ,\n]", flags), (verb, flag)
    assert re.fullmatch(r"belay \d+\.\d+\.\d+\n", belay("--version").out)


@pytest.mark.parametrize("words, message", [
    ("dif a.yaml b.yaml", "there is no command 'dif' (did you mean diff?)"),
    ("release chek", "release needs one of check, next, changelog, cut (did you mean check?)"),
    ("diff a.yaml", "diff needs TO"),
    ("check a.yaml b.yaml", "check was given one argument too many"),
    ("check a.yaml --fail_on=blocked", "check has no flag --fail_on (did you mean --fail-on?)"),
    ("check a.yaml -o", "--output needs a value"),
    ("check a.yaml --verb", "check has no flag --verb"),
    ("check a.yaml -vx", "check has no flag -vx"),
    ("check a.yaml --verbose=maybe", "--verbose takes no value"),
    ("check --output= a.yaml", "--output takes text, json or markdown, not ''"),
    ("check a.yaml --max-lag -1", "--max-lag takes a number of minors"),
    ("check a.yaml --fact fcv", "--fact takes [DATASTORE:]NAME=VALUE"),
    ("check a.yaml --accept restart:", "--accept takes RULE or RULE:OBJECT"),
    ("check a.yaml --deployer \x1b[2J", "--deployer takes helm, argocd, flux or kubectl, not '\\x1b[2J'"),
    ("check a.yaml --config missing.yaml", "cannot read missing.yaml"),
    ("check a.yaml --profiles missing", "cannot read the profiles in missing"),
])
def test_a_slip_exits_1_and_is_named(belay, words, message):
    run = belay(*words.split())
    assert (run.status, run.out) == (1, "") and run.err.startswith(f"belay: {message}"), run


@pytest.mark.parametrize("words", [
    "diff a.yaml - -o json",
    "diff --output=json --fact x=[1,2] a.yaml --accept outage b.yaml",
    "diff -ojson -o text -o json -- a.yaml -odd.yaml",
])
def test_flags_stand_anywhere_and_take_one_value(belay, words):
    Path("-odd.yaml").write_text(database(memory="2Gi"))
    run = belay(*words.split(), stdin=database(memory="2Gi"))
    assert (run.status, run.json["restarted"]) == (2, ["db/events-rs0"])


@pytest.mark.parametrize("flags, status", [
    ("--fail-on unknown", 0), ("--accept restart", 0), ("--accept restart:events", 0), ("--accept restart:db/events", 0),
    ("--accept restart:perconaservermongodb/db/events", 0), ("--accept restart:other/events", 2), ("--accept outage", 2)])
def test_what_lets_a_roll_pass(belay, flags, status):
    run = belay("diff", "a.yaml", "b.yaml", "-o", "json", *flags.split())
    assert (run.status, run.json["restarts"]) == (status, True)


def test_pasted_lines_accept_that_change_and_no_later_one(belay):
    report = belay("diff", "a.yaml", "b.yaml").out
    assert report.startswith("db/events (")
    Path("belay.yaml").write_text(report.split("add to belay.yaml:\n")[1])
    accepted = belay("diff", "a.yaml", "b.yaml")
    assert accepted.status == 0 and "ACCEPTED" in accepted.out, accepted
    assert belay("diff", "b.yaml", "c.yaml").status == 2


def test_the_nearest_file_in_the_repository_gives_defaults_and_flags_win(belay, tmp_path):
    inner = tmp_path / "repository" / "deploy"
    inner.mkdir(parents=True)
    state = tmp_path / "a.yaml"
    (inner.parent / "belay.yaml").write_bytes("format: '1'\r\noutput: json\r\nallow-registry: mirror.test\r\n".encode("utf-16"))
    assert belay("check", state, cwd=inner).status == 0, "outside a repository, a parent's file does not count"
    (inner.parent / ".git").mkdir()
    assert "image-unmirrored" in belay("check", state, cwd=inner).rules
    assert belay("check", state, "--allow-registry", "registry.example.com", cwd=inner).json["verdict"] == "safe"
    (inner / ".git").mkdir()
    assert belay("check", state, cwd=inner).status == 0, "nor does one above the root"


@pytest.mark.parametrize("text, message", [
    ("format: 2\nfuture: 1", "belay.yaml:1: this belay reads format 1"),
    ("format: 1\nfailOn: blocked", "belay.yaml:2: unknown key 'failOn' in the file (did you mean fail-on?)"),
    ("\n\nmax-lag: lots", "belay.yaml:3: max-lag takes a number"),
    ("accept:\n  - {rule: restart}", "belay.yaml:2: an acceptance needs a rule and the id"),
    ("facts: [fcv]", "belay.yaml:1: facts takes a map"),
    ("- a", "belay.yaml:1: the file must be a map"),
])
def test_a_bad_file_is_refused_with_its_line(belay, text, message):
    Path("belay.yaml").write_text(text)
    run = belay("check", "a.yaml", "--max-lag", "1")
    assert run.status == 1 and run.err.startswith(f"belay: {message}"), run


def test_the_documented_file_is_valid(belay):
    blocks = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs" / "configuration.md").read_text(), re.DOTALL)
    Path("belay.yaml").write_text("".join(blocks).replace("values:", "# values:"))
    assert belay("check", "a.yaml").status == 4


@pytest.mark.parametrize("no_color, coloured", [("", True), ("1", False)])
def test_colour_only_on_a_terminal(belay, no_color, coloured):
    reader, terminal = pty.openpty()
    subprocess.run([BINARY, "diff", "a.yaml", "b.yaml"], stdout=terminal, check=False,
                   env={**os.environ, "TERM": "xterm", "NO_COLOR": no_color})
    assert (b"\x1b[" in os.read(reader, 4096)) == coloured
    assert "\x1b" not in belay("diff", "a.yaml", "b.yaml").out


@pytest.mark.parametrize("output", ["text", "json", "markdown"])
def test_a_report_that_cannot_be_written_is_an_error(output):
    with open("/dev/full", "wb") as full:
        run = subprocess.run([BINARY, "check", "a.yaml", "-o", output], stdout=full, stderr=subprocess.PIPE, check=False)
    assert run.returncode == 1 and b"cannot write to standard output" in run.stderr
