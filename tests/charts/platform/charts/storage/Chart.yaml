apiVersion: v2
name: storage
version: 1.0.0
dependencies:
  - {name: operator, version: 1.21.1, condition: operator.enabled}
  - {name: database, version: 1.21.1, alias: db, tags: [database]}
