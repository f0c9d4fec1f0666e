# From kafka-versions.yaml at each of the operator's tags. `unaware` lists the Kafka versions that an earlier release
# supports and this one has never heard of.
format: 1
date: "2026-08-22"
releases:
  - {version: 0.18.0, defaultKafka: 2.5.0, certifies: {kafka: [2.4.0, 2.4.1, 2.5.0]}}
  - {version: 0.19.0, defaultKafka: 2.5.0, certifies: {kafka: [2.4.0, 2.4.1, 2.5.0]}}
  - {version: 0.20.0, defaultKafka: 2.6.0, certifies: {kafka: [2.5.0, 2.5.1, 2.6.0]}}
  - {version: 0.20.1, defaultKafka: 2.6.0, certifies: {kafka: [2.5.0, 2.5.1, 2.6.0]}}
  - {version: 0.21.0, defaultKafka: 2.7.0, certifies: {kafka: [2.5.0, 2.5.1, 2.6.0, 2.7.0]}}
  - {version: 0.21.1, defaultKafka: 2.7.0, certifies: {kafka: [2.5.0, 2.5.1, 2.6.0, 2.7.0]}}
  - {version: 0.22.0, defaultKafka: 2.7.0, certifies: {kafka: [2.5.0, 2.5.1, 2.6.0, 2.6.1, 2.7.0]}}
  - {version: 0.22.1, defaultKafka: 2.7.0, certifies: {kafka: [2.5.0, 2.5.1, 2.6.0, 2.6.1, 2.7.0]}}
  - {version: 0.23.0, defaultKafka: 2.8.0, certifies: {kafka: [2.6.0, 2.6.1, 2.6.2, 2.7.0, 2.8.0]}}
  - {version: 0.24.0, defaultKafka: 2.8.0, certifies: {kafka: [2.7.0, 2.7.1, 2.8.0]}}
  - {version: 0.25.0, defaultKafka: 2.8.0, certifies: {kafka: [2.7.0, 2.7.1, 2.8.0]}}
  - {version: 0.26.0, defaultKafka: 3.0.0, certifies: {kafka: [2.8.0, 2.8.1, 3.0.0]}}
  - {version: 0.26.1, defaultKafka: 3.0.0, certifies: {kafka: [2.8.0, 2.8.1, 3.0.0]}}
  - {version: 0.27.0, defaultKafka: 3.0.0, certifies: {kafka: [2.8.0, 2.8.1, 3.0.0]}}
  - {version: 0.27.1, defaultKafka: 3.0.0, certifies: {kafka: [2.8.0, 2.8.1, 3.0.0]}}
  - {version: 0.28.0, defaultKafka: 3.1.0, certifies: {kafka: [3.0.0, 3.1.0]}}
  - {version: 0.29.0, defaultKafka: 3.2.0, certifies: {kafka: [3.0.0, 3.0.1, 3.1.0, 3.1.1, 3.2.0]}}
  - {version: 0.30.0, defaultKafka: 3.2.0, certifies: {kafka: [3.1.0, 3.1.1, 3.2.0]}}
  - {version: 0.31.0, defaultKafka: 3.2.1, certifies: {kafka: [3.1.0, 3.1.1, 3.2.0, 3.2.1]}}
  - {version: 0.31.1, defaultKafka: 3.2.3, certifies: {kafka: [3.1.0, 3.1.1, 3.1.2, 3.2.0, 3.2.1, 3.2.3]}}
  - {version: 0.32.0, defaultKafka: 3.3.1, certifies: {kafka: [3.2.0, 3.2.1, 3.2.3, 3.3.1]}}
  - {version: 0.33.0, defaultKafka: 3.3.2, certifies: {kafka: [3.2.0, 3.2.1, 3.2.3, 3.3.1, 3.3.2]}}
  - {version: 0.33.1, defaultKafka: 3.3.2, certifies: {kafka: [3.2.0, 3.2.1, 3.2.3, 3.3.1, 3.3.2]}}
  - {version: 0.33.2, defaultKafka: 3.4.0, certifies: {kafka: [3.2.0, 3.2.1, 3.2.3, 3.3.1, 3.3.2, 3.4.0]}}
  - {version: 0.34.0, defaultKafka: 3.4.0, certifies: {kafka: [3.3.1, 3.3.2, 3.4.0]}}
  - {version: 0.35.0, defaultKafka: 3.4.0, certifies: {kafka: [3.3.1, 3.3.2, 3.4.0]}}
  - {version: 0.35.1, defaultKafka: 3.4.0, certifies: {kafka: [3.3.1, 3.3.2, 3.4.0]}}
  - {version: 0.36.0, defaultKafka: 3.5.0, certifies: {kafka: [3.4.0, 3.4.1, 3.5.0]}}
  - {version: 0.36.1, defaultKafka: 3.5.1, certifies: {kafka: [3.4.0, 3.4.1, 3.5.0, 3.5.1]}}
  - {version: 0.37.0, defaultKafka: 3.5.1, certifies: {kafka: [3.4.0, 3.4.1, 3.5.0, 3.5.1]}}
  - {version: 0.38.0, defaultKafka: 3.6.0, certifies: {kafka: [3.5.0, 3.5.1, 3.6.0]}}
  - {version: 0.39.0, defaultKafka: 3.6.1, certifies: {kafka: [3.5.0, 3.5.1, 3.5.2, 3.6.0, 3.6.1]}}
  - {version: 0.40.0, defaultKafka: 3.7.0, certifies: {kafka: [3.6.0, 3.6.1, 3.7.0]}}
  - {version: 0.41.0, defaultKafka: 3.7.0, certifies: {kafka: [3.6.0, 3.6.1, 3.6.2, 3.7.0]}}
  - {version: 0.42.0, defaultKafka: 3.7.1, certifies: {kafka: [3.6.0, 3.6.1, 3.6.2, 3.7.0, 3.7.1]}}
  - {version: 0.43.0, defaultKafka: 3.8.0, certifies: {kafka: [3.7.0, 3.7.1, 3.8.0]}}
  - {version: 0.44.0, defaultKafka: 3.8.0, certifies: {kafka: [3.7.0, 3.7.1, 3.8.0]}}
  - {version: 0.45.0, defaultKafka: 3.9.0, certifies: {kafka: [3.8.0, 3.8.1, 3.9.0]}}
  - {version: 0.45.1, defaultKafka: 3.9.1, certifies: {kafka: [3.8.0, 3.8.1, 3.9.0, 3.9.1]}}
  - {version: 0.45.2, defaultKafka: 3.9.2, certifies: {kafka: [3.8.0, 3.8.1, 3.9.0, 3.9.1, 3.9.2]}}
  - {version: 0.46.0, defaultKafka: 4.0.0, certifies: {kafka: [3.9.0, 4.0.0]}, unaware: [3.9.1, 3.9.2]}
  - {version: 0.46.1, defaultKafka: 4.0.0, certifies: {kafka: [3.9.0, 4.0.0]}, unaware: [3.9.1, 3.9.2]}
  - {version: 0.47.0, defaultKafka: 4.0.0, certifies: {kafka: [3.9.0, 3.9.1, 4.0.0]}, unaware: [3.9.2]}
  - {version: 0.48.0, defaultKafka: 4.1.0, certifies: {kafka: [4.0.0, 4.1.0]}, unaware: [3.9.2]}
  - {version: 0.49.0, defaultKafka: 4.1.1, certifies: {kafka: [4.0.0, 4.0.1, 4.1.0, 4.1.1]}, unaware: [3.9.2]}
  - {version: 0.49.1, defaultKafka: 4.1.1, certifies: {kafka: [4.0.0, 4.0.1, 4.1.0, 4.1.1]}, unaware: [3.9.2]}
  - {version: 0.50.0, defaultKafka: 4.1.1, certifies: {kafka: [4.0.0, 4.0.1, 4.1.0, 4.1.1]}, unaware: [3.9.2]}
  - {version: 0.50.1, defaultKafka: 4.1.1, certifies: {kafka: [4.0.0, 4.0.1, 4.1.0, 4.1.1]}, unaware: [3.9.2]}
  - {version: 0.51.0, defaultKafka: 4.2.0, certifies: {kafka: [4.1.0, 4.1.1, 4.2.0]}, unaware: [3.9.2]}
  - {version: 1.0.0, defaultKafka: 4.2.0, certifies: {kafka: [4.1.0, 4.1.1, 4.1.2, 4.2.0]}, unaware: [3.9.2]}
  - {version: 1.0.1, defaultKafka: 4.2.0, certifies: {kafka: [4.1.0, 4.1.1, 4.1.2, 4.2.0]}, unaware: [3.9.2]}
  - {version: 1.1.0, defaultKafka: 4.3.0, certifies: {kafka: [4.2.0, 4.2.1, 4.3.0]}, unaware: [3.9.2]}
  - {version: 1.2.0, defaultKafka: 4.3.1, certifies: {kafka: [4.2.0, 4.2.1, 4.3.0, 4.3.1]}, unaware: [3.9.2]}
