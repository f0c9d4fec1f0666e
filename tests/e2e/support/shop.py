"""Small inputs for the tests of sources: the umbrella chart in tests/charts/shop, files and git repositories."""
import functools
import http.server
import json
import shutil
import subprocess
import threading
from contextlib import contextmanager
from pathlib import Path

from support.command import ROOT


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(content if isinstance(content, str) else json.dumps(content))


def database(name, size="10Gi"):
    claim = {"metadata": {"name": "data"}, "spec": {"resources": {"requests": {"storage": size}}}}
    pod = {"spec": {"containers": [{"name": "db", "image": "team/db:1.0.0"}]}}
    return json.dumps({"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": {"name": name},
                       "spec": {"replicas": 3, "template": pod, "volumeClaimTemplates": [claim]}})


def copy_shop(folder="shop"):
    """With a fixed password, so that two renders are equal."""
    shutil.copytree(ROOT / "tests" / "charts" / "shop", folder)
    with open(f"{folder}/values.yaml", "a") as values:
        values.write("  password: hunter2-fixed\n")


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def commit(tag):
    output("git", "init", "-q", "-b", "main")
    write({".git/info/exclude": ".helm\n.kubeconfig\n.cache\n"})
    output("git", "add", "-A")
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    output("git", *settings, "commit", "-qm", tag)
    output("git", *settings, "tag", "--no-sign", tag)


@contextmanager
def serving(handler):
    """The address of a web server on loopback."""
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


@contextmanager
def chart_repository():
    """The URL of a repository with shop 1.0.0, and 1.1.0 with another image."""
    copy_shop("packed")
    output("helm", "package", "packed", "-d", "site")
    with open("packed/values.yaml", "a") as values:
        values.write("  image: {tag: 4.2.0}\n")
    output("helm", "package", "packed", "-d", "site", "--version", "1.1.0")
    output("helm", "repo", "index", "site")
    with serving(functools.partial(http.server.SimpleHTTPRequestHandler, directory=Path("site").resolve())) as address:
        yield f"http://{address}"
