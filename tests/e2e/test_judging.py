"""show, check and diff as their users read them."""
import json
from pathlib import Path

import pytest
import yaml

from support.command import ROOT
from support.tools import shared, use_helm

DEPLOYED = ROOT / "examples" / "incident" / "deployed.yaml"
RELEASE = ROOT / "examples" / "incident" / "release.yaml"


def site(namespace, memory="1Gi", password="first-password"):
    """The example's objects in a namespace of their own, with a users Secret."""
    objects = list(yaml.safe_load_all(DEPLOYED.read_text()))
    objects.append({"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "users"},
                    "stringData": {"MONGODB_BACKUP_PASSWORD": password}})
    for item in objects:
        item["metadata"]["namespace"] = namespace
        if item["kind"] == "Deployment":
            item["spec"]["template"]["spec"]["containers"][0]["env"] = [{"name": "WATCH_NAMESPACE", "value": namespace}]
        if item["kind"] == "PerconaServerMongoDB":
            item["spec"]["secrets"] = {"users": "users"}
            item["spec"]["replsets"][0]["resources"] = {"requests": {"memory": memory}}
    return objects


def save(name, objects):
    Path(name).write_text(yaml.safe_dump_all(objects))
    return name


def test_a_finding_names_the_object_field_line_fix_and_source(belay):
    run = belay("diff", DEPLOYED, RELEASE, "-o", "json")
    assert (run.status, run.json["verdict"], run.json["restarted"]) == (4, "blocked", ["db/events-rs0"])
    skip = next(finding for finding in run.json["findings"] if finding["path"].endswith("containers[0].image"))
    assert (skip["rule"], skip["message"]) == ("version-skip", "operator 1.21.1 → 1.23.0 skips 1.22")
    assert "operator:1.23.0" in RELEASE.read_text().splitlines()[skip["line"] - 1]
    assert skip["fix"] and skip["source"].startswith("https://")


def test_an_unquoted_version_gets_a_message_that_names_the_cause(belay):
    Path("typed.yaml").write_text(DEPLOYED.read_text().replace("crVersion: 1.21.1", "crVersion: 1.20"))
    run = belay("check", "typed.yaml", "-o", "json")
    assert run.status == 4
    assert any("1.20 has no quotes, so YAML reads it as the number 1.2" in f["message"] for f in run.json["findings"])


def test_show_lists_the_implied_init_image(belay):
    Path("lagging.yaml").write_text(DEPLOYED.read_text().replace("operator:1.21.1", "operator:1.22.0"))
    assert belay("show", "lagging.yaml", "--images").out.splitlines() == [
        "percona/percona-server-mongodb-operator:1.21.1", "percona/percona-server-mongodb-operator:1.22.0",
        "percona/percona-server-mongodb:8.0.12-4"]
    run = belay("check", "lagging.yaml", "--require-digest", "-o", "json")
    assert [f["rule"] for f in run.json["findings"]].count("image-unpinned") == 3


def test_datastores_that_differ_only_in_a_secret_are_judged_apart(belay):
    before = save("before.yaml", site("a") + site("b") + site("c"))
    after = save("after.yaml", site("a", "2Gi") + site("b", "2Gi", "second-password") + site("c", "2Gi"))
    run = belay("diff", before, after, "-o", "json")
    assert run.json["restarted"] == ["a/events-rs0", "b/events-rs0", "c/events-rs0"]
    assert [f["object"] for f in run.json["findings"] if f["rule"] == "secret-changed"] == ["b/events"]
    assert len({f["line"] for f in run.json["findings"] if f["rule"] == "restart"}) == 3
    assert "-password" not in run.out + belay("diff", before, after, "--verbose").out


def test_a_fleet_gets_the_answers_that_its_datastores_get_alone(belay):
    def named(name, *settings):
        return list(yaml.safe_load_all(yaml.safe_dump_all(site(f"ns-{name}", *settings)).replace("events", name)))

    def answers(names):
        before = save("before.yaml", [item for name in names for item in named(name)])
        after = save("after.yaml", [item for name in names for item in named(name, "2Gi")])
        findings = belay("diff", before, after, "-o", "json").json["findings"]
        return sorted((f["object"], f["rule"], f["message"], f["change"]) for f in findings if f["rule"] != "check-skipped")

    names = ["shop-1", "shop-2", "shop-3", "memory", "mongod", "a" * 47, "b" * 48, "c" * 48, "d" * 48]
    assert answers(names) == sorted(answer for name in names for answer in answers([name]))


