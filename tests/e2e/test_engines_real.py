"""belay's rules for engines, held against what real servers do with each other's data."""

import json
import os
import shutil
import sys

import pytest
import yaml

from support.engines import write_change
from support.servers import Etcd, MongoDB, MySQL, PostgreSQL, Redis, Valkey, run, short_folder

REDIS_72, REDIS_74, REDIS_86, REDIS_88 = ((Redis, f"redis{series}") for series in (72, 74, 86, 88))
VALKEY_90, VALKEY_91 = (Valkey, "valkey90"), (Valkey, "valkey91")
OLD_PLUGIN = "--default-authentication-plugin=mysql_native_password"

# The release that writes, the facts of its data, and those that then start on a copy.
STEPS = [
    (REDIS_72, [], [REDIS_74, REDIS_88, VALKEY_90]),
    (REDIS_74, [], [REDIS_72, REDIS_86, VALKEY_90]),
    (REDIS_86, [], [REDIS_74]),
    (REDIS_88, [], [REDIS_86]),
    (VALKEY_91, [], [VALKEY_90, REDIS_88]),
    (VALKEY_90, [], [VALKEY_91]),
    ((Etcd, "etcd33"), [], [(Etcd, "etcd34")]),
    ((Etcd, "etcd34"), [], [(Etcd, "etcd33")]),
    ((MongoDB, "mongodb7"), ["fcv=7.0"], [(MongoDB, "mongodb8"), (MongoDB, "mongodb8", "--nojournal")]),
    ((MongoDB, "mongodb8"), ["fcv=8.0"], [(MongoDB, "mongodb7")]),
    ((MySQL, "mysql83"), [], [(MySQL, "mysql84"), (MySQL, "mysql84", OLD_PLUGIN)]),
    ((MySQL, "mysql84"), [], [(MySQL, "mysql83")]),
    (
        (PostgreSQL, "postgresql17"),
        [],
        [
            (PostgreSQL, "postgresql18"),
            (PostgreSQL, None),
            (PostgreSQL, "postgresql17", "-c", "work_mem=8MB"),
            (PostgreSQL, "postgresql17", "-c", "old_snapshot_threshold=1"),
        ],
    ),
]


@pytest.mark.parametrize(("writer", "facts", "readers"), STEPS, ids=[step[0][1] for step in STEPS])
def test_a_step_is_blocked_exactly_if_the_server_fails(belay, writer, facts, readers):
    old = writer[0](*writer[1:])
    with short_folder() as written:
        old.prepare(written)
        assert old.serve(written, old.write), (written / "log").read_text()[-2000:]
        for kind, *arguments in readers:
            new = kind(*arguments)
            with short_folder() as folder:
                shutil.copytree(written, folder, dirs_exist_ok=True)
                has_row = new.serve(folder, new.read) == "kept"
                log = (folder / "log").read_text()[-1500:]
            files = write_change({"image": old.image}, {"image": new.image, "args": new.options}, mount=old.mount)
            answer = belay("diff", *files, *(f"--fact={fact}" for fact in facts))
            assert answer.status == (2 if has_row else 4), (old.image, new.image, new.options, answer, log)


