format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: prometheus-operator}
    spec:
      template:
        spec: {containers: [{name: operator, image: "quay.io/prometheus-operator/prometheus-operator:v0.92.0"}]}
  - apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {name: main}
    spec:
      version: v3.12.0
      replicas: 2
      retention: 2w
      storage: {volumeClaimTemplate: {spec: {resources: {requests: {storage: 10Gi}}}}}
  - {apiVersion: monitoring.coreos.com/v1, kind: Alertmanager, metadata: {name: main}, spec: {replicas: 3}}
cases:
  - {name: it is sound as it stands, verdict: safe}
  - {name: scraping is reloaded, to: {Prometheus: {spec.scrapeInterval: 1m}}, verdict: safe}
  - {name: a new version, to: {Prometheus: {spec.version: v3.13.1}}, verdict: disruptive, restarted: [prometheus-main]}
  - name: the operator brings a new reloader
    to: {Deployment: {"spec.template.spec.containers[0].image":
    "quay.io/prometheus-operator/prometheus-operator:v0.92.1"}}
    restarted: [prometheus-main, alertmanager-main]
  - {name: longer retention, to: {Prometheus: {spec.retention: 30d}}, verdict: disruptive, restarted: [prometheus-main]}
  - name: which operator 0.93 reloads
    from: {Deployment: {"spec.template.spec.containers[0].image":
    "quay.io/prometheus-operator/prometheus-operator:v0.93.0"}}
    to: {Prometheus: {spec.retention: 30d}}
    verdict: safe
  - {name: retention back to its default, to: {Prometheus: {spec.retention: null}}, rules: [data-deleted]}
  - name: growth recreates the StatefulSet and grows nothing
    to: &grown {Prometheus: {spec.storage.volumeClaimTemplate.spec.resources.requests.storage: 20Gi}}
    verdict: disruptive
    rules: [outage, edit-ignored]
  - name: which the retention policy can turn into a loss
    from: {Prometheus: {spec.persistentVolumeClaimRetentionPolicy.whenDeleted: Delete}}
    to: *grown
    rules: [data-deleted]
  - {name: storage removed, to: {Prometheus: {spec.storage: null}}, rules: [data-deleted]}
  - {name: back past 2.55, to: {Prometheus: {spec.version: v2.53.0}}, rules: [engine-downgrade]}
  - {name: another Prometheus replica, to: {Prometheus: {spec.replicas: 3}}, verdict: safe}
  - {name: another Alertmanager is a new peer for all, to: {Alertmanager: {spec.replicas: 5}},
     restarted: [alertmanager-main]}
  - {name: removal keeps the claims, to: {Prometheus: null}, verdict: disruptive}
  - name: a new reloader with nothing in sight
    from: {Prometheus: null, Alertmanager: null}
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/prometheus-operator/prometheus-operator:v0.92.1"}}
    verdict: disruptive
    rules: [restart]
  - name: unless it is pinned
    from: {Prometheus: null, Alertmanager: null, Deployment: {"spec.template.spec.containers[0].args": ["--prometheus-config-reloader=reloader:v1"]}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/prometheus-operator/prometheus-operator:v0.92.1"}}
    verdict: safe
    absent: [restart]
