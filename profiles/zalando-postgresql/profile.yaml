format: 1
title: Zalando Postgres Operator

sources:
  compare: https://github.com/zalando/postgres-operator/blob/v2.0.1/pkg/cluster/cluster.go
  template: https://github.com/zalando/postgres-operator/blob/v2.0.1/pkg/cluster/k8sres.go
  sync: https://github.com/zalando/postgres-operator/blob/v2.0.1/pkg/cluster/sync.go
  pooler: https://github.com/zalando/postgres-operator/blob/v2.0.1/pkg/cluster/connection_pooler.go
  volumes: https://github.com/zalando/postgres-operator/blob/v2.0.1/pkg/cluster/volumes.go
  major: https://github.com/zalando/postgres-operator/blob/v2.0.1/pkg/cluster/majorversionupgrade.go
  settings: https://github.com/zalando/postgres-operator/blob/v2.0.1/docs/reference/operator_parameters.md
  manifest: https://github.com/zalando/postgres-operator/blob/v2.0.1/docs/reference/cluster_manifest.md
  user: https://github.com/zalando/postgres-operator/blob/v2.0.1/docs/user.md
  spilo: https://github.com/zalando/spilo/blob/4.0-p3/postgres-appliance/Dockerfile
  migrate: https://github.com/zalando/postgres-operator/blob/v2.0.1/docs/migrate.md

operator:
  images: [zalando/postgres-operator, registry.opensource.zalan.do/acid/postgres-operator, postgres-operator]
  # Crunchy's operator has the same name.
  when: >-
    operator.image.contains('zalan') || has(operator.env.CONFIG_MAP_NAME)
    || has(operator.env.POSTGRES_OPERATOR_CONFIGURATION_OBJECT)
  let:
    objectName: operator.env.POSTGRES_OPERATOR_CONFIGURATION_OBJECT
    object: "empty(objectName) ? null : lookup('OperatorConfiguration.acid.zalan.do', objectName)"
    sections: object.configuration
    fromObject: >-
      merge(merge(omit(sections, catalogue.data.sections), sections.users, sections.major_version_upgrade),
            merge({}, sections.kubernetes, sections.postgres_pod_resources, sections.aws_or_gcp),
            merge({}, sections.logical_backup, sections.teams_api, sections.connection_pooler),
            merge({}, sections.load_balancer, sections.scalyr, sections.patroni))
    configMap: >-
      !empty(objectName) || empty(operator.env.CONFIG_MAP_NAME) ? null
      : lookup('ConfigMap', operator.env.CONFIG_MAP_NAME)
    # A ConfigMap writes a list as `a,b` and a map as `a:b,c:d`. Unlike the chart, it has a load balancer by default.
    fromConfigMap: >-
      merge(has(configMap) ? {'enable_master_load_balancer': 'true'} : {}, configMap.data).transformMap(key, text,
        key in catalogue.data.lists ? text.findAll('[^, ]+')
        : key in catalogue.data.maps
          ? byKey(text.findAll('[^,]+').map(pair, {'key': pair.split(':')[0].trim(), 'parts': pair.split(':', 2)}),
                  'key').transformMap(k, pair, pair.parts[1].trim())
        : text in ['true', 'false'] ? text == 'true' : coalesce(toInt(text), text))
    # The catalogue's stand-in for the chart keeps the settings as one file.
    fromChart: yaml(configMap.data['chart.yaml'])
    watched: >-
      coalesce(operator.env.WATCHED_NAMESPACE, operator.settings.written.watched_namespace,
               operator.settings.found ? ns : '*')
  # The operator reads its settings once, so `pod` holds whatever starts it again.
  settings: >-
    {'written': (has(object) ? fromObject : coalesce(fromChart, fromConfigMap))
                  .transformMap(key, value, !empty(value),
                                key == 'pod_terminate_grace_period' ? string(duration(value)) + 's' : value),
     'found': has(object) || has(configMap) || empty(coalesce(objectName, operator.env.CONFIG_MAP_NAME)),
     'sections': has(object) ? sections.keys() : null,
     'namespace': ns,
     'pod': [spec.template, operator.running, fromChart,
             empty(pick(metadata.annotations, ['*reloader.stakater.com/*'])) ? null : configMap.data]}
  watches: watched
  downgrade: allowed
  source: migrate
  rules:
    - rule: restart
      let:
        written: operator.settings.written
        # An OperatorConfiguration keeps the defaults that the API server once wrote into it.
        config: "merge(catalogue.data.defaults, has(operator.settings.sections) ? {} : release.defaults, written)"
        spilo: config.docker_image
        podSettings: >-
          pick(config, catalogue.data.podSettings + catalogue.data.podDefaults
                       + (config.enable_pod_antiaffinity ? ['pod_antiaffinity_*'] : [])
                       + (has(config.additional_secret_mount) ? ['additional_secret_mount_path'] : [])
                       + (operator.version.atLeast('1.15') ? ['enable_pod_disruption_budget'] : []))
          .transformMap(key, value, value != false, value)
      when: >-
        changed(operator.settings.pod)
        && (['1.11', '1.15', '2.0'].exists(step, changed(operator.version.atLeast(step)))
            || changed(spilo) && written.enable_lazy_spilo_upgrade != true || changed(podSettings)
            || changed(has(config.toleration)))
      path: spec.template.spec.containers[].image
      message: >-
        This step restarts the datastores that the operator runs, and none of them is in the source{{
        changed(config.kubernetes_use_configmaps == true)
        ? ". It also moves Patroni's leader lock, so a cluster with replicas can elect two primaries" : ''}}
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: migrate
    - rule: cannot-judge
      when: changed(watched) && watched != '*' && old(operator.settings.found || has(operator.env.WATCHED_NAMESPACE))
      values: watched
      message: >-
        The operator will watch only {{watched}}, so any cluster {{old(watched) == '*' ? 'elsewhere' : 'in ' + old(watched)}}
        is left unmanaged, or passes to another operator that may restart it
      fix: Check with kubectl get postgresqls -A that no cluster is left behind, then accept this
      source: settings

