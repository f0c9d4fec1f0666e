format: 1
title: RabbitMQ Cluster Operator

sources:
  pods: https://github.com/rabbitmq/cluster-operator/blob/v2.22.3/internal/resource/statefulset.go
  config: https://github.com/rabbitmq/cluster-operator/blob/v2.22.3/internal/resource/configmap.go
  webhook: https://github.com/rabbitmq/cluster-operator/blob/v2.22.3/internal/webhook/v1beta1/rabbitmqcluster_webhook.go
  controller: https://github.com/rabbitmq/cluster-operator/tree/v2.22.3/internal/controller
  volumes: https://github.com/rabbitmq/cluster-operator/blob/v2.22.3/internal/scaling/scaling.go
  install: https://www.rabbitmq.com/kubernetes/operator/install-operator
  using: https://www.rabbitmq.com/kubernetes/operator/using-operator
  upgrade-operator: https://www.rabbitmq.com/kubernetes/operator/upgrade-operator
  upgrade: https://www.rabbitmq.com/docs/upgrade
  policies: https://www.rabbitmq.com/docs/policies
  topology: https://github.com/rabbitmq/messaging-topology-operator/tree/v1.20.1/internal

operator:
  images: [rabbitmq/cluster-operator, rabbitmqoperator/cluster-operator, rabbitmq-cluster-operator, cluster-operator]
  # A mirror may leave only `cluster-operator`, which other operators are called too.
  # Bitnami's chart gives the topology operator's container this operator's name.
  when: >-
    (operator.image.contains('rabbitmq') || metadata.name.contains('rabbitmq')) && !operator.image.contains('topology')
  watches: operator.env.OPERATOR_SCOPE_NAMESPACE
  downgrade: allowed
  source: upgrade-operator
  rules:
    - rule: restart
      when: catalogue.data.podChanges.exists(v, changed(operator.version.atLeast(v)))
      path: spec.template.spec.containers[].image
      message: This step restarts the datastores that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: upgrade-operator

