clickhouse-shard-count-lowered:
  source: https://github.com/Altinity/clickhouse-operator/issues/1503
  summary: The shard count drops by one, and the operator deletes that shard with its claim.
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: clickhouse-operator
        namespace: metrics
        labels:
          app.kubernetes.io/name: clickhouse-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: clickhouse-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: clickhouse-operator
          spec:
            serviceAccountName: clickhouse-operator
            containers:
            - name: clickhouse-operator
              image: altinity/clickhouse-operator:0.23.7
      ---
      apiVersion: clickhouse.altinity.com/v1
      kind: ClickHouseInstallation
      metadata:
        name: visits
        namespace: metrics
      spec:
        defaults:
          templates:
            podTemplate: server
            dataVolumeClaimTemplate: data
        configuration:
          clusters:
          - name: main
            layout:
              shardsCount: 3
              replicasCount: 1
        templates:
          podTemplates:
          - name: server
            spec:
              containers:
              - name: clickhouse
                image: clickhouse/clickhouse-server:24.3.5.46
          volumeClaimTemplates:
          - name: data
            spec:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 50Gi
    to.yaml:
      like: clickhouse-shard-count-lowered/from.yaml
      edits:
      - - 37
        - 38
        - |2
                  shardsCount: 2
cnpg-image-flavour-lacks-barman:
  source: https://github.com/cozystack/cozystack/issues/3300
  summary: 'The image moves from the system to the standard flavour, which has no barman-cloud programs, while barmanObjectStore
    stays: backups and WAL archiving fail and WAL piles up.'
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cnpg-controller-manager
        namespace: cnpg-system
        labels:
          app.kubernetes.io/name: cnpg-controller-manager
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: cnpg-controller-manager
        template:
          metadata:
            labels:
              app.kubernetes.io/name: cnpg-controller-manager
          spec:
            serviceAccountName: cnpg-controller-manager
            containers:
            - name: manager
              image: ghcr.io/cloudnative-pg/cloudnative-pg:1.27.1
              env:
              - name: OPERATOR_IMAGE_NAME
                value: ghcr.io/cloudnative-pg/cloudnative-pg:1.27.1
      ---
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      metadata:
        name: albums
        namespace: gallery
      spec:
        instances: 3
        imageName: ghcr.io/cloudnative-pg/postgresql:17.7-system-trixie
        storage:
          size: 20Gi
        backup:
          barmanObjectStore:
            destinationPath: s3://gallery-archive/
            s3Credentials:
              accessKeyId:
                name: archive-login
                key: id
              secretAccessKey:
                name: archive-login
                key: key
    to.yaml:
      like: cnpg-image-flavour-lacks-barman/from.yaml
      edits:
      - - 33
        - 34
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:17.7-standard-trixie
cnpg-major-across-debian-releases:
  source: https://github.com/thaum-xyz/ankhmorpork/pull/1088
  summary: An in-place major upgrade also moves from bullseye to bookworm, where the old binaries that pg_upgrade runs cannot
    load (recast onto the stock images).
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: cnpg-image-flavour-lacks-barman/to.yaml
      edits:
      - - 33
        - 34
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:16.9-standard-bullseye
      - [36, 46, '']
    to.yaml:
      like: cnpg-major-across-debian-releases/from.yaml
      edits:
      - - 33
        - 34
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:17.5-standard-bookworm
cnpg-role-and-database-adopted:
  source: https://github.com/Tanguille/cluster/pull/3562
  summary: 'Near miss: an existing role and database are declared as a managed role and a Database, with no restart.'
  args: []
  verdict: safe
  rules: []
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: cnpg-major-across-debian-releases/to.yaml
      edits:
      - - 33
        - 34
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:16.9
    to.yaml:
      like: cnpg-role-and-database-adopted/from.yaml
      edits:
      - - 36
        - 36
        - |2
            managed:
              roles:
              - name: thumbs
                ensure: present
                login: true
                passwordSecret:
                  name: thumbs-login
          ---
          apiVersion: postgresql.cnpg.io/v1
          kind: Database
          metadata:
            name: thumbs
            namespace: gallery
          spec:
            cluster:
              name: albums
            name: thumbs
            owner: thumbs
            ensure: present
            databaseReclaimPolicy: retain
cnpg-uid-follows-new-image:
  source: https://github.com/cloudnative-pg/cloudnative-pg/issues/9000
  summary: A new image runs PostgreSQL as user 999, so the Cluster sets postgresUID and postgresGID, which the webhook holds
    fixed.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: cnpg-role-and-database-adopted/from.yaml
      edits:
      - - 33
        - 34
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:16.5
    to.yaml:
      like: cnpg-uid-follows-new-image/from.yaml
      edits:
      - - 33
        - 34
        - |2
            imageName: registry.example.com/gallery/postgresql:16.5
      - - 36
        - 36
        - |2
            postgresUID: 999
            postgresGID: 999
crunchy-backups-added:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: A backup repository is added to a cluster that had none.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [delta-db/stock-main]
  observed: A repository host and claim were created; pgBackRest sidecars entered the instances' templates and both were replaced,
    with a switchover. Instance StatefulSets have random suffixes and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: pgo
        namespace: pg-system
      spec:
        replicas: 1
        selector:
          matchLabels:
            postgres-operator.crunchydata.com/control-plane: postgres-operator
        template:
          metadata:
            labels:
              postgres-operator.crunchydata.com/control-plane: postgres-operator
          spec:
            serviceAccountName: pgo
            containers:
            - name: operator
              image: registry.developers.crunchydata.com/crunchydata/postgres-operator:ubi9-6.0.3-0
              env:
              - name: RELATED_IMAGE_POSTGRES_17
                value: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-17.11-2633
              - name: RELATED_IMAGE_PGBACKREST
                value: registry.developers.crunchydata.com/crunchydata/crunchy-pgbackrest:ubi9-2.59.0-2633
              - name: RELATED_IMAGE_PGBOUNCER
                value: registry.developers.crunchydata.com/crunchydata/crunchy-pgbouncer:ubi9-1.25-2633
      ---
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: elastic
      provisioner: disk.csi.example.com
      allowVolumeExpansion: true
      ---
      apiVersion: postgres-operator.crunchydata.com/v1beta1
      kind: PostgresCluster
      metadata:
        name: stock
        namespace: delta-db
      spec:
        postgresVersion: 17
        instances:
        - name: main
          replicas: 2
          resources:
            requests:
              cpu: 500m
              memory: 1Gi
            limits:
              memory: 2Gi
          dataVolumeClaimSpec:
            storageClassName: elastic
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 10Gi
    to.yaml:
      like: crunchy-backups-added/from.yaml
      edits:
      - - 58
        - 58
        - |2
            backups:
              pgbackrest:
                repos:
                - name: repo1
                  volume:
                    volumeClaimSpec:
                      storageClassName: elastic
                      accessModes:
                      - ReadWriteOnce
                      resources:
                        requests:
                          storage: 20Gi
crunchy-backups-removed:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The backups section is removed without the authorising annotation, and memory is raised in the same edit.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator paused itself (Progressing False, reason Paused) and asked for the authorizeBackupRemoval annotation;
    the memory change was not applied either, and nothing was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-backups-added/to.yaml
      edits:
      - - 38
        - 40
        - |2
            name: orders
            namespace: willow-db
    to.yaml:
      like: crunchy-backups-added/from.yaml
      edits:
      - - 38
        - 40
        - |2
            name: orders
            namespace: willow-db
      - - 50
        - 51
        - |2
                  memory: 4Gi
crunchy-backups-removed-authorised:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The backups section is removed with the authorising annotation.
  args: []
  verdict: null
  rules: []
  restarts: true
  restarted: [larch-db/orders-main]
  observed: The repository host and its claim were deleted; the pgBackRest sidecars left the instances' templates and both
    were replaced, with a switchover. Instance StatefulSets have random suffixes and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-backups-removed/from.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: larch-db
    to.yaml:
      like: crunchy-backups-removed/to.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: larch-db
            annotations:
              postgres-operator.crunchydata.com/authorizeBackupRemoval: 'true'
      - - 50
        - 51
        - |2
                  memory: 2Gi
crunchy-config-backup-image:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The operator's default pgBackRest image changes.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [sorrel-db/tariffs-main, sorrel-db/tariffs-repo-host]
  observed: The pgBackRest containers changed in the instances and the repository host, and all were replaced; pgBouncer was
    kept. Instance StatefulSets have random suffixes and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-backups-removed-authorised/from.yaml
      edits:
      - - 24
        - 25
        - |2
                    value: registry.developers.crunchydata.com/crunchydata/crunchy-pgbackrest:ubi9-2.56.0-2550
      - - 38
        - 40
        - |2
            name: tariffs
            namespace: sorrel-db
      - - 70
        - 70
        - |2
            proxy:
              pgBouncer:
                replicas: 1
    to.yaml:
      like: crunchy-config-backup-image/from.yaml
      edits:
      - - 24
        - 25
        - |2
                    value: registry.developers.crunchydata.com/crunchydata/crunchy-pgbackrest:ubi9-2.59.0-2633
crunchy-config-default-image:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The operator's default PostgreSQL image changes.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [juniper-db/claims-main]
  observed: The restarted operator put the new image in both templates; the replica was replaced, the primary was switched
    over, and the old primary was replaced. Instance StatefulSets have random suffixes and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-backups-added/from.yaml
      edits:
      - - 22
        - 23
        - |2
                    value: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-17.7-2550
      - - 38
        - 40
        - |2
            name: claims
            namespace: juniper-db
    to.yaml:
      like: crunchy-config-default-image/from.yaml
      edits:
      - - 22
        - 23
        - |2
                    value: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-17.11-2633
crunchy-config-default-image-pinned:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The operator's default PostgreSQL image changes, but the resource names its own.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The restarted operator reconciled to the end; no template changed and the pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-config-default-image/from.yaml
      edits:
      - - 38
        - 40
        - |2
            name: ledger
            namespace: reed-db
      - - 58
        - 58
        - |2
            image: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-17.7-2550
    to.yaml:
      like: crunchy-config-default-image-pinned/from.yaml
      edits:
      - - 22
        - 23
        - |2
                    value: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-17.11-2633
crunchy-defaults-written-out:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The default port, image and Patroni timings are written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled the change to the end; no template changed and the pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-config-default-image/to.yaml
      edits:
      - - 38
        - 40
        - |2
            name: fleet
            namespace: ember-db
    to.yaml:
      like: crunchy-defaults-written-out/from.yaml
      edits:
      - - 58
        - 58
        - |2
            port: 5432
            image: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-17.11-2633
            patroni:
              port: 8008
              leaderLeaseDurationSeconds: 30
              syncPeriodSeconds: 10
            shutdown: false
crunchy-dynamic-configuration-shared-buffers:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: shared_buffers is raised under patroni.dynamicConfiguration.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [umber-db/tariffs-main]
  observed: The value went into Patroni's configuration. With the restart that the simulated Patroni reported pending, the
    operator restarted the primary's server first and then the replica's, in place. No pod was replaced and there was no switchover.
    Instance StatefulSets have random suffixes and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-defaults-written-out/from.yaml
      edits:
      - - 38
        - 40
        - |2
            name: tariffs
            namespace: umber-db
      - - 58
        - 58
        - |2
            patroni:
              dynamicConfiguration:
                postgresql:
                  parameters:
                    shared_buffers: 256MB
    to.yaml:
      like: crunchy-dynamic-configuration-shared-buffers/from.yaml
      edits:
      - - 62
        - 63
        - |2
                    shared_buffers: 512MB
crunchy-env-added:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: An env list is added to the instance set.
  args: []
  verdict: blocked
  rules: [field-pruned]
  restarts: null
  observed: 'Refused under strict validation: spec.instances[0].env is an unknown field.'
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-defaults-written-out/from.yaml
      edits:
      - - 38
        - 40
        - |2
            name: billing
            namespace: quarry-db
    to.yaml:
      like: crunchy-env-added/from.yaml
      edits:
      - - 58
        - 58
        - |2
              env:
              - name: TZ
                value: UTC
crunchy-image-changed:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The image moves to a newer minor release, with a pooler and a backup repository.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [umber-db/permits-main]
  observed: Both instances were replaced, with a switchover; pgBouncer and the repository host were kept. Instance StatefulSets
    have random suffixes and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-config-backup-image/to.yaml
      edits:
      - - 38
        - 40
        - |2
            name: permits
            namespace: umber-db
      - - 73
        - 73
        - |2
            image: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-17.7-2550
    to.yaml:
      like: crunchy-image-changed/from.yaml
      edits:
      - - 73
        - 74
        - |2
            image: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-17.11-2633
crunchy-instance-set-renamed:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The only instance set is renamed.
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  observed: Two new instances were created on new claims, and both old instances, the primary included, were deleted with
    their claims while the simulation still held the new pods unready.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-config-default-image-pinned/to.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: marsh-db
      - [58, 59, '']
    to.yaml:
      like: crunchy-instance-set-renamed/from.yaml
      edits:
      - - 43
        - 44
        - |2
            - name: primary
crunchy-instances-down:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: Replicas go from three to two.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: One replica's StatefulSet and its claim were deleted; the other pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-instance-set-renamed/from.yaml
      edits:
      - - 38
        - 40
        - |2
            name: parcels
            namespace: alder-db
      - - 44
        - 45
        - |2
              replicas: 3
    to.yaml:
      like: crunchy-instances-down/from.yaml
      edits:
      - - 44
        - 45
        - |2
              replicas: 2
crunchy-instances-up:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: Replicas go from two to three, with a backup repository.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: A third StatefulSet and claim were created; the other pods, and the repository host, were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-backups-removed-authorised/from.yaml
      edits:
      - - 38
        - 40
        - |2
            name: tariffs
            namespace: nettle-db
    to.yaml:
      like: crunchy-instances-up/from.yaml
      edits:
      - - 44
        - 45
        - |2
              replicas: 3
crunchy-major-version-down:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: postgresVersion and the image go back from 17 to 16.
  args: []
  verdict: blocked
  rules: [engine-downgrade]
  restarts: null
  observed: Nothing refused it. The operator pointed every template at the new image and at the data directory /pgdata/pg16,
    started no upgrade, and replaced the replica. The simulation held that pod unready, and the operator then left the primary
    alone.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-env-added/from.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: nettle-db
      - - 58
        - 58
        - |2
            image: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-17.11-2633
    to.yaml:
      like: crunchy-major-version-down/from.yaml
      edits:
      - - 41
        - 42
        - |2
            postgresVersion: 16
      - - 58
        - 59
        - |2
            image: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-16.15-2633
crunchy-major-version-no-image:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: postgresVersion goes to 18, for which neither the resource nor the operator names an image.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: Reconciliation stopped with a MissingRequiredImage event and observedGeneration stayed behind; no template changed
    and the pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-instances-down/to.yaml
      edits:
      - - 38
        - 40
        - |2
            name: orders
            namespace: inlet-db
    to.yaml:
      like: crunchy-major-version-no-image/from.yaml
      edits:
      - - 41
        - 42
        - |2
            postgresVersion: 18
crunchy-major-version-up:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: postgresVersion and the image go from 17 to 18 with no PGUpgrade.
  args: []
  verdict: blocked
  rules: [engine-needs-migration]
  restarts: null
  observed: Nothing refused it. The operator pointed every template at the new image and at the data directory /pgdata/pg18,
    started no upgrade, and replaced the replica. The simulation held that pod unready, and the operator then left the primary
    alone.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-instances-down/to.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: fjord-db
      - - 58
        - 58
        - |2
            image: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-17.11-2633
    to.yaml:
      like: crunchy-major-version-up/from.yaml
      edits:
      - - 41
        - 42
        - |2
            postgresVersion: 18
      - - 58
        - 59
        - |2
            image: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-18.6-2633
crunchy-memory-raised:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The memory limit doubles on a cluster with a pooler and a backup repository.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [yarrow-db/tickets-main]
  observed: The two replicas were replaced one at a time, the primary was switched over, and the old primary was replaced.
    pgBouncer and the repository host were kept. Instance StatefulSets have random suffixes and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-config-backup-image/to.yaml
      edits:
      - - 38
        - 40
        - |2
            name: tickets
            namespace: yarrow-db
      - - 44
        - 45
        - |2
              replicas: 3
    to.yaml:
      like: crunchy-memory-raised/from.yaml
      edits:
      - - 50
        - 51
        - |2
                  memory: 4Gi
crunchy-monitoring-on:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The exporter is switched on.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [ember-db/permits-main]
  observed: The exporter entered both templates and shared_preload_libraries changed; both pods were replaced, with a switchover.
    Instance StatefulSets have random suffixes and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-defaults-written-out/from.yaml
      edits:
      - - 38
        - 39
        - |2
            name: permits
    to.yaml:
      like: crunchy-monitoring-on/from.yaml
      edits:
      - - 58
        - 58
        - |2
            monitoring:
              pgmonitor:
                exporter:
                  image: registry.developers.crunchydata.com/crunchydata/crunchy-postgres-exporter:ubi9-0.19.1-2633