# Runs a pod's command here, in the claim's folder and with the programs of its image. Other requests are only recorded.
KUBECTL = """
import json, os, subprocess, sys
words, world = sys.argv[1:], json.loads(os.environ["WORLD"])
with open(world["record"], "a") as record:
    print(json.dumps(words), file=record)
if words[2] == "run":
    flags = dict(word.split("=", 1) for word in words if word.startswith("--") and "=" in word)
    claim = json.loads(flags["--overrides"])["spec"]["volumes"][0]["persistentVolumeClaim"]["claimName"]
    path = world["images"][flags["--image"]] + ":/usr/bin:/bin"
    command = words[words.index("--") + 1:]
    sys.exit(subprocess.call(command, cwd=world["claims"][claim], env={"PATH": path}, **world["user"]))
"""
ROWS = r"""
CREATE ROLE app LOGIN PASSWORD 'secret';
CREATE TABLE orders AS SELECT n AS id, md5(n::text) || E'\n\\.\té' AS note FROM generate_series(1, 5000) n;
INSERT INTO orders VALUES (0, 'CREATE ROLE "Shop admin";');
ALTER TABLE orders ADD PRIMARY KEY (id), OWNER TO app;
CREATE SCHEMA "odd one";
CREATE TABLE "odd one"."it's" AS SELECT generate_series(1, 7) AS n;
CREATE DATABASE "second db=x" OWNER app;
"""
DIGEST = """SELECT count(*), md5(string_agg(note, '' ORDER BY id)) FROM orders; SELECT sum(n) FROM "odd one"."it's";
SELECT rolpassword FROM pg_authid WHERE rolname = 'app'"""


def run_conversion(belay, tmp_path, claim, old, new, new_mount, tamper=lambda script: script):
    files = write_change(
        {"image": old.image}, {"image": new.image}, mount=old.mount, new_mount=new_mount, name="a;b $(c)"
    )
    plan = belay("plan", *files)
    assert plan.status == 0, plan
    script = plan.out[plan.out.index("\n(\n") : plan.out.index("\n)\n") + 3]
    (tmp_path / "kubectl").write_text(f"#!{sys.executable}{KUBECTL}")
    (tmp_path / "kubectl").chmod(0o755)
    world = {
        "record": str(tmp_path / "record"),
        "claims": {"data-a;b $(c)-0": str(claim)},
        "user": old.identity,
        "images": {each.image: str(each.bin) for each in (old, new)},
    }
    return run("sh", "-c", tamper(script), env={"PATH": f"{tmp_path}:{os.environ['PATH']}", "WORLD": json.dumps(world)})


@pytest.mark.parametrize(
    ("packages", "new_mount", "place"),
    [
        ((None, "postgresql17"), PostgreSQL.mount, "data"),
        (("postgresql17", "postgresql18"), "/var/lib/postgresql", "data/18/docker"),
    ],
)
def test_the_printed_commands_carry_every_row_to_the_next_major(belay, tmp_path, packages, new_mount, place):
    old, new = map(PostgreSQL, packages)

    def digest(server, folder):
        return server.sql(folder, DIGEST).stdout, server.sql(folder, "TABLE more", "second db=x").stdout

    def fill(folder):
        assert old.sql(folder, ROWS).returncode == 0
        assert old.sql(folder, "CREATE TABLE more AS SELECT 'kept'", "second db=x").returncode == 0
        return digest(old, folder)

    with short_folder() as folder:
        old.prepare(folder)
        written = old.serve(folder, fill)
        assert written[0].startswith("5001|")
        done = run_conversion(belay, tmp_path, folder / "data", old, new, new_mount)
        assert done.returncode == 0, done.stdout + done.stderr
        new.data, old.data = place, next(folder.glob("data/conversion-from-*/old"))
        assert new.serve(folder, lambda at: digest(new, at)) == written
        old.data.chmod(0o700)
        assert old.serve(folder, lambda at: digest(old, at)) == written
    first = yaml.safe_load((tmp_path / "record").read_text().splitlines()[0])
    assert first == ["-n", "shop", "scale", "statefulset/a;b $(c)", "--replicas=0"]


def test_a_conversion_that_loses_a_row_leaves_the_old_data_where_it_was(belay, tmp_path):
    old, new = PostgreSQL(), PostgreSQL("postgresql17")
    with short_folder() as folder:
        old.prepare(folder)
        assert old.serve(folder, old.write)
        done = run_conversion(
            belay,
            tmp_path,
            folder / "data",
            old,
            new,
            old.mount,
            lambda script: script.replace("pg_dumpall |", "pg_dumpall | grep -vx kept |"),
        )
        assert done.returncode != 0
        assert "differ" in done.stdout, done.stdout + done.stderr
        assert old.serve(folder, old.read) == "kept"
