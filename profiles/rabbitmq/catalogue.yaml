# From the operator's tags. The vendor states only a floor for RabbitMQ: 3.13.7, from operator 2.20.
format: 1
date: "2026-08-07"
releases:
  - {version: 1.6.0, defaultImage: "rabbitmq:3.8.14-management", certifies: &any {rabbitmq: [3.7..3.13, 4.0..4.3]}}
  - {version: 1.7.0, defaultImage: "rabbitmq:3.8.16-management", certifies: *any}
  - {version: 1.8.0, defaultImage: "rabbitmq:3.8.18-management", certifies: *any}
  - {version: 1.8.1, defaultImage: "rabbitmq:3.8.19-management", certifies: *any}
  - {version: 1.8.2, defaultImage: "rabbitmq:3.8.21-management", certifies: *any}
  - {version: 1.8.3, defaultImage: "rabbitmq:3.8.21-management", certifies: *any}
  - {version: 1.9.0, defaultImage: "rabbitmq:3.8.21-management", certifies: *any}
  - {version: 1.10.0, defaultImage: "rabbitmq:3.8.21-management", certifies: *any}
  - {version: 1.11.0, defaultImage: "rabbitmq:3.8.21-management", certifies: *any}
  - {version: 1.11.1, defaultImage: "rabbitmq:3.8.21-management", certifies: *any}
  - {version: 1.12.0, defaultImage: "rabbitmq:3.9.13-management", certifies: *any}
  - {version: 1.12.1, defaultImage: "rabbitmq:3.9.13-management", certifies: *any}
  - {version: 1.13.0, defaultImage: "rabbitmq:3.10.1-management", certifies: *any}
  - {version: 1.13.1, defaultImage: "rabbitmq:3.10.2-management", certifies: *any}
  - {version: 1.14.0, defaultImage: "rabbitmq:3.10.2-management", certifies: *any}
  - {version: 2.0.0, defaultImage: "rabbitmq:3.10.2-management", certifies: *any}
  - {version: 2.1.0, defaultImage: "rabbitmq:3.10.2-management", certifies: *any}
  - {version: 2.2.0, defaultImage: "rabbitmq:3.11.10-management", certifies: *any}
  - {version: 2.3.0, defaultImage: "rabbitmq:3.11.18-management", certifies: *any}
  - {version: 2.4.0, defaultImage: "rabbitmq:3.12.2-management", certifies: *any}
  - {version: 2.5.0, defaultImage: "rabbitmq:3.12.2-management", certifies: *any}
  - {version: 2.6.0, defaultImage: "rabbitmq:3.12.2-management", certifies: *any}
  - {version: 2.7.0, defaultImage: "rabbitmq:3.12.2-management", certifies: *any}
  - {version: 2.8.0, defaultImage: "rabbitmq:3.13.1-management", certifies: *any}
  - {version: 2.9.0, defaultImage: "rabbitmq:3.13.2-management", certifies: *any}
  - {version: 2.10.0, defaultImage: "rabbitmq:3.13.7-management", certifies: *any}
  - {version: 2.11.0, defaultImage: "rabbitmq:3.13.7-management", certifies: *any}
  - {version: 2.12.0, defaultImage: "rabbitmq:4.0.5-management", certifies: *any}
  - {version: 2.12.1, defaultImage: "rabbitmq:4.0.5-management", certifies: *any}
  - {version: 2.13.0, defaultImage: "rabbitmq:4.1.0-management", certifies: *any}
  - {version: 2.14.0, defaultImage: "rabbitmq:4.1.0-management", certifies: *any}
  - {version: 2.15.0, defaultImage: "rabbitmq:4.1.1-management", certifies: *any}
  - {version: 2.16.0, defaultImage: "rabbitmq:4.1.1-management", certifies: *any}
  - {version: 2.16.1, defaultImage: "rabbitmq:4.1.3-management", certifies: *any}
  - {version: 2.17.0, defaultImage: "rabbitmq:4.1.3-management", certifies: *any}
  - {version: 2.17.1, defaultImage: "rabbitmq:4.1.3-management", certifies: *any}
  - {version: 2.17.2, defaultImage: "rabbitmq:4.1.3-management", certifies: *any}
  - {version: 2.18.0, defaultImage: "rabbitmq:4.1.3-management", certifies: *any}
  - {version: 2.19.0, defaultImage: "rabbitmq:4.1.3-management", certifies: *any}
  - {version: 2.19.1, defaultImage: "rabbitmq:4.1.3-management", certifies: *any}
  - {version: 2.19.2, defaultImage: "rabbitmq:4.1.3-management", certifies: *any}
  - {version: 2.20.0, defaultImage: "rabbitmq:4.1.3-management", certifies: &new {rabbitmq: [3.13.7..3.13, 4.0..4.3]}}
  - {version: 2.20.1, defaultImage: "rabbitmq:4.1.3-management", certifies: *new}
  - {version: 2.21.0, defaultImage: "rabbitmq:4.2.6-management", certifies: *new}
  - {version: 2.21.1, defaultImage: "rabbitmq:4.2.6-management", certifies: *new}
  - {version: 2.22.0, defaultImage: "rabbitmq:4.2.6-management", certifies: *new}
  - {version: 2.22.1, defaultImage: "rabbitmq:4.2.6-management", certifies: *new}
  - {version: 2.22.2, defaultImage: "rabbitmq:4.2.6-management", certifies: *new}
  - {version: 2.22.3, defaultImage: "rabbitmq:4.2.6-management", certifies: *new}
