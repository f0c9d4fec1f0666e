format: 1
repository: https://github.com/pravega/zookeeper-operator
tagPrefix: v
watch:
  - pkg/zk
  - api/v1beta1
  - config/crd/bases
ignore: ["*_test.go"]
files: {types: api/v1beta1/zookeepercluster_types.go}
release:
  defaultTag: >-
    files.types.find('DefaultZkContainerVersion += "[^"]+').split('"').last()
