# From the README and release notes at each of the operator's tags.
format: 1
releases:
  - {version: 1.6.0, kubernetes: "1.12..", certifies: &to7 {elasticsearch: 6.8..7.17}}
  - {version: 1.7.0, kubernetes: "1.17..1.21", certifies: *to7}
  - {version: 1.7.1, kubernetes: "1.17..1.21", certifies: *to7}
  - {version: 1.8.0, kubernetes: "1.17..1.21", certifies: *to7}
  - {version: 1.9.0, kubernetes: "1.18..1.22", certifies: *to7}
  - {version: 1.9.1, kubernetes: "1.18..1.22", certifies: *to7}
  - {version: 2.0.0, kubernetes: "1.19..1.23", certifies: &to8 {elasticsearch: ["6.8", 7.1..7.17, 8.0..8.19]}}
  - {version: 2.1.0, kubernetes: "1.19..1.23", certifies: *to8}
  - {version: 2.2.0, kubernetes: "1.19..1.23", certifies: *to8}
  - {version: 2.3.0, kubernetes: "1.20..1.24", certifies: *to8}
  - {version: 2.4.0, kubernetes: "1.20..1.24", certifies: *to8}
  - {version: 2.5.0, kubernetes: "1.21..1.25", certifies: *to8}
  - {version: 2.6.0, kubernetes: "1.21..1.25", certifies: *to8}
  - {version: 2.6.1, kubernetes: "1.21..1.25", certifies: *to8}
  - {version: 2.7.0, kubernetes: "1.22..1.26", certifies: *to8}
  - {version: 2.8.0, kubernetes: "1.24..1.27", certifies: *to8}
  - {version: 2.9.0, kubernetes: "1.24..1.27", certifies: *to8}
  - {version: 2.10.0, kubernetes: "1.24..1.28", certifies: *to8}
  - {version: 2.11.0, kubernetes: "1.25..1.29", certifies: *to8}
  - {version: 2.11.1, kubernetes: "1.25..1.29", certifies: *to8}
  - {version: 2.12.0, kubernetes: "1.25..1.29", certifies: *to8}
  - {version: 2.12.1, kubernetes: "1.25..1.29", certifies: *to8}
  - {version: 2.13.0, kubernetes: "1.26..1.30", certifies: *to8}
  - {version: 2.14.0, kubernetes: "1.26..1.30", certifies: *to8}
  - {version: 2.15.0, kubernetes: "1.27..1.31", certifies: *to8}
  - {version: 2.16.0, kubernetes: "1.27..1.31", certifies: *to8}
  - {version: 2.16.1, kubernetes: "1.27..1.32", certifies: *to8}
  - {version: 3.0.0, kubernetes: "1.28..1.32", certifies: &from7 {elasticsearch: ["7.17", 8.0..8.19, 9.0..9.5]}}
  - {version: 3.1.0, kubernetes: "1.29..1.33", certifies: *from7}
  - {version: 3.2.0, kubernetes: "1.30..1.34", certifies: *from7}
  - {version: 3.3.0, kubernetes: "1.31..1.35", certifies: &from8 {elasticsearch: [8.0..8.19, 9.0..9.5]}}
  - {version: 3.3.1, kubernetes: "1.31..1.35", certifies: *from8}
  - {version: 3.3.2, kubernetes: "1.31..1.35", certifies: *from8}
  - {version: 3.4.0, kubernetes: "1.31..1.35", certifies: *from8}
  - {version: 3.4.1, kubernetes: "1.31..1.36", certifies: *from8}
  - {version: 3.5.0, kubernetes: "1.32..1.36", certifies: *from8}
builds:
  # The last release of each major is the way to the next.
  elasticsearch: [6.8.23, 7.17.28, 8.19.19]
data:
  newest: 3.5.0
  # Releases that change every pod, and those that change only pods with stack monitoring.
  podChanges: ["1.6", "1.9", "2.0", "2.1", "2.2", "2.4", "2.5", "2.6", "2.7", "2.8", "2.14", "3.4"]
  sidecarChanges: ["1.6", "3.1", "3.2"]
  roleSwitches: [node.master, node.data, node.ingest, node.ml, node.transform, node.voting_only,
                 node.remote_cluster_client]
# From deploy/eck-operator at each of the operator's tags.
charts:
  - name: eck-operator
    versions:
      [1.6.0, 1.7.0, 1.7.1, 1.8.0, 1.9.0, 1.9.1, 2.0.0, 2.1.0, 2.2.0, 2.3.0, 2.4.0, 2.5.0, 2.6.0, 2.6.1, 2.7.0, 2.8.0,
       2.9.0, 2.10.0, 2.11.0, 2.11.1, 2.12.0, 2.12.1, 2.13.0, 2.14.0, 2.15.0, 2.16.0, 2.16.1, 3.0.0, 3.1.0, 3.2.0,
       3.3.0, 3.3.1, 3.3.2, 3.4.0, 3.4.1, 3.5.0]
    image: >-
      coalesce(values.image.repository, 'docker.elastic.co/eck/eck-operator')
      + (version.atLeast('2.12') && values.config.ubiOnly ? '-ubi' : '')
      + (version.atLeast('2.16') && values.image.fips ? '-fips' : '')
      + ':' + string(coalesce(values.image.tag, version))
      + (version.atLeast('3.4') && !empty(values.image.digest) ? '@' + values.image.digest : '')
    replicas: values.replicaCount
    extraEnv: values.env
    configMap:
      data: >-
        {'eck.yaml': {
          'namespaces': values.managedNamespaces,
          'container-registry': coalesce(values.config.containerRegistry, 'docker.elastic.co'),
          'container-suffix': version.atLeast('2.6') ? values.config.containerSuffix : null,
          'container-repository': version.atLeast('2.8') ? values.config.containerRepository : null,
          'ubi-only': version.atLeast('2.10') && empty(values.config.containerSuffix)
                      ? coalesce(values.config.ubiOnly, false) : null,
          'set-default-security-context':
            coalesce(values.config.setDefaultSecurityContext, version.atLeast('2.0') ? 'auto-detect' : true)}}
