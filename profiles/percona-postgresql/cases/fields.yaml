format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator}
    spec: {template: {spec: {containers: [{name: operator, image: "percona/percona-postgresql-operator:2.9.0"}]}}}
  - apiVersion: pgv2.percona.com/v2
    kind: PerconaPGCluster
    metadata: {name: books}
    spec:
      crVersion: 2.9.0
      postgresVersion: 16
      image: percona/percona-distribution-postgresql:16.13-1
      instances: [&main {name: main, replicas: 3, dataVolumeClaimSpec: {resources: {requests: {storage: 10Gi}}}}]
      proxy: {pgBouncer: {image: "percona/percona-pgbouncer:1.25.1-1"}}
      backups: {pgbackrest: {image: "percona/percona-pgbackrest:2.58.0-1", repos: [{name: repo1, s3: {bucket: books}}]}}
cases:
  - name: defaults written out, and a parameter that reloads
    to:
      PerconaPGCluster:
        spec.patroni.port: 8008
        spec.patroni.dynamicConfiguration.postgresql.parameters: {max_connections: 100, work_mem: 8MB}
        spec.extensions.builtin: {pg_audit: true, pgvector: true}
    verdict: safe
  - {name: a parameter that needs a restart, verdict: disruptive, restarted: [books], absent: [outage],
     to: {PerconaPGCluster: {spec.patroni.dynamicConfiguration.postgresql.parameters.shared_buffers: 1GB}}}
  - {name: a preloaded extension, to: {PerconaPGCluster: {spec.extensions.builtin.pg_stat_monitor: true}},
     verdict: disruptive, restarted: [books]}
  - {name: the PgBouncer image,
     to: {PerconaPGCluster: {spec.proxy.pgBouncer.image: "percona/percona-pgbouncer:1.25.0-1"}},
     verdict: disruptive, restarted: [books-pgbouncer], absent: [outage]}
  - {name: a label for every pod, to: {PerconaPGCluster: {spec.metadata.labels.team: a}},
     verdict: disruptive, restarted: [books, books-pgbouncer, books-repo-host]}
  - {name: a second instance set, to: {PerconaPGCluster: {spec.instances: [&extra {<<: *main, name: extra}, *main]}},
     verdict: safe}
  - {name: an edit to one of two sets, from: {PerconaPGCluster: {spec.instances: [*main, *extra]}},
     to: {PerconaPGCluster: {"spec.instances[1].priorityClassName": high}},
     verdict: disruptive, restarted: [books-extra]}
  - {name: a renamed instance set, to: {PerconaPGCluster: {spec.instances: [*extra]}},
     verdict: disruptive, rules: [outage], restarted: [books]}
  - {name: a roll of one instance, from: {PerconaPGCluster: {"spec.instances[0].replicas": 1}},
     to: {PerconaPGCluster: {spec.port: 5433}}, verdict: disruptive, rules: [outage]}
  - {name: a pause, to: {PerconaPGCluster: {spec.pause: true}}, verdict: disruptive, rules: [outage]}
  - {name: unmanaged holds a roll, to: {PerconaPGCluster: {spec.unmanaged: true, spec.imagePullPolicy: Never}},
     verdict: safe, rules: [edit-deferred]}
  - {name: PMM without a Secret, to: {PerconaPGCluster: {spec.pmm: {enabled: true, image: "percona/pmm-client:3.6.0"}}},
     from: {PerconaPGCluster: {spec.extensions.builtin.pg_stat_statements: false}},
     verdict: safe, rules: [edit-ignored]}
  - {name: another class, to: {PerconaPGCluster: {"spec.instances[0].dataVolumeClaimSpec.storageClassName": fast}},
     verdict: blocked, rules: [immutable-field]}
  - {name: both statistics extensions, verdict: blocked, rules: [spec-rejected],
     to: {PerconaPGCluster: {spec.extensions.builtin: {pg_stat_monitor: true, pg_stat_statements: true}}}}
  - {name: minimal WAL, verdict: blocked, rules: [spec-rejected],
     to: {PerconaPGCluster: {spec.patroni.dynamicConfiguration.postgresql.parameters.wal_level: minimal}}}
  - name: a password under its old verifier
    from: &login {Secret/books-pguser-books: {apiVersion: v1, stringData.password: one}}
    to: {Secret: {stringData.password: two}}
    verdict: blocked
    rules: [secret-changed]
  - {name: a password with the verifier cleared, from: *login,
     to: {Secret: {stringData: {password: two, verifier: ""}}},
     verdict: disruptive, rules: [secret-changed]}
  - name: a restore in place
    to:
      PerconaPGCluster:
        metadata.annotations: {postgres-operator.crunchydata.com/pgbackrest-restore: one}
        spec.backups.pgbackrest.restore: {enabled: true, repoName: repo1}
    verdict: blocked
    rules: [data-deleted]
  - {name: pruned with its volumes kept, to: {PerconaPGCluster: null}, verdict: disruptive, rules: [outage]}
  - {name: pruned with the finalizer, from: {PerconaPGCluster: {metadata.finalizers: [percona.com/delete-pvc]}},
     to: {PerconaPGCluster: null}, verdict: blocked, rules: [data-deleted]}
  - name: the end of a pause may start what it held back
    from: {PerconaPGCluster: {spec.unmanaged: true}}
    to: {PerconaPGCluster: {spec.unmanaged: null}}
    verdict: unknown
    rules: [edit-deferred]
