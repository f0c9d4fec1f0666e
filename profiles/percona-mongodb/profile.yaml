format: 1
title: Percona Operator for MongoDB

sources:
  upgrade: https://docs.percona.com/percona-operator-for-mongodb/update-operator.html
  versions: https://docs.percona.com/percona-operator-for-mongodb/versions.html
  notes: https://docs.percona.com/percona-operator-for-mongodb/RN/index.html
  telemetry: https://docs.percona.com/percona-operator-for-mongodb/telemetry.html
  options: https://docs.percona.com/percona-operator-for-mongodb/operator.html
  defaults: https://github.com/percona/percona-server-mongodb-operator/blob/v1.22.0/pkg/apis/psmdb/v1/psmdb_defaults.go
  pods: https://github.com/percona/percona-server-mongodb-operator/blob/v1.22.0/pkg/psmdb/statefulset.go
  routers: https://github.com/percona/percona-server-mongodb-operator/blob/v1.22.0/pkg/psmdb/mongos.go
  init: https://github.com/percona/percona-server-mongodb-operator/blob/v1.22.0/pkg/psmdb/init.go
  search: https://github.com/percona/percona-server-mongodb-operator/tree/b15af5003/pkg/psmdb/vectorsearch
  controller: https://github.com/percona/percona-server-mongodb-operator/tree/v1.22.0/pkg/controller/perconaservermongodb

operator:
  images: "*percona-server-mongodb-operator"
  watches: operator.env.WATCH_NAMESPACE
  steps: next-minor
  crdWindow: 2
  source: upgrade
  rules:
    - rule: known-bad-release
      when: operator.version == '1.21.0'
      path: spec.template.spec.containers[].image
      values: operator.version
      message: operator 1.21.0 leaks database connections, and its vendor says to avoid it
      fix: Use 1.21.1 or newer
      source: notes
    - rule: telemetry-on
      when: "!(operator.env.DISABLE_TELEMETRY in ['true', 'True', 'TRUE', 't', 'T', '1'])"
      path: spec.template.spec.containers[].env
      message: The operator sends telemetry to its vendor
      fix: Set DISABLE_TELEMETRY to "true"
      source: telemetry

