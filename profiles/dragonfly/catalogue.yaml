# From the operator's tags. The vendor states no range of Dragonfly versions.
format: 1
releases:
  - {version: 1.1.8, defaultImage: "docker.dragonflydb.io/dragonflydb/dragonfly:v1.24.0", certifies: &any {dragonfly: [1.0..]}}
  - {version: 1.1.9, defaultImage: "docker.dragonflydb.io/dragonflydb/dragonfly:v1.26.2", certifies: *any}
  - {version: 1.1.10, defaultImage: "docker.dragonflydb.io/dragonflydb/dragonfly:v1.26.2", certifies: *any}
  - {version: 1.1.11, defaultImage: "docker.dragonflydb.io/dragonflydb/dragonfly:v1.28.1", certifies: *any}
  - {version: 1.2.0, defaultImage: "docker.dragonflydb.io/dragonflydb/dragonfly:v1.32.0", certifies: *any}
  - {version: 1.2.1, defaultImage: "docker.dragonflydb.io/dragonflydb/dragonfly:v1.33.1", certifies: *any}
  - {version: 1.3.0, defaultImage: "docker.dragonflydb.io/dragonflydb/dragonfly:v1.34.1", certifies: *any}
  - {version: 1.3.1, defaultImage: "docker.dragonflydb.io/dragonflydb/dragonfly:v1.35.0", certifies: *any}
  - {version: 1.4.0, defaultImage: "docker.dragonflydb.io/dragonflydb/dragonfly:v1.36.0", certifies: *any}
  - {version: 1.5.0, defaultImage: "docker.dragonflydb.io/dragonflydb/dragonfly:v1.37.0", certifies: *any}
  - {version: 1.6.0, defaultImage: "docker.dragonflydb.io/dragonflydb/dragonfly:v1.39.0", certifies: *any}
  - {version: 1.6.1, defaultImage: "docker.dragonflydb.io/dragonflydb/dragonfly:v1.39.0", certifies: *any}
data:
  newest: 1.6.1
  reservedLabels: [app, app.kubernetes.io/component, app.kubernetes.io/instance, app.kubernetes.io/managed-by,
                   app.kubernetes.io/name, app.kubernetes.io/part-of, app.kubernetes.io/version]
charts:
  - name: dragonfly-operator
    versions: [1.1.8, 1.1.9, 1.1.10, 1.1.11, 1.2.0, 1.2.1, 1.3.0, 1.3.1, 1.4.0, 1.5.0, 1.6.0, 1.6.1]
    image: >-
      coalesce(values.manager.image.repository, 'docker.dragonflydb.io/dragonflydb/operator') + ':'
      + string(coalesce(values.manager.image.tag, 'v' + version))
    replicas: values.replicaCount
    args: >-
      (empty(values.dragonflyImage) || version.below('1.4') ? [] : ['--dragonfly-image=' + values.dragonflyImage])
      + values.manager.extraArgs
