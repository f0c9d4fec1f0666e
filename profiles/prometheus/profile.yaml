# Read from the operator's source. No running operator has confirmed it.
format: 1
title: Prometheus Operator

sources:
  server: https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/server/statefulset.go
  alertmanager: https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/alertmanager/statefulset.go
  storage: https://prometheus-operator.dev/docs/platform/storage/
  controller: https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/server/operator.go
  tsdb: https://prometheus.io/docs/prometheus/latest/storage/
  migration: https://prometheus.io/docs/prometheus/latest/migration/

operator:
  images: prometheus-operator
  # Alertmanagers have a list of their own.
  watches: >-
    empty(coalesce(operator.flags['prometheus-instance-namespaces'], operator.flags.namespaces)) ? null
    : ['prometheus', 'alertmanager'].map(kind, coalesce(operator.flags[kind + '-instance-namespaces'], operator.flags.namespaces))
      .filter(list, has(list)).join(',')
  downgrade: allowed
  source: server
  rules:
    - rule: restart
      let:
        # Without the flag, the reloader's image has the operator's version.
        reloader: merge({'prometheus-config-reloader':operator.version}, pick(operator.flags, ['*config-reloader*']))
      when: changed(reloader) || changed(release.defaults) || changed(series(operator.version)) || changed(operator.flags.labels)
      path: spec.template.spec.containers[].image
      message: This step can restart the datastores that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: server

