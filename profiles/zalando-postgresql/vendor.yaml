format: 1
repository: https://github.com/zalando/postgres-operator
tagPrefix: v
watch:
  - pkg/cluster/k8sres.go
  - pkg/cluster/cluster.go
  - pkg/cluster/connection_pooler.go
  - pkg/util/config/config.go
  - charts/postgres-operator/crds
  - docs/migrate.md
files:
  values: charts/postgres-operator/values.yaml
  config: pkg/util/config/config.go
  crd: charts/postgres-operator/crds/postgresqls.yaml
release:
  certifies: >-
    {'postgres': yaml(files.crd).spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.postgresql
      .properties.version['enum']}
  poolerImage: yaml(files.values).configConnectionPooler.connection_pooler_image
  defaults: >-
    byKey(['logical_backup_docker_image', 'connection_pooler_image', 'kubernetes_use_configmaps', 'docker_image',
           'major_version_upgrade_mode', 'minimal_major_version', 'target_major_version'].map(key, {'key': key}), 'key')
    .transformMap(key, each, yaml(files.config.find('name:"' + key + '" default:"[^"]+').split('"').last()))