builds:
  # The newest patch of each series.
  rabbitmq:
    - {version: 3.8.34, tag: 3.8.34-management}
    - {version: 3.9.29, tag: 3.9.29-management}
    - {version: 3.10.25, tag: 3.10.25-management}
    - {version: 3.11.28, tag: 3.11.28-management}
    - {version: 3.12.14, tag: 3.12.14-management}
    - {version: 3.13.7, tag: 3.13.7-management}
    - {version: 4.0.9, tag: 4.0.9-management}
    - {version: 4.1.8, tag: 4.1.8-management}
    - {version: 4.2.10, tag: 4.2.10-management}
    - {version: 4.3.5, tag: 4.3.5-management}
data:
  # The fields that the topology operator's webhooks hold fixed, with what each is when unset.
  fixedTopology:
    Queue: {name: "", vhost: /, rabbitmqClusterReference: {}, type: "", durable: false, autoDelete: false, arguments: {}}
    Vhost: {name: "", rabbitmqClusterReference: {}}
    SuperStream: {name: "", vhost: /, rabbitmqClusterReference: {}}
    Exchange: {name: "", vhost: /, rabbitmqClusterReference: {}, type: direct, durable: false, autoDelete: false}
    Binding: {vhost: /, rabbitmqClusterReference: {}, source: "", destination: "", destinationType: "", routingKey: "",
              arguments: {}}
    User: {rabbitmqClusterReference: {}}
    Permission: &permission {user: "", userReference: {}, vhost: "", rabbitmqClusterReference: {}}
    TopicPermission: *permission
    Policy: &policy {name: "", vhost: /, rabbitmqClusterReference: {}}
    OperatorPolicy: *policy
    Shovel: *policy
    Federation: *policy
  # The fields that say which messages a link carries, where to and for how long, with their defaults.
  routes:
    Shovel: {srcQueue: "", srcExchange: "", srcExchangeKey: "", srcAddress: "", destQueue: "", destExchange: "",
             destExchangeKey: "", destAddress: "", deleteAfter: never, srcDeleteAfter: never}
    Federation: {exchange: "", queue: ""}
  # What the topology operator does when a resource goes. Without a TopicPermission, a user may use every topic.
  lostAccess:
    Exchange: deletes the exchange with its bindings, and publishing to it fails
    Binding: deletes the binding, and messages that only it routed are discarded
    User: deletes the user, and closes its connections
    Permission: takes the virtual host away from its user
    Shovel: deletes the shovel, and its destination gets no more messages
    Federation: deletes the upstream, and what is federated from it gets no more messages
  newest: 2.22.3
  # What a floating tag stands for.
  newestPatch: {"3": 3.13.7, "3.8": 3.8.34, "3.9": 3.9.29, "3.10": 3.10.25, "3.11": 3.11.28, "3.12": 3.12.14,
                "3.13": 3.13.7, "4": 4.3.5, "4.0": 4.0.9, "4.1": 4.1.8, "4.2": 4.2.10, "4.3": 4.3.5}
  # Releases that change the pod template or the configuration of every cluster, by their source. After the first:
  # the startup delay range; the order of the configuration's sources; fsGroup; the default configuration; the start
  # delay; the preStop hook, twice; the setup container; security contexts.
  podChanges: ["1.6", "1.7", "1.9", "1.11", "2.0", "2.1", "2.9", "2.11", "2.13", "2.17"]
  pluginPorts: {rabbitmq_mqtt: mqtt, rabbitmq_web_mqtt: web-mqtt, rabbitmq_stomp: stomp, rabbitmq_web_stomp: web-stomp,
                rabbitmq_web_amqp: web-amqp, rabbitmq_stream: stream, rabbitmq_stream_management: stream,
                rabbitmq_multi_dc_replication: stream}
