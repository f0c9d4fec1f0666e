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
    - $.lifecycle
    - {use: pod-environment}
    - {use: pod-probes}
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
      tlsOn: spec.tls.enabled != false
      ephemeral: spec.storage.ephemeral == true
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
          - spec.podSecurityContext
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
          - {path: spec.terminationGracePeriodSeconds, default: 30}
          - {path: spec.enableServiceLinks, compare: exact}
          - {path: [spec.podMetadata, spec.inheritMetadata], value: "merge(spec.inheritMetadata, spec.podMetadata)"}
          # The pods carry a hash of the text, so a comment counts.
          - name: my.cnf
            path: [spec.myCnf, spec.myCnfConfigMapKeyRef]
            differs: >-
              !configLingers && (changed(pick(configRef, ['name', 'key']))
                || has(configText) && has(old(configText)) && changed(configText))
            source: updates
          - {path: spec.tls.enabled, value: tlsOn}
          - {path: spec.tls, except: [enabled, galeraSSTEnabled], when: tlsOn}
          - {path: spec.tls.galeraSSTEnabled, when: tlsOn && galera}
          - name: certificates
            differs: >-
              tlsOn && certificates.exists(key, files, !empty(files) && !empty(old(certificates)[key]) && files != old(certificates)[key])
            source: updates
          - spec.galera.enabled
          - {name: Galera's list of members, path: spec.replicas, value: replicas, when: galera}
          - {path: spec.galera.sst, default: mariabackup, when: galera}
          - {path: spec.galera.replicaThreads, default: 1, when: galera}
          - {path: spec.galera.galeraLibPath, default: /usr/lib/galera/libgalera_smm.so, when: galera}
          - {path: spec.galera.providerOptions, when: galera}
          - {path: spec.multiCluster.enabled, when: galera}
          - name: the GTID domain that its place in multiCluster gives
            path: spec.multiCluster.members
            value: spec.multiCluster.members.map(m, m.name).indexOf(name)
            when: galera && spec.multiCluster.enabled
          - {use: data-plane, at: spec.galera, when: galera}
          - spec.replication.enabled
          - {path: spec.replication.gtidStrictMode, value: spec.replication.gtidStrictMode != false, when: replication}
          - {path: spec.replication.semiSyncEnabled, value: spec.replication.semiSyncEnabled != false, when: replication}
          - {path: spec.replication.semiSyncAckTimeout, value: duration(spec.replication.semiSyncAckTimeout), when: replication}
          - {path: spec.replication.semiSyncWaitPoint, when: replication}
          - {path: spec.replication.syncBinlog, when: replication, compare: exact}
          - {path: spec.replication.standaloneProbes, when: replication}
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
          - {name: the operator's pod template, when: galera || replication, value: op.atLeast('25.10'), source: releases}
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
    fields:
      live: ["databases[].spec", "users[].spec", "grants[].spec",
             spec.service, spec.servicePorts, spec.primaryService, spec.secondaryService, spec.podDisruptionBudget,
             spec.metrics, spec.maintenance, spec.maxScaleRef, spec.multiCluster.primary, spec.suspend, spec.updateStrategy,
             spec.replicasAllowEvenNumber, spec.cleanupPolicy, spec.passwordSecretKeyRef, spec.passwordHashSecretKeyRef,
             spec.passwordPlugin, spec.storage.resizeInUseVolumes, spec.storage.waitForVolumeResize,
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
        - {path: spec.bootstrapFrom, when: has(spec.bootstrapFrom), message: It is read only when the server is created, source: types}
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
        when: galera && crossed(op, '25.10') && !followsOperator && !changed(topology.agent.image)
        path: [spec.updateStrategy, spec.galera]
        message: From 25.10 the operator starts the agent with arguments that its old image does not take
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
        path: [spec.updateStrategy, spec.galera, spec.replication]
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
        when: old(held) && !held
        path: [spec.updateStrategy, spec.suspend, spec]
        message: Updates resume, and any restart that was held back starts now
        fix: Compare with the state from before they were held to see whether one is waiting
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
        path: [spec.replicas, spec]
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
        when: topology.primary.podIndex >= replicas || topology.primary.podIndex < 0
        path: [spec.galera.primary.podIndex, spec.replication.primary.podIndex]
        message: The webhook refuses a primary that is not among the {{replicas}} pods
        fix: Move the primary to a pod that stays first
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
      - rule: outage
        when: has(old(name)) && cordoned && !old(cordoned)
        path: spec.maintenance
        message: Maintenance mode turns clients away, or refuses their writes
        fix: Plan a window, and accept this finding
        source: controller

      # Passwords, databases and accounts.
      - rule: secret-changed
        when: has(rootPassword) && has(old(rootPassword)) && changed(rootPassword) && op.below('26.6')
        path: [spec.rootPasswordSecretKeyRef, spec]
        message: The server keeps its old root password, so the operator and the probes can no longer log in
        fix: Keep the old value, or upgrade the operator to 26.6, which applies a new one
        source: controller
      - rule: secret-changed
        severity: disruptive
        when: has(rootPassword) && has(old(rootPassword)) && changed(rootPassword) && op.atLeast('26.6')
        path: [spec.rootPasswordSecretKeyRef, spec]
        message: The operator gives root the new password in {{rootSecret}}, and clients with the old one are refused
        fix: Restart the clients that log in as root, and accept this finding
        source: controller
      - rule: secret-changed
        severity: disruptive
        over: >-
          ([spec.passwordSecretKeyRef, spec.passwordHashSecretKeyRef]
           + users.map(u, [u.spec.passwordSecretKeyRef, u.spec.passwordHashSecretKeyRef]).flatten()).filter(ref, has(ref))
          .map(ref, {'name': ref.name + '/' + ref.key, 'secret': ref.name, 'key': ref.key}).distinct()
        let:
          password: secret(item.secret)[item.key]
        when: has(password) && has(old(password)) && changed(password)
        values: item.name
        message: The operator applies the new password in {{item.secret}}, and clients with the old one are refused
        fix: Restart the clients with it, and accept this finding
        source: controller
      - rule: data-deleted
        over: old(databases).filter(was, was.spec.cleanupPolicy != 'Skip')
        when: has(old(name)) && !databases.exists(db, db.metadata.name == item.metadata.name)
        values: item.metadata.name
        message: The Database {{item.metadata.name}} goes, so the operator drops {{coalesce(item.spec.name, item.metadata.name)}}
        fix: "Keep the Database, or first deploy it with cleanupPolicy: Skip and then remove it"
        source: sql
      - rule: access-revoked
        severity: disruptive
        over: old(users + grants).filter(was, was.spec.cleanupPolicy != 'Skip')
        when: has(old(name)) && !(users + grants).exists(o, o.kind == item.kind && o.metadata.name == item.metadata.name)
        values: "[item.kind, item.metadata.name]"
        message: >-
          The {{item.kind}} {{item.metadata.name}} goes, so the operator
          {{item.kind == 'User' ? 'drops the account' : 'revokes its privileges'}}
        fix: "Move its clients first, or deploy it with cleanupPolicy: Skip and then remove it"
        source: sql
      - rule: access-revoked
        severity: disruptive
        over: old(grants)
        let:
          now: first(grants.filter(g, g.metadata.name == item.metadata.name))
          lost: item.spec.privileges.filter(p, !(p in now.spec.privileges))
        when: has(old(name)) && has(now) && !empty(lost) && !now.spec.privileges.exists(p, p in ['ALL', 'ALL PRIVILEGES'])
        values: "[item.metadata.name, lost]"
        message: The Grant {{item.metadata.name}} no longer gives {{lost}} to {{item.spec.username}}
        fix: Make sure that no client needs them, and accept this finding
        source: controller
      - rule: immutable-field
        over: "[databases, users, grants].flatten()"
        let:
          was: >-
            first(old([databases, users, grants].flatten())
              .filter(o, o.kind == item.kind && o.metadata.name == item.metadata.name))
          fixed: catalogue.data.fixedFields[item.kind]
          edited: keys(fixed).filter(k, coalesce(was.spec[k], fixed[k]) != coalesce(item.spec[k], fixed[k]))
        when: has(old(name)) && has(was) && !empty(edited)
        values: "[item.kind, item.metadata.name, edited]"
        message: The webhook refuses to change {{edited}} of {{item.kind}} {{item.metadata.name}}
        fix: Revert the edit, and add another {{item.kind}} instead
        source: sql
    removed:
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
          ref: coalesce(spec.passwordSecretKeyRef, spec.passwordHashSecretKeyRef)
          password: secret(ref.name)[ref.key]
        when: has(password) && has(old(password)) && changed(password)
        path: [spec.passwordSecretKeyRef, spec.passwordHashSecretKeyRef]
        message: The operator applies the new password in {{ref.name}}, and clients with the old one are refused
        fix: Restart the clients with it, and accept this finding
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
