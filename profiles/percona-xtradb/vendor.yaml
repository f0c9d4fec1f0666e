format: 1
repository: https://github.com/percona/percona-xtradb-cluster-operator
tagPrefix: v
watch:
  - pkg/pxc
  - pkg/apis/pxc
  - deploy/crd.yaml
ignore: ["*_test.go"]
matrix:
  repository: https://github.com/Percona-Lab/percona-version-service
  files: sources/operator.*.pxc-operator.json
