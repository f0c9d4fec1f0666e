# From the operator's tags. The vendor states only a floor for MariaDB.
format: 1
date: "2026-07-25"
releases:
  - {version: 0.38.0, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.4.5", certifies: &any {mariadb: [10.6..]}}
  - {version: 0.38.1, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.4.5", certifies: *any}
  - {version: 25.8.0, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.8.2", certifies: *any}
  - {version: 25.8.1, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.8.2", certifies: *any}
  - {version: 25.8.2, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.8.2", certifies: *any}
  - {version: 25.8.3, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.8.2", certifies: *any}
  - {version: 25.8.4, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.8.2", certifies: *any}
  - {version: 25.10.0, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.8.2", certifies: *any}
  - {version: 25.10.1, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.8.2", certifies: *any}
  - {version: 25.10.2, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.8.2", certifies: *any}
  - {version: 25.10.3, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.8.5", certifies: *any}
  - {version: 25.10.4, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.8.5", certifies: *any}
  - {version: 26.3.0, defaultImage: "docker-registry1.mariadb.com/library/mariadb:11.8.5", certifies: *any}
  - {version: 26.6.0, defaultImage: "mariadb:11.8.8", certifies: *any}
builds:
  mariadb: [11.4.5, 11.8.8]
data:
  newest: 26.6.0
  # The releases whose upgrade guides forbid skipping them.
  operatorStops: ["25.8", "25.10"]
  galeraStops: ["10.6", "11.4", "11.8"]
  # What the webhook holds fixed, with the CRD's defaults.
  fixedFields:
    Database: {name: "", characterSet: utf8, collate: utf8_general_ci, mariaDbRef.waitForIt: true}
    User: {name: "", host: "", mariaDbRef.waitForIt: true}
    Grant: {database: "*", table: "*", username: "", host: "", grantOption: false, mariaDbRef.waitForIt: true}
charts:
  - name: mariadb-operator
    versions: [0.38.0, 0.38.1, {25.08.0: 25.8.0}, 25.8.1, 25.8.2, 25.8.3, 25.8.4, 25.10.0, 25.10.1, 25.10.2, 25.10.3, 25.10.4,
               26.3.0, 26.6.0]
    let:
      registry: "version.atLeast('26.6') ? 'ghcr.io' : 'docker-registry3.mariadb.com'"
      operatorImage: >-
        coalesce(values.image.repository, registry + '/mariadb-operator/mariadb-operator')
        + (empty(values.image.digest) ? ':' + string(coalesce(values.image.tag, chart.version)) : '@' + values.image.digest)
      # One string in older charts, and a repository with a tag or digest in newer ones.
      server: values.config.mariadbImage
      usual: image(release.defaultImage)
    image: operatorImage
    replicas: "values.ha.enabled ? coalesce(values.ha.replicas, 3) : 1"
    env:
      WATCH_NAMESPACE: "values.currentNamespaceOnly ? ns : null"
      CLUSTER_NAME: coalesce(values.clusterName, 'cluster.local')
      MARIADB_OPERATOR_IMAGE: operatorImage
      RELATED_IMAGE_MARIADB: >-
        empty(server) ? release.defaultImage : version.below('26.3') ? server
        : coalesce(server.repository, usual.repository)
          + (empty(server.digest) ? ':' + string(coalesce(server.tag, usual.tag)) : '@' + server.digest)
    extraEnv: values.extraEnv
