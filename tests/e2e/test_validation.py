"""What belay says the API server refuses or prunes, against what a real one does."""
import json
import re
from pathlib import Path

import pytest

from support.api import eventually

SAMPLE = {"n": 3, "zero": 0, "big": 2**63 - 1, "x": 2.5, "whole": 4, "yes": True, "text": "Hello, World",
          "accents": "é日x", "bracket": "(", "memory": "1Gi", "timeout": "90m", "when": "2024-01-01T00:00:00Z",
          "later": "2025-01-01T00:00:00Z", "port": 8080, "share": "50%", "ints": [3, 1, 2, 1], "empty": [],
          "set": ["b", "a"], "labels": {"app": "db", "tier": "x"}, "members": [{"name": "a", "votes": 1}, {"name": "b"}],
          "nothing": None, "a-b": 1, "a.b": 2, "a/b": 3, "a__b": 4, "namespace": 5}
INT = {"type": "integer"}
TEXT = {"type": "string", "maxLength": 20}
EITHER = {"x-kubernetes-int-or-string": True}
FREE = {"type": "object", "x-kubernetes-preserve-unknown-fields": True}
ABSENT = object()


def obj(**properties):
    return {"type": "object", "properties": properties}


def array(items, kind=None, *keys):
    return {"type": "array", "maxItems": 5, "items": items, **({"x-kubernetes-list-type": kind} if kind else {}),
            **({"x-kubernetes-list-map-keys": list(keys)} if keys else {})}


def ruled(schema, rule, **more):
    return {**schema, "x-kubernetes-validations": [{"rule": rule, **more}]}


def formatted(name):
    return {"type": "string", "format": name}


def named(**properties):
    return array({**obj(name=TEXT, **properties), "required": ["name"]}, "map", "name")


def crd_of(cluster, spec_schema):
    group = f"{cluster.namespace}.example.com"
    version = {"name": "v1", "served": True, "storage": True, "schema": {"openAPIV3Schema": obj(spec=spec_schema)}}
    return {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition",
            "metadata": {"name": f"ponds.{group}"},
            "spec": {"group": group, "names": {"kind": "Pond", "plural": "ponds"}, "scope": "Namespaced",
                     "versions": [version]}}


def pond(cluster, name, spec):
    return {"apiVersion": f"{cluster.namespace}.example.com/v1", "kind": "Pond",
            "metadata": {"name": name, "namespace": cluster.namespace},
            "spec": {key: value for key, value in spec.items() if value is not ABSENT}}


def save(name, *documents):
    Path(name).write_text(json.dumps({"apiVersion": "v1", "kind": "List", "items": documents}))
    return name


def try_on_server(cluster, document, method="POST"):
    name = document["metadata"]["name"] if method == "PUT" else None
    path = cluster.path(document["apiVersion"], "Pond", name, dryRun="All", fieldValidation="Strict")
    return cluster.raw(method, path, document)


def outcome_on_server(cluster, document, method="POST"):
    status, body = try_on_server(cluster, document, method)
    if status < 300:
        return "ok"
    assert status in (400, 422), body
    return "field-pruned" if "unknown field" in body["message"] else "spec-rejected"


def outcomes_of_belay(run, names):
    blocked = {finding["object"].split("/")[-1]: finding["rule"]
               for finding in run.json["findings"] if finding["severity"] == "blocked"}
    return [blocked.get(name, "ok") for name in names]


def assert_agree(rows, server, ours):
    assert [(row, theirs, own) for row, theirs, own in zip(rows, server, ours) if not row[-1] == theirs == own] == []


