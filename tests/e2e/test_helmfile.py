"""Repositories that deploy with helmfile, read with the real helmfile, Helm and kustomize."""
import http.server
import os
import threading
from pathlib import Path

import pytest

from support.shop import commit, write
from support.tools import tool, use_renderers

CHART = {
    "charts/db/Chart.yaml": "{apiVersion: v2, name: db, version: 1.0.0}",
    "charts/db/values.yaml": "{size: 10Gi, tag: 1.0.0}",
    "charts/db/templates/db.yaml": """{{ if not .Values.skip }}
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: {{ .Release.Name }} }
spec:
  replicas: 3
  template: {spec: {containers: [{name: db, image: "team/db:{{ .Values.tag }}"}]}}
  volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: {{ .Values.size }} }}}}]
{{ end }}""",
}
CLAIM = "/spec/volumeClaimTemplates/0/spec/resources/requests/storage"


@pytest.fixture(autouse=True)
def renderers(monkeypatch, own_environment):
    use_renderers(monkeypatch)


def release(*lines, chart="./charts/db"):
    lines = ("namespace: shop", f"chart: {chart}", *lines)
    return "releases:\n  - name: db\n" + "".join(f"    {line}\n" for line in lines)


def shrink(belay, files, *flags, **options):
    """Judges the change of each SIZE in the files from 20Gi to 5Gi."""
    write(CHART | {name: text.replace("SIZE", "20Gi") for name, text in files.items()})
    commit("before")
    write({name: text.replace("SIZE", "5Gi") for name, text in files.items()})
    return belay("diff", "--base", "before", "-o", "json", *flags, **options)


