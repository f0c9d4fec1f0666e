format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: strimzi-cluster-operator, namespace: operators}
    spec:
      template:
        spec:
          containers:
            - {name: operator, image: "quay.io/strimzi/operator:0.45.2"}
  - apiVersion: kafka.strimzi.io/v1beta2
    kind: Kafka
    metadata: {name: bus, namespace: db}
    spec:
      kafka:
        version: 3.9.0
        replicas: 3
        listeners: [{name: tls, port: 9093, type: internal, tls: true}]
        storage: &storage {type: persistent-claim, size: 100Gi}
      zookeeper: {replicas: 3, storage: *storage}
cases:
  - {name: a plain cluster is safe, verdict: safe}
  - name: ZooKeeper's memory rolls only ZooKeeper
    to: {Kafka: {spec.zookeeper.resources.limits.memory: 2Gi}}
    verdict: disruptive
    restarted: [bus-zookeeper]
  - name: the protocol version bars a downgrade
    to: {Kafka: {spec.kafka.version: 3.8.1}}
    verdict: blocked
    rules: [engine-downgrade]
  - name: 0.46 has no ZooKeeper
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/strimzi/operator:0.46.1"}}
    verdict: blocked
    rules: [feature-gated]
  - name: KRaft cannot just be switched on
    to: {Kafka: {spec.zookeeper: null, metadata.annotations: {strimzi.io/kraft: enabled}}}
    verdict: blocked
    rules: [engine-needs-migration]
  - name: a pool named kafka takes the brokers over
    to:
      Kafka: &pools {metadata.annotations: {strimzi.io/node-pools: enabled}}
      KafkaNodePool/kafka: &pool
        apiVersion: kafka.strimzi.io/v1beta2
        metadata.namespace: db
        metadata.labels: {strimzi.io/cluster: bus}
        spec: {replicas: 3, roles: [broker], storage: *storage}
    verdict: disruptive
    restarted: [bus-kafka]
  - {name: any other starts empty, to: {Kafka: *pools, KafkaNodePool/brokers: *pool}, verdict: blocked}
  - name: an operator that has never heard of the running Kafka
    from: {Kafka: {spec.kafka.version: 3.9.2}}
    to:
      Deployment: {"spec.template.spec.containers[0].image": "quay.io/strimzi/operator:0.47.0"}
      Kafka: {spec.kafka.version: 4.0.0}
    verdict: blocked
    rules: [engine-uncertified]
