image:
  repository: percona/percona-server-mongodb-operator
  tag: ""
