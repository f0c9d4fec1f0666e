"""How belay reaches a cluster: kubeconfig, credentials, TLS, and a server that misbehaves."""
import base64
import json
import re
import select
import socket
import sys
import threading
from pathlib import Path
from urllib.parse import parse_qs

import pytest

from support.control_plane import Authority
from support.proxy import DROP, refusal
from support.widgets import Widgets


@pytest.fixture
def reach(belay):
    """The least that talks to a server: it looks for one CRD."""
    return lambda *flags, **options: belay("migrate", "--status", "--ignore-missing", "absent.example.com", *flags, **options)


def fails_with(run, *words):
    return run.status == 1 and all(word in run.err for word in words)


def inline(path):
    return base64.b64encode(path.read_bytes()).decode()


def plugin(tmp_path, *statuses):
    """A credential plugin that prints each status in turn, then the last for ever, and logs how it was called."""
    script = tmp_path / "plugin"
    script.write_text(f"""#!{sys.executable}
import json, os, sys
log = open({str(tmp_path / "calls")!r}, "a+")
log.seek(0)
statuses, calls = {statuses!r}, len(log.readlines())
print(json.dumps([sys.argv[1:], os.environ["REGION"], json.loads(os.environ["KUBERNETES_EXEC_INFO"])]), file=log)
print(json.dumps({{"kind": "ExecCredential", "status": statuses[min(calls, len(statuses) - 1)]}}))
""")
    script.chmod(0o700)
    return {"exec": {"apiVersion": "client.authentication.k8s.io/v1", "command": "./plugin", "args": ["a b; c"],
                     "env": [{"name": "REGION", "value": "north"}], "provideClusterInfo": True}}


def plugin_calls(tmp_path):
    return [json.loads(line) for line in (tmp_path / "calls").read_text().splitlines()]


def test_token_files_and_certificates_by_relative_path_or_inline(cluster, reach, tmp_path):
    certificate, key = cluster.plane.authority.issue(cluster.namespace, "/CN=someone/O=system:masters")
    for name, content in (("token", cluster.token + "\n"), ("me.crt", certificate.read_text()), ("me.key", key.read_text())):
        (tmp_path / name).write_text(content)
    for user in ({"tokenFile": "token"}, {"client-certificate": "me.crt", "client-key": "me.key"},
                 {"client-certificate-data": inline(certificate), "client-key-data": inline(key)},
                 {"auth-provider": {"name": "oidc", "config": {"id-token": cluster.token}}},
                 plugin(tmp_path, {"clientCertificateData": certificate.read_text(), "clientKeyData": key.read_text()})):
        cluster.use(user=user, **{"certificate-authority": None, "certificate-authority-data": inline(cluster.plane.ca_file)})
        assert (run := reach(cwd="/")).status == 0, (list(user), run)


@pytest.mark.parametrize("first", [{"token": "revoked"}, {"token": "old", "expirationTimestamp": "2001-01-01T00:00:00Z"}])
def test_a_plugin_is_asked_again_when_its_token_runs_out(cluster, reach, tmp_path, first):
    cluster.use(user=plugin(tmp_path, first, {"token": cluster.token}))
    assert (run := reach()).status == 0, run
    (arguments, region, info), _ = plugin_calls(tmp_path)
    assert (arguments, region, info["spec"]["cluster"]["server"]) == (["a b; c"], "north", f"https://127.0.0.1:{cluster.port}")


def test_bad_credentials_are_named_and_never_shown(cluster, reach):
    for user, words in (({"token": "hunter2"}, "does not accept the credentials"),
                        ({"token": "hunter2\nX-Other: 1"}, "line break"),
                        ({"exec": {"command": "belay-no-such-plugin", "installHint": "install it first"}}, "install it first"),
                        ({"exec": {"command": "echo", "args": ['{"status": hunter2 "']}}, "printed no ExecCredential")):
        cluster.use(user=user)
        assert fails_with(run := reach(), words) and "hunter2" not in run.err, run
    cluster.kubeconfig.write_text('users:\n- user: {token: "hunter2" x}\n')
    assert fails_with(run := reach(), ".kubeconfig:2") and "hunter2" not in run.err, run


def test_a_denial_names_the_verb_and_the_resource(cluster, reach):
    cluster.use(user={"token": cluster.token, "as": "nobody"})
    assert fails_with(run := reach(), "no permission to get customresourcedefinitions.apiextensions.k8s.io", "nobody"), run


