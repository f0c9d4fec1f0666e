format: 1
name: RabbitMQ
source: https://www.rabbitmq.com/docs/upgrade
images:
  - {names: [rabbitmq], data: /var/lib/rabbitmq/mnesia}
  - {names: ["bitnami*/rabbitmq", "rabbitmq:*-debian-*-r*"], releases: [3.8.35, 3.9.29, 3.10.25, 3.11.28, 3.12.14, 3.13.7, 4.0.9, 4.1.3]}
releases: {"3.7.28": "2020-09-30", "3.8.35": "2022-07-31", "3.9.29": "2023-01-31", "3.10.25": "2022-09-28",
           "3.11.28": "2023-06-01", "3.12.14": "2024-02-21", "3.13.7": "2024-09-17", "4.0.9": "2025-04-15",
           "4.1.8": "2026-01-30", "4.2.9": "2026-07-31", "4.3.5": open}
stops:
  - {to: "3.8", from: 3.7.18}
  - {to: "3.9", from: "3.8"}
  - {to: "3.10", from: "3.9"}
  - {to: "3.11", from: "3.10"}
  - {to: "3.12", from: 3.11.18}
  - {to: "3.13", from: "3.12"}
  - {to: "4.0", from: "3.13"}
  - {to: "4.3", from: "4.2"}
downgrade: never
finalize:
  fact: feature-flags
  check: rabbitmqctl list_feature_flags name state stability
  action: "Enable all stable feature flags of {series}: rabbitmqctl enable_feature_flag all"
dataSettings: [rabbitmq_mnesia_dir, rabbitmq_mnesia_base]
firstStart:
  - {settings: [rabbitmq_nodename, rabbitmq_node_name, rabbitmq_use_longname], about: "the node's name, under which it files its data",
     fix: "Keep it, or move the definitions and queues to a new cluster"}
keptPasswords: [RABBITMQ_PASSWORD, RABBITMQ_DEFAULT_PASS]
rereadPasswords: ["*_COOKIE"]
majority: true
leaving: {action: "Move their queues to the nodes that stay, and remove each with rabbitmqctl forget_cluster_node"}