groups:
  pod:
    - {use: pod-scheduling, at: spec}
    - {use: pod-image-pull, at: spec}
    - {use: pod-service-account, at: spec}
    - {use: pod-volumes, at: spec}
    - {name: the image, path: [spec.image, spec.baseImage, spec.tag, spec.sha], value: serverImage}
    - {path: spec.version, value: "coalesce(version(tag), tag)"}
    - {name: the operator's --localhost, value: "coalesce(flags.localhost, 'localhost')"}
    - name: the config reloader, which follows the operator
      value: >-
        !hasOperator ? null
        : merge({'prometheus-config-reloader': reloaderImage}, pick(operator.flags, ['*config-reloader*']))
    - {path: spec.containers, compare: pod}
    - {path: spec.initContainers, compare: pod}
    - {path: spec.enableServiceLinks, compare: exact}
    - {path: spec.hostUsers, compare: exact}
    - {path: spec.logFormat, default: logfmt}
    - {path: spec.logLevel, default: info}
    - {path: spec.portName, default: web}
    - {path: spec.routePrefix, default: /}
    - {path: spec.web, except: [httpConfig]}
    - spec.additionalArgs
    - spec.configMaps
    - spec.dnsConfig
    - spec.dnsPolicy
    - spec.enableFeatures
    - spec.externalUrl
    - spec.hostAliases
    - spec.hostNetwork
    - spec.listenLocal
    - spec.podMetadata
    - spec.secrets
    - spec.securityContext
    - {path: spec.storage, except: [volumeClaimTemplate]}
    # Kubernetes refuses to change these, so the operator deletes the StatefulSet with its pods and makes it again.
    - name: a field that recreates the StatefulSet
      path: [spec.storage.volumeClaimTemplate, spec.serviceName, spec.podManagementPolicy]
      value: immutable
      outage: "true"
      source: storage
    - {name: "the operator's --labels, which recreates the StatefulSet", value: selector, outage: "true"}
  claims:
    - name: "{{claimName}}"
      size: spec.storage.volumeClaimTemplate.spec.resources.requests.storage
      class: spec.storage.volumeClaimTemplate.spec.storageClassName
      growth:
        - rule: edit-ignored
          when: "!old(deletesClaims)"
          path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage
          message: The operator recreates the StatefulSet but leaves the existing PVCs at their size
          fix: Pause the resource, grow each PVC, delete the StatefulSet with --cascade=orphan, and resume
          source: storage
  rules:
    - rule: data-stranded
      when: old(onClaims) && (!onClaims || changed(claimName))
      path: [spec.storage.volumeClaimTemplate.metadata.name, spec.storage]
      message: The pods restart on empty storage, without what the PVCs {{old(claimName)}}-* hold
      fix: Keep the PVC template and its name
      source: storage
    - rule: data-stranded
      when: onClaims && old(onClaims)
      changes: spec.storage.disableMountSubPath
      path: spec.storage.disableMountSubPath
      message: The pods mount another directory of their PVCs, so they start without their data
      fix: Leave this field as it was, or move the files to or from {{program}}-db/ while the pods are stopped
      source: storage
    - rule: data-deleted
      when: old(deletesClaims) && recreates && !spec.paused
      path: [spec.storage.volumeClaimTemplate, spec.serviceName, spec.podManagementPolicy]
      values: "[immutable, selector]"
      message: The operator deletes the StatefulSet to make this change, and whenDeleted, which is Delete, takes the PVCs with it
      fix: Set persistentVolumeClaimRetentionPolicy.whenDeleted to Retain in an earlier release
      source: storage
    - rule: data-deleted
      when: onClaims && spec.replicas == 0 && changed(spec.replicas) && claimPolicy.whenScaled == 'Delete'
      path: spec.replicas
      message: The retention policy deletes the PVC of each pod that goes, and all of them go
      fix: Set persistentVolumeClaimRetentionPolicy.whenScaled to Retain first
      source: storage
    - rule: edit-ignored
      when: onClaims && old(onClaims) && !old(deletesClaims) && changed(claim.spec.storageClassName)
      path: spec.storage.volumeClaimTemplate.spec.storageClassName
      message: The existing PVCs stay on their class
      fix: Move the data to new PVCs yourself
      source: storage
    - rule: access-revoked
      when: spec.listenLocal && has(old(name)) && !old(spec.listenLocal)
      path: spec.listenLocal
      message: It will listen only inside its pod, so clients of its Service are cut off
      fix: Send them through a proxy in the pod, and accept this finding
      source: server
    - rule: access-revoked
      when: has(old(name)) && changed(has(spec.web.tlsConfig))
      path: [spec.web.tlsConfig, spec.web]
      message: "It will serve only {{has(spec.web.tlsConfig) ? 'HTTPS' : 'HTTP'}}, so clients that use the other are cut off"
      fix: Change the clients at the same time, and accept this finding
      source: server
    - rule: spec-rejected
      let:
        taken: spec.additionalArgs.map(arg, arg.name).filter(arg, arg in ownFlags)
      when: "!empty(taken)"
      path: spec.additionalArgs
      values: taken
      message: The operator sets {{taken}} itself, and stops updating the StatefulSet while additionalArgs has it too
      fix: Use the resource's own field for it
      source: server
    - rule: reference-missing
      over: spec.secrets
      when: has(old(name)) && has(old(secret(item))) && !has(secret(item))
      path: spec.secrets
      values: item
      message: The Secret {{item}} goes, and the next pod cannot start without it
      fix: Keep it, or take it out of spec.secrets too
      source: server
    - rule: reference-missing
      over: spec.configMaps
      when: has(old(name)) && has(old(lookup('ConfigMap', item))) && !has(lookup('ConfigMap', item))
      path: spec.configMaps
      values: item
      message: The ConfigMap {{item}} goes, and the next pod cannot start without it
      fix: Keep it, or take it out of spec.configMaps too
      source: server
    - rule: edit-deferred
      severity: unknown
      when: old(spec.paused) && !spec.paused
      path: spec.paused
      message: The operator now carries out every edit that was made during the pause, which may restart the pods
      fix: Compare with the state from before the pause, and accept this finding
      source: server
    - rule: cannot-judge
      when: >-
        hasOperator && old(hasOperator) && changed(series(operator.version)) && !changed([reloaderImage, serverImage, tag])
        && !onHold
      values: operator.version
      message: The images are pinned, but operator {{operator.version}} may build the pods differently, which would restart them
      fix: Apply it when a restart suits you, and accept this finding
      source: server

datastores:
  - id: server
    group: monitoring.coreos.com
    kind: Prometheus
    engine: Prometheus
    include: pods
    let:
      program: "'prometheus'"
      # An unlisted release is read as the one before it.
      known: >-
        !hasOperator || !has(operator.version) ? catalogue.releases.last()
        : coalesce(catalogue.releases.filter(each, operator.version.atLeast(each.version)).last(), catalogue.releases[0])
      tag: coalesce(spec.version, known.defaults[program])
      flags: "hasOperator ? operator.flags : {}"
      repository: coalesce(spec.baseImage, flags[program + '-default-base-image'], 'quay.io/prometheus/' + program)
      derivedImage: >-
        !empty(spec.sha) ? repository + '@sha256:' + spec.sha : repository + ':' + coalesce(spec.tag, tag)
      serverImage: coalesce(byKey(spec.containers, 'name')[program].image, spec.image, derivedImage)
      thanosImage: >-
        coalesce(spec.thanos.baseImage, flags['thanos-default-base-image'], 'quay.io/thanos/thanos') + ':'
        + coalesce(spec.thanos.tag, spec.thanos.version, known.defaults.thanos)
      ownFlags: >-
        ['config.file', 'storage.tsdb.path', 'web.route-prefix', 'web.config.file']
        + (empty(spec.enableFeatures) ? [] : ['enable-feature']) + (empty(spec.externalUrl) ? [] : ['web.external-url'])
        + (spec.reloadStrategy == 'ProcessSignal' ? [] : ['web.enable-lifecycle'])
        + (has(retention) && version(tag).below('3.11') ? ['storage.tsdb.retention.time'] : [])
      reloaderImage: >-
        !hasOperator ? null : coalesce(operator.flags['prometheus-config-reloader'],
          'quay.io/prometheus-operator/prometheus-config-reloader:v' + string(operator.version))
      claim: spec.storage.volumeClaimTemplate
      onClaims: has(claim) && !has(spec.storage.emptyDir) && !has(spec.storage.ephemeral)
      claimName: coalesce(claim.metadata.name, program + '-' + name + '-db')
      claimPolicy: spec.persistentVolumeClaimRetentionPolicy
      deletesClaims: onClaims && claimPolicy.whenDeleted == 'Delete'
      immutable: >-
        {'service': coalesce(spec.serviceName, program + '-operated'),
         'policy': coalesce(spec.podManagementPolicy, 'Parallel'),
         'claim': !onClaims ? null : merge({'accessModes': ['ReadWriteOnce'], 'volumeMode': 'Filesystem'},
           omit(claim.spec, ['resources']),
           {'name': claimName, 'labels': claim.metadata.labels, 'annotations': claim.metadata.annotations,
            'size': quantity(claim.spec.resources.requests.storage)})}
      selector: string(flags.labels).findAll('[^,]+').sort()
      recreates: changed(immutable) || changed(selector)
      onHold: spec.paused || spec.updateStrategy.type == 'OnDelete' && !recreates
      conditions: byKey(status.conditions, 'type')
      isSettled: >-
        ['Available', 'Reconciled'].all(type, conditions[type].observedGeneration == metadata.generation
          && (conditions[type].status == 'True' || type == 'Available' && spec.replicas == 0))
        && status.updatedReplicas == status.replicas
      # With only a size, there is no limit on age.
      retention: "coalesce(spec.retention, empty(spec.retentionSize) ? '24h' : null)"
      seconds: >-
        {'retention': retention, 'interval': coalesce(spec.scrapeInterval, '30s'), 'timeout': spec.scrapeTimeout}
        .transformMap(key, text, string(text).findAll('[0-9]+(ms|[ywdhms])').map(part, double(part.find('[0-9]+'))
          * {'y': 31536000, 'w': 604800, 'd': 86400, 'h': 3600, 'm': 60, 's': 1, 'ms': 0.001}[part.find('[a-z]+')]).sum())
      # Prometheus reads GB as GiB. Zero is no limit, and with neither limit it keeps 15 days.
      maxBytes: >-
        quantity(coalesce(string(spec.retentionSize).find('^[0-9.]+'), '0') + string(spec.retentionSize).find('[KMGTPE]')
          + (string(spec.retentionSize).matches('[KMGTPE]') ? 'i' : ''))
      maxAge: "seconds.retention > 0 || maxBytes > 0 ? seconds.retention : 15 * 86400"
      reloadsRetention: hasOperator && known.version.atLeast('0.92') && version(tag).atLeast('3.11')
      # Without PVCs, a restart loses every sample whatever the limits are.
      keepsSamples: onClaims && old(onClaims) || reloadsRetention
      shards: max(1, spec.shards)
      featureGates: properties(string(flags['feature-gates']).replace(',', '\n'))
      keepsShards: >-
        spec.shardRetentionPolicy.whenScaled == 'Retain'
        && bool(coalesce(featureGates.PrometheusShardRetentionPolicy, hasOperator && known.version.atLeast('0.92')))
    knobs:
      prometheus: &engine
        role: engine
        image: true
        path: spec.image
        default: "{{derivedImage}}"
        version: coalesce(version(image(serverImage).tag), version(tag))
    images:
      - &reloader {name: the config reloader, value: reloaderImage}
      - &thanos {name: the Thanos image, path: spec.thanos.image, when: has(spec.thanos), default: "{{thanosImage}}"}
      - spec.containers[].image
      - spec.initContainers[].image
    workloads:
      - name: "prometheus-{{name}}{{item == 0 ? '' : '-shard-' + string(item)}}"
        over: range(shards)
        members: {path: spec.replicas, default: 1}
        resources: spec.resources
        held: onHold
        source: server
        inputs:
          - use: pod
          - {path: spec.retention, value: retention, when: "!reloadsRetention"}
          - {path: spec.retentionSize, when: "!reloadsRetention"}
          - {path: spec.reloadStrategy, default: HTTP}
          - {path: spec.walCompression, compare: exact}
          - {path: spec.automountServiceAccountToken, default: true}
          - {path: spec.terminationGracePeriodSeconds, default: 600}
          - {name: the reloader's web settings, path: spec.web, compare: presence}
          - *thanos
          - {path: spec.thanos, except: [image], when: has(spec.thanos),
             fill: {version: "{{has(spec.thanos.image) ? null : known.defaults.thanos}}"}}
          - {path: spec.runtime.goGC, when: "version(tag).below('2.53')"}
          - {path: spec.queryLogFile, value: "!empty(spec.queryLogFile) && !spec.queryLogFile.contains('/')"}
          - {path: spec.scrapeFailureLogFile,
             value: "!empty(spec.scrapeFailureLogFile) && !spec.scrapeFailureLogFile.contains('/')"}
          - {name: the OTLP receiver, path: [spec.enableOTLPReceiver, spec.otlp],
             value: "coalesce(spec.enableOTLPReceiver, has(spec.otlp))"}
          - name: remote write's message version
            path: spec.remoteWrite
            value: >-
              spec.remoteWrite.exists(write, write.messageVersion == 'V2.0')
              && (version(tag).below('3.4') || known.version.below('0.86'))
          - name: out-of-order samples
            path: spec.tsdb
            value: >-
              has(spec.tsdb.outOfOrderTimeWindow)
              && (spec.disableCompaction || has(spec.thanos.objectStorageConfig) || has(spec.thanos.objectStorageConfigFile))
          - path: spec.tsdb.chunkEncoding
            value: spec.tsdb.chunkEncoding.floats == 'Xor2' && !('xor2-encoding' in spec.enableFeatures)
          - spec.allowOverlappingBlocks
          - spec.disableCompaction
          - spec.enableAdminAPI
          - spec.enableRemoteWriteReceiver
          - spec.maximumStartupDurationSeconds
          - spec.query
          - spec.remoteWriteReceiverMessageVersions
          - spec.resources
          - spec.rules
          - spec.shardingStrategy
        volumes: {use: claims}
    fields:
      live: [
        spec.additionalAlertManagerConfigs, spec.additionalAlertRelabelConfigs, spec.additionalScrapeConfigs,
        spec.alerting,
        spec.apiserverConfig, spec.arbitraryFSAccessThroughSMs, spec.bodySizeLimit, spec.convertClassicHistogramsToNHCB,
        spec.enforcedBodySizeLimit, spec.enforcedKeepDroppedTargets, spec.enforcedLabelLimit,
        spec.enforcedLabelNameLengthLimit, spec.enforcedLabelValueLengthLimit, spec.enforcedNamespaceLabel,
        spec.enforcedSampleLimit, spec.enforcedTargetLimit, spec.evaluationInterval, spec.excludedFromEnforcement,
        spec.exemplars, spec.externalLabels, spec.ignoreNamespaceSelectors, spec.keepDroppedTargets, spec.labelLimit,
        spec.labelNameLengthLimit, spec.labelValueLengthLimit, spec.minReadySeconds, spec.nameEscapingScheme,
        spec.nameValidationScheme, spec.overrideHonorLabels, spec.overrideHonorTimestamps, spec.paused,
        spec.persistentVolumeClaimRetentionPolicy, spec.podMonitorNamespaceSelector, spec.podMonitorSelector,
        spec.podTargetLabels, spec.probeNamespaceSelector, spec.probeSelector, spec.prometheusExternalLabelName,
        spec.prometheusRulesExcludedFromEnforce, spec.remoteRead, spec.replicaExternalLabelName,
        spec.ruleNamespaceSelector, spec.ruleQueryOffset, spec.ruleSelector, spec.runtime, spec.sampleLimit,
        spec.scrapeClasses, spec.scrapeClassicHistograms, spec.scrapeConfigNamespaceSelector, spec.scrapeConfigSelector,
        spec.scrapeInterval, spec.scrapeNativeHistograms, spec.scrapeProtocols, spec.scrapeTimeout,
        spec.serviceDiscoveryRole, spec.serviceMonitorNamespaceSelector, spec.serviceMonitorSelector,
        spec.shardRetentionPolicy, spec.shards, spec.targetLimit, spec.tracingConfig, spec.updateStrategy]
    rules:
      - use: rules
      - rule: engine-downgrade
        when: onClaims && old(onClaims) && old(prometheus.version).atLeast('3.0') && prometheus.version.below('2.55')
        path: [spec.image, spec.version]
        message: Prometheus before 2.55 cannot read the blocks that Prometheus 3 wrote
        fix: Go no further back than 2.55
        source: migration
      - rule: version-skew
        when: reloadsRetention && image(serverImage).name == program && prometheus.version.atLeast('2') && prometheus.version.below('3.11')
        path: [spec.version, spec.image]
        values: prometheus.version
        message: The operator writes a configuration for Prometheus {{tag}}, which the image's {{prometheus.version}} cannot load
        fix: Set spec.version to the version in the image
        source: server
      - rule: spec-rejected
        when: seconds.timeout > seconds.interval
        path: spec.scrapeTimeout
        values: "[spec.scrapeTimeout, spec.scrapeInterval]"
        message: A scrape timeout of {{spec.scrapeTimeout}} is longer than the interval, so no new configuration takes effect
        fix: Keep scrapeTimeout at or below scrapeInterval, which is 30s by default
        source: controller
      - rule: data-deleted
        when: maxAge > 0 && (maxAge < old(maxAge) || old(maxAge) == 0) && keepsSamples
        path: [spec.retention, spec.retentionSize]
        values: maxAge
        message: >-
          Retention falls from {{old(maxAge) == 0 ? 'no limit on age' : old(retention)}} to
          {{seconds.retention > 0 ? retention : '15d'}}, so Prometheus deletes the older samples
        fix: Accept the finding if that is what you mean
        source: tsdb
      - rule: data-deleted
        when: maxBytes > 0 && maxBytes < old(maxBytes) && keepsSamples
        path: spec.retentionSize
        message: >-
          The size limit falls from {{old(spec.retentionSize)}} to {{spec.retentionSize}}, so Prometheus deletes its oldest
          samples until the rest fit
        fix: &fits Accept the finding if prometheus_tsdb_storage_blocks_bytes and the WAL fit, or if the oldest samples may go
        source: tsdb
      - rule: data-deleted
        severity: unknown
        when: maxBytes > 0 && old(maxBytes) == 0 && keepsSamples
        path: spec.retentionSize
        message: The size limit is new. If Prometheus already holds more than {{spec.retentionSize}}, it deletes its oldest samples
        fix: *fits
        source: tsdb
      - rule: data-deleted
        when: shards < old(shards) && !keepsShards && old(deletesClaims || !onClaims)
        path: spec.shards
        message: Shards go from {{old(shards)}} to {{shards}}, and the samples of those that go are deleted with their volumes
        fix: &retain Set shardRetentionPolicy.whenScaled to Retain, which before operator 0.92 needs its feature gate
        source: controller
      - rule: data-stranded
        severity: disruptive
        when: shards < old(shards) && !keepsShards && old(onClaims && !deletesClaims)
        path: spec.shards
        message: Shards go from {{old(shards)}} to {{shards}}. The PVCs of those that go stay, but no query reaches their samples
        fix: *retain
        source: controller
      - rule: manual-step
        severity: disruptive
        when: shards > 1 && old(shards) == 1 && !has(spec.thanos)
        path: spec.shards
        message: Each shard scrapes only some of the targets, so a query or a rule on one Prometheus sees part of the data
        fix: Query all shards together, with Thanos or through remote write, and accept this finding
        source: controller
    removed:
      - rule: data-deleted
        when: deletesClaims
        message: Its retention policy deletes the PVCs with it
        fix: Keep the resource, or first set persistentVolumeClaimRetentionPolicy.whenDeleted to Retain
        source: storage
    view:
      deletion: "{{!onClaims ? 'it has no claims' : deletesClaims ? 'volumes are deleted' : 'volumes are kept'}}"
      state: >-
        {{has(metadata.deletionTimestamp) ? 'deleting' : spec.paused ? 'paused' : isSettled ? 'ready'
          : conditions.Reconciled.status == 'False' ? 'error' : has(conditions.Available) ? 'updating' : 'creating'}}
    settled:
      ready: isSettled
      failed: conditions.Reconciled.status == 'False' && conditions.Reconciled.observedGeneration == metadata.generation
      waiting: spec.paused
      message: "{{conditions.Reconciled.message}}"
      gate: the conditions Available and Reconciled are true at the new generation
    doctor:
      madeFor: "kind == 'PersistentVolumeClaim' ? metadata.labels.prometheus : null"

  - extends: server
    kind: Alertmanager
    engine: Alertmanager
    let:
      program: "'alertmanager'"
      ownFlags: >-
        ['config.file', 'storage.path', 'data.retention', 'web.listen-address', 'web.route-prefix', 'cluster.peer',
         'cluster.reconnect-timeout']
    knobs:
      alertmanager: *engine
    images: [*reloader, "spec.containers[].image", "spec.initContainers[].image"]
    workloads:
      - name: alertmanager-{{name}}
        members: {path: spec.replicas, default: 1}
        resources: spec.resources
        held: onHold
        source: alertmanager
        inputs:
          - use: pod
          - {name: the list of peers, path: spec.replicas, default: 1}
          - {name: the operator's --cluster-domain, value: "flags['cluster-domain']"}
          - {path: spec.retention, default: 120h}
          - {path: spec.automountServiceAccountToken, compare: exact}
          - {path: spec.terminationGracePeriodSeconds, default: 120}
          - {path: spec.resources, fill: {requests: {memory: 200Mi}}}
          - {path: spec.minReadySeconds, when: "version(tag).atLeast('0.30')"}
          - {path: spec.alertmanagerConfiguration, value: spec.alertmanagerConfiguration.templates}
          - spec.additionalPeers
          - spec.clusterAdvertiseAddress
          - spec.clusterGossipInterval
          - spec.clusterLabel
          - spec.clusterPeerTimeout
          - spec.clusterPushpullInterval
          - spec.clusterTLS
          - spec.forceEnableClusterMode
          - spec.limits
        volumes: {use: claims}
    fields:
      live: [spec.alertmanagerConfigMatcherStrategy, spec.alertmanagerConfigNamespaceSelector,
             spec.alertmanagerConfigSelector, spec.configSecret, spec.paused, spec.persistentVolumeClaimRetentionPolicy,
             spec.updateStrategy]
    rules: {use: rules}
    doctor:
      madeFor: "kind == 'PersistentVolumeClaim' ? metadata.labels.alertmanager : null"

lifecycle:
  volume-growth: [manual, "Grow each PVC, then orphan-delete the StatefulSet"]
  scale-up: [automatic, A new Prometheus replica starts empty]
  scale-down: [automatic, The highest ordinal goes]
  config-change: [automatic, A sidecar reloads the configuration; flags restart the pods]
  orphan-claims: [flag, persistentVolumeClaimRetentionPolicy]
  stuck-rollout: [manual, "Revert the change, then delete the pod"]
  leader-last: [automatic, There is no leader]
  many-namespaces: [automatic, "Watches all, unless --namespaces is given"]
  secrets: [manual, Mounts the Secrets that you name]
  monitoring: [automatic, Both serve their own metrics]
  encryption: [flag, "spec.web.tlsConfig; at rest, by the storage class"]
  autoscaling: [manual, The resource has a scale subresource]
