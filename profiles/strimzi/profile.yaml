format: 1
title: Strimzi

sources:
  model: https://github.com/strimzi/strimzi-kafka-operator/tree/1.2.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/model
  reconciler: https://github.com/strimzi/strimzi-kafka-operator/tree/1.2.0/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator
  changelog: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/CHANGELOG.md
  versions: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/kafka-versions.yaml
  upgrade: https://github.com/strimzi/strimzi-kafka-operator/tree/1.2.0/documentation/modules/upgrading
  kraft: https://github.com/strimzi/strimzi-kafka-operator/blob/1.2.0/documentation/assemblies/deploying/assembly-kraft-mode.adoc
  migration: https://github.com/strimzi/strimzi-kafka-operator/blob/0.45.2/documentation/modules/deploying/proc-deploy-migrate-kraft.adoc
  topics: https://github.com/strimzi/strimzi-kafka-operator/tree/1.2.0/topic-operator
  conversion: https://strimzi.io/docs/operators/1.0.0/deploying.html#assembly-api-conversion-str

operator:
  images: [strimzi/operator, strimzi-operator, operator]
  # The topic and user operators run the same image, and a mirror may leave only `operator`.
  when: >-
    operator.env.STRIMZI_KAFKA_IMAGES != null
    || operator.image.contains('strimzi')
       && !image(operator.image).name.replace('strimzi-cluster-', '').matches('strimzi-.+-operator$')
       && !metadata.name.matches('(entity|topic|user)-operator')
       && operator.env.STRIMZI_KAFKA_BOOTSTRAP_SERVERS == null
  watches: operator.env.STRIMZI_NAMESPACE
  downgrade: allowed
  crdWindow: 0
  source: upgrade
  rules:
    - rule: version-skip
      over: catalogue.data.conversions
      when: crossed(operator.version, item.before) && old(operator.version).below(item.from)
      message: "{{item.before}} serves only the {{item.name}} API, which {{old(operator.version)}} lacks"
      fix: Stop at {{item.stop}}, and convert the resources and CRDs there
      source: conversion
    - rule: version-downgrade
      over: catalogue.data.conversions
      when: old(operator.version).atLeast(item.before) && operator.version.below(item.from)
      message: The resources are stored as {{item.name}}, which {{operator.version}} cannot read
      fix: Go back no further than {{item.stop}}
      source: conversion
    - rule: manual-step
      severity: blocked
      let:
        missing: release.certifies.kafka.filter(v, !operator.env.STRIMZI_KAFKA_IMAGES.contains(v + '='))
      when: operator.env.STRIMZI_KAFKA_IMAGES != null && !empty(missing)
      message: STRIMZI_KAFKA_IMAGES has no image for Kafka {{missing}}, so operator {{operator.version}} does not start
      fix: Take the whole Deployment from that release, not only its image
      source: upgrade
    - rule: known-vulnerability
      when: catalogue.data.fixes[operator.version] != null
      message: "{{catalogue.data.fixes[operator.version]}}"
      fix: Take that patch release
      source: changelog
    - rule: restart
      when: changed(operator.version)
      path: spec.template.spec.containers[].image
      message: This step restarts the datastores that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: upgrade

