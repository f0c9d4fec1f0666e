format: 1
repository: https://github.com/opensearch-project/opensearch-k8s-operator
tagPrefix: v
watch:
  - opensearch-operator/pkg/builders
  - opensearch-operator/config/crd/bases
ignore: ["*_test.go"]
