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
