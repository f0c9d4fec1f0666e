format: 1
title: Crunchy Postgres for Kubernetes (PGO)

sources:
  types: https://github.com/CrunchyData/postgres-operator/blob/v6.0.3/pkg/apis/postgres-operator.crunchydata.com/v1beta1/postgrescluster_types.go
  instances: https://github.com/CrunchyData/postgres-operator/blob/v6.0.3/internal/controller/postgrescluster/instance.go
  pgbackrest: https://github.com/CrunchyData/postgres-operator/blob/v6.0.3/internal/controller/postgrescluster/pgbackrest.go
  pgbouncer: https://github.com/CrunchyData/postgres-operator/blob/v6.0.3/internal/controller/postgrescluster/pgbouncer.go
  restore: https://github.com/CrunchyData/postgres-operator/blob/v6.0.3/internal/controller/postgrescluster/cluster.go
  postgres: https://github.com/CrunchyData/postgres-operator/blob/v6.0.3/internal/controller/postgrescluster/postgres.go
  autogrow: https://github.com/CrunchyData/postgres-operator/blob/v6.0.3/internal/controller/postgrescluster/autogrow.go
  encryption: https://github.com/CrunchyData/postgres-operator/blob/4e02a86bf38efbc9ae251b236d86a3412b2cadc6/docs/content/tutorial/backups.md
  volumes: https://github.com/CrunchyData/postgres-operator/blob/v6.0.3/internal/controller/postgrescluster/volumes.go
  images: https://github.com/CrunchyData/postgres-operator/blob/v6.0.3/internal/config/config.go
  startup: https://github.com/CrunchyData/postgres-operator/blob/v6.0.3/internal/postgres/config.go
  features: https://github.com/CrunchyData/postgres-operator/blob/v6.0.3/internal/feature/features.go
  major: https://github.com/CrunchyData/postgres-operator/blob/v6.0.3/internal/controller/pgupgrade/pgupgrade_controller.go

operator:
  images: [crunchydata/postgres-operator, postgres-operator]
  # Zalando's operator has the same name, and the collector sidecar runs this image too.
  when: >-
    (operator.image.contains('crunchydata') || !empty(pick(operator.env, ['PGO_*', 'RELATED_IMAGE_PG*'])))
    && spec.template.spec.containers.exists(c, c.image == operator.image && c.name != 'collector')
  watches: coalesce(operator.env.PGO_TARGET_NAMESPACE, '') + ',' + coalesce(operator.env.PGO_TARGET_NAMESPACES, '')
  source: instances
  rules:
    - rule: restart
      let:
        scripts: "operator.version.atLeast('5.8.5') ? series(operator.version) : operator.version"
        images: pick(operator.env, ['RELATED_IMAGE_POSTGRES_*', 'RELATED_IMAGE_PGBACKREST'])
      when: >-
        changed(scripts) || images.exists(variable, ref, has(old(images)[variable]) && ref != old(images)[variable])
      path: spec.template.spec.containers[].image
      message: This step restarts the datastores that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: startup

groups:
  pod:
    - $.affinity
    - $.priorityClassName
    - $.resources
    - use: pod-spread
    - {path: $.volumes, compare: pod}
    - spec.disableDefaultPodScheduling
    - spec.imagePullPolicy
    - spec.imagePullSecrets
    - spec.openshift
    - name: the scripts that the operator writes into the pods
      differs: hasOperator && old(hasOperator) && changed(scripts)
      source: startup
  collector:
    - {path: spec.instrumentation, value: collector, when: instrumented}
    - name: the collector's metrics
      path: spec.instrumentation
      value: "{'enabled': true, 'queries': spec.instrumentation.metrics.customQueries.add.map(set, [set.name, set.queries])}"
      when: collectsMetrics
  backup-sidecars:
    - {name: the pgBackRest image, path: spec.backups.pgbackrest.image, value: backupImage}
    - spec.backups.pgbackrest.configuration
    - spec.backups.pgbackrest.sidecars.pgbackrestConfig
    - name: the repositories' autoGrow, which is written into a sidecar's script
      path: spec.backups.pgbackrest.repos
      value: >-
        byKey(backups.repos, 'name').transformMap(key, repo, repo.volume.volumeClaimSpec.autoGrow)
        .transformMap(key, growth, has(growth.maxGrow) || coalesce(growth.trigger, 75) != 75, merge({'trigger':75}, growth))
      when: running.atLeast('6.0')
  claim:
    - path: $.storageClassName
      when: >-
        has(old($.resources)) && has($.resources)
        && (has(old($.storageClassName)) || lookup('StorageClass.storage.k8s.io', string($.storageClassName))
              .metadata.annotations['storageclass.kubernetes.io/is-default-class'] != 'true')
      message: >-
        the API server refuses a new class for an existing PVC, which shows only as a PersistentVolumeError event
      fix: Add an instance set or repository on the new class, let it catch up, then remove the old one
      source: volumes
    - path: [$.accessModes, $.selector, $.volumeMode, $.volumeName, $.dataSource, $.dataSourceRef]
      value: >-
        [$.accessModes, $.selector, coalesce($.volumeMode, 'Filesystem'), $.volumeName, $.dataSource, $.dataSourceRef]
      when: has(old($.resources)) && has($.resources)
      source: volumes
  storage-limit:
    - rule: feature-gated
      when: quantity($.resources.requests.storage) > quantity($.resources.limits.storage)
      path: $.resources.limits.storage
      values: $.resources
      message: >-
        the operator asks for no more than this limit, {{$.resources.limits.storage}}, so the PVCs do not get the
        {{$.resources.requests.storage}} requested
      fix: Raise the limit to the request or above
      source: autogrow
  service:
    - rule: outage
      let: {types: [ClusterIP, NodePort, LoadBalancer]}  # each includes those before it
      when: has(old($.type)) && types.indexOf(coalesce($.type, 'ClusterIP')) < types.indexOf(old($.type))
      path: $.type
      message: the Service is no longer a {{old($.type)}}, so clients outside Kubernetes lose access
      fix: Move those clients first
      source: types
    - rule: outage
      when: $.type == 'NodePort' && has($.nodePort) && has(old($.nodePort)) && changed($.nodePort)
      path: $.nodePort
      message: clients that use node port {{old($.nodePort)}} lose access
      fix: Move them in the same release
      source: types
    - rule: spec-rejected
      when: has($.nodePort) && coalesce($.type, 'ClusterIP') == 'ClusterIP'
      path: $.nodePort
      message: a ClusterIP Service has no node port, so the operator cannot finish reconciling the cluster
      fix: Remove it, or set the type to NodePort
      source: types

