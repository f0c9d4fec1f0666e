"""CRD changes and schema faults, as a user reads them."""
from pathlib import Path

from support.tools import shared

CRD = """
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ponds.example.com}
spec:
  group: example.com
  names: {kind: Pond, plural: ponds}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        properties:
          spec:
            type: object
            properties:
              version: {type: string}
              password: {type: string}
              replicas: {type: integer}
"""
POND = """\
apiVersion: example.com/v1
kind: Pond
metadata: {name: a, namespace: db}
spec:
  version: 1.20
  replica: 3
  password: 86753091
"""


def test_a_fault_names_its_line_and_cause_but_no_password(belay):
    Path("crd.yaml").write_text(CRD)
    Path("pond.yaml").write_text(POND)
    run = belay("check", "crd.yaml,pond.yaml", "-o", "json")
    found = {finding["path"]: finding for finding in run.json["findings"]}
    assert run.status == 4
    assert [found[f"spec.{field}"]["line"] for field in ("version", "replica", "password")] == [5, 6, 7]
    assert "reads 1.20 as the number 1.2" in found["spec.version"]["message"]
    assert found["spec.version"]["fix"] == 'Quote it: "1.20".'
    assert "`replicas`" in found["spec.replica"]["fix"]
    assert "86753091" not in run.out + run.err


def test_a_version_dropped_between_renders_depends_on_history(belay):
    pair = [shared(f"data/renders/tekton/crds-v0.38.{patch}.yaml") for patch in (0, 1)]
    run = belay("diff", *pair, "-o", "json")
    dropped = [finding for finding in run.json["findings"] if finding["rule"] == "crd-stored-version"]
    assert (run.status, len(dropped)) == (3, 5)
    assert all("v1alpha1" in finding["message"] for finding in dropped)
    assert belay("diff", *pair, "--fact", "storedVersions=v1beta1").status == 0
    assert belay("diff", *pair, "--fact", "storedVersions=v1alpha1,v1beta1").status == 4
