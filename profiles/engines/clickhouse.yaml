format: 1
name: ClickHouse
source: https://clickhouse.com/docs/operations/update
images:
  - {names: [clickhouse, clickhouse-server], data: /var/lib/clickhouse}
  - {names: ["bitnami*/clickhouse", "clickhouse:*-debian-*-r*"], data: /bitnami/clickhouse/data, releases: ["23.3", "23.8", "24.3", "24.8", "25.3"]}
releases: {"21.8": ended, "22.3": ended, "22.8": ended, "23.3": ended, "23.8": ended, "24.3": ended, "24.8": ended,
           "25.3.14.14": "2026-03-20", "25.8.32.4": "2026-08-29", "26.3.20.7": "2027-03-26", "26.7.5.10": open}
monthsApart: 12
downgrade: unknown
rereadPasswords: [CLICKHOUSE_*]
leaving: {action: "Make sure that each table has a replica on a server that stays, and drop the others with SYSTEM DROP REPLICA"}
