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
      general: {serviceName: logs, version: 2.19.2}
      nodePools: [{component: nodes, replicas: 3, roles: [cluster_manager, data]}]
  - apiVersion: opensearch.opster.io/v1
    kind: OpenSearchCluster
    metadata: {name: logs, namespace: db}
    spec:
      general: {serviceName: logs, version: 2.19.2}
      nodePools: [{component: nodes, replicas: 3, roles: [cluster_manager, data]}]
cases:
  - {name: the original overwrites its copy, to: {OpenSearchCluster: {"spec.nodePools[0].replicas": 5}}, verdict: blocked, rules: [edit-ignored]}
