"""A Helm repository and an OCI registry in one web server on loopback, which counts its connections."""
import base64
import hashlib
import http.server
import io
import json
import tarfile
from contextlib import contextmanager

from support.shop import serving


def chart_archive(name, version, template):
    files = {"Chart.yaml": json.dumps({"apiVersion": "v2", "name": name, "version": version}),
             "templates/all.yaml": template}
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        for path, text in files.items():
            entry = tarfile.TarInfo(f"{name}/{path}")
            entry.size = len(text.encode())
            archive.addfile(entry, io.BytesIO(text.encode()))
    return packed.getvalue()


def digest_of(content):
    return "sha256:" + hashlib.sha256(content).hexdigest()


class ChartServer:
    """Serves each chart at `url` and at `registry`. With `login` set to `USER:PASSWORD`, it asks for that."""

    def __init__(self):
        self.address, self.login = None, None
        self.connections, self.paths = 0, []
        self.files, self.entries = {"/v2/": ("application/json", b"{}")}, {}

    @property
    def url(self):
        return f"http://{self.address}/charts"

    @property
    def registry(self):
        return f"oci://{self.address}/charts"

    def publish(self, name, version, archive):
        """Gives the digest of its manifest in the registry."""
        def add(folder, kind, content):
            self.files[f"/v2/charts/{name}/{folder}/{digest_of(content)}"] = kind, content
            return {"mediaType": kind, "digest": digest_of(content), "size": len(content)}

        described = {"apiVersion": "v2", "name": name, "version": version}
        self.entries.setdefault(name, []).append({**described, "urls": [f"{name}-{version}.tgz"]})
        index = {"apiVersion": "v1", "entries": self.entries}
        self.files["/charts/index.yaml"] = "application/json", json.dumps(index).encode()
        self.files[f"/charts/{name}-{version}.tgz"] = "application/gzip", archive

        config = add("blobs", "application/vnd.cncf.helm.config.v1+json", json.dumps(described).encode())
        layer = add("blobs", "application/vnd.cncf.helm.chart.content.v1.tar+gzip", archive)
        manifest = ("application/vnd.oci.image.manifest.v1+json",
                    json.dumps({"schemaVersion": 2, "config": config, "layers": [layer]}).encode())
        self.files[f"/v2/charts/{name}/manifests/{version}"] = manifest
        tags = {"tags": [entry["version"] for entry in self.entries[name]]}
        self.files[f"/v2/charts/{name}/tags/list"] = "application/json", json.dumps(tags).encode()
        return add("manifests", *manifest)["digest"]


@contextmanager
def chart_server():
    server = ChartServer()

    class Handler(http.server.BaseHTTPRequestHandler):
        def setup(self):
            server.connections += 1
            super().setup()

        def do_HEAD(self):
            path = self.path.split("?")[0]
            server.paths.append(path)
            status = 200 if path in server.files else 404
            if server.login and self.headers["Authorization"] != "Basic " + base64.b64encode(
                    server.login.encode()).decode():
                status = 401
            kind, content = server.files[path] if status == 200 else ("text/plain", b"")
            self.send_response(status)
            self.send_header("WWW-Authenticate", 'Basic realm="charts"')
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Docker-Content-Digest", digest_of(content))
            self.end_headers()
            return content

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

        def log_message(self, *arguments):
            pass

    with serving(Handler) as server.address:
        yield server
