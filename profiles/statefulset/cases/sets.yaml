format: 1
objects:
  - {apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {root: first, key: one}}
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: db}, data: {mongodb.conf: "net: {}"}}
  - apiVersion: apps/v1
    kind: StatefulSet
    metadata: {name: db}
    spec:
      replicas: 3
      serviceName: db
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers:
            - name: mongodb
              image: example.com/mongodb:7.0.14-debian-12-r3
              env:
                - {name: MONGODB_REPLICA_SET_NAME, value: rs0}
                - {name: MONGODB_ROOT_PASSWORD_FILE, value: /secrets/root}
                - {name: MONGODB_REPLICA_SET_KEY, valueFrom: {secretKeyRef: {name: db, key: key}}}
              volumeMounts: [{name: data, mountPath: /bitnami/mongodb}, {name: secrets, mountPath: /secrets/}]
          volumes: [{name: secrets, secret: {secretName: db}}, {name: config, configMap: {name: db}}]
      volumeClaimTemplates:
        - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}}
cases:
  - name: a memory limit in thousandths of a byte starts no pod
    to: {StatefulSet: {"spec.template.spec.containers[0].resources": {limits: {memory: 512m}}}}
    verdict: blocked
    rules: [rollout-stuck]
  - name: a memory limit of zero is none
    to: {StatefulSet: {"spec.template.spec.containers[0].resources": {limits: {memory: "0"}}}}
    verdict: disruptive
  - name: a pod label rolls the members
    to: {StatefulSet: &edit {spec.template.metadata.labels.chart: "2"}}
    verdict: disruptive
    absent: [outage]
    restarted: [db]
  - name: two members have no majority during a roll
    from: {StatefulSet: {spec.replicas: 2}}
    to: {StatefulSet: *edit}
    verdict: disruptive
    rules: [outage]
  - name: the server's defaults and kubectl's restart mark are no change
    from:
      StatefulSet:
        spec.podManagementPolicy: OrderedReady
        spec.template.spec.dnsPolicy: ClusterFirst
        spec.template.metadata.annotations: {kubectl.kubernetes.io/restartedAt: "2026-01-01T00:00:00Z"}
        spec.volumeClaimTemplates[0].spec.volumeMode: Filesystem
        spec.volumeClaimTemplates[0].status: {phase: Pending}
    to:
      StatefulSet:
        spec.podManagementPolicy: null
        spec.template.spec.dnsPolicy: null
        spec.template.metadata.annotations: null
        spec.volumeClaimTemplates[0].spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8192Mi}}}
        spec.volumeClaimTemplates[0].status: null
    verdict: safe
  - name: OnDelete is refused beside the default rollingUpdate
    to: {StatefulSet: {spec.updateStrategy.type: OnDelete}}
    verdict: blocked
    rules: [spec-rejected]
  - name: OnDelete is accepted where Argo CD replaces the object whole
    to:
      StatefulSet:
        metadata.annotations: {argocd.argoproj.io/sync-options: Replace=true}
        spec.updateStrategy.type: OnDelete
    verdict: safe
  - name: OnDelete holds a roll
    from: {StatefulSet: {spec.updateStrategy.type: RollingUpdate}}
    to: {StatefulSet: {<<: *edit, spec.updateStrategy.type: OnDelete}}
    verdict: safe
    rules: [edit-deferred]
  - name: a partition holds a part of it
    to: {StatefulSet: {<<: *edit, spec.updateStrategy.rollingUpdate.partition: 2}}
    verdict: disruptive
    rules: [restart, edit-deferred]
  - name: lowering a partition lets the rest roll
    from: {StatefulSet: {spec.updateStrategy.rollingUpdate.partition: 3}}
    to: {StatefulSet: {spec.updateStrategy.rollingUpdate.partition: 0}}
    verdict: disruptive
  - name: the service name is fixed
    to: {StatefulSet: {spec.serviceName: other}}
    verdict: blocked
    rules: [immutable-field]
  - name: so is a claim template's label
    to: {StatefulSet: {"spec.volumeClaimTemplates[0].metadata.labels": {a: b}}}
    verdict: blocked
    rules: [immutable-field]
  - name: and its size
    to: {StatefulSet: {"spec.volumeClaimTemplates[0].spec.resources.requests.storage": 4Gi}}
    verdict: blocked
    rules: [immutable-field, volume-shrink]
  - name: more members restart nothing
    to: {StatefulSet: {spec.replicas: 5}}
    verdict: safe
  - name: scaling down deletes claims where the policy says so
    to: {StatefulSet: {spec.replicas: 2, spec.persistentVolumeClaimRetentionPolicy.whenScaled: Delete}}
    verdict: blocked
    rules: [data-deleted]
  - name: one of three members is no majority
    to: {StatefulSet: {spec.replicas: 1}}
    verdict: disruptive
    rules: [outage]
  - name: removal keeps the claims by default
    to: {StatefulSet: null}
    verdict: disruptive
    absent: [data-deleted]
  - name: but not under whenDeleted
    from: {StatefulSet: {spec.persistentVolumeClaimRetentionPolicy.whenDeleted: Delete}}
    to: {StatefulSet: null}
    verdict: blocked
    rules: [data-deleted]
  - name: the database keeps its first password
    to: {Secret: {stringData.root: second}}
    verdict: blocked
    rules: [secret-changed]
  - name: the key file is read at every start
    to: {Secret: {stringData.key: two}}
    verdict: disruptive
    rules: [secret-changed]
  - name: a ConfigMap edit waits for a restart
    to: {ConfigMap: {data: {mongodb.conf: "net: {port: 1}"}}}
    verdict: safe
    rules: [edit-deferred]
  - name: unless Reloader watches it
    from: {StatefulSet: {metadata.annotations: {reloader.stakater.com/auto: "true"}}}
    to: {ConfigMap: {data: {mongodb.conf: "net: {port: 1}"}}}
    verdict: disruptive
  - name: the next major needs the feature compatibility version
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "example.com/mongodb:8.0.13-debian-12-r0"}}
    verdict: unknown
    rules: [fact-needed]
  - name: the official image keeps its data elsewhere
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mongo:7.0.14"}}
    verdict: blocked
    rules: [engine-needs-migration]
  - name: Bitnami's versioned images have moved
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "docker.io/bitnami/mongodb:7.0.14"}}
    verdict: blocked
    rules: [image-withdrawn]
  - name: an arbiter has no data, and needs no fact
    from:
      StatefulSet:
        spec.replicas: 1
        spec.volumeClaimTemplates: null
        spec.template.spec.containers[0].env: [{name: MONGODB_REPLICA_SET_MODE, value: arbiter}]
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "example.com/mongodb:8.0.13"}}
    verdict: disruptive
    absent: [outage, data-deleted]
  - name: a series cannot go back
    from: &mysql {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.4.3"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.0.40"}}
    verdict: blocked
    rules: [engine-downgrade]
  - name: a floating major is no step back
    from: *mysql
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8"}}
    verdict: disruptive