crunchy-one-instance-memory:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The memory limit doubles on a single instance.
  args: []
  verdict: disruptive
  rules: [restart, outage]
  restarts: true
  restarted: [marsh-db/tickets-main]
  observed: The operator sent a CHECKPOINT and deleted the only pod, which was recreated. Instance StatefulSets have random
    suffixes and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-instance-set-renamed/from.yaml
      edits:
      - - 38
        - 39
        - |2
            name: tickets
      - - 44
        - 45
        - |2
              replicas: 1
    to.yaml:
      like: crunchy-one-instance-memory/from.yaml
      edits:
      - - 50
        - 51
        - |2
                  memory: 4Gi
crunchy-one-set-of-two:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: Memory is raised on one of two instance sets.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [yarrow-db/orders-reports]
  observed: Only the changed set's pod was replaced. Instance StatefulSets have random suffixes and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-one-instance-memory/from.yaml
      edits:
      - - 38
        - 40
        - |2
            name: orders
            namespace: yarrow-db
      - - 58
        - 58
        - |2
            - name: reports
              replicas: 1
              dataVolumeClaimSpec:
                storageClassName: elastic
                accessModes:
                - ReadWriteOnce
                resources:
                  requests:
                    storage: 10Gi
    to.yaml:
      like: crunchy-one-set-of-two/from.yaml
      edits:
      - - 67
        - 67
        - |2
              resources:
                limits:
                  memory: 4Gi
crunchy-operator-drops-postgres-13:
  source: https://github.com/CrunchyData/postgres-operator/issues/3690
  summary: The new operator no longer names an image for PostgreSQL 13, so a cluster on 13 that relied on it goes offline.
  args: []
  verdict: blocked
  rules: [engine-uncertified]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-instances-up/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: pgo
            labels:
              app.kubernetes.io/name: pgo
      - - 10
        - 11
        - |2
                app.kubernetes.io/name: pgo
      - - 14
        - 15
        - |2
                  app.kubernetes.io/name: pgo
      - - 19
        - 20
        - |2
                  image: registry.developers.crunchydata.com/crunchydata/postgres-operator:ubi8-5.3.0-0
      - - 21
        - 34
        - |2
                  - name: RELATED_IMAGE_POSTGRES_13
                    value: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi8-13.9-2
                  - name: RELATED_IMAGE_POSTGRES_14
                    value: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi8-14.6-2
                  - name: RELATED_IMAGE_POSTGRES_15
                    value: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi8-15.1-0
      - - 38
        - 40
        - |2
            name: logins
            namespace: identity
      - - 41
        - 42
        - |2
            postgresVersion: 13
      - [45, 51, '']
      - [52, 53, '']
      - [64, 65, '']
      - - 69
        - 70
        - |2
                          storage: 10Gi
    to.yaml:
      like: crunchy-operator-drops-postgres-13/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: registry.developers.crunchydata.com/crunchydata/postgres-operator:ubi8-5.4.0-0
      - [23, 25, '']
      - - 26
        - 27
        - |2
                    value: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi8-14.8-2
      - - 28
        - 29
        - |2
                    value: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi8-15.3-2
crunchy-operator-step-switches-over:
  source: https://github.com/CrunchyData/postgres-operator/issues/3428
  summary: The operator goes from 5.1.2 to 5.2.0 and rolls every cluster, with a switchover, though none was edited.
  args: []
  verdict: [unknown, disruptive]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-operator-drops-postgres-13/to.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: registry.developers.crunchydata.com/crunchydata/postgres-operator:ubi8-5.1.2-0
      - - 24
        - 27
        - |2
                    value: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi8-14.4-0
      - - 34
        - 35
        - |2
            postgresVersion: 14
    to.yaml:
      like: crunchy-operator-step-switches-over/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: registry.developers.crunchydata.com/crunchydata/postgres-operator:ubi8-5.2.0-0
      - - 24
        - 25
        - |2
                    value: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi8-14.5-1
crunchy-operator-upgraded-bare:
  source: CrunchyData/postgres-operator v5.8.9 then v6.0.3, run against kube-apiserver 1.34
  summary: The operator goes from 5.8.9 to 6.0.3 under a cluster with a pinned image and no backups or pooler.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [heron-db/fleet-main]
  observed: With the image unchanged, the commands of the database, certificate and startup containers changed; the replica
    was replaced, the primary was switched over, and the old primary was replaced. Instance StatefulSets have random suffixes
    and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-defaults-written-out/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: registry.developers.crunchydata.com/crunchydata/postgres-operator:ubi9-5.8.9-0
      - - 39
        - 40
        - |2
            namespace: heron-db
      - - 58
        - 58
        - |2
            image: registry.developers.crunchydata.com/crunchydata/crunchy-postgres:ubi9-17.11-2633
    to.yaml:
      like: crunchy-operator-upgraded-bare/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: registry.developers.crunchydata.com/crunchydata/postgres-operator:ubi9-6.0.3-0
crunchy-own-label-and-annotation:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The resource's own labels and annotations change.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled the change to the end; no template changed and the pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-instance-set-renamed/from.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: orchard-db
    to.yaml:
      like: crunchy-own-label-and-annotation/from.yaml
      edits:
      - - 40
        - 40
        - |2
            labels:
              cost-centre: retail
            annotations:
              example.com/ticket: '481'
crunchy-parameter-forbidden:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: listen_addresses is set under config.parameters.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The API server refused by a schema rule: network connectivity is always enabled.'
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-own-label-and-annotation/from.yaml
      edits:
      - - 38
        - 40
        - |2
            name: rota
            namespace: yarrow-db
    to.yaml:
      like: crunchy-parameter-forbidden/from.yaml
      edits:
      - - 58
        - 58
        - |2
            config:
              parameters:
                listen_addresses: localhost
crunchy-parameter-reload:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: Two parameters that only need a reload change.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Both values went into Patroni's configuration; the simulated Patroni reported no pending restart, and the pods
    were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-monitoring-on/from.yaml
      edits:
      - - 38
        - 39
        - |2
            name: orders
      - - 58
        - 58
        - |2
            config:
              parameters:
                work_mem: 8MB
    to.yaml:
      like: crunchy-parameter-reload/from.yaml
      edits:
      - - 60
        - 61
        - |2
                work_mem: 16MB
                log_min_duration_statement: 500
crunchy-pooler-config:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: pgBouncer's pool mode changes.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled the change to the end; no template changed and the pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-env-added/from.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: fjord-db
      - - 58
        - 58
        - |2
            proxy:
              pgBouncer:
                replicas: 1
    to.yaml:
      like: crunchy-pooler-config/from.yaml
      edits:
      - - 61
        - 61
        - |2
                config:
                  global:
                    pool_mode: transaction
crunchy-pooler-off:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: pgBouncer is removed.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: pgBouncer's Deployment, Service and Secret were deleted; the database pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-pooler-config/from.yaml
      edits:
      - - 38
        - 40
        - |2
            name: ledger
            namespace: kelp-db
    to.yaml:
      like: crunchy-own-label-and-annotation/from.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: kelp-db
crunchy-pooler-on:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: pgBouncer is switched on.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: A pgBouncer Deployment and Service were created and Patroni's pg_hba changed; the database pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-pooler-off/to.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: ember-db
    to.yaml:
      like: crunchy-pooler-off/from.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: ember-db
crunchy-pooler-scaled:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: pgBouncer goes from one replica to three.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The Deployment was scaled with its template unchanged; no pod was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-pooler-on/to.yaml
      edits:
      - - 38
        - 40
        - |2
            name: menus
            namespace: juniper-db
    to.yaml:
      like: crunchy-pooler-scaled/from.yaml
      edits:
      - - 60
        - 61
        - |2
                replicas: 3
crunchy-resources-respelled:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The same CPU and memory are written in other units.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled the change to the end; no template changed and the pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-env-added/from.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: pebble-db
    to.yaml:
      like: crunchy-resources-respelled/from.yaml
      edits:
      - - 47
        - 49
        - |2
                  cpu: '0.5'
                  memory: 1024Mi
      - - 50
        - 51
        - |2
                  memory: 2048Mi
crunchy-service-load-balancer:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The primary service becomes a load balancer.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The cluster's -ha Service changed type; no template changed and the pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-resources-respelled/from.yaml
      edits:
      - - 38
        - 40
        - |2
            name: routes
            namespace: vale-db
    to.yaml:
      like: crunchy-service-load-balancer/from.yaml
      edits:
      - - 58
        - 58
        - |2
            service:
              type: LoadBalancer
crunchy-shutdown:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The cluster is shut down, with a pooler and a backup repository.
  args: []
  verdict: disruptive
  rules: [outage]
  restarts: null
  observed: The instances (replica first), pgBouncer and the repository host were scaled to zero; the claims remained.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-memory-raised/from.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: marsh-db
      - - 44
        - 45
        - |2
              replicas: 2
    to.yaml:
      like: crunchy-shutdown/from.yaml
      edits:
      - - 73
        - 73
        - |2
            shutdown: true
crunchy-sidecar-added:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: A sidecar container is added under the default feature gates.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [alder-db/stock-main]
  observed: The container entered both templates; the replica was replaced, the primary was switched over, and the old primary
    was replaced. Instance StatefulSets have random suffixes and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-instances-down/to.yaml
      edits:
      - - 38
        - 39
        - |2
            name: stock
    to.yaml:
      like: crunchy-sidecar-added/from.yaml
      edits:
      - - 58
        - 58
        - |2
              containers:
              - name: shipper
                image: registry.example.com/log-shipper:2.4
crunchy-toleration-added:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: A toleration is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [birch-db/fleet-main]
  observed: The toleration entered both templates; the replica was replaced, the primary was switched over, and the old primary
    was replaced. Instance StatefulSets have random suffixes and are listed as CLUSTER-SET.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-defaults-written-out/from.yaml
      edits:
      - - 39
        - 40
        - |2
            namespace: birch-db
    to.yaml:
      like: crunchy-toleration-added/from.yaml
      edits:
      - - 58
        - 58
        - |2
              tolerations:
              - key: dedicated
                operator: Equal
                value: data
                effect: NoSchedule
crunchy-user-and-database-removed:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: A user and a database are removed.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The user's Secret was deleted, no DROP was sent, and the pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-parameter-forbidden/from.yaml
      edits:
      - - 38
        - 39
        - |2
            name: tariffs
      - - 58
        - 58
        - |2
            users:
            - name: app
              databases:
              - app
            - name: reports
              databases:
              - reports
    to.yaml:
      like: crunchy-user-and-database-removed/from.yaml
      edits:
      - [62, 65, '']
crunchy-volume-class-changed:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The storage class changes.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: The API server refused the operator's claim update; a PersistentVolumeError event was raised, no condition showed
    it, the claims stayed on the old class and the pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-parameter-forbidden/from.yaml
      edits:
      - - 35
        - 35
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: swift
          provisioner: disk.csi.example.com
          allowVolumeExpansion: true
          ---
      - - 38
        - 39
        - |2
            name: permits
    to.yaml:
      like: crunchy-volume-class-changed/from.yaml
      edits:
      - - 59
        - 60
        - |2
                storageClassName: swift
crunchy-volume-class-changed-with-memory:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The storage class changes and the memory limit doubles in one edit.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: 'The API server refused the operator''s claim update, with a PersistentVolumeError event, but the operator went
    on: both pods were replaced for the memory change.'
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-resources-respelled/from.yaml
      edits:
      - - 35
        - 35
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: swift
          provisioner: disk.csi.example.com
          allowVolumeExpansion: true
          ---
      - - 39
        - 40
        - |2
            namespace: inlet-db
    to.yaml:
      like: crunchy-volume-class-changed-with-memory/from.yaml
      edits:
      - - 57
        - 58
        - |2
                  memory: 4Gi
      - - 59
        - 60
        - |2
                storageClassName: swift
crunchy-volume-grown:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The volume doubles on a class that can expand.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Both claims were patched to 20Gi and the pods were kept; the expansion was simulated as an online one.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-major-version-down/from.yaml
      edits:
      - - 38
        - 39
        - |2
            name: menus
      - [58, 59, '']
    to.yaml:
      like: crunchy-volume-grown/from.yaml
      edits:
      - - 57
        - 58
        - |2
                    storage: 20Gi
crunchy-volume-grown-fixed-class:
  source: CrunchyData/postgres-operator v6.0.3, run against kube-apiserver 1.34
  summary: The volume doubles on a class that cannot expand.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: The API server refused the operator's claim update; a PersistentVolumeError event was raised, PersistentVolumeResizing
    became False, and the pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: crunchy-volume-grown/from.yaml
      edits:
      - - 31
        - 32
        - |2
            name: rigid
      - - 33
        - 34
        - |
          allowVolumeExpansion: false
      - - 39
        - 40
        - |2
            namespace: birch-db
      - - 52
        - 53
        - |2
                storageClassName: rigid
    to.yaml:
      like: crunchy-volume-grown-fixed-class/from.yaml
      edits:
      - - 57
        - 58
        - |2
                    storage: 20Gi
dragonfly-default-image-written-out:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: The image that the operator already uses by default is written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled to the end, also after a restart; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: cnpg-uid-follows-new-image/from.yaml
      edits:
      - - 4
        - 8
        - |2
            name: dragonfly-operator
            namespace: dragonfly-system
      - - 12
        - 13
        - |2
                app.kubernetes.io/name: dragonfly-operator
      - - 16
        - 17
        - |2
                  app.kubernetes.io/name: dragonfly-operator
      - - 18
        - 19
        - |2
                serviceAccountName: dragonfly-operator
      - - 21
        - 22
        - |2
                  image: docker.dragonflydb.io/dragonflydb/operator:v1.6.1
      - - 23
        - 25
        - |2
                  - name: POD_NAMESPACE
                    value: dragonfly-system
      - - 26
        - 28
        - |
          apiVersion: dragonflydb.io/v1alpha1
          kind: Dragonfly
      - - 29
        - 31
        - |2
            name: sessions
            namespace: inlet-mill
      - - 32
        - 36
        - |2
            replicas: 2
            resources:
              requests:
                cpu: 500m
                memory: 1Gi
              limits:
                memory: 1Gi
    to.yaml:
      like: dragonfly-default-image-written-out/from.yaml
      edits:
      - - 37
        - 37
        - |2
            image: docker.dragonflydb.io/dragonflydb/dragonfly:v1.39.0
dragonfly-defaults-written-out:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: imagePullPolicy, networkPolicyEnabled and the Service type are written out at their defaults.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled to the end, also after a restart; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-default-image-written-out/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: reed-mill
      - - 31
        - 31
        - |2
            image: docker.dragonflydb.io/dragonflydb/dragonfly:v1.37.0
    to.yaml:
      like: dragonfly-defaults-written-out/from.yaml
      edits:
      - - 38
        - 38
        - |2
            imagePullPolicy: Always
            networkPolicyEnabled: true
            serviceSpec:
              type: ClusterIP
dragonfly-image-raised:
  source: https://github.com/dragonflydb/dragonfly-operator
  summary: 'Constructed: a Dragonfly with no volume gets a new image.'
  args: []
  verdict: [disruptive, blocked]
  rules: [restart]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: dragonflydb.io/v1alpha1
      kind: Dragonfly
      metadata: {name: sessions, namespace: shop}
      spec: {replicas: 1, image: "ghcr.io/dragonflydb/dragonfly:v1.39.0"}
    to.yaml:
      like: dragonfly-image-raised/from.yaml
      edits:
      - - 3
        - 4
        - |
          spec: {replicas: 1, image: "ghcr.io/dragonflydb/dragonfly:v1.40.0"}
dragonfly-memory-raised:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: Memory doubles on three pods.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [willow-yard/sessions]
  observed: The operator replaced replicas 1 and 2 in turn, made pod 1 master with REPLTAKEOVER, then replaced pod 0.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-defaults-written-out/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: willow-yard
      - - 30
        - 31
        - |2
            replicas: 3
    to.yaml:
      like: dragonfly-memory-raised/from.yaml
      edits:
      - - 35
        - 36
        - |2
                memory: 2Gi
      - - 37
        - 38
        - |2
                memory: 2Gi
dragonfly-owned-objects-label:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: ownedObjectsMetadata gains a label.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled to the end, also after a restart; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-defaults-written-out/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: birch-shop
    to.yaml:
      like: dragonfly-owned-objects-label/from.yaml
      edits:
      - - 38
        - 38
        - |2
            ownedObjectsMetadata:
              labels:
                team: web
dragonfly-pod-annotation-added:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: spec.annotations gains the Prometheus scrape annotation.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [quarry-yard/sessions]
  observed: The annotation reached the pod template; the operator replaced the replica, made it master with REPLTAKEOVER,
    then replaced the old master.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-owned-objects-label/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: quarry-yard
    to.yaml:
      like: dragonfly-pod-annotation-added/from.yaml
      edits:
      - - 38
        - 38
        - |2
            annotations:
              prometheus.io/scrape: 'true'
