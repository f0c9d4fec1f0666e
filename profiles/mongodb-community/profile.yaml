format: 1
# Also its successor, MongoDB Controllers for Kubernetes, whose releases start at 1.0.
title: MongoDB Community Operator

sources:
  pods: https://github.com/mongodb/mongodb-kubernetes-operator/blob/v0.13.0/controllers/construct/mongodbstatefulset.go
  controller: https://github.com/mongodb/mongodb-kubernetes-operator/blob/v0.13.0/controllers/replica_set_controller.go
  merge: https://github.com/mongodb/mongodb-kubernetes-operator/tree/v0.13.0/pkg/util/merge
  validation: https://github.com/mongodb/mongodb-kubernetes-operator/blob/v0.13.0/controllers/validation/validation.go
  automation: https://github.com/mongodb/mongodb-kubernetes-operator/blob/v0.13.0/pkg/automationconfig/automation_config_builder.go
  resize: https://github.com/mongodb/mongodb-kubernetes-operator/blob/v0.13.0/docs/resize-pvc.md
  upgrade: https://github.com/mongodb/mongodb-kubernetes-operator/blob/v0.13.0/docs/install-upgrade.md
  migration: https://github.com/mongodb/mongodb-kubernetes/blob/1.10.0/docs/migration/community-operator-migration.md

operator:
  images: [mongodb-kubernetes-operator, mongodb-kubernetes]
  # The successor runs other kinds too, and may be told to leave this one alone.
  when: >-
    cel.bind(kinds, spec.template.spec.containers.map(c, c.args + []).flatten().filter(a, a.contains('watch-resource=')),
      size(kinds) == 0 || kinds.exists(kind, kind.endsWith('=mongodbcommunity')))
  watches: operator.env.WATCH_NAMESPACE
  downgrade: allowed
  source: upgrade
  rules:
    - rule: version-skip
      when: crossed(operator.version, '1.0') && old(operator.version).below('0.13')
      path: &image spec.template.spec.containers[].image
      message: The successor takes over only from 0.13.0; an earlier chart deletes the CRD, and every database with it, when it is uninstalled
      fix: Deploy the 0.13.0 chart first
      source: migration
    - rule: manual-step
      severity: advice
      when: crossed(operator.version, '1.0')
      path: *image
      message: The successor is installed beside the old operator, and the two must never run together
      fix: Scale the old one to 0, install the successor under another name, and uninstall the old one once all is Running
      source: migration
    - rule: spec-rejected
      when: >-
        operator.version.atLeast('1.0') && has(operator.env.AGENT_IMAGE) && has(operator.env.MONGODB_REPO_URL)
        && ['MDB_COMMUNITY_AGENT_IMAGE', 'MDB_COMMUNITY_IMAGE', 'MDB_COMMUNITY_REPO_URL'].exists(v, !(v in operator.env))
      path: spec.template.spec.containers[].env
      message: The successor reads its images from other variables, and does not start without them
      fix: Set MDB_COMMUNITY_AGENT_IMAGE, MDB_COMMUNITY_IMAGE and MDB_COMMUNITY_REPO_URL
      source: migration
    - rule: version-unknown
      when: image(operator.image).name == 'mongodb-kubernetes' && operator.version.below('1.0')
      path: *image
      message: The successor has no release {{operator.version}}
      fix: Releases before 1.0 are in the repository mongodb-kubernetes-operator
      source: migration
    # The other one is looked for under the names that the vendor's charts and guide give them.
    - rule: known-bad-release
      when: >-
        operator.running && ['mongodb-kubernetes-operator', 'mongodb-community-operator'].exists(other,
          cel.bind(found, lookup('Deployment.apps', other), other != name && found.spec.replicas != 0
            && found.spec.template.spec.containers.exists(c,
              image(c.image).name == (operator.version.below('1.0') ? 'mongodb-kubernetes' : 'mongodb-kubernetes-operator'))))
      path: *image
      values: "'two operators'"
      message: The community operator and its successor both run, and each undoes the other's pod template
      fix: Scale the community operator to 0 before the successor starts
      source: migration
    - rule: deprecated
      when: operator.version.below('1.0')
      path: *image
      values: "'community operator'"
      message: This operator is deprecated in favour of mongodb-kubernetes
      fix: Go to 0.13.0, and from there to the successor
      source: migration
    - rule: telemetry-on
      when: >-
        operator.version.atLeast('1.0') && operator.env.MDB_OPERATOR_TELEMETRY_ENABLED != 'false'
        && operator.env.MDB_OPERATOR_TELEMETRY_SEND_ENABLED != 'false'
      path: spec.template.spec.containers[].env
      message: The operator sends telemetry to its vendor
      fix: Set MDB_OPERATOR_TELEMETRY_ENABLED to "false"
      source: https://github.com/mongodb/mongodb-kubernetes/tree/1.10.0/pkg/telemetry
    - rule: restart
      when: >-
        catalogue.data.podChanges.exists(v, changed(operator.version.atLeast(v)))
        || changed(pick(operator.env, ['*AGENT_IMAGE', 'READINESS_PROBE_IMAGE', 'VERSION_UPGRADE_HOOK_IMAGE']))
      path: spec.template.spec.containers[].image
      message: This step restarts the datastores that the operator runs, and none of them is in the source
      fix: Apply it when a restart suits you. To see what restarts, compare with a cluster or join their manifests, as A,B
      source: upgrade

