format: 1
repository: https://github.com/mongodb/mongodb-kubernetes
watch:
  - mongodb-community-operator/controllers
  - config/crd/bases/mongodbcommunity*
ignore: ["*_test.go"]
files: {values: helm_chart/values.yaml}
release:
  agent: yaml(files.values).community.agent.version
  probe: yaml(files.values).readinessProbe.version
  hook: yaml(files.values).versionUpgradeHook.version
