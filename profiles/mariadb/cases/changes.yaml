format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator, namespace: db}
    spec: {template: {spec: {containers: [{name: manager, image: "ghcr.io/mariadb-operator/mariadb-operator:26.6.0"}]}}}
  - apiVersion: k8s.mariadb.com/v1alpha1
    kind: MariaDB
    metadata: {name: shop, namespace: db}
    spec: {image: "mariadb:11.4.8", storage: {size: 10Gi}, myCnf: "[mariadb]\nmax_connections=200\n"}
  - {apiVersion: k8s.mariadb.com/v1alpha1, kind: Database, metadata: {name: orders, namespace: db}, spec: {mariaDbRef: {name: shop}}}
  - {apiVersion: k8s.mariadb.com/v1alpha1, kind: User, metadata: {name: app, namespace: db}, spec: {mariaDbRef: {name: shop}}}
  - apiVersion: k8s.mariadb.com/v1alpha1
    kind: Grant
    metadata: {name: app, namespace: db}
    spec: {mariaDbRef: {name: shop}, username: app, privileges: [SELECT, INSERT]}
  - {apiVersion: v1, kind: Secret, metadata: {name: shop-root, namespace: db}, stringData: {password: one}}
cases:
  - {name: a sound server, verdict: safe}
  - {name: a comment restarts, to: {MariaDB: {spec.myCnf: "[mariadb]\n# more\nmax_connections=200\n"}}, restarted: [shop]}
  - {name: removed settings stay, to: {MariaDB: {spec.myCnf: null}}, verdict: safe, rules: [edit-ignored]}
  - name: a ConfigMap of settings restarts
    from:
      MariaDB: {spec.myCnf: null, spec.myCnfConfigMapKeyRef: {name: cnf, key: cnf}}
      ConfigMap/cnf: {apiVersion: v1, metadata.namespace: db, data.cnf: a=1}
    to: {ConfigMap/cnf: {data.cnf: a=2}}
    restarted: [shop]
  - {name: defaults written out, to: {MariaDB: {spec.port: 3306, spec.tls.enabled: true, spec.serviceAccountName: shop}}, verdict: safe}
  - {name: inherited labels reach the pods, to: {MariaDB: {spec.inheritMetadata.labels.team: a}}, restarted: [shop]}
  - {name: required TLS restarts, to: {MariaDB: {spec.tls: {enabled: true, required: true}}}, restarted: [shop]}
  - {name: suspend holds a restart, to: {MariaDB: {spec.suspend: true, spec.image: "mariadb:11.4.9"}}, verdict: safe, rules: [edit-deferred]}
  - {name: a new series is one way, to: {MariaDB: {spec.image: "mariadb:11.8.8"}}, verdict: disruptive, rules: [one-way, manual-step]}
  - {name: no way back, to: {MariaDB: {spec.image: "mariadb:10.11.14"}}, rules: [engine-downgrade]}
  - {name: a shrink, to: {MariaDB: {spec.storage.size: 5Gi}}, rules: [volume-shrink]}
  - {name: a late retention policy, to: {MariaDB: {spec.storage.pvcRetentionPolicy.whenDeleted: Delete}}, verdict: safe, rules: [edit-ignored]}
  - {name: another root Secret, to: {MariaDB: {spec.rootPasswordSecretKeyRef: {name: other, key: password}}}, rules: [immutable-field]}
  - {name: a new root password is applied, to: {Secret: {stringData.password: two}}, verdict: disruptive, restarted: []}
  - name: a new root password before 26.6
    from: {Deployment: &older {"spec.template.spec.containers[0].image": "ghcr.io/mariadb-operator/mariadb-operator:26.3.0"}}
    to: {Secret: {stringData.password: two}}
    verdict: blocked
  - {name: standalone to Galera, to: {MariaDB: &galera {spec.galera.enabled: true, spec.replicas: 3}}, rules: [immutable-field]}
  - {name: Galera shrinks and rolls, from: {MariaDB: {spec.galera.enabled: true, spec.replicas: 5}}, to: {MariaDB: *galera}, restarted: [shop]}
  - {name: an even Galera, from: {MariaDB: *galera}, to: {MariaDB: {spec.replicas: 4}}, rules: [spec-rejected]}
  - {name: Galera switches its primary live, from: {MariaDB: *galera}, to: {MariaDB: {spec.galera.primary.podIndex: 1}}, verdict: safe}
  - {name: a new agent image, from: {MariaDB: *galera}, to: {MariaDB: {spec.galera.agent.image: "example.com/agent:26.6.0"}}, restarted: [shop]}
  - name: Galera does not pass over a release
    from: {MariaDB: {spec.galera.enabled: true, spec.replicas: 3, spec.image: "mariadb:10.11.14"}}
    to: {MariaDB: {spec.image: "mariadb:11.8.8"}}
    rules: [engine-skip]
  - name: the data plane stays behind
    from: {MariaDB: *galera, Deployment: *older}
    to: {Deployment: &newest {"spec.template.spec.containers[0].image": "ghcr.io/mariadb-operator/mariadb-operator:26.6.0"}}
    verdict: safe
    rules: [manual-step]
  - name: the data plane follows
    from: {MariaDB: {spec.galera.enabled: true, spec.replicas: 3, spec.updateStrategy.autoUpdateDataPlane: true}, Deployment: *older}
    to: {Deployment: *newest}
    restarted: [shop]
  - name: the operator does not skip 25.10
    from: {Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/mariadb-operator/mariadb-operator:25.08.0"}}
    to: {Deployment: *newest}
    rules: [version-skip]
    absent: [version-unknown]
  - name: a new replica needs a backup
    from: {MariaDB: {spec.replication.enabled: true, spec.replicas: 2}}
    to: {MariaDB: {spec.replicas: 3}}
    rules: [spec-rejected]
  - {name: a Database is dropped, to: {Database: null}, rules: [data-deleted]}
  - {name: unless it says Skip, from: {Database: {spec.cleanupPolicy: Skip}}, to: {Database: null}, verdict: safe}
  - {name: its character set is fixed, to: {Database: {spec.characterSet: utf8mb4}}, rules: [immutable-field]}
  - {name: its default written out, to: {Database: {spec.characterSet: utf8}}, verdict: safe}
  - {name: a User is dropped, to: {User: null}, verdict: disruptive, rules: [access-revoked]}
  - {name: a privilege is added, to: {Grant: {spec.privileges: [SELECT, INSERT, UPDATE]}}, verdict: safe}
  - {name: a privilege is revoked, to: {Grant: {spec.privileges: [SELECT]}}, rules: [access-revoked]}
  - {name: removal keeps the claims, from: {Database: null}, to: {MariaDB: null}, verdict: disruptive}
  - {name: a Database whose server is elsewhere, from: {MariaDB: null}, to: {Database: null}, verdict: blocked}
  - name: a Database in another namespace
    from: {Database: {metadata.namespace: app, spec.mariaDbRef.namespace: db}}
    to: {Database: null}
    verdict: blocked
  - {name: or is left with Skip, from: {MariaDB: null, Database: {spec.cleanupPolicy: Skip}}, to: {Database: null}, verdict: safe}
  - {name: a User whose server is elsewhere, from: {MariaDB: null}, to: {User: null}, verdict: disruptive, absent: [outage]}
  - name: the server joins their source
    from: {MariaDB: null}
    to: {MariaDB/shop: {apiVersion: k8s.mariadb.com/v1alpha1, metadata.namespace: db, spec.storage.size: 1Gi}}
    verdict: safe
  - {name: a new variable, to: {MariaDB: {spec.env: [{name: A, value: b}]}}, restarted: [shop]}
  - {name: a pod annotation, to: {MariaDB: {spec.podMetadata.annotations.a: b}}, restarted: [shop]}
  - {name: Galera cannot go to one member, from: {MariaDB: *galera}, to: {MariaDB: {spec.replicas: 1}}, rules: [spec-rejected]}
  - {name: Galera's own option, from: {MariaDB: *galera}, to: {MariaDB: {spec.galera.providerOptions: {ist.recv_addr: a}}},
     rules: [spec-rejected]}
  - {name: a size of zero, from: {MariaDB: {spec.storage.size: "0"}}, rules: [spec-rejected]}
  - {name: a certificate without its CA, to: {MariaDB: {spec.tls: {enabled: true, serverCertSecretRef: {name: a}}}},
     rules: [spec-rejected]}
  - name: a certificate with its CA
    to: {MariaDB: {spec.tls: {enabled: true, serverCertSecretRef: {name: a}, serverCASecretRef: {name: b}}}}
    verdict: disruptive
  - name: multiCluster without this cluster
    from: {MariaDB: *galera}
    to: {MariaDB: {spec.multiCluster: {enabled: true, primary: far, members: [{name: far}]}}}
    rules: [spec-rejected]
  - name: replication switches its primary without a restart
    from: {MariaDB: {spec.replication.enabled: true, spec.replicas: 3}}
    to: {MariaDB: {spec.replication.primary.podIndex: 1}}
    restarted: []
  - {name: an upgrade leaves a standalone server alone, from: {Deployment: *older}, to: {Deployment: *newest}, verdict: safe}
  - name: operator 25.10 with no server in sight
    from: {MariaDB: null, Database: null, User: null, Grant: null, Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/mariadb-operator/mariadb-operator:25.8.4"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/mariadb-operator/mariadb-operator:25.10.0"}}
    verdict: disruptive
    rules: [restart]
  - name: another step restarts only what follows the operator
    from: {MariaDB: null, Database: null, User: null, Grant: null, Deployment: *older}
    to: {Deployment: *newest}
    verdict: safe
    rules: [restart]
  - {name: a late backup overwrites the data, to: {MariaDB: &restored {spec.bootstrapFrom.backupRef.name: nightly}}, rules: [data-deleted]}
  - name: a late physical backup stops the operator
    to: {MariaDB: {spec.bootstrapFrom.backupRef: {name: nightly, kind: PhysicalBackup}}}
    rules: [spec-rejected]
  - name: a server is restored only once
    from: {MariaDB: {status.conditions: [{type: BackupRestored, status: "True"}]}}
    to: {MariaDB: *restored}
    verdict: safe
  - name: a new server may start from a backup
    from: {MariaDB: null}
    to: {MariaDB/shop: {apiVersion: k8s.mariadb.com/v1alpha1, metadata.namespace: db, spec.storage.size: 1Gi, spec.bootstrapFrom.backupRef.name: a}}
    verdict: safe
  - {name: standalone to replication, to: {MariaDB: &replication {spec.replication.enabled: true, spec.replicas: 3}}, rules: [data-stranded]}
  - {name: TLS is switched on in its section, from: {MariaDB: {spec.tls.required: true}}, to: {MariaDB: {spec.tls.enabled: true}}, restarted: [shop]}
  - name: and off when the switch goes
    from: {MariaDB: {spec.tls: {enabled: true, required: true}}}
    to: {MariaDB: {spec.tls.enabled: null}}
    rules: [edit-ignored]
    restarted: [shop]
  - {name: but not when the section goes, from: {MariaDB: {spec.tls.enabled: true}}, to: {MariaDB: {spec.tls: null}}, verdict: safe}
  - {name: a timeout of one second is not the default, to: {MariaDB: {spec.livenessProbe.timeoutSeconds: 1}}, restarted: [shop]}
  - name: the operator's own timings and user written out
    to:
      MariaDB:
        spec.livenessProbe: {initialDelaySeconds: 20, timeoutSeconds: 5}
        spec.podSecurityContext: {runAsNonRoot: true, runAsUser: 999, runAsGroup: 999, fsGroup: 999}
    verdict: safe
  - name: the cluster's domain reaches every pod
    to: {Deployment: {"spec.template.spec.containers[0].env": [{name: CLUSTER_NAME, value: example.test}]}}
    restarted: [shop]
  - name: the agent knows the operator's service account
    from: {MariaDB: *galera, Deployment: {spec.template.spec.serviceAccountName: a}}
    to: {Deployment: {spec.template.spec.serviceAccountName: b}}
    restarted: [shop]
  - name: a standalone server does not
    from: {Deployment: {spec.template.spec.serviceAccountName: a}}
    to: {Deployment: {spec.template.spec.serviceAccountName: b}}
    verdict: safe
  - name: one namespace gives the agent a password
    from: {MariaDB: *replication}
    to: {Deployment: &narrowed {"spec.template.spec.containers[0].env": [{name: WATCH_NAMESPACE, value: db}]}}
    restarted: [shop]
  - {name: which Galera refuses, from: {MariaDB: *galera}, to: {Deployment: *narrowed}, rules: [spec-rejected]}
  - name: a live primary is among the pods that go
    from: {MariaDB: {<<: *replication, metadata.uid: a, metadata.resourceVersion: "1", spec.replication.primary.podIndex: 2}}
    to: {MariaDB: {metadata: {name: shop, namespace: db}, spec.replication.primary: null, spec.replicas: 2}}
    rules: [spec-rejected]
  - {name: recovery needs a backup, from: {MariaDB: *replication}, to: {MariaDB: {spec.replication.replica.recovery.enabled: true}},
     rules: [spec-rejected]}
  - {name: a minimum above the members, from: {MariaDB: *galera}, to: {MariaDB: {spec.galera.recovery: {enabled: true, minClusterSize: 5}}},
     rules: [spec-rejected]}
  - {name: a template above the size, to: {MariaDB: {spec.storage.volumeClaimTemplate.resources.requests.storage: 20Gi}}, rules: [spec-rejected]}
  - {name: suspend holds a growth, from: {MariaDB: {spec.suspend: true}}, to: {MariaDB: {spec.storage.size: 20Gi}}, rules: [edit-deferred]}
  - {name: the exporter's user is fixed, from: {MariaDB: &metrics {spec.metrics.enabled: true}}, to: {MariaDB: {spec.metrics.username: a}},
     rules: [immutable-field]}
  - {name: and its priority class, from: {MariaDB: *metrics}, to: {MariaDB: {spec.metrics.exporter.priorityClassName: a}},
     rules: [immutable-field]}
  - name: a grace period needs 26.6
    from: {Deployment: *older}
    to: {MariaDB: {spec.terminationGracePeriodSeconds: 60}}
    rules: [feature-gated]
    restarted: []
  - {name: the old name for failover, from: {MariaDB: *galera}, to: {MariaDB: {spec.galera.primary.automaticFailover: false}}, rules: [feature-gated]}
  - name: an embedded MaxScale ends at 25.10.3
    from: {MariaDB: {spec.maxScale.enabled: true}, Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/mariadb-operator/mariadb-operator:25.10.2"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/mariadb-operator/mariadb-operator:25.10.3"}}
    rules: [feature-gated]
  - name: replication's probes before 25.10
    from: {MariaDB: *replication, Deployment: &oldest {"spec.template.spec.containers[0].image": "ghcr.io/mariadb-operator/mariadb-operator:25.8.4"}}
    to: {MariaDB: {spec.replication.probesEnabled: true}}
    verdict: disruptive
  - {name: the agent goes back with the operator, from: {MariaDB: *galera}, to: {Deployment: *oldest}, rules: [version-skew]}
  - name: the order of multiCluster's members means nothing
    from: {MariaDB: &linked {<<: *galera, spec.multiCluster: {enabled: true, primary: shop, members: [{name: shop}, {name: far}]}}}
    to: {MariaDB: {spec.multiCluster.members: [{name: far}, {name: shop}]}}
    verdict: safe
  - {name: another cluster takes over, from: {MariaDB: *linked}, to: {MariaDB: {spec.multiCluster.primary: far}}, rules: [outage]}
  - name: replication joins a multiCluster at its next start
    from: {MariaDB: *replication}
    to: {MariaDB: {spec.multiCluster: {enabled: true, primary: shop, members: [{name: shop}]}}}
    rules: [edit-deferred]
  - name: the first user keeps its Secret
    from: {MariaDB: &first {spec.database: a, spec.username: a}}
    to: {MariaDB: {spec.passwordSecretKeyRef: {name: other, key: password}}}
    verdict: safe
    rules: [edit-ignored]
  - name: and takes a new password from it
    from: {MariaDB: *first, Secret/shop-password: {apiVersion: v1, metadata.namespace: db, stringData.password: a}}
    to: {Secret/shop-password: {stringData.password: b}}
    rules: [secret-changed]
  - name: a User moves to another Secret
    from: {User: &login {spec.passwordSecretKeyRef: {name: shop-root, key: password}}}
    to: {User: &moved {spec.passwordSecretKeyRef.name: other}}
    rules: [secret-changed]
  - name: that holds the same password
    from: {User: *login, Secret/other: {apiVersion: v1, metadata.namespace: db, stringData.password: one}}
    to: {User: *moved}
    verdict: safe
  - {name: or does so with its server elsewhere, from: {MariaDB: null, User: *login}, to: {User: *moved}, rules: [secret-changed]}
  - {name: a User must use TLS, to: {User: {spec.require.ssl: true}}, rules: [access-revoked]}
  - {name: with its server elsewhere too, from: {MariaDB: null}, to: {User: {spec.require.ssl: true}}, rules: [access-revoked]}
  - {name: or no longer must, from: {User: {spec.require.ssl: true}}, to: {User: {spec.require: null}}, verdict: safe}
  - {name: the reference to the server is fixed, to: {Grant: {spec.mariaDbRef.waitForIt: false}}, rules: [immutable-field]}
  - name: ephemeral data goes with the server
    from: {Database: null, MariaDB: {spec.storage: {ephemeral: true}}}
    to: {MariaDB: null}
    verdict: disruptive
    rules: [data-deleted]
  - name: ephemeral data goes with a restart
    from: &ephemeral {MariaDB: {spec.storage: {ephemeral: true}}}
    to: {MariaDB: {spec.resources.limits.memory: 2Gi}}
    verdict: disruptive
    rules: [data-deleted]
  - {name: whatever its cause, from: *ephemeral, to: {MariaDB: {spec.priorityClassName: high}}, rules: [restart, data-deleted]}
  - {name: and with a stop, from: *ephemeral, to: {MariaDB: {spec.replicas: 0}}, rules: [data-deleted]}
  - {name: but not with a live edit, from: *ephemeral, to: {MariaDB: {spec.service.type: LoadBalancer}}, verdict: safe}
  - name: a Database is pointed at another server
    from: {MariaDB/other: {apiVersion: k8s.mariadb.com/v1alpha1, metadata.namespace: db, spec.storage.size: 1Gi}}
    to: {Database: &other {spec.mariaDbRef.name: other}}
    rules: [immutable-field]
    absent: [data-deleted]
  - {name: or at one out of sight, to: {Database: *other, User: *other}, rules: [immutable-field], absent: [data-deleted, access-revoked]}
  - name: the operator's own tls.enabled stays on a live resource
    from:
      MariaDB:
        <<: &liveTls {metadata.uid: a, spec.tls: {enabled: true, required: true}}
        metadata.managedFields: [{manager: mariadb-operator, fieldsV1: &switch {"f:spec": {"f:tls": {"f:enabled": {}}}}}]
    to: &manifest {MariaDB: {metadata: {name: shop, namespace: db}, spec.tls.enabled: null}}
    verdict: safe
  - name: the deployer's goes
    from: {MariaDB: {<<: *liveTls, metadata.managedFields: [{manager: helm, fieldsV1: *switch}]}}
    to: *manifest
    restarted: [shop]
  - name: kubectl's record tells too
    from:
      MariaDB:
        <<: *liveTls
        metadata.annotations: {kubectl.kubernetes.io/last-applied-configuration: '{"spec": {"tls": {"required": true}}}'}
    to: *manifest
    verdict: safe
  - {name: an export with neither does not, from: {MariaDB: *liveTls}, to: *manifest, verdict: unknown, rules: [fact-needed]}
  - name: the end of a pause may start what it held back
    from: {MariaDB: {spec.suspend: true}}
    to: {MariaDB: {spec.suspend: null}}
    verdict: unknown
    rules: [edit-deferred]