groups:
  # Both groups read the Messaging Topology Operator's resources: `topology` has them by kind and name, and `pruned`
  # lists those that go.
  topology-removal:
    - rule: access-revoked
      over: pruned.filter(o, o.kind in catalogue.data.lostAccess)
      when: "!(item.kind in catalogue.data.routes && item.spec.deletionPolicy == 'retain')"
      values: item.name
      message: "{{item.name}} goes, so the topology operator {{catalogue.data.lostAccess[item.kind]}}"
      fix: Move its clients first, then accept this finding
      source: topology
    - rule: data-deleted
      severity: disruptive
      over: pruned.filter(o, o.kind == 'Policy')
      when: has(item.spec.definition['dead-letter-exchange'])
      values: item.name
      message: "{{item.name}} goes, so its queues discard the messages that they passed to a dead letter exchange"
      fix: Give those queues another policy with a dead letter exchange, or accept this finding
      source: policies
    - rule: data-deleted
      over: pruned.filter(o, o.kind in ['Queue', 'Vhost', 'SuperStream'])
      when: item.spec.deletionPolicy != 'retain' && !item.spec.deleteIfEmpty
      values: item.name
      message: >-
        {{item.name}} goes, so the topology operator deletes {{item.spec.name}} with
        {{item.kind == 'Queue' ? 'its messages' : 'every queue and message in it'}}
      fix: >-
        {{item.kind == 'SuperStream' ? 'Keep the resource, or accept this finding once its messages are not needed'
        : 'Keep the resource, or first deploy it with deletionPolicy: retain and then remove it'}}
      source: topology
  topology-edits:
    - rule: immutable-field
      over: topology.values()
      let:
        was: old(topology)[item.name].spec
        edited: >-
          catalogue.data.fixedTopology[item.kind].transformList(key, usual,
            coalesce(was[key], usual) != coalesce(item.spec[key], usual), key)
      when: has(old(topology)[item.name]) && !empty(edited)
      values: "[item.name, edited]"
      message: The topology operator's webhook refuses a change of {{edited}} in {{item.name}}
      fix: Revert the edit; declare a new one under another name, and move what uses the old one
      source: topology
    # Patterns cannot be compared, so any edit counts unless the old one allowed nothing or the new one allows all.
    - rule: access-revoked
      over: topology.values().filter(o, o.kind in ['Permission', 'TopicPermission', 'User'])
      let:
        was: old(topology)[item.name].spec
        lost: >-
          ['configure', 'write', 'read'].filter(right, !(string(was.permissions[right]) in ['', '^$'])
            && !(string(item.spec.permissions[right]) in [was.permissions[right], '.*', '^.*', '^.*$']))
          + was.tags.filter(tag, !(tag in item.spec.tags) && !('administrator' in item.spec.tags))
      when: has(old(topology)[item.name]) && !empty(lost)
      values: "[item.name, lost]"
      message: "{{item.name}} may no longer give all that it did of these rights: {{lost}}"
      fix: Make sure that no client needs them, and accept this finding
      source: topology
    - rule: secret-changed
      severity: disruptive
      over: >-
        topology.values().filter(o, o.kind == 'User')
      let:
        login: pick(secret(item.spec.importCredentialsSecret.name), ['username', 'password', 'passwordHash'])
        was: >-
          cel.bind(user, item.name, old(pick(secret(topology[user].spec.importCredentialsSecret.name),
                                             ['username', 'password', 'passwordHash'])))
      when: has(old(topology)[item.name]) && !empty(login) && !empty(was) && login != was
      values: item.name
      message: "{{item.name}} gets new credentials, and clients with the old ones are refused"
      fix: Restart the clients with the new ones, and accept this finding
      source: topology
    - &lower-limits
      rule: data-deleted
      over: topology.values().filter(o, o.kind in ['Policy', 'OperatorPolicy'])
      let:
        was: old(topology)[item.name].spec
        # A full queue that rejects new messages keeps those that it has.
        limits: >-
          pick(item.spec.definition, ['message-ttl', 'expires', 'max-age']
            + (string(item.spec.definition.overflow).startsWith('reject-publish') ? [] : ['max-length', 'max-length-bytes']))
        # Only max-age has a unit.
        amounts: >-
          [limits, was.definition].map(side, pick(side, limits.keys()).transformMap(key, limit,
            toInt(string(limit).find('[0-9]+'))
            * coalesce({'Y':31536000, 'M':2592000, 'D':86400, 'h':3600, 'm':60}[string(limit).find('[YMDhm]$')], 1)))
        reachesMore: item.spec.pattern != was.pattern || coalesce(item.spec.applyTo, 'all') != coalesce(was.applyTo, 'all')
        lowered: limits.keys().filter(key, reachesMore || !has(amounts[1][key]) || amounts[0][key] < amounts[1][key])
      when: has(old(topology)[item.name]) && !empty(lowered)
      values: "[item.name, pick(limits, lowered)]"
      message: "{{item.name}} sets {{lowered}} on the queues that match {{item.spec.pattern}}, which drop what they hold beyond that"
      fix: Make sure that those queues hold nothing that you need, and accept this finding
      source: policies
    # A new policy often comes with new, empty queues.
    - <<: *lower-limits
      severity: advice
      when: "!has(old(topology)[item.name]) && !empty(lowered)"
    - rule: spec-rejected
      over: topology.values()
      when: coalesce(item.spec.partitions, 3) < coalesce(old(topology)[item.name].spec.partitions, 3) && has(old(topology)[item.name])
      values: item.name
      message: The topology operator's webhook refuses fewer partitions for {{item.name}}
      fix: Keep the number of partitions
      source: topology
    - rule: access-revoked
      over: &links topology.values().filter(o, o.kind in catalogue.data.routes)
      let:
        was: old(topology)[item.name].spec
        edited: >-
          catalogue.data.routes[item.kind].transformList(key, usual,
            coalesce(was[key], usual) != coalesce(item.spec[key], usual), key)
      when: has(old(topology)[item.name]) && !empty(edited)
      values: "[item.name, pick(item.spec, edited)]"
      message: "{{item.name}} changes {{edited}}, so consumers may no longer get the messages that it brought them"
      fix: Move those consumers first, then accept this finding
      source: topology
    - rule: cannot-judge
      over: *links
      let:
        was: old(topology)[item.name].spec
        uris: pick(secret(item.spec.uriSecret.name), ['uri', 'srcUri', 'destUri'])
        before: cel.bind(ref, was.uriSecret.name, pick(old(secret(ref)), ['uri', 'srcUri', 'destUri']))
      when: >-
        has(old(topology)[item.name]) && (empty(uris) || empty(before) ? item.spec.uriSecret != was.uriSecret : uris != before)
      values: item.name
      message: "{{item.name}} gets other URIs, which may lead to another broker or virtual host"
      fix: Check where they lead and that their logins work, then accept this finding
      source: topology
    # For a federated exchange, messages wait in a queue on the upstream broker.
    - rule: data-deleted
      severity: disruptive
      over: topology.values().filter(o, o.kind == 'Federation')
      let:
        was: old(topology)[item.name].spec
        edited: >-
          ['expires', 'messageTTL'].filter(key, item.spec[key] > 0 && !(was[key] > 0 && was[key] <= item.spec[key]))
          + (coalesce(was.queueType, 'classic') != coalesce(item.spec.queueType, 'classic')
             && item.spec.resourceCleanupMode != 'never' ? ['queueType'] : [])
      when: has(old(topology)[item.name]) && !empty(edited)
      values: "[item.name, pick(item.spec, edited)]"
      message: "{{item.name}} changes {{edited}}, which can drop the messages that wait upstream"
      fix: Let the link catch up first, then accept this finding
      source: topology
    - rule: spec-rejected
      over: topology.values().filter(o, o.kind == 'Shovel')
      when: "['src', 'dest'].exists(end, item.spec[end + 'Protocol'] == 'amqp10' && empty(item.spec[end + 'Address']))"
      values: item.name
      message: The topology operator's webhook refuses {{item.name}}, which has an AMQP 1.0 end without an address
      fix: Give srcAddress or destAddress
      source: topology