def test_a_fleet_that_two_threads_share_keeps_every_datastore_and_its_order(belay):
    def fleet(memory_of):
        return "".join(json.dumps(item) for number in range(301) for item in site(f"ns-{number:03}", memory_of(number)))

    Path("before.json").write_text(fleet(lambda number: "1Gi"))
    Path("after.json").write_text(fleet(lambda number: f"{2000 + number}Mi" if number % 3 == 0 else "1024Mi"))
    report = belay("diff", "before.json", "after.json", "-o", "json").json
    assert [each["name"] for each in report["datastores"]] == [f"ns-{number:03}/events" for number in range(301)]
    assert [each["name"] for each in report["workloads"]] == [f"ns-{number:03}/events-rs0" for number in range(0, 301, 3)]


def test_an_acceptance_passes_its_own_change_and_no_later_one(belay):
    before, after = save("before.yaml", site("a")), save("after.yaml", site("a", "2Gi"))
    printed = belay("diff", before, after).out
    Path("belay.yaml").write_text(printed[printed.index("\naccept:"):])
    assert belay("diff", before, after).status == 0
    assert belay("diff", after, save("later.yaml", site("a", "4Gi"))).status == 2


def test_a_render_without_namespaces_lines_up_with_an_export(belay):
    bare = site("a")
    for item in bare:
        del item["metadata"]["namespace"]
    run = belay("diff", save("export.yaml", site("a")), save("render.yaml", bare), "-o", "json")
    assert (run.json["verdict"], run.json["removed"]) == ("safe", [])


@pytest.mark.parametrize("export", ["healthy", "rolling", "stuck"])
def test_a_real_export_is_two_datastores_under_one_operator(belay, export):
    path = shared(f"data/live/{export}.yaml")
    shown = belay("show", path, "-o", "json").json
    assert [(store["name"], store["operator"]) for store in shown["datastores"]] == [
        ("db/events", "db/psmdb-operator"), ("db/orders", "db/psmdb-operator")]
    assert len(shown["operators"]) == 1
    assert belay("check", path).status == 0


def test_the_report_on_a_real_release_fits_one_screen(belay):
    renders = shared("data/renders/psmdb")
    pair = lambda operator, db: f"{renders}/psmdb-operator-{operator}.yaml,{renders}/psmdb-db-{db}.yaml"
    lines = belay("diff", pair("1.21.3", "1.21.2"), pair("1.22.0", "1.22.2")).out.splitlines()
    assert lines[0].startswith("db/db-psmdb-db (MongoDB, 6 members) rolls")
    assert len(lines) <= 30


def test_tektons_patch_release_drops_a_version(belay):
    renders = shared("data/renders/tekton")
    run = belay("diff", renders / "crds-v0.38.0.yaml", renders / "crds-v0.38.1.yaml", "-o", "json")
    assert "crd-stored-version" in run.rules and "v1alpha1" in json.dumps(run.json)


def claim(**spec):
    return {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": "data"},
            "spec": {"storageClassName": "fixed", "resources": {"requests": {"storage": spec.pop("size", "5Gi")}}, **spec}}


@pytest.mark.parametrize("after, verdict, rule", [
    (claim(size="5120Mi", volumeMode="Filesystem"), "safe", "no-datastore"),
    (claim(size="1Gi"), "blocked", "volume-shrink"),
    (claim(size="9Gi"), "blocked", "immutable-field"),
    (claim(storageClassName="other"), "blocked", "immutable-field"),
])
def test_a_claim_of_the_release_can_only_grow_and_only_if_its_class_can(belay, after, verdict, rule):
    fixed = {"apiVersion": "storage.k8s.io/v1", "kind": "StorageClass", "metadata": {"name": "fixed"}}
    run = belay("diff", save("a.yaml", [claim(), fixed]), save("b.yaml", [after, fixed]), "-o", "json")
    assert run.json["verdict"] == verdict and rule in run.rules


def test_a_datastore_that_is_written_twice_is_not_safe_in_either_order(belay):
    before = save("before.yaml", site("a"))
    for copies in (site("a", "2Gi") + site("a"), site("a") + site("a", "2Gi")):
        assert belay("diff", before, save("after.yaml", copies)).status == 3
    assert belay("diff", before, save("after.yaml", site("a") + site("a"))).status == 0


