"""A full disk, an interrupt or a closed pipe leaves each file whole, and nothing else behind."""
import os
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

from support.command import BINARY, ROOT, Run
from support.ladders import DEPLOYED, RELEASE, variant
from support.repository import released
from support.shop import commit, copy_shop, write
from support.tools import use_helm
from support.widgets import Widgets


@pytest.fixture(autouse=True)
def scratch(tmp_path_factory, monkeypatch, own_environment):
    """belay's TMPDIR, which each test must leave empty."""
    folder = tmp_path_factory.mktemp("scratch")
    monkeypatch.setenv("TMPDIR", str(folder))
    yield folder
    assert not os.listdir(folder)


def contents(folder="."):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")
            if not {".git", ".helm"} & set(path.parts)}


def assert_fails_cleanly(*arguments, room):
    """With no file allowed past `room` bytes."""
    before = contents()
    run = Run(subprocess.run([BINARY, *arguments], capture_output=True, check=False,
                             preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))))
    assert run.status == 1 and "cannot write" in run.err, run
    assert contents() == before


def start(*arguments, **streams):
    return subprocess.Popen([BINARY, *arguments], stderr=subprocess.PIPE, **streams,
                            preexec_fn=lambda: [signal.signal(each, signal.SIG_DFL) for each in (1, 2)])


def await_file(name, process):
    while not Path(name).exists():
        assert process.poll() is None, process.stderr.read()
        time.sleep(0.01)


@pytest.mark.parametrize("room", [100, 2000], ids=["first file", "last file"])
def test_a_plan_that_does_not_fit_leaves_the_earlier_one(belay, room):
    assert_fails_cleanly("plan", DEPLOYED, RELEASE, "--out=new/ladder", room=room)
    assert belay("set", DEPLOYED, "members=5", "--out=ladder").status == 0
    assert_fails_cleanly("plan", DEPLOYED, RELEASE, "--out=ladder", room=room)


def test_a_file_that_does_not_fit_stays_as_it_was(monkeypatch):
    use_helm(monkeypatch)
    shutil.copytree(ROOT / "examples/shop-2.0.0", "shop")
    write({"policy.yaml": "old"})
    mine = variant("mine.yaml", DEPLOYED)
    assert_fails_cleanly("plan", mine, RELEASE, "--next", "--write", mine, room=100)
    assert_fails_cleanly("set", mine, "members=5", "--out=ladder", room=100)
    assert_fails_cleanly("guard", "policy", mine, "--out=policy.yaml", room=100)
    assert_fails_cleanly("guard", "helm", "shop", room=5000)


def test_a_changelog_that_does_not_fit_stays_as_it_was(monkeypatch, tmp_path):
    released(tmp_path / "repository", monkeypatch).commit("feat: more", {"agent/CHANGELOG.md": "old"})
    assert_fails_cleanly("release", "changelog", "agent", "--write", room=10)


@pytest.mark.parametrize("output", ["text", "json"])
def test_a_report_that_cannot_be_written_is_an_error(output):
    with open("/dev/full", "wb") as full, start("check", DEPLOYED, "-o", output, stdout=full) as process:
        assert b"No space left" in process.stderr.read() and process.wait() == 1


@pytest.mark.parametrize("source", ["shop", "git:v1:shop"])
def test_a_closed_pipe_is_quiet(monkeypatch, source):
    use_helm(monkeypatch)
    copy_shop()
    commit("v1")
    reader, writer = os.pipe()
    os.close(reader)
    with start("show", source, stdout=writer) as process:
        os.close(writer)
        assert process.stderr.read() == b"" and process.wait() == -signal.SIGPIPE


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupt_ends_helm_and_removes_the_copy_of_a_revision(scratch, monkeypatch, ending):
    copy_shop()
    commit("v1")
    write({"helm": "#!/bin/sh\necho $$ >$$.new && mv $$.new started\nexec cat alive\n"})
    os.chmod("helm", 0o755)
    os.mkfifo("alive")
    monkeypatch.setenv("HELM_BIN", "./helm")
    with open("alive", "r+b", buffering=0), start("plan", "git:v1:shop", "shop", "--out=ladder") as process:
        await_file("started", process)
        assert os.listdir(scratch)
        process.send_signal(ending)
        assert process.stderr.read() == b"" and process.wait() == -ending
        status = Path(f"/proc/{Path('started').read_text().strip()}/status")
        assert not status.exists() or "zombie" in status.read_text()
    assert not Path("ladder").exists()


def test_an_interrupt_while_a_plan_is_saved_leaves_one_plan_or_the_other(belay):
    assert belay("plan", DEPLOYED, RELEASE, "--out=ladder").status == 0
    new = contents()
    assert belay("set", DEPLOYED, "members=5", "--out=ladder").status == 0
    old = contents()
    with start("plan", DEPLOYED, RELEASE, "--out=ladder", stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and not any(name.startswith(".belay") for name in os.listdir("ladder")):
            pass
        process.terminate()
    assert contents() in (old, new)


def test_a_backup_is_whole_or_absent(cluster, proxy):
    crd = Widgets(cluster, cluster.plane, "backup.test").fill(3).flip()
    migrate = "migrate", crd.name, "--settle=0", "--backup=saved.yaml"
    assert_fails_cleanly(*migrate, room=100)

    def interrupt(_):
        if list(Path().glob("saved.yaml.*")):
            process.terminate()
            process.wait()
    before = contents()
    proxy.rules.append(interrupt)
    with start(*migrate) as process:
        assert process.wait() == -signal.SIGTERM
    assert contents() == before


def test_an_interrupt_does_not_split_a_cut(monkeypatch, tmp_path):
    repository = released(tmp_path / "repository", monkeypatch)
    repository.commit("feat: more", {"chart/more": ""})
    write({".git/hooks/pre-commit": f"#!/bin/sh\ncd '{tmp_path}'\ntouch started\nuntil [ -e told ]; do sleep 0.01; done\n"})
    os.chmod(".git/hooks/pre-commit", 0o755)
    use_helm(monkeypatch)
    with start("release", "cut", "chart", "--yes") as process:
        await_file(tmp_path / "started", process)
        process.terminate()
        (tmp_path / "told").touch()
        assert process.wait() == -signal.SIGTERM
    assert "chart/v1.1.0" in repository.git("tag") and not repository.git("status", "--porcelain")