dragonfly-pod-label-moved:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: The same pod label moves from spec.labels to podMetadata.labels.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled to the end, also after a restart; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-pod-annotation-added/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: orchard-depot
      - - 38
        - 38
        - |2
            labels:
              team: web
    to.yaml:
      like: dragonfly-owned-objects-label/to.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: orchard-depot
      - - 38
        - 39
        - |2
            podMetadata:
dragonfly-pull-policy-if-not-present:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: imagePullPolicy is set to IfNotPresent, which is Kubernetes' default for a tagged image but not this resource's.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [orchard-post/sessions]
  observed: The policy in the pod template changed from Always; the operator replaced the replica, made it master with REPLTAKEOVER,
    then replaced the old master.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-pod-annotation-added/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: orchard-post
    to.yaml:
      like: dragonfly-pull-policy-if-not-present/from.yaml
      edits:
      - - 38
        - 38
        - |2
            imagePullPolicy: IfNotPresent
dragonfly-reserved-label:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: spec.labels gains app.kubernetes.io/instance, together with more memory.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: The API server accepted it, but every reconciliation failed with "failed to generate dragonfly resources". The
    memory was not applied, the pods were kept, and the phase still said Ready.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-pull-policy-if-not-present/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: pine-store
    to.yaml:
      like: dragonfly-reserved-label/from.yaml
      edits:
      - - 35
        - 36
        - |2
                memory: 2Gi
      - - 37
        - 38
        - |2
                memory: 2Gi
            labels:
              app.kubernetes.io/instance: shop
dragonfly-resources-respelled:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: The same CPU and memory are written in other units.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled to the end, also after a restart; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-reserved-label/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: quarry-desk
    to.yaml:
      like: dragonfly-resources-respelled/from.yaml
      edits:
      - - 34
        - 36
        - |2
                cpu: '0.5'
                memory: 1024Mi
      - - 37
        - 38
        - |2
                memory: 1024Mi
dragonfly-scale-down:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: Replicas drop from three to two.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Pod 2, a replica, was removed; the template and the other two pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-memory-raised/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: grove-works
    to.yaml:
      like: dragonfly-scale-down/from.yaml
      edits:
      - - 30
        - 31
        - |2
            replicas: 2
dragonfly-scale-to-zero:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: Replicas drop from two to zero.
  args: []
  verdict: disruptive
  rules: [outage]
  restarts: null
  observed: The StatefulSet went to zero and both pods were removed; the phase still said Ready.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-scale-down/to.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: alder-store
    to.yaml:
      like: dragonfly-scale-to-zero/from.yaml
      edits:
      - - 30
        - 31
        - |2
            replicas: 0
dragonfly-service-renamed:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: The Service is given another name.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: A Service of the new name was added and the old one stayed; the template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-scale-to-zero/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: ember-lab
    to.yaml:
      like: dragonfly-service-renamed/from.yaml
      edits:
      - - 38
        - 38
        - |2
            serviceSpec:
              name: sessions-main
dragonfly-snapshot-claim-added:
  source: https://github.com/dragonflydb/dragonfly-operator/issues/394
  summary: Snapshots on a claim are added to a running instance; its StatefulSet cannot gain a claim template and reconciliation
    fails.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-default-image-written-out/from.yaml
      edits:
      - - 6
        - 6
        - |2
            labels:
              app.kubernetes.io/name: dragonfly-operator
      - - 19
        - 23
        - |2
                  image: docker.dragonflydb.io/dragonflydb/operator:v1.2.1
      - - 27
        - 29
        - |2
            name: feeds
            namespace: web
      - [32, 35, '']
    to.yaml:
      like: dragonfly-snapshot-claim-added/from.yaml
      edits:
      - - 33
        - 33
        - |2
            snapshot:
              cron: 0 * * * *
              persistentVolumeClaimSpec:
                accessModes:
                - ReadWriteOnce
                resources:
                  requests:
                    storage: 5Gi
dragonfly-snapshot-volume-added:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: A snapshot volume is added to a running instance.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: The operator kept the old, empty list of claim templates, so the API server refused its StatefulSet update (volume
    mount "df" not found) at every reconciliation. No claim was made, the pods were kept, and the phase still said Ready.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-service-renamed/from.yaml
      edits:
      - - 24
        - 24
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: elastic
          provisioner: disk.csi.example.com
          allowVolumeExpansion: true
          ---
      - - 28
        - 29
        - |2
            namespace: maple-store
    to.yaml:
      like: dragonfly-snapshot-volume-added/from.yaml
      edits:
      - - 45
        - 45
        - |2
            snapshot:
              cron: '*/5 * * * *'
              persistentVolumeClaimSpec:
                accessModes:
                - ReadWriteOnce
                storageClassName: elastic
                resources:
                  requests:
                    storage: 10Gi
dragonfly-storage-grown:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: The snapshot volume grows on a class that allows expansion.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Reconciled to the end with phase Ready, but the claim template, claims and pods were unchanged. The only sign
    is an ImmutableField warning event, which instances with an unchanged volume get too.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-snapshot-volume-added/to.yaml
      edits:
      - - 35
        - 36
        - |2
            namespace: upland-post
    to.yaml:
      like: dragonfly-storage-grown/from.yaml
      edits:
      - - 53
        - 54
        - |2
                    storage: 20Gi
dragonfly-tls-enabled:
  source: dragonflydb/dragonfly-operator v1.6.1, run against kube-apiserver 1.34
  summary: TLS is switched on.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [reed-post/sessions]
  observed: The pod template gained TLS arguments and a volume; the operator replaced the replica, made it master with REPLTAKEOVER,
    then replaced the old master.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-service-renamed/from.yaml
      edits:
      - - 24
        - 24
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: sessions-login
            namespace: reed-post
          stringData:
            password: invented-one
          ---
      - - 28
        - 29
        - |2
            namespace: reed-post
      - - 38
        - 38
        - |2
            authentication:
              passwordFromSecret:
                name: sessions-login
                key: password
    to.yaml:
      like: dragonfly-tls-enabled/from.yaml
      edits:
      - - 32
        - 32
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: sessions-cert
            namespace: reed-post
          stringData:
            tls.crt: invented certificate
            tls.key: invented key
          ---
      - - 50
        - 50
        - |2
            tlsSecretRef:
              name: sessions-cert
dragonfly-upgrade-default-image:
  source: dragonflydb/dragonfly-operator v1.5.0 then v1.6.1, run against kube-apiserver 1.34
  summary: Only the operator moves, from v1.5.0 to v1.6.1, and the resource names no image.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [upland-port/sessions]
  observed: The default image moved from v1.37.0 to v1.39.0; the operator replaced the replica, made it master with REPLTAKEOVER,
    then replaced the old master.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-default-image-written-out/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: docker.dragonflydb.io/dragonflydb/operator:v1.5.0
      - - 28
        - 29
        - |2
            namespace: upland-port
    to.yaml:
      like: dragonfly-upgrade-default-image/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: docker.dragonflydb.io/dragonflydb/operator:v1.6.1
dragonfly-upgrade-image-pinned:
  source: dragonflydb/dragonfly-operator v1.5.0 then v1.6.1, run against kube-apiserver 1.34
  summary: Only the operator moves, from v1.5.0 to v1.6.1, and the resource names its image.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The new operator reconciled to the end; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-upgrade-default-image/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: inlet-shop
      - - 31
        - 31
        - |2
            image: docker.dragonflydb.io/dragonflydb/dragonfly:v1.37.0
    to.yaml:
      like: dragonfly-upgrade-image-pinned/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: docker.dragonflydb.io/dragonflydb/operator:v1.6.1
eck-claim-renamed-for-new-class:
  source: https://github.com/elastic/cloud-on-k8s/issues/8490
  summary: The claim template gets a new name and class within the same node set; the webhook refuses it.
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: elastic-operator
        namespace: elastic-system
        labels:
          app.kubernetes.io/name: elastic-operator
      spec:
        serviceName: elastic-operator
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: elastic-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: elastic-operator
          spec:
            serviceAccountName: elastic-operator
            containers:
            - name: manager
              image: docker.elastic.co/eck/eck-operator:2.16.1
      ---
      apiVersion: elasticsearch.k8s.elastic.co/v1
      kind: Elasticsearch
      metadata:
        name: recipes
        namespace: kitchen
      spec:
        version: 8.17.2
        nodeSets:
        - name: core
          count: 3
          config:
            node.roles:
            - master
            - data
          volumeClaimTemplates:
          - metadata:
              name: elasticsearch-data
            spec:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 50Gi
              storageClassName: block
    to.yaml:
      like: eck-claim-renamed-for-new-class/from.yaml
      edits:
      - - 40
        - 41
        - |2
                  name: core-data
      - - 47
        - 48
        - |2
                  storageClassName: shared
mariadb-operator-0-38-priority-class:
  source: https://github.com/mariadb-operator/mariadb-operator/issues/1233
  summary: A priority class is added on operator 0.38.0, whose webhook holds that field fixed.
  args: []
  verdict: [unknown, blocked]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: mariadb-operator
        namespace: mariadb-system
        labels:
          app.kubernetes.io/name: mariadb-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: mariadb-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: mariadb-operator
          spec:
            serviceAccountName: mariadb-operator
            containers:
            - name: controller
              image: ghcr.io/mariadb-operator/mariadb-operator:0.38.0
      ---
      apiVersion: k8s.mariadb.com/v1alpha1
      kind: MariaDB
      metadata:
        name: wiki
        namespace: docs
      spec:
        image: mariadb:11.4.5
        rootPasswordSecretKeyRef:
          name: wiki-login
          key: root
        replicas: 3
        galera:
          enabled: true
        storage:
          size: 100Gi
    to.yaml:
      like: mariadb-operator-0-38-priority-class/from.yaml
      edits:
      - - 38
        - 38
        - |2
            priorityClassName: databases
mariadb-operator-anti-affinity-added:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: antiAffinityEnabled is switched on for a running Galera cluster.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [fjord-books/ledger]
  observed: The webhook accepted it, the pod template gained the affinity, and pods 2, 1 and 0 were replaced in turn.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-0-38-priority-class/from.yaml
      edits:
      - [6, 8, '']
      - - 21
        - 22
        - |2
                  image: ghcr.io/mariadb-operator/mariadb-operator:26.6.0
                  env:
                  - name: MARIADB_OPERATOR_IMAGE
                    value: ghcr.io/mariadb-operator/mariadb-operator:26.6.0
                  - name: RELATED_IMAGE_MARIADB
                    value: mariadb:11.8.8
                  - name: RELATED_IMAGE_MARIADB_NAME
                    value: mariadb
                  - name: RELATED_IMAGE_EXPORTER
                    value: prom/mysqld-exporter:v0.15.1
                  - name: RELATED_IMAGE_MAXSCALE
                    value: mariadb/maxscale:23.08.5
                  - name: RELATED_IMAGE_EXPORTER_MAXSCALE
                    value: mariadb/maxscale-prometheus-exporter-ubi:v0.0.1
                  - name: MARIADB_GALERA_LIB_PATH
                    value: /usr/lib/galera/libgalera_smm.so
                  - name: MARIADB_DEFAULT_VERSION
                    value: '11.8'
      - - 26
        - 28
        - |2
            name: ledger
            namespace: fjord-books
      - - 29
        - 33
        - |2
            image: mariadb:11.4.8
            storage:
              size: 10Gi
            resources:
              requests:
                cpu: 500m
                memory: 1Gi
              limits:
                memory: 1Gi
      - [36, 38, '']
    to.yaml:
      like: mariadb-operator-anti-affinity-added/from.yaml
      edits:
      - - 56
        - 56
        - |2
            affinity:
              antiAffinityEnabled: true
mariadb-operator-config-map-unwatched:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: A referenced ConfigMap without the watch label changes.
  args: []
  verdict: null
  rules: []
  restarts: null
  observed: The edit started no reconciliation in 45 s. At the next one, forced by restarting the operator, the config hash
    changed and the pod was replaced. The restart is delayed, not avoided.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-anti-affinity-added/from.yaml
      edits:
      - - 38
        - 38
        - |
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: ledger-tuning
            namespace: reed-port
          data:
            my.cnf: |
              [mariadb]
              max_connections=200
              innodb_buffer_pool_size=512M
          ---
      - - 42
        - 43
        - |2
            namespace: reed-port
      - - 53
        - 56
        - |2
            myCnfConfigMapKeyRef:
              name: ledger-tuning
              key: my.cnf
    to.yaml:
      like: mariadb-operator-config-map-unwatched/from.yaml
      edits:
      - - 46
        - 47
        - |2
              max_connections=400
mariadb-operator-config-removed:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: myCnf is removed.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: 'Reconciled to the end and the pod was kept: the myCnfConfigMapKeyRef that the operator had written into the resource
    stayed, and its ConfigMap kept the old text.'
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-anti-affinity-added/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: reed-books
      - - 53
        - 56
        - |2
            myCnf: |
              [mariadb]
              max_connections=200
              innodb_buffer_pool_size=512M
    to.yaml:
      like: mariadb-operator-config-removed/from.yaml
      edits:
      - [53, 57, '']
mariadb-operator-database-deleted:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: A Database resource with no cleanupPolicy is removed.
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  observed: The operator sent DROP DATABASE IF EXISTS `books` to a stand-in database; the pod was kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-config-removed/to.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: alder-hall
      - - 53
        - 53
        - |
          ---
          apiVersion: k8s.mariadb.com/v1alpha1
          kind: Database
          metadata:
            name: books
            namespace: alder-hall
          spec:
            mariaDbRef:
              name: ledger
            characterSet: utf8
            collate: utf8_general_ci
    to.yaml:
      like: mariadb-operator-config-removed/to.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: alder-hall
mariadb-operator-database-pruned:
  source: https://github.com/mariadb-operator/mariadb-operator/issues/643
  summary: A Database resource leaves the release, and its finalizer drops the database.
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-0-38-priority-class/from.yaml
      edits:
      - - 38
        - 38
        - |
          ---
          apiVersion: k8s.mariadb.com/v1alpha1
          kind: Database
          metadata:
            name: articles
            namespace: docs
          spec:
            mariaDbRef:
              name: wiki
            characterSet: utf8mb4
    to.yaml:
      like: mariadb-operator-0-38-priority-class/from.yaml
      edits: []
mariadb-operator-database-pruned-with-skip:
  source: https://github.com/mariadb-operator/mariadb-operator/pull/800
  summary: 'Near miss: the Database that leaves has cleanupPolicy Skip, so the database stays.'
  args: []
  verdict: safe
  rules: []
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-database-pruned/from.yaml
      edits:
      - - 48
        - 48
        - |2
            cleanupPolicy: Skip
    to.yaml:
      like: mariadb-operator-database-pruned/to.yaml
      edits: []
mariadb-operator-deleted:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: The MariaDB resource is removed.
  args: []
  verdict: null
  rules: []
  restarts: null
  observed: The StatefulSet, pod, Services and TLS Secrets went; the data claim and the generated root password Secret stayed.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-database-deleted/to.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: maple-desk
    to.yaml:
      like: mariadb-operator-deleted/from.yaml
      edits:
      - [37, 53, '']
mariadb-operator-deleted-retention-delete:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: A MariaDB whose pvcRetentionPolicy says Delete is removed.
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  observed: The StatefulSet, the pod and the data claim were deleted.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-deleted/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: grove-store
      - - 47
        - 47
        - |2
              pvcRetentionPolicy:
                whenDeleted: Delete
                whenScaled: Retain
    to.yaml:
      like: mariadb-operator-deleted/to.yaml
      edits: []
mariadb-operator-galera-defaults-written-out:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: Galera's SST method, replica threads and agent port are written out at their defaults.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator had already written these values into the resource, so the edit changed nothing; a full reconciliation
    after an operator restart kept the template and the pods.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-anti-affinity-added/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: cedar-shop
    to.yaml:
      like: mariadb-operator-galera-defaults-written-out/from.yaml
      edits:
      - - 56
        - 56
        - |2
              sst: mariabackup
              replicaThreads: 1
              agent:
                port: 5555
mariadb-operator-galera-provider-option:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: A Galera provider option is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [alder-depot/ledger]
  observed: The k8s.mariadb.com/config-galera hash on the pod template changed and pods 2, 1 and 0 were replaced in turn.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-galera-defaults-written-out/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: alder-depot
    to.yaml:
      like: mariadb-operator-galera-provider-option/from.yaml
      edits:
      - - 56
        - 56
        - |2
              providerOptions:
                gcache.size: 512M
mariadb-operator-galera-scale-up:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: Galera goes from three members to five.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [spruce-mill/ledger]
  observed: Two pods were added, the k8s.mariadb.com/config-galera hash on the pod template changed, and pods 2, 1 and 0 were
    replaced in turn.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-galera-provider-option/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: spruce-mill
    to.yaml:
      like: mariadb-operator-galera-scale-up/from.yaml
      edits:
      - - 53
        - 54
        - |2
            replicas: 5
