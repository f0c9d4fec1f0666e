format: 1
title: MariaDB Operator

sources:
  pods: https://github.com/mariadb-operator/mariadb-operator/blob/v26.6.0/pkg/builder/pod_builder.go
  types: https://github.com/mariadb-operator/mariadb-operator/blob/v26.6.0/api/v1alpha1/mariadb_types.go
  webhook: https://github.com/mariadb-operator/mariadb-operator/blob/v26.6.0/internal/webhook/v1alpha1/mariadb_webhook.go
  controller: https://github.com/mariadb-operator/mariadb-operator/tree/v26.6.0/internal/controller
  statefulset: https://github.com/mariadb-operator/mariadb-operator/tree/v26.6.0/pkg/controller/statefulset
  sql: https://github.com/mariadb-operator/mariadb-operator/blob/v26.6.0/pkg/controller/sql/finalizer.go
  updates: https://github.com/mariadb-operator/mariadb-operator/blob/v26.6.0/docs/updates.md
  releases: https://github.com/mariadb-operator/mariadb-operator/tree/v26.6.0/docs/releases
  upgrade: https://mariadb.com/kb/en/upgrading-between-major-mariadb-versions/
  downgrade: https://mariadb.com/kb/en/downgrading-between-major-versions-of-mariadb/

operator:
  images: mariadb-operator
  # The webhook and the certificate controller run the same image, each with a subcommand.
  when: "!spec.template.spec.containers.exists(c, first(c.args) in ['webhook', 'cert-controller'])"
  watches: operator.env.WATCH_NAMESPACE
  settings: "{'namespace': ns, 'account': spec.template.spec.serviceAccountName}"
  downgrade: allowed
  source: releases
  rules:
    - rule: version-skip
      let:
        passed: >-
          catalogue.data.operatorStops.filter(stop,
            old(series(operator.version)).below(stop) && stop.below(series(operator.version)))
      when: changed(operator.version) && !empty(passed)
      message: operator {{old(operator.version)}} → {{operator.version}} skips {{passed}}, which the vendor forbids
      fix: Upgrade to {{first(passed)}} first, and follow its upgrade guide
      source: releases
    - rule: restart
      when: changed(operator.version.atLeast('25.10'))
      path: spec.template.spec.containers[].image
      message: This step restarts the Galera and replication clusters that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: releases
    - rule: restart
      severity: advice
      when: changed(operator.version) && !changed(operator.version.atLeast('25.10'))
      path: spec.template.spec.containers[].image
      message: This step restarts any MariaDB with autoUpdateDataPlane, and no MariaDB is in the source
      fix: To see what restarts, compare with a cluster or join their manifests, as A,B
      source: updates

groups:
  container:
    - $.command
    - $.args
    - $.securityContext
    - $.volumeMounts
    - {path: $.lifecycle, when: op.atLeast('26.6')}
    - {use: pod-environment}
    # A probe without a handler of its own starts from the operator's timings.
    - {path: $.livenessProbe, fill: "{{probeDefaults.livenessProbe}}", compare: pod}
    - {path: $.readinessProbe, fill: "{{probeDefaults.readinessProbe}}", compare: pod}
    - {path: $.startupProbe, fill: "{{probeDefaults.startupProbe}}", compare: pod}
  # The agent and init container that Galera and replication add. Their images are an input of their own.
  data-plane:
    - {path: $.initContainer, except: image}
    - path: $.agent
      except: [image, basicAuth, kubernetesAuth]
      fill: {port: 5555, probePort: 5566, gracefulShutdownTimeout: 1s}
    - name: the agent's authentication
      path: [$.agent.basicAuth, $.agent.kubernetesAuth]
      differs: changed(pick($.agent, ['*Auth'])) && !(old(live) && empty(pick($.agent, ['*Auth'])))

