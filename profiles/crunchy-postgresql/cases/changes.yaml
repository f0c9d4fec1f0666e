format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: pgo}
    spec:
      template:
        spec:
          containers:
            - name: operator
              image: example.com/crunchydata/postgres-operator:ubi9-5.8.8-0
              env:
                - {name: RELATED_IMAGE_POSTGRES_16, value: "example.com/crunchy-postgres:ubi9-16.15-2633"}
                - {name: RELATED_IMAGE_POSTGRES_17, value: "example.com/crunchy-postgres:ubi9-17.11-2633"}
                - {name: RELATED_IMAGE_PGBACKREST, value: "example.com/crunchy-pgbackrest:ubi9-2.59.0-2633"}
                - {name: RELATED_IMAGE_PGBOUNCER, value: "example.com/crunchy-pgbouncer:ubi9-1.25-2633"}
  - apiVersion: postgres-operator.crunchydata.com/v1beta1
    kind: PostgresCluster
    metadata: {name: orders}
    spec:
      postgresVersion: 16
      instances: [&main {name: main, replicas: 2, dataVolumeClaimSpec: &claim {resources: {requests: {storage: 10Gi}}}}]
      proxy: {pgBouncer: {}}
      backups: {pgbackrest: {repos: [&repo {name: repo1, volume: {volumeClaimSpec: *claim}}]}}
