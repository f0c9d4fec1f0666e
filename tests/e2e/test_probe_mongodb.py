"""`belay probe` against real servers of two majors."""
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.api import eventually
from support.control_plane import Authority
from support.databases import PASSWORD, Mongod
from support.probe import assert_discreet, failures, probe

WITHOUT_CLIENT_CERTIFICATES = "--tlsAllowConnectionsWithoutCertificates"


@pytest.fixture(scope="module")
def authority(tmp_path_factory):
    return Authority(tmp_path_factory.mktemp("ca"))


@pytest.fixture(scope="module", params=[7, 8])
def major(request):
    return request.param


@pytest.fixture(scope="module")
def replica_set(major, authority, tmp_path_factory):
    with Mongod(major, tmp_path_factory.mktemp("set"), "--replSet=rs0", WITHOUT_CLIENT_CERTIFICATES,
                authority=authority, secured=True) as server:
        assert failures(probe(server.uri())) == [4, "no-primary"], "before it is initiated, it has no users to blame"
        server.initiate()
        server.add_users()
        yield server


@pytest.fixture(scope="module")
def standalone(major, authority, tmp_path_factory):
    with Mongod(major, tmp_path_factory.mktemp("alone"), "--auth", WITHOUT_CLIENT_CERTIFICATES,
                authority=authority, tls_mode="preferTLS") as server:
        server.add_users()
        yield server


def test_a_replica_set_meets_a_full_contract(replica_set, major):
    run = probe(replica_set.uri("root", replicaSet="rs0"), "--min-version=7", "--min-fcv=7.0", "--topology=replica-set",
                "--tls-only", "--writable", "--cert-name=rs0-0.db.test", "--min-cert-days=1", "--watch=shop.orders", "--watch=logs")
    assert run.json["findings"] == [] and run.status == 0
    facts = run.json["facts"]
    assert facts.pop("version").startswith(f"{major}.0.") and facts.pop("certificate-expires").endswith("Z")
    assert facts.pop("primary").startswith("127.0.0.1:")
    assert facts == {"fcv": f"{major}.0", "topology": "replica-set", "replica-set": "rs0", "writable": "true", "tls": "verified",
                     "plaintext": "refused", "certificate-names": "127.0.0.1,*.db.test", "change-stream": "shop.orders,logs"}


@pytest.mark.parametrize("user, path, stream", [("app", "shop", "shop"), ("app", "admin", "shop"), ("root", "", "*")])
def test_with_no_contract_a_change_stream_opens(replica_set, user, path, stream):
    run = probe(replica_set.uri(user, path))
    assert failures(run) == [0] and run.json["facts"]["change-stream"] == stream


@pytest.mark.parametrize("uri, flags, expected", [
    ({"user": "monitor"}, [], [4, "not-authorised"]),
    ({}, [], [4, "not-authorised"]),
    ({"user": "app"}, ["--watch=other"], [4, "not-authorised"]),
    ({"user": "app", "password": PASSWORD + "x"}, [], [4, "wrong-password"]),
    ({"user": "app", "tlsCAFile": None}, [], [4, "unknown-ca"]),
    ({"user": "app", "tls": None, "tlsCAFile": None}, [], [4, "tls-required"]),
    ({"user": "app", "tlsInsecure": "true"}, ["--require-tls"], [4, "tls-unverified"]),
    ({"user": "app", "replicaSet": "other"}, [], [4, "wrong-replica-set"]),
    ({"user": "app"}, ["--min-version=10"], [4, "server-too-old"]),
    ({"user": "app"}, ["--topology=sharded"], [4, "wrong-topology"]),
    ({"user": "app"}, ["--min-fcv=7.0"], [3, "fcv-unknown"]),
    ({"user": "root"}, ["--min-fcv=9.0"], [4, "fcv-too-low"]),
    ({"user": "app"}, ["--min-cert-days=30"], [4, "certificate-expiring"]),
    pytest.param({"user": "app"}, ["--cert-name=lb.example.org"], [4, "certificate-name-missing"], id="chart-rows-1-and-4"),
])
def test_each_failure_names_its_cause_fix_and_link(replica_set, uri, flags, expected):
    run = probe(replica_set.uri(**uri), *flags, "--doc=https://example.org/db")
    assert failures(run) == expected
    assert all(each["fix"] and each["source"] == "https://example.org/db" for each in run.json["findings"])


def test_a_name_that_the_certificate_lacks(replica_set):
    assert failures(probe(replica_set.uri("app").replace("127.0.0.1", "localhost"))) == [4, "certificate-name-missing"]


