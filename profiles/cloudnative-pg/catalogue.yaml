# From docs/src/supported_releases.md, pkg/versions and the pooler's default image at each tag of
# https://github.com/cloudnative-pg/cloudnative-pg. A release also certifies the major of its own default image.
format: 1
date: "2026-08-22"
releases:
  - {version: 1.20.0, kubernetes: 1.22..1.27, certifies: {postgres: 11..15},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:15.2", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.18.0"}
  - {version: 1.20.1, kubernetes: 1.23..1.27, certifies: {postgres: 11..15},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:15.3", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.19.1"}
  - {version: 1.20.2, kubernetes: 1.23..1.27, certifies: {postgres: 11..15},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:15.3", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.19.1"}
  - {version: 1.20.3, kubernetes: 1.23..1.27, certifies: {postgres: 11..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:15.4", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.20.1"}
  - {version: 1.20.4, kubernetes: 1.23..1.27, certifies: {postgres: 11..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:15.4", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.21.0"}
  - {version: 1.20.5, kubernetes: 1.23..1.27, certifies: {postgres: 11..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.1", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.21.0"}
  - {version: 1.20.6, kubernetes: 1.23..1.27, certifies: {postgres: 11..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.1", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.21.0"}
  - {version: 1.21.0, kubernetes: 1.23..1.28, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.0", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.20.1"}
  - {version: 1.21.1, kubernetes: 1.23..1.28, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.0", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.21.0"}
  - {version: 1.21.2, kubernetes: 1.23..1.28, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.1", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.21.0"}
  - {version: 1.21.3, kubernetes: 1.23..1.28, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.1", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.21.0"}
  - {version: 1.21.4, kubernetes: 1.23..1.28, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.2", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.22.1"}
  - {version: 1.21.5, kubernetes: 1.23..1.29, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.2", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.22.1"}
  - {version: 1.21.6, kubernetes: 1.23..1.29, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.3", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.22.1"}
  - {version: 1.22.0, kubernetes: 1.23..1.28, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.1", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.21.0"}
  - {version: 1.22.1, kubernetes: 1.23..1.28, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.1", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.21.0"}
  - {version: 1.22.2, kubernetes: 1.23..1.28, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.2", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.22.1"}
  - {version: 1.22.3, kubernetes: 1.23..1.29, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.2", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.22.1"}
  - {version: 1.22.4, kubernetes: 1.26..1.29, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.3", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.22.1"}
  - {version: 1.22.5, kubernetes: 1.26..1.29, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.3", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.23.0"}
  - {version: 1.23.0, kubernetes: 1.23..1.29, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.2", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.22.1"}
  - {version: 1.23.1, kubernetes: 1.23..1.29, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.2", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.22.1"}
  - {version: 1.23.2, kubernetes: 1.27..1.29, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.3", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.22.1"}
  - {version: 1.23.3, kubernetes: 1.27..1.30, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.3", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.23.0"}
  - {version: 1.23.4, kubernetes: 1.27..1.31, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.4", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.23.0"}
  - {version: 1.23.5, kubernetes: 1.27..1.31, certifies: {postgres: 12..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.0", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.23.0"}
  - {version: 1.23.6, kubernetes: 1.27..1.31, certifies: {postgres: 12..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.2", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.23.0"}
  - {version: 1.24.0, kubernetes: 1.27..1.31, certifies: {postgres: 12..16},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:16.4", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.23.0"}
  - {version: 1.24.1, kubernetes: 1.27..1.31, certifies: {postgres: 12..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.0", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.23.0"}
  - {version: 1.24.2, kubernetes: 1.27..1.31, certifies: {postgres: 13..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.2", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.23.0"}
  - {version: 1.24.3, kubernetes: 1.27..1.31, certifies: {postgres: 13..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.4", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.24.0"}
  - {version: 1.24.4, kubernetes: 1.28..1.31, certifies: {postgres: 13..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.5", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.24.1"}
  - {version: 1.25.0, kubernetes: 1.27..1.32, certifies: {postgres: 13..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.2", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.23.0"}
  - {version: 1.25.1, kubernetes: 1.27..1.32, certifies: {postgres: 13..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.4", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.24.0"}
  - {version: 1.25.2, kubernetes: 1.29..1.33, certifies: {postgres: 13..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.5", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.24.1"}
  - {version: 1.25.3, kubernetes: 1.29..1.33, certifies: {postgres: 13..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.5", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.24.1"}
  - {version: 1.25.4, kubernetes: 1.29..1.33, certifies: {postgres: 13..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.0-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.24.1"}
  - {version: 1.26.0, kubernetes: 1.29..1.33, certifies: {postgres: 13..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.5", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.24.1"}
  - {version: 1.26.1, kubernetes: 1.29..1.33, certifies: {postgres: 13..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.5", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.24.1"}
  - {version: 1.26.2, kubernetes: 1.29..1.33, certifies: {postgres: 13..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.0-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.24.1"}
  - {version: 1.26.3, kubernetes: 1.29..1.33, certifies: {postgres: 13..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.1-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
  - {version: 1.27.0, kubernetes: 1.29..1.33, certifies: {postgres: 13..17},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:17.5", poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.24.1"}
  - {version: 1.27.1, kubernetes: 1.29..1.33, certifies: {postgres: 13..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.0-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.24.1"}
  - {version: 1.27.2, kubernetes: 1.29..1.33, certifies: {postgres: 13..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.1-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
  - {version: 1.27.3, kubernetes: 1.29..1.33, certifies: {postgres: 13..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.1-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
  - {version: 1.27.4, kubernetes: 1.29..1.33, certifies: {postgres: 13..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.3-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
  - {version: 1.28.0, kubernetes: 1.29..1.34, certifies: {postgres: 14..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.1-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
  - {version: 1.28.1, kubernetes: 1.29..1.34, certifies: {postgres: 14..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.1-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
  - {version: 1.28.2, kubernetes: 1.29..1.35, certifies: {postgres: 14..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.3-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
  - {version: 1.28.3, kubernetes: 1.29..1.35, certifies: {postgres: 14..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.3-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
  - {version: 1.28.4, kubernetes: 1.29..1.35, certifies: {postgres: 14..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.4-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
  - {version: 1.29.0, kubernetes: 1.29..1.35, certifies: {postgres: 14..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.3-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
  - {version: 1.29.1, kubernetes: 1.29..1.35, certifies: {postgres: 14..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.3-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
  - {version: 1.29.2, kubernetes: 1.31..1.36, certifies: {postgres: 14..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.4-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
  - {version: 1.30.0, kubernetes: 1.30..1.36, certifies: {postgres: 14..18},
     defaultImage: "ghcr.io/cloudnative-pg/postgresql:18.4-system-trixie",
     poolerImage: "ghcr.io/cloudnative-pg/pgbouncer:1.25.1"}
# From the tags of https://github.com/cloudnative-pg/charts.
charts:
  - name: cloudnative-pg
    versions:
      {0.13.0: 1.15.0, 0.13.1: 1.15.1, 0.14.0: 1.16.0, 0.14.1..0.14.3: 1.16.1, 0.15.0: 1.17.0, 0.15.1: 1.17.1,
       0.16.0: 1.18.0, 0.16.1: 1.18.1, 0.17.0: 1.19.0, 0.17.1..0.17.2: 1.19.1, 0.18.0: 1.20.0, 0.18.1: 1.20.1,
       0.18.2: 1.20.2, 0.19.0: 1.21.0, 0.19.1: 1.21.1, 0.20.0: 1.22.0, 0.20.1: 1.22.1, 0.20.2: 1.22.2,
       0.21.0..0.21.1: 1.23.0, 0.21.2..0.21.4: 1.23.1, 0.21.5: 1.23.2, 0.21.6: 1.23.3, 0.22.0: 1.24.0, 0.22.1: 1.24.1,
       0.23.0..0.23.1: 1.25.0, 0.23.2: 1.25.1, 0.24.0: 1.26.0, 0.25.0: 1.26.1, 0.26.0: 1.27.0, 0.26.1: 1.27.1,
       0.27.0: 1.28.0, 0.27.1: 1.28.1, 0.28.0: 1.29.0, 0.28.1..0.28.3: 1.29.1, 0.29.0: 1.30.0}
    let:
      home: "chart.version.atLeast('0.23') ? coalesce(values.namespaceOverride, ns) : ns"
      confined: chart.version.atLeast('0.23') && values.config.clusterWide == false
      configName: coalesce(values.config.name, 'cnpg-controller-manager-config')
      operatorImage: >-
        coalesce(values.image.repository, 'ghcr.io/cloudnative-pg/cloudnative-pg') + ':'
        + string(coalesce(values.image.tag, version))
    namespace: home
    image: operatorImage
    replicas: values.replicaCount
    # With config.secret the chart puts the same settings in a Secret. A ConfigMap stands in for that too.
    args: >-
      (values.config.secret && values.config.create == false ? [] : ['--config-map-name=' + configName])
      + values.additionalArgs
    env:
      OPERATOR_IMAGE_NAME: operatorImage
      WATCH_NAMESPACE: "!confined ? null : chart.version.atLeast('0.23.1') ? home : ns"
    extraEnv: "chart.version.atLeast('0.21.4') ? values.additionalEnv : null"
    configMap:
      name: configName
      data: >-
        values.config.create == false ? null
        : merge(confined ? {'WATCH_NAMESPACE': ns} : {}, values.config.data)
