# What an engine's file says of the pods that run it: where the data lies, its settings and its members. For the profile
# of plain workloads, whose variables it uses.
format: 1
include: engine-step

sources:
  volumes: https://kubernetes.io/docs/concepts/storage/volumes/

let:
  # Zalando's operator gives its StatefulSets no owner, yet they belong to its resource.
  standsAlone: >-
    declaredAs != false
    && !(metadata.labels.application == 'spilo' && has(lookup('postgresql.acid.zalan.do', name)))
  # The servers are the lasting containers with a known image, short of those that run a client. One with a claim leads.
  candidates: >-
    (pod.containers + pod.initContainers.filter(c, c.restartPolicy == 'Always')).filter(c, has(engineImage(c.image))
      && !string(first(c.command + c.args)).matches(catalogue.data.clients))
  keepers: candidates.filter(c, c.volumeMounts.exists(m, m.name in claimed))
  server: coalesce(first(keepers), first(candidates), first(pod.containers))
  known: "declaredAs in [null, true, false] ? (size(candidates) > 0 ? engineImage(server.image) : null) : declaredAs"
  product: known.name
  engineName: coalesce(product, image(server.image).name)
  hasRules: has(engineFile.releases)

  tag: image(server.image).tag
  versionText: "has(known.version) ? tag.find(known.version) : tag.find('^v?[0-9.]+')"
  tagVersion: >-
    has(known.versionSetting) ? version(string(settings[known.versionSetting].value))
    : version(has(known.version) ? versionText.find('[0-9].*').replace('-', '.') : tag)
  serverVersion: >-
    cel.bind(theirs, last(keys(known.renumber).filter(k, has(tagVersion) && tagVersion.within(k))),
      has(theirs) ? known.renumber[theirs] + tagVersion.substring(size(theirs)) : tagVersion)
  floats: hasStorage && tag in catalogue.data.floatingTags && empty(image(server.image).digest)
  runningVersion: coalesce(engineVersion, serverVersion)
  # Tags for the known releases, in the style of the present one.
  serverBuilds: >-
    has(known.releases) ? known.releases.map(r, {'version': r, 'tag': r})
    : has(known.renumber) || has(known.versionSetting) || versionText.contains('-') ? []
    : keys(engineFile.releases).map(r, has(engineFile.majorsFrom) && !versionText.contains('.') ? r.split('.')[0] : r)
        .map(r, {'version': r, 'tag': !has(tagVersion) ? r
          : tag.replace(versionText, versionText.find('^[a-z]*') + r, 1)})

  # Each variable of the server: the Secret and key behind it, or else its own value.
  variables: >-
    byKey(
      server.envFrom.map(from, has(from.configMapRef), lookup('ConfigMap', from.configMapRef.name).data.transformList(key, text,
        {'name': from.prefix + key, 'value': text})).flatten()
      + server.envFrom.map(from, has(from.secretRef), keys(secret(from.secretRef.name)).map(key,
        {'name': from.prefix + key, 'secret': from.secretRef.name, 'key': key})).flatten()
      + server.env.map(e, cel.bind(ref, e.valueFrom.configMapKeyRef,
          {'name': e.name, 'secret': e.valueFrom.secretKeyRef.name, 'key': e.valueFrom.secretKeyRef.key,
           'value': has(ref) ? lookup('ConfigMap', ref.name).data[ref.key] : e.value}))
      + server.env.filter(e, e.name.endsWith('_FILE')).map(e, server.volumeMounts.map(m,
          has(volumes[m.name].secret) && string(e.value).startsWith(m.mountPath),
          cel.bind(file, coalesce(m.subPath, last(e.value.split('/'))),
            {'name': e.name.substring(0, size(e.name) - 5), 'secret': volumes[m.name].secret.secretName,
             'key': coalesce(byKey(volumes[m.name].secret.items, 'path')[file].key, file)}))).flatten(),
      'name')
  # Its settings from files, flags and variables, by a name in lower case with underscores. A Secret's value is a digest.
  settingLines: >-
    configMaps.map(n, lookup('ConfigMap', n).data.transformList(file, text, file.matches('[.](cnf|conf|cfg|properties|ya?ml)$'),
      text.findAll(r'(?m)^[ \t]*[A-Za-z][\w.-]*([ \t=:].*)?$')).flatten()).flatten()
    + (words + ' ' + values(variables.pick(['*_FLAGS', '*_ARGS'])).map(v, string(v.value)).join(' '))
        .findAll(r'(^|\s)(--|-c\s+)[A-Za-z][\w.-]*(=\S*|[ \t]+[^-\s]\S*)?').map(flag, flag.trim().substring(2))
  settings: >-
    byKey(
      known.settings
      + values(variables).map(v, cel.bind(key, v.name.lowerAscii().replace('.', '_'),
          {'name': key.substring(size(key.find(coalesce(engineFile.envPrefix, '^')))), 'secret': has(v.secret),
           'value': has(v.secret) ? secret(v.secret)[v.key] : string(v.value)}))
      + settingLines.map(line, cel.bind(key, line.trim().find(r'^[\w.-]+'),
          {'name': key.lowerAscii().replace('-', '_').replace('.', '_'),
           'value': line.trim().substring(size(key)).find(r'[^\s=:"\x27][^"\x27]*').trim()}))
      + [{'name': 'arguments', 'value': words}], 'name')
  # Names, and NAME=VALUE for those that are no secret.
  settingTexts: >-
    keys(settings) + settings.transformList(key, s, !s.secret && has(s.value), key + '=' + s.value.lowerAscii())
  firstStart: >-
    engineFile.firstStart.map(entry, cel.bind(given, values(settings.pick(entry.settings)).filter(s, !empty(s.value)), {
      'entry': entry,
      'values': size(given) > 0 || !has(entry.defaults) || !has(runningVersion)
        ? byKey(given.map(s, merge(s, {'value': has(entry.pattern) && !s.secret ? s.value.findAll(entry.pattern).sort() : [s.value]})), 'name')
        : {entry.settings[0]: {'name': entry.settings[0],
                               'value': [entry.defaults[last(keys(entry.defaults).filter(v, runningVersion.atLeast(v)))]]}}}))
  changedAtFirstStart: >-
    !old(hasStorage) || !hasStorage || changed(product) ? [] : firstStart.transformList(i, now,
      now.values.transformList(key, s, cel.bind(was, old(firstStart)[i].values[key],
          has(was) && !was.secret == !s.secret && was.value != s.value
          && !(was.value + s.value).exists(text, text.contains('$'))  // what a variable expands to is not known
          && !(now.entry.grows && size(was.value) > 0 && size(s.value) > size(was.value) && sets.contains(s.value, was.value))),
        {'name': key, 'secret': s.secret, 'value': s.value, 'about': now.entry.about, 'fix': now.entry.fix})).flatten()

  usualDirectory: >-
    cel.bind(since, last(keys(known.dataSince).filter(v, !has(runningVersion) || runningVersion.atLeast(v))),
      !has(since) ? known.data : has(runningVersion) ? known.dataSince[since].replace('{major}', string(major(runningVersion))) : null)
  dataDirectory: >-
    coalesce(first(engineFile.dataSettings.map(key, string(settings[key].value)).filter(d, d.matches('^/[^$,]*$'))), usualDirectory)
  dataMount: >-
    has(dataDirectory) ? cel.bind(over, server.volumeMounts.filter(m, (dataDirectory + '/').startsWith((m.mountPath + '/').replace('//', '/'))),
      first(over.filter(m, m.name in durable && size(m.mountPath) == over.map(o, size(o.mountPath)).max()))) : null
  # Where that directory lies on its claim.
  dataPlace: >-
    has(dataMount) ? (coalesce(dataMount.subPath, dataMount.subPathExpr) + '/'
      + dataDirectory.substring(min(size(dataMount.mountPath), size(dataDirectory)))).split('/').filter(part, part != '').join('/') : null
  # Those of the server's mounts that may hold its data.
  dataMounts: "has(dataMount) ? [dataMount] : server.volumeMounts.filter(m, m.name in durable && !m.readOnly)"
  movedMounts: >-
    has(dataDirectory) && has(old(dataPlace)) ? [] : dataMounts.filter(m, cel.bind(was, old(dataMounts).filter(o, o.name == m.name),
      size(was) > 0 && was.exists(o, !dataMounts.exists(n, [n.name, n.mountPath, n.subPath] == [o.name, o.mountPath, o.subPath]))))

  distribution: >-
    cel.bind(base, tag.find('alpine|debian-[0-9]+|stretch|buster|bullseye|bookworm|trixie'),
      string(coalesce(catalogue.data.debian[base], base)))
  base: >-
    distribution != '' ? distribution : has(known.base) ? known.base
    : has(runningVersion) ? last(known.bases.transformList(from, b, major(from) == major(runningVersion) && runningVersion.atLeast(from), b)) : null
  givenUser: coalesce(server.securityContext.runAsUser, pod.securityContext.runAsUser)
  dataOwner: "givenUser > 0 ? givenUser : coalesce(known.users[string(base)], known.users.other)"
  repairsOwner: pod.initContainers.exists(c, (c.command + c.args).join(' ').contains('chown'))

  isClustered: known.clustered || keys(settings).exists(key, glob(key, engineFile.clustering + []))
  # Whether half of the voters or more go, and nobody has said that they were taken out of the membership.
  losesMajority: >-
    replicas > 0 && replicas < old(replicas) && 2 * (replicas + arbiters) <= old(replicas + arbiters)
    && string(fact('voters')) != string(replicas)
  # What may tell that a manager runs beside the server, or around it.
  setup: >-
    keys(settings) + pod.containers.map(c, [c.name, image(c.image).name] + c.command + c.args).flatten().map(text, string(text).lowerAscii())
  lacksFailover: has(engineFile.failover) && !known.clustered && !setup.exists(text, glob(text, engineFile.failover))
  needsMajority: >-
    engineFile.majority == true || !(engineFile.majority in [null, false])
    && settingTexts.exists(text, glob(text, engineFile.majority))

