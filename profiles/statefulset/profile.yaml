format: 1
title: Plain StatefulSets, and databases that run as Deployments

sources:
  sets: https://kubernetes.io/docs/concepts/workloads/controllers/statefulset/
  deployments: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
  claims: https://kubernetes.io/docs/concepts/storage/persistent-volumes/
  config: https://kubernetes.io/docs/concepts/configuration/configmap/
  passwords: https://github.com/bitnami/charts/issues/28893
  majority: https://www.mongodb.com/docs/manual/core/replica-set-elections/

groups:
  template:
    - name: template
      path: spec.template
      compare: pod
      except: 'metadata.annotations["kubectl.kubernetes.io/restartedAt"]'
    # kubectl writes this one, and no deployer takes it off again.
    - name: the restartedAt annotation
      differs: has(restartedAt) && changed(restartedAt)
    - name: a ConfigMap or Secret that Reloader watches
      differs: reloads && size(editedConfig + editedSecrets) > 0

  mounted-claims:
    - {each: "claims[]", name: "{{item.metadata.name}}", size: item.spec.resources.requests.storage, class: item.spec.storageClassName}

  bound-claims:
    - each: claims[]
      path: [item.spec.storageClassName, item.spec.accessModes, item.spec.volumeMode, item.spec.volumeName, item.spec.selector]
      when: >-
        ['storageClassName', 'volumeName'].exists(k, has(item.spec[k]) && has(old(item.spec)[k]) && changed(item.spec[k]))
        || changed([item.spec.accessModes, item.spec.selector, coalesce(item.spec.volumeMode, 'Filesystem')])
      value: item.spec
      message: Only the size of PVC {{item.metadata.name}} can change; the API server refuses this update
      source: claims

  pod-rules:
    - rule: spec-rejected
      when: spec.selector.matchLabels.exists(k, v, spec.template.metadata.labels[k] != v)
      path: spec.selector
      message: The selector does not match the pod template's labels, so the API server refuses it
      fix: Keep the selector's labels on the pod template
      source: sets
    - rule: secret-changed
      when: size(lostPasswords) > 0
      path: spec.template.spec.containers[].env
      values: lostPasswords
      message: >-
        The value of {{lostPasswords}} is replaced or deleted, but the database keeps the one that it was created with, so
        probes and clients can no longer log in
      fix: Keep the deployed value; to rotate it, change it in the database first and then accept this finding
      source: passwords
    - rule: secret-changed
      severity: disruptive
      when: size(rotatedPasswords) > 0
      path: spec.template.spec.containers[].env
      values: rotatedPasswords
      message: Each pod takes the new {{rotatedPasswords}} when it next starts, and then refuses peers and clients that have the old
      fix: Keep the deployed value, or restart all members and their clients together
      source: config
    - rule: secret-changed
      severity: unknown
      when: size(otherPasswords) > 0
      path: spec.template.spec.containers[].env
      values: otherPasswords
      message: The value of {{otherPasswords}} changes, and belay cannot tell whether this server keeps the first one in its data
      fix: Keep the deployed value, or change it in the server first and then accept this finding
      source: config
    - rule: edit-deferred
      when: size(editedConfig + editedSecrets) > 0 && !reloads && !changed(spec.template)
      path: spec.template
      values: editedConfig + editedSecrets
      message: The edit to {{editedConfig + editedSecrets}} restarts nothing; a server that reads it only at start runs on without it
      fix: Restart the pods when it suits you, or put a checksum of it in the pod template
      source: config
    - rule: data-deleted
      when: old(size(durableMounts)) > 0 && size(durableMounts) == 0
      path: spec.template.spec.volumes
      message: The pods no longer mount a PVC, so they start empty and lose what they write at every restart
      fix: Keep the PVC mounted
      source: claims
    - rule: data-deleted
      severity: disruptive
      changes: {path: spec.template, compare: pod}
      when: has(product) && !isArbiter && !engineFile.cache && old(replicas) == 1 && old(size(durableMounts)) == 0
      message: The only member keeps its data in the pod, so it comes back empty
      fix: Dump what you need first, and give it a PVC
      source: claims
    - rule: data-deleted
      changes: {path: spec.template, compare: pod}
      let:
        unavailable: coalesce(spec.updateStrategy, spec.strategy).rollingUpdate.maxUnavailable
      when: >-
        has(product) && !isArbiter && !engineFile.cache && old(replicas) > 1 && old(size(durableMounts)) == 0
        && (coalesce(spec.updateStrategy, spec.strategy).type == 'Recreate' || unavailable == '100%' || toInt(unavailable) >= old(replicas))
      message: All {{old(replicas)}} members keep their data in their pods and stop at once, so they come back empty
      fix: Restart them one at a time, or dump what you need first and give them PVCs
      source: claims
    - use: engine-pod-rules

  set-fields:
    - {path: spec.selector, message: &frozen "The API server refuses to change this field of a StatefulSet", source: sets,
       fix: &recreate "Revert the edit, or delete the StatefulSet with --cascade=orphan and create it again"}
    - {path: spec.serviceName, message: *frozen, fix: *recreate, source: sets}
    - {path: spec.podManagementPolicy, default: OrderedReady, message: *frozen, fix: *recreate, source: sets}
    - path: spec.volumeClaimTemplates
      compare: pod
      except: ["[].spec.resources.requests.storage", "[].status"]
      message: The API server refuses any change to a StatefulSet's PVC templates, their labels included
      fix: Revert the edit. Recreating the StatefulSet with --cascade=orphan gets it accepted, but changes no existing PVC
      source: sets
    - {use: bound-claims}

  set-rules:
    - use: pod-rules
    - rule: immutable-field
      each: spec.volumeClaimTemplates[]
      when: quantity(item.spec.resources.requests.storage) < old(quantity(item.spec.resources.requests.storage))
      path: item.spec.resources.requests.storage
      message: The API server refuses any change to a StatefulSet's PVC templates
      fix: Keep {{old(item.spec.resources.requests.storage)}}
      source: sets
    - rule: data-deleted
      when: retention.whenScaled == 'Delete' && hasTemplates && dropsOrdinals
      path: [spec.replicas, spec.ordinals]
      values: "[firstOrdinal, replicas]"
      message: With whenScaled set to Delete, the PVCs of the pods that go are deleted with them
      fix: Set persistentVolumeClaimRetentionPolicy.whenScaled to Retain first, or move their data off and accept this finding
      source: sets
    - rule: outage
      when: has(old(lookup('Service', spec.serviceName))) && !changed(spec.serviceName) && !has(lookup('Service', spec.serviceName))
      path: spec.serviceName
      message: Service {{spec.serviceName}} goes, and with it the names by which clients and members find the pods
      fix: Keep the Service in the release
    - rule: outage
      when: changed(firstOrdinal) && replicas > 0 && (firstOrdinal >= old(firstOrdinal + replicas) || firstOrdinal + replicas <= old(firstOrdinal))
      path: spec.ordinals
      message: Every pod is replaced by one with another ordinal, which has none of the present PVCs
      fix: Move the range one member at a time, and let each new member catch up
      source: sets
    - rule: edit-deferred
      changes: {path: spec.template, compare: pod}
      when: heldBack > 0 && heldBack < replicas
      path: spec.updateStrategy.rollingUpdate.partition
      message: The partition keeps {{heldBack}} of {{replicas}} pods on the old template
      fix: Lower the partition once the others have proved themselves
      source: sets
    - rule: manual-step
      severity: advice
      when: old(onDelete && !live) && !onDelete
      path: spec.updateStrategy
      message: Without OnDelete, any pod that still runs an earlier template restarts now
      fix: Check first that status.updatedReplicas equals replicas
      source: sets

  mongodb-rules:
    - rule: outage
      when: isReplicaSet && losesMajority
      path: spec.replicas
      message: The members that go stay in the replica set's configuration, so those left have no majority and no primary
      fix: Take them out with rs.remove() first
      source: majority
    - rule: manual-step
      severity: blocked
      when: isReplicaSet && losesMajority && fact('applied-by-belay')
      path: spec.replicas
      needs:
        fact: voters
        value: "{{replicas}}"
        action: Take out all but the {{replicas}} lowest ordinals with rs.remove(), one at a time; if the primary is to go, rs.stepDown() first
      message: The members that go must leave the replica set first, or those left have no majority
      fix: Take them out with rs.remove() first
      source: majority

