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
      instances: [{name: main, replicas: 3, dataVolumeClaimSpec: {resources: {requests: {storage: 10Gi}}}}]
      proxy: {pgBouncer: {image: "percona/percona-pgbouncer:1.25.1-1"}}
      backups: {pgbackrest: {image: "percona/percona-pgbackrest:2.58.0-1", repos: [{name: repo1, s3: {bucket: books}}]}}
cases:
  - name: the operator moves alone, and 3.0 is one way
    to: {Deployment: {"spec.template.spec.containers[0].image": "percona/percona-postgresql-operator:3.0.0"}}
    verdict: safe
    rules: [one-way]
  - name: a mirrored operator changes the init image
    to: {Deployment: {"spec.template.spec.containers[0].image": "mirror.example.com/percona-postgresql-operator:2.9.0"}}
    verdict: disruptive
    restarted: [books]
  - name: a registry port breaks the derived init image
    to: {Deployment: {"spec.template.spec.containers[0].image": "mirror:5000/percona-postgresql-operator:3.0.0"}}
    verdict: blocked
    rules: [image-unmirrored]
  - name: a major by editing the cluster
    to: &to-17
      PerconaPGCluster: {spec.postgresVersion: 17, spec.image: "percona/percona-distribution-postgresql:17.9-1"}
    verdict: blocked
    rules: [engine-needs-migration]
  - {name: the same once the data is converted, to: *to-17, facts: {data-version: "17"}, verdict: disruptive}
  - {name: the image alone, to: {PerconaPGCluster: {spec.image: "percona/percona-distribution-postgresql:17.9-1"}},
     verdict: blocked, rules: [engine-needs-migration]}
  - name: an upgrade resource stops the cluster
    to:
      PerconaPGUpgrade/to-17: &upgrade
        apiVersion: pgv2.percona.com/v2
        spec: {postgresClusterName: books, fromPostgresVersion: 16, toPostgresVersion: 17}
    verdict: disruptive
    rules: [outage, one-way]
  - {name: a ladder counts its outage, to: *to-17, facts: {data-version: 17}, rules: [outage]}
  - {name: the manifests catch up with it, from: {PerconaPGUpgrade/to-17: *upgrade}, to: *to-17, verdict: disruptive}
  - {name: an upgrade from the wrong major, to: {PerconaPGUpgrade/to-17: {<<: *upgrade, spec.fromPostgresVersion: 15}},
     verdict: blocked, rules: [spec-rejected]}
  - name: a major downgrade
    to: {PerconaPGCluster: {spec.postgresVersion: 15, spec.image: "percona/percona-distribution-postgresql:15.17-1"}}
    verdict: blocked
    rules: [engine-downgrade]
  - name: PostgreSQL 13 ends with 2.8
    from: {PerconaPGCluster: {spec.postgresVersion: 13, spec.image: "percona/percona-distribution-postgresql:13.23-2"}}
    verdict: blocked
    rules: [engine-uncertified]
  - name: an old tag under the new repository
    from: {PerconaPGCluster: {spec.image: "percona/percona-distribution-postgresql:2.7.0-ppg16.9-postgres"}}
    verdict: blocked
    rules: [version-unknown]
  - name: from UBI 8 to 9
    from: &old
      Deployment: {"spec.template.spec.containers[0].image": "percona/percona-postgresql-operator:2.6.0"}
      PerconaPGCluster:
        spec.crVersion: 2.6.0
        spec.image: "percona/percona-postgresql-operator:2.5.0-ppg16.4-postgres"
    to: {PerconaPGCluster: {spec.image: "percona/percona-postgresql-operator:2.6.0-ppg16.8-postgres"}}
    verdict: disruptive
    rules: [collation-changed]
  - {name: env before 2.8, from: *old, to: {PerconaPGCluster: {"spec.instances[0].env": [{name: TZ, value: UTC}]}},
     verdict: blocked, rules: [feature-gated]}
  - name: growth before 2.5
    from:
      Deployment: {"spec.template.spec.containers[0].image": "percona/percona-postgresql-operator:2.4.1"}
      PerconaPGCluster:
        spec.crVersion: 2.4.1
        spec.image: "percona/percona-postgresql-operator:2.4.1-ppg16.3-postgres"
    to: {PerconaPGCluster: {"spec.instances[0].dataVolumeClaimSpec.resources.requests.storage": 20Gi}}
    verdict: blocked
    rules: [feature-gated]
