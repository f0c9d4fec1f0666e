# From the operator's tags. The vendor states only a floor for RabbitMQ: 3.13.7, from operator 2.20.
format: 1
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
  newest: 2.22.3
  # What a floating tag stands for.
  newestPatch: {"3": 3.13.7, "3.8": 3.8.34, "3.9": 3.9.29, "3.10": 3.10.25, "3.11": 3.11.28, "3.12": 3.12.14,
                "3.13": 3.13.7, "4": 4.3.5, "4.0": 4.0.9, "4.1": 4.1.8, "4.2": 4.2.10, "4.3": 4.3.5}
  # The rolling upgrades from each series, and the patch that they start from.
  steps:
    "3.7": {from: 3.7.18, to: ["3.8"]}
    "3.8": {from: 3.8.0, to: ["3.9"]}
    "3.9": {from: 3.9.0, to: ["3.10"]}
    "3.10": {from: 3.10.0, to: ["3.11"]}
    "3.11": {from: 3.11.18, to: ["3.12"]}
    "3.12": {from: 3.12.0, to: ["3.13"]}
    "3.13": {from: 3.13.0, to: ["4.0", "4.1", "4.2"]}
    "4.0": {from: 4.0.0, to: ["4.1", "4.2"]}
    "4.1": {from: 4.1.0, to: ["4.2"]}
    "4.2": {from: 4.2.0, to: ["4.3"]}
  # Releases that change the pod template or the configuration of every cluster, by their source. After the first:
  # the startup delay range; the order of the configuration's sources; fsGroup; the default configuration; the start
  # delay; the preStop hook, twice; the setup container; security contexts.
  podChanges: ["1.6", "1.7", "1.9", "1.11", "2.0", "2.1", "2.9", "2.11", "2.13", "2.17"]
  pluginPorts: {rabbitmq_mqtt: mqtt, rabbitmq_web_mqtt: web-mqtt, rabbitmq_stomp: stomp, rabbitmq_web_stomp: web-stomp,
                rabbitmq_web_amqp: web-amqp, rabbitmq_stream: stream, rabbitmq_stream_management: stream,
                rabbitmq_multi_dc_replication: stream}
