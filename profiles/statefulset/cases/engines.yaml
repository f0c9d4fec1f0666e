format: 1
objects:
  - {apiVersion: v1, kind: ConfigMap, metadata: {name: db}, data: {}}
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
          containers: [{name: db, volumeMounts: [{name: data, mountPath: /data}]}]
          volumes: [{name: config, configMap: {name: db}}]
      volumeClaimTemplates:
        - {metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}}
cases:
  - name: a node name that is only spelled another way
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "rabbitmq:4.1.2", "spec.template.spec.containers[0].env": [{name: RABBITMQ_NODENAME, value: "rabbit@$(POD).$(SERVICE)"}]}}
    to: {StatefulSet: {"spec.template.spec.containers[0].env[0].value": "rabbit@$(POD).db"}}
    verdict: disruptive
  - name: "postgres:16.4 to postgres:16.2"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:16.4"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:16.2"}}
    verdict: disruptive
  - name: "postgres:16.4-bookworm to postgres:16.10"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:16.4-bookworm"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:16.10"}}
    verdict: disruptive
    rules: [collation-changed]
  - name: "postgres:16.4 to postgres:16.10-bookworm"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:16.4"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:16.10-bookworm"}}
    verdict: disruptive
    absent: [collation-changed]
  - name: "timescaledb:2.17.2-pg16 to timescaledb:2.18.0-pg16"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "timescale/timescaledb:2.17.2-pg16"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "timescale/timescaledb:2.18.0-pg16"}}
    verdict: disruptive
  - name: "timescaledb:2.17.2-pg16 to timescaledb:2.17.2-pg17"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "timescale/timescaledb:2.17.2-pg16"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "timescale/timescaledb:2.17.2-pg17"}}
    verdict: blocked
    rules: [engine-needs-migration]
  - name: "postgis:16-3.4 to postgis:16-3.5"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "postgis/postgis:16-3.4"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "postgis/postgis:16-3.5"}}
    verdict: disruptive
  - name: "postgres:16.4-alpine to pgautoupgrade:17-alpine"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:16.4-alpine"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "pgautoupgrade/pgautoupgrade:17-alpine"}}
    verdict: disruptive
    rules: [one-way]
  - name: "postgres:16.4 to postgres:17.2 under a mirror, with digests"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mirror.example.com:5000/library/postgres:16.4@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mirror.example.com:5000/library/postgres:17.2@sha256:bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}}
    verdict: blocked
    rules: [engine-needs-migration]
  - name: "mysql:8.0.39 to mysql:8.4.2"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.0.39"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.4.2"}}
    verdict: disruptive
    rules: [one-way]
  - name: "mysql:8.3.0 to mysql:9.0.1"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.3.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:9.0.1"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "mysql:8.0.39 to mysql:8.0.35"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.0.39"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.0.35"}}
    verdict: disruptive
  - name: "mysql:8.0.35 to mysql:8.0.33"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.0.35"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.0.33"}}
    verdict: blocked
    rules: [engine-downgrade]
  - name: "mysql:8.0.39 to mariadb:11.4.2"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.0.39"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mariadb:11.4.2"}}
    verdict: blocked
    rules: [engine-needs-migration]
  - name: "mysql:5.7.44 to mariadb:10.6.20"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:5.7.44"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mariadb:10.6.20"}}
    verdict: disruptive
  - name: "mariadb:10.6.20 to mariadb:11.8.2"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mariadb:10.6.20"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mariadb:11.8.2"}}
    verdict: disruptive
    rules: [manual-step]
  - name: "mariadb:11.4.2 to mariadb:10.11.9"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mariadb:11.4.2"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mariadb:10.11.9"}}
    verdict: blocked
    rules: [engine-downgrade]
  - name: "mongo:8.2.1 to mongo:9.0.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mongo:8.2.1"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mongo:9.0.0"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "mongo:8.0.9 to mongo:9.0.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mongo:8.0.9"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mongo:9.0.0"}}
    verdict: unknown
    rules: [fact-needed]
  - name: "percona:psmdb-6.0 to percona:psmdb-8.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "percona:psmdb-6.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "percona:psmdb-8.0"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "redis:6.2.14 to redis:8.0.2"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "redis:6.2.14"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "redis:8.0.2"}}
    verdict: disruptive
  - name: "redis:8.0.2 to redis:7.4.2"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "redis:8.0.2"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "redis:7.4.2"}}
    verdict: disruptive
  - name: "redis:7.4.2 to redis:7.2.7"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "redis:7.4.2"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "redis:7.2.7"}}
    verdict: blocked
    rules: [engine-downgrade]
  - name: "redis:7.2.7 to valkey:8.0.1"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "redis:7.2.7"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "valkey/valkey:8.0.1"}}
    verdict: disruptive
  - name: "valkey:9.0.0 to valkey:8.1.3"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "valkey/valkey:9.0.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "valkey/valkey:8.1.3"}}
    verdict: blocked
    rules: [engine-downgrade]
  - name: "kafka:3.7.0 to kafka:4.1.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "apache/kafka:3.7.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "apache/kafka:4.1.0"}}
    verdict: disruptive
    rules: [manual-step]
  - name: "cp-kafka:7.2.1 to cp-kafka:8.0.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "confluentinc/cp-kafka:7.2.1"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "confluentinc/cp-kafka:8.0.0"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "kafka:4.0.0 to kafka:3.9.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "apache/kafka:4.0.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "apache/kafka:3.9.0"}}
    verdict: unknown
    rules: [fact-needed]
  - name: "rabbitmq:3.13.7-management to rabbitmq:4.2.0-management"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "rabbitmq:3.13.7-management"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "rabbitmq:4.2.0-management"}}
    verdict: unknown
    rules: [fact-needed]
  - name: "rabbitmq:4.1.2 to rabbitmq:4.3.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "rabbitmq:4.1.2"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "rabbitmq:4.3.0"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "rabbitmq:4.1.2 to rabbitmq:4.1.1"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "rabbitmq:4.1.2"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "rabbitmq:4.1.1"}}
    verdict: blocked
    rules: [engine-downgrade]
  - name: "rabbitmq:4.1.2 to rabbitmq:4.1"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "rabbitmq:4.1.2"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "rabbitmq:4.1"}}
    verdict: disruptive
  - name: "elasticsearch:7.16.3 to elasticsearch:8.5.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "elasticsearch:7.16.3"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "elasticsearch:8.5.0"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "elasticsearch:7.17.9 to elasticsearch:8.5.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "elasticsearch:7.17.9"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "elasticsearch:8.5.0"}}
    verdict: disruptive
  - name: "elasticsearch:8.18.1 to elasticsearch:9.1.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "elasticsearch:8.18.1"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "elasticsearch:9.1.0"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "elasticsearch:9.1.0 to elasticsearch:10.0.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "elasticsearch:9.1.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "elasticsearch:10.0.0"}}
    verdict: unknown
    rules: [version-unknown]
  - name: "opensearch:2.11.0 to opensearch:3.0.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "opensearchproject/opensearch:2.11.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "opensearchproject/opensearch:3.0.0"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "etcd:v3.4.30 to etcd:v3.5.16"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "quay.io/coreos/etcd:v3.4.30"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "quay.io/coreos/etcd:v3.5.16"}}
    verdict: disruptive
  - name: "etcd:v3.5.16 to etcd:v3.6.4"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "quay.io/coreos/etcd:v3.5.16"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "quay.io/coreos/etcd:v3.6.4"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "cassandra:3.11.10 to cassandra:5.0.2"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "cassandra:3.11.10"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "cassandra:5.0.2"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "cassandra:4.1.7 to cassandra:5.0.2"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "cassandra:4.1.7"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "cassandra:5.0.2"}}
    verdict: disruptive
  - name: "scylla:5.4.9 to scylla:6.2.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "scylladb/scylla:5.4.9"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "scylladb/scylla:6.2.0"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "clickhouse-server:23.8.1.2 to clickhouse-server:25.3.1.2"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "clickhouse/clickhouse-server:23.8.1.2"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "clickhouse/clickhouse-server:25.3.1.2"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "clickhouse-server:24.8.1.2 to clickhouse-server:24.3.1.2"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "clickhouse/clickhouse-server:24.8.1.2"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "clickhouse/clickhouse-server:24.3.1.2"}}
    verdict: unknown
    rules: [engine-downgrade]
  - name: "zookeeper:3.8.4 to zookeeper:3.9.3"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "zookeeper:3.8.4"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "zookeeper:3.9.3"}}
    verdict: disruptive
  - name: "cockroach:v24.1.5 to cockroach:v24.3.1"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "cockroachdb/cockroach:v24.1.5"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "cockroachdb/cockroach:v24.3.1"}}
    verdict: disruptive
  - name: "cockroach:v24.1.5 to cockroach:v25.2.1"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "cockroachdb/cockroach:v24.1.5"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "cockroachdb/cockroach:v25.2.1"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "cockroach:v24.3.1 to cockroach:v24.1.5"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "cockroachdb/cockroach:v24.3.1"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "cockroachdb/cockroach:v24.1.5"}}
    verdict: blocked
    rules: [engine-downgrade]
  - name: "minio:RELEASE.2022-08-11T04-37-28Z to minio:RELEASE.2024-05-10T01-41-38Z"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "quay.io/minio/minio:RELEASE.2022-08-11T04-37-28Z"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "quay.io/minio/minio:RELEASE.2024-05-10T01-41-38Z"}}
    verdict: disruptive
  - name: "influxdb:1.8.10 to influxdb:2.7.4"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "influxdb:1.8.10"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "influxdb:2.7.4"}}
    verdict: blocked
    rules: [engine-needs-migration]
  - name: "influxdb:2.7.4 to influxdb:2.7.10"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "influxdb:2.7.4"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "influxdb:2.7.10"}}
    verdict: disruptive
  - name: "neo4j:4.4.30 to neo4j:5.26.1"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "neo4j:4.4.30"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "neo4j:5.26.1"}}
    verdict: blocked
    rules: [engine-needs-migration]
  - name: "neo4j:5.20.0 to neo4j:2025.01.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "neo4j:5.20.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "neo4j:2025.01.0"}}
    verdict: blocked
    rules: [engine-skip]
  - name: "prometheus:v3.1.0 to prometheus:v2.55.1"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "prom/prometheus:v3.1.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "prom/prometheus:v2.55.1"}}
    verdict: disruptive
  - name: "prometheus:v3.1.0 to prometheus:v2.53.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "prom/prometheus:v3.1.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "prom/prometheus:v2.53.0"}}
    verdict: blocked
    rules: [engine-downgrade]
  - name: "meilisearch:v1.12.0 to meilisearch:v1.11.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "getmeili/meilisearch:v1.12.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "getmeili/meilisearch:v1.11.0"}}
    verdict: unknown
    rules: [engine-downgrade]
  - name: "store:2.1.0 to store:2.2.0"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "example.com/store:2.1.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "example.com/store:2.2.0"}}
    verdict: disruptive
  - name: "postgres:16.4 to store:17.2"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:16.4"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "example.com/store:17.2"}}
    verdict: unknown
    rules: [version-unknown]
  - name: "an option in a mounted file that the release has dropped"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.0.39"}, ConfigMap: {data: {"my.cnf": "[mysqld]\ndefault_authentication_plugin = mysql_native_password\n"}}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.4.2"}}
    verdict: blocked
    rules: [option-removed]
  - name: "but not one that is commented out or loose"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.0.39"}, ConfigMap: {data: {"my.cnf": "# skip-host-cache\nloose-default-authentication-plugin=x\n"}}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "mysql:8.4.2"}}
    verdict: disruptive
  - name: "an option given with -c"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:16.4"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].args": ["-c", "wal_keep_segments=8"]}}
    verdict: blocked
    rules: [option-removed]
  - name: "tokens that are pinned to the old default"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "cassandra:3.11.10"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "cassandra:4.0.0", "spec.template.spec.containers[0].env": [{"name": "CASSANDRA_NUM_TOKENS", "value": "256"}]}}
    verdict: disruptive
  - name: "a second pool"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "quay.io/minio/minio:RELEASE.2024-05-10T01-41-38Z", "spec.template.spec.containers[0].args": ["server", "http://db-{0...3}/data"]}}
    to: {StatefulSet: {"spec.template.spec.containers[0].args": ["server", "http://db-{0...3}/data", "http://more-{0...3}/data"]}}
    verdict: disruptive
  - name: "voters that only change their address"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "apache/kafka:3.9.0", "spec.template.spec.containers[0].env": [{"name": "KAFKA_CONTROLLER_QUORUM_VOTERS", "value": "0@a:9093"}]}}
    to: {StatefulSet: {"spec.template.spec.containers[0].env": [{"name": "KAFKA_CONTROLLER_QUORUM_VOTERS", "value": "0@a.db:9093"}]}}
    verdict: disruptive
  - name: "ZooKeeper is still named on Kafka 4"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "apache/kafka:3.9.0", "spec.template.spec.containers[0].env": [{"name": "KAFKA_ZOOKEEPER_CONNECT", "value": "zk:2181"}]}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "apache/kafka:4.0.0"}}
    verdict: blocked
    rules: [option-removed]
  - name: "enabled feature flags settle a step"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "rabbitmq:3.13.7"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "rabbitmq:4.0.9"}}
    facts: {"feature-flags": "true"}
    verdict: disruptive
  - name: "converted data settles a major"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:16.4"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:17.2"}}
    facts: {"data-version": "17"}
    verdict: disruptive
  - name: "a broker goes with its partitions"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "apache/kafka:3.9.0"}}
    to: {StatefulSet: {"spec.replicas": 2}}
    verdict: unknown
    rules: [fact-needed]
  - name: "unless they have been moved"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "apache/kafka:3.9.0"}}
    to: {StatefulSet: {"spec.replicas": 2}}
    facts: {"members-needed": "2"}
    verdict: safe
  - name: "two of three voters are a majority"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "quay.io/coreos/etcd:v3.5.16"}}
    to: {StatefulSet: {"spec.replicas": 2}}
    verdict: safe
  - name: "two voters have none during a roll"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "zookeeper:3.9.2", "spec.replicas": 2}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "zookeeper:3.9.3"}}
    verdict: disruptive
    rules: [outage]
  - name: "a restart pulls latest again"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].args": ["-c", "work_mem=8MB"]}}
    verdict: unknown
    rules: [automatic-upgrade]
  - name: "a subPath hides the data of any server"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "example.com/store:2.1.0"}}
    to: {StatefulSet: {"spec.template.spec.containers[0].volumeMounts[0].subPath": "new"}}
    verdict: blocked
    rules: [engine-needs-migration]
  - name: "a client is no server"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:16.4", "spec.template.spec.containers[0].command": ["sleep", "infinity"], "spec.volumeClaimTemplates": null}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "postgres:17.2"}}
    verdict: safe
  - name: "a cache that keeps nothing only restarts"
    from: {StatefulSet: {"spec.template.spec.containers[0].image": "redis:7.4.2", "spec.replicas": 1, "spec.volumeClaimTemplates": null}}
    to: {StatefulSet: {"spec.template.spec.containers[0].image": "redis:7.2.7"}}
    verdict: disruptive
    absent: [data-deleted]
