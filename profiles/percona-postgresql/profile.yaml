format: 1
title: Percona Operator for PostgreSQL

sources:
  upgrade: https://docs.percona.com/percona-operator-for-postgresql/3.0.0/update-operator.html
  minor: https://docs.percona.com/percona-operator-for-postgresql/2.9.0/update-db-minor.html
  major: https://docs.percona.com/percona-operator-for-postgresql/2.9.0/update-database.html
  scaling: https://docs.percona.com/percona-operator-for-postgresql/3.0.0/scaling.html
  defaults: https://github.com/percona/percona-postgresql-operator/blob/v3.0.0/pkg/apis/pgv2.percona.com/v2/perconapgcluster_types.go
  controller: https://github.com/percona/percona-postgresql-operator/blob/v3.0.0/percona/controller/pgcluster/controller.go
  finalizers: https://github.com/percona/percona-postgresql-operator/blob/v3.0.0/percona/controller/pgcluster/finalizer.go
  instances: https://github.com/percona/percona-postgresql-operator/blob/v3.0.0/internal/controller/postgrescluster/instance.go
  pgbackrest: https://github.com/percona/percona-postgresql-operator/blob/v3.0.0/internal/controller/postgrescluster/pgbackrest.go
  users: https://github.com/percona/percona-postgresql-operator/blob/v3.0.0/internal/controller/postgrescluster/postgres.go
  pgbouncer: https://github.com/percona/percona-postgresql-operator/blob/v3.0.0/internal/pgbouncer/reconcile.go
  init: https://github.com/percona/percona-postgresql-operator/blob/v3.0.0/percona/k8s/util.go

operator:
  images: percona-postgresql-operator
  # Database images share the operator's repository, with tags such as 2.7.0-ppg17.5.2-postgres.
  when: "!image(operator.image).tag.matches('-(ppg|pgo|upgrade)')"
  watches: operator.env.WATCH_NAMESPACE
  include: percona
  steps: next-minor
  crdWindow: 2
  source: upgrade
  rules:
    - rule: one-way
      when: crossed(operator.version, '3.0')
      message: >-
        operator 3.0 moves every cluster's inner resources to the API group upstream.pgv2.percona.com, which older
        operators cannot read
      fix: Apply the new CRDs first, and keep the old ones until each cluster has the condition APIGroupMigration
      source: upgrade
    - use: percona-telemetry

groups:
  # What every pod takes from the cluster. crVersion is a pod label.
  cluster-wide:
    - {path: spec.crVersion, value: crVersion.value}
    - name: crVersion, which follows an operator before 2.8 unless it is written
      differs: "!crVersion.written && hasOperator && changed(operator.version) && old(operator.version).below('2.8')"
    - spec.imagePullPolicy
    - spec.imagePullSecrets
    - spec.openshift
  pod:
    - $.affinity
    - $.priorityClassName
    - $.resources
    - $.securityContext
    - use: pod-spread
    - {path: $.sidecars, compare: pod}
    - {path: $.sidecarVolumes, compare: pod, when: crVersion.version.atLeast('2.9')}
    - {path: $.sidecarPVCs, value: "$.sidecarPVCs.map(claim, claim.name)", when: crVersion.version.atLeast('2.9')}
  labels-and-env:
    - {name: metadata, path: [$.metadata, spec.metadata], value: "merge(spec.metadata, $.metadata)"}
    - {path: $.env, when: crVersion.version.atLeast('2.8')}
    - path: $.envFrom
      value: $.envFrom.map(from, [from, secret(from.secretRef.name)])
      when: crVersion.version.atLeast('2.8')
      source: controller
  backup-sidecars:
    - {name: the pgBackRest image, path: spec.backups.pgbackrest.image, value: pgbackrest.value}
    - spec.backups.pgbackrest.configuration
    - name: backups.pgbackrest.containers
      path: [spec.backups.pgbackrest.containers, spec.backups.pgbackrest.sidecars]
      value: "crVersion.version.below('2.4') ? backups.sidecars : backups.containers"
  claim:
    - path: $.storageClassName
      when: has(old($.resources)) && has($.resources)
      message: the API server refuses a new class for an existing PVC, while the state stays ready
      fix: Add an instance set or repository on the new class, let it catch up, then remove the old one
    - {path: $.accessModes, when: has(old($.resources)) && has($.resources)}
  claim-rest: [$.dataSource, $.dataSourceRef, $.resources, $.selector, $.volumeAttributesClassName, $.volumeMode,
               $.volumeName]
  growth:
    - rule: feature-gated
      when: running.below('2.5')
      path: $.resources.requests.storage
      message: Percona supports growing volumes through the resource only from operator 2.5
      fix: Upgrade the operator first, or add an instance set with the larger size
      source: scaling

