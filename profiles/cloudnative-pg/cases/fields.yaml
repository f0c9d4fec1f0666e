format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: cnpg}
    spec: {template: {spec: {containers: [{name: manager, image: "ghcr.io/cloudnative-pg/cloudnative-pg:1.30.0"}]}}}
  - apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: books}
    spec: {instances: 3, imageName: "ghcr.io/cloudnative-pg/postgresql:16.9-bookworm", storage: {size: 10Gi}}
cases:
  - name: defaults written out, in other units too
    to:
      Cluster:
        spec.postgresql.parameters: {shared_buffers: "16384", max_worker_processes: "32", wal_log_hints: "true"}
        spec.probes: {startup: {failureThreshold: 360, periodSeconds: 10}, readiness: {type: query}}
        spec.seccompProfile.type: RuntimeDefault
        spec.podSecurityContext.runAsUser: 26
    verdict: safe
  - name: a live cluster against the manifest it came from
    from:
      Cluster:
        metadata: {name: books, uid: "1", resourceVersion: "7"}
        spec.affinity.podAntiAffinityType: preferred
        spec.bootstrap.initdb: {database: app, owner: app, encoding: UTF8}
        spec.postgresql.parameters: {archive_mode: "on", shared_preload_libraries: "", wal_level: logical}
        spec.probes.liveness.isolationCheck.enabled: true
    to:
      Cluster:
        metadata: {name: books}
        spec: {instances: 3, storage: {size: 10Gi}}
    verdict: safe
    absent: [edit-ignored, edit-deferred]
  - {name: a parameter that needs a restart, to: {Cluster: {spec.postgresql.parameters.max_connections: "200"}},
     verdict: disruptive, restarted: [books], absent: [outage]}
  - {name: a parameter that 18 reloads, from: {Cluster: {spec.imageName: "postgresql:18.1"}},
     to: {Cluster: {spec.postgresql.parameters.autovacuum_max_workers: "6"}}, verdict: safe}
  - {name: a first pgaudit parameter preloads it, to: {Cluster: {spec.postgresql.parameters: {pgaudit.log: ddl}}},
     verdict: disruptive, restarted: [books]}
  - {name: a roll of one instance, from: {Cluster: {spec.instances: 1}}, to: {Cluster: {spec.logLevel: debug}},
     verdict: disruptive, rules: [outage]}
  - {name: hibernation, to: {Cluster: {metadata.annotations: {cnpg.io/hibernation: "on"}}},
     verdict: disruptive, rules: [outage]}
  - {name: fencing, to: {Cluster: {metadata.annotations: {cnpg.io/fencedInstances: '["*"]'}}},
     verdict: disruptive, rules: [outage]}
  - name: an annotation holds the pod spec back
    to: {Cluster: {metadata.annotations: {cnpg.io/reconcilePodSpec: disabled}, spec.resources.limits.cpu: 2}}
    verdict: safe
    rules: [edit-deferred]
  - name: edits that do not reach what runs
    to: {Cluster: {spec.priorityClassName: high, spec.storage.storageClass: fast, spec.bootstrap.initdb.database: x}}
    verdict: safe
    rules: [edit-deferred, edit-ignored]
  - {name: growth with resizing off, to: {Cluster: {spec.storage: {size: 20Gi, resizeInUseVolumes: false}}},
     verdict: safe, rules: [edit-ignored]}
  - {name: the WAL volume cannot go, from: {Cluster: {spec.walStorage.size: 2Gi}},
     to: {Cluster: {spec.walStorage: null}}, verdict: blocked, rules: [immutable-field]}
  - {name: nor can a tablespace, from: {Cluster: {spec.tablespaces: [{name: cold, storage: {size: 1Gi}}]}},
     to: {Cluster: {spec.tablespaces: null}}, verdict: blocked, rules: [immutable-field]}
  - {name: the user id is fixed, to: {Cluster: {spec.postgresUID: 999}}, verdict: blocked, rules: [immutable-field]}
  - name: a role's password is rotated
    from:
      Cluster: {spec.managed.roles: [{name: clerk, passwordSecret: {name: clerk}}]}
      Secret/clerk: {apiVersion: v1, stringData.password: one}
    to: {Secret: {stringData.password: two}}
    verdict: disruptive
    rules: [secret-changed]
    restarted: []
  - name: what an unknown plugin makes of its parameters
    from: {Cluster: {spec.plugins: [{name: audit.example.com}]}}
    to: {Cluster: {"spec.plugins[0].parameters.level": all}}
    verdict: unknown
  - {name: a pooler pauses, from: {Pooler/rw: {apiVersion: postgresql.cnpg.io/v1, spec.cluster.name: books}},
     to: {Pooler: {spec.pgbouncer.paused: true}}, verdict: disruptive, rules: [outage], restarted: []}
  - {name: the cluster is pruned, to: {Cluster: null}, verdict: blocked, rules: [data-deleted]}
  - name: a Database that goes takes its data along if its policy says so
    from: &database
      Database/app: {apiVersion: postgresql.cnpg.io/v1, spec: {name: app, cluster: {name: books}, databaseReclaimPolicy: delete}}
    to: {Database/app: null}
    rules: [data-deleted]
  - {name: or if it is to be absent, from: *database, to: {Database: {spec.ensure: absent}}, rules: [data-deleted]}
  - {name: but not for a new owner, from: *database, to: {Database: {spec.owner: shop}}, verdict: safe}
  - name: nor by default
    from: {Database/app: {apiVersion: postgresql.cnpg.io/v1, spec: {name: app, cluster: {name: books}}}}
    to: {Database/app: null}
    verdict: safe
  - name: a pooler that goes takes its Service along
    from: {Pooler/front: {apiVersion: postgresql.cnpg.io/v1, spec: {cluster: {name: books}, pgbouncer: {}}}}
    to: {Pooler/front: null}
    rules: [outage]
  - name: another distribution sorts text its own way
    to: {Cluster: {spec.imageName: "ghcr.io/cloudnative-pg/postgresql:16.9-trixie"}}
    verdict: disruptive
    rules: [collation-changed]
