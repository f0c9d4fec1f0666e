# From the operator's tags. It enforces no range of OpenSearch versions.
format: 1
date: "2026-07-24"
releases:
  - {version: 2.8.0, certifies: &any {opensearch: [1.3..]}}
  - {version: 3.0.0-alpha, certifies: *any}
builds:
  opensearch: [2.19.2]
data:
  newest: 3.0.0-alpha
charts:
  - name: opensearch-operator
    versions: {2.8.0..2.8.2: 2.8.0, 2.8.3..2.8.4: 3.0.0-alpha, 3.0.0..3.0.2: 3.0.0-alpha}
    image: >-
      coalesce(values.manager.image.repository, 'opensearchproject/opensearch-operator') + ':'
      + string(coalesce(values.manager.image.tag, version))
    extraEnv: values.manager.extraEnv
    args: >-
      empty(values.manager.watchNamespace) ? [] : ['--watch-namespace=' + [values.manager.watchNamespace].flatten().join(',')]
