name: events
crVersion: 1.21.1
image:
  repository: percona/percona-server-mongodb
  tag: 8.0.12-4
initImage:
  repository: percona/percona-server-mongodb-operator
  tag: ""
backup:
  enabled: false
  image: percona/percona-backup-mongodb:2.11.0
replset: {}
extra: {}
