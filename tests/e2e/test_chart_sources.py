"""Charts as sources, through the real Helm."""
import gzip
import hashlib
import http.server
import json
import shutil
import tarfile
from pathlib import Path

import pytest

from support.shop import chart_repository, copy_shop, output, serving, write
from support.tools import use_helm


@pytest.fixture(autouse=True, params=[3, 4])
def shop(request, monkeypatch, own_environment):
    use_helm(monkeypatch, request.param)
    copy_shop()


def test_a_chart_takes_the_release_and_namespace_of_the_render_it_is_compared_with(belay):
    write({"deployed.yaml": output("helm", "template", "prod", "shop", "-n", "db", "--include-crds")})
    assert belay("diff", "deployed.yaml", "shop").status == 0
    run = belay("diff", "deployed.yaml", "shop", "--set", "orders.image.tag=4.2.0", "-o", "json")
    assert run.json["restarted"] == ["db/prod-orders"], run


def test_several_releases_need_a_name(belay):
    write({"both.yaml": "".join(output("helm", "template", name, "shop") for name in ("one", "two"))})
    run = belay("diff", "both.yaml", "shop")
    assert run.status == 1 and "--release" in run.err, run


def test_a_finding_names_the_template_and_the_values_key(belay):
    Path("small.yaml").write_text("orders:\r\n  volumes: [{name: data, size: 5Gi}]\r\n", encoding="utf-16")
    run = belay("diff", "shop", "shop", "--to-values", "small.yaml", "-o", "json")
    [finding] = [finding for finding in run.json["findings"] if finding["rule"] == "volume-shrink"]
    assert finding["file"] == "shop/charts/store/templates/store.yaml"
    assert finding["valuesKey"] == "orders.volumes[0].size"


def test_assignments_reach_templates_as_they_do_under_helm(belay):
    write({"shop/charts/store/templates/store.yaml": Path("shop/charts/store/templates/store.yaml").read_text().replace(
        "env:\n", 'env:\n            - {name: ALL, value: {{ printf "%#v" .Values.x | quote }}}\n'),
        "x.yaml": "orders: {x: {big: 2000000, l: [{a: 1}], v: 1.20, s: 'on'}}"})
    flags = ["-f", "x.yaml", "--set", r"orders.x.n=1000000,orders.x.l[0].b=0777,orders.x.a\.b={1,yes\,no},orders.x.t=True"]
    write({"deployed.yaml": output("helm", "template", "r", "shop", *flags)})
    assert belay("diff", "deployed.yaml", "shop", *flags).status == 0
    assert belay("diff", "deployed.yaml", "shop", *flags[:2]).status == 2


def test_an_archive_lists_its_packed_subcharts_switched_off_or_not(belay):
    output("helm", "package", "shop/charts/store", "-d", "shop/charts")
    shutil.rmtree("shop/charts/store")
    output("helm", "package", "shop")
    run = belay("show", "shop-1.0.0.tgz")
    assert run.status == 0 and all(word in run.out for word in ("archive", "cache", "0.3.0", "2.0.0")), run


def test_a_chart_is_pulled_from_a_repository(belay):
    with chart_repository() as url:
        output("helm", "repo", "add", "site", url)
        assert belay("diff", "site/shop@1.0.0", f"{url}/shop-1.1.0.tgz", "-o", "json").json["restarts"]
        run = belay("check", "site/shop@9.9.9")
    assert run.status == 1 and "site/shop@9.9.9" in run.err, run


def test_a_chart_is_pulled_from_a_registry(belay):
    output("helm", "package", "shop")
    served = {}

    def describe(kind, content):
        digest = "sha256:" + hashlib.sha256(content).hexdigest()
        served[digest] = kind, content
        return {"mediaType": kind, "digest": digest, "size": len(content)}

    config = describe("application/vnd.cncf.helm.config.v1+json", b'{"name": "shop", "version": "1.0.0"}')
    layer = describe("application/vnd.cncf.helm.chart.content.v1.tar+gzip", Path("shop-1.0.0.tgz").read_bytes())
    manifest = describe("application/vnd.oci.image.manifest.v1+json",
                        json.dumps({"schemaVersion": 2, "config": config, "layers": [layer]}).encode())
    served["1.0.0"] = served[manifest["digest"]]
    served["list"] = "application/json", b'{"tags": ["1.0.0"]}'

    class Registry(http.server.BaseHTTPRequestHandler):
        def do_HEAD(self):
            kind, content = served[self.path.rsplit("/", 1)[1]]
            self.send_response(200)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Docker-Content-Digest", "sha256:" + hashlib.sha256(content).hexdigest())
            self.end_headers()
            return content

        def do_GET(self):
            self.wfile.write(self.do_HEAD())

    with serving(Registry) as address:
        run = belay("diff", f"oci://{address}/charts/shop@1.0.0", f"oci://{address}/charts/shop:1.0.0")
    assert run.status == 0, run


def test_a_refused_render_gives_helms_reason_without_the_password(belay):
    run = belay("check", "shop", "--set", "orders.members=9")
    assert run.status == 1 and "too many members" in run.err and "hunter2" not in run.err, run


def test_what_keeps_a_chart_from_rendering_is_named(belay):
    huge = tarfile.TarInfo("shop/values.yaml")
    huge.size = 600 << 20
    Path("huge.tgz").write_bytes(gzip.compress(huge.tobuf() + bytes(4096)))
    write({"broken.tgz": "not an archive"})
    assert "512 MiB" in belay("check", "huge.tgz").err
    assert "broken.tgz is not a readable" in belay("check", "broken.tgz").err
    assert "HELM_BIN" in belay("check", "shop", env={"HELM_BIN": "./no-helm"}).err
    shutil.rmtree("shop/charts")
    assert "helm dependency build shop" in belay("check", "shop").err
