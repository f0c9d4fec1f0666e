format: 1
repository: https://github.com/rabbitmq/cluster-operator
tagPrefix: v
watch:
  - internal/resource
  - internal/metadata
  - config/crd/bases
  - hack/upgrade-notice.md
ignore: ["*_test.go"]
files: {main: cmd/main.go}
release:
  defaultImage: >-
    files.main.find('defaultRabbitmqImage += "[^"]+').split('"').last()
