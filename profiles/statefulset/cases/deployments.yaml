format: 1
objects:
  - {apiVersion: v1, kind: Secret, metadata: {name: db}, stringData: {POSTGRES_PASSWORD: first}}
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: db}
    spec: {accessModes: [ReadWriteOnce], storageClassName: fast, resources: {requests: {storage: 8Gi}}}
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: db}
    spec:
      strategy: {type: Recreate}
      selector: {matchLabels: {app: db}}
      template:
        metadata: {labels: {app: db}}
        spec:
          containers:
            - name: db
              image: postgres:16.4-bookworm
              envFrom: [{secretRef: {name: db}}]
              volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]
          volumes: [{name: data, persistentVolumeClaim: {claimName: db}}]
cases:
  - name: a minor release is an outage of the only member
    to: {Deployment: {"spec.template.spec.containers[0].image": "postgres:16.6-bookworm"}}
    verdict: disruptive
    rules: [outage]
    absent: [collation-changed]
  - name: a major needs its data converted
    to: {Deployment: {"spec.template.spec.containers[0].image": "postgres:17"}}
    verdict: blocked
    rules: [engine-needs-migration]
  - name: and cannot go back
    to: {Deployment: {"spec.template.spec.containers[0].image": "postgres:15.8"}}
    verdict: blocked
    rules: [engine-downgrade]
  - name: a floating tag cannot be judged
    to: {Deployment: {"spec.template.spec.containers[0].image": "postgres:latest"}}
    verdict: unknown
  - name: another C library sorts differently
    to: {Deployment: {"spec.template.spec.containers[0].image": "postgres:16.4-alpine"}}
    verdict: disruptive
    rules: [collation-changed]
  - name: a password from envFrom is kept too
    to: {Secret: {stringData.POSTGRES_PASSWORD: second}}
    verdict: blocked
    rules: [secret-changed]
  - name: a claim of its own may grow
    to: {PersistentVolumeClaim: {spec.resources.requests.storage: 16Gi}}
    verdict: safe
  - name: but not change its class
    to: {PersistentVolumeClaim: {spec.storageClassName: slow}}
    verdict: blocked
    rules: [immutable-field]
  - name: without the claim it starts empty
    to: {Deployment: {spec.template.spec.volumes: [{name: data, emptyDir: {}}]}}
    verdict: blocked
    rules: [data-deleted]
  - name: members without PVCs that all stop at once lose every copy
    from: {Deployment: {spec.replicas: 3, spec.template.spec.volumes: [{name: data, emptyDir: {}}]}}
    to: {Deployment: {spec.replicas: 3, spec.template.spec.volumes: [{name: data, emptyDir: {}}],
                      "spec.template.spec.containers[0].image": "postgres:16.6-bookworm"}}
    verdict: blocked
    rules: [data-deleted]
  - name: an application with a claim is no datastore
    from: {Deployment: {"spec.template.spec.containers[0].image": "example.com/wiki:1.0"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "example.com/wiki:2.0"}}
    verdict: safe
  - name: the end of a pause may start what it held back
    from: {Deployment: {spec.paused: true}}
    to: {Deployment: {spec.paused: null}}
    verdict: unknown
    rules: [edit-deferred]
