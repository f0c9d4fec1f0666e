# Read from the operator's source. No running operator has confirmed it.
format: 1
title: OpenSearch Operator

sources:
  pods: https://github.com/opensearch-project/opensearch-k8s-operator/blob/v3.0.0-alpha/opensearch-operator/pkg/builders/cluster.go
  reconcilers: https://github.com/opensearch-project/opensearch-k8s-operator/tree/v3.0.0-alpha/opensearch-operator/pkg/reconcilers
  steps: https://github.com/opensearch-project/opensearch-k8s-operator/blob/v3.0.0-alpha/opensearch-operator/pkg/reconcilers/upgrade.go
  webhook: https://github.com/opensearch-project/opensearch-k8s-operator/blob/v3.0.0-alpha/opensearch-operator/webhook/opensearch_cluster_webhook.go
  migration: https://github.com/opensearch-project/opensearch-k8s-operator/blob/v3.0.0-alpha/docs/userguide/migration-guide.md
  upgrade: https://docs.opensearch.org/latest/migrate-or-upgrade/rolling-upgrade/

operator:
  images: opensearch-operator
  watches: operator.flags['watch-namespace']
  source: migration
  rules:
    - rule: restart
      when: changed(major(operator.version) >= 3)
      path: spec.template.spec.containers[].image
      message: This step restarts the datastores that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: migration