def test_rules_give_what_the_server_gives(belay, cluster):
    lines = (Path(__file__).parent / "data" / "cel-rules.txt").read_text().splitlines()
    rows = [line.split(maxsplit=1)[::-1] for line in lines if not line.startswith("#")]
    schema = obj(**dict.fromkeys(["n", "zero", "big", "a-b", "a.b", "a/b", "a__b", "namespace"], INT),
                 **dict.fromkeys(["text", "accents", "bracket", "memory", "absent"], TEXT),
                 x={"type": "number"}, whole={"type": "number"}, yes={"type": "boolean"}, timeout=formatted("duration"),
                 when=formatted("date-time"), later=formatted("date-time"), port=EITHER, share=EITHER, ints=array(INT),
                 empty=array(INT), set=array(TEXT, "set"), members=array(obj(name=TEXT, votes=INT)),
                 labels={"type": "object", "maxProperties": 5, "additionalProperties": TEXT}, missing=obj(name=TEXT),
                 nothing={**TEXT, "nullable": True}, fallback={**TEXT, "default": "given by default"})
    schema["x-kubernetes-validations"] = [{"rule": f"{rule} // #{n}#", "message": f"#{n}#"}
                                          for n, (rule, _) in enumerate(rows)]
    crd, sample = crd_of(cluster, schema), pond(cluster, "sample", SAMPLE)
    cluster.install_crd(crd)

    server, ours = ["true"] * len(rows), ["true"] * len(rows)
    for cause in try_on_server(cluster, sample)[1]["details"]["causes"]:
        said, number = re.search(r"(rule: )?#(\d+)#", cause["message"]).groups()
        server[int(number)] = "error" if said else "false"
    for finding in belay("check", save("all.json", crd, sample), "-o", "json").json["findings"]:
        if number := re.search(r"#(\d+)#", finding["message"]):
            failure = "false" if "breaks the rule" in finding["message"] else "error"
            ours[int(number[1])] = "skipped" if finding["rule"] == "check-skipped" else failure
    assert_agree(rows, ["skipped" if row[1] == "skipped" else theirs for row, theirs in zip(rows, server)], ours)


# A schema, the values that it takes, those that it refuses, and those of which it prunes a part.
CREATIONS = [
    (INT, [1, 3.0, None], [1.5, "1", True, [1], {}]),
    ({"type": "number"}, [1, 1.5], ["1.5"]),
    ({"type": "boolean"}, [False], ["true", 0]),
    (TEXT, ["", "é" * 20], [1.2, True, "a" * 21]),
    (EITHER, [1, "1%"], [1.5, True, []]),
    ({**EITHER, "anyOf": [INT, {"type": "string"}], "pattern": "^[0-9]+Gi$"}, [1, "1Gi"], ["1GB", 0.5]),
    ({**TEXT, "enum": ["a", "b"]}, ["a"], ["A", ""]),
    ({**TEXT, "minLength": 2, "pattern": "b"}, ["abc"], ["b", "cc"]),
    ({**INT, "minimum": 1, "maximum": 5, "exclusiveMaximum": True}, [1, 4], [0, 5]),
    ({"type": "number", "minimum": 0, "exclusiveMinimum": True, "multipleOf": 0.5}, [1.5], [0, 0.7]),
    ({**array(INT), "minItems": 1}, [[1, 1]], [[], [1] * 6, [None], ["a"], {}]),
    (array({**INT, "default": 1}), [[None]], []),
    (array({**INT, "nullable": True}), [[None]], []),
    (array(TEXT, "set"), [["a", "b"]], [["a", "a"]]),
    (named(size=INT), [[{"name": "a"}, {"name": "b"}]], [[{"name": "a"}, {"name": "a", "size": 1}], [{}]],
     [[{"name": "a", "x": 1}]]),
    (array(obj(port={**INT, "default": 1}), "map", "port"), [[{}, {"port": 2}]], [[{}, {"port": 1}]]),
    ({**obj(a=INT), "required": ["a"]}, [{"a": 0}], [{}, {"a": None}], [{"a": 1, "A": 1}]),
    ({**obj(a={**INT, "default": 1}), "required": ["a"]}, [{}, {"a": None}], []),
    ({**obj(a={**INT, "nullable": True}), "required": ["a"]}, [{"a": None}], [{}]),
    ({"type": "object"}, [{}], [[]], [{"a": 1}, {"a": {}}]),
    ({"type": "object", "additionalProperties": obj(a=INT), "minProperties": 1, "maxProperties": 2},
     [{"k": {"a": 1}}], [{}, {"k": None}, {"k": 1}, {"a": {}, "b": {}, "c": {}}], [{"k": {"b": 1}}]),
    ({"type": "object", "additionalProperties": True}, [{"a": 1, "b": [1]}], [], [{"a": {"b": 1}}, {"a": [{"b": 1}]}]),
    (FREE, [{"a": {"b": [{"c": None}]}}], ["a"]),
    ({"x-kubernetes-preserve-unknown-fields": True}, [1, "a", [{"a": 1}], {"a": 1}], []),
    ({**FREE, **obj(a=obj(b=INT))}, [{"x": 1}], [{"a": {"b": "1"}}], [{"a": {"c": 1}}]),
    ({**array(obj(a=INT)), "x-kubernetes-preserve-unknown-fields": True}, [[{"b": 1}]], []),
    ({**obj(spec=FREE), "x-kubernetes-embedded-resource": True},
     [{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "a"}, "spec": {"a": 1}}], [{"kind": "Pod"}],
     [{"apiVersion": "v1", "kind": "Pod", "x": 1}, {"apiVersion": "v1", "kind": "Pod", "metadata": {"x": 1}}]),
    (obj(metadata={"type": "object"}), [], [], [{"metadata": {"name": "a"}}]),
    ({**obj(a=INT, b=INT), "oneOf": [{"required": ["a"]}, {"required": ["b"]}]}, [{"a": 1}], [{}, {"a": 1, "b": 1}]),
    ({**obj(a=INT, b=INT), "anyOf": [{"required": ["a"]}, {"properties": {"b": {"minimum": 2}}}]},
     [{"a": 1, "b": 1}, {}], [{"b": 1}]),
    ({**INT, "allOf": [{"minimum": 1}, {"maximum": 3}], "not": {"enum": [2]}}, [1], [0, 2, 4]),
    (formatted("date"), ["2024-02-29"], ["2023-02-29", "24-1-1"]),
    (formatted("date-time"), ["2024-01-01T10:00:00Z", "2024-01-01t10:00:00.5+02:00"],
     ["2024-01-01", "2024-01-01T24:00:00Z", "2024-01-01T10:00:00", ""]),
    (formatted("duration"), ["1h30m", "3 days", "0"], ["soon", "10", ""]),
    (formatted("byte"), ["YWJj", "YQ=="], ["YQ", "a b", ""]),
    (formatted("uuid"), ["123e4567-e89b-12d3-a456-426614174000"], ["123e4567"]),
    (formatted("ipv4"), ["192.0.2.1"], ["192.0.2.256", "192.0.2", "::1"]),
    (formatted("ipv6"), ["2001:db8::1", "::"], ["192.0.2.1", "2001:xyz::1"]),
    (formatted("cidr"), ["192.0.2.0/24", "2001:db8::/32"], ["192.0.2.0", "192.0.2.0/33"]),
    (formatted("hostname"), ["db.example.com", "db"], ["a b", "-a", ""]),
    (formatted("email"), ["a@example.com"], ["a"]),
    (formatted("uri"), ["https://example.com/a", "/a"], ["example.com", ""]),
    (formatted("mac"), ["00:00:5e:00:53:01"], ["00:00:5e"]),
    (formatted("invented"), ["anything"], []),
    (ruled(INT, "self == oldSelf"), [1], []),
    (ruled(INT, "oldSelf.hasValue() || self > 1", optionalOldSelf=True), [2], [1]),
    (ruled({**INT, "nullable": True}, "self > 1"), [None], [1]),
    (array(ruled(obj(a={**INT, "default": 1}, b=INT), "self.a < self.b")), [[{"b": 2}]], [[{"b": 2}, {"b": 1}], [{}]]),
]


