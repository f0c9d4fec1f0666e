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
  - &refused
    name: a floating tag
    to: {Cluster: {spec.imageName: "postgresql:latest"}}
    verdict: blocked
    rules: [spec-rejected]
  - {<<: *refused, name: a parameter of the operator's, to: {Cluster: {spec.postgresql.parameters.port: "6432"}}}
  - {<<: *refused, name: a reserved variable, to: {Cluster: {spec.env: [{name: PGTZ, value: UTC}]}}}
  - {<<: *refused, name: a request above its limit,
     to: {Cluster: {spec.resources: {requests: {cpu: 2}, limits: {cpu: 1}}}}}
  - {<<: *refused, name: a size in Kubernetes units, to: {Cluster: {spec.postgresql.parameters.shared_buffers: 1Gi}}}
  - {<<: *refused, name: less memory than shared_buffers,
     to: {Cluster: {spec.postgresql.parameters.shared_buffers: 1GB, spec.resources.requests.memory: 1G}}}
  - {<<: *refused, name: min_wal_size at the default maximum,
     to: {Cluster: {spec.postgresql.parameters.min_wal_size: 1GB}}}
  - {<<: *refused, name: more WAL than its volume,
     to: {Cluster: {spec.postgresql.parameters.max_wal_size: 4GB, spec.walStorage.size: 2Gi}}}
  - {<<: *refused, name: minimal WAL, to: {Cluster: {spec.postgresql.parameters.wal_level: minimal}}}
  - {<<: *refused, name: no hint bits, to: {Cluster: {spec.postgresql.parameters.wal_log_hints: "off"}}}
  - {<<: *refused, name: supervised alone, to: {Cluster: {spec.instances: 1, spec.primaryUpdateStrategy: supervised}}}
  - {<<: *refused, name: too many synchronous replicas, to: {Cluster: {spec.postgresql.synchronous.number: 3}}}
  - {<<: *refused, name: too many of the older kind, to: {Cluster: {spec.maxSyncReplicas: 3}}}
  - {<<: *refused, name: an unknown source, to: {Cluster: {spec.bootstrap.recovery.source: origin}}}
  - {<<: *refused, name: a reserved role, to: {Cluster: {spec.managed.roles: [{name: postgres}]}}}
  - {<<: *refused, name: no rw Service, to: {Cluster: {spec.managed.services.disabledDefaultServices: [rw]}}}
  - {<<: *refused, name: a certificate without its CA, to: {Cluster: {spec.certificates.serverTLSSecret: tls}}}
  - {<<: *refused, name: two archivers, to: {Cluster: {spec.backup.barmanObjectStore.destinationPath: "s3://books",
     spec.plugins: [{name: barman-cloud.cloudnative-pg.io, isWALArchiver: true}]}}}
  - {name: the parameters that the webhook wrote itself, verdict: safe,
     to: {Cluster: {spec.postgresql.parameters: {archive_mode: "on", log_destination: csvlog}}}}
