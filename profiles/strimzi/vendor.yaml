format: 1
repository: https://github.com/strimzi/strimzi-kafka-operator
watch:
  - cluster-operator/src/main/java/io/strimzi/operator/cluster/model
  - packaging/install/cluster-operator/*-Crd-kafka*.yaml
  - documentation/assemblies/upgrading
  - documentation/modules/upgrading
files: {versions: kafka-versions.yaml}
release:
  defaultKafka: yaml(files.versions).filter(each, each.default == true).first().version
  certifies: >-
    {'kafka': yaml(files.versions).filter(each, each.supported == true).map(each, each.version)}