@pytest.mark.parametrize("template, deployer, verdict", [
    ("randAlphaNum 16", "helm", "blocked"),
    ('(lookup "v1" "Secret" "a" "users").data | default (randAlphaNum 16)', "helm", "unknown"),
    ('(lookup "v1" "Secret" "a" "users").data | default (randAlphaNum 16)', "argocd", "blocked"),
])
def test_a_random_password_is_overwritten_unless_the_chart_can_look_it_up(belay, monkeypatch, template, deployer, verdict):
    use_helm(monkeypatch)
    Path("chart/templates").mkdir(parents=True)
    Path("chart/Chart.yaml").write_text("apiVersion: v2\nname: shop\nversion: 1.0.0\n")
    Path("chart/templates/all.yaml").write_text(
        yaml.safe_dump_all(site("a")).replace("first-password", "p{{ " + template + " }}"))
    run = belay("diff", "chart", "chart", "-n", "a", "--deployer", deployer, "-o", "json")
    assert run.json["verdict"] == verdict and "secret-changed" in run.rules


KEEPS = '{{ $p := dig "data" "KEY" "" (lookup "v1" "Secret" .Release.Namespace "users") FILTER | default (randAlphaNum 16) }}\n'


@pytest.mark.parametrize("key, decoding, deployer, verdict", [
    ("MONGODB_BACKUP_PASSWORD", "| b64dec", "helm", "safe"),
    ("MONGODB_BACKUP_PASSWORD", "| b64dec", "argocd", "blocked"),
    ("MONGODB_BACKUP_PASSWORD", "", "helm", "unknown"),  # encoded once more at every upgrade
    ("ANOTHER_KEY", "| b64dec", "helm", "unknown"),
])
def test_a_lookup_is_safe_only_if_it_keeps_that_very_value(belay, monkeypatch, key, decoding, deployer, verdict):
    use_helm(monkeypatch)
    Path("chart/templates").mkdir(parents=True)
    Path("chart/Chart.yaml").write_text("apiVersion: v2\nname: shop\nversion: 1.0.0\n")
    Path("chart/templates/all.yaml").write_text(KEEPS.replace("KEY", key).replace("FILTER", decoding)
                                                + yaml.safe_dump_all(site("a")).replace("first-password", "{{ quote $p }}"))
    assert belay("diff", "chart", "chart", "-n", "a", "--deployer", deployer, "-o", "json").json["verdict"] == verdict


def test_an_empty_from_is_an_error_unless_it_is_dev_null(belay):
    Path("empty.yaml").write_text("# nothing\n")
    Path("folder").mkdir()
    for verb, source in (("diff", "empty.yaml"), ("plan", "empty.yaml"), ("diff", "folder"), ("diff", f"empty.yaml,{DEPLOYED}")):
        run = belay(verb, source, RELEASE)
        assert run.status == 1 and "holds no objects" in run.err, run
    assert belay("diff", "/dev/null", RELEASE).status == 0


def resource_in(objects):
    return next(item for item in objects if item["kind"] == "PerconaServerMongoDB")


def annotated(objects, kind, **annotations):
    for item in objects:
        if item["kind"] == kind:
            item["metadata"]["annotations"] = {f"helm.sh/{key.replace('_', '-')}": value for key, value in annotations.items()}
    return objects


@pytest.mark.parametrize("kind, before, hook, flags, rule", [
    ("PerconaServerMongoDB", {}, "post-install", [], "outage"),
    ("PerconaServerMongoDB", {}, "post-install", ["--deployer=kubectl"], None),
    ("PerconaServerMongoDB", {"resource_policy": "keep"}, "post-install", [], None),
    ("PerconaServerMongoDB", {"resource_policy": "keep"}, "pre-upgrade", [], "outage"),
    ("PerconaServerMongoDB", {"hook": "post-upgrade"}, "post-upgrade", [], None),
    ("PersistentVolumeClaim", {}, "pre-install", [], "data-deleted"),
    ("PersistentVolumeClaim", {"hook": "pre-install"}, "pre-install", [], None),
    ("Secret", {}, "pre-install", [], "secret-changed"),
    ("Secret", {}, "post-install,post-upgrade", [], None),
])
def test_an_object_that_becomes_a_hook_is_deleted(belay, kind, before, hook, flags, rule):
    run = belay("diff", save("a.yaml", annotated(site("a") + [claim()], kind, **before)),
                save("b.yaml", annotated(site("a") + [claim()], kind, hook=hook)), *flags, "-o", "json")
    assert [f["rule"] for f in run.json["findings"] if f["severity"] != "advice"] == ([rule] if rule else [])


