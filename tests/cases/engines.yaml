bitnami-mysql-tag-withdrawn:
  source: https://github.com/bitnami/charts/issues/36530
  summary: A chart upgrade names a versioned tag under docker.io/bitnami, all of which the vendor has withdrawn, so the only
    member is replaced by one that cannot be pulled (install recast as an upgrade).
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
        name: cart
        namespace: shop
        labels:
          app.kubernetes.io/name: cart
      spec:
        serviceName: cart-peers
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: cart
        template:
          metadata:
            labels:
              app.kubernetes.io/name: cart
          spec:
            containers:
            - name: mysql
              image: docker.io/bitnami/mysql:8.4.4-debian-12-r4
              env:
              - name: MYSQL_ROOT_PASSWORD
                valueFrom:
                  secretKeyRef:
                    name: cart-login
                    key: root
              ports:
              - name: client
                containerPort: 3306
              readinessProbe:
                tcpSocket:
                  port: 3306
              volumeMounts:
              - name: data
                mountPath: /bitnami/mysql
        volumeClaimTemplates:
        - metadata:
            name: data
          spec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 10Gi
    to.yaml:
      like: bitnami-mysql-tag-withdrawn/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: docker.io/bitnami/mysql:8.4.5-debian-12-r0
cassandra-4-changes-default-tokens:
  source: https://github.com/k8ssandra/k8ssandra/issues/1029
  summary: Cassandra goes from 3.11 to 4.0 with num_tokens unset; the default falls from 256 to 16 and nodes refuse to start
    (recast onto the official image).
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: bitnami-mysql-tag-withdrawn/to.yaml
      edits:
      - - 4
        - 6
        - |2
            name: rings
            namespace: wide
      - - 7
        - 8
        - |2
              app.kubernetes.io/name: rings
      - - 9
        - 11
        - |2
            serviceName: rings-peers
            replicas: 3
      - - 13
        - 14
        - |2
                app.kubernetes.io/name: rings
      - - 17
        - 18
        - |2
                  app.kubernetes.io/name: rings
      - - 20
        - 28
        - |2
                - name: cassandra
                  image: cassandra:3.11.10
      - - 30
        - 31
        - |2
                    containerPort: 9042
      - - 33
        - 34
        - |2
                      port: 9042
      - - 36
        - 37
        - |2
                    mountPath: /var/lib/cassandra
    to.yaml:
      like: cassandra-4-changes-default-tokens/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: cassandra:4.0.0
elasticsearch-chart-lowers-version:
  source: https://github.com/KongZ/charts/issues/110
  summary: An application chart lowers its bundled Elasticsearch to 7.10.2, which refuses data written by a newer version.
  args: []
  verdict: blocked
  rules: [engine-downgrade]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: cassandra-4-changes-default-tokens/to.yaml
      edits:
      - - 4
        - 6
        - |2
            name: logs
            namespace: search
      - - 7
        - 8
        - |2
              app.kubernetes.io/name: logs
      - - 9
        - 10
        - |2
            serviceName: logs-peers
      - - 13
        - 14
        - |2
                app.kubernetes.io/name: logs
      - - 17
        - 18
        - |2
                  app.kubernetes.io/name: logs
      - - 20
        - 22
        - |2
                - name: elasticsearch
                  image: docker.elastic.co/elasticsearch/elasticsearch:7.16.3
      - - 24
        - 25
        - |2
                    containerPort: 9200
      - - 27
        - 28
        - |2
                      port: 9200
      - - 30
        - 31
        - |2
                    mountPath: /usr/share/elasticsearch/data
    to.yaml:
      like: elasticsearch-chart-lowers-version/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: docker.elastic.co/elasticsearch/elasticsearch:7.10.2