kubernetes: {"0.28": "1.16..", "0.29": "1.16..", "0.30": "1.16..", "0.31": "1.16..", "0.32": "1.19..",
  "0.33": "1.19..", "0.34": "1.19..", "0.35": "1.19..", "0.36": "1.21..", "0.37": "1.21..", "0.38": "1.21..",
  "0.39": "1.21..", "0.40": "1.23..", "0.41": "1.23..", "0.42": "1.23..", "0.43": "1.23..", "0.44": "1.25..",
  "0.45": "1.25..", "0.46": "1.25..", "0.47": "1.25..", "0.48": "1.27..", "0.49": "1.27..", "0.50": "1.27..",
  "0.51": "1.30..", "1.0": "1.30..", "1.1": "1.30..", "1.2": "1.30.."}
data:
  newest: 1.2.0
  # Releases that drop an API, with the first release that has the new one and the last that has both.
  conversions:
    - {name: v1beta2, from: "0.22", stop: 0.22.1, before: "0.23"}
    - {name: v1, from: "0.49", stop: 0.51.0, before: "1.0"}
  fixes:
    0.50.0: 0.50.1 fixes CVE-2026-27133 and CVE-2026-27134
    1.0.0: 1.0.1 fixes CVE-2026-55225 and CVE-2026-55226
  # The operator's variables that reach Kafka's pods.
  podVariables: [STRIMZI_IMAGE_PULL_POLICY, STRIMZI_IMAGE_PULL_SECRETS, STRIMZI_POD_SECURITY_PROVIDER_CLASS,
    HTTP_PROXY, HTTPS_PROXY, NO_PROXY, FIPS_MODE, KUBERNETES_SERVICE_DNS_DOMAIN]
  # What may change on a volume.
  diskSwitches: [size, deleteClaim, kraftMetadata, volumeAttributesClass, overrides]
  # Settings that the operator drops from spec.kafka.config, and the exceptions.
  ownedKeys: [listeners*, advertised.*, broker.*, listener.*, host.name, port, inter.broker.listener.name, sasl.*,
    ssl.*, security.*, password.*, log.dir*, zookeeper.connect*, zookeeper.set.acl, zookeeper.ssl*,
    zookeeper.clientCnxnSocket, zookeeper.metadata.migration.enable, authorizer.*, super.user*,
    cruise.control.metrics.topic*, cruise.control.metrics.reporter.bootstrap.servers, node.id, process.roles,
    controller.*, metadata.log.dir, prometheus.metrics.reporter.*, cordoned.log.dirs]
  allowedKeys: [zookeeper.connection.timeout.ms, sasl.server.max.receive.size, ssl.cipher.suites, ssl.protocol,
    ssl.enabled.protocols, ssl.secure.random.implementation, cruise.control.metrics.topic.*,
    broker.session.timeout.ms, broker.heartbeat.interval.ms, controller.socket.timeout.ms,
    controller.quorum.election.*, controller.quorum.fetch.timeout.ms, listener.name.*.max.connection*,
    listener.name.*.connections.max.reauth.ms]
  # Settings that a running broker can change, from Kafka's DynamicBrokerConfig. Any other restarts it, and so do
  # `ssl.*` and `principal.builder.class`, which Kafka refuses to change on a listener that exists.
  liveKeys: [background.threads, compression.*, log.cleaner.backoff.ms, log.cleaner.dedupe.buffer.size,
    log.cleaner.delete.retention.ms, log.cleaner.io.*, log.cleaner.max.*, log.cleaner.min.*, log.cleaner.threads,
    log.cleanup.policy, log.flush.interval.*, log.index.*, log.local.retention.*, log.message.downconversion.enable,
    log.message.timestamp.*, log.preallocate, log.retention.bytes, log.retention.ms, log.roll.jitter.ms, log.roll.ms,
    log.segment.bytes, log.segment.delete.delay.ms, max.connection*, message.max.bytes, metric.reporters,
    min.insync.replicas, num.io.threads, num.network.threads, num.recovery.threads.per.data.dir, num.replica.fetchers,
    producer.id.expiration.ms, remote.fetch.max.wait.ms,
    remote.list.offsets.request.timeout.ms, remote.log.index.file.cache.total.size.bytes,
    remote.log.manager.*.max.bytes.per.second, transaction.partition.verification.enable,
    unclean.leader.election.enable]
  # Thread pools with their default sizes. A running node can at most double or halve one.
  threadPools: {background.threads: 10, log.cleaner.threads: 1, num.io.threads: 8, num.network.threads: 3,
    num.recovery.threads.per.data.dir: 1, num.replica.fetchers: 1}
  # Settings that matter to a node that is only a controller.
  controllerKeys: ["*.policy.class.name", auto.create.topics.enable, background.threads, broker.*, connection*,
    controlled.shutdown.*, controller.*, default.replication.factor, delete.topic.enable, early.start.listeners,
    kafka.metrics.*, leader.imbalance.*, max.connection*, metadata.*, metric*, min.insync.replicas, num.io.threads,
    num.network.threads, num.partitions, offsets.topic.replication.factor, principal.builder.class,
    queued.max.request*, replica.selector.class, reserved.broker.max.id, sasl.*, server.max.startup.time.ms, socket.*,
    ssl.*, transaction.state.log.min.isr, transaction.state.log.replication.factor, unclean.leader.election.enable]
  # Kafka's defaults for the settings most often written out.
  defaults: {auto.create.topics.enable: "true", auto.leader.rebalance.enable: "true", default.replication.factor: "1",
    delete.topic.enable: "true", group.initial.rebalance.delay.ms: "3000", log.retention.check.interval.ms: "300000",
    log.retention.hours: "168", num.partitions: "1", offsets.retention.minutes: "10080",
    offsets.topic.num.partitions: "50", offsets.topic.replication.factor: "3", socket.receive.buffer.bytes: "102400",
    socket.request.max.bytes: "104857600", socket.send.buffer.bytes: "102400", transaction.state.log.min.isr: "2",
    transaction.state.log.replication.factor: "3"}
