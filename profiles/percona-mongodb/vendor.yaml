format: 1
repository: https://github.com/percona/percona-server-mongodb-operator
tagPrefix: v
watch:
  - pkg/psmdb
  - pkg/apis/psmdb
  - deploy/crd.yaml
ignore: ["*_test.go"]
matrix:
  repository: https://github.com/Percona-Lab/percona-version-service
  files: sources/operator.*.psmdb-operator.json