etcd-three-to-one:
  source: https://etcd.io/docs/latest/faq/
  summary: 'Constructed: etcd loses two of three members at once, and its majority.'
  args: []
  verdict: [disruptive, unknown, blocked]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: elasticsearch-chart-lowers-version/to.yaml
      edits:
      - - 0
        - 0
        - |
          apiVersion: v1
          kind: Service
          metadata:
            name: db
            namespace: a
          spec:
            clusterIP: None
            selector:
              app: db
            ports:
            - port: 5432
      - - 4
        - 8
        - |2
            name: db
            namespace: a
      - [9, 10, '']
      - - 11
        - 11
        - |2
            serviceName: db
      - - 13
        - 14
        - |2
                app: db
      - - 17
        - 18
        - |2
                  app: db
      - - 20
        - 28
        - |2
                - name: db
                  image: quay.io/coreos/etcd:v3.5.16
                  env: []
      - - 30
        - 31
        - |2
                    mountPath: /var/lib/etcd
    to.yaml:
      like: etcd-three-to-one/from.yaml
      edits:
      - - 18
        - 19
        - |2
            replicas: 1
kafka-cluster-id-rerendered:
  source: https://github.com/bitnami/charts/issues/23407
  summary: Argo CD's render draws a new KRaft cluster id and rolls the pods, whose volumes hold the old one.
  args: []
  verdict: blocked
  rules: [secret-changed]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: elasticsearch-chart-lowers-version/to.yaml
      edits:
      - - 0
        - 0
        - |
          ---
          apiVersion: v1
          kind: Secret
          metadata:
            name: bus-identity
            namespace: streams
          type: Opaque
          data:
            cluster-id: QUFBQW1hZGVVcENsdXN0ZXJJZE9uZQ==
      - - 4
        - 6
        - |2
            name: bus
            namespace: streams
      - - 7
        - 8
        - |2
              app.kubernetes.io/name: bus
      - - 9
        - 10
        - |2
            serviceName: bus-peers
      - - 13
        - 14
        - |2
                app.kubernetes.io/name: bus
      - - 17
        - 18
        - |2
                  app.kubernetes.io/name: bus
                annotations:
                  checksum-secret: '1111'
      - - 20
        - 22
        - |2
                - name: kafka
                  image: docker.io/bitnamilegacy/kafka:3.7.0-debian-12-r0
                  env:
                  - name: KAFKA_CFG_PROCESS_ROLES
                    value: controller,broker
                  - name: KAFKA_KRAFT_CLUSTER_ID
                    valueFrom:
                      secretKeyRef:
                        name: bus-identity
                        key: cluster-id
                  - name: KAFKA_CFG_CONTROLLER_QUORUM_VOTERS
                    value: 0@bus-0.bus-peers:9093,1@bus-1.bus-peers:9093,2@bus-2.bus-peers:9093
      - - 24
        - 25
        - |2
                    containerPort: 9092
      - - 27
        - 28
        - |2
                      port: 9092
      - - 30
        - 31
        - |2
                    mountPath: /bitnami/kafka
    to.yaml:
      like: kafka-cluster-id-rerendered/from.yaml
      edits:
      - - 8
        - 9
        - |2
            cluster-id: QUFBQW1hZGVVcENsdXN0ZXJJZFR3bw==
      - - 28
        - 29
        - |2
                  checksum-secret: '2222'
kafka-static-quorum-grows:
  source: https://github.com/bitnami/charts/issues/17459
  summary: Three combined KRaft nodes become five with a longer static voter list, which the old members refuse because their
    saved list differs.
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: kafka-cluster-id-rerendered/to.yaml
      edits:
      - [0, 9, '']
      - [27, 29, '']
      - - 32
        - 33
        - |2
                  image: docker.io/bitnamilegacy/kafka:3.5.0-debian-11-r1
    to.yaml:
      like: kafka-static-quorum-grows/from.yaml
      edits:
      - - 10
        - 11
        - |2
            replicas: 5
      - - 31
        - 32
        - |2
                    value: 0@bus-0.bus-peers:9093,1@bus-1.bus-peers:9093,2@bus-2.bus-peers:9093,3@bus-3.bus-peers:9093,4@bus-4.bus-peers:9093
