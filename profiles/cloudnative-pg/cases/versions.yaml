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
  - name: a new operator rolls every cluster and its poolers
    from:
      Deployment: &at-1-29 {"spec.template.spec.containers[0].image": "ghcr.io/cloudnative-pg/cloudnative-pg:1.29.2"}
      Pooler/books-rw: {apiVersion: postgresql.cnpg.io/v1, spec.cluster.name: books}
    to:
      Deployment: &at-1-30 {"spec.template.spec.containers[0].image": "ghcr.io/cloudnative-pg/cloudnative-pg:1.30.0"}
    verdict: disruptive
    absent: [outage]
    restarted: [books, books-rw]
  - name: in-place updates, set in the operator's ConfigMap, spare the instances
    from:
      Deployment: *at-1-29
      ConfigMap/cnpg-controller-manager-config: &in-place
        {apiVersion: v1, data.ENABLE_INSTANCE_MANAGER_INPLACE_UPDATES: "true"}
    to: {Deployment: *at-1-30}
    verdict: safe
  - name: but not across 1.26, and skipping minors is only advice
    from:
      Deployment: &at-1-25 {"spec.template.spec.containers[0].image": "ghcr.io/cloudnative-pg/cloudnative-pg:1.25.1"}
      ConfigMap/cnpg-controller-manager-config: *in-place
    to: {Deployment: *at-1-30}
    verdict: disruptive
    rules: [restart, version-skip]
  - name: pods from before 1.24 must roll on the way to 1.30
    from:
      Deployment: {"spec.template.spec.containers[0].image": "ghcr.io/cloudnative-pg/cloudnative-pg:1.23.6"}
      Cluster: {'metadata.annotations["cnpg.io/reconcilePodSpec"]': disabled}
    to: {Deployment: *at-1-30}
    verdict: blocked
    rules: [version-skew]
  - name: a default image stays when the operator moves
    from: {Deployment: *at-1-25, Cluster: {spec.imageName: null}}
    to: {Deployment: *at-1-30}
    verdict: disruptive
    absent: [outage, one-way]
  - name: a major that the operator has dropped
    from: {Cluster: {spec.imageName: "postgresql:13.20"}}
    verdict: blocked
    rules: [engine-uncertified]
  - name: a major upgrade is an outage with no way back
    to: {Cluster: &to-17 {spec.imageName: "ghcr.io/cloudnative-pg/postgresql:17.6-bookworm"}}
    verdict: disruptive
    rules: [outage, one-way]
  - {name: a major upgrade before 1.26, from: {Deployment: *at-1-25}, to: {Cluster: *to-17},
     verdict: blocked, rules: [engine-needs-migration]}
  - {name: a major upgrade to another distribution, to: {Cluster: {spec.imageName: "postgresql:17.6-trixie"}},
     verdict: blocked, rules: [engine-needs-migration]}
  - {name: a major upgrade to below 16, from: {Cluster: {spec.imageName: "postgresql:14.9"}},
     to: {Cluster: {spec.imageName: "postgresql:15.9"}}, verdict: blocked, rules: [spec-rejected]}
  - name: a major upgrade to 17.5 with a cap on slots
    from: {Cluster: {spec.postgresql.parameters.max_slot_wal_keep_size: 10GB}}
    to: {Cluster: {spec.imageName: "postgresql:17.5-bookworm"}}
    verdict: blocked
    rules: [known-bad-release]
  - {name: a major downgrade, to: {Cluster: {spec.imageName: "postgresql:15.9"}},
     verdict: blocked, rules: [engine-downgrade]}
  - {name: a failed major upgrade is reverted, from: {Cluster: {<<: *to-17, status.pgDataImageInfo.majorVersion: 16}},
     to: {Cluster: {spec.imageName: "postgresql:16.9-bookworm"}}, verdict: disruptive, absent: [engine-downgrade]}
  - {name: a fact says that the upgrade failed, from: {Cluster: *to-17}, facts: {data-major: "16"},
     to: {Cluster: {spec.imageName: "postgresql:16.9-bookworm"}}, verdict: disruptive, absent: [engine-downgrade]}
  - name: an older operator refuses an image together with a parameter
    from: {Deployment: *at-1-25}
    to: {Cluster: {spec.imageName: "postgresql:16.10", spec.postgresql.parameters.work_mem: 8MB}}
    verdict: blocked
    rules: [spec-rejected]
  - name: an image catalogue lacks the major
    from:
      Cluster: {spec.imageName: null, spec.imageCatalogRef: {kind: ImageCatalog, name: ours, major: 17}}
      ImageCatalog/ours: {apiVersion: postgresql.cnpg.io/v1, spec.images: [{major: 16, image: "postgresql:16.9"}]}
    verdict: blocked
    rules: [spec-rejected]
