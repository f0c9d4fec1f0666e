"""Real etcd, kube-apiserver and kube-controller-manager on free loopback ports."""
import base64
import json
import secrets
import socket
import subprocess
import urllib.request
from pathlib import Path

from support.api import Api, eventually

START_TIMEOUT = 300


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Authority:
    """A certificate authority of its own, in a folder."""

    def __init__(self, folder, name="ca"):
        self.folder = Path(folder)
        self.certificate, self.key = self._make(name, f"/CN={name}")

    def issue(self, name, subject=None, names="IP:127.0.0.1"):
        """The paths of a certificate and its key."""
        return self._make(name, subject or f"/CN={name}", "-CA", self.certificate, "-CAkey", self.key,
                          "-addext", "basicConstraints=CA:FALSE", "-addext", f"subjectAltName={names}")

    def _make(self, name, subject, *extra):
        certificate, key = self.folder / f"{name}.crt", self.folder / f"{name}.key"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                        "-days", "2", "-subj", subject, "-out", certificate, "-keyout", key, *extra],
                       check=True, capture_output=True)
        return certificate, key


class ControlPlane:
    """`programs` is the folder that holds the servers. `stop` ends all that it started."""

    def __init__(self, programs, folder):
        self.programs, self.folder = Path(programs), Path(folder)
        self.authority = Authority(folder)
        self.ca_file = self.authority.certificate
        self.serving = self.authority.issue("server", names="IP:127.0.0.1,DNS:api.belay.test")
        self.token = secrets.token_hex(16)
        self._signing_key = self.folder / "accounts.key"
        subprocess.run(["openssl", "genrsa", "-out", self._signing_key, "2048"], check=True, capture_output=True)
        self._processes = []
        self._has_controllers = False
        (self.folder / "tokens.csv").write_text(f"{self.token},admin,admin,system:masters\n")

    def __enter__(self):
        try:
            self._start_etcd()
            self.port, _ = self.start_api_server()
            self.api = Api(self.port, self.ca_file, self.token)
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        for process in reversed(self._processes):
            process.kill()
            process.wait()

    def _start(self, program, flags, is_ready):
        log = self.folder / f"{program}-{len(self._processes)}.log"
        with log.open("wb") as output:
            process = subprocess.Popen([self.programs / program, *(f"--{name}={value}" for name, value in flags.items())],
                                       stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        self._processes.append(process)

        def ready():
            if process.poll() is not None:
                raise RuntimeError(f"{program} exited:\n{log.read_text()[-3000:]}")
            try:
                return is_ready()
            except OSError:
                return False

        eventually(ready, f"{program} (see {log})", START_TIMEOUT, 0.2)
        return process

    def _start_etcd(self):
        self.etcd_url, peer = f"http://127.0.0.1:{free_port()}", f"http://127.0.0.1:{free_port()}"
        self._start("etcd", {"data-dir": self.folder / "etcd", "unsafe-no-fsync": "true", "logger": "zap",
                             "listen-client-urls": self.etcd_url, "advertise-client-urls": self.etcd_url,
                             "listen-peer-urls": peer, "initial-advertise-peer-urls": peer,
                             "initial-cluster": f"default={peer}"}, lambda: self.etcd("/") is not None)

    def start_api_server(self, **flags):
        """One more server on the same etcd: its port and its process."""
        port = free_port()
        api = Api(port, self.ca_file, self.token)
        process = self._start("kube-apiserver", {
            "etcd-servers": self.etcd_url, "secure-port": port, "bind-address": "127.0.0.1",
            "advertise-address": "127.0.0.1", "endpoint-reconciler-type": "none",
            "service-cluster-ip-range": "10.96.0.0/16", "cert-dir": self.folder, "client-ca-file": self.ca_file,
            "tls-cert-file": self.serving[0], "tls-private-key-file": self.serving[1],
            "token-auth-file": self.folder / "tokens.csv", "authorization-mode": "RBAC",
            "service-account-issuer": "https://api.belay.test", "service-account-key-file": self._signing_key,
            "service-account-signing-key-file": self._signing_key, "disable-admission-plugins": "ServiceAccount",
            "profiling": "false", **flags,
        }, lambda: all(api.raw("GET", path)[0] == 200 for path in ("/readyz", "/api/v1/namespaces/default")))
        return port, process

    def start_controllers(self):
        """Starts kube-controller-manager, once."""
        if self._has_controllers:
            return
        self._has_controllers = True
        self._start("kube-controller-manager", {
            "kubeconfig": self.write_kubeconfig(self.folder / "controllers.kubeconfig"), "secure-port": 0,
            "leader-elect": "false", "service-account-private-key-file": self._signing_key,
            "root-ca-file": self.ca_file, "flex-volume-plugin-dir": self.folder / "flex",
            "kube-api-qps": 200, "kube-api-burst": 400,
        }, lambda: self.api.get("v1", "ServiceAccount", "default"))

    def write_kubeconfig(self, path, namespace="default", port=None, user=None, **cluster):
        """`user` and `cluster` are as in a kubeconfig; a cluster field set to None is left out."""
        cluster = {"server": f"https://127.0.0.1:{port or self.port}", "certificate-authority": str(self.ca_file),
                   **cluster}
        path = Path(path)
        path.touch(mode=0o600)
        path.write_text(json.dumps({
            "apiVersion": "v1", "kind": "Config", "current-context": "test",
            "clusters": [{"name": "test", "cluster": {k: v for k, v in cluster.items() if v is not None}}],
            "users": [{"name": "test", "user": {"token": self.token} if user is None else user}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test", "namespace": namespace}}],
        }))
        return path

    def etcd_call(self, path, body):
        request = urllib.request.Request(f"{self.etcd_url}/v3/{path}", json.dumps(body).encode())
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=120) as response:
            return json.load(response)

    def etcd(self, prefix):
        """The bytes under each key that starts with `prefix`, read from etcd itself."""
        start, end = prefix.encode(), (prefix[:-1] + chr(ord(prefix[-1]) + 1)).encode()
        values = {}
        while True:  # in pages, since etcd's gateway refuses a long answer
            page = self.etcd_call("kv/range", {"key": base64.b64encode(start).decode(), "limit": 500,
                                               "range_end": base64.b64encode(end).decode()})
            for each in page.get("kvs", []):
                key = base64.b64decode(each["key"])
                values[key.decode()], start = base64.b64decode(each["value"]), key + b"\0"
            if not page.get("more"):
                return values

    def stored(self, group, plural):
        """The custom resources of one CRD as etcd holds them."""
        return [json.loads(value) for value in self.etcd(f"/registry/{group}/{plural}/").values()]
