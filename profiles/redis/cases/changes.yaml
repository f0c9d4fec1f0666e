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
  - {name: a label rolls, to: {RedisReplication: {metadata.labels.team: a}}, restarted: [copies], absent: [outage]}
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
