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
  - name: defaults written out
    to:
      PerconaXtraDBCluster:
        spec.pxc.livenessDelaySec: 300
        spec.pxc.podSecurityContext: {fsGroup: 1001, supplementalGroups: [1001]}
        spec.haproxy.readinessProbes.periodSeconds: 5
        spec.initContainer.image: percona/percona-xtradb-cluster-operator:1.19.0
    verdict: safe
  - {name: a comment in the configuration, to: {PerconaXtraDBCluster: {spec.pxc.configuration: "# tuned"}},
     verdict: disruptive, restarted: [books-pxc], absent: [outage]}
  - {name: the members' pull policy reaches the proxies, to: {PerconaXtraDBCluster: {spec.pxc.imagePullPolicy: Never}},
     verdict: disruptive, restarted: [books-haproxy, books-pxc]}
  - {name: OnDelete holds a roll, to: {PerconaXtraDBCluster: {spec.updateStrategy: OnDelete, spec.pxc.gracePeriod: 60}},
     verdict: safe, rules: [edit-deferred]}
  - {name: a removed label stays, from: {PerconaXtraDBCluster: {spec.pxc.labels.team: a}},
     to: {PerconaXtraDBCluster: {spec.pxc.labels: null}}, verdict: safe, rules: [edit-ignored]}
  - {name: PMM without a key,
     to: {PerconaXtraDBCluster: {spec.pmm: {enabled: true, image: "percona/pmm-client:3.5.0"}}},
     verdict: safe, rules: [edit-ignored]}
  - {name: names for issued certificates, to: {PerconaXtraDBCluster: {spec.tls.SANs: [db.example.com]}},
     verdict: safe, rules: [edit-ignored]}
  - {name: TLS off, to: {PerconaXtraDBCluster: {spec.tls.enabled: false, spec.unsafeFlags.tls: true}},
     verdict: disruptive, rules: [outage]}
  - {name: a pause, to: {PerconaXtraDBCluster: {spec.pause: true}}, verdict: disruptive, rules: [outage]}
  - {name: the proxy goes, to: {PerconaXtraDBCluster: {spec.haproxy.enabled: false}},
     verdict: disruptive, rules: [outage], restarted: []}
  - {name: the root password, to: {Secret: {stringData.root: two}},
     verdict: disruptive, rules: [secret-changed], restarted: []}
  - {name: the users Secret is pruned, to: {Secret: null}, verdict: disruptive, rules: [secret-changed]}
  - {name: another users Secret, to: {PerconaXtraDBCluster: {spec.secretsName: new}},
     verdict: disruptive, rules: [secret-changed], restarted: [books-pxc]}
  - {name: growth without its switch, verdict: blocked, rules: [feature-gated],
     to: {PerconaXtraDBCluster: &grown {spec.pxc.volumeSpec.persistentVolumeClaim.resources.requests.storage: 20Gi}}}
  - {name: growth with it, to: {PerconaXtraDBCluster: {<<: *grown, spec.enableVolumeExpansion: true}}, verdict: safe}
  - {name: another class,
     to: {PerconaXtraDBCluster: {spec.pxc.volumeSpec.persistentVolumeClaim.storageClassName: fast}},
     verdict: blocked, rules: [immutable-field]}
  - {name: pruned with its volumes kept, to: {PerconaXtraDBCluster: null}, verdict: disruptive, rules: [outage]}
  - {name: pruned with the finalizer, from: {PerconaXtraDBCluster: {metadata.finalizers: [percona.com/delete-pxc-pvc]}},
     to: {PerconaXtraDBCluster: null}, verdict: blocked, rules: [data-deleted]}
  - &refused {name: four members,
     to: {PerconaXtraDBCluster: {spec.pxc.size: 4}}, verdict: blocked, rules: [spec-rejected]}
  - {<<: *refused, name: one proxy, to: {PerconaXtraDBCluster: {spec.haproxy.size: 1}}}
  - {<<: *refused, name: TLS off without its flag, to: {PerconaXtraDBCluster: {spec.tls.enabled: false}}}
  - {<<: *refused, name: SmartUpdate without a proxy,
     to: {PerconaXtraDBCluster: {spec.updateStrategy: SmartUpdate, spec.haproxy: null}}}
  - {<<: *refused, name: an undefined storage,
     to: {PerconaXtraDBCluster: {spec.backup: {image: backup, schedule: [{name: daily, storageName: s3}]}}}}
  - {<<: *refused, name: a user twice, to: {PerconaXtraDBCluster: {spec.users: [{name: app}, {name: app}]}}}
  - name: handing the choice of images to the operator
    to: {PerconaXtraDBCluster: {spec.upgradeOptions.apply: 8.0-recommended}}
    verdict: unknown
    rules: [automatic-upgrade]
