format: 1
title: Altinity Operator for ClickHouse

sources:
  upgrade: https://github.com/Altinity/clickhouse-operator/blob/release-0.25.6/docs/operator_upgrade.md
  readme: https://github.com/Altinity/clickhouse-operator/blob/release-0.25.6/README.md
  policy: https://github.com/Altinity/clickhouse-operator/blob/release-0.25.6/pkg/model/chop_config.go
  layout: https://github.com/Altinity/clickhouse-operator/tree/release-0.25.6/pkg/model/chi/normalizer
  pods: https://github.com/Altinity/clickhouse-operator/tree/release-0.25.6/pkg/model/common/creator
  controller: https://github.com/Altinity/clickhouse-operator/tree/release-0.25.6/pkg/controller/chi
  deleter: https://github.com/Altinity/clickhouse-operator/blob/release-0.25.6/pkg/controller/chi/worker-deleter.go
  keeper: https://github.com/Altinity/clickhouse-operator/blob/release-0.25.6/docs/keeper_migration_from_23_to_24.md
  restarts: https://github.com/Altinity/clickhouse-operator/issues/1845
  versions: https://clickhouse.com/docs/operations/update

operator:
  images: clickhouse-operator
  settings: >-
    first(spec.template.spec.volumes.map(v, has(v.configMap), yaml(lookup('ConfigMap', v.configMap.name).data['config.yaml']))
      .filter(config, has(config)))
  # Left alone, it watches its own namespace, or all of them from kube-system. The names may be regular expressions.
  watches: >-
    cel.bind(listed, dotted(operator.settings.watch), cel.bind(names,
      coalesce(operator.env.WATCH_NAMESPACES, operator.env.WATCH_NAMESPACE,
        (listed['namespaces.include'] + listed.namespaces).join(','), ns == 'kube-system' ? '*' : ns),
      names.matches('[*+?|\\[]') ? '*' : names.replace(':', ',')))
  downgrade: allowed
  source: upgrade
  rules:
    - rule: manual-step
      severity: advice
      when: crossed(operator.version, '0.24')
      path: spec.template.spec.containers[].image
      message: Any ClickHouseKeeperInstallation that this operator runs must be migrated by hand across 0.24
      fix: Look for them with kubectl get chk --all-namespaces
      source: keeper
    - rule: restart
      when: changed(operator.version.atLeast('0.24'))
      path: spec.template.spec.containers[].image
      message: This step restarts the datastores that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: restarts