minio-filesystem-backend-dropped:
  source: https://github.com/bitnami/containers/issues/70509
  summary: A single-drive MinIO from 2021 moves to a release that no longer has the filesystem backend, and refuses its drive
    (recast onto the vendor's image).
  args: []
  verdict: blocked
  rules: [engine-needs-migration]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: elasticsearch-chart-lowers-version/to.yaml
      edits:
      - - 0
        - 0
        - |
          ---
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata:
            name: blobs-data
            namespace: files
          spec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 10Gi
      - - 2
        - 3
        - |
          kind: Deployment
      - - 4
        - 6
        - |2
            name: blobs
            namespace: files
      - - 7
        - 8
        - |2
              app.kubernetes.io/name: blobs
      - - 9
        - 11
        - |2
            replicas: 1
      - - 13
        - 14
        - |2
                app.kubernetes.io/name: blobs
      - - 17
        - 18
        - |2
                  app.kubernetes.io/name: blobs
      - - 20
        - 22
        - |2
                - name: minio
                  image: quay.io/minio/minio:RELEASE.2021-04-22T15-44-28Z
                  args:
                  - server
                  - /data
      - - 24
        - 25
        - |2
                    containerPort: 9000
      - - 27
        - 28
        - |2
                      port: 9000
      - - 30
        - 40
        - |2
                    mountPath: /data
                volumes:
                - name: data
                  persistentVolumeClaim:
                    claimName: blobs-data
            strategy:
              type: Recreate
    to.yaml:
      like: minio-filesystem-backend-dropped/from.yaml
      edits:
      - - 32
        - 33
        - |2
                  image: quay.io/minio/minio:RELEASE.2024-05-10T01-41-38Z
minio-pool-resized:
  source: https://github.com/minio/minio/issues/16696
  summary: The replica count of a distributed MinIO doubles within its one pool, whose size is fixed when it is formatted.
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: elasticsearch-chart-lowers-version/to.yaml
      edits:
      - - 4
        - 6
        - |2
            name: blobs
            namespace: files
      - - 7
        - 8
        - |2
              app.kubernetes.io/name: blobs
      - - 9
        - 11
        - |2
            serviceName: blobs-peers
            replicas: 4
      - - 13
        - 14
        - |2
                app.kubernetes.io/name: blobs
      - - 17
        - 18
        - |2
                  app.kubernetes.io/name: blobs
      - - 20
        - 22
        - |2
                - name: minio
                  image: quay.io/minio/minio:RELEASE.2022-08-11T04-37-28Z
                  args:
                  - server
                  - http://blobs-{0...3}.blobs-peers/export
      - - 24
        - 25
        - |2
                    containerPort: 9000
      - - 27
        - 28
        - |2
                      port: 9000
      - - 30
        - 31
        - |2
                    mountPath: /export
    to.yaml:
      like: minio-pool-resized/from.yaml
      edits:
      - - 10
        - 11
        - |2
            replicas: 8
      - - 24
        - 25
        - |2
                  - http://blobs-{0...7}.blobs-peers/export
mongodb-7-to-8-3:
  source: https://www.mongodb.com/docs/manual/release-notes/
  summary: 'Constructed: MongoDB skips 8.0.'
  args: [--fact, fcv=7.0]
  verdict: blocked
  rules: [engine-skip]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: store, namespace: data}
      spec:
        serviceName: store
        replicas: 3
        selector:
          matchLabels: {app: store}
        template:
          metadata:
            labels: {app: store}
          spec:
            containers:
              - name: server
                image: mongo:7.0.24
                volumeMounts: [{name: data, mountPath: /data/db}]
        volumeClaimTemplates:
          - metadata: {name: data}
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 20Gi}
    to.yaml:
      like: mongodb-7-to-8-3/from.yaml
      edits:
      - - 14
        - 15
        - |2
                    image: mongo:8.3.1