groups:
  # What the pods of Kafka and of ZooKeeper have in common.
  pods:
    - name: the operator's version
      value: "empty(spec.kafka.image) ? operator.version : series(operator.version)"
      source: upgrade
    - {name: the operator's environment, value: "pick(env, catalogue.data.podVariables)"}
    - {name: your cluster CA, differs: "old(ownCas[0]) != null && ownCas[0] != null && changed(ownCas[0])"}
    - path: $.livenessProbe
      fill: &probed {initialDelaySeconds: 15, timeoutSeconds: 5, periodSeconds: 10, successThreshold: 1,
                     failureThreshold: 3}
    - {path: $.readinessProbe, fill: *probed}
    - {path: $.jmxOptions, compare: exact}
    - name: metrics
      path: [$.metricsConfig, $.metrics]
      value: "coalesce($.metricsConfig.type, $.metrics != null ? 'jmxPrometheusExporter' : null)"

datastores:
  - group: kafka.strimzi.io
    kind: Kafka
    engine: Kafka
    parts:
      pools:
        group: kafka.strimzi.io
        kind: KafkaNodePool
        when: &labelled item.metadata.labels['strimzi.io/cluster'] == name
      topics: {group: kafka.strimzi.io, kind: KafkaTopic, when: *labelled}
    knobs:
      kafka: {role: engine, path: spec.kafka.version, default: "{{release.defaultKafka}}", source: versions}
      # A knob, so that a ladder can hold it back while Kafka climbs.
      metadataVersion: {role: agent, path: spec.kafka.metadataVersion, default: "{{series(kafka.version)}}"}
    facts:
      stored-api:
        about: the stored API version
        check: kubectl get crd kafkas.kafka.strimzi.io -o jsonpath='{.status.storedVersions}'
        value: "empty(stored) ? null : stored.join(',')"
        action: >-
          Convert Strimzi's resources and CRDs to {value} with its conversion tool, by convert-resource and then
          crd-upgrade
        reversible: false
      kraft-migrated:
        about: the completion of the move to KRaft
        check: kubectl get kafka -n {{shell(ns)}} {{shell(name)}} -o jsonpath='{.status.kafkaMetadataState}'
        value: >-
          !empty(status.kafkaMetadataState) ? status.kafkaMetadataState in ['KRaftPostMigration', 'PreKRaft', 'KRaft']
          : onZooKeeper && mode != 'migration' ? false : null
        action: >-
          Move the brokers into a node pool named kafka, add a pool of controllers, set the annotation strimzi.io/kraft
          to migration, and wait for the state KRaftPostMigration
      brokers-drained:
        about: the absence of partitions on what goes
        check: kafka-log-dirs.sh --describe
        action: Move all partitions off the brokers that go, with a KafkaRebalance in mode remove-brokers
    let:
      op: "hasOperator ? operator.version : catalogue.data.newest"
      env: "hasOperator ? operator.env : {}"
      stored: lookup('CustomResourceDefinition.apiextensions.k8s.io', 'kafkas.kafka.strimzi.io').status.storedVersions
      mode: metadata.annotations['strimzi.io/kraft']
      poolsOn: metadata.annotations['strimzi.io/node-pools'] == 'enabled'
      usesPools: poolsOn || !empty(pools) && op.atLeast('0.48')
      # A cluster always has nodes, but their pools may be kept in another source.
      poolsUnseen: empty(pools) && (poolsOn || spec.kafka.replicas == null)
      nodes: "usesPools ? pools.map(p, p.spec) : [merge(spec.kafka, {'roles': ['broker']})]"
      brokers: nodes.filter(n, 'broker' in n.roles).map(n, coalesce(n.replicas, 0)).sum()
      controllers: nodes.filter(n, 'controller' in n.roles).map(n, coalesce(n.replicas, 0)).sum()
      quorum: >-
        pools.filter(p, 'controller' in p.spec.roles && p.spec.replicas > 0)
        .map(p, p.metadata.name + ' (' + string(p.spec.replicas) + ')')
      onZooKeeper: "spec.zookeeper != null && mode != 'enabled' && (mode != null || controllers == 0)"
      listedImage: properties(env.STRIMZI_KAFKA_IMAGES.findAll('[^\\s,]+').join('\n'))[kafka.version]
      kafkaImage: >-
        coalesce(spec.kafka.image, listedImage,
                 image(operator.image).repository.replace('strimzi/operator', 'strimzi/kafka')
                 + ':' + operator.version + '-kafka-' + kafka.version)
      initImage: coalesce(spec.kafka.brokerRackInitImage, env.STRIMZI_DEFAULT_KAFKA_INIT_IMAGE, operator.image)
      needsInit: >-
        spec.kafka.rack != null && spec.kafka.rack.type != 'environment-variable' || spec.kafka.listeners.exists(l,
        l.type == 'nodeport')
      # The format on disk and on the wire. Left unset, the operator raises it after each upgrade.
      askedFormat: "onZooKeeper ? spec.kafka.config['inter.broker.protocol.version'] : spec.kafka.metadataVersion"
      format: series(lowest(coalesce(askedFormat, kafka.version), kafka.version))
      formatBefore: >-
        old(!onZooKeeper && !empty(status.kafkaMetadataVersion) ? series(status.kafkaMetadataVersion) : format)
      # Keys that the operator owns are dropped; of the rest, those that Kafka cannot change live restart it.
      dropped: omit(pick(spec.kafka.config, catalogue.data.ownedKeys), catalogue.data.allowedKeys)
      config: >-
        omit(spec.kafka.config, dropped.keys()).transformMap(key, value, [value].flatten().map(v, string(v)).join(','))
      # The labels that the operator keeps off the pods or overwrites. A look-ahead cannot be matched here.
      hiddenLabels: >-
        '^(strimzi.io/.*|app.kubernetes.io/(name|instance|part-of|managed-by)|' + coalesce(
        env.STRIMZI_LABELS_EXCLUSION_PATTERN.replace('(?!part-of)', ''),
        'app.kubernetes.io/.*|kustomize.toolkit.fluxcd.io.*') + ')$'
      minInSync: int(coalesce(config['min.insync.replicas'], 1))
      byTopic: >-
        byKey(topics.map(t, {'name': coalesce(t.spec.topicName, t.metadata.name), 'partitions': t.spec.partitions}), 'name')
      # Deleting a resource deletes its topic, even if another resource names that topic too.
      topicResources: >-
        byKey(topics.map(t, {'name': t.metadata.name, 'topic': coalesce(t.spec.topicName, t.metadata.name),
                             'managed': t.metadata.annotations['strimzi.io/managed'] != 'false'}), 'name')
      deletesTopics: spec.entityOperator.topicOperator != null && config['delete.topic.enable'] != 'false'
      threads: >-
        merge(catalogue.data.threadPools, kafka.version.atLeast('4.0') ? {'num.recovery.threads.per.data.dir': 2} : {})
        .transformMap(key, usual, coalesce(toInt(config[key]), usual))
      logRef: spec.kafka.logging.valueFrom.configMapKeyRef
      logFile: "has(logRef) ? lookup('ConfigMap', logRef.name).data[logRef.key] : null"
      logSettings: >-
        spec.kafka.logging.type == 'external' ? (has(logFile) ? properties(logFile) : logRef)
        : merge({'kafka.root.logger.level': 'INFO'}, spec.kafka.logging.loggers)
      ownCas: >-
        ['cluster', 'clients'].map(ca,
        spec[ca + 'Ca'].generateCertificateAuthority == false ? secret(name + '-' + ca + '-ca-cert') : null)
      paused: metadata.annotations['strimzi.io/pause-reconciliation'] == 'true'
      conditions: byKey(status.conditions.filter(c, c.status == 'True'), 'type')
      current: status.observedGeneration == metadata.generation
      failed: current && 'NotReady' in conditions && conditions.NotReady.reason != 'Creating'
      ready: >-
        current && 'Ready' in conditions && coalesce(status.kafkaVersion, kafka.version) == kafka.version
        && (!hasOperator || coalesce(status.operatorLastSuccessfulVersion, op) == op)
        && (empty(status.kafkaMetadataVersion) || series(status.kafkaMetadataVersion).atLeast(format))
      deletesData: >-
        [nodes, onZooKeeper ? spec.zookeeper : null].flatten().map(n, coalesce(n.storage.volumes, n.storage)).flatten()
        .exists(v, v.deleteClaim || v.type == 'ephemeral')
    images:
      - {name: kafka, path: spec.kafka.image, value: kafkaImage}
      - {name: init, path: spec.kafka.brokerRackInitImage, value: initImage, when: needsInit}
      - {name: zookeeper, path: spec.zookeeper.image, default: "{{kafkaImage}}", when: onZooKeeper}
      - name: topic operator
        path: spec.entityOperator.topicOperator.image
        default: "{{coalesce(env.STRIMZI_DEFAULT_TOPIC_OPERATOR_IMAGE, operator.image)}}"
        when: spec.entityOperator.topicOperator != null
      - name: user operator
        path: spec.entityOperator.userOperator.image
        default: "{{coalesce(env.STRIMZI_DEFAULT_USER_OPERATOR_IMAGE, operator.image)}}"
        when: spec.entityOperator.userOperator != null
      - name: Cruise Control
        path: spec.cruiseControl.image
        default: "{{coalesce(env.STRIMZI_DEFAULT_CRUISE_CONTROL_IMAGE, kafkaImage)}}"
        when: spec.cruiseControl != null
      - name: exporter
        path: spec.kafkaExporter.image
        default: "{{coalesce(env.STRIMZI_DEFAULT_KAFKA_EXPORTER_IMAGE, kafkaImage)}}"
        when: spec.kafkaExporter != null
    workloads:
      # Without node pools, spec.kafka is one pool named kafka.
      - each: ["pools[]", spec.kafka]
        when: "pooled ? usesPools : !usesPools || poolsUnseen"
        name: "{{name}}-{{pooled ? item.metadata.name : 'kafka'}}"
        let:
          pooled: index != null
          node: "pooled ? item.spec : item"
          broker: "!pooled || 'broker' in node.roles"
          controller: pooled && 'controller' in node.roles
          # From 0.49 a pool's template replaces the cluster's part by part, and before that as a whole.
          template: >-
            op.atLeast('0.49') ? merge(omit(spec.kafka.template, node.template.keys()), node.template)
            : coalesce(node.template, spec.kafka.template)
          disks: "node.storage.type == 'jbod' ? node.storage.volumes : [node.storage]"
          diskIds: disks.map(d, d.id)
          metadataDisk: coalesce(disks.filter(d, d.kraftMetadata != null).first().id, diskIds.min())
          # One edit that the operator does not allow makes it ignore all storage edits of the pool.
          storageIgnored: >-
            changed(node.storage.type) || disks.exists(d, old(disks).exists(was, was.id == d.id
            && omit(was, catalogue.data.diskSwitches) != omit(d, catalogue.data.diskSwitches)))
          # Before 0.49 a controller restarts for any of its settings.
          fixed: >-
            broker ? omit(config, catalogue.data.liveKeys)
            : omit(pick(config, catalogue.data.controllerKeys), op.atLeast('0.49') ? catalogue.data.liveKeys : [])
          labels: "pooled ? item.metadata.labels : metadata.labels"
        role: "{{broker && controller ? 'broker and controller' : broker ? 'broker' : 'controller'}}"
        members: {path: [item.spec.replicas, item.replicas], default: "{{poolsUnseen ? 3 : 0}}"}
        resources: {path: [item.spec.resources, item.resources, spec.kafka.resources]}
        order: the active controller last
        outage: >-
          controller && controllers < 3
          || broker && !poolsUnseen && min(brokers, int(coalesce(config['default.replication.factor'], brokers))) <= minInSync
        held: paused
        source: model
        inputs:
          - {use: pods, at: spec.kafka}
          - {path: spec.kafka.version, value: kafka.value}
          - {path: spec.kafka.image, value: kafkaImage}
          - {path: spec.kafka.brokerRackInitImage, value: initImage, when: broker && needsInit}
          - {path: item.spec.roles, name: roles, value: "[broker, controller]"}
          - {name: node pools, value: usesPools}
          - name: the move to KRaft
            differs: changed(onZooKeeper) || onZooKeeper && changed(mode in ['migration', 'rollback'])
          - name: resources
            path: [item.spec.resources, item.resources, spec.kafka.resources]
            held: metadata.annotations['strimzi.io/in-place-resizing'] == 'true' && op.atLeast('1.0')
          - name: jvmOptions
            path: [item.spec.jvmOptions, item.jvmOptions, spec.kafka.jvmOptions]
            fill: {gcLoggingEnabled: false}
          - name: template.pod
            path: [item.spec.template.pod, spec.kafka.template.pod]
            value: template.pod
            fill: {terminationGracePeriodSeconds: 30, tmpDirSizeLimit: 5Mi}
          - name: template.kafkaContainer
            path: [item.spec.template.kafkaContainer, spec.kafka.template.kafkaContainer]
            value: template.kafkaContainer
          - name: template.initContainer
            path: [item.spec.template.initContainer, spec.kafka.template.initContainer]
            value: template.initContainer
            when: broker && needsInit
          - name: labels
            path: [item.metadata.labels, metadata.labels]
            value: &podLabels pick(labels, labels.keys().filter(k, !k.matches(hiddenLabels)))
          # Kafka reports its defaults, so writing one out changes nothing; taking it out again does.
          - path: spec.kafka.config
            value: fixed
            differs: >-
              changed(config) && (old(fixed).keys().exists(k, !(k in fixed))
                || fixed.keys().exists(k, fixed[k] != old(fixed)[k].orValue(catalogue.data.defaults[k])))
            source: reconciler
          - name: a thread pool that is more than doubled or halved
            path: spec.kafka.config
            differs: >-
              changed(config) && (broker ? threads : pick(threads, catalogue.data.controllerKeys))
              .exists(key, count, count > old(threads)[key] * 2 || count < old(threads)[key] / 2)
            source: reconciler
          # Kafka 4 reloads its logging. Before that a broker can change its levels but not its appenders.
          - path: spec.kafka.logging
            when: kafka.version.below('4.0')
            value: "broker ? pick(logSettings, ['log4j.appender.*']) : logSettings"
            source: reconciler
          - path: spec.kafka.listeners
            when: broker
            except: ["[].networkPolicyPeers", "[].configuration.class", "[].configuration.externalTrafficPolicy",
                     "[].configuration.loadBalancerSourceRanges", "[].configuration.finalizers",
                     "[].configuration.publishNotReadyAddresses", "[].configuration.allocateLoadBalancerNodePorts",
                     "[].configuration.perBrokerAnnotationsTemplate", "[].configuration.perBrokerLabelsTemplate",
                     "[].configuration.parentRefs", "[].configuration.bootstrap.annotations",
                     "[].configuration.bootstrap.labels", "[].configuration.brokers[].annotations",
                     "[].configuration.brokers[].labels"]
          - name: listener certificates
            when: broker
            value: >-
              spec.kafka.listeners.map(l, l.configuration.brokerCertChainAndKey).filter(c, c != null)
              .map(c, pick(secret(c.secretName), [c.certificate]))
          - {name: your clients CA, differs: "old(ownCas[1]) != null && ownCas[1] != null && changed(ownCas[1])"}
          - spec.kafka.authorization
          - {path: spec.kafka.rack, when: broker, fill: {type: topology-label}}
          - {path: spec.kafka.tieredStorage, when: broker}
          - {path: spec.kafka.quotas, when: broker && spec.kafka.quotas.type == 'strimzi'}
          - {path: spec.cruiseControl, when: broker, value: spec.cruiseControl != null}
          - name: volumes
            path: [item.spec.storage, item.storage]
            differs: "!storageIgnored && (changed(diskIds) || changed(metadataDisk))"
        volumes:
          - each: ["item.spec.storage.volumes[]", "item.storage.volumes[]", item.spec.storage, item.storage]
            name: "data{{item.id == null ? '' : '-' + string(item.id)}}"
            size: item.size
            class: item.class
        rules:
          - rule: edit-ignored
            when: storageIgnored
            path: [item.spec.storage, item.storage]
            message: >-
              A volume's type, class and selector cannot change, so the operator ignores every storage edit of this pool
            fix: Add a node pool with the new storage, move the partitions, then remove this one
            source: model
          - rule: data-deleted
            let:
              gone: old(diskIds).filter(id, !(id in diskIds))
            when: broker && !storageIgnored && !empty(gone) && !fact('brokers-drained')
            needs: &drained {fact: brokers-drained, value: "true"}
            path: [item.spec.storage, item.storage]
            message: >-
              Volume {{gone}} leaves every broker of the pool, and the operator does not move the partitions on it
            fix: Empty it first with a KafkaRebalance in mode remove-disks
            source: model
          - rule: data-deleted
            when: broker && members < old(members) && unchecked && !fact('brokers-drained')
            let:
              unchecked: op.below('0.38') || metadata.annotations['strimzi.io/skip-broker-scaledown-check'] == 'true'
            needs: *drained
            path: [item.spec.replicas, item.replicas]
            message: The operator removes brokers without checking for partitions on them
            fix: Empty them first with a KafkaRebalance in mode remove-brokers
            source: reconciler
          - rule: edit-deferred
            when: >-
              old(broker) && (members < old(members) || !broker) && op.atLeast('0.38')
              && metadata.annotations['strimzi.io/skip-broker-scaledown-check'] != 'true'
            path: [item.spec.replicas, item.replicas]
            message: The operator removes a broker only once no partition is left on it
            fix: Empty it with a KafkaRebalance in mode remove-brokers, or set cruiseControl.autoRebalance
            source: reconciler
          - rule: feature-gated
            when: op.atLeast('0.46') && disks.exists(d, !empty(d.overrides))
            path: [item.spec.storage, item.storage]
            message: From 0.46 storage overrides are ignored
            fix: Use one node pool for each storage class
            source: changelog
          - rule: spec-rejected
            when: controllers > 0 && size(disks) > 1 && format.below('3.7')
            path: item.spec.storage
            message: KRaft supports several volumes only from metadata version 3.7
            fix: Upgrade Kafka and its metadata version first
            source: model
        removed:
          - rule: immutable-field
            when: "!pooled && !poolsUnseen"
            path: spec.kafka.storage
            message: Only a node pool named kafka takes over these brokers and their volumes; any other starts empty
            fix: Name the brokers' pool kafka, with the same replicas and storage
            source: migration
          - rule: data-deleted
            when: pooled && broker && disks.exists(d, d.deleteClaim || d.type == 'ephemeral')
            message: The pool {{item.metadata.name}} goes with its volumes, whatever partitions they hold
            fix: Scale it to 0 first, which the operator allows only once it is empty
            source: model
          - rule: outage
            when: pooled && broker && members > 0
            message: The brokers of {{item.metadata.name}} stop at once, and partitions that only they hold go offline
            fix: Scale the pool to 0 first, which the operator allows only once it is empty
            source: model
      - name: "{{name}}-zookeeper"
        when: onZooKeeper
        let: {labels: metadata.labels}
        role: zookeeper
        holdsData: false
        members: spec.zookeeper.replicas
        resources: spec.zookeeper.resources
        order: leader last
        outage: members < 3
        held: paused
        source: model
        inputs:
          - {use: pods, at: spec.zookeeper}
          - {path: spec.zookeeper.image, default: "{{kafkaImage}}"}
          - spec.zookeeper.config
          - spec.zookeeper.logging
          - spec.zookeeper.resources
          - {path: spec.zookeeper.jvmOptions, fill: {gcLoggingEnabled: false}}
          - {path: spec.zookeeper.template.pod, fill: {terminationGracePeriodSeconds: 30, tmpDirSizeLimit: 5Mi}}
          - spec.zookeeper.template.zookeeperContainer
          - {name: labels, path: metadata.labels, value: *podLabels}
        volumes:
          - {size: spec.zookeeper.storage.size, class: spec.zookeeper.storage.class}
        fields:
          ignored:
            - {path: spec.zookeeper.storage, except: [size, deleteClaim], source: model}
    fields:
      # The Deployments beside Kafka hold no data and carry no client traffic.
      live: [spec.entityOperator, spec.topicOperator, spec.kafkaExporter, spec.jmxTrans, spec.maintenanceTimeWindows,
             spec.kafka.metadataVersion, spec.kafka.template,
             "pools[].spec.template", "topics[].spec", spec.zookeeper.template]
      deferred:
        - &ca
          path: spec.clusterCa
          fill: {generateCertificateAuthority: true, generateSecretOwnerReference: true, validityDays: 365,
                 renewalDays: 30, certificateExpirationPolicy: renew-certificate}
          message: It applies when the CA is next renewed, which restarts every pod
          fix: Set maintenanceTimeWindows to choose when that happens
          source: reconciler
        - {<<: *ca, path: spec.clientsCa}
      ignored:
        - name: config
          path: spec.kafka.config
          value: dropped
          when: "!empty(dropped)"
          message: The operator owns {{dropped.keys()}}, and drops what is written there
          fix: Use the matching field of the resource, such as listeners or authorization
          source: model
        - &pooled
          path: spec.kafka.replicas
          when: usesPools && old(usesPools) && spec.kafka.replicas != null
          message: The node pools decide this, so it is ignored
          fix: Edit the KafkaNodePool
          source: model
        - {<<: *pooled, path: spec.kafka.storage, when: usesPools && old(usesPools) && spec.kafka.storage != null}
    gates:
      - path: spec.zookeeper
        counts: present
        until: "0.46"
        unless: {path: 'metadata.annotations["strimzi.io/kraft"]', is: enabled}
        when: onZooKeeper
        message: From 0.46 Strimzi neither runs ZooKeeper nor migrates from it, and stops reconciling this cluster
        fix: Migrate to KRaft on 0.45 first
        source: migration

    rules:
      - rule: check-skipped
        severity: advice
        when: poolsUnseen
        message: The source has none of its node pools, so it is taken to have three brokers
        fix: "Join the KafkaNodePools to the source: A,B"
      - rule: engine-uncertified
        # A release looks the running version up before it changes it, unless it is new enough to guess.
        when: >-
          changed(operator.version) && changed(kafka.version)
          && (old(kafka.version) in release.unaware || release.defaultKafka.below(old(kafka.version)))
          && operator.version.below(kafka.version.below(old(kafka.version)) ? '0.46' : '1.0')
        path: spec.kafka.version
        values: old(kafka.version)
        message: Strimzi {{op}} has never heard of the running Kafka {{old(kafka.version)}}, so it will not move it
        fix: First move Kafka, under the present operator, to a version that both know
        source: versions
      - rule: engine-skip
        over: engineFile.stops
        when: crossed(kafka.version, item.to) && old(kafka.version).below(item.from)
        path: spec.kafka.version
        message: Kafka {{old(kafka.version)}} cannot go straight to {{kafka.version}}, which upgrades only from {{item.from}} or later
        fix: Go one step at a time; belay plan lists the steps
        source: engineFile
      - rule: engine-downgrade
        when: changed(kafka.version) && series(kafka.version).below(formatBefore)
        path: spec.kafka.version
        message: >-
          Kafka {{kafka.version}} cannot read {{onZooKeeper ? 'protocol' : 'metadata'}} version {{formatBefore}}, so the
          operator refuses
        fix: Stay on Kafka {{formatBefore}} or newer
        source: upgrade
      - rule: one-way
        when: formatBefore != null && formatBefore.below(format)
        path: [spec.kafka.metadataVersion, spec.kafka.version]
        message: >-
          The {{onZooKeeper ? 'protocol' : 'metadata'}} version rises to {{format}}, after which Kafka cannot go back
        fix: >-
          Hold {{onZooKeeper ? 'inter.broker.protocol.version' : 'metadataVersion'}} at {{formatBefore}} until the new
          version has proved itself
        source: upgrade
      - rule: edit-ignored
        when: >-
          !onZooKeeper && changed(askedFormat) && format.below(formatBefore)
          && series(kafka.version).atLeast(formatBefore)
        path: spec.kafka.metadataVersion
        message: Kafka lowers its metadata version only if no record format differs; otherwise the operator just warns
        fix: Keep {{formatBefore}}
        source: upgrade
      - rule: feature-gated
        when: askedFormat != null && series(kafka.version).below(series(askedFormat))
        path: [spec.kafka.metadataVersion, spec.kafka.config]
        values: "[askedFormat, kafka.version]"
        message: Kafka {{kafka.version}} has no version {{askedFormat}} of its format, so that is not applied
        fix: Upgrade Kafka first
        source: upgrade
      - rule: spec-rejected
        when: hasOperator && op.atLeast('0.46') && op.below('0.48') && (mode != 'enabled' || !poolsOn)
        path: metadata.annotations
        values: "'annotations'"
        message: 0.46 and 0.47 refuse a cluster that is not marked as using KRaft and node pools
        fix: Once it runs on KRaft, set the annotations strimzi.io/kraft and strimzi.io/node-pools to enabled
        source: changelog
      - rule: engine-needs-migration
        when: old(onZooKeeper) && !onZooKeeper && !old(fact('kraft-migrated'))
        needs: {fact: kraft-migrated, value: "true"}
        path: [metadata.annotations, spec.zookeeper]
        message: The cluster's metadata is still in ZooKeeper, and KRaft controllers would start without it
        fix: Set the annotation strimzi.io/kraft to migration first, and wait for the state KRaftPostMigration
        source: migration
      - rule: engine-needs-migration
        when: old(onZooKeeper) && !onZooKeeper && hasOperator && op.atLeast('0.46')
        path: [metadata.annotations, spec.zookeeper]
        message: Only operators from 0.40 to 0.45 can finish the move to KRaft
        fix: Finish it before the operator moves on
        source: migration
      - rule: feature-gated
        when: >-
          (mode == 'migration' || old(onZooKeeper) && !onZooKeeper) && (op.below('0.40') || kafka.version.below('3.7'))
        path: metadata.annotations
        message: The migration to KRaft needs Strimzi 0.40 and Kafka 3.7
        fix: Upgrade both first
        source: migration
      - rule: one-way
        when: old(onZooKeeper) && !onZooKeeper
        message: ZooKeeper is removed, and the cluster cannot go back to it
        fix: Run in the state KRaftPostMigration until KRaft has proved itself
        source: migration
      - rule: immutable-field
        when: changed(onZooKeeper) && onZooKeeper
        path: [metadata.annotations, spec.zookeeper]
        message: A KRaft cluster cannot go back to ZooKeeper
        fix: Keep the annotation strimzi.io/kraft enabled
        source: migration
      - rule: engine-needs-migration
        over: catalogue.data.conversions
        when: >-
          crossed(operator.version, item.before) && old(operator.version).atLeast(item.from)
          && old(fact('stored-api')) != item.name
        path: spec.kafka.version
        needs: {fact: stored-api, value: "{{item.name}}"}
        message: >-
          Strimzi {{item.before}} reads only {{item.name}}, where fields have moved, so rewriting the objects is not
          enough
        fix: Run the vendor's conversion tool first, convert-resource and then crd-upgrade
        source: conversion
      - rule: spec-rejected
        when: "!onZooKeeper && !old(onZooKeeper) && changed(quorum) && !empty(old(quorum)) && !empty(quorum)"
        path: ["pools[].spec.replicas"]
        message: The controller quorum is static, and going from {{old(quorum)}} to {{quorum}} can break it
        fix: Keep the controller pools, their names and their sizes
        source: kraft
      - rule: spec-rejected
        when: "!empty(pools) && usesPools && (brokers == 0 || controllers == 0 && !onZooKeeper)"
        values: "[brokers == 0, controllers == 0]"
        message: "The operator refuses a cluster whose pools have no {{brokers == 0 ? 'broker' : 'controller'}}"
        fix: Give a pool that role and at least one replica
        source: model
      - rule: spec-rejected
        when: >-
          empty(pools) && (!empty(old(pools)) && old(usesPools) || hasOperator && op.atLeast('0.48')
          && spec.kafka.replicas != null)
        message: The cluster has no node pool, so the operator refuses it
        fix: Add a KafkaNodePool with the label strimzi.io/cluster={{name}}
        source: model
      - rule: spec-rejected
        over: >-
          pick(config, ['default.replication.factor', 'offsets.topic.replication.factor',
          'transaction.state.log.replication.factor', 'transaction.state.log.min.isr']).keys()
        when: brokers > 0 && int(config[item]) > brokers
        path: spec.kafka.config
        values: "[item, config[item], brokers]"
        message: "{{item}} is {{config[item]}}, more than the {{brokers}} brokers, so the operator refuses it"
        fix: Lower it, or add brokers
        source: model
      - rule: spec-rejected
        let:
          ports: spec.kafka.listeners.map(l, l.port).filter(p, p != null)
        when: ports.exists(p, p < 9092 || p in [9404, 9999]) || size(ports.distinct()) < size(ports)
        path: spec.kafka.listeners
        values: ports
        message: Listener ports must differ and be 9092 or higher, apart from 9404 and 9999
        fix: Choose another port
        source: model
      - rule: data-deleted
        let:
          gone: old(topicResources).values().filter(t, t.managed && !(t.name in topicResources)).map(t, t.topic).distinct()
        when: deletesTopics && !empty(gone)
        values: gone
        message: The topic operator deletes {{gone}} and every record there, since their KafkaTopics are removed or renamed
        fix: &unmanage Keep the KafkaTopic, or first deploy it with the annotation strimzi.io/managed=false
        source: topics
      - rule: immutable-field
        let:
          renamed: >-
            old(topicResources).values()
            .filter(t, t.managed && topicResources[t.name].managed && topicResources[t.name].topic != t.topic).map(t, t.topic)
        when: "!empty(renamed)"
        values: renamed
        message: Kafka cannot rename {{renamed}}, so the topic operator refuses a new topicName
        fix: &newTopic Keep the topicName, and add another KafkaTopic for the new topic
        source: topics
      - rule: feature-gated
        each: [spec.entityOperator.topicOperator.watchedNamespace, spec.entityOperator.userOperator.watchedNamespace]
        when: >-
          hasOperator && op.atLeast('1.0.1') && !(item in ['', ns])
          && env.STRIMZI_ENTITY_OPERATOR_WATCHED_NAMESPACE_ENABLED.lowerAscii() != 'true'
        path: item
        message: >-
          From 1.0.1 watching another namespace ({{item}}) is off by default, so the entity operator is deleted and
          reconciliation fails
        fix: Set STRIMZI_ENTITY_OPERATOR_WATCHED_NAMESPACE_ENABLED=true on the cluster operator, in the same change or before
        source: reconciler
      - rule: spec-rejected
        each: [spec.maintenanceTimeWindows, spec.kafka.listeners, "spec.kafka.listeners[].networkPolicyPeers",
               "spec.kafka.listeners[].configuration.brokers", spec.kafka.authorization.superUsers, spec.*.storage.volumes,
               spec.*.jvmOptions.javaSystemProperties, spec.*.template.*.env, spec.*.template.*.volumeMounts,
               spec.*.template.pod.tolerations, spec.*.template.pod.imagePullSecrets, spec.*.template.pod.hostAliases,
               spec.*.template.pod.topologySpreadConstraints, spec.*.template.pod.volumes]
        when: item.exists(entry, entry == null)
        path: item
        message: The API server refuses a list with a null item
        fix: Remove the item, or give it a value
        source: model
      - rule: spec-rejected
        let:
          fewer: byTopic.filter(t, byTopic[t].partitions < old(byTopic)[t].partitions)
        when: "!empty(fewer)"
        values: fewer
        message: Kafka cannot take partitions away from {{fewer}}
        fix: Keep the number of partitions, or move to a new topic
        source: topics
      - rule: version-skew
        let:
          tagged: image(spec.kafka.image).tag.find('kafka-[0-9]+\\.[0-9]+\\.[0-9]+').replace('kafka-', '')
        when: "!empty(tagged) && !kafka.version.within(tagged)"
        path: spec.kafka.image
        values: "[tagged, kafka.version]"
        message: The image holds Kafka {{tagged}}, but the operator configures the cluster as {{kafka.version}}
        fix: Move spec.kafka.version and spec.kafka.image together
        source: upgrade
      - rule: edit-deferred
        severity: unknown
        when: old(paused) && !paused
        path: metadata.annotations
        message: Reconciliation resumes, and any restart that the pause held back starts now
        fix: Compare with the state from before the pause to see whether one is waiting, then accept this
        source: reconciler
    removed:
      - rule: data-deleted
        when: deletesData
        message: Its volumes are ephemeral or have deleteClaim set, so every topic goes with it
        fix: "Keep the resource, or first deploy deleteClaim: false"
        source: model
      - rule: data-deleted
        when: "!deletesData && deletesTopics && topicResources.values().exists(t, t.managed)"
        message: The PVCs stay, but a KafkaTopic that is removed with it loses its records if the topic operator still runs
        fix: First deploy its KafkaTopics with the annotation strimzi.io/managed=false
        source: topics
    set:
      config: {path: spec.kafka.config, format: map}
    view:
      config: "{{empty(config) ? 'defaults' : config.keys()}}"
      exposure: "{{spec.kafka.listeners.map(l, l.type).distinct()}}"
      tls: >-
        {{spec.kafka.listeners.all(l, l.tls) ? 'required' : spec.kafka.listeners.exists(l, l.tls) ? 'offered' : 'between
        nodes only'}}
      secrets: >-
        {{[name + '-cluster-ca-cert', name + '-clients-ca-cert',
        spec.kafka.listeners.map(l, l.configuration.brokerCertChainAndKey.secretName).filter(s, s != null)].flatten()}}
      backup: none
      monitoring: "{{coalesce(spec.kafka.metricsConfig.type, spec.kafkaExporter != null ? 'exporter' : 'off')}}"
      deletion: "{{deletesData ? 'deletes volumes' : 'keeps volumes'}}"
      state: >-
        {{metadata.deletionTimestamp != null ? 'deleting' : paused ? 'paused' : failed ? 'error' : ready ? 'ready'
        : empty(status.clusterId) ? 'creating' : 'updating'}}
    settled:
      # An edit of a pool leaves the Kafka's generation alone, and its status stays Ready while the nodes roll.
      objects:
        podSets: {group: core.strimzi.io, kind: StrimziPodSet, when: *labelled}
      let:
        setsByName: >-
          byKey(podSets.map(set, {'name': set.metadata.name, 'pods': coalesce(set.status.pods, 0)}), 'name')
        setsRolled: >-
          podSets.all(set, set.status.observedGeneration == set.metadata.generation
            && coalesce(set.status.currentPods, 0) == coalesce(set.status.pods, 0)
            && coalesce(set.status.readyPods, 0) == coalesce(set.status.pods, 0))
        poolsRead: >-
          !usesPools || pools.all(pool, pool.status.observedGeneration == pool.metadata.generation
            && (empty(podSets) || coalesce(setsByName[name + '-' + pool.metadata.name].pods, 0) == coalesce(pool.spec.replicas, 0)))
      ready: ready && poolsRead && setsRolled
      failed: failed
      waiting: paused
      message: "{{conditions.NotReady.message}}"
      gate: Ready at the new generation, with the operator, Kafka and metadata versions in its status at the target, and every pool's pods current

    doctor:
      madeFor: >-
        metadata.labels['app.kubernetes.io/managed-by'] == 'strimzi-cluster-operator'
          && metadata.labels['strimzi.io/kind'] == 'Kafka' ? metadata.labels['strimzi.io/cluster'] : null

  # A KafkaTopic whose Kafka is in another namespace or source is judged by itself.
  - group: kafka.strimzi.io
    kind: KafkaTopic
    engine: Kafka
    when: "!has(lookup('Kafka.kafka.strimzi.io', string(metadata.labels['strimzi.io/cluster'])))"
    let:
      topic: coalesce(spec.topicName, name)
      managed: metadata.annotations['strimzi.io/managed'] != 'false'
    workloads: []
    fields:
      live: [spec.topicName, spec.partitions, spec.replicas, spec.config]
    rules:
      - rule: immutable-field
        when: managed && old(managed) && changed(topic)
        path: spec.topicName
        message: Kafka cannot rename {{old(topic)}}, so the topic operator refuses a new topicName
        fix: *newTopic
        source: topics
      - rule: spec-rejected
        when: managed && spec.partitions < old(spec.partitions)
        path: spec.partitions
        message: Kafka cannot take partitions away from {{topic}}
        fix: Keep the number of partitions, or move to a new topic
        source: topics
    removed:
      - rule: data-deleted
        when: managed
        message: The topic operator deletes {{topic}} and every record there
        fix: *unmanage
        source: topics
    settled:
      ready: "!managed || status.conditions.exists(c, c.type == 'Ready' && c.status == 'True')"
      gate: Ready is True

lifecycle:
  volume-growth: [automatic, Pods restart if the storage driver cannot resize a mounted file system]
  scale-up: [flag, Brokers join empty unless cruiseControl.autoRebalance is set; controllers cannot be added]
  scale-down: [flag, Held until the broker is empty; cruiseControl.autoRebalance empties it]
  config-change: [automatic, Live where Kafka allows it and otherwise by a roll]
  orphan-claims: [flag, deleteClaim on each volume]
  stuck-rollout: [automatic, A stuck pod of an old revision is restarted]
  leader-last: [automatic, The active controller goes last]
  many-namespaces: [flag, STRIMZI_NAMESPACE; its own by default]
  secrets: [automatic, Certificates are renewed and rolled out]
  monitoring: [flag, metricsConfig and kafkaExporter]
  encryption: [automatic, Always between nodes; for clients by listener]
  autoscaling: [manual, Node pools have a scale subresource]
