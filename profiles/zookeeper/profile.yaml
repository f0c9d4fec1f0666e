format: 1
title: Pravega ZooKeeper Operator

sources:
  types: https://github.com/pravega/zookeeper-operator/blob/v0.2.15/api/v1beta1/zookeepercluster_types.go
  pods: https://github.com/pravega/zookeeper-operator/blob/v0.2.15/pkg/zk/generators.go
  sync: https://github.com/pravega/zookeeper-operator/blob/v0.2.15/pkg/zk/synchronizers.go
  controller: https://github.com/pravega/zookeeper-operator/blob/v0.2.15/controllers/zookeepercluster_controller.go
  readme: https://github.com/pravega/zookeeper-operator/blob/v0.2.15/README.md
  upgrade: https://github.com/pravega/zookeeper-operator/blob/v0.2.15/doc/operator-upgrade.md

operator:
  images: zookeeper-operator
  # Stackable's operator has the same image name.
  when: "!operator.image.contains('stackable')"
  watches: operator.env.WATCH_NAMESPACE
  downgrade: allowed
  source: upgrade
  rules:
    - rule: manual-step
      severity: disruptive
      when: crossed(operator.version, '0.2.9')
      message: From 0.2.9 the operator manages service accounts, and stalls without the right to
      fix: Upgrade with the chart, or add serviceaccounts to the operator's role first
      source: upgrade
    - rule: restart
      when: catalogue.data.podChanges.exists(v, changed(operator.version.atLeast(v)))
      path: spec.template.spec.containers[].image
      message: This step restarts the datastores that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: upgrade

