format: 1
title: Redis Operator (OT-CONTAINER-KIT)

sources:
  pods: https://github.com/OT-CONTAINER-KIT/redis-operator/blob/v0.26.0/internal/k8sutils/statefulset.go
  cluster: https://github.com/OT-CONTAINER-KIT/redis-operator/blob/v0.26.0/internal/k8sutils/redis-cluster.go
  finalizer: https://github.com/OT-CONTAINER-KIT/redis-operator/blob/v0.26.0/internal/k8sutils/finalizer.go
  services: https://github.com/OT-CONTAINER-KIT/redis-operator/blob/v0.26.0/internal/k8sutils/services.go
  controller: https://github.com/OT-CONTAINER-KIT/redis-operator/tree/v0.26.0/internal/controller
  webhook: https://github.com/OT-CONTAINER-KIT/redis-operator/tree/v0.26.0/api
  snapshots: https://github.com/redis/redis/blob/8.0/src/rdb.h

operator:
  # Other projects have an image called redis-operator too.
  images: [opstree/redis-operator, ot-container-kit/redis-operator/redis-operator, ot-container-kit/redis-operator, redis-operator]
  when: "!operator.image.matches('spotahome|freshworks|saremox|ucloud|powerhome')"
  watches: operator.env.WATCH_NAMESPACE
  downgrade: allowed
  source: controller
  let:
    initImage: >-
      !coalesce(operator.flags['feature-gates'], operator.env.FEATURE_GATES).matches('GenerateConfigInInitContainer *= *true') ? null
      : coalesce(operator.version.below('0.23') ? operator.env.OPERATOR_IMAGE : operator.env.INIT_CONTAINER_IMAGE,
                 'quay.io/opstree/redis-operator:latest')
    restartsAll: changed(operator.version.atLeast('0.23')) || changed(initImage)
  rules:
    - rule: restart
      when: restartsAll
      path: spec.template.spec.containers[].image
      message: This step restarts the datastores that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: pods
    - rule: restart
      severity: advice
      when: "!restartsAll && ['0.24', '0.25', '0.26'].exists(step, changed(operator.version.atLeast(step)))"
      path: spec.template.spec.containers[].image
      message: This step can restart resources with TLS, an ACL, a memory percentage or Sentinel, and none is in the source
      fix: To see what restarts, compare with a cluster or join their manifests, as A,B
      source: pods

