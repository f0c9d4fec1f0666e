format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: zookeeper-operator, namespace: operators}
    spec:
      template:
        spec:
          containers:
            - {name: operator, image: "pravega/zookeeper-operator:0.2.15"}
  - apiVersion: zookeeper.pravega.io/v1beta1
    kind: ZookeeperCluster
    metadata: {name: locks, namespace: db}
    spec: {replicas: 3, image: {tag: 0.2.15}}
cases:
  - {name: a plain cluster is safe, verdict: safe}
  - name: defaults written out change nothing
    to:
      ZookeeperCluster:
        spec.image: {repository: pravega/zookeeper, tag: 0.2.15, pullPolicy: Always}
        spec.labels: {app: locks, release: locks}
        spec.config: {tickTime: 2000, minSessionTimeout: 4000}
        spec.storageType: persistence
        spec.persistence: {reclaimPolicy: Retain, spec: {resources: {requests: {storage: 20Gi}}}}
        spec.ports: [{name: client, containerPort: 2181}]
    verdict: safe
    absent: [edit-deferred, edit-ignored]
  - name: a later default port written alone reorders them
    to: {ZookeeperCluster: {spec.ports: [{name: metrics, containerPort: 7000}]}}
    verdict: disruptive
  - name: three members roll
    to: &memory {ZookeeperCluster: {spec.pod.resources.limits.memory: 2Gi}}
    verdict: disruptive
    restarted: [locks]
    absent: [outage]
  - name: two members lose their quorum
    from: {ZookeeperCluster: {spec.replicas: 2}}
    to: *memory
    verdict: disruptive
    rules: [outage]
  - name: removing the tag goes back to the operator's default
    to: {ZookeeperCluster: {spec.image: null}}
    verdict: disruptive
    rules: [restart, engine-downgrade]
  - name: the default tag stays when the operator moves
    from:
      ZookeeperCluster: {spec.image: null}
      Deployment: &older {"spec.template.spec.containers[0].image": "pravega/zookeeper-operator:0.2.13"}
    to: &newest {Deployment: {"spec.template.spec.containers[0].image": "pravega/zookeeper-operator:0.2.15"}}
    verdict: safe
  - name: pod labels reach the pods from 0.2.15
    from: {ZookeeperCluster: {spec.pod.labels: {tier: gold}}, Deployment: *older}
    to: *newest
    verdict: disruptive
  - name: topology spread needs 0.2.15
    from: {Deployment: *older}
    to: {ZookeeperCluster: {spec.pod.topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone}]}}
    verdict: blocked
    rules: [feature-gated]
  - name: a tag change during an upgrade
    from: {ZookeeperCluster: {spec.image.tag: 0.2.14, status.conditions: [{type: Upgrading, status: "True"}]}}
    to: {ZookeeperCluster: {spec.image.tag: 0.2.15}}
    verdict: blocked
    rules: [spec-rejected]
  - name: an unlisted tag
    to: {ZookeeperCluster: {spec.image.tag: 0.3.0}}
    verdict: unknown
    rules: [version-unknown]
  - name: configuration waits for a restart
    to: {ZookeeperCluster: {spec.config.maxClientCnxns: 200}}
    verdict: safe
    rules: [edit-deferred]
  - name: the trigger rolls
    to: {ZookeeperCluster: {spec.triggerRollingRestart: true}}
    verdict: disruptive
  - name: growth is ignored
    to: {ZookeeperCluster: {spec.persistence.spec.resources.requests.storage: 50Gi}}
    verdict: safe
    rules: [edit-ignored]
  - name: a new class is ignored
    to: {ZookeeperCluster: {spec.persistence.spec.storageClassName: fast}}
    verdict: safe
    rules: [edit-ignored]
  - name: pull secrets on the default account are ignored
    to: {ZookeeperCluster: {spec.pod.imagePullSecrets: [{name: mirror}]}}
    verdict: safe
    rules: [edit-ignored]
  - name: ephemeral storage cannot become persistent
    from: {ZookeeperCluster: &ephemeral {spec.storageType: ephemeral}}
    to: {ZookeeperCluster: {spec.storageType: persistence}}
    verdict: blocked
    rules: [immutable-field]
  - name: persistent to ephemeral only restarts
    to: {ZookeeperCluster: *ephemeral}
    verdict: disruptive
    rules: [restart, edit-ignored]
  - name: no members
    to: {ZookeeperCluster: {spec.replicas: 0}}
    verdict: blocked
    rules: [spec-rejected]
  - name: removal keeps the claims
    to: {ZookeeperCluster: null}
    verdict: disruptive
    absent: [data-deleted]
  - name: removal under the Delete policy
    from: {ZookeeperCluster: {spec.persistence.reclaimPolicy: Delete}}
    to: {ZookeeperCluster: null}
    verdict: blocked
    rules: [data-deleted]
