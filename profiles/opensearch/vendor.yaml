format: 1
repository: https://github.com/opensearch-project/opensearch-k8s-operator
tagPrefix: v
# The vendor's stable charts install 3.0.0-alpha.
prereleases: true
watch:
  - opensearch-operator/pkg/builders
  - opensearch-operator/config/crd/bases
ignore: ["*_test.go"]
