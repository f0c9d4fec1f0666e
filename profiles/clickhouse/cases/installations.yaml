format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator}
    spec: {template: {spec: {containers: [{name: operator, image: "altinity/clickhouse-operator:0.25.5"}]}}}
  - apiVersion: clickhouse.altinity.com/v1
    kind: ClickHouseInstallation
    metadata: {name: db}
    spec:
      defaults: {templates: {podTemplate: server, dataVolumeClaimTemplate: data}}
      configuration:
        zookeeper: {nodes: [{host: keeper}]}
        users: {app/password: first}
        clusters: [{name: main, layout: {shardsCount: 2, replicasCount: 2}}]
      templates:
        podTemplates: [{name: server, spec: {containers: [{name: clickhouse, image: "clickhouse/clickhouse-server:24.8.14.39"}]}}]
        volumeClaimTemplates: [{name: data, spec: {resources: {requests: {storage: 50Gi}}}}]
cases:
  - name: a year's step rolls every host
    to: {ClickHouseInstallation: {"spec.templates.podTemplates[0].spec.containers[0].image": "clickhouse/clickhouse-server:25.8"}}
    verdict: disruptive
    absent: [outage]
    restarted: [chi-db-main-0-0, chi-db-main-0-1, chi-db-main-1-0, chi-db-main-1-1]
  - name: a longer one is not supported
    to: {ClickHouseInstallation: {"spec.templates.podTemplates[0].spec.containers[0].image": "clickhouse/clickhouse-server:25.9"}}
    verdict: blocked
    rules: [engine-skip]
  - name: a way back depends on what was used
    to: {ClickHouseInstallation: {"spec.templates.podTemplates[0].spec.containers[0].image": "clickhouse/clickhouse-server:24.3"}}
    verdict: unknown
    rules: [fact-needed]
  - name: without its pod template a host runs latest
    to: {ClickHouseInstallation: {spec.defaults.templates.podTemplate: null}}
    verdict: unknown
    rules: [automatic-upgrade]
  - name: a shard's setting restarts that shard, named as the layout says
    from: {ClickHouseInstallation: {"spec.configuration.clusters[0].layout": {shards: [{name: hot}, {name: cold, replicasCount: 1}], replicasCount: 2}}}
    to: {ClickHouseInstallation: {"spec.configuration.clusters[0].layout.shards[1].settings": {max_connections: 10}}}
    verdict: disruptive
    rules: [outage]
    restarted: [chi-db-main-cold-0]
  - name: users' files, quotas and most profile keys are live
    to:
      ClickHouseInstallation:
        spec.configuration.files: {users.d/a.xml: <clickhouse/>}
        spec.configuration.quotas: {default/interval/duration: 60}
        spec.configuration.profiles: {default/max_memory_usage: 1000}
        spec.taskID: next
    verdict: safe
    absent: [edit-ignored, edit-deferred]
  - name: a new class restarts the hosts and leaves their claims
    to: {ClickHouseInstallation: {"spec.templates.volumeClaimTemplates[0].spec.storageClassName": fast}}
    verdict: disruptive
    rules: [restart, edit-ignored]
  - name: a background pool is not
    to: {ClickHouseInstallation: {spec.configuration.profiles: {default/background_fetches_pool_size: 4}}}
    verdict: disruptive
  - name: the operator's own restart policy is read
    from:
      Deployment: {spec.template.spec.volumes: [{name: etc, configMap: {name: etc}}]}
      ConfigMap/etc:
        apiVersion: v1
        data: {config.yaml: 'clickhouse: {configurationRestartPolicy: {rules: [{version: "*", rules: [{settings/*: "no"}]}]}}'}
    to: {ClickHouseInstallation: {spec.configuration.settings: {mark_cache_size: 1}}}
    verdict: safe
  - name: secure opens other ports
    to: {ClickHouseInstallation: {"spec.configuration.clusters[0].secure": "yes"}}
    verdict: disruptive
  - name: a label waits for the next reconciliation
    to: {ClickHouseInstallation: {metadata.labels: {team: a}}}
    verdict: safe
    rules: [edit-deferred]
  - name: which a new operator starts
    from: {ClickHouseInstallation: {spec.restart: RollingUpdate}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "altinity/clickhouse-operator:0.25.6"}}
    verdict: disruptive
  - name: suspend holds a restart back
    to: {ClickHouseInstallation: {spec.suspend: "yes", spec.configuration.settings: {mark_cache_size: 1}}}
    verdict: safe
    rules: [edit-deferred]
  - name: stop is an outage
    to: {ClickHouseInstallation: {spec.stop: "yes"}}
    verdict: disruptive
    rules: [outage]
  - name: a removed shard loses its data
    to: {ClickHouseInstallation: {"spec.configuration.clusters[0].layout.shardsCount": 1}}
    verdict: blocked
    rules: [data-deleted]
  - name: unless its claims are retained
    from: {ClickHouseInstallation: {spec.defaults.storageManagement.reclaimPolicy: Retain}}
    to: {ClickHouseInstallation: {"spec.configuration.clusters[0].layout.shardsCount": 1}}
    verdict: disruptive
    absent: [data-deleted]
  - name: a removed replica loses data if nothing is replicated
    from: {ClickHouseInstallation: {spec.configuration.zookeeper: null}}
    to: {ClickHouseInstallation: {"spec.configuration.clusters[0].layout.replicasCount": 1}}
    verdict: blocked
  - name: removal deletes the claims
    to: {ClickHouseInstallation: null}
    verdict: blocked
    rules: [data-deleted]
  - name: a long cluster name is refused
    from: {ClickHouseInstallation: {"spec.configuration.clusters[0].name": a-name-of-sixteen}}
    verdict: blocked
    rules: [spec-rejected]
  - name: a new password locks old clients out
    to: {ClickHouseInstallation: {spec.configuration.users: {app/password: second}}}
    verdict: disruptive
    rules: [secret-changed]
    restarted: []
  - name: a template that the source lacks cannot be judged
    to: {ClickHouseInstallation: {spec.useTemplates: [{name: elsewhere}]}}
    verdict: unknown
  - name: a log volume brings an image of its own
    from: {ClickHouseInstallation: {spec.defaults.templates.logVolumeClaimTemplate: data}}
    allowRegistry: [docker.io]
    verdict: blocked
    rules: [image-unmirrored]
  - name: the end of a pause may start what it held back
    from: {ClickHouseInstallation: {spec.suspend: "yes"}}
    to: {ClickHouseInstallation: {spec.suspend: null}}
    verdict: unknown
    rules: [edit-deferred]