datastores:
  - group: postgres-operator.crunchydata.com
    kind: PostgresCluster
    # Before its 3.0, Percona's operator made one of these for each of its own clusters.
    when: "!metadata.ownerReferences.exists(owner, owner.kind == 'PerconaPGCluster')"
    engine: PostgreSQL
    include: [postgresql-parameters, pods]
    parts:
      upgrades: {group: postgres-operator.crunchydata.com, kind: PGUpgrade, when: item.spec.postgresClusterName == name}

    let:
      running: "hasOperator ? operator.version : catalogue.releases.last().version"
      env: "hasOperator ? operator.env : {}"
      # From 5.8.5, patches have left the pods alone. The source of earlier ones was not compared.
      scripts: "running.atLeast('5.8.5') ? series(running) : running"
      features: >-
        cel.bind(given, properties(env.PGO_FEATURE_GATES.replace(',', '\n')),
          catalogue.data.alphaGates.transformMap(gate, since, coalesce(given[gate], given.AllAlpha,
            string(has(since) && running.atLeast(since))).lowerAscii() == 'true'))
      prefix: "'postgres-operator.crunchydata.com/'"

      pgMajor: coalesce(spec.postgresVersion, 0)
      imageMajor: "has(postgres.version) ? major(postgres.version) : pgMajor"
      imageVariable: >-
        'RELATED_IMAGE_POSTGRES_' + string(pgMajor) + (empty(spec.postGISVersion) ? '' : '_GIS_' + spec.postGISVersion)
      base: image(postgres.value).tag.find('^ubi[0-9]+')
      instances: spec.instances.map(set, coalesce(set.replicas, 1)).sum()
      # A set without a name is called by its place.
      sets: "spec.instances.transformList(i, set, coalesce(set.name, (i < 10 ? '0' : '') + string(i)))"
      standby: has(spec.standby) && spec.standby.enabled != false
      backups: spec.backups.pgbackrest
      backupsOn: "!empty(backups)"
      backupImage: coalesce(backups.image, env.RELATED_IMAGE_PGBACKREST)
      volumeRepos: backups.repos.filter(repo, has(repo.volume)).map(repo, repo.name)
      bouncer: spec.proxy.pgBouncer
      bouncerImage: coalesce(bouncer.image, env.RELATED_IMAGE_PGBOUNCER)
      exporter: spec.monitoring.pgmonitor.exporter
      exporterImage: coalesce(exporter.image, env.RELATED_IMAGE_PGEXPORTER)
      pgAdminImage: coalesce(spec.userInterface.pgAdmin.image, env.RELATED_IMAGE_PGADMIN)
      collectsLogs: has(spec.instrumentation) && (!hasOperator || features.OpenTelemetryLogs)
      collectsMetrics: has(spec.instrumentation) && (!hasOperator || features.OpenTelemetryMetrics)
      instrumented: collectsLogs || collectsMetrics
      collectorImage: coalesce(spec.instrumentation.image, env.RELATED_IMAGE_COLLECTOR)
      collector: >-
        {'collector': collectsLogs ? 'with logs' : 'without logs', 'image': collectorImage, 'resources': spec.instrumentation.resources,
         'config': pick(spec.instrumentation.config, ['files', 'environmentVariables'])}
      missingImages: >-
        !hasOperator ? [] : [[imageVariable, postgres.value], ['RELATED_IMAGE_PGBACKREST', backupImage, !backupsOn],
          ['RELATED_IMAGE_PGBOUNCER', bouncerImage, !has(bouncer)],
          ['RELATED_IMAGE_PGEXPORTER', exporterImage, !has(exporter)],
          ['RELATED_IMAGE_PGADMIN', pgAdminImage, !has(spec.userInterface.pgAdmin)],
          ['RELATED_IMAGE_COLLECTOR', collectorImage, !has(spec.instrumentation)]]
          .filter(need, empty(need[1]) && !need[2]).map(need, need[0])

      reserved: >-
        omit(pick(spec.config.parameters, catalogue.data.reservedParameters), ['ssl_groups', 'ssl_ecdh_curve']).keys()
        + (spec.config.parameters.wal_level.orValue('logical') == 'logical' ? [] : ['wal_level'])
      pgParameters: >-
        merge({'huge_pages': spec.instances.exists(set, !empty(pick(set.resources.limits, ['hugepages-*']))) ? 'try'
        : 'off'},
              spec.patroni.dynamicConfiguration.postgresql.parameters, spec.config.parameters,
              {'wal_level': 'logical', 'wal_log_hints': 'on'})
      preloaded: pgParameters.shared_preload_libraries.replace(' ', '')
      dynamic: spec.patroni.dynamicConfiguration
      hbaLines: >-
        (spec.authentication.rules.map(rule, coalesce(rule.hba, [
           rule.connection, coalesce(rule.databases.join(','), 'all'), coalesce(rule.users.join(','), 'all'), 'all', rule.method,
           has(rule.options.clientcert) ? 'clientcert=' + rule.options.clientcert : ''].join(' ')))
         + dynamic.postgresql.pg_hba).map(line, line.find('^[^#]*').replace('"', '').trim()).filter(line, line != '')
      # One entry for each database and user of a line; the operator's own line applies only while there is no other.
      # Each part of `clients` is written so that a wider one is a prefix of it: an IPv4 range as its leading bits.
      hba: >-
        (empty(hbaLines) ? ['hostssl all all all md5'] : hbaLines).map(line,
          cel.bind(words, line.findAll(r'\S+'),
          cel.bind(method, words.transformList(i, word, i > 2 && word in catalogue.data.hbaMethods, word).first(),
          cel.bind(address, words[0] == 'local' || words[3] in ['all', '0.0.0.0/0'] ? ''
            : !words[3].matches('^([0-9]+[.]){3}[0-9]+/([12]?[0-9]|3[0-2])$') ? ' ' + words[3] + ' ' + words[4].find('^.*[.:].*')
            : words[3].findAll('[0-9]+', 4).map(octet, [128, 64, 32, 16, 8, 4, 2, 1].map(bit, string(int(octet) / bit % 2)))
              .flatten().join().substring(0, int(words[3].split('/')[1])),
          words[1].split(',').map(db, words[2].split(',').map(user, {
            'line': line.find(r'^[^=]*[^=\s](\s|$)').trim(),
            'clients': [words[0], db == 'replication' ? db : db == 'all' ? ' ' : ' ' + db + ' ', user == 'all' ? '' : user + ' ', address],
            'login': (method in ['md5', 'scram-sha-256'] ? 'password' : method == 'trust' ? '' : string(method))
                     + line.find(' clientcert=')})))))).flatten(2)
      # Where each repository keeps its backups.
      places: >-
        byKey(backups.repos, 'name').transformMap(key, repo,
          (has(repo.azure) ? 'azure://' + repo.azure.container : has(repo.gcs) ? 'gs://' + repo.gcs.bucket
           : has(repo.s3) ? 's3://' + repo.s3.bucket : key + ':')
          + '/' + coalesce(backups.global[key + '-path'], '/pgbackrest/' + key).findAll('[^/]+').join('/'))
      backupsDropped: "!backupsOn && !empty(old(volumeRepos))"
      dropAllowed: metadata.annotations[prefix + 'authorizeBackupRemoval'] == 'true' || running.below('5.7')
      # The operator restores in place whenever this differs from the id of its last restore.
      restoreRequest: "backups.restore.enabled ? coalesce(metadata.annotations[prefix + 'pgbackrest-restore'], null) : null"
      restoreId: >-
        coalesce(restoreRequest,
                 has(spec.dataSource.postgresCluster) || has(spec.dataSource.pgbackrest) ? '~pgo-bootstrap-' + name : null)
      restores: has(restoreId) && restoreId != coalesce(status.pgbackrest.restore.id, old(status.pgbackrest.restore.id))
      # Nothing of the change reaches the pods.
      stopped: >-
        spec.paused || backupsDropped && !dropAllowed || !empty(reserved)
        || spec.instances.exists(set, set.replicas == 0) || missingImages.exists(image, !(image in old(missingImages)))
      logins: "(has(spec.users) ? spec.users.map(user, user.name) : [name]).map(user, name + '-pguser-' + user)"
      rolledOut: >-
        spec.instances.all(i, set, cel.bind(seen, byKey(status.instances, 'name')[sets[i]],
          [seen.replicas, seen.readyReplicas, seen.updatedReplicas]
            .all(count, coalesce(count, 0) == (spec.shutdown ? 0 : coalesce(set.replicas, 1)))))

    facts:
      data-version:
        about: the PostgreSQL major version of the data
        check: kubectl exec POD -c database -- psql -c 'SHOW server_version'
        # A deployed upgrade without a status is taken to have run if the cluster is shut down and allows it.
        value: >-
          max(pgMajor, upgrades
            .filter(u, has(u.status) ? u.status.conditions.exists(c, c.type == 'Succeeded' && c.status == 'True')
                       : spec.shutdown && metadata.annotations[prefix + 'allow-upgrade'] == u.metadata.name)
            .map(u, u.spec.toPostgresVersion).max())
        action: >-
          Create a PGUpgrade with toPostgresVersion {value}, name it in the cluster's annotation
          postgres-operator.crunchydata.com/allow-upgrade, stop the cluster with spec.shutdown,
          and wait for it to succeed.
          Remove spec.shutdown only once postgresVersion is {value}
        reversible: false

    knobs:
      postgres:
        role: engine
        image: true
        path: spec.image
        default: "{{env[imageVariable]}}"
        # Tags read ubi9-17.11-2633. Any other is taken to hold postgresVersion.
        version: >-
          coalesce(image(postgres.value).tag.find('^(ubi|centos)[0-9]+-[0-9]+[.][0-9]+').split('-').last(),
          string(pgMajor))
        source: images
      postgresVersion: {role: agent, path: spec.postgresVersion}

    images:
      - {name: pgBackRest, path: spec.backups.pgbackrest.image, value: backupImage, when: backupsOn}
      - {name: PgBouncer, path: spec.proxy.pgBouncer.image, value: bouncerImage, when: has(bouncer)}
      - {name: exporter, path: spec.monitoring.pgmonitor.exporter.image, value: exporterImage, when: has(exporter)}
      - {name: collector, path: spec.instrumentation.image, value: collectorImage, when: instrumented}
      - {name: pgAdmin, path: spec.userInterface.pgAdmin.image, value: pgAdminImage, when: has(spec.userInterface.pgAdmin)}
      - {name: pg_upgrade, value: "upgrades.map(u, coalesce(u.spec.image, env.RELATED_IMAGE_PGUPGRADE))"}
      - spec.instances[].containers[].image
      - spec.proxy.pgBouncer.containers[].image

    workloads:
      # Every instance has a StatefulSet of its own, named like this with a random suffix.
      - name: "{{name}}-{{sets[index]}}"
        each: spec.instances[]
        role: "{{coalesce(item.name, 'instance')}}"
        members: {path: [item.replicas, spec.shutdown], value: "spec.shutdown ? 0 : coalesce(item.replicas, 1)"}
        resources: item.resources
        # A parameter restarts the servers in place, with no switchover.
        order: "primary {{changed([pgStartSettings, preloaded]) && !changed(pgMajor) ? 'first' : 'last'}}"
        outage: spec.shutdown || instances <= 1
        held: stopped
        source: instances
        inputs:
          - {use: pod, at: item}
          - {use: collector}
          - {use: backup-sidecars, when: backupsOn}
          - {path: spec.backups.pgbackrest.sidecars.pgbackrest, when: backupsOn}
          - {name: metadata, path: [item.metadata, spec.metadata], value: "merge(spec.metadata, item.metadata)"}
          - {name: the PostgreSQL image, path: [spec.image, spec.postGISVersion], value: postgres.value}
          - {path: spec.postgresVersion, source: startup}
          - {name: the pgBackRest sidecars, path: spec.backups.pgbackrest.repos, value: backupsOn}
          - {name: a repository on a volume, path: spec.backups.pgbackrest.repos, value: "!empty(volumeRepos)",
             when: running.below('5.7') || collectsLogs}
          - spec.backups.pgbackrest.log
          - {path: item.containers, compare: pod, when: "!hasOperator || features.InstanceSidecars"}
          - item.sidecars
          - {path: item.dataVolumeClaimSpec.autoGrow, fill: {trigger: 75}, when: running.atLeast('6.0')}
          - {path: item.walVolumeClaimSpec.autoGrow, fill: {trigger: 75}, when: running.atLeast('6.0')}
          - {path: item.walVolumeClaimSpec, compare: presence}
          - {path: item.tablespaceVolumes, value: "item.tablespaceVolumes.map(space, space.name)",
             when: "!hasOperator || features.TablespaceVolumes"}
          - {path: spec.port, default: 5432}
          - {path: spec.patroni.port, default: 8008}
          - {path: spec.patroni.leaderLeaseDurationSeconds, default: 30}  # these two set the probes' timing
          - {path: spec.patroni.syncPeriodSeconds, default: 10}
          - spec.config.files
          - spec.customTLSSecret
          - spec.customReplicationTLSSecret
          - spec.supplementalGroups
          - name: the exporter
            path: spec.monitoring
            value: >-
              merge(exporter, {'on': true, 'image': exporterImage, 'queries': features.AppendCustomQueries,
                               'collectors': metadata.annotations[prefix + 'postgres-exporter-collectors']})
            when: has(exporter) && !(hasOperator && collectsMetrics)
          - name: a parameter that takes a restart
            path: [spec.config.parameters, spec.patroni.dynamicConfiguration]
            value: pgStartSettings
            source: postgresql-settings
          - name: shared_preload_libraries
            path: [spec.config.parameters, spec.patroni.dynamicConfiguration]
            value: preloaded
            source: postgresql-settings
          - name: log_directory, which the start-up script creates
            path: [spec.config.parameters, spec.patroni.dynamicConfiguration]
            value: coalesce(pgParameters.log_directory, '/pgdata/logs/postgres')
            when: running.atLeast('6.0')
            source: startup
          - name: becoming a standby, which takes no writes
            path: spec.standby
            differs: standby && !old(standby)
            outage: "true"
        volumes:
          - name: data
            size: item.dataVolumeClaimSpec.resources.requests.storage
            class: item.dataVolumeClaimSpec.storageClassName
          - name: WAL
            size: item.walVolumeClaimSpec.resources.requests.storage
            class: item.walVolumeClaimSpec.storageClassName
          - name: tablespace {{item.name}}
            each: item.tablespaceVolumes[]
            size: item.dataVolumeClaimSpec.resources.requests.storage
            class: item.dataVolumeClaimSpec.storageClassName
        fields:
          live: [item.name, item.minAvailable, item.dataVolumeClaimSpec.resources,
                 item.dataVolumeClaimSpec.volumeAttributesClassName, item.env, item.envFrom, item.nodeSelector]
          refused:
            - {use: claim, at: item.dataVolumeClaimSpec}
            - {use: claim, at: item.walVolumeClaimSpec}
            - {path: item.dataVolumeClaimSpec.storageClassName, each: "item.tablespaceVolumes[]"}
        rules:
          - rule: spec-rejected
            when: item.replicas < 1
            path: item.replicas
            message: an instance set needs at least one replica
            fix: Set spec.shutdown to stop the cluster
            source: types
          - {use: storage-limit, at: item.dataVolumeClaimSpec, when: running.atLeast('5.7')}
          - {use: storage-limit, at: item.walVolumeClaimSpec, when: running.atLeast('6.0')}
          - rule: field-pruned
            when: has(item.env) || has(item.envFrom) || has(item.nodeSelector)
            path: [item.env, item.envFrom, item.nodeSelector]
            message: an instance set has no env, envFrom or nodeSelector, so the API server drops or refuses it
            fix: Remove it; affinity places the pods
            source: types
          - &gated
            rule: feature-gated
            when: hasOperator && !empty(item.containers) && !features.InstanceSidecars
            path: item.containers
            message: sidecars are ignored without the feature gate InstanceSidecars
            fix: Turn it on in the operator's PGO_FEATURE_GATES
            source: features
          - <<: *gated
            when: hasOperator && !empty(item.tablespaceVolumes) && !features.TablespaceVolumes
            path: item.tablespaceVolumes
            message: tablespace volumes are ignored without the feature gate TablespaceVolumes
          - rule: data-deleted
            when: old(item.tablespaceVolumes).exists(was, !item.tablespaceVolumes.exists(space, space.name == was.name))
            path: item.tablespaceVolumes
            message: the instances restart without the volume of a tablespace, and so without its tables
            fix: Drop the tablespace in PostgreSQL first, then accept this
            source: instances

      # A Deployment, whose new pods start before the old ones stop.
      - name: "{{name}}-pgbouncer"
        when: has(bouncer)
        role: proxy
        holdsData: false
        members: {path: [spec.proxy.pgBouncer.replicas, spec.shutdown],
        value: "spec.shutdown ? 0 : coalesce(bouncer.replicas, 1)"}
        resources: spec.proxy.pgBouncer.resources
        outage: members == 0
        held: stopped
        source: pgbouncer
        inputs:
          - {use: pod, at: spec.proxy.pgBouncer}
          - {use: collector}
          - {path: spec.supplementalGroups, when: running.atLeast('6.0')}
          - {name: metadata, path: [spec.proxy.pgBouncer.metadata, spec.metadata],
             value: "merge(spec.metadata, bouncer.metadata)"}
          - {name: the PgBouncer image, path: spec.proxy.pgBouncer.image, value: bouncerImage}
          - {path: spec.proxy.pgBouncer.containers, compare: pod, when: "!hasOperator || features.PGBouncerSidecars"}
          - {path: spec.proxy.pgBouncer.port, default: 5432}
          - spec.proxy.pgBouncer.config.files
          - spec.proxy.pgBouncer.customTLSSecret
          - spec.proxy.pgBouncer.sidecars
          - spec.customTLSSecret
          - {path: spec.proxy.pgBouncer.config.global.logfile, when: running.atLeast('6.0')}
        fields:
          live: [spec.proxy.pgBouncer.config, spec.proxy.pgBouncer.service, spec.proxy.pgBouncer.minAvailable]
        removed:
          - rule: outage
            path: spec.proxy.pgBouncer
            message: the Service {{name}}-pgbouncer goes, so clients that use it lose access
            fix: Point clients at {{name}}-primary first

      - name: "{{name}}-repo-host"
        when: "!empty(volumeRepos)"
        role: backup repository
        holdsData: false
        members: {value: "spec.shutdown ? 0 : 1"}
        outage: "false"
        held: stopped
        source: pgbackrest
        inputs:
          - {use: pod, at: spec.backups.pgbackrest.repoHost}
          - {path: spec.instrumentation, value: collector, when: collectsLogs}
          - {use: backup-sidecars}
          - {name: metadata, path: [spec.backups.pgbackrest.metadata, spec.metadata],
             value: "merge(spec.metadata, backups.metadata)"}
          - {name: the repositories' volumes, value: volumeRepos}
          - spec.backups.pgbackrest.repoHost.log
          - spec.supplementalGroups
        volumes:
          - name: "{{item.name}}"
            each: spec.backups.pgbackrest.repos[]
            size: item.volume.volumeClaimSpec.resources.requests.storage
            class: item.volume.volumeClaimSpec.storageClassName
        fields:
          refused:
            - &repo-claim
              path: item.volume.volumeClaimSpec.storageClassName
              each: spec.backups.pgbackrest.repos[]
              when: has(item.volume) && has(old(item.volume))
            - {<<: *repo-claim, path: item.volume.volumeClaimSpec.accessModes}

    fields:
      live: [
        spec.authentication, spec.backups.pgbackrest.global, spec.backups.pgbackrest.jobs,
        spec.backups.pgbackrest.manual,
        spec.backups.pgbackrest.repos, spec.backups.pgbackrest.restore, spec.backups.snapshots, spec.patroni.logging,
        spec.patroni.switchover, spec.paused, spec.replicaService, spec.service, spec.userInterface, spec.users,
        "upgrades[].spec"]
      ignored:
        - spec.backups.pgbackrest.repoHost.sshConfigMap
        - spec.backups.pgbackrest.repoHost.sshSecret
        - {path: spec.dataSource, when: has(spec.dataSource) && has(old(spec.dataSource)) && !changed(restoreId),
           message: "dataSource has been used already, so nothing is restored", source: restore,
           fix: "Restore with spec.backups.pgbackrest.restore, or into a new cluster"}
        - {path: spec.databaseInitSQL, when: has(old(spec.databaseInitSQL)) && has(spec.databaseInitSQL),
           source: postgres,
           message: the initial SQL has already run and does not run again, fix: Run the SQL yourself}

    gates:
      - {path: [spec.config.parameters, spec.authentication, spec.instrumentation], since: "5.8", source: types}
      - {path: ["spec.instances[].volumes.additional", "spec.instances[].dataVolumeClaimSpec.autoGrow",
                spec.proxy.pgBouncer.volumes, spec.backups.pgbackrest.repoHost.volumes], since: "6.0", source: types}

    rules:
      # Major versions.
      - rule: engine-needs-migration
        when: changed(pgMajor) && pgMajor > old(pgMajor) && int(old(fact('data-version'))) != pgMajor
        path: spec.postgresVersion
        needs: {fact: data-version, value: "{{pgMajor}}"}
        message: >-
          editing the cluster converts nothing: the instances restart on the empty directory /pgdata/pg{{pgMajor}},
          without
          the data of {{old(pgMajor)}}
        fix: Run a PGUpgrade first, and make this edit once it has succeeded
        source: major
      - rule: outage
        when: changed(pgMajor) && pgMajor > old(pgMajor) && !old(spec.shutdown) && int(old(fact('data-version'))) == pgMajor
        path: spec.postgresVersion
        message: a PGUpgrade runs only while the cluster is shut down, and it stays down until this edit is applied
        fix: Plan for the downtime
        source: major
      - rule: engine-downgrade
        when: has(old(pgMajor)) && min(pgMajor, imageMajor) < min(old(pgMajor), old(imageMajor))
        path: [spec.postgresVersion, spec.image]
        message: PostgreSQL {{min(pgMajor, imageMajor)}} cannot open the data of {{old(pgMajor)}}
        fix: Stay on {{old(pgMajor)}}, or load a dump into a new cluster
        source: startup
      - &other-image
        rule: engine-needs-migration
        when: imageMajor > pgMajor && pgMajor > 0
        path: spec.image
        message: >-
          the image holds PostgreSQL {{imageMajor}} but postgresVersion is {{pgMajor}}, so the instances will not start
        fix: Make the two agree. Only a PGUpgrade converts the data
        source: startup
      - {<<: *other-image, rule: version-skew, when: "imageMajor < pgMajor && !(imageMajor < old(imageMajor))"}
      # Any other tag is believed only if the one before it began with postgresVersion.
      - <<: *other-image
        let: {imageMajor: "toInt(image(spec.image).tag.find('^1[0-9]([.-]|$)').find('[0-9]+'))"}
        when: has(imageMajor) && old(imageMajor) == pgMajor && imageMajor != pgMajor
      - rule: one-way
        over: upgrades
        let:
          runs: >-
            spec.shutdown && metadata.annotations[prefix + 'allow-upgrade'] == item.metadata.name
            && item.spec.fromPostgresVersion == pgMajor
        when: runs && has(old(name)) && !old(runs)
        message: PGUpgrade {{item.metadata.name}} converts the data to PostgreSQL {{item.spec.toPostgresVersion}}
        fix: Back up first. Afterwards set postgresVersion, and remove shutdown
        source: major
      - rule: collation-changed
        when: changed(base) && base != '' && old(base) != ''
        path: spec.image
        message: >-
          the image moves from {{old(base)}} to {{base}}, whose glibc sorts text differently,
          so text indexes can give wrong
          results
        fix: >-
          Once the roll is done, REINDEX the indexes on collated text, then ALTER DATABASE ... REFRESH COLLATION VERSION
        source: images

      - rule: engine-uncertified
        when: >-
          imageVariable in missingImages && !changed(imageVariable) && has(old(postgres.value))
          && !old(postgres.written)
        path: spec.postgresVersion
        message: the operator no longer names an image for PostgreSQL {{pgMajor}}, so it cannot run this cluster
        fix: Write the present image into spec.image first, or upgrade PostgreSQL
        source: images
      - &no-image
        rule: spec-rejected
        let: {variable: imageVariable}
        when: variable in missingImages
        path: [spec.postGISVersion, spec.postgresVersion]
        values: variable
        message: neither the cluster nor the operator's {{variable}} names an image, so the operator stops reconciling it
        fix: Write the image into the cluster, or set that variable
        source: images
      - {<<: *no-image, let: {variable: "'RELATED_IMAGE_PGBACKREST'"}, path: spec.backups.pgbackrest.image}
      - {<<: *no-image, let: {variable: "'RELATED_IMAGE_PGBOUNCER'"}, path: spec.proxy.pgBouncer.image}
      - {<<: *no-image, let: {variable: "'RELATED_IMAGE_PGEXPORTER'"}, path: spec.monitoring.pgmonitor.exporter.image}
      - {<<: *no-image, let: {variable: "'RELATED_IMAGE_PGADMIN'"}, path: spec.userInterface.pgAdmin.image}
      - {<<: *no-image, let: {variable: "'RELATED_IMAGE_COLLECTOR'"}, path: spec.instrumentation.image}
      - rule: edit-ignored
        let:
          hidden: >-
            dynamic.postgresql.parameters.transformList(key, value,
              key in spec.config.parameters && string(value) != string(spec.config.parameters[key])
              && value != old(dynamic).postgresql.parameters[key], key)
        when: changed(dynamic) && !empty(hidden)
        path: spec.patroni.dynamicConfiguration.postgresql.parameters
        message: spec.config.parameters also sets {{hidden.join(', ')}}, and wins
        fix: Change it there
        source: postgres
      - rule: spec-rejected
        when: "!empty(reserved)"
        path: spec.config.parameters
        values: reserved
        message: the operator sets {{reserved.join(', ')}} itself, and the CRD refuses it here
        fix: Remove it
        source: types
      - rule: spec-rejected
        when: size(sets.distinct()) < size(sets)
        path: spec.instances
        message: two instance sets have the same name
        fix: Name each differently
        source: types
      - rule: feature-gated
        when: hasOperator && !empty(bouncer.containers) && !features.PGBouncerSidecars
        path: spec.proxy.pgBouncer.containers
        message: sidecars are ignored without the feature gate PGBouncerSidecars
        fix: Turn it on in the operator's PGO_FEATURE_GATES
        source: features
      - rule: feature-gated
        when: hasOperator && has(spec.backups.snapshots) && !features.VolumeSnapshots
        path: spec.backups.snapshots
        message: no snapshots are taken without the feature gate VolumeSnapshots
        fix: Turn it on in the operator's PGO_FEATURE_GATES
        source: features
      - rule: feature-gated
        when: has(spec.instrumentation) && !instrumented
        path: spec.instrumentation
        message: instrumentation is ignored without the feature gate OpenTelemetryLogs or OpenTelemetryMetrics
        fix: Turn one on in the operator's PGO_FEATURE_GATES
        source: features

      - rule: edit-deferred
        severity: unknown
        when: old(spec.paused) && !spec.paused
        path: spec.paused
        message: the operator now carries out every edit made during the pause, which may restart instances or delete PVCs
        fix: Compare with the state from before the pause to have those edits judged, then accept this
        source: types

      # Clients' access.
      - {use: service, at: [spec.service, spec.replicaService]}
      - {use: service, at: spec.proxy.pgBouncer.service, when: has(bouncer)}
      - &other-port
        rule: outage
        let: {port: "coalesce(spec.port, 5432)"}
        when: has(port) && has(old(port)) && changed(port)
        path: spec.port
        message: the Services move to port {{port}}, so clients that use {{old(port)}} lose access
        fix: Restart the clients with the new port in the same release
        source: types
      - {<<: *other-port, let: {port: "has(bouncer) ? coalesce(bouncer.port, 5432) : null"}, path: spec.proxy.pgBouncer.port}
      # The first line that matches decides, so a client also loses to a stricter line that is put ahead of its own.
      - rule: access-revoked
        let:
          lost: >-
            old(hba).transformList(i, was, !was.login.startsWith('reject') && cel.bind(match,
              hba.filter(now, was.login.startsWith(now.login)
                ? now.clients.all(k, part, was.clients[k].startsWith(part))
                : now.clients.all(k, part, was.clients[k].startsWith(part) || part.startsWith(was.clients[k]))
                  && !old(hba).slice(0, i).exists(ahead, ahead.clients == now.clients && ahead.login == now.login)).first(),
              !has(match) || !was.login.startsWith(match.login)), was.line).distinct()
        when: changed(hbaLines) && !empty(lost)
        path: [spec.authentication.rules, spec.patroni.dynamicConfiguration.postgresql.pg_hba]
        values: lost
        message: pg_hba no longer admits, in the same way, every client that "{{lost.join('" and "')}}" did
        fix: Keep that rule, or make sure that the new ones cover every client and accept this
        source: postgres
      - rule: outage
        let:
          waits: >-
            !(dynamic.synchronous_mode in [null, false, 'off']) && dynamic.synchronous_mode_strict == true && instances == 1
        when: waits && changed(waits) && !standby
        path: spec.patroni.dynamicConfiguration.synchronous_mode_strict
        message: in strict synchronous mode every write waits for a replica, and there is none
        fix: Run two instances or more, or turn synchronous_mode_strict off
        source: types
      - rule: spec-rejected
        when: standby && empty(spec.standby.host) && empty(spec.standby.repoName)
        path: spec.standby
        message: a standby needs a host or a repoName, so the operator stops reconciling the cluster
        fix: Give one, or set enabled to false
        source: types
      - rule: one-way
        when: old(standby) && !standby
        path: spec.standby
        message: the standby is promoted, and stops following its source
        fix: Stop the source first, so that only one of the two takes writes
        source: types

      - rule: data-deleted
        when: changed(sets) && !sets.exists(set, set in old(sets))
        path: spec.instances
        message: >-
          no instance set keeps its name, so every instance is deleted with its PVC before the new ones are ready
        fix: Add the new set, wait until it has caught up, then remove the old one
        source: instances
      - rule: outage
        let: {gone: "old(sets).filter(set, !(set in sets))"}
        when: "!empty(gone) && size(gone) < size(old(sets))"
        path: spec.instances
        values: gone
        message: >-
          the instances of {{gone.join(', ')}} are deleted with their PVCs; if the primary is among them, writes stop
          until a failover
        fix: Switch over to a set that stays first
        source: instances
      - rule: feature-gated
        when: backupsDropped && !dropAllowed
        path: spec.backups
        message: >-
          without the annotation {{prefix}}authorizeBackupRemoval, the operator stops reconciling the whole cluster
        fix: Keep the backups, or set the annotation to "true", which deletes them
        source: pgbackrest
      - rule: data-deleted
        let: {gone: "old(volumeRepos).filter(repo, !(repo in volumeRepos))"}
        when: "!empty(gone) && (backupsOn || dropAllowed)"
        path: spec.backups
        values: gone
        message: the PVC of {{gone.join(', ')}} is deleted, with every backup on it
        fix: Take a full backup in another repository first, then accept this
        source: pgbackrest
      - rule: data-stranded
        severity: disruptive
        let:
          # A volume that goes is deleted, which the rule above reports.
          left: >-
            old(places).transformList(repo, place,
              !(place in places.values()) && (repo in volumeRepos || !(repo in old(volumeRepos))), place)
        when: "!empty(left) && !sets.contains(old(places).values(), places.values())"
        path: [spec.backups.pgbackrest.repos, spec.backups.pgbackrest.global]
        values: left
        message: the backups and WAL in {{left.join(', ')}} stay behind, so the cluster can no longer be restored from them
        fix: Add the new place as another repository and take a full backup there first, or copy the files over and accept this
        source: pgbackrest
      - rule: cannot-judge
        each: spec.backups.pgbackrest.repos[]
        let: {host: "item.s3.endpoint.replace('https://', '').find('^[^:/]*')"}
        # A bucket of Amazon's is the same through any of its endpoints.
        when: >-
          has(item.s3) && has(old(item.s3)) && changed(host) && !changed(places[item.name])
          && ![host, old(host)].all(each, each.endsWith('.amazonaws.com'))
        path: item.s3.endpoint
        message: if {{host}} is another store than {{old(host)}}, the backups and WAL of {{item.name}} stay behind
        fix: Accept this if both hold the same files. Otherwise add the new store as another repository
        source: pgbackrest
      - rule: immutable-field
        each: spec.backups.pgbackrest.repos[]
        let:
          cipher: coalesce(backups.global[item.name + '-cipher-type'], 'none')
          place: "[pick(item, ['s3', 'gcs', 'azure']), backups.global[item.name + '-path']]"
        # The setting may also move into a file of `configuration`.
        when: >-
          item.name in old(backups.repos.map(repo, repo.name)) && changed(cipher) && !changed(place)
          && (cipher != 'none' || !changed(backups.configuration))
        path: spec.backups.pgbackrest.global
        values: "[item.name, cipher]"
        message: the encryption of {{item.name}} cannot change, so backups and the archiving of WAL to it fail
        fix: Add a repository with the new setting, or give this one a new path
        source: encryption
      - rule: data-deleted
        when: changed(restoreId) && restores && !has(restoreRequest)
        path: spec.dataSource
        message: >-
          {{has(old(restoreRequest)) ? 'with the in-place restore off, dataSource counts as a new request'
            : 'dataSource is new to this cluster'}}, so the operator stops the cluster and restores over its data
        fix: Remove dataSource, or restore into a cluster of another name
        source: restore
      - rule: cannot-judge
        when: has(spec.dataSource.volumes) && changed(has(spec.dataSource.volumes))
        path: spec.dataSource.volumes
        message: the operator takes these PVCs over, and moves their directories, though the cluster has its own
        fix: Name existing volumes only in a new cluster
        source: volumes
      - rule: data-deleted
        when: changed(restoreId) && restores && has(restoreRequest)
        path: spec.backups.pgbackrest.restore
        values: restoreRequest
        message: the restore annotation stops the cluster and overwrites its data from a backup
        fix: Accept the finding if that is what you mean
        source: pgbackrest
      - rule: outage
        let: {request: "spec.patroni.switchover.enabled ? metadata.annotations[prefix + 'trigger-switchover'] : null"}
        when: has(request) && changed(request)
        path: spec.patroni.switchover
        values: request
        message: the annotation starts a switchover, which ends the connections to the primary
        fix: Apply it when that suits you
        source: instances
      - rule: outage
        let: {gone: "old(logins).filter(login, !(login in logins))"}
        when: "!empty(gone)"
        path: spec.users
        values: gone
        message: >-
          the Secret {{gone.join(', ')}} is deleted, so pods that read it cannot start; the role and its databases stay
        fix: Move its clients to another user first, and drop the role yourself
        source: postgres
      # PostgreSQL is given the Secret's `verifier`, which the operator works out anew only when it is empty.
      - &new-password
        rule: secret-changed
        severity: disruptive
        over: logins
        let:
          login: secret(item)
          differs: has(login.password) && has(old(login.password)) && changed(login.password)
          applied: login.verifier == '' || has(login.verifier) && changed(login.verifier)
        when: differs && applied
        values: item
        message: the operator sets the new password of {{item}}, and clients with the old one are locked out
        fix: Keep the password, or restart its clients with the new one
        source: postgres
      - <<: *new-password
        severity: blocked
        when: differs && !applied
        message: "{{item}} gets a new password, but PostgreSQL keeps the old one, whose only copy is lost"
        fix: Keep the password, or set the Secret's verifier to "" in the same change

    removed:
      - rule: data-deleted
        when: "true"
        message: >-
          it owns its PVCs, so the data{{empty(volumeRepos) ? ' is' :' and the backups on volumes are'}} deleted with
          it
        fix: Keep the resource, or first set the volumes' reclaim policy to Retain
        source: postgres

    set:
      config: {path: [spec.config.parameters, spec.patroni.dynamicConfiguration.postgresql.parameters], format: map}
    view:
      config: >-
        {{size(merge(spec.patroni.dynamicConfiguration.postgresql.parameters, spec.config.parameters))}} parameters
      exposure: "{{coalesce(spec.service.type, 'ClusterIP')}}{{has(bouncer) ? ', PgBouncer' : ''}}"
      tls: "on"
      secrets: "{{logins}}"
      backup: >-
        {{!backupsOn ? 'off' : backups.repos.map(repo, repo.name + ' (' + pick(repo, ['s3', 'gcs', 'azure', 'volume'])
          .keys().join(', ') + (empty(repo.schedules) ? ', no schedule)' : ')'))}}
      monitoring: "{{has(exporter) ? 'pgMonitor' : instrumented ? 'OpenTelemetry' : 'off'}}"
      deletion: volumes are deleted
      state: >-
        {{has(metadata.deletionTimestamp) ? 'deleting' : spec.shutdown || spec.paused ? 'paused'
          : status.pgbackrest.restore.finished == false ? 'restoring' : rolledOut ? 'ready'
          : has(status.patroni.systemIdentifier) ? 'updating' : 'creating'}}

    settled:
      # For some seconds the status counts old pods as updated; their StatefulSets do not. There is no failed state.
      ready: >-
        status.observedGeneration == metadata.generation && rolledOut && !status.conditions.exists(c,
        c.reason == 'Paused')
      waiting: spec.paused || status.conditions.exists(c, c.reason == 'Paused')
      gate: every instance is updated and ready at the new generation

    doctor:
      needs: logins
      credentials: {secrets: logins, keys: password}
      backups:
        group: batch
        kind: Job
        when: >-
          item.metadata.labels[prefix + 'cluster'] == name && item.status.succeeded > 0
          && !empty(pick(item.metadata.labels, [prefix + 'pgbackrest-backup', prefix + 'pgbackrest-cronjob']))
        finished: item.status.completionTime
        scheduleKind: CronJob
        # Jobs that expire leave no record. The operator suspends the schedules of a standby or a stopped cluster.
        schedules: >-
          item.metadata.labels[prefix + 'cluster'] != name || item.spec.suspend
          || has(backups.jobs.ttlSecondsAfterFinished)
          ? null : item.spec.schedule
        request: >-
          {'apiVersion': 'batch/v1', 'kind': 'Job', 'spec': item.spec.jobTemplate.spec,
           'metadata': {'generateName': name + '-', 'labels': item.spec.jobTemplate.metadata.labels}}

lifecycle:
  volume-growth: [automatic, "In place; a refusal shows only as a PersistentVolumeError event"]
  scale-up: [automatic, New replicas start from a backup or the primary]
  scale-down: [automatic, "Keeps the primary, and deletes the replica's PVCs"]
  config-change: [automatic, "Patroni reloads, or restarts in place, primary first"]
  orphan-claims: [automatic, PVCs go with their instance or cluster]
  stuck-rollout: [automatic, An unavailable instance is replaced first]
  leader-last: [automatic, "Replicas first, then a switchover"]
  many-namespaces: [automatic, "Watches all, unless PGO_TARGET_NAMESPACES is set"]
  secrets: [automatic, Generates a Secret for each user]
  monitoring: [flag, "spec.monitoring adds a sidecar, which restarts the instances"]
  encryption: [automatic, "TLS with its own CA; at rest, by the storage class"]
  autoscaling: [flag, "Volumes only, up to the PVC's storage limit"]
