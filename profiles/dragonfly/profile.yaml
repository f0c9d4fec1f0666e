format: 1
title: Dragonfly Operator

sources:
  pods: https://github.com/dragonflydb/dragonfly-operator/blob/v1.6.1/internal/resources/resources.go
  controller: https://github.com/dragonflydb/dragonfly-operator/blob/v1.6.1/internal/controller/dragonfly_instance.go
  image: https://github.com/dragonflydb/dragonfly-operator/blob/v1.6.1/internal/resources/version.go

operator:
  images: [dragonflydb/operator, dragonfly-operator]
  watches: "has(operator.flags['watch-current-namespace']) && operator.flags['watch-current-namespace'] != 'false' ? ns : operator.env.WATCH_NAMESPACE"
  downgrade: allowed
  source: controller
  rules:
    - rule: restart
      when: changed(operator.version.atLeast('1.3')) || changed(coalesce(operator.flags['dragonfly-image'], release.defaultImage))
      path: spec.template.spec.containers[].image
      message: This step restarts the datastores that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: image

datastores:
  - group: dragonflydb.io
    kind: Dragonfly
    engine: Dragonfly
    include: pods
    knobs:
      dragonfly: {role: engine, image: true, path: spec.image, default: "{{defaultImage}}", source: image}
    let:
      op: "hasOperator ? operator.version : catalogue.data.newest"
      defaultImage: "coalesce(hasOperator ? operator.flags['dragonfly-image'] : null, releaseOf(op).defaultImage)"
      replicas: coalesce(spec.replicas, 0)
      snapshot: spec.snapshot
      claims: >-
        ['snapshot', 'tiering'].filter(section, has(spec[section].persistentVolumeClaimSpec))
      sizes: >-
        pick(spec, claims).transformMap(section, given, given.persistentVolumeClaimSpec.resources.requests.storage)
      # Where a restarted pod finds its data.
      store: >-
        has(snapshot.persistentVolumeClaimSpec) ? 'its own PVC'
        : !empty(snapshot.existingPersistentVolumeClaimName) ? 'the PVC ' + snapshot.existingPersistentVolumeClaimName
        : snapshot.dir.contains('://') ? snapshot.dir : null
      # From 1.6 the operator leaves the claim templates as they are. Before, it sends them and is refused.
      keepsTemplates: op.atLeast('1.6')
      # A PVC template takes the place of a pod's volume of the same name.
      templateWins: keepsTemplates && 'snapshot' in old(claims) && !empty(snapshot.existingPersistentVolumeClaimName)
      # Every pod mounts the same existing PVC, at the same directory.
      sharesClaim: >-
        replicas > 1 && !empty(snapshot.existingPersistentVolumeClaimName) && !('snapshot' in claims)
        && op.atLeast('1.4')
      accessModes: lookup('PersistentVolumeClaim', string(snapshot.existingPersistentVolumeClaimName)).spec.accessModes
      isolated: op.atLeast('1.6') && spec.networkPolicyEnabled != false
      exposed: spec.serviceSpec.type in ['LoadBalancer', 'NodePort']
      podMetadata: "op.atLeast('1.6') ? spec.podMetadata : null"
      ready: status.phase.lowerAscii() == 'ready' && !status.isRollingUpdate
    images: ["spec.initContainers[].image", "spec.additionalContainers[].image"]
    workloads:
      - name: "{{name}}"
        members: {path: spec.replicas, default: 0}
        resources: spec.resources
        order: master last, after a takeover
        source: pods
        inputs:
          - {path: spec.image, value: dragonfly.value, source: image}
          - {path: spec.imagePullPolicy, default: Always}
          - spec.imagePullSecrets
          - spec.resources
          - spec.args
          - {path: spec.env, compare: pod}
          - {use: pod-placement, at: spec}
          - {use: pod-service-account, at: spec}
          - spec.priorityClassName
          - spec.containerSecurityContext
          - path: [spec.podSecurityContext, spec.skipFSGroup]
            value: "has(spec.podSecurityContext) ? spec.podSecurityContext : spec.skipFSGroup ? null : {'fsGroup': 999}"
          - {name: pod labels, path: [spec.podMetadata.labels, spec.labels], value: "merge(spec.labels, podMetadata.labels)"}
          - name: pod annotations
            path: [spec.podMetadata.annotations, spec.annotations]
            value: merge(spec.annotations, podMetadata.annotations)
          - {path: spec.initContainers, compare: pod}
          - {path: spec.additionalContainers, compare: pod}
          - {path: spec.additionalVolumes, compare: pod}
          - spec.memcachedPort
          - {path: spec.aclFromSecret, except: optional}
          - spec.authentication
          - spec.tlsSecretRef.name
          - spec.enableReplicationReadinessGate
          - spec.customLivenessProbeConfigMap
          - spec.customReadinessProbeConfigMap
          - spec.customStartupProbeConfigMap
          - {path: spec.snapshot.dir, default: /dragonfly/snapshots, when: has(snapshot)}
          - spec.snapshot.cron
          - spec.snapshot.existingPersistentVolumeClaimName
          - {path: spec.tiering, compare: presence}
          - name: the mounted PVCs
            path: [spec.snapshot.persistentVolumeClaimSpec, spec.tiering.persistentVolumeClaimSpec]
            differs: changed(claims)
          - {name: operator 1.3 changes the default arguments, differs: changed(op.atLeast('1.3'))}
        # No edit reaches a PVC, so each keeps its earlier size, and `belay set` has no field to write.
        volumes:
          - name: df
            size: {value: "coalesce(old(sizes.snapshot), sizes.snapshot)"}
            class: spec.snapshot.persistentVolumeClaimSpec.storageClassName
          - name: tiering
            size: {value: "coalesce(old(sizes.tiering), sizes.tiering)"}
            class: spec.tiering.persistentVolumeClaimSpec.storageClassName
    gates:
      - {path: [spec.containerSecurityContext, spec.podSecurityContext], since: 1.1.10}
      - {path: [spec.additionalContainers, spec.additionalVolumes, spec.tiering], since: "1.2"}
      - {path: [spec.ownedObjectsMetadata, spec.snapshot.enableOnMasterOnly], since: "1.3"}
      - {path: spec.snapshot.existingPersistentVolumeClaimName, since: "1.4"}
      - {path: [spec.enableReplicationReadinessGate, spec.pdb], since: "1.5"}
      - path: [spec.podMetadata, spec.customLivenessProbeConfigMap, spec.customReadinessProbeConfigMap, spec.customStartupProbeConfigMap]
        since: "1.6"
    fields:
      live: [spec.serviceSpec, spec.pdb, spec.networkPolicyEnabled, spec.ownedObjectsMetadata]
      grow-only:
        - spec.snapshot.persistentVolumeClaimSpec.resources.requests.storage
        - spec.tiering.persistentVolumeClaimSpec.resources.requests.storage
      deferred:
        - path: spec.snapshot.enableOnMasterOnly
          message: The operator sets a pod's snapshot schedule only when it gives that pod a role
          fix: Restart the replicas when it suits you
          source: controller
      ignored:
        - {path: spec.tlsSecretRef.namespace, message: The Secret is always read from the resource's namespace, source: pods}
        - path: spec.serviceSpec.nodePort
          when: op.atLeast('1.3') && exposed && !changed(spec.serviceSpec.name)
          message: The operator takes a node port from the resource only when it creates the Service
          fix: Set the port on the Service too
          source: controller
        - path: spec.snapshot.existingPersistentVolumeClaimName
          when: templateWins
          message: The StatefulSet keeps its PVC template, so the pods go on mounting their own PVCs
          fix: Create a new Dragonfly on that PVC
          source: controller
        - path: spec.snapshot.persistentVolumeClaimSpec
          when: keepsTemplates && !changed(claims)
          message: &kept The operator keeps the old PVC template, so no PVC grows or changes
          fix: &byHand Grow the PVCs by hand, or move the data to a new Dragonfly
          source: controller
        - {path: spec.tiering.persistentVolumeClaimSpec, when: keepsTemplates && !changed(claims), message: *kept, fix: *byHand,
           source: controller}
      refused:
        - path: spec.snapshot.persistentVolumeClaimSpec
          when: "!keepsTemplates"
          message: &refused The StatefulSet's PVC templates cannot change, so every reconciliation fails
          fix: *byHand
          source: controller
        - {path: spec.tiering.persistentVolumeClaimSpec, when: "!keepsTemplates", message: *refused, fix: *byHand, source: controller}
    rules:
      - rule: immutable-field
        when: keepsTemplates && has(old(name)) && !sets.contains(old(claims), claims)
        path: [spec.snapshot.persistentVolumeClaimSpec, spec.tiering.persistentVolumeClaimSpec]
        message: The StatefulSet cannot gain a PVC template, so every reconciliation fails while the phase still says Ready
        fix: Create a new Dragonfly with the volume, or use snapshot.existingPersistentVolumeClaimName
        source: controller
      # The operator's labels on a PVC template include the version of its default image.
      - rule: immutable-field
        let:
          tag: image(releaseOf(op).defaultImage).tag
        when: >-
          !keepsTemplates && 'tiering' in claims && 'tiering' in old(claims)
          && (changed(tag) || changed(merge({}, spec.ownedObjectsMetadata)))
        path: [spec.tiering.persistentVolumeClaimSpec, spec.ownedObjectsMetadata]
        message: >-
          Before 1.6 the tiering PVC template carries ownedObjectsMetadata and a label that follows the operator's release.
          The template cannot change, so every reconciliation fails
        fix: Upgrade straight to operator 1.6, which leaves the template alone
        source: controller
      - rule: immutable-field
        when: "!keepsTemplates && 'snapshot' in claims && 'snapshot' in old(claims) && changed(op.within('1.2.0'))"
        path: spec.snapshot.persistentVolumeClaimSpec
        message: Operator 1.2.0 labels the PVC template differently from every other release, so every reconciliation fails
        fix: Skip 1.2.0. To leave it, go straight to 1.6, or accept this finding if an earlier release made the StatefulSet
        source: controller
      - rule: data-deleted
        when: has(old(store)) && changed(store) && !templateWins && min(replicas, old(replicas)) < 2
        path: [spec.snapshot, spec]
        message: The pod restarts without the snapshots in {{old(store)}}, and no replica holds the data
        fix: Add a replica first, or copy the snapshots over and accept this finding
        source: pods
      - rule: data-shared
        when: >-
          sharesClaim && !empty(snapshot.cron) && !snapshot.enableOnMasterOnly
          && !spec.args.exists(arg, arg.matches('dbfilename=.*[$][(]'))
        path: spec.snapshot.existingPersistentVolumeClaimName
        message: All {{replicas}} pods write snapshots of the same name to one PVC at the same time, and can corrupt them
        fix: Set snapshot.enableOnMasterOnly, or keep one replica
        source: pods
      - &one-claim
        rule: claim-shared
        when: sharesClaim && 'ReadWriteOncePod' in accessModes
        path: spec.snapshot.existingPersistentVolumeClaimName
        message: Only one pod can mount {{store}}, so the others do not start
        fix: Keep one replica, or use a ReadWriteMany PVC
        source: pods
      - <<: *one-claim
        rule: cannot-judge
        when: sharesClaim && !sets.intersects(accessModes, ['ReadWriteMany', 'ReadWriteOncePod'])
        message: All {{replicas}} pods mount {{store}}. Unless it is ReadWriteMany, those on another node do not start
        fix: Keep one replica, or use a ReadWriteMany PVC and add it to the source
      - rule: manual-step
        when: replicas > 0 && replicas < old(replicas)
        path: spec.replicas
        message: >-
          The pods with the highest ordinals go. If the master is among them, writes fail until the operator promotes a replica,
          and the latest can be lost
        fix: First see which pod has the label role=master
        source: controller
      - rule: spec-rejected
        let:
          taken: >-
            [spec.labels, spec.podMetadata.labels, spec.ownedObjectsMetadata.labels, spec.serviceSpec.labels]
            .map(labels, keys(pick(labels, catalogue.data.reservedLabels))).flatten().distinct()
        when: op.atLeast('1.6') && !empty(taken)
        path: [spec.labels, spec.podMetadata.labels, spec.ownedObjectsMetadata.labels, spec.serviceSpec.labels]
        values: taken
        message: From 1.6 the operator keeps {{taken}} for itself, so every reconciliation fails while the phase still says Ready
        fix: Remove that label
        source: pods
      - rule: spec-rejected
        let:
          selector: "{'app': name, 'app.kubernetes.io/name': 'dragonfly', 'app.kubernetes.io/part-of': 'dragonfly'}"
          taken: keys(selector).filter(key, has(spec.labels[key]) && spec.labels[key] != selector[key])
        when: op.within('1.5') && !empty(taken)
        path: spec.labels
        values: taken
        message: Operator 1.5 lets {{taken}} replace its own label, so the pods miss the selector and every reconciliation fails
        fix: Remove that label
        source: pods
      - rule: spec-rejected
        when: has(spec.pdb.minAvailable) && has(spec.pdb.maxUnavailable)
        path: spec.pdb
        message: The CRD refuses minAvailable together with maxUnavailable
        fix: Keep one of them
        source: pods
      - rule: spec-rejected
        when: has(snapshot.persistentVolumeClaimSpec) && !empty(snapshot.existingPersistentVolumeClaimName)
        path: spec.snapshot
        message: Every reconciliation fails on a snapshot with both a PVC template and an existing PVC
        fix: Keep one of them
        source: pods
      - rule: spec-rejected
        when: "!empty(snapshot.cron) && !has(store) && empty(snapshot.dir)"
        path: spec.snapshot.cron
        message: Every reconciliation fails on a snapshot schedule with nowhere to write
        fix: Give snapshot.dir or a PVC
        source: pods
      - rule: manual-step
        when: changed(isolated) && isolated && !old(exposed)
        path: spec.networkPolicyEnabled
        message: From 1.6 the operator's NetworkPolicy admits only clients in the namespace {{ns}}
        fix: &admit If there are clients elsewhere, first add a NetworkPolicy for them, or set networkPolicyEnabled to false
        source: pods
      - rule: outage
        when: changed(isolated) && isolated && old(exposed) && exposed
        path: [spec.networkPolicyEnabled, spec.serviceSpec.type]
        message: >-
          From 1.6 the operator's NetworkPolicy admits only pods in the namespace {{ns}}, which shuts out the clients of the
          {{spec.serviceSpec.type}} Service
        fix: Set networkPolicyEnabled to false, or add a NetworkPolicy for those clients and accept this finding
        source: pods
      - rule: manual-step
        when: changed(exposed) && exposed && isolated && old(isolated)
        path: spec.serviceSpec.type
        message: The operator's NetworkPolicy admits only pods in the namespace {{ns}}, so clients outside cannot use this Service
        fix: *admit
        source: pods
      - rule: secret-changed
        severity: disruptive
        let:
          ref: spec.authentication.passwordFromSecret
          password: secret(ref.name)[ref.key]
        when: has(password) && has(old(password)) && changed(password) && !changed(ref)
        path: spec.authentication.passwordFromSecret
        message: Nothing restarts the pods, so each keeps the old password until it restarts, and refuses the new one
        fix: Restart the pods and their clients together, and accept this finding
        source: pods
      - rule: edit-deferred
        let:
          acl: secret(spec.aclFromSecret.name)[spec.aclFromSecret.key]
        when: has(acl) && has(old(acl)) && changed(acl) && !changed(spec.aclFromSecret)
        path: spec.aclFromSecret
        message: The ACL file is read at start, and nothing restarts the pods
        fix: Run ACL LOAD on each pod
        source: pods
    view:
      config: "{{empty(spec.args) ? 'defaults' : 'args'}}"
      exposure: "{{coalesce(spec.serviceSpec.type, 'ClusterIP')}}"
      tls: "{{has(spec.tlsSecretRef) ? 'required' : 'off'}}"
      secrets: >-
        {{[spec.authentication.passwordFromSecret.name, spec.tlsSecretRef.name, spec.aclFromSecret.name].filter(s, !empty(s))}}
      backup: "{{has(store) ? 'snapshots in ' + store : 'none'}}"
      monitoring: admin port
      deletion: "{{empty(claims) ? 'has no volumes' : 'keeps volumes'}}"
      state: >-
        {{has(metadata.deletionTimestamp) ? 'deleting' : replicas == 0 ? 'paused' : ready ? 'ready'
        : status.phase in [null, 'ResourcesCreated', 'resources-created'] ? 'creating' : 'updating'}}
    settled:
      # The phase has no generation, and stays Ready when an edit fails, so the StatefulSet is compared with the spec.
      let:
        server: statefulSets.map(set, set.spec.template.spec.containers).flatten().filter(c, c.name == 'dragonfly').first()
        isWritten: >-
          !has(server) || (!has(spec.image) || image(server.image).tag == image(spec.image).tag)
          && spec.resources.limits.all(what, limit, !has(server.resources.limits[what])
                                   || quantity(server.resources.limits[what]) == quantity(limit))
      ready: ready && (isWritten || spec.additionalContainers.exists(c, c.name == 'dragonfly'))
      gate: the phase is Ready, and the StatefulSet has the image and limits of the spec
    doctor:
      madeFor: >-
        kind == 'PersistentVolumeClaim' && metadata.labels['app.kubernetes.io/part-of'] == 'dragonfly' ? metadata.labels.app : null
      credentials: {secrets: "[spec.authentication.passwordFromSecret.name].filter(s, has(s))", keys: ["*password*"]}
      certificates: {secrets: "[spec.tlsSecretRef.name].filter(s, has(s))"}

lifecycle:
  volume-growth: [manual, "Ignored from 1.6, and refused before"]
  scale-up: [automatic, New pods become replicas]
  scale-down: [automatic, "The highest ordinal goes, whatever its role"]
  config-change: [automatic, A change of args restarts the members]
  orphan-claims: [manual, PVCs stay]
  stuck-rollout: [manual, "Revert, then delete the broken pod"]
  leader-last: [automatic, A replica takes over first]
  many-namespaces: [flag, WATCH_NAMESPACE; all by default]
  secrets: [manual, A changed password needs a restart]
  monitoring: [automatic, Metrics are on the admin port]
  encryption: [flag, spec.tlsSecretRef]
  autoscaling: [manual, None]
