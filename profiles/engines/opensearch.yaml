format: 1
name: OpenSearch
source: https://docs.opensearch.org/latest/migrate-or-upgrade/rolling-upgrade/
images:
  - {names: [opensearch], data: /usr/share/opensearch/data}
  - {names: ["bitnami*/opensearch", "opensearch:*-debian-*-r*"], data: /bitnami/opensearch/data, releases: [2.19.1]}
releases: {"1.3.20": "2025-05-06", "2.19.6": open, "3.8.0": open}
majorsFrom: "1"
stops: [{to: "2", from: "1"}, {to: "3", from: "2.19"}]
downgrade: never
opens: {Elasticsearch: "7.11"}
dataSettings: [path_data]
keptPasswords: [OPENSEARCH_INITIAL_ADMIN_PASSWORD]
majority: true
leaving: {action: "Exclude the nodes that go from shard allocation and from voting, and wait until they hold no shard"}
