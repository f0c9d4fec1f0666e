format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator, namespace: db}
    spec:
      template:
        spec:
          containers:
            - name: operator
              image: percona/percona-server-mongodb-operator:1.22.0
              env: [{name: DISABLE_TELEMETRY, value: "true"}]
  - apiVersion: psmdb.percona.com/v1
    kind: PerconaServerMongoDB
    metadata: {name: events, namespace: db}
    spec:
      crVersion: 1.22.0
      image: percona/percona-server-mongodb:8.0.17-6
      replsets:
        - name: rs0
          size: 3
          volumeSpec: {persistentVolumeClaim: {resources: {requests: {storage: 10Gi}}}}

cases:
  - {name: a certified set is safe, verdict: safe, absent: [known-vulnerability, telemetry-on]}
  - name: the operator alone moves one minor
    to: &operator-23 {Deployment: {"spec.template.spec.containers[0].image": "percona/percona-server-mongodb-operator:1.23.0"}}
    verdict: safe
    restarted: []
  - name: the operator may not skip a minor
    from: &at-21
      Deployment: {"spec.template.spec.containers[0].image": "percona/percona-server-mongodb-operator:1.21.2"}
      PerconaServerMongoDB: {spec.crVersion: 1.21.2}
    to: *operator-23
    rules: [version-skip, version-skew]
  - {name: nor go back, to: *at-21, rules: [version-downgrade]}
  - name: a lag of two is allowed on request, and closed in one edit
    from: {<<: *operator-23, PerconaServerMongoDB: {spec.crVersion: 1.21.2}}
    to: {PerconaServerMongoDB: {spec.crVersion: 1.23.0}}
    maxLag: 2
    verdict: disruptive
  - name: a skew that narrows does not block the way out
    from: {<<: *operator-23, PerconaServerMongoDB: {spec.crVersion: 1.20.1}}
    to: {PerconaServerMongoDB: {spec.crVersion: 1.21.2}}
    verdict: disruptive
  - name: an unset crVersion stays at what the earlier operator wrote
    from: {PerconaServerMongoDB: {spec.crVersion: null}}
    to: *operator-23
    rules: [default-assumed]
    restarted: []
  - {name: an unquoted crVersion is a number, from: {PerconaServerMongoDB: {spec.crVersion: 1.20}}, rules: [spec-rejected]}
  - name: a pinned init image must match one of the two minors
    from: {PerconaServerMongoDB: {spec.initImage: "percona/percona-server-mongodb-operator:1.20.1"}}
    rules: [version-skew]
  - name: an operator pinned by digest alone derives an init image that is no reference
    from:
      Deployment:
        spec.template.spec.containers[0].image: percona/percona-server-mongodb-operator@sha256:0000000000000000000000000000000000000000000000000000000000000000
    rules: [version-unknown, image-invalid]
  - name: a registry's port breaks the derived init image
    from: {Deployment: {"spec.template.spec.containers[0].image": "mirror:5000/percona-server-mongodb-operator:1.23.0"}}
    rules: [image-unmirrored]
  - name: an operator under a name that no profile knows is not safe
    to: {Deployment: {"spec.template.spec.containers[0].image": "mirror.example.com/renamed:1.23.0"}}
    verdict: unknown
  - {name: Kubernetes outside the tested range, kubeVersion: "1.30", rules: [kubernetes-unsupported]}
  - {name: Kubernetes inside it, kubeVersion: 1.35.2, verdict: safe}
  - name: a build that only another release lists
    from: {PerconaServerMongoDB: {spec.image: "percona/percona-server-mongodb:8.0.26-11"}}
    rules: [engine-uncertified]
  - name: a build that none lists
    from: {PerconaServerMongoDB: {spec.image: "percona/percona-server-mongodb:8.0.99-1"}}
    verdict: unknown

  - name: a major step needs the compatibility version
    from: &mongod-7 {PerconaServerMongoDB: {spec.image: "percona/percona-server-mongodb:7.0.28-15"}}
    to: &mongod-8 {PerconaServerMongoDB: {spec.image: "percona/percona-server-mongodb:8.0.17-6"}}
    rules: [fact-needed]
  - {name: which must have been raised, from: *mongod-7, to: *mongod-8, facts: {fcv: "6.0"}, rules: [engine-needs-migration]}
  - {name: going back works until it is, to: *mongod-7, facts: {fcv: "7.0"}, verdict: disruptive}
  - name: setFCV settles it, and makes the step one-way
    from: {PerconaServerMongoDB: {spec.image: "percona/percona-server-mongodb:7.0.28-15", spec.upgradeOptions.setFCV: true}}
    to: *mongod-8
    verdict: disruptive
    rules: [one-way]

  - name: defaults written out change nothing
    to:
      PerconaServerMongoDB:
        spec.imagePullPolicy: Always
        spec.tls: {mode: preferTLS, allowInvalidCertificates: true, certValidityDuration: 2160h0m0s}
        spec.replsets[0].affinity: {antiAffinityTopologyKey: kubernetes.io/hostname}
        spec.replsets[0].livenessProbe: {failureThreshold: 4}
        spec.replsets[0].storage: {engine: wiredTiger}
        spec.replsets[0].volumeSpec.persistentVolumeClaim.accessModes: [ReadWriteOnce]
    verdict: safe
  - name: two members lose writes in a roll
    from: {PerconaServerMongoDB: {"spec.replsets[0].size": 2, spec.unsafeFlags.replsetSize: true}}
    to: &more-memory {PerconaServerMongoDB: {"spec.replsets[0].resources.requests.memory": 2Gi}}
    rules: [outage]
  - name: two and an arbiter do not
    from:
      PerconaServerMongoDB:
        {"spec.replsets[0].size": 2, "spec.replsets[0].arbiter": {enabled: true, size: 1}, spec.unsafeFlags.replsetSize: true}
    to: *more-memory
    absent: [outage]
    restarted: [events-rs0]
  - name: OnDelete holds the roll
    from: {PerconaServerMongoDB: {spec.updateStrategy: OnDelete}}
    to: *more-memory
    rules: [edit-deferred]
    restarted: []
  - {name: pausing is an outage, to: {PerconaServerMongoDB: {spec.pause: true}}, rules: [outage], restarted: []}
  - name: horizons roll only with cert-manager
    to: &horizons {PerconaServerMongoDB: {"spec.replsets[0].splitHorizons": {events-rs0-0: {outside: a.example.com}}}}
    rules: [fact-needed]
  - {name: as here, to: *horizons, facts: {cert-manager: true}, restarted: [events-rs0]}
  - {name: and are not in the certificate without it, to: *horizons, facts: {cert-manager: false}, rules: [edit-ignored]}
  - name: another encryption key cannot read the data
    to: {PerconaServerMongoDB: {spec.secrets.encryptionKey: other}}
    verdict: blocked
    rules: [secret-changed]
  - name: a new system password is rotated in
    from: {Secret/percona-server-mongodb-users: {apiVersion: v1, stringData.MONGODB_BACKUP_PASSWORD: one}}
    to: {Secret: {stringData.MONGODB_BACKUP_PASSWORD: two}}
    verdict: disruptive
    restarted: []
  - name: the same password in base64 is none
    from: {Secret/percona-server-mongodb-users: {apiVersion: v1, stringData.MONGODB_BACKUP_PASSWORD: one}}
    to: {Secret: {stringData: null, data.MONGODB_BACKUP_PASSWORD: b25l}}
    verdict: safe
  - name: growth needs its switch
    to: &grown {PerconaServerMongoDB: {"spec.replsets[0].volumeSpec.persistentVolumeClaim.resources.requests.storage": 20Gi}}
    rules: [feature-gated]
  - name: and a class that can expand
    from:
      PerconaServerMongoDB: {spec.storageScaling.enableVolumeScaling: true}
      StorageClass/fixed:
        {apiVersion: storage.k8s.io/v1, 'metadata.annotations["storageclass.kubernetes.io/is-default-class"]': "true"}
    to: *grown
    rules: [immutable-field]
  - {name: removal keeps the volumes, to: {PerconaServerMongoDB: null}, verdict: disruptive, rules: [outage]}
  - name: unless the finalizer deletes them
    from: {PerconaServerMongoDB: {metadata.finalizers: [percona.com/delete-psmdb-pvc]}}
    to: {PerconaServerMongoDB: null}
    rules: [data-deleted]
  - name: switching automatic upgrades on cannot be judged
    to: {PerconaServerMongoDB: {spec.upgradeOptions.apply: Recommended}}
    verdict: unknown
  - {name: a field of the wrong type is not safe, to: {PerconaServerMongoDB: {"spec.replsets[0].size": three}}, rules: [cannot-judge]}
  - {name: nor is one that nobody classified, to: {PerconaServerMongoDB: {spec.turbo: true}}, rules: [field-unclassified]}
  - name: an operator that arrives brings its own faults
    from: {Deployment: null, PerconaServerMongoDB: {spec.crVersion: 1.21.2}}
    to:
      Deployment/operator:
        apiVersion: apps/v1
        spec.template.spec.containers: [{name: operator, image: "percona/percona-server-mongodb-operator:1.23.0"}]
    verdict: blocked
  - name: a mirror's own name does not hide the operator
    from:
      Deployment:
        spec.template.spec.containers[0]: {command: [percona-server-mongodb-operator], image: "mirror.example.com/op:1.21.2"}
      PerconaServerMongoDB: {spec.crVersion: 1.21.2}
    to: {Deployment: {"spec.template.spec.containers[0].image": "mirror.example.com/op:1.23.0"}}
    rules: [version-skip]
  - {name: a fact that is no version settles nothing, from: *mongod-7, to: *mongod-8, facts: {fcv: soon}, verdict: unknown}
  - name: a gated setting does not hide behind an earlier one
    from: {PerconaServerMongoDB: {spec.crVersion: 1.21.2, "spec.replsets[0].env": [{name: TZ, value: UTC}]}}
    to: {PerconaServerMongoDB: {"spec.replsets[0].envFrom": [{secretRef: {name: more}}]}}
    verdict: blocked
  - name: a configuration must be YAML
    to: {PerconaServerMongoDB: {"spec.replsets[0].configuration": "net: [\n"}}
    rules: [spec-rejected]
  - name: though comments alone will do
    to: {PerconaServerMongoDB: {"spec.replsets[0].configuration": "# none\n"}}
    verdict: disruptive
  - name: a lone member on emptyDir loses its data in a restart
    from: {PerconaServerMongoDB: {"spec.replsets[0]": {name: rs0, size: 1, volumeSpec: {emptyDir: {}}}, spec.unsafeFlags.replsetSize: true}}
    to: *more-memory
    rules: [data-deleted]
  - name: outside clients lose a set that is no longer exposed
    from: {PerconaServerMongoDB: {"spec.replsets[0].expose": {enabled: true, type: LoadBalancer}}}
    to: {PerconaServerMongoDB: {"spec.replsets[0].expose.enabled": false}}
    rules: [outage]
  - name: Argo CD's forced replacement is a deletion
    from:
      PerconaServerMongoDB:
        metadata.finalizers: [percona.com/delete-psmdb-pvc]
        metadata.annotations: {argocd.argoproj.io/sync-options: "Force=true,Replace=true"}
    to: *more-memory
    rules: [data-deleted]
  - name: switching search on rewrites the members' configuration
    from: &at-23
      Deployment: {"spec.template.spec.containers[0].image": "percona/percona-server-mongodb-operator:1.23.0"}
      PerconaServerMongoDB: {spec.crVersion: 1.23.0, spec.search: {enabled: false, image: "example.com/mongot:1"}}
    to: {PerconaServerMongoDB: {spec.search.enabled: true}}
    facts: {cert-manager: "false"}
    restarted: [events-rs0]
    verdict: disruptive
  - {name: search that is off is inert, from: *at-23, to: {PerconaServerMongoDB: {spec.search.size: 2}}, verdict: safe}
  - name: a set's own search settings restart only its search servers
    from: &searching
      <<: *at-23
      PerconaServerMongoDB:
        spec.crVersion: 1.23.0
        spec.search: {enabled: true, image: "example.com/mongot:1", storage: {persistentVolumeClaim: {resources: {requests: {storage: 5Gi}}}}}
    to: {PerconaServerMongoDB: {"spec.replsets[0].search.jvmFlags": [-Xmx2g]}}
    restarted: [events-rs0-search]
    absent: [outage, field-unclassified]
  - name: the search servers' volumes do not grow
    from: *searching
    to: {PerconaServerMongoDB: {spec.search.storage.persistentVolumeClaim.resources.requests.storage: 9Gi}}
    rules: [immutable-field]
  - name: an external node without a vote has no priority
    to: {PerconaServerMongoDB: {"spec.replsets[0].externalNodes": [{host: far.example.com, votes: 0, priority: 1}]}}
    rules: [spec-rejected]
  - name: external nodes are for all sets of a sharded cluster or for none
    from:
      PerconaServerMongoDB:
        "spec.replsets[0].externalNodes": [{host: far.example.com, votes: 0, priority: 0}]
        spec.sharding: {enabled: true, mongos: {size: 2}, configsvrReplSet: {size: 3, volumeSpec: {emptyDir: {}}}}
    rules: [spec-rejected]
  - name: a storage is encrypted in one way
    from:
      PerconaServerMongoDB:
        spec.backup: {enabled: true, image: "percona/percona-backup-mongodb:2.12.0",
                      storages: {s3: {type: s3, s3: {serverSideEncryption: {sseAlgorithm: "aws:kms", sseCustomerAlgorithm: AES256}}}}}
    rules: [spec-rejected]
  - {name: the mongod section is gone, from: {PerconaServerMongoDB: {spec.mongod.net.port: 27018}}, rules: [feature-gated]}
  - name: a new restore overwrites the data
    to: {PerconaServerMongoDBRestore/back: &restore {apiVersion: psmdb.percona.com/v1, metadata.namespace: db, spec.clusterName: events}}
    rules: [data-deleted]
    verdict: blocked
  - {name: a restore that has run does not run again, from: {PerconaServerMongoDBRestore/back: *restore}, to: {}, verdict: safe}
  - name: a restore into another cluster is no matter for this one
    to: {PerconaServerMongoDBRestore/back: {<<: *restore, spec.clusterName: copy}}
    verdict: safe
