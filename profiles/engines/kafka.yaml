format: 1
name: Kafka
source: https://kafka.apache.org/43/getting-started/upgrade
images:
  - {names: [kafka, kafka-native]}
  - {names: ["bitnami*/kafka", "kafka:*-debian-*-r*"], data: /bitnami/kafka/data, releases: [3.9.0, 4.0.0]}
  - names: [cp-kafka, cp-server]
    data: /var/lib/kafka/data
    renumber: {"5": "2", "6.0": "2.6", "6.1": "2.7", "6.2": "2.8", "7": "3", "8": "4"}
releases: {"2.8.2": "2022-09-19", "3.0.2": "2022-09-19", "3.1.2": "2022-09-19", "3.2.3": "2022-09-28",
           "3.3.2": "2023-02-06", "3.4.1": "2023-06-13", "3.5.2": "2023-10-03", "3.6.2": "2024-02-27",
           "3.7.2": "2024-07-26", "3.8.1": "2024-11-06", "3.9.2": open, "4.0.2": open, "4.1.2": open, "4.2.1": open,
           "4.3.1": open}
stops: [{to: "4.0", from: "3.3"}]
downgrade: until-finalized
finalize:
  fact: metadata-version
  optional: true
  check: kafka-features.sh --bootstrap-server localhost:9092 describe, or with ZooKeeper inter.broker.protocol.version
afterwards: Once it has proved itself, finalise it with kafka-features.sh upgrade --release-version {series}
envPrefix: ^kafka_(cfg_|kraft_)?
dataSettings: [log_dirs]
removed:
  - {since: "4.0", settings: [zookeeper_connect], fix: Migrate the metadata to KRaft on 3.9 first}
firstStart:
  - {settings: [cluster_id], about: the cluster id, fix: Keep the deployed id}
  - {settings: [node_id, broker_id, min_id], about: the node id, fix: Keep the deployed id}
  - {settings: [controller_quorum_voters], pattern: "[0-9]+@", about: the voters of a static quorum,
     fix: "Keep the same controllers, and add brokers in a workload of their own"}
switches:
  - settings: [zookeeper_connect]
    unless: [zookeeper_metadata_migration_enable]
    message: The cluster's metadata is still in ZooKeeper, and brokers in KRaft mode do not start on their volumes
    fix: Add KRaft controllers and migrate with zookeeper.metadata.migration.enable first
majority: ["process_roles=*controller*"]
leaving: {action: "Move their partitions to the brokers that stay, with kafka-reassign-partitions.sh"}
