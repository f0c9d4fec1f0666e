format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: strimzi-cluster-operator, namespace: operators}
    spec:
      template:
        spec:
          containers:
            - {name: operator, image: "quay.io/strimzi/operator:0.50.1"}
  - apiVersion: kafka.strimzi.io/v1
    kind: Kafka
    metadata: {name: bus, namespace: db}
    spec:
      kafka:
        version: 4.1.1
        listeners: [{name: tls, port: 9093, type: internal, tls: true}]
        config: {min.insync.replicas: 2, default.replication.factor: 3}
  - apiVersion: kafka.strimzi.io/v1
    kind: KafkaNodePool
    metadata: {name: quorum, namespace: db, labels: {strimzi.io/cluster: bus}}
    spec: {replicas: 3, roles: [controller], storage: {type: persistent-claim, size: 10Gi}}
  - apiVersion: kafka.strimzi.io/v1
    kind: KafkaNodePool
    metadata: {name: brokers, namespace: db, labels: {strimzi.io/cluster: bus}}
    spec:
      replicas: 4
      roles: [broker]
      storage:
        type: jbod
        volumes: [{id: 0, type: persistent-claim, size: 100Gi}, {id: 1, type: persistent-claim, size: 100Gi}]
cases:
  - {name: a plain cluster is safe, verdict: safe}
  - name: every operator step rolls
    to: &step {Deployment: &last {"spec.template.spec.containers[0].image": "quay.io/strimzi/operator:0.51.0"}}
    verdict: disruptive
    restarted: [bus-brokers, bus-quorum]
    absent: [outage, one-way]
  - {name: an unset version follows the operator, from: {Kafka: {spec.kafka.version: null}}, to: *step,
     verdict: disruptive, rules: [one-way]}
  - name: the next operator drops this Kafka
    from: {Kafka: &older {spec.kafka.version: 4.0.1}}
    to: *step
    verdict: blocked
    rules: [engine-uncertified]
  - name: 1.0 needs the conversion
    to: &one {Deployment: {"spec.template.spec.containers[0].image": "quay.io/strimzi/operator:1.0.1"}}
    verdict: unknown
    rules: [fact-needed]
  - {name: once converted it rolls, to: *one, facts: {stored-api: v1}, verdict: disruptive}
  - name: 0.48 cannot convert
    from:
      Deployment: {"spec.template.spec.containers[0].image": "quay.io/strimzi/operator:0.48.0"}
      Kafka: {spec.kafka.version: 4.1.0}
    to: *one
    verdict: blocked
    rules: [version-skip]
  - {name: the metadata version bars a downgrade, to: {Kafka: *older}, verdict: blocked, rules: [engine-downgrade]}
  - name: Kafka 4 does not start on the data of 3.2, whatever the operator
    from: {Deployment: null, Kafka: {spec.kafka.version: 3.2.3}}
    to: {Kafka: {spec.kafka.version: 4.1.1}}
    verdict: blocked
    rules: [engine-skip]
  - name: a downgrade works if the metadata version was held back
    from: {Kafka: {spec.kafka.metadataVersion: 4.0-IV3}}
    to: {Kafka: *older}
    verdict: disruptive
  - name: raising it is live and one-way
    from: {Kafka: {spec.kafka.metadataVersion: 4.0-IV3}}
    to: {Kafka: {spec.kafka.metadataVersion: 4.1-IV1}}
    verdict: safe
    rules: [one-way]
  - name: live settings and defaults restart nothing
    to: {Kafka: {'spec.kafka.config["log.retention.ms"]': 1000, 'spec.kafka.config["num.partitions"]': 1}}
    verdict: safe
  - name: a read-only setting of brokers spares the controllers
    to: &setting {Kafka: {'spec.kafka.config["log.retention.hours"]': 24}}
    verdict: disruptive
    restarted: [bus-brokers]
  - name: a pause holds it back
    from: {Kafka: {metadata.annotations: {strimzi.io/pause-reconciliation: "true"}}}
    to: *setting
    verdict: safe
    rules: [edit-deferred]
  - name: no broker to spare
    from: {Kafka: {'spec.kafka.config["min.insync.replicas"]': 3}}
    to: *setting
    verdict: disruptive
    rules: [outage]
  - name: a setting that the operator owns
    to: {Kafka: {'spec.kafka.config["super.users"]': admin}}
    verdict: safe
    rules: [edit-ignored]
  - name: a pool's labels reach its pods
    to: {KafkaNodePool/quorum: {metadata.labels.team: data}}
    verdict: disruptive
    restarted: [bus-quorum]
  - name: a pool's own template hides the cluster's
    from: {KafkaNodePool/quorum: {spec.template.pod.priorityClassName: high}}
    to: {Kafka: {spec.kafka.template.pod.priorityClassName: low}}
    verdict: disruptive
    restarted: [bus-brokers]
  - name: network policies and the entity operator restart no broker
    to:
      Kafka: {"spec.kafka.listeners[0].networkPolicyPeers": [{podSelector: {}}], spec.entityOperator.userOperator: {}}
    verdict: safe
  - {name: the quorum is static, to: {KafkaNodePool/quorum: {spec.replicas: 5}}, verdict: blocked}
  - name: a broker goes once it is empty
    to: &fewer {KafkaNodePool/brokers: {spec.replicas: 3}}
    verdict: safe
    rules: [edit-deferred]
  - name: without that check it may hold partitions
    from: {Kafka: {metadata.annotations: {strimzi.io/skip-broker-scaledown-check: "true"}}}
    to: *fewer
    verdict: unknown
  - {name: a volume grows, to: {KafkaNodePool/brokers: {"spec.storage.volumes[1].size": 200Gi}}, verdict: safe}
  - name: it cannot shrink
    to: {KafkaNodePool/quorum: {spec.storage.size: 5Gi}}
    verdict: blocked
    rules: [volume-shrink]
  - name: a new class is ignored
    to: {KafkaNodePool/quorum: {spec.storage.class: fast}}
    verdict: safe
    rules: [edit-ignored]
  - name: removing a volume loses its partitions
    to: {KafkaNodePool/brokers: {"spec.storage.volumes[1]": null}}
    facts: {brokers-drained: "false"}
    verdict: blocked
    rules: [data-deleted]
  - name: a pool that is added does not hide a shrink
    to:
      KafkaNodePool/brokers: {"spec.storage.volumes[1].size": 50Gi}
      KafkaNodePool/added:
        apiVersion: kafka.strimzi.io/v1
        metadata: {name: added, namespace: db, labels: {strimzi.io/cluster: bus}}
        spec: {replicas: 1, roles: [broker], storage: {type: ephemeral}}
    verdict: blocked
    rules: [volume-shrink]
  - name: an empty setting is no change
    from: {Kafka: {'spec.kafka.config["security.providers"]': "", 'spec.kafka.config["plugin.option"]': ""}}
    to: {Kafka: {spec.maintenanceTimeWindows: ["* * 0-1 ? * SUN *"]}}
    verdict: safe
  - name: a KafkaTopic takes its topic with it
    from: &topic
      Kafka: {spec.entityOperator.topicOperator: {}}
      KafkaTopic/orders:
        apiVersion: kafka.strimzi.io/v1
        metadata: {name: orders, namespace: db, labels: {strimzi.io/cluster: bus}}
        spec.partitions: 6
    to: {KafkaTopic/orders: null}
    verdict: blocked
    rules: [data-deleted]
  - {name: partitions cannot go, from: *topic, to: {KafkaTopic/orders: {spec.partitions: 3}}, verdict: blocked}
  - name: removal with deleteClaim
    from: {KafkaNodePool/quorum: {spec.storage.deleteClaim: true}}
    to: {Kafka: null, KafkaNodePool/quorum: null, KafkaNodePool/brokers: null}
    verdict: blocked
    rules: [data-deleted]
  - name: a cluster whose pools are in another source restarts all the same
    from: &no-pools {KafkaNodePool/quorum: null, KafkaNodePool/brokers: null}
    to: {Kafka: {spec.kafka.jvmOptions.-Xmx: 2g}}
    verdict: disruptive
    rules: [restart, check-skipped]
    absent: [outage]
  - {name: and takes a live setting live, from: *no-pools, to: {Kafka: {'spec.kafka.config["log.retention.ms"]': 1000}}, verdict: safe}
  - name: a renamed KafkaTopic deletes the topic that both name
    from: *topic
    to: &renamed
      KafkaTopic/orders: null
      KafkaTopic/shop-orders:
        apiVersion: kafka.strimzi.io/v1
        metadata: {name: shop-orders, namespace: db, labels: {strimzi.io/cluster: bus}}
        spec: {topicName: orders, partitions: 6}
    rules: [data-deleted]
  - name: an unmanaged KafkaTopic can be renamed
    from:
      <<: *topic
      KafkaTopic/orders:
        apiVersion: kafka.strimzi.io/v1
        metadata: {name: orders, namespace: db, labels: {strimzi.io/cluster: bus}, annotations: {strimzi.io/managed: "false"}}
    to: *renamed
    verdict: safe
  - name: Kafka may forbid the deletion of topics
    from: {<<: *topic, Kafka: {spec.entityOperator.topicOperator: {}, 'spec.kafka.config["delete.topic.enable"]': false}}
    to: {KafkaTopic/orders: null}
    verdict: safe
  - name: topics that go with their Kafka
    from: *topic
    to: {Kafka: null, KafkaNodePool/quorum: null, KafkaNodePool/brokers: null, KafkaTopic/orders: null}
    rules: [data-deleted]
  - {name: another topicName, from: *topic, to: {KafkaTopic/orders: {spec.topicName: sales}}, rules: [immutable-field]}
  - {name: the topicName written out, from: *topic, to: {KafkaTopic/orders: {spec.topicName: orders}}, verdict: safe}
  - {name: a thread pool is doubled live, to: {Kafka: {'spec.kafka.config["num.io.threads"]': 16}}, verdict: safe}
  - {name: half is rounded down, to: {Kafka: {'spec.kafka.config["num.network.threads"]': 1}}, verdict: safe}
  - name: less than half rolls
    to: {Kafka: {'spec.kafka.config["num.io.threads"]': 3}}
    restarted: [bus-brokers, bus-quorum]
  - name: more than double rolls the nodes that have the pool
    to: {Kafka: {'spec.kafka.config["num.replica.fetchers"]': 3}}
    restarted: [bus-brokers]
  - name: a listener's protocols need a roll
    to: {Kafka: {'spec.kafka.config["ssl.enabled.protocols"]': TLSv1.3}}
    restarted: [bus-brokers, bus-quorum]
  - name: Kafka 4 reloads its logging
    to: &quiet {Kafka: {spec.kafka.logging: {type: inline, loggers: {kafka.root.logger.level: WARN}}}}
    verdict: safe
  - name: under Kafka 3 a log level rolls the controllers
    from: &three
      Deployment: {"spec.template.spec.containers[0].image": "quay.io/strimzi/operator:0.47.0"}
      Kafka: {spec.kafka.version: 3.9.1, metadata.annotations: {strimzi.io/kraft: enabled, strimzi.io/node-pools: enabled}}
    to: *quiet
    restarted: [bus-quorum]
  - name: and an appender rolls the brokers too
    from: *three
    to: {Kafka: {spec.kafka.logging: {type: inline, loggers: {log4j.appender.CONSOLE.Threshold: WARN}}}}
    restarted: [bus-brokers, bus-quorum]
  - name: 1.0.1 does not watch another namespace
    from: {<<: *one, Kafka: &elsewhere {spec.entityOperator.userOperator.watchedNamespace: apps}}
    rules: [feature-gated]
  - {name: its own namespace is fine, from: {<<: *one, Kafka: {spec.entityOperator.userOperator.watchedNamespace: db}}, verdict: safe}
  - name: a variable switches it on
    from:
      Kafka: *elsewhere
      Deployment:
        "spec.template.spec.containers[0].image": quay.io/strimzi/operator:1.0.1
        "spec.template.spec.containers[0].env": [{name: STRIMZI_ENTITY_OPERATOR_WATCHED_NAMESPACE_ENABLED, value: "true"}]
    verdict: safe
  - {name: a null item, to: {Kafka: {spec.maintenanceTimeWindows: [null]}}, verdict: blocked, rules: [spec-rejected]}
  - {name: a maintenance window, to: {Kafka: {spec.maintenanceTimeWindows: ["* * 0-1 ? * SUN"]}}, verdict: safe}
  - name: the end of a pause may start what it held back
    from: {Kafka: {metadata.annotations: {strimzi.io/pause-reconciliation: "true"}}}
    to: {Kafka: {metadata.annotations: null}}
    verdict: unknown
    rules: [edit-deferred]
