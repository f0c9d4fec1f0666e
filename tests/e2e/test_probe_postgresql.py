"""`belay probe` against real PostgreSQL servers."""
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.control_plane import Authority
from support.databases import PASSWORD, Postgres
from support.probe import failures, probe

SCHEMA = f"""
CREATE USER app PASSWORD $${PASSWORD}$$;
CREATE USER lax PASSWORD $${PASSWORD}$$;
CREATE USER stranger PASSWORD $${PASSWORD}$$;
ALTER USER lax SET default_transaction_read_only = on;
CREATE SCHEMA hidden CREATE TABLE notes ();
CREATE TABLE changelog (id serial);
CREATE TABLE events (id serial PRIMARY KEY);
CREATE TRIGGER logged BEFORE UPDATE ON events FOR EACH ROW EXECUTE FUNCTION suppress_redundant_updates_trigger();
CREATE TRIGGER idle BEFORE UPDATE ON events FOR EACH ROW EXECUTE FUNCTION suppress_redundant_updates_trigger();
ALTER TABLE events DISABLE TRIGGER idle;
GRANT INSERT ON changelog TO app;
GRANT USAGE ON changelog_id_seq TO app;
"""


@pytest.fixture(scope="module")
def server():
    with Postgres(["hostssl all app 127.0.0.1/32 scram-sha-256", "host all lax 127.0.0.1/32 scram-sha-256"]) as started:
        started.sql(SCHEMA)
        yield started


def test_a_full_contract_is_met(server):
    run = probe(server.uri(), "--ca-file", server.authority.certificate, "--tls-only", "--min-cert-days=1", "--min-version=12",
                "--writable", "--setting=wal_level=replica", "--setting=max_connections>=20", "--setting=work_mem=4096kB",
                "--setting=shared_buffers <= 1 GB", "--setting=fsync=false", "--table=public.events", "--trigger=logged:events",
                "--grant=insert:changelog", "--grant=USAGE:changelog_id_seq")
    assert run.json["findings"] == [] and run.status == 0
    assert run.json["facts"].items() >= {"topology": "primary", "tls": "verified", "plaintext": "refused"}.items()


@pytest.mark.parametrize("uri, flags, expected", [
    ({"password": PASSWORD + "x"}, [], "wrong-password"),
    ({"user": "stranger"}, [], "not-authorised"),
    ({"database": "absent"}, [], "connection-refused"),
    ({"sslmode": "disable"}, [], "tls-required"),
    ({"sslmode": "verify-full"}, [], "unknown-ca"),
    ({"sslmode": "require"}, ["--require-tls"], "tls-unverified"),
    ({"user": "lax", "sslmode": "disable"}, ["--require-tls"], "tls-off"),
    ({"user": "lax"}, ["--writable"], "read-only"),
    ({}, ["--min-version=99"], "server-too-old"),
    ({}, ["--setting=wal_level=logical"], "setting-mismatch"),
    ({}, ["--setting=shared_buffers>=1GB"], "setting-mismatch"),
    ({}, ["--setting=app.absent=1"], "setting-mismatch"),
    ({}, ["--setting=data_directory=/"], "not-authorised"),
    ({}, ["--table=absent"], "table-missing"),
    ({}, ["--table=events_pkey"], "table-missing"),
    ({}, ['--table="x\'; DROP TABLE events; --"'], "table-missing"),
    ({}, ["--table=hidden.notes"], "not-authorised"),
    ({}, ["--trigger=idle:events"], "trigger-missing"),
    ({}, ["--grant=INSERT,DELETE:changelog"], "grant-missing"),
])
def test_each_failure_names_its_cause(server, uri, flags, expected, tmp_path):
    assert failures(probe(server.uri(**uri), *flags, env={"HOME": str(tmp_path)})) == [4, expected]


def test_certificates_and_plaintext(server, tmp_path):
    trusted = ("--ca-file", server.authority.certificate)
    assert failures(probe(server.uri(), "--ca-file", Authority(tmp_path, "other").certificate)) == [4, "unknown-ca"]
    assert failures(probe(server.uri().replace("127.0.0.1", "localhost"), *trusted)) == [4, "certificate-name-missing"]
    assert failures(probe(server.uri("lax"), *trusted, "--tls-only")) == [4, "plaintext-accepted"]


def test_the_fix_for_a_grant_works_and_wait_sees_it(server):
    flag = "--grant=USAGE:events_id_seq"
    (fix,) = [each["fix"] for each in probe(server.uri(), flag).json["findings"] if each["rule"] == "grant-missing"]
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(probe, server.uri(), flag, "--wait=60")
        server.sql(fix)
        assert failures(waiting.result()) == [0]


@pytest.mark.parametrize("flag, message", [("--grant=FLY:events", "FLY"), ("--grant=events", "PRIVILEGE:TABLE"),
                                           ("--setting=wal_level>=logical", "cannot be compared")])
def test_a_malformed_contract_is_an_error(server, flag, message):
    run = probe(server.uri(), flag)
    assert run.status == 1 and message in run.err


def test_a_standby_without_tls():
    with Postgres([], tls=False, standby=True) as standby:
        run = probe(standby.uri("admin"), "--writable")
        assert failures(run) == [4, "no-primary"] and run.json["facts"]["topology"] == "standby"
        assert failures(probe(standby.uri("admin", target_session_attrs="read-write"))) == [4, "no-primary"]
        assert failures(probe(standby.uri("admin", sslmode="require"))) == [4, "tls-unavailable"]