mysql-5-7-to-8-4:
  source: https://dev.mysql.com/doc/refman/9.7/en/upgrade-paths.html
  summary: 'Constructed: MySQL skips 8.0.'
  args: []
  verdict: blocked
  rules: [engine-skip]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: mongodb-7-to-8-3/to.yaml
      edits:
      - - 5
        - 6
        - |2
            replicas: 1
      - - 14
        - 16
        - |2
                    image: mysql:5.7.44
                    volumeMounts: [{name: data, mountPath: /var/lib/mysql}]
    to.yaml:
      like: mysql-5-7-to-8-4/from.yaml
      edits:
      - - 14
        - 15
        - |2
                    image: mysql:8.4.6
mysql-8-4-keeps-removed-option:
  source: https://github.com/bitnami/containers/issues/67103
  summary: MySQL goes from 8.0 to 8.4 with default-authentication-plugin still set; 8.4 has no such option and aborts (recast
    onto the official image).
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: bitnami-mysql-tag-withdrawn/to.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: mysql:8.0.39
                  args:
                  - --default-authentication-plugin=mysql_native_password
      - - 36
        - 37
        - |2
                    mountPath: /var/lib/mysql
    to.yaml:
      like: mysql-8-4-keeps-removed-option/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: mysql:8.4.2
mysql-root-password-rerendered:
  source: https://github.com/helm/charts/issues/217
  summary: An upgrade draws a new random root password into the Secret, while the server keeps the old one.
  args: []
  verdict: blocked
  rules: [secret-changed]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: mysql-8-4-keeps-removed-option/from.yaml
      edits:
      - - 0
        - 0
        - |
          ---
          apiVersion: v1
          kind: Secret
          metadata:
            name: cart-login
            namespace: shop
          type: Opaque
          data:
            root: bWFkZS11cC1vbmU=
      - [22, 24, '']
    to.yaml:
      like: mysql-root-password-rerendered/from.yaml
      edits:
      - - 8
        - 9
        - |2
            root: bWFkZS11cC10d28=
mysql-subpath-added:
  source: https://kubernetes.io/docs/concepts/storage/volumes/
  summary: 'Constructed: a subPath hides the data of MySQL.'
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: etcd-three-to-one/to.yaml
      edits:
      - - 30
        - 31
        - |2
                  image: mysql:8.0.39
      - - 34
        - 35
        - |2
                    mountPath: /var/lib/mysql
    to.yaml:
      like: mysql-subpath-added/from.yaml
      edits:
      - - 35
        - 35
        - |2
                    subPath: v2
pgvector-deployment-next-major:
  source: https://github.com/pgvector/pgvector
  summary: 'Constructed: a pgvector image moves from PostgreSQL 16 to 17 on its claim.'
  args: []
  verdict: blocked
  rules: [engine-needs-migration]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: mysql-subpath-added/from.yaml
      edits:
      - [6, 7, '']
      - - 12
        - 12
        - |
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata:
            name: db-data
            namespace: a
          spec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 10Gi
          ---
      - - 13
        - 14
        - |
          kind: Deployment
      - - 19
        - 20
        - |2
            strategy:
              type: Recreate
      - - 30
        - 32
        - |2
                  image: pgvector/pgvector:pg16
      - - 34
        - 44
        - |2
                    mountPath: /var/lib/postgresql/data
                volumes:
                - name: data
                  persistentVolumeClaim:
                    claimName: db-data
    to.yaml:
      like: pgvector-deployment-next-major/from.yaml
      edits:
      - - 42
        - 43
        - |2
                  image: pgvector/pgvector:pg17
