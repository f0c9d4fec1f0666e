format: 1
title: Elastic Cloud on Kubernetes

sources:
  pods: https://github.com/elastic/cloud-on-k8s/blob/v3.5.0/pkg/controller/elasticsearch/nodespec/podspec.go
  webhook: https://github.com/elastic/cloud-on-k8s/tree/v3.5.0/pkg/controller/elasticsearch/validation
  steps: https://github.com/elastic/cloud-on-k8s/blob/v3.5.0/pkg/controller/elasticsearch/version/supported_versions.go
  keystore: https://github.com/elastic/cloud-on-k8s/blob/v3.5.0/pkg/controller/elasticsearch/initcontainer/keystore.go
  known-issues: https://github.com/elastic/cloud-on-k8s/blob/v3.5.0/docs/release-notes/known-issues.md
  breaking: https://github.com/elastic/cloud-on-k8s/blob/v3.5.0/docs/release-notes/breaking-changes.md
  readme: https://github.com/elastic/cloud-on-k8s/blob/v3.5.0/README.md
  types: https://github.com/elastic/cloud-on-k8s/blob/v3.5.0/pkg/apis/elasticsearch/v1/elasticsearch_types.go
  upgrade: https://www.elastic.co/docs/deploy-manage/upgrade/orchestrator/upgrade-cloud-on-k8s

operator:
  images: [eck-operator, eck-operator-*]
  let:
    file: lookup('ConfigMap', coalesce(byKey(spec.template.spec.volumes, 'name').conf.configMap.name, metadata.name))
    variables: >-
      byKey(operator.env.keys().map(k, {'flag': k.lowerAscii().replace('_', '-'), 'value': operator.env[k]}), 'flag')
      .transformMap(flag, entry, entry.value)
  # A flag wins over a variable, and that over the configuration file.
  settings: merge(yaml(coalesce(file.data['eck.yaml'], '{}')), variables, operator.flags)
  watches: operator.settings.namespaces
  crdWindow: 0
  source: upgrade
  rules:
    - rule: known-bad-release
      when: >-
        image(operator.image).name.contains('fips')
        && operator.version.atLeast('2.9.0') && operator.version.below('3.3.2')
      values: "'fips'"
      message: The FIPS images from 2.9.0 to 3.3.1 were built without validated cryptography
      fix: Use 3.4.0 or newer
      source: known-issues
    - rule: manual-step
      severity: advice
      when: crossed(operator.version, '1.7')
      message: The CRDs of 1.7 cannot be applied over older ones
      fix: Install them with kubectl replace
      source: upgrade
    - rule: restart
      when: catalogue.data.podChanges.exists(v, changed(operator.version.atLeast(v)))
      path: spec.template.spec.containers[].image
      message: This step restarts the datastores that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: upgrade