mariadb-operator-image-downgrade:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: The image moves back from 11.4 to 10.11.
  args: []
  verdict: null
  rules: []
  restarts: true
  restarted: [cedar-yard/ledger]
  observed: Neither the webhook nor the operator objected, and the pod was replaced on the older image. No real server ran,
    so whether it would start was not seen.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-deleted/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: cedar-yard
    to.yaml:
      like: mariadb-operator-image-downgrade/from.yaml
      edits:
      - - 44
        - 45
        - |2
            image: mariadb:10.11.14
mariadb-operator-image-field-retyped:
  source: https://github.com/mariadb-operator/mariadb-operator/issues/257
  summary: The new CRD turns spec.image from an object into a string, while the resource still has the object.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-database-pruned-with-skip/to.yaml
      edits:
      - - 0
        - 0
        - |
          ---
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata:
            name: mariadbs.mariadb.mmontes.io
          spec:
            group: mariadb.mmontes.io
            scope: Namespaced
            names:
              kind: MariaDB
              plural: mariadbs
            versions:
            - name: v1alpha1
              served: true
              storage: true
              schema:
                openAPIV3Schema:
                  type: object
                  properties:
                    spec:
                      type: object
                      properties:
                        image:
                          type: object
                          properties:
                            repository:
                              type: string
                            tag:
                              type: string
                        volumeClaimTemplate:
                          type: object
                          x-kubernetes-preserve-unknown-fields: true
      - - 21
        - 22
        - |2
                  image: ghcr.io/mariadb-operator/mariadb-operator:v0.0.20
      - - 23
        - 24
        - |
          apiVersion: mariadb.mmontes.io/v1alpha1
      - - 29
        - 38
        - |2
            image:
              repository: mariadb
              tag: 10.11.3
            volumeClaimTemplate:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 10Gi
    to.yaml:
      like: mariadb-operator-image-field-retyped/from.yaml
      edits:
      - - 23
        - 29
        - |2
                          type: string
      - - 53
        - 54
        - |2
                  image: ghcr.io/mariadb-operator/mariadb-operator:v0.0.21
mariadb-operator-image-removed:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: spec.image is removed, leaving the operator's default.
  args: []
  verdict: null
  rules: []
  restarts: true
  restarted: [orchard-mill/ledger]
  observed: The operator wrote its default, mariadb:11.8.8, into the resource in place of 11.4.8, and the only pod was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-image-downgrade/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: orchard-mill
    to.yaml:
      like: mariadb-operator-image-removed/from.yaml
      edits:
      - [44, 45, '']
mariadb-operator-initial-database-renamed:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: spec.database is renamed.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: 'The webhook refused: ''spec.database'' field is immutable.'
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-image-removed/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: upland-depot
      - - 53
        - 53
        - |2
            database: books
            username: clerk
    to.yaml:
      like: mariadb-operator-initial-database-renamed/from.yaml
      edits:
      - - 53
        - 54
        - |2
            database: accounts
mariadb-operator-metrics-enabled:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: Metrics are switched on.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: An exporter Deployment, a User and a Grant were added; the database's pod template and pod were unchanged. A ServiceMonitor
    CRD was installed.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-image-removed/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: reed-store
    to.yaml:
      like: mariadb-operator-metrics-enabled/from.yaml
      edits:
      - - 53
        - 53
        - |2
            metrics:
              enabled: true
mariadb-operator-never-image-change:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: The image changes under the Never strategy.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Reconciled to the end; the StatefulSet kept the old image, the pod was kept, and the conditions still said Running
    and Updated.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-metrics-enabled/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: delta-yard
      - - 53
        - 53
        - |2
            updateStrategy:
              type: Never
    to.yaml:
      like: mariadb-operator-never-image-change/from.yaml
      edits:
      - - 44
        - 45
        - |2
            image: mariadb:11.4.9
mariadb-operator-on-delete-image-change:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: The image changes under the OnDelete strategy.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The pod template took the new image and the pod was kept; Ready stayed True with the message "Pending update"
    and Updated became False.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-never-image-change/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: delta-depot
      - - 54
        - 55
        - |2
              type: OnDelete
    to.yaml:
      like: mariadb-operator-on-delete-image-change/from.yaml
      edits:
      - - 44
        - 45
        - |2
            image: mariadb:11.4.9
mariadb-operator-priority-class-added:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: A priority class is set on a running server.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [inlet-store/ledger]
  observed: The webhook accepted it, the class reached the pod template, and the only pod was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-metrics-enabled/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: inlet-store
    to.yaml:
      like: mariadb-operator-priority-class-added/from.yaml
      edits:
      - - 53
        - 53
        - |2
            priorityClassName: system-cluster-critical
mariadb-operator-replication-image-patch:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: The image moves one patch release under replication.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [larch-yard/ledger]
  observed: The operator replaced replicas 2 and 1, switched the primary to pod 1 (writing replication.primary.podIndex into
    the resource), then replaced pod 0.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-galera-scale-up/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: larch-yard
      - - 54
        - 55
        - |2
            replication:
    to.yaml:
      like: mariadb-operator-replication-image-patch/from.yaml
      edits:
      - - 44
        - 45
        - |2
            image: mariadb:11.4.9
mariadb-operator-replication-scale-down:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: Replication goes from three servers to two.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Pod 2, a replica, was removed and its claim kept; the template and the other two pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-replication-image-patch/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: yarrow-works
    to.yaml:
      like: mariadb-operator-replication-scale-down/from.yaml
      edits:
      - - 53
        - 54
        - |2
            replicas: 2
mariadb-operator-resource-labels-annotations:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: The resource itself gains a label and an annotation.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled to the end, also after a restart; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-priority-class-added/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: spruce-store
    to.yaml:
      like: mariadb-operator-resource-labels-annotations/from.yaml
      edits:
      - - 43
        - 43
        - |2
            labels:
              team: books
            annotations:
              example.com/owner: books
mariadb-operator-resources-respelled:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: The same CPU and memory are written in other units.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled to the end, also after a restart; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-resource-labels-annotations/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: ember-hall
    to.yaml:
      like: mariadb-operator-resources-respelled/from.yaml
      edits:
      - - 49
        - 51
        - |2
                cpu: '0.5'
                memory: 1024Mi
      - - 52
        - 53
        - |2
                memory: 1024Mi
mariadb-operator-rolling-update-memory:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: Memory doubles on a Galera cluster under the RollingUpdate strategy.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [tarn-books/ledger]
  observed: The pod template took the new memory and pods 2, 1 and 0 were replaced in turn.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-galera-scale-up/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: tarn-books
      - - 56
        - 56
        - |2
            updateStrategy:
              type: RollingUpdate
    to.yaml:
      like: mariadb-operator-rolling-update-memory/from.yaml
      edits:
      - - 50
        - 51
        - |2
                memory: 2Gi
      - - 52
        - 53
        - |2
                memory: 2Gi
mariadb-operator-root-password-changed:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: The root password changes in a Secret that has the watch label.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator sent ALTER USER for both root accounts to a stand-in database; the pod was kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-resources-respelled/from.yaml
      edits:
      - - 38
        - 38
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: ledger-admin
            namespace: pine-mill
            labels:
              k8s.mariadb.com/watch: ''
          stringData:
            password: invented-one
          ---
      - - 42
        - 43
        - |2
            namespace: pine-mill
      - - 53
        - 53
        - |2
            rootPasswordSecretKeyRef:
              name: ledger-admin
              key: password
    to.yaml:
      like: mariadb-operator-root-password-changed/from.yaml
      edits:
      - - 46
        - 47
        - |2
            password: invented-two
mariadb-operator-scale-to-zero:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: A standalone server's replicas go to zero.
  args: []
  verdict: disruptive
  rules: [outage]
  restarts: null
  observed: The StatefulSet went to zero, the pod was removed and its claim kept; Ready became False.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-resources-respelled/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: larch-mill
      - - 53
        - 53
        - |2
            replicas: 1
    to.yaml:
      like: mariadb-operator-scale-to-zero/from.yaml
      edits:
      - - 53
        - 54
        - |2
            replicas: 0
mariadb-operator-service-load-balancer:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: The Service becomes a load balancer.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The Service became a LoadBalancer; the pod template and the pod were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-scale-to-zero/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: juniper-works
      - [53, 54, '']
    to.yaml:
      like: mariadb-operator-service-load-balancer/from.yaml
      edits:
      - - 53
        - 53
        - |2
            service:
              type: LoadBalancer
mariadb-operator-standalone-memory-raised:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: Memory doubles on a standalone server.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [cedar-desk/ledger]
  observed: The pod template took the new memory and the operator deleted the only pod.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-service-load-balancer/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: cedar-desk
    to.yaml:
      like: mariadb-operator-standalone-memory-raised/from.yaml
      edits:
      - - 50
        - 51
        - |2
                memory: 2Gi
      - - 52
        - 53
        - |2
                memory: 2Gi
mariadb-operator-standalone-replicas-up:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: A standalone server is given three replicas, with neither Galera nor replication.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The webhook refused: Multiple replicas can only be specified when ''spec.replication'' or ''spec.galera'' are
    configured.'
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-standalone-memory-raised/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: spruce-hall
    to.yaml:
      like: mariadb-operator-standalone-replicas-up/from.yaml
      edits:
      - - 53
        - 53
        - |2
            replicas: 3
mariadb-operator-storage-class-changed:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: The storage class changes.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: 'The webhook refused: ''spec.storage.storageClassName'' field is immutable.'
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-standalone-replicas-up/from.yaml
      edits:
      - - 38
        - 38
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: elastic
          provisioner: disk.csi.example.com
          allowVolumeExpansion: true
          ---
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: swift
          provisioner: disk.csi.example.com
          allowVolumeExpansion: true
          ---
      - - 42
        - 43
        - |2
            namespace: heath-store
      - - 47
        - 47
        - |2
              storageClassName: elastic
    to.yaml:
      like: mariadb-operator-storage-class-changed/from.yaml
      edits:
      - - 61
        - 62
        - |2
              storageClassName: swift
mariadb-operator-storage-grown:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: The volume grows on a class that allows expansion.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The three data claims grew and the StatefulSet was deleted and recreated around the same pods.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-storage-class-changed/from.yaml
      edits:
      - [45, 52, '']
      - - 56
        - 57
        - |2
            namespace: inlet-works
      - - 68
        - 68
        - |2
            replicas: 3
            galera:
              enabled: true
    to.yaml:
      like: mariadb-operator-storage-grown/from.yaml
      edits:
      - - 53
        - 54
        - |2
              size: 20Gi
mariadb-operator-time-zone-added:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: A time zone is set on a running server.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: 'The webhook refused, though the field had been unset: ''spec.timeZone'' field is immutable.'
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-standalone-replicas-up/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: upland-store
    to.yaml:
      like: mariadb-operator-time-zone-added/from.yaml
      edits:
      - - 53
        - 53
        - |2
            timeZone: +01:00
mariadb-operator-tls-disabled:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: TLS, on by default, is switched off.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [fjord-depot/ledger]
  observed: The TLS volume, environment and hashes left the pod template and the only pod was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-time-zone-added/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: fjord-depot
    to.yaml:
      like: mariadb-operator-tls-disabled/from.yaml
      edits:
      - - 53
        - 53
        - |2
            tls:
              enabled: false
mariadb-operator-toleration-added:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: A toleration is added under replication.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [tarn-post/ledger]
  observed: The toleration reached the pod template and pods 2, 1 and 0 were replaced in turn, with a switchover.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-replication-scale-down/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: tarn-post
    to.yaml:
      like: mariadb-operator-toleration-added/from.yaml
      edits:
      - - 56
        - 56
        - |2
            tolerations:
            - key: pool
              operator: Equal
              value: db
              effect: NoSchedule
mariadb-operator-upgrade-default-image:
  source: mariadb-operator/mariadb-operator 26.3.0 then 26.6.0, run against kube-apiserver 1.34
  summary: Only the operator moves, from 26.3.0 to 26.6.0, under a server that names no image; the operator's default image
    moves too.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The old operator had written its default image (11.8.5) into the resource; the new one reconciled to the end and
    kept it, and the pod.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-image-removed/to.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: docker-registry3.mariadb.com/mariadb-operator/mariadb-operator:26.3.0
      - - 22
        - 23
        - |2
                    value: docker-registry3.mariadb.com/mariadb-operator/mariadb-operator:26.3.0
      - - 24
        - 25
        - |2
                    value: docker-registry1.mariadb.com/library/mariadb:11.8.5
      - - 26
        - 27
        - |2
                    value: docker-registry1.mariadb.com/library/mariadb
      - - 30
        - 31
        - |2
                    value: docker-registry2.mariadb.com/mariadb/maxscale:23.08.5
      - - 32
        - 33
        - |2
                    value: docker-registry2.mariadb.com/mariadb/maxscale-prometheus-exporter-ubi:v0.0.1
      - - 42
        - 43
        - |2
            namespace: kelp-port
    to.yaml:
      like: mariadb-operator-image-removed/to.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: kelp-port
mariadb-operator-upgrade-galera:
  source: mariadb-operator/mariadb-operator 26.3.0 then 26.6.0, run against kube-apiserver 1.34
  summary: Only the operator moves, from 26.3.0 to 26.6.0, under a Galera cluster.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The new operator reconciled to the end and the pods were kept; the agent and init images, written into the resource
    earlier, stayed at 26.3.0.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-upgrade-default-image/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: alder-shop
      - - 44
        - 44
        - |2
            image: mariadb:11.4.8
      - - 52
        - 52
        - |2
            replicas: 3
            galera:
              enabled: true
    to.yaml:
      like: mariadb-operator-galera-scale-up/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: alder-shop
mariadb-operator-upgrade-galera-data-plane:
  source: mariadb-operator/mariadb-operator 26.3.0 then 26.6.0, run against kube-apiserver 1.34
  summary: Only the operator moves, from 26.3.0 to 26.6.0, under a Galera cluster with autoUpdateDataPlane.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [maple-yard/ledger]
  observed: The agent and init images took the tag 26.6.0 but kept the old registry, and pods 2, 1 and 0 were replaced in
    turn.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-upgrade-galera/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: maple-yard
      - - 56
        - 56
        - |2
            updateStrategy:
              type: ReplicasFirstPrimaryLast
              autoUpdateDataPlane: true
    to.yaml:
      like: mariadb-operator-upgrade-galera/to.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: maple-yard
      - - 56
        - 56
        - |2
            updateStrategy:
              type: ReplicasFirstPrimaryLast
              autoUpdateDataPlane: true
mariadb-operator-upgrade-replication:
  source: mariadb-operator/mariadb-operator 26.3.0 then 26.6.0, run against kube-apiserver 1.34
  summary: Only the operator moves, from 26.3.0 to 26.6.0, under replication.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The new operator reconciled to the end and the pods were kept; the agent and init images, written into the resource
    earlier, stayed at 26.3.0.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-upgrade-galera/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: kelp-lab
      - - 54
        - 55
        - |2
            replication:
    to.yaml:
      like: mariadb-operator-toleration-added/from.yaml
      edits:
      - - 42
        - 43
        - |2
            namespace: kelp-lab
mariadb-operator-user-connections-and-password:
  source: mariadb-operator/mariadb-operator 26.6.0, run against kube-apiserver 1.34
  summary: A User's connection limit and the password in its watched Secret change.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator sent ALTER USER with the new password to a stand-in database; the pod was kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: mariadb-operator-root-password-changed/from.yaml
      edits:
      - [38, 48, '']
      - - 52
        - 53
        - |2
            namespace: reed-depot
      - - 63
        - 65
        - |
          ---
          apiVersion: v1
          kind: Secret
          metadata:
            name: clerk-login
            namespace: reed-depot
            labels:
              k8s.mariadb.com/watch: ''
          stringData:
            password: invented-one
          ---
          apiVersion: k8s.mariadb.com/v1alpha1
          kind: User
          metadata:
            name: clerk
            namespace: reed-depot
          spec:
            mariaDbRef:
              name: ledger
            passwordSecretKeyRef:
              name: clerk-login
      - - 66
        - 66
        - |2
            host: '%'
            maxUserConnections: 20
    to.yaml:
      like: mariadb-operator-user-connections-and-password/from.yaml
      edits:
      - - 62
        - 63
        - |2
            password: invented-two
      - - 76
        - 77
        - |2
            maxUserConnections: 50
