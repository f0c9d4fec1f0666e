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