groups:
  host:
    - name: pod template
      path: spec.templates.podTemplates
      value: "merge(omit(template, 'generateName'), {'spec': {'terminationGracePeriodSeconds': grace}})"
      compare: pod
    # Claim templates are part of the StatefulSet, which is deleted and made anew when they differ.
    - name: claim templates
      path: [spec.templates.volumeClaimTemplates, spec.defaults.storageManagement]
      value: >-
        byKey(host.claims.map(c, c.byOperator ? {'name': c.name} : pick(claimTemplates[c.name], ['name', 'metadata', 'spec'])), 'name')
      compare: pod
    - {name: mounted claims, path: spec.defaults.templates, value: "[host.uses.data, host.uses.log]"}
    - {name: the host's Service name, value: "serviceTemplates[host.uses.replicaServiceTemplate].generateName"}
    - {name: ports, path: spec.templates.hostTemplates, value: ports}
    - {name: labels, path: metadata.labels, value: passedOn.label}
    - {name: annotations, path: metadata.annotations, value: passedOn.annotation}
    - {name: values from Secrets, path: spec.configuration.users, value: "merge(secretFields, pick(localConfig, '*.valueFrom.*'))"}
    - {name: cluster secret, path: "spec.configuration.clusters[].secret", value: clusterSecret}
    - {path: spec.troubleshoot, value: "string(whole.troubleshoot).lowerAscii() in truthy"}
    - {name: startup probe, value: "string(coalesce(host.startupProbe, reconcile.host.wait.probes.startup)).lowerAscii() in truthy"}
    # These stop the server and leave its pod.
    - {name: zookeeper, path: [spec.configuration.zookeeper, "spec.configuration.clusters[].zookeeper"], value: zookeeper, source: policy}
    - {name: settings, path: spec.configuration.settings, differs: "restartKeys.exists(k, k.startsWith('settings/'))", source: policy}
    - {name: files, path: spec.configuration.files, differs: "restartKeys.exists(k, k.startsWith('files/'))", source: policy}
    - {name: profiles, path: spec.configuration.profiles, differs: "restartKeys.exists(k, k.startsWith('profiles/'))", source: policy}
    - {name: quotas, path: spec.configuration.quotas, differs: "restartKeys.exists(k, k.startsWith('quotas/'))", source: policy}
    - name: "restart: RollingUpdate, which acts at every reconciliation"
      path: spec.restart
      differs: whole.restart.lowerAscii() == 'rollingupdate' && reconciles
      source: controller
    - {name: the operator's pod template at 0.24, differs: "changed(operator.version.atLeast('0.24'))", source: restarts}

  host-rules:
    - rule: engine-skip
      when: monthsOn > window && size(hosts) > 1
      path: &image spec.templates.podTemplates[].spec.containers[].image
      values: serverVersion
      message: Versions {{old(series(serverVersion))}} and {{series(serverVersion)}} are over a year apart, and may not work together during the roll
      fix: Stop at a long-term release in between, which belay plan finds, or stop every host for the upgrade
      source: versions
    - rule: engine-downgrade
      when: monthsOn < -window
      path: *image
      values: serverVersion
      message: Going back more than a year, to {{series(serverVersion)}}, is not supported
      fix: Stay on {{old(series(serverVersion))}}, or restore a backup
      source: versions
    - rule: engine-downgrade
      when: monthsOn < 0 && monthsOn >= -window && fact('new-features-used')
      path: *image
      values: serverVersion
      message: Version {{series(serverVersion)}} cannot open data that uses features or formats of {{old(series(serverVersion))}}
      fix: Stay on {{old(series(serverVersion))}}, or restore a backup
      source: versions
    - rule: version-unknown
      when: changed(serverImage) && serverImage != server.value && !(has(serverVersion) && has(old(serverVersion)))
      path: *image
      values: serverImage
      message: The step from {{old(serverImage)}} to {{serverImage}} cannot be judged without both versions
      fix: First pin the version that runs now
      source: versions
    - rule: engine-uncertified
      when: has(serverVersion) && serverVersion.below('21.11') && operator.version.atLeast('0.24')
      path: *image
      values: serverVersion
      message: Operators after 0.23.7 need ClickHouse 21.11 or newer
      fix: Upgrade ClickHouse under operator 0.23.7 first
      source: readme
    - rule: automatic-upgrade
      when: has(serverImage) && image(serverImage).tag in ['', 'latest'] && image(serverImage).digest == ''
      path: [*image, spec.defaults.templates.podTemplate]
      values: serverImage
      message: The image is {{serverImage}}, so any pod that is recreated may come back on a newer version
      fix: Pin the image in a pod template, and name that in defaults.templates.podTemplate
      source: pods
    - rule: spec-rejected
      when: size(undefinedClaims) > 0 && !missesTemplates && hasOperator && empty(status.usedTemplates)
      severity: unknown
      path: spec.templates.volumeClaimTemplates
      values: undefinedClaims
      message: No PVC template in the source is named {{undefinedClaims}}; unless the operator has one of its own, the pods cannot be made
      fix: Define it under templates.volumeClaimTemplates
      source: pods
    - rule: edit-ignored
      changes:
        path: spec.templates.volumeClaimTemplates
        value: host.claims.map(c, omit(claimTemplates[c.name].spec, 'resources'))
        compare: pod
      when: "!changed(host.claims.map(c, c.name))"
      message: The PVCs that exist keep their class and access modes, and the status is Completed all the same
      fix: Revert the edit, or add replicas on the new template and then remove the old ones
      source: controller
    - rule: edit-deferred
      when: editedKeys.exists(k, k.startsWith('files/') && glob(k, ['*.yaml', '*.yml']) && !(k in restartKeys))
      path: spec.configuration.files
      message: A YAML file restarts nothing, so settings in it that the server reads only at start wait for a later restart
      fix: Restart the hosts when it suits you, or put those settings under configuration.settings
      source: policy
    - rule: data-deleted
      severity: disruptive
      changes: {path: spec.templates.podTemplates, value: "[template, host.claims.map(c, c.name)]", compare: pod}
      when: old(!host.isDurable && host.peers == 1) && reconciles && !missesTemplates
      message: A shard's only host keeps its data in the pod, so it comes back empty
      fix: Back up what you need first, and give it a dataVolumeClaimTemplate
      source: pods

  rules:
    - rule: data-deleted
      when: size(lostStores) > 0 && lostClaims.exists(c, c.store in lostStores && !c.retained)
      path: [spec.configuration.clusters, spec.templates.volumeClaimTemplates]
      values: lostStores
      message: >-
        No host keeps the data of {{lostStores}}. The operator moves nothing when a cluster, shard, host or PVC template
        is renamed or removed: it deletes the old PVCs
      fix: Keep the names; or move the data off first, and deploy reclaimPolicy Retain before this change
      source: deleter
    - rule: outage
      when: size(lostStores) > 0 && lostClaims.all(c, !(c.store in lostStores) || c.retained)
      path: [spec.configuration.clusters, spec.templates.volumeClaimTemplates]
      values: lostStores
      message: No host serves the data of {{lostStores}} any more, though the old PVCs are retained
      fix: Keep the names, or move the data off first
      source: deleter
    - rule: data-deleted
      when: size(droppedCopies) > 0 && droppedCopies.exists(c, !c.replicated)
      path: spec.configuration.clusters
      values: droppedCopies.map(c, c.name)
      message: The operator deletes {{droppedCopies.map(c, c.name)}}, and with no zookeeper section no other replica has their tables
      fix: Move the data off first, or deploy reclaimPolicy Retain before this change
      source: deleter
    - rule: data-deleted
      severity: advice
      when: size(droppedCopies) > 0 && droppedCopies.all(c, c.replicated)
      path: spec.configuration.clusters
      values: droppedCopies.map(c, c.name)
      message: The operator deletes {{droppedCopies.map(c, c.name)}}; only what is replicated lives on in the other replicas
      fix: Check that those hosts hold nothing else, and that the others have caught up
      source: deleter
    - rule: spec-rejected
      when: size(badNames) > 0
      path: spec.configuration.clusters
      values: badNames
      message: The CRD refuses the name {{badNames}}
      fix: Name clusters, shards and replicas with at most 15 letters, digits and hyphens
      source: layout
    - rule: secret-changed
      severity: disruptive
      when: size(newPasswords) > 0
      path: spec.configuration.users
      values: newPasswords
      message: The password at {{newPasswords}} changes, and clients that have the old one can no longer log in once a host has read it
      fix: Give the clients the new password at the same time; one from valueFrom is read when a pod next starts
      source: layout
    - rule: field-unclassified
      when: changed(unseenTemplates)
      path: spec.useTemplates
      values: unseenTemplates
      message: The installation gains or loses a template that is not in its namespace in the source, so what that changes is not known
      fix: Add the ClickHouseInstallationTemplate to the source
      source: layout
    - rule: edit-deferred
      when: suspended && changed(omit(spec, 'suspend'))
      path: spec.suspend
      message: While suspend is set, the operator applies no edit
      fix: Unset it when the change should go ahead
      source: controller
    - rule: edit-deferred
      severity: unknown
      when: old(suspended) && !suspended
      path: spec.suspend
      message: The operator now applies every edit that was made while it was suspended, which may restart the hosts
      fix: Compare with the state from before it was suspended, then accept this
      source: controller
    - rule: manual-step
      severity: advice
      when: "!suspended && (old(suspended) || operatorRestarts)"
      path: spec
      values: "'reconciliation'"
      message: This starts a reconciliation, which also applies any earlier edit to labels, annotations or shared templates that was waiting
      fix: If there may be one, apply it when a restart suits you
      source: controller

  # The inputs and rules above judge these, or they take effect without a restart.
  classified:
    - spec.taskID
    - spec.suspend
    - spec.namespaceDomainPattern
    - spec.templating
    - spec.reconciling
    - spec.reconcile
    - spec.useTemplates
    - spec.defaults.replicasUseFQDN
    - spec.templates.serviceTemplates
    - spec.configuration.clusters[].name
    - spec.configuration.clusters[].layout
    - spec.configuration.clusters[].settings
    - spec.configuration.clusters[].files
    - spec.configuration.clusters[].templates
    - spec.configuration.clusters[].schemaPolicy
    - spec.configuration.clusters[].secure
    - spec.configuration.clusters[].insecure
    - spec.configuration.clusters[].pdbManaged
    - spec.configuration.clusters[].pdbMaxUnavailable
    - spec.configuration.clusters[].reconcile

datastores:
  - id: installation
    group: clickhouse.altinity.com
    kind: ClickHouseInstallation
    engine: ClickHouse
    parts:
      shared:
        group: clickhouse.altinity.com
        kind: ClickHouseInstallationTemplate
        when: >-
          (item.spec.templating.policy.lowerAscii() == 'auto' || spec.useTemplates.exists(use, use.name == item.metadata.name))
          && item.spec.templating.chiSelector.all(k, v, metadata.labels[k] == v)
    knobs:
      server: {role: engine, image: true, path: *image, value: "first(hosts).image", source: versions}
    facts:
      new-features-used:
        about: whether anything that the running version introduced has been used or written to disk
        check: read the backward-incompatible changes in ClickHouse's changelog between the two versions

    let:
      product: {prefix: chi, container: clickhouse, image: "clickhouse/clickhouse-server:latest", isKeeper: false}
      truthy: ["1", "true", "yes", "on", enable, enabled]
      settings: "hasOperator ? operator.settings : null"

      # Automatic templates come first, then those that it names, then the resource itself; the later wins.
      sharedByName: "byKey(shared.map(t, {'name': t.metadata.name, 'object': t}), 'name')"
      bases: >-
        shared.filter(t, t.spec.templating.policy.lowerAscii() == 'auto')
        + spec.useTemplates.map(use, use.name in sharedByName, sharedByName[use.name].object)
      unseenTemplates: spec.useTemplates.filter(use, !(use.name in sharedByName))
      missesTemplates: size(unseenTemplates) > 0
      layers: >-
        (bases + [{'metadata': metadata, 'spec': spec}]).map(layer, merge(layer.spec, {
          'label': layer.metadata.labels, 'annotation': layer.metadata.annotations,
          'named': layer.spec.templates.transformMap(kind, list, byKey(list, 'name')),
          'containers': byKey(layer.spec.templates.podTemplates, 'name').transformMap(t, pod, byKey(pod.spec.containers, 'name'))}))
      whole: merge(merge(layers[0], layers[1], layers[2], layers[3]), merge(layers[4], layers[5], layers[6]), last(layers))
      podTemplates: >-
        whole.named.podTemplates.transformMap(t, pod, merge(pod, {'spec': {'containers': values(whole.containers[t])}}))
      claimTemplates: whole.named.volumeClaimTemplates
      serviceTemplates: whole.named.serviceTemplates
      reconcile: merge(whole.reconciling, whole.reconcile)
      storage: whole.defaults.storageManagement
      clusters: "empty(whole.configuration.clusters) ? [{'name': 'cluster'}] : whole.configuration.clusters"

      # Each host of the layout, with what it inherits: from its shard, or from its replica if only replicas are listed.
      places: >-
        clusters.map(cluster, cel.bind(layout, cluster.layout,
          range(([1, layout.shardsCount, size(layout.shards)] + layout.replicas.map(r, max(r.shardsCount, size(r.shards)))).max()).map(s,
            cel.bind(shard, layout.shards[s],
            cel.bind(peers, shard.replicasCount > 0 ? shard.replicasCount : size(shard.replicas) > 0 ? size(shard.replicas)
              : ([1, layout.replicasCount, size(layout.replicas)] + layout.shards.map(o, max(o.replicasCount, size(o.replicas)))).max(),
            range(peers).map(r,
              cel.bind(own, coalesce(shard.replicas[r], layout.replicas[r].shards[s]),
              cel.bind(above, empty(layout.shards) ? layout.replicas[r] : shard,
              cel.bind(names, {'shard': string(coalesce(shard.name, s)), 'replica': string(coalesce(layout.replicas[r].name, r))},
                {'cluster': omit(cluster, 'layout'), 'shard': names.shard, 'replica': names.replica, 's': s, 'r': r, 'peers': peers,
                 'host': string(own.name) in ['', string(s), string(r), string(s) + '-' + string(r)]
                   ? names.shard + '-' + names.replica : string(own.name),
                 'own': own,
                 'local': merge(pick(cluster, ['settings', 'files']), pick(above, ['settings', 'files']), pick(own, ['settings', 'files'])),
                 'uses': merge(whole.defaults.templates, cluster.templates, above.templates, own.templates)}))))))))).flatten(2)
      hosts: >-
        places.map(p, cel.bind(pod, podTemplates[p.uses.podTemplate],
          cel.bind(data, coalesce(p.uses.dataVolumeClaimTemplate, p.uses.volumeClaimTemplate),
          cel.bind(app, coalesce(byKey(pod.spec.containers, 'name')[product.container], first(pod.spec.containers)),
          merge(p, {
            'name': coalesce(pod.generateName, product.prefix + '-{chi}-{cluster}-{host}').replace('{chi}', name).replace('{chk}', name)
              .replace('{cluster}', p.cluster.name).replace('{host}', p.host).replace('{shard}', p.shard).replace('{replica}', p.replica)
              .replace('{shardIndex}', string(p.s)).replace('{replicaIndex}', string(p.r)),
            'image': coalesce(app.image, missesTemplates ? null : product.image),
            'resources': app.resources,
            'startupProbe': p.cluster.reconcile.host.wait.probes.startup,
            'uses': {'data': data, 'log': p.uses.logVolumeClaimTemplate},
            'isDurable': has(data) || app.volumeMounts.exists(m, m.name in claimTemplates || m.mountPath.startsWith('/var/lib/clickhouse')),
            'claims': ([data, p.uses.logVolumeClaimTemplate]
                + (pod.spec.containers + pod.spec.initContainers).map(c, c.volumeMounts.map(m, m.name)).flatten())
              .filter(c, has(c) && c in claimTemplates && !pod.spec.volumes.exists(v, v.name == c)).distinct()
              .map(c, {'name': c,
                       'byOperator': coalesce(claimTemplates[c].provisioner, storage.provisioner) == 'Operator',
                       'retained': coalesce(claimTemplates[c].reclaimPolicy, storage.reclaimPolicy) == 'Retain'})})))))
      badNames: >-
        clusters.map(c, [c] + c.layout.shards + c.layout.replicas).flatten().map(part, string(part.name))
          .filter(n, !n.matches('^[a-zA-Z0-9-]{0,15}$'))

      # A store is one volume of one shard; each of the shard's hosts has a copy in a claim.
      dataClaims: >-
        hosts.map(h, h.claims.map(c, c.name != h.uses.log, {
          'name': c.name + '-' + h.name + '-0', 'store': h.cluster.name + '/' + h.shard + ' (' + c.name + ')', 'retained': c.retained,
          'replicated': product.isKeeper || !empty(h.cluster.zookeeper.nodes + whole.configuration.zookeeper.nodes)})).flatten()
      claimsByName: byKey(dataClaims, 'name')
      keepsStrays: reconcile.cleanup.unknownObjects.pvc.lowerAscii() == 'retain'
      lostClaims: >-
        changed(unseenTemplates) ? []
        : old(dataClaims).map(c, !(c.name in claimsByName), merge(c, {'retained': c.retained || keepsStrays}))
      lostStores: >-
        lostClaims.map(c, c.store).distinct().filter(store, !old(dataClaims).exists(c, c.store == store && c.name in claimsByName))
      droppedCopies: lostClaims.filter(c, !c.retained && !(c.store in lostStores))

      # Configuration by the paths that the restart policy matches. 2048 and "2048" are one value.
      flat: "pick(whole.configuration, ['users', 'profiles', 'quotas', 'settings', 'files']).transformMap(part, entries, dotted(entries))"
      globalConfig: >-
        byKey(omit(flat, 'users').transformList(part, entries, entries.transformList(k, v,
          {'name': part + '/' + k, 'value': [v].flatten().map(one, string(one))})).flatten(), 'name')
      policy: >-
        has(settings.clickhouse.configurationRestartPolicy.rules)
        ? settings.clickhouse.configurationRestartPolicy.rules.map(set, set.version == '*', set.rules + []).flatten()
        : catalogue.data.restartPolicy.filter(r, !has(r.since) || !hasOperator || operator.version.atLeast(r.since)).map(r, omit(r, 'since'))
      secretFields: flat.transformMap(part, entries, pick(entries, ['*.valueFrom.*', '*/k8s_secret_env_*']))
      clusterSecret: >-
        first(clusters.filter(c, empty(c.secret.value)).map(c, has(c.secret.valueFrom) ? c.secret.valueFrom
          : string(c.secret.auto).lowerAscii() in truthy ? c.name : null).filter(source, has(source)))
      passwords: >-
        pick(flat.users, ['*/password', '*/password_*_hex', '*/k8s_secret_*password*', '*/password*.secretKeyRef.key'])
          .transformMap(k, v,
            k.endsWith('.key') ? secret(flat.users[k.substring(0, size(k) - 3) + 'name'])[v]
            : k.contains('/k8s_secret_') ? cel.bind(ref, v.split('/'), size(ref) < 2 ? null : secret(ref[size(ref) - 2])[last(ref)]) : string(v))
      newPasswords: >-
        passwords.filter(k, has(passwords[k]) && has(old(passwords)[k]) && changed(passwords[k])).map(k, k.split('.valueFrom')[0])
      # What deployers add is in a live object and in no render, and never changes.
      passedOn: >-
        {'label': ['helm.toolkit.fluxcd.io/*', 'kustomize.toolkit.fluxcd.io/*'] + (whole.label['app.kubernetes.io/managed-by'] == 'Helm' ? ['app.kubernetes.io/managed-by'] : []),
         'annotation': ['kubectl.kubernetes.io/last-applied-configuration', 'meta.helm.sh/*', 'argocd.argoproj.io/tracking-id']}
        .transformMap(kind, stamps,
          omit(pick(whole[kind], empty(settings[kind].include) ? ['*'] : settings[kind].include), stamps + settings[kind].exclude))

      # Only a new spec or a new operator pod starts a reconciliation: neither metadata nor a shared template does.
      operatorRestarts: hasOperator && changed([operator.image, operator.env, operator.flags])
      suspended: string(whole.suspend).lowerAscii() in truthy
      reconciles: "!suspended && (changed(spec) || operatorRestarts)"
      stopped: string(whole.stop).lowerAscii() in truthy
      ready: status.status == 'Completed' && (empty(spec.taskID) || spec.taskID in status.taskIDsCompleted)

    workloads:
      - over: hosts
        name: "{{item.name}}"
        role: "{{product.isKeeper ? 'keeper' : 'replica of shard ' + item.cluster.name + '/' + item.shard}}"
        let:
          host: item
          template: podTemplates[host.uses.podTemplate]
          grace: coalesce(template.spec.terminationGracePeriodSeconds, settings.pod.terminationGracePeriod, 30)
          serverImage: host.image
          serverVersion: version(image(serverImage).tag)
          month: "has(serverVersion) ? 12 * major(serverVersion) + minor(serverVersion) : null"
          monthsOn: month - old(month)
          window: engineFiles.clickhouse.monthsApart
          undefinedClaims: >-
            [host.uses.data, host.uses.log].filter(c, has(c) && !(c in claimTemplates) && !template.spec.volumes.exists(v, v.name == c))
          hostTemplate: whole.named.hostTemplates[host.uses.hostTemplate]
          wire: merge(host.cluster, hostTemplate.spec, host.own)
          secure: string(wire.secure).lowerAscii() in truthy
          plain: "!has(wire.insecure) || string(wire.insecure).lowerAscii() in truthy"
          ports: >-
            merge({'interserverHTTPPort': 9009, 'zkPort': 2181, 'raftPort': 9444},
              merge(plain ? {'tcpPort': 9000, 'httpPort': 8123} : null, secure ? {'tlsPort': 9440, 'httpsPort': 8443} : null),
              pick(wire, '*Port'), {'distribution': hostTemplate.portDistribution.filter(d, d.type == 'ClusterScopeIndex')})
          ensemble: >-
            empty(host.cluster.zookeeper.nodes) ? merge(whole.configuration.zookeeper, omit(host.cluster.zookeeper, 'nodes')) : host.cluster.zookeeper
          zookeeper: "merge(ensemble, {'nodes': ensemble.nodes.map(node, merge({'port': 2181}, node))})"
          localConfig: >-
            byKey(host.local.transformList(part, entries, dotted(entries).transformList(k, v,
              {'name': part + '/' + k, 'value': [v].flatten().map(one, string(one))})).flatten(), 'name')
          editedKeys: >-
            (keys(globalConfig) + old(keys(globalConfig))).filter(k, changed(globalConfig[k]))
            + (keys(localConfig) + old(keys(localConfig))).filter(k, changed(localConfig[k]))
          # The last rule that matches decides.
          restartKeys: >-
            editedKeys.filter(k, !glob(k, ['files/users.d/*', 'files/{users}*', 'files/USERS/*'])
              && string(first(values(last(policy.filter(r, glob(k, keys(r))))))).lowerAscii() in truthy)
        members: {path: spec.stop, value: "stopped ? 0 : 1"}
        resources: {path: "spec.templates.podTemplates[].spec.containers[].resources", value: host.resources}
        order: one replica of a shard at a time
        outage: "stopped || host.peers < (product.isKeeper ? 3 : 2)"
        held: "!reconciles"
        source: pods
        inputs: {use: host}
        volumes:
          - over: host.claims
            name: "{{item.name}}"
            size: {path: "spec.templates.volumeClaimTemplates[].spec.resources.requests.storage", value: "claimTemplates[item.name].spec.resources.requests.storage"}
            class: {path: "spec.templates.volumeClaimTemplates[].spec.storageClassName", value: "claimTemplates[item.name].spec.storageClassName"}
        images:
          - {path: *image, value: "(template.spec.containers + template.spec.initContainers).map(c, has(c.image), c.image)"}
          - name: log container
            when: has(host.uses.log) && !product.isKeeper && size(template.spec.containers) < 2
            value: "'registry.access.redhat.com/ubi8/ubi-minimal:latest'"
        rules: {use: host-rules}

    fields:
      live:
        - shared[].spec
        - {use: classified}
      deferred: &deferred
        - path: spec.defaults.distributedDDL
          message: The server reads the profile for distributed DDL at start, and the operator does not restart it
          source: policy
    rules: {use: rules}
    removed:
      - rule: data-deleted
        when: dataClaims.exists(c, !c.retained) || missesTemplates
        path: spec.templates.volumeClaimTemplates
        message: The release no longer has this installation, and the operator deletes its PVCs with it
        fix: Keep it under the same name, or first deploy it with defaults.storageManagement.reclaimPolicy set to Retain
        source: deleter

    set:
      config: {path: spec.configuration.settings, format: map}
    view:
      config: "{{empty(globalConfig) ? 'defaults' : globalConfig.keys()}}"
      exposure: "{{coalesce(serviceTemplates[whole.defaults.templates.serviceTemplate].spec.type, 'the default Service')}}"
      tls: "{{clusters.exists(c, string(c.secure).lowerAscii() in truthy) ? 'on' : 'not set by the operator'}}"
      secrets: >-
        {{cel.bind(names, values(flat).map(entries, values(pick(entries, '*.secretKeyRef.name'))).flatten().distinct(),
          empty(names) ? 'none' : names.join(', '))}}
      backup: none
      monitoring: "{{product.isKeeper ? 'by its settings' : 'the exporter beside the operator'}}"
      deletion: "{{size(dataClaims) > 0 && dataClaims.all(c, c.retained) ? 'keeps volumes' : 'deletes volumes'}}"
      state: >-
        {{has(metadata.deletionTimestamp) || status.status == 'Terminating' ? 'deleting' : stopped || suspended ? 'paused'
        : status.status == 'Aborted' ? 'error' : ready ? 'ready' : empty(status.taskIDsCompleted) ? 'creating' : 'updating'}}
    settled:
      # The status has no generation, and stays Completed until a worker takes the installation. So the hosts have to show
      # that the spec was read: each is there, with its image and resources. Tags alone, since pods may be pointed at a mirror.
      let:
        sets: >-
          byKey(statefulSets.map(set, {'name': set.metadata.name, 'containers': set.spec.template.spec.containers}), 'name')
        behind: >-
          empty(statefulSets) ? [] : hosts.filter(host, !sets[host.name].containers.exists(c,
            (!has(host.image) || image(c.image).tag == image(host.image).tag)
            && ['requests', 'limits'].all(bound, host.resources[bound].all(what, amount,
                 quantity(c.resources[bound][what]) == quantity(amount))))).map(host, host.name)
      ready: ready && (stopped || empty(behind))
      hint: "{{empty(behind) || stopped ? '' : 'Not yet as the spec asks: ' + behind.join(', ')}}"
      failed: status.status == 'Aborted'
      waiting: suspended
      message: "{{coalesce(status.error, first(status.errors), 'The operator aborted its reconciliation')}}"
      gate: status.status is Completed, any taskID is among those completed, and each host has its image and resources

    doctor:
      madeFor: >-
        kind != 'PersistentVolumeClaim' ? null
        : coalesce(metadata.labels['clickhouse.altinity.com/chi'], metadata.labels['clickhouse-keeper.altinity.com/chk'])

  - extends: installation
    group: clickhouse-keeper.altinity.com
    kind: ClickHouseKeeperInstallation
    engine: ClickHouse Keeper
    parts: {}
    let:
      product: {prefix: chk, container: clickhouse-keeper, image: "clickhouse/clickhouse-keeper:latest", isKeeper: true}
      shared: []
    fields:
      live: [{use: classified}, spec.replicas]
      deferred: *deferred
    rules:
      - use: rules
      - rule: data-deleted
        when: changed(operator.version.atLeast('0.24'))
        path: spec.templates.volumeClaimTemplates
        message: Across operator 0.24 the Keeper's pods, PVCs and data paths get other names, so it starts empty
        fix: Retain its volumes, delete the Keeper, move the operator, and create it anew on those volumes as the vendor describes
        source: keeper
      - rule: known-bad-release
        when: crossed(operator.version, '0.24')
        message: Operator 0.24 cannot take over an earlier Keeper; its Service is renamed, and the replicated tables that use it turn read-only
        fix: When you migrate it, keep the old Service name with a service template
        source: keeper
      - rule: outage
        when: "!stopped && size(hosts) < old(size(hosts)) && 2 * size(hosts) <= old(size(hosts))"
        path: spec.configuration.clusters[].layout.replicasCount
        message: The Keepers that remain are no majority of the ensemble
        fix: Remove fewer than half of them in one step
        source: https://clickhouse.com/docs/guides/sre/keeper/clickhouse-keeper

lifecycle:
  volume-growth: [automatic, The PVCs are patched; the pods are recreated unless the provisioner is Operator]
  scale-up: [automatic, New hosts get the schema; data is not rebalanced]
  scale-down: [manual, Hosts and PVCs are deleted; move a shard's data off first]
  config-change: [automatic, By configurationRestartPolicy]
  orphan-claims: [automatic, Deleted unless reclaimPolicy is Retain]
  stuck-rollout: [flag, reconcile.statefulSet.update.onFailure; the default is to abort]
  leader-last: [manual, Hosts go in the order of the layout]
  many-namespaces: [flag, "watch.namespaces, or an operator in kube-system"]
  secrets: [flag, valueFrom; read when a pod starts]
  monitoring: [automatic, The metrics exporter beside the operator]
  encryption: [flag, "secure, with certificates under files"]
  autoscaling: [manual, None]
