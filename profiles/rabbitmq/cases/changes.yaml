format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: rabbitmq-cluster-operator, namespace: operators}
    spec:
      template:
        spec:
          containers:
            - {name: operator, image: "rabbitmqoperator/cluster-operator:2.18.0"}
  - apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: jobs, namespace: db}
    spec: {replicas: 3, image: "rabbitmq:4.1.3-management"}
  - {apiVersion: v1, kind: Secret, metadata: {name: jobs-default-user, namespace: db}, stringData: {password: one}}
cases:
  - {name: a plain cluster is safe, verdict: safe}
  - name: a patch rolls
    to: &patch {RabbitmqCluster: {spec.image: "rabbitmq:4.1.8-management"}}
    verdict: disruptive
    restarted: [jobs-server]
    absent: [outage, one-way]
  - name: two nodes lose their majority
    from: {RabbitmqCluster: {spec.replicas: 2}}
    to: *patch
    verdict: disruptive
    rules: [outage]
  - name: a new series needs the feature flags
    to: &series {RabbitmqCluster: {spec.image: "rabbitmq:4.2.6-management"}}
    verdict: unknown
    rules: [fact-needed]
  - {name: with the flags enabled, to: *series, facts: {feature-flags: "4.1"}, verdict: disruptive, rules: [one-way]}
  - {name: with older flags, to: *series, facts: {feature-flags: "4.0"}, verdict: blocked}
  - {name: with the flags given as a switch, to: *series, facts: {feature-flags: "false"}, verdict: blocked}
  - name: with the operator enabling them
    from: {RabbitmqCluster: {spec.autoEnableAllFeatureFlags: true}}
    to: *series
    verdict: disruptive
  - name: 4.3 is reached only from 4.2
    to: {RabbitmqCluster: {spec.image: "rabbitmq:4.3.5"}}
    verdict: blocked
    rules: [engine-skip]
  - name: 3.12 is reached only from 3.11.18
    from: {RabbitmqCluster: {spec.image: "rabbitmq:3.11.10"}}
    to: {RabbitmqCluster: {spec.image: "rabbitmq:3.12.14"}}
    verdict: blocked
    rules: [engine-skip]
  - name: Khepri on 3.13 is a dead end
    from: {RabbitmqCluster: {spec.image: "rabbitmq:3.13.7", spec.rabbitmq.envConfig: RABBITMQ_FEATURE_FLAGS=khepri_db}}
    to: *series
    facts: {feature-flags: "3.13"}
    verdict: blocked
    rules: [engine-needs-migration]
  - name: removing a newer pinned image downgrades to the default
    from: *series
    to: {RabbitmqCluster: {spec.image: null}}
    verdict: blocked
    rules: [engine-downgrade]
  - name: an operator step that changes no pod
    to: {Deployment: {"spec.template.spec.containers[0].image": "rabbitmqoperator/cluster-operator:2.19.1"}}
    verdict: safe
  - name: 2.19.2 adds a startup probe
    to: {Deployment: {"spec.template.spec.containers[0].image": "rabbitmqoperator/cluster-operator:2.20.1"}}
    verdict: disruptive
  - name: 2.22 breaks the probe of an older server
    to: &newest {Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/rabbitmq/cluster-operator:2.22.3"}}
    facts: {cert-manager: "true"}
    verdict: blocked
    rules: [known-bad-release]
  - {name: 2.22 needs cert-manager, from: *series, to: *newest, verdict: unknown, rules: [fact-needed]}
  - name: 2.22 refuses an overridden account
    from:
      RabbitmqCluster:
        spec.image: rabbitmq:4.2.6
        spec.override.statefulSet.spec.template.spec: {serviceAccountName: mine, containers: []}
    to: *newest
    facts: {cert-manager: "true"}
    verdict: blocked
    rules: [spec-rejected]
  - name: a pause holds the roll
    from: {RabbitmqCluster: {metadata.labels: {rabbitmq.com/pauseReconciliation: "true"}}}
    to: *patch
    verdict: safe
    rules: [edit-deferred]
  - name: spacing in the configuration is nothing
    from: {RabbitmqCluster: {spec.rabbitmq.additionalConfig: "channel_max = 64\n"}}
    to: {RabbitmqCluster: {spec.rabbitmq.additionalConfig: "\nchannel_max=64"}}
    verdict: safe
  - name: a plugin without a port is live
    to: {RabbitmqCluster: {spec.rabbitmq.additionalPlugins: [rabbitmq_federation]}}
    verdict: safe
  - name: a plugin that implies a port rolls
    to: {RabbitmqCluster: {spec.rabbitmq.additionalPlugins: [rabbitmq_stream_management]}}
    verdict: disruptive
  - {name: scaling up is safe, to: &five {RabbitmqCluster: {spec.replicas: 5}}, verdict: safe}
  - name: scaling up rolled before 2.9
    from: {Deployment: {"spec.template.spec.containers[0].image": "rabbitmqoperator/cluster-operator:2.8.0"}}
    to: *five
    verdict: disruptive
  - {name: scaling down is refused, to: {RabbitmqCluster: {spec.replicas: 1}}, verdict: blocked, rules: [spec-rejected]}
  - {name: zero stops it, to: {RabbitmqCluster: {spec.replicas: 0}}, verdict: disruptive, rules: [outage]}
  - name: it comes back only at its old size
    from:
      RabbitmqCluster: {spec.replicas: 0, metadata.annotations: {rabbitmq.com/before-zero-replicas-configured: "3"}}
    to: *five
    verdict: blocked
  - name: volumes cannot be added
    from: {RabbitmqCluster: {spec.persistence.storage: "0"}}
    to: {RabbitmqCluster: {spec.persistence.storage: 10Gi}}
    verdict: blocked
    rules: [immutable-field]
  - name: a size below the default shrinks
    to: {RabbitmqCluster: {spec.persistence.storage: 5Gi}}
    verdict: blocked
    rules: [volume-shrink]
  - name: no listeners at all
    to: {RabbitmqCluster: {spec.tls.disableNonTLSListeners: true}}
    verdict: blocked
    rules: [spec-rejected]
  - name: the default user's password is read once
    to: {Secret: {stringData.password: two}}
    verdict: blocked
    rules: [secret-changed]
  - {name: removal deletes the claims, to: {RabbitmqCluster: null}, verdict: blocked, rules: [data-deleted]}
  - name: the tag 4 is the newest 4, not 4.0
    to: {RabbitmqCluster: {spec.image: "rabbitmq:4-management"}}
    absent: [engine-downgrade]
    rules: [engine-skip]
  - name: operator 1.7 changes every configuration
    from:
      Deployment: {"spec.template.spec.containers[0].image": "rabbitmqoperator/cluster-operator:1.6.0"}
      RabbitmqCluster: {spec.image: "rabbitmq:3.8.14-management"}
    to: {Deployment: {"spec.template.spec.containers[0].image": "rabbitmqoperator/cluster-operator:1.7.0"}}
    verdict: disruptive
    restarted: [jobs-server]
  - name: the end of a pause may start what it held back
    from: {RabbitmqCluster: {metadata.labels: {rabbitmq.com/pauseReconciliation: "true"}}}
    to: {RabbitmqCluster: {metadata.labels: null}}
    verdict: unknown
    rules: [edit-deferred]
