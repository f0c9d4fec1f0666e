"""Each stated limit, from both sides, under a cap on memory and processor time."""
import base64
import gzip
import os
import resource
import subprocess
import tarfile
from pathlib import Path

import pytest

from support.command import BINARY, Run
from support.ladders import DEPLOYED, RELEASE, variant
from support.shop import write
from support.tools import use_helm

MIB = 1 << 20
LIMIT = 512 * MIB
HEAD = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n"
CHART = "apiVersion: v2\nname: c\nversion: 1.0.0\n"


def capped(*arguments, memory=2048 * MIB, stdin=subprocess.DEVNULL):
    def cap():
        for limit, value in (resource.RLIMIT_AS, memory), (resource.RLIMIT_CPU, 20), (resource.RLIMIT_STACK, 2 * MIB):
            resource.setrlimit(limit, (value, resource.getrlimit(limit)[1]))
    return Run(subprocess.run([BINARY, *arguments], stdin=stdin, capture_output=True, preexec_fn=cap, check=False))


def assert_refused(run, cause):
    assert run.status == 1 and cause in run.err and not run.out, run


def sparse(name, size):
    write({name: ""})
    os.truncate(name, size)
    return name


def archive(name, size):
    """A chart with one file of zeros. Gzip members may follow each other, so a megabyte is packed only once."""
    entry = tarfile.TarInfo("c/zeros")
    entry.size = size
    Path(name).write_bytes(gzip.compress(entry.tobuf()) + gzip.compress(bytes(MIB)) * (size // MIB + 1))
    return name


def test_a_file_or_an_archive_past_512_mib():
    write({"c/Chart.yaml": CHART, "c/charts/.keep": ""})
    archive("c/charts/inner.tgz", LIMIT + MIB)
    for source in sparse("d/big.yaml", LIMIT + 1), "d", archive("big.tgz", LIMIT + MIB), "c":
        assert_refused(capped("check", source, memory=256 * MIB), "limit of 512 MiB")


def test_the_files_of_a_folder_count_together():
    write({"d/a.yaml": HEAD})
    sparse("d/b.yaml", LIMIT - 10)
    assert_refused(capped("check", "d"), "the directory passes the limit of 512 MiB")


def test_a_stream_without_end():
    with open("/dev/zero", "rb") as zeros:
        assert_refused(capped("check", "-", stdin=zeros), "standard input is larger than the limit of 512 MiB")


def test_a_helm_that_prints_without_end(monkeypatch):
    write({"c/Chart.yaml": CHART, "helm": "#!/bin/sh\nexec cat /dev/zero\n"})
    os.chmod("helm", 0o755)
    monkeypatch.setenv("HELM_BIN", "./helm")
    run = capped("check", "c", memory=4096 * MIB)
    assert_refused(run, "is larger than the limit of 512 MiB")
    assert "install" not in run.err


def test_a_release_whose_record_unpacks_past_512_mib(cluster, monkeypatch):
    record = base64.b64encode(base64.b64encode(gzip.compress(bytes(LIMIT + 1), 6))).decode()
    cluster.create({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "sh.helm.release.v1.a.v1"},
                    "data": {"release": record}})
    status = f'{{"name": "a", "namespace": "{cluster.namespace}", "version": 1, "info": {{"status": "deployed"}}}}'
    write({"helm": f"#!/bin/sh\necho '{status}'\n"})
    os.chmod("helm", 0o755)
    monkeypatch.setenv("HELM_BIN", "./helm")
    assert_refused(capped("check", "release:a"), "limit of 512 MiB")


def test_running_out_of_memory_is_an_error():
    assert capped("diff", DEPLOYED, RELEASE, memory=256 * MIB).status == 4
    for sources in ("/dev/zero", RELEASE), (DEPLOYED, "/dev/zero"):
        assert_refused(capped("diff", *sources, memory=256 * MIB), "out of memory")


NESTINGS = {
    "flow": lambda depth, leaf: "{a: " * depth + leaf + "}" * depth,
    "block": lambda depth, leaf: "\n  " + "- " * depth + leaf,
    "alias": lambda depth, leaf: f"[&a {'[' * 300}{leaf}{']' * 300}, {'[' * (depth - 301)}*a{']' * (depth - 301)}]",
}


@pytest.mark.parametrize("style", NESTINGS)
def test_nesting(style):
    def nested(name, depth, leaf):
        value = NESTINGS[style](depth - 2, leaf).replace("\n", "\n  ")
        return variant(name, DEPLOYED, ("  crVersion:", f"  deep: {value}\n  crVersion:"))
    sides = nested("a.yaml", 512, "x"), nested("b.yaml", 512, "z")
    assert capped("plan", *sides, "--accept=field-unclassified", "--out=ladder").status == 0
    assert_refused(capped("diff", DEPLOYED, nested("c.yaml", 513, "x")), "limit of 512 levels")


@pytest.mark.parametrize("opening", ["[", '{"a":', "- ", "{a: "])
def test_nesting_without_end(opening):
    write({"a.yaml": opening * 1_000_000})
    assert_refused(capped("diff", DEPLOYED, "a.yaml"), "limit of 512 levels")


def test_alias_expansion():
    def aliased(count):
        write({"a.yaml": HEAD + f"a: &a [{'0, ' * 999}]\nb: [{'*a, ' * count}]"})
        return capped("diff", "a.yaml", "a.yaml")
    assert aliased(1000).status == 0
    assert_refused(aliased(1001), "limit of 1000000 nodes")
    write({"a.yaml": HEAD + "a0: &a0 x\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}]\n" for i in range(99))})
    assert_refused(capped("check", "a.yaml"), "limit of 1000000 nodes")
    write({"a.yaml": HEAD + f"a: &a {'x' * MIB}\nb: [{'*a, ' * 513}]"})
    assert_refused(capped("check", "a.yaml"), "limit of 512 MiB")


@pytest.mark.parametrize("shape", [
    lambda value: HEAD + "data:\n" + "".join(f"  k{i}: {value}\n" for i in range(100_000)),
    lambda value: HEAD + f"data: {{a: {value * 10 * MIB}}}",
    lambda value: "".join(f"---\n{HEAD.replace('a}', f'a{i}}}')}data: {{a: {value}}}\n" for i in range(20_000)),
], ids=["keys", "line", "documents"])
def test_bulk_within_the_limits(shape):
    write({"a.yaml": shape("x"), "b.yaml": shape("z")})
    assert capped("diff", "a.yaml", "b.yaml").status == 0


def test_a_chart_whose_links_lead_in_circles(monkeypatch):
    use_helm(monkeypatch)
    write({"c/Chart.yaml": CHART})
    for name in "ab":
        os.symlink(".", f"c/{name}")
    assert_refused(capped("check", "c"), "symbolic links")