plain-etcd-goes-back-a-minor:
  source: https://github.com/bitnami/charts/tree/main/bitnami/etcd#to-700
  summary: 'Constructed: a chart moves its etcd back from 3.5 to 3.4 over existing data.'
  args: []
  verdict: blocked
  rules: [engine-downgrade]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: elasticsearch-chart-lowers-version/to.yaml
      edits:
      - [0, 1, '']
      - - 4
        - 8
        - |2
            name: ledger
            namespace: orchard
      - - 9
        - 10
        - |2
            serviceName: ledger
      - - 13
        - 14
        - |2
                app: ledger
      - - 17
        - 18
        - |2
                  app: ledger
      - - 20
        - 25
        - |2
                - name: server
                  image: registry.example.com/etcd:3.5.2
      - - 27
        - 28
        - |2
                      port: 1
      - - 30
        - 31
        - |2
                    mountPath: /data
      - - 39
        - 40
        - |2
                    storage: 8Gi
    to.yaml:
      like: plain-etcd-goes-back-a-minor/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: registry.example.com/etcd:3.4.18
plain-kafka-drops-zookeeper-unmigrated:
  source: https://github.com/bitnami/charts/tree/main/bitnami/kafka#to-2200
  summary: 'Constructed: brokers switch to KRaft on their ZooKeeper-era volumes, and ZooKeeper goes, with no migration.'
  args: []
  verdict: blocked
  rules: [engine-needs-migration]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: plain-etcd-goes-back-a-minor/to.yaml
      edits:
      - - 3
        - 4
        - |2
            name: relay
      - - 6
        - 7
        - |2
            serviceName: relay
      - - 10
        - 11
        - |2
                app: relay
      - - 14
        - 15
        - |2
                  app: relay
      - - 18
        - 19
        - |2
                  image: registry.example.com/kafka:3.4.0
                  readinessProbe:
                    tcpSocket:
                      port: 1
                  volumeMounts:
                  - name: data
                    mountPath: /data
                  env:
                  - name: KAFKA_CFG_ZOOKEEPER_CONNECT
                    value: warden:2181
            volumeClaimTemplates:
            - metadata:
                name: data
              spec:
                accessModes:
                - ReadWriteOnce
                resources:
                  requests:
                    storage: 8Gi
          ---
          apiVersion: apps/v1
          kind: StatefulSet
          metadata:
            name: warden
            namespace: orchard
          spec:
            serviceName: warden
            replicas: 3
            selector:
              matchLabels:
                app: warden
            template:
              metadata:
                labels:
                  app: warden
              spec:
                containers:
                - name: server
                  image: registry.example.com/zookeeper:3.8.1
    to.yaml:
      like: plain-kafka-drops-zookeeper-unmigrated/from.yaml
      edits:
      - - 26
        - 28
        - |2
                  - name: KAFKA_CFG_PROCESS_ROLES
                    value: broker,controller
                  - name: KAFKA_CFG_CONTROLLER_QUORUM_VOTERS
                    value: 0@relay-0.relay:9093,1@relay-1.relay:9093,2@relay-2.relay:9093
      - [37, 72, '']
plain-rabbitmq-skips-a-series:
  source: https://www.rabbitmq.com/docs/upgrade
  summary: 'Constructed: a plain StatefulSet takes RabbitMQ from 3.12 to 4.0, past the required 3.13.'
  args: []
  verdict: blocked
  rules: [engine-skip]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: plain-etcd-goes-back-a-minor/to.yaml
      edits:
      - - 3
        - 4
        - |2
            name: courier
      - - 6
        - 7
        - |2
            serviceName: courier
      - - 10
        - 11
        - |2
                app: courier
      - - 14
        - 15
        - |2
                  app: courier
      - - 18
        - 19
        - |2
                  image: registry.example.com/rabbitmq:3.12.13
    to.yaml:
      like: plain-rabbitmq-skips-a-series/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: registry.example.com/rabbitmq:4.0.2
