format: 1
name: Elasticsearch
source: https://www.elastic.co/docs/deploy-manage/upgrade/deployment-or-cluster/elasticsearch
images:
  - {names: [elasticsearch, elasticsearch-oss, elasticsearch-wolfi], data: /usr/share/elasticsearch/data}
  - {names: ["bitnami*/elasticsearch", "elasticsearch:*-debian-*-r*"], data: /bitnami/elasticsearch/data, releases: [6.8.23, 7.17.26, 8.18.0]}
releases: {"6.8.23": "2022-02-10", "7.17.29": "2026-01-15", "8.18.8": "2025-10-21", "8.19.20": "2027-07-15",
           "9.0.8": "2025-10-23", "9.1.10": "2026-02-03", "9.2.8": "2026-05-05", "9.3.8": "2026-08-04", "9.4.5": open,
           "9.5.2": open}
stops:
  - {to: "6", from: "5.6"}
  - {to: "7", from: "6.8"}
  - {to: "8", from: "7.17"}
  - {to: "9", from: "8.18"}
  - {to: "9.1", from: "8.19"}
downgrade: never
dataSettings: [path_data]
removed:
  - {since: "8", settings: ["discovery_zen_*"], fix: Use discovery.seed_hosts and cluster.initial_master_nodes}
  - {since: "8", settings: [node_master, node_data, node_ingest, node_ml], fix: Use node.roles}
  - {since: "8", settings: [node_max_local_storage_nodes]}
majority: true
leaving: {action: "Exclude the nodes that go from shard allocation and from voting, and wait until they hold no shard"}