# From helm-charts/helm3 at each of the operator's tags. The chart is packaged with the operator's version.
charts:
  - name: strimzi-kafka-operator
    versions:
      [0.26.0, 0.26.1, 0.27.0, 0.27.1, 0.28.0, 0.29.0, 0.30.0, 0.31.0, 0.31.1, 0.32.0, 0.33.0, 0.33.1, 0.33.2, 0.34.0,
       0.35.0, 0.35.1, 0.36.0, 0.36.1, 0.37.0, 0.38.0, 0.39.0, 0.40.0, 0.41.0, 0.42.0, 0.43.0, 0.44.0, 0.45.0, 0.45.1,
       0.45.2, 0.46.0, 0.46.1, 0.47.0, 0.48.0, 0.49.0, 0.49.1, 0.50.0, 0.50.1, 0.51.0, 1.0.0, 1.0.1, 1.1.0, 1.2.0]
    let:
      tag: string(coalesce(values.defaultImageTag, version))
      # For each component: `name` is its image without a tag, and `pin` the digest or tag that the values give it.
      parts: >-
        {'operator': 'operator', 'topicOperator': 'operator', 'userOperator': 'operator', 'kafkaInit': 'operator',
         'kafka': 'kafka', 'kafkaExporter': 'kafka', 'cruiseControl': 'kafka'}.transformMap(part, name,
          cel.bind(own, part == 'operator' ? values.image : values[part].image, {
            'name': [coalesce(own.registry, values.defaultImageRegistry, 'quay.io'),
                     coalesce(own.repository, values.defaultImageRepository, 'strimzi'),
                     coalesce(own.name, name)].join('/'),
            'prefix': string(coalesce(own.tagPrefix, tag)),
            'pin': name == 'kafka' && version.below('0.34') ? null
                   : !empty(own.digest) && version.atLeast('0.34') ? '@' + own.digest
                   : !empty(own.tag) ? ':' + string(own.tag) : null}))
      images: >-
        parts.transformMap(part, p, p.name + coalesce(p.pin,
          ':' + p.prefix + (part in ['kafkaExporter', 'cruiseControl'] ? '-kafka-' + release.defaultKafka : '')))
      pullSecrets: values.image.imagePullSecrets
    image: images.operator
    replicas: "version.atLeast('0.31.1') ? values.replicas : 1"
    env:
      STRIMZI_NAMESPACE: "values.watchAnyNamespace ? '*' : (values.watchNamespaces + [ns]).distinct().join(',')"
      STRIMZI_FEATURE_GATES: string(values.featureGates)
      STRIMZI_KAFKA_IMAGES: >-
        release.certifies.kafka.map(v,
          v + '=' + parts.kafka.name + coalesce(parts.kafka.pin, ':' + parts.kafka.prefix + '-kafka-' + v)).join('\n')
      STRIMZI_DEFAULT_TOPIC_OPERATOR_IMAGE: images.topicOperator
      STRIMZI_DEFAULT_USER_OPERATOR_IMAGE: images.userOperator
      STRIMZI_DEFAULT_KAFKA_INIT_IMAGE: images.kafkaInit
      STRIMZI_DEFAULT_KAFKA_EXPORTER_IMAGE: "has(release) ? images.kafkaExporter : null"
      STRIMZI_DEFAULT_CRUISE_CONTROL_IMAGE: "has(release) ? images.cruiseControl : null"
      STRIMZI_IMAGE_PULL_POLICY: coalesce(values.image.imagePullPolicy, null)
      # Either a list as in a pod, or text. Only a list is equal to its own flattening.
      STRIMZI_IMAGE_PULL_SECRETS: >-
        empty(pullSecrets) ? null
        : [pullSecrets].flatten() == pullSecrets ? pullSecrets.map(s, s.name).join(',') : pullSecrets
      STRIMZI_LABELS_EXCLUSION_PATTERN: coalesce(values.labelsExclusionPattern, null)
      KUBERNETES_SERVICE_DNS_DOMAIN: >-
        values.kubernetesServiceDnsDomain == 'cluster.local' ? null : values.kubernetesServiceDnsDomain
    extraEnv: "version.atLeast('0.27') ? values.extraEnvs : null"
