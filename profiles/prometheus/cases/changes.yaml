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
  - {name: longer retention is reloaded, to: &longer {Prometheus: {spec.retention: 30d}}, verdict: safe}
  - {name: but not before Prometheus 3.11, from: {Prometheus: {spec.version: v3.5.0}}, to: *longer, restarted: [prometheus-main]}
  - {name: nor is it taken for granted with no operator in sight, from: {Deployment: null}, to: *longer, verdict: disruptive}
  - {name: which a reloaded setting does not need, from: {Deployment: null}, to: {Prometheus: {spec.scrapeInterval: 1m}}, verdict: safe}
  - {name: retention back to its default, to: {Prometheus: {spec.retention: null}}, rules: [data-deleted]}
  - name: growth recreates the StatefulSet and grows nothing
    to: &grown {Prometheus: {spec.storage.volumeClaimTemplate.spec.resources.requests.storage: 20Gi}}
    verdict: disruptive
    rules: [outage, edit-ignored]
  - name: which the retention policy can turn into a loss
    from: {Prometheus: {spec.persistentVolumeClaimRetentionPolicy.whenDeleted: Delete}}
    to: *grown
    rules: [data-deleted]
  - {name: storage removed, to: {Prometheus: {spec.storage: null}}, rules: [data-stranded]}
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
  - {name: another directory of the PVC, to: {Prometheus: {spec.storage.disableMountSubPath: true}}, rules: [data-stranded]}
  - {name: shorter retention without PVCs, from: {Prometheus: {spec.storage: null}}, to: {Prometheus: {spec.retention: 1d}}, rules: [data-deleted]}
  - {name: zero retention is 15 days, from: *longer, to: {Prometheus: {spec.retention: "0"}}, rules: [data-deleted]}
  - {name: a new size limit, to: &sized {Prometheus: {spec.retentionSize: 8GB}}, verdict: unknown}
  - {name: a lower one, from: *sized, to: {Prometheus: {spec.retentionSize: 900MiB}}, verdict: blocked, rules: [data-deleted]}
  - {name: a higher one, from: *sized, to: {Prometheus: {spec.retentionSize: 8.5GiB}}, verdict: safe}
  - name: removing the only limit brings the default age back
    from: {Prometheus: {spec.retention: null, spec.retentionSize: 8GB}}
    to: {Prometheus: {spec.retentionSize: null}}
    rules: [data-deleted]
  - {name: a second shard splits the data, to: &two {Prometheus: {spec.shards: 2}}, rules: [manual-step], restarted: []}
  - {name: a third restarts nothing, from: *two, to: &three {Prometheus: {spec.shards: 3}}, verdict: safe}
  - {name: a shard goes, from: *three, to: *two, verdict: disruptive, rules: [data-stranded], restarted: []}
  - {name: with its only copy, from: {Prometheus: {spec.shards: 3, spec.storage: null}}, to: *two, rules: [data-deleted]}
  - {name: or is retained, from: {Prometheus: &retained {spec.shards: 3, spec.shardRetentionPolicy.whenScaled: Retain}}, to: *two, verdict: safe}
  - name: unless that feature is off
    from: {Prometheus: *retained, Deployment: {"spec.template.spec.containers[0].args": ["--feature-gates=A=true,PrometheusShardRetentionPolicy=false"]}}
    to: *two
    rules: [data-stranded]
  - name: the operator's labels are in the selector
    to: &labelled {Deployment: {"spec.template.spec.containers[0].args": ["--labels=team=a"]}}
    rules: [outage]
    restarted: [prometheus-main, alertmanager-main]
  - name: so they can delete the PVCs
    from: {Prometheus: {spec.persistentVolumeClaimRetentionPolicy.whenDeleted: Delete}}
    to: *labelled
    rules: [data-deleted]
  - {name: the cluster domain is in the peers, to: {Deployment: {"spec.template.spec.containers[0].args": ["--cluster-domain=a.test"]}}, restarted: [alertmanager-main]}
  - name: a mirror for Thanos
    from: {Prometheus: {spec.thanos.version: v0.41.0}}
    to: {Deployment: {"spec.template.spec.containers[0].args": ["--thanos-default-base-image=mirror.test/thanos"]}}
    restarted: [prometheus-main]
  - name: Alertmanagers are watched in their own namespaces
    from:
      Alertmanager: {metadata.namespace: alerts}
      Deployment: {"spec.template.spec.containers[0].args": ["--namespaces=default", "--alertmanager-instance-namespaces=alerts"]}
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/prometheus-operator/prometheus-operator:v0.92.1"}}
    restarted: [prometheus-main, alertmanager-main]
  - name: a new minor may change the pods with every image pinned
    from: {Alertmanager: null, Deployment: {"spec.template.spec.containers[0].args": ["--prometheus-config-reloader=reloader:v1"]}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/prometheus-operator/prometheus-operator:v0.93.0"}}
    verdict: unknown
  - {name: resuming applies unseen edits, from: {Prometheus: {spec.paused: true}}, to: {Prometheus: {spec.paused: null}}, verdict: unknown}
  - {name: listening locally, to: {Prometheus: {spec.listenLocal: true}}, rules: [access-revoked]}
  - {name: HTTPS, to: {Alertmanager: {spec.web.tlsConfig.keyFile: /tls/key}}, rules: [access-revoked]}
  - {name: a timeout beyond the interval, to: {Prometheus: {spec.scrapeTimeout: 1m}}, rules: [spec-rejected]}
  - {name: or within it, to: {Prometheus: {spec.scrapeTimeout: 1m, spec.scrapeInterval: 1m30s}}, verdict: safe}
  - {name: a flag that the operator owns, to: {Prometheus: {spec.additionalArgs: [{name: web.enable-lifecycle}]}}, rules: [spec-rejected]}
  - {name: an image older than spec.version, to: {Prometheus: {spec.image: "quay.io/prometheus/prometheus:v3.5.0"}}, rules: [version-skew]}
  - name: a downgrade through the container's own image
    to: {Prometheus: {spec.containers: [{name: prometheus, image: "quay.io/prometheus/prometheus:v2.53.0"}]}}
    rules: [engine-downgrade]
  - {name: goGC is a variable before 2.53, from: {Prometheus: {spec.version: v2.50.0}}, to: {Prometheus: {spec.runtime.goGC: 50}}, restarted: [prometheus-main]}
  - {name: XOR2 chunks need a flag, from: {Prometheus: {spec.version: v3.13.1}}, to: {Prometheus: {spec.tsdb.chunkEncoding.floats: Xor2}}, restarted: [prometheus-main]}
  - {name: remote write 2.0 no longer does, to: {Prometheus: {spec.remoteWrite: [{url: "http://a.test", messageVersion: V2.0}]}}, verdict: safe}
  - {name: a first web section reaches the reloader, to: {Prometheus: {spec.web.httpConfig.http2: false}}, restarted: [prometheus-main]}
  - {name: a token that is no longer mounted, to: {Prometheus: {spec.automountServiceAccountToken: false}}, restarted: [prometheus-main]}
  - name: defaults written out
    to:
      Prometheus: {spec.automountServiceAccountToken: true, spec.terminationGracePeriodSeconds: 600, spec.enableOTLPReceiver: false}
      Alertmanager: {spec.resources.requests.memory: 200Mi, spec.terminationGracePeriodSeconds: 120}
    verdict: safe
  - {name: retained shards need a known operator, from: {Prometheus: *retained, Deployment: null}, to: *two, rules: [data-stranded]}
  - name: a mounted Secret goes
    from: {Prometheus: {spec.secrets: [token]}, Secret/token: {apiVersion: v1, stringData: {token: a}}}
    to: {Secret/token: null}
    rules: [reference-missing]
  - name: a mounted ConfigMap goes
    from: &mounted {Alertmanager: {spec.configMaps: [templates]}, ConfigMap/templates: {apiVersion: v1, data: {a: b}}}
    to: {ConfigMap/templates: null}
    rules: [reference-missing]
  - {name: together with its mount, from: *mounted, to: {ConfigMap/templates: null, Alertmanager: {spec.configMaps: null}},
     verdict: disruptive}