@pytest.mark.parametrize("comment, verdict", [("db/templates/crd.yaml", "blocked"), ("db/crds/crd.yaml", "safe"), ("", "unknown")])
def test_a_crd_that_leaves_a_render_is_deleted_if_it_was_a_template(belay, comment, verdict):
    crd = {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "metadata": {"name": "ponds.example.com"},
           "spec": {"group": "example.com", "names": {"kind": "Pond"}, "versions": [{"name": "v1", "served": True, "storage": True}]}}
    after = save("b.yaml", [{"apiVersion": "example.com/v1", "kind": "Pond", "metadata": {"name": "a"}}])
    Path("a.yaml").write_text(f"---\n# {comment and 'Source: ' + comment}\n{yaml.safe_dump(crd)}---\n{Path(after).read_text()}")
    run = belay("diff", "a.yaml", after, "-o", "json")
    assert (run.json["verdict"], "data-deleted" in run.rules) == (verdict, verdict != "safe")


@pytest.mark.parametrize("watches, replicas, status", [("", 1, 3), ("a,b", 1, 3), ("b", 1, 0), ("", 0, 0)])
def test_a_second_operator_that_watches_a_datastore_is_unknown(belay, watches, replicas, status):
    second = next(item for item in site("ops") if item["kind"] == "Deployment")
    second["spec"]["replicas"] = replicas
    second["spec"]["template"]["spec"]["containers"][0]["env"][0]["value"] = watches
    both = save("both.yaml", site("a") + [second])
    assert belay("diff", save("one.yaml", site("a")), both).status == status
    assert (belay("check", both).status, belay("diff", both, both).status) == (status, 0)


@pytest.mark.parametrize("ordinal, size, status", [(1, "60Gi", 4), (1, "80Gi", 0), (7, "60Gi", 0)])
def test_growth_to_less_than_a_claim_holds_is_a_shrink(belay, ordinal, size, status):
    def sized(ns, storage):
        objects = site(ns)
        resource_in(objects)["spec"]["enableVolumeExpansion"] = True
        resource_in(objects)["spec"]["replsets"][0]["volumeSpec"] = {"persistentVolumeClaim": {"resources": {"requests": {"storage": storage}}}}
        return objects

    grown = {**claim(size="80Gi"), "metadata": {"name": f"mongod-data-events-rs0-{ordinal}", "namespace": "b"}}
    run = belay("diff", save("a.yaml", sized("a", "50Gi") + sized("b", "50Gi") + [grown]),
                save("b.yaml", sized("a", size) + sized("b", size)), "--deployer=kubectl", "-o", "json")
    assert run.status == status
    assert [f["object"] for f in run.json["findings"] if f["rule"] == "volume-shrink"] == (["b/events"] if status else [])


@pytest.mark.parametrize("count, rule", [("3", "spec-rejected"), ("three", "cannot-judge")])
def test_a_count_in_quotes_stops_nothing(belay, count, rule):
    quoted = site("a")
    resource_in(quoted)["spec"]["replsets"][0]["size"] = count
    run = belay("diff", save("a.yaml", site("a")), save("b.yaml", quoted), "-o", "json")
    assert run.status >= 3 and rule in run.rules and "outage" not in run.rules


def test_an_edit_under_an_unlisted_release_says_how_it_was_judged(belay):
    for name, memory in ("a.yaml", "1Gi"), ("b.yaml", "2Gi"):
        Path(name).write_text(yaml.safe_dump_all(site("a", memory)).replace("operator:1.21.1", "operator:1.21.9"))
    run = belay("diff", "a.yaml", "b.yaml", "-o", "json")
    assert run.status == 2 and "judged by what the listed releases do" in run.out


@pytest.mark.parametrize("flag, told", [
    ("--fact=fvc=8.0", "the facts here are cert-manager, crVersion, fcv"), ("--fact=evnts:fcv=8.0", "no datastore or CRD here is called evnts"),
    ("--accept=restrat", "did you mean restart?"), ("--accept=restart:db/evnts", "there is one for db/events"),
    ("--fact=db/events:fcv=8.0", ""), ("--accept=restart:events", ""),
])
def test_a_fact_or_acceptance_that_matches_nothing_is_told(belay, flag, told):
    run = belay("diff", DEPLOYED, RELEASE, flag)
    assert run.status == 4 and (told in run.err if told else run.err == "")


def test_no_lag_at_all_is_named_as_what_leaves_no_ladder(belay):
    run = belay("plan", DEPLOYED, RELEASE, "--max-lag=0")
    assert run.status == 4 and "no upgrade path exists with --max-lag 0" in run.out


def test_a_datastore_whose_namespace_goes_is_not_unchanged(belay):
    namespace = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": "a"}}
    run = belay("diff", save("a.yaml", site("a") + [namespace]), save("b.yaml", site("a")))
    assert run.status == 4 and "a/events (MongoDB, 3 members) is removed" in run.out
