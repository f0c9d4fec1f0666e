format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator, namespace: db}
    spec: {template: {spec: {containers: [{name: manager, image: "docker.dragonflydb.io/dragonflydb/operator:v1.6.1"}]}}}
  - apiVersion: dragonflydb.io/v1alpha1
    kind: Dragonfly
    metadata: {name: cache, namespace: db}
    spec: {replicas: 2, snapshot: {persistentVolumeClaimSpec: {resources: {requests: {storage: 10Gi}}}}}
cases:
  - {name: a sound instance, verdict: safe}
  - {name: arguments roll, to: {Dragonfly: {spec.args: [--cache_mode]}}, restarted: [cache], absent: [outage]}
  - {name: a schedule rolls, to: {Dragonfly: {spec.snapshot.cron: "0 * * * *"}}, restarted: [cache]}
  - {name: a replica is added live, to: {Dragonfly: {spec.replicas: 3}}, verdict: safe}
  - {name: the default group written out, to: {Dragonfly: {spec.podSecurityContext.fsGroup: 999}}, verdict: safe}
  - name: growth is ignored
    to: {Dragonfly: &grown {spec.snapshot.persistentVolumeClaimSpec.resources.requests.storage: 20Gi}}
    rules: [edit-ignored]
    restarted: []
  - name: and refused before 1.6
    from: {Deployment: &older {"spec.template.spec.containers[0].image": "docker.dragonflydb.io/dragonflydb/operator:v1.5.0"}}
    to: {Dragonfly: *grown}
    rules: [immutable-field]
  - name: a label that 1.6 reserves
    from: {Deployment: *older, Dragonfly: {spec.labels: {app.kubernetes.io/instance: shop}}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "docker.dragonflydb.io/dragonflydb/operator:v1.6.1"}}
    verdict: blocked
    rules: [spec-rejected]
  - name: the operator's flag sets the image
    to: {Deployment: {"spec.template.spec.containers[0].args": ["--dragonfly-image=example.com/dragonfly:v1.39.0"]}}
    restarted: [cache]
  - {name: a schedule needs a place, from: {Dragonfly: {spec.snapshot: null}}, to: {Dragonfly: {spec.snapshot.cron: "0 * * * *"}}, rules: [spec-rejected]}
  - {name: a lone pod loses its snapshots, from: {Dragonfly: {spec.replicas: 1}}, to: {Dragonfly: {spec.snapshot: null}}, rules: [data-deleted]}
  - {name: removal keeps the claims, to: {Dragonfly: null}, verdict: disruptive}
  - {name: a lone pod is an outage, from: {Dragonfly: {spec.replicas: 1}}, to: {Dragonfly: {spec.args: [--cache_mode]}},
     verdict: disruptive, rules: [restart, outage]}
  - {name: another class is ignored, to: {Dragonfly: {spec.snapshot.persistentVolumeClaimSpec.storageClassName: fast}},
     rules: [edit-ignored], restarted: []}
  - {name: a toleration rolls, to: {Dragonfly: {spec.tolerations: [{key: a}]}}, restarted: [cache]}
  - {name: the resource's own label does not, to: {Dragonfly: {metadata.labels.team: a}}, verdict: safe}
  - name: a new password restarts nothing
    from:
      Dragonfly: {spec.authentication.passwordFromSecret: {name: login, key: password}}
      Secret/login: {apiVersion: v1, metadata.namespace: db, stringData.password: a}
    to: {Secret/login: {stringData.password: b}}
    rules: [secret-changed]
    restarted: []
  - name: operator 1.6 shuts out other namespaces
    from: {Deployment: *older, Dragonfly: {spec.image: "example.com/dragonfly:v1.37.0"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "docker.dragonflydb.io/dragonflydb/operator:v1.6.1"}}
    verdict: safe
    rules: [manual-step]
  - name: a new default image with nothing in sight
    from: {Dragonfly: null, Deployment: *older}
    to: {Deployment: {"spec.template.spec.containers[0].image": "docker.dragonflydb.io/dragonflydb/operator:v1.6.1"}}
    verdict: disruptive
    rules: [restart]
  - name: the same default image
    from: {Dragonfly: null, Deployment: {"spec.template.spec.containers[0].image": "docker.dragonflydb.io/dragonflydb/operator:v1.6.0"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "docker.dragonflydb.io/dragonflydb/operator:v1.6.1"}}
    verdict: safe
    absent: [restart]
  - name: the NetworkPolicy shuts out a load balancer's clients
    from: {Deployment: *older, Dragonfly: {spec.image: &pinned "example.com/dragonfly:v1.37.0", spec.serviceSpec.type: LoadBalancer}}
    to: {Deployment: &newest {"spec.template.spec.containers[0].image": "docker.dragonflydb.io/dragonflydb/operator:v1.6.1"}}
    rules: [outage]
    restarted: []
  - name: unless it is switched off
    from: {Deployment: *older, Dragonfly: {spec.image: *pinned, spec.serviceSpec.type: LoadBalancer, spec.networkPolicyEnabled: false}}
    to: {Deployment: *newest}
    verdict: safe
  - {name: a new load balancer needs a policy, to: {Dragonfly: {spec.serviceSpec.type: LoadBalancer}}, verdict: safe, rules: [manual-step]}
  - name: a Service keeps its node port
    from: {Dragonfly: {spec.serviceSpec: {type: NodePort, nodePort: 30001}}}
    to: {Dragonfly: {spec.serviceSpec.nodePort: 30002}}
    rules: [edit-ignored]
  - name: an upgrade below 1.6 relabels the tiering template
    from:
      Deployment: &before {"spec.template.spec.containers[0].image": "docker.dragonflydb.io/dragonflydb/operator:v1.4.0"}
      Dragonfly: &tiered {spec.image: *pinned, spec.tiering.persistentVolumeClaimSpec.resources.requests.storage: 1Gi}
    to: {Deployment: *older}
    rules: [immutable-field]
  - {name: an upgrade to 1.6 does not, from: {Deployment: *before, Dragonfly: *tiered}, to: {Deployment: *newest}, verdict: safe}
  - name: operator 1.2.0 relabels the snapshot template
    from: {Deployment: {"spec.template.spec.containers[0].image": "docker.dragonflydb.io/dragonflydb/operator:v1.1.11"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "docker.dragonflydb.io/dragonflydb/operator:v1.2.0"}}
    rules: [immutable-field]
  - name: operator 1.5 lets a label break the selector
    from: {Deployment: *before, Dragonfly: {spec.image: *pinned, spec.labels.app: shop}}
    to: {Deployment: *older}
    rules: [spec-rejected]
  - name: podMetadata needs 1.6
    from: {Deployment: *older}
    to: {Dragonfly: {spec.podMetadata.labels.team: a}}
    rules: [feature-gated]
    restarted: []
  - name: an existing PVC does not replace the template
    from: {Dragonfly: {spec.replicas: 1}}
    to: {Dragonfly: {spec.snapshot: {existingPersistentVolumeClaimName: larger}}}
    verdict: disruptive
    rules: [edit-ignored]
  - {name: snapshots on the master wait, to: {Dragonfly: {spec.snapshot.enableOnMasterOnly: true}}, verdict: safe, rules: [edit-deferred]}
  - {name: a budget with both bounds, to: {Dragonfly: {spec.pdb: {minAvailable: 1, maxUnavailable: 1}}}, rules: [spec-rejected]}
  - {name: a shrink, to: {Dragonfly: {spec.snapshot.persistentVolumeClaimSpec.resources.requests.storage: 5Gi}}, rules: [volume-shrink]}
  - name: growth that is ignored needs no class that expands
    from:
      Dragonfly: {spec.snapshot.persistentVolumeClaimSpec.storageClassName: fixed}
      StorageClass/fixed: {apiVersion: storage.k8s.io/v1, provisioner: example.com/disk}
    to: {Dragonfly: *grown}
    verdict: safe
    rules: [edit-ignored]
  - name: a second pod writes snapshots to the same PVC
    from: {Dragonfly: {spec.replicas: 1, spec.snapshot: {existingPersistentVolumeClaimName: dumps, cron: "0 * * * *"}}}
    to: &second {Dragonfly: {spec.replicas: 2}}
    verdict: blocked
    rules: [data-shared]
  - name: only the master writes, to a PVC that is not in sight
    from:
      Dragonfly: &masterOnly
        {spec.replicas: 1, spec.snapshot: {existingPersistentVolumeClaimName: dumps, cron: "0 * * * *", enableOnMasterOnly: true}}
    to: *second
    verdict: unknown
  - name: to one that many nodes can mount
    from: {Dragonfly: *masterOnly, PersistentVolumeClaim/dumps: {apiVersion: v1, metadata.namespace: db, spec.accessModes: [ReadWriteMany]}}
    to: *second
    verdict: safe
  - name: to one that a single pod can mount
    from: {Dragonfly: *masterOnly, PersistentVolumeClaim/dumps: {apiVersion: v1, metadata.namespace: db, spec.accessModes: [ReadWriteOncePod]}}
    to: *second
    rules: [claim-shared]
  - {name: a scale-down may remove the master, to: {Dragonfly: {spec.replicas: 1}}, verdict: safe, rules: [manual-step]}
