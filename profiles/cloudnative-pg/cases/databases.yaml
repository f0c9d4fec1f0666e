# Database/far belongs to a Cluster that is deployed from elsewhere.
format: 1
objects:
  - apiVersion: postgresql.cnpg.io/v1
    kind: Cluster
    metadata: {name: books}
    spec: {instances: 3, imageName: "ghcr.io/cloudnative-pg/postgresql:17.7-system-trixie", storage: {size: 10Gi}}
  - {apiVersion: postgresql.cnpg.io/v1, kind: Database, metadata: {name: near}, spec: {name: near, owner: app, cluster: {name: books}}}
  - {apiVersion: postgresql.cnpg.io/v1, kind: Database, metadata: {name: far}, spec: {name: far, owner: app, cluster: {name: other}}}
cases:
  - {name: retained by default, to: {Database/far: null}, verdict: safe}
  - {name: reclaimed, from: {Database/far: {spec.databaseReclaimPolicy: delete}}, to: {Database/far: null}, rules: [data-deleted]}
  - {name: made absent, to: &absent {Database/far: {spec.ensure: absent}}, rules: [data-deleted]}
  - {name: absent already, from: *absent, verdict: safe}
  - name: a new Database that is absent
    to: {Database/gone: {apiVersion: postgresql.cnpg.io/v1, spec: {name: legacy, ensure: absent, cluster: {name: books}}}}
    rules: [data-deleted]
  - {name: another name, to: {Database/near: {spec.name: closer}}, rules: [immutable-field]}
  - {name: another name elsewhere, to: {Database/far: {spec.name: further}}, rules: [immutable-field]}
  - {name: another owner, to: {Database/near: {spec.owner: web}, Database/far: {spec.owner: web}}, verdict: safe}
  - name: an image without barman-cloud
    from: {Cluster: {spec.backup.barmanObjectStore.destinationPath: "s3://backups"}}
    to: &standard {Cluster: {spec.imageName: "ghcr.io/cloudnative-pg/postgresql:17.7-standard-trixie"}}
    verdict: blocked
    rules: [backup-failing]
  - {name: which matters only to barmanObjectStore, to: *standard, verdict: disruptive, absent: [backup-failing]}
