format: 1
name: Prometheus
source: https://prometheus.io/docs/prometheus/latest/migration/
images:
  - {names: [prometheus], data: /prometheus}
  - {names: ["bitnami*/prometheus", "prometheus:*-debian-*-r*"], data: /bitnami/prometheus/data, releases: []}
releases: {"2.55.1": "2024-12-03", "3.5.5": "2026-07-31", "3.13.2": "2027-07-31", "3.14.0": "2026-09-30"}
downgrade: allowed
floors: [{from: "2", to: "2"}, {from: "3", to: "2.55"}]
dataSettings: [storage_tsdb_path]