cases:
  - {name: it is sound as it stands, verdict: safe}
  - name: the cluster's annotations reach every pod
    to: {PostgresCluster: {spec.metadata.annotations.a: b}}
    restarted: &all [orders-main, orders-pgbouncer, orders-repo-host]
  - name: a patch of the operator
    to: {Deployment: {"spec.template.spec.containers[0].image":
    "example.com/crunchydata/postgres-operator:ubi9-5.8.9-0"}}
    verdict: safe
  - name: a new series of the operator
    to: {Deployment: {"spec.template.spec.containers[0].image":
    "example.com/crunchydata/postgres-operator:ubi9-6.0.3-0"}}
    restarted: *all
  - name: paused holds a roll
    to: {PostgresCluster: {spec.paused: true, "spec.instances[0].resources.limits.memory": 1Gi}}
    rules: [edit-deferred]
    restarted: []
  - {name: no replicas, to: {PostgresCluster: {"spec.instances[0].replicas": 0}}, rules: [spec-rejected], restarted: []}
  - {name: a second set, to: {PostgresCluster: {spec.instances: [*main, {name: b,
     dataVolumeClaimSpec: *claim}]}}, verdict: safe}
  - {name: a set in front, to: {PostgresCluster: {spec.instances: [{name: b,
     dataVolumeClaimSpec: *claim}, *main]}}, verdict: safe}
  - {name: the only set renamed, to: {PostgresCluster: {"spec.instances[0].name": b}}, rules: [data-deleted]}
  - name: a smaller volume
    to: {PostgresCluster: {"spec.instances[0].dataVolumeClaimSpec.resources.requests.storage": 5Gi}}
    rules: [volume-shrink]
  - {name: a parameter that takes a restart,
     to: {PostgresCluster: {spec.config.parameters.max_connections: 200}}, restarted: [orders-main]}
  - name: a parameter that moves between its two places
    from: {PostgresCluster: {spec.patroni.dynamicConfiguration.postgresql.parameters.shared_buffers: 1GB}}
    to: {PostgresCluster: {spec.patroni: null, spec.config.parameters.shared_buffers: 1024MB}}
    verdict: safe
  - {name: a reserved parameter, to: {PostgresCluster: {spec.config.parameters.ssl: "off"}}, rules: [spec-rejected]}
  - {name: a backup schedule,
     to: {PostgresCluster: {"spec.backups.pgbackrest.repos[0].schedules.full": "0 1 * * *"}}, verdict: safe}
  - name: a bucket beside the volume
    to: {PostgresCluster: {spec.backups.pgbackrest.repos: [*repo, {name: repo2, s3: {bucket: a}}]}}
    verdict: safe
  - {name: backups removed without leave, to: {PostgresCluster: {spec.backups: null}},
     rules: [feature-gated], restarted: []}
  - name: a restore
    from: {PostgresCluster: {spec.backups.pgbackrest.restore: {enabled: true, repoName: repo1}}}
    to: {PostgresCluster: {metadata.annotations: {postgres-operator.crunchydata.com/pgbackrest-restore: one}}}
    rules: [data-deleted]
  - name: a sidecar of the proxy needs its gate
    to: {PostgresCluster: {spec.proxy.pgBouncer.containers: [{name: a, image: "a:1"}]}}
    rules: [feature-gated]
    restarted: []
  - name: another glibc
    from: {PostgresCluster: {spec.image: "example.com/crunchy-postgres:ubi8-16.10-2534"}}
    to: {PostgresCluster: {spec.image: null}}
    rules: [collation-changed]
  - {name: a new major alone, to: {PostgresCluster: {spec.postgresVersion: 17}}, rules: [engine-needs-migration]}
  - name: a new major after a PGUpgrade
    from:
      PostgresCluster: {spec.shutdown: true,
      metadata.annotations: {postgres-operator.crunchydata.com/allow-upgrade: up}}
      PGUpgrade/up:
        apiVersion: postgres-operator.crunchydata.com/v1beta1
        spec: {postgresClusterName: orders, fromPostgresVersion: 16, toPostgresVersion: 17}
    to: {PostgresCluster: {spec.postgresVersion: 17, spec.shutdown: false}}
    verdict: safe
  - {name: removal deletes the claims, to: {PostgresCluster: null}, rules: [data-deleted]}
  - name: a PGUpgrade that is yet to be run is an outage
    to: {PostgresCluster: {spec.postgresVersion: 17}}
    facts: {data-version: 17}
    rules: [outage]
  - {name: a new name deletes the PVCs, to: {PostgresCluster: {metadata.name: sales}}, rules: [data-deleted]}
  - {name: the proxy's memory, to: {PostgresCluster: {spec.proxy.pgBouncer.resources.limits.memory: 1Gi}},
     restarted: [orders-pgbouncer]}
  - {name: the repository host's memory, restarted: [orders-repo-host],
     to: {PostgresCluster: {spec.backups.pgbackrest.repoHost.resources.limits.memory: 1Gi}}}
  - {name: one set's annotations, to: {PostgresCluster: {"spec.instances[0].metadata.annotations.a": b}},
     restarted: [orders-main]}
  - {name: another port, to: {PostgresCluster: {spec.port: 5433}}, restarted: [orders-main]}
  - {name: a WAL volume, to: {PostgresCluster: {"spec.instances[0].walVolumeClaimSpec": *claim}}, restarted: [orders-main]}
  - {name: pg_hba is reloaded, verdict: safe,
     to: {PostgresCluster: {spec.patroni.dynamicConfiguration.postgresql.pg_hba: [hostssl all all all md5]}}}
  - {name: a user is added, verdict: safe, from: {PostgresCluster: {spec.users: [{name: a}]}},
     to: {PostgresCluster: {spec.users: [{name: a}, {name: b, databases: [b]}]}}}
  - name: a new series with no cluster in sight
    from: {PostgresCluster: null}
    to: {Deployment: {"spec.template.spec.containers[0].image": "example.com/crunchydata/postgres-operator:ubi9-6.0.3-0"}}
    verdict: disruptive
    rules: [restart]
  - name: a patch with no cluster in sight
    from: {PostgresCluster: null}
    to: {Deployment: {"spec.template.spec.containers[0].image": "example.com/crunchydata/postgres-operator:ubi9-5.8.9-0"}}
    verdict: safe
    absent: [restart]
  - name: a new default image with no cluster in sight
    from: {PostgresCluster: null}
    to: {Deployment: {"spec.template.spec.containers[0].env[0].value": "example.com/crunchy-postgres:ubi9-16.16-2640"}}
    verdict: disruptive
    rules: [restart]
  - name: a repository's autoGrow is in the sidecar of both kinds of pod
    from: &six {Deployment: {"spec.template.spec.containers[0].image": "example.com/crunchydata/postgres-operator:ubi9-6.0.3-0"}}
    to: {PostgresCluster: {"spec.backups.pgbackrest.repos[0].volume.volumeClaimSpec.autoGrow.trigger": 80}}
    restarted: [orders-main, orders-repo-host]
  - {name: an instance's autoGrow, from: *six, restarted: [orders-main],
     to: {PostgresCluster: {"spec.instances[0].dataVolumeClaimSpec.autoGrow.maxGrow": 1Gi}}}
  - name: their default written out
    from: *six
    to:
      PostgresCluster:
        spec.instances[0].dataVolumeClaimSpec.autoGrow.trigger: 75
        spec.backups.pgbackrest.repos[0].volume.volumeClaimSpec.autoGrow.trigger: 75
    verdict: safe

  - name: a dataSource added to a running cluster restores over it
    to: &clone {PostgresCluster: {spec.dataSource.postgresCluster: {clusterName: other, repoName: repo1}}}
    rules: [data-deleted]
  - name: unless it was the last restore
    from: {PostgresCluster: {status.pgbackrest.restore.id: "~pgo-bootstrap-orders"}}
    to: *clone
    verdict: safe
  - {name: an edit to it does nothing, from: *clone, verdict: safe, rules: [edit-ignored],
     to: {PostgresCluster: {spec.dataSource.postgresCluster.clusterName: third}}}
  - {name: nor does its removal, from: *clone, to: {PostgresCluster: {spec.dataSource: null}}, verdict: safe}
  - name: it counts again once an in-place restore is switched off
    from:
      PostgresCluster:
        spec.dataSource.postgresCluster: {clusterName: other, repoName: repo1}
        spec.backups.pgbackrest.restore: {enabled: true, repoName: repo1}
        metadata.annotations: {postgres-operator.crunchydata.com/pgbackrest-restore: one}
    to: {PostgresCluster: {spec.backups.pgbackrest.restore.enabled: false}}
    rules: [data-deleted]
  - {name: existing volumes for a running cluster, verdict: unknown,
     to: {PostgresCluster: {spec.dataSource.volumes.pgDataVolume.pvcName: other}}}

  - {name: a load balancer that goes, from: {PostgresCluster: {spec.service.type: LoadBalancer}},
     to: {PostgresCluster: {spec.service: null}}, rules: [outage]}
  - name: a node port becomes one
    from: &node-port {PostgresCluster: {spec.proxy.pgBouncer.service: {type: NodePort, nodePort: 30001}}}
    to: {PostgresCluster: {spec.proxy.pgBouncer.service.type: LoadBalancer}}
    verdict: safe
  - {name: another node port, from: *node-port, to: {PostgresCluster: {spec.proxy.pgBouncer.service.nodePort: 30002}},
     rules: [outage]}
  - {name: a node port without its type, to: {PostgresCluster: {spec.replicaService.nodePort: 30001}},
     rules: [spec-rejected]}
  - {name: the proxy's port, to: {PostgresCluster: {spec.proxy.pgBouncer.port: 6432}}, rules: [outage]}
  - name: the first pg_hba rule replaces the default
    to: {PostgresCluster: {spec.authentication.rules: [{connection: hostssl, users: [a], method: scram-sha-256}]}}
    rules: [access-revoked]
  - {name: unless it admits as much, verdict: safe,
     to: {PostgresCluster: {spec.authentication.rules: [{connection: hostssl, method: scram-sha-256}]}}}
  - name: strict synchronous mode loses its last replica
    from: {PostgresCluster: {spec.patroni.dynamicConfiguration: {synchronous_mode: true, synchronous_mode_strict: true}}}
    to: {PostgresCluster: {"spec.instances[0].replicas": 1}}
    rules: [outage]
  - {name: a standby of nothing, to: {PostgresCluster: {spec.standby.enabled: true}}, rules: [spec-rejected]}
  - {name: a promotion, from: {PostgresCluster: {spec.standby.host: other}},
     to: {PostgresCluster: {spec.standby.enabled: false}}, verdict: safe, rules: [one-way]}

  - name: growth past the storage limit
    from: {PostgresCluster: {"spec.instances[0].dataVolumeClaimSpec.resources.limits.storage": 15Gi}}
    to: {PostgresCluster: {"spec.instances[0].dataVolumeClaimSpec.resources.requests.storage": 20Gi}}
    rules: [feature-gated]
  - name: the default class written out
    from:
      StorageClass/usual:
        {apiVersion: storage.k8s.io/v1, metadata.annotations: {storageclass.kubernetes.io/is-default-class: "true"}}
    to: &usual {PostgresCluster: {"spec.instances[0].dataVolumeClaimSpec.storageClassName": usual}}
    verdict: safe
  - {name: any other class, to: *usual, rules: [immutable-field]}
  - {name: a repository's access mode, rules: [immutable-field],
     to: {PostgresCluster: {"spec.backups.pgbackrest.repos[0].volume.volumeClaimSpec.accessModes": [ReadWriteMany]}}}
  - {name: a repository is encrypted afterwards, rules: [immutable-field],
     to: {PostgresCluster: {spec.backups.pgbackrest.global.repo1-cipher-type: aes-256-cbc}}}
  - name: a new one may be
    to:
      PostgresCluster:
        spec.backups.pgbackrest.repos: [*repo, {name: repo2, s3: {bucket: a}}]
        spec.backups.pgbackrest.global.repo2-cipher-type: aes-256-cbc
    verdict: safe

  - {name: the pgbackrest sidecar is the instances' alone, restarted: [orders-main],
     to: {PostgresCluster: {spec.backups.pgbackrest.sidecars.pgbackrest.resources.limits.memory: 1Gi}}}
  - {name: from 6.0 the proxy has the groups too, from: *six, to: {PostgresCluster: {spec.supplementalGroups: [5]}},
     restarted: *all}
  - name: metrics leave the repository host alone
    from:
      Deployment: &metrics
        spec.template.spec.containers[0].env[3]: {name: PGO_FEATURE_GATES, value: OpenTelemetryMetrics=true}
      PostgresCluster: {spec.proxy: null}
    to: {PostgresCluster: {spec.instrumentation.image: "collector:1"}}
    restarted: [orders-main]
  - name: and have already replaced the exporter
    from:
      Deployment: *metrics
      PostgresCluster:
        {spec.proxy: null, spec.instrumentation.image: "collector:1", spec.monitoring.pgmonitor.exporter.image: "e:1"}
    to: {PostgresCluster: {spec.monitoring: null}}
    verdict: safe
  - name: the retention of logs is reloaded
    from: &all-alpha
      Deployment: {"spec.template.spec.containers[0].env[3]": {name: PGO_FEATURE_GATES, value: AllAlpha=true}}
      PostgresCluster: {spec.proxy: null, spec.instrumentation.image: "collector:1"}
    to: {PostgresCluster: {spec.instrumentation.logs.retentionPeriod: 3d}}
    verdict: safe
  - {name: AllAlpha opens a gate, from: *all-alpha, verdict: safe,
     to: {PostgresCluster: &snapshots {spec.backups.snapshots.volumeSnapshotClassName: a}}}
  - {name: which snapshots need, to: {PostgresCluster: *snapshots}, rules: [feature-gated]}
  - {name: empty instrumentation adds the collector, from: {Deployment: null},
     to: {PostgresCluster: {spec.instrumentation: {}}}, restarted: *all}
  - name: from 5.7 a first repository on a volume leaves the instances alone
    from:
      Deployment: {"spec.template.spec.containers[0].image": "example.com/crunchydata/postgres-operator:ubi8-5.7.4-0"}
      PostgresCluster: {spec.backups.pgbackrest.repos: [&bucket {name: repo2, s3: {bucket: a}}]}
    to: {PostgresCluster: {spec.backups.pgbackrest.repos: [*bucket, *repo]}}
    verdict: safe
  - {name: additional volumes need 6.0, rules: [feature-gated],
     to: {PostgresCluster: {"spec.instances[0].volumes.additional": [{name: a, claimName: a}]}}}

  - {name: pgAdmin without an image, to: {PostgresCluster: {spec.userInterface.pgAdmin: {}}}, rules: [spec-rejected]}
  - {name: the exporter without one, to: {PostgresCluster: {spec.monitoring.pgmonitor.exporter: {}}},
     rules: [spec-rejected], restarted: []}
  - name: a new major in an image of one's own
    from: &own-image {PostgresCluster: {spec.image: "example.com/own:16.4"}}
    to: {PostgresCluster: {spec.image: "example.com/own:17.2"}}
    rules: [engine-needs-migration]
  - {name: a new minor in it, from: *own-image, to: {PostgresCluster: {spec.image: "example.com/own:16.5"}},
     verdict: disruptive}
  - name: a parameter that the other place hides
    from: {PostgresCluster: {spec.config.parameters.shared_buffers: 1GB}}
    to: {PostgresCluster: {spec.patroni.dynamicConfiguration.postgresql.parameters.shared_buffers: 2GB}}
    verdict: safe
    rules: [edit-ignored]

  - {name: a pause ends, from: {PostgresCluster: {spec.paused: true}}, to: {PostgresCluster: {spec.paused: null}},
     verdict: unknown, rules: [edit-deferred]}

  - name: a user leaves a pg_hba rule
    from: &custom {PostgresCluster: {spec.patroni.dynamicConfiguration.postgresql.pg_hba: [&office "hostssl all a,b 10.1.0.0/16 md5"]}}
    to: {PostgresCluster: {spec.patroni.dynamicConfiguration.postgresql.pg_hba: [hostssl all a 10.1.0.0/16 md5]}}
    rules: [access-revoked]
  - name: its range shrinks
    from: *custom
    to: {PostgresCluster: {spec.patroni.dynamicConfiguration.postgresql.pg_hba: ["hostssl all a,b 10.1.2.0/24 md5"]}}
    rules: [access-revoked]
  - name: it asks for a certificate
    from: *custom
    to: {PostgresCluster: {spec.patroni.dynamicConfiguration.postgresql.pg_hba: ["hostssl all a,b 10.1.0.0/16 md5 clientcert=verify-full"]}}
    rules: [access-revoked]
  - name: a rejection goes ahead of it
    from: *custom
    to: {PostgresCluster: {spec.patroni.dynamicConfiguration.postgresql.pg_hba: [host shop all all reject, *office]}}
    rules: [access-revoked]
  - name: a rejection goes after it, and one for others ahead
    from: *custom
    to: {PostgresCluster: {spec.patroni.dynamicConfiguration.postgresql.pg_hba: [host all c all reject, *office, host all all all reject]}}
    verdict: safe
  - name: it is split and widened
    from: *custom
    to: {PostgresCluster: {spec.patroni.dynamicConfiguration.postgresql.pg_hba: [host all a 10.0.0.0/8 scram-sha-256, hostssl all b all md5]}}
    verdict: safe
  - name: it moves to spec.authentication
    from: *custom
    to:
      PostgresCluster: {spec.patroni: null, spec.authentication.rules: [{connection: hostssl, users: [b, a], method: md5}]}
    verdict: safe
  - name: a rule is added behind a rejection that was there
    from: {PostgresCluster: {spec.patroni.dynamicConfiguration.postgresql.pg_hba: [host shop all all reject, *office]}}
    to: {PostgresCluster: {spec.patroni.dynamicConfiguration.postgresql.pg_hba: [host shop all all reject, *office, local all c peer]}}
    verdict: safe

  - name: a repository moves to another bucket
    from: &stored {PostgresCluster: {spec.backups.pgbackrest.repos: [*repo, {name: repo2, s3: {bucket: a, endpoint: s3.example.com}}]}}
    to: {PostgresCluster: {"spec.backups.pgbackrest.repos[1].s3.bucket": b}}
    verdict: disruptive
    rules: [data-stranded]
  - {name: to another path, to: {PostgresCluster: {spec.backups.pgbackrest.global.repo1-path: /pgbackrest/repo1/new}},
     rules: [data-stranded]}
  - {name: a new name is a new path, from: *stored, to: {PostgresCluster: {"spec.backups.pgbackrest.repos[1].name": repo3}},
     rules: [data-stranded]}
  - {name: its path written out, from: *stored, to: {PostgresCluster: {spec.backups.pgbackrest.global.repo2-path: /pgbackrest/repo2/}},
     verdict: safe}
  - {name: another endpoint may be another store, from: *stored, verdict: unknown,
     to: {PostgresCluster: {"spec.backups.pgbackrest.repos[1].s3.endpoint": s3.example.org}}}