datastores:
  - id: mongodb-set
    group: apps
    kind: StatefulSet
    when: product == 'MongoDB' && hasStorage && standsAlone
    engine: "{{engineName}}"
    include: [engine-pods, mongodb]
    knobs:
      mongod: &server-image
        role: engine
        image: true
        path: ["spec.template.spec.containers[].image", "spec.template.spec.initContainers[].image"]
        value: server.image
        version: serverVersion
        builds: serverBuilds
    facts:
      applied-by-belay: {about: whether belay apply makes the change, value: "false"}
      leader: {about: the pod that leads}
    parts:
      claims: {group: "", kind: PersistentVolumeClaim, when: item.metadata.name in claimNames}
    let:
      pod: spec.template.spec
      containers: pod.containers + pod.initContainers
      replicas: coalesce(spec.replicas, 1)
      restartedAt: spec.template.metadata.annotations['kubectl.kubernetes.io/restartedAt']

      env: byKey(server.env, 'name')
      words: (server.command + server.args).join(' ')
      isArbiter: env.MONGODB_REPLICA_SET_MODE.value == 'arbiter'
      isReplicaSet: has(env.MONGODB_REPLICA_SET_NAME) || words.contains('--replSet')
      isStandby: coalesce(env.POSTGRES_REPLICATION_MODE, env.POSTGRESQL_REPLICATION_MODE).value == 'slave'
      arbiters: >-
        cel.bind(set, lookup('StatefulSet.apps', name + '-arbiter'), has(set) ? coalesce(set.spec.replicas, 1) : 0)

      volumes: byKey(pod.volumes, 'name')
      claimNames: pod.volumes.map(v, has(v.persistentVolumeClaim), v.persistentVolumeClaim.claimName)
      hasTemplates: "!empty(spec.volumeClaimTemplates)"
      hasStorage: hasTemplates || size(claimNames) > 0 || size(durableMounts) > 0
      claimed: >-
        spec.volumeClaimTemplates.map(t, t.metadata.name) + pod.volumes.map(v, has(v.persistentVolumeClaim) || has(v.nfs), v.name)
      durable: claimed + pod.volumes.map(v, has(v.hostPath) && has(product), v.name)
      durableMounts: (pod.containers + [server]).map(c, c.volumeMounts + c.volumeDevices + []).flatten().filter(m, m.name in durable)

      passwordVariables: ["*PASSWORD", "*PASSWORDS", "*_PASS", "*_REPLICA_SET_KEY", "*_ERLANG_COOKIE", "*_ERL_COOKIE", NEO4J_AUTH]
      passwords: >-
        variables.pick(passwordVariables).transformMap(variable, p,
          has(p.secret) ? {'secret': p.secret, 'seen': has(secret(p.secret)), 'value': secret(p.secret)[p.key]} : p)
      changedPasswords: >-
        passwords.transformList(variable, p, cel.bind(was, old(passwords)[variable],
          !empty(was.value) && p.value != was.value && has(p.secret) == has(was.secret)
          && (has(p.value) || has(p.secret) && (p.seen || p.secret == was.secret))), variable)
      lostPasswords: changedPasswords.filter(v, old(hasStorage) && glob(v, values(engineFiles).map(e, e.keptPasswords + []).flatten()))
      rotatedPasswords: >-
        changedPasswords.filter(v, !(v in lostPasswords) && (!old(hasStorage)
          || glob(v, ['*_LDAP_*'] + values(engineFiles).map(e, e.rereadPasswords + []).flatten())))
      otherPasswords: changedPasswords.filter(v, !(v in lostPasswords + rotatedPasswords))

      projections: pod.volumes.map(v, v.projected.sources + []).flatten()
      references: containers.map(c, c.envFrom + c.env.map(e, e.valueFrom)).flatten()
      configMaps: >-
        ((pod.volumes + projections).map(v, v.configMap.name)
         + references.map(r, coalesce(r.configMapRef, r.configMapKeyRef).name)).filter(n, has(n)).distinct()
      secrets: >-
        ((pod.volumes + projections).map(v, coalesce(v.secret.secretName, v.secret.name))
         + references.map(r, coalesce(r.secretRef, r.secretKeyRef).name)).filter(n, has(n)).distinct()
      editedConfig: >-
        configMaps.map(n, has(lookup('ConfigMap', n)) && old(has(lookup('ConfigMap', n)))
          && changed(merge(lookup('ConfigMap', n).data, lookup('ConfigMap', n).binaryData)), 'ConfigMap ' + n)
      editedSecrets: secrets.map(n, has(secret(n)) && old(has(secret(n))) && changed(secret(n)), 'Secret ' + n)
      reloads: metadata.annotations['reloader.stakater.com/auto'] == 'true'

      retention: spec.persistentVolumeClaimRetentionPolicy
      firstOrdinal: coalesce(spec.ordinals.start, 0)
      dropsOrdinals: old(replicas) > 0 && (firstOrdinal > old(firstOrdinal) || firstOrdinal + replicas < old(firstOrdinal + replicas))
      onDelete: spec.updateStrategy.type == 'OnDelete'
      heldBack: "onDelete ? replicas : min(replicas, coalesce(spec.updateStrategy.rollingUpdate.partition, 0))"
      # Deployments have no revisions in their status, and under OnDelete the current one is never moved on.
      settled: >-
        status.observedGeneration >= metadata.generation && coalesce(status.replicas, 0) == replicas
        && coalesce(status.readyReplicas, 0) == replicas
        && coalesce(status.updatedReplicas, 0) >= (onDelete ? replicas : replicas - heldBack)
        && (onDelete || heldBack > 0 || status.currentRevision == status.updateRevision)
      stalled: status.conditions.filter(c, c.reason == 'ProgressDeadlineExceeded' || c.type == 'ReplicaFailure' && c.status == 'True')

      convertsData: >-
        containers.exists(c, engineImage(c.image).converts) || engineConversion.single && replicas > 1
        || engineConversion.unless.exists(text, text in settingTexts)
      # The commands run the engine's scripts on the claim, first in the old image and then in the new.
      conversionPod: name.substring(0, min(size(name), 50)) + '-conversion'
      conversionRun: >-
        'kubectl -n ' + shell(ns) + ' run ' + shell(conversionPod) + ' --rm -i --restart=Never --pod-running-timeout=10m --image='
      dataClaim: >-
        has(dataMount) ? coalesce(volumes[dataMount.name].persistentVolumeClaim.claimName,
          has(volumes[dataMount.name]) ? null : dataMount.name + '-' + name + '-' + string(firstOrdinal)) : null
      conversionFlags: >-
        ' \\\n  --override-type=strategic --overrides=' + shell(json({'spec': merge(
          pod.pick(['securityContext', 'imagePullSecrets', 'serviceAccountName', 'nodeSelector', 'tolerations']),
          {'volumes': [{'name': 'data', 'persistentVolumeClaim': {'claimName': dataClaim}}],
           'containers': [{'name': conversionPod, 'workingDir': '/claim', 'volumeMounts': [{'name': 'data', 'mountPath': '/claim'}],
             'securityContext': merge(server.securityContext.omit(['readOnlyRootFilesystem']), {'runAsUser': old(dataOwner)})}]})}))
        + ' \\\n  --command -- bash -s -- '
        + [coalesce(old(dataPlace), '.'), coalesce(dataPlace, '.'), 'conversion-from-' + old(engineSeries)].map(a, shell(a)).join(' ')
        + " <<'SCRIPT'\n{\n" + engineConversion.prepare
      conversionAction: >-
        cel.bind(workload, shell(kindOfWorkload + '/' + name),
          has(engineConversion.dump) && known.dumps && old(known.dumps && replicas == 1) && !isStandby
          && has(dataClaim) && !changed(dataClaim) && !has(dataMount.subPathExpr)
          ? 'Stop it, and convert its data to ' + engineSeries + ' beside the old\n(\nset -e\n'
            + 'kubectl -n ' + shell(ns) + ' scale ' + workload + ' --replicas=0\n'
            + 'kubectl -n ' + shell(ns) + ' wait pod --for=delete --timeout=10m -l '
            + shell(spec.selector.matchLabels.transformList(k, v, k + '=' + string(v)).join(',')) + '\n'
            + conversionRun + shell(old(server.image)) + conversionFlags + engineConversion.dump + '} </dev/null\nSCRIPT\n'
            + conversionRun + shell(server.image) + conversionFlags + engineConversion.load + '} </dev/null\nSCRIPT\n)\n'
            + '# Apply the next rung, and if it leaves the pod stopped: kubectl -n ' + shell(ns) + ' scale ' + workload + ' --replicas=1'
          : engineConversion.action)
      kindOfWorkload: "'statefulset'"
    workloads:
      - name: "{{name}}"
        role: "{{isArbiter ? 'arbiter' : isStandby ? 'standby' : 'member'}}"
        members: {path: spec.replicas, default: 1}
        resources: &resources {path: "spec.template.spec.containers[].resources", value: server.resources}
        order: >-
          {{fact('applied-by-belay') ? 'one at a time, the leader last if apply finds it' : 'highest ordinal first, whichever leads'}}
        outage: >-
          !isArbiter && !isStandby && (members <= 1 || lacksFailover || product == 'MongoDB' && isReplicaSet && members + arbiters < 3
            || members == 2 && needsMajority)
        held: heldBack >= replicas && !(onDelete && fact('applied-by-belay'))
        source: sets
        inputs:
          - use: template
          # A render does not show whether pods wait behind a partition, but that is what one is for.
          - name: a template that was held back
            path: spec.updateStrategy
            differs: >-
              heldBack < min(replicas, old(heldBack))
              && old(has(status.replicas) ? coalesce(status.updatedReplicas, 0) < status.replicas : !onDelete)
          - {path: spec.ordinals.start, default: 0}
        volumes:
          - each: spec.volumeClaimTemplates[]
            name: "{{item.metadata.name}}"
            size: item.spec.resources.requests.storage
            class: item.spec.storageClassName
            growth:
              - rule: immutable-field
                when: "!fact('applied-by-belay')"
                path: item.spec.resources.requests.storage
                message: The API server refuses any change to a StatefulSet's PVC templates, so no volume grows
                fix: >-
                  Use belay plan --out DIR and belay apply DIR. By hand, as under a GitOps tool: raise each PVC, wait for its
                  capacity, delete the StatefulSet with --cascade=orphan, and then apply this
                source: sets
              - rule: needs-apply
                severity: advice
                when: fact('applied-by-belay')
                path: item.spec.resources.requests.storage
                message: >-
                  Only belay apply can do this: it grows the PVCs to {{item.spec.resources.requests.storage}} and makes the
                  StatefulSet again around its running pods
                fix: Save the ladder with --out DIR, and run belay apply DIR
                source: sets
          - use: mounted-claims
    images: ["spec.template.spec.containers[].image", "spec.template.spec.initContainers[].image"]
    fields:
      live:
        - spec.minReadySeconds
        - spec.revisionHistoryLimit
        - spec.persistentVolumeClaimRetentionPolicy
        - spec.ordinals
        - claims[].spec
      refused: {use: set-fields}
    rules: [{use: set-rules}, {use: mongodb-rules}]
    removed:
      - rule: data-deleted
        when: retention.whenDeleted == 'Delete' && hasTemplates
        path: spec.persistentVolumeClaimRetentionPolicy.whenDeleted
        message: The release no longer has this StatefulSet, and with whenDeleted set to Delete its PVCs go with it
        fix: Keep it under the same name, or first deploy it with whenDeleted set to Retain
        source: sets
    view:
      config: "{{empty(configMaps) ? 'in the pod template' : configMaps}}"
      secrets: "{{empty(secrets) ? 'none' : secrets}}"
      deletion: "{{!hasStorage ? 'no volumes' : retention.whenDeleted == 'Delete' ? 'deletes volumes' : 'keeps volumes'}}"
      state: >-
        {{has(metadata.deletionTimestamp) ? 'deleting' : replicas == 0 || spec.paused ? 'paused' : size(stalled) > 0 ? 'error'
        : settled ? 'ready' : metadata.generation == 1 && !(status.readyReplicas > 0) ? 'creating' : 'updating'}}
    settled:
      ready: settled
      failed: size(stalled) > 0 && status.observedGeneration >= metadata.generation
      waiting: (onDelete || spec.paused) && coalesce(status.updatedReplicas, 0) < replicas
      message: "{{stalled.map(c, c.message)}}"
      gate: The controller has seen this generation, and every pod is ready and on the new template
    leader:
      probe: primary
      handover: >-
        {{cel.bind(way, first(engineFile.handover.filter(way, !has(way.with) || setup.exists(text, glob(text, way.with)))),
          !has(way) ? '' : 'kubectl exec -n ' + shell(ns) + ' ' + shell(item.metadata.name) + ' -c ' + shell(server.name) + ' -- '
            + way.run.replace('{first}', shell(name + '-' + string(coalesce(spec.ordinals.start, 0)))))}}
      # A label that the template gives every pod tells nothing.
      marked: >-
        merge(catalogue.data.leaderLabels, {coalesce(env.PATRONI_KUBERNETES_ROLE_LABEL.value, 'role'):
                catalogue.data.leaderLabels.role + env.filter(v, v.matches('^(PATRONI_)?KUBERNETES_.*LEADER_LABEL_VALUE$')).map(v, env[v].value)})
          .exists(label, values, has(item.metadata.labels[label]) && item.metadata.labels[label] in values
                                 && item.metadata.labels[label] != spec.template.metadata.labels[label])
      asks: >-
        cel.bind(port, string(coalesce(settings.mongodb_port_number.value, settings.port.value, engineFile.port)),
          engineFile.leader.map(ask, has(dataDirectory) || !ask.run.exists(word, word.contains('{data}')), merge(ask,
            {'container': server.name, 'run': ask.run.map(word, word.replace('{port}', port).replace('{data}', string(dataDirectory)))})))

  - id: mongodb-deployment
    extends: mongodb-set
    kind: Deployment
    let: {kindOfWorkload: "'deployment'"}
    workloads:
      - name: "{{name}}"
        role: member
        members: {path: spec.replicas, default: 1}
        resources: *resources
        outage: members <= 1 || spec.strategy.type == 'Recreate'
        held: spec.paused
        source: deployments
        inputs: {use: template}
        volumes: {use: mounted-claims}
    fields:
      live: [spec.strategy, spec.paused, spec.minReadySeconds, spec.revisionHistoryLimit, spec.progressDeadlineSeconds, "claims[].spec"]
      refused:
        - path: spec.selector
          message: The API server refuses to change a Deployment's selector
          fix: Revert the edit, or delete the Deployment and create it again, which is an outage
          source: deployments
        - use: bound-claims
    rules:
      - use: pod-rules
      - rule: edit-deferred
        severity: unknown
        when: old(spec.paused) && !spec.paused
        path: spec.paused
        message: The Deployment resumes, and any rollout that the pause held back starts now
        fix: Compare with the state from before the pause to see whether one is waiting, then accept this
        source: deployments

  # Any other engine that has rules. PostgreSQL's knob has a name of its own.
  - id: postgresql-set
    extends: mongodb-set
    when: &is-postgresql product == 'PostgreSQL' && hasStorage && standsAlone
    include: [engine-pods, engine]
    knobs: {postgres: *server-image}
    rules: {use: set-rules}
  - id: postgresql-deployment
    extends: mongodb-deployment
    when: *is-postgresql
    include: [engine-pods, engine]
    knobs: {postgres: *server-image}
  - extends: postgresql-set
    when: &has-rules has(product) && hasRules && hasStorage && standsAlone
    knobs: {engine: *server-image}
  - extends: postgresql-deployment
    when: *has-rules
    knobs: {engine: *server-image}

  # An arbiter has no data to convert, but must keep in step with its members.
  - extends: mongodb-set
    when: product == 'MongoDB' && standsAlone
    include: engine-pods
    rules:
      - use: set-rules
      - rule: engine-skip
        when: isArbiter && engineSkips
        path: spec.template.spec.containers[].image
        values: mongod.version
        message: The arbiter skips a major release, and members that are more than one major from it cannot talk to it
        fix: Move it along with the members, one major at a time
        source: engineFile

  # A server that keeps nothing, or whose rules belay does not know.
  - extends: mongodb-deployment
    when: (has(product) || declaredAs == true) && standsAlone
    include: engine-pods
    knobs: {}
  - extends: mongodb-set
    when: (has(product) || hasTemplates || size(claimNames) > 0 || declaredAs == true) && standsAlone
    include: engine-pods
    knobs: {}
    rules: {use: set-rules}

lifecycle:
  volume-growth: [manual, "belay apply raises each PVC, deletes the StatefulSet with --cascade=orphan, and creates it larger"]
  scale-up: [manual, A pod is added; joining it is up to the image]
  scale-down: [manual, The highest ordinal goes whatever its role; take it out of the membership first]
  config-change: [manual, A ConfigMap edit restarts nothing unless the pod template carries its checksum]
  orphan-claims: [flag, persistentVolumeClaimRetentionPolicy]
  stuck-rollout: [manual, Revert first and then delete the unready pod]
  leader-last: [manual, belay apply restarts the pods in that order if it finds the leader]
  many-namespaces: [automatic, There is no operator]
  secrets: [manual, Change a password in the database and in its Secret]
  monitoring: [manual, Add an exporter]
  encryption: [manual, Up to the image]
  autoscaling: [manual, None]