groups:
  engine-pod-rules:
    - rule: option-removed
      over: engineFile.removed
      let:
        given: >-
          settings.transformList(key, s, glob(key, item.settings) || !s.secret && key + '=' + s.value in item.settings, key)
      when: has(runningVersion) && runningVersion.atLeast(item.since) && size(given) > 0
      path: &image spec.template.spec.containers[].image
      values: given
      message: "{{product}} has not had {{given}} since {{item.since}}, and does not start while it is set"
      fix: "{{coalesce(item.fix, 'Remove it')}}"
      source: engineFile
    - rule: secret-changed
      over: changedAtFirstStart.filter(s, s.secret)
      path: &env spec.template.spec.containers[].env
      values: item.name
      message: &kept "{{item.name}} changes, but {{product}} settled {{item.about}} when it created its data, so it or its clients fail"
      fix: "{{item.fix}}"
      source: engineFile
    - rule: immutable-field
      over: changedAtFirstStart.filter(s, !s.secret)
      # A new image may bring another default.
      path: [*env, "spec.template.spec.containers[].args", "spec.template.spec.containers[].command", "spec.template.spec.containers[].image"]
      values: "[item.name, item.value]"
      message: *kept
      fix: "{{item.fix}}"
      source: engineFile
    - rule: engine-needs-migration
      over: engineFile.switches
      when: >-
        old(hasStorage && size(settings.pick(item.settings)) > 0 && size(settings.pick(item.unless + [])) == 0)
        && size(settings.pick(item.settings)) == 0 && !changed(product)
      path: *env
      values: item.settings
      message: "{{item.message}}"
      fix: "{{item.fix}}"
      source: engineFile

    # Where the data lies, and who may read it.
    - rule: engine-needs-migration
      when: >-
        has(dataDirectory) && has(old(dataPlace)) && size(durableMounts) > 0 && changed(dataPlace)
        && !(has(engineConversion) && has(dataPlace))
      path: &mounts ["spec.template.spec.containers[].volumeMounts"]
      values: dataPlace
      message: The server now looks for its data in {{dataDirectory}}, which is not where the data lies on the PVC, so it starts empty
      fix: Point the data directory, mount path and subPath at the existing data, or dump and restore it
      source: volumes
    - rule: engine-needs-migration
      when: size(dataMounts) == 1 && size(movedMounts) == 1 && changed(dataMounts.map(m, m.subPath)) && !changed(dataMounts.map(m, m.mountPath))
      path: *mounts
      values: dataMounts
      message: The subPath of {{dataMounts[0].mountPath}} changes, so the server no longer sees the data that it wrote there
      fix: Keep the subPath, or move the data there while the server is stopped and then accept this finding
      source: volumes
    - rule: cannot-judge
      when: size(movedMounts) > 0 && (size(dataMounts) > 1 || changed(dataMounts.map(m, m.mountPath)))
      path: *mounts
      values: movedMounts
      message: Volume {{movedMounts.map(m, m.name).distinct()}} is mounted elsewhere, and belay does not know where this server looks for its data
      fix: Make sure that it still finds the data, and accept this finding
      source: volumes
    - rule: spec-rejected
      when: >-
        has(known.refusedMount) && has(usualDirectory) && usualDirectory != known.data && dataDirectory == usualDirectory
        && server.volumeMounts.exists(m, m.mountPath in [known.refusedMount, known.refusedMount + '/'])
      path: *mounts
      values: known.refusedMount
      message: This image keeps its data in {{usualDirectory}}, and exits when it finds a volume at {{known.refusedMount}}
      fix: Mount the volume one directory higher, or name a data directory inside it
      source: engineFile
    - rule: engine-needs-migration
      when: >-
        has(known.needsSetting) && old(has(dataPlace) && has(known.data) && !has(known.needsSetting) && !known.clustered)
        && !changed(product) && !has(engineConversion) && !(known.needsSetting in settings)
      path: *env
      values: image(server.image).name
      message: This image reads its configuration from the data directory, where {{old(image(server.image).repository)}} keeps none, so it does not start
      fix: Put the configuration files there and accept this finding, set {{known.needsSetting}}, or restore a dump into a new release
      source: engineFile
    - rule: engine-needs-migration
      when: engineFile.ownsData && old(hasStorage && has(dataOwner)) && givenUser > 0 && changed(dataOwner) && !repairsOwner
      path: &user spec.template.spec.securityContext
      values: dataOwner
      message: The data belongs to user {{old(dataOwner)}}, and {{product}} does not start on it as user {{dataOwner}}; fsGroup changes only the group
      fix: Keep user {{old(dataOwner)}}, or add an init container that runs chown -R {{dataOwner}} on the data
      source: engineFile
    - rule: cannot-judge
      when: >-
        has(product) && !engineFile.ownsData && old(hasStorage) && givenUser > 0 && changed(givenUser) && old(givenUser) > 0
        && !has(pod.securityContext.fsGroup) && !repairsOwner
      path: *user
      values: givenUser
      message: The data belongs to user {{old(givenUser)}}, and user {{givenUser}} may be unable to write it
      fix: Set fsGroup, or add an init container that runs chown -R {{givenUser}} on the data
      source: volumes
    - rule: collation-changed
      when: >-
        engineFile.collates && hasStorage && !has(engineConversion) && changed(distribution)
        && (distribution != '' && old(distribution) != '' || 'alpine' in [distribution, old(distribution)]) && changed(base)
      path: *image
      values: distribution
      message: The image is built on another C library, which may sort text differently from the existing indexes
      fix: Keep the same base, or REINDEX text indexes straight after the restart
      source: &collation https://wiki.postgresql.org/wiki/Locale_data_changes
    - rule: collation-changed
      when: >-
        engineFile.collates && hasStorage && !has(engineConversion) && has(base) && has(old(base)) && changed(base)
        && '' in [distribution, old(distribution)] && !('alpine' in [distribution, old(distribution)])
      path: *image
      values: "[distribution, base]"
      message: The image moves from {{old(base)}} to {{base}}, whose C library may sort text differently from the existing indexes
      fix: Use the tag that names the present base, or REINDEX text indexes straight after the restart
      source: *collation

    # Versions that no engine's rules judge.
    - rule: engine-downgrade
      severity: unknown
      when: >-
        !hasRules && old(hasStorage) && hasStorage && changed(server.image) && has(serverVersion) && has(old(serverVersion))
        && serverVersion.below(old(serverVersion)) && !old(serverVersion).within(serverVersion)
      path: *image
      values: series(serverVersion)
      message: "{{engineName}} {{serverVersion}} may be unable to open the data that {{old(serverVersion)}} has written"
      fix: Look up whether its vendor supports this downgrade and accept the finding, or restore a dump into a new release
    - rule: version-unknown
      when: >-
        !(hasRules && old(hasRules)) && old(hasStorage) && hasStorage && changed(server.image)
        && has(serverVersion) && has(old(serverVersion)) && major(serverVersion) > major(old(serverVersion))
      path: *image
      values: major(serverVersion)
      message: belay has no rules for {{engineName}}, so it cannot tell whether {{serverVersion}} starts on the data of {{old(serverVersion)}}
      fix: Read its release notes and accept this finding, or name its engine in belay.yaml
    - rule: version-unknown
      when: >-
        old(hasStorage) && hasStorage && changed(product) && !(hasRules && old(hasRules))
        && (has(product) && has(old(product)) || !has(serverVersion) || changed(serverVersion))
      path: *image
      values: server.image
      message: "{{engineName}} takes the place of {{old(engineName)}}, and belay cannot tell whether it starts on that data"
      fix: Name the engine of this image in belay.yaml, or make sure that it does and accept this finding
    - rule: version-unknown
      over: keepers.filter(c, c.name != server.name && c.image != server.image)
      when: has(old(item)) && changed(image(item.image).tag.find('[0-9]+([.][0-9]+)?'))
      path: *image
      values: item.image
      message: Container {{item.name}} is a second server on a PVC and moves to {{item.image}}; belay judges only {{server.name}}
      fix: Give each server a workload of its own, or read its release notes and accept this finding
    - rule: automatic-upgrade
      when: has(product) && floats
      path: *image
      values: tag
      message: "{{server.image}} can move to a new major of {{product}} whenever a pod is replaced"
      fix: Pin the version that runs now
    - rule: automatic-upgrade
      severity: unknown
      changes: {path: spec.template, compare: pod}
      when: >-
        (has(engineFile.stops) || has(engineFile.conversions)) && !known.converts && floats && !changed(server.image)
        && coalesce(server.imagePullPolicy, tag in ['', 'latest'] ? 'Always' : 'IfNotPresent') == 'Always'
      path: *image
      message: The restart pulls {{server.image}} again, which may by now be a major of {{product}} that does not start on this data
      fix: Pin the version that runs now
    - rule: image-withdrawn
      over: containers
      let:
        withdrawn: first(catalogue.data.withdrawn.filter(w, item.image.matches(w.pattern)))
      when: has(withdrawn) && replicas > 0
      path: *image
      values: item.image
      message: "{{item.image}} can no longer be pulled, so a pod does not start on a node that has no copy"
      fix: "{{withdrawn.fix}}"

    # Members.
    - rule: engine-skip
      when: engineMonths > engineFile.monthsApart && replicas > 1
      path: *image
      values: engineSeries
      message: "{{product}} {{old(engineSeries)}} and {{engineSeries}} are over {{engineFile.monthsApart}} months apart, and may not work together during the roll"
      fix: Stop at a release in between, which belay plan finds
      source: engineFile
    - rule: data-shared
      when: >-
        has(product) && replicas > 1 && size(dataMounts) > 0
        && dataMounts.all(m, has(volumes[m.name].persistentVolumeClaim) && !has(m.subPathExpr)) && (has(dataMount) || !hasTemplates)
      path: spec.replicas
      message: All {{replicas}} pods mount one PVC, so {{replicas}} servers would lock or corrupt one data directory
      fix: Keep one replica, or use a StatefulSet with a PVC template and set up replication
      source: volumes
    - rule: cannot-judge
      when: has(engineFile.clustering) && hasTemplates && old(replicas) == 1 && replicas > 1 && !isClustered && !isStandby
      path: spec.replicas
      message: Nothing here sets up replication, so the new pods are likely to be empty servers behind the same Service
      fix: Keep one replica, or if a script or a person joins them, accept this finding
      source: engineFile
    - rule: outage
      when: needsMajority && losesMajority
      path: spec.replicas
      message: The members that go still have a vote, so those left have no majority
      fix: Take them out of the membership first, one at a time
      source: engineFile
    - rule: manual-step
      severity: blocked
      when: needsMajority && losesMajority && !has(engineFile.leaving) && fact('applied-by-belay')
      path: spec.replicas
      needs: {fact: voters, value: "{{replicas}}", action: "Take all but the {{replicas}} lowest ordinals out of the membership, one at a time"}
      message: The members that go must give up their votes first, or those left have no majority
      fix: Take them out of the membership first, one at a time
      source: engineFile
    - rule: manual-step
      severity: blocked
      when: >-
        has(engineFile.leaving) && old(hasTemplates) && replicas > 0 && replicas < old(replicas)
        && (!has(engineFile.leaving.settings) || size(settings.pick(engineFile.leaving.settings)) > 0)
        && !(toInt(fact('members-needed')) <= replicas)
      path: spec.replicas
      needs: {fact: members-needed, value: "{{replicas}}", action: "{{engineFile.leaving.action}}"}
      message: "{{product}} spreads its data over the members, and what only those that go hold is lost to it"
      fix: "{{engineFile.leaving.action}}"
      source: engineFile

facts:
  voters:
    about: the number of members that the engine counts
    value: "'all'"
  members-needed:
    about: the number of members that the data is spread over
    check: "{{engineFile.leaving.action}}"
