format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator}
    spec: {template: {spec: {containers: [{name: operator, image: "quay.io/mongodb/mongodb-kubernetes-operator:0.13.0"}]}}}
  - {apiVersion: v1, kind: Secret, metadata: {name: app}, stringData: {password: first}}
  - apiVersion: mongodbcommunity.mongodb.com/v1
    kind: MongoDBCommunity
    metadata: {name: db}
    spec:
      type: ReplicaSet
      members: 3
      version: 7.0.14
      security: {authentication: {modes: [SCRAM]}}
      users: [{name: app, passwordSecretRef: {name: app}, scramCredentialsSecretName: app}]
cases:
  - name: the operator's defaults written out are no change
    to:
      MongoDBCommunity:
        spec.additionalMongodConfig: {net: {port: 27017}, storage.dbPath: /data}
        spec.statefulSet.spec:
          serviceName: db-svc
          template:
            spec:
              serviceAccountName: mongodb-database
              containers:
                - {name: mongod, imagePullPolicy: IfNotPresent, resources: {limits: {cpu: 1000m, memory: 500M}}}
                - {name: mongodb-agent, readinessProbe: {failureThreshold: 40}}
          volumeClaimTemplates: [{metadata: {name: data-volume}, spec: {resources: {requests: {storage: 10G}}}}]
    verdict: safe
  - name: an arbiter restarts alongside one of two members
    from: {MongoDBCommunity: {spec.members: 2, spec.arbiters: 1}}
    to: {MongoDBCommunity: {spec.agent.logLevel: DEBUG}}
    verdict: disruptive
    rules: [outage]
    restarted: [db, db-arb]
  - name: a removed node selector stays on the pods
    from: {MongoDBCommunity: {spec.statefulSet.spec.template.spec: {nodeSelector: {disk: ssd}, tolerations: [{key: a}]}}}
    to: {MongoDBCommunity: {spec.statefulSet: null}}
    verdict: safe
    rules: [edit-ignored]
  - name: removed resources go back to the defaults
    from: {MongoDBCommunity: {spec.statefulSet.spec.template.spec.containers: [{name: mongod, resources: {limits: {memory: 2Gi}}}]}}
    to: {MongoDBCommunity: {spec.statefulSet: null}}
    verdict: disruptive
    restarted: [db]
  - name: one kind of affinity is replaced whole
    from: {MongoDBCommunity: {spec.statefulSet.spec.template.spec.affinity.nodeAffinity: {required: [a], preferred: [b]}}}
    to: {MongoDBCommunity: {spec.statefulSet.spec.template.spec.affinity.nodeAffinity.required: null}}
    verdict: disruptive
  - name: leaving security contexts to the platform keeps those that are there
    to: {Deployment: {"spec.template.spec.containers[0].env": [{name: MANAGED_SECURITY_CONTEXT, value: "true"}]}}
    verdict: safe
  - name: OnDelete holds a roll
    to: {MongoDBCommunity: {spec.agent.logLevel: DEBUG, spec.statefulSet.spec.updateStrategy.type: OnDelete}}
    verdict: safe
    rules: [edit-deferred]
  - name: an image override hides the version
    from: {MongoDBCommunity: {spec.statefulSet.spec.template.spec.containers: [{name: mongod, image: "mongo:7.0.14"}]}}
    to: {MongoDBCommunity: {spec.version: 7.0.16}}
    verdict: safe
    rules: [edit-ignored]
  - name: the agents restart mongod for a new option
    to: {MongoDBCommunity: {spec.additionalMongodConfig: {net.maxIncomingConnections: 900}}}
    verdict: disruptive
    restarted: []
  - name: the data's layout is fixed
    to: {MongoDBCommunity: {spec.additionalMongodConfig: {storage: {directoryPerDB: true}}}}
    verdict: blocked
  - name: a written feature compatibility version settles the next major
    from: {MongoDBCommunity: {spec.featureCompatibilityVersion: "7.0"}}
    to: {MongoDBCommunity: {spec.version: 8.0.13}}
    verdict: disruptive
  - name: an unset one may have stayed behind
    to: {MongoDBCommunity: {spec.version: 8.0.13}}
    verdict: unknown
    rules: [fact-needed]
  - name: it cannot lead the server
    to: {MongoDBCommunity: {spec.featureCompatibilityVersion: "8.0"}}
    verdict: blocked
  - name: a major cannot be skipped
    from: {MongoDBCommunity: {spec.version: 6.0.5}}
    to: {MongoDBCommunity: {spec.version: 8.0.13}}
    verdict: blocked
    rules: [engine-skip]
  - name: the default volume does not grow
    to:
      MongoDBCommunity:
        spec.statefulSet.spec.volumeClaimTemplates: [{metadata: {name: logs-volume}, spec: {resources: {requests: {storage: 2Gi}}}}]
    verdict: blocked
    rules: [immutable-field]
  - name: nor change its class
    to: {MongoDBCommunity: {spec.statefulSet.spec.volumeClaimTemplates: [{metadata: {name: data-volume}, spec: {storageClassName: fast}}]}}
    verdict: blocked
    rules: [immutable-field]
  - name: TLS stays on
    from: {MongoDBCommunity: {spec.security.tls: {enabled: true, certificateKeySecretRef: {name: a}, caConfigMapRef: {name: b}}}}
    to: {MongoDBCommunity: {spec.security.tls.enabled: false}}
    verdict: blocked
    rules: [spec-rejected]
  - name: X.509 needs TLS
    to: {MongoDBCommunity: {spec.security.authentication: {modes: [SCRAM, X509], agentMode: SCRAM}}}
    verdict: blocked
  - name: two users cannot share a Secret
    to:
      MongoDBCommunity:
        spec.users:
          - {name: app, passwordSecretRef: {name: app}, scramCredentialsSecretName: app}
          - {name: other, passwordSecretRef: {name: app}, scramCredentialsSecretName: app}
    verdict: blocked
  - name: the operator rotates a password
    to: {Secret: {stringData.password: second}}
    verdict: disruptive
    rules: [secret-changed]
    restarted: []
  - name: the successor rolls every member
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/mongodb/mongodb-kubernetes:1.9.1"}}
    verdict: disruptive
    rules: [restart, manual-step]
  - name: and takes over only from 0.13
    from: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/mongodb/mongodb-kubernetes-operator:0.11.0"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/mongodb/mongodb-kubernetes:1.9.1"}}
    verdict: blocked
    rules: [version-skip]
  - name: a step with the same helper images restarts nothing
    from: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/mongodb/mongodb-kubernetes:1.8.0"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/mongodb/mongodb-kubernetes:1.9.1"}}
    verdict: safe
  - name: both operators must not run
    to:
      Deployment/mongodb-kubernetes-operator:
        apiVersion: apps/v1
        spec.template.spec.containers: [{name: operator, image: "quay.io/mongodb/mongodb-kubernetes:1.9.1"}]
    verdict: blocked
  - name: implied images leave a mirror
    allowRegistry: [registry.example.com]
    verdict: blocked
    rules: [image-unmirrored]
  - name: removal keeps the claims
    to: {MongoDBCommunity: null}
    verdict: disruptive
    absent: [data-deleted]