datastores:
  - group: pgv2.percona.com
    kind: PerconaPGCluster
    engine: PostgreSQL
    include: [postgresql-parameters, pods, percona]
    parts:
      upgrades: {group: pgv2.percona.com, kind: PerconaPGUpgrade, when: item.spec.postgresClusterName == name}

    let:
      pgMajor: coalesce(spec.postgresVersion, 0)
      imageMajor: "has(postgres.version) ? major(postgres.version) : pgMajor"
      instances: spec.instances.map(set, coalesce(set.replicas, 1)).sum()
      sets: spec.instances.map(set, set.name.orValue(''))
      setsReplaced: changed(sets) && !sets.exists(set, set in old(sets))
      # The set that goes by the cluster's name: the one that was first, or its replacement.
      firstSet: "has(old(sets)) && !setsReplaced ? old(sets).first() : sets.first()"
      backups: spec.backups.pgbackrest
      backupsOn: spec.backups.enabled != false
      bouncer: spec.proxy.pgBouncer
      pmmSecret: secret(spec.pmm.secret)
      pmmOn: >-
        spec.pmm.enabled && !empty(spec.pmm.secret)
        && (!has(pmmSecret) || !empty(coalesce(pmmSecret.PMM_SERVER_TOKEN, pmmSecret.PMM_SERVER_KEY)))
      # Before 2.9 pg_stat_monitor is on by default; from then on, whichever extension PMM reads.
      querySource: >-
        crVersion.version.below('2.9') ? 'pgstatmonitor'
          : spec.pmm.enabled ? coalesce(spec.pmm.querySource, 'pgstatstatements') : ''
      preloaded: >-
        merge({'pg_audit': true, 'pg_stat_monitor': querySource == 'pgstatmonitor',
               'pg_stat_statements': querySource == 'pgstatstatements'},
              pick(spec.extensions.builtin, ['pg_audit', 'pg_stat_*']))
      pgParameters: >-
        merge({'wal_level': 'logical', 'wal_log_hints': 'on', 'huge_pages': 'off'},
              spec.patroni.dynamicConfiguration.postgresql.parameters,
              backupsOn && spec.backups.trackLatestRestorableTime != false || crVersion.version.below('2.8')
                ? {'track_commit_timestamp': 'on'} : {})
      # Images are on UBI 9 from 2.6.0, and on UBI 8 before.
      oldGlibc: image(postgres.value).tag.matches('^2[.][0-5][.][0-9]+-ppg')
      deletesData: "'percona.com/delete-pvc' in metadata.finalizers"

    facts:
      data-version:
        about: the PostgreSQL major version of the data
        check: kubectl exec POD -c database -- psql -c 'SHOW server_version'
        # An upgrade resource that is already deployed is taken to have run, unless its status says otherwise.
        value: >-
          max(pgMajor, upgrades
            .filter(u, !has(u.status) || u.status.conditions.exists(c, c.type == 'Succeeded' && c.status == 'True'))
            .map(u, u.spec.toPostgresVersion).max())
        action: >-
          Create a PerconaPGUpgrade with toPostgresVersion {value} and the new images, and wait for it to succeed. It
          stops the cluster, needs room for a second copy of the data, and rewrites the cluster's images itself
        reversible: false

    knobs:
      crVersion: {role: resource, path: spec.crVersion, default: "{{operator.version}}", once: true, source: upgrade}
      init:
        role: init
        image: true
        path: spec.initContainer.image
        when: crVersion.version.atLeast('2.7')
        default: >-
          {{crVersion.version == operator.version ? operator.image
            : operator.image.split(':')[0] + ':' + crVersion.value}}
        source: init
      postgres:
        role: engine
        image: true
        path: spec.image
        default: "{{operator.env['RELATED_IMAGE_POSTGRES_' + string(pgMajor)]}}"
        # Tags read 17.9-1, 2.7.0-ppg16.9-postgres or, with the minor left to that release, 2.3.1-ppg16-postgres.
        version: >-
          cel.bind(ref, image(postgres.value), cel.bind(named, ref.tag.find('ppg[0-9.]+').replace('ppg', ''),
            ref.tag == '' ? catalogue.builds.postgres.filter(build, ref.digest in build.digests).first().version
              : named == '' ? ref.tag.find('^[0-9.]+') : named.contains('.') ? named
              : catalogue.releases.filter(listed, listed.version == version(ref.tag)).first().certifies.postgres
                  .filter(number, number.within(named)).last().orValue(named)))
        source: minor
      postgresVersion: {role: agent, path: spec.postgresVersion}
      pgbouncer:
        role: agent
        image: true
        path: spec.proxy.pgBouncer.image
        version: image(pgbouncer.value).tag.split('-pgbouncer').last()
      pgbackrest:
        role: agent
        image: true
        path: spec.backups.pgbackrest.image
        when: backupsOn
        version: image(pgbackrest.value).tag.split('-pgbackrest').last()
      pmm: {role: agent, image: true, path: spec.pmm.image, when: spec.pmm.enabled}

    images:
      - spec.instances[].initContainer.image
      - spec.instances[].initContainers[].image
      - spec.instances[].sidecars[].image
      - spec.proxy.pgBouncer.sidecars[].image
      - spec.backups.pgbackrest.initContainer.image
      - spec.backups.pgbackrest.repoHost.sidecars[].image
      - {path: spec.extensions.image, when: has(spec.extensions.storage.secret)}

    workloads:
      # Every instance has a StatefulSet of its own, with a random name.
      - name: "{{item.name.orValue('') == firstSet ? name : name + '-' + item.name}}"
        each: spec.instances[]
        role: "{{coalesce(item.name, 'instance')}}"
        members: {path: [item.replicas, spec.pause], value: "spec.pause ? 0 : coalesce(item.replicas, 1)"}
        resources: item.resources
        order: primary last
        outage: spec.pause || instances <= 1
        held: &unmanaged spec.unmanaged
        source: instances
        let:
          initImage: coalesce(item.initContainer.image, init.value)
        inputs:
          - {use: cluster-wide}
          - {use: pod, at: item}
          - {use: labels-and-env, at: item}
          - {use: backup-sidecars, when: backupsOn}
          - {name: the PostgreSQL image, path: spec.image, value: postgres.value}
          - {path: spec.postgresVersion, outage: "true", source: major}
          - {name: the init image, value: initImage, when: crVersion.version.atLeast('2.7'), source: init}
          - name: the init container
            path: [item.initContainer, spec.initContainer]
            value: omit(merge(spec.initContainer, item.initContainer), 'image')
            when: crVersion.version.atLeast('2.7')
          - {name: the instance set's name, path: item.name}
          - item.containers
          - item.volumeMounts
          - {path: item.initContainers, compare: pod}
          - {path: item.walVolumeClaimSpec, compare: presence}
          - {path: item.tablespaceVolumes, value: "item.tablespaceVolumes.map(space, space.name)"}
          - {path: spec.backups.enabled, value: backupsOn}
          - {path: spec.port, default: 5432}
          - {path: spec.patroni.port, default: 8008}
          - {path: spec.patroni.leaderLeaseDurationSeconds, default: 30}  # these two set the probes' timing
          - {path: spec.patroni.syncPeriodSeconds, default: 10}
          - spec.config.files
          - spec.secrets.customTLSSecret
          - spec.secrets.customReplicationTLSSecret
          - {path: spec.pmm, when: pmmOn, except: [runtimeClassName], fill: {querySource: pgstatstatements}}
          - {name: the PMM Secret, differs: pmmOn && has(pmmSecret) && has(old(pmmSecret)) && changed(pmmSecret)}
          - {path: spec.extensions, except: [builtin], when: has(spec.extensions.storage.secret), source: controller}
          - name: postgresql.parameters
            path: [spec.patroni.dynamicConfiguration, spec.backups.trackLatestRestorableTime]
            value: pgStartSettings
            source: postgresql-settings
          - name: the preloaded libraries
            path: [spec.extensions.builtin, spec.patroni.dynamicConfiguration]
            value: >-
              preloaded.keys().filter(library, preloaded[library]).join(',')
              + pgParameters.shared_preload_libraries.replace(' ', '')
          - name: becoming a standby, which takes no writes
            path: spec.standby
            differs: spec.standby.enabled && !old(spec.standby.enabled)
            outage: "true"
        volumes:
          - name: data
            size: item.dataVolumeClaimSpec.resources.requests.storage
            class: item.dataVolumeClaimSpec.storageClassName
            growth: [{use: growth, at: item.dataVolumeClaimSpec}]
          - name: WAL
            size: item.walVolumeClaimSpec.resources.requests.storage
            class: item.walVolumeClaimSpec.storageClassName
            growth: [{use: growth, at: item.walVolumeClaimSpec}]
          - name: tablespace {{item.name}}
            each: item.tablespaceVolumes[]
            size: item.dataVolumeClaimSpec.resources.requests.storage
            class: item.dataVolumeClaimSpec.storageClassName
            growth: [{use: growth, at: item.dataVolumeClaimSpec}]
        fields:
          live: [item.minAvailable, {use: claim-rest, at: item.dataVolumeClaimSpec}]
          refused:
            - {use: claim, at: item.dataVolumeClaimSpec}
            - {use: claim, at: item.walVolumeClaimSpec}
            - {path: item.dataVolumeClaimSpec.storageClassName, each: "item.tablespaceVolumes[]"}

      # A Deployment, whose new pods start before the old ones stop.
      - name: "{{name}}-pgbouncer"
        when: has(bouncer)
        role: proxy
        holdsData: false
        members:
          path: [spec.proxy.pgBouncer.replicas, spec.pause]
          value: "spec.pause ? 0 : coalesce(bouncer.replicas, 1)"
        resources: spec.proxy.pgBouncer.resources
        outage: members == 0
        held: *unmanaged
        source: pgbouncer
        inputs:
          - {use: cluster-wide}
          - {use: pod, at: spec.proxy.pgBouncer}
          - {use: labels-and-env, at: spec.proxy.pgBouncer}
          - spec.proxy.pgBouncer.image
          - spec.proxy.pgBouncer.config.files
          - spec.proxy.pgBouncer.containers
          - spec.proxy.pgBouncer.customTLSSecret
          - spec.secrets.customTLSSecret
          - {path: spec.proxy.pgBouncer.port, default: 5432}
          - {path: spec.config.files, when: "spec.authentication.rules.exists(rule, rule.method == 'ldap')"}
        fields:
          live: [spec.proxy.pgBouncer.config, spec.proxy.pgBouncer.expose, spec.proxy.pgBouncer.exposeSuperusers,
                 spec.proxy.pgBouncer.minAvailable]
        removed:
          - rule: outage
            message: the Service {{name}}-pgbouncer goes, so clients that use it lose access
            fix: Point clients at {{name}}-primary first

      - name: "{{name}}-repo-host"
        when: backupsOn
        role: backup repository
        holdsData: false
        members: {value: "spec.pause ? 0 : 1"}
        outage: "false"
        held: *unmanaged
        source: pgbackrest
        inputs:
          - {use: cluster-wide}
          - {use: pod, at: spec.backups.pgbackrest.repoHost}
          - {use: labels-and-env, at: spec.backups.pgbackrest}
          - {use: backup-sidecars}
          - {name: the repositories' volumes, value: "backups.repos.filter(r, has(r.volume)).map(r, r.name)"}
        volumes:
          - name: "{{item.name}}"
            each: spec.backups.pgbackrest.repos[]
            size: item.volume.volumeClaimSpec.resources.requests.storage
            class: item.volume.volumeClaimSpec.storageClassName
            growth: [{use: growth, at: item.volume.volumeClaimSpec}]
        fields:
          ignored: [spec.backups.pgbackrest.repoHost.sshConfigMap, spec.backups.pgbackrest.repoHost.sshSecret]
          refused:
            - path: item.volume.volumeClaimSpec.storageClassName
              each: spec.backups.pgbackrest.repos[]
              when: has(item.volume) && has(old(item.volume))

    fields:
      live: [
        spec.authentication, spec.autoCreateUserSchema, spec.backups.pgbackrest.global,
        spec.backups.pgbackrest.initContainer, spec.backups.pgbackrest.jobs, spec.backups.pgbackrest.manual,
        spec.backups.pgbackrest.repos, spec.backups.pgbackrest.restore, spec.backups.volumeSnapshots,
        spec.clusterServiceDNSSuffix, spec.expose, spec.exposeReplicas, spec.patroni.createReplicaMethods,
        spec.patroni.removeDataDirectoryOnDivergedTimelines, spec.patroni.switchover,
        spec.secrets.customRootCATLSSecret, spec.tls, spec.tlsOnly, spec.unmanaged, spec.users, "upgrades[].spec"]
      ignored:
        - {path: spec.config.parameters, message: the CRD has config.parameters but the operator never reads it,
           fix: Set them under spec.patroni.dynamicConfiguration.postgresql.parameters}
        - {path: spec.dataSource, message: dataSource is read only when the cluster is created,
           fix: "Create a PerconaPGRestore, or a new cluster"}
        - {path: spec.databaseInitSQL, when: has(old(spec.databaseInitSQL)) && has(spec.databaseInitSQL),
           message: the initial SQL has already run and does not run again, fix: Run the SQL yourself}

    gates:
      - path: ["spec.instances[].env", "spec.instances[].envFrom", spec.proxy.pgBouncer.env,
               spec.proxy.pgBouncer.envFrom, spec.backups.pgbackrest.env, spec.backups.pgbackrest.envFrom]
        since: "2.8"
        by: resource
        message: env and envFrom are ignored until the operator and crVersion are at 2.8
        fix: Upgrade both first
      - path: ["spec.instances[].sidecarVolumes", "spec.instances[].sidecarPVCs", spec.proxy.pgBouncer.sidecarVolumes,
               spec.proxy.pgBouncer.sidecarPVCs]
        since: "2.9"
        by: resource
        message: volumes for sidecars are ignored until the operator and crVersion are at 2.9
        fix: Upgrade both first

    restores:
      group: pgv2.percona.com
      kind: PerconaPGRestore
      when: item.spec.pgCluster == name
      failure: "item.status.state == 'Failed' ? 'see the log of Job ' + item.status.jobName : null"

    rules:
      - rule: edit-deferred
        severity: unknown
        when: old(spec.unmanaged) && !spec.unmanaged
        path: spec.unmanaged
        message: Reconciliation resumes, and any restart that it held back starts now
        fix: Compare with the state from before it was unmanaged to see whether one is waiting, then accept this

      # Major versions.
      - rule: engine-needs-migration
        when: changed(pgMajor) && pgMajor > old(pgMajor) && running.below('2.4')
        path: spec.postgresVersion
        message: >-
          PostgreSQL {{pgMajor}} cannot open the data of {{old(pgMajor)}}, and operator {{running}} has no way to
          convert it
        fix: Upgrade the operator to 2.4 or newer and use a PerconaPGUpgrade, or dump the data into a new cluster
        source: major
      - rule: engine-needs-migration
        when: >-
          changed(pgMajor) && pgMajor > old(pgMajor) && running.atLeast('2.4') && int(old(fact('data-version'))) !=
          pgMajor
        path: spec.postgresVersion
        needs: {fact: data-version, value: "{{pgMajor}}"}
        message: >-
          editing the cluster converts nothing, so PostgreSQL {{pgMajor}} will not start on the data of
          {{old(pgMajor)}}
        fix: Run a PerconaPGUpgrade first, and make this edit once it has succeeded
        source: major
      - rule: outage
        when: >-
          changed(pgMajor) && pgMajor > old(pgMajor) && running.atLeast('2.4') && empty(old(upgrades))
          && int(old(fact('data-version'))) == pgMajor
        path: spec.postgresVersion
        message: the PerconaPGUpgrade that comes before this edit stops the cluster
        fix: Plan for the downtime
        source: major
      - rule: engine-needs-migration
        when: imageMajor > pgMajor && pgMajor > 0
        path: spec.image
        message: >-
          the image holds PostgreSQL {{imageMajor}} but postgresVersion is {{pgMajor}}, so the instances will not
          start
        fix: Use an image of {{pgMajor}}, or upgrade the data with a PerconaPGUpgrade
        source: major
      - rule: version-skew
        when: >-
          changed([imageMajor, pgMajor]) && imageMajor < pgMajor
          && !(has(old(imageMajor)) && imageMajor < old(imageMajor))
        path: spec.image
        message: >-
          postgresVersion is {{pgMajor}} but the image holds PostgreSQL {{imageMajor}}, so the instances will not
          start
        fix: Make the two agree
      - rule: engine-downgrade
        when: has(old(pgMajor)) && min(pgMajor, imageMajor) < min(old(pgMajor), old(imageMajor))
        path: [spec.image, spec.postgresVersion]
        message: PostgreSQL {{min(pgMajor, imageMajor)}} cannot open the data of {{old(pgMajor)}}
        fix: >-
          Stay on {{old(pgMajor)}}; after a PerconaPGUpgrade, copy the version and images it wrote into your manifests
        source: major
      - &upgrade-starts
        rule: outage
        over: upgrades.filter(u, has(old(name)) && !old(upgrades).exists(o, o.metadata.name == u.metadata.name))
        when: item.spec.fromPostgresVersion == pgMajor
        message: PerconaPGUpgrade {{item.metadata.name}} stops the whole cluster while it converts the data
        fix: Release it in a maintenance window, with room on each volume for a second copy of the data
        source: major
      - <<: *upgrade-starts
        rule: one-way
        message: the operator then writes PostgreSQL {{item.spec.toPostgresVersion}} and its images into the cluster
        fix: Back up first, and copy those values into your manifests before the next release reverts them
      - <<: *upgrade-starts
        rule: spec-rejected
        when: item.spec.fromPostgresVersion != old(pgMajor) || item.spec.toPostgresVersion <= old(pgMajor)
        message: >-
          PerconaPGUpgrade {{item.metadata.name}} must go from {{old(pgMajor)}} to a newer major, or it never runs
        fix: Correct fromPostgresVersion and toPostgresVersion
      - rule: version-unknown
        let: {ref: image(postgres.value)}
        when: >-
          ref.tag != '' && ref.name == (ref.tag.contains('-ppg') ? 'percona-distribution-postgresql'
                                                                 : 'percona-postgresql-operator')
        path: spec.image
        message: Percona publishes no tag {{ref.tag}} under {{ref.name}}
        fix: Tags with -ppg are under percona-postgresql-operator, and the others under percona-distribution-postgresql
      - rule: collation-changed
        severity: disruptive
        when: changed(oldGlibc) && has(postgres.version) && has(old(postgres.version))
        path: spec.image
        message: >-
          the image moves between UBI 8 and 9, whose glibc sorts text differently, so text indexes can give wrong
          results
        fix: >-
          Once the roll is done, REINDEX the indexes on collated text, then ALTER DATABASE ... REFRESH COLLATION
          VERSION
        source: minor
      - rule: image-unmirrored
        when: >-
          has(init.value) && !init.written && hasOperator && crVersion.version != operator.version
          && (image(operator.image).registry.contains(':') || image(operator.image).tag == '')
        path: spec.crVersion
        message: >-
          while crVersion trails it, the operator cuts its own image at the first colon and gives the pods
          {{init.value}}, which cannot be pulled
        fix: Set spec.initContainer.image to the operator image of {{crVersion.value}} before the operator moves
        source: init

      - rule: outage
        when: setsReplaced
        path: spec.instances
        message: >-
          no instance set keeps its name, so every instance is deleted at once; the new ones start on empty volumes,
          and the data stays behind on the old PVCs
        fix: Add the new set, wait until it has caught up, then remove the old one
        source: instances
      - rule: data-deleted
        let: {request: "metadata.annotations['postgres-operator.crunchydata.com/pgbackrest-restore']"}
        when: backups.restore.enabled && has(request) && changed(request)
        path: spec.backups.pgbackrest.restore
        message: the restore annotation stops the cluster and overwrites its data from a backup
        fix: Accept the finding if that is what you mean
        source: pgbackrest
      - rule: edit-ignored
        when: spec.pmm.enabled && !pmmOn
        path: spec.pmm.enabled
        message: PMM is not started, because spec.pmm.secret names no Secret with PMM_SERVER_TOKEN or PMM_SERVER_KEY
        fix: Add one, which restarts the instances
        source: controller
      - &refused
        rule: spec-rejected
        when: "!(pgParameters.wal_level in ['logical', 'replica']) && running.atLeast('2.9')"
        path: spec.patroni.dynamicConfiguration.postgresql.parameters.wal_level
        message: replication and backups need wal_level logical or replica
        fix: Use one of those
        source: defaults
      - <<: *refused
        when: preloaded.pg_stat_monitor && preloaded.pg_stat_statements && running.atLeast('2.9')
        path: spec.extensions.builtin
        message: the operator refuses pg_stat_monitor and pg_stat_statements together, and stops reconciling the cluster
        fix: Switch one of them off
      - <<: *refused
        when: has(spec.extensions.storage.secret) && !empty(spec.extensions.custom) && empty(spec.extensions.image)
        path: spec.extensions
        message: custom extensions need spec.extensions.image
        fix: Set it to the operator's image
      - <<: *refused
        when: pgMajor < 15 && spec.users.exists(user, user.grantPublicSchemaAccess)
        path: spec.users
        message: grantPublicSchemaAccess needs PostgreSQL 15 or newer
        fix: Remove it
      # PostgreSQL is given the Secret's `verifier`, which the operator works out anew only when it is empty.
      - &new-password
        rule: secret-changed
        severity: disruptive
        over: "empty(spec.users) ? [{'name': name}] : spec.users"
        let:
          login: secret(coalesce(item.secretName, name + '-pguser-' + item.name))
          differs: has(login.password) && has(old(login.password)) && changed(login.password)
          applied: login.verifier == '' || has(login.verifier) && changed(login.verifier)
        when: differs && applied
        path: spec.users
        message: the operator sets a new password for {{item.name}}, and clients with the old one are locked out
        fix: Keep the password, or restart its clients with the new one
        source: users
      - <<: *new-password
        severity: blocked
        when: differs && !applied
        message: >-
          the Secret of {{item.name}} gets a new password, but PostgreSQL keeps the old one, whose only copy is lost
        fix: Keep the password, or set the Secret's verifier to "" in the same change

    removed:
      - rule: data-deleted
        when: deletesData || 'percona.com/delete-backups' in metadata.finalizers
        message: "its finalizers delete {{deletesData ? 'the data and backup volumes' : 'every backup'}}"
        fix: Keep the resource, or first apply a release without those finalizers
        source: finalizers

    set:
      config: {path: spec.patroni.dynamicConfiguration.postgresql.parameters, format: map}
    view:
      config: "{{size(spec.patroni.dynamicConfiguration.postgresql.parameters)}} parameters"
      exposure: >-
        {{has(bouncer) ? 'PgBouncer, ' + coalesce(bouncer.expose.type, 'ClusterIP')
          : coalesce(spec.expose.type, 'ClusterIP')}}
      tls: "{{spec.tlsOnly ? 'required' : 'on'}}"
      secrets: >-
        {{empty(spec.users) ? [name + '-pguser-' + name]
          : spec.users.map(user, coalesce(user.secretName, name + '-pguser-' + user.name))}}
      backup: >-
        {{!backupsOn ? 'off' : backups.repos.map(repo, repo.name + ' (' + pick(repo, ['s3', 'gcs', 'azure', 'volume'])
          .keys().join(', ') + (empty(repo.schedules) ? ', no schedule)' : ')'))}}
      monitoring: "{{pmmOn ? 'PMM' : 'off'}}"
      deletion: "volumes are {{deletesData ? 'deleted' : 'kept'}}"
      state: >-
        {{has(metadata.deletionTimestamp) ? 'deleting' : status.state in ['ready', 'paused'] ? status.state
          : backups.restore.enabled ? 'restoring' : status.postgres.ready > 0 || status.state == 'stopping' ? 'updating'
          : 'creating'}}

    settled:
      # `ready` means that every pod is on the new template. There is no error state: a refusal shows only in events.
      ready: >-
        coalesce(status.observedGeneration, metadata.generation) == metadata.generation
        && status.state == (spec.pause ? 'paused' : 'ready')
      waiting: spec.unmanaged
      gate: "status.state is {{spec.pause ? 'paused' : 'ready'}} at the new generation"

    doctor:
      let:
        scheduled: "spec.backups.enabled == false ? [] : spec.backups.pgbackrest.repos.filter(repo, !empty(repo.schedules))"
      madeFor: "metadata.labels['pgv2.percona.com/version'] != null ? metadata.labels['postgres-operator.crunchydata.com/cluster'] : null"
      backups:
        group: pgv2.percona.com
        kind: PerconaPGBackup
        when: item.spec.pgCluster == name && item.status.state == 'Succeeded'
        finished: coalesce(item.status.completed, item.metadata.creationTimestamp)
        # Before 2.3.1 a scheduled backup leaves no such record, and a standby takes none.
        schedules: >-
          running.atLeast('2.3.1') && !spec.standby.enabled ? scheduled.map(repo, repo.schedules.values()).flatten() : []
        request: >-
          {'apiVersion': 'pgv2.percona.com/v2', 'kind': 'PerconaPGBackup', 'metadata': {'generateName': name + '-'},
           'spec': {'pgCluster': name, 'repoName': first(scheduled).name}}

lifecycle:
  volume-growth: [automatic, "From 2.5, in place; a refusal shows only as a PersistentVolumeError event"]
  scale-up: [automatic, New replicas start from a backup or the primary]
  scale-down: [automatic, Keeps the primary]
  config-change: [automatic, "Patroni reloads, and restarts only for a parameter that needs it"]
  orphan-claims: [flag, "The percona.com/delete-pvc finalizer deletes them with the cluster; scaling down keeps them"]
  stuck-rollout: [automatic, An unavailable instance is replaced first]
  leader-last: [automatic, "Replicas first, then a switchover"]
  many-namespaces: [flag, WATCH_NAMESPACE]
  secrets: [automatic, Generates a Secret for each user]
  monitoring: [flag, "pmm.enabled adds a sidecar, which restarts the instances"]
  encryption: [automatic, "TLS with its own CA, required under tlsOnly; at rest, by the storage class"]
  autoscaling: [flag, "Volumes only: the AutoGrowVolumes feature gate"]

# From the files of https://github.com/Percona-Lab/percona-version-service, which key PgBouncer and pgBackRest by
# the PostgreSQL version: their own is in the tag.
import: >-
  file.versions.filter(entry, entry.product == 'pg-operator' && entry.operator.atLeast('2.2'))
  .map(entry, cel.bind(builds,
    {'operator': entry.matrix.operator, 'postgres': entry.matrix.postgresql, 'pgbouncer': entry.matrix.pgbouncer,
     'pgbackrest': entry.matrix.pgbackrest, 'pmm': entry.matrix.pmm}
    .transformMap(knob, table, table.transformList(number, build, cel.bind(tag, image(build.image_path).tag,
      {'version': knob.startsWith('pgb') ? tag.split('-' + knob).last() : number, 'tag': tag,
       'digests': !(knob in ['operator', 'postgres']) ? null
         : [build.image_hash, build.image_hash_arm64].filter(hash, !empty(hash)).map(hash, 'sha256:' + hash)}))
      .filter(build, build.version != '')),
    {'version': entry.operator, 'builds': builds,
     'certifies': omit(builds, 'operator').transformMap(knob, all, !empty(all), all.map(b, b.version).distinct())}))
