"""`plan` on the vendors' own renders, and on the ways in which their operators differ."""
import itertools

import pytest

from support.ladders import assert_climbable, dump, load, moves, size
from support.tools import shared

# Chart versions of the operator and the database that have the same appVersion, one pair for each minor.
PAIRS = [("1.15.4", "1.15.3"), ("1.16.3", "1.16.4"), ("1.17.1", "1.17.1"), ("1.18.0", "1.18.0"), ("1.19.1", "1.19.1"),
         ("1.20.1", "1.20.1"), ("1.21.3", "1.21.2"), ("1.22.0", "1.22.2")]


def renders(vendor, *names):
    return ",".join(str(shared(f"data/renders/{vendor}/{name}.yaml")) for name in names)


def pair(index):
    operator, database = PAIRS[index]
    return renders("psmdb", f"psmdb-operator-{operator}", f"psmdb-db-{database}")


def plan(belay, *arguments):
    return belay("plan", *arguments, "-o", "json")


def kinds(run):
    assert run.status == 0, run
    return [rung["kind"] for rung in run.json["rungs"]]


@pytest.mark.parametrize("start, end", itertools.combinations(range(len(PAIRS)), 2))
def test_every_real_pair_climbs_to_each_later_minor(belay, start, end):
    via = [f"--via={renders('psmdb', f'psmdb-operator-{operator}')}" for operator, _ in PAIRS[start + 1:end]]
    run = plan(belay, pair(start), pair(end), "-n", "db", "--out", "out", *via)
    assert size(run)[1] <= end - start
    assert_climbable(belay, pair(start), "out", "-n", "db")


def test_a_real_downgrade_says_why(belay):
    run = plan(belay, pair(7), pair(5), "-n", "db")
    assert run.status == 4 and "version-downgrade" in run.rules


def test_a_release_outside_the_crds_window_is_named_and_then_taken_from_a_folder(belay):
    run = plan(belay, pair(3), pair(7), "-n", "db")
    assert run.status == 3
    assert ["1.19.1" in finding["message"] for finding in run.json["findings"]] == [True]
    assert size(plan(belay, pair(3), pair(7), "-n", "db", "--via", shared("data/renders/psmdb"), "--out", "out")) == (8, 4)
    for rung, chart in (("01", "1.19.1"), ("03", "1.22.0")):
        vendors = load(renders("psmdb", f"psmdb-operator-{chart}"))
        crds = [document for document in load(f"out/{rung}/crds.yaml") if document["kind"] == "CustomResourceDefinition"]
        assert crds and all(crd in vendors for crd in crds)


def test_an_operator_that_restarts_everything_and_may_skip_skips(belay):
    run = plan(belay, renders("cnpg", "operator-1.25.1", "cr-1.30.0"), renders("cnpg", "operator-1.30.0", "cr-1.30.0"))
    assert (moves(run), run.json["rolls"]) == ([{"operator": "1.30.0"}], 1)


def test_a_major_upgrade_of_postgresql_is_a_manual_rung(belay):
    run = plan(belay, renders("percona-pg", "operator-2.7.0", "cr-2.7.0"), renders("percona-pg", "operator-3.0.0", "cr-3.0.0"))
    assert kinds(run) == ["operators", "resources"] * 2 + ["operators", "manual", "resources"]
    assert run.json["outages"] == 1


def test_a_datastore_that_the_release_removes_goes_before_it_falls_behind(belay):
    run = plan(belay, renders("pxc", "operator-1.17.0", "cr-1.17.0"), renders("pxc", "operator-1.20.0", "cr-1.20.0"))
    assert kinds(run) == ["resources", "operators", "operators", "operators", "resources"]
    assert [each["action"] for each in run.json["rungs"][0]["objects"]] == ["delete"]


def test_a_required_stop_with_a_new_api_version(belay):
    ends = renders("strimzi", "operator-0.48.0", "cr-0.48.0"), renders("strimzi", "operator-1.2.0", "cr-1.2.0")
    run = plan(belay, *ends)
    assert (run.status, run.rules) == (3, {"release-needed"})
    run = plan(belay, *ends, "--via", renders("strimzi", "operator-0.51.0"), "--out", "out")
    assert kinds(run) == ["operators", "resources", "crds", "migrate", "operators", "resources"]
    assert_climbable(belay, ends[0], "out")


def test_a_dropped_version_is_migrated_first(belay):
    assert kinds(plan(belay, renders("tekton", "crds-v0.38.0"), renders("tekton", "crds-v0.38.1"))) == ["migrate", "crds"]


def test_a_storage_version_is_flipped_migrated_and_dropped(belay):
    def crd(name, version):
        return dump(name, [{
            "apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "books.example.com"},
            "spec": {"group": "example.com", "scope": "Namespaced", "names": {"kind": "Book", "plural": "books"},
                     "versions": [{"name": version, "served": True, "storage": True, "schema": {"openAPIV3Schema": {"type": "object"}}}]}}])
    run = plan(belay, crd("from.yaml", "v1beta1"), crd("to.yaml", "v1"), "--out", "out")
    assert kinds(run) == ["crds", "migrate", "crds"]
    assert [(each["name"], each["storage"]) for each in load("out/01/crds.yaml")[0]["spec"]["versions"]] == [("v1beta1", False), ("v1", True)]
    assert run.json["rungs"][1]["migrated"] == ["books.example.com"]
    assert_climbable(belay, "from.yaml", "out")


@pytest.mark.parametrize("case, expected", [
    ("eck-8-without-7-17", ["resources", "resources"]),
    ("rabbitmq-3-10-to-3-12", ["resources", "manual", "resources"]),
    ("psmdb-mongod-6-to-8", ["resources", "manual", "resources"]),
])
def test_an_engine_stops_where_it_must(belay, case, expected):
    assert kinds(plan(belay, shared(f"cases/{case}/from.yaml"), shared(f"cases/{case}/to.yaml"))) == expected


def test_an_operator_that_is_replaced_stops_at_its_last_release(belay):
    run = plan(belay, renders("mongodb-community", "operator-0.9.0", "cr-0.13.0"), renders("mongodb-community", "mck-1.9.1", "cr-0.13.0"))
    assert [rung["operator"] for rung in moves(run) if "operator" in rung][0] == "0.13.0"


def test_a_statefulset_without_an_operator(belay):
    run = plan(belay, renders("bitnami", "mongodb-15.6.26-replicaset"), renders("bitnami", "mongodb-16.5.45-replicaset"),
               "--accept", "image-withdrawn")
    assert kinds(run) == ["resources"]
    assert [need["value"] for need in run.json["rungs"][0]["conditions"]] == ["7.0"]


def test_a_major_that_a_later_operator_drops_is_left_on_the_way(belay):
    def site(name, release, major, image):
        pod = {"spec": {"containers": [{"name": "operator", "image": f"percona/percona-postgresql-operator:{release}"}]}}
        return dump(name, [
            {"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "operator"}, "spec": {"template": pod}},
            {"apiVersion": "pgv2.percona.com/v2", "kind": "PerconaPGCluster", "metadata": {"name": "books"},
             "spec": {"crVersion": release, "postgresVersion": major, "image": image, "instances": [{"name": "a", "replicas": 3}]}}])
    start = site("from.yaml", "2.7.0", 13, "percona/percona-postgresql-operator:2.7.0-ppg13.21-postgres")
    run = plan(belay, start, site("to.yaml", "3.0.0", 17, "percona/percona-distribution-postgresql:17.10-1"))
    assert (kinds(run).count("manual"), run.json["outages"]) == (1, 1)
