format: 1
name: Redis
source: https://github.com/redis/redis/blob/unstable/src/rdb.h
images:
  - {names: [redis], data: /data}
  - {names: [redis-stack, redis-stack-server], data: /data, releases: []}
  - {names: ["bitnami*/redis", "redis:*-debian-*-r*"], data: /data, releases: []}
  - {names: [redis-cluster], data: /bitnami/redis/data, releases: [], clustered: true}
releases: {"5.0.14": "2022-04-27", "6.0.20": "2022-05-31", "6.2.24": "2027-04-01", "7.0.15": "2024-07-29",
           "7.2.16": "2029-12-01", "7.4.11": "2029-12-01", "8.0.6": "2026-12-01", "8.2.9": "2030-09-01", "8.4.6": open,
           "8.6.6": open, "8.8.2": open, "8.10.1": open}
downgrade: allowed
# Each of these writes snapshots in a new format, on which an older server exits.
floors:
  - {from: "5.0", to: "5.0"}
  - {from: "7.0", to: "7.0"}
  - {from: "7.2", to: "7.2"}
  - {from: "7.4", to: "7.4"}
  - {from: "8.6", to: "8.6"}
  - {from: "8.8", to: "8.8"}
  - {from: "8.10", to: "8.10"}
opens: {Valkey: "9.0"}
cache: true
dataSettings: [dir]
rereadPasswords: [REDIS_*]
clustering: ["*replication_mode", replicaof, slaveof, cluster_enabled, "*sentinel*"]
leaving: {settings: [cluster_enabled, redis_nodes], action: "Move their slots to the members that stay, with redis-cli --cluster reshard"}
leader: [{run: [redis-cli, role], leads: "master*", follows: "slave*"}]
# A set that holds only replicas has no primary to lose.
failover: ["*sentinel*", "*cluster?enabled*", replicaof, slaveof, "*_master_host", "*_primary_host"]
handover:
  - {with: ["*sentinel*"], run: "redis-cli -p 26379 sentinel failover MASTER_NAME"}
  - {run: redis-cli failover}