datastores:
  - group: elasticsearch.k8s.elastic.co
    kind: Elasticsearch
    engine: Elasticsearch
    knobs:
      elasticsearch: {role: engine, path: spec.version, source: readme}
    let:
      op: "hasOperator ? operator.version : catalogue.data.newest"
      settings: "hasOperator ? operator.settings : {}"
      es: elasticsearch.version
      # The lowest version that runs, which trails the spec while an upgrade is under way.
      running: old(coalesce(status.version, es))
      floor: last(engineFile.stops.filter(s, s.to == string(major(es)))).from
      ubi: string(coalesce(settings['ubi-only'], false)) == 'true' || settings['container-suffix'] == '-ubi'
      suffix: >-
        !ubi ? coalesce(settings['container-suffix'], '') : es.atLeast('9') ? ''
        : es.atLeast('8.12') || es.atLeast('7.17.16') && es.below('8') ? '-ubi' : '-ubi8'
      registry: coalesce(settings['container-registry'], 'docker.elastic.co')
      serverImage: >-
        coalesce(spec.image, [registry, coalesce(settings['container-repository'], 'elasticsearch'),
                              'elasticsearch' + suffix + ':' + string(spec.version)].join('/'))
      configs: byKey(spec.nodeSets, 'name').transformMap(key, s, dotted(s.config))
      # From node.roles, or from the switches that came before it.
      roles: >-
        configs.transformMap(key, c, c['node.roles'] != null ? [c['node.roles']].flatten().join(',')
        : ['master', 'data', 'voting_only'].filter(r, bool(coalesce(c['node.' + r], r != 'voting_only'))).join(','))
      sets: >-
        byKey(spec.nodeSets, 'name').transformMap(key, s, {
          'count': coalesce(s.count, 0), 'config': configs[key], 'master': roles[key].contains('master'),
          'data': roles[key].contains('data'), 'voter': roles[key].contains('voting_only')})
      beats: registry + '/' + coalesce(settings['container-repository'], 'beats')
      masters: sets.values().filter(s, s.master).map(s, s.count).sum()
      dataNodes: sets.values().filter(s, s.data).map(s, s.count).sum()
      zoneKeys: >-
        spec.nodeSets.filter(s, s.zoneAwareness != null)
        .map(s, coalesce(s.zoneAwareness.topologyKey, 'topology.kubernetes.io/zone')).distinct()
      monitors: "[spec.monitoring.metrics.elasticsearchRefs, spec.monitoring.logs.elasticsearchRefs].flatten()"
      usesApiKeys: spec.remoteClusters.exists(c, c.apiKey != null)
      httpTls: "!spec.http.tls.selfSignedCertificate.disabled || !empty(spec.http.tls.certificate.secretName)"
      reloadsSecrets: >-
        metadata.annotations['eck.k8s.elastic.co/file-based-secure-settings'] == 'true'
        && op.atLeast('3.5') && es.atLeast('9.5')
      trigger: metadata.annotations['eck.k8s.elastic.co/restart-trigger']
      paused: >-
        metadata.annotations['eck.k8s.elastic.co/managed'] == 'false'
        || metadata.annotations['common.k8s.elastic.co/pause'] == 'true'
        || metadata.annotations['eck.k8s.elastic.co/pause-orchestration'] == 'true' && op.atLeast('3.5')
      keepsClaims: spec.volumeClaimDeletePolicy == 'DeleteOnScaledownOnly'
      # One data node has nowhere to put replicas, so it may stay yellow.
      ready: >-
        status.phase == 'Ready' && status.version == spec.version
        && (status.health == 'green' || status.health == 'yellow' && dataNodes <= 1)
        && coalesce(status.observedGeneration, metadata.generation) == metadata.generation
    images:
      - name: elasticsearch
        path: spec.image
        value: serverImage
        when: spec.nodeSets.exists(s, byKey(s.podTemplate.spec.containers, 'name').elasticsearch.image == null)
      - name: metricbeat
        when: "!empty(spec.monitoring.metrics.elasticsearchRefs)"
        value: beats + '/metricbeat' + suffix + ':' + es
      - name: filebeat
        when: "!empty(spec.monitoring.logs.elasticsearchRefs)"
        value: beats + '/filebeat' + suffix + ':' + es
      - "spec.nodeSets[].podTemplate.spec.containers[].image"
      - "spec.nodeSets[].podTemplate.spec.initContainers[].image"
    workloads:
      - name: "{{name}}-es-{{item.name}}"
        each: "spec.nodeSets[]"
        let:
          node: sets[item.name]
          pod: item.podTemplate.spec
          main: byKey(pod.containers, 'name').elasticsearch
          suspended: >-
            metadata.annotations['eck.k8s.elastic.co/suspend'].findAll('[^, ]+')
            .filter(p, p.matches('^' + name + '-es-' + item.name + '-[0-9]+$'))
          asked: merge(main.resources, item.resources)
          compute: "empty(asked) ? {'requests': {'memory': '2Gi'}, 'limits': {'memory': '2Gi'}} : asked"
          spread: >-
            {'podAntiAffinity': {'preferredDuringSchedulingIgnoredDuringExecution': [{'weight': 100, 'podAffinityTerm':
            {'topologyKey': 'kubernetes.io/hostname',
             'labelSelector': {'matchLabels': {'elasticsearch.k8s.elastic.co/cluster-name': name}}}}]}}
        role: >-
          {{node.master && node.data ? 'master and data' : node.master ? 'master' : node.data ? 'data'
          : 'coordinating'}}
        members: {path: item.count, default: 0}
        resources: {path: ["item.podTemplate.spec.containers[0].resources", item.resources], value: compute}
        order: masters last
        outage: members > 0 && (node.master && masters < 3 || node.data && dataNodes < 2)
        held: paused || spec.updateStrategy.changeBudget.maxUnavailable == 0
        source: pods
        inputs:
          # With fewer than three masters an upgrade deletes every pod at once.
          - {path: spec.version, outage: masters < 3}
          - {path: spec.image, value: "coalesce(main.image, serverImage)"}
          - {path: item.config, value: node.config, compare: exact}
          - {path: item.resources, name: resources, value: compute}
          - path: item.podTemplate
            compare: pod
            value: >-
              merge({'spec': {'terminationGracePeriodSeconds': 180}}, item.podTemplate, {'spec': {
                'affinity': coalesce(pod.affinity, spread),
                'containers': pod.containers.map(c, c.name == 'elasticsearch' ? omit(c, ['resources', 'image']) : c)
                              + (main == null ? [{'name': 'elasticsearch'}] : [])}})
            except: metadata.creationTimestamp
          # One node set's zone awareness gives the pods of all a ZONE variable.
          - path: item.zoneAwareness
            when: op.atLeast('3.4')
            value: >-
              {'topologyKey': zoneKeys, 'own': item.zoneAwareness == null ? null : 'on',
               'zones': item.zoneAwareness.zones}
          - {path: spec.http.tls, name: HTTP TLS, value: "httpTls ? 'on' : 'off'"}
          - spec.http.tls.client.authentication
          - spec.transport.tls.selfSignedCertificates.disabled
          - spec.remoteClusterServer.enabled
          - {path: spec.remoteClusters, name: remote cluster API keys, value: usesApiKeys}
          - spec.monitoring
          - {name: the monitoring sidecars' images, when: "!empty(monitors)", value: "[beats, suffix]"}
          - path: spec.secureSettings
            when: "!reloadsSecrets"
            value: >-
              spec.secureSettings.map(s, {'secret': s.secretName, 'entries': s.entries,
                'values': pick(secret(s.secretName), empty(s.entries) ? ['*'] : s.entries.map(e, e.key))})
            compare: unordered
          - path: metadata.annotations["eck.k8s.elastic.co/restart-trigger"]
            name: restart-trigger
            differs: op.atLeast('3.4') && !empty(trigger) && changed(trigger)
          - {path: 'metadata.annotations["eck.k8s.elastic.co/downward-node-labels"]', name: downward-node-labels}
          - name: suspended pods
            path: metadata.annotations["eck.k8s.elastic.co/suspend"]
            differs: suspended.exists(p, !(p in old(suspended)))
          - name: propagated labels
            path: metadata.labels
            when: op.atLeast('3.1')
            value: >-
              pick(metadata.labels, metadata.annotations['eck.k8s.alpha.elastic.co/propagate-labels'].findAll('[^, ]+'))
          - name: propagated annotations
            path: metadata.annotations
            when: op.atLeast('3.1')
            value: >-
              pick(omit(metadata.annotations, ['*.elastic.co/*', 'kubectl.kubernetes.io/last-applied-configuration']),
                   metadata.annotations['eck.k8s.alpha.elastic.co/propagate-annotations'].findAll('[^, ]+'))
          # auto-detect means true everywhere but on OpenShift.
          - name: set-default-security-context
            when: es.atLeast('8') && pod.securityContext == null
            value: string(coalesce(settings['set-default-security-context'], true)) != 'false'
          - name: the operator's pod template
            value: catalogue.data.podChanges.filter(v, operator.version.atLeast(v)).last()
            source: upgrade
          - name: the operator's monitoring sidecars
            when: "!empty(monitors)"
            value: catalogue.data.sidecarChanges.filter(v, operator.version.atLeast(v)).last()
            source: upgrade
          - name: the operator's keystore script
            when: "!empty(spec.secureSettings) || usesApiKeys"
            value: "operator.version.atLeast('3.5') ? '3.5' : 'older'"
            source: keystore
        volumes:
          - name: elasticsearch-data
            size:
              value: "'1Gi'"
              when: empty(item.volumeClaimTemplates) && !pod.volumes.exists(v, v.name == 'elasticsearch-data')
          - each: "item.volumeClaimTemplates[]"
            name: "{{item.metadata.name}}"
            size: item.spec.resources.requests.storage
            class: item.spec.storageClassName
        fields:
          refused:
            - path: item.volumeClaimTemplates
              value: >-
                item.volumeClaimTemplates.map(t, merge(omit(t, ['status']), {'spec': {'resources': 'any'}}))
              message: The webhook refuses any edit to PVC templates but their size, even writing out the default
              fix: Rename the node set in the same edit, and the operator moves the data to new volumes
              source: webhook
        rules:
          - rule: data-deleted
            severity: advice
            when: members < old(members) && dataNodes > 0
            path: item.count
            message: The PVCs of the nodes that go are deleted, once their shards have moved
            fix: Check that the other nodes have room for the shards and their replicas
            source: types
          - rule: manual-step
            severity: blocked
            when: old(node.data) && !node.data
            path: item.config
            message: A node that loses its data role does not start while its volume still holds shards
            fix: Rename the node set in the same edit, so that the shards move first
            source: types
          - rule: spec-rejected
            when: >-
              node.config['node.roles'] != null
              && (es.below('7.9') || !empty(pick(node.config, catalogue.data.roleSwitches)))
            path: item.config
            message: node.roles needs Elasticsearch 7.9, and cannot be mixed with switches such as node.master
            fix: "Use {{es.below('7.9') ? 'the switches' : 'node.roles'}} alone"
            source: webhook
          - rule: feature-gated
            when: es.atLeast('8') && !empty(pick(node.config, catalogue.data.roleSwitches))
            path: item.config
            values: pick(node.config, catalogue.data.roleSwitches)
            message: Elasticsearch 8 does not start with {{pick(node.config, catalogue.data.roleSwitches).keys()}}
            fix: Replace them with node.roles while on 7.17
            source: https://www.elastic.co/guide/en/elasticsearch/reference/8.19/migrating-8.0.html
          - rule: spec-rejected
            when: >-
              !item.volumeClaimTemplates.exists(t, t.metadata.name == 'elasticsearch-data')
              && item.volumeClaimTemplates.exists(t,
                 !pod.containers.exists(c, c.volumeMounts.exists(m, m.name == t.metadata.name)))
            path: item.volumeClaimTemplates
            message: No container mounts this PVC, so the webhook refuses it
            fix: Name the data PVC elasticsearch-data
            source: webhook
          - rule: immutable-field
            when: >-
              crossed(operator.version, '3.4') && empty(item.volumeClaimTemplates)
              && byKey(pod.volumes, 'name')['elasticsearch-data'].persistentVolumeClaim != null
            path: item.podTemplate.spec.volumes
            message: From 3.4 this volume replaces the default PVC template, which the StatefulSet cannot lose
            fix: Remove the volume elasticsearch-data from the pod template first; it was never used
            source: breaking
        removed:
          - rule: data-deleted
            severity: advice
            when: node.data
            message: The node set {{item.name}} goes, and its PVCs are deleted once its shards have moved
            fix: Check that the other nodes have room for the shards and their replicas
            source: types
    fields:
      live: [spec.http.service, spec.transport, spec.remoteClusterServer, spec.auth, spec.updateStrategy,
             spec.podDisruptionBudget, spec.serviceAccountName, spec.volumeClaimDeletePolicy, spec.revisionHistoryLimit,
             "spec.nodeSets[].name"]
    gates:
      - {path: "spec.nodeSets[].zoneAwareness", counts: present, since: "3.4", source: types,
         message: zoneAwareness does nothing before operator 3.4, fix: Upgrade the operator first}
      - {path: "spec.nodeSets[].resources", since: "3.5", source: types,
         message: A node set's own resources field does nothing before operator 3.5,
         fix: Set them on the elasticsearch container in podTemplate}
      - {path: [spec.remoteClusterServer.enabled, "spec.remoteClusters[].apiKey"], counts: present, except: false,
         since: "2.16", source: types,
         message: Remote clusters with API keys need operator 2.16, fix: Upgrade the operator first}

    rules:
      - rule: engine-skip
        when: changed(es) && major(es) > major(running) && running.below(floor)
        path: spec.version
        message: Elasticsearch {{major(es)}} can only be reached from {{floor}} or newer, and {{running}} runs
        fix: Upgrade to the last release of each major in turn, and let each upgrade finish
        source: steps
      - rule: engine-skip
        when: changed(es) && has(floor) && running.atLeast(floor) && engineFile.stops.exists(s, s.to.contains('.') && es.atLeast(s.to) && running.below(s.from))
        path: spec.version
        message: The operator accepts this step, but from 9.1 Elasticsearch refuses to start on the data of 8.18
        fix: Upgrade to 8.19 first
        source: https://github.com/elastic/elasticsearch/issues/121693
      - rule: engine-downgrade
        let:
          waived: metadata.annotations['eck.k8s.elastic.co/disable-downgrade-validation'] == 'true'
        when: changed(es) && es.below(old(es)) && (!waived || major(es) < major(running))
        path: spec.version
        message: Elasticsearch cannot go back from {{old(es)}} to {{es}}, not even by a patch
        fix: Stay on {{old(es)}}, or restore a snapshot into a new cluster
        source: webhook
      - rule: one-way
        when: changed(es) && old(es).below(es)
        path: spec.version
        message: Elasticsearch cannot go back from {{es}}
        fix: >-
          Take a snapshot first{{major(es) > major(old(es)) ? ', and clear what the Upgrade Assistant reports' : ''}}
        source: webhook
      - rule: version-skew
        let:
          tagged: image(spec.image).tag.find('^[6-9]\\.[0-9]+\\.[0-9]+')
        when: "!empty(tagged) && !es.within(tagged)"
        path: spec.image
        values: "[tagged, es]"
        message: The image holds {{tagged}}, but the operator configures and checks the cluster as {{es}}
        fix: Move spec.version and spec.image together
        source: types
      - rule: known-bad-release
        when: changed(operator.version) && operator.version.within('3.3')
        values: operator.version
        message: An upgrade to 3.3.0, 3.3.1 or 3.3.2 can leave certificates that nodes and clients reject
        fix: Go straight to 3.4.0 or newer
        source: known-issues
      - rule: spec-rejected
        when: "!sets.values().exists(s, s.master && !s.voter && s.count > 0)"
        path: spec.nodeSets
        values: "'no master'"
        message: The webhook refuses a cluster with no node that can be master
        fix: Give a node set the master role and a count of at least 1
        source: webhook
      - rule: spec-rejected
        when: dataNodes == 0 && old(dataNodes) > 0
        path: spec.nodeSets
        message: No data node is left to take the shards, so the operator waits for ever to remove the old ones
        fix: Keep a node set with a data role
        source: types
      - rule: spec-rejected
        when: size(sets) < size(spec.nodeSets) || size(name) > 36 || spec.nodeSets.exists(s, size(name + s.name) > 47)
        path: spec.nodeSets
        values: sets.keys()
        message: The webhook refuses node sets of the same name, and names too long for the pods' labels
        fix: Use distinct names, at most 36 characters for the cluster and 47 with a node set's
        source: webhook
      - rule: spec-rejected
        when: size(zoneKeys) > 1
        path: spec.nodeSets
        values: zoneKeys
        message: The webhook refuses node sets with different topology keys ({{zoneKeys}})
        fix: Use one zoneAwareness.topologyKey
        source: webhook
      - rule: spec-rejected
        when: (spec.remoteClusterServer.enabled || usesApiKeys) && es.below('8.10')
        path: [spec.remoteClusterServer, spec.remoteClusters]
        message: Remote clusters with API keys need Elasticsearch 8.10
        fix: Upgrade Elasticsearch first
        source: webhook
      - rule: spec-rejected
        when: "!empty(monitors) && es.below('7.14')"
        path: spec.monitoring
        message: Stack monitoring needs Elasticsearch 7.14
        fix: Upgrade Elasticsearch first
        source: webhook
      - rule: spec-rejected
        when: spec.http.tls.client.authentication && !httpTls
        path: spec.http.tls.client
        message: Client certificates need TLS, which is switched off
        fix: Switch HTTP TLS on
        source: webhook
      - rule: feature-gated
        when: changed(trigger) && !empty(trigger) && op.below('3.4')
        path: metadata.annotations["eck.k8s.elastic.co/restart-trigger"]
        message: The restart trigger does nothing before operator 3.4
        fix: Change an annotation in each podTemplate instead
        source: types
      - rule: secret-changed
        severity: disruptive
        let:
          login: secret(name + '-es-elastic-user')
        when: login != null && old(login) != null && changed(login)
        message: The operator gives the elastic user the new password, so clients with the old one are locked out
        fix: Keep the old value of {{name}}-es-elastic-user, or update the clients with it
        source: types
      - rule: secret-changed
        severity: disruptive
        when: changed(spec.auth.disableElasticUser) && spec.auth.disableElasticUser
        path: spec.auth.disableElasticUser
        message: The elastic user is removed, so clients that log in with it are locked out
        fix: Move them to users of their own first
        source: types
      - rule: edit-deferred
        severity: unknown
        when: old(paused) && !paused
        path: metadata.annotations
        message: Reconciliation resumes, and any restart that the pause held back starts now
        fix: Compare with the state from before the pause to see whether one is waiting, then accept this
        source: upgrade
    removed:
      - rule: data-deleted
        when: "!keepsClaims"
        message: Its PVCs are deleted with it, and every index with them
        fix: "Keep the resource, or first deploy volumeClaimDeletePolicy: DeleteOnScaledownOnly"
        source: types
    set:
      container: {path: item.podTemplate.spec.containers, name: elasticsearch}
      config: {path: item.config, format: map}
    view:
      config: "{{coalesce(sets.values().map(s, s.config.keys()).flatten().distinct().join(', '), 'defaults')}}"
      exposure: "{{coalesce(spec.http.service.spec.type, 'ClusterIP')}}"
      tls: "{{httpTls ? 'required' : 'between nodes only'}}"
      secrets: >-
        {{[name + '-es-elastic-user', spec.http.tls.certificate.secretName, spec.secureSettings.map(s, s.secretName),
        spec.auth.fileRealm.map(s, s.secretName)].flatten()}}
      monitoring: "{{empty(monitors) ? 'off' : 'stack monitoring'}}"
      deletion: "{{keepsClaims ? 'keeps volumes' : 'deletes volumes'}}"
      state: >-
        {{metadata.deletionTimestamp != null ? 'deleting' : paused ? 'paused'
        : status.phase in ['Invalid', 'Stalled'] || status.health == 'red' ? 'error'
        : status.phase == 'Ready' ? 'ready' : empty(status.version) ? 'creating' : 'updating'}}
    settled:
      ready: ready
      failed: status.phase in ['Invalid', 'Stalled']
      waiting: paused
      message: "phase {{status.phase}}: {{status.conditions.filter(c, c.status == 'False').map(c, c.message)}}"
      gate: >-
        phase Ready and health {{dataNodes <= 1 ? 'green or yellow' : 'green'}} at the new generation, with status.version at the target

    doctor:
      # Secrets that are copied for an association bear the label too, under other names.
      madeFor: >-
        cel.bind(cluster, metadata.labels['elasticsearch.k8s.elastic.co/cluster-name'],
          has(cluster) && (kind != 'Secret' || name.startsWith(cluster + '-es-')) ? cluster : null)
      credentials: {secrets: "name + '-es-elastic-user'", keys: [elastic]}

lifecycle:
  volume-growth: [automatic, If the class can expand; pods are kept]
  scale-up: [automatic, Masters join one at a time]
  scale-down: [automatic, Shards move off a node before it goes]
  config-change: [automatic, The node set rolls]
  orphan-claims: [automatic, "Deleted on scale-down, and by default with the cluster"]
  stuck-rollout: [automatic, A node set whose pods are all pending or crashing is restarted at once]
  leader-last: [automatic, Masters go last]
  many-namespaces: [flag, "--namespaces; all by default"]
  secrets: [automatic, A change to secure settings rolls the nodes; file realm users change live]
  monitoring: [flag, spec.monitoring adds sidecars]
  encryption: [automatic, TLS is on and its certificates are renewed]
  autoscaling: [flag, "An ElasticsearchAutoscaler, with an enterprise licence"]
