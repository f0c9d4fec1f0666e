# KafkaTopics whose Kafka is deployed from elsewhere.
format: 1
objects:
  - apiVersion: kafka.strimzi.io/v1
    kind: KafkaTopic
    metadata: {name: orders, namespace: db, labels: {strimzi.io/cluster: bus}}
    spec: {partitions: 6}
  - {apiVersion: kafka.strimzi.io/v1, kind: KafkaTopic, metadata: {name: unlabelled, namespace: db}, spec: {partitions: 1}}
cases:
  - {name: a removal, to: {KafkaTopic/orders: null}, verdict: blocked, rules: [data-deleted]}
  - {name: a removal without the label, to: {KafkaTopic/unlabelled: null}, rules: [data-deleted]}
  - name: an unmanaged topic stays
    from: {KafkaTopic/orders: {metadata.annotations: {strimzi.io/managed: "false"}}}
    to: {KafkaTopic/orders: null}
    verdict: safe
  - {name: more partitions, to: {KafkaTopic/orders: {spec.partitions: 12}}, verdict: safe}
  - {name: fewer partitions, to: {KafkaTopic/orders: {spec.partitions: 3}}, rules: [spec-rejected]}
  - {name: another topicName, to: {KafkaTopic/orders: {spec.topicName: sales}}, rules: [immutable-field]}
  - name: the Kafka joins the source
    to: {Kafka/bus: {apiVersion: kafka.strimzi.io/v1, metadata: {name: bus, namespace: db}, spec.kafka.version: 4.2.0}}
    absent: [data-deleted]