def test_chart_row_7_a_copied_ca_that_was_replaced_or_has_expired(replica_set, authority, tmp_path):
    uri = replica_set.uri("app", tls=None, tlsCAFile=None)
    assert failures(probe(uri, "--ca-file", authority.certificate)) == [0]
    assert failures(probe(uri, "--ca-file", Authority(tmp_path, "older").certificate)) == [4, "unknown-ca"]
    subprocess.run(["openssl", "x509", "-in", authority.certificate, "-signkey", authority.key, "-days", "0",
                    "-out", "expired.crt"], check=True, capture_output=True)
    eventually(lambda: failures(probe(uri, "--ca-file=expired.crt")) == [4, "certificate-expired"], "the CA to expire", 10)


@pytest.mark.parametrize("uri", [{"user": "root"}, {"user": "monitor"}, {"user": "app", "replicaSet": "rs0"}])
def test_a_standalone_is_blocked(standalone, uri):
    assert failures(probe(standalone.uri(**uri))) == [4, "not-replica-set"]


def test_chart_row_5_plaintext(standalone):
    run = probe(standalone.uri("app"), "--no-change-streams", "--require-tls")
    assert failures(run) == [0] and "plaintext-accepted" in run.rules and run.json["facts"]["topology"] == "standalone"
    assert failures(probe(standalone.uri("app"), "--no-change-streams", "--tls-only")) == [4, "plaintext-accepted"]
    plain = standalone.uri("app", tls=None, tlsCAFile=None)
    assert failures(probe(plain, "--no-change-streams", "--require-tls")) == [4, "tls-off"]


def fail_next(server, command, **how):
    server.run("configureFailPoint", "failCommand", user="root", mode={"times": 1}, data={"failCommands": [command], **how})


def test_a_provider_without_change_streams(replica_set):
    fail_next(replica_set, "aggregate", errorCode=115)
    assert failures(probe(replica_set.uri("app", "shop"))) == [4, "change-streams-unsupported"]


def test_a_server_that_falls_silent_after_the_login(replica_set):
    fail_next(replica_set, "aggregate", blockConnection=True, blockTimeMS=60_000)
    assert failures(probe(replica_set.uri("app", "shop"), "--timeout=2s")) == [3, "timed-out"]


def test_text_and_markdown(standalone):
    text = probe(standalone.uri("app"), "--doc=https://example.org/db", output="text").out
    assert f"MongoDB at {standalone.address}" in text and "BLOCKED not-replica-set" in text and "See: https://example.org/db" in text
    assert "`not-replica-set`" in probe(standalone.uri("app"), output="markdown").out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_uri_and_contract_come_from_files(belay, replica_set, authority, tmp_path, encoding):
    uri = replica_set.uri("app", tls=None, tlsCAFile=None)
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "uri").write_text(uri + "\r\n", encoding=encoding)
    (tmp_path / "app" / "ca.crt").write_bytes(authority.certificate.read_bytes())
    (tmp_path / "app" / "belay.yaml").write_text("probe: {uri: 'file:uri', ca-file: ca.crt, min-version: 10.10, watch: shop}", encoding=encoding)
    run = assert_discreet(belay("probe", "--config=app/belay.yaml", "-o", "json"))
    assert failures(run) == [4, "server-too-old"] and "required 10.10" in run.out
    assert belay("probe", "-", "--config=app/belay.yaml", "--min-version=7", stdin=uri).status == 0


def test_a_server_that_wants_a_client_certificate(authority, tmp_path):
    with Mongod(8, tmp_path, authority=authority) as server:
        run = probe(server.uri(), "--no-change-streams")
        assert failures(run) == [3, "connection-refused"] and "client certificate" in run.out
        (tmp_path / "client.pem").write_text("".join(each.read_text() for each in authority.issue("client")))
        assert failures(probe(server.uri(tlsCertificateKeyFile="client.pem"), "--no-change-streams")) == [0]


def test_wait_outlasts_a_set_coming_up_then_chart_row_3_a_member_out_of_reach(tmp_path):
    first, second = (Mongod(8, tmp_path / name, "--replSet=rs0") for name in "ab")
    uri = first.uri(replicaSet="rs0")
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(probe, uri, "--wait=60s")
        with first:
            with second:
                assert failures(probe(uri)) == [4, "no-primary"]
                assert failures(probe(first.uri(tls="true"))) == [4, "tls-unavailable"]
                first.initiate(second)
                assert failures(waiting.result()) == [0] and "Waiting: " in waiting.result().err
            run = probe(uri)
            assert failures(run) == [0] and f"{second.address} is unreachable" in run.out
            assert failures(probe(first.uri())) == [0] and "unreachable" not in probe(first.uri()).rules


def test_a_sharded_cluster(tmp_path):
    with Mongod(8, tmp_path / "config", "--replSet=rs0", "--configsvr") as config:
        config.initiate(configsvr=True)
        with Mongod(8, tmp_path / "router", f"--configdb=rs0/{config.address}", program="mongos") as router:
            router.run("transitionFromDedicatedConfigServer")
            run = probe(router.uri(), "--topology=sharded", "--min-fcv=8.0")
            assert failures(run) == [0] and run.json["facts"]["change-stream"] == "*"