mongodb-community-volume-grows:
  source: https://github.com/mongodb/mongodb-kubernetes-operator/issues/756
  summary: The data volume grows in the resource; the operator passes that to the StatefulSet, is refused, and reports Failed.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: mongodb-kubernetes-operator
        namespace: notes
        labels:
          app.kubernetes.io/name: mongodb-kubernetes-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: mongodb-kubernetes-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: mongodb-kubernetes-operator
          spec:
            serviceAccountName: mongodb-kubernetes-operator
            containers:
            - name: mongodb-kubernetes-operator
              image: quay.io/mongodb/mongodb-kubernetes-operator:0.7.6
              env:
              - name: WATCH_NAMESPACE
                value: notes
              - name: MONGODB_IMAGE
                value: mongo
              - name: MONGODB_REPO_URL
                value: docker.io
      ---
      apiVersion: mongodbcommunity.mongodb.com/v1
      kind: MongoDBCommunity
      metadata:
        name: pages
        namespace: notes
      spec:
        members: 3
        type: ReplicaSet
        version: 6.0.2
        security:
          authentication:
            modes:
            - SCRAM
        users:
        - name: editor
          db: admin
          passwordSecretRef:
            name: editor-login
          scramCredentialsSecretName: editor
          roles:
          - name: readWrite
            db: pages
        statefulSet:
          spec:
            volumeClaimTemplates:
            - metadata:
                name: data-volume
              spec:
                accessModes:
                - ReadWriteOnce
                resources:
                  requests:
                    storage: 50G
    to.yaml:
      like: mongodb-community-volume-grows/from.yaml
      edits:
      - - 62
        - 63
        - |2
                        storage: 60G
pxc-persistence-switched-on:
  source: https://github.com/percona/percona-helm-charts/pull/194
  summary: 'Constructed from a chart change: persistence becomes the default, so a running cluster goes from emptyDir to claims,
    which its StatefulSet cannot gain.'
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: pxc-operator
        namespace: tills
        labels:
          app.kubernetes.io/name: pxc-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: pxc-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: pxc-operator
          spec:
            serviceAccountName: pxc-operator
            containers:
            - name: percona-xtradb-cluster-operator
              image: percona/percona-xtradb-cluster-operator:1.12.0
              env:
              - name: WATCH_NAMESPACE
                value: tills
      ---
      apiVersion: pxc.percona.com/v1
      kind: PerconaXtraDBCluster
      metadata:
        name: receipts
        namespace: tills
      spec:
        crVersion: 1.12.0
        secretsName: receipts-users
        upgradeOptions:
          apply: disabled
        pxc:
          size: 3
          image: percona/percona-xtradb-cluster:8.0.29-21.1
          volumeSpec:
            emptyDir: {}
        haproxy:
          enabled: true
          size: 3
          image: percona/percona-xtradb-cluster-operator:1.12.0-haproxy
    to.yaml:
      like: pxc-persistence-switched-on/from.yaml
      edits:
      - - 40
        - 41
        - |2
                persistentVolumeClaim:
                  accessModes:
                  - ReadWriteOnce
                  resources:
                    requests:
                      storage: 8Gi
rabbitmq-claim-override-without-size:
  source: https://github.com/rabbitmq/cluster-operator/issues/2023
  summary: An override meant only to annotate the claim replaces the whole template, so its size reads as zero and every reconciliation
    fails.
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rabbitmq-cluster-operator
        namespace: rabbitmq-system
        labels:
          app.kubernetes.io/name: rabbitmq-cluster-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: rabbitmq-cluster-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: rabbitmq-cluster-operator
          spec:
            serviceAccountName: rabbitmq-cluster-operator
            containers:
            - name: operator
              image: rabbitmqoperator/cluster-operator:2.16.0
      ---
      apiVersion: rabbitmq.com/v1beta1
      kind: RabbitmqCluster
      metadata:
        name: parcels
        namespace: queues
      spec:
        replicas: 3
        image: rabbitmq:4.1.3-management
        persistence:
          storage: 20Gi
    to.yaml:
      like: rabbitmq-claim-override-without-size/from.yaml
      edits:
      - - 33
        - 33
        - |2
            override:
              statefulSet:
                spec:
                  volumeClaimTemplates:
                  - metadata:
                      name: persistence
                      annotations:
                        example.com/autogrow: 'true'
rabbitmq-storage-class-ignored:
  source: https://github.com/rabbitmq/cluster-operator/issues/992
  summary: 'Near miss: a storage class is named on a running cluster; the operator accepts the edit and does nothing.'
  args: []
  verdict: safe
  rules: [edit-ignored]
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: rabbitmq-claim-override-without-size/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: rabbitmqoperator/cluster-operator:1.12.1
      - - 30
        - 31
        - |2
            image: rabbitmq:3.8.21-management
    to.yaml:
      like: rabbitmq-storage-class-ignored/from.yaml
      edits:
      - - 33
        - 33
        - |2
              storageClassName: quick
rabbitmq-topology-queue-pruned:
  source: https://github.com/rabbitmq/messaging-topology-operator/issues/747
  summary: A GitOps prune removes a Queue resource, and the topology operator deletes the queue with its messages.
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: rabbitmq-claim-override-without-size/from.yaml
      edits:
      - - 23
        - 23
        - |
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: messaging-topology-operator
            namespace: rabbitmq-system
            labels:
              app.kubernetes.io/name: messaging-topology-operator
          spec:
            replicas: 1
            selector:
              matchLabels:
                app.kubernetes.io/name: messaging-topology-operator
            template:
              metadata:
                labels:
                  app.kubernetes.io/name: messaging-topology-operator
              spec:
                serviceAccountName: messaging-topology-operator
                containers:
                - name: manager
                  image: rabbitmqoperator/messaging-topology-operator:1.17.2
          ---
      - - 33
        - 33
        - |
          ---
          apiVersion: rabbitmq.com/v1beta1
          kind: Queue
          metadata:
            name: labels
            namespace: queues
          spec:
            name: labels
            type: quorum
            durable: true
            rabbitmqClusterReference:
              name: parcels
    to.yaml:
      like: rabbitmq-topology-queue-pruned/from.yaml
      edits:
      - [55, 67, '']
rabbitmq-topology-queue-pruned-with-retain:
  source: https://github.com/rabbitmq/messaging-topology-operator/pull/961
  summary: 'Near miss: the Queue that leaves has deletionPolicy retain, so the queue stays.'
  args: []
  verdict: safe
  rules: []
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: rabbitmq-topology-queue-pruned/from.yaml
      edits:
      - - 67
        - 67
        - |2
            deletionPolicy: retain
    to.yaml:
      like: rabbitmq-topology-queue-pruned/to.yaml
      edits: []
redis-operator-cluster-deleted:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: A RedisCluster with volumes is removed.
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  observed: Both StatefulSets, the pods and all six claims were deleted.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-snapshot-volume-added/from.yaml
      edits:
      - - 4
        - 6
        - |2
            name: redis-operator
            namespace: redis-system
      - - 10
        - 11
        - |2
                app.kubernetes.io/name: redis-operator
      - - 14
        - 15
        - |2
                  app.kubernetes.io/name: redis-operator
      - - 16
        - 17
        - |2
                serviceAccountName: redis-operator
      - - 18
        - 20
        - |2
                - name: redis-operator
                  image: quay.io/opstree/redis-operator:v0.26.0
      - - 21
        - 23
        - |2
                  - name: INIT_CONTAINER_IMAGE
                    value: quay.io/opstree/redis-operator:v0.26.0
                  - name: ENABLE_WEBHOOKS
                    value: 'true'
      - - 31
        - 33
        - |
          apiVersion: redis.redis.opstreelabs.in/v1beta2
          kind: RedisCluster
      - - 34
        - 36
        - |2
            name: carts
            namespace: heath-depot
      - - 37
        - 45
        - |2
            kubernetesConfig:
              image: quay.io/opstree/redis:v7.2.7
              resources:
                requests:
                  cpu: 500m
                  memory: 1Gi
                limits:
                  memory: 1Gi
            clusterSize: 3
            clusterVersion: v7
            storage:
              volumeClaimTemplate:
                spec:
                  accessModes:
                  - ReadWriteOnce
                  storageClassName: elastic
                  resources:
                    requests:
                      storage: 10Gi
            persistenceEnabled: true
    to.yaml:
      like: redis-operator-cluster-deleted/from.yaml
      edits:
      - [32, 59, '']
redis-operator-cluster-dynamic-config:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: dynamicConfig changes on a ready RedisCluster.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Reconciled to the end, also after a restart; the pods were kept and no CONFIG SET reached the stand-in servers.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-deleted/from.yaml
      edits:
      - [26, 33, '']
      - - 37
        - 38
        - |2
            namespace: birch-yard
      - - 49
        - 59
        - |2
            redisConfig:
              dynamicConfig:
              - maxmemory-policy allkeys-lru
    to.yaml:
      like: redis-operator-cluster-dynamic-config/from.yaml
      edits:
      - - 44
        - 45
        - |2
              - maxmemory-policy volatile-lru
redis-operator-cluster-follower-toleration:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: Only a RedisCluster's followers gain a toleration.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [pine-depot/carts-follower]
  observed: Only the followers' template changed and their three pods were replaced; the leaders were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-dynamic-config/to.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: pine-depot
      - [42, 45, '']
    to.yaml:
      like: redis-operator-cluster-follower-toleration/from.yaml
      edits:
      - - 42
        - 42
        - |2
            redisFollower:
              tolerations:
              - key: pool
                operator: Equal
                value: db
                effect: NoSchedule
redis-operator-cluster-image-patch:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: The image moves to a later patch release on a RedisCluster.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [larch-works/carts-follower, larch-works/carts-leader]
  observed: 'Both pod templates took the new image: leaders 2, 1, 0 were replaced in turn, and then followers 2, 1, 0.'
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-follower-toleration/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: larch-works
    to.yaml:
      like: redis-operator-cluster-image-patch/from.yaml
      edits:
      - - 33
        - 34
        - |2
              image: quay.io/opstree/redis:v7.2.11
redis-operator-cluster-resource-label:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: A RedisCluster with volumes gets a new value for a chart label.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [pine-post/carts-follower, pine-post/carts-leader]
  observed: 'The resource''s label was copied to both pod templates: leaders 2, 1, 0 were replaced in turn, and then followers
    2, 1, 0.'
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-deleted/from.yaml
      edits:
      - - 37
        - 38
        - |2
            namespace: pine-post
            labels:
              helm.sh/chart: carts-1.0.0
    to.yaml:
      like: redis-operator-cluster-resource-label/from.yaml
      edits:
      - - 39
        - 40
        - |2
              helm.sh/chart: carts-1.0.1
redis-operator-cluster-scale-up:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: A RedisCluster goes from three shards to four.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: A leader and a follower were added; the templates and the first six pods were unchanged. The stand-in servers
    joined by themselves, so no rebalancing was seen.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-image-patch/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: quarry-books
    to.yaml:
      like: redis-operator-cluster-scale-up/from.yaml
      edits:
      - - 40
        - 41
        - |2
            clusterSize: 4
redis-operator-cluster-storage-without-persistence:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: A RedisCluster gains spec.storage but not persistenceEnabled.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Reconciled to the end with no error; no claim template or claim was made and the pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-scale-up/from.yaml
      edits:
      - - 26
        - 26
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: elastic
          provisioner: disk.csi.example.com
          allowVolumeExpansion: true
          ---
      - - 30
        - 31
        - |2
            namespace: larch-port
    to.yaml:
      like: redis-operator-cluster-deleted/from.yaml
      edits:
      - - 37
        - 38
        - |2
            namespace: larch-port
      - [58, 59, '']
redis-operator-cluster-two-shards:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: A RedisCluster goes from three shards to two, with the webhook on.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The webhook, which the vendor''s chart leaves off by default, refused: Redis cluster must have at least 3 shards.'
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-scale-up/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: kelp-store
    to.yaml:
      like: redis-operator-cluster-two-shards/from.yaml
      edits:
      - - 40
        - 41
        - |2
            clusterSize: 2
redis-operator-config-map-content:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: A value changes in the ConfigMap named by additionalRedisConfig.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The edit started no reconciliation; a full one after an operator restart kept the template and the pod, and sent
    the server no setting.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-two-shards/to.yaml
      edits:
      - - 26
        - 26
        - |
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: carts-tuning
            namespace: fjord-shop
          data:
            redis-additional.conf: |
              maxclients 5000
          ---
      - - 27
        - 28
        - |
          kind: Redis
      - - 30
        - 31
        - |2
            namespace: fjord-shop
      - - 40
        - 42
        - |2
            redisConfig:
              additionalRedisConfig: carts-tuning
    to.yaml:
      like: redis-operator-config-map-content/from.yaml
      edits:
      - - 33
        - 34
        - |2
              maxclients 9000
redis-operator-defaults-written-out:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: The pull policy, update strategy and grace period are written out at Kubernetes' defaults.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled to the end, also after a restart; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-two-shards/to.yaml
      edits:
      - - 27
        - 28
        - |
          kind: Redis
      - - 30
        - 31
        - |2
            namespace: reed-lab
      - [40, 42, '']
    to.yaml:
      like: redis-operator-defaults-written-out/from.yaml
      edits:
      - - 40
        - 40
        - |2
              imagePullPolicy: IfNotPresent
              updateStrategy:
                type: RollingUpdate
            terminationGracePeriodSeconds: 30
redis-operator-exporter-enabled:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: The metrics exporter is switched on.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [heath-port/carts]
  observed: The pod template gained an exporter container and the only pod was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-defaults-written-out/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: heath-port
    to.yaml:
      like: redis-operator-exporter-enabled/from.yaml
      edits:
      - - 40
        - 40
        - |2
            redisExporter:
              enabled: true
              image: quay.io/opstree/redis-exporter:v1.44.0
redis-operator-on-delete-image-change:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: The image changes under the OnDelete strategy.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The pod template took the new image and the pod was kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-exporter-enabled/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: grove-mill
      - - 40
        - 40
        - |2
              updateStrategy:
                type: OnDelete
    to.yaml:
      like: redis-operator-on-delete-image-change/from.yaml
      edits:
      - - 33
        - 34
        - |2
              image: quay.io/opstree/redis:v7.2.11
redis-operator-password-changed:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: The password in the referenced Secret changes.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The edit started no reconciliation; a full one after an operator restart kept the template and the pod, and set
    no password on the server.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-exporter-enabled/from.yaml
      edits:
      - - 26
        - 26
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: carts-login
            namespace: delta-books
          stringData:
            password: invented-one
          ---
      - - 30
        - 31
        - |2
            namespace: delta-books
      - - 40
        - 40
        - |2
              redisSecret:
                name: carts-login
                key: password
    to.yaml:
      like: redis-operator-password-changed/from.yaml
      edits:
      - - 32
        - 33
        - |2
            password: invented-two
redis-operator-replication-memory-raised:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: Memory doubles on a RedisReplication.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [birch-books/carts]
  observed: The pod template took the new memory and pods 2, 1 and 0 were replaced in turn by the StatefulSet controller,
    with no switchover beforehand.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-exporter-enabled/from.yaml
      edits:
      - - 27
        - 28
        - |
          kind: RedisReplication
      - - 30
        - 31
        - |2
            namespace: birch-books
      - - 40
        - 40
        - |2
            clusterSize: 3
    to.yaml:
      like: redis-operator-replication-memory-raised/from.yaml
      edits:
      - - 37
        - 38
        - |2
                  memory: 2Gi
      - - 39
        - 40
        - |2
                  memory: 2Gi
redis-operator-replication-scale-down:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: A RedisReplication with volumes goes from three pods to two.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Pod 2, a replica, was removed and its claim kept; the template and the other two pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-storage-without-persistence/to.yaml
      edits:
      - - 34
        - 35
        - |
          kind: RedisReplication
      - - 37
        - 38
        - |2
            namespace: larch-post
      - [48, 49, '']
    to.yaml:
      like: redis-operator-replication-scale-down/from.yaml
      edits:
      - - 47
        - 48
        - |2
            clusterSize: 2
redis-operator-replication-scale-up:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: A RedisReplication goes from two pods to three.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: One pod was added and made a replica; the first two kept their uids.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-replication-memory-raised/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: willow-works
      - - 40
        - 41
        - |2
            clusterSize: 2
    to.yaml:
      like: redis-operator-replication-scale-up/from.yaml
      edits:
      - - 40
        - 41
        - |2
            clusterSize: 3
redis-operator-resource-annotation:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: The resource itself gains an annotation.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [quarry-works/carts]
  observed: The resource's annotation was copied to the pod template and the only pod was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-exporter-enabled/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: quarry-works
    to.yaml:
      like: redis-operator-resource-annotation/from.yaml
      edits:
      - - 31
        - 31
        - |2
            annotations:
              example.com/owner: web
redis-operator-resources-respelled:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: The same CPU and memory are written in other units.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled to the end, also after a restart; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-resource-annotation/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: pine-lab
    to.yaml:
      like: redis-operator-resources-respelled/from.yaml
      edits:
      - - 36
        - 38
        - |2
                  cpu: '0.5'
                  memory: 1024Mi
      - - 39
        - 40
        - |2
                  memory: 1024Mi
