format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator}
    spec: {template: {spec: {containers: [{name: operator, image: "percona/percona-xtradb-cluster-operator:1.19.0"}]}}}
  - apiVersion: pxc.percona.com/v1
    kind: PerconaXtraDBCluster
    metadata: {name: books}
    spec:
      crVersion: 1.19.0
      pxc:
        size: 3
        image: percona/percona-xtradb-cluster:8.0.42-33.1
        volumeSpec: {persistentVolumeClaim: {resources: {requests: {storage: 10Gi}}}}
      haproxy: {enabled: true, size: 2, image: "percona/haproxy:2.8.17"}
  - {apiVersion: v1, kind: Secret, metadata: {name: books-secrets}, stringData: {root: one, xtrabackup: one}}
cases:
  - name: the operator moves alone
    to: {Deployment: {"spec.template.spec.containers[0].image": "percona/percona-xtradb-cluster-operator:1.20.0"}}
    verdict: safe
  - name: a registry port breaks the derived init image
    to:
      Deployment: &port {"spec.template.spec.containers[0].image": "mirror:5000/percona-xtradb-cluster-operator:1.20.0"}
    verdict: blocked
    rules: [image-unmirrored]
  - name: unless it is pinned
    from: {PerconaXtraDBCluster: {spec.initContainer.image: "percona/percona-xtradb-cluster-operator:1.19.0"}}
    to: {Deployment: *port}
    verdict: safe
  - name: the XtraBackup sidecar rolls the members
    from: {PerconaXtraDBCluster: {spec.backup.image: "percona/percona-xtrabackup:8.0.35-34.1"}}
    to:
      Deployment: {"spec.template.spec.containers[0].env": [{name: PXCO_FEATURE_GATES, value: XtrabackupSidecar=true}]}
    verdict: disruptive
    restarted: [books-pxc]
  - name: the next series is one way
    to: {PerconaXtraDBCluster: &at-8-4 {spec.pxc.image: "percona/percona-xtradb-cluster:8.4.7-7.1"}}
    verdict: disruptive
    rules: [one-way]
  - name: 5.7 to 8.4
    from: {PerconaXtraDBCluster: &at-5-7 {spec.pxc.image: "percona/percona-xtradb-cluster:5.7.44-31.65"}}
    to: {PerconaXtraDBCluster: *at-8-4}
    verdict: blocked
    rules: [engine-skip]
  - {name: 8.0 to 5.7, to: {PerconaXtraDBCluster: *at-5-7}, verdict: blocked, rules: [engine-downgrade]}
  - {name: back within late 8.0, verdict: disruptive,
     to: {PerconaXtraDBCluster: {spec.pxc.image: "percona/percona-xtradb-cluster:8.0.41-32.1"}}}
  - name: onto 1.14.0
    from:
      Deployment: &at-1-13 {"spec.template.spec.containers[0].image": "percona/percona-xtradb-cluster-operator:1.13.0"}
      PerconaXtraDBCluster: &cr-1-13
        {spec.crVersion: 1.13.0, spec.pxc.image: "percona/percona-xtradb-cluster:8.0.32-24.2"}
    to: {Deployment: {"spec.template.spec.containers[0].image": "percona/percona-xtradb-cluster-operator:1.14.0"}}
    verdict: blocked
    rules: [known-bad-release]
  - name: back within early 8.0
    from: &old {Deployment: *at-1-13, PerconaXtraDBCluster: *cr-1-13}
    to: {PerconaXtraDBCluster: {spec.pxc.image: "percona/percona-xtradb-cluster:8.0.31-23.2"}}
    verdict: blocked
    rules: [engine-downgrade]
  - {name: growth before 1.14, from: *old, verdict: blocked, rules: [immutable-field],
     to: {PerconaXtraDBCluster: {spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage: 20Gi}}}
  - {name: a size that is corrected, from: *old, to: {PerconaXtraDBCluster: {spec.pxc.size: 1}},
     verdict: blocked, rules: [feature-gated], absent: [spec-rejected]}
  - {name: a setting of a later release, from: *old, to: {PerconaXtraDBCluster: {spec.haproxy.healthCheck.fall: 5}},
     verdict: blocked, rules: [feature-gated]}
  - name: agents tagged with their operator release
    from:
      Deployment: {"spec.template.spec.containers[0].image": "percona/percona-xtradb-cluster-operator:1.14.1"}
      PerconaXtraDBCluster:
        spec.crVersion: 1.14.1
        spec.pxc.image: percona/percona-xtradb-cluster:8.0.35-27.1
        spec.haproxy.image: percona/percona-xtradb-cluster-operator:1.14.1-haproxy
        spec.backup.image: percona/percona-xtradb-cluster-operator:1.14.1-pxc5.7-backup-pxb2.4.29
    verdict: safe
    rules: [engine-uncertified]  # advice: that XtraBackup is for 5.7
    absent: [agent-uncertified]
  - name: a long storage name under 1.16.0
    from:
      Deployment: {"spec.template.spec.containers[0].image": "percona/percona-xtradb-cluster-operator:1.16.0"}
      PerconaXtraDBCluster:
        spec.crVersion: 1.16.0
        spec.pxc.image: percona/percona-xtradb-cluster:8.0.39-30.1
        spec.backup: {image: backup, storages: {object-store-eu-west: {type: s3}},
                      schedule: [{name: daily, storageName: object-store-eu-west}]}
    verdict: blocked
    rules: [known-bad-release]