datastores:
  - group: acid.zalan.do
    kind: postgresql
    engine: PostgreSQL
    include: postgresql-parameters

    let:
      # An unlisted release is read as the one before it.
      known: >-
        !hasOperator || !has(operator.version) ? catalogue.releases.last()
        : coalesce(catalogue.releases.filter(each, operator.version.atLeast(each.version)).last(), catalogue.releases[0])
      running: known.version
      settings: "hasOperator ? operator.settings : null"
      # The API server writes the CRD's defaults into an OperatorConfiguration once, in the sections that it has.
      filledIn: >-
        !has(settings.sections) ? {}
        : merge(pick(known.defaults, ['docker_image', 'kubernetes_use_configmaps']),
                'major_version_upgrade' in settings.sections ? pick(known.defaults, ['*major_version*']) : {},
                'connection_pooler' in settings.sections ? {'connection_pooler_image': known.poolerImage} : {})
      stored: "has(settings.sections) ? merge(filledIn, omit(old(filledIn), old(settings.written).keys())) : {}"
      wanted: merge(catalogue.data.defaults, known.defaults, stored, settings.written)
      keepsRunning: has(settings) && has(old(settings)) && !changed(settings.pod)
      config: "keepsRunning ? old(wanted) : wanted"

      asked: coalesce(toInt(spec.postgresql.version), 0)
      pgMajor: >-
        config.major_version_upgrade_mode == 'full' && asked < toInt(config.minimal_major_version)
          ? toInt(config.target_major_version) : asked
      raised: has(old(pgMajor)) && pgMajor > old(pgMajor)
      # The operator writes this annotation, so a manifest that never had it does not take it off a live resource.
      failedUpgrade: "'last-major-upgrade-failure' in metadata.annotations"
      retried: >-
        old(failedUpgrade) && !failedUpgrade && !changed(pgMajor) && running.atLeast('1.14')
        && (live || !old(live) || 'last-major-upgrade-failure' in
              yaml(old(metadata.annotations['kubectl.kubernetes.io/last-applied-configuration'])).metadata.annotations)
      upgrades: >-
        config.major_version_upgrade_mode != 'off' || spec.teamId in config.major_version_upgrade_team_allow_list
      hasWindow: >-
        config.enable_maintenance_windows != false && !empty(coalesce(spec.maintenanceWindows,
        config.maintenance_windows))
      unlisted: hasOperator && has(release) && !(string(asked) in release.certifies.postgres)
      spilo: coalesce(spec.dockerImage, config.docker_image)
      spiloMajor: toInt(image(spilo).name.find('^spilo-[0-9]+$').replace('spilo-', ''))
      lazy: config.enable_lazy_spilo_upgrade == true

      count: coalesce(spec.numberOfInstances, 0)
      instances: >-
        metadata.annotations[config.ignore_instance_limits_annotation_key.orValue('')] == 'true'
          || has(spec.standby) && count == 1 ? count
        : max(config.max_instances >= 0 ? min(count, config.max_instances) : count, config.min_instances)
      poolers: >-
        (coalesce(spec.enableConnectionPooler, has(spec.connectionPooler)) ? ['pooler'] : [])
        + (spec.enableReplicaConnectionPooler ? ['pooler-repl'] : [])
      poolerCount: >-
        max(1, coalesce(spec.connectionPooler.numberOfInstances, config.connection_pooler_number_of_instances))
      poolerImage: coalesce(spec.connectionPooler.dockerImage, config.connection_pooler_image)
      # The Services that can be reached from outside, by the word in their fields' names.
      services: >-
        merge({'Master': name, 'Replica': name + '-repl'}, 'pooler' in poolers ? {'MasterPooler': name + '-pooler'} : {},
              'pooler-repl' in poolers ? {'ReplicaPooler': name + '-pooler-repl'} : {})
      exposure: >-
        services.transformMap(role, service, cel.bind(setting, 'enable_' + role.replace('Pooler', '_pooler').lowerAscii(),
          running.atLeast('2.0') && coalesce(spec['enable' + role + 'NodePort'], config[setting + '_node_port'])
            ? 'node port'
          : coalesce(spec['enable' + role + 'LoadBalancer'], config[setting + '_load_balancer']) ? 'load balancer' : ''))
      # An IPv4 range as its leading bits, so that a wider one is a prefix of it.
      rangeBits: >-
        spec.allowedSourceRanges.map(cidr, !cidr.matches('^([0-9]+[.]){3}[0-9]+/([12]?[0-9]|3[0-2])$') ? cidr + '.'
          : cidr.findAll('[0-9]+', 4).map(octet, [128, 64, 32, 16, 8, 4, 2, 1].map(bit, string(int(octet) / bit % 2)))
            .flatten().join().substring(0, int(cidr.split('/')[1])))

      # Spilo reads these from its environment. Patroni is given the others, and is never told that one was removed.
      localParameters: pick(spec.postgresql.parameters, catalogue.data.localParameters)
      sharedParameters: >-
        merge(omit(spec.postgresql.parameters, catalogue.data.localParameters),
              empty(spec.streams) ? {} : {'wal_level': 'logical'})
      pgParameters: merge(catalogue.data.spiloParameters, old(sharedParameters), sharedParameters)

      defaultResources: >-
        {'requests': {'cpu': config.default_cpu_request, 'memory': config.default_memory_request},
         'limits': {'cpu': config.default_cpu_limit, 'memory': config.default_memory_limit}}
      bounded: metadata.annotations[config.ignore_resources_limits_annotation_key.orValue('')] != 'true'
      # A limit is raised to its minimum and to the request. A request is then cut to its maximum.
      cpuAndMemory: >-
        ['cpu', 'memory'].map(what,
          cel.bind(given, ['requests', 'limits'].map(side,
            [spec.resources[side][what], defaultResources[side][what]]
              .filter(amount, !(string(amount) in ['', '0', 'null'])).map(amount, quantity(amount)).first()),
          cel.bind(least, max(given[1], bounded ? quantity(config['min_' + what + '_limit']) : null),
          cel.bind(limit, has(least) ? max(least, given[0]) : null,
          cel.bind(request, what == 'memory' && config.set_memory_request_to_limit ? max(given[0], limit) : given[0],
            [has(request) && bounded ? min(request, quantity(config['max_' + what + '_request'])) : request, limit])))))

      envMapName: config.pod_environment_configmap
      envMap: >-
        empty(envMapName) ? null
        : coalesce(lookup('ConfigMap', envMapName.contains('/') ? envMapName
        : settings['namespace'] + '/' + envMapName),
                   lookup('ConfigMap', envMapName.split('/').last()))
      envSecret: "empty(config.pod_environment_secret) ? null : secret(config.pod_environment_secret)"
      ownEnv: byKey(spec.env, 'name')
      readsOldNames: "!hasOperator || running.below('2.0')"
      initContainers: "coalesce(spec.initContainers, readsOldNames ? spec.init_containers : null)"
      sidecars: >-
        spec.sidecars.map(c, merge({'resources': defaultResources}, pick(c, catalogue.data.sidecarFields)))
        + config.sidecars.filter(c, !spec.sidecars.exists(own, own.name == c.name))
        + config.sidecar_docker_images.transformList(key, ref, {'name': key, 'image': ref})

      owned: running.atLeast('1.13') && config.enable_owner_references == true
      deletionRefused: >-
        !owned
        && (has(config.delete_annotation_name_key) && metadata.annotations[config.delete_annotation_name_key] != name
            || has(config.delete_annotation_date_key) && !has(metadata.annotations[config.delete_annotation_date_key]))
      deletesClaims: >-
        !deletionRefused && (running.below('1.11') || config.enable_persistent_volume_claim_deletion != false
                             || config.persistent_volume_claim_retention_policy.when_deleted == 'delete')
      logins: >-
        ([config.super_username, config.replication_username] + spec.users.keys()).distinct().map(user,
          {'name': user, 'secret': config.secret_name_template.replace('{username}', user.replace('_', '-'))
            .replace('{cluster}', name).replace('{tprkind}', 'postgresql').replace('{tprgroup}', 'acid.zalan.do')})
      phase: string(status.PostgresClusterStatus)

    knobs:
      postgres: {role: engine, path: spec.postgresql.version, source: major}

    images:
      - {name: Spilo, path: spec.dockerImage, value: spilo, when: hasOperator || has(spec.dockerImage)}
      - {name: PgBouncer, path: spec.connectionPooler.dockerImage, value: poolerImage,
         when: "!empty(poolers) && (hasOperator || has(spec.connectionPooler.dockerImage))"}
      - {name: logical backups, value: config.logical_backup_docker_image,
         when: hasOperator && spec.enableLogicalBackup}
      - {name: the operator's sidecars,
         value: "config.sidecars.map(c, c.image) + config.sidecar_docker_images.values()"}
      - spec.sidecars[].image
      - spec.initContainers[].image

    workloads:
      - name: "{{name}}"
        members: {path: spec.numberOfInstances, value: instances}
        resources: spec.resources
        order: primary last
        source: compare
        inputs:
          - {name: the Spilo image, path: spec.dockerImage, value: spilo, held: lazy}
          - name: the PostgreSQL version
            path: spec.postgresql.version
            value: pgMajor
            held: unlisted || hasWindow && running.atLeast('1.15')
            source: major
          - path: spec.resources
            value: >-
              [cpuAndMemory, ['requests', 'limits'].map(side,
                pick(spec.resources[side], ['hugepages-*']).transformMap(key, amount, quantity(amount)))]
          - {path: spec.postgresql.parameters, value: localParameters, source: template}
          - {name: a parameter that takes a restart, path: [spec.postgresql.parameters, spec.streams],
             value: pgStartSettings, source: postgresql-settings}
          - {path: spec.postgresql.parameters.archive_mode, source: postgresql-settings,
             value: "coalesce(pgSwitches[string(pgParameters.archive_mode)], pgParameters.archive_mode)"}
          - spec.patroni.pg_hba
          - name: initdb's options, whose default changes in operator 2.0
            path: spec.patroni.initdb
            value: >-
              merge({'auth-host': running.below('2.0') ? 'md5' : 'scram-sha-256', 'auth-local': 'trust'},
                    spec.patroni.initdb)
            source: template
          - {path: spec.env, value: ownEnv, compare: pod}
          - {path: spec.envFrom, when: running.atLeast('2.0')}
          - name: the variables of pod_environment_configmap
            value: "has(envMap) ? omit(envMap.data, ownEnv.keys() + envSecret.keys()) : envMapName"
            source: settings
          - name: the keys of pod_environment_secret
            value: "[config.pod_environment_secret, omit(envSecret, ownEnv.keys()).keys().sort()]"
            source: settings
          - name: sidecars and init containers
            path: [spec.sidecars, spec.initContainers, spec.init_containers]
            value: >-
              [initContainers, sidecars].map(list, {'containers':
                list.map(c, merge(pick(c, catalogue.data.compared), {'env': byKey(c.env, 'name'),
                  'ports': c.ports.map(port, merge({'protocol': 'TCP'}, port))}))})
          - name: the image of a sidecar or init container
            path: [spec.sidecars, spec.initContainers]
            value: (initContainers + sidecars).map(c, c.image)
            held: lazy
          - path: spec.additionalVolumes
            value: >-
              spec.additionalVolumes.map(v, merge(omit(v, ['volumeSource']),
                empty(v.targetContainers) ? {'targetContainers': ['postgres']} : {}))
            compare: unordered
          - {name: the number of tolerations, path: spec.tolerations,
             value: "empty(spec.tolerations) && has(config.toleration) ? 1 : size(spec.tolerations)"}
          - spec.nodeAffinity
          - {path: spec.topologySpreadConstraints, when: running.atLeast('2.0')}
          - {path: spec.livenessProbe, default: "{{config.liveness_probe}}", when: running.atLeast('2.0')}
          - path: [spec.podPriorityClassName, spec.pod_priority_class_name]
            value: >-
              coalesce(spec.podPriorityClassName, readsOldNames ? spec.pod_priority_class_name : null,
                       config.pod_priority_class_name)
          - {path: spec.spiloRunAsUser, value: "string(coalesce(spec.spiloRunAsUser, config.spilo_runasuser))"}
          - {path: spec.spiloRunAsGroup, value: "string(coalesce(spec.spiloRunAsGroup, config.spilo_runasgroup))"}
          - {path: spec.spiloFSGroup, value: "string(coalesce(spec.spiloFSGroup, config.spilo_fsgroup))"}
          - {path: spec.enableShmVolume, value: spec.enableShmVolume || config.enable_shm_volume}
          - {path: spec.tls, when: "!empty(spec.tls.secretName)", fill: {certificateFile: tls.crt,
             privateKeyFile: tls.key}}
          - {path: spec.clone, when: "!empty(spec.clone.cluster)"}
          - spec.standby
          - spec.volume.subPath
          - {path: spec.volume.isSubPathExpr, when: "!empty(spec.volume.subPath)"}
          - spec.teamId
          - {name: inherited labels, path: metadata.labels, source: settings,
             value: "pick(metadata.labels, config.inherited_labels.orValue([]))"}
          - name: the operator's settings
            value: pick(config, catalogue.data.podSettings).transformMap(key, value, value != false, value)
            source: settings
          - name: the operator's settings for what this cluster uses
            value: >-
              pick(config, (config.enable_pod_antiaffinity ? ['pod_antiaffinity_*'] : [])
                + (has(config.additional_secret_mount) ? ['additional_secret_mount_path'] : [])
                + (has(spec.standby) || !empty(spec.clone.cluster) ? ['irsa_role_arn'] : [])
                + (has(config.node_readiness_label) && has(spec.nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution)
                   ? ['node_readiness_label_merge'] : []))
              .transformMap(key, value, value != false, value)
            source: settings
          - {name: "enable_lazy_spilo_upgrade goes off, which replaces any pod that is still on an earlier image",
             differs: old(lazy) && !lazy, source: sync}
          - name: Patroni's bootstrap labels, which follow enable_pod_disruption_budget from operator 1.15
            value: running.atLeast('1.15') && config.enable_pod_disruption_budget && empty(config.etcd_host)
            source: template
          - {name: "Spilo's configuration, which operator 1.11 changes", value: running.atLeast('1.11'),
             source: template}
        volumes:
          - name: pgdata
            size: spec.volume.size
            class: spec.volume.storageClass
            growth:
              - rule: feature-gated
                when: config.storage_resize_mode == 'off'
                path: spec.volume.size
                message: the operator's storage_resize_mode is off, so the PVCs keep their size
                fix: Set it to pvc, and restart the operator
                source: volumes
              - rule: edit-ignored
                let: {gibibytes: int(double(quantity(spec.volume.size)) / 1073741824.0)}
                when: "!changed(gibibytes)"
                path: spec.volume.size
                message: the operator compares sizes in whole gibibytes, so the PVCs keep their size
                fix: Ask for {{gibibytes + 1}}Gi or more
                source: volumes

      - name: "{{name}}-{{item}}"
        over: poolers
        role: pooler
        holdsData: false
        members: {path: spec.connectionPooler.numberOfInstances, value: poolerCount}
        resources: spec.connectionPooler.resources
        outage: "false"  # a Deployment, whose new pods start before the old ones stop
        source: pooler
        inputs:
          - {name: the PgBouncer image, path: spec.connectionPooler.dockerImage, value: poolerImage}
          - path: spec.connectionPooler.resources
            value: >-
              ['requests', 'limits'].map(side, ['cpu', 'memory'].map(what, quantity(coalesce(
                spec.connectionPooler.resources[side][what],
                config['connection_pooler_default_' + what + (side == 'limits' ? '_limit' : '_request')]))))
          - {path: spec.connectionPooler.mode, default: "{{config.connection_pooler_mode}}"}
          - {path: spec.connectionPooler.schema, default: "{{config.connection_pooler_schema}}"}
          - {path: spec.connectionPooler.user, default: "{{config.connection_pooler_user}}"}
          - name: each pod's share of the connections
            path: [spec.connectionPooler.maxDBConnections, spec.connectionPooler.numberOfInstances]
            value: >-
              coalesce(spec.connectionPooler.maxDBConnections, config.connection_pooler_max_db_connections) /
              poolerCount
          - name: the pods' annotations
            path: [spec.podAnnotations, metadata.annotations]
            value: >-
              omit(merge(config.custom_pod_annotations, spec.podAnnotations,
                         pick(metadata.annotations, config.inherited_annotations.orValue([]))),
                   config.ignored_annotations.orValue([]))
        removed:
          - &pooler-gone
            rule: outage
            when: item == 'pooler'
            path: [spec.enableConnectionPooler, spec.connectionPooler]
            message: the Service {{name}}-{{item}} goes, so clients that use it lose access
            fix: Point clients at {{name}}{{item.replace('pooler', '')}} first
          - {<<: *pooler-gone, when: item != 'pooler', path: spec.enableReplicaConnectionPooler}

    fields:
      live: [
        spec.allowedSourceRanges, spec.connectionPooler, spec.databases, spec.enableConnectionPooler,
        spec.enableLogicalBackup, spec.enableMasterLoadBalancer, spec.enableMasterNodePort,
        spec.enableMasterPoolerLoadBalancer, spec.enableMasterPoolerNodePort, spec.enableReplicaConnectionPooler,
        spec.enableReplicaLoadBalancer, spec.enableReplicaNodePort, spec.enableReplicaPoolerLoadBalancer,
        spec.enableReplicaPoolerNodePort, spec.logicalBackupRetention, spec.logicalBackupSchedule,
        spec.maintenanceWindows, spec.masterNodePort, spec.masterPoolerNodePort, spec.masterServiceAnnotations,
        spec.patroni.failsafe_mode, spec.patroni.loop_wait, spec.patroni.maximum_lag_on_failover,
        spec.patroni.retry_timeout, spec.patroni.slots, spec.patroni.synchronous_mode,
        spec.patroni.synchronous_mode_strict, spec.patroni.synchronous_node_count, spec.patroni.ttl,
        spec.podAnnotations,
        spec.preparedDatabases, spec.replicaLoadBalancer, spec.replicaNodePort, spec.replicaPoolerNodePort,
        spec.replicaServiceAnnotations, spec.serviceAnnotations, spec.useLoadBalancer, spec.users,
        spec.usersIgnoringSecretRotation, spec.usersWithInPlaceSecretRotation, spec.usersWithSecretRotation,
        spec.volume.iops, spec.volume.throughput, spec.volume.type]
      ignored:
        - &not-compared
          path: spec.schedulerName
          message: the operator does not compare this, so the pods get it only when something else replaces them
          fix: Release it together with a change that restarts the pods
          source: compare
        - {<<: *not-compared, path: spec.tolerations, when: "!changed(size(spec.tolerations))"}
        - {<<: *not-compared, each: "spec.sidecars[]", path: item.command}
        - {each: "spec.sidecars[]", path: item, value: "omit(item, catalogue.data.sidecarFields)", source: manifest,
           message: "the operator reads only a sidecar's name, image, command, env, ports and resources",
           fix: "Put arguments into command, and mounts into spec.additionalVolumes"}
        - {<<: *not-compared, each: "spec.initContainers[]", path: [item.command, item.args],
           value: "[item.command, item.args]"}
        - {<<: *not-compared, each: "spec.additionalVolumes[]", path: item.volumeSource}
        - &new-claims
          path: spec.volume.storageClass
          message: >-
            only the PVC template changes, so existing members keep their volumes while the status stays Running
          fix: Replace the members' PVCs one at a time, replicas first
          source: volumes
        - {<<: *new-claims, path: spec.volume.selector}
        - {path: spec.clone, when: has(spec.clone),
           message: "a cluster is cloned only when it is created, so nothing is restored",
           fix: Clone into a cluster of another name, source: manifest}
      refused:
        - path: [spec.volume.subPath, spec.volume.isSubPathExpr]
          value: "[string(spec.volume.subPath), spec.volume.isSubPathExpr && spec.volume.subPath.contains('$(')]"
          message: the members would start on another directory of their volumes, without their data
          fix: Keep the path, or clone into a new cluster
          source: template

    gates:
      - {path: [spec.init_containers, spec.pod_priority_class_name, spec.useLoadBalancer, spec.replicaLoadBalancer],
         until: "2.0", source: migrate, message: operator 2.0 no longer reads this field,
         fix: "Write initContainers, podPriorityClassName, enableMasterLoadBalancer or enableReplicaLoadBalancer"}
      - {path: [spec.envFrom, spec.livenessProbe, spec.topologySpreadConstraints, spec.enableMasterNodePort,
                spec.enableMasterPoolerNodePort, spec.enableReplicaNodePort, spec.enableReplicaPoolerNodePort],
         since: "2.0", source: manifest}

    rules:
      # Major versions.
      - rule: spec-rejected
        when: unlisted
        path: spec.postgresql.version
        message: the CRD of operator {{running}} takes only PostgreSQL {{known.certifies.postgres.join(', ')}}
        fix: Use one of those
        source: manifest
      - rule: engine-uncertified
        when: >-
          (!has(old(name)) || changed([pgMajor, spiloMajor])) && pgMajor > spiloMajor && !unlisted
          && (hasOperator && has(release) || has(spec.dockerImage) || has(settings.written.docker_image))
        path: [spec.dockerImage, spec.postgresql.version]
        values: "[pgMajor, spiloMajor]"
        message: "{{spilo}} holds no PostgreSQL newer than {{spiloMajor}}, so it cannot run {{pgMajor}}"
        fix: Move to a Spilo image that holds {{pgMajor}} first
        source: major
      - rule: engine-uncertified
        let:
          spiloVersion: image(spilo).tag.find('^[0-9]+[.][0-9]+')
          oldest: "spiloVersion == '' || spiloVersion.below('3.0') ? null : spiloMajor - (spiloVersion.below('3.3') ? 5 : 4)"
          needed: min(pgMajor, old(pgMajor))
        when: changed(spilo) && needed > 0 && needed < oldest && !unlisted
        path: [spec.dockerImage, spec.postgresql.version]
        values: "[needed, oldest]"
        message: "{{spilo}} holds no PostgreSQL older than {{oldest}}, so it cannot open the data of {{needed}}"
        fix: Upgrade PostgreSQL on the present image first
        source: spilo
      - rule: engine-downgrade
        when: asked < old(asked)
        path: spec.postgresql.version
        message: >-
          PostgreSQL {{asked}} cannot open the data of {{old(asked)}}; the operator replaces the pods and converts
          nothing
        fix: Stay on {{old(asked)}}, or load a dump into a new cluster
        source: major
      - rule: feature-gated
        when: raised && !upgrades
        path: spec.postgresql.version
        message: the operator's major_version_upgrade_mode is off, so the data stays on PostgreSQL {{old(pgMajor)}}
        fix: Set it to manual, or accept this and run inplace_upgrade.py on the primary yourself
        source: major
      - rule: edit-ignored
        when: raised && has(spec.standby)
        path: spec.postgresql.version
        message: the operator does not upgrade a standby cluster
        fix: Upgrade its source, then create the standby again
        source: major
      - &upgrade
        rule: outage
        when: raised && upgrades && !unlisted && !has(spec.standby)
        path: spec.postgresql.version
        message: >-
          {{hasWindow ? 'in the next maintenance window, ' : ''}}the operator stops every member to convert the data
          from
          PostgreSQL {{old(pgMajor)}} to {{pgMajor}}
        fix: Plan for the downtime. A failure is not tried again, and leaves the annotation last-major-upgrade-failure
        source: major
      - <<: *upgrade
        rule: one-way
        message: data converted to PostgreSQL {{pgMajor}} cannot go back to {{old(pgMajor)}}
        fix: Back up first
      - &retry
        rule: outage
        when: retried && upgrades && !has(spec.standby)
        path: metadata.annotations
        message: >-
          without last-major-upgrade-failure the operator tries the upgrade to PostgreSQL {{pgMajor}} again{{hasWindow
          ? ' in the next maintenance window' : ''}}, and stops every member for it
        fix: Mend what made it fail, and plan for the downtime
        source: major
      - <<: *retry
        rule: one-way
        message: data converted to PostgreSQL {{pgMajor}} cannot go back
        fix: Back up first

      # Clients' access.
      - &unexposed
        rule: outage
        let: {role: "'Master'"}
        when: >-
          role in services && !empty(old(exposure)[role]) && changed(exposure[role]) && exposure[role] != 'load balancer'
        path: [spec.enableMasterLoadBalancer, spec.enableMasterNodePort]
        values: role
        message: the Service {{services[role]}} loses its {{old(exposure)[role]}}, so clients outside Kubernetes lose access
        fix: Move those clients first
        source: template
      - {<<: *unexposed, let: {role: "'Replica'"}, path: [spec.enableReplicaLoadBalancer, spec.enableReplicaNodePort]}
      - {<<: *unexposed, let: {role: "'MasterPooler'"},
         path: [spec.enableMasterPoolerLoadBalancer, spec.enableMasterPoolerNodePort]}
      - {<<: *unexposed, let: {role: "'ReplicaPooler'"},
         path: [spec.enableReplicaPoolerLoadBalancer, spec.enableReplicaPoolerNodePort]}
      - rule: access-revoked
        let:
          lost: >-
            old(spec.allowedSourceRanges).transformList(i, cidr,
              !rangeBits.exists(bits, old(rangeBits)[i].startsWith(bits)), cidr)
        when: "!empty(lost) && exposure.exists(role, way, way == 'load balancer' && old(exposure)[role] == way)"
        path: spec.allowedSourceRanges
        message: the load balancer no longer admits {{empty(rangeBits) ? 'any client' :'all of ' + lost.join(', ')}}
        fix: Keep the range, or make sure that no client is left in it
        source: template
      - rule: access-revoked
        let: {gone: "old(spec.patroni.slots).keys().filter(slot, !(slot in spec.patroni.slots))"}
        when: "!empty(gone)"
        path: spec.patroni.slots
        message: Patroni drops the replication slot {{gone.join(', ')}}, so whatever reads from it loses its place
        fix: Stop its readers first
        source: sync
      - rule: outage
        let: {waits: spec.patroni.synchronous_mode && spec.patroni.synchronous_mode_strict && instances == 1}
        when: waits && changed(waits) && !has(spec.standby)
        path: spec.patroni.synchronous_mode_strict
        message: in strict synchronous mode every write waits for a replica, and there is none
        fix: Run two instances or more, or turn synchronous_mode_strict off
        source: manifest
      - rule: outage
        when: has(spec.standby) && changed(has(spec.standby))
        path: spec.standby
        message: the cluster becomes a standby and takes no more writes, yet does not follow the new source
        fix: Create the standby as a new cluster
        source: user

      # The operator's settings.
      - rule: immutable-field
        let: {store: "coalesce(wanted.etcd_host, wanted.kubernetes_use_configmaps ? 'ConfigMaps' : 'Endpoints')"}
        when: hasOperator && old(hasOperator) && changed(store) && max(instances, old(instances)) > 1
        values: store
        message: >-
          Patroni's leader lock moves from {{old(store)}} to {{store}}, so old and new pods can each elect a primary
          during the roll
        fix: >-
          Pin kubernetes_use_configmaps (its default turns true in 2.0) and etcd_host as they were. To move,
          scale to one
          instance, switch, and scale out again
        source: migrate
      - rule: immutable-field
        let: {selector: "pick(wanted, ['cluster_labels', 'cluster_name_label'])"}
        when: hasOperator && old(hasOperator) && changed(selector)
        values: selector
        message: with other cluster_labels or cluster_name_label, the operator no longer finds the running pods
        fix: Keep them; use inherited_labels to add a label
        source: compare
      - rule: secret-changed
        let:
          names: >-
            [wanted.super_username, wanted.replication_username]
            .map(user, secretName.replace('{username}', user.replace('_', '-')))
          secretName: >-
            wanted.secret_name_template.replace('{cluster}', name).replace('{tprkind}', 'postgresql')
            .replace('{tprgroup}', 'acid.zalan.do')
          fresh: names.filter(each, !(each in old(names)) && !has(secret(each)))
        when: hasOperator && old(hasOperator) && !empty(fresh)
        values: fresh
        message: >-
          the operator makes up new passwords in {{fresh.join(' and ')}}, which PostgreSQL does not know, so the
          operator or the replicas can no longer log in
        fix: >-
          Keep secret_name_template, super_username and replication_username, or add those Secrets with logins that work
        source: settings
      - rule: edit-deferred
        when: keepsRunning && changed(wanted)
        values: wanted.keys().filter(key, wanted[key] != old(wanted)[key])
        message: the operator reads its settings only when it starts, and may restart the members then
        fix: Change an annotation of the operator's pod template in the same release, to have the effect judged now
        source: settings
      - rule: cannot-judge
        when: changed(metadata.annotations['acid.zalan.do/controller'])
        path: metadata.annotations["acid.zalan.do/controller"]
        message: the cluster passes to another operator, or to none; one with other settings restarts the members
        fix: Compare the two operators' releases and settings, then accept this
        source: settings
      - rule: check-skipped
        when: hasOperator && !settings.found
        message: the source lacks the operator's ConfigMap or OperatorConfiguration, so its defaults are assumed
        fix: Add it to the source
        source: settings
      - rule: manual-step
        when: >-
          hasOperator && old(hasOperator) && crossed(running, '2.0')
          && !has(spec.postgresql.parameters.password_encryption)
        path: spec.postgresql.parameters.password_encryption
        message: operator 2.0 hashes the passwords that it manages again, with SCRAM
        fix: Check that every client supports SCRAM, or set the parameter password_encryption to md5
        source: migrate

      - rule: data-deleted
        when: >-
          instances == 0 && old(instances) > 0 && config.persistent_volume_claim_retention_policy.when_scaled ==
          'delete'
        path: spec.numberOfInstances
        message: the operator's retention policy deletes the PVC of each member that goes, and all of them go
        fix: Set when_scaled to retain first
        source: settings
      - rule: edit-ignored
        when: count != instances && changed(count)
        path: spec.numberOfInstances
        message: the operator's min_instances and max_instances make this {{instances}}
        fix: Change those settings
        source: settings
      - rule: edit-ignored
        let: {gone: "old(sharedParameters).keys().filter(key, !(key in sharedParameters))"}
        when: "!empty(gone)"
        path: spec.postgresql.parameters
        message: Patroni keeps its value of {{gone.join(', ')}}, because the operator never removes a parameter
        fix: Write the value that you want, or remove it with patronictl edit-config
        source: sync
      - &never-dropped
        rule: edit-ignored
        let: {gone: "old(spec.users).keys().filter(key, !(key in spec.users))"}
        when: "!empty(gone)"
        path: spec.users
        values: gone
        message: "{{gone.join(', ')}} stays in PostgreSQL, because the operator drops nothing"
        fix: Drop it yourself
        source: sync
      - {<<: *never-dropped, path: spec.databases,
         let: {gone: "old(spec.databases).keys().filter(key, !(key in spec.databases))"}}
      - {<<: *never-dropped, path: spec.preparedDatabases,
         let: {gone: "old(spec.preparedDatabases).keys().filter(key, !(key in spec.preparedDatabases))"}}
      - <<: *never-dropped
        let:
          gone: >-
            spec.users.transformList(user, options, old(spec.users)[user].map(was, was.lowerAscii())
              .filter(was, !was.startsWith('no') && !options.exists(now, now.lowerAscii() in [was, 'no' + was]))
              .map(was, 'the option ' + was + ' of ' + user)).flatten()
        fix: Write its opposite, such as nosuperuser, or run ALTER ROLE
      - rule: edit-ignored
        let: {invalid: "spec.databases.keys().filter(db, !db.matches('^[a-zA-Z_][a-zA-Z0-9_]*$'))"}
        when: "!empty(invalid)"
        path: spec.databases
        values: invalid
        message: the operator does not create the database {{invalid.join(', ')}}, because of its name
        fix: Use letters, digits and _, and no digit first
        source: sync
      - rule: spec-rejected
        let:
          invalid: >-
            spec.users.keys().filter(user, !user.split('.').all(part, part.matches('^[a-z0-9]([-_a-z0-9]*[a-z0-9])?$')))
        when: "!empty(invalid)"
        path: spec.users
        values: invalid
        message: the operator refuses the user name {{invalid.join(', ')}}, and every sync of the cluster then fails
        fix: Use lower-case letters and digits, with - or _ only between them
        source: compare
      - rule: secret-changed
        severity: disruptive
        over: logins
        let: {password: secret(item.secret).password}
        when: has(password) && has(old(password)) && changed(password)
        values: item.name
        message: >-
          at its next sync the operator sets a new password for {{item.name}}, which locks out those with the old one
        fix: Keep the password, or restart its clients with the new one
        source: sync

    removed:
      - rule: data-deleted
        when: deletesClaims
        message: the operator deletes its PVCs with it
        fix: Keep the resource, or first set enable_persistent_volume_claim_deletion to false (operator 1.11 or later)
        source: settings
      - rule: manual-step
        when: "!deletesClaims && !deletionRefused && (owned || config.enable_secrets_deletion != false)"
        message: its PVCs stay, but the operator deletes the Secrets with the passwords that their data has
        fix: Copy the Secrets{{owned ? '' :", or first set the operator's enable_secrets_deletion to false"}}
        source: settings
      - rule: object-kept
        when: deletionRefused
        message: it lacks the annotation that the operator asks for before a deletion, so its pods run on unmanaged
        fix: Keep the resource, or annotate it first
        source: settings

    set:
      config: {path: spec.postgresql.parameters, format: strings}
    view:
      config: "{{size(spec.postgresql.parameters)}} parameters"
      exposure: >-
        {{spec.enableMasterLoadBalancer ? 'LoadBalancer' : 'ClusterIP'}}{{empty(poolers) ? '' : ', PgBouncer'}}
      tls: "{{empty(spec.tls.secretName) ? 'self-signed' : 'on'}}"
      secrets: "{{logins.map(login, login.secret)}}"
      backup: >-
        {{spec.enableLogicalBackup ? 'logical, ' + coalesce(spec.logicalBackupSchedule, config.logical_backup_schedule)
          : 'no logical backups'}}
      deletion: "volumes are {{deletesClaims ? 'deleted' : 'kept'}}"
      state: >-
        {{has(metadata.deletionTimestamp) ? 'deleting' : phase == 'Running' ? (instances == 0 ? 'paused' : 'ready')
          : phase == 'Updating' ? 'updating' : phase in ['', 'Creating'] ? 'creating' : 'error'}}

    settled:
      # The status has no generation. It stays Running until the operator reads an edit, which the StatefulSet then
      # lacks, and through a roll that a sync starts, which the pods show.
      let:
        server: statefulSets.map(set, set.spec.template.spec.containers).flatten().filter(c, c.name == 'postgres').first()
        # Whatever its settings are, the operator never lowers a limit.
        hasLimits: >-
          ['cpu', 'memory'].all(i, what, cel.bind(limit, quantity(server.resources.limits[what]),
            !has(limit) || !has(cpuAndMemory[i][1])
            || (settings.found ? limit == cpuAndMemory[i][1] : !(limit < quantity(spec.resources.limits[what])))))
        hasImage: "!has(server) || !has(spec.dockerImage) || image(server.image).tag == image(spec.dockerImage).tag"
      ready: phase == 'Running' && hasLimits && hasImage
      failed: phase.endsWith('Failed') || phase == 'Invalid'
      message: "{{phase}}; the operator's log has the cause"
      gate: status.PostgresClusterStatus is Running, and the StatefulSet has the image and limits of the spec
      outdatedAnnotation: zalando-postgres-operator-rolling-update-required

    doctor:
      # The Secret of a user named NAMESPACE.USER lives apart from its cluster, and has one more dot.
      madeFor: >-
        metadata.labels.application == 'spilo' && name.matches('^pgdata-|^[^.]+[.][^.]+[.]credentials[.]')
          ? metadata.labels['cluster-name'] : null
      needs: logins.map(login, login.secret)
      credentials: {secrets: "logins.map(login, login.secret)", keys: password}
      # Logical backups. Finished Jobs expire, but the CronJob remembers its last success.
      let:
        cronJob: config.logical_backup_job_prefix + name
      backups:
        group: batch
        kind: CronJob
        when: item.metadata.name == cronJob && has(item.status.lastSuccessfulTime)
        finished: item.status.lastSuccessfulTime
        scheduleKind: CronJob
        schedules: "item.metadata.name == cronJob && !item.spec.suspend ? item.spec.schedule : null"
        # Only a Job that the CronJob owns counts as its success.
        request: >-
          {'apiVersion': 'batch/v1', 'kind': 'Job', 'spec': item.spec.jobTemplate.spec,
           'metadata': {'generateName': name + '-', 'ownerReferences': [
             {'apiVersion': 'batch/v1', 'kind': 'CronJob', 'name': cronJob, 'uid': item.metadata.uid,
             'controller': true}]}}

lifecycle:
  volume-growth: [automatic, "Patches the PVCs, in whole gibibytes, unless storage_resize_mode is off"]
  scale-up: [automatic, New replicas copy the primary or a backup]
  scale-down: [automatic, Switches over first if the primary would go]
  config-change: [automatic, "Patroni reloads or restarts in place; twenty parameters and pg_hba replace the pods"]
  orphan-claims: [flag, "Deleted with the cluster; scaling down keeps them unless the retention policy says otherwise"]
  stuck-rollout: [automatic, Flagged pods are replaced at the next sync]
  leader-last: [automatic, "Replicas first, then a switchover"]
  many-namespaces: [flag, watched_namespace]
  secrets: [automatic, Generates a Secret for each user and can rotate it]
  monitoring: [manual, Add an exporter as a sidecar]
  encryption: [automatic, "A self-signed certificate unless spec.tls gives one; at rest, by the storage class"]
  autoscaling: [manual, Neither members nor volumes grow by themselves]
