format: 1
objects:
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: elastic-operator, namespace: operators}
    spec:
      template:
        spec:
          containers:
            - {name: operator, image: "docker.elastic.co/eck/eck-operator:3.0.0"}
  - apiVersion: elasticsearch.k8s.elastic.co/v1
    kind: Elasticsearch
    metadata: {name: logs, namespace: db}
    spec:
      version: 8.17.4
      nodeSets:
        - {name: masters, count: 3, config: {node.roles: [master]}}
        - name: data
          count: 2
          config: {node.roles: [data]}
          volumeClaimTemplates:
            - {metadata: {name: elasticsearch-data}, spec: {resources: {requests: {storage: 50Gi}}}}
  - {apiVersion: v1, kind: Secret, metadata: {name: keys, namespace: db}, stringData: {used: one, spare: one}}
cases:
  - {name: a plain cluster is safe, verdict: safe}
  - name: a minor rolls every node set
    to: &minor {Elasticsearch: {spec.version: 8.19.4}}
    verdict: disruptive
    restarted: [logs-es-data, logs-es-masters]
    rules: [one-way]
    absent: [outage]
  - name: with two masters it stops them all
    from: {Elasticsearch: {"spec.nodeSets[0].count": 2}}
    to: *minor
    verdict: disruptive
    rules: [outage]
  - {name: 9 needs 8.18, to: &nine {Elasticsearch: {spec.version: 9.0.8}}, verdict: blocked, rules: [engine-skip]}
  - {name: 9 from 8.19, from: *minor, to: *nine, verdict: disruptive}
  - name: 9.1 needs 8.19
    from: {Elasticsearch: {spec.version: 8.18.8}}
    to: {Elasticsearch: {spec.version: 9.1.4}}
    verdict: blocked
    rules: [engine-skip]
  - name: a suspended pod restarts
    to: {Elasticsearch: {metadata.annotations: {eck.k8s.elastic.co/suspend: logs-es-data-1}}}
    verdict: disruptive
    restarted: [logs-es-data]
  - name: the running version decides
    from: {Elasticsearch: {spec.version: 8.19.4, status.version: 8.17.4}}
    to: *nine
    verdict: blocked
  - {name: a patch back, to: {Elasticsearch: {spec.version: 8.17.3}}, verdict: blocked, rules: [engine-downgrade]}
  - name: an image of another version
    to: {Elasticsearch: {spec.image: "mirror.example.com/elasticsearch:8.19.4"}}
    verdict: blocked
    rules: [version-skew]
  - name: an operator step that changes no pod
    to: &step {StatefulSet: {"spec.template.spec.containers[0].image": "docker.elastic.co/eck/eck-operator:3.2.0"}}
    verdict: safe
  - name: the same step with stack monitoring
    from: {Elasticsearch: {spec.monitoring.metrics.elasticsearchRefs: [{name: watch}]}}
    to: *step
    verdict: disruptive
  - name: crossing 3.4 rolls
    to: &newest {StatefulSet: {"spec.template.spec.containers[0].image": "docker.elastic.co/eck/eck-operator:3.5.0"}}
    verdict: disruptive
  - name: unless the cluster is unmanaged
    from: {Elasticsearch: {metadata.annotations: {eck.k8s.elastic.co/managed: "false"}}}
    to: *newest
    verdict: safe
    rules: [edit-deferred]
  - name: 3.3 breaks certificates
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "docker.elastic.co/eck/eck-operator:3.3.1"}}
    verdict: blocked
    rules: [known-bad-release]
  - name: a FIPS image that is not
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "docker.elastic.co/eck/eck-operator-fips:3.0.0"}}
    verdict: blocked
    rules: [known-bad-release]
  - name: the registry in the operator's ConfigMap moves the implied image
    to:
      ConfigMap/elastic-operator:
        apiVersion: v1
        metadata.namespace: operators
        data: {eck.yaml: "container-registry: mirror.example.com"}
    verdict: disruptive
  - name: the implied image must be mirrored
    allowRegistry: [mirror.example.com]
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mirror.example.com/eck/eck-operator:3.0.0"}}
    verdict: blocked
    rules: [image-unmirrored]
  - name: pod defaults written out change nothing
    to:
      Elasticsearch:
        spec.nodeSets[1].podTemplate.spec:
          terminationGracePeriodSeconds: 180
          containers: [{name: elasticsearch, resources: {requests: {memory: 2048Mi}, limits: {memory: 2Gi}}}]
    verdict: safe
  - name: configuration rolls its own node set
    to: {Elasticsearch: {"spec.nodeSets[1].config": {node: {roles: [data], attr.rack: a}}}}
    verdict: disruptive
    restarted: [logs-es-data]
  - name: a secure setting in use rolls
    from: &secure {Elasticsearch: {spec.secureSettings: [{secretName: keys, entries: [{key: used}]}]}}
    to: {Secret: {stringData.used: two}}
    verdict: disruptive
  - {name: another key of that Secret does not, from: *secure, to: {Secret: {stringData.spare: two}}, verdict: safe}
  - name: switching TLS off rolls
    to: {Elasticsearch: {spec.http.tls.selfSignedCertificate.disabled: true}}
    verdict: disruptive
  - name: zone awareness needs 3.4
    to: {Elasticsearch: {"spec.nodeSets[1].zoneAwareness": {}}}
    verdict: blocked
    rules: [feature-gated]
  - name: no master
    to: {Elasticsearch: {"spec.nodeSets[0].config": {node.roles: [ingest]}}}
    verdict: blocked
    rules: [spec-rejected]
  - name: role switches are gone in 8
    from: {Elasticsearch: {spec.version: 7.17.28, "spec.nodeSets[1].config": {node.master: false}}}
    to: *minor
    verdict: blocked
    rules: [feature-gated]
  - name: a claim grows
    to: {Elasticsearch: {"spec.nodeSets[1].volumeClaimTemplates[0].spec.resources.requests.storage": 80Gi}}
    verdict: safe
  - name: its class cannot change
    to: {Elasticsearch: {"spec.nodeSets[1].volumeClaimTemplates[0].spec.storageClassName": fast}}
    verdict: blocked
    rules: [immutable-field]
  - name: but a renamed node set may have another
    to:
      Elasticsearch:
        spec.nodeSets[1].name: fast
        spec.nodeSets[1].volumeClaimTemplates[0].spec.storageClassName: fast
    verdict: safe
    rules: [data-deleted]
  - {name: the last data nodes cannot go, to: {Elasticsearch: {"spec.nodeSets[1]": null}}, verdict: blocked}
  - {name: removal deletes the claims, to: {Elasticsearch: null}, verdict: blocked, rules: [data-deleted]}
  - name: unless the policy keeps them
    from: {Elasticsearch: {spec.volumeClaimDeletePolicy: DeleteOnScaledownOnly}}
    to: {Elasticsearch: null}
    verdict: disruptive
  - name: the end of a pause may start what it held back
    from: {Elasticsearch: {metadata.annotations: {eck.k8s.elastic.co/managed: "false"}}}
    to: {Elasticsearch: {metadata.annotations: null}}
    verdict: unknown
    rules: [edit-deferred]
