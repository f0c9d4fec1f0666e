apiVersion: v2
name: mongodb
description: Managed MongoDB on the Percona operator, as a replica set or a sharded cluster
type: application
version: 0.1.0
appVersion: "1.22.0"
keywords: [mongodb, database, percona]
