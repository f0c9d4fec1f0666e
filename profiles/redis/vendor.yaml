format: 1
repository: https://github.com/OT-CONTAINER-KIT/redis-operator
tagPrefix: v
watch:
  - internal/k8sutils
  - config/crd/bases
  - docs/content/en/docs/*/Upgrad*
ignore: ["*_test.go"]