FROM_STATE = release("values:", "  - size: {{ .Values.disk }}")
LAYOUTS = {
    "values file": {"helmfile.yaml": release("values: [db.yaml]"), "db.yaml": "size: SIZE"},
    "repeated key": {"helmfile.yaml": release("values: [db.yaml]"), "db.yaml": "size: 1Gi\nsize: SIZE"},
    "no is false": {"helmfile.yaml": release("values: [db.yaml]"), "db.yaml": "skip: no\nsize: SIZE"},
    "set": {"helmfile.yaml": release("values: [{size: 1Gi}]", "set: [{name: size, value: SIZE}]")},
    "missing file": {"helmfile.yaml": release("missingFileHandler: Warn", "values: [none.yaml, {size: SIZE}]")},
    "readFile": {"helmfile.yaml": release("values: [env/db.yaml.gotmpl]"), "sizes/db.txt": "SIZE",
                 "env/db.yaml.gotmpl": 'size: {{ readFile (printf "../sizes/%s.txt" .Release.Name) }}'},
    "environment in a base": {"helmfile.yaml.gotmpl": "bases: [base.yaml]\n---\n" + FROM_STATE,
                              "base.yaml": "environments:\n  prod: {values: [prod.yaml]}\n", "prod.yaml": "disk: SIZE"},
    "old template": {"helmfile.yaml": "environments:\n  prod: {values: [{disk: SIZE}]}\n---\n" + FROM_STATE},
    "unused default": {"helmfile.yaml.gotmpl": "environments:\n  default: {}\n  prod: {values: [{disk: SIZE}]}\n---\n"
                                               + FROM_STATE},
    "old template with unused default": {
        "helmfile.yaml": "environments:\n  default: {}\n  prod: {}\n---\n"
                         + release("values: ['{{`{{ .Environment.Name }}`}}.yaml']"), "prod.yaml": "size: SIZE"},
    "nested": {"helmfile.yaml": "helmfiles: [apps/*.yaml]\n",
               "apps/db.yaml": release("values: [{size: SIZE}]", chart="../charts/db")},
    "helmfile.d": {"helmfile.d/db.yaml": release("values: [{size: SIZE}]", chart="../charts/db")},
    "inherit": {"helmfile.yaml": "templates:\n  all: {values: ['env/{{ .Release.Name }}.yaml']}\n"
                                 + release("inherit: [{template: all}]"), "env/db.yaml": "size: SIZE"},
    "beside an uninstalled release": {"helmfile.yaml": release("values: [{size: SIZE}]")
                                      + "  - {name: old, chart: ./charts/db, installed: false, values: [gone.yaml]}\n"},
    "json patch": {"helmfile.yaml": release(
        "jsonPatches:", "  - target: {group: apps, version: v1, kind: StatefulSet, name: db}",
        f"    patch: [{{op: replace, path: {CLAIM}, value: SIZE}}]")},
    "strategic merge patch": {"helmfile.yaml": release("strategicMergePatches: [patch.yaml]"), "patch.yaml": """
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec: {volumeClaimTemplates: [{metadata: {name: data}, spec: {resources: {requests: {storage: SIZE}}}}]}
"""},
    "transformer": {"helmfile.yaml": release(
        "transformers:", "  - {apiVersion: builtin, kind: PatchTransformer, target: {kind: StatefulSet},",
        f"     patch: '[{{\"op\": \"replace\", \"path\": \"{CLAIM}\", \"value\": \"SIZE\"}}]'}}")},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_shrinking_volume_is_found_wherever_its_size_is_written(belay, layout):
    run = shrink(belay, LAYOUTS[layout])
    assert "volume-shrink" in run.rules and "not-judged" not in run.rules, run


@pytest.mark.parametrize("switch", ["installed: false", "condition: db.enabled"])
def test_a_release_that_is_switched_off_is_not_judged_as_deployed(belay, switch):
    helmfile = "values: [{db: {enabled: false}}]\n" + release(switch, "values: [{size: SIZE}]")
    run = shrink(belay, {"helmfile.yaml": helmfile})
    assert run.status == 0 and "volume-shrink" not in run.rules, run


SOPS = "password: ENC[AES256_GCM,data:SIZE]\nsops: {mac: SIZE}\n"
UNREAD = {
    "its secrets": {"helmfile.yaml": release("secrets: [secret.yaml]"), "secret.yaml": SOPS},
    "environment's secrets": {
        "helmfile.yaml.gotmpl": "environments:\n  prod:\n    secrets:\n    - secret.yaml\n"
                                "    values:\n      - disk: 9Gi\n---\n" + FROM_STATE, "secret.yaml": SOPS},
    "its hooks": {"helmfile.yaml": release("hooks:", "- events: [prepare, cleanup]", "  command: echo",
                                           "  args: [SIZE]")},
    "ref+ values": {"helmfile.yaml": release("values: [db.yaml]"), "db.yaml": "password: ref+echo://SIZE"},
    "depends on environment": {"helmfile.yaml.gotmpl": release('installed: {{ ne (env "TOKEN") "" }}',
                                                               "values: [{note: SIZE}]")},
    "environment variables": {"helmfile.yaml.gotmpl": release("values:", '  - note: SIZE{{ requiredEnv "TOKEN" }}')},
}


@pytest.mark.parametrize("cause", UNREAD)
def test_a_change_to_what_cannot_be_read_is_named(belay, cause):
    run = shrink(belay, UNREAD[cause], env={"TOKEN": "private-word"})
    assert "not-judged" in run.rules and cause in run.out and "private-word" not in run.out + run.err, run


COMMANDS = {
    "exec": release("values:", '  - size: SIZE{{ exec "/bin/sh" (list "-c" "echo > MARK") }}'),
    "hook": "hooks: [{events: [prepare], command: /bin/sh, args: [-c, 'echo SIZE > MARK']}]\n" + release(),
    "computed hook": "{{ `hooks` }}: [{events: [prepare], command: /bin/sh, args: [-c, 'echo SIZE > MARK']}]\n"
                     + release(),
}


@pytest.mark.parametrize("kind", COMMANDS)
def test_a_command_runs_only_with_allow_exec(belay, tmp_path_factory, kind):
    mark = tmp_path_factory.mktemp("outside") / "ran"
    run = shrink(belay, {"helmfile.yaml.gotmpl": COMMANDS[kind].replace("MARK", str(mark))})
    assert "not-judged" in run.rules and not mark.exists(), run
    run = belay("diff", "--base", "before", "-o", "json", "--allow-exec")
    assert "not-judged" not in run.rules and mark.exists(), run


def test_a_helm_binary_in_the_repository_is_not_used(belay):
    run = shrink(belay, {"helmfile.yaml": "helmBinary: ./own\n" + release("values: [{size: SIZE}]"),
                         "own": "#!/bin/sh\nexit 1\n"})
    assert "volume-shrink" in run.rules, run


def test_a_file_outside_the_repository_is_not_read(belay, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "note"
    outside.write_text("private-word")
    run = shrink(belay, {"helmfile.yaml.gotmpl": release("values:", f'  - tag: SIZE{{{{ readFile "{outside}" }}}}')})
    assert "not-judged" in run.rules and "--allow-exec" in run.out and "private-word" not in run.out, run


@pytest.fixture
def server():
    """Answers every request with 404, and keeps its path."""
    paths = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            paths.append(self.path)
            self.send_error(404)

        do_HEAD = do_GET

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as listening:
        threading.Thread(target=listening.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{listening.server_port}", paths
        listening.shutdown()


def test_a_remote_values_file_is_not_fetched(belay, server):
    address, paths = server
    run = shrink(belay, {"helmfile.yaml": release(f"values: ['http://{address}/SIZE.yaml']")})
    assert "not-judged" in run.rules and not paths, run


def test_a_chart_is_looked_for_in_the_repository_that_its_prefix_names(belay, server):
    address, paths = server
    repositories = f"repositories: [{{name: team, url: 'http://{address}/charts'}}]\n"
    run = shrink(belay, {"helmfile.yaml": repositories + release("values: [{size: SIZE}]", chart="team/db")})
    assert "/charts/index.yaml" in paths, run


def test_a_chart_in_a_registry_is_named_and_not_pulled_when_offline(belay, server):
    address, paths = server
    repositories = f"repositories: [{{name: team, url: '{address}/charts', oci: true}}]\n"
    files = {"helmfile.yaml": repositories + release("version: 1.0.0", "values: [{size: SIZE}]", chart="team/db")}
    run = shrink(belay, files, "--offline")
    assert "db@1.0.0 is not in the cache" in run.out and not paths, run


def test_a_missing_values_file_is_named(belay):
    run = shrink(belay, {"helmfile.yaml": release("values: [gone.yaml, {size: SIZE}]")})
    assert run.status != 0 and "gone.yaml, which does not exist" in run.out + run.err, run


def test_a_missing_helmfile_is_named(belay):
    folders = [folder for folder in os.environ["PATH"].split(os.pathsep) if not Path(folder, "helmfile").exists()]
    assert str(tool("helm4", "helm").parent) in folders
    run = shrink(belay, LAYOUTS["set"], env={"PATH": os.pathsep.join(folders)})
    assert run.status != 0 and "helmfile is not on PATH" in run.out + run.err, run