def test_tls_is_verified_unless_the_kubeconfig_says_not_to(cluster, reach, tmp_path):
    stranger = str(Authority(tmp_path, "stranger").certificate)
    for fields, works in (({"certificate-authority": stranger}, False), ({"certificate-authority": None}, False),
                          ({"certificate-authority": None, "insecure-skip-tls-verify": True}, True),
                          ({"insecure-skip-tls-verify": True}, False),
                          ({"tls-server-name": "api.belay.test"}, True), ({"tls-server-name": "other.belay.test"}, False)):
        cluster.use(**fields)
        run = reach()
        assert run.status == 0 if works else fails_with(run, "certificate"), (fields, run)


def test_several_kubeconfigs_merge_and_the_first_wins(cluster, reach, tmp_path):
    whole = json.loads(cluster.kubeconfig.read_text())
    Path("first").write_bytes(("\ufeff" + json.dumps({"current-context": "test", "users": whole["users"]})).encode())
    Path("second").write_text(json.dumps({
        **whole, "current-context": "guest", "users": [{"name": name, "user": {"token": "x"}} for name in ("test", "guest")],
        "contexts": [*whole["contexts"], {"name": "guest", "context": {"cluster": "test", "user": "guest"}}]}))
    merged = {"KUBECONFIG": f"{tmp_path}/first:{tmp_path}/absent::{tmp_path}/second"}
    assert (run := reach(env=merged)).status == 0, run
    assert fails_with(reach("--context=guest", env=merged), "401")
    assert fails_with(reach("--context=typo", env=merged), 'no context "typo"', "guest, test")
    assert fails_with(reach("--kubeconfig=second", env=merged), "401")
    assert fails_with(reach("--kubeconfig=absent"), "absent")
    Path("empty").touch()
    assert fails_with(reach("--kubeconfig=empty"), "no cluster is configured")


def test_a_proxy_url_is_used(cluster, reach):
    targets = []

    def tunnel(listener):
        with listener.accept()[0] as near, socket.create_connection(("127.0.0.1", cluster.port)) as far:
            targets.append(near.recv(4096).split()[:2])
            near.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            while data := (source := select.select([near, far], [], [])[0][0]).recv(65536):
                (far if source is near else near).sendall(data)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=tunnel, args=(listener,), daemon=True).start()
        cluster.use(**{"proxy-url": f"http://127.0.0.1:{listener.getsockname()[1]}"})
        assert (run := reach(env={"NO_PROXY": "*"})).status == 0, run
    assert targets == [[b"CONNECT", f"127.0.0.1:{cluster.port}".encode()]]


def test_a_silent_server_ends_in_a_time_out(cluster, reach):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        cluster.use(port=silent.getsockname()[1])
        assert fails_with(run := reach("--request-timeout=1"), "no answer from 127.0.0.1", "time"), run


def test_throttling_is_obeyed_and_failures_are_bounded(proxy, reach):
    proxy.fail(lambda _: True, refusal(429, "TooManyRequests", headers={"Retry-After": "1"}))
    proxy.fail(lambda _: True, DROP)
    assert (run := reach()).status == 0, run
    assert [request.status for request in proxy.requests] == [429, 0, 404]
    proxy.fail(lambda _: True, refusal(503, "Unavailable", "try later"), 99)
    assert fails_with(run := reach(), "try later"), run


@pytest.mark.parametrize("offers_token", [True, False])
def test_a_list_goes_on_after_its_token_expires(belay, cluster, proxy, offers_token):
    crd = Widgets(cluster, cluster.plane, f"{cluster.namespace}.test").fill(7)
    pages = []

    def expire_once(request):
        if "/widgets?" not in request.path:
            return None
        request.path = re.sub(r"limit=\d+", "limit=3", request.path)
        pages.append(parse_qs(request.path).get("continue", [""])[0])
        return refusal(410, "Expired", metadata={"continue": pages[1] if offers_token else ""}) if len(pages) == 2 else None

    proxy.rules.append(expire_once)
    run = belay("migrate", "--status", crd.name, "-o", "json")
    crd.delete()
    assert run.json["crds"][0]["objects"] == 7, run
    assert len(pages) == (4 if offers_token else 5)
