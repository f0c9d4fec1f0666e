format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator, namespace: db}
    spec: {template: {spec: {containers: [{name: manager, image: "opensearchproject/opensearch-operator:3.0.0-alpha"}]}}}
  - apiVersion: opensearch.org/v1
    kind: OpenSearchCluster
    metadata: {name: logs, namespace: db}
    spec:
      general: {serviceName: logs, version: 2.18.0}
      nodePools:
        - {component: managers, replicas: 3, roles: [cluster_manager]}
        - {component: data, replicas: 3, roles: [data], diskSize: 50Gi}
cases:
  - {name: a sound cluster, verdict: safe}
  - {name: one pool rolls, to: {OpenSearchCluster: {"spec.nodePools[1].jvm": -Xmx2g}}, restarted: [logs-data], absent: [outage]}
  - {name: settings roll all, to: {OpenSearchCluster: {spec.general.additionalConfig.a: b}}, restarted: [logs-data, logs-managers]}
  - {name: an upgrade, to: {OpenSearchCluster: {spec.general.version: 2.19.2}}, verdict: disruptive, rules: [one-way]}
  - {name: 3 needs 2.19, to: {OpenSearchCluster: {spec.general.version: 3.1.0}}, rules: [engine-skip]}
  - {name: no way back, to: {OpenSearchCluster: {spec.general.version: 2.17.0}}, rules: [engine-downgrade]}
  - {name: disks grow, to: {OpenSearchCluster: {"spec.nodePools[1].diskSize": 80Gi}}, verdict: safe}
  - {name: another class, to: {OpenSearchCluster: {"spec.nodePools[1].persistence.pvc.storageClass": fast}}, rules: [immutable-field]}
  - {name: nodes go undrained, to: {OpenSearchCluster: &fewer {"spec.nodePools[1].replicas": 2}}, rules: [data-deleted]}
  - {name: or drained, from: {OpenSearchCluster: {spec.confMgmt.smartScaler: true}}, to: {OpenSearchCluster: *fewer}, verdict: safe}
  - {name: the managers are renamed, to: {OpenSearchCluster: {"spec.nodePools[0].component": masters}}, rules: [data-deleted]}
  - name: the old group is read-only under 3.0
    from: {OpenSearchCluster: {apiVersion: opensearch.opster.io/v1}}
    to: {OpenSearchCluster: {spec.general.version: 2.19.2}}
    rules: [spec-rejected]
  - name: operator 3.0 rolls every pool
    from: {OpenSearchCluster: {apiVersion: opensearch.opster.io/v1}, Deployment: {"spec.template.spec.containers[0].image": "opensearchproject/opensearch-operator:2.8.0"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "opensearchproject/opensearch-operator:3.0.0-alpha"}}
    verdict: disruptive
    restarted: [logs-data, logs-managers]
  - name: operator 3.0 with no cluster in sight
    from: {OpenSearchCluster: null, Deployment: {"spec.template.spec.containers[0].image": "opensearchproject/opensearch-operator:2.8.0"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "opensearchproject/opensearch-operator:3.0.0-alpha"}}
    verdict: disruptive
    rules: [restart]
  - {name: three managers become one, to: {OpenSearchCluster: {"spec.nodePools[0].replicas": 1}}, verdict: blocked, rules: [outage]}
  - {name: five become three, from: {OpenSearchCluster: {"spec.nodePools[0].replicas": 5}}, to: {OpenSearchCluster: {"spec.nodePools[0].replicas": 3}}, verdict: safe}
  - name: half of the managers go with their pool
    from: {OpenSearchCluster: {spec.nodePools: [{component: old, replicas: 3, roles: [master]}, &mixed {component: new, replicas: 3, roles: [master, data]}]}}
    to: {OpenSearchCluster: {spec.nodePools: [*mixed]}}
    verdict: unknown
  - {name: master is another word for cluster_manager, to: {OpenSearchCluster: {"spec.nodePools[0].roles": [master]}}, verdict: safe}
  - {name: a pool loses the data role, to: {OpenSearchCluster: {"spec.nodePools[1].roles": [ingest]}}, verdict: blocked, rules: [manual-step]}
  - name: the last data pool cannot be drained
    from: &draining {OpenSearchCluster: {spec.confMgmt.smartScaler: true}}
    to: {OpenSearchCluster: {spec.nodePools: [{component: managers, replicas: 3, roles: [cluster_manager]}]}}
    verdict: blocked
    rules: [rollout-stuck]
  - {name: nor can replicas move to one node, from: *draining, to: {OpenSearchCluster: {"spec.nodePools[1].replicas": 1}}, verdict: unknown}
  - name: the old group with no operator in sight does not drain by default
    from: {Deployment: null, OpenSearchCluster: {apiVersion: opensearch.opster.io/v1, spec.confMgmt.autoScaler: false}}
    to: {OpenSearchCluster: *fewer}
    rules: [data-deleted]
  - name: a coordinating pool goes
    from: {OpenSearchCluster: {spec.nodePools: [*mixed, {component: clients, replicas: 2, roles: []}]}}
    to: {OpenSearchCluster: {spec.nodePools: [*mixed]}}
    rules: [access-revoked]
  - name: the only data node restarts on an emptyDir
    from: {OpenSearchCluster: {"spec.nodePools[1].replicas": 1, "spec.nodePools[1].persistence": {emptyDir: {}}}}
    to: {OpenSearchCluster: {"spec.nodePools[1].jvm": -Xmx2g}}
    rules: [data-deleted]
  - {name: a budget with no number, to: {OpenSearchCluster: {"spec.nodePools[1].pdb.enable": true}}, rules: [spec-rejected]}
  - {name: a PVC with no access mode, to: {OpenSearchCluster: {"spec.nodePools[1].persistence.pvc.labels.a": b}}, rules: [spec-rejected]}
  - {name: a downgrade through the image, to: {OpenSearchCluster: {spec.general.image: "mirror.test/opensearch:2.10.0"}}, rules: [engine-downgrade]}
  - {name: a mirror of the same version, to: &mirror {OpenSearchCluster: {spec.general.image: "mirror.test/opensearch:2.18.0"}}, verdict: disruptive}
  - {name: which a new version leaves behind, from: *mirror, to: {OpenSearchCluster: {spec.general.version: 2.19.2}}, rules: [version-skew]}
  - {name: another port, to: {OpenSearchCluster: {spec.general.httpPort: 9201}}, rules: [rollout-stuck]}
  - {name: TLS comes on, to: &tls {OpenSearchCluster: {spec.security.tls: {http: {generate: true}, transport: {generate: true}}}}, rules: [rollout-stuck]}
  - {name: another CA between nodes, from: *tls, to: {OpenSearchCluster: {spec.security.tls.transport.caSecret.name: ca}}, verdict: unknown}
  - {name: earlier renewal, from: *tls, to: {OpenSearchCluster: {spec.security.tls.http.rotateDaysBeforeExpiry: 30, spec.security.tls.http.enabled: true}}, verdict: safe}
  - {name: own certificates but none for admin, from: *tls, to: {OpenSearchCluster: {spec.security.tls.http: {secret: {name: web}}}}, rules: [spec-rejected]}
  - {name: other security files, from: *tls, to: {OpenSearchCluster: {spec.security.config.securityConfigSecret.name: files}}, rules: [access-revoked]}
  - name: a new admin password
    from:
      OpenSearchCluster: {spec.security.config.adminCredentialsSecret.name: login}
      Secret/login: {apiVersion: v1, metadata.namespace: db, stringData: {username: admin, password: one}}
    to: {Secret/login: {stringData.password: two}}
    rules: [secret-changed]
  - name: operator 3.0 rewrites the users
    from:
      OpenSearchCluster: {apiVersion: opensearch.opster.io/v1, spec.security.tls: {http: {generate: true}, transport: {generate: true}}}
      Deployment: &older {"spec.template.spec.containers[0].image": "opensearchproject/opensearch-operator:2.8.0"}
    to: {Deployment: {"spec.template.spec.containers[0].image": "opensearchproject/opensearch-operator:3.0.0-alpha"}}
    verdict: disruptive
    rules: [access-revoked]
  - name: sidecars need 3.0
    from: {OpenSearchCluster: {apiVersion: opensearch.opster.io/v1}, Deployment: *older}
    to: &sidecar {OpenSearchCluster: {"spec.nodePools[1].sidecarContainers": [{name: logs, image: "shipper:1"}]}}
    rules: [feature-gated]
  - {name: and roll there, to: *sidecar, verdict: disruptive, restarted: [logs-data]}
  - name: a ConfigMap with restartPods
    from:
      OpenSearchCluster: {spec.general.additionalVolumes: [{name: words, path: /words, restartPods: true, configMap: {name: words}}]}
      ConfigMap/words: {apiVersion: v1, metadata.namespace: db, data: {a: b}}
    to: {ConfigMap/words: {data.a: c}}
    restarted: [logs-data, logs-managers]
  - name: the operator drops its init container
    to: {Deployment: {"spec.template.spec.containers[0].env": [{name: SKIP_INIT_CONTAINER, value: "true"}]}}
    restarted: [logs-data, logs-managers]
  - name: the old managers stop as new ones start
    to: {OpenSearchCluster: {spec.nodePools: [{component: managers, replicas: 0, roles: [cluster_manager]}, {component: data, replicas: 3, roles: [data], diskSize: 50Gi},
                                              {component: new, replicas: 3, roles: [cluster_manager]}]}}
    rules: [data-deleted]
  - name: the only manager is left for a person to restart
    from: {OpenSearchCluster: {"spec.nodePools[0].replicas": 1}}
    to: {OpenSearchCluster: {"spec.nodePools[0].jvm": -Xmx2g}}
    verdict: disruptive
    rules: [manual-step]