datastores:
  - group: rabbitmq.com
    kind: RabbitmqCluster
    engine: RabbitMQ
    include: engine-step
    parts:
      queues:
        group: rabbitmq.com
        kind: Queue
        when: &own item.spec.rabbitmqClusterReference.name == name && coalesce(item.spec.rabbitmqClusterReference.namespace, ns) == ns
      vhosts: {group: rabbitmq.com, kind: Vhost, when: *own}
      superStreams: {group: rabbitmq.com, kind: SuperStream, when: *own}
      exchanges: {group: rabbitmq.com, kind: Exchange, when: *own}
      bindings: {group: rabbitmq.com, kind: Binding, when: *own}
      users: {group: rabbitmq.com, kind: User, when: *own}
      permissions: {group: rabbitmq.com, kind: Permission, when: *own}
      topicPermissions: {group: rabbitmq.com, kind: TopicPermission, when: *own}
      policies: {group: rabbitmq.com, kind: Policy, when: *own}
      operatorPolicies: {group: rabbitmq.com, kind: OperatorPolicy, when: *own}
      shovels: {group: rabbitmq.com, kind: Shovel, when: *own}
      federations: {group: rabbitmq.com, kind: Federation, when: *own}
    knobs:
      rabbitmq:
        role: engine
        image: true
        path: spec.image
        when: "!controlled"
        default: "{{defaultImage}}"
        once: true
        version: coalesce(catalogue.data.newestPatch[version(image(rabbitmq.value).tag)], image(rabbitmq.value).tag)
        source: install
    facts:
      feature-flags:
        about: the series whose feature flags are enabled
        check: kubectl exec -n {{shell(ns)}} {{shell(name)}}-server-0 -- rabbitmqctl list_feature_flags name state stability
        value: "spec.autoEnableAllFeatureFlags && op.atLeast('2.15') ? series(server) : null"
        # `true` speaks of the series that runs, and so not of the next.
        after: "rises && old(fact('feature-flags')) == true ? old(series(server)) : null"
        action: "Enable all stable feature flags of {value}: rabbitmqctl enable_feature_flag all"
        reversible: false
      cert-manager:
        about: the presence of cert-manager
        check: kubectl get crd certificates.cert-manager.io
        value: >-
          lookup('CustomResourceDefinition.apiextensions.k8s.io', 'certificates.cert-manager.io') != null ? true : null
    let:
      op: "hasOperator ? operator.version : catalogue.data.newest"
      env: "hasOperator ? operator.env : {}"
      # In this mode the operator overwrites spec.image, pinned or not.
      controlled: env.CONTROL_RABBITMQ_IMAGE.lowerAscii() in ['true', 't', '1']
      defaultImage: coalesce(env.DEFAULT_RABBITMQ_IMAGE, release.defaultImage)
      updater: >-
        op.atLeast('2.21') ? 'ghcr.io/rabbitmq/default-user-credential-updater:1.0.14'
        : 'rabbitmqoperator/default-user-credential-updater:' + (op.atLeast('1.12.1') ? '1.0.2' : '1.0.0')
      set: spec.override.statefulSet.spec
      pod: set.template.spec
      main: pod.containers.filter(c, c.name == 'rabbitmq').first()
      containers: "[pod.containers, pod.initContainers].flatten()"
      serverImage: "controlled ? defaultImage : rabbitmq.value"
      imposed: "coalesce(main.image, controlled ? defaultImage : null)"
      server: "imposed != null ? version(image(imposed).tag) : rabbitmq.version"
      moves: changed(coalesce(imposed, serverImage))
      rises: moves && old(series(server)).below(series(server))
      canStep: "!engineSkips"
      engineVersion: server
      engineMoves: moves && has(server) && has(old(server))
      paused: metadata.labels['rabbitmq.com/pauseReconciliation'] == 'true'
      legacyProbe: metadata.annotations['rabbitmq.com/legacy-startup-probe'] != null
      vault: spec.secretBackend.vault
      hasTls: "!empty(spec.tls.secretName) || !empty(vault.tls.pkiIssuerPath)"
      ephemeral: quantity(coalesce(spec.persistence.storage, '10Gi')).sign() == 0
      userSecret: coalesce(spec.secretBackend.externalSecret.name, name + '-default-user')
      topology: >-
        byKey([queues, vhosts, superStreams, exchanges, bindings, users, permissions, topicPermissions, policies,
               operatorPolicies, shovels, federations].flatten().filter(o, empty(o.metadata.ownerReferences))
          .map(o, {'name': o.kind + ' ' + o.metadata.name, 'kind': o.kind, 'spec': o.spec}), 'name')
      pruned: old(topology).values().filter(o, !(o.name in topology))
      conditions: byKey(status.conditions, 'type')
      failed: conditions.ReconcileSuccess.status == 'False' && conditions.ReconcileSuccess.reason != 'Initialising'
      ready: >-
        (conditions.AllReplicasReady.status == 'True' || coalesce(set.replicas, spec.replicas) == 0)
        && conditions.ReconcileSuccess.status == 'True'
        && status.observedGeneration == metadata.generation
    images:
      - {name: rabbitmq, value: defaultImage, when: controlled}
      - name: credential updater
        path: spec.secretBackend.vault.defaultUserUpdaterImage
        when: "!empty(vault.defaultUserPath)"
        default: "{{coalesce(env.DEFAULT_USER_UPDATER_IMAGE, updater)}}"
      - "spec.override.statefulSet.spec.template.spec.containers[].image"
      - "spec.override.statefulSet.spec.template.spec.initContainers[].image"
    workloads:
      - name: "{{name}}-server"
        members: {path: [spec.override.statefulSet.spec.replicas, spec.replicas], default: 1}
        resources: &resources
          path: spec.resources
          default: {limits: {cpu: 2000m, memory: 2Gi}, requests: {cpu: 1000m, memory: 2Gi}}
        order: by ordinal, each drained first
        outage: members < 3
        held: >-
          paused || set.updateStrategy.type == 'OnDelete' || coalesce(set.updateStrategy.rollingUpdate.partition, 0) >=
          max(members, 1)
        source: pods
        inputs:
          - {path: spec.image, value: serverImage}
          - *resources
          - spec.affinity
          - spec.tolerations
          - spec.imagePullSecrets
          - {path: spec.terminationGracePeriodSeconds, default: 604800}
          - {path: spec.delayStartSeconds, default: 30}
          - spec.tls
          - spec.secretBackend.externalSecret
          - {path: spec.secretBackend.vault, except: defaultUserUpdaterImage}
          - path: spec.secretBackend.vault.defaultUserUpdaterImage
            differs: vault.defaultUserUpdaterImage != null && changed(vault.defaultUserUpdaterImage)
          - {path: spec.persistence.emptyDir, when: ephemeral}
          - {path: spec.override.statefulSet.spec.template.spec, compare: pod}
          - spec.override.statefulSet.spec.template.metadata.labels
          - spec.override.statefulSet.spec.template.metadata.name
          - {path: spec.override.statefulSet.spec.template.metadata.annotations, removal: ignored}
          # The operator rewrites this text, which evens out spacing and keeps order and comments.
          - path: spec.rabbitmq.additionalConfig
            value: >-
              spec.rabbitmq.additionalConfig.split('\n').filter(line, line.trim() != '')
              .map(line, line.split('=', 2).map(part, part.trim()).join(' = '))
            source: config
          - {path: spec.rabbitmq.advancedConfig, source: config}
          - {path: spec.rabbitmq.envConfig, source: config}
          - {path: spec.rabbitmq.erlangInetConfig, source: config}
          - name: ports of additionalPlugins
            path: spec.rabbitmq.additionalPlugins
            value: >-
              spec.rabbitmq.additionalPlugins.map(p, catalogue.data.pluginPorts[p])
              .filter(port, port != null && (port != 'web-amqp' || op.atLeast('2.19.2'))).distinct()
            compare: unordered
          - name: default topology spread
            path: metadata.annotations["rabbitmq.com/disable-default-topology-spread-constraints"]
            when: op.atLeast('2.10')
            value: metadata.annotations['rabbitmq.com/disable-default-topology-spread-constraints'] == 'true'
          - name: startup probe
            path: metadata.annotations["rabbitmq.com/legacy-startup-probe"]
            when: main.startupProbe == null
            value: "op.below('2.19.2') ? 'none' : op.below('2.22') ? 'exec' : legacyProbe ? 'legacy exec' : 'http'"
            source: upgrade-operator
          - name: the operator's pod template and configuration
            value: catalogue.data.podChanges.filter(v, operator.version.atLeast(v)).last()
            source: upgrade-operator
          - name: default auth_mechanisms
            differs: >-
              changed(operator.version.atLeast('2.10'))
              && !spec.rabbitmq.additionalConfig.matches('(?m)^\\s*auth_mechanisms')
            source: config
          - {name: Vault certificate templates, when: "!empty(vault.tls.pkiIssuerPath)", value: op.atLeast('2.8')}
          - name: overridden probes
            when: main.readinessProbe != null
            value: op.atLeast('2.12')
          - {name: overrides that the operator strips, differs: changed(op.atLeast('2.22')) && !empty(old(forbidden))}
          # The size is in the configuration of 2.0 to 2.8, and in the names of Vault's certificates.
          - name: cluster size
            path: spec.replicas
            differs: >-
              changed(members) && members > 0
              && (op.atLeast('2.0') && op.below('2.9') || !empty(vault.tls.pkiIssuerPath))
            source: config
        let:
          forbidden: >-
            ['serviceAccountName', 'hostPID', 'hostIPC', 'hostNetwork'].filter(k, !(pod[k] in [null, '', false]))
            + (pod.volumes.exists(v, v.hostPath != null) ? ['hostPath'] : [])
            + ['privileged', 'allowPrivilegeEscalation'].filter(k, containers.exists(c, c.securityContext[k]))
            + (op.atLeast('2.22.3') && containers.map(c, c.securityContext).exists(s,
                s.runAsUser == 0 || s.runAsNonRoot == false || s.capabilities.add != null)
               ? ['root or capabilities'] : [])
        volumes:
          - name: persistence
            size: {path: spec.persistence.storage, default: 10Gi, when: empty(set.volumeClaimTemplates)}
            class: spec.persistence.storageClassName
          - each: "spec.override.statefulSet.spec.volumeClaimTemplates[]"
            name: "{{item.metadata.name}}"
            size: item.spec.resources.requests.storage
            class: item.spec.storageClassName
            growth:
              - rule: immutable-field
                when: item.metadata.name != 'persistence'
                message: The operator grows only the PVC named persistence, so the StatefulSet update is refused
                fix: Raise the PVCs by hand, then delete the StatefulSet with --cascade=orphan
                source: volumes
        rules:
          - rule: spec-rejected
            when: members < old(members) && (members > 0 || op.below('2.16'))
            path: spec.replicas
            message: >-
              The operator refuses to go from {{old(members)}} to {{members}} nodes, and applies nothing else until it
              is undone
            fix: Keep {{old(members)}} replicas, or move the queues to a smaller cluster
            source: controller
          - rule: spec-rejected
            let:
              before: old(metadata.annotations['rabbitmq.com/before-zero-replicas-configured'])
            when: old(members) == 0 && members > 0 && before != null && string(members) != before
            path: spec.replicas
            message: A stopped cluster can only come back with the {{before}} nodes that it had
            fix: Set spec.replicas to {{before}}
            source: controller
          - rule: spec-rejected
            when: op.atLeast('2.22') && !empty(forbidden)
            path: spec.override.statefulSet.spec.template.spec
            values: forbidden
            message: >-
              From 2.22 the pods lose these overrides, and the webhook refuses writes that keep them ({{forbidden}})
            fix: Remove them; give the operator's account {{name}}-server any rights that the pods need
            source: webhook
    fields:
      live: [spec.service, spec.override.service, spec.override.statefulSet.metadata, spec.skipPostDeploySteps,
             spec.autoEnableAllFeatureFlags, spec.override.statefulSet.spec.updateStrategy,
             spec.override.statefulSet.spec.minReadySeconds, "queues[].spec", "vhosts[].spec", "superStreams[].spec",
             "exchanges[].spec", "bindings[].spec", "users[].spec", "permissions[].spec", "topicPermissions[].spec",
             "policies[].spec", "operatorPolicies[].spec", "shovels[].spec", "federations[].spec",
             spec.override.statefulSet.spec.persistentVolumeClaimRetentionPolicy]
      ignored:
        - path: spec.persistence.storageClassName
          message: The PVCs and their template keep the old class
          fix: Revert the edit, or move the queues to a new cluster
          source: volumes
        - {path: spec.override.statefulSet.spec.template.metadata.namespace, source: pods}
        - {path: spec.override.statefulSet.spec.selector, source: pods}
        - {path: spec.override.statefulSet.spec.serviceName, source: pods}
        - path: spec.image
          when: controlled
          message: CONTROL_RABBITMQ_IMAGE is on, so the operator writes {{defaultImage}} over it
          fix: Change DEFAULT_RABBITMQ_IMAGE on the operator instead
          source: controller
      deferred:
        - name: DEFAULT_IMAGE_PULL_SECRETS
          value: env.DEFAULT_IMAGE_PULL_SECRETS
          when: spec.imagePullSecrets == null && !empty(env.DEFAULT_IMAGE_PULL_SECRETS)
          message: >-
            The operator's default pull secrets reach the pods, and restart them, at the next write to this resource
          fix: Set spec.imagePullSecrets when a roll suits you
          source: webhook
      refused:
        # One that is removed stays on the StatefulSet.
        - path: spec.override.statefulSet.spec.podManagementPolicy
          default: Parallel
          when: set.podManagementPolicy != null
          source: pods
        - path: spec.override.statefulSet.spec.volumeClaimTemplates
          value: set.volumeClaimTemplates.map(t, [t.metadata, omit(t.spec, ['resources', 'volumeMode'])])
          when: "!empty(set.volumeClaimTemplates)"
          source: pods
    gates:
      - {path: spec.autoEnableAllFeatureFlags, since: "2.15", source: controller,
         message: The operator enables no feature flags after an upgrade before 2.15,
         fix: "Upgrade the operator to 2.15, or run rabbitmqctl enable_feature_flag all"}
      - {path: spec.persistence.emptyDir, since: "2.18", source: pods,
         message: persistence.emptyDir does not reach the pods before operator 2.18, fix: Upgrade the operator to 2.18 first}
      - {path: spec.rabbitmq.erlangInetConfig, since: "2.6", source: config,
         message: erlangInetConfig does not reach the pods before operator 2.6, fix: Upgrade the operator to 2.6 first}

    rules:
      - {use: topology-removal, when: has(old(name))}
      - {use: topology-edits}
      - rule: spec-rejected
        each: "spec.override.statefulSet.spec.volumeClaimTemplates[]"
        when: "!has(item.spec.resources.requests.storage)"
        path: item
        message: The override replaces the whole PVC template, so {{item.metadata.name}} has no size and reconciliation fails
        fix: Write the template out in full, with its accessModes and resources.requests.storage
        source: volumes
      - rule: engine-skip
        when: rises && !canStep
        path: spec.image
        values: series(server)
        message: RabbitMQ {{old(server)}} cannot go straight to {{server}}; the first new node will not start
        fix: Go one step at a time as far as {{engineStop.from}} first, and enable all feature flags at each stop
        source: upgrade
      - rule: engine-needs-migration
        let:
          flags: old(fact('feature-flags'))
        when: "rises && canStep && (version(flags) == null ? flags != true : series(flags).below(old(series(server))))"
        path: spec.image
        needs: {fact: feature-flags, value: "{{old(series(server))}}"}
        message: >-
          RabbitMQ {{series(server)}} may refuse to start unless every stable feature flag of {{old(series(server))}} is
          enabled
        fix: Run rabbitmqctl enable_feature_flag all first, or deploy spec.autoEnableAllFeatureFlags before this change
        source: upgrade
      - rule: engine-needs-migration
        when: >-
          rises && old(series(server)) == '3.13'
          && [spec.rabbitmq.envConfig, spec.rabbitmq.advancedConfig, main.env.map(e, e.value)].flatten()
             .exists(text, text.contains('khepri_db'))
        path: spec.image
        message: RabbitMQ 4 cannot read the Khepri store of 3.13
        fix: Move the definitions and queues to a new cluster
        source: upgrade
      - rule: one-way
        when: rises
        path: spec.image
        message: RabbitMQ cannot go back from {{series(server)}} to {{old(series(server))}}
        fix: Export the definitions first
        source: upgrade
      - rule: engine-downgrade
        when: moves && server.below(old(server))
        path: spec.image
        message: >-
          RabbitMQ does not support going back from {{old(server)}} to {{server}}, and the operator would roll it out
          anyway
        fix: Pin spec.image to {{old(server)}} or newer, or move the queues to a new cluster
        source: upgrade
      - rule: known-bad-release
        when: hasOperator && op.atLeast('2.22') && server.below('4.2.4') && !legacyProbe && main.startupProbe == null
        path: spec.image
        values: "'startup probe'"
        message: >-
          From 2.22 the startup probe asks an endpoint that RabbitMQ {{server}} lacks, so a restarted pod never starts
        fix: Upgrade RabbitMQ to 4.2.4 first, or annotate the resource with rabbitmq.com/legacy-startup-probe=true
        source: using
      - rule: feature-gated
        when: crossed(operator.version, '2.22') && env.ENABLE_WEBHOOKS != 'false' && !fact('cert-manager')
        path: spec
        needs: {fact: cert-manager, value: "true"}
        message: From 2.22 the operator's webhooks need a certificate from cert-manager, or it does not start
        fix: Install cert-manager first
        source: install
      - rule: spec-rejected
        when: op.atLeast('2.21') && spec.rabbitmq.envConfig.matches('\\$\\(|`')
        path: spec.rabbitmq.envConfig
        message: From 2.21 command substitution in envConfig is refused
        fix: Write the value out, or set the variable in the override's container
        source: config
      - rule: spec-rejected
        when: spec.tls.disableNonTLSListeners && !hasTls
        path: spec.tls.disableNonTLSListeners
        message: With the plain listeners off and no certificate, the operator stops reconciling
        fix: Set spec.tls.secretName, or leave the plain listeners on
        source: controller
      - rule: spec-rejected
        over: >-
          [[spec.tls.secretName, 'tls.crt'], [spec.tls.secretName, 'tls.key'], [spec.tls.caSecretName, 'ca.crt']]
          .filter(pair, !empty(pair[0]) && !empty(spec.tls.secretName))
        when: secret(item[0]) != null && !(item[1] in secret(item[0]))
        path: spec.tls
        values: item
        message: The Secret {{item[0]}} has no {{item[1]}}, so the operator stops reconciling
        fix: Add that key to the Secret
        source: controller
      - rule: immutable-field
        when: changed(ephemeral) && !ephemeral
        path: spec.persistence.storage
        message: The operator refuses to give volumes to a cluster that was made without them
        fix: Keep the storage at 0, or move the queues to a new cluster
        source: volumes
      - rule: secret-changed
        let:
          login: pick(secret(userSecret), ['username', 'password', 'default_user.conf'])
        when: "!empty(login) && !empty(old(login)) && changed(login) && empty(vault.defaultUserPath)"
        path: [spec.secretBackend.externalSecret, spec]
        message: >-
          RabbitMQ reads its default user only at first boot, so {{userSecret}} no longer matches the real password
        fix: Keep the old value, or run rabbitmqctl change_password first and accept this finding
        source: using
      - rule: secret-changed
        let:
          cookie: secret(name + '-erlang-cookie')
        when: cookie != null && old(cookie) != null && changed(cookie)
        message: The Erlang cookie changes, so the next node to restart cannot rejoin the others
        fix: Keep the old value of {{name}}-erlang-cookie, or stop all nodes together
        source: pods
      - rule: edit-deferred
        severity: unknown
        when: old(paused) && !paused
        path: metadata.labels
        message: Reconciliation resumes, and any restart that the pause held back starts now
        fix: Compare with the state from before the pause to see whether one is waiting, then accept this
        source: upgrade-operator
    removed:
      - rule: data-deleted
        message: The resource owns its PVCs, so they are deleted with every queue and message
        fix: Keep the resource, or drain the queues and export the definitions first
        source: pods
    set:
      config: {path: spec.rabbitmq.additionalConfig, format: properties}
    view:
      config: "{{empty(spec.rabbitmq) ? 'defaults' : spec.rabbitmq.keys()}}"
      exposure: "{{coalesce(spec.override.service.spec.type, spec.service.type, 'ClusterIP')}}"
      tls: "{{!hasTls ? 'off' : spec.tls.disableNonTLSListeners ? 'required' : 'offered'}}"
      secrets: >-
        {{[userSecret, name + '-erlang-cookie', spec.tls.secretName, spec.tls.caSecretName].filter(s,
        !empty(s)).distinct()}}
      backup: none
      monitoring: Prometheus port
      deletion: deletes volumes
      state: >-
        {{metadata.deletionTimestamp != null ? 'deleting' : paused || spec.replicas == 0 ? 'paused' : failed ? 'error'
        : ready ? 'ready' : status.observedGeneration == null ? 'creating' : 'updating'}}
    settled:
      ready: ready
      failed: failed
      waiting: paused
      message: "{{conditions.ReconcileSuccess.message}}"
      gate: "{{spec.replicas == 0 ? 'ReconcileSuccess is' : 'AllReplicasReady and ReconcileSuccess are'}} True at the new generation"

    doctor:
      madeFor: >-
        metadata.labels['app.kubernetes.io/part-of'] == 'rabbitmq' && metadata.labels['app.kubernetes.io/component'] == 'rabbitmq'
          ? metadata.labels['app.kubernetes.io/name'] : null
      needs: "[userSecret, name + '-erlang-cookie']"
      credentials: {secrets: userSecret, keys: [username, password]}

  # A topology resource whose cluster is in another namespace or source is judged by itself.
  - id: alone
    group: rabbitmq.com
    kind: Queue
    engine: RabbitMQ
    when: >-
      empty(metadata.ownerReferences) && (coalesce(spec.rabbitmqClusterReference.namespace, ns) != ns
        || !has(lookup('RabbitmqCluster.rabbitmq.com', string(spec.rabbitmqClusterReference.name))))
    let:
      ownKind: "'Queue'"
      pruned: "[{'name': ownKind + ' ' + name, 'kind': ownKind, 'spec': spec}]"
      topology: byKey(pruned, 'name')
    workloads: []
    fields: {live: spec}
    rules: [{use: topology-edits}]
    removed: [{use: topology-removal}]
    settled: {ready: "status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')", gate: Ready is True}
  - {extends: alone, kind: Vhost, let: {ownKind: "'Vhost'"}}
  - {extends: alone, kind: SuperStream, let: {ownKind: "'SuperStream'"}}
  - {extends: alone, kind: Exchange, let: {ownKind: "'Exchange'"}}
  - {extends: alone, kind: Binding, let: {ownKind: "'Binding'"}}
  - {extends: alone, kind: User, let: {ownKind: "'User'"}}
  - {extends: alone, kind: Permission, let: {ownKind: "'Permission'"}}
  - {extends: alone, kind: TopicPermission, let: {ownKind: "'TopicPermission'"}}
  - {extends: alone, kind: Policy, let: {ownKind: "'Policy'"}}
  - {extends: alone, kind: OperatorPolicy, let: {ownKind: "'OperatorPolicy'"}}
  - {extends: alone, kind: Shovel, let: {ownKind: "'Shovel'"}}
  - {extends: alone, kind: Federation, let: {ownKind: "'Federation'"}}

lifecycle:
  volume-growth: [automatic, Pods are kept. On a class that cannot expand the StatefulSet is deleted and not recreated]
  scale-up: [automatic, "Nodes join; existing quorum queues need rabbitmq-queues grow"]
  scale-down: [manual, "Refused, except to 0 and back from 2.16"]
  config-change: [automatic, A change restarts the nodes; plugins without a port change live]
  orphan-claims: [automatic, PVCs are deleted with the resource]
  stuck-rollout: [manual, "Revert, then delete the broken pod"]
  leader-last: [automatic, "By ordinal, but each node awaits quorum and hands over its leaders first"]
  many-namespaces: [flag, OPERATOR_SCOPE_NAMESPACE; all by default]
  secrets: [flag, "Generated, or from secretBackend; only Vault rotates the password"]
  monitoring: [automatic, The Prometheus plugin is always on]
  encryption: [flag, spec.tls; renewed certificates need no restart]
  autoscaling: [manual, None]
