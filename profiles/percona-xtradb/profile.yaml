format: 1
title: Percona Operator for MySQL (XtraDB Cluster)

sources:
  upgrade: https://docs.percona.com/percona-operator-for-mysql/pxc/update-operator.html
  scaling: https://docs.percona.com/percona-operator-for-mysql/pxc/scaling.html
  notes-1.16.1: https://docs.percona.com/percona-operator-for-mysql/pxc/ReleaseNotes/Kubernetes-Operator-for-PXC-RN1.16.1.html
  engine: https://docs.percona.com/percona-xtradb-cluster/8.4/upgrade-guide.html
  downgrade: https://dev.mysql.com/doc/refman/8.0/en/downgrading.html
  defaults: https://github.com/percona/percona-xtradb-cluster-operator/blob/v1.19.0/pkg/apis/pxc/v1/pxc_types.go
  pods: https://github.com/percona/percona-xtradb-cluster-operator/blob/v1.19.0/pkg/pxc/statefulset.go
  hashes: https://github.com/percona/percona-xtradb-cluster-operator/blob/v1.19.0/pkg/controller/pxc/upgrade.go
  init: https://github.com/percona/percona-xtradb-cluster-operator/blob/v1.19.0/pkg/k8s/utils.go
  users: https://github.com/percona/percona-xtradb-cluster-operator/blob/v1.19.0/pkg/controller/pxc/users.go
  tls: https://github.com/percona/percona-xtradb-cluster-operator/blob/v1.19.0/pkg/controller/pxc/tls.go
  volumes: https://github.com/percona/percona-xtradb-cluster-operator/blob/v1.19.0/pkg/controller/pxc/volumes.go
  controller: https://github.com/percona/percona-xtradb-cluster-operator/blob/v1.19.0/pkg/controller/pxc/controller.go

operator:
  images: percona-xtradb-cluster-operator
  # Older proxy, backup and log collector images share the operator's repository.
  when: "!image(operator.image).tag.matches('haproxy|proxysql|backup|logcollector|pxc[0-9]')"
  watches: operator.env.WATCH_NAMESPACE
  include: percona
  steps: next-minor
  crdWindow: 2
  source: upgrade
  rules:
    - use: percona-telemetry