postgres-18-with-new-mount:
  source: https://github.com/docker-library/postgres/issues/1370
  summary: The official image goes from 17 to 18 and the mount moves to /var/lib/postgresql as 18 asks, but nothing converts
    the data.
  args: []
  verdict: blocked
  rules: [engine-needs-migration]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: bitnami-mysql-tag-withdrawn/to.yaml
      edits:
      - - 4
        - 6
        - |2
            name: ledger
            namespace: books
      - - 7
        - 8
        - |2
              app.kubernetes.io/name: ledger
      - - 9
        - 10
        - |2
            serviceName: ledger-peers
      - - 13
        - 14
        - |2
                app.kubernetes.io/name: ledger
      - - 17
        - 18
        - |2
                  app.kubernetes.io/name: ledger
      - - 20
        - 22
        - |2
                - name: postgres
                  image: postgres:17.6
      - - 23
        - 24
        - |2
                  - name: POSTGRES_PASSWORD
      - - 26
        - 28
        - |2
                        name: ledger-login
                        key: password
      - - 30
        - 31
        - |2
                    containerPort: 5432
      - - 33
        - 34
        - |2
                      port: 5432
      - - 36
        - 37
        - |2
                    mountPath: /var/lib/postgresql/data
    to.yaml:
      like: postgres-18-with-new-mount/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: postgres:18.0
      - - 36
        - 37
        - |2
                    mountPath: /var/lib/postgresql
postgres-bitnami-to-official-image:
  source: https://github.com/astronomer/astronomer/pull/3497
  summary: A Bitnami image gives way to one built like the official image; the data folder holds no postgresql.conf, so the
    server does not start (recast onto the official image).
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: postgres-18-with-new-mount/to.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: docker.io/bitnamilegacy/postgresql:16.4.0-debian-12-r9
      - - 28
        - 28
        - |2
                  - name: PGDATA
                    value: /bitnami/postgresql/data
      - - 36
        - 37
        - |2
                    mountPath: /bitnami/postgresql
                securityContext:
                  runAsUser: 1001
                  fsGroup: 1001
    to.yaml:
      like: postgres-bitnami-to-official-image/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: docker.io/library/postgres:16.4-bookworm
postgres-mount-moved-to-parent:
  source: https://github.com/Hubs-Foundation/hubs-cloud/pull/387
  summary: The volume is mounted one folder higher while PGDATA stays, so PostgreSQL starts an empty database that is lost
    with each pod.
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: postgres-18-with-new-mount/from.yaml
      edits:
      - - 0
        - 0
        - |
          ---
          apiVersion: v1
          kind: PersistentVolumeClaim
          metadata:
            name: ledger-data
            namespace: books
          spec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 10Gi
      - - 2
        - 3
        - |
          kind: Deployment
      - [9, 10, '']
      - - 21
        - 22
        - |2
                  image: postgres:16.4
      - - 37
        - 46
        - |2
                volumes:
                - name: data
                  persistentVolumeClaim:
                    claimName: ledger-data
            strategy:
              type: Recreate
    to.yaml:
      like: postgres-mount-moved-to-parent/from.yaml
      edits:
      - - 47
        - 48
        - |2
                    mountPath: /var/lib/postgresql