groups:
  # Inputs that every kind has at the top of its spec.
  shared-inputs:
    - {path: spec.kubernetesConfig.image, value: serverImage}
    - path: spec.kubernetesConfig.imagePullPolicy
      default: "{{image(serverImage).tag in ['latest', ''] ? 'Always' : 'IfNotPresent'}}"
    - spec.kubernetesConfig.imagePullSecrets
    - spec.kubernetesConfig.redisSecret
    - {path: spec.env, compare: unordered}
    - spec.TLS
    - spec.hostPort
    - spec.podSecurityContext
    - spec.priorityClassName
    - {use: pod-service-account, at: spec}
    - {path: spec.sidecars, compare: pod}
    - {path: spec.initContainer, when: spec.initContainer.enabled}
    - {path: spec.redisExporter, except: port, when: spec.redisExporter.enabled}
    # The resource's own labels and annotations are copied to the pods.
    - {path: metadata.labels, value: podLabels}
    - {path: [metadata.annotations, spec.kubernetesConfig.ignoreAnnotations], value: podAnnotations}
    - name: the operator deletes and recreates its StatefulSet
      path: [spec.storage.volumeClaimTemplate, spec.storage.nodeConfVolume, spec.storage.nodeConfVolumeClaimTemplate,
             spec.persistenceEnabled, spec.podManagementPolicy, metadata.labels, metadata.annotations]
      differs: recreated
      outage: recreated
    - {name: the operator's init container, value: initImage}
    - {path: spec.initContainer.securityContext, when: has(initImage)}
    - name: this operator release sets up TLS differently
      path: spec.TLS
      differs: has(spec.TLS) && changed([op.atLeast('0.24'), op.atLeast('0.26')])
  data-inputs:
    - spec.acl
    - {path: spec.storage.volumeMount, compare: pod}
    - {path: spec.redisConfig.maxMemoryPercentOfLimit, when: has(limit) && (op.atLeast('0.24') || has(initImage))}
    - {name: operator 0.24 mounts the ACL differently, path: spec.acl, differs: has(spec.acl) && changed(op.atLeast('0.24'))}
  # Inputs that a RedisCluster has once for its leaders and once for its followers.
  role-inputs:
    - $.affinity
    - $.nodeSelector
    - $.tolerations
    - $.securityContext
    - {path: $.terminationGracePeriodSeconds, default: 30}
    - {path: $.livenessProbe, fill: &probe {timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3}}
    - {path: $.readinessProbe, fill: *probe}
    - name: operator 0.23 changes the default probes
      when: "[$.livenessProbe, $.readinessProbe].exists(p, empty(pick(p, ['exec', 'httpGet', 'tcpSocket', 'grpc'])))"
      differs: changed(op.atLeast('0.23'))
  cluster-inputs:
    - use: shared-inputs
    - use: data-inputs
    - use: role-inputs
    - $.topologySpreadConstraints
    - $.redisConfig.additionalRedisConfig
    - spec.hostNetwork
    - {path: spec.port, default: 6379}
    - {path: spec.clusterVersion, default: v7}
    - {path: spec.redisExporter.port, default: 9121, when: spec.redisExporter.enabled}
    # Every pod is told the node ports of all pods of its role.
    - name: the number of node ports
      path: [spec.kubernetesConfig.service.serviceType, $.replicas, spec.clusterSize]
      when: spec.kubernetesConfig.service.serviceType == 'NodePort'
      value: members
  # Read from 0.26 on. A default counts as unset, so that the upgrade alone is no change.
  sentinel-pods:
    - $.imagePullSecrets
    - $.securityContext
    - $.podSecurityContext
    - $.priorityClassName
    - {path: $.terminationGracePeriodSeconds, when: $.terminationGracePeriodSeconds != 30}
    - {path: $.serviceAccountName, when: $.serviceAccountName != 'default'}
    - use: pod-placement
  data-volume:
    - name: data
      size: {path: spec.storage.volumeClaimTemplate.spec.resources.requests.storage, when: persistent}
      class: spec.storage.volumeClaimTemplate.spec.storageClassName
  claim-edits:
    - path: spec.storage.volumeClaimTemplate
      except: spec.resources
      when: persistent && old(persistent)
      message: The existing PVCs keep their class, access modes and metadata
      fix: Revert the edit, or move the data to a new resource
      source: pods
  data-gates:
    - {path: spec.acl.persistentVolumeClaim, since: "0.23"}
    - {path: spec.redisConfig.maxMemoryPercentOfLimit, since: "0.24", except: 0, when: "!has(initImage)"}
  # What a Redis and a RedisReplication take only in part.
  server-edits:
    - use: claim-edits
    - path: spec.redisExporter.port
      default: 9121
      when: spec.redisExporter.enabled && old(spec.redisExporter.enabled)
      message: Only the Services take this port, and the exporter goes on listening on 9121
      fix: Revert the edit
      source: services
    - path: spec.redisConfig.dynamicConfig
      when: >-
        !sets.contains(spec.redisConfig.dynamicConfig.map(line, line.split(' ')[0]),
                       old(spec.redisConfig.dynamicConfig).map(line, line.split(' ')[0]))
      rule: edit-deferred
      message: A setting that leaves this list stays in force until the pods restart
      fix: Give it its default value instead
      source: controller
  pod-policy:
    - path: spec.podManagementPolicy
      default: OrderedReady
      when: "!recreates"
      message: The StatefulSet keeps the policy that it was created with
      source: pods
  shared-rules:
    - rule: immutable-field
      when: changed(selector) && !recreates
      path: metadata.labels
      message: These labels replace the operator's own in the StatefulSet's selector, which cannot change
      fix: Leave the labels app, role and redis_setup_type as they were
      source: pods
    # Elsewhere the gap is short, or lies within the restart of the only pod.
    - rule: outage
      when: >-
        has(old(name)) && podLabels.exists(key, value, old(podLabels)[key] != value) && !changed(selector) && !recreated && !paused
        && old(servers) > 0 && (held || role == 'replication' && servers > 1)
      path: metadata.labels
      message: >-
        The Services select on the resource's labels at once, so
        {{held ? 'they have no endpoints until you restart the pods' : name + '-master has no endpoint until the master has restarted'}}
      fix: Leave the labels as they were, or plan for the downtime
      source: services
    - rule: secret-changed
      severity: disruptive
      each: [spec.kubernetesConfig.redisSecret, spec.sentinel.redisSecret, spec.redisSentinelConfig.redisReplicationPassword.secretKeyRef]
      let:
        password: secret(item.name)[item.key]
      when: has(password) && has(old(password)) && changed(password) && !changed(item)
      path: item
      message: The password in {{item.name}} changes, but nothing restarts the pods, so each keeps the old one until it restarts
      fix: Restart the pods and their clients together, and accept this finding
      source: pods
    - rule: edit-deferred
      each: [spec.redisConfig.additionalRedisConfig, spec.redisLeader.redisConfig.additionalRedisConfig,
             spec.redisFollower.redisConfig.additionalRedisConfig, spec.redisSentinelConfig.additionalSentinelConfig]
      let:
        text: lookup('ConfigMap', item).data
      when: item in configMaps && has(text) && has(old(text)) && changed(text) && !changed(item)
      path: item
      message: The ConfigMap {{item}} is read only at start, and nothing restarts the pods
      fix: Restart them when it suits you
      source: pods
    - rule: edit-deferred
      let:
        files: secret(spec.TLS.secret.secretName)
      when: has(files) && has(old(files)) && changed(files) && !changed(spec.TLS)
      path: spec.TLS.secret.secretName
      message: The certificate is read at start, and nothing restarts the pods
      fix: Restart them before the old one expires
      source: pods
    - rule: edit-deferred
      when: paused && changed(servers)
      path: [spec.clusterSize, spec.redisLeader.replicas]
      message: The operator changes nothing while the annotation {{pauseKey}} is set
      fix: Remove the annotation when it suits you
      source: controller
    - rule: edit-deferred
      severity: unknown
      when: old(held) && !held
      path: [spec.kubernetesConfig.updateStrategy, metadata.annotations]
      message: Updates resume, and any restart that was held back starts now
      fix: Compare with the state from before they were held to see whether one is waiting, then accept this
      source: controller
  data-rules:
    - use: shared-rules
    - rule: edit-deferred
      let:
        acl: secret(spec.acl.secret.secretName)
      when: has(acl) && has(old(acl)) && changed(acl) && !changed(spec.acl)
      path: spec.acl
      message: The ACL file is read at start, and nothing restarts the pods
      fix: Restart them when it suits you
      source: pods
    - rule: engine-downgrade
      when: persistent && engineCannotGoBack
      path: spec.kubernetesConfig.image
      message: "{{engineFile.name}} {{redis.version}} cannot load the snapshots of {{old(redis.version)}}, and exits at start"
      fix: Stay on {{old(series(redis.version))}}, or copy the keys to a new server
      source: snapshots
    - rule: one-way
      when: persistent && engineRises && engineFile.floors.exists(floor, crossed(engineVersion, floor.from))
      path: spec.kubernetesConfig.image
      message: "{{engineFile.name}} {{redis.version}} writes snapshots that {{old(redis.version)}} cannot load"
      fix: Copy a snapshot first
      source: snapshots
    - rule: immutable-field
      when: changed(size(claims)) && !recreates
      path: [spec.storage, spec]
      message: The StatefulSet cannot gain or lose a PVC template, so every reconciliation fails, with nothing in the status
      fix: Create a new resource, or set the annotation redis.opstreelabs.in/recreate-statefulset, which stops all pods at once
      source: pods
    - rule: immutable-field
      when: persistent && old(persistent) && changed(claimName) && !recreates
      path: spec.storage
      message: The operator would mount a PVC template that the StatefulSet does not have, so every reconciliation fails
      fix: Leave OPERATOR_STS_PVC_TEMPLATE_NAME as it was
      source: pods
    - rule: data-deleted
      when: recreates && old(persistent) && (!persistent || changed(claimName))
      path: [spec.storage, spec]
      message: The StatefulSet is recreated without its old PVCs, so the pods start empty
      fix: Keep the storage as it was
      source: pods
    - rule: data-deleted
      when: recreated && old(persistent) && old(retention.whenDeleted) == 'Delete'
      path: spec.kubernetesConfig.persistentVolumeClaimRetentionPolicy
      message: The operator deletes the StatefulSet to make this change, and whenDeleted takes the PVCs with it
      fix: First deploy whenDeleted as Retain
      source: pods
    - rule: data-deleted
      when: persistent && servers == 0 && old(servers) > 0 && retention.whenScaled == 'Delete'
      path: spec.clusterSize
      message: whenScaled is Delete, so the PVCs go with the last pod
      fix: Set whenScaled to Retain
      source: pods
    - rule: spec-rejected
      when: has(spec.acl.secret) && has(spec.acl.persistentVolumeClaim)
      path: spec.acl
      message: The webhook refuses an ACL from both a Secret and a PVC
      fix: Keep one of them
      source: webhook

datastores:
  - id: standalone
    group: redis.redis.opstreelabs.in
    kind: Redis
    engine: "{{image(spec.kubernetesConfig.image).name.startsWith('valkey') ? 'Valkey' : 'Redis'}}"
    include: [pods, engine-step]
    knobs:
      redis: {role: engine, image: true, path: spec.kubernetesConfig.image}
    let:
      op: "hasOperator ? operator.version : catalogue.data.newest"
      env: "hasOperator ? operator.env : {}"
      pauseKey: "'redis.opstreelabs.in/skip-reconcile'"
      role: "'standalone'"
      servers: 1
      serverImage: spec.kubernetesConfig.image
      limit: spec.kubernetesConfig.resources.limits.memory
      configMaps: "[spec.redisConfig.additionalRedisConfig]"
      initImage: >-
        !(hasOperator ? coalesce(operator.flags['feature-gates'], env.FEATURE_GATES) : '').matches('GenerateConfigInInitContainer *= *true') ? null
        : coalesce(op.below('0.23') ? env.OPERATOR_IMAGE : env.INIT_CONTAINER_IMAGE, 'quay.io/opstree/redis-operator:latest')
      # A deployer adds these marks as it applies, so a manifest that lacks them does not take them away.
      marks: >-
        ['app.kubernetes.io/managed-by', 'meta.helm.sh/*', '*.toolkit.fluxcd.io/name*', 'argocd.argoproj.io/tracking-id']
      deployed: "old(live) && !live ? old(metadata) : null"
      podLabels: merge({}, pick(deployed.labels, marks), metadata.labels)
      # The operator does nothing while it is paused, so that annotation never reaches the pods.
      podAnnotations: >-
        omit(merge({}, pick(deployed.annotations, marks), metadata.annotations),
          ['kubectl.kubernetes.io/last-applied-configuration', 'banzaicloud.com/last-applied'] + (paused ? [pauseKey] : [])
          + spec.kubernetesConfig.ignoreAnnotations)
      ownLabels: "{'app': name, 'role': role, 'redis_setup_type': role}"
      selector: merge(ownLabels, pick(metadata.labels, ['app', 'role', 'redis_setup_type']))
      persistent: "!empty(spec.storage.volumeClaimTemplate.spec)"
      engineIsReplaced: persistent && old(persistent) && changed(engineFile.name)
      claimName: coalesce(env.OPERATOR_STS_PVC_TEMPLATE_NAME, name)
      dataClaim: >-
        !persistent ? [] : [[claimName, quantity(spec.storage.volumeClaimTemplate.spec.resources.requests.storage),
          merge({'accessModes': ['ReadWriteOnce'], 'volumeMode': 'Filesystem'},
                omit(spec.storage.volumeClaimTemplate.spec, ['resources']))]]
      claims: dataClaim
      retention: spec.kubernetesConfig.persistentVolumeClaimRetentionPolicy
      deletesClaims: persistent && (!spec.storage.keepAfterDelete || retention.whenDeleted == 'Delete')
      # With this annotation the operator deletes the StatefulSet whenever the API server refuses its update.
      # Claim templates carry the resource's labels and annotations, so an edit to those is refused too.
      recreates: metadata.annotations['redis.opstreelabs.in/recreate-statefulset'] == 'true'
      recreated: >-
        recreates && metadata.annotations['redis.opstreelabs.in/recreate-statefulset-strategy'].lowerAscii() != 'orphan'
        && (changed(claims) || changed(selector) || changed(coalesce(spec.podManagementPolicy, 'OrderedReady'))
            || !empty(claims) && (changed(podLabels) || changed(podAnnotations)))
      paused: metadata.annotations[pauseKey] == 'true'
      held: >-
        paused || spec.kubernetesConfig.updateStrategy.type == 'OnDelete'
        || coalesce(spec.kubernetesConfig.updateStrategy.rollingUpdate.partition, 0) >= max(servers, 1)
      # This kind has no status, so the gate rests on its StatefulSet.
      ready: "true"
      failed: "false"
    images:
      - {name: init container, value: initImage}
      - {path: spec.redisExporter.image, when: spec.redisExporter.enabled}
      - {path: spec.initContainer.image, when: spec.initContainer.enabled}
      - {path: spec.sentinel.image, when: spec.sentinel.size > 0}
      - "spec.sidecars[].image"
    workloads:
      - name: "{{name}}"
        members: {value: servers}
        resources: spec.kubernetesConfig.resources
        held: &held paused || held && !recreated
        source: pods
        inputs:
          - use: shared-inputs
          - use: data-inputs
          - {use: role-inputs, at: spec}
          - spec.kubernetesConfig.resources
          - spec.redisConfig.additionalRedisConfig
        volumes: {use: data-volume}
    fields:
      live: [spec.kubernetesConfig.service, spec.kubernetesConfig.updateStrategy, spec.kubernetesConfig.minReadySeconds,
             spec.kubernetesConfig.persistentVolumeClaimRetentionPolicy, spec.storage.keepAfterDelete,
             spec.redisConfig.dynamicConfig]
      ignored: {use: server-edits}
    gates: [{use: data-gates}, &dynamicConfig {path: spec.redisConfig.dynamicConfig, since: "0.26"}]
    rules: {use: data-rules}
    removed:
      - rule: data-deleted
        when: deletesClaims
        message: The PVCs are deleted with the resource
        fix: Keep the resource, or first deploy it with storage.keepAfterDelete, and without whenDeleted set to Delete
        source: finalizer
    view:
      config: "{{configMaps.exists(n, !empty(n)) ? configMaps.filter(n, !empty(n)).distinct() : 'defaults'}}"
      exposure: "{{coalesce(spec.kubernetesConfig.service.serviceType, 'ClusterIP')}}"
      tls: "{{has(spec.TLS) ? 'required' : 'off'}}"
      secrets: >-
        {{[spec.kubernetesConfig.redisSecret.name, spec.TLS.secret.secretName, spec.acl.secret.secretName].filter(s, !empty(s))}}
      backup: none
      monitoring: "{{spec.redisExporter.enabled ? 'exporter' : 'none'}}"
      deletion: "{{deletesClaims ? 'deletes volumes' : persistent ? 'keeps volumes' : 'has no volumes'}}"
      state: "{{has(metadata.deletionTimestamp) ? 'deleting' : paused ? 'paused' : failed ? 'error' : ready ? 'ready' : 'updating'}}"
    settled:
      # No kind's status has a generation or shows a refused update, so the StatefulSets are compared with the spec.
      let:
        isWritten: &isWritten >-
          [[name, null], [name + '-sentinel', null], [name + '-leader', spec.redisLeader.resources],
           [name + '-follower', spec.redisFollower.resources]].all(role,
            statefulSets.map(set, set.spec.template.spec.containers).flatten().filter(c, c.name == role[0]).all(c,
              image(c.image).tag == image(serverImage).tag
              && coalesce(role[1], spec.kubernetesConfig.resources).limits.all(what, limit,
                   !has(c.resources.limits[what]) || quantity(c.resources.limits[what]) == quantity(limit))))
      ready: isWritten && !paused
      waiting: paused
      gate: the StatefulSet has the image and limits of the spec
    doctor:
      madeFor: >-
        kind != 'PersistentVolumeClaim' || metadata.labels.redis_setup_type != 'standalone' ? null : metadata.labels.app
      credentials: &credentials {secrets: "[spec.kubernetesConfig.redisSecret.name].filter(s, has(s))", keys: ["*password*"]}
      certificates: &certificates {secrets: "[spec.TLS.secret.secretName].filter(s, has(s))"}

  - extends: standalone
    kind: RedisReplication
    let:
      pauseKey: "'redisreplication.opstreelabs.in/skip-reconcile'"
      role: "'replication'"
      servers: coalesce(spec.clusterSize, 1)
      hasSentinel: spec.sentinel.size > 0 && op.atLeast('0.23')
      ready: servers < 2 || !empty(status.masterNode)
    workloads:
      - name: "{{name}}"
        members: {path: spec.clusterSize, default: 1}
        resources: spec.kubernetesConfig.resources
        order: "{{hasSentinel && op.atLeast('0.26') ? 'by ordinal, with a failover first' : 'by ordinal, with no switchover'}}"
        held: *held
        source: pods
        inputs:
          - use: shared-inputs
          - use: data-inputs
          - {use: role-inputs, at: spec}
          - spec.topologySpreadConstraints
          - spec.kubernetesConfig.resources
          - spec.redisConfig.additionalRedisConfig
          - name: the hook that asks Sentinel for a failover
            path: spec.sentinel.size
            value: "hasSentinel && op.atLeast('0.26') ? 'set' : null"
        volumes: {use: data-volume}
      - name: "{{name}}-s"
        when: hasSentinel
        role: sentinel
        holdsData: false
        members: spec.sentinel.size
        held: paused
        source: controller
        inputs:
          - {name: the quorum, path: spec.sentinel.size, value: spec.sentinel.size / 2 + 1}
          - path: [spec.sentinel.redisSecret, spec.kubernetesConfig.redisSecret]
            value: "coalesce(op.atLeast('0.26') ? spec.sentinel.redisSecret : null, spec.kubernetesConfig.redisSecret)"
          - spec.sentinel.image
          - path: spec.sentinel.imagePullPolicy
            default: "{{image(spec.sentinel.image).tag in ['latest', ''] ? 'Always' : 'IfNotPresent'}}"
          - spec.sentinel.resources
          - {use: sentinel-pods, at: spec.sentinel, when: op.atLeast('0.26')}
    gates:
      - use: data-gates
      - *dynamicConfig
      - {path: spec.sentinel, since: "0.23"}
      - path: [spec.sentinel.affinity, spec.sentinel.nodeSelector, spec.sentinel.tolerations, spec.sentinel.topologySpreadConstraints,
               spec.sentinel.securityContext, spec.sentinel.podSecurityContext, spec.sentinel.priorityClassName,
               spec.sentinel.serviceAccountName, spec.sentinel.terminationGracePeriodSeconds, spec.sentinel.imagePullSecrets]
        since: "0.26"
    fields:
      live: [spec.kubernetesConfig.service, spec.kubernetesConfig.updateStrategy, spec.kubernetesConfig.minReadySeconds,
             spec.kubernetesConfig.persistentVolumeClaimRetentionPolicy, spec.storage.keepAfterDelete,
             spec.redisConfig.dynamicConfig, spec.pdb, spec.sentinel.downAfterMilliseconds, spec.sentinel.failoverTimeout,
             spec.sentinel.parallelSyncs, spec.sentinel.resolveHostnames]
      ignored:
        - use: server-edits
        - use: pod-policy
        - {path: spec.sentinel.quorum, default: "2", when: old(hasSentinel) && hasSentinel, source: controller,
           message: The quorum is always a majority of sentinel.size}
        - &unused
          path: spec.sentinel.additionalSentinelConfig
          when: old(hasSentinel) && hasSentinel
          message: The CRD has this field, but the operator does not read it
          fix: Run a RedisSentinel instead if you need it
          source: controller
        - {<<: *unused, path: spec.sentinel.announceHostnames, default: "no"}
        - {<<: *unused, path: spec.sentinel.ignoreAnnotations}
        - {<<: *unused, path: spec.sentinel.minReadySeconds}
        - {<<: *unused, path: spec.sentinel.persistentVolumeClaimRetentionPolicy}
        - {<<: *unused, path: spec.sentinel.service}
        - {<<: *unused, path: spec.sentinel.updateStrategy}
    rules:
      - use: data-rules
      - rule: immutable-field
        when: hasSentinel && old(hasSentinel) && changed(podLabels)
        path: metadata.labels
        message: >-
          The selector of {{name}}-s holds all the resource's labels and cannot change, so every reconciliation fails
          before it links the restarted pods to a master
        fix: Leave the labels as they were, or delete the StatefulSet {{name}}-s right after this change and accept this finding
        source: controller
      - rule: outage
        let:
          master: toInt(old(status.masterNode).find('[0-9]+$'))
        when: servers > 0 && master >= servers && changed(servers) && !hasSentinel && !paused
        path: spec.clusterSize
        message: The master {{old(status.masterNode)}} is among the pods that go, and the operator promotes no replica
        fix: First move the master to a pod that stays, with the FAILOVER command
        source: controller
      - rule: manual-step
        when: servers > 0 && servers < old(servers) && empty(old(status.masterNode)) && !hasSentinel && !paused
        path: spec.clusterSize
        message: The pods with the highest ordinals go. If the master is among them, the operator promotes no replica
        fix: Compare with the cluster, or check that status.masterNode is a pod that stays
        source: controller
    settled:
      # After a roll the status still names the old master. The operator labels each pod once it has linked them again.
      let:
        isWritten: *isWritten
        roles: pods.filter(pod, pod.metadata.labels.role == 'replication').map(pod, pod.metadata.labels['redis-role'])
        isLinked: size(roles) < 2 || roles.all(role, has(role)) && size(roles.filter(role, role == 'master')) == 1
      ready: ready && isWritten && isLinked && !paused
      waiting: paused
      gate: one pod is the master and the others follow it, and the StatefulSet has the image and limits of the spec
    doctor:
      madeFor: >-
        kind != 'PersistentVolumeClaim' || metadata.labels.redis_setup_type != 'replication' ? null : metadata.labels.app
      credentials: *credentials
      certificates: *certificates

  - extends: standalone
    kind: RedisCluster
    let:
      pauseKey: "'rediscluster.opstreelabs.in/skip-reconcile'"
      role: "'cluster'"
      # The two StatefulSets differ in app and role, so no one value suits both.
      ownLabels: "{'redis_setup_type': role}"
      servers: coalesce(spec.redisLeader.replicas, spec.clusterSize)
      followers: coalesce(spec.redisFollower.replicas, spec.clusterSize)
      configMaps: "[spec.redisLeader.redisConfig.additionalRedisConfig, spec.redisFollower.redisConfig.additionalRedisConfig]"
      persistent: spec.persistenceEnabled == true && has(spec.storage)
      claims: >-
        dataClaim + (has(spec.storage) && spec.storage.nodeConfVolume ? [spec.storage.nodeConfVolumeClaimTemplate.spec] : [])
      ready: status.state == 'Ready' && status.readyLeaderReplicas == servers && coalesce(status.readyFollowerReplicas, 0) == followers
      failed: status.state == 'Failed'
    workloads:
      - id: leaders
        name: "{{name}}-leader"
        role: leader
        members: {path: [spec.redisLeader.replicas, spec.clusterSize]}
        resources: &leaderResources {path: [spec.redisLeader.resources, spec.kubernetesConfig.resources]}
        order: by ordinal, each failing over first
        outage: followers == 0
        held: *held
        source: cluster
        let:
          limit: coalesce(spec.redisLeader.resources, spec.kubernetesConfig.resources).limits.memory
        inputs: [*leaderResources, {use: cluster-inputs, at: spec.redisLeader}]
        volumes: {use: data-volume}
      - extends: leaders
        name: "{{name}}-follower"
        role: follower
        members: {path: [spec.redisFollower.replicas, spec.clusterSize]}
        resources: &followerResources {path: [spec.redisFollower.resources, spec.kubernetesConfig.resources]}
        outage: "false"
        let:
          limit: coalesce(spec.redisFollower.resources, spec.kubernetesConfig.resources).limits.memory
        inputs: [*followerResources, {use: cluster-inputs, at: spec.redisFollower}]
    gates: {use: data-gates}
    fields:
      live: [spec.kubernetesConfig.service, spec.kubernetesConfig.updateStrategy, spec.kubernetesConfig.minReadySeconds,
             spec.kubernetesConfig.persistentVolumeClaimRetentionPolicy, spec.storage.keepAfterDelete,
             spec.storage.nodeConfVolume, spec.persistenceEnabled, spec.redisLeader.pdb, spec.redisFollower.pdb]
      ignored:
        - use: claim-edits
        - use: pod-policy
        - path: spec.storage.volumeClaimTemplate
          when: "!persistent && !old(persistent)"
          message: Without persistenceEnabled the operator makes no PVC, and the data stays in the pods
          fix: Create a new cluster with spec.persistenceEnabled
          source: cluster
        - path: spec.storage.nodeConfVolumeClaimTemplate
          when: spec.storage.nodeConfVolume && old(spec.storage.nodeConfVolume)
          message: The operator changes no node-conf PVC
          source: pods
        - path: spec.redisConfig.dynamicConfig
          message: A cluster that is Ready is not sent changed settings
          fix: Run CONFIG SET on each pod too
          source: controller
        - {path: spec.resources, message: The pods take kubernetesConfig.resources or their role's, source: cluster}
        - path: spec.redisConfig.additionalRedisConfig
          message: The pods take only the ConfigMap under redisLeader or redisFollower
          source: cluster
        - &roleConfig
          path: spec.redisLeader.redisConfig
          except: additionalRedisConfig
          message: Of a role's redisConfig the operator reads only additionalRedisConfig
          fix: Move the setting to spec.redisConfig
          source: cluster
        - {<<: *roleConfig, path: spec.redisFollower.redisConfig}
    rules:
      - use: data-rules
      - rule: spec-rejected
        when: spec.clusterSize < 3
        path: spec.clusterSize
        message: A Redis cluster needs three shards, and the webhook refuses fewer
        fix: Keep at least three
        source: webhook
    settled:
      let:
        isWritten: *isWritten
      ready: ready && isWritten && !paused
      failed: failed
      waiting: paused
      message: "{{status.reason}}"
      gate: the state is Ready with every leader and follower, and the StatefulSets have the image and limits of the spec
    doctor:
      madeFor: >-
        kind != 'PersistentVolumeClaim' || metadata.labels.redis_setup_type != 'cluster' ? null : metadata.labels.cluster
      credentials: *credentials
      certificates: *certificates

  - extends: standalone
    kind: RedisSentinel
    engine: Redis Sentinel
    let:
      pauseKey: "'redissentinel.opstreelabs.in/skip-reconcile'"
      role: "'sentinel'"
      ownLabels: "{'app': name + '-sentinel', 'role': role, 'redis_setup_type': role}"
      servers: coalesce(spec.clusterSize, 3)
      configMaps: "[spec.redisSentinelConfig.additionalSentinelConfig]"
    workloads:
      - name: "{{name}}-sentinel"
        role: sentinel
        members: {path: spec.clusterSize, default: 3}
        resources: spec.kubernetesConfig.resources
        held: *held
        source: pods
        inputs:
          - use: shared-inputs
          - {use: role-inputs, at: spec}
          - spec.topologySpreadConstraints
          - spec.kubernetesConfig.resources
          - {path: spec.volumeMount, compare: pod}
          - path: spec.redisSentinelConfig
            except: redisReplicationName
            fill: {masterGroupName: myMaster, redisPort: "6379", quorum: "2", downAfterMilliseconds: "5000", parallelSyncs: "1",
                   failoverTimeout: "10000", resolveHostnames: "no", announceHostnames: "no"}
          - {name: operator 0.25 mounts a volume for the configuration, when: "!has(initImage)", differs: changed(op.atLeast('0.25'))}
    fields:
      live: [spec.kubernetesConfig.service, spec.kubernetesConfig.updateStrategy, spec.kubernetesConfig.minReadySeconds,
             spec.kubernetesConfig.persistentVolumeClaimRetentionPolicy, spec.pdb]
      ignored: {use: pod-policy}
    gates: []
    rules:
      - use: shared-rules
      - rule: outage
        when: has(old(spec.redisSentinelConfig.redisReplicationName)) && changed(spec.redisSentinelConfig.redisReplicationName)
        path: spec.redisSentinelConfig.redisReplicationName
        message: >-
          The Sentinels stop watching {{old(spec.redisSentinelConfig.redisReplicationName)}}, so its clients are sent to
          another master
        fix: Move the data first, and accept this finding
        source: controller
      - rule: spec-rejected
        when: servers % 2 == 0
        path: spec.clusterSize
        message: The webhook refuses an even number of Sentinels
        fix: Use an odd number
        source: webhook
    doctor: {credentials: *credentials, certificates: *certificates}

lifecycle:
  volume-growth: [automatic, "Grows the data PVCs, and not their template"]
  scale-up: [automatic, A cluster rebalances its slots]
  scale-down: [automatic, "A cluster moves its slots off first; PVCs stay"]
  config-change: [manual, "A changed ConfigMap restarts nothing; dynamicConfig is set live, except on a ready cluster"]
  orphan-claims: [automatic, PVCs are deleted with the resource unless keepAfterDelete is set]
  stuck-rollout: [manual, "Revert, then delete the broken pod"]
  leader-last: [manual, "By ordinal; a cluster, or from 0.26 replication with spec.sentinel, fails over first"]
  many-namespaces: [flag, WATCH_NAMESPACE; all by default]
  secrets: [manual, A changed password needs a restart]
  monitoring: [flag, spec.redisExporter]
  encryption: [flag, spec.TLS]
  autoscaling: [manual, None]