datastores:
  - id: cluster
    group: opensearch.org
    kind: OpenSearchCluster
    engine: OpenSearch
    include: [pods, engine-step]
    knobs:
      opensearch: {role: engine, path: spec.general.version}
    let:
      op: "hasOperator ? operator.version : catalogue.data.newest"
      oldGroup: "false"
      general: spec.general
      repository: coalesce(general.defaultRepo, 'docker.io/opensearchproject')
      serverImage: coalesce(general.image, repository + '/opensearch:' + string(general.version))
      helperImage: >-
        coalesce(spec.initHelper.image, coalesce(general.defaultRepo, 'docker.io') + '/busybox:' + string(coalesce(spec.initHelper.version, 'latest')))
      running: "live ? coalesce(status.version, opensearch.version) : opensearch.version"
      drains: "has(spec.confMgmt.smartScaler) ? spec.confMgmt.smartScaler : has(spec.confMgmt) && major(op) >= 3"
      dataNodes: spec.nodePools.filter(pool, 'data' in pool.roles).map(pool, pool.replicas).sum()
      managers: spec.nodePools.filter(pool, sets.intersects(pool.roles, ['master', 'cluster_manager'])).map(pool, pool.replicas).sum()
      ready: >-
        status.phase == 'RUNNING' && status.version == general.version
        && status.availableNodes == spec.nodePools.map(pool, pool.replicas).sum()
        && (status.health == 'green' || status.health == 'yellow' && dataNodes < 2)
    images:
      - {name: opensearch, path: spec.general.image, value: serverImage}
      - {name: init helper, path: spec.initHelper.image, value: helperImage}
      - name: dashboards
        path: spec.dashboards.image
        when: spec.dashboards.enable
        default: "{{repository}}/opensearch-dashboards:{{spec.dashboards.version}}"
      - "spec.nodePools[].initContainers[].image"
      - "spec.nodePools[].sidecarContainers[].image"
    workloads:
      - each: "spec.nodePools[]"
        name: "{{name}}-{{item.component}}"
        role: "{{item.roles}}"
        members: item.replicas
        resources: item.resources
        order: one at a time, cluster managers last
        outage: holdsShards && dataNodes < 2 || manages && managers < 3
        source: pods
        let:
          holdsShards: "'data' in item.roles"
          manages: sets.intersects(item.roles, ['master', 'cluster_manager'])
          medium: "has(item.persistence.emptyDir) ? 'emptyDir' : has(item.persistence.hostPath) ? item.persistence.hostPath.path : 'claims'"
        inputs:
          - {path: [spec.general.image, spec.general.version, spec.general.defaultRepo], value: serverImage}
          - {path: [spec.initHelper.image, spec.initHelper.version], value: helperImage}
          - spec.initHelper.resources
          - spec.initHelper.imagePullPolicy
          - {use: pod-image-pull, at: spec.general}
          - {path: spec.general.httpPort, default: 9200}
          - path: spec.general.setVMMaxMapCount
            value: "has(general.setVMMaxMapCount) ? general.setVMMaxMapCount : major(op) >= 3"
          - path: [item.additionalConfig, spec.general.additionalConfig]
            value: merge(general.additionalConfig, item.additionalConfig)
          - spec.general.additionalVolumes
          - spec.general.command
          - spec.general.grpc
          - spec.general.hostAliases
          - spec.general.keystore
          - spec.general.pluginsList
          - spec.general.podSecurityContext
          - spec.general.securityContext
          - spec.general.serviceAccount
          - spec.general.monitoring.enable
          - {path: spec.general.monitoring.pluginUrl, when: general.monitoring.enable}
          - spec.security.tls
          - item.resources
          - item.roles
          - item.jvm
          - item.probes
          - item.priorityClassName
          - {path: item.env, compare: pod}
          - {path: item.initContainers, compare: pod}
          - {path: item.sidecarContainers, compare: pod}
          - {use: pod-placement, at: item}
          - {use: pod-metadata, at: item}
          - item.persistence.emptyDir
          - item.persistence.hostPath
          - {name: the operator's pod labels, value: major(op) >= 3, source: migration}
        volumes:
          - name: data
            size: {path: item.diskSize, default: 30Gi, when: medium == 'claims'}
            class: item.persistence.pvc.storageClass
        fields:
          live: [item.component, item.pdb]
          ignored: {path: item.persistence.pvc, except: storageClass, message: The existing PVCs stay as they are, source: reconcilers}
          refused: {path: item.persistence.pvc.storageClass, source: webhook}
        rules:
          - rule: data-deleted
            when: changed(medium) && (holdsShards || manages)
            path: [item.persistence, item]
            message: The nodes of {{item.component}} restart on other, empty storage
            fix: Add a new pool, and remove this one once its shards have moved
            source: pods
          - rule: data-deleted
            when: holdsShards && members < old(members) && !drains
            path: item.replicas
            message: The operator removes data nodes without moving their shards off, which loses any shard that has no other copy
            fix: Set spec.confMgmt.smartScaler first
            source: reconcilers
    fields:
      live: [spec.confMgmt, spec.dashboards, spec.security.config, spec.general.annotations, spec.general.drainDataNodes,
             spec.general.monitoring, spec.general.operatorClusterURL, spec.general.snapshotRepositories, spec.general.vendor]
      ignored: {path: spec.bootstrap, message: The bootstrap pod runs only while the cluster is created, source: reconcilers}
    rules:
      - rule: engine-downgrade
        when: changed(opensearch.version) && opensearch.version.below(old(running))
        path: spec.general.version
        message: The operator refuses to go back from {{old(running)}} to {{opensearch.version}}, even by a patch
        fix: Stay on {{old(running)}}, or restore a snapshot into a new cluster
        source: steps
      - rule: engine-skip
        when: engineSkips || engineMoves && major(opensearch.version) > major(old(running)) + 1
        path: spec.general.version
        message: OpenSearch {{old(running)}} cannot go straight to {{opensearch.version}}
        fix: Go one major at a time, and through 2.19 before 3
        source: upgrade
      - rule: one-way
        when: changed(opensearch.version) && old(running).below(opensearch.version)
        path: spec.general.version
        message: OpenSearch cannot go back to {{old(running)}}
        fix: Take a snapshot first
        source: upgrade
      - rule: data-deleted
        over: "old(spec.nodePools).filter(pool, 'data' in pool.roles).map(pool, {'name': pool.component})"
        when: has(old(name)) && !drains && !spec.nodePools.exists(pool, pool.component == item.name)
        path: spec.nodePools
        values: item.name
        message: The pool {{item.name}} is deleted without moving its shards off
        fix: Set spec.confMgmt.smartScaler first
        source: reconcilers
      - rule: data-deleted
        let:
          pools: spec.nodePools.filter(pool, sets.intersects(pool.roles, ['master', 'cluster_manager'])).map(pool, pool.component)
        when: "!empty(old(pools)) && !sets.intersects(pools, old(pools))"
        path: spec.nodePools
        message: Every pool of cluster managers goes at once, and the cluster's metadata with them
        fix: Add the new pool first, and remove the old one in a later change
        source: reconcilers
      - rule: spec-rejected
        when: oldGroup && hasOperator && major(old(op)) >= 3 && major(op) >= 3 && changed(spec)
        path: spec
        message: From operator 3.0 the webhook refuses edits to a cluster under opensearch.opster.io
        fix: Edit its copy under opensearch.org
        source: migration
      - rule: feature-gated
        when: "!oldGroup && major(op) < 3"
        path: spec
        message: Operators before 3.0 do not watch opensearch.org
        fix: Upgrade the operator first, or use opensearch.opster.io/v1
        source: migration
      - rule: spec-rejected
        each: [spec.security.tls.transport, spec.security.tls.http]
        when: item.enabled && !item.generate && empty(item.secret.name)
        path: item
        message: The webhook refuses TLS with neither generate nor a Secret
        fix: Set generate, or name a Secret
        source: webhook
    set:
      config: {path: spec.general.additionalConfig, format: strings}
    view:
      config: "{{empty(general.additionalConfig) ? 'defaults' : keys(general.additionalConfig)}}"
      exposure: ClusterIP
      tls: "{{has(spec.security.tls.http) && spec.security.tls.http.enabled != false ? 'required' : 'off'}}"
      secrets: "{{values(pick(spec.security.config, ['*Secret'])).map(ref, ref.name)}}"
      backup: "{{empty(general.snapshotRepositories) ? 'none' : 'snapshot repositories'}}"
      monitoring: "{{general.monitoring.enable ? 'Prometheus plugin' : 'none'}}"
      deletion: keeps volumes
      state: "{{has(metadata.deletionTimestamp) ? 'deleting' : ready ? 'ready' : status.initialized ? 'updating' : 'creating'}}"
    settled: {ready: ready, gate: "the phase is RUNNING at the new version, with every node available and the shards in place"}
    doctor:
      madeFor: >-
        kind != 'PersistentVolumeClaim' ? null
        : coalesce(metadata.labels['opensearch.org/opensearch-cluster'], metadata.labels['opster.io/opensearch-cluster'])
      credentials: {secrets: "[spec.security.config.adminCredentialsSecret.name].filter(s, has(s))", keys: [username, password]}

  - extends: cluster
    group: opensearch.opster.io
    let:
      oldGroup: "true"

lifecycle:
  volume-growth: [automatic, Updates the PVCs and recreates the StatefulSet around its pods]
  scale-up: [automatic, One node at a time]
  scale-down: [flag, Shards are moved off only with confMgmt.smartScaler]
  config-change: [automatic, A change restarts the nodes]
  orphan-claims: [manual, PVCs stay]
  stuck-rollout: [unknown, Not observed]
  leader-last: [automatic, Cluster managers restart last]
  many-namespaces: [flag, "--watch-namespace; all by default"]
  secrets: [flag, spec.security.config]
  monitoring: [flag, spec.general.monitoring]
  encryption: [flag, spec.security.tls]
  autoscaling: [manual, None]
