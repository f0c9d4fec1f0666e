format: 1
title: CloudNativePG

sources:
  upgrade: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.28.0/docs/src/installation_upgrade.md
  upgrade-1.30: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/docs/src/installation_upgrade.md
  majors: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/docs/src/postgres_upgrades.md
  storage: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/docs/src/storage.md
  rollout: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/cluster_upgrade.go
  pod-diff: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/pkg/specs/podspec_diff.go
  databases: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/docs/src/declarative_database_management.md
  pooler: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/pkg/specs/pgbouncer/deployments.go
  defaults: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/api/v1/cluster_defaults.go
  webhook: https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/webhook/v1/cluster_webhook.go

operator:
  images: cloudnative-pg
  # The ConfigMap wins over the environment.
  settings: >-
    merge(operator.env,
          lookup('ConfigMap', coalesce(operator.flags['config-map-name'], 'cnpg-controller-manager-config')).data)
  watches: operator.settings.WATCH_NAMESPACE
  source: upgrade
  rules:
    - rule: version-skip
      severity: advice
      when: changed(operator.version) && minor(operator.version) - minor(old(operator.version)) > 1
      message: >-
        operator {{old(operator.version)}} → {{operator.version}} skips a minor, which works but is not what
        the project recommends
      fix: Read the upgrade notes of each minor in between
      source: upgrade
    - rule: restart
      when: >-
        operator.settings.ENABLE_INSTANCE_MANAGER_INPLACE_UPDATES in ['true', 'True', 'TRUE', 't', 'T', '1']
          ? ['1.21', '1.24', '1.26'].exists(step, crossed(operator.version, step))
          : changed(coalesce(operator.settings.OPERATOR_IMAGE_NAME, operator.image))
      path: spec.template.spec.containers[].image
      message: This step restarts the datastores that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: upgrade

groups:
  # `declared` has the specs of the Databases, by the resource's name.
  database-edits:
    - rule: immutable-field
      over: "declared.transformList(key, now, {'name': key, 'spec': now})"
      let:
        was: old(declared)[item.name]
        edited: >-
          pick(was, ['cluster', 'name', 'template', 'encoding', 'locale*', 'icu*', 'builtinLocale', 'collationVersion'])
          .filter(key, has(item.spec[key]) && item.spec[key] != was[key])
      when: has(old(declared)[item.name]) && !empty(edited)
      values: "[item.name, edited]"
      message: the API server refuses a change of {{edited}} in Database {{item.name}}
      fix: Revert the edit, or add another Database and copy the data there
      source: databases
  claim-edits:
    - name: the storage class
      path: [$.storageClass, $.pvcTemplate.storageClassName]
      when: has(old($.size)) || has(old($.pvcTemplate))
      message: a new storage class applies only to instances made later, and the data stays where it is
      fix: Replace the instances one at a time with `kubectl cnpg destroy`, the primary last
      source: storage
    - path: $.pvcTemplate
      except: [storageClassName, resources]
      when: has(old($.size)) || has(old($.pvcTemplate))
      message: the PVC template applies only to instances made later
      fix: Replace the instances one at a time with `kubectl cnpg destroy`, the primary last
      source: storage