redis-operator-storage-added:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: A volume is added to a Redis that had none.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: The API server forbade the operator's StatefulSet update at every reconciliation; no claim was made, the pod was
    kept, and the resource's status showed nothing.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-storage-without-persistence/from.yaml
      edits:
      - - 34
        - 35
        - |
          kind: Redis
      - - 37
        - 38
        - |2
            namespace: tarn-mill
      - [47, 49, '']
    to.yaml:
      like: redis-operator-replication-scale-down/to.yaml
      edits:
      - - 34
        - 35
        - |
          kind: Redis
      - - 37
        - 38
        - |2
            namespace: tarn-mill
      - [47, 48, '']
redis-operator-storage-class-changed:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: The storage class changes.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Reconciled to the end with no error, but the claim template and the claim kept the old class; the pod was kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-storage-added/to.yaml
      edits:
      - - 33
        - 33
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: swift
          provisioner: disk.csi.example.com
          allowVolumeExpansion: true
          ---
      - - 37
        - 38
        - |2
            namespace: quarry-hall
    to.yaml:
      like: redis-operator-storage-class-changed/from.yaml
      edits:
      - - 59
        - 60
        - |2
                  storageClassName: swift
redis-operator-storage-grown-recreate:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: The volume grows on a RedisReplication that has the recreate-statefulset annotation.
  args: []
  verdict: disruptive
  rules: [restart, outage]
  restarts: true
  restarted: [tarn-shop/carts]
  observed: 'The claims grew, then the operator deleted the StatefulSet together with its pods: all three went at once and
    came back on the same claims.'
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-replication-scale-down/from.yaml
      edits:
      - - 37
        - 38
        - |2
            namespace: tarn-shop
            annotations:
              redis.opstreelabs.in/recreate-statefulset: 'true'
    to.yaml:
      like: redis-operator-storage-grown-recreate/from.yaml
      edits:
      - - 58
        - 59
        - |2
                      storage: 20Gi
redis-operator-storage-shrunk:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: The volume request is halved.
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  observed: The operator tried to shrink the claim, the API server refused (field can not be less than status.capacity), and
    every reconciliation failed; the pod was kept and the resource's status showed nothing.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-storage-added/to.yaml
      edits:
      - - 37
        - 38
        - |2
            namespace: delta-post
    to.yaml:
      like: redis-operator-storage-shrunk/from.yaml
      edits:
      - - 55
        - 56
        - |2
                      storage: 5Gi
redis-operator-tls-enabled:
  source: OT-CONTAINER-KIT/redis-operator v0.26.0, run against kube-apiserver 1.34
  summary: TLS is switched on.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [larch-hall/carts]
  observed: The pod template gained a TLS volume, environment and probe flags, and the only pod was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-resources-respelled/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: larch-hall
    to.yaml:
      like: redis-operator-tls-enabled/from.yaml
      edits:
      - - 26
        - 26
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: carts-cert
            namespace: larch-hall
          stringData:
            ca.crt: invented authority
            tls.crt: invented certificate
            tls.key: invented key
          ---
      - - 40
        - 40
        - |2
            TLS:
              secret:
                secretName: carts-cert
redis-operator-upgrade-changes-selector:
  source: https://github.com/OT-CONTAINER-KIT/redis-operator/issues/412
  summary: After 0.9 the operator writes other selector labels, so it can no longer update the StatefulSets of an existing
    cluster.
  args: []
  verdict: [unknown, blocked]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-deleted/to.yaml
      edits:
      - - 6
        - 6
        - |2
            labels:
              app.kubernetes.io/name: redis-operator
      - - 18
        - 25
        - |2
                - name: manager
                  image: quay.io/opstree/redis-operator:v0.9.0
      - - 26
        - 28
        - |
          apiVersion: redis.redis.opstreelabs.in/v1beta1
          kind: RedisCluster
      - - 29
        - 32
        - |2
            name: sessions
            namespace: web
          spec:
            clusterSize: 3
            kubernetesConfig:
              image: quay.io/opstree/redis:v6.2.5
            storage:
              volumeClaimTemplate:
                spec:
                  accessModes:
                  - ReadWriteOnce
                  resources:
                    requests:
                      storage: 2Gi
    to.yaml:
      like: redis-operator-upgrade-changes-selector/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: quay.io/opstree/redis-operator:v0.13.0
redis-operator-upgrade-cluster:
  source: OT-CONTAINER-KIT/redis-operator v0.25.0 then v0.26.0, run against kube-apiserver 1.34
  summary: Only the operator moves, from v0.25.0 to v0.26.0, under a RedisCluster with volumes.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The new operator reconciled to the end; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-cluster-deleted/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: quay.io/opstree/redis-operator:v0.25.0
      - - 22
        - 23
        - |2
                    value: quay.io/opstree/redis-operator:v0.25.0
      - - 37
        - 38
        - |2
            namespace: quarry-port
    to.yaml:
      like: redis-operator-cluster-deleted/from.yaml
      edits:
      - - 37
        - 38
        - |2
            namespace: quarry-port
redis-operator-upgrade-embedded-sentinel:
  source: OT-CONTAINER-KIT/redis-operator v0.25.0 then v0.26.0, run against kube-apiserver 1.34
  summary: Only the operator moves, from v0.25.0 to v0.26.0, under a RedisReplication with spec.sentinel.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [tarn-desk/carts]
  observed: The Redis container gained a preStop hook and its three pods were replaced; the sentinel pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-replication-scale-up/to.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: quay.io/opstree/redis-operator:v0.25.0
      - - 22
        - 23
        - |2
                    value: quay.io/opstree/redis-operator:v0.25.0
      - - 30
        - 31
        - |2
            namespace: tarn-desk
      - - 41
        - 41
        - |2
            sentinel:
              size: 3
              image: quay.io/opstree/redis-sentinel:v7.2.7
    to.yaml:
      like: redis-operator-upgrade-embedded-sentinel/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: quay.io/opstree/redis-operator:v0.26.0
      - - 22
        - 23
        - |2
                    value: quay.io/opstree/redis-operator:v0.26.0
redis-operator-upgrade-init-container-gate:
  source: OT-CONTAINER-KIT/redis-operator v0.25.0 then v0.26.0, run against kube-apiserver 1.34
  summary: Only the operator moves, from v0.25.0 to v0.26.0, with the GenerateConfigInInitContainer gate on.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [reed-yard/carts]
  observed: The init container's image followed INIT_CONTAINER_IMAGE and the only pod was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-storage-shrunk/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: quay.io/opstree/redis-operator:v0.25.0
      - - 22
        - 23
        - |2
                    value: quay.io/opstree/redis-operator:v0.25.0
      - - 25
        - 25
        - |2
                  - name: FEATURE_GATES
                    value: GenerateConfigInInitContainer=true
      - - 37
        - 38
        - |2
            namespace: reed-yard
    to.yaml:
      like: redis-operator-upgrade-init-container-gate/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: quay.io/opstree/redis-operator:v0.26.0
      - - 22
        - 23
        - |2
                    value: quay.io/opstree/redis-operator:v0.26.0
redis-operator-upgrade-replication:
  source: OT-CONTAINER-KIT/redis-operator v0.25.0 then v0.26.0, run against kube-apiserver 1.34
  summary: Only the operator moves, from v0.25.0 to v0.26.0, under a RedisReplication with volumes.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The new operator reconciled to the end; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-upgrade-cluster/from.yaml
      edits:
      - - 34
        - 35
        - |
          kind: RedisReplication
      - - 37
        - 38
        - |2
            namespace: yarrow-desk
      - [48, 49, '']
      - [58, 59, '']
    to.yaml:
      like: redis-operator-replication-scale-down/from.yaml
      edits:
      - - 37
        - 38
        - |2
            namespace: yarrow-desk
redis-operator-upgrade-standalone:
  source: OT-CONTAINER-KIT/redis-operator v0.25.0 then v0.26.0, run against kube-apiserver 1.34
  summary: Only the operator moves, from v0.25.0 to v0.26.0, under a standalone Redis with a volume.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The new operator reconciled to the end; the pod template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-upgrade-init-container-gate/from.yaml
      edits:
      - [25, 27, '']
      - - 39
        - 40
        - |2
            namespace: upland-lab
    to.yaml:
      like: redis-operator-storage-shrunk/from.yaml
      edits:
      - - 37
        - 38
        - |2
            namespace: upland-lab
redis-operator-upgrade-tls:
  source: OT-CONTAINER-KIT/redis-operator v0.25.0 then v0.26.0, run against kube-apiserver 1.34
  summary: Only the operator moves, from v0.25.0 to v0.26.0, under a standalone Redis with TLS.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [pine-desk/carts]
  observed: The probes' commands changed, REDIS_TLS_CA_CERT left the environment, and the only pod was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: redis-operator-tls-enabled/to.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: quay.io/opstree/redis-operator:v0.25.0
      - - 22
        - 23
        - |2
                    value: quay.io/opstree/redis-operator:v0.25.0
      - - 30
        - 31
        - |2
            namespace: pine-desk
      - - 40
        - 41
        - |2
            namespace: pine-desk
    to.yaml:
      like: redis-operator-tls-enabled/to.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: pine-desk
      - - 40
        - 41
        - |2
            namespace: pine-desk
strimzi-beside-a-lookalike:
  source: https://github.com/strimzi/strimzi-kafka-operator/blob/0.48.0/kafka-versions.yaml
  summary: 'Constructed: another vendor''s operator has strimzi in its name.'
  args: []
  verdict: blocked
  rules: [engine-uncertified]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: strimzi-cluster-operator, namespace: ops}
      spec:
        selector: {matchLabels: {app: strimzi-cluster-operator}}
        template:
          metadata: {labels: {app: strimzi-cluster-operator}}
          spec:
            containers:
              - name: main
                image: quay.io/strimzi/operator:0.47.0
                env: [{name: STRIMZI_NAMESPACE, value: "*"}]
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: schema-helper, namespace: shop}
      spec:
        selector: {matchLabels: {app: schema-helper}}
        template:
          metadata: {labels: {app: schema-helper}}
          spec:
            containers:
              - name: operator
                image: registry.example.com/acme/strimzi-schema-operator:0.6.0
      ---
      apiVersion: kafka.strimzi.io/v1beta2
      kind: Kafka
      metadata:
        name: bus
        namespace: shop
        annotations: {strimzi.io/kraft: enabled, strimzi.io/node-pools: enabled}
      spec:
        kafka:
          version: 3.9.1
          listeners: [{name: plain, port: 9092, type: internal, tls: false}]
    to.yaml:
      like: strimzi-beside-a-lookalike/from.yaml
      edits:
      - - 10
        - 11
        - |2
                    image: quay.io/strimzi/operator:0.48.0
strimzi-controller-quorum-shrinks:
  source: https://github.com/strimzi/strimzi-kafka-operator/issues/10359
  summary: A pool of combined controllers and brokers is drained and scaled down, but the quorum is static and cannot be scaled,
    so the roll sticks.
  args: [--fact, brokers-drained=true]
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: strimzi-cluster-operator
        namespace: streams
        labels:
          app.kubernetes.io/name: strimzi-cluster-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: strimzi-cluster-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: strimzi-cluster-operator
          spec:
            serviceAccountName: strimzi-cluster-operator
            containers:
            - name: strimzi-cluster-operator
              image: quay.io/strimzi/operator:0.42.0
              env:
              - name: STRIMZI_NAMESPACE
                value: streams
      ---
      apiVersion: kafka.strimzi.io/v1beta2
      kind: Kafka
      metadata:
        name: taps
        namespace: streams
        annotations:
          strimzi.io/kraft: enabled
          strimzi.io/node-pools: enabled
      spec:
        kafka:
          version: 3.7.1
          metadataVersion: 3.7-IV4
          listeners:
          - name: plain
            port: 9092
            type: internal
            tls: false
          config:
            default.replication.factor: 3
            min.insync.replicas: 2
        entityOperator:
          topicOperator: {}
      ---
      apiVersion: kafka.strimzi.io/v1beta2
      kind: KafkaNodePool
      metadata:
        name: mixed
        namespace: streams
        labels:
          strimzi.io/cluster: taps
      spec:
        replicas: 4
        roles:
        - controller
        - broker
        storage:
          type: persistent-claim
          size: 100Gi
          deleteClaim: false
    to.yaml:
      like: strimzi-controller-quorum-shrinks/from.yaml
      edits:
      - - 57
        - 58
        - |2
            replicas: 3
strimzi-first-pool-misnamed:
  source: https://github.com/strimzi/strimzi-kafka-operator/pull/9195
  summary: 'Vendor notice: a cluster moves to node pools with a pool not named kafka, so its brokers come back under new names
    on empty volumes.'
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: strimzi-controller-quorum-shrinks/to.yaml
      edits:
      - [31, 34, '']
      - - 37
        - 38
        - |2
              replicas: 3
      - - 43
        - 65
        - |2
              storage:
                type: persistent-claim
                size: 100Gi
                deleteClaim: false
            zookeeper:
              replicas: 3
              storage:
                type: persistent-claim
                size: 10Gi
                deleteClaim: false
    to.yaml:
      like: strimzi-first-pool-misnamed/from.yaml
      edits:
      - - 31
        - 31
        - |2
            annotations:
              strimzi.io/node-pools: enabled
      - - 50
        - 50
        - |
          ---
          apiVersion: kafka.strimzi.io/v1beta2
          kind: KafkaNodePool
          metadata:
            name: brokers
            namespace: streams
            labels:
              strimzi.io/cluster: taps
          spec:
            replicas: 3
            roles:
            - broker
            storage:
              type: persistent-claim
              size: 100Gi
              deleteClaim: false
strimzi-log-level-rolls-controllers:
  source: https://github.com/strimzi/strimzi-kafka-operator/blob/0.45.2/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/KafkaReconciler.java
  summary: 'Constructed from the source: under Kafka 3.x the whole logging configuration is hashed into the pods of controller-only
    nodes.'
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  labelled: model-labelled
  files:
    from.yaml:
      like: strimzi-controller-quorum-shrinks/to.yaml
      edits:
      - [0, 1, '']
      - - 5
        - 8
        - |2
            namespace: stream
      - [9, 10, '']
      - - 12
        - 13
        - |2
                name: op
      - - 16
        - 17
        - |2
                  name: op
      - [18, 19, '']
      - - 20
        - 25
        - |2
                - name: operator
                  image: quay.io/strimzi/operator:0.45.2
      - - 29
        - 31
        - |2
            name: relay
            namespace: stream
      - - 36
        - 38
        - |2
              version: 3.9.1
      - - 39
        - 41
        - |2
              - name: tls
                port: 9093
      - - 42
        - 43
        - |2
                tls: true
      - - 44
        - 44
        - |2
                min.insync.replicas: 2
      - - 45
        - 46
        - |2
              logging:
                type: inline
                loggers:
                  kafka.root.logger.level: INFO
      - - 52
        - 54
        - |2
            name: quorum
            namespace: stream
      - - 55
        - 56
        - |2
              strimzi.io/cluster: relay
      - - 60
        - 60
        - |2
            storage:
              type: persistent-claim
              size: 10Gi
          ---
          apiVersion: kafka.strimzi.io/v1beta2
          kind: KafkaNodePool
          metadata:
            name: brokers
            namespace: stream
            labels:
              strimzi.io/cluster: relay
          spec:
            replicas: 3
            roles:
      - [64, 65, '']
    to.yaml:
      like: strimzi-log-level-rolls-controllers/from.yaml
      edits:
      - - 40
        - 41
        - |2
                  kafka.root.logger.level: WARN
strimzi-threads-doubled-near-miss:
  source: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/resource/KafkaRoller.java
  summary: 'Constructed from the source: a thread pool is exactly doubled, which Kafka does live.'
  args: []
  verdict: safe
  rules: []
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: strimzi-log-level-rolls-controllers/to.yaml
      edits:
      - - 16
        - 17
        - |2
                  image: quay.io/strimzi/operator:1.2.0
      - - 18
        - 19
        - |
          apiVersion: kafka.strimzi.io/v1
      - [23, 26, '']
      - - 28
        - 29
        - |2
              version: 4.2.0
      - - 37
        - 41
        - |2
                num.io.threads: 8
      - - 44
        - 45
        - |
          apiVersion: kafka.strimzi.io/v1
      - - 59
        - 60
        - |
          apiVersion: kafka.strimzi.io/v1
    to.yaml:
      like: strimzi-threads-doubled-near-miss/from.yaml
      edits:
      - - 34
        - 35
        - |2
                num.io.threads: 16
strimzi-threads-more-than-doubled:
  source: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/resource/KafkaRoller.java
  summary: 'Constructed from the source: Kafka refuses to more than double a thread pool live, so the roller restarts each
    node.'
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  labelled: model-labelled
  files:
    from.yaml:
      like: strimzi-threads-doubled-near-miss/from.yaml
      edits: []
    to.yaml:
      like: strimzi-threads-more-than-doubled/from.yaml
      edits:
      - - 34
        - 35
        - |2
                num.io.threads: 32
