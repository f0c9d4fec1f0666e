format: 1
repository: https://github.com/elastic/cloud-on-k8s
tagPrefix: v
watch:
  - pkg/controller/elasticsearch/nodespec
  - pkg/controller/elasticsearch/initcontainer
  - pkg/controller/elasticsearch/settings
  - pkg/controller/elasticsearch/version
  - pkg/controller/common/defaults
  - config/crds/v1/resources/elasticsearch*
  - docs/release-notes
ignore: ["*_test.go"]
files: {readme: README.md}
release:
  kubernetes: >-
    files.readme.find('Kubernetes 1\\.[0-9]+-1\\.[0-9]+').split(' ').last().replace('-', '..')
