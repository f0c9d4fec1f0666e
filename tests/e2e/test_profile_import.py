"""`profile import` on a vendor's repository that the test builds, and the archive of profiles."""
import json
import subprocess
import tarfile
from pathlib import Path

import pytest
import yaml

from support.command import ROOT

PROFILE = """
format: 1
title: Ledger
operator: {images: [ledger-operator]}
datastores:
  - {group: example.com, kind: Ledger, engine: ledger,
     workloads: [{name: server, members: {path: spec.size, default: 1}, inputs: spec.image}]}
"""
VENDOR = """
format: 1
repository: REPOSITORY
tagPrefix: v
watch: [pods, crd.yaml]
ignore: ["*_test.go"]
files: {values: values.yaml}
release: {defaultImage: yaml(files.values).image}
"""


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def git(*arguments):
    subprocess.run(["git", "-C", "vendor", "-c", "user.name=test", "-c", "user.email=test@example.com", *arguments],
                   check=True, capture_output=True)


def release(tag, files):
    write({f"vendor/{name}": text for name, text in files.items()})
    git("add", ".")
    git("commit", "--allow-empty", "--message", tag)
    git("tag", tag)


def operator(version):
    pod = {"metadata": {"labels": {"app": "operator"}},
           "spec": {"containers": [{"name": "operator", "image": f"example.com/ledger-operator:{version}"}]}}
    write({f"{version}.json": json.dumps({
        "apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "operator"},
        "spec": {"selector": {"matchLabels": {"app": "operator"}}, "template": pod}})})
    return f"{version}.json"


def imported():
    return yaml.safe_load(Path("new/ledger/imported.yaml").read_text())["releases"]


@pytest.fixture
def ledger(belay):
    """Runs belay with a profile that lists 1.0.0, the only release of its vendor so far."""
    write({"mine/ledger/profile.yaml": PROFILE,
           "mine/ledger/vendor.yaml": VENDOR.replace("REPOSITORY", str(Path("vendor").resolve())),
           "mine/ledger/catalogue.yaml": 'format: 1\ndate: "2020-01-02"\nreleases: [1.0.0]\n'})
    Path("vendor").mkdir()
    git("init")
    release("v1.0.0", {"pods/pod.go": "one", "crd.yaml": "one", "values.yaml": "image: ledger:1"})
    return lambda *arguments: belay(*arguments, "--profiles", "mine")


def upgrade(ledger, version, *flags):
    return ledger("diff", operator("1.0.0"), operator(version), *flags)


@pytest.mark.parametrize("clone", [["vendor"], []])
def test_a_release_with_the_same_pods_is_judged_as_the_last(ledger, clone):
    release("v1.1.0-rc.1", {})
    release("v1.1.0", {"values.yaml": "image: ledger:2", "pods/pod_test.go": "two"})
    run = ledger("profile", "import", "ledger", *clone, "--out", "new")
    assert run.status == 0, run
    assert imported() == [{"version": "1.1.0", "like": "1.0.0", "defaultImage": "ledger:2"}]
    assert upgrade(ledger, "1.1.0", "--profiles", "new").status == 0


def test_a_release_that_builds_pods_otherwise_is_unknown_and_so_are_those_after_it(ledger):
    release("v1.1.0", {"pods/pod.go": "two"})
    assert "pods/pod.go" in ledger("profile", "import", "ledger", "vendor", "--out", "new").err
    release("v1.1.1", {})
    ledger("profile", "import", "ledger", "vendor", "--out", "new")
    assert [(each["like"], each["unreviewed"]) for each in imported()] == [("1.0.0", ["pods/pod.go"])] * 2
    run = upgrade(ledger, "1.1.1", "--profiles", "new")
    assert run.status == 3 and "release-unreviewed" in run.out and "pods/pod.go" in run.out, run

    write({"mine/ledger/catalogue.yaml": "format: 1\nreleases: [1.0.0, 1.1.1, 1.2.0]\n"})
    assert [upgrade(ledger, each, "--profiles", "new").status for each in ["1.1.1", "1.2.0"]] == [0, 0]


def test_a_watched_path_that_matches_nothing_is_not_taken_for_unchanged(ledger):
    vendor = Path("mine/ledger/vendor.yaml")
    vendor.write_text(vendor.read_text().replace("[pods,", "[moved,"))
    release("v1.1.0", {})
    ledger("profile", "import", "ledger", "vendor", "--out", "new")
    assert imported()[0]["unreviewed"] == ["moved"]


