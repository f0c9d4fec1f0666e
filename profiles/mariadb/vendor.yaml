format: 1
repository: https://github.com/mariadb-operator/mariadb-operator
watch:
  - pkg/builder
  - pkg/command
  - config/crd/bases
  - docs/releases/UPGRADE_*
ignore: ["*_test.go"]
files: {values: deploy/charts/mariadb-operator/values.yaml}
release:
  defaultImage: >-
    cel.bind(given, yaml(files.values).config.mariadbImage, given.repository + ':' + given.tag)
