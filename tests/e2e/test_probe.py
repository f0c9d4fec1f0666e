"""`belay probe` without a database, and the installed library."""
import socket
import subprocess
from pathlib import Path

import pytest

from support.command import BINARY
from support.control_plane import free_port
from support.databases import Mongod, login
from support.probe import assert_discreet, failures, probe

URIS = ["mongodb://{}/", "mongodb://{}/?tls=true", "mongodb://{}/?replicaSet=rs0", "postgresql://{}/shop"]


@pytest.mark.parametrize("uri", URIS)
def test_a_silent_server_ends_in_a_time_out(uri):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        run = probe(uri.format(f"{login('app')}127.0.0.1:{silent.getsockname()[1]}"), "--timeout=300ms")
    assert failures(run) == [3, "timed-out"]


@pytest.mark.parametrize("uri", URIS)
def test_a_closed_port_is_unreachable_and_wait_gives_up(uri):
    run = probe(uri.format(f"{login('app')}127.0.0.1:{free_port()}"), "--wait=500ms")
    assert failures(run) == [3, "unreachable"] and "Connection refused" in run.out


@pytest.mark.parametrize("scheme", ["mongodb", "postgresql"])
@pytest.mark.parametrize("rest", ["app:a@s3cr3t@127.0.0.1:1/", "127.0.0.1:1/s3cr3t@127.0.0.1:1/", "app:s3cr3t%zz@127.0.0.1:1/",
                                  "127.0.0.1:s3cr3t", "127.0.0.1:s3cr3t/?x@127.0.0.1:1"])
def test_a_malformed_uri_is_never_quoted(scheme, rest):
    run = probe(f"{scheme}://{rest}")
    assert run.status == 1 and "percent-encode" in run.err and not run.out


@pytest.mark.parametrize("arguments, config, message", [
    ([], "", "name the database"),
    (["env:NOT_SET"], "", "NOT_SET is not set"),
    (["file:absent"], "", "absent"),
    (["file:belay.yaml"], "", "is empty"),
    (["file:URI"], "", "not the URI itself"),
    (["mysql://app:s3cr3t@127.0.0.1:1"], "", "starts with mongodb://"),
    (["URI", "--table=events"], "", "PostgreSQL's, but the URI is MongoDB's"),
    (["URI", "--min-version=new"], "", "'new' is not a version"),
    (["URI", "--topology=ring"], "", "not 'ring'"),
    (["URI", "--timeout=soon"], "", "--timeout takes a time"),
    (["URI", "--ca-file=absent"], "", "cannot read the CA file absent"),
    (["--writable", "true", "URI"], "", "too many"),
    (["URI"], "probe:\n  min-verison: 6", "belay.yaml:2: unknown key 'min-verison'"),
    (["URI"], "probe:\n  writable: maybe", "belay.yaml:2: writable takes true or false"),
    ([], "probe:\n  uri: mongodb://app:s3cr3t@127.0.0.1:1", "belay.yaml:2: uri takes env:NAME"),
])
def test_bad_input(belay, arguments, config, message):
    Path("belay.yaml").write_text(config)
    run = assert_discreet(belay("probe", *(each.replace("URI", "mongodb://app:s3cr3t@127.0.0.1:1") for each in arguments)))
    assert run.status == 1 and message in run.err, run


APPLICATION = """
#include <belay/probe.hpp>
#include <cstdio>
int main(int count, char** arguments) {
  belay::probe::Contract contract;
  contract.doc = "https://example.org/db";
  try {
    auto result = count > 2 ? belay::probe::raise_fcv({arguments[1]}, arguments[2])
                            : belay::probe::require({arguments[1]}, contract);
    std::printf("%s %s", result.facts["fcv"].c_str(), result.explanation().c_str());
  } catch (const belay::probe::Unmet& unmet) {
    std::printf("unmet %s", unmet.what());
  }
}
"""


@pytest.fixture(scope="module")
def application(tmp_path_factory):
    """A C++17 program built against the installed package."""
    built_in = BINARY.parent / "release" if (BINARY.parent / "release").is_dir() else BINARY.parent
    cache = built_in / "CMakeCache.txt"
    if not cache.exists() or "BELAY_SANITIZE:BOOL=ON" in cache.read_text():
        pytest.skip("this needs a plain build folder to install from")
    folder = tmp_path_factory.mktemp("application")
    (folder / "main.cpp").write_text(APPLICATION)
    (folder / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.22)\nproject(app CXX)\nset(CMAKE_CXX_STANDARD 17)\nfind_package(belay REQUIRED)\n"
        "add_executable(app main.cpp)\ntarget_link_libraries(app belay::probe)\n")
    for arguments in (["--install", built_in, "--prefix", folder / "usr"],
                      ["-S", folder, "-B", folder / "build", "-G", "Ninja", f"-DCMAKE_PREFIX_PATH={folder / 'usr'}"],
                      ["--build", folder / "build"]):
        subprocess.run(["cmake", *arguments], check=True)
    assert (folder / "usr" / "bin" / "belay-probe").exists()
    return lambda *arguments: subprocess.check_output([folder / "build" / "app", *arguments], text=True).strip()


def test_the_library_asserts_on_connect_and_raises_the_fcv(application, tmp_path):
    with Mongod(7, tmp_path) as old:
        assert application(old.uri()).startswith("unmet not-replica-set: ")
        assert application(old.uri()).endswith("See https://example.org/db")
        assert "fcv-refused" in application(old.uri(), "8.0")
        old.process.terminate()
        old.process.wait()
    with Mongod(8, tmp_path, "--replSet=rs0") as new:
        new.initiate()
        assert application(new.uri()) == "7.0"
        assert [application(new.uri(), version) for version in ("8.0", "8.0", "7.0")] == ["8.0"] * 3
        assert probe(new.uri()).json["facts"]["fcv"] == "8.0"


def test_belay_links_no_driver():
    linked = subprocess.check_output(["ldd", BINARY], text=True)
    assert "mongoc" not in linked and "libpq" not in linked
