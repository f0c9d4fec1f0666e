"""Real servers, each of which writes a row to a data directory with one release and looks for it with another."""

import atexit
import contextlib
import functools
import os
import pwd
import shutil
import subprocess
import tempfile
from pathlib import Path

import pymongo

from support.api import eventually
from support.command import ROOT
from support.control_plane import free_port
from support.databases import postgresql_programs
from support.tools import tool

NOBODY = pwd.getpwnam("nobody")
# PostgreSQL refuses to run as root, so then it runs as nobody.
UNPRIVILEGED = {"user": NOBODY.pw_uid, "group": NOBODY.pw_gid, "extra_groups": []} if os.geteuid() == 0 else {}


def give_away(folder):
    for path in [folder, *folder.rglob("*")] if UNPRIVILEGED else []:
        os.chown(path, NOBODY.pw_uid, NOBODY.pw_gid)


@functools.cache
def unprivileged_programs(package):
    """Root installs them again, since they hold their own path and its home is closed to other users."""
    programs = tool(package, "postgres").parent
    if not UNPRIVILEGED:
        return programs
    folder = Path(tempfile.mkdtemp(prefix="belay-"))
    atexit.register(shutil.rmtree, folder)
    folder.chmod(0o755)
    subprocess.run([ROOT / "scripts/tools", package], env={**os.environ, "BELAY_TOOLS": str(folder)}, check=True)
    return folder / package / "bin"


def run(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False, **options)


@contextlib.contextmanager
def short_folder():
    """A temporary folder whose path is short enough for a socket."""
    with tempfile.TemporaryDirectory(prefix="belay-") as folder:
        yield Path(folder)


class Server:
    """`package` is a name of scripts/tools. The release is asked of the program itself."""

    program = repository = mount = ""
    identity = None

    def __init__(self, package, *options):
        self.bin, self.options, self.port = tool(package, self.program).parent, list(options), free_port()

    def prepare(self, folder):
        """Creates the data directory, if the server does not."""

    def serve(self, folder, act):
        """What `act` gives, or None if the server exits instead of starting."""
        with open(folder / "log", "ab") as log:
            process = subprocess.Popen(
                [self.bin / self.program, *map(str, self.flags(folder)), *self.options],
                stdout=log,
                stderr=log,
                cwd=folder,
                **(self.identity or {}),
            )
        try:
            eventually(lambda: process.poll() is not None or self.is_ready(folder), f"{self.program} to start or exit")
            return act(folder) if process.poll() is None else None
        finally:
            process.terminate()
            process.wait()

    @property
    def image(self):
        printed = run(self.bin / self.program, "--version").stdout
        words = printed.replace("=", " ").split()
        return f"{self.repository}:{next(word for word in words if word.lstrip('v')[:1].isdigit())}"


class Redis(Server):
    program, repository, mount = "redis-server", "redis", "/data"

    def flags(self, folder):
        return ["--dir", folder, "--port", self.port, "--bind", "127.0.0.1", "--save", "3600 1"]

    def ask(self, *words):
        return run(
            self.bin / self.program.replace("server", "cli"), "-h", "127.0.0.1", "-p", self.port, *words
        ).stdout.strip()

    def is_ready(self, _):
        return self.ask("PING") == "PONG"

    def write(self, _):
        return self.ask("SET", "row", "kept") == "OK"

    def read(self, _):
        return self.ask("GET", "row")


class Valkey(Redis):
    program, repository = "valkey-server", "valkey/valkey"


class Etcd(Server):
    program, repository, mount = "etcd", "quay.io/coreos/etcd", "/var/lib/etcd"

    def flags(self, folder):
        address = f"http://127.0.0.1:{self.port}"
        return [
            f"--data-dir={folder}/data",
            f"--listen-client-urls={address}",
            f"--advertise-client-urls={address}",
            f"--listen-peer-urls=http://127.0.0.1:{free_port()}",
            "--heartbeat-interval=20",
            "--election-timeout=100",
        ]

    def ask(self, *words):
        return run(
            self.bin / "etcdctl",
            f"--endpoints=127.0.0.1:{self.port}",
            "--dial-timeout=300ms",
            "--command-timeout=1s",
            *words,
            env={"ETCDCTL_API": "3"},
        )

    def is_ready(self, _):
        return self.ask("get", "row").returncode == 0

    def write(self, _):
        return self.ask("put", "row", "kept").returncode == 0

    def read(self, _):
        return self.ask("get", "row", "--print-value-only").stdout.strip()