datastores:
  - group: postgresql.cnpg.io
    kind: Cluster
    engine: PostgreSQL
    include: postgresql-parameters
    parts:
      poolers: {group: postgresql.cnpg.io, kind: Pooler, when: item.spec.cluster.name == name}
      databases: {group: postgresql.cnpg.io, kind: Database, when: item.spec.cluster.name == name}

    let:
      notes: metadata.annotations
      settings: "hasOperator ? operator.settings : null"
      instances: coalesce(spec.instances, 1)
      hibernated: notes['cnpg.io/hibernation'] == 'on'
      # The operator then still rolls for the image, volumes, parameters and the restart annotation.
      podsFrozen: notes['cnpg.io/reconcilePodSpec'] == 'disabled'
      operatorMoves: hasOperator && changed(operator.version)
      managerImage: "hasOperator ? coalesce(settings.OPERATOR_IMAGE_NAME, operator.image) : null"
      managerMoves: hasOperator && changed(managerImage)
      inPlace: settings.ENABLE_INSTANCE_MANAGER_INPLACE_UPDATES in ['true', 'True', 'TRUE', 't', 'T', '1']
      isReplica: >-
        has(spec.replica.enabled) ? spec.replica.enabled
          : coalesce(spec.replica.primary, spec.replica.self, name) != coalesce(spec.replica.self, name)
      archiveMode: "notes['cnpg.io/skipWalArchiving'] == 'enabled' ? 'off' : isReplica ? 'always' : 'on'"
      plugins: coalesce(spec.plugins, []).filter(p, p.enabled != false)

      imageCatalog: >-
        has(spec.imageCatalogRef)
          ? lookup(spec.imageCatalogRef.kind + '.postgresql.cnpg.io', spec.imageCatalogRef.name) : null
      pgMajor: >-
        has(spec.imageCatalogRef) ? spec.imageCatalogRef.major : has(postgres.version) ? major(postgres.version) : 0
      majorStep: "changed(pgMajor) && pgMajor > 0 && old(pgMajor) > 0 ? pgMajor - old(pgMajor) : 0"
      distribution: image(postgres.value).tag.find('bullseye|bookworm|trixie|forky|alpine|ubi[0-9]+')

      # The operator writes these into the resource.
      operatorParameters: {
        archive_timeout: 5min, dynamic_shared_memory_type: posix, full_page_writes: "on", log_destination: csvlog,
        log_directory: /controller/log, log_filename: postgres, log_rotation_age: "0", log_rotation_size: "0",
        log_truncate_on_rotation: "false", logging_collector: "on", max_parallel_workers: "32",
        max_replication_slots: "32", max_worker_processes: "32", shared_memory_type: mmap, shared_preload_libraries: "",
        ssl_max_protocol_version: TLSv1.3, ssl_min_protocol_version: TLSv1.3, wal_keep_size: 512MB, wal_level: logical,
        wal_log_hints: "on", wal_receiver_timeout: 5s, wal_sender_timeout: 5s}
      fixedParameters: [
        allow_system_table_mods, archive_cleanup_command, archive_command, bonjour, bonjour_name, cluster_name,
        config_file, data_directory, data_sync_retry, event_source, external_pid_file, hba_file, hot_standby,
        ident_file, jit_provider, listen_addresses, log_destination, log_directory, log_file_mode, log_filename,
        log_rotation_*, log_truncate_on_rotation, logging_collector, pg_failover_slots.primary_dsn,
        pg_failover_slots.standby_slot_names, port, primary_conninfo, primary_slot_name, promote_trigger_file,
        recovery_end_command, recovery_min_apply_delay, recovery_target*, restart_after_crash, restore_command,
        shared_preload_libraries, ssl, ssl_ca_file, ssl_cert_file, ssl_crl_file, ssl_dh_params_file, ssl_ecdh_curve,
        ssl_key_file, ssl_passphrase_command*, ssl_prefer_server_ciphers, stats_temp_directory,
        synchronized_standby_slots, synchronous_standby_names, syslog_*, temp_tablespaces, unix_socket_*]
      pgParameters: omit(merge(operatorParameters, spec.postgresql.parameters), 'archive_mode')
      # A parameter of one of these extensions preloads its library.
      libraries: >-
        (['pgaudit', 'pg_stat_statements', 'auto_explain', 'pg_failover_slots']
           .filter(library, pgParameters.keys().exists(key, key.startsWith(library + '.')))
         + coalesce(spec.postgresql.shared_preload_libraries, [])).distinct()
      # As the webhook reads them: a bare number is megabytes, and null is no size.
      sizes: >-
        pick(merge({'min_wal_size': '80MB', 'max_wal_size': '1GB'}, pgParameters), ['m??_wal_size', 'shared_buffers'])
          .transformMap(key, size, cel.bind(text, string(size), text.matches('^[0-9]+ *([kMGT]?B)?$')
            ? int(text.find('[0-9]+')) * pgUnits[coalesce(text.find('[A-Za-z]+'), 'MB').lowerAscii()] : null))
      declared: >-
        byKey(databases.map(db, {'key': db.metadata.name, 'spec': db.spec}), 'key').transformMap(key, db, db.spec)
      externalNames: coalesce(spec.externalClusters, []).map(cluster, cluster.name)

    knobs:
      postgres:
        role: engine
        image: true
        once: true
        path: [spec.imageName, spec.imageCatalogRef]
        value: >-
          has(spec.imageCatalogRef)
            ? imageCatalog.spec.images.filter(entry, entry.major == spec.imageCatalogRef.major).first().image
            : coalesce(spec.imageName, settings.POSTGRES_IMAGE_NAME, release.defaultImage)
        source: defaults

    facts:
      data-major:
        about: the PostgreSQL major that the data on the volumes has
        check: kubectl get cluster -n {{shell(ns)}} {{shell(name)}} -o jsonpath={.status.pgDataImageInfo.majorVersion}
        value: coalesce(status.pgDataImageInfo.majorVersion, pgMajor)
        after: pgMajor

    images:
      - {name: instance manager, value: managerImage}
      - spec.postgresql.extensions[].image.reference

    workloads:
      - name: "{{name}}"
        role: instance
        members:
          path: [spec.instances, 'metadata.annotations["cnpg.io/hibernation"]']
          value: "hibernated ? 0 : instances"
        resources: spec.resources
        order: >-
          {{spec.primaryUpdateStrategy == 'supervised' ? 'replicas only, until a person promotes one'
            : spec.primaryUpdateMethod == 'switchover' ? 'primary last, after a switchover'
            : 'primary last, with a short gap in writes'}}
        held: notes['cnpg.io/reconciliationLoop'] == 'disabled'
        source: rollout
        inputs:
          - {name: the PostgreSQL image, path: [spec.imageName, spec.imageCatalogRef], outage: majorStep > 0,
             value: "coalesce(postgres.value, spec.imageCatalogRef)"}
          - {name: postgresql.parameters, path: spec.postgresql.parameters, value: pgStartSettings,
             source: postgresql-settings}
          - {name: the preloaded libraries, value: libraries,
             path: [spec.postgresql.shared_preload_libraries, spec.postgresql.parameters]}
          - {name: archive_mode, path: ['metadata.annotations["cnpg.io/skipWalArchiving"]', spec.replica],
             value: archiveMode}
          - {path: spec.walStorage, compare: presence}
          - {path: spec.tablespaces, value: "coalesce(spec.tablespaces, []).map(space, space.name)", compare: unordered}
          - {path: spec.projectedVolumeTemplate, fill: {defaultMode: 420}}
          - name: the restartedAt annotation
            path: metadata.annotations["kubectl.kubernetes.io/restartedAt"]
            differs: >-
              has(notes['kubectl.kubernetes.io/restartedAt']) && changed(notes['kubectl.kubernetes.io/restartedAt'])
          - name: fencing
            path: metadata.annotations["cnpg.io/fencedInstances"]
            differs: >-
              yaml(notes['cnpg.io/fencedInstances'])
                .exists(pod, !(pod in old(coalesce(yaml(notes['cnpg.io/fencedInstances']), []))))
            outage: notes['cnpg.io/fencedInstances'].contains('*')

          # What the operator brings.
          - {name: the operator's image, value: managerImage, differs: managerMoves && !inPlace, held: podsFrozen,
             source: upgrade}
          - name: the pod spec of a newer operator, even with in-place updates
            differs: >-
              operatorMoves && inPlace
              && ['1.21', '1.24', '1.26'].exists(step, crossed(operator.version, step))
            held: podsFrozen
            source: upgrade
          - name: the operator's STANDBY_TCP_USER_TIMEOUT
            differs: changed(settings.STANDBY_TCP_USER_TIMEOUT)
            held: podsFrozen

          # The pod spec.
          - {path: spec.resources, held: podsFrozen}
          - {path: spec.env, held: podsFrozen}
          - {path: spec.envFrom, held: podsFrozen}
          - {path: spec.topologySpreadConstraints, held: podsFrozen}
          - {path: spec.schedulerName, held: podsFrozen}
          - {path: spec.ephemeralVolumeSource, held: podsFrozen}
          - {path: spec.postgresql.extensions, held: podsFrozen}
          - {path: spec.monitoring.tls.enabled, held: podsFrozen}
          - {path: spec.logLevel, default: info, held: podsFrozen}
          - {path: spec.stopDelay, default: 1800, held: podsFrozen}
          - {path: spec.serviceAccountName, default: "{{name}}", held: podsFrozen}
          - {path: spec.seccompProfile, default: {type: RuntimeDefault}, held: podsFrozen}
          - {path: 'metadata.annotations["cnpg.io/podPatch"]', compare: yaml, held: podsFrozen}
          - {path: 'metadata.annotations["alpha.cnpg.io/enableInstancePprof"]', default: "false", held: podsFrozen}
          - path: spec.ephemeralVolumesSizeLimit
            value: "{'limits': spec.ephemeralVolumesSizeLimit}"
            held: podsFrozen
          - path: spec.affinity
            value: >-
              omit(spec.affinity,
                   spec.affinity.enablePodAntiAffinity == false ? ['topologyKey', 'podAntiAffinityType'] : [])
            fill: {enablePodAntiAffinity: true, topologyKey: kubernetes.io/hostname, podAntiAffinityType: preferred}
            held: podsFrozen
          - path: spec.podSecurityContext
            fill: >-
              {{ {'runAsNonRoot': true, 'runAsUser': coalesce(spec.postgresUID, 26),
                  'runAsGroup': coalesce(spec.postgresGID, 26), 'fsGroup': coalesce(spec.postgresGID, 26),
                  'seccompProfile': coalesce(spec.seccompProfile, {'type': 'RuntimeDefault'})} }}
            held: podsFrozen
          - path: spec.securityContext
            fill: {runAsNonRoot: true, privileged: false, readOnlyRootFilesystem: true, allowPrivilegeEscalation: false,
                   capabilities: {drop: [ALL]}}
            held: podsFrozen
          # The delays only set a probe's failure threshold; `type`, `maximumLag` and `isolationCheck` are read live.
          - name: probes.startup
            path: [spec.probes.startup, spec.startDelay]
            value: >-
              cel.bind(period, max(coalesce(spec.probes.startup.periodSeconds, 10), 1),
                merge({'failureThreshold': (coalesce(spec.startDelay, 3600) + period - 1) / period},
                      omit(spec.probes.startup, ['type', 'maximumLag'])))
            fill: &probe {periodSeconds: 10, timeoutSeconds: 5}
            held: podsFrozen
          - name: probes.liveness
            path: [spec.probes.liveness, spec.livenessProbeTimeout]
            value: >-
              cel.bind(period, max(coalesce(spec.probes.liveness.periodSeconds, 10), 1),
                merge({'failureThreshold':
                         has(spec.livenessProbeTimeout) ? (spec.livenessProbeTimeout + period - 1) / period : null},
                      omit(spec.probes.liveness, 'isolationCheck')))
            fill: *probe
            held: podsFrozen
          - {path: spec.probes.readiness, except: [type, maximumLag], fill: *probe, held: podsFrozen}
          - name: the plugins' sidecars
            path: spec.plugins
            value: plugins.map(plugin, plugin.name + ' ' + plugin.parameters.barmanObjectName)
            compare: unordered
            held: podsFrozen

        volumes:
          - name: data
            size: {path: [spec.storage.size, spec.storage.pvcTemplate.resources.requests.storage]}
            class: {path: [spec.storage.storageClass, spec.storage.pvcTemplate.storageClassName]}
            growth:
              - &not-resized
                rule: edit-ignored
                when: spec.storage.resizeInUseVolumes == false
                path: spec.storage.size
                message: with resizeInUseVolumes off the PVCs keep their size, and only new instances get the new one
                fix: Switch resizeInUseVolumes on, or replace the instances one at a time
                source: storage
          - name: WAL
            size: {path: [spec.walStorage.size, spec.walStorage.pvcTemplate.resources.requests.storage]}
            class: {path: [spec.walStorage.storageClass, spec.walStorage.pvcTemplate.storageClassName]}
            growth: [{<<: *not-resized, when: spec.walStorage.resizeInUseVolumes == false, path: spec.walStorage.size}]
          - name: tablespace {{item.name}}
            each: spec.tablespaces[]
            size: {path: [item.storage.size, item.storage.pvcTemplate.resources.requests.storage]}
            class: {path: [item.storage.storageClass, item.storage.pvcTemplate.storageClassName]}
            growth: [{<<: *not-resized, when: item.storage.resizeInUseVolumes == false, path: item.storage.size}]

      # A Deployment, whose new pods start before the old ones stop.
      - name: "{{item.metadata.name}}"
        each: poolers[]
        role: pooler
        holdsData: false
        members: {path: item.spec.instances, default: 1}
        outage: members == 0 || item.spec.deploymentStrategy.type == 'Recreate'
        source: pooler
        let:
          bouncerImage: >-
            coalesce(item.spec.template.spec.containers.filter(c, c.name == 'pgbouncer').first().image,
                     item.spec.pgbouncer.image, settings.PGBOUNCER_IMAGE_NAME,
                     hasOperator && !has(item.spec.pgbouncer.imageCatalogRef) ? release.poolerImage : null)
        images: [{name: PgBouncer, path: item.spec.pgbouncer.image, value: bouncerImage}]
        inputs:
          - {name: the operator's image, differs: managerMoves}
          - {name: the PgBouncer image, path: item.spec.pgbouncer.image, value: bouncerImage}
          - {path: item.spec.template, compare: pod}
          - item.spec.pgbouncer.imageCatalogRef
          - item.spec.serviceAccountName
          - item.spec.monitoring.tls.enabled
        fields:
          live: [item.spec.cluster, item.spec.deploymentStrategy, item.spec.monitoring, item.spec.pgbouncer,
                 item.spec.serviceTemplate, item.spec.type]
        rules:
          - rule: outage
            when: item.spec.pgbouncer.paused && !old(item.spec.pgbouncer.paused)
            path: item.spec.pgbouncer.paused
            message: pooler {{item.metadata.name}} pauses, so its clients wait until it is resumed
            fix: Set paused back to false as soon as the maintenance is over
            source: pooler
        removed:
          - rule: outage
            when: members > 0
            message: the Service {{item.metadata.name}} goes with its pooler, so clients that use it lose access
            fix: Point clients at {{name}}-rw first
            source: pooler

    fields:
      live: [
        "databases[].spec",
        spec.backup, spec.certificates, spec.description, spec.enablePDB, spec.enableSuperuserAccess,
        spec.externalClusters, spec.failoverDelay, spec.imagePullSecrets, spec.inheritedMetadata, spec.managed,
        spec.maxSyncReplicas, spec.minSyncReplicas, spec.monitoring, spec.nodeMaintenanceWindow, spec.podSelectorRefs,
        spec.postgresql.enableAlterSystem, spec.postgresql.ldap, spec.postgresql.pg_hba, spec.postgresql.pg_ident,
        spec.postgresql.promotionTimeout, spec.postgresql.syncReplicaElectionConstraint, spec.postgresql.synchronous,
        spec.primaryUpdateMethod, spec.primaryUpdateStrategy, spec.replicationSlots, spec.serviceAccountTemplate,
        spec.smartShutdownTimeout, spec.storage, spec.superuserSecret, spec.switchoverDelay]
      ignored:
        - {use: claim-edits, at: spec.storage}
        - {use: claim-edits, at: spec.walStorage}
        - {path: item.storage.storageClass, each: "spec.tablespaces[]", source: storage,
           message: a new storage class applies only to instances made later}
        - path: spec.bootstrap
          when: merge(old(spec.bootstrap), spec.bootstrap) != old(spec.bootstrap)  # the webhook fills in the rest
          message: bootstrap is read only when the cluster is created
          fix: Make the change in SQL, or restore into a new cluster
      deferred:
        - &next-restart
          path: spec.priorityClassName
          fix: Run `kubectl cnpg restart {{shell(name)}}` when it suits you
          source: pod-diff
        - {<<: *next-restart, path: spec.imagePullPolicy}
        - {<<: *next-restart, path: spec.primaryLease,
           fill: {leaseDurationSeconds: 15, releasedLeaseDurationSeconds: 1, renewDeadlineSeconds: 10,
                  retryPeriodSeconds: 2}}
        - <<: *next-restart
          name: the content behind envFrom
          path: spec.envFrom
          when: "!changed(spec.envFrom)"
          value: >-
            coalesce(spec.envFrom, []).map(from,
              has(from.secretRef) ? secret(from.secretRef.name) : lookup('ConfigMap', from.configMapRef.name).data)
      refused:
        - {path: spec.postgresUID, default: 26, source: webhook}
        - {path: spec.postgresGID, default: 26, source: webhook}
        - {path: spec.serviceAccountName, when: has(old(spec.serviceAccountName)) && has(spec.serviceAccountName)}
        - {path: spec.walStorage, compare: presence, when: "!has(spec.walStorage)", source: webhook,
           message: the webhook refuses to take the WAL volume away again}
        - path: spec.tablespaces
          when: old(spec.tablespaces).exists(space, !(space.name in byKey(spec.tablespaces, 'name')))
          message: the webhook refuses to remove or rename a tablespace
          source: webhook
        - path: spec.replicationSlots.highAvailability.slotPrefix
          default: _cnpg_
          when: old(spec.replicationSlots.highAvailability.enabled) != false
          fix: Switch highAvailability off first, then change the prefix
          source: webhook

    rules:
      # Major versions.
      - rule: engine-downgrade
        when: majorStep < 0 && string(pgMajor) != string(old(fact('data-major')))  # a failed upgrade may be reverted
        path: &image [spec.imageName, spec.imageCatalogRef]
        message: PostgreSQL {{pgMajor}} cannot open the data of {{old(pgMajor)}}, and the webhook refuses the change
        fix: >-
          Stay on {{old(pgMajor)}}, or import the data into a new cluster. If the upgrade to {{old(pgMajor)}} failed and left
          the data as it was, compare with the cluster or pass --fact data-major={{pgMajor}}
        source: webhook
      - rule: engine-needs-migration
        when: majorStep > 0 && operator.version.below('1.26')
        path: *image
        message: >-
          operator {{operator.version}} cannot upgrade the data from PostgreSQL {{old(pgMajor)}} to {{pgMajor}}, and
          refuses the image
        fix: Upgrade the operator to 1.26 or newer first, or import the data into a new cluster
        source: majors
      - rule: spec-rejected
        when: majorStep > 0 && pgMajor < 16 && operator.version.atLeast('1.26')
        path: *image
        message: the webhook allows a major upgrade only to PostgreSQL 16 or newer
        fix: Go straight to 16 or newer
        source: webhook
      - rule: engine-needs-migration
        when: majorStep > 0 && distribution != '' && !(old(distribution) in ['', distribution])
        path: *image
        message: >-
          a major upgrade runs the old binaries in the new image, so it fails from {{old(distribution)}} to
          {{distribution}}
        fix: Move to a {{distribution}} image of PostgreSQL {{old(pgMajor)}} first, or stay on {{old(distribution)}}
        source: majors
      - rule: collation-changed
        severity: disruptive
        when: majorStep == 0 && changed(distribution) && distribution != '' && old(distribution) != ''
        path: *image
        message: >-
          the image moves from {{old(distribution)}} to {{distribution}}, whose C library may sort text differently from
          the existing indexes
        fix: Once the roll is done, REINDEX the indexes on collated text, then ALTER DATABASE ... REFRESH COLLATION VERSION
        source: https://wiki.postgresql.org/wiki/Locale_data_changes
      - rule: known-bad-release
        when: >-
          majorStep > 0 && string(coalesce(pgParameters.max_slot_wal_keep_size, '-1')) != '-1'
          && [old(postgres.version), postgres.version].exists(v, v.matches('^17[.][0-5]($|-)'))
        path: spec.postgresql.parameters.max_slot_wal_keep_size
        message: with PostgreSQL 17.0 to 17.5, a major upgrade fails unless max_slot_wal_keep_size is -1
        fix: Use 17.6 or newer, or set the parameter to -1 until the upgrade is done
        source: majors
      - rule: one-way
        when: majorStep > 0
        path: *image
        message: >-
          PostgreSQL {{old(pgMajor)}} → {{pgMajor}} stops the cluster for pg_upgrade, clones the replicas anew and
          cannot be undone; earlier backups do not recover past it
        fix: >-
          Check that both images are of one OS distribution and have your extensions; back up before and after, and
          run ANALYZE
        source: majors
      - rule: spec-rejected
        when: >-
          changed(postgres.value) && !has(spec.imageCatalogRef) && changed(pgParameters)
          && (spec.primaryUpdateMethod == 'switchover' || operator.version.below('1.28'))
        path: spec.imageName
        message: the webhook refuses a new image and new parameters in one change
        fix: Apply the parameters, let the cluster settle, then change the image
        source: webhook
      - rule: version-skew
        when: operatorMoves && podsFrozen && old(operator.version).below('1.24') && operator.version.atLeast('1.30')
        path: metadata.annotations["cnpg.io/reconcilePodSpec"]
        message: pods made before 1.24 have no TLS on their status port, so 1.30 can never back them up or update them
        fix: Remove the annotation, so that the pods are made anew
        source: upgrade-1.30

      # What the webhook refuses.
      - &refused
        rule: spec-rejected
        when: has(spec.imageName) && !image(spec.imageName).tag.matches('^[0-9]')
        path: spec.imageName
        message: the webhook refuses an image whose tag does not start with the PostgreSQL version
        fix: Write the version as the tag, before any digest, as in postgresql:17.6@sha256:...
        source: webhook
      - <<: *refused
        when: has(spec.imageName) && has(spec.imageCatalogRef)
        message: imageName and imageCatalogRef exclude each other
        fix: Remove one of them
      - <<: *refused
        when: has(imageCatalog) && !has(postgres.value)
        path: spec.imageCatalogRef
        message: catalogue {{spec.imageCatalogRef.name}} has no image for PostgreSQL {{pgMajor}}, so the operator stops
        fix: Add that major to the catalogue
      - <<: *refused
        when: size(name) > 50 || !name.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')
        path: metadata.name
        message: the name must be a DNS label of at most 50 characters that starts with a letter
        fix: Choose another name
      - <<: *refused
        each: spec.postgresql.parameters.*
        when: glob(index, fixedParameters) && string(item) != operatorParameters[index]
        path: item
        message: the operator owns {{index}}, and the webhook refuses a value for it
        fix: >-
          {{index == 'shared_preload_libraries' ? 'List the libraries under spec.postgresql.shared_preload_libraries'
            : 'Remove the parameter'}}
      - <<: *refused
        each: spec.env[]
        when: glob(item.name.upperAscii(), ['PG*', 'CNPG_*', 'POD_NAME', 'NAMESPACE', 'CLUSTER_NAME'])
        path: item.name
        message: the variable {{item.name}} is reserved for the operator
        fix: Remove it
      - <<: *refused
        each: spec.resources.requests.*
        let: {limit: "spec.resources.limits[index]"}
        when: has(limit) && quantity(limit) > 0 && quantity(item) > quantity(limit)
        path: item
        message: the {{index}} request of {{item}} is above its limit of {{limit}}
        fix: Raise the limit, or lower the request
      - <<: *refused
        each: spec.postgresql.parameters.*
        when: index in sizes && !has(sizes[index])
        path: item
        message: "{{item}} is not a size that the webhook accepts for {{index}}"
        fix: Write a whole number of kB, MB, GB or TB
      - <<: *refused
        when: >-
          has(sizes.shared_buffers) && has(spec.resources.requests.memory)
          && pick(merge(spec.resources.limits, spec.resources.requests), ['memory', 'hugepages-*']).values()
               .all(amount, quantity(amount) < sizes.shared_buffers)
        path: spec.resources.requests.memory
        values: "[spec.resources.requests.memory, sizes.shared_buffers]"
        message: the memory request is below shared_buffers ({{pgParameters.shared_buffers}})
        fix: Request more memory, or lower shared_buffers
      - <<: *refused
        when: has(sizes.min_wal_size) && has(sizes.max_wal_size) && sizes.min_wal_size >= sizes.max_wal_size
        path: [spec.postgresql.parameters.min_wal_size, spec.postgresql.parameters.max_wal_size]
        values: sizes
        message: min_wal_size (80MB unless set) must be below max_wal_size (1GB unless set)
        fix: Raise max_wal_size, or lower min_wal_size
      - <<: *refused
        each: spec.postgresql.parameters.*
        when: glob(index, 'm??_wal_size') && has(spec.walStorage.size) && sizes[index] >= quantity(spec.walStorage.size)
        path: item
        message: "{{index}} must be below the size of the WAL volume ({{spec.walStorage.size}})"
        fix: Grow walStorage, or lower the parameter
      - <<: *refused
        when: >-
          !(pgParameters.wal_level in ['logical', 'replica']) && (pgParameters.wal_level != 'minimal' || instances > 1
            || archiveMode != 'off' || isReplica || string(pgParameters.max_wal_senders) != '0')
        path: spec.postgresql.parameters.wal_level
        message: replication and WAL archiving need wal_level logical or replica
        fix: Use one of those
      - <<: *refused
        when: changed(pgParameters.wal_level) && pgParameters.wal_level == 'minimal'
        path: spec.postgresql.parameters.wal_level
        message: an existing cluster cannot go to wal_level minimal
        fix: Keep {{old(pgParameters.wal_level)}}
      - <<: *refused
        when: instances > 1 && pgStartSettings.wal_log_hints == 'off'
        path: spec.postgresql.parameters.wal_log_hints
        message: with replicas, wal_log_hints must stay on
        fix: Remove the parameter
      - <<: *refused
        when: spec.primaryUpdateStrategy == 'supervised' && instances == 1
        path: spec.primaryUpdateStrategy
        message: supervised updates need a replica to promote
        fix: Add an instance, or use unsupervised
      - <<: *refused
        let: {sync: spec.postgresql.synchronous}
        when: has(sync.number) && sync.number >= instances + size(sync.standbyNamesPre) + size(sync.standbyNamesPost)
        path: spec.postgresql.synchronous.number
        values: "[sync, instances]"
        message: "{{instances}} instances cannot have {{sync.number}} synchronous replicas"
        fix: Add instances, or lower the number
      - <<: *refused
        let: {most: "coalesce(spec.maxSyncReplicas, 0)"}
        when: >-
          most >= instances || coalesce(spec.minSyncReplicas, 0) > most || most > 0 &&
          has(spec.postgresql.synchronous)
        path: [spec.maxSyncReplicas, spec.minSyncReplicas, spec.instances]
        values: "[spec.minSyncReplicas, most, instances]"
        message: minSyncReplicas ≤ maxSyncReplicas < instances must hold, and neither goes with postgresql.synchronous
        fix: Add instances, or lower the numbers
      - <<: *refused
        each: [spec.storage, spec.walStorage, "spec.tablespaces[].storage"]
        when: "!has(coalesce(item.size, item.pvcTemplate.resources.requests.storage))"
        path: item
        message: a volume has no size
        fix: Set its size
      - <<: *refused
        when: has(spec.ephemeralVolumeSource) && has(spec.ephemeralVolumesSizeLimit.temporaryData)
        path: spec.ephemeralVolumeSource
        message: ephemeralVolumeSource and ephemeralVolumesSizeLimit.temporaryData exclude each other
        fix: Remove one of them
      - <<: *refused
        when: has(spec.serviceAccountName) && has(spec.serviceAccountTemplate)
        path: spec.serviceAccountName
        message: serviceAccountName and serviceAccountTemplate exclude each other
        fix: Remove one of them
      - <<: *refused
        when: size(pick(spec.bootstrap, ['initdb', 'recovery', 'pg_basebackup']).values().filter(way, has(way))) > 1
        path: spec.bootstrap
        message: only one bootstrap method may be given
        fix: Remove the others
      - <<: *refused
        each: [spec.bootstrap.*.source, spec.replica.source, spec.replica.primary, spec.replica.self]
        when: item != '' && !(item in externalNames)
        path: item
        message: "{{item}} is not among the externalClusters"
        fix: Add it to spec.externalClusters
      - <<: *refused
        each: spec.managed.roles[]
        when: >-
          glob(item.name, ['postgres', 'streaming_replica', 'pg_*', 'cnpg_*'])
          || item.disablePassword && has(item.passwordSecret)
        path: item
        message: role {{item.name}} has a reserved name, or both sets and disables its password
        fix: Rename the role, or remove one of the two settings
      - <<: *refused
        when: "'rw' in coalesce(spec.managed.services.disabledDefaultServices, [])"
        path: spec.managed.services.disabledDefaultServices
        message: the rw Service cannot be disabled
        fix: Take it off the list
      - <<: *refused
        let: {tls: spec.certificates}
        when: >-
          has(tls.serverTLSSecret) && (!has(tls.serverCASecret) || size(tls.serverAltDNSNames) > 0)
          || has(tls.replicationTLSSecret) && !has(tls.clientCASecret)
        path: spec.certificates
        message: a certificate of your own needs its CA Secret, and cannot have serverAltDNSNames
        fix: Name serverCASecret or clientCASecret, and put the DNS names in the certificate
      - <<: *refused
        when: "size(plugins.filter(plugin, plugin.isWALArchiver)) + (has(spec.backup.barmanObjectStore) ? 1 : 0) > 1"
        path: spec.plugins
        message: only one plugin, or barmanObjectStore, may archive the WAL
        fix: Remove barmanObjectStore in the change that adds the plugin
      - <<: *refused
        when: "!(coalesce(notes['cnpg.io/hibernation'], 'off') in ['on', 'off'])"
        path: metadata.annotations["cnpg.io/hibernation"]
        message: the hibernation annotation must be "on" or "off"
        fix: Write one of those, in quotes

      - rule: data-deleted
        over: old(databases).filter(was, was.spec.ensure != 'absent')
        let:
          now: first(databases.filter(db, db.metadata.name == item.metadata.name))
        when: "has(old(name)) && (has(now) ? now.spec.ensure == 'absent' : item.spec.databaseReclaimPolicy == 'delete')"
        values: item.spec.name
        message: >-
          the operator drops database {{item.spec.name}}, since Database {{item.metadata.name}}
          {{has(now) ? 'asks for it to be absent' : 'goes and its reclaim policy is delete'}}
        fix: "Keep the Database present, or first deploy it with databaseReclaimPolicy: retain and then remove it"
        source: databases
      - rule: data-deleted
        over: databases.filter(db, db.spec.ensure == 'absent')
        when: has(old(name)) && !(item.metadata.name in old(declared))
        values: item.spec.name
        message: the new Database {{item.metadata.name}} asks for {{item.spec.name}} to be absent, so the operator drops it
        fix: Leave the Database out, or accept this finding if the data is not needed
        source: databases
      - {use: database-edits}
      - rule: backup-failing
        severity: blocked
        when: >-
          has(spec.backup.barmanObjectStore) && image(postgres.value).repository.matches('cloudnative-pg/(postgresql|postgis)$')
          && image(postgres.value).tag.matches('-(minimal|standard)-')
        path: *image
        message: >-
          minimal and standard images lack the barman-cloud programs that barmanObjectStore runs, so backups fail and
          WAL fills the volume
        fix: Use a system image, or move to the Barman Cloud plugin first
        source: https://github.com/cloudnative-pg/postgres-containers#image-types
      - rule: secret-changed
        severity: disruptive
        each: [spec.superuserSecret, spec.bootstrap.*.secret, "spec.managed.roles[].passwordSecret"]
        let: {password: secret(item.name).password}
        when: >-
          has(password) && has(old(password)) && changed(password)
          && (item != spec.superuserSecret || spec.enableSuperuserAccess)
        path: item
        message: the operator sets the new password of Secret {{item.name}}, and clients with the old one are locked out
        fix: Keep the password, or restart its clients with the new one
      - rule: field-unclassified
        each: spec.plugins[]
        when: item.name != 'barman-cloud.cloudnative-pg.io' && has(old(item)) && changed(item.parameters)
        path: item.parameters
        message: plugin {{item.name}} decides for itself whether new parameters restart the instances
        fix: Look it up in the plugin's documentation, then accept the finding
      - rule: deprecated
        when: has(spec.backup.barmanObjectStore) && hasOperator && operator.version.atLeast('1.26')
        path: spec.backup.barmanObjectStore
        message: built-in Barman Cloud backups are to be removed in operator 1.31
        fix: Move to the Barman Cloud plugin
        source: webhook

    removed:
      - rule: data-deleted
        message: the cluster owns its PVCs, so its data is deleted with it
        fix: Keep the resource under its name; to rename it, restore into a new cluster
        source: storage

    set:
      config: {path: spec.postgresql.parameters, format: strings}
    view:
      config: "{{size(spec.postgresql.parameters)}} parameters"
      exposure: >-
        {{(['ClusterIP'] + coalesce(spec.managed.services.additional, [])
            .map(service, coalesce(service.serviceTemplate.spec.type, 'ClusterIP'))).distinct()}}
      tls: on, with {{coalesce(spec.certificates.serverTLSSecret, 'a generated certificate')}}
      secrets: >-
        {{[coalesce(spec.bootstrap.initdb.secret.name, spec.bootstrap.recovery.secret.name, name + '-app')]
          + (spec.enableSuperuserAccess ? [coalesce(spec.superuserSecret.name, name + '-superuser')] : [])}}
      backup: >-
        {{coalesce(plugins.filter(plugin, plugin.isWALArchiver).first().name,
                   spec.backup.barmanObjectStore.destinationPath,
                   has(spec.backup.volumeSnapshot) ? 'volume snapshots' : 'none')}}
      monitoring: "built-in exporter{{spec.monitoring.enablePodMonitor ? ', with a PodMonitor' : ''}}"
      deletion: volumes are deleted
      state: >-
        {{has(metadata.deletionTimestamp) ? 'deleting' : hibernated ? 'paused'
          : status.phase == 'Cluster in healthy state' ? 'ready'
          : status.phase.matches('unrecoverable|cannot|[Ii]nvalid|Unable') ? 'error'
          : coalesce(status.phase, 'Setting up primary') != 'Setting up primary' ? 'updating'
          : has(spec.bootstrap.recovery) ? 'restoring' : 'creating'}}

    settled:
      objects:
        catalogs: {group: postgresql.cnpg.io, kind: ImageCatalog, when: item.metadata.name == spec.imageCatalogRef.name}
        clusterCatalogs: {group: postgresql.cnpg.io, kind: ClusterImageCatalog, when: item.metadata.name == spec.imageCatalogRef.name}
      let:
        askedImage: >-
          !has(spec.imageCatalogRef) ? spec.imageName
          : first(first(spec.imageCatalogRef.kind == 'ImageCatalog' ? catalogs : clusterCatalogs).spec.images
              .filter(entry, entry.major == spec.imageCatalogRef.major)).image
        # Tags alone, since an admission webhook may point pods at a mirror.
        runningTags: >-
          pods.filter(pod, pod.metadata.labels['cnpg.io/podRole'] == 'instance')
            .map(pod, image(byKey(pod.spec.containers, 'name').postgres.image).tag)
      # There is no observedGeneration, so the image in the status has to show that the change was seen.
      ready: >-
        hibernated ? status.conditions.exists(c, c.type == 'cnpg.io/hibernation' && c.status == 'True')
          : status.phase == 'Cluster in healthy state' && status.readyInstances == instances
            && status.currentPrimary == status.targetPrimary && size(status.resizingPVC) == 0
            && (!has(askedImage) || coalesce(status.image, askedImage) == askedImage
                && (podsFrozen || runningTags.all(tag, tag in ['', image(askedImage).tag])))
      failed: status.phase.matches('unrecoverable|cannot|[Ii]nvalid|Unable')
      waiting: status.phase == 'Waiting for user action'
      message: "{{status.phase}}: {{status.phaseReason}}"
      gate: phase "Cluster in healthy state", with {{instances}} instances ready on the new image

    doctor:
      # Older releases of the kubectl plugin hibernate a cluster by deleting it and keeping its claims.
      madeFor: >-
        kind == 'PersistentVolumeClaim' && !has(metadata.annotations['cnpg.io/hibernateClusterManifest'])
          ? metadata.labels['cnpg.io/cluster'] : null
      checks:
        - rule: backup-failing
          when: status.conditions.exists(c, c.type == 'ContinuousArchiving' && c.status == 'False') && !hibernated
          path: status.conditions
          message: >-
            WAL archiving fails, so no backup is usable past that point and the volume fills:
            {{byKey(status.conditions, 'type').ContinuousArchiving.message}}
          fix: Fix the object store or its credentials; the primary's log has the error
      backups:
        group: postgresql.cnpg.io
        kind: Backup
        when: item.spec.cluster.name == name && item.status.phase == 'completed'
        finished: coalesce(item.status.stoppedAt, item.metadata.creationTimestamp)
        scheduleKind: ScheduledBackup
        # These start with the seconds, and may leave out the day of the week.
        schedules: >-
          item.spec.cluster.name != name || item.spec.suspend || hibernated ? null
          : cel.bind(field, item.spec.schedule.findAll('[^ ]+'), size(field) < 5 ? item.spec.schedule
            : [field[1], field[2], field[3], field[4], size(field) > 5 ? field[5] : '*'].join(' '))
        request: >-
          {'apiVersion': 'postgresql.cnpg.io/v1', 'kind': 'Backup', 'metadata': {'generateName': name + '-'},
           'spec': pick(item.spec, ['cluster', 'method', 'pluginConfiguration', 'target'])}

  # A Database whose Cluster is in another source is judged by itself.
  - group: postgresql.cnpg.io
    kind: Database
    engine: PostgreSQL
    when: "!has(lookup('Cluster.postgresql.cnpg.io', string(spec.cluster.name)))"
    let:
      declared: "{name: spec}"
    workloads: []
    fields: {live: spec}
    rules:
      - {use: database-edits}
      - rule: data-deleted
        when: spec.ensure == 'absent' && old(spec.ensure) != 'absent'
        path: spec.ensure
        message: the operator drops database {{spec.name}} from {{spec.cluster.name}}
        fix: Keep the Database present, or accept this finding if the data is not needed
        source: databases
    removed:
      - rule: data-deleted
        when: spec.databaseReclaimPolicy == 'delete' && spec.ensure != 'absent'
        message: its reclaim policy is delete, so the operator drops database {{spec.name}} from {{spec.cluster.name}}
        fix: "Keep the Database, or first deploy it with databaseReclaimPolicy: retain and then remove it"
        source: databases
    settled: {ready: status.applied == true, gate: status.applied is true}

lifecycle:
  volume-growth: [automatic, Patches the PVCs and keeps the pods]
  scale-up: [automatic, Clones each new replica from the primary]
  scale-down: [automatic, "Never removes the primary, and deletes the replica's PVCs"]
  config-change: [automatic, "Reloads, and restarts only for a parameter that needs it"]
  orphan-claims: [automatic, PVCs go with their instance or cluster]
  stuck-rollout: [manual, "A pod that is not ready is not rolled: revert the change, then delete the pod"]
  leader-last: [automatic, "Restarts the primary in place, unless primaryUpdateMethod is switchover"]
  many-namespaces: [automatic, "Watches all, unless WATCH_NAMESPACE is set"]
  secrets: [automatic, Generates passwords; the label cnpg.io/reload makes it follow your own Secrets at once]
  monitoring: [automatic, An exporter is built into every instance]
  encryption: [automatic, "TLS with its own CA; at rest, by the storage class"]
  autoscaling: [manual, The resource has a scale subresource; volumes do not grow by themselves]
