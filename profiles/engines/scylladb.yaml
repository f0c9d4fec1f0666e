format: 1
name: ScyllaDB
source: https://docs.scylladb.com/manual/stable/upgrade/about-upgrade.html
images:
  - {names: [scylla, scylla-enterprise], data: /var/lib/scylla/data}
  - {names: [scylladb], data: /bitnami/scylladb/data, releases: []}
# By the tags that follow each series' patches.
releases: {"5.1": null, "5.2": null, "5.4": null, "6.0": null, "6.1": null, "6.2": null, "2025.1": null, "2025.2": null,
           "2025.3": null, "2025.4": null, "2026.1": null}
stops:
  - {to: "5.1", from: "5.0"}
  - {to: "5.2", from: "5.1"}
  - {to: "5.4", from: "5.2"}
  - {to: "6.0", from: "5.4"}
  - {to: "6.1", from: "6.0"}
  - {to: "6.2", from: "6.1"}
  - {to: "2025.1", from: "6.2"}
  - {to: "2025.2", from: "2025.1"}
  - {to: "2025.3", from: "2025.2"}
  - {to: "2025.4", from: "2025.1"}
  - {to: "2027.1", from: "2026.1"}
downgrade: within-series
envPrefix: ^scylladb_
firstStart:
  - {settings: [cluster_name, num_tokens], about: the name of the cluster and its number of tokens, fix: Keep the deployed value}
  - {settings: [dc, datacenter, rack], about: the node's data centre and rack, fix: Add nodes in the new place and decommission these}
keptPasswords: [SCYLLADB_PASSWORD]
majority: true
leaving: {action: Run nodetool decommission on each node that goes}