def test_a_default_that_cannot_be_read_stops_the_import(ledger):
    release("v1.1.0", {"values.yaml": "other: 1"})
    run = ledger("profile", "import", "ledger", "vendor", "--out", "new")
    assert run.status == 1 and "do not give 'defaultImage'" in run.err and not Path("new").exists(), run


def test_a_clone_without_tags_is_refused(ledger):
    git("tag", "--delete", "v1.0.0")
    run = ledger("profile", "import", "ledger", "vendor")
    assert run.status == 1 and "with its tags" in run.err, run


def test_an_unlisted_release_is_told_the_likely_verdict_the_date_and_the_command(ledger):
    run = upgrade(ledger, "1.1.0", "-o", "json")
    [finding] = [each for each in run.json["findings"] if each["rule"] == "version-unknown"]
    assert run.status == 3
    assert finding["message"].endswith("dates from 2020-01-02. Under the rules of 1.0.0 the verdict would be safe")
    assert "belay profile import ledger --out" in finding["fix"]


def test_an_archive_is_read_as_its_folder_is(belay, ledger):
    with tarfile.open("profiles.tar.gz", "w:gz") as archive:
        archive.add(ROOT / "profiles", "profiles")
        archive.add("mine/ledger", "profiles/ledger")
    run = belay("profile", "list", "ledger", "--profiles", "profiles.tar.gz")
    assert run.status == 0 and run.out == ledger("profile", "list", "ledger").out, run


def test_pre_releases_are_imported_where_the_vendor_ships_them(ledger):
    vendor = Path("mine/ledger/vendor.yaml")
    vendor.write_text(vendor.read_text() + "prereleases: true\n")
    release("v2.0.0-alpha", {})
    ledger("profile", "import", "ledger", "vendor", "--out", "new")
    assert [each["version"] for each in imported()] == ["2.0.0-alpha"]


def test_a_release_is_recognised_inside_a_longer_image_tag(ledger):
    write({"mine/ledger/catalogue.yaml":
           "format: 1\nreleases: [1.0.0]\nbuilds: {operator: [{version: 1.0.0, tag: ubi9-1.0.0-0}]}\n"})
    change = ("diff", operator("ubi9-1.0.0-0"), operator("ubi9-1.1.0-0"), "-o", "json")
    assert "Under the rules of 1.0.0" in ledger(*change).json["findings"][0]["message"]
    release("v1.1.0", {})
    ledger("profile", "import", "ledger", "vendor", "--out", "new")
    assert yaml.safe_load(Path("new/ledger/imported.yaml").read_text())["builds"] == {
        "operator": [{"version": "1.1.0", "tag": "ubi9-1.1.0-0"}]}
    assert ledger(*change, "--profiles", "new").status == 0


@pytest.mark.parametrize("publisher, catalogue, source, is_used", [
    (None, "releases: [0.22.0]", "copy.tar.gz", False),
    (None, 'date: "2020-01-02"\nreleases: [9.0.0]', "copy.tar.gz", False),
    (None, "releases: [9.0.0]", "copy.tar.gz", True),
    (None, "releases: [0.22.0]", "copy", True),
    ("0.0.1", "releases: [9.0.0]", "copy.tar.gz", False),
    ("0.0.1", "releases: [9.0.0]", "copy", False),
    ("99.0.0", "releases: [0.22.0]", "copy.tar.gz", True)])
def test_an_older_archive_hides_nothing_that_is_built_in(belay, publisher, catalogue, source, is_used):
    write({"copy/redis/catalogue.yaml": f"format: 1\n{catalogue}\n", "copy/ledger/profile.yaml": PROFILE})
    if publisher:
        write({"copy/common/release.yaml": f"format: 1\nbelay: {publisher}\n"})
    with tarfile.open("copy.tar.gz", "w:gz") as archive:
        archive.add("copy", "profiles")
    run = belay("profile", "list", "redis", "--profiles", source)
    assert run.status == 0, run
    assert (run.out != belay("profile", "list", "redis").out) == is_used
    assert ("uses its built-in profiles" in run.err) != is_used
    assert belay("profile", "list", "ledger", "--profiles", source).status == 0


def test_every_operator_names_its_vendor():
    for profile in (ROOT / "profiles").glob("*/profile.yaml"):
        if "\noperator:" in profile.read_text():
            assert profile.with_name("vendor.yaml").exists(), profile
