format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: postgres-operator, namespace: operators}
    spec:
      template:
        spec:
          containers:
            - name: postgres-operator
              image: ghcr.io/zalando/postgres-operator:v1.15.1
              env: [{name: POSTGRES_OPERATOR_CONFIGURATION_OBJECT, value: settings}]
  - apiVersion: acid.zalan.do/v1
    kind: OperatorConfiguration
    metadata: {name: settings, namespace: operators}
    configuration: {kubernetes: {watched_namespace: "*"}}
  - apiVersion: acid.zalan.do/v1
    kind: postgresql
    metadata: {name: orders, namespace: db}
    spec:
      teamId: shop
      numberOfInstances: 2
      postgresql: {version: "16", parameters: {shared_buffers: 1GB, max_connections: "200"}}
      volume: {size: 10Gi}
      resources: {requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: "1", memory: 2Gi}}
cases:
  - {name: it is sound as it stands, verdict: safe}
  - {name: resources respelled, to: {postgresql: {spec.resources.requests: {cpu: "0.5", memory: 1024Mi}}},
     verdict: safe}
  - name: a limit under the request is the request
    from: {postgresql: {spec.resources.limits.memory: 1Gi}}
    to: {postgresql: {spec.resources.limits.memory: 512Mi}}
    verdict: safe
  - {name: shared_buffers is compared as text,
     to: {postgresql: {spec.postgresql.parameters.shared_buffers: 1024MB}}, restarted: [orders]}
  - {name: max_connections restarts the servers,
     to: {postgresql: {spec.postgresql.parameters.max_connections: "300"}}, restarted: [orders]}
  - {name: a removed parameter stays, to: {postgresql: {spec.postgresql.parameters.max_connections: null}},
     rules: [edit-ignored], restarted: []}
  - {name: pod annotations are patched in, to: {postgresql: {spec.podAnnotations.a: b}}, verdict: safe}
  - name: but they replace the pooler
    from: {postgresql: {spec.enableConnectionPooler: true}}
    to: {postgresql: {spec.podAnnotations.a: b}}
    restarted: [orders-pooler]
  - {name: a new pooler, to: {postgresql: {spec.enableConnectionPooler: true}}, verdict: safe}
  - {name: a new variable, to: {postgresql: {spec.env: [{name: A, value: b}]}}, restarted: [orders]}
  - name: the order of variables
    from: {postgresql: {spec.env: [{name: A, value: a}, {name: B, value: b}]}}
    to: {postgresql: {spec.env: [{name: B, value: b}, {name: A, value: a}]}}
    verdict: safe
  - {name: a new sidecar, to: {postgresql: {spec.sidecars: [{name: a, image: "a:1"}]}}, restarted: [orders]}
  - {name: a new toleration, to: {postgresql: {spec.tolerations: [{key: a}]}}, restarted: [orders],
     absent: [edit-ignored]}
  - {name: a scheduler is not compared, to: {postgresql: {spec.schedulerName: other}},
     rules: [edit-ignored], restarted: []}
  - {name: no instances, to: {postgresql: {spec.numberOfInstances: 0}}, rules: [outage], restarted: []}
  - name: min_instances keeps them
    from: {OperatorConfiguration: {configuration.min_instances: 2}}
    to: {postgresql: {spec.numberOfInstances: 0}}
    verdict: safe
    rules: [edit-ignored]
  - {name: another subPath, to: {postgresql: {spec.volume.subPath: data}}, verdict: blocked}
  - name: growth with resizing off
    from: {OperatorConfiguration: {configuration.kubernetes.storage_resize_mode: "off"}}
    to: {postgresql: {spec.volume.size: 20Gi}}
    rules: [feature-gated]

  - {name: a new major, to: {postgresql: {spec.postgresql.version: "17"}}, verdict: disruptive,
     rules: [outage, one-way]}
  - name: a new major with upgrades off
    from: {OperatorConfiguration: {configuration.major_version_upgrade.major_version_upgrade_mode: "off"}}
    to: {postgresql: {spec.postgresql.version: "17"}}
    rules: [feature-gated]
    restarted: [orders]
  - name: a new major waits for its window
    from: {postgresql: {spec.maintenanceWindows: ["Sun:01:00-02:00"]}}
    to: {postgresql: {spec.postgresql.version: "17"}}
    rules: [edit-deferred, outage]
    restarted: []
  - name: a major that the image lacks
    from: {postgresql: {spec.dockerImage: "ghcr.io/zalando/spilo-16:3.3-p1"}}
    to: {postgresql: {spec.postgresql.version: "17"}}
    rules: [engine-uncertified]
  - {name: an older major, to: {postgresql: {spec.postgresql.version: "15"}}, rules: [engine-downgrade]}

  - name: settings wait for the operator's restart
    to: {OperatorConfiguration: {configuration.kubernetes.enable_pod_antiaffinity: true}}
    verdict: safe
    rules: [edit-deferred]
  - name: and roll the members with it
    to:
      OperatorConfiguration: {configuration.kubernetes.enable_pod_antiaffinity: true}
      Deployment: {spec.template.metadata.annotations.checksum: b}
    restarted: [orders]
  - name: a setting that no pod reads
    to: {OperatorConfiguration: {configuration.workers: 4},
    Deployment: {spec.template.metadata.annotations.checksum: b}}
    verdict: safe
  - name: a pod environment in the operator's namespace
    from:
      OperatorConfiguration: {configuration.kubernetes.pod_environment_configmap: operators/env}
      ConfigMap/env: {apiVersion: v1, metadata.namespace: operators, data.A: a}
    to: {ConfigMap/env: {data.A: b}}
    restarted: [orders]
  - name: operator 2.0 changes initdb's default, and the stored settings stay
    to: &two
      Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/zalando/postgres-operator:v2.0.1"}
    verdict: disruptive
    restarted: [orders]
  - {name: unless it is pinned, from: {postgresql: {spec.patroni.initdb.auth-host: md5}}, to: *two, verdict: safe}
  - name: with a ConfigMap, operator 2.0 moves the leader lock
    from: &config-map
      OperatorConfiguration: null
      Deployment: {"spec.template.spec.containers[0].env": [{name: CONFIG_MAP_NAME, value: settings}]}
      ConfigMap/settings:
        {apiVersion: v1, metadata.namespace: operators, data: {watched_namespace: "*", inherited_labels: "tier,zone"}}
    to: *two
    verdict: blocked
    rules: [immutable-field]
  - {name: a ConfigMap's list, from: *config-map, to: {postgresql: {metadata.labels.zone: a}}, restarted: [orders]}

  - {name: removal deletes the claims, to: {postgresql: null}, rules: [data-deleted]}
  - name: unless that is off
    from: {OperatorConfiguration: {configuration.kubernetes.enable_persistent_volume_claim_deletion: false}}
    to: {postgresql: null}
    verdict: disruptive
    rules: [manual-step]

  - {name: pg_hba replaces the pods, to: {postgresql: {spec.patroni.pg_hba: [host all all all md5]}}, restarted: [orders]}
  - {name: so does a preloaded library, restarted: [orders],
     to: {postgresql: {spec.postgresql.parameters.shared_preload_libraries: pg_cron}}}
  - {name: so does a priority class, to: {postgresql: {spec.podPriorityClassName: high}}, restarted: [orders]}
  - {name: so does a certificate, to: {postgresql: {spec.tls.secretName: own}}, restarted: [orders]}
  - {name: a load balancer does not, to: {postgresql: {spec.enableMasterLoadBalancer: true}}, verdict: safe}
  - {name: nor do logical backups, to: {postgresql: {spec.enableLogicalBackup: true}}, verdict: safe}
  - {name: nor does scaling down, to: {postgresql: {spec.numberOfInstances: 1}}, restarted: [], absent: [data-deleted]}
  - name: a removed user and database stay
    from: {postgresql: {spec.users.app: [], spec.databases.shop: app}}
    to: {postgresql: {spec.users: null, spec.databases: null}}
    verdict: safe
    rules: [edit-ignored]
  - {name: a new name deletes the PVCs, to: {postgresql: {metadata.name: sales}}, rules: [data-deleted]}
  - name: a new default image rolls with the operator's restart
    to:
      OperatorConfiguration: &spilo {configuration.docker_image: "ghcr.io/zalando/spilo-17:4.0-p4"}
      Deployment: &restarted {spec.template.metadata.annotations.checksum: b}
    restarted: [orders]

  - name: operator 2.0 with no cluster in sight
    from: {postgresql: null}
    to: {Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/zalando/postgres-operator:v2.0.1"}}
    verdict: disruptive
    rules: [restart]
  - name: a patch with no cluster in sight
    from: {postgresql: null, Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/zalando/postgres-operator:v1.15.0"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/zalando/postgres-operator:v1.15.1"}}
    verdict: safe
    absent: [restart]
  - name: a new default image with no cluster in sight
    from: {postgresql: null}
    to: {OperatorConfiguration: *spilo, Deployment: *restarted}
    rules: [restart]
  - {name: but not before the operator restarts, from: {postgresql: null}, to: {OperatorConfiguration: *spilo},
     absent: [restart]}
  - name: without an OperatorConfiguration the default image follows the operator
    from:
      postgresql: null
      OperatorConfiguration: null
      Deployment: {"spec.template.spec.containers[0].env": null, "spec.template.spec.containers[0].image": "ghcr.io/zalando/postgres-operator:v1.13.0"}
    to: {Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/zalando/postgres-operator:v1.14.0"}}
    verdict: disruptive
  - name: an unlisted release is unknown, and no more
    from: *two
    to: {Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/zalando/postgres-operator:v2.0.99"}}
    verdict: unknown
    absent: [outage, restart]
  - name: so is one whose tag is no version
    from: *two
    to: {Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/zalando/postgres-operator:latest"}}
    verdict: unknown
    absent: [outage, restart]

  - name: a load balancer that goes
    from: &exposed {postgresql: {spec.enableMasterLoadBalancer: true, spec.allowedSourceRanges: [10.8.0.0/14]}}
    to: {postgresql: {spec.enableMasterLoadBalancer: null}}
    rules: [outage]
  - name: one that the settings gave
    from: {OperatorConfiguration: {configuration.load_balancer.enable_replica_load_balancer: true}}
    to: {postgresql: {spec.enableReplicaLoadBalancer: false}}
    rules: [outage]
  - {name: a ConfigMap gives one by default, from: *config-map, to: {postgresql: {spec.enableMasterLoadBalancer: false}},
     rules: [outage]}
  - {name: a narrower range, from: *exposed, to: {postgresql: {spec.allowedSourceRanges: [10.8.0.0/15]}},
     rules: [access-revoked]}
  - {name: no range admits nobody, from: *exposed, to: {postgresql: {spec.allowedSourceRanges: null}},
     rules: [access-revoked]}
  - {name: a wider range, from: *exposed, to: {postgresql: {spec.allowedSourceRanges: [10.0.0.0/12]}}, verdict: safe}
  - {name: a node port needs operator 2.0, to: {postgresql: {spec.enableMasterNodePort: true}}, rules: [feature-gated]}
  - name: a removed slot is dropped
    from: {postgresql: {spec.patroni.slots.feed.type: physical}}
    to: {postgresql: {spec.patroni: null}}
    rules: [access-revoked]
  - name: strict synchronous mode loses its last replica
    from: {postgresql: {spec.patroni: {synchronous_mode: true, synchronous_mode_strict: true}}}
    to: {postgresql: {spec.numberOfInstances: 1}}
    rules: [outage]
  - {name: a standby takes no writes, to: {postgresql: {spec.standby.standby_host: other}}, rules: [outage]}

  - name: a missing delete annotation keeps the PVCs
    from: {OperatorConfiguration: {configuration.kubernetes.delete_annotation_name_key: delete}}
    to: {postgresql: null}
    absent: [data-deleted, outage]
  - name: but not with owner references
    from:
      OperatorConfiguration:
        {configuration.kubernetes.delete_annotation_name_key: delete, configuration.kubernetes.enable_owner_references: true}
    to: {postgresql: null}
    rules: [data-deleted]
  - name: operator 1.10 cannot keep them
    from:
      Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/zalando/postgres-operator:v1.10.1"}
      OperatorConfiguration: {configuration.kubernetes.enable_persistent_volume_claim_deletion: false}
    to: {postgresql: null}
    rules: [data-deleted]
  - {name: a subPath that is now expanded, from: {postgresql: {spec.volume.subPath: $(POD_NAME)}},
     to: {postgresql: {spec.volume.isSubPathExpr: true}}, verdict: blocked}
  - name: an image that has dropped the running major
    from: {postgresql: {spec.postgresql.version: "13"}}
    to: {postgresql: {spec.dockerImage: "ghcr.io/zalando/spilo-18:4.1-p2"}}
    rules: [engine-uncertified]
  - {name: one that still holds it, from: {postgresql: {spec.postgresql.version: "14"}},
     to: {postgresql: {spec.dockerImage: "ghcr.io/zalando/spilo-18:4.1-p2"}}, verdict: disruptive}
  - name: other Secret names mean other passwords
    to:
      OperatorConfiguration: {configuration.kubernetes.secret_name_template: "{username}.{cluster}"}
      Deployment: *restarted
    verdict: blocked
    rules: [secret-changed]
  - {name: even before the operator restarts, to: {OperatorConfiguration: {configuration.users.super_username: root}},
     rules: [secret-changed]}
  - {name: a user in capitals, to: {postgresql: {spec.users.App: []}}, rules: [spec-rejected]}

  - {name: archive_mode takes a restart, to: {postgresql: {spec.postgresql.parameters.archive_mode: "off"}},
     restarted: [orders]}
  - {name: Spilo has it on, to: {postgresql: {spec.postgresql.parameters.archive_mode: "on"}}, verdict: safe}
  - {name: wal_level stays when the streams go, from: {postgresql: {spec.streams: [{applicationId: a}]}},
     to: {postgresql: {spec.streams: null}}, restarted: []}
  - name: a sidecar has no security context
    from: &sidecar {postgresql: {spec.sidecars: [{name: a, image: "a:1", ports: [{containerPort: 80}]}]}}
    to: {postgresql: {"spec.sidecars[0].securityContext.runAsUser": 1}}
    verdict: safe
    rules: [edit-ignored]
  - {name: a port's protocol written out, from: *sidecar, to: {postgresql: {"spec.sidecars[0].ports[0].protocol": TCP}},
     verdict: safe}
  - {name: a volume's container written out, from: {postgresql: {spec.additionalVolumes: [{name: a, mountPath: /a}]}},
     to: {postgresql: {"spec.additionalVolumes[0].targetContainers": [postgres]}}, verdict: safe}
  - name: without an operator, the old field names count
    from: {Deployment: null, OperatorConfiguration: null}
    to: {postgresql: {spec.pod_priority_class_name: high}}
    restarted: [orders]
  - name: settings that change no pod
    to:
      OperatorConfiguration:
        configuration.kubernetes.pod_terminate_grace_period: 5m
        configuration.aws_or_gcp: {irsa_role_arn: a, additional_secret_mount_path: /a}
        configuration.teams_api.pam_configuration: https://info.example.com/oauth2/tokeninfo?access_token= uid realm=/employees
      Deployment: *restarted
    verdict: safe
  - name: a mounted Secret moves
    from: {OperatorConfiguration: {configuration.aws_or_gcp.additional_secret_mount: keys}}
    to: {OperatorConfiguration: {configuration.aws_or_gcp.additional_secret_mount_path: /a}, Deployment: *restarted}
    restarted: [orders]
  - name: lazy upgrades end
    from: {OperatorConfiguration: {configuration.enable_lazy_spilo_upgrade: true}}
    to: {OperatorConfiguration: {configuration.enable_lazy_spilo_upgrade: false}, Deployment: *restarted}
    restarted: [orders]
  - name: disruption budgets go with no cluster in sight
    from: {postgresql: null}
    to: {OperatorConfiguration: {configuration.kubernetes.enable_pod_disruption_budget: false}, Deployment: *restarted}
    rules: [restart]
  - name: so does shared memory
    from: {postgresql: null}
    to: {OperatorConfiguration: {configuration.enable_shm_volume: false}, Deployment: *restarted}
    rules: [restart]
  - {name: another operator takes over, to: {postgresql: {metadata.annotations: {acid.zalan.do/controller: b}}},
     verdict: unknown}
  - {name: a removed option stays, from: {postgresql: {spec.users.app: [superuser]}},
     to: {postgresql: {spec.users.app: []}}, verdict: safe, rules: [edit-ignored]}
  - {name: a database with a hyphen is not created, to: {postgresql: {spec.databases.my-shop: app}}, verdict: safe,
     rules: [edit-ignored]}
  - name: a load balancer goes while the settings are out of sight
    from: {OperatorConfiguration: null, postgresql: {spec.enableMasterLoadBalancer: true}}
    to: {postgresql: {spec.enableMasterLoadBalancer: null}}
    rules: [outage]

  - name: a failed upgrade is tried again
    from: {postgresql: {metadata.annotations: &failure {last-major-upgrade-failure: "2026-01-01T00:00:00Z"}}}
    to: &cleared {postgresql: {metadata.annotations: null}}
    verdict: disruptive
    rules: [outage, one-way]
  - name: not by a manifest that lacks what the operator wrote
    from: {postgresql: {metadata.annotations: *failure, metadata.uid: a}}
    to: {postgresql: {metadata.annotations: null, metadata.uid: null}}
    verdict: safe
  - name: nor with upgrades off
    from:
      postgresql: {metadata.annotations: *failure}
      OperatorConfiguration: {configuration.major_version_upgrade.major_version_upgrade_mode: "off"}
    to: *cleared
    verdict: safe
  - {name: the operator looks elsewhere, to: {OperatorConfiguration: {configuration.kubernetes.watched_namespace: other}},
     verdict: unknown, rules: [cannot-judge], restarted: []}
  - {name: or everywhere, from: {OperatorConfiguration: {configuration.kubernetes.watched_namespace: db}},
     to: {OperatorConfiguration: {configuration.kubernetes.watched_namespace: "*"}}, verdict: safe}