class MongoDB(Server):
    program, repository, mount = "mongod", "mongo", "/data/db"

    def flags(self, folder):
        return [
            f"--dbpath={folder}",
            f"--port={self.port}",
            "--bind_ip=127.0.0.1",
            "--nounixsocket",
            "--wiredTigerCacheSizeGB=0.25",
        ]

    def client(self):
        return pymongo.MongoClient("127.0.0.1", self.port, serverSelectionTimeoutMS=300)

    def is_ready(self, _):
        with contextlib.suppress(pymongo.errors.PyMongoError), self.client() as client:
            return client.admin.command("ping")["ok"] == 1
        return False

    def write(self, _):
        with self.client() as client:
            return client.shop.rows.insert_one({"value": "kept"}).acknowledged

    def read(self, _):
        with self.client() as client:
            return client.shop.rows.find_one()["value"]


class MySQL(Server):
    """It is given its statements in a file at start, so that it needs no client."""

    program, repository, mount = "mysqld", "mysql", "/var/lib/mysql"

    def base(self, folder):
        return [
            "--no-defaults",
            f"--user={pwd.getpwuid(os.geteuid()).pw_name}",
            f"--datadir={folder}/data",
            "--skip-log-bin",
            "--performance-schema=OFF",
            "--innodb-redo-log-capacity=8M",
            "--innodb-flush-method=nosync",
        ]

    def prepare(self, folder):
        (folder / "write.sql").write_text("CREATE DATABASE shop;\nCREATE TABLE shop.kept AS SELECT 'kept' AS value;\n")
        done = run(
            self.bin / self.program, *self.base(folder), "--initialize-insecure", f"--init-file={folder}/write.sql"
        )
        assert done.returncode == 0, done.stderr

    def flags(self, folder):
        for name in ("row", "socket"):
            (folder / name).unlink(missing_ok=True)
        (folder / "read.sql").write_text(f"SELECT value FROM shop.kept INTO OUTFILE '{folder}/row';\n")
        return [
            *self.base(folder),
            "--skip-networking",
            "--mysqlx=OFF",
            f"--socket={folder}/socket",
            f"--secure-file-priv={folder}",
            f"--init-file={folder}/read.sql",
        ]

    def is_ready(self, folder):
        return (folder / "row").exists() and self.read(folder) != ""

    def write(self, folder):
        return self.read(folder) == "kept"

    def read(self, folder):
        return (folder / "row").read_text().strip()


class PostgreSQL(Server):
    """With no package, Debian's."""

    program, repository, mount = "postgres", "postgres", "/var/lib/postgresql/data"
    user, data = "Shop admin", "data"

    identity = UNPRIVILEGED

    def __init__(self, package=None, *options):
        self.bin = unprivileged_programs(package) if package else postgresql_programs()
        self.options = list(options)

    def prepare(self, folder):
        give_away(folder)
        done = run(
            self.bin / "initdb",
            "--no-sync",
            "--locale=C",
            "-E",
            "UTF8",
            "-U",
            self.user,
            folder / "data",
            cwd=folder,
            **self.identity,
        )
        assert done.returncode == 0, done.stderr

    def serve(self, folder, act):
        give_away(folder)
        return super().serve(folder, act)

    def flags(self, folder):
        return ["-D", folder / self.data, "-k", folder, "-h", "", "-F"]

    def sql(self, folder, text, database="postgres"):
        return run(
            self.bin / "psql",
            "-XAtq",
            "-v",
            "ON_ERROR_STOP=1",
            "-h",
            folder,
            "-U",
            self.user,
            input=text,
            env={"PGDATABASE": database, "PGCLIENTENCODING": "UTF8"},
        )

    def is_ready(self, folder):
        return self.sql(folder, "SELECT").returncode == 0

    def write(self, folder):
        return self.sql(folder, "CREATE TABLE kept AS SELECT 'kept' AS value").returncode == 0

    def read(self, folder):
        return self.sql(folder, "TABLE kept").stdout.strip()
