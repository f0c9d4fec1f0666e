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
      when: changed(major(operator.version) >= 3) || changed(string(operator.env.SKIP_INIT_CONTAINER).matches('^([tT]|1$)'))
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
      # From 3.0 the old group cannot be edited, so whoever edits it runs 2.
      op: "hasOperator ? operator.version : oldGroup ? '2.8.0' : catalogue.data.newest"
      oldGroup: "false"
      general: spec.general
      repository: coalesce(general.defaultRepo, 'docker.io/opensearchproject')
      serverImage: coalesce(general.image, repository + '/opensearch:' + string(general.version))
      helperImage: >-
        coalesce(spec.initHelper.image, coalesce(general.defaultRepo, 'docker.io') + '/busybox:' + string(coalesce(spec.initHelper.version, 'latest')))
      running: "live ? coalesce(status.version, opensearch.version) : opensearch.version"
      drains: "has(spec.confMgmt.smartScaler) ? spec.confMgmt.smartScaler : has(spec.confMgmt) && major(op) >= 3"
      dataNodes: spec.nodePools.filter(pool, 'data' in pool.roles).map(pool, pool.replicas).sum()
      managerPools: >-
        byKey(spec.nodePools, 'component')
        .transformMap(key, pool, sets.intersects(pool.roles, ['master', 'cluster_manager']), coalesce(pool.replicas, 0))
      managers: values(managerPools).sum()
      keptManagers: old(managerPools).transformList(key, count, min(count, coalesce(managerPools[key], 0))).sum()
      tls: spec.security.tls
      httpTls: has(tls.http) && tls.http.enabled != false
      transportTls: has(tls.transport) && tls.transport.enabled != false
      # The section that switches the security plugin on, and whose CA signs the admin certificate.
      adminTls: "opensearch.version.atLeast('2') ? tls.http : tls.transport"
      secured: has(adminTls) && adminTls.enabled != false
      security: spec.security.config
      tagged: "image(general.image).name == 'opensearch' ? image(general.image).tag.find('^[1-9][.][0-9]+[.][0-9]+') : ''"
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
        default: "{{repository}}/opensearch-dashboards:{{coalesce(spec.dashboards.version, general.version)}}"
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
          # The fields that can change the pods, for rules that ask whether they restart.
          template: >-
            [omit(item, ['replicas', 'pdb', 'diskSize']), spec.initHelper, major(op), general.monitoring.enable,
             omit(general, ['annotations', 'drainDataNodes', 'monitoring', 'operatorClusterURL', 'serviceName',
                            'snapshotRepositories', 'vendor'])]
        inputs:
          - {name: the image, path: [spec.general.image, spec.general.version, spec.general.defaultRepo], value: serverImage}
          - {name: the init image, path: [spec.initHelper.image, spec.initHelper.version], value: helperImage}
          - name: the operator's SKIP_INIT_CONTAINER
            value: hasOperator && string(operator.env.SKIP_INIT_CONTAINER).matches('^([tT]|1$)')
          - spec.initHelper.resources
          - spec.initHelper.imagePullPolicy
          - {use: pod-image-pull, at: spec.general}
          - {path: spec.general.httpPort, default: 9200}
          - path: spec.general.setVMMaxMapCount
            value: "has(general.setVMMaxMapCount) ? general.setVMMaxMapCount : major(op) >= 3"
          - path: [item.additionalConfig, spec.general.additionalConfig]
            value: merge(general.additionalConfig, item.additionalConfig)
          - spec.general.additionalVolumes
          - name: the contents of a volume with restartPods
            path: spec.general.additionalVolumes
            differs: >-
              general.additionalVolumes.exists(volume, volume.restartPods
                && (has(volume.configMap) && changed(lookup('ConfigMap', volume.configMap.name).data)
                    || has(volume.secret) && changed(secret(volume.secret.secretName))))
          - spec.general.command
          - {path: spec.general.grpc, when: general.grpc.enable}
          - spec.general.hostAliases
          - spec.general.keystore
          - spec.general.pluginsList
          - spec.general.podSecurityContext
          - spec.general.securityContext
          - spec.general.serviceAccount
          - spec.general.monitoring.enable
          - {path: spec.general.monitoring.pluginUrl, when: general.monitoring.enable}
          - {path: spec.security.tls.http, when: httpTls, except: [enabled, duration, rotateDaysBeforeExpiry, customFQDN]}
          - {path: spec.security.tls.transport, when: transportTls, except: [enabled, duration, rotateDaysBeforeExpiry]}
          - item.resources
          - {path: item.roles, value: "item.roles.map(role, role == 'master' ? 'cluster_manager' : role)"}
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
          - {name: the prefix of the pod labels, value: "major(op) >= 3 ? 'opensearch.org' : 'opster.io'", source: migration}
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
          - rule: manual-step
            severity: blocked
            when: old(holdsShards) && !holdsShards && medium != 'emptyDir'
            path: item.roles
            message: A node that loses the data role does not start while its volume still holds shards
            fix: Give the pool a new name in the same change, with spec.confMgmt.smartScaler set, so that its shards move first
            source: pods
          - rule: data-deleted
            when: holdsShards && medium == 'emptyDir' && !changed(medium) && dataNodes == 1 && changed(template)
            path: item.persistence.emptyDir
            values: template
            message: The only data node keeps its shards in an emptyDir, so every index is lost when it restarts
            fix: Take a snapshot, or first move the shards to a pool with PVCs
            source: pods
          - rule: manual-step
            severity: advice
            when: manages && managers == 1 && major(op) >= 3 && changed(template) && !changed(general.version)
            path: item
            values: template
            message: Operator 3.0 restarts the only cluster manager for nothing but a new version, so this edit waits
            fix: Delete the pod {{name}}-{{item.component}}-0 when an outage suits you
            source: reconcilers
          - rule: spec-rejected
            when: item.pdb.enable && has(item.pdb.minAvailable) == has(item.pdb.maxUnavailable)
            path: item.pdb
            message: The operator stops updating {{item.component}} unless its pdb has exactly one of minAvailable and maxUnavailable
            fix: Set one of the two
            source: reconcilers
          - rule: spec-rejected
            when: has(item.persistence.pvc) && empty(item.persistence.pvc.accessModes)
            path: item.persistence.pvc
            message: The operator has no default for accessModes here, so no PVC can be made for a new node of {{item.component}}
            fix: "Add accessModes: [ReadWriteOnce]"
            source: pods
    gates:
      - path: [spec.general.grpc, spec.general.hostAliases, spec.general.operatorClusterURL,
               "spec.nodePools[].initContainers", "spec.nodePools[].sidecarContainers"]
        since: 3.0.0-alpha
        source: migration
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
        when: old(managers) > 0 && keptManagers == 0 && (managers > 0 || !sets.intersects(keys(managerPools), keys(old(managerPools))))
        path: spec.nodePools
        message: Every cluster manager goes at once, and the cluster's metadata with them
        fix: Add the new pool first, then take the old managers away one at a time
        source: reconcilers
      # The operator never takes a manager out of the voting configuration, which does not shrink below three by itself.
      - rule: outage
        severity: blocked
        when: keptManagers == 1 && old(managers) > 1 && managers == 1
        path: &counts ["spec.nodePools[].replicas", spec.nodePools]
        values: managers
        message: Cluster managers go from {{old(managers)}} to 1, and the one that is left may never be elected
        fix: &exclude Exclude those that go with POST /_cluster/voting_config_exclusions, then accept this finding
        source: reconcilers
      - rule: outage
        severity: unknown
        when: keptManagers > 0 && 2 * keptManagers <= old(managers) && managers > 1
        path: *counts
        values: managerPools
        message: Only {{keptManagers}} of {{old(managers)}} cluster managers stay. If the others leave too fast, the cluster loses its quorum
        fix: *exclude
        source: reconcilers
      - rule: rollout-stuck
        when: drains && dataNodes == 0 && old(dataNodes) > 0
        path: *counts
        values: dataNodes
        message: No data node is left to take the shards, so the operator waits for ever to remove the last one
        fix: Keep a pool with the data role
        source: reconcilers
      - rule: rollout-stuck
        severity: unknown
        when: drains && dataNodes == 1 && old(dataNodes) > 1
        path: *counts
        values: dataNodes
        message: One data node cannot hold two copies of a shard, so the scale-down never ends if any index has a replica
        fix: Set number_of_replicas to 0 on every index, and accept this finding
        source: reconcilers
      - rule: access-revoked
        over: >-
          old(spec.nodePools).filter(pool, pool.replicas > 0 && pool.roles.all(role, role in ['ingest', 'remote_cluster_client']))
          .map(pool, {'name': pool.component})
        when: has(old(name)) && !spec.nodePools.exists(pool, pool.component == item.name)
        path: spec.nodePools
        values: item.name
        message: The pool {{item.name}} goes, so clients of its Service {{general.serviceName}}-{{item.name}} are cut off
        fix: Point them at the Service {{general.serviceName}} first, and accept this finding
        source: pods
      - rule: rollout-stuck
        when: has(old(name)) && (changed(coalesce(general.httpPort, 9200)) || changed(httpTls) && major(op) >= 3 && !changed(major(op)))
        path: [spec.general.httpPort, spec.security.tls.http]
        values: "[general.httpPort, httpTls]"
        message: >-
          The operator turns to the new port or protocol before any node serves it, so it cannot restart them. Clients must
          change too
        fix: Plan an outage, delete the pods yourself after applying it, and accept this finding
        source: reconcilers
      - rule: rollout-stuck
        when: has(old(name)) && changed(transportTls) && spec.nodePools.map(pool, pool.replicas).sum() > 1
        path: [spec.security.tls.transport, spec.security]
        values: transportTls
        message: Nodes with and without transport TLS cannot talk, so the first node that restarts cannot rejoin
        fix: Plan an outage, delete all pods together after applying it, and accept this finding
        source: reconcilers
      - rule: rollout-stuck
        severity: unknown
        when: transportTls && old(transportTls)
        changes: {path: spec.security.tls.transport, value: "pick(tls.transport, ['generate', 'secret', 'caSecret', 'perNode'])"}
        path: spec.security.tls.transport
        message: The nodes get other certificates, and one that restarts can rejoin only if the old and new nodes trust each other
        fix: Make every node trust both CAs and both names first, and accept this finding
        source: reconcilers
      - rule: secret-changed
        severity: disruptive
        let:
          login: secret(security.adminCredentialsSecret.name)
        when: >-
          has(old(name)) && (has(login) && has(old(login)) ? changed(login) : changed(security.adminCredentialsSecret.name))
        path: spec.security.config.adminCredentialsSecret
        message: >-
          The admin login changes, so clients with the old one are locked out.
          {{major(op) >= 3 ? 'The operator also rewrites the internal users, which drops those made through the API'
            : 'The pods fail their probes unless internal_users.yml has the new hash'}}
        fix: Change the clients at the same time, and accept this finding
        source: reconcilers
      - rule: access-revoked
        let:
          files: secret(security.securityConfigSecret.name)
        when: >-
          secured && old(secured) && has(security.securityConfigSecret.name)
          && (has(files) && has(old(files)) ? changed(files) : changed(security.securityConfigSecret.name))
        path: spec.security.config.securityConfigSecret
        message: The operator loads these files over the security index, so users and roles that they lack are dropped
        fix: Check that they hold all that was made through the API or Dashboards, and accept this finding
        source: reconcilers
      - rule: access-revoked
        when: secured && old(secured) && major(old(op)) < 3 && major(op) >= 3
        path: [spec.security.config, spec.security]
        message: >-
          Operator 3.0 rewrites the internal users and tenants, which drops those made through the API or
          Dashboards{{has(security.adminCredentialsSecret.name) ? '' : ', and gives admin a random password'}}
        fix: Put them in securityConfigSecret and set adminCredentialsSecret first, then accept this finding
        source: reconcilers
      - rule: engine-downgrade
        let:
          before: old(coalesce(tagged, general.version))
          after: coalesce(tagged, general.version)
        when: changed(tagged) && after.below(before) && !opensearch.version.below(old(running))
        path: [spec.general.image, spec.general.version]
        message: The image goes back from {{before}} to {{after}}, which cannot open the data
        fix: Stay on {{before}}, or restore a snapshot into a new cluster
        source: upgrade
      - rule: version-skew
        severity: unknown
        when: changed([tagged, general.version]) && tagged != '' && tagged != general.version
        path: spec.general.image
        values: "[tagged, general.version]"
        message: The image holds {{tagged}}, but the operator checks and upgrades the cluster as {{general.version}}
        fix: Move general.version and general.image together
        source: steps
      - rule: spec-rejected
        when: secured && major(op) >= 3 && !adminTls.generate && empty(security.adminSecret.name)
        path: [spec.security.config, spec.security.tls]
        values: "'no admin certificate'"
        message: With your own certificates, operator 3.0 refuses a cluster that names no admin certificate
        fix: Set spec.security.config.adminSecret
        source: webhook
      - rule: spec-rejected
        when: oldGroup && hasOperator && major(old(op)) >= 3 && major(op) >= 3 && changed(spec)
        path: spec
        message: From operator 3.0 the webhook refuses edits to a cluster under opensearch.opster.io
        fix: Delete it once its copy under opensearch.org exists, then edit the copy
        source: migration
      - rule: edit-ignored
        severity: blocked
        let:
          original: lookup('OpenSearchCluster.opensearch.opster.io', name)
        when: "!oldGroup && has(original) && has(old(name)) && changed(spec) && spec != original.spec"
        path: spec
        message: While this cluster also exists under opensearch.opster.io, the operator copies that spec back over this one
        fix: Delete the resource under opensearch.opster.io first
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
      tls: "{{httpTls ? 'required' : 'off'}}"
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