postgres-patch-changes-glibc:
  source: https://github.com/docker-library/official-images/blob/master/library/postgres
  summary: 'Constructed: the unsuffixed tag moves from Debian 12 to 13 in a patch step.'
  args: []
  verdict: [disruptive, blocked]
  rules: [collation-changed]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: mysql-5-7-to-8-4/to.yaml
      edits:
      - - 0
        - 0
        - |
          apiVersion: v1
          kind: ServiceAccount
          metadata: {name: orders-db, namespace: shop}
          ---
          apiVersion: v1
          kind: ConfigMap
          metadata: {name: orders-db, namespace: shop}
          data: {extra.conf: "work_mem = 8MB"}
          ---
          apiVersion: v1
          kind: Secret
          metadata: {name: orders-tls, namespace: shop}
          stringData: {ca.crt: invented}
          ---
          apiVersion: v1
          kind: Service
          metadata: {name: orders-db-members, namespace: shop}
          spec:
            clusterIP: None
            selector: {app: orders-db}
            ports: [{name: sql, port: 5432}]
          ---
          apiVersion: v1
          kind: Service
          metadata: {name: orders, namespace: shop}
          spec:
            selector: {app: orders-db}
            ports: [{name: sql, port: 5432, targetPort: sql}]
          ---
          apiVersion: networking.k8s.io/v1
          kind: NetworkPolicy
          metadata: {name: orders-db, namespace: shop}
          spec:
            podSelector: {matchLabels: {app: orders-db}}
            policyTypes: [Ingress]
            ingress: [{ports: [{port: 5432}]}]
          ---
          apiVersion: monitoring.coreos.com/v1
          kind: ServiceMonitor
          metadata: {name: orders-db, namespace: shop}
          spec:
            selector: {matchLabels: {app: orders-db}}
            endpoints: [{port: metrics, interval: 30s}]
          ---
      - - 2
        - 3
        - |
          metadata: {name: orders-db, namespace: shop}
      - - 4
        - 6
        - |2
            serviceName: orders-db-members
      - - 7
        - 8
        - |2
              matchLabels: {app: orders-db}
      - - 10
        - 11
        - |2
                labels: {app: orders-db}
      - - 12
        - 12
        - |2
                serviceAccountName: orders-db
      - - 13
        - 16
        - |2
                  - name: postgres
                    image: postgres:17.4
                    ports: [{name: sql, containerPort: 5432}]
                    volumeMounts:
                      - {name: data, mountPath: /var/lib/postgresql/data}
                      - {name: config, mountPath: /etc/postgresql/conf.d}
                      - {name: tls, mountPath: /tls}
                volumes:
                  - {name: config, configMap: {name: orders-db}}
                  - {name: tls, secret: {secretName: orders-tls}}
      - - 21
        - 22
        - |2
                    requests: {storage: 10Gi}
    to.yaml:
      like: postgres-patch-changes-glibc/from.yaml
      edits:
      - - 58
        - 59
        - |2
                    image: postgres:17.6
postgres-sidecar-next-major:
  source: https://www.postgresql.org/docs/current/upgrading.html
  summary: 'Constructed: PostgreSQL runs beside an application, in its pod, and crosses a major.'
  args: []
  verdict: blocked
  rules: [engine-needs-migration]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: wiki, namespace: shop}
      spec:
        strategy: {type: Recreate}
        selector: {matchLabels: {app: wiki}}
        template:
          metadata: {labels: {app: wiki}}
          spec:
            initContainers:
              - name: db
                restartPolicy: Always
                image: docker.io/library/postgres:16.4
                volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]
            containers: [{name: web, image: "registry.example.com/wiki:1"}]
            volumes: [{name: data, persistentVolumeClaim: {claimName: wiki}}]
    to.yaml:
      like: postgres-sidecar-next-major/from.yaml
      edits:
      - - 12
        - 13
        - |2
                    image: docker.io/library/postgres:17.2
postgres-standalone-scaled-out:
  source: https://hub.docker.com/_/postgres
  summary: 'Constructed: a standalone PostgreSQL becomes three unrelated ones behind one Service.'
  args: []
  verdict: [unknown, blocked]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: postgres-patch-changes-glibc/from.yaml
      edits: []
    to.yaml:
      like: postgres-standalone-scaled-out/from.yaml
      edits:
      - - 48
        - 48
        - |2
            replicas: 3