groups:
  pod:
    - {name: mongod image, path: spec.version, value: mongodImage}
    - {name: agent image, value: agentImage}
    - {name: readiness probe image, value: probeImage}
    - {name: version hook image, value: hookImage}
    - {name: the operator's pod template, differs: "catalogue.data.podChanges.exists(v, changed(operator.version.atLeast(v)))"}
    - name: the operator's logger variables
      value: "hasOperator ? pick(operator.env, ['READINESS_PROBE_LOGGER_*', 'MDB_WITH_AGENT_FILE_LOGGING']) : null"
      removal: ignored
    - {path: spec.agent.logLevel, default: INFO, when: "!has(containers['mongodb-agent'].command)"}
    - {path: spec.agent.logFile, default: /var/log/mongodb-mms-automation/automation-agent.log}
    - {path: spec.agent.maxLogFileDurationHours, value: logHours}
    - {name: storage.dbPath, path: spec.additionalMongodConfig, value: "config['storage.dbPath']", default: /data}
    - spec.security.tls.enabled
    - {name: X.509 for the agent, path: spec.security.authentication, value: "agentMode == 'X509' ? coalesce(auth.agentCertificateSecretRef.name, 'agent-certs') : null"}
    - {path: spec.prometheus.tlsSecretKeyRef, differs: "!empty(spec.prometheus.tlsSecretKeyRef.name) && old(empty(spec.prometheus.tlsSecretKeyRef.name))"}
    # The operator edits the live StatefulSet. It writes these anew each time, so taking an override away counts.
    - {name: pod labels, path: spec.statefulSet.spec.template.metadata.labels, fill: {app: "{{serviceName}}"}}
    - {name: serviceAccountName, path: spec.statefulSet.spec.template.spec.serviceAccountName, value: account}
    - name: securityContext
      path: spec.statefulSet.spec.template.spec.securityContext
      differs: changed(coalesce(pod.securityContext, usualSecurity)) && (has(pod.securityContext) || !leavesSecurity)
    - name: the operator's security contexts
      differs: old(leavesSecurity) && !leavesSecurity
    - name: containers
      path: [spec.statefulSet.spec.template.spec.containers, spec.statefulSet.spec.template.spec.initContainers]
      value: rewritten
    - name: imagePullPolicy of mongod
      differs: has(containers.mongod.imagePullPolicy) && changed(coalesce(containers.mongod.imagePullPolicy, 'IfNotPresent'))
    # All else is merged into what is there.
    - {name: template, path: spec.statefulSet.spec.template, value: merged, compare: pod, removal: ignored, source: merge}

datastores:
  - group: mongodbcommunity.mongodb.com
    kind: MongoDBCommunity
    engine: MongoDB
    include: mongodb

    knobs:
      mongod: {role: engine, path: spec.version, value: "coalesce(pinnedVersion, spec.version)"}

    facts:
      fcv:
        value: coalesce(spec.featureCompatibilityVersion, null)
        # Left unset, it stays through an upgrade and follows a downgrade.
        after: "coalesce(spec.featureCompatibilityVersion, mongodFalls ? mongodSeries : null)"
        action: Set spec.featureCompatibilityVersion to "{value}", and wait for the phase Running

    let:
      set: spec.statefulSet.spec
      pod: set.template.spec
      auth: spec.security.authentication
      tls: spec.security.tls
      config: dotted(spec.additionalMongodConfig)
      arbiters: coalesce(spec.arbiters, 0)
      serviceName: coalesce(set.serviceName, name + '-svc')
      logHours: "spec.agent.logFile == '/dev/stdout' || !(spec.agent.maxLogFileDurationHours > 0) ? 24 : spec.agent.maxLogFileDurationHours"
      mechanisms: "empty(auth.modes) ? ['SCRAM-SHA-256'] : auth.modes.map(mode, mode == 'SCRAM' ? 'SCRAM-SHA-256' : mode)"
      agentMode: >-
        !empty(auth.agentMode) ? (auth.agentMode == 'SCRAM' ? 'SCRAM-SHA-256' : auth.agentMode)
        : size(mechanisms) == 1 ? mechanisms[0] : mechanisms.sort() == ['SCRAM-SHA-1', 'SCRAM-SHA-256'] ? 'SCRAM-SHA-256' : null
      passwords: >-
        byKey(spec.users.map(user, {'name': user.name + '@' + coalesce(user.db, 'admin'),
          'value': has(user.passwordSecretRef.name)
            ? secret(user.passwordSecretRef.name)[coalesce(user.passwordSecretRef.key, 'password')] : null}), 'name')
      rotated: passwords.filter(user, has(passwords[user].value) && has(old(passwords)[user].value) && changed(passwords[user]))
      certificate: "tls.enabled && has(tls.certificateKeySecretRef.name) ? secret(tls.certificateKeySecretRef.name) : null"

      # Images come from the operator's environment, whose names the successor changed.
      successor: operator.version.atLeast('1.0')
      env: operator.env
      registry: >-
        coalesce(successor ? env.MDB_COMMUNITY_REPO_URL : env.MONGODB_REPO_URL, 'quay.io/mongodb').find('^.*[^/]')
      flavour: >-
        registry in ['docker.io/mongodb', 'quay.io/mongodb'] && operator.version.atLeast('0.8')
        ? '-' + coalesce(successor ? env.MDB_COMMUNITY_IMAGE_TYPE : env.MDB_IMAGE_TYPE, 'ubi8') : ''
      repository: "registry + '/' + coalesce(successor ? env.MDB_COMMUNITY_IMAGE : env.MONGODB_IMAGE, 'mongodb-community-server')"
      containers: byKey(pod.containers + pod.initContainers, 'name')
      pinnedVersion: coalesce(image(containers.mongod.image).tag.find('^[0-9]+\\.[0-9]+\\.[0-9]+'), null)
      mongodImage: coalesce(containers.mongod.image, repository + ':' + string(spec.version) + flavour)
      agentImage: >-
        coalesce(containers['mongodb-agent'].image, successor ? env.MDB_COMMUNITY_AGENT_IMAGE : env.AGENT_IMAGE,
          'quay.io/mongodb/mongodb-agent' + (operator.version.atLeast('0.10') && !successor ? '-ubi:' : ':') + release.agent)
      probeImage: >-
        coalesce(containers['mongodb-agent-readinessprobe'].image, env.READINESS_PROBE_IMAGE,
          'quay.io/mongodb/mongodb-kubernetes-readinessprobe:' + release.probe)
      hookImage: >-
        coalesce(containers['mongod-posthook'].image, env.VERSION_UPGRADE_HOOK_IMAGE,
          'quay.io/mongodb/mongodb-kubernetes-operator-version-upgrade-post-start-hook:' + release.hook)
      account: "coalesce(pod.serviceAccountName, hasOperator && successor ? 'mongodb-kubernetes-appdb' : 'mongodb-database')"
      leavesSecurity: hasOperator && env.MANAGED_SECURITY_CONTEXT.lowerAscii() == 'true'

      usualResources: {limits: {cpu: "1", memory: 500M}, requests: {cpu: 500m, memory: 400M}}
      usualSecurity: {fsGroup: 2000, runAsNonRoot: true, runAsUser: 2000}
      ownContainers: {mongod: {}, mongodb-agent: {}, mongod-posthook: {}, mongodb-agent-readinessprobe: {}}
      rewritten: >-
        ownContainers.transformMap(own, unused, cel.bind(c, containers[own], {
          'resources': usualResources.transformMap(k, usual, coalesce(c.resources[k], usual)),
          'command': c.command,
          'args': own == 'mongod' ? c.args : null,
          'imagePullPolicy': own == 'mongod' ? null : coalesce(c.imagePullPolicy, 'Always'),
          'readinessProbe': own != 'mongodb-agent' ? null
            : merge({'failureThreshold': 40, 'initialDelaySeconds': 5}, pick(c.readinessProbe, ['exec', 'failureThreshold', 'initialDelaySeconds'])),
          'securityContext': merge({'readOnlyRootFilesystem': true, 'allowPrivilegeEscalation': false}, c.securityContext)}))
      # Lists that merge by name become maps, so that their order does not count and a missing item is a removal.
      # Maps that are replaced whole are put in a list.
      merged: >-
        {'annotations': set.template.metadata.annotations,
         'spec': merge(
           omit(pod, ['containers', 'initContainers', 'volumes', 'affinity', 'serviceAccountName', 'securityContext']).transformMap(k, v, !empty(v), v),
           {'volumes': byKey(pod.volumes, 'name'), 'affinity': pod.affinity.transformMap(k, v, [v]),
            'containers': containers.transformMap(own, c, merge(
              omit(c, ['name', 'env', 'ports', 'volumeMounts', 'resources']
                + (own in ownContainers ? ['image', 'imagePullPolicy', 'command', 'securityContext'] : [])
                + (own == 'mongod' ? ['args'] : [])),
              {'env': byKey(c.env, 'name'), 'ports': byKey(c.ports.map(p, merge({'name': ''}, p)), 'name'),
               'volumeMounts': byKey(c.volumeMounts, 'mountPath'),
               'resources': own in ownContainers ? null : c.resources.transformMap(k, v, [{k: v}])},
              own == 'mongodb-agent' && has(c.readinessProbe)
                ? {'readinessProbe': {'failureThreshold': 3, 'initialDelaySeconds': 0}} : null))})}

      usualClaims:
        data-volume: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10G}}}}
        logs-volume: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 2G}}}}
      claims: >-
        merge(usualClaims, byKey(set.volumeClaimTemplates.map(t, merge(t, {'name': t.metadata.name})), 'name')
          .transformMap(claim, t, omit(t, ['name', 'status'])))
      holds: >-
        !changed(spec.version) && (set.updateStrategy.type == 'OnDelete' || set.updateStrategy.rollingUpdate.partition >= spec.members)
      voters: arbiters + spec.members - min(spec.members, size(spec.memberConfig.filter(member, member.votes == 0)))
      ready: >-
        status.phase == 'Running' && coalesce(status.version, spec.version) == spec.version
        && status.currentMongoDBMembers == spec.members && coalesce(status.currentMongoDBArbiters, 0) == arbiters

    workloads:
      - name: "{{name}}"
        role: member
        members: spec.members
        resources: {path: "spec.statefulSet.spec.template.spec.containers[].resources", value: rewritten.mongod.resources}
        order: "{{changed(spec.version) ? 'as the agents decide, primary last' : 'highest ordinal first'}}"
        # An arbiter restarts at the same time as a member.
        outage: "members <= 1 || 2 * (voters - (arbiters > 0 ? 2 : 1)) <= voters"
        held: holds
        source: pods
        inputs: {use: pod}
        volumes:
          - over: "claims.transformList(claim, c, {'name': claim, 'spec': c.spec})"
            name: "{{item.name}}"
            size: {path: "spec.statefulSet.spec.volumeClaimTemplates[].spec.resources.requests.storage", value: item.spec.resources.requests.storage}
            class: {path: "spec.statefulSet.spec.volumeClaimTemplates[].spec.storageClassName", value: item.spec.storageClassName}
            growth:
              - rule: immutable-field
                path: spec.statefulSet.spec.volumeClaimTemplates[].spec.resources.requests.storage
                values: item.spec.resources.requests.storage
                message: The operator does not grow {{item.name}}; its StatefulSet update is refused, and the phase goes to Failed
                fix: Raise each PVC, stop the operator, delete the StatefulSet with --cascade=orphan, apply this, and start the operator
                source: resize
      - name: "{{name}}-arb"
        role: arbiter
        holdsData: false
        when: arbiters > 0
        members: spec.arbiters
        order: alongside the members
        outage: "false"
        held: holds
        source: pods
        inputs: {use: pod}

    images:
      - {name: mongod, value: mongodImage}
      - {name: agent, value: agentImage}
      - {name: readiness probe, value: probeImage}
      - {name: version hook, value: hookImage}
      - spec.statefulSet.spec.template.spec.containers[].image
      - spec.statefulSet.spec.template.spec.initContainers[].image

    fields:
      live:
        - spec.type
        - spec.arbiters
        - spec.featureCompatibilityVersion
        - spec.users
        - spec.security
        - spec.agent
        - spec.prometheus
        - spec.memberConfig
        - spec.replicaSetHorizons
        - spec.automationConfig
        - spec.additionalConnectionStringConfig
        - spec.statefulSet.metadata
        - spec.statefulSet.spec.replicas
        - spec.statefulSet.spec.updateStrategy
        - spec.statefulSet.spec.revisionHistoryLimit
      ignored:
        - path: [spec.statefulSet.spec.persistentVolumeClaimRetentionPolicy, spec.statefulSet.spec.minReadySeconds, spec.statefulSet.spec.ordinals]
          value: pick(set, ['persistentVolumeClaimRetentionPolicy', 'minReadySeconds', 'ordinals'])
          message: The operator does not copy this override to the StatefulSet
          source: merge
        - path: spec.version
          when: has(containers.mongod.image) && !changed(containers.mongod.image)
          message: The override of the mongod image decides what runs, so the new version does not reach the pods
          fix: Move the image with the version, or remove the override
          source: pods
      refused:
        - {path: spec.statefulSet.spec.serviceName, value: serviceName, source: controller,
           message: &frozen "The API server refuses this change to the StatefulSet, and the phase goes to Failed"}
        - {path: spec.statefulSet.spec.selector, fill: {matchLabels: {app: "{{serviceName}}"}}, message: *frozen, source: controller}
        - {path: spec.statefulSet.spec.podManagementPolicy, default: OrderedReady, when: has(set.podManagementPolicy), message: *frozen, source: controller}
        - path: spec.statefulSet.spec.volumeClaimTemplates
          when: merge(old(claims), claims) != old(claims)
          value: claims
          compare: pod
          except: ["*.spec.resources.requests.storage", "*.metadata.name"]
          message: *frozen
          source: resize
        - path: spec.additionalMongodConfig
          value: >-
            pick(config, ['storage.directoryPerDB', 'storage.wiredTiger.engineConfig.directoryForIndexes']).filter(k, config[k] == true).sort()
          message: mongod does not start on data that was laid out with other storage options
          fix: Revert the edit, or restore a backup into a new replica set
          source: https://www.mongodb.com/docs/manual/reference/configuration-options/#storage-options
        - path: spec.clusterDomain
          default: cluster.local
          rule: field-unclassified
          severity: unknown
          message: Every member gets a new host name, which works only if the cluster's DNS serves both domains
          fix: Keep the domain that the replica set was made with
          source: controller

    rules:
      - rule: restart
        changes: {path: spec.additionalMongodConfig, value: "omit(merge({'net.port': 27017}, config), 'storage.dbPath')"}
        message: The pods stay, but the agents restart mongod in each, one at a time, to apply its new options
        fix: Apply it when a restart suits you
        source: automation
      - rule: restart
        severity: advice
        when: >-
          tls.enabled && old(tls.enabled)
          && (changed(tls.optional == true) || has(certificate) && has(old(certificate)) && changed(certificate))
        path: spec.security.tls
        message: The pods stay, but the agents may restart mongod in each to apply the new TLS settings
        fix: Apply it when a restart suits you
        source: controller
      - rule: secret-changed
        severity: disruptive
        when: size(rotated) > 0
        path: spec.users
        values: rotated
        message: The operator sets the new password of {{rotated}}, and clients that have the old one can no longer log in
        fix: Give the clients the new password at the same time
        source: controller
      - rule: immutable-field
        when: claims.exists(c, quantity(claims[c].spec.resources.requests.storage) < old(quantity(claims[c].spec.resources.requests.storage)))
        path: spec.statefulSet.spec.volumeClaimTemplates
        message: *frozen
        fix: Keep the size
        source: resize
      - rule: one-way
        when: changed(spec.featureCompatibilityVersion) && series(spec.featureCompatibilityVersion) == mongodSeries
        path: spec.featureCompatibilityVersion
        message: At feature compatibility version {{mongodSeries}} there is no way back to the previous major
        fix: Let the new version prove itself first, and take a backup
        source: mongodb-fcv
      - rule: spec-rejected
        when: >-
          !empty(spec.featureCompatibilityVersion) && (mongodSeries.below(spec.featureCompatibilityVersion)
            || major(spec.featureCompatibilityVersion) >= 5 && major(mongodSeries) - major(spec.featureCompatibilityVersion) > 1)
        path: spec.featureCompatibilityVersion
        values: "[spec.featureCompatibilityVersion, mongodSeries]"
        message: mongod {{mongodSeries}} cannot run at feature compatibility version {{spec.featureCompatibilityVersion}}
        fix: Use {{mongodSeries}}, or the major before it
        source: mongodb-fcv
      - rule: spec-rejected
        when: "!string(spec.version).matches('^[0-9]+\\\\.[0-9]+\\\\.[0-9]+')"
        path: spec.version
        message: The operator needs a version with three parts, and sets the phase to Failed
        fix: Write it as 8.0.13
        source: automation
      - rule: spec-rejected
        when: old(tls.enabled) && !tls.enabled
        path: spec.security.tls.enabled
        message: TLS cannot be switched off once it is on; the phase goes to Failed
        fix: Keep it on; tls.optional lets clients connect without it
        source: validation
      - rule: spec-rejected
        when: tls.enabled && (empty(tls.certificateKeySecretRef.name) || empty(tls.caCertificateSecretRef.name) && empty(tls.caConfigMapRef.name))
        path: spec.security.tls
        message: TLS needs a certificate and a CA, or the replica set never becomes ready
        fix: Set certificateKeySecretRef, and caCertificateSecretRef or caConfigMapRef
        source: controller
      - rule: spec-rejected
        when: arbiters < 0 || arbiters >= spec.members
        path: [spec.arbiters, spec.members]
        values: "[arbiters, spec.members]"
        message: There must be more members than arbiters, and at least one; the phase goes to Failed
        fix: Add members or remove arbiters
        source: validation
      - rule: spec-rejected
        when: has(set.replicas) && set.replicas != spec.members
        path: spec.statefulSet.spec.replicas
        values: "[set.replicas, spec.members]"
        message: The override's replicas differ from members, so the phase goes to Failed
        fix: Remove the override
        source: validation
      - rule: spec-rejected
        when: "'X509' in mechanisms && !tls.enabled"
        path: spec.security.authentication.modes
        message: X.509 authentication needs TLS; the phase goes to Failed
        fix: Switch TLS on first
        source: validation
      - rule: spec-rejected
        when: size(mechanisms.distinct()) < size(mechanisms) || !(agentMode in mechanisms)
        path: spec.security.authentication
        message: A mode is listed twice, or the agent's mode is not one of those listed; the phase goes to Failed
        fix: List each mode once (SCRAM is SCRAM-SHA-256), and set agentMode to one of them
        source: validation
      - rule: spec-rejected
        each: spec.users[]
        when: >-
          item.db == '$external' ? !('X509' in mechanisms) || has(item.passwordSecretRef.name)
          : mechanisms == ['X509'] || empty(item.passwordSecretRef.name)
        path: item.name
        message: User {{item.name}} fits none of the authentication modes; the phase goes to Failed
        fix: Give a SCRAM user a passwordSecretRef and an X.509 user none, and list the mode
        source: validation
      - rule: spec-rejected
        when: >-
          cel.bind(names, spec.users.map(user, !empty(user.scramCredentialsSecretName), user.scramCredentialsSecretName)
            + spec.users.map(user, 'uri ' + coalesce(user.connectionStringSecretName, coalesce(user.db, 'admin') + '-' + user.name)),
            size(names.distinct()) < size(names))
        path: spec.users
        message: Two users would share a Secret, so the phase goes to Failed
        fix: Give each its own scramCredentialsSecretName and connectionStringSecretName
        source: validation
      - rule: outage
        when: >-
          cel.bind(off, spec.automationConfig.processes.filter(p, p.disabled).size(),
            2 * (voters - off) <= voters && off > old(spec.automationConfig.processes.filter(p, p.disabled).size()))
        path: spec.automationConfig.processes
        message: So many processes are disabled that the rest have no majority
        fix: Leave most of the voters running
        source: controller

    set:
      config: {path: spec.additionalMongodConfig, format: map}
    view:
      config: "{{empty(config) ? 'defaults' : config.keys()}}"
      exposure: "{{empty(spec.replicaSetHorizons) ? 'headless Service' : 'split horizons'}}"
      tls: "{{!tls.enabled ? 'off' : tls.optional ? 'optional' : 'required'}}"
      secrets: "{{empty(spec.users) ? 'none' : spec.users.map(user, has(user.passwordSecretRef.name), user.passwordSecretRef.name)}}"
      backup: none
      monitoring: "{{has(spec.prometheus) ? 'Prometheus' : 'none'}}"
      deletion: keeps volumes
      state: >-
        {{has(metadata.deletionTimestamp) ? 'deleting' : status.phase == 'Failed' ? 'error' : ready ? 'ready'
        : empty(status.mongoUri) ? 'creating' : 'updating'}}
    settled:
      ready: ready
      failed: status.phase == 'Failed'
      message: "{{status.message}}"
      gate: the phase is Running, and the status shows this version and this many members

    doctor:
      madeFor: >-
        kind == 'PersistentVolumeClaim' && name.matches('^(data|logs)-volume-.+-[0-9]+$') && metadata.labels.app.endsWith('-svc')
          ? cel.bind(stem, metadata.labels.app.substring(0, size(metadata.labels.app) - 4),
              name.contains('-volume-' + stem + '-') ? stem : null)
        : kind == 'Secret' && name.endsWith('-agent-password') && (name.replace('-agent-password', '-keyfile') in secrets)
          ? name.replace('-agent-password', '') : null
      needs: "[name + '-agent-password', name + '-keyfile']"
      credentials:
        secrets: spec.users.map(user, user.passwordSecretRef.name)
        keys: [password]

lifecycle:
  volume-growth: [manual, Any PVC template edit fails; raise each PVC and orphan-delete the StatefulSet]
  scale-up: [automatic, One member at a time]
  scale-down: [automatic, The highest ordinal leaves the configuration first]
  config-change: [automatic, The agents apply additionalMongodConfig]
  orphan-claims: [manual, PVCs are never deleted]
  stuck-rollout: [manual, Revert first and then delete the unready pod]
  leader-last: [manual, Only a version change is led by the agents; other restarts go by ordinal]
  many-namespaces: [flag, WATCH_NAMESPACE; each needs the database's service account]
  secrets: [automatic, Passwords and certificates are watched]
  monitoring: [flag, spec.prometheus]
  encryption: [flag, "security.tls, which cannot be switched off again; nothing at rest"]
  autoscaling: [manual, None]