# The vendor has no chart. This is Bitnami's, from the tags of https://github.com/bitnami/charts. `rabbitmq` is the tag
# of the image that it gives a cluster that names none.
charts:
  - name: rabbitmq-cluster-operator
    versions:
      2.0.0..2.0.3: {operator: 1.10.0, rabbitmq: 3.8.23-debian-10-r35}
      2.0.4..2.0.7: {operator: 1.10.0, rabbitmq: 3.8.26-debian-10-r17}
      2.0.8: {operator: 1.10.0, rabbitmq: 3.8.26-debian-10-r25}
      2.0.9..2.1.0: {operator: 1.10.0, rabbitmq: 3.8.26-debian-10-r26}
      2.2.0..2.2.2: {operator: 1.11.0, rabbitmq: 3.8.27-debian-10-r6}
      2.2.3..2.3.0: {operator: 1.11.1, rabbitmq: 3.8.27-debian-10-r17}
      2.3.1..2.3.2: {operator: 1.11.1, rabbitmq: 3.8.27-debian-10-r25}
      2.3.3: {operator: 1.12.0, rabbitmq: 3.8.27-debian-10-r43}
      2.3.4: {operator: 1.12.1, rabbitmq: 3.8.27-debian-10-r49}
      2.4.0: {operator: 1.12.1, rabbitmq: 3.8.27-debian-10-r58}
      2.5.0..2.5.2: {operator: 1.12.1, rabbitmq: 3.8.28-debian-10-r1}
      2.6.0: {operator: 1.12.1, rabbitmq: 3.8.29-debian-10-r7}
      2.6.1: {operator: 1.12.1, rabbitmq: 3.9.16-debian-10-r2}
      2.6.2: {operator: 1.13.0, rabbitmq: 3.9.17-debian-10-r7}
      2.6.3: {operator: 1.13.1, rabbitmq: 3.9.18-debian-10-r1}
      2.6.4..2.6.5: {operator: 1.13.1, rabbitmq: 3.10.2-debian-10-r4}
      2.6.6: {operator: 1.13.1, rabbitmq: 3.10.5-debian-11-r2}
      2.6.7: {operator: 1.14.0, rabbitmq: 3.10.5-debian-11-r6}
      2.6.8..2.6.9: {operator: 1.14.0, rabbitmq: 3.10.5-debian-11-r11}
      2.6.10: {operator: 1.14.0, rabbitmq: 3.10.6-debian-11-r1}
      2.6.11: {operator: 1.14.0, rabbitmq: 3.10.7-debian-11-r1}
      2.6.12..2.7.1: {operator: 1.14.0, rabbitmq: 3.10.7-debian-11-r3}
      2.7.2..2.7.4: {operator: 1.14.0, rabbitmq: 3.10.7-debian-11-r8}
      3.0.0..3.1.0: {operator: 2.0.0, rabbitmq: 3.10.8-debian-11-r0}
      3.1.1..3.1.3: {operator: 2.0.0, rabbitmq: 3.10.10-debian-11-r0}
      3.1.4: {operator: 2.0.0, rabbitmq: 3.10.11-debian-11-r4}
      3.1.5: {operator: 2.0.0, rabbitmq: 3.10.13-debian-11-r6}
      3.1.6..3.2.1: {operator: 2.1.0, rabbitmq: 3.10.13-debian-11-r8}
      3.2.2..3.2.3: {operator: 2.1.0, rabbitmq: 3.10.14-debian-11-r1}
      3.2.4: {operator: 2.1.0, rabbitmq: 3.10.18-debian-11-r0}
      3.2.5: {operator: 2.1.0, rabbitmq: 3.10.18-debian-11-r4}
      3.2.6..3.2.8: {operator: 2.2.0, rabbitmq: 3.10.19-debian-11-r4}
      3.2.9..3.3.0: {operator: 2.2.0, rabbitmq: 3.11.11-debian-11-r2}
      3.3.1: {operator: 2.2.0, rabbitmq: 3.11.15-debian-11-r0}
      3.3.2..3.4.0: {operator: 2.2.0, rabbitmq: 3.11.15-debian-11-r3}
      3.4.1: {operator: 2.2.0, rabbitmq: 3.11.16-debian-11-r3}
      3.4.2: {operator: 2.3.0, rabbitmq: 3.11.18-debian-11-r0}
      3.4.3..3.6.0: {operator: 2.3.0, rabbitmq: 3.11.19-debian-11-r3}
      3.6.1: {operator: 2.3.0, rabbitmq: 3.11.19-debian-11-r5}
      3.6.2: {operator: 2.3.0, rabbitmq: 3.11.19-debian-11-r18}
      3.6.3: {operator: 2.4.0, rabbitmq: 3.11.20-debian-11-r0}
      3.6.4..3.6.5: {operator: 2.4.0, rabbitmq: 3.11.20-debian-11-r8}
      3.6.6: {operator: 2.4.0, rabbitmq: 3.11.20-debian-11-r28}
      3.6.7..3.7.1: {operator: 2.4.0, rabbitmq: 3.11.21-debian-11-r0}
      3.7.2..3.8.1: {operator: 2.5.0, rabbitmq: 3.11.22-debian-11-r2}
      3.8.2..3.8.3: {operator: 2.5.0, rabbitmq: 3.11.23-debian-11-r13}
      3.8.4: {operator: 2.5.0, rabbitmq: 3.11.23-debian-11-r19}
      3.8.5..3.8.7: {operator: 2.5.0, rabbitmq: 3.11.23-debian-11-r22}
      3.8.8..3.10.0: {operator: 2.5.0, rabbitmq: 3.11.23-debian-11-r23}
      3.10.1..3.10.4: {operator: 2.5.0, rabbitmq: 3.11.25-debian-11-r0}
      3.10.5: {operator: 2.5.0, rabbitmq: 3.11.26-debian-11-r0}
      3.10.6: {operator: 2.6.0, rabbitmq: 3.11.26-debian-11-r0}
      3.10.7: {operator: 2.6.0, rabbitmq: 3.11.26-debian-11-r1}
      3.10.8..3.11.0: {operator: 2.6.0, rabbitmq: 3.12.12-debian-11-r0}
      3.11.1..3.14.0: {operator: 2.6.0, rabbitmq: 3.12.12-debian-11-r3}
      3.14.1..3.15.1: {operator: 2.7.0, rabbitmq: 3.12.12-debian-11-r5}
      3.15.2: {operator: 2.7.0, rabbitmq: 3.12.12-debian-11-r6}
      3.15.3..3.15.6: {operator: 2.7.0, rabbitmq: 3.12.12-debian-11-r7}
      3.15.7..3.18.0: {operator: 2.7.0, rabbitmq: 3.12.12-debian-11-r10}
      3.18.1: {operator: 2.7.0, rabbitmq: 3.12.13-debian-12-r1}
      3.18.2..4.2.0: {operator: 2.7.0, rabbitmq: 3.12.13-debian-12-r2}
      4.2.1..4.2.3: {operator: 2.8.0, rabbitmq: 3.12.13-debian-12-r5}
      4.2.4..4.2.6: {operator: 2.8.0, rabbitmq: 3.13.1-debian-12-r0}
      4.2.7: {operator: 2.8.0, rabbitmq: 3.13.2-debian-12-r1}
      4.2.8: {operator: 2.9.0, rabbitmq: 3.13.2-debian-12-r1}
      4.2.9..4.3.2: {operator: 2.9.0, rabbitmq: 3.13.2-debian-12-r4}
      4.3.3..4.3.10: {operator: 2.9.0, rabbitmq: 3.13.3-debian-12-r0}
      4.3.11: {operator: 2.9.0, rabbitmq: 3.13.3-debian-12-r1}
      4.3.12..4.3.14: {operator: 2.9.0, rabbitmq: 3.13.4-debian-12-r0}
      4.3.15: {operator: 2.9.0, rabbitmq: 3.13.5-debian-12-r1}
      4.3.16: {operator: 2.9.0, rabbitmq: 3.13.6-debian-12-r0}
      4.3.17..4.3.19: {operator: 2.9.0, rabbitmq: 3.13.6-debian-12-r1}
      4.3.20: {operator: 2.9.0, rabbitmq: 3.13.7-debian-12-r0}
      4.3.21: {operator: 2.10.0, rabbitmq: 3.13.7-debian-12-r3}
      4.3.22..4.3.23: {operator: 2.10.0, rabbitmq: 3.13.7-debian-12-r4}
      4.3.24: {operator: 2.10.0, rabbitmq: 4.0.2-debian-12-r0}
      4.3.25: {operator: 2.11.0, rabbitmq: 4.0.2-debian-12-r0}
      4.3.26..4.3.28: {operator: 2.11.0, rabbitmq: 4.0.3-debian-12-r0}
      4.3.29..4.4.0: {operator: 2.11.0, rabbitmq: 4.0.4-debian-12-r1}
      4.4.1: {operator: 2.12.0, rabbitmq: 4.0.5-debian-12-r0}
      4.4.2: {operator: 2.12.0, rabbitmq: 4.0.5-debian-12-r1}
      4.4.3: {operator: 2.12.1, rabbitmq: 4.0.5-debian-12-r1}
      4.4.4..4.4.5: {operator: 2.12.1, rabbitmq: 4.0.6-debian-12-r0}
      4.4.6: {operator: 2.12.1, rabbitmq: 4.0.7-debian-12-r0}
      4.4.7: {operator: 2.12.1, rabbitmq: 4.0.7-debian-12-r1}
      4.4.8..4.4.9: {operator: 2.12.1, rabbitmq: 4.1.0-debian-12-r0}
      4.4.10..4.4.11: {operator: 2.13.0, rabbitmq: 4.1.0-debian-12-r0}
      4.4.12..4.4.14: {operator: 2.13.0, rabbitmq: 4.1.0-debian-12-r3}
      4.4.15..4.4.17: {operator: 2.14.0, rabbitmq: 4.1.0-debian-12-r3}
      4.4.18..4.4.20: {operator: 2.14.0, rabbitmq: 4.1.1-debian-12-r0}
      4.4.21: {operator: 2.14.0, rabbitmq: 4.1.1-debian-12-r1}
      4.4.22: {operator: 2.14.0, rabbitmq: 4.1.1-debian-12-r2}
      4.4.23: {operator: 2.15.0, rabbitmq: 4.1.1-debian-12-r2}
      4.4.24..4.4.25: {operator: 2.15.0, rabbitmq: 4.1.2-debian-12-r0}
      4.4.26: {operator: 2.15.0, rabbitmq: 4.1.2-debian-12-r1}
      4.4.27: {operator: 2.16.0, rabbitmq: 4.1.2-debian-12-r1}
      4.4.28..4.4.30: {operator: 2.16.0, rabbitmq: 4.1.3-debian-12-r0}
      4.4.31..4.4.33: {operator: 2.16.0, rabbitmq: 4.1.3-debian-12-r1}
      4.4.34..4.4.40: {operator: 2.16.1, rabbitmq: 4.1.3-debian-12-r1}
    let:
      own: values.clusterOperator
      pullSecrets: values.global.imagePullSecrets + own.image.pullSecrets + values.rabbitmqImage.pullSecrets
      home: "chart.version.atLeast('2.6') ? coalesce(values.namespaceOverride, ns) : ns"
      # The operator's real tag also has a flavour and a revision, such as -debian-12-r0.
      images: >-
        {'operator': [own.image, 'bitnami/rabbitmq-cluster-operator', version],
         'rabbitmq': [values.rabbitmqImage, 'bitnami/rabbitmq', chart.rabbitmq]}.transformMap(part, choices,
          cel.bind(given, choices[0],
            coalesce(values.global.imageRegistry, given.registry, 'docker.io') + '/'
            + coalesce(given.repository, choices[1])
            + (!empty(given.digest) && chart.version.atLeast('2.7') ? '@' + given.digest
               : ':' + string(coalesce(given.tag, choices[2])))))
    namespace: home
    image: images.operator
    replicas: own.replicaCount
    env:
      OPERATOR_SCOPE_NAMESPACE: >-
        chart.version.below('3.13') || own.watchAllNamespaces != false ? null
        : coalesce(own.watchNamespaces.join(','), home)
      DEFAULT_RABBITMQ_IMAGE: images.rabbitmq
      DEFAULT_IMAGE_PULL_SECRETS: >-
        chart.version.below('2.2') ? null
        : coalesce(pullSecrets.join(','), null)
    extraEnv: own.extraEnvVars
    envFrom: >-
      (empty(own.extraEnvVarsCM) ? [] : [{'configMapRef': {'name': own.extraEnvVarsCM}}])
      + (empty(own.extraEnvVarsSecret) ? [] : [{'secretRef': {'name': own.extraEnvVarsSecret}}])