def test_creation_is_refused_or_pruned_as_on_the_server(belay, cluster):
    rows = [(f"f{n}", value, outcome) for n, (_, *groups) in enumerate(CREATIONS)
            for values, outcome in zip(groups, ["ok", "spec-rejected", "field-pruned"]) for value in values]
    crd = crd_of(cluster, obj(**{f"f{n}": row[0] for n, row in enumerate(CREATIONS)}))
    ponds = [pond(cluster, f"p{n}", {field: value}) for n, (field, value, _) in enumerate(rows)]
    cluster.install_crd(crd)
    run = belay("check", save("all.json", crd, *ponds), "-o", "json")
    assert_agree(rows, [outcome_on_server(cluster, each) for each in ponds],
                 outcomes_of_belay(run, [each["metadata"]["name"] for each in ponds]))


FIXED = ruled(INT, "self == oldSelf")
SMALL = {**INT, "maximum": 2}
# A schema that comes into force after the old value was stored; that value; the new one; whether the server takes it.
UPDATES = [
    (FIXED, 1, 1, True), (FIXED, 1, 2, False), (FIXED, ABSENT, 2, True), (FIXED, 1, ABSENT, True),
    ({**FIXED, "default": 1}, ABSENT, 2, False), ({**FIXED, "default": 1}, 1, ABSENT, True),
    (ruled(INT, "self > oldSelf"), 1, 1, False),
    (ruled(obj(a=INT), "has(self.a) == has(oldSelf.a)"), {"a": 1}, {}, False),
    (ruled(INT, "self > 5 || oldSelf.orValue(9) <= 5", optionalOldSelf=True), 1, 2, True),
    (ruled(INT, "self > 5 || oldSelf.orValue(9) <= 5", optionalOldSelf=True), ABSENT, 2, False),
    (named(size=FIXED), [{"name": "a", "size": 1}], [{"name": "b", "size": 2}, {"name": "a", "size": 1}], True),
    (named(size=FIXED), [{"name": "a", "size": 1}], [{"name": "b", "size": 1}, {"name": "a", "size": 2}], False),
    ({"type": "object", "maxProperties": 5, "additionalProperties": FIXED}, {"a": 1}, {"a": 2}, False),
    (ruled(array(INT, "set"), "self == oldSelf"), [1, 2], [2, 1], True),
    (ruled(array(INT), "self == oldSelf"), [1, 2], [2, 1], False),
    (ruled(named(), "self == oldSelf"), [{"name": "a"}, {"name": "b"}], [{"name": "b"}, {"name": "a"}], True),
    (SMALL, 3, 3, True), (SMALL, 3, 4, False), (SMALL, 4, 3, False),
    (obj(a=SMALL, b=INT), {"a": 3}, {"a": 3, "b": 1}, True),
    (array(SMALL), [3], [3], True), (array(SMALL), [3], [3, 1], False),
    (named(size=SMALL), [{"name": "a", "size": 3}], [{"name": "b"}, {"name": "a", "size": 3}], True),
    ({**obj(a=INT, b=INT), "required": ["a"]}, {"b": 1}, {"b": 1}, True),
    ({**obj(a=INT, b=INT), "required": ["a"]}, {"b": 1}, {"b": 2}, False),
    ({**INT, "oneOf": [{"minimum": 5}]}, 1, 1, True),
    (ruled(INT, "self < 3"), 3, 3, True), (ruled(INT, "self < 3"), 3, 4, False),
    (array(ruled(INT, "self < 3")), [3], [3], True), (array(ruled(INT, "self < 3")), [3], [3, 1], False),
    (ruled(obj(a=INT), "self.a > 0"), {}, {}, False),
    (array(INT, "set"), [1, 1], [1, 1, 2], True), (array(INT, "set"), [1], [1, 1], False),
]