groups:
  # What every group of pods sets for itself.
  pod:
    - $.resources
    - $.labels
    - $.annotations
    - $.nodeSelector
    - $.tolerations
    - $.priorityClassName
    - $.runtimeClassName
    - use: percona-sidecars
    - use: pod-service-account
    - {path: $.terminationGracePeriodSeconds, default: 60}
    - path: $.topologySpreadConstraints
      value: $.topologySpreadConstraints.map(constraint, merge(spreadDefaults, constraint))
    - use: percona-affinity
    - {use: hook}

  # Only the name of the script's ConfigMap reaches the pod.
  hook:
    - path: $.hookScript
      when: from22
      value: "coalesce($.hookScript.configMapRef.name, empty($.hookScript.script) ? null : 'inline')"

  pod-rules:
    - rule: spec-rejected
      when: $.terminationGracePeriodSeconds < 30 && from16 && !allUnsafe && !spec.unsafeFlags.terminationGracePeriod
      path: $.terminationGracePeriodSeconds
      message: A grace period under 30 seconds stops every reconciliation
      fix: Use 30 or more, or set unsafeFlags.terminationGracePeriod
      source: defaults

  pod-deferred:
    - path: $.hookScript.script
      when: from22 && !empty(old($.hookScript.script)) && !empty($.hookScript.script)
      message: The new hook script runs only when a pod next starts
      source: pods

  every-pod:
    - {path: spec.image, value: mongod.value}
    - {path: spec.imagePullPolicy, default: Always}
    - spec.imagePullSecrets
    - spec.initContainerSecurityContext
    - {path: spec.schedulerName, default: default-scheduler}
    - {name: init image, path: [spec.initImage, spec.crVersion], value: init.value, source: init}
    - {name: tls.mode, path: [spec.tls.mode, spec.allowUnsafeConfigurations], value: tlsMode}
    - {name: tls.allowInvalidCertificates, path: spec.tls.allowInvalidCertificates, value: strictCertificates}
    - {path: spec.unsafeFlags.tls, value: tlsOptional}
    # Naming it, even by its default name, switches the members from x509 to a key file.
    - spec.secrets.keyFile
    - {path: spec.secrets.ldapSecret, when: from16}
    - {name: TLS Secrets, path: [spec.secrets.ssl, spec.secrets.sslInternal], value: certificates}
    - name: a reissued certificate
      path:
        - spec.replsets[].splitHorizons
        - spec.tls.issuerConf
        - spec.tls.certValidityDuration
        - spec.clusterServiceDNSSuffix
        - spec.multiCluster.DNSSuffix
        - spec.replsets[].name
      differs: certificateChanges && fact('cert-manager')
      source: controller

  monitoring:
    - {path: spec.pmm.enabled, value: monitored}
    - {use: monitoring-agent, when: monitored}
  monitoring-agent:
    - spec.pmm.image
    - spec.pmm.serverHost
    - spec.pmm.resources
    - spec.pmm.customClusterName
    - {name: PMM credentials, value: "empty(users.PMM_SERVER_TOKEN) && has(users)"}
    # Its default is filled in along with the backup agent's.
    - path: [spec.pmm.containerSecurityContext, spec.backup.enabled]
      when: from17
      value: "coalesce(spec.pmm.containerSecurityContext, spec.backup.enabled ? containerSecurity : null)"
    - {name: crVersion, path: spec.crVersion, value: "[from21, from23]"}
    # The operator passes this on whatever the crVersion, so the step to 1.23 alone restarts monitored pods.
    - {path: spec.pmm.querySource, default: profiler, when: "hasOperator ? operator.version.atLeast('1.23') : from23"}
    - {path: spec.pmm.authenticationMechanism, default: SCRAM-SHA-256, when: from23}
    - {path: spec.pmm.livenessProbe, when: from23}
    - {path: spec.pmm.readinessProbe, when: from23}

  # Members of every kind, arbiters too.
  mongod:
    - use: every-pod
    - name: crVersion
      path: spec.crVersion
      value: "[from16, from21, from22 && tlsOn && !has(item.readinessProbe.exec), from23]"
    - path: spec.sharding.enabled
      outage: spec.backup.enabled && from19
      source: controller
    - {path: [spec.secrets.encryptionKey, spec.secrets.vault], value: dataKey, when: encrypted}
    - name: configuration
      path: item.configuration
      value: "[config.net.port, config.replication.replSetName, config.systemLog.quiet, config.security]"
    - item.hostAliases
    - {path: item.env, when: from22, compare: pod}
    - {path: item.envFrom, when: from22}
    - {path: item.storage, value: storage}
    - {path: item.hookScript, value: hooked}
    - {path: spec.logcollector.enabled, value: collectsLogs}
    - {path: spec.logcollector.configuration, when: collectsLogs}
    - {path: spec.logcollector.logrotate.configuration, when: collectsLogs && from22}
    - path: spec.logcollector.logrotate.extraConfig
      when: collectsLogs && from22 && has(spec.logcollector.logrotate.extraConfig.name)
      value: >-
        [spec.logcollector.logrotate.extraConfig.name,
         lookup('ConfigMap', spec.logcollector.logrotate.extraConfig.name).data]

  # The cache is sized from the memory limit, and is never under a quarter of a gibibyte.
  cache:
    - name: cache size
      path: [item.storage.wiredTiger.engineConfig.cacheSizeRatio, item.storage.inMemory]
      when: has($.resources.limits.memory)
      value: int(100.0 * max(0.25, cacheRatio * (quantity($.resources.limits.memory) / 1073741824.0 - reservedGibibytes)))

  # The text is hashed, so a comment counts. Without any, a Secret or ConfigMap of a fixed name is read instead. For
  # search the operator adds settings, and writes the text anew.
  configuration:
    - path: $.configuration
      value: >-
        empty($.configuration) ? [secret(configName), ownConfigMap]
        : searches && !isConfig ? yaml($.configuration) : $.configuration
      compare: exact
    - {path: spec.search.enabled, value: "searches && !isConfig", source: search}
    - {name: the search servers' address, when: searches && !isConfig, value: "[searchTls, dnsSuffix]", source: search}

  sidecars:
    - use: monitoring
    - {path: spec.pmm.mongodParams, when: monitored}
    - spec.backup.enabled
    - {use: backup-agent, when: spec.backup.enabled}
    - {use: log-collector, when: collectsLogs}
  backup-agent:
    - spec.backup.image
    - spec.backup.resources
    - spec.backup.volumeMounts
    - {path: spec.backup.containerSecurityContext, default: "{{containerSecurity}}"}
    - {use: hook, at: spec.backup}
    - {name: crVersion, path: spec.crVersion, value: "[from19, from20]"}
    - {path: spec.backup.storages.*.minio.caBundle, when: from22}
    - {path: spec.backup.livenessProbe, when: from23}
    - {path: spec.backup.readinessProbe, when: from23}
  log-collector:
    - spec.logcollector.image
    - spec.logcollector.resources
    - spec.logcollector.containerSecurityContext
    - {path: spec.logcollector.env, when: from22}
    - {path: spec.logcollector.envFrom, when: from22}
    - {path: spec.logcollector.logrotate.schedule, default: 0 0 * * *, when: from22}

  set-probes-and-security:
    - {path: item.livenessProbe, value: liveness}
    - {path: item.readinessProbe, value: readiness}
    - {path: item.podSecurityContext, default: "{{podSecurity}}"}
    - {path: item.containerSecurityContext, default: "{{containerSecurity}}"}

  # Hidden and non-voting members take the set's probe timings key by key, and its security contexts whole.
  extra-member:
    - use: mongod
    - use: pod
    - use: cache
    - use: configuration
    - use: sidecars
    - {path: [$.livenessProbe, item.livenessProbe], value: "merge(omit(liveness, 'exec'), $.livenessProbe)"}
    - {path: [$.readinessProbe, item.readinessProbe], value: "merge(omit(readiness, 'exec'), $.readinessProbe)"}
    - {path: [$.podSecurityContext, item.podSecurityContext], default: "{{podSecurity}}"}
    - {path: [$.containerSecurityContext, item.containerSecurityContext], default: "{{containerSecurity}}"}
    - {path: [$.volumeSpec.hostPath, $.volumeSpec.emptyDir]}

  extra-member-rules:
    - use: pod-rules
    - rule: spec-rejected
      when: hooked && empty($.hookScript.script) && empty($.hookScript.configMapRef.name)
      path: item.hookScript
      message: These members mount the set's hook script but have no volume for it, so every reconciliation fails
      fix: Give the arbiter, hidden and non-voting members a hookScript too
      source: pods

  data-volume:
    - name: mongod-data
      size:
        path:
          - $.volumeSpec.persistentVolumeClaim.resources.requests.storage
          - item.volumeSpec.persistentVolumeClaim.resources.requests.storage
      class:
        path: [$.volumeSpec.persistentVolumeClaim.storageClassName, item.volumeSpec.persistentVolumeClaim.storageClassName]
      growth:
        - rule: immutable-field
          when: "!from16"
          path: $.volumeSpec.persistentVolumeClaim.resources.requests.storage
          message: Volumes are grown only from 1.16; before that the StatefulSet update is refused, and reconciliation fails
          fix: Move operator and crVersion to 1.16 first
          source: controller
        - rule: feature-gated
          when: from18 && !growsVolumes
          path: $.volumeSpec.persistentVolumeClaim.resources.requests.storage
          message: The larger size is silently ignored while volume growth is switched off
          fix: "Set {{from22 ? 'storageScaling.enableVolumeScaling' : 'enableVolumeExpansion'}} to true"
          source: controller
        - rule: known-bad-release
          when: item.arbiter.enabled && item.size < 3 && from16 && operator.version.below('1.22')
          path: $.volumeSpec.persistentVolumeClaim.resources.requests.storage
          message: Before operator 1.22, growing the volumes of two members and an arbiter drops the secondary for good
          fix: Move the operator to 1.22 first
          source: notes

  claim-template:
    - path: $.volumeSpec.persistentVolumeClaim
      value: coalesce($.volumeSpec, item.volumeSpec).persistentVolumeClaim
      fill: {accessModes: [ReadWriteOnce], volumeMode: Filesystem}
      except: [resources.requests.storage, labels, annotations]
      message: A PVC template cannot change, so the StatefulSet update is refused and every reconciliation fails
      source: controller
    - path: $.volumeSpec
      value: has(coalesce($.volumeSpec, item.volumeSpec).persistentVolumeClaim)
      message: Moving between PVCs and other volumes is refused, and every reconciliation fails
      source: controller
    - {path: $.sidecarPVCs, compare: pod, source: controller}

  hook-gates:
    - {path: [$.hookScript.script, $.hookScript.configMapRef.name], since: "1.22", by: resource, source: pods,
       message: hookScript is ignored below crVersion 1.22}
  # For replica sets and routers.
  server-gates:
    - use: hook-gates
    - {path: [$.env, $.envFrom], since: "1.22", by: resource, source: pods,
       message: env and envFrom are ignored below crVersion 1.22}
    - {path: $.expose.loadBalancerClass, counts: present, since: "1.20", by: resource, source: options,
       message: loadBalancerClass is ignored below crVersion 1.20}
    - {path: [$.expose.type, $.expose.labels, $.expose.annotations], since: "1.18", source: notes,
       message: "expose.type, labels and annotations are unknown to operators before 1.18",
       fix: "Use exposeType, serviceLabels and serviceAnnotations, or move the operator to 1.18 first"}
  set-gates:
    - use: server-gates
    - {use: hook-gates, at: [$.nonvoting, $.hidden]}
    - {path: [$.replsetOverrides, $.primaryPreferTagSelector], since: "1.18", source: notes,
       message: This field is unknown to operators before 1.18}
    - {path: $.hidden.enabled, since: "1.21", source: notes, message: Hidden members are unknown to operators before 1.21}
    - path: $.splitHorizons
      since: "1.22"
      by: resource
      unless: {path: spec.tls.mode, is: disabled}
      when: tlsOn && !ownCertificates
      message: Below 1.22 the horizons' names are left out of the certificate, so clients cannot verify it
      fix: Move operator and crVersion to 1.22 first, or supply certificates that hold those names
      source: notes

datastores:
  - group: psmdb.percona.com
    kind: PerconaServerMongoDB
    engine: MongoDB
    include: [mongodb, pods, percona]

    knobs:
      crVersion: {role: resource, path: spec.crVersion, default: "{{operator.version}}", once: true}
      init:
        role: init
        image: true
        path: spec.initImage
        # The operator cuts its own image at the first colon, even where that is a registry's port.
        default: >-
          {{crVersion.version == operator.version ? operator.image
            : operator.image.split(':')[0] + ':' + coalesce(crVersion.version, crVersion.value)}}
        source: init
      mongod: {role: engine, image: true, path: spec.image, source: versions}
      backup: {role: agent, image: true, path: spec.backup.image, when: spec.backup.enabled, source: versions}
      pmm: {role: agent, image: true, path: spec.pmm.image, when: spec.pmm.enabled, source: versions}
      logcollector: {role: agent, image: true, path: spec.logcollector.image, when: collectsLogs, source: versions}

    facts:
      fcv:
        value: "spec.upgradeOptions.setFCV ? mongodSeries : null"
        after: "spec.upgradeOptions.setFCV ? mongodSeries : null"
      cert-manager:
        about: whether cert-manager is installed
        check: kubectl get crd certificates.cert-manager.io
        value: >-
          has(spec.tls.issuerConf)
          || has(lookup('CustomResourceDefinition.apiextensions.k8s.io', 'certificates.cert-manager.io')) ? true : null

    let:
      # A behaviour needs both the operator's code and a crVersion that asks for it.
      level: "hasOperator && has(operator.version) ? lowest(operator.version, crVersion.version) : crVersion.version"
      from16: from22 || level.atLeast('1.16')
      from17: from22 || level.atLeast('1.17')
      from18: from22 || level.atLeast('1.18')
      from19: from22 || level.atLeast('1.19')
      from20: from22 || level.atLeast('1.20')
      from21: from22 || level.atLeast('1.21')
      from22: level.atLeast('1.22')
      from23: from22 && level.atLeast('1.23')

      allUnsafe: spec.allowUnsafeConfigurations == true
      tlsMode: "allUnsafe ? 'disabled' : from16 ? coalesce(spec.tls.mode, 'preferTLS') : 'preferTLS'"
      tlsOn: tlsMode != 'disabled'
      tlsOptional: allUnsafe || from16 && spec.unsafeFlags.tls == true
      strictCertificates: spec.tls.allowInvalidCertificates == false && from16
      tlsSecret: coalesce(spec.secrets.ssl, name + '-ssl')
      internalTlsSecret: coalesce(spec.secrets.sslInternal, name + '-ssl-internal')
      certificates: "[tlsSecret, internalTlsSecret, secret(tlsSecret), secret(internalTlsSecret)]"
      ownCertificates: has(certificates[2]) && !live
      horizons: spec.replsets.map(set, set.splitHorizons.values().map(pod, pod.values())).flatten(2).distinct().sort()
      hasHorizons: spec.replsets.exists(set, !empty(set.splitHorizons))
      certificateChanges: >-
        tlsOn && old(tlsOn) && !ownCertificates && (
          changed(hasHorizons && from22 ? horizons : [])
          || changed(spec.replsets.map(set, set.name).sort()) || changed(searches) || changed(dnsSuffix)
          || changed(coalesce(spec.multiCluster.DNSSuffix, 'svc.clusterset.local'))
          || changed(spec.tls) && (changed(from16 ? spec.tls.issuerConf : null)
            || changed(duration(coalesce(spec.tls.certValidityDuration, '2160h')))))

      usersSecret: coalesce(spec.secrets.users, 'percona-server-mongodb-users')
      users: secret(usersSecret)
      passwords: pick(users, 'MONGODB_*')
      keySecret: coalesce(spec.secrets.encryptionKey, name + '-mongodb-encryption-key')
      dataKey: coalesce(spec.secrets.vault, keySecret)
      monitored: >-
        spec.pmm.enabled && (!has(users) || !empty(users.PMM_SERVER_TOKEN) || !empty(users.PMM_SERVER_API_KEY)
          || !empty(users.PMM_SERVER_USER) && !empty(users.PMM_SERVER_PASSWORD))
      collectsLogs: spec.logcollector.enabled == true && from21
      searches: "spec.search.enabled == true && (hasOperator ? operator.version.atLeast('1.23') : from23)"
      searchTls: "empty(spec.search.configuration) ? null : yaml(spec.search.configuration).server.grpc.tls.mode"
      dnsSuffix: coalesce(spec.clusterServiceDNSSuffix, 'svc.cluster.local')
      growsVolumes: >-
        has(spec.storageScaling) && (!hasOperator || operator.version.atLeast('1.22'))
        ? spec.storageScaling.enableVolumeScaling == true : spec.enableVolumeExpansion == true
      upgradesItself: "!(coalesce(spec.upgradeOptions.apply, 'disabled').lowerAscii() in ['disabled', 'never'])"
      strategy: "coalesce(spec.updateStrategy, hasOperator && operator.version.below('1.20') ? 'RollingUpdate' : 'SmartUpdate')"
      deletesClaims: metadata.finalizers.exists(finalizer, finalizer.endsWith('delete-psmdb-pvc'))
      crdVersion: version(crd.metadata.labels['app.kubernetes.io/version'])

      podSecurity: {fsGroup: 1001}
      containerSecurity: {runAsNonRoot: true, runAsUser: 1001}
      spreadDefaults: {maxSkew: 1, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule}
      topologyKeys: >-
        from16 ? ['none', 'topology.kubernetes.io/zone', 'topology.kubernetes.io/region']
        : ['none', 'failure-domain.beta.kubernetes.io/zone', 'failure-domain.beta.kubernetes.io/region']
      livenessDefaults:
        {initialDelaySeconds: 60, timeoutSeconds: 10, periodSeconds: 30, successThreshold: 1, failureThreshold: 4,
         startupDelaySeconds: 7200}
      readinessDefaults:
        {initialDelaySeconds: 10, timeoutSeconds: 2, periodSeconds: 3, successThreshold: 1, failureThreshold: 8}

    workloads:
      - id: members
        each: ["spec.replsets[]", spec.sharding.configsvrReplSet]
        when: exists
        name: "{{name}}-{{setName}}"
        role: "{{isConfig ? 'config server' : spec.sharding.enabled ? 'shard' : 'member'}}"
        let:
          isConfig: index == null
          exists: "!isConfig || spec.sharding.enabled"
          setName: "isConfig ? 'cfg' : coalesce(item.name, 'rs' + string(index))"
          configName: name + '-' + setName + '-mongod'
          ownConfigMap: "cel.bind(map, lookup('ConfigMap', configName), empty(map.metadata.ownerReferences) ? map.data : null)"
          config: "empty(item.configuration) ? null : yaml(item.configuration)"
          hasArbiter: item.arbiter.enabled == true && !isConfig
          hooked: from22 && !(empty(item.hookScript.script) && empty(item.hookScript.configMapRef.name))
          inMemory: item.storage.engine == 'inMemory'
          encrypted: coalesce(config.security.enableEncryption, !inMemory)
          tiger: "inMemory ? null : item.storage.wiredTiger"
          storage: >-
            !has(item.storage) ? null
            : {'engine': inMemory ? 'inMemory' : null,
               'directoryPerDB': item.storage.directoryPerDB ? true : null,
               'syncPeriodSecs': item.storage.syncPeriodSecs > 0 ? item.storage.syncPeriodSecs : null,
               'blockCompressor': tiger.collectionConfig.blockCompressor,
               'journalCompressor': tiger.engineConfig.journalCompressor,
               'directoryForIndexes': tiger.engineConfig.directoryForIndexes ? true : null,
               'prefixCompression': has(tiger.indexConfig) && !tiger.indexConfig.prefixCompression ? 'off' : null}
          cacheRatio: >-
            double(inMemory ? coalesce(item.storage.inMemory.engineConfig.inMemorySizeRatio, 0.9)
              : coalesce(tiger.engineConfig.cacheSizeRatio, 0.5))
          reservedGibibytes: "inMemory ? 0.0 : 1.0"
          liveness: merge(livenessDefaults, item.livenessProbe)
          readiness: "merge(readinessDefaults, isConfig ? {'failureThreshold': 3} : null, item.readinessProbe)"
          # Below 1.16 an unsafe size is corrected without a word.
          corrected: "!from16 && !allUnsafe"
          safeSize: >-
            hasArbiter ? max(item.size, 4) : item.size < 2 ? 3 : item.size + 1 - item.size % 2
          voters: >-
            item.size + (hasArbiter ? 1 : 0) + (item.hidden.enabled ? item.hidden.size : 0)
            + item.externalNodes.filter(node, node.votes > 0).size()
        members: {path: [spec.pause, item.size], name: size, value: "spec.pause ? 0 : corrected ? safeSize : item.size"}
        resources: item.resources
        order: "{{strategy == 'SmartUpdate' ? 'primary last' : 'by ordinal, with no step-down'}}"
        outage: members + item.externalNodes.filter(node, node.priority > 0).size() <= 1 || voters < 3 && !corrected
        held: strategy == 'OnDelete'
        source: pods
        inputs:
          - use: mongod
          - {use: configuration, at: item}
          - {use: pod, at: item}
          - {use: cache, at: item}
          - use: set-probes-and-security
          - use: sidecars
          - {path: [item.volumeSpec.hostPath, item.volumeSpec.emptyDir]}
        volumes: {use: data-volume, at: item}
        images: item.sidecars[].image
        fields:
          live:
            - item.name
            - item.clusterRole
            - item.expose
            - item.externalNodes
            - item.podDisruptionBudget
            - item.primaryPreferTagSelector
            - item.replsetOverrides
            - item.splitHorizons
          deferred: {use: pod-deferred, at: item}
          refused:
            - {use: claim-template, at: item}
            - path: item.storage
              value: pick(storage, ['engine', 'directoryPerDB', 'directoryForIndexes'])
              message: mongod does not start on data that was laid out with other storage options
              fix: Revert the edit, or restore a backup into a new cluster
              source: options
            - path: item.configuration
              value: coalesce(config.replication.replSetName, setName)
              message: Members do not join a set whose name is not the one in their data
              fix: Revert the edit, or restore a backup into a new cluster
              source: options
            - path: item.volumeSpec.hostPath.path
              rule: data-deleted
              message: The members come back on another directory, or on none, without their data
              fix: Revert the edit, or move the data there first
              source: pods
            - path: item.configuration
              value: "!encrypted"
              message: Encryption at rest cannot be switched on or off for data that exists; mongod does not start
              fix: Revert the edit, or restore a backup into a new cluster
              source: options
        rules:
          - {use: pod-rules, at: item}
          - rule: spec-rejected
            when: >-
              (hasArbiter ? item.size < 4 || item.size % 2 == 1 || item.arbiter.size != 1 : item.size < 2 || item.size % 2 == 0)
              && from16 && !spec.pause && !allUnsafe && !spec.unsafeFlags.replsetSize
            path: item.size
            message: "A set of {{item.size}}{{hasArbiter ? ' with an arbiter' : ''}} is unsafe, so every reconciliation fails"
            fix: Use an odd size from 3, or one arbiter and an even size from 4, or set unsafeFlags.replsetSize
            source: defaults
          - rule: feature-gated
            when: corrected && !spec.pause && safeSize != item.size
            path: item.size
            message: Below crVersion 1.16 the operator silently runs {{safeSize}} members, not {{item.size}}
            fix: Write the size that runs, or from 1.16 set unsafeFlags.replsetSize
            source: defaults
          - rule: spec-rejected
            when: size(name) + size(setName) > 50
            path: item.name
            message: The names of the resource and the set come to over 50 characters, so every reconciliation fails
            fix: Shorten one of them
            source: defaults
          - rule: spec-rejected
            when: >-
              !has(item.volumeSpec.persistentVolumeClaim.resources.requests.storage)
              && !has(item.volumeSpec.emptyDir) && !has(item.volumeSpec.hostPath)
            path: item.volumeSpec
            message: "{{setName}} has no volume size, so every reconciliation fails"
            fix: Set volumeSpec.persistentVolumeClaim.resources.requests.storage
            source: defaults
          - rule: spec-rejected
            when: item.storage.engine == 'mmapv1' || inMemory && (isConfig || encrypted)
            path: item.storage.engine
            message: The operator refuses mmapv1, and inMemory for config servers or with encryption
            fix: Use wiredTiger
            source: defaults
          - rule: spec-rejected
            when: has(config.net.tls.mode) && from16 && !spec.pause
            path: item.configuration
            values: config.net.tls.mode
            message: From 1.16 a TLS mode in the configuration stops every reconciliation
            fix: Move it to tls.mode
            source: defaults
          - rule: feature-gated
            when: config.net.tls.mode in ['preferTLS', 'requireTLS'] && !from16 && allUnsafe
            path: item.configuration
            values: config.net.tls.mode
            message: allowUnsafeConfigurations also turns TLS off, so {{config.net.tls.mode}} has no effect
            fix: Move to 1.16, and use unsafeFlags and tls.mode instead
            source: notes
          - rule: feature-gated
            when: config.security.authorization == 'disabled' && !from22
            path: item.configuration
            values: config.security.authorization
            message: Authorization stays on below crVersion 1.22, whatever the configuration says
            fix: Move operator and crVersion to 1.22 first
            source: pods
          - rule: spec-rejected
            when: "!empty(item.configuration) && !has(config) && item.configuration.matches('(?m)^\\\\s*[^#\\\\s]')"
            path: item.configuration
            message: The configuration is not YAML, so every reconciliation fails
            fix: Fix its syntax
            source: defaults
          - rule: outage
            when: >-
              !item.expose.enabled
              && old(item.expose.enabled && coalesce(item.expose.type, item.expose.exposeType) in ['LoadBalancer', 'NodePort'])
            path: item.expose.enabled
            message: The members' own Services go, so clients outside the cluster lose access
            fix: Keep it exposed, or move those clients first
            source: options
          - rule: secret-changed
            severity: unknown
            when: encrypted && !has(spec.secrets.vault) && !changed(keySecret) && has(secret(keySecret)) && !has(old(secret(keySecret)))
            path: spec.secrets.encryptionKey
            values: secret(keySecret)
            message: The release now supplies Secret {{keySecret}}; unless that is the key in use, the data cannot be read
            fix: Compare it with the Secret in the cluster, as a diff from cluster:NAMESPACE does
            source: options
          - rule: horizon-unreachable
            severity: advice
            when: >-
              item.expose.enabled && !spec.sharding.enabled && empty(item.splitHorizons)
              && coalesce(item.expose.type, item.expose.exposeType) in ['LoadBalancer', 'NodePort']
              && spec.clusterServiceDNSMode != 'External'
            path: item.expose
            message: The members are exposed, but tell clients their in-cluster names, so outside drivers cannot find the primary
            fix: Set splitHorizons
            source: options
          - rule: secret-changed
            when: >-
              encrypted && (changed(spec.secrets.vault) && changed(has(spec.secrets.vault))
                || !has(spec.secrets.vault) && (has(old(secret(keySecret))) ? changed(secret(keySecret)) : changed(keySecret)))
            path: [spec.secrets.encryptionKey, spec.secrets.vault]
            values: "[dataKey, secret(keySecret)]"
            message: The key for encryption at rest changes, and no other key can read the data
            fix: Keep the key that is in Secret {{old(dataKey)}}
            source: options
          - rule: data-deleted
            severity: advice
            when: old(members) - members >= 2 && members > 0 && deletesClaims
            path: item.size
            message: With the delete-psmdb-pvc finalizer, the volumes of the members that go are deleted
            fix: Scale down one member at a time to keep them
            source: controller
          - rule: data-deleted
            when: >-
              has(item.volumeSpec.emptyDir) && old(members) > 0
              && (members == 0 || old(members) == 1 && strategy != 'OnDelete'
                && (changed([mongod.value, init.value, tlsMode]) || changed(omit(item, ['size', 'expose', 'podDisruptionBudget']))))
            path: item.volumeSpec.emptyDir
            message: "{{setName}} keeps its data in emptyDir volumes, which go when its pods stop"
            fix: Take a backup first
            source: pods
        removed:
          - rule: spec-rejected
            when: "!isConfig"
            path: item.name
            message: Set {{setName}} is removed or renamed, which the operator refuses while it holds user data
            fix: Keep it, or move its data to other shards first and accept this finding
            source: controller

      - extends: members
        when: exists && hasArbiter
        name: "{{name}}-{{setName}}-arbiter"
        role: arbiter
        members: {path: [item.arbiter.size, item.arbiter.enabled], value: "spec.pause ? 0 : item.arbiter.size"}
        resources: item.arbiter.resources
        order: ""
        outage: false
        inputs:
          - use: mongod
          - {use: configuration, at: item}
          - {use: pod, at: item.arbiter}
          - {use: cache, at: item.arbiter}
          - use: set-probes-and-security
        volumes: []
        images: item.arbiter.sidecars[].image
        fields:
          live: item.arbiter.podDisruptionBudget
          deferred: {use: pod-deferred, at: item.arbiter}
          refused: item.arbiter.sidecarPVCs
        rules: {use: extra-member-rules, at: item.arbiter}
        removed: []

      - extends: members
        when: exists && item.nonvoting.enabled
        name: "{{name}}-{{setName}}-nv"
        role: non-voting member
        let: {configName: name + '-' + setName + '-nv'}
        members: {path: [item.nonvoting.size, item.nonvoting.enabled], value: "spec.pause ? 0 : item.nonvoting.size"}
        resources: item.nonvoting.resources
        order: ""
        outage: false
        inputs: {use: extra-member, at: item.nonvoting}
        volumes: {use: data-volume, at: item.nonvoting}
        images: item.nonvoting.sidecars[].image
        fields:
          live: item.nonvoting.podDisruptionBudget
          deferred: {use: pod-deferred, at: item.nonvoting}
          refused: {use: claim-template, at: item.nonvoting}
        rules: {use: extra-member-rules, at: item.nonvoting}
        removed: []

      - extends: members
        when: exists && item.hidden.enabled && (!hasOperator || operator.version.atLeast('1.21'))
        name: "{{name}}-{{setName}}-hidden"
        role: hidden member
        let: {configName: name + '-' + setName + '-hidden'}
        members: {path: [item.hidden.size, item.hidden.enabled], value: "spec.pause ? 0 : item.hidden.size"}
        resources: item.hidden.resources
        order: ""
        outage: false
        inputs: {use: extra-member, at: item.hidden}
        volumes: {use: data-volume, at: item.hidden}
        images: item.hidden.sidecars[].image
        fields:
          live: item.hidden.podDisruptionBudget
          deferred: {use: pod-deferred, at: item.hidden}
          refused: {use: claim-template, at: item.hidden}
        rules: {use: extra-member-rules, at: item.hidden}
        removed: []

      - each: spec.sharding.mongos
        when: spec.sharding.enabled
        name: "{{name}}-mongos"
        role: router
        holdsData: false
        let:
          isConfig: "false"
          configName: name + '-mongos'
          ownConfigMap: "cel.bind(map, lookup('ConfigMap', configName), empty(map.metadata.ownerReferences) ? map.data : null)"
          servers: spec.sharding.configsvrReplSet
          serverConfig: "empty(servers.configuration) ? null : yaml(servers.configuration)"
        members: {path: [spec.pause, item.size], name: size, value: "spec.pause ? 0 : !from16 && !allUnsafe ? max(item.size, 2) : item.size"}
        resources: item.resources
        held: strategy == 'OnDelete'
        source: routers
        inputs:
          - use: every-pod
          - {name: crVersion, path: spec.crVersion, value: "[from16, from23]"}
          - {use: configuration, at: item}
          - {use: pod, at: item}
          - use: monitoring
          - {path: spec.pmm.mongosParams, when: monitored}
          - {path: spec.secrets.users, value: usersSecret}
          - {path: item.port, default: 27017}
          - {path: item.hostPort, default: 0}
          - item.setParameter
          - item.hostAliases
          - {path: item.env, when: from22, compare: pod}
          - {path: item.envFrom, when: from22}
          - {path: item.livenessProbe, value: "merge(livenessDefaults, {'startupDelaySeconds': 10}, item.livenessProbe)"}
          - path: item.readinessProbe
            fill: {initialDelaySeconds: 10, timeoutSeconds: 1, periodSeconds: 1, successThreshold: 1, failureThreshold: 3}
          - {path: item.podSecurityContext, default: "{{podSecurity}}"}
          - {path: item.containerSecurityContext, default: "{{containerSecurity}}"}
          - name: the config servers' addresses
            path:
              - spec.sharding.configsvrReplSet.size
              - spec.sharding.configsvrReplSet.externalNodes
              - spec.clusterServiceDNSMode
              - spec.clusterServiceDNSSuffix
            value: >-
              [servers.size, servers.externalNodes.map(node, node.host), serverConfig.net.port,
               serverConfig.replication.replSetName, serverConfig.security.authorization,
               coalesce(spec.clusterServiceDNSMode, 'Internal'), dnsSuffix]
        images: item.sidecars[].image
        fields:
          live: [item.expose, item.podDisruptionBudget]
          deferred: {use: pod-deferred, at: item}
          refused: item.sidecarPVCs
        rules:
          - {use: pod-rules, at: item}
        removed:
          - rule: outage
            path: spec.sharding.enabled
            message: The routers go, and with them the address that clients use
            fix: Point the clients at the replica set first
            source: controller

      # A set's own setting replaces the shared one whole. The update strategy does not hold these pods back.
      - each: spec.replsets[]
        when: searches
        name: "{{name}}-{{coalesce(item.name, 'rs' + string(index))}}-search"
        role: search server
        holdsData: false
        members: {path: [item.search.size, spec.search.size], default: 1}
        outage: false
        source: search
        inputs:
          - spec.search.image
          - spec.search.imagePullPolicy
          - {path: spec.search.configuration, compare: yaml}
          - {path: spec.search.livenessProbe, compare: pod}
          - {path: spec.search.readinessProbe, compare: pod}
          - {path: [item.search.resources, spec.search.resources]}
          - {path: [item.search.jvmFlags, spec.search.jvmFlags]}
          - {path: [item.search.affinity, spec.search.affinity]}
          - {path: [item.search.nodeSelector, spec.search.nodeSelector]}
          - {path: [item.search.tolerations, spec.search.tolerations]}
          - {path: [item.search.annotations, spec.search.annotations]}
          - {path: [item.search.labels, spec.search.labels]}
          - {path: [item.search.containerSecurityContext, spec.search.containerSecurityContext]}
          - {path: [item.search.podSecurityContext, spec.search.podSecurityContext]}
          - {path: [item.search.storage, spec.search.storage], except: [persistentVolumeClaim]}
          - spec.imagePullSecrets
          - spec.initContainerSecurityContext
          - spec.secrets.keyFile
          - {path: spec.schedulerName, default: default-scheduler}
          - {name: init image, path: [spec.initImage, spec.crVersion], value: init.value, source: init}
          - {name: TLS, path: [spec.tls.mode, spec.secrets.ssl, spec.secrets.sslInternal], value: "tlsOn ? certificates : null"}
          - name: the members' addresses
            path: [item.size, spec.clusterServiceDNSSuffix, spec.sharding.enabled]
            value: "[item.size, dnsSuffix, spec.sharding.enabled ? coalesce(spec.sharding.mongos.port, 27017) : null]"
        images: spec.search.image
        fields:
          refused:
            - path: [item.search.storage.persistentVolumeClaim, spec.search.storage.persistentVolumeClaim]
              message: The search servers' PVC template cannot change, not even its size, so every reconciliation fails
              source: search

    fields:
      live:
        - spec.backup.annotations
        - spec.backup.configuration
        - spec.backup.labels
        - spec.backup.pitr
        - spec.backup.podSecurityContext
        - spec.backup.runtimeClassName
        - spec.backup.serviceAccountName
        - spec.backup.startingDeadlineSeconds
        - spec.backup.storages
        - spec.backup.tasks
        - spec.defaultRWConcern
        - spec.enableExternalVolumeAutoscaling
        - spec.enableVolumeExpansion
        - spec.ignoreAnnotations
        - spec.ignoreLabels
        - spec.multiCluster
        - spec.platform
        - spec.revisionHistoryLimit
        - spec.roles
        - spec.secrets.sse
        - spec.sharding.balancer
        - spec.storageScaling
        - spec.tls.certManagementPolicy
        - spec.unmanaged
        - spec.unsafeFlags
        - spec.updateStrategy
        - spec.upgradeOptions
        - spec.users
        - spec.vault
      ignored:
        - {path: spec.sharding.configsvrReplSet.search, message: Config servers have no search servers, source: search}
        - {path: spec.logcollector.imagePullPolicy, when: collectsLogs, source: pods}
      deferred: {use: pod-deferred, at: spec.backup, when: spec.backup.enabled}

    switchable:
      - spec.backup
      - spec.backup.tasks[]
      - spec.logcollector
      - spec.pmm
      - spec.replsets[].arbiter
      - spec.replsets[].expose
      - spec.replsets[].hidden
      - spec.replsets[].nonvoting
      - spec.sharding
      - spec.sharding.configsvrReplSet.expose
      - spec.sharding.configsvrReplSet.hidden
      - spec.sharding.configsvrReplSet.nonvoting
    gates:
      - {use: set-gates, at: ["spec.replsets[]", spec.sharding.configsvrReplSet]}
      - {use: hook-gates, at: "spec.replsets[].arbiter"}
      - {use: server-gates, at: spec.sharding.mongos}

      - &tls-gate
        path: [spec.tls.mode, spec.secrets.ldapSecret, spec.unsafeFlags.*]
        except: preferTLS
        since: "1.16"
        by: resource
        message: The TLS settings, ldapSecret and unsafeFlags are ignored below crVersion 1.16
        source: notes
      - {<<: *tls-gate, path: spec.tls.issuerConf, counts: present}
      - {<<: *tls-gate, path: spec.tls.allowInvalidCertificates, is: false}
      - path: spec.allowUnsafeConfigurations
        with: {path: spec.tls.mode, is: [allowTLS, preferTLS, requireTLS]}
        until: "1.16"
        by: resource
        message: allowUnsafeConfigurations turns TLS off, so tls.mode has no effect
        fix: Replace it with the unsafeFlags that you need
        source: defaults
      - {path: spec.pmm.containerSecurityContext, counts: present, since: "1.17", by: resource, source: notes}
      - path: spec.backup.pitr.enabled
        with: {path: spec.backup.storages, counts: several}
        since: "1.20"
        by: resource
        message: Below crVersion 1.20, several storages silently switch point-in-time recovery off
        fix: Keep one storage, or move operator and crVersion to 1.20 first
        source: defaults
      - {path: ["spec.backup.tasks[].retention", spec.logcollector.enabled], counts: present, except: false,
         since: "1.21", by: resource, source: notes,
         message: logcollector and a task's retention are ignored below crVersion 1.21}
      - &sidecar-gate
        {path: spec.backup.hookScript, since: "1.22", by: resource, source: pods,
         message: This setting of a sidecar is ignored below crVersion 1.22}
      - {<<: *sidecar-gate, path: spec.backup.storages.*.minio.caBundle, counts: present}
      - <<: *sidecar-gate
        path: [spec.logcollector.env, spec.logcollector.envFrom, spec.logcollector.logrotate.configuration,
               spec.logcollector.logrotate.extraConfig.name, spec.logcollector.logrotate.schedule]
        except: 0 0 * * *
        when: from21
      - path: [spec.revisionHistoryLimit, spec.backup.livenessProbe, spec.backup.readinessProbe, spec.pmm.livenessProbe,
               spec.pmm.readinessProbe, spec.pmm.authenticationMechanism]
        counts: present
        except: SCRAM-SHA-1
        since: "1.23"
        by: resource
        message: This setting is ignored below crVersion 1.23
        source: pods

      - {path: spec.users, since: "1.17", source: notes, message: Operators before 1.17 do not know users}
      - {path: [spec.roles, spec.secrets.keyFile], since: "1.18", source: notes,
         message: Operators before 1.18 do not know roles and secrets.keyFile}
      - {path: spec.backup.volumeMounts, since: "1.19", source: notes,
         message: Operators before 1.19 do not know backup.volumeMounts}
      - {path: spec.backup.storages.*.type, is: gcs, since: "1.21", source: notes,
         message: Operators before 1.21 do not know gcs storages}
      - &vault-gate
        {path: spec.vault, since: "1.22", source: notes, message: Operators before 1.22 do not know vault and minio storage}
      - {<<: *vault-gate, path: spec.backup.storages.*.type, is: minio}
      - &scaling-gate
        {path: spec.storageScaling.autoscaling.enabled, since: "1.22", source: notes,
         message: Operators before 1.22 do not know the storageScaling settings}
      - {<<: *scaling-gate, path: spec.storageScaling.enableVolumeScaling, unless: {path: spec.enableVolumeExpansion}}
      - {path: [spec.defaultRWConcern, spec.search.enabled], since: "1.23", source: notes,
         message: Operators before 1.23 do not know defaultRWConcern and search}

    restores:
      group: psmdb.percona.com
      kind: PerconaServerMongoDBRestore
      when: item.spec.clusterName == name
      failure: "item.status.state in ['error', 'rejected'] ? coalesce(item.status.error, item.status.state) : null"

    rules:
      - rule: spec-rejected
        when: crVersion.written && !has(crVersion.version)
        path: spec.crVersion
        message: The CRD takes any crVersion, but the operator crashes on one that is not a version
        fix: Write the version of a release
        source: upgrade
      - rule: spec-rejected
        when: "!has(spec.replsets) || empty(spec.image)"
        path: [spec.replsets, spec.image]
        message: Without an image and a replica set every reconciliation fails
        fix: Set image and replsets
        source: defaults
      - rule: spec-rejected
        when: >-
          spec.sharding.enabled ? !has(spec.sharding.mongos) || !has(spec.sharding.configsvrReplSet) : size(spec.replsets) > 1
        path: [spec.sharding.enabled, spec.replsets]
        message: Several sets need sharding, and sharding needs config servers and routers; every reconciliation fails
        fix: Set sharding.enabled, sharding.configsvrReplSet and sharding.mongos together
        source: defaults
      - rule: spec-rejected
        when: "!tlsOn && !tlsOptional"
        path: spec.tls.mode
        message: TLS is off without unsafeFlags.tls, so every reconciliation fails
        fix: Keep TLS on, or set unsafeFlags.tls
        source: defaults
      - rule: spec-rejected
        when: spec.unmanaged && strategy == 'SmartUpdate'
        path: spec.unmanaged
        message: An unmanaged cluster cannot use SmartUpdate, so every reconciliation fails
        fix: Set updateStrategy to RollingUpdate or OnDelete
        source: defaults
      - rule: spec-rejected
        when: >-
          size(spec.backup.storages) > 1 && spec.backup.enabled && from20
          && spec.backup.storages.values().filter(storage, storage.main).size() != 1
        path: spec.backup.storages
        values: size(spec.backup.storages)
        message: From crVersion 1.20 exactly one of several storages must be the main one, or every reconciliation fails
        fix: "Set main: true on one storage"
        source: defaults
      - rule: spec-rejected
        when: spec.vault.endpointURL.startsWith('https://') && empty(spec.vault.tlsSecret)
        path: spec.vault.endpointURL
        message: A Vault endpoint on https needs vault.tlsSecret, or every reconciliation fails
        fix: Set vault.tlsSecret
        source: defaults
      - rule: spec-rejected
        each: ["spec.replsets[].externalNodes[]", "spec.sharding.configsvrReplSet.externalNodes[]"]
        when: item.votes < 0 || item.votes > 1 || item.priority < 0 || item.priority > 1000 || item.votes == 0 && item.priority > 0
        path: item
        message: An external node has 0 or 1 votes and a priority up to 1000, which is 0 without a vote; every reconciliation fails
        fix: Correct the votes and priority of {{item.host}}
        source: defaults
      - rule: spec-rejected
        when: >-
          spec.sharding.enabled
          && spec.replsets.exists(set, empty(set.externalNodes) != empty(spec.sharding.configsvrReplSet.externalNodes))
        path: ["spec.replsets[].externalNodes", spec.sharding.configsvrReplSet.externalNodes]
        message: Either every shard and the config servers have external nodes or none does; every reconciliation fails
        fix: Give them all externalNodes
        source: defaults
      - rule: spec-rejected
        each: spec.backup.storages.*.s3.serverSideEncryption
        when: spec.backup.enabled && !empty(item.sseAlgorithm) && !empty(item.sseCustomerAlgorithm)
        path: item
        values: index
        message: A storage can be encrypted in one way only, so every reconciliation fails
        fix: Set either sseAlgorithm or sseCustomerAlgorithm
        source: defaults
      - rule: feature-gated
        when: "!empty(spec.mongod) && !has(crd) && level.atLeast('1.15')"
        path: spec.mongod
        message: The mongod section is gone from 1.15, so its settings have no effect
        fix: Move them into each set's configuration
        source: notes
      - rule: image-unmirrored
        when: >-
          !init.written && operator.image.split(':').size() > 2 && has(init.value)
          && image(init.value).repository != image(operator.image).repository
        path: spec.initImage
        values: init.value
        message: >-
          The operator cuts its own image at the registry's port and derives the init image {{init.value}}, which is a
          Docker Hub name; the roll sticks on the first pod
        fix: Set initImage to {{image(operator.image).repository}}:{{crVersion.version}}
        source: init

      - rule: crd-outdated
        when: >-
          has(crd) && (has(crdVersion) ? series(crdVersion).below(series(operator.version))
            : operator.version.atLeast('1.19')
              && crd.schema.properties.status.properties.replsets.additionalProperties.properties.members.type == 'array')
        values: "[crdVersion, series(operator.version)]"
        message: The CRD in force is older than operator {{operator.version}}, which writes fields that it lacks
        fix: Apply that release's CRDs first, with kubectl apply --server-side; Helm does not upgrade crds/
        source: upgrade
      - rule: version-skew
        when: has(crdVersion) && minor(crdVersion) - minor(operator.version) > 2
        values: "[crdVersion, series(operator.version)]"
        message: The CRD of {{crdVersion}} serves operators at most two minors older, not {{operator.version}}
        fix: Use the CRD of a release within two minors of the operator
        source: upgrade
      - rule: known-bad-release
        when: spec.sharding.enabled && mongodSeries == '8.0' && operator.version.within('1.19')
        path: spec.image
        values: mongodSeries
        message: With operator 1.19, point-in-time recovery fails on a sharded MongoDB 8.0
        fix: Stay on 7.0 until the operator is at 1.20
        source: notes
      - rule: known-vulnerability
        let:
          fixed: {"6.0": 6.0.27-21, "7.0": 7.0.28-15, "8.0": 8.0.17-6}
        when: mongod.version.below(coalesce(fixed[mongodSeries], '6.0'))
        path: spec.image
        message: mongod {{mongod.version}} can leak memory to anyone who can connect (CVE-2025-14847)
        fix: Move to {{coalesce(fixed[mongodSeries], '6.0.27-21')}} or newer
        source: notes

      - rule: feature-gated
        when: metadata.finalizers.exists(finalizer, finalizer.startsWith('percona.com/')) && operator.version.below('1.17')
        path: metadata.finalizers
        message: Operators before 1.17 do not know prefixed finalizers
        fix: Move the operator to 1.17 first
        source: notes
      - rule: edit-ignored
        when: spec.pmm.enabled && !monitored
        path: spec.pmm.enabled
        message: Monitoring stays off while Secret {{usersSecret}} holds no PMM credentials
        fix: Add PMM_SERVER_TOKEN to it, which restarts the members
        source: options
      - rule: edit-ignored
        when: hasHorizons && changed(horizons) && from22 && tlsOn && (ownCertificates || !fact('cert-manager'))
        path: spec.replsets[].splitHorizons
        message: Without cert-manager the existing certificates are not reissued, and lack the new horizons' names
        fix: Reissue the certificates in Secret {{tlsSecret}}
        source: controller

      - rule: automatic-upgrade
        when: upgradesItself
        path: spec.upgradeOptions.apply
        message: The operator asks its vendor for new versions and rewrites the images by itself, restarting the members
        fix: Set upgradeOptions.apply to disabled
        source: upgrade
      - rule: automatic-upgrade
        severity: unknown
        when: upgradesItself && (changed(spec.upgradeOptions.apply.lowerAscii()) || changed(crVersion.version))
        path: spec.upgradeOptions.apply
        message: After this change the operator picks the images itself, so belay cannot tell what will run
        fix: Set upgradeOptions.apply to disabled, and name the images
        source: upgrade
      - rule: edit-deferred
        when: old(strategy) == 'OnDelete' && strategy != 'OnDelete'
        path: spec.updateStrategy
        message: Any change that OnDelete has been holding back now restarts the members
        fix: Compare each pod's controller-revision-hash with its StatefulSet's updateRevision first
        source: controller
      - rule: one-way
        when: spec.upgradeOptions.setFCV && (mongodRises || !old(spec.upgradeOptions.setFCV))
        path: spec.upgradeOptions.setFCV
        message: setFCV raises the feature compatibility version to {{mongodSeries}}, after which mongod cannot go back
        fix: Take a backup first
        source: mongodb-fcv
      - rule: secret-changed
        severity: disruptive
        when: >-
          has(users) && has(old(users)) ? passwords.exists(key, has(old(passwords)[key]) && old(passwords)[key] != passwords[key])
          : changed(usersSecret) || has(old(users))
        path: spec.secrets.users
        values: "[usersSecret, passwords]"
        message: The system users get new credentials, from Secret {{usersSecret}}; clients that hold the old ones cannot log in
        fix: Keep the passwords of Secret {{old(usersSecret)}}, or update the clients with them
        source: controller
      - rule: secret-changed
        when: has(spec.secrets.keyFile) && has(old(secret(spec.secrets.keyFile))) && !changed(spec.secrets.keyFile) && changed(secret(spec.secrets.keyFile))
        path: spec.secrets.keyFile
        values: secret(spec.secrets.keyFile)
        message: The members' key file changes without a roll, so the next one to restart cannot rejoin
        fix: Keep the key, or rotate it through a file that holds both
        source: options
      - rule: edit-ignored
        let:
          gone: old(spec.users.map(user, user.name)).filter(user, !spec.users.exists(kept, kept.name == user))
        when: changed(spec.users) && !empty(gone)
        path: spec.users
        message: "Users that leave the list stay in the database: {{gone}}"
        fix: Drop them with db.dropUser
        source: controller

    removed:
      - rule: data-deleted
        when: deletesClaims || spec.replsets.exists(set, has(set.volumeSpec.emptyDir))
        path: metadata.finalizers
        message: The release no longer has this cluster, and deleting it deletes its volumes, users and encryption key
        fix: Keep it under the same name, or first remove the delete-psmdb-pvc finalizer
        source: controller

    set:
      config: {path: item.configuration, format: yaml}
      growthSwitches: [spec.storageScaling.enableVolumeScaling, spec.enableVolumeExpansion]
    view:
      config: "{{spec.replsets.filter(set, !empty(set.configuration)).map(set, set.name + ': ' + yaml(set.configuration).dotted().keys().join(', '))}}"
      exposure: >-
        {{spec.sharding.enabled ? coalesce(spec.sharding.mongos.expose.type, spec.sharding.mongos.expose.exposeType, 'ClusterIP')
          : coalesce(first(spec.replsets.filter(set, set.expose.enabled).map(set, coalesce(set.expose.type, set.expose.exposeType))), 'ClusterIP')}}
      tls: "{{tlsMode}}"
      secrets: "{{[usersSecret, dataKey] + (tlsOn ? [tlsSecret, internalTlsSecret] : [])}}"
      backup: >-
        {{!spec.backup.enabled ? 'off'
          : string(size(spec.backup.tasks.filter(task, task.enabled))) + ' scheduled, point-in-time recovery '
            + (spec.backup.pitr.enabled ? 'on' : 'off')}}
      monitoring: "{{monitored ? 'PMM' : 'off'}}"
      deletion: "{{deletesClaims ? 'deletes the volumes' : 'keeps the volumes'}}"
      state: >-
        {{has(metadata.deletionTimestamp) ? 'deleting'
          : status.state in ['ready', 'error', 'paused'] ? status.state
          : status.state == 'stopping' ? 'paused'
          : has(status.mongoVersion) ? 'updating' : 'creating'}}

    settled:
      ready: >-
        status.observedGeneration == metadata.generation && (spec.pause ? status.state == 'paused'
          : status.state == 'ready' && status.ready == status.size && status.mongoImage == spec.image
            && !status.conditions.exists(condition, condition.type == 'pendingSmartUpdate' && condition.status == 'True'))
      # On an error the operator leaves observedGeneration as it was.
      failed: status.state == 'error'
      message: "{{coalesce(status.message, last(status.conditions.filter(c, c.type == 'error')).message, 'its log has the cause')}}"
      hint: >-
        {{tlsOn && strictCertificates && status.state == 'initializing' && !has(status.mongoVersion)
          ? 'Members verify each other (tls.allowInvalidCertificates is false), which needs certificates from one CA. '
            + 'Check that cert-manager is installed, or that the Secrets ' + tlsSecret + ' and ' + internalTlsSecret + ' share a CA' : ''}}
      gate: status.state is ready, and every member runs its StatefulSet's newest revision

    doctor:
      # Older operators and cert-manager leave their Secrets unlabelled, so names have to do as well.
      # The component generated-credentials is not Percona's: belay's own chart sets it (charts/mongodb).
      madeFor: >-
        cel.bind(suffix, name.find('-(ca-cert|ssl(-internal)?(-old)?|mongodb-(keyfile|encryption-key)|percona-server-mongodb-users)$'),
        cel.bind(stem, name.substring(0, size(name) - size(suffix)),
          name == 'percona-server-mongodb-users' ? ''
          : metadata.labels['app.kubernetes.io/part-of'] == 'percona-server-mongodb'
            || metadata.labels['app.kubernetes.io/managed-by'] == 'percona-server-mongodb-operator'
            || metadata.labels['app.kubernetes.io/component'] == 'generated-credentials'
            ? coalesce(metadata.labels['app.kubernetes.io/instance'], suffix == '' ? null : stem)
          : kind != 'Secret' ? (name.matches('^mongod-data-.+-(rs[0-9]+|cfg)-[0-9]+$')
            ? name.substring(12, size(name) - size(name.find('-(rs[0-9]+|cfg)-[0-9]+$'))) : null)
          : name.matches('^internal-.+-users$') && 'MONGODB_CLUSTER_ADMIN_USER' in keys ? name.substring(9, size(name) - 6)
          : suffix == '-ca-cert' ? ('tls.key' in keys ? stem : null)
          : suffix == '-ssl' ? (metadata.annotations['cert-manager.io/issuer-name'] == stem + '-psmdb-issuer'
            || (stem + '-ssl-internal') in secrets || (stem + '-ca-cert') in secrets ? stem : null)
          : suffix == '' ? null : stem))
      needs: "[usersSecret, keySecret, tlsSecret, internalTlsSecret]"
      leftovers: "[tlsSecret + '-old', internalTlsSecret + '-old']"
      credentials:
        # NAME-credentials is not Percona's: belay's own chart and Cozystack publish the login there.
        secrets: "[name + '-credentials', usersSecret] + spec.users.map(user, user.passwordSecretRef.name)"
        keys: [password, uri, "MONGODB_*_PASSWORD"]
      certificates:
        secrets: "tlsOn ? [tlsSecret, internalTlsSecret, name + '-ca-cert'] : []"
        names: horizons
        # Neither is Percona's: belay's own chart publishes NAME-ca, and Cozystack NAME.tenant-ca.
        copies: "[name + '-ca', name + '.tenant-ca']"
        beforeReissue: "{{from22 ? '' : 'An operator adds these names only once it and crVersion are at 1.22'}}"
      backups:
        group: psmdb.percona.com
        kind: PerconaServerMongoDBBackup
        when: coalesce(item.spec.clusterName, item.spec.psmdbCluster) == name && item.status.state == 'ready'
        finished: coalesce(item.status.completed, item.status.lastTransition, item.metadata.creationTimestamp)
        schedules: "spec.backup.enabled ? spec.backup.tasks.filter(task, task.enabled).map(task, task.schedule) : []"
        request: >-
          {'apiVersion': 'psmdb.percona.com/v1', 'kind': 'PerconaServerMongoDBBackup', 'metadata': {'generateName': name + '-'},
           'spec': {'clusterName': name, 'storageName': first(spec.backup.tasks.filter(task, task.enabled)).storageName}}
      checks:
        - rule: plaintext-accepted
          severity: advice
          when: tlsMode != 'requireTLS'
          path: spec.tls.mode
          message: With TLS mode {{tlsMode}}, a client that does not ask for TLS is served in plaintext
          fix: Once every client uses TLS, set tls.mode to requireTLS, which restarts the members
          source: options
        - rule: tls-unverified
          severity: advice
          when: tlsOn && !strictCertificates
          path: spec.tls.allowInvalidCertificates
          message: Members accept invalid certificates, since allowInvalidCertificates is true unless it is set to false
          fix: With certificates from one CA, as cert-manager's are, set it to false, which restarts the members
          source: options
        # The Service NAME-external is not Percona's: belay's own chart and Cozystack add it.
        - rule: certificate-name-missing
          severity: advice
          when: >-
            spec.sharding.enabled && tlsOn && !ownCertificates && (
              coalesce(spec.sharding.mongos.expose.type, spec.sharding.mongos.expose.exposeType) in ['LoadBalancer', 'NodePort']
              || lookup('Service', name + '-external').spec.type in ['LoadBalancer', 'NodePort'])
          path: spec.sharding.mongos.expose
          message: The routers are exposed, but the operator's certificate has only in-cluster names, so outside clients cannot verify it
          fix: Supply a certificate with the outside name in Secret {{tlsSecret}}
          source: controller
        - rule: backup-unpruned
          severity: advice
          each: spec.backup.tasks[]
          when: spec.backup.enabled && item.enabled && !(coalesce(item.retention.count, item.keep) > 0)
          path: [item.retention, item.keep]
          message: Task {{item.name}} keeps every backup for ever
          fix: Set retention.count, which is a number of backups and not of days
          source: options

lifecycle:
  volume-growth: [flag, storageScaling.enableVolumeScaling; before 1.22 enableVolumeExpansion]
  scale-up: automatic
  scale-down: [automatic, one member at a time]
  config-change: [automatic, restarts the set]
  orphan-claims: [flag, the delete-psmdb-pvc finalizer]
  stuck-rollout: [manual, revert and then delete the unready pod]
  leader-last: [automatic, under SmartUpdate]
  many-namespaces: [flag, WATCH_NAMESPACE]
  secrets: [automatic, new passwords are applied live]
  monitoring: [flag, pmm.enabled]
  encryption: [automatic, TLS and encryption at rest are on by default]
  autoscaling: [flag, "storageScaling.autoscaling, for volumes"]

# From the files of the vendor's version service.
import: >-
  file.versions.filter(entry, entry.product == 'psmdb-operator' && entry.operator.atLeast('1.15')).map(entry, cel.bind(knobs,
    {'operator': entry.matrix.operator, 'mongod': entry.matrix.mongod, 'backup': entry.matrix.backup,
     'pmm': entry.matrix.pmm, 'logcollector': entry.matrix.log_collector},
    {'version': entry.operator,
     'certifies': omit(knobs, 'operator').transformMap(knob, builds, has(builds), builds.keys()),
     'builds': knobs.transformMap(knob, builds, builds.transformList(number, build,
       {'version': number, 'tag': image(build.image_path).tag,
        'digests': [build.image_hash, build.image_hash_arm64].filter(hash, !empty(hash))
          .map(hash, 'sha256:' + hash.split(':').last())}))}))
