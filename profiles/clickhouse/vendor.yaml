format: 1
repository: https://github.com/Altinity/clickhouse-operator
tagPrefix: release-
watch:
  - pkg/model
  - config/config.yaml
  - deploy/operator/parts/crd.yaml
  - docs/operator_upgrade.md
ignore: ["*_test.go"]