datastores:
  - group: zookeeper.pravega.io
    kind: ZookeeperCluster
    engine: ZooKeeper
    knobs:
      # The vendor's tags are operator versions: 0.2.15 holds ZooKeeper 3.7.1.
      zookeeper: {role: engine, path: spec.image.tag, default: "{{release.defaultTag}}", once: true, source: types}
    let:
      op: "hasOperator ? operator.version : catalogue.data.newest"
      server: coalesce(catalogue.data.servers[string(zookeeper.value)], zookeeper.version)
      repository: coalesce(spec.image.repository, 'pravega/zookeeper')
      ephemeral: spec.storageType.lowerAscii() == 'ephemeral'
      deletesClaims: "!ephemeral && spec.persistence.reclaimPolicy == 'Delete'"
      account: coalesce(spec.pod.serviceAccountName, 'default')
      conditions: status.conditions.filter(c, c.status == 'True').map(c, c.type)
      membersReady: >-
        'PodsReady' in conditions && !('Upgrading' in conditions) && !('Error' in conditions)
        && status.readyReplicas == coalesce(spec.replicas, 3)
      ready: membersReady && status.currentVersion == zookeeper.value
    images:
      - name: zookeeper
        path: [spec.image.repository, spec.image.tag]
        value: repository + ':' + string(zookeeper.value)
      - "spec.containers[].image"
      - "spec.initContainers[].image"
    workloads:
      - name: "{{name}}"
        members: {path: spec.replicas, default: 3}
        resources: spec.pod.resources
        order: by ordinal, blind to the leader
        outage: members < 3
        source: pods
        let:
          probe: {initialDelaySeconds: 10, periodSeconds: 10, failureThreshold: 3, timeoutSeconds: 10}
          ports: [{name: client, containerPort: 2181}, {name: quorum, containerPort: 2888},
                  {name: leader-election, containerPort: 3888}, {name: metrics, containerPort: 7000},
                  {name: admin-server, containerPort: 8080}]
        inputs:
          - {path: spec.image.tag, name: version, value: string(zookeeper.value)}
          - {path: spec.image.repository, value: repository}
          - {path: spec.image.pullPolicy, default: Always}
          - name: the operator's pod template
            value: catalogue.data.podChanges.filter(v, operator.version.atLeast(v)).last()
          - name: pod labels
            path: [spec.labels, spec.pod.labels]
            value: >-
              omit(merge({'release': name}, spec.labels,
                         op.atLeast('0.2.15') ? merge({'release': name}, spec.pod.labels) : null), ['app', 'kind'])
          # The defaults that are missing go after the written ports, so writing one out can reorder them.
          - path: spec.ports
            value: >-
              [spec.ports, ports.filter(p, !spec.ports.exists(w, w.name == p.name))].flatten()
              .map(p, merge({'protocol': 'TCP'}, p))
          - path: spec.pod.affinity
            default: >-
              {{ {'podAntiAffinity': {'preferredDuringSchedulingIgnoredDuringExecution': [{'weight': 20,
              'podAffinityTerm': {'topologyKey': 'kubernetes.io/hostname', 'labelSelector': {'matchExpressions':
              [{'key': 'app', 'operator': 'In', 'values': [name]}]} } }]} } }}
          - spec.pod.nodeSelector
          - spec.pod.tolerations
          - spec.pod.resources
          - {path: spec.pod.env, compare: pod}
          - {path: spec.pod.terminationGracePeriodSeconds, default: 30}
          - {path: spec.pod.serviceAccountName, value: account}
          - {path: spec.pod.annotations, except: restartTime}  # the operator writes that one
          - {path: spec.pod.securityContext, when: op.atLeast('0.2.11')}
          - {path: spec.pod.topologySpreadConstraints, when: op.atLeast('0.2.15')}
          - {path: spec.probes.readinessProbe, default: "{{probe}}", fill: {successThreshold: 1}}
          - {path: spec.probes.livenessProbe, default: "{{probe}}", except: successThreshold}
          - {path: spec.containers, compare: pod}
          - {path: spec.initContainers, compare: pod}
          - {path: spec.volumes, compare: pod}
          - spec.volumeMounts
          # The other way round, the API server refuses the StatefulSet.
          - {path: spec.storageType, differs: ephemeral && !old(ephemeral)}
          - {path: spec.ephemeral, when: ephemeral}
          - path: spec.triggerRollingRestart
            differs: spec.triggerRollingRestart && !old(spec.triggerRollingRestart)
            source: controller
        volumes:
          - size: {path: spec.persistence.spec.resources.requests.storage, default: 20Gi, when: "!ephemeral"}
            class: spec.persistence.spec.storageClassName
            growth:
              - rule: edit-ignored
                path: spec.persistence.spec.resources
                message: The operator never resizes PVCs, so they keep their size
                fix: Raise each PVC data-{{name}}-N by hand
                source: sync
        rules:
          - rule: data-deleted
            severity: advice
            when: deletesClaims && members < old(members)
            path: spec.replicas
            message: The PVCs of the members that go are deleted; each that stays holds all the data
            fix: Set persistence.reclaimPolicy to Retain to keep them
            source: controller
    fields:
      live: [spec.adminServerService, spec.clientService, spec.headlessService, spec.domainName,
             spec.persistence.reclaimPolicy]
      deferred:
        - path: spec.config
          fill: >-
            {{ merge(catalogue.data.config, {'minSessionTimeout': 2 * coalesce(spec.config.tickTime, 2000),
            'maxSessionTimeout': 20 * coalesce(spec.config.tickTime, 2000)}) }}
          message: The ConfigMap changes, but no member restarts to read it
          fix: &restart Set spec.triggerRollingRestart when a roll suits you
          source: controller
        - {path: spec.kubernetesClusterDomain, default: cluster.local, fix: *restart, source: pods}
      ignored:
        - path: spec.maxUnavailableReplicas
          default: 1
          message: The operator never updates the PodDisruptionBudget
          fix: Delete the PodDisruptionBudget {{name}}, and the operator makes a new one
          source: controller
        - path: spec.pod.imagePullSecrets
          when: account == 'default'
          message: Pull secrets go on the pods' service account, and the operator leaves the default one alone
          fix: Name an account in spec.pod.serviceAccountName
          source: controller
        - &claim
          path: spec.persistence.spec
          except: [accessModes, resources]
          when: "!ephemeral && !old(ephemeral)"
          message: The operator never updates the PVC template, so old and new PVCs stay as they were
          fix: Revert the edit, or move the data to a new cluster
          source: sync
        - {<<: *claim, path: spec.persistence.annotations, except: []}
    gates:
      - {path: [spec.pod.annotations, spec.probes], since: 0.2.10, source: pods}
      - {path: [spec.pod.securityContext, spec.initContainers, spec.volumeMounts], since: 0.2.11, source: pods}
      - {path: spec.pod.topologySpreadConstraints, since: 0.2.15, source: pods}

    rules:
      - rule: immutable-field
        when: changed(ephemeral) && !ephemeral
        path: spec.storageType
        message: The StatefulSet cannot gain a PVC template, so every update fails, in the operator's log only
        fix: Keep ephemeral storage, or move the data to a new cluster
        source: sync
      - rule: edit-ignored
        when: changed(ephemeral) && ephemeral
        path: spec.storageType
        message: The members restart, but the StatefulSet keeps its PVC template and they keep their PVCs
        fix: Revert the edit, or make a new cluster
        source: sync
      - rule: spec-rejected
        when: spec.replicas != null && spec.replicas < 1
        path: spec.replicas
        message: A ZookeeperCluster needs at least one member; it cannot be paused
        fix: Set spec.replicas to 1 or more
        source: types
      - rule: spec-rejected
        when: changed(zookeeper.value) && old('Upgrading' in conditions)
        path: spec.image.tag
        message: An upgrade is still under way, and the operator tracks one at a time
        fix: Wait until the condition Upgrading is False
        source: readme
      - rule: spec-rejected
        when: changed(zookeeper.value) && old('Error' in conditions)
        path: spec.image.tag
        message: After a failed upgrade the operator no longer updates the StatefulSet
        fix: Set the image on the StatefulSet {{name}} by hand until its pods are ready
        source: controller
      - rule: engine-downgrade
        severity: advice
        when: changed(zookeeper.value) && major(server) == major(old(server)) && server.below(old(server))
        path: spec.image.tag
        message: ZooKeeper goes back from {{old(server)}} to {{server}}, and the operator checks nothing
        fix: Pin spec.image.tag, since the default trails the operator; copy a snapshot before going back a minor
        source: types
    removed:
      - rule: data-deleted
        when: deletesClaims || ephemeral
        message: "{{ephemeral ? 'Its storage is ephemeral' : 'Its reclaim policy is Delete'}}, so the data goes with it"
        fix: Keep the resource, or first deploy it with persistent storage and reclaimPolicy Retain
        source: controller
    set:
      config: {path: spec.config, format: map}
    view:
      config: "{{empty(spec.config) ? 'defaults' : spec.config.keys()}}"
      exposure: "{{spec.adminServerService.external ? 'admin server by LoadBalancer' : 'ClusterIP'}}"
      secrets: none
      backup: none
      monitoring: Prometheus port
      deletion: "{{deletesClaims || ephemeral ? 'deletes volumes' : 'keeps volumes'}}"
      state: >-
        {{metadata.deletionTimestamp != null ? 'deleting' : 'Error' in conditions ? 'error' : ready ? 'ready'
        : empty(status.currentVersion) ? 'creating' : 'updating'}}
    settled:
      # currentVersion stays behind for good if the tag changed while a member was unready, so the pods count too.
      let:
        podsHaveTag: "!empty(pods) && pods.all(pod, pod.spec.containers.exists(c, image(c.image).tag == string(zookeeper.value)))"
      ready: membersReady && (status.currentVersion == zookeeper.value || podsHaveTag)
      failed: "'Error' in conditions"
      message: >-
        {{status.conditions.filter(c, c.type == 'Error').map(c, c.reason)}}: the operator has stopped updating it
      gate: PodsReady is True, Upgrading and Error are not, and status.currentVersion or every pod has the tag

    doctor:
      madeFor: >-
        kind == 'PersistentVolumeClaim' && has(metadata.labels.uid) && name.startsWith('data-' + metadata.labels.app + '-')
          ? metadata.labels.app : null

lifecycle:
  volume-growth: [manual, PVC template edits are ignored; raise each PVC]
  scale-up: [automatic, New members join by dynamic reconfiguration]
  scale-down: [automatic, The highest ordinal leaves the ensemble as it stops]
  config-change: [manual, The ConfigMap is rewritten; triggerRollingRestart applies it]
  orphan-claims: [flag, "persistence.reclaimPolicy: Delete"]
  stuck-rollout: [manual, After 10 minutes without progress the StatefulSet is no longer updated]
  leader-last: [manual, Restarts go by ordinal]
  many-namespaces: [flag, WATCH_NAMESPACE; all by default]
  secrets: [manual, Only through pod.env and volumes]
  monitoring: [automatic, Prometheus metrics on port 7000]
  encryption: [manual, Only through config.additionalConfig and volumes]
  autoscaling: [manual, None]
