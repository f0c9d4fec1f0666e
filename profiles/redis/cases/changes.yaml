format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator, namespace: db}
    spec: {template: {spec: {containers: [{name: manager, image: "quay.io/opstree/redis-operator:v0.26.0"}]}}}
  - apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: Redis
    metadata: {name: one, namespace: db}
    spec:
      kubernetesConfig: &server {image: "quay.io/opstree/redis:v7.2.7"}
      storage: &storage {volumeClaimTemplate: {spec: {resources: {requests: {storage: 10Gi}}}}}
  - apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: RedisReplication
    metadata: {name: copies, namespace: db}
    spec: {clusterSize: 3, kubernetesConfig: *server, storage: *storage}
  - apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: RedisCluster
    metadata: {name: shards, namespace: db}
    spec: {clusterSize: 3, kubernetesConfig: *server, persistenceEnabled: true, storage: *storage}
  - apiVersion: redis.redis.opstreelabs.in/v1beta2
    kind: RedisSentinel
    metadata: {name: watch, namespace: db}
    spec: {clusterSize: 3, kubernetesConfig: {image: "quay.io/opstree/redis-sentinel:v7.2.7"}}
cases:
  - {name: sound resources, verdict: safe}
  - {name: a label rolls, to: {RedisCluster: {metadata.labels.team: a}}, restarted: [shards-follower, shards-leader], absent: [outage]}
  - {name: a selector label is refused, to: {Redis: {metadata.labels.app: other}}, rules: [immutable-field]}
  - name: an ignored annotation does nothing
    from: {Redis: {spec.kubernetesConfig.ignoreAnnotations: [owner]}}
    to: {Redis: {metadata.annotations.owner: a}}
    verdict: safe
  - name: with recreate-statefulset a label stops all pods
    from: {RedisReplication: &recreates {metadata.annotations: {redis.opstreelabs.in/recreate-statefulset: "true"}}}
    to: {RedisReplication: {metadata.labels.team: a}}
    rules: [restart, outage]
  - name: and memory only rolls
    from: {RedisReplication: *recreates}
    to: {RedisReplication: {spec.kubernetesConfig.resources.limits.memory: 1Gi}}
    restarted: [copies]
    absent: [outage]
  - {name: and removed storage starts empty, from: {Redis: *recreates}, to: {Redis: {spec.storage: null}}, rules: [data-deleted]}
  - {name: storage cannot go, to: {Redis: {spec.storage: null}}, rules: [immutable-field]}
  - {name: claims grow, to: {Redis: {spec.storage.volumeClaimTemplate.spec.resources.requests.storage: 20Gi}}, verdict: safe}
  - {name: removal deletes claims, to: {RedisReplication: null}, rules: [data-deleted]}
  - {name: unless they are kept, from: {Redis: {spec.storage.keepAfterDelete: true}}, to: {Redis: null}, verdict: disruptive}
  - {name: live settings, to: {Redis: {spec.redisConfig.dynamicConfig: [maxclients 10]}}, verdict: safe, absent: [edit-ignored]}
  - {name: not on a cluster, to: {RedisCluster: {spec.redisConfig.dynamicConfig: [maxclients 10]}}, rules: [edit-ignored]}
  - {name: only the leaders roll, to: {RedisCluster: {spec.redisLeader.resources.limits.memory: 1Gi}}, restarted: [shards-leader]}
  - name: node ports tie the pods to the size
    from: {RedisCluster: {spec.kubernetesConfig.service.serviceType: NodePort}}
    to: {RedisCluster: {spec.clusterSize: 4}}
    restarted: [shards-follower, shards-leader]
  - {name: an older snapshot format, to: {Redis: {spec.kubernetesConfig.image: "quay.io/opstree/redis:v7.0.15"}}, rules: [engine-downgrade]}
  - {name: an older patch, to: {Redis: {spec.kubernetesConfig.image: "quay.io/opstree/redis:v7.2.6"}}, verdict: disruptive}
  - {name: an even number of Sentinels, to: {RedisSentinel: {spec.clusterSize: 4}}, rules: [spec-rejected]}
  - {name: a new quorum, to: {RedisSentinel: {spec.redisSentinelConfig.quorum: "3"}}, restarted: [watch-sentinel]}
  - name: adding Sentinel adds a hook
    to: {RedisReplication: {spec.sentinel: {size: 3, image: "quay.io/opstree/redis-sentinel:v7.2.7"}}}
    restarted: [copies]
  - name: operator 0.23 changes every probe
    from: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/opstree/redis-operator:v0.22.2"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/opstree/redis-operator:v0.23.0"}}
    restarted: [copies, one, shards-follower, shards-leader, watch-sentinel]
  - name: operator 0.25 changes only Sentinel
    from: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/opstree/redis-operator:v0.24.0"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/opstree/redis-operator:v0.25.0"}}
    restarted: [watch-sentinel]
  - name: a shrink holds back the other edits
    to: {Redis: {spec.storage.volumeClaimTemplate.spec.resources.requests.storage: 5Gi}}
    rules: [volume-shrink]
  - {name: a cluster gives up a shard, from: {RedisCluster: {spec.clusterSize: 4}}, to: {RedisCluster: {spec.clusterSize: 3}},
     restarted: [], absent: [data-deleted]}
  - {name: a ConfigMap is mounted, to: {Redis: {spec.redisConfig.additionalRedisConfig: more}}, restarted: [one]}
  - {name: a password is set, to: {Redis: {spec.kubernetesConfig.redisSecret: {name: a, key: b}}}, restarted: [one]}
  - {name: a Service changes live, to: {Redis: {spec.kubernetesConfig.service.serviceType: LoadBalancer}}, verdict: safe}
  - name: a new ACL waits for a restart
    from: {Redis: {spec.acl.secret.secretName: acl}, Secret/acl: {apiVersion: v1, metadata.namespace: db, stringData.acl: a}}
    to: {Secret/acl: {stringData.acl: b}}
    rules: [edit-deferred]
    restarted: []
  - name: operator 0.23 with nothing in sight
    from: {Redis: null, RedisReplication: null, RedisCluster: null, RedisSentinel: null, Deployment: {"spec.template.spec.containers[0].image": "quay.io/opstree/redis-operator:v0.22.2"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/opstree/redis-operator:v0.23.0"}}
    verdict: disruptive
    rules: [restart]
  - name: operator 0.26 restarts only some
    from: {Redis: null, RedisReplication: null, RedisCluster: null, RedisSentinel: null, Deployment: {"spec.template.spec.containers[0].image": "quay.io/opstree/redis-operator:v0.25.0"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/opstree/redis-operator:v0.26.0"}}
    verdict: safe
    rules: [restart]
  - name: the init container restarts all
    from: {Redis: null, RedisReplication: null, RedisCluster: null, RedisSentinel: null}
    to: {Deployment: {"spec.template.spec.containers[0].env": [{name: FEATURE_GATES, value: GenerateConfigInInitContainer=true}]}}
    verdict: disruptive
    rules: [restart]
  - name: the built-in Sentinel has no update strategy
    from: {RedisReplication: {spec.sentinel: {size: 3, image: "quay.io/opstree/redis-sentinel:v7.2.7"}}}
    to: {RedisReplication: {spec.sentinel.updateStrategy.type: OnDelete}}
    verdict: safe
    rules: [edit-ignored]
  - {name: a new label hides the master, to: {RedisReplication: {metadata.labels.team: a}}, restarted: [copies], rules: [outage]}
  - name: a removed label does not
    from: {RedisReplication: {metadata.labels.team: a}}
    to: {RedisReplication: {metadata.labels.team: null}}
    restarted: [copies]
    absent: [outage]
  - name: under OnDelete a new label empties the Services
    from: {Redis: {spec.kubernetesConfig.updateStrategy.type: OnDelete}}
    to: {Redis: {metadata.labels.team: a}}
    rules: [outage]
    restarted: []
  - name: the built-in Sentinel selects on every label
    from: {RedisReplication: &watched {spec.sentinel: {size: 3, image: "quay.io/opstree/redis-sentinel:v7.2.7"}}}
    to: {RedisReplication: {metadata.labels.team: a}}
    rules: [immutable-field]
    restarted: [copies]
  - {name: a cluster's own name is not its app label, to: {RedisCluster: {metadata.labels.app: shards}}, rules: [immutable-field]}
  - {name: the operator's own label written out, to: {Redis: {metadata.labels.role: standalone}}, absent: [immutable-field]}
  - name: a deployer's marks stay on a live resource
    from:
      Redis:
        metadata.uid: a
        metadata.resourceVersion: "1"
        metadata.labels: {app.kubernetes.io/managed-by: Helm}
        metadata.annotations: {meta.helm.sh/release-name: one}
    to: {Redis: {metadata: {name: one, namespace: db}}}
    verdict: safe
  - name: the end of a pause restarts nothing by itself
    from: {Redis: {metadata.annotations: {redis.opstreelabs.in/skip-reconcile: "true"}}}
    to: {Redis: {metadata.annotations: null}}
    verdict: unknown
    rules: [edit-deferred]
    restarted: []
  - name: a pause holds a new size back
    from: {RedisReplication: {metadata.annotations: {redisreplication.opstreelabs.in/skip-reconcile: "true"}}}
    to: {RedisReplication: {spec.clusterSize: 5}}
    rules: [edit-deferred]
  - name: the default access mode recreates nothing
    from: {RedisReplication: *recreates}
    to: {RedisReplication: {spec.storage.volumeClaimTemplate.spec.accessModes: [ReadWriteOnce]}}
    verdict: safe
  - name: the feature gate as a flag
    to: {Deployment: {"spec.template.spec.containers[0].args": [--feature-gates=GenerateConfigInInitContainer=true]}}
    restarted: [copies, one, shards-follower, shards-leader, watch-sentinel]
  - name: live settings need 0.26
    from: {Deployment: &older {"spec.template.spec.containers[0].image": "quay.io/opstree/redis-operator:v0.25.0"}}
    to: {Redis: {spec.redisConfig.dynamicConfig: [maxclients 10]}}
    rules: [feature-gated]
  - name: a removed live setting stays
    from: {Redis: {spec.redisConfig.dynamicConfig: [maxclients 10]}}
    to: {Redis: {spec.redisConfig: null}}
    rules: [edit-deferred]
  - name: a memory percentage needs 0.24
    from: {Deployment: &oldest {"spec.template.spec.containers[0].image": "quay.io/opstree/redis-operator:v0.22.2"}, Redis: {spec.kubernetesConfig.resources.limits.memory: 1Gi}}
    to: {Redis: {spec.redisConfig.maxMemoryPercentOfLimit: 80}}
    rules: [feature-gated]
    restarted: []
  - {name: the built-in Sentinel needs 0.23, from: {Deployment: *oldest}, to: {RedisReplication: *watched}, rules: [feature-gated]}
  - name: operator 0.26 starts to read Sentinel's own Secret
    from:
      Deployment: *older
      RedisReplication: &guarded {spec.sentinel: {size: 3, image: "redis-sentinel:v7.2.7", redisSecret: {name: login, key: password}}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/opstree/redis-operator:v0.26.0"}}
    restarted: [copies, copies-s]
  - name: and leaves other Sentinels running
    from: {Deployment: *older, RedisReplication: *watched}
    to: {Deployment: {"spec.template.spec.containers[0].image": "quay.io/opstree/redis-operator:v0.26.0"}}
    restarted: [copies]
  - name: a new password for Sentinel
    from: {RedisReplication: *guarded, Secret/login: {apiVersion: v1, metadata.namespace: db, stringData.password: a}}
    to: {Secret/login: {stringData.password: b}}
    rules: [secret-changed]
  - name: a new certificate waits for a restart
    from: {Redis: {spec.TLS.secret.secretName: tls}, Secret/tls: {apiVersion: v1, metadata.namespace: db, stringData: {tls.crt: a}}}
    to: {Secret/tls: {stringData: {tls.crt: b}}}
    rules: [edit-deferred]
  - name: so does a ConfigMap
    from: {RedisCluster: {spec.redisLeader.redisConfig.additionalRedisConfig: more}, ConfigMap/more: {apiVersion: v1, metadata.namespace: db, data.a: a}}
    to: {ConfigMap/more: {data.a: b}}
    rules: [edit-deferred]
  - name: the exporter keeps its port
    from: {Redis: {spec.redisExporter: {enabled: true, image: "redis-exporter:v1.44.0"}}}
    to: {Redis: {spec.redisExporter.port: 9000}}
    rules: [edit-ignored]
  - name: a scale-down takes the master
    from: {RedisReplication: {status.masterNode: copies-2}}
    to: {RedisReplication: {spec.clusterSize: 2}}
    rules: [outage]
  - {name: or only a replica, from: {RedisReplication: {status.masterNode: copies-1}}, to: {RedisReplication: {spec.clusterSize: 2}}, verdict: safe}
  - {name: without a status it may be either, to: {RedisReplication: {spec.clusterSize: 2}}, verdict: safe, rules: [manual-step]}
  - name: Sentinels turn to another master without a restart
    from: {RedisSentinel: {spec.redisSentinelConfig.redisReplicationName: copies}}
    to: {RedisSentinel: {spec.redisSentinelConfig.redisReplicationName: others}}
    rules: [outage]
    restarted: []
  - name: Valkey cannot load the snapshots of Redis 7.4
    from: {Redis: {spec.kubernetesConfig.image: "redis:7.4.2"}}
    to: {Redis: &valkey {spec.kubernetesConfig.image: "valkey/valkey:8.1.3"}}
    rules: [engine-needs-migration]
  - {name: but those of 7.2, to: {Redis: *valkey}, verdict: disruptive}
