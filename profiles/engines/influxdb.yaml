format: 1
name: InfluxDB
source: https://docs.influxdata.com/influxdb/v2/install/upgrade/v1-to-v2/docker/
images:
  - {names: [influxdb], data: /var/lib/influxdb, dataSince: {"2": /var/lib/influxdb2, "3": /var/lib/influxdb3}}
  - {names: ["bitnami*/influxdb", "influxdb:*-debian-*-r*"], data: /bitnami/influxdb, releases: []}
releases: {"1.13.0": open, "2.9.1": open, "3.11.2": open}
majorsFrom: "1"
downgrade: within-series
conversions:
  - to: "2"
    unless: [docker_influxdb_init_mode=upgrade]
    action: Mount a second PVC at /var/lib/influxdb2, and start once with DOCKER_INFLUXDB_INIT_MODE=upgrade
  - {to: "3", action: "Export the data as line protocol, and write it to a new release"}
dataSettings: [data_dir]
keptPasswords: [DOCKER_INFLUXDB_INIT_PASSWORD, INFLUXDB_*PASSWORD]
clustering: []
