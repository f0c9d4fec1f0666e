"""Real MongoDB and PostgreSQL servers on loopback."""
import glob
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import quote

import pymongo
import pytest

from support.api import eventually
from support.control_plane import Authority, free_port
from support.tools import tool

PASSWORD = "s3cr3t p@ss/w'rd"


def login(user, password=PASSWORD):
    return f"{user}:{quote(password, safe='')}@" if user else ""


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


class Mongod:
    """One mongod or mongos. With an authority it has TLS; with `secured`, authentication."""

    def __init__(self, major, folder, *flags, authority=None, tls_mode="requireTLS", secured=False, program="mongod"):
        self.port, self.folder, self.authority = free_port(), Path(folder), authority
        self.folder.mkdir(exist_ok=True)
        self.flags = [*flags, "--bind_ip=127.0.0.1", f"--port={self.port}", "--nounixsocket", "--setParameter=enableTestCommands=1"]
        if program == "mongod":
            self.flags += [f"--dbpath={self.folder}", "--wiredTigerCacheSizeGB=0.25"]
        if authority:
            pem = self.folder / "server.pem"
            pem.write_text("".join(each.read_text() for each in authority.issue("server", names="IP:127.0.0.1,DNS:*.db.test")))
            self.flags += [f"--tlsMode={tls_mode}", f"--tlsCertificateKeyFile={pem}", f"--tlsCAFile={authority.certificate}"]
        if secured:
            key = self.folder / "key"
            key.write_text("membersonly")
            key.chmod(0o400)
            self.flags += [f"--keyFile={key}"]
        self.program = tool(f"mongodb{major}", program)

    def __enter__(self):
        with open(self.folder / "log", "ab") as log:
            self.process = subprocess.Popen([self.program, *self.flags], stdout=log, stderr=log)
        eventually(lambda: self.process.poll() is not None or is_listening(self.port), "mongod to listen")
        assert self.process.poll() is None, (self.folder / "log").read_text()[-2000:]
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    @property
    def address(self):
        return f"127.0.0.1:{self.port}"

    def uri(self, user=None, path="", password=PASSWORD, **options):
        options = {**({"tls": "true", "tlsCAFile": self.authority.certificate} if self.authority else {}),
                   **({"authSource": "admin"} if user else {}), **options}
        query = "&".join(f"{name}={value}" for name, value in options.items() if value is not None)
        return f"mongodb://{login(user, password)}{self.address}/{path}{'?' if query else ''}{query}"

    def run(self, command, value=1, user=None, **fields):
        with pymongo.MongoClient(self.uri(user, directConnection="true")) as client:
            return client.admin.command(command, value, **fields)

    def initiate(self, *others, **fields):
        """This one becomes the primary."""
        members = [{"_id": i, "host": each.address, "priority": int(i == 0), "votes": int(i == 0)}
                   for i, each in enumerate((self, *others))]
        self.run("replSetInitiate", {"_id": "rs0", "members": members, **fields})
        eventually(lambda: self.run("hello")["isWritablePrimary"], "a primary")

    def add_users(self):
        self.run("createUser", "root", pwd=PASSWORD, roles=["root"])
        for name, roles in {"app": [{"role": "read", "db": "shop"}], "monitor": ["clusterMonitor"]}.items():
            self.run("createUser", name, user="root", pwd=PASSWORD, roles=roles)


def postgresql_programs():
    found = sorted(glob.glob("/usr/lib/postgresql/*/bin/initdb")) or [shutil.which("initdb")]
    if not found[-1]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not installed: run scripts/install-packages")
    return Path(found[-1]).parent


class Postgres:
    """It refuses to run as root, so then it runs as nobody, in a folder that nobody can reach."""

    def __init__(self, rules, tls=True, standby=False):
        self.programs, self.port, self.rules, self.tls, self.standby = postgresql_programs(), free_port(), rules, tls, standby
        nobody = pwd.getpwnam("nobody")
        self.identity = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []} if os.geteuid() == 0 else {}

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="belay-postgres-"))
        self.authority = Authority(self.folder)
        certificate, key = self.authority.issue("server")
        for path in (self.folder, key) if self.identity else ():
            os.chown(path, self.identity["user"], self.identity["group"])
        data = self.folder / "data"
        subprocess.run([self.programs / "initdb", "--no-sync", "--locale=C", "-U", "admin", data], check=True,
                       capture_output=True, cwd=self.folder, **self.identity)
        (data / "pg_hba.conf").write_text("\n".join(["host all admin 127.0.0.1/32 trust", *self.rules, ""]))
        if self.standby:
            (data / "standby.signal").touch()
        settings = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": "", "fsync": "off",
                    "ssl": "on" if self.tls else "off", "ssl_cert_file": certificate, "ssl_key_file": key}
        self.process = subprocess.Popen([self.programs / "postgres", "-D", data, *(f"--{k}={v}" for k, v in settings.items())],
                                        stderr=subprocess.DEVNULL, cwd=self.folder, **self.identity)
        eventually(lambda: self.sql("SELECT", check=False) == 0, "PostgreSQL to start")
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()
        shutil.rmtree(self.folder)

    def uri(self, user="app", database="postgres", password=PASSWORD, **options):
        query = "&".join(f"{name}={value}" for name, value in options.items())
        return f"postgresql://{login(user, password)}127.0.0.1:{self.port}/{database}{'?' if query else ''}{query}"

    def sql(self, text, check=True):
        return subprocess.run([self.programs / "psql", "-X", "-v", "ON_ERROR_STOP=1", self.uri("admin")], input=text.encode(),
                              capture_output=True, check=check).returncode