groups:
  # What members and proxies have in common. The workload defines `set`, its name, and `envSecret`.
  pod:
    - $.image
    - {path: $.imagePullPolicy, default: Always}
    - use: pod-service-account
    - {path: $.labels, removal: ignored}
    - {path: $.annotations, removal: ignored}
    - use: percona-sidecars
    - {path: $.schedulerName, default: default-scheduler}
    - {path: $.hookScript, compare: presence}
    - {path: $.extraPVCs, when: crVersion.version.atLeast('1.19')}
    - $.containerSecurityContext
    - $.imagePullSecrets
    - $.lifecycle
    - $.nodeSelector
    - $.priorityClassName
    - $.resources
    - $.runtimeClassName
    - use: pod-spread
    - use: percona-affinity
    # The text is hashed, comments and all. A Secret or ConfigMap of the workload's name can supply it too.
    - path: $.configuration
      value: coalesce(secret(set), $.configuration, lookup('ConfigMap', set).data)
      differs: >-
        changed($.configuration) || has(secret(set)) && changed(secret(set))
        || empty($.configuration) && has(old(lookup('ConfigMap', set))) && has(lookup('ConfigMap', set))
           && changed(lookup('ConfigMap', set).data)
      source: hashes
    - {path: $.envVarsSecret, value: envSecret}
    - {name: the environment Secret, differs: has(secret(envSecret)) && changed(secret(envSecret)), source: hashes}
    - {path: spec.crVersion, value: series(crVersion.version)}
    - name: TLS, for which the whole cluster stops
      path: [spec.tls.enabled, spec.allowUnsafeConfigurations]
      differs: changed(tlsOn) && crVersion.version.atLeast('1.16')
      outage: "true"
      source: tls
    - {use: pmm, when: pmmOn}
  pmm:
    - {path: spec.pmm, except: [pxcParams, proxysqlParams, runtimeClassName], fill: {imagePullPolicy: Always}}
    - {name: the PMM credentials, differs: "rotated.exists(key, key.startsWith('pmmserver'))", source: users}
  # Proxies run the members' init container, with the members' settings.
  init:
    - {name: the init image, path: [spec.initContainer.image, spec.initImage], value: init.value, source: init}
    - {path: spec.pxc.imagePullPolicy, default: Always}
    - path: [spec.initContainer.containerSecurityContext, spec.pxc.containerSecurityContext]
    - path: spec.initContainer.resources
      default: >-
        {{crVersion.version.atLeast('1.14') ? {'limits': {'cpu': '50m', 'memory': '50M'} } : spec.pxc.resources}}
  # Members and ProxySQL, but not HAProxy.
  stateful:
    - path: $.podSecurityContext
      default: "{{ {'supplementalGroups': [1001], 'fsGroup': spec.platform == 'openshift' ? null : 1001} }}"
    - {path: $.volumeSpec.emptyDir, compare: exact}
    - $.volumeSpec.hostPath
    - {path: spec.sslSecretName, value: "sslSecrets[0]"}
    - {path: spec.sslInternalSecretName, value: "sslSecrets[1]"}
    - {name: TLS, differs: changed(tlsOn) && crVersion.version.below('1.16')}
    - name: the TLS Secrets
      differs: sslSecrets.exists(ssl, has(secret(ssl)) && secret(ssl) != old(secret(ssl)))
      source: hashes
    - name: the Vault Secret
      differs: has(secret(spec.vaultSecretName)) && changed(secret(spec.vaultSecretName))
      source: hashes
  claims:
    - path: $.volumeSpec
      value: >-
        has($.volumeSpec.persistentVolumeClaim)
          ? merge({'accessModes': ['ReadWriteOnce']}, omit($.volumeSpec.persistentVolumeClaim, 'resources')) : null
      message: a PVC template's class and kind are fixed, so the StatefulSet update fails and the state becomes error
      source: pods
  sidecar-claims:
    - {path: $.sidecarPVCs, message: "these are PVC templates, so the StatefulSet update fails", source: pods}
  # The operator takes the Secrets' names from the top level, and dropped the switch in 1.10.
  unread: [$.sslSecretName, $.sslInternalSecretName, $.vaultSecretName, $.forceUnsafeBootstrap]
  # Services, with the flat fields that `expose*` replaced.
  service: [
    $.enabled, $.podDisruptionBudget, $.expose, $.serviceType, $.serviceAnnotations, $.serviceLabels,
    $.externalTrafficPolicy, $.loadBalancerIP, $.loadBalancerSourceRanges, $.replicasServiceType,
    $.replicasServiceEnabled, $.replicasServiceAnnotations, $.replicasServiceLabels, $.replicasExternalTrafficPolicy,
    $.replicasLoadBalancerIP, $.replicasLoadBalancerSourceRanges]
  hook:
    - path: $.hookScript
      when: "!empty($.hookScript) && !empty(old($.hookScript))"
      message: a changed hook script runs only when a pod next starts
  proxy-gone:
    - rule: outage
      message: the Service {{set}} goes with its proxy, so clients that use it lose access
      fix: Point clients at the other proxy's Service as part of the release
      source: controller