datastores:
  - group: k8s.mariadb.com
    kind: MariaDB
    engine: MariaDB
    include: [pods, engine-step]
    parts:
      databases: {group: k8s.mariadb.com, kind: Database, when: &own "item.spec.mariaDbRef.name == name
        && coalesce(item.spec.mariaDbRef.namespace, ns) == ns && item.spec.mariaDbRef.kind != 'ExternalMariaDB'"}
      users: {group: k8s.mariadb.com, kind: User, when: *own}
      grants: {group: k8s.mariadb.com, kind: Grant, when: *own}
    restores: {group: k8s.mariadb.com, kind: Restore, when: *own}
    knobs:
      mariadb: {role: engine, image: true, path: spec.image, default: "{{defaultImage}}", once: true, source: types}
    facts:
      tls-enabled-applied:
        about: whether the manifest that was last applied holds tls.enabled
        check: look at the deployed manifest, as with helm get manifest
        value: >-
          cel.bind(applied, yaml(metadata.annotations['kubectl.kubernetes.io/last-applied-configuration']),
          cel.bind(owners, metadata.managedFields.filter(entry, has(entry.fieldsV1['f:spec']['f:tls']['f:enabled'])),
            !live ? has(spec.tls.enabled) : has(applied) ? has(applied.spec.tls.enabled)
            : empty(owners) ? null : owners.exists(entry, entry.manager != 'mariadb-operator')))
    let:
      op: "hasOperator ? operator.version : catalogue.data.newest"
      env: "hasOperator ? operator.env : {}"
      defaultImage: coalesce(env.RELATED_IMAGE_MARIADB, releaseOf(op).defaultImage)
      operatorImage: >-
        hasOperator ? coalesce(env.MARIADB_OPERATOR_IMAGE, operator.image) : 'ghcr.io/mariadb-operator/mariadb-operator:' + op
      replicas: coalesce(spec.replicas, 1)
      galera: spec.galera.enabled == true
      replication: spec.replication.enabled == true
      topology: "galera ? spec.galera : replication ? spec.replication : null"
      hasDataPlane: galera || replication && op.atLeast('25.10')
      followsOperator: spec.updateStrategy.autoUpdateDataPlane == true
      strategy: coalesce(spec.updateStrategy.type, 'ReplicasFirstPrimaryLast')
      frozen: spec.suspend == true || strategy == 'Never'
      held: >-
        frozen || strategy == 'OnDelete'
        || strategy == 'RollingUpdate' && coalesce(spec.updateStrategy.rollingUpdate.partition, 0) >= max(replicas, 1)
      probeDefaults: >-
        {'livenessProbe': spec.livenessProbe, 'readinessProbe': spec.readinessProbe, 'startupProbe': spec.startupProbe}
        .transformMap(key, probe, hasDataPlane || empty(pick(probe, ['exec', 'httpGet', 'tcpSocket']))
          ? {'initialDelaySeconds': 20, 'timeoutSeconds': 5, 'periodSeconds': 10} : {})
      # Where the agent has no authentication written, an operator that watches only its own namespace gives it a password.
      ownNamespaceOnly: hasOperator && env.WATCH_NAMESPACE == operator.settings.namespace
      trustsOperator: >-
        hasDataPlane && hasOperator
        && (topology.agent.kubernetesAuth.enabled || !ownNamespaceOnly && empty(pick(topology.agent, ['*Auth'])))
      gainsPassword: >-
        hasDataPlane && old(trustsOperator) && ownNamespaceOnly && !old(ownNamespaceOnly) && !has(topology.agent.basicAuth)
      tlsOn: spec.tls.enabled != false
      # A section without `enabled` means off, unless the operator wrote that field while there was no section.
      tlsUnclear: has(spec.tls) && !has(spec.tls.enabled)
      gainsBootstrap: >-
        has(old(name)) && has(spec.bootstrapFrom) && !has(old(spec.bootstrapFrom)) && old(conditions.BackupRestored.status) != 'True'
      physicalBootstrap: >-
        spec.bootstrapFrom.backupRef.kind == 'PhysicalBackup' || spec.bootstrapFrom.backupContentType == 'Physical'
        || !empty(pick(spec.bootstrapFrom, ['volumeSnapshotRef', 'pointInTimeRecoveryRef']))
      # The operator keeps this up to date in a live resource, and a manifest without it leaves it there.
      primary: "coalesce(topology.primary.podIndex, old(live) && has(topology) ? old(topology.primary.podIndex) : null)"
      ephemeral: spec.storage.ephemeral == true
      # The commonest inputs of the pod. A rule cannot ask whether the workload restarts.
      replacesPod: >-
        changed([mariadb.value, tlsOn, merge({}, spec.inheritMetadata.annotations, spec.podMetadata.annotations),
                 ['limits', 'requests'].map(side, spec.resources[side].transformMap(what, amount, quantity(amount)))])
        || has(configText) && has(old(configText)) && changed(configText)
      losesPod: >-
        ephemeral && old(ephemeral && replicas > 0) && (replicas == 0 ? !frozen : replacesPod && !held)
      sharesVolume: galera && spec.galera.config.reuseStorageVolume == true
      rootSecret: "spec.rootEmptyPassword ? null : coalesce(spec.rootPasswordSecretKeyRef.name, name + '-root')"
      rootPassword: secret(rootSecret)[coalesce(spec.rootPasswordSecretKeyRef.key, 'password')]
      configRef: >-
        has(spec.myCnfConfigMapKeyRef) ? spec.myCnfConfigMapKeyRef
        : has(spec.myCnf) ? {'name': name + '-config', 'key': 'my.cnf'} : null
      configText: "has(spec.myCnf) ? spec.myCnf : has(configRef) ? lookup('ConfigMap', configRef.name).data[configRef.key] : null"
      # The operator writes the reference into the resource, where it outlives myCnf.
      configLingers: has(old(spec.myCnf)) && !has(configRef)
      certificates: >-
        pick(spec.tls, ['*SecretRef']).transformMap(key, ref, pick(secret(ref.name), ['tls.crt', 'ca.crt']))
      # Databases, Users and Grants that stay, and now name another server.
      repointed: >-
        old(databases + users + grants).filter(was, has(lookup(was.kind + '.k8s.mariadb.com', was.metadata.name))
          && !(databases + users + grants).exists(o, o.kind == was.kind && o.metadata.name == was.metadata.name))
      cordoned: spec.maintenance.enabled && (spec.maintenance.cordon || spec.maintenance.readOnly || spec.maintenance.drainConnections)
      conditions: byKey(status.conditions, 'type')
      failed: >-
        conditions.Ready.status == 'False'
        && conditions.Ready.reason in ['Failed', 'InitError', 'ScaleOutError', 'ReplicaRecoverError', 'ReplayBinlogsError']
      # Ready stays True while an update is pending.
      ready: >-
        (replicas == 0 || conditions.Ready.status == 'True' && (!galera || conditions.GaleraReady.status == 'True'))
        && ['Updated', 'StorageResized', 'PrimarySwitched', 'ScaledOut'].all(c, conditions[c].status != 'False')
    images:
      - {name: agent, path: [spec.galera.agent.image, spec.replication.agent.image], when: hasDataPlane, default: "{{operatorImage}}"}
      - name: init container
        path: [spec.galera.initContainer.image, spec.replication.initContainer.image]
        when: hasDataPlane
        default: "{{operatorImage}}"
      - name: exporter
        path: spec.metrics.exporter.image
        when: spec.metrics.enabled
        default: "{{coalesce(env.RELATED_IMAGE_EXPORTER, 'prom/mysqld-exporter:v0.15.1')}}"
      - "spec.initContainers[].image"
      - "spec.sidecarContainers[].image"
    workloads:
      - name: "{{name}}"
        members: {path: spec.replicas, default: 1}
        resources: spec.resources
        order: "{{strategy == 'RollingUpdate' ? 'by ordinal' : 'primary last'}}"
        held: held
        source: pods
        inputs:
          - {path: spec.image, value: mariadb.value}
          - {path: spec.imagePullPolicy, default: "{{image(mariadb.value).tag in ['latest', ''] ? 'Always' : 'IfNotPresent'}}"}
          - spec.imagePullSecrets
          - spec.resources
          - {use: container, at: spec}
          - {path: spec.port, default: 3306}
          - {path: spec.volumes, compare: pod}
          - {path: spec.initContainers, compare: pod}
          - {path: spec.sidecarContainers, compare: pod}
          - {path: spec.podSecurityContext, default: {runAsNonRoot: true, runAsUser: 999, runAsGroup: 999, fsGroup: 999}}
          - spec.nodeSelector
          - spec.priorityClassName
          - {use: pod-spread, at: spec}
          - path: spec.affinity
            value: >-
              merge(omit(spec.affinity, ['antiAffinityEnabled']),
              !spec.affinity.antiAffinityEnabled || has(spec.affinity.podAntiAffinity) ? null
              : {'podAntiAffinity': {'requiredDuringSchedulingIgnoredDuringExecution': [{
                  'labelSelector': {'matchExpressions': [{'key': 'app.kubernetes.io/instance', 'operator': 'In', 'values': [name]}]},
                  'topologyKey': 'kubernetes.io/hostname'}]}})
          - {path: spec.terminationGracePeriodSeconds, value: "op.atLeast('26.6') ? spec.terminationGracePeriodSeconds : null", default: 30}
          - {path: spec.enableServiceLinks, compare: exact}
          - {path: [spec.podMetadata, spec.inheritMetadata], value: "merge(spec.inheritMetadata, spec.podMetadata)"}
          # The pods carry a hash of the text, so a comment counts.
          - name: my.cnf
            path: [spec.myCnf, spec.myCnfConfigMapKeyRef]
            differs: >-
              !configLingers && (changed(pick(configRef, ['name', 'key']))
                || has(configText) && has(old(configText)) && changed(configText))
            source: updates
          - path: spec.tls.enabled
            # A deployer removes the field only if it wrote it, and leaves the one that the operator wrote.
            differs: >-
              changed(tlsOn) || changed(tlsUnclear) && tlsOn
              && (old(tlsUnclear) || has(old(spec.tls.enabled)) && (live || old(fact('tls-enabled-applied'))))
          - {path: spec.tls, except: [enabled, galeraSSTEnabled], when: tlsOn}
          - {path: spec.tls.galeraSSTEnabled, when: tlsOn && galera}
          - name: certificates
            path: [spec.tls.serverCertSecretRef, spec.tls.clientCertSecretRef, spec.tls.serverCASecretRef, spec.tls.clientCASecretRef]
            differs: >-
              tlsOn && certificates.exists(key, files, !empty(files) && !empty(old(certificates)[key]) && files != old(certificates)[key])
            source: updates
          - spec.galera.enabled
          - {name: Galera's list of members, path: spec.replicas, value: replicas, when: galera}
          - {path: spec.galera.sst, default: mariabackup, when: galera}
          - {path: spec.galera.replicaThreads, default: 1, when: galera}
          - {path: spec.galera.galeraLibPath, default: /usr/lib/galera/libgalera_smm.so, when: galera}
          - {path: spec.galera.providerOptions, when: galera}
          - {path: spec.multiCluster.enabled, when: galera && has(spec.galera.gtidDomainId) && has(spec.galera.serverId)}
          - {use: data-plane, at: spec.galera, when: galera}
          - spec.replication.enabled
          - {path: spec.replication.gtidStrictMode, value: spec.replication.gtidStrictMode != false, when: replication}
          - {path: spec.replication.semiSyncEnabled, value: spec.replication.semiSyncEnabled != false, when: replication}
          - {path: spec.replication.semiSyncAckTimeout, value: duration(spec.replication.semiSyncAckTimeout), when: replication}
          - {path: spec.replication.semiSyncWaitPoint, when: replication}
          - {path: spec.replication.syncBinlog, when: replication, compare: exact}
          - {path: spec.replication.standaloneProbes, when: replication}
          - {path: spec.replication.probesEnabled, when: replication && op.below('25.10')}
          - {path: spec.pointInTimeRecoveryRef, when: replication}
          - {use: data-plane, at: spec.replication, when: replication}
          # The operator writes its own image here once. autoUpdateDataPlane then moves the tag, and not the registry.
          - name: the images of the agent and init container
            path: [spec.galera.agent.image, spec.galera.initContainer.image, spec.replication.agent.image,
                   spec.replication.initContainer.image]
            differs: >-
              hasDataPlane && old(hasDataPlane) && ['agent', 'initContainer'].exists(c,
                cel.bind(was, old(coalesce(topology[c].image, operatorImage)),
                cel.bind(now, coalesce(topology[c].image, old(live || !has(topology[c].image)) ? was : operatorImage),
                  (followsOperator ? merge(image(operatorImage), pick(image(now), ['repository', 'registry', 'name'])) : image(now))
                  != old(followsOperator ? merge(image(operatorImage), pick(image(was), ['repository', 'registry', 'name'])) : image(was)))))
            source: updates
          - name: operator 25.10 changes the agent and init container
            when: galera || replication
            differs: changed(op.atLeast('25.10'))
            source: releases
          - name: the operator's CLUSTER_NAME
            differs: hasOperator && old(hasOperator) && changed(coalesce(env.CLUSTER_NAME, 'cluster.local'))
          - name: the agent is told the operator's new namespace or service account
            differs: >-
              trustsOperator && old(trustsOperator)
              && operator.settings.exists(key, now, has(now) && has(old(operator.settings)[key]) && now != old(operator.settings)[key])
          - {name: "the agent gets a password, since the operator now watches only its own namespace", differs: replication && gainsPassword}
        volumes:
          - name: storage
            size: {path: [spec.storage.size, spec.storage.volumeClaimTemplate.resources.requests.storage], when: "!ephemeral"}
            class: {path: [spec.storage.storageClassName, spec.storage.volumeClaimTemplate.storageClassName]}
            growth:
              - rule: feature-gated
                when: spec.storage.resizeInUseVolumes == false
                message: resizeInUseVolumes is off, so only new PVCs get the new size
                fix: Turn on spec.storage.resizeInUseVolumes, or grow the PVCs by hand
                source: controller
    gates:
      - {path: [spec.storage.pvcRetentionPolicy, spec.cleanupPolicy], since: 25.10.4}
      - {path: spec.pointInTimeRecoveryRef, since: "26.3"}
      - path: [spec.lifecycle, spec.terminationGracePeriodSeconds, spec.maintenance.enabled, spec.multiCluster.enabled,
               spec.tls.serverCertAdditionalNames]
        since: "26.6"
      - path: [spec.galera.primary.automaticFailover, spec.replication.primary.automaticFailover]
        is: false
        until: "25.10"
        when: topology.primary.autoFailover != false
        message: From 25.10 this field is called autoFailover, so failover is on
        fix: Rename it
        source: releases
      - path: spec.maxScale.enabled
        until: 25.10.3
        message: From 25.10.3 a MariaDB cannot hold its MaxScale
        fix: Move it to a MaxScale resource first, with the vendor's script
        source: releases
    fields:
      live: ["databases[].spec", "users[].spec", "grants[].spec",
             spec.service, spec.servicePorts, spec.primaryService, spec.secondaryService, spec.podDisruptionBudget,
             spec.metrics, spec.maintenance, spec.maxScaleRef, spec.multiCluster.primary, spec.multiCluster.members,
             spec.suspend, spec.updateStrategy, spec.replicasAllowEvenNumber,
             spec.storage.resizeInUseVolumes, spec.storage.waitForVolumeResize,
             spec.galera.primary, spec.galera.recovery, spec.galera.initJob, spec.galera.availableWhenDonor,
             spec.galera.replPasswordSecretKeyRef, spec.replication.primary, spec.replication.replica]
      ignored:
        - path: spec.myCnf
          when: configLingers
          message: The operator keeps its reference to the ConfigMap that it made, so the old text stays in force
          fix: Set myCnf to a text with no settings instead
          source: types
        - path: spec.storage.pvcRetentionPolicy
          message: The StatefulSet keeps the policy that it was created with, until a volume growth recreates it
          fix: Patch persistentVolumeClaimRetentionPolicy on the StatefulSet too
          source: statefulset
        - path: spec.storage.volumeClaimTemplate
          except: resources
          when: has(spec.storage.volumeClaimTemplate)
          message: The existing PVCs keep their class, access modes and metadata
          source: statefulset
        - path: spec.bootstrapFrom
          when: has(spec.bootstrapFrom) && !gainsBootstrap
          message: The operator restores from bootstrapFrom only once
          source: controller
        - &firstUser
          path: spec.passwordSecretKeyRef
          when: has(spec.username) && has(spec.passwordSecretKeyRef)
          message: The operator made the first Database, User and Grant from these fields once, and does not update them
          fix: Make the same edit to those objects
          source: controller
        - {<<: *firstUser, path: spec.passwordHashSecretKeyRef, when: has(spec.username)}
        - {<<: *firstUser, path: spec.passwordPlugin, when: has(spec.username)}
        - {<<: *firstUser, path: spec.cleanupPolicy, default: Delete, when: has(spec.database)}
        - path: spec.multiCluster.enabled
          when: replication
          rule: edit-deferred
          message: The members log what they replicate only from their next start, and nothing restarts them
          fix: Restart them before another cluster follows this one
          source: controller
        - path: spec.storage.size
          compare: quantity
          when: spec.suspend
          rule: edit-deferred
          message: The operator grows no PVC while it is suspended
          source: controller
        - path: spec.replicas
          default: 1
          when: frozen
          message: The operator does not write the StatefulSet while it is suspended, or under the strategy Never
          source: updates
      refused:
        - {path: spec.database, source: types}
        - {path: spec.username, source: types}
        - {path: spec.timeZone, source: types}
        - {path: spec.connection, source: types}
        - {path: spec.primaryConnection, source: types}
        - {path: spec.secondaryConnection, source: types}
        - {path: spec.storage.storageClassName, source: types}
        - {path: spec.storage.ephemeral, source: types}
        - {path: spec.rootEmptyPassword, source: types}
        - {path: spec.serviceAccountName, default: "{{name}}", source: types}
        - path: spec.rootPasswordSecretKeyRef
          default: "{{ spec.rootEmptyPassword ? null : {'name': name + '-root', 'key': 'password', 'generate': true} }}"
          source: types
        - {path: spec.priorityClassName, when: op.below('0.38.1'), source: types}
        - path: spec.metrics.username
          default: "{{name}}-metrics"
          when: old(spec.metrics.enabled) && has(spec.metrics.username)
          source: types
        - {path: spec.metrics.exporter.priorityClassName, when: old(spec.metrics.enabled) && has(spec.metrics), source: types}
        # The webhook looks inside a section only if both states have it.
        - {path: spec.affinity.antiAffinityEnabled, when: has(spec.affinity) && has(old(spec.affinity)), source: types}
        - {path: spec.galera.gtidDomainId, when: &wasGalera galera && old(galera), source: types}
        - {path: spec.galera.serverId, when: *wasGalera, source: types}
        - {path: spec.galera.config.reuseStorageVolume, when: *wasGalera, source: types}
        - path: spec.galera.config.volumeClaimTemplate
          default: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 100Mi}}}
          when: *wasGalera
          source: types
        - {path: spec.replication.gtidDomainId, when: &wasReplication replication && old(replication), source: types}
        - {path: spec.replication.serverIdStartIndex, when: *wasReplication, source: types}
        - name: the source of bootstrapFrom
          path: spec.bootstrapFrom
          value: pick(spec.bootstrapFrom, ['backupRef', 'volumeSnapshotRef', 's3', 'azureBlob', 'targetRecoveryTime', 'stagingStorage'])
          when: has(spec.bootstrapFrom) && has(old(spec.bootstrapFrom))
          source: types

    rules:
      # The engine.
      - rule: engine-downgrade
        when: "!ephemeral && engineCannotGoBack"
        path: spec.image
        message: MariaDB {{mariadb.version}} may not open the data of {{old(mariadb.version)}}, and the operator does not check
        fix: Stay on {{old(series(mariadb.version))}}, or restore a logical backup into a new server
        source: downgrade
      - rule: engine-skip
        let:
          passed: >-
            catalogue.data.galeraStops.filter(stop, old(engineSeries).below(stop) && stop.below(engineSeries))
        when: galera && engineRises && !empty(passed)
        path: spec.image
        message: Galera rolls only between adjacent releases, and this step skips {{passed}}
        fix: Upgrade to {{first(passed)}} first
        source: upgrade
      - rule: one-way
        when: engineRises && !ephemeral
        path: spec.image
        message: MariaDB cannot go back from {{series(mariadb.version)}} to {{old(series(mariadb.version))}}
        fix: Take a backup first
        source: downgrade
      - rule: manual-step
        when: engineRises && !ephemeral && !spec.env.exists(e, e.name == 'MARIADB_AUTO_UPGRADE')
        path: spec.image
        message: Neither the image nor the operator upgrades the system tables for {{series(mariadb.version)}}
        fix: Add MARIADB_AUTO_UPGRADE=1 to spec.env in the same change, or run mariadb-upgrade afterwards
        source: upgrade

      # Operator upgrades.
      - rule: version-skew
        when: galera && changed(op.atLeast('25.10')) && !followsOperator && !changed(topology.agent.image)
        path: spec.updateStrategy.autoUpdateDataPlane
        message: Operator 25.10 changes the agent's arguments, so the agent's image has to move with the operator
        fix: Set spec.updateStrategy.autoUpdateDataPlane before the operator moves
        source: releases
      - rule: manual-step
        severity: blocked
        when: replication && crossed(op, '25.10')
        path: spec.replication
        message: Operator 25.10 runs replication differently, and an existing cluster has to be migrated by script
        fix: Follow the vendor's guide for 25.10.0, then accept this finding
        source: releases
      - rule: manual-step
        when: hasDataPlane && changed(series(op)) && !followsOperator && !changed(topology.agent.image)
        path: spec.updateStrategy.autoUpdateDataPlane
        message: The agent and init container stay on their old image, which the vendor's guide asks you to update
        fix: Set spec.updateStrategy.autoUpdateDataPlane when a roll suits you
        source: releases
      - rule: edit-deferred
        when: hasDataPlane && has(old(name)) && followsOperator && !old(followsOperator) && !has(old(topology.agent.image))
        path: spec.updateStrategy.autoUpdateDataPlane
        message: If the agent still has the image of an earlier operator, the members restart now
        fix: Compare with the cluster to see which image it has
        source: updates
      - rule: edit-deferred
        severity: unknown
        when: old(held) && !held
        path: [spec.updateStrategy, spec.suspend]
        message: Updates resume, and any restart that was held back starts now
        fix: Compare with the state from before they were held to see whether one is waiting, then accept this
        source: updates

      # Topology.
      - rule: spec-rejected
        when: galera && replication
        path: spec.replication.enabled
        message: The webhook refuses Galera and replication together
        fix: Enable one of them
        source: webhook
      - rule: spec-rejected
        when: "galera || replication ? replicas < 2 : replicas > 1"
        path: spec.replicas
        message: >-
          The webhook refuses {{replicas > 1 ? 'several replicas without' : 'fewer than two replicas with'}} Galera or replication
        fix: Run one standalone server, or at least two with Galera or replication
        source: webhook
      - rule: spec-rejected
        when: galera && replicas > 1 && replicas % 2 == 0 && !spec.replicasAllowEvenNumber
        path: spec.replicas
        message: The CRD refuses an even number of Galera members
        fix: Use an odd number, or set spec.replicasAllowEvenNumber
        source: types
      - rule: spec-rejected
        when: primary >= replicas || primary < 0
        path: [spec.galera.primary.podIndex, spec.replication.primary.podIndex, spec.replicas]
        message: The primary is pod {{primary}}, and the webhook refuses one that is not among the {{replicas}} pods
        fix: First set primary.podIndex to a pod that stays
        source: webhook
      - rule: spec-rejected
        when: replication && spec.replication.replica.recovery.enabled && !has(spec.replication.replica.bootstrapFrom)
        path: spec.replication.replica.recovery
        message: The webhook refuses replica recovery with no backup to recover from
        fix: Name a PhysicalBackup template in spec.replication.replica.bootstrapFrom
        source: webhook
      - rule: spec-rejected
        when: galera && spec.galera.recovery.enabled && toInt(spec.galera.recovery.minClusterSize) > replicas
        path: spec.galera.recovery.minClusterSize
        message: The webhook refuses a minimum above the {{replicas}} members
        fix: Lower it
        source: webhook
      - rule: spec-rejected
        when: galera && (gainsPassword || topology.agent.basicAuth.enabled && topology.agent.kubernetesAuth.enabled)
        path: spec.galera.agent.basicAuth
        message: >-
          The webhook refuses basicAuth together with kubernetesAuth{{gainsPassword
          ? ', and an operator that watches only its own namespace turns basicAuth on' : ''}}
        fix: Write both under spec.galera.agent, and enable only one
        source: webhook
      - rule: spec-rejected
        when: quantity(spec.storage.size) < quantity(spec.storage.volumeClaimTemplate.resources.requests.storage)
        path: spec.storage.volumeClaimTemplate.resources.requests.storage
        message: The webhook refuses a PVC template that is larger than storage.size
        fix: Raise spec.storage.size instead
        source: webhook
      - rule: spec-rejected
        when: ephemeral && (galera || replication || has(spec.storage.size) || has(spec.storage.volumeClaimTemplate))
        path: spec.storage.ephemeral
        message: The webhook refuses ephemeral storage with a size, a PVC template, Galera or replication
        fix: Remove either
        source: webhook
      - rule: spec-rejected
        when: "!ephemeral && quantity(spec.storage.size) == 0"
        path: spec.storage.size
        message: The webhook refuses a size of zero
        fix: Give a size, or set spec.storage.ephemeral
        source: webhook
      - rule: spec-rejected
        when: galera && has(spec.galera.providerOptions['ist.recv_addr'])
        path: spec.galera.providerOptions
        message: The operator sets ist.recv_addr for each pod, and the webhook refuses it here
        fix: Remove it
        source: webhook
      - rule: spec-rejected
        over: "['server', 'client']"
        when: >-
          spec.tls.enabled && has(spec.tls[item + 'CertSecretRef'])
          && (has(spec.tls[item + 'CertIssuerRef']) || !has(spec.tls[item + 'CASecretRef']))
        path: spec.tls
        values: item
        message: The webhook refuses {{item}}CertSecretRef together with an issuer, or without {{item}}CASecretRef
        fix: Name either an issuer, or the Secrets of both the certificate and its CA
        source: webhook
      - rule: spec-rejected
        when: >-
          spec.multiCluster.enabled && (!galera && !replication
            || !sets.contains(spec.multiCluster.members.map(m, m.name), [name, string(spec.multiCluster.primary)]))
        path: spec.multiCluster
        message: The webhook refuses multiCluster without Galera or replication, or if its members lack this cluster or the primary
        fix: Enable one of the two, and list both clusters among the members
        source: webhook
      - rule: spec-rejected
        when: spec.rootEmptyPassword && has(spec.rootPasswordSecretKeyRef.name)
        path: spec.rootEmptyPassword
        message: The webhook refuses an empty root password together with a Secret for it
        fix: Remove either
        source: webhook
      - rule: spec-rejected
        when: has(spec.podDisruptionBudget) && has(spec.podDisruptionBudget.minAvailable) == has(spec.podDisruptionBudget.maxUnavailable)
        path: spec.podDisruptionBudget
        message: The webhook wants exactly one of minAvailable and maxUnavailable
        fix: Set one of them
        source: webhook
      - rule: spec-rejected
        when: >-
          replication && old(replication) && replicas > old(replicas) && op.atLeast('25.10')
          && !has(spec.replication.replica.bootstrapFrom)
        path: spec.replicas
        message: The edit is admitted, but the operator has no backup to start a new replica from and stops with ScaleOutError
        fix: Name a PhysicalBackup template in spec.replication.replica.bootstrapFrom
        source: controller
      - rule: immutable-field
        when: galera && has(old(name)) && !old(galera) && !sharesVolume
        path: spec.galera.enabled
        message: Galera needs a second PVC, which the existing StatefulSet cannot gain, so every reconciliation fails
        fix: Create a new MariaDB with Galera, and bootstrap it from a backup of this one
        source: statefulset
      - rule: data-stranded
        when: replication && has(old(name)) && !has(old(topology))
        path: spec.replication.enabled
        message: The new replicas start empty and get none of the existing data, and the roll can make one of them the primary
        fix: Create a new MariaDB with replication, and bootstrap it from a backup of this one
        source: controller
      - rule: data-deleted
        when: gainsBootstrap && !physicalBootstrap
        path: spec.bootstrapFrom
        message: This server has never been restored, so the operator now restores this backup over its data
        fix: Leave bootstrapFrom out, or give it to a new MariaDB
        source: controller
      - rule: spec-rejected
        when: gainsBootstrap && physicalBootstrap
        path: spec.bootstrapFrom
        message: A physical backup needs new PVCs, so the operator stops with InitError and applies no further edit
        fix: Leave bootstrapFrom out, or give it to a new MariaDB
        source: controller
      - rule: edit-ignored
        when: tlsUnclear && !empty(spec.tls)
        path: spec.tls
        message: Without tls.enabled, TLS is off, unless the resource was created with no tls section
        fix: "Write enabled: true"
        source: types
      - rule: outage
        when: spec.multiCluster.enabled && old(spec.multiCluster.enabled && spec.multiCluster.primary == name && !cordoned)
          && spec.multiCluster.primary != name
        path: spec.multiCluster.primary
        message: This cluster becomes a replica of {{spec.multiCluster.primary}} while its clients are still writing to it
        fix: Put it into maintenance first, and wait until the other has caught up
        source: controller
      - rule: data-deleted
        when: changed(galera) && changed(sharesVolume)
        path: spec.galera
        message: With reuseStorageVolume the data lies in a subdirectory of the PVC, so the server starts on an empty one
        fix: Create a new MariaDB, and bootstrap it from a backup of this one
        source: pods
      - rule: data-deleted
        when: replicas == 0 && old(replicas) > 0 && !frozen && old(spec.storage.pvcRetentionPolicy.whenScaled) == 'Delete'
        path: spec.replicas
        message: pvcRetentionPolicy.whenScaled is Delete, so the PVC goes with the last pod
        fix: Keep a replica, or first set whenScaled to Retain on the StatefulSet
        source: statefulset
      - &emptied
        rule: data-deleted
        severity: disruptive
        when: losesPod
        path: spec.storage.ephemeral
        message: With ephemeral storage the data goes with the pod, so the server comes back empty
        fix: Dump what you need first
        source: pods
      - <<: *emptied
        severity: advice
        when: ephemeral && old(ephemeral && replicas > 0) && changed([spec, certificates]) && !losesPod && !held
        message: If this change restarts the server, it comes back empty, because its storage is ephemeral
      - rule: outage
        when: has(old(name)) && cordoned && !old(cordoned)
        path: spec.maintenance
        message: Maintenance mode turns clients away, or refuses their writes
        fix: Plan a window, and accept this finding
        source: controller

      # Passwords, databases and accounts.
      - rule: secret-changed
        when: has(rootPassword) && has(old(rootPassword)) && changed(rootPassword) && op.below('26.6')
        path: spec.rootPasswordSecretKeyRef
        message: The server keeps its old root password, so the operator and the probes can no longer log in
        fix: Keep the old value, or upgrade the operator to 26.6, which applies a new one
        source: controller
      - rule: secret-changed
        severity: disruptive
        when: has(rootPassword) && has(old(rootPassword)) && changed(rootPassword) && op.atLeast('26.6')
        path: spec.rootPasswordSecretKeyRef
        message: The operator gives root the new password in {{rootSecret}}, and clients with the old one are refused
        fix: Restart the clients that log in as root, and accept this finding
        source: controller
      - rule: secret-changed
        severity: disruptive
        let:
          ref: >-
            coalesce(spec.passwordHashSecretKeyRef, spec.passwordSecretKeyRef, {'name': name + '-password', 'key': 'password'})
          password: secret(ref.name)[ref.key]
        when: has(spec.username) && has(password) && has(old(password)) && changed(password) && !changed(pick(ref, ['name', 'key']))
        path: [spec.passwordSecretKeyRef, spec.passwordHashSecretKeyRef]
        message: The operator gives {{spec.username}} the new password in {{ref.name}}, and clients with the old one are refused
        fix: Restart the clients with it, and accept this finding
        source: controller
      - rule: secret-changed
        severity: disruptive
        each: "users[]"
        let:
          ref: coalesce(item.spec.passwordHashSecretKeyRef, item.spec.passwordSecretKeyRef)
          password: secret(ref.name)[ref.key]
        # Another Secret that is not in sight is taken to hold another password.
        when: >-
          has(old(item)) && has(ref) && (has(password) && has(old(password)) ? changed(password) : changed(ref))
        path: [item.spec.passwordSecretKeyRef, item.spec.passwordHashSecretKeyRef]
        message: The operator gives {{item.metadata.name}} the password in {{ref.name}}, and clients with the old one are refused
        fix: Restart the clients with it, and accept this finding
        source: controller
      - rule: access-revoked
        each: "users[]"
        when: has(old(item)) && item.spec.require.exists(what, value, value != false && value != old(item.spec.require)[what])
        path: item.spec.require
        message: The account {{item.metadata.name}} then refuses clients that do not meet this TLS requirement
        fix: Move its clients to TLS first, and accept this finding
        source: controller
      - rule: data-deleted
        over: old(databases).filter(was, was.spec.cleanupPolicy != 'Skip')
        when: has(old(name)) && !databases.exists(db, db.metadata.name == item.metadata.name) && !(item in repointed)
        values: item.metadata.name
        message: The Database {{item.metadata.name}} goes, so the operator drops {{coalesce(item.spec.name, item.metadata.name)}}
        fix: "Keep the Database, or first deploy it with cleanupPolicy: Skip and then remove it"
        source: sql
      - rule: access-revoked
        severity: disruptive
        over: old(users + grants).filter(was, was.spec.cleanupPolicy != 'Skip')
        when: >-
          has(old(name)) && !(users + grants).exists(o, o.kind == item.kind && o.metadata.name == item.metadata.name)
          && !(item in repointed)
        values: "[item.kind, item.metadata.name]"
        message: >-
          The {{item.kind}} {{item.metadata.name}} goes, so the operator
          {{item.kind == 'User' ? 'drops the account' : 'revokes its privileges'}}
        fix: "Move its clients first, or deploy it with cleanupPolicy: Skip and then remove it"
        source: sql
      - rule: access-revoked
        each: "grants[]"
        let:
          lost: old(item.spec.privileges).filter(p, !(p in item.spec.privileges))
        when: "!empty(lost) && !sets.intersects(item.spec.privileges, ['ALL', 'ALL PRIVILEGES'])"
        path: item.spec.privileges
        message: The Grant {{item.metadata.name}} no longer gives {{lost}} to {{item.spec.username}}
        fix: Make sure that no client needs them, and accept this finding
        source: controller
      - rule: immutable-field
        over: repointed
        when: has(old(name))
        values: "[item.kind, item.metadata.name]"
        message: The webhook refuses to point {{item.kind}} {{item.metadata.name}} at another server
        fix: Revert the edit, and add another {{item.kind}} for that server instead
        source: sql
      - &fixedFields
        rule: immutable-field
        each: "databases[]"
        let:
          fixed: catalogue.data.fixedFields[item.kind]
          edited: >-
            keys(fixed).filter(key, changed(coalesce(dotted(item.spec)[key], fixed[key])))
        when: has(old(item)) && !empty(edited)
        path: [item.spec.name, item.spec.characterSet, item.spec.collate, item.spec.host, item.spec.username, item.spec.database,
               item.spec.table, item.spec.grantOption, item.spec.mariaDbRef]
        message: The webhook refuses to change {{edited}} of {{item.kind}} {{item.metadata.name}}
        fix: Revert the edit, and add another {{item.kind}} instead
        source: sql
      - {<<: *fixedFields, each: "users[]"}
      - {<<: *fixedFields, each: "grants[]"}
    removed:
      - rule: data-deleted
        severity: disruptive
        when: ephemeral
        message: The server stops, and with ephemeral storage its data goes with the pod
        fix: Dump what you need first
        source: pods
      - rule: data-deleted
        when: spec.storage.pvcRetentionPolicy.whenDeleted == 'Delete'
        message: pvcRetentionPolicy.whenDeleted is Delete, so the PVCs are deleted with the resource
        fix: Keep the resource, or first set whenDeleted to Retain on its StatefulSet
        source: statefulset
      - rule: data-deleted
        when: "!ephemeral && databases.exists(db, db.spec.cleanupPolicy != 'Skip' && empty(db.metadata.ownerReferences))"
        message: The PVCs stay, but a Database that is removed with it is dropped if the server still runs
        fix: "First deploy its Databases with cleanupPolicy: Skip"
        source: sql
    set:
      config: {path: spec.myCnf, format: properties, section: mariadb}
    view:
      config: "{{has(spec.myCnf) ? 'myCnf' : has(configRef) ? 'ConfigMap ' + configRef.name : 'defaults'}}"
      exposure: "{{coalesce(spec.primaryService.type, spec.service.type, 'ClusterIP')}}"
      tls: "{{!tlsOn ? 'off' : spec.tls.required ? 'required' : 'offered'}}"
      secrets: "{{[rootSecret, spec.passwordSecretKeyRef.name, spec.tls.serverCertSecretRef.name].filter(s, !empty(s)).distinct()}}"
      backup: "{{has(spec.pointInTimeRecoveryRef) ? 'binary logs, and ' : ''}}by Backup and PhysicalBackup resources"
      monitoring: "{{spec.metrics.enabled ? 'exporter' : 'none'}}"
      deletion: "{{spec.storage.pvcRetentionPolicy.whenDeleted == 'Delete' ? 'deletes volumes' : 'keeps volumes'}}"
      state: >-
        {{has(metadata.deletionTimestamp) ? 'deleting' : spec.suspend || replicas == 0 ? 'paused' : failed ? 'error'
        : conditions.BackupRestored.status == 'False' ? 'restoring' : ready ? 'ready'
        : has(status.currentPrimary) ? 'updating' : 'creating'}}
    settled:
      # The conditions have no generation, so the StatefulSet is compared with the spec.
      let:
        server: statefulSets.map(set, set.spec.template.spec.containers).flatten().filter(c, c.name == 'mariadb').first()
        isWritten: >-
          !has(server) || (!has(spec.image) || image(server.image).tag == image(spec.image).tag)
          && spec.resources.limits.all(what, limit, !has(server.resources.limits[what])
                                   || quantity(server.resources.limits[what]) == quantity(limit))
      ready: ready && (frozen || isWritten)
      failed: failed
      waiting: held
      message: "{{conditions.Ready.message}}"
      gate: "Ready and Updated are True{{galera ? ', and so is GaleraReady' : ''}}; the StatefulSet has the image and limits of the spec"
    doctor:
      madeFor: >-
        kind == 'PersistentVolumeClaim' && metadata.labels['app.kubernetes.io/name'] == 'mariadb'
          && has(metadata.labels['pvc.k8s.mariadb.com/role']) ? metadata.labels['app.kubernetes.io/instance'] : null
      needs: "[rootSecret, 'internal-' + name].filter(s, has(s))"
      credentials: {secrets: "[rootSecret].filter(s, has(s))", keys: [password, root-password]}
      certificates:
        secrets: "tlsOn ? [coalesce(spec.tls.serverCertSecretRef.name, name + '-server-cert')] : []"
        names: spec.tls.serverCertAdditionalNames
      backups:
        group: k8s.mariadb.com
        kind: PhysicalBackup
        when: item.spec.mariaDbRef.name == name && item.status.conditions.exists(c, c.type == 'Complete' && c.status == 'True' && !c.reason.endsWith('Failed'))
        finished: coalesce(item.status.lastScheduleTime, item.metadata.creationTimestamp)
        scheduleKind: PhysicalBackup
        schedules: "item.spec.mariaDbRef.name != name || item.spec.schedule.suspend ? null : coalesce(item.spec.schedule.cron, null)"
        request: >-
          {'apiVersion': 'k8s.mariadb.com/v1alpha1', 'kind': 'PhysicalBackup', 'metadata': {'generateName': name + '-'},
           'spec': omit(item.spec, ['schedule'])}

  # A Database, User or Grant whose server is in another namespace or source is judged by itself.
  - id: alone
    group: k8s.mariadb.com
    kind: Database
    engine: MariaDB
    when: >-
      coalesce(spec.mariaDbRef.namespace, ns) != ns || spec.mariaDbRef.kind == 'ExternalMariaDB'
      || !has(lookup('MariaDB.k8s.mariadb.com', spec.mariaDbRef.name))
    workloads: []
    fields:
      live: [spec.cleanupPolicy, spec.requeueInterval, spec.retryInterval]
      refused: [&server {path: spec.mariaDbRef, fill: {waitForIt: true}, source: sql}, spec.name,
                {path: spec.characterSet, default: utf8}, {path: spec.collate, default: utf8_general_ci}]
    removed:
      - rule: data-deleted
        when: spec.cleanupPolicy != 'Skip'
        message: The operator drops the database {{coalesce(spec.name, name)}} from {{spec.mariaDbRef.name}}
        fix: "Keep the Database, or first deploy it with cleanupPolicy: Skip and then remove it"
        source: sql
    settled: {ready: "status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')", gate: Ready is True}
  - extends: alone
    kind: User
    fields:
      live: [spec.cleanupPolicy, spec.requeueInterval, spec.retryInterval, spec.maxUserConnections, spec.require,
             spec.passwordSecretKeyRef, spec.passwordHashSecretKeyRef, spec.passwordPlugin]
      refused: [*server, spec.name, spec.host]
    rules:
      - rule: secret-changed
        severity: disruptive
        let:
          ref: coalesce(spec.passwordHashSecretKeyRef, spec.passwordSecretKeyRef)
          password: secret(ref.name)[ref.key]
        when: >-
          has(old(name)) && has(ref) && (has(password) && has(old(password)) ? changed(password) : changed(ref))
        path: [spec.passwordSecretKeyRef, spec.passwordHashSecretKeyRef]
        message: The operator applies the new password in {{ref.name}}, and clients with the old one are refused
        fix: Restart the clients with it, and accept this finding
        source: controller
      - rule: access-revoked
        when: has(old(name)) && spec.require.exists(what, value, value != false && value != old(spec.require)[what])
        path: spec.require
        message: The account then refuses clients that do not meet this TLS requirement
        fix: Move its clients to TLS first, and accept this finding
        source: controller
    removed: &revoked
      - rule: access-revoked
        severity: disruptive
        when: spec.cleanupPolicy != 'Skip'
        message: The operator takes this access to {{spec.mariaDbRef.name}} away from {{coalesce(spec.username, spec.name, name)}}
        fix: "Move its clients first, or deploy it with cleanupPolicy: Skip and then remove it"
        source: sql
  - extends: alone
    kind: Grant
    fields:
      live: [spec.cleanupPolicy, spec.requeueInterval, spec.retryInterval, spec.privileges]
      refused: [*server, spec.username, spec.host, spec.grantOption, {path: spec.database, default: "*"},
                {path: spec.table, default: "*"}]
    rules:
      - rule: access-revoked
        severity: disruptive
        let:
          lost: old(spec.privileges).filter(p, !(p in spec.privileges))
        when: "!empty(lost) && !sets.intersects(spec.privileges, ['ALL', 'ALL PRIVILEGES'])"
        path: spec.privileges
        message: The Grant no longer gives {{lost}} to {{spec.username}}
        fix: Make sure that no client needs them, and accept this finding
        source: controller
    removed: *revoked

lifecycle:
  volume-growth: [automatic, Patches the PVCs and recreates the StatefulSet around its pods]
  scale-up: [automatic, "Galera rolls every member; replication needs replica.bootstrapFrom"]
  scale-down: [automatic, "The highest ordinal goes; Galera rolls every member"]
  config-change: [automatic, Any change to the text restarts the members]
  orphan-claims: [flag, "storage.pvcRetentionPolicy, when the resource is created"]
  stuck-rollout: [manual, "Revert, then delete the broken pod"]
  leader-last: [automatic, Replication switches over first]
  many-namespaces: [flag, WATCH_NAMESPACE; all by default]
  secrets: [automatic, "Generated; a new root password is applied from 26.6"]
  monitoring: [flag, spec.metrics]
  encryption: [automatic, TLS is on by default; a renewed certificate restarts the members]
  autoscaling: [manual, None]
