members: 1
backupMembers: 3
password: ""
image:
  repository: team/store
  digest: ""
schemaVersion: 4.1.0
volumes:
  - {name: data, size: 10Gi}
resources:
  limits: {memory: 1Gi}
cache:
  enabled: false
