format: 1
name: Neo4j
source: https://neo4j.com/docs/upgrade-migration-guide/current/
images:
  - {names: [neo4j], data: /data}
  - {names: ["bitnami*/neo4j", "neo4j:*-debian-*-r*"], data: /bitnami/neo4j/data, releases: []}
releases: {"3.5.35": "2022-05-27", "4.4.48": "2025-11-30", "5.26.29": "2028-06-06", "2026.07.1": open}
stops: [{to: "4.0", from: "3.5"}, {to: "5", from: "4.4"}, {to: "2025", from: "5.26"}]
downgrade: within-series
conversions:
  - {to: "4.0", action: Copy each store with neo4j-admin copy into a new release}
  - {to: "5", action: "Dump each database with neo4j-admin, load it into a new release, and run neo4j-admin database migrate"}
keptPasswords: [NEO4J_AUTH, NEO4J_PASSWORD]
majority: true
