format: 1
repository: https://github.com/prometheus-operator/prometheus-operator
tagPrefix: v
watch:
  - pkg/prometheus/common.go
  - pkg/prometheus/server/statefulset.go
  - pkg/alertmanager/statefulset.go
  - pkg/operator/config_reloader.go
  - example/prometheus-operator-crd/*_prometheuses.yaml
  - example/prometheus-operator-crd/*_alertmanagers.yaml
files: {defaults: pkg/operator/defaults.go}
release:
  defaults: >-
    {'prometheus': files.defaults.find('PrometheusCompatibilityMatrix = [^}]+').findAll('v[0-9.]+').last(),
     'alertmanager': files.defaults.find('DefaultAlertmanagerVersion += "[^"]+').split('"').last(),
     'thanos': files.defaults.find('DefaultThanosVersion += "[^"]+').split('"').last()}