postgres-three-on-one-claim:
  source: https://www.postgresql.org/docs/current/server-start.html
  summary: 'Constructed: three PostgreSQL servers would share one data directory.'
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: pgvector-deployment-next-major/to.yaml
      edits:
      - - 42
        - 43
        - |2
                  image: postgres:16.4
    to.yaml:
      like: postgres-three-on-one-claim/from.yaml
      edits:
      - - 29
        - 30
        - |2
            replicas: 3
postgres-user-id-changed:
  source: https://github.com/sourcegraph/sourcegraph-public-snapshot/pull/32616
  summary: 'Constructed from a change that was avoided for this reason: the pod moves from user 70 to 999; fsGroup changes
    only the group, and PostgreSQL refuses a data directory that another user owns.'
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: postgres-18-with-new-mount/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: postgres:16.4-alpine
      - - 28
        - 28
        - |2
                  - name: PGDATA
                    value: /var/lib/postgresql/data/pgdata
      - - 37
        - 37
        - |2
                securityContext:
                  runAsUser: 70
                  runAsGroup: 70
                  fsGroup: 70
    to.yaml:
      like: postgres-user-id-changed/from.yaml
      edits:
      - - 40
        - 43
        - |2
                  runAsUser: 999
                  runAsGroup: 999
                  fsGroup: 999
redis-7-4-to-valkey-8:
  source: https://github.com/netbox-community/netbox-docker/issues/1304
  summary: Valkey 8 replaces Redis 7.4 on the same volume and cannot read its RDB format (recast from Compose).
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: elasticsearch-chart-lowers-version/to.yaml
      edits:
      - - 4
        - 6
        - |2
            name: carts
            namespace: cache
      - - 7
        - 8
        - |2
              app.kubernetes.io/name: carts
      - - 9
        - 11
        - |2
            serviceName: carts-peers
            replicas: 1
      - - 13
        - 14
        - |2
                app.kubernetes.io/name: carts
      - - 17
        - 18
        - |2
                  app.kubernetes.io/name: carts
      - - 20
        - 22
        - |2
                - name: redis
                  image: redis:7.4.0-alpine
                  args:
                  - --appendonly
                  - 'yes'
      - - 24
        - 25
        - |2
                    containerPort: 6379
      - - 27
        - 28
        - |2
                      port: 6379
      - - 30
        - 31
        - |2
                    mountPath: /data
    to.yaml:
      like: redis-7-4-to-valkey-8/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: valkey/valkey:8.0.1-alpine
sql-server-deployment-removed:
  source: https://kubernetes.io/docs/concepts/workloads/
  summary: 'Constructed: the Deployment of a SQL Server goes, and its claim stays.'
  args: []
  verdict: [disruptive, unknown, blocked]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: postgres-three-on-one-claim/from.yaml
      edits:
      - - 42
        - 43
        - |2
                  image: mcr.microsoft.com/mssql/server:2022-latest
      - - 45
        - 46
        - |2
                    mountPath: /var/opt/mssql
    to.yaml:
      like: sql-server-deployment-removed/from.yaml
      edits:
      - [22, 50, '']
unknown-server-next-major:
  source: https://kubernetes.io/docs/concepts/workloads/
  summary: 'Constructed: a server that belay does not know crosses a major on its claims.'
  args: []
  verdict: unknown
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: mongodb-7-to-8-3/to.yaml
      edits:
      - - 14
        - 16
        - |2
                    image: registry.example.test/graphstore:3.9.1
                    volumeMounts: [{name: data, mountPath: /data}]
    to.yaml:
      like: unknown-server-next-major/from.yaml
      edits:
      - - 14
        - 15
        - |2
                    image: registry.example.test/graphstore:4.0.0
unknown-server-patch:
  source: https://kubernetes.io/docs/concepts/workloads/
  summary: 'Constructed: near miss: a patch release of such a server.'
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: unknown-server-next-major/from.yaml
      edits: []
    to.yaml:
      like: unknown-server-patch/from.yaml
      edits:
      - - 14
        - 15
        - |2
                    image: registry.example.test/graphstore:3.9.2
