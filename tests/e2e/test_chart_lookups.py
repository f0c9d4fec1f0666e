"""What a chart's `lookup` decides, judged without a cluster and rendered by the real Helm."""
import pytest

from support.shop import write
from support.tools import use_helm

LOOKUPS = """{{- $own := (lookup "v1" "Secret" .Release.Namespace "login").data | default dict }}
{{- $other := (lookup "v1" "Secret" .Release.Namespace (printf "%s-other" .Release.Name)).data | default dict }}
"""
KEPT = '$own.password | default (randAlphaNum 16 | b64enc)'
FIXED = '"Zml4ZWQ="'
STORE = """apiVersion: v1
kind: Secret
metadata: {name: login}
data: {password: {{ PASSWORD | quote }}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers:
      - name: db
        image: postgres:{{ TAG }}
        env: [{name: POSTGRES_PASSWORD, valueFrom: {secretKeyRef: {name: login, key: password}}}]
        volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]
  volumeClaimTemplates:
  - metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
"""
PVC = """apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: files}
spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
"""


def document(text, condition="true"):
    return "{{- if " + condition + " }}\n---\n" + text + "{{- end }}\n"


def settings(kind, value):
    return f"apiVersion: v1\nkind: {kind}\nmetadata: {{name: mail}}\ndata: {{token: {{{{ {value} | quote }}}}}}\n"


@pytest.fixture(params=[3, 4], ids=["helm3", "helm4"])
def verdict(request, belay, monkeypatch):
    use_helm(monkeypatch, request.param)

    def judge(password=KEPT, tag='"16.4"', more="", secret="login", flags=()):
        store = STORE.replace("PASSWORD |", password + " |").replace("TAG", tag)
        store = store.replace("{name: login, key", "{name: " + secret + ", key")
        write({"app/Chart.yaml": {"apiVersion": "v2", "name": "app", "version": "1.0.0"},
               "app/templates/all.yaml": LOOKUPS + store + more})
        return belay("diff", "app", "app", "-n", "db", "-o", "json", *flags).json["verdict"]

    return judge


@pytest.mark.parametrize("password", [KEPT, FIXED], ids=["kept", "fixed"])
@pytest.mark.parametrize("chart", [
    {"more": document(PVC, "not $other")},
    {"more": document(PVC, 'ne ($other.mode | default "" | b64dec) "restored"')},
    {"tag": '$other.version | default "MTYuNA==" | b64dec'},
    {"tag": 'eq (get $other "channel") "bmV4dA==" | ternary "17.0" "16.4"'},
], ids=["pvc", "pvc-by-value", "image", "image-by-value"])
def test_what_another_secret_decides_about_stored_data_is_unknown(verdict, password, chart):
    assert verdict(password, **chart) == "unknown"


@pytest.mark.parametrize("otherwise", [KEPT, FIXED], ids=["kept", "fixed"])
def test_a_password_from_another_secret_is_unknown(verdict, otherwise):
    assert verdict(f'index $other "db-password" | default ({otherwise})') == "unknown"


def test_a_password_that_another_secret_can_reset_is_unknown(verdict):
    write({"app/templates/reset.yaml": LOOKUPS + document(
        "apiVersion: v1\nkind: Secret\nmetadata: {name: reset}\n"
        + 'data: {password: {{ eq (get $other "reset") "eWVz" | ternary "bmV3" ' + FIXED + " | quote }}}\n")})
    assert verdict() == "safe"
    assert verdict(secret="reset") == "unknown"


def test_argo_cd_finds_no_other_secret(verdict):
    assert verdict(f"$other.password | default {FIXED}", flags=("--deployer", "argocd")) == "safe"


@pytest.mark.parametrize("more", [
    "",
    document(settings("ConfigMap", '$other.token | default "none"')),
    document(settings("Secret", '$other.token | default "bm9uZQ=="')),
    document(settings("ConfigMap", '"on"'), "$other"),
    document(PVC, "or $own true"),
], ids=["unused", "config-map", "secret", "switch", "own-condition"])
def test_a_lookup_that_reaches_no_datastore_is_safe(verdict, more):
    assert verdict(more=more) == "safe"
