format: 1
repository: https://github.com/percona/percona-postgresql-operator
tagPrefix: v
watch:
  - internal/postgres
  - internal/patroni
  - internal/pgbackrest
  - internal/pgbouncer
  - internal/controller/postgrescluster
  - percona/controller/pgcluster
  - deploy/crd.yaml
ignore: ["*_test.go"]
matrix:
  repository: https://github.com/Percona-Lab/percona-version-service
  files: sources/operator.*.pg-operator.json