def test_an_update_under_a_stricter_crd_is_refused_as_on_the_server(belay, cluster):
    loose, strict = crd_of(cluster, FREE), crd_of(cluster, obj(touch=INT, **{f"f{n}": row[0] for n, row in enumerate(UPDATES)}))
    cluster.install_crd(loose)
    olds = [pond(cluster, f"p{n}", {f"f{n}": row[1]}) for n, row in enumerate(UPDATES)]
    news = [pond(cluster, f"p{n}", {f"f{n}": row[2], "touch": 1}) for n, row in enumerate(UPDATES)]
    run = belay("diff", save("from.json", loose, *olds), save("to.json", strict, *news), "-o", "json")
    for old, new in zip(olds, news):
        new["metadata"]["resourceVersion"] = cluster.create(old)["metadata"]["resourceVersion"]
    cluster.install_crd(strict)
    eventually(lambda: outcome_on_server(cluster, pond(cluster, "probe", {"touch": "a"})) != "ok", "the new schema")
    assert_agree([(*row[:3], "ok" if row[3] else "spec-rejected") for row in UPDATES],
                 [outcome_on_server(cluster, each, "PUT") for each in news],
                 outcomes_of_belay(run, [each["metadata"]["name"] for each in news]))


@pytest.mark.parametrize("history, versions, scope, rule", [
    (["v0", "v1"], ["v1"], "Namespaced", "crd-stored-version"),
    (["v1"], ["v1"], "Namespaced", None),
    (["v1"], ["v2"], "Namespaced", "crd-stored-version"),
    (["v0", "v1"], ["v2", "v1", "v0"], "Namespaced", None),
    (["v1"], ["v1", "v0"], "Cluster", "immutable-field"),
])
def test_a_crd_is_refused_as_on_the_server(belay, cluster, history, versions, scope, rule):
    def crd_with(names, storage, scope="Namespaced"):
        crd = crd_of(cluster, FREE)
        template = crd["spec"]["versions"][0]
        crd["spec"].update(scope=scope, versions=[{**template, "name": name, "storage": name == storage} for name in names])
        return crd

    for storage in history:
        cluster.install_crd(crd_with(["v0", "v1"], storage))
    new = crd_with(versions, versions[0], scope)
    run = belay("diff", f"cluster:{cluster.namespace}", save("to.json", new), "-o", "json")
    refused = cluster.kubectl("apply", "--server-side", "--force-conflicts", "--dry-run=server", "-f", "to.json", check=False)
    assert (refused.status != 0) == (rule is not None), refused
    assert outcomes_of_belay(run, [new["metadata"]["name"]]) == [rule or "ok"], run