datastores:
  - group: pxc.percona.com
    kind: PerconaXtraDBCluster
    engine: MySQL
    include: [pods, percona, engine-step]

    let:
      unsafe: "spec.allowUnsafeConfigurations ? {'tls': true, 'pxcSize': true, 'proxySize': true} : spec.unsafeFlags"
      tlsOn: "!spec.allowUnsafeConfigurations && !(unsafe.tls && spec.tls.enabled == false)"
      # Before 1.15 the operator corrects an unsafe size instead of refusing it.
      correctsSizes: crVersion.version.below('1.15') && !spec.allowUnsafeConfigurations
      pxcSize: coalesce(spec.pxc.size, 0)
      sslSecrets: >-
        [coalesce(spec.sslSecretName, name + '-ssl'), coalesce(spec.sslInternalSecretName, name + '-ssl-internal')]
      topologyKeys: [none, kubernetes.io/hostname, topology.kubernetes.io/zone, topology.kubernetes.io/region,
                     failure-domain.beta.kubernetes.io/zone, failure-domain.beta.kubernetes.io/region]
      usersSecret: coalesce(spec.secretsName, name + '-secrets')
      passwords: secret(usersSecret)
      # The operator makes up passwords for a Secret that does not exist.
      passwordsReplaced: >-
        changed(usersSecret) ? !has(passwords) || !has(old(passwords)) : has(old(passwords)) && !has(passwords)
      rotated: >-
        passwordsReplaced ? ['root', 'xtrabackup', 'monitor', 'proxyadmin', 'operator', 'replication']
          : passwords.keys().filter(key, has(old(passwords)[key]) && passwords[key] != old(passwords)[key])
      pmmKeys: "crVersion.version.atLeast('1.18') ? ['pmmserver*'] : ['pmmserver', 'pmmserverkey']"
      pmmOn: spec.pmm.enabled && (!has(passwords) || size(pick(passwords, pmmKeys)) > 0)
      backupSidecar: hasOperator && operator.env.PXCO_FEATURE_GATES.matches('XtrabackupSidecar *= *(true|1)')
      finalizers: metadata.finalizers.map(finalizer, finalizer.replace('percona.com/', ''))
      deletesData: "'delete-pxc-pvc' in finalizers || !has(spec.pxc.volumeSpec.persistentVolumeClaim)"
      upgradesItself: "!(coalesce(spec.upgradeOptions.apply, 'disabled').lowerAscii() in ['disabled', 'never'])"
      mysqlSeries: series(mysql.version)
      shipped: byKey(catalogue.releases, 'version')
      dataClass: lookup('StorageClass.storage.k8s.io', spec.pxc.volumeSpec.persistentVolumeClaim.storageClassName)

    knobs:
      crVersion: {role: resource, path: spec.crVersion, default: "{{operator.version}}", once: true, source: upgrade}
      init:
        role: init
        image: true
        path: [spec.initContainer.image, spec.initImage]
        default: >-
          {{crVersion.version == operator.version ? operator.image
            : operator.image.split(':')[0] + ':' + crVersion.value}}
        source: init
      mysql: {role: engine, image: true, path: spec.pxc.image, source: engine}
      # Older tags, such as 1.14.0-haproxy, name the operator release that the build came with.
      haproxy:
        role: agent
        image: true
        path: spec.haproxy.image
        when: spec.haproxy.enabled
        version: >-
          cel.bind(tag, image(haproxy.value).tag,
            tag.contains('-haproxy') ? shipped[version(tag)].certifies.haproxy.last() : tag)
      proxysql:
        role: agent
        image: true
        path: spec.proxysql.image
        when: spec.proxysql.enabled
        version: >-
          cel.bind(tag, image(proxysql.value).tag,
            tag.contains('-proxysql') ? shipped[version(tag)].certifies.proxysql.last() : tag)
      backup:
        role: agent
        image: true
        path: spec.backup.image
        version: >-
          cel.bind(tag, image(backup.value).tag, !tag.contains('-pxc') ? tag : shipped[version(tag)].certifies.backup
            .filter(build, tag.contains('-pxc' + series(build).replace('2.4', '5.7'))).last())
      pmm: {role: agent, image: true, path: spec.pmm.image, when: spec.pmm.enabled}

    images:
      - {path: spec.logcollector.image, when: spec.logcollector.enabled}
      - spec.pxc.sidecars[].image
      - {path: "spec.haproxy.sidecars[].image", when: spec.haproxy.enabled}
      - {path: "spec.proxysql.sidecars[].image", when: spec.proxysql.enabled}

    workloads:
      - name: "{{set}}"
        let: {set: name + '-pxc', envSecret: "coalesce(spec.pxc.envVarsSecret, name + '-env-vars-pxc')"}
        members:
          path: [spec.pxc.size, spec.pause]
          value: "spec.pause ? 0 : correctsSizes ? (pxcSize > 3 ? 5 : 3) : pxcSize"
        resources: spec.pxc.resources
        order: "{{spec.updateStrategy == 'SmartUpdate' ? 'primary last' : 'by ordinal, whichever is the primary'}}"
        held: &on-delete spec.updateStrategy == 'OnDelete'
        source: pods
        inputs:
          - {use: pod, at: spec.pxc}
          - {use: stateful, at: spec.pxc}
          - {use: init}
          - {path: spec.pxc.gracePeriod, default: 600}
          - path: [spec.pxc.readinessProbes, spec.pxc.readinessDelaySec]
            value: "merge(spec.pxc.readinessProbes, {'initialDelaySeconds': spec.pxc.readinessDelaySec})"
            fill: {initialDelaySeconds: 15, periodSeconds: 30, timeoutSeconds: 15, failureThreshold: 5,
                   successThreshold: 1}
          - path: [spec.pxc.livenessProbes, spec.pxc.livenessDelaySec]
            value: "merge(spec.pxc.livenessProbes, {'initialDelaySeconds': spec.pxc.livenessDelaySec})"
            fill: {initialDelaySeconds: 300, periodSeconds: 10, timeoutSeconds: 5, failureThreshold: 3,
                   successThreshold: 1}
          - spec.pxc.mysqlAllocator
          - spec.pxc.sstRetryCount
          - {path: spec.vaultSecretName, default: "{{name}}-vault"}
          - {path: spec.pmm.pxcParams, when: pmmOn}
          - path: spec.logcollector
            when: spec.logcollector.enabled
            except: [configuration, hookScript, runtimeClassName]
            fill: {imagePullPolicy: Always, logRotate: {schedule: 0 0 * * *}}
          - {path: spec.logCollectorSecretName, default: "{{name}}-log-collector", when: spec.logcollector.enabled}
          - {path: spec.logcollector.configuration, compare: presence}
          - {path: spec.logcollector.hookScript, compare: presence}
          - name: the default authentication plugin, which follows the proxy
            value: spec.proxysql.enabled && crVersion.version.below('1.19')
          - name: the XtraBackup sidecar
            when: backupSidecar && has(spec.backup)
            value: "[spec.backup.image, coalesce(spec.backup.imagePullPolicy, 'Always'), usersSecret]"
          - name: a system user's password
            differs: >-
              'xtrabackup' in rotated || 'monitor' in rotated && (pmmOn && !has(passwords.pmmservertoken)
                || spec.pxc.sidecars.exists(c, c.env.exists(e, e.valueFrom.secretKeyRef.name == 'internal-' + name)))
            source: users
        volumes:
          - name: datadir
            size: &size spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage
            class: spec.pxc.volumeSpec.persistentVolumeClaim.storageClassName
            growth:
              - rule: immutable-field
                when: running.below('1.14')
                path: *size
                message: >-
                  operator {{running}} cannot grow volumes, so the StatefulSet update fails and the state becomes
                  error
                fix: Upgrade the operator to 1.14.1 or newer first, and set enableVolumeExpansion
                source: scaling
              - rule: feature-gated
                when: >-
                  running.atLeast('1.14.1') && running != '1.15.0' && !spec.enableVolumeExpansion
                  && !(spec.storageScaling.enableVolumeScaling && running.atLeast('1.20'))
                path: *size
                message: volume growth is switched off, so the operator ignores the new size and still reports ready
                fix: >-
                  Set spec.{{running.atLeast('1.20') ? 'storageScaling.enableVolumeScaling' : 'enableVolumeExpansion'}}
                  to true
                source: volumes
        fields:
          live: [{use: service, at: spec.pxc}, spec.pxc.autoRecovery, spec.pxc.replicationChannels]
          ignored: [{use: unread, at: spec.pxc}, spec.pxc.sidecarResources]
          deferred:
            - {use: hook, at: spec.pxc}
            - {use: hook, at: spec.logcollector, when: spec.logcollector.enabled}
            - path: spec.logcollector.configuration
              when: >-
                spec.logcollector.enabled && has(spec.logcollector.configuration) &&
                has(old(spec.logcollector.configuration))
          refused: [{use: claims, at: spec.pxc}, {use: sidecar-claims, at: spec.pxc}]

      - name: "{{set}}"
        when: spec.haproxy.enabled
        role: proxy
        holdsData: false
        let: {set: name + '-haproxy', envSecret: "coalesce(spec.haproxy.envVarsSecret, name + '-env-vars-haproxy')"}
        members:
          path: [spec.haproxy.size, spec.pause]
          value: "spec.pause ? 0 : max(spec.haproxy.size, correctsSizes ? 2 : 0)"
        resources: spec.haproxy.resources
        held: *on-delete
        source: pods
        inputs:
          - {use: pod, at: spec.haproxy}
          - {use: init, when: crVersion.version.atLeast('1.13')}
          - {path: spec.haproxy.gracePeriod, default: 30}
          - path: [spec.haproxy.readinessProbes, spec.haproxy.readinessDelaySec]
            value: "merge(spec.haproxy.readinessProbes, {'initialDelaySeconds': spec.haproxy.readinessDelaySec})"
            fill: {initialDelaySeconds: 15, periodSeconds: 5, timeoutSeconds: 1, failureThreshold: 3,
                   successThreshold: 1}
          - path: [spec.haproxy.livenessProbes, spec.haproxy.livenessDelaySec]
            value: "merge(spec.haproxy.livenessProbes, {'initialDelaySeconds': spec.haproxy.livenessDelaySec})"
            fill: {initialDelaySeconds: 60, periodSeconds: 30, timeoutSeconds: 5, failureThreshold: 4,
                   successThreshold: 1}
          - {path: spec.haproxy.healthCheck, fill: {interval: 10000, rise: 1, fall: 2},
             when: crVersion.version.atLeast('1.19')}
          - {path: spec.haproxy.exposeReplicas.onlyReaders, when: crVersion.version.atLeast('1.15')}
          - spec.haproxy.podSecurityContext
          - spec.haproxy.sidecarResources
        fields:
          live: [{use: service, at: spec.haproxy}, spec.haproxy.exposePrimary, spec.haproxy.exposeReplicas]
          ignored: [{use: unread, at: spec.haproxy}, spec.haproxy.volumeSpec]
          deferred: [{use: hook, at: spec.haproxy}]
          refused: [{use: sidecar-claims, at: spec.haproxy}]
        removed: [{use: proxy-gone}]

      - name: "{{set}}"
        when: spec.proxysql.enabled
        role: proxy
        holdsData: false
        let: {set: name + '-proxysql', envSecret: "coalesce(spec.proxysql.envVarsSecret, name + '-env-vars-proxysql')"}
        members:
          path: [spec.proxysql.size, spec.pause]
          value: "spec.pause ? 0 : max(spec.proxysql.size, correctsSizes ? 2 : 0)"
        resources: spec.proxysql.resources
        held: *on-delete
        source: pods
        inputs:
          - {use: pod, at: spec.proxysql}
          - {use: stateful, at: spec.proxysql}
          - {use: init, when: crVersion.version.atLeast('1.13')}
          - {path: spec.proxysql.gracePeriod, default: 30}
          - path: spec.proxysql.scheduler
            when: spec.proxysql.scheduler.enabled && crVersion.version.atLeast('1.19')
            fill: {checkTimeoutMilliseconds: 2000, failureThreshold: 3, maxConnections: 1000, successThreshold: 1,
                   nodeCheckIntervalMilliseconds: 2000, pingTimeoutMilliseconds: 1000, writerIsAlsoReader: true}
          - spec.proxysql.sidecarResources
          - {path: spec.pmm.proxysqlParams, when: pmmOn}
          - name: a system user's password
            differs: rotated.exists(user, user in ['operator', 'monitor', 'proxyadmin'])
            source: users
        fields:
          live: [{use: service, at: spec.proxysql}]
          ignored:
            - {use: unread, at: spec.proxysql}
            - spec.proxysql.livenessDelaySec
            - spec.proxysql.livenessProbes
            - spec.proxysql.readinessDelaySec
            - spec.proxysql.readinessProbes
          deferred: [{use: hook, at: spec.proxysql}]
          refused:
            - {use: claims, at: spec.proxysql}
            - {use: sidecar-claims, at: spec.proxysql}
            - path: spec.proxysql.volumeSpec.persistentVolumeClaim.resources
              message: the operator never resizes ProxySQL's volumes, so the state becomes error
              source: volumes
        removed: [{use: proxy-gone}]

    fields:
      live: [
        spec.backup, spec.enableCRValidationWebhook, spec.enableVolumeExpansion, spec.ignoreAnnotations,
        spec.ignoreLabels, spec.passwordGenerationOptions, spec.platform, spec.secretsName, spec.storageScaling,
        spec.unsafeFlags, spec.updateStrategy, spec.upgradeOptions, spec.users]
      ignored:
        - path: spec.tls
          except: [enabled]
          when: tlsOn && old(tlsOn)
          message: the certificates are already issued, and the operator does not issue them again for this
          fix: >-
            Delete the TLS Secrets (and cert-manager's Certificates) to have them issued anew, which restarts the
            members
          source: tls

    gates:
      - path: [spec.pxc.extraPVCs, spec.haproxy.extraPVCs, spec.proxysql.extraPVCs, spec.haproxy.healthCheck,
               spec.proxysql.scheduler.enabled]
        since: "1.19"
        by: resource
        message: this setting is ignored until the operator and crVersion are at 1.19
        fix: Upgrade both first
        source: pods

    restores:
      group: pxc.percona.com
      kind: PerconaXtraDBClusterRestore
      when: item.spec.pxcCluster == name
      failure: "item.status.state == 'Failed' ? coalesce(item.status.comments, 'its state is Failed') : null"

    rules:
      # Versions.
      - rule: engine-skip
        when: engineSkips
        path: spec.pxc.image
        message: MySQL {{mysqlSeries}} cannot upgrade the data of {{old(mysqlSeries)}}, and the operator does not check
        fix: Go through {{engineStop.from}}
        source: engine
      - rule: engine-downgrade
        when: engineCannotGoBack
        path: spec.pxc.image
        message: >-
          MySQL {{mysql.version}} will not start on the data of {{old(mysql.version)}}, yet the operator rolls it out
        fix: Stay on {{old(mysql.version)}}, or load a logical dump into a new cluster
        source: downgrade
      - rule: one-way
        when: engineRises && !engineSkips
        path: spec.pxc.image
        message: MySQL {{mysqlSeries}} converts the data as it starts, and {{old(mysqlSeries)}} cannot read it again
        fix: Take the newest {{old(mysqlSeries)}} build first, run MySQL Shell's upgrade checker, and back up
        source: engine
      - rule: engine-uncertified
        severity: advice
        when: >-
          has(backup.version) && has(mysql.version) && series(backup.version) in ['2.4', '8.0', '8.4']
          && series(backup.version).replace('2.4', '5.7') != mysqlSeries
        path: spec.backup.image
        message: XtraBackup {{series(backup.version)}} cannot back up MySQL {{mysqlSeries}}
        fix: Use the backup image made for {{mysqlSeries}}
      - rule: known-bad-release
        values: running
        when: >-
          running in ['1.14.0', '1.15.0'] && !dataClass.allowVolumeExpansion
          && (has(dataClass) || has(old(running)) && changed(running))
        message: >-
          operator {{running}} resizes volumes unasked, which stops the cluster on storage that cannot expand; Percona
          says to skip it
        fix: Use {{series(running)}}.1
        source: upgrade
      - rule: known-bad-release
        each: spec.backup.schedule[]
        # The backup's name, which has to fit in 63 characters, holds the storage's name twice.
        when: running == '1.16.0' && min(size(name), 16) + min(size(item.storageName), 16) + size(item.storageName) > 36
        path: item.storageName
        message: operator 1.16.0 gives the backups of schedule {{item.name}} too long a name, so they never run
        fix: Use 1.16.1
        source: notes-1.16.1
      - rule: image-unmirrored
        when: >-
          !init.written && hasOperator && crVersion.version != operator.version
          && (image(operator.image).registry.contains(':') || image(operator.image).tag == '')
        path: spec.crVersion
        message: >-
          while crVersion trails it, the operator cuts its own image at the first colon and gives the pods
          {{init.value}}, which cannot be pulled
        fix: Set spec.initContainer.image to the operator image of {{crVersion.value}} before the operator moves
        source: init
      - rule: automatic-upgrade
        when: upgradesItself
        path: spec.upgradeOptions.apply
        message: the operator rewrites the images on its own schedule, and restarts the cluster outside any release
        fix: Set it to disabled
      - rule: automatic-upgrade
        severity: unknown
        when: upgradesItself && changed(spec.upgradeOptions.apply.lowerAscii())
        path: spec.upgradeOptions.apply
        message: after this change the operator picks the images itself, so belay cannot tell what will run
        fix: Set it to disabled, and name the images

      # Settings that are not honoured.
      - rule: feature-gated
        when: >-
          correctsSizes && (!(pxcSize in [3, 5])
            || [spec.haproxy, spec.proxysql].exists(proxy, proxy.enabled && proxy.size < 2))
        path: spec.pxc.size
        values: "[pxcSize, spec.haproxy.size, spec.proxysql.size]"
        message: >-
          crVersion {{crVersion.value}} quietly runs 3 or 5 members and at least 2 proxies, whatever the sizes say
        fix: Use those sizes, or set allowUnsafeConfigurations
        source: defaults
      - rule: feature-gated
        each: spec.backup.schedule[]
        when: backupSidecar && spec.backup.storages[item.storageName].type == 'filesystem'
        path: item.storageName
        message: with the XtrabackupSidecar feature on, backups to a volume fail
        fix: Back up to object storage, or switch the feature off
      - rule: edit-ignored
        when: spec.pmm.enabled && !pmmOn
        path: spec.pmm.enabled
        message: PMM is not started, because Secret {{usersSecret}} has no token or key for it
        fix: Add pmmservertoken (PMM 3, from crVersion 1.18) or pmmserverkey (PMM 2), which restarts every pod

      # The API server accepts these; the operator then sets the state to error and reconciles nothing.
      - &refused
        rule: spec-rejected
        when: "!correctsSizes && !spec.pause && !unsafe.pxcSize && !(pxcSize in [3, 5])"
        path: spec.pxc.size
        message: the operator refuses {{pxcSize}} members, and stops reconciling the cluster
        fix: Use 3 or 5, or set spec.unsafeFlags.pxcSize
        source: defaults
      - <<: *refused
        each: [spec.haproxy, spec.proxysql]
        when: "!correctsSizes && !spec.pause && !unsafe.proxySize && item.enabled && coalesce(item.size, 0) < 2"
        path: item.size
        message: the operator refuses fewer than 2 proxies, and stops reconciling the cluster
        fix: Use 2 or more, or set spec.unsafeFlags.proxySize
      - <<: *refused
        when: "!correctsSizes && !spec.pause && !unsafe.tls && spec.tls.enabled == false"
        path: spec.tls.enabled
        message: the operator refuses to run without TLS, and stops reconciling the cluster
        fix: Keep TLS on, or set spec.unsafeFlags.tls
      - <<: *refused
        when: spec.haproxy.enabled && spec.proxysql.enabled
        path: spec.proxysql.enabled
        message: only one of HAProxy and ProxySQL may be enabled
        fix: Disable one
      - <<: *refused
        when: spec.updateStrategy == 'SmartUpdate' && !spec.haproxy.enabled && !spec.proxysql.enabled
        path: spec.updateStrategy
        message: SmartUpdate needs a proxy to find the primary
        fix: Enable HAProxy or ProxySQL, or use RollingUpdate
      - <<: *refused
        when: size(name) > 22
        path: metadata.name
        message: the operator refuses a name of more than 22 characters
        fix: Choose a shorter name
      - <<: *refused
        each: [spec.pxc, spec.backup, spec.haproxy, spec.proxysql, spec.pmm]
        when: empty(item.image) && (item.enabled || item == spec.pxc || item == spec.backup)
        path: item
        message: a section that is in use names no image
        fix: Set its image
      - <<: *refused
        each: [spec.pxc, spec.proxysql]
        let: {volume: item.volumeSpec}
        when: >-
          (item.enabled || item == spec.pxc) && !has(volume.persistentVolumeClaim.resources.requests.storage)
          && (has(volume.persistentVolumeClaim) || !has(volume.emptyDir) && !has(volume.hostPath))
        path: item.volumeSpec
        message: volumeSpec needs a PVC with a size, an emptyDir or a hostPath
        fix: Set volumeSpec.persistentVolumeClaim.resources.requests.storage
      - <<: *refused
        each: ["spec.backup.schedule[]", spec.backup.pitr]
        when: (item.enabled || item != spec.backup.pitr) && !has(spec.backup.storages[item.storageName.orValue('')])
        path: item.storageName
        message: backup storage "{{item.storageName}}" is not defined, so the operator stops reconciling the cluster
        fix: Add it under spec.backup.storages
      - <<: *refused
        when: size(byKey(spec.users, 'name')) < size(spec.users)
        path: spec.users
        message: a user is listed twice
        fix: Merge the entries
      - <<: *refused
        each: spec.pxc.replicationChannels[]
        when: "!item.isSource && (empty(item.sourcesList) || spec.pxc.replicationChannels.exists(c, c.isSource))"
        path: item
        message: channels must all be sources or all replicas, and a replica needs a sourcesList
        fix: Correct channel {{item.name}}

      - rule: secret-changed
        severity: disruptive
        when: rotated.exists(key, !key.startsWith('pmm'))
        path: spec.secretsName
        values: "[usersSecret, passwords]"
        message: >-
          the operator sets new passwords for {{rotated.filter(key, !key.startsWith('pmm'))}} from Secret
          {{usersSecret}}, and clients with the old ones are locked out
        fix: Keep the passwords, or restart those clients with the new ones
        source: users
      - rule: secret-changed
        severity: disruptive
        each: spec.users[]
        let: {password: "secret(item.passwordSecretRef.name)[coalesce(item.passwordSecretRef.key, 'password')]"}
        when: has(password) && has(old(password)) && changed(password)
        path: item.passwordSecretRef
        message: the operator sets a new password for {{item.name}}, and clients with the old one are locked out
        fix: Keep the password, or restart its clients with the new one

    removed:
      - rule: data-deleted
        when: deletesData
        message: >-
          {{'delete-pxc-pvc' in finalizers ? 'its delete-pxc-pvc finalizer deletes the data volumes and the Secrets'
            : 'it has no volume claims, so its data goes with its pods'}}
        fix: Keep the resource, or first apply a release without that finalizer
        source: controller

    set:
      config: {path: spec.pxc.configuration, format: properties, section: mysqld}
      growthSwitches: [spec.storageScaling.enableVolumeScaling, spec.enableVolumeExpansion]
    view:
      config: "{{size(properties(spec.pxc.configuration))}} settings"
      exposure: >-
        {{spec.haproxy.enabled
            ? 'HAProxy, ' + coalesce(spec.haproxy.exposePrimary.type, spec.haproxy.serviceType, 'ClusterIP')
          : spec.proxysql.enabled
            ? 'ProxySQL, ' + coalesce(spec.proxysql.expose.type, spec.proxysql.serviceType, 'ClusterIP') : 'no proxy'}}
      tls: "{{tlsOn ? 'on' : 'off'}}"
      secrets: "{{[usersSecret] + (tlsOn ? sslSecrets : [])}}"
      backup: >-
        {{empty(spec.backup.schedule) ? 'no schedule' : spec.backup.schedule.map(s, s.schedule + ' to ' + s.storageName)
        }}{{spec.backup.pitr.enabled ? ', with point-in-time recovery' : ''}}
      monitoring: "{{pmmOn ? 'PMM' : 'off'}}"
      deletion: "volumes are {{deletesData ? 'deleted' : 'kept'}}"
      state: >-
        {{has(metadata.deletionTimestamp) ? 'deleting' : status.state in ['ready', 'paused', 'error'] ? status.state
          : status.conditions.exists(c, c.type == 'ready') ? 'updating' : 'creating'}}

    settled:
      ready: >-
        status.observedGeneration == metadata.generation && status.state == (spec.pause ? 'paused' : 'ready')
        && !has(metadata.annotations['percona.com/pvc-resize-in-progress'])
      # On an error the operator leaves observedGeneration as it was.
      failed: status.state == 'error'
      waiting: spec.updateStrategy == 'OnDelete' && status.state == 'initializing'
      message: "{{status.message}}"
      gate: "status.state is {{spec.pause ? 'paused' : 'ready'}} at the new generation"

    doctor:
      madeFor: >-
        metadata.labels['app.kubernetes.io/part-of'] == 'percona-xtradb-cluster'
          && (kind == 'Secret' || name.matches('^(datadir|proxydata)-')) ? metadata.labels['app.kubernetes.io/instance']
        : kind == 'Secret' && name.startsWith('internal-') && 'xtrabackup' in keys ? name.substring(9, size(name))
        : null
      needs: "[usersSecret, 'internal-' + name, coalesce(spec.vaultSecretName, name + '-vault')] + sslSecrets"
      credentials:
        secrets: usersSecret
        keys: [root, xtrabackup, monitor, proxyadmin, operator, replication]
      certificates:
        secrets: "tlsOn ? sslSecrets + [name + '-ca-cert'] : []"
        names: spec.tls.SANs
      backups:
        group: pxc.percona.com
        kind: PerconaXtraDBClusterBackup
        when: item.spec.pxcCluster == name && item.status.state == 'Succeeded'
        finished: coalesce(item.status.completed, item.metadata.creationTimestamp)
        schedules: spec.backup.schedule.map(task, task.schedule)
        request: >-
          {'apiVersion': 'pxc.percona.com/v1', 'kind': 'PerconaXtraDBClusterBackup', 'metadata': {'generateName': name + '-'},
           'spec': {'pxcCluster': name, 'storageName': first(spec.backup.schedule).storageName}}

lifecycle:
  volume-growth: [flag, "From 1.14, with enableVolumeExpansion; from 1.20, storageScaling.enableVolumeScaling"]
  scale-up: [automatic, New members join by state transfer]
  scale-down: [automatic, "The highest ordinal goes; 3 or 5 members unless unsafeFlags.pxcSize"]
  config-change: [automatic, Any change to the text restarts the members]
  orphan-claims: [flag, "The delete-pxc-pvc finalizer deletes them with the cluster; scaling down keeps them"]
  stuck-rollout: [manual, "SmartUpdate waits for every member: revert the change, then delete the broken pod"]
  leader-last: [flag, "updateStrategy: SmartUpdate"]
  many-namespaces: [flag, WATCH_NAMESPACE]
  secrets: [automatic, Generates the system users' passwords and rotates them when the Secret changes]
  monitoring: [flag, "pmm.enabled adds a sidecar, which restarts every pod"]
  encryption: [flag, TLS is on by default; encryption at rest needs a Vault Secret]
  autoscaling: [flag, "Volumes only, from 1.20: storageScaling.autoscaling"]

# From the files of https://github.com/Percona-Lab/percona-version-service. A tag is the version, except in the
# operator's own repository, where older agents were tagged like 1.13.0-haproxy. XtraBackup 8.4 is listed as a series
# only, so that no ladder stops at one of its builds while MySQL is still at 8.0.
import: >-
  file.versions.filter(entry, entry.product == 'pxc-operator' && entry.operator.atLeast('1.10'))
  .map(entry, cel.bind(builds,
    {'operator': entry.matrix.operator, 'mysql': entry.matrix.pxc, 'haproxy': entry.matrix.haproxy,
     'proxysql': entry.matrix.proxysql, 'backup': entry.matrix.backup, 'pmm': entry.matrix.pmm}
    .transformMap(knob, table, table.transformList(number, build, cel.bind(ref, image(build.image_path),
      {'version': ref.name.endsWith('-operator') ? number : ref.tag, 'tag': ref.tag,
       'digests': !(knob in ['operator', 'mysql']) ? null
         : [build.image_hash, build.image_hash_arm64].filter(hash, !empty(hash)).map(hash, 'sha256:' + hash)}))),
    {'version': entry.operator,
     'builds': builds.transformMap(knob, all, all.filter(build, knob != 'backup' || build.version.below('8.4'))),
     'certifies': omit(builds, 'operator').transformMap(knob, all,
       all.map(build, knob == 'backup' && build.version.within('8.4') ? '8.4' : build.version).distinct())}))
