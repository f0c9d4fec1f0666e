format: 1
repository: https://github.com/dragonflydb/dragonfly-operator
tagPrefix: v
watch:
  - internal/resources
  - config/crd/bases
ignore: ["*_test.go", internal/resources/version.go]
files: {constants: internal/resources/const.go, version: internal/resources/version.go}
release:
  defaultImage: >-
    files.constants.find('DragonflyImage += "[^"]+').split('"').last()
    + ':' + files.version.find('Version += "[^"]+').split('"').last()
