format: 1
name: Valkey
source: https://valkey.io/topics/migration/
images:
  - {names: [valkey, valkey-bundle], data: /data}
  - {names: ["bitnami*/valkey", "valkey:*-debian-*-r*"], data: /data, releases: []}
  - {names: [valkey-cluster], data: /bitnami/valkey/data, releases: [], clustered: true}
releases: {"7.2.14": "2029-04-16", "8.0.10": "2027-09-15", "8.1.9": "2030-03-31", "9.0.5": "2028-10-21", "9.1.1": open}
downgrade: allowed
floors: [{from: "9.0", to: "9.0"}]
opens: {Redis: "7.4"}
cache: true
dataSettings: [dir]
rereadPasswords: [VALKEY_*]
clustering: ["*replication_mode", replicaof, slaveof, cluster_enabled, "*sentinel*"]
leaving: {settings: [cluster_enabled, valkey_nodes], action: "Move their slots to the members that stay, with valkey-cli --cluster reshard"}
leader: [{run: [valkey-cli, role], leads: "master*", follows: "slave*"}]
# A set that holds only replicas has no primary to lose.
failover: ["*sentinel*", "*cluster?enabled*", replicaof, slaveof, "*_master_host", "*_primary_host"]
handover:
  - {with: ["*sentinel*"], run: "valkey-cli -p 26379 sentinel failover MASTER_NAME"}
  - {run: valkey-cli failover}