strimzi-topic-leaves-the-release:
  source: https://github.com/strimzi/strimzi-kafka-operator/issues/1593
  summary: A KafkaTopic leaves the release, and the topic operator deletes the topic with its records (reinstall recast as
    a prune).
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: strimzi-controller-quorum-shrinks/to.yaml
      edits:
      - - 65
        - 65
        - |
          ---
          apiVersion: kafka.strimzi.io/v1beta2
          kind: KafkaTopic
          metadata:
            name: swipes
            namespace: streams
            labels:
              strimzi.io/cluster: taps
          spec:
            partitions: 6
            replicas: 3
            config:
              retention.ms: 86400000
    to.yaml:
      like: strimzi-controller-quorum-shrinks/to.yaml
      edits: []
strimzi-topic-partitions-lowered:
  source: https://github.com/strimzi/strimzi-kafka-operator/issues/3650
  summary: A topic is asked for fewer partitions, which the topic operator refuses at every reconciliation (recast onto a
    newer release).
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: strimzi-topic-leaves-the-release/from.yaml
      edits: []
    to.yaml:
      like: strimzi-topic-partitions-lowered/from.yaml
      edits:
      - - 74
        - 75
        - |2
            partitions: 3
strimzi-topic-pruned-without-its-kafka:
  source: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/topic-operator/src/main/java/io/strimzi/operator/topic/BatchingTopicController.java
  summary: 'Constructed from the source: a folder of KafkaTopics, whose Kafka is deployed elsewhere, loses one.'
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: false
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: kafka.strimzi.io/v1
      kind: KafkaTopic
      metadata:
        name: invoices
        namespace: stream
        labels:
          strimzi.io/cluster: relay
      spec:
        partitions: 6
        replicas: 3
      ---
      apiVersion: kafka.strimzi.io/v1
      kind: KafkaTopic
      metadata:
        name: refunds
        namespace: stream
        labels:
          strimzi.io/cluster: relay
      spec:
        partitions: 6
        replicas: 3
    to.yaml:
      like: strimzi-topic-pruned-without-its-kafka/from.yaml
      edits:
      - [0, 11, '']
strimzi-topic-resource-renamed:
  source: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/topic-operator/src/main/java/io/strimzi/operator/topic/BatchingTopicController.java
  summary: 'Constructed from the source: a KafkaTopic is renamed and keeps its topicName; pruning the old resource deletes
    the topic.'
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: strimzi-threads-more-than-doubled/to.yaml
      edits:
      - [34, 35, '']
      - - 67
        - 67
        - |
          ---
          apiVersion: kafka.strimzi.io/v1
          kind: KafkaTopic
          metadata:
            name: invoices
            namespace: stream
            labels:
              strimzi.io/cluster: relay
          spec:
            partitions: 6
            replicas: 3
    to.yaml:
      like: strimzi-topic-resource-renamed/from.yaml
      edits:
      - - 70
        - 71
        - |2
            name: billing-invoices
      - - 75
        - 75
        - |2
            topicName: invoices
strimzi-watched-namespace-switched-off:
  source: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly/EntityOperatorReconciler.java
  summary: 'Constructed from the source: from 1.0.1 a watchedNamespace elsewhere needs an operator variable; without it the
    entity operator is deleted and the Kafka is NotReady.'
  args: []
  verdict: blocked
  rules: [feature-gated]
  restarts: true
  labelled: model-labelled
  files:
    from.yaml:
      like: strimzi-threads-more-than-doubled/to.yaml
      edits:
      - - 16
        - 17
        - |2
                  image: quay.io/strimzi/operator:1.0.0
      - [34, 35, '']
      - - 36
        - 37
        - |2
              topicOperator:
                watchedNamespace: topics
    to.yaml:
      like: strimzi-watched-namespace-switched-off/from.yaml
      edits:
      - - 16
        - 17
        - |2
                  image: quay.io/strimzi/operator:1.0.1
zalando-additional-volume:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: An emptyDir volume is mounted in the database container.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [vale-db/shop-stock]
  observed: The volume and its mount entered the pod template; the replica was replaced, the primary was switched over, and
    the old primary was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: dragonfly-snapshot-volume-added/from.yaml
      edits:
      - - 4
        - 6
        - |2
            name: postgres-operator
            namespace: pg-system
      - - 10
        - 11
        - |2
                name: postgres-operator
      - - 14
        - 15
        - |2
                  name: postgres-operator
      - - 16
        - 17
        - |2
                serviceAccountName: postgres-operator
      - - 18
        - 20
        - |2
                - name: postgres-operator
                  image: ghcr.io/zalando/postgres-operator:v2.0.1
      - - 21
        - 23
        - |2
                  - name: POSTGRES_OPERATOR_CONFIGURATION_OBJECT
                    value: postgres-operator
          ---
          apiVersion: acid.zalan.do/v1
          kind: OperatorConfiguration
          metadata:
            name: postgres-operator
            namespace: pg-system
          configuration:
            kubernetes:
              watched_namespace: '*'
      - - 31
        - 33
        - |
          apiVersion: acid.zalan.do/v1
          kind: postgresql
      - - 34
        - 36
        - |2
            name: shop-stock
            namespace: vale-db
      - - 37
        - 39
        - |2
            teamId: shop
            numberOfInstances: 2
            postgresql:
              version: '17'
            volume:
              size: 10Gi
              storageClass: elastic
      - - 44
        - 45
        - |2
                cpu: '1'
                memory: 2Gi
    to.yaml:
      like: zalando-additional-volume/from.yaml
      edits:
      - - 60
        - 60
        - |2
            additionalVolumes:
            - name: scratch
              mountPath: /scratch
              volumeSource:
                emptyDir: {}
zalando-cluster-leaves-the-release:
  source: https://github.com/zalando/postgres-operator/issues/1075
  summary: The postgresql resource leaves the release, and the operator deletes its claims.
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-additional-volume/from.yaml
      edits:
      - - 6
        - 6
        - |2
            labels:
              app.kubernetes.io/name: postgres-operator
      - - 10
        - 11
        - |2
                app.kubernetes.io/name: postgres-operator
      - - 14
        - 15
        - |2
                  app.kubernetes.io/name: postgres-operator
      - - 19
        - 20
        - |2
                  image: ghcr.io/zalando/postgres-operator:v1.13.0
      - [25, 41, '']
      - - 43
        - 45
        - |2
            name: crew-rota
            namespace: staff
      - - 46
        - 47
        - |2
            teamId: crew
      - - 49
        - 50
        - |2
              version: '16'
      - - 51
        - 60
        - |2
              size: 20Gi
            users:
              planner: []
            databases:
              rota: planner
    to.yaml:
      like: zalando-cluster-leaves-the-release/from.yaml
      edits:
      - [25, 42, '']
zalando-config-default-image-no-restart:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The configuration's default image changes and the operator's Deployment does not.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Two periodic syncs of the running operator changed nothing. Once the operator was restarted, it put the new image
    in the template and replaced both pods.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-additional-volume/from.yaml
      edits:
      - - 32
        - 32
        - |2
            docker_image: ghcr.io/zalando/spilo-17:4.0-p2
      - - 43
        - 45
        - |2
            name: shop-claims
            namespace: sorrel-db
    to.yaml:
      like: zalando-config-default-image-no-restart/from.yaml
      edits:
      - - 32
        - 33
        - |2
            docker_image: ghcr.io/zalando/spilo-17:4.0-p3
zalando-defaults-written-out:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The default image, shared-memory volume, Patroni timings and switched-off features are written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator finished the update and a later full sync; the template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-additional-volume/from.yaml
      edits:
      - - 32
        - 32
        - |2
            docker_image: ghcr.io/zalando/spilo-17:4.0-p3
      - - 44
        - 45
        - |2
            namespace: inlet-db
    to.yaml:
      like: zalando-defaults-written-out/from.yaml
      edits:
      - - 61
        - 61
        - |2
            dockerImage: ghcr.io/zalando/spilo-17:4.0-p3
            enableShmVolume: true
            enableMasterLoadBalancer: false
            enableConnectionPooler: false
            enableLogicalBackup: false
            patroni:
              ttl: 30
              loop_wait: 10
              retry_timeout: 10
zalando-deleted-without-annotation:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The resource is removed without the annotation that the configuration demands for deletion.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: 'The resource was gone, but the operator logged that it ignored the deletion: the StatefulSet, pods, claims and
    Secrets remained.'
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-additional-volume/from.yaml
      edits:
      - - 32
        - 32
        - |2
              delete_annotation_name_key: delete-clustername
      - - 43
        - 45
        - |2
            name: shop-orders
            namespace: delta-db
    to.yaml:
      like: zalando-deleted-without-annotation/from.yaml
      edits:
      - [40, 61, '']
zalando-hba-rule:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: A pg_hba rule is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [juniper-db/shop-routes]
  observed: The rules went to Patroni's API, but SPILO_CONFIGURATION changed in the pod template as well; the replica was
    replaced, the primary was switched over, and the old primary was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-additional-volume/from.yaml
      edits:
      - - 43
        - 45
        - |2
            name: shop-routes
            namespace: juniper-db
      - - 60
        - 60
        - |2
            patroni:
              pg_hba:
              - local all all trust
              - hostssl replication standby all scram-sha-256
              - hostssl all all all scram-sha-256
    to.yaml:
      like: zalando-hba-rule/from.yaml
      edits:
      - - 65
        - 65
        - |2
              - host all all 10.0.0.0/8 scram-sha-256
zalando-image-changed:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The resource's Spilo image moves to a newer build.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [larch-db/shop-permits]
  observed: The image changed in the pod template; the replica was replaced, the primary was switched over, and the old primary
    was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-additional-volume/from.yaml
      edits:
      - - 43
        - 45
        - |2
            name: shop-permits
            namespace: larch-db
      - - 60
        - 60
        - |2
            dockerImage: ghcr.io/zalando/spilo-17:4.0-p2
    to.yaml:
      like: zalando-image-changed/from.yaml
      edits:
      - - 60
        - 61
        - |2
            dockerImage: ghcr.io/zalando/spilo-17:4.0-p3
zalando-image-changed-lazy:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The resource's Spilo image changes under enable_lazy_spilo_upgrade.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator finished the update and a later full sync; the StatefulSet had the new image and the pods were kept
    on the old one.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-defaults-written-out/from.yaml
      edits:
      - - 32
        - 33
        - |2
            enable_lazy_spilo_upgrade: true
      - - 61
        - 61
        - |2
            dockerImage: ghcr.io/zalando/spilo-17:4.0-p2
    to.yaml:
      like: zalando-image-changed-lazy/from.yaml
      edits:
      - - 61
        - 62
        - |2
            dockerImage: ghcr.io/zalando/spilo-17:4.0-p3
zalando-inherited-annotation:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The resource gains an annotation that the configuration lists under inherited_annotations.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The StatefulSet was recreated around its pods and the annotation was patched onto them; no pod was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-additional-volume/from.yaml
      edits:
      - - 32
        - 32
        - |2
              inherited_annotations:
              - owned-by
      - - 43
        - 45
        - |2
            name: shop-menus
            namespace: grove-db
    to.yaml:
      like: zalando-inherited-annotation/from.yaml
      edits:
      - - 47
        - 47
        - |2
            annotations:
              owned-by: retail
zalando-inherited-label:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The resource gains a label that the configuration lists under inherited_labels.
  args: []
  verdict: null
  rules: []
  restarts: true
  restarted: [ember-db/shop-ledger]
  observed: The edit started no update. At the next periodic sync (resync_period, shortened for the run) the label entered
    the pod template and both pods were replaced, with a switchover.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-additional-volume/from.yaml
      edits:
      - - 32
        - 32
        - |2
              inherited_labels:
              - environment
      - - 43
        - 45
        - |2
            name: shop-ledger
            namespace: ember-db
    to.yaml:
      like: zalando-inherited-label/from.yaml
      edits:
      - - 47
        - 47
        - |2
            labels:
              environment: production
zalando-initdb-option:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: An initdb option is added to a running cluster.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [marsh-db/shop-parcels]
  observed: SPILO_CONFIGURATION changed in the pod template; the replica was replaced, the primary was switched over, and
    the old primary was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-additional-volume/from.yaml
      edits:
      - - 43
        - 45
        - |2
            name: shop-parcels
            namespace: marsh-db
    to.yaml:
      like: zalando-initdb-option/from.yaml
      edits:
      - - 60
        - 60
        - |2
            patroni:
              initdb:
                data-checksums: 'true'
zalando-instances-down-primary:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: Instances go from two to one after a switchover left the primary on the second pod.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator switched the primary over to the first pod, then the second pod was removed; its claim remained.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-additional-volume/from.yaml
      edits:
      - - 44
        - 45
        - |2
            namespace: larch-db
    to.yaml:
      like: zalando-instances-down-primary/from.yaml
      edits:
      - - 47
        - 48
        - |2
            numberOfInstances: 1
zalando-instances-up:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: Instances go from two to three.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: A third pod and claim were created; the other pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-defaults-written-out/from.yaml
      edits:
      - [32, 33, '']
      - - 44
        - 45
        - |2
            name: shop-tariffs
    to.yaml:
      like: zalando-instances-up/from.yaml
      edits:
      - - 47
        - 48
        - |2
            numberOfInstances: 3
zalando-log-rotation-parameter:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: log_rotation_age, which PostgreSQL can reload, is set.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [sorrel-db/shop-billing]
  observed: SPILO_CONFIGURATION changed in the pod template, and nothing went to Patroni's API; the replica was replaced,
    the primary was switched over, and the old primary was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-config-default-image-no-restart/to.yaml
      edits:
      - [32, 33, '']
      - - 44
        - 45
        - |2
            name: shop-billing
    to.yaml:
      like: zalando-log-rotation-parameter/from.yaml
      edits:
      - - 50
        - 50
        - |2
              parameters:
                log_rotation_age: 12h
zalando-major-version-down:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: PostgreSQL goes back from 17 to 16.
  args: []
  verdict: null
  rules: []
  restarts: true
  restarted: [kelp-db/shop-tickets]
  observed: Accepted. The operator logged that no change was needed, yet PGVERSION became 16 and both pods were replaced,
    with a switchover. No downgrade was attempted and the status was Running; the simulated servers stayed on 17.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-log-rotation-parameter/from.yaml
      edits:
      - - 43
        - 45
        - |2
            name: shop-tickets
            namespace: kelp-db
    to.yaml:
      like: zalando-major-version-down/from.yaml
      edits:
      - - 49
        - 50
        - |2
              version: '16'
zalando-major-version-skipped:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: PostgreSQL goes from 14 straight to 17.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [orchard-db/shop-stock]
  observed: 'Nothing refused the jump: PGVERSION changed, both pods were replaced, and the operator ran inplace_upgrade.py
    once on the primary. The script itself was simulated.'
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-instances-down-primary/from.yaml
      edits:
      - - 44
        - 45
        - |2
            namespace: orchard-db
      - - 49
        - 50
        - |2
              version: '14'
    to.yaml:
      like: zalando-major-version-skipped/from.yaml
      edits:
      - - 49
        - 50
        - |2
              version: '17'
zalando-major-version-unlisted:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The version is set to one that the schema does not list.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The API server refused: spec.postgresql.version supports only 14 to 18.'
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-major-version-down/from.yaml
      edits:
      - - 43
        - 44
        - |2
            name: shop-orders
    to.yaml:
      like: zalando-major-version-unlisted/from.yaml
      edits:
      - - 49
        - 50
        - |2
              version: '19'
zalando-major-version-up:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: PostgreSQL goes from 16 to 17 under the default upgrade mode.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [heron-db/shop-rota]
  observed: PGVERSION changed and both pods were replaced, with a switchover; the operator then ran inplace_upgrade.py on
    the primary. The script itself was simulated.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-major-version-down/to.yaml
      edits:
      - - 43
        - 45
        - |2
            name: shop-rota
            namespace: heron-db
    to.yaml:
      like: zalando-major-version-up/from.yaml
      edits:
      - - 49
        - 50
        - |2
              version: '17'
zalando-max-connections-lowered:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: max_connections is lowered.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [delta-db/shop-menus]
  observed: The value went to Patroni's API and, with the restart that the simulated Patroni reported pending, the operator
    restarted the primary's server first and then the replica's. No pod was replaced and there was no switchover.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-deleted-without-annotation/from.yaml
      edits:
      - [32, 33, '']
      - - 44
        - 45
        - |2
            name: shop-menus
      - - 51
        - 51
        - |2
              parameters:
                max_connections: '300'
    to.yaml:
      like: zalando-max-connections-lowered/from.yaml
      edits:
      - - 51
        - 52
        - |2
                max_connections: '200'
zalando-memory-outside-maintenance-window:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The memory limit doubles outside the maintenance window.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [grove-db/shop-fleet]
  observed: The window held nothing back; the replica was replaced, the primary was switched over, and the old primary was
    replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-major-version-up/to.yaml
      edits:
      - - 43
        - 45
        - |2
            name: shop-fleet
            namespace: grove-db
      - - 60
        - 60
        - |2
            maintenanceWindows:
            - Sun:12:00-13:00
    to.yaml:
      like: zalando-memory-outside-maintenance-window/from.yaml
      edits:
      - - 59
        - 60
        - |2
                memory: 4Gi
zalando-memory-with-pooler:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The database's memory limit doubles while a pooler runs.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [birch-db/shop-permits]
  observed: Both database pods were replaced, with a switchover; the pooler's pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-image-changed/to.yaml
      edits:
      - - 44
        - 45
        - |2
            namespace: birch-db
      - - 60
        - 61
        - |2
            enableConnectionPooler: true
    to.yaml:
      like: zalando-memory-with-pooler/from.yaml
      edits:
      - - 59
        - 60
        - |2
                memory: 4Gi
zalando-node-affinity:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: A node affinity is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [thicket-db/shop-tariffs]
  observed: The StatefulSet was recreated with the affinity; the replica was replaced, the primary was switched over, and
    the old primary was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-instances-up/from.yaml
      edits:
      - - 44
        - 45
        - |2
            namespace: thicket-db
    to.yaml:
      like: zalando-node-affinity/from.yaml
      edits:
      - - 60
        - 60
        - |2
            nodeAffinity:
              requiredDuringSchedulingIgnoredDuringExecution:
                nodeSelectorTerms:
                - matchExpressions:
                  - key: pool
                    operator: In
                    values:
                    - data
zalando-one-instance-memory:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The memory limit doubles on a single instance.
  args: []
  verdict: disruptive
  rules: [restart, outage]
  restarts: true
  restarted: [birch-db/shop-fleet]
  observed: The only pod was deleted and recreated, with no replica to switch to.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-instances-down-primary/to.yaml
      edits:
      - - 43
        - 45
        - |2
            name: shop-fleet
            namespace: birch-db
    to.yaml:
      like: zalando-one-instance-memory/from.yaml
      edits:
      - - 59
        - 60
        - |2
                memory: 4Gi
zalando-operator-upgraded-config-map:
  source: zalando/postgres-operator v1.15.1 then v2.0.1, run against kube-apiserver 1.34
  summary: The operator goes from 1.15.1 to 2.0.1, configured by a ConfigMap that pins nothing, with the resource untouched.
  args: []
  verdict: null
  rules: []
  restarts: true
  restarted: [nettle-db/shop-billing]
  observed: The image went to spilo-18, KUBERNETES_USE_CONFIGMAPS was set and SPILO_CONFIGURATION changed; both pods were
    rolled, with a switchover. The vendor's migration guide warns of split brain in such a roll, which the simulated Patroni
    cannot show.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-log-rotation-parameter/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: ghcr.io/zalando/postgres-operator:v1.15.1
      - - 21
        - 22
        - |2
                  - name: CONFIG_MAP_NAME
      - - 24
        - 26
        - |
          apiVersion: v1
          kind: ConfigMap
      - - 29
        - 32
        - |
          data:
            watched_namespace: '*'
            enable_teams_api: 'false'
            enable_master_load_balancer: 'false'
      - - 44
        - 45
        - |2
            namespace: nettle-db
    to.yaml:
      like: zalando-operator-upgraded-config-map/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: ghcr.io/zalando/postgres-operator:v2.0.1
zalando-operator-upgraded-image-pinned:
  source: zalando/postgres-operator v1.15.1 then v2.0.1, run against kube-apiserver 1.34
  summary: The operator goes from 1.15.1 to 2.0.1 with the image and kubernetes_use_configmaps pinned and the resource untouched.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [cedar-db/shop-routes]
  observed: SPILO_CONFIGURATION changed in the pod template; the replica was replaced, the primary was switched over, and
    the old primary was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-image-changed/to.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: ghcr.io/zalando/postgres-operator:v1.15.1
      - - 32
        - 32
        - |2
            kubernetes_use_configmaps: false
      - - 43
        - 45
        - |2
            name: shop-routes
            namespace: cedar-db
    to.yaml:
      like: zalando-operator-upgraded-image-pinned/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: ghcr.io/zalando/postgres-operator:v2.0.1
zalando-operator-upgraded-password-encryption-pinned:
  source: zalando/postgres-operator v1.15.1 then v2.0.1, run against kube-apiserver 1.34
  summary: The operator goes from 1.15.1 to 2.0.1 with the image, kubernetes_use_configmaps and password_encryption pinned.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [thicket-db/shop-claims]
  observed: SPILO_CONFIGURATION changed in the pod template; the replica was replaced, the primary was switched over, and
    the old primary was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-operator-upgraded-image-pinned/from.yaml
      edits:
      - - 44
        - 46
        - |2
            name: shop-claims
            namespace: thicket-db
      - - 51
        - 51
        - |2
              parameters:
                password_encryption: md5
    to.yaml:
      like: zalando-operator-upgraded-password-encryption-pinned/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: ghcr.io/zalando/postgres-operator:v2.0.1
zalando-own-label-and-annotation:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The resource gains a label and an annotation that are not inherited.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator finished the update and a later full sync; the template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-node-affinity/from.yaml
      edits:
      - - 43
        - 45
        - |2
            name: shop-ledger
            namespace: pebble-db
    to.yaml:
      like: zalando-own-label-and-annotation/from.yaml
      edits:
      - - 45
        - 45
        - |2
            labels:
              cost-centre: retail
            annotations:
              example.com/ticket: '481'
zalando-parameter-reload:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: Two parameters that only need a reload change.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Both values went to Patroni's API; the simulated Patroni reported no pending restart, and the template and the
    pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-major-version-skipped/to.yaml
      edits:
      - - 43
        - 44
        - |2
            name: shop-fleet
      - - 50
        - 50
        - |2
              parameters:
                work_mem: 8MB
    to.yaml:
      like: zalando-parameter-reload/from.yaml
      edits:
      - - 51
        - 52
        - |2
                work_mem: 16MB
                log_min_duration_statement: '500'
zalando-parameter-removed:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: max_connections is removed from the parameters.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator finished the update and a later full sync; nothing was sent to Patroni, so its configuration kept
    the old value, and the template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-parameter-reload/from.yaml
      edits:
      - - 43
        - 45
        - |2
            name: shop-ledger
            namespace: inlet-db
      - - 51
        - 51
        - |2
                max_connections: '300'
    to.yaml:
      like: zalando-parameter-removed/from.yaml
      edits:
      - [51, 52, '']
zalando-pod-environment-config-map:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: A value changes in the ConfigMap named by pod_environment_configmap.
  args: []
  verdict: null
  rules: []
  restarts: true
  restarted: [fjord-db/shop-billing]
  observed: The edit started no update. At the next periodic sync (resync_period, shortened for the run) the value entered
    the pod template and both pods were replaced, with a switchover.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-log-rotation-parameter/from.yaml
      edits:
      - - 32
        - 32
        - |2
              pod_environment_configmap: fjord-db/pod-env
      - - 40
        - 40
        - |
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: pod-env
            namespace: fjord-db
          data:
            WALG_UPLOAD_CONCURRENCY: '4'
          ---
      - - 44
        - 45
        - |2
            namespace: fjord-db
    to.yaml:
      like: zalando-pod-environment-config-map/from.yaml
      edits:
      - - 47
        - 48
        - |2
            WALG_UPLOAD_CONCURRENCY: '8'
zalando-pooler-image-default:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The configuration's default pooler image changes, and the operator restarts.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [delta-db/shop-billing-pooler]
  observed: The restarted operator changed the pooler's image and its pods were replaced; the database pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-log-rotation-parameter/from.yaml
      edits:
      - - 15
        - 15
        - |2
                annotations:
                  checksum/config: 3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a3a
      - - 32
        - 32
        - |2
            connection_pooler:
              connection_pooler_image: registry.opensource.zalan.do/acid/pgbouncer:master-32
      - - 44
        - 45
        - |2
            namespace: delta-db
      - - 60
        - 60
        - |2
            enableConnectionPooler: true
    to.yaml:
      like: zalando-pooler-image-default/from.yaml
      edits:
      - - 16
        - 17
        - |2
                  checksum/config: 7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c
      - - 35
        - 36
        - |2
              connection_pooler_image: ghcr.io/zalando/postgres-operator/pgbouncer:v2.0.1
zalando-pooler-off:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The connection pooler is switched off.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The pooler's Deployment, Service and Secrets were deleted; the database pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-memory-with-pooler/from.yaml
      edits:
      - - 43
        - 44
        - |2
            name: shop-fleet
    to.yaml:
      like: zalando-pooler-off/from.yaml
      edits:
      - - 60
        - 61
        - |2
            enableConnectionPooler: false
zalando-pooler-resources:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The pooler's memory is raised.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [sorrel-db/shop-claims-pooler]
  observed: The pooler's pods were replaced; the database pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-config-default-image-no-restart/to.yaml
      edits:
      - [32, 33, '']
      - - 61
        - 61
        - |2
            enableConnectionPooler: true
            connectionPooler:
              resources:
                requests:
                  cpu: 250m
                  memory: 100Mi
                limits:
                  cpu: '1'
                  memory: 100Mi
    to.yaml:
      like: zalando-pooler-resources/from.yaml
      edits:
      - - 65
        - 66
        - |2
                  memory: 200Mi
      - - 68
        - 69
        - |2
                  memory: 200Mi
zalando-pooler-scaled:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The pooler goes from two instances to three.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [willow-db/shop-permits-pooler]
  observed: The pool sizes in the pooler's environment are divided by the number of instances, so its template changed and
    its pods were replaced; the database pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-memory-with-pooler/from.yaml
      edits:
      - - 44
        - 45
        - |2
            namespace: willow-db
      - - 61
        - 61
        - |2
            connectionPooler:
              numberOfInstances: 2
    to.yaml:
      like: zalando-pooler-scaled/from.yaml
      edits:
      - - 62
        - 63
        - |2
              numberOfInstances: 3
zalando-request-above-limit:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The memory request is raised above its limit.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [cedar-db/shop-stock]
  observed: 'Nothing refused it: the operator raised the limit to the request; the replica was replaced, the primary was switched
    over, and the old primary was replaced.'
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-major-version-skipped/to.yaml
      edits:
      - - 44
        - 45
        - |2
            namespace: cedar-db
    to.yaml:
      like: zalando-request-above-limit/from.yaml
      edits:
      - - 56
        - 57
        - |2
                memory: 3Gi
zalando-sidecar-command:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: Only the sidecar's command changes.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator finished the update and a later full sync; the StatefulSet kept the old command and the pods were
    kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-log-rotation-parameter/from.yaml
      edits:
      - - 43
        - 44
        - |2
            name: shop-permits
      - - 60
        - 60
        - |2
            sidecars:
            - name: exporter
              image: quay.io/prometheuscommunity/postgres-exporter:v0.17.1
              ports:
              - name: metrics
                containerPort: 9187
                protocol: TCP
              command:
              - postgres_exporter
    to.yaml:
      like: zalando-sidecar-command/from.yaml
      edits:
      - - 69
        - 69
        - |2
              - --log.level=debug
zalando-sidecar-image:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The sidecar's image changes.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [delta-db/shop-permits]
  observed: The sidecar's image changed in the pod template; the replica was replaced, the primary was switched over, and
    the old primary was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-sidecar-command/from.yaml
      edits:
      - - 44
        - 45
        - |2
            namespace: delta-db
      - [67, 69, '']
    to.yaml:
      like: zalando-sidecar-image/from.yaml
      edits:
      - - 62
        - 63
        - |2
              image: quay.io/prometheuscommunity/postgres-exporter:v0.18.1
zalando-synchronous-mode:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: Synchronous mode is switched on.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The setting went to Patroni's API; the template and the pods were unchanged.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-memory-with-pooler/from.yaml
      edits:
      - - 44
        - 45
        - |2
            namespace: nettle-db
      - [60, 61, '']
    to.yaml:
      like: zalando-synchronous-mode/from.yaml
      edits:
      - - 60
        - 60
        - |2
            patroni:
              synchronous_mode: true
zalando-team-changed:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: teamId changes.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [inlet-db/shop-menus]
  observed: The team label changed in the pod template; the replica was replaced, the primary was switched over, and the old
    primary was replaced.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-instances-up/from.yaml
      edits:
      - - 43
        - 44
        - |2
            name: shop-menus
    to.yaml:
      like: zalando-team-changed/from.yaml
      edits:
      - - 46
        - 47
        - |2
            teamId: retail
zalando-toleration-value-changed:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The only toleration's value changes.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator finished the update and a later full sync; the StatefulSet kept the old toleration and the pods were
    kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-team-changed/from.yaml
      edits:
      - - 44
        - 45
        - |2
            namespace: fjord-db
      - - 60
        - 60
        - |2
            tolerations:
            - key: dedicated
              operator: Equal
              value: data
              effect: NoSchedule
    to.yaml:
      like: zalando-toleration-value-changed/from.yaml
      edits:
      - - 63
        - 64
        - |2
              value: postgres
zalando-user-and-database-added:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: A user and a database are added.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The role and the database were created in a real PostgreSQL, with a Secret for the user; the pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-synchronous-mode/from.yaml
      edits:
      - - 44
        - 45
        - |2
            namespace: fjord-db
      - - 60
        - 60
        - |2
            users:
              app:
              - createdb
            databases:
              app: app
    to.yaml:
      like: zalando-user-and-database-added/from.yaml
      edits:
      - - 63
        - 63
        - |2
              reports: []
      - - 65
        - 65
        - |2
              reports: reports
zalando-volume-class-changed:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The storage class changes.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The StatefulSet was recreated with the new class in its claim template; the claims stayed on the old class, the
    pods were kept and the status was Running.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-team-changed/from.yaml
      edits:
      - - 40
        - 40
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: swift
          provisioner: disk.csi.example.com
          allowVolumeExpansion: true
          ---
      - - 44
        - 45
        - |2
            namespace: thicket-db
    to.yaml:
      like: zalando-volume-class-changed/from.yaml
      edits:
      - - 59
        - 60
        - |2
              storageClass: swift
zalando-volume-grown:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The volume doubles on a class that can expand.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Both claims were patched to 20Gi and the StatefulSet was recreated around its pods, which were kept; the expansion
    was simulated as an online one.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-team-changed/from.yaml
      edits:
      - - 43
        - 45
        - |2
            name: shop-routes
            namespace: alder-db
    to.yaml:
      like: zalando-volume-grown/from.yaml
      edits:
      - - 51
        - 52
        - |2
              size: 20Gi
zalando-volume-grown-fixed-class:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The volume doubles on a class that cannot expand.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: The claims stayed at 10Gi while the claim template changed and the update ended as Running. The next full sync
    failed on the API server's refusal to resize, with the status SyncFailed. The pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-major-version-down/from.yaml
      edits:
      - - 36
        - 37
        - |2
            name: rigid
      - - 38
        - 39
        - |
          allowVolumeExpansion: false
      - - 44
        - 45
        - |2
            namespace: quarry-db
      - - 52
        - 53
        - |2
              storageClass: rigid
    to.yaml:
      like: zalando-volume-grown-fixed-class/from.yaml
      edits:
      - - 51
        - 52
        - |2
              size: 20Gi
zalando-volume-grown-under-a-gibibyte:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The volume grows by half a gibibyte.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator finished the update and a later full sync; the claim template changed but the claims stayed at 10Gi,
    with no warning. The pods were kept.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-major-version-up/to.yaml
      edits:
      - - 43
        - 44
        - |2
            name: shop-billing
    to.yaml:
      like: zalando-volume-grown-under-a-gibibyte/from.yaml
      edits:
      - - 51
        - 52
        - |2
              size: 10752Mi
zalando-volume-grows:
  source: https://github.com/zalando/postgres-operator/issues/1043
  summary: 'Near miss: the volume grows on an expandable class, which the operator does without a roll.'
  args: []
  verdict: safe
  rules: []
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-cluster-leaves-the-release/from.yaml
      edits:
      - - 26
        - 26
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: elastic
          provisioner: ebs.csi.aws.com
          allowVolumeExpansion: true
          ---
      - - 38
        - 38
        - |2
              storageClass: elastic
    to.yaml:
      like: zalando-volume-grows/from.yaml
      edits:
      - - 44
        - 45
        - |2
              size: 40Gi
zalando-volume-shrunk:
  source: zalando/postgres-operator v2.0.1, run against kube-apiserver 1.34
  summary: The volume is halved.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator logged 'cannot shrink persistent volume' and left the claims at 10Gi, but recreated the StatefulSet
    with a 5Gi claim template. The pods were kept and the status was Running.
  labelled: model-labelled
  files:
    from.yaml:
      like: zalando-volume-grown-under-a-gibibyte/from.yaml
      edits:
      - - 43
        - 44
        - |2
            name: shop-tariffs
    to.yaml:
      like: zalando-volume-shrunk/from.yaml
      edits:
      - - 51
        - 52
        - |2
              size: 5Gi
