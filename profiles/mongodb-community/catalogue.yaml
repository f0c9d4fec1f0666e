# From the tags of both operators, with the helper images that each one's chart sets. The vendor has no matrix.
format: 1
date: "2026-08-23"
releases:
  - {version: 0.7.0, agent: 10.29.0.6830-1, probe: 1.0.4, hook: 1.0.2}
  - {version: 0.7.1, agent: 11.0.5.6963-1, probe: 1.0.4, hook: 1.0.2}
  - {version: 0.7.2, agent: 11.0.5.6963-1, probe: 1.0.6, hook: 1.0.3}
  - {version: 0.7.3, agent: 11.12.0.7388-1, probe: 1.0.8, hook: 1.0.4}
  - {version: 0.7.4, agent: 11.12.0.7388-1, probe: 1.0.9, hook: 1.0.4}
  - {version: 0.7.5, agent: 11.12.0.7388-1, probe: 1.0.9, hook: 1.0.4}
  - {version: 0.7.6, agent: 12.0.10.7591-1, probe: 1.0.11, hook: 1.0.5}
  - {version: 0.7.7, agent: 12.0.15.7646-1, probe: 1.0.12, hook: 1.0.6}
  - {version: 0.7.8, agent: 12.0.15.7646-1, probe: 1.0.12, hook: 1.0.6}
  - {version: 0.7.9, agent: 12.0.15.7646-1, probe: 1.0.13, hook: 1.0.6}
  - {version: 0.8.0, agent: 12.0.21.7698-1, probe: 1.0.14, hook: 1.0.7}
  - {version: 0.8.1, agent: 12.0.24.7719-1, probe: 1.0.15, hook: 1.0.7}
  - {version: 0.8.2, agent: 12.0.25.7724-1, probe: 1.0.15, hook: 1.0.7}
  - {version: 0.8.3, agent: 12.0.25.7724-1, probe: 1.0.17, hook: 1.0.8}
  - {version: 0.9.0, agent: 107.0.0.8465-1, probe: 1.0.17, hook: 1.0.8}
  - {version: 0.10.0, agent: 107.0.1.8507-1, probe: 1.0.19, hook: 1.0.8}
  - {version: 0.11.0, agent: 107.0.7.8596-1, probe: 1.0.20, hook: 1.0.9}
  - {version: 0.12.0, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 0.13.0, agent: 108.0.6.8796-1, probe: 1.0.23, hook: 1.0.10}
  - {version: 1.0.0, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 1.0.1, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 1.1.0, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 1.2.0, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 1.3.0, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 1.4.0, agent: 108.0.2.8729-1, probe: 1.0.22, hook: 1.0.9}
  - {version: 1.5.0, agent: 108.0.2.8729-1, probe: 1.0.23, hook: 1.0.10}
  - {version: 1.6.0, agent: 108.0.2.8729-1, probe: 1.0.23, hook: 1.0.10}
  - {version: 1.6.1, agent: 108.0.2.8729-1, probe: 1.0.23, hook: 1.0.10}
  - {version: 1.7.0, agent: 108.0.2.8729-1, probe: 1.0.23, hook: 1.0.10}
  - {version: 1.8.0, agent: 108.0.2.8729-1, probe: 1.0.24, hook: 1.0.10}
  - {version: 1.8.1, agent: 108.0.2.8729-1, probe: 1.0.24, hook: 1.0.10}
  - {version: 1.9.0, agent: 108.0.2.8729-1, probe: 1.0.24, hook: 1.0.10}
  - {version: 1.9.1, agent: 108.0.2.8729-1, probe: 1.0.24, hook: 1.0.10}
  - {version: 1.10.0, agent: 108.0.25.9029-1, probe: 1.0.24, hook: 1.0.10}
builds:
  # The first build of each series without CVE-2025-14847; 4.2 has none.
  mongod: [4.2.24, 4.4.30, 5.0.32, 6.0.27, 7.0.28, 8.0.17]
data:
  # Releases whose own code changes every pod, whatever images it is given.
  podChanges: [0.7.1, 0.7.3, 0.7.6, 0.7.9, 0.8.3, 0.10.0, 1.0.0, 1.1.0, 1.3.0]
# From the tags of https://github.com/mongodb/helm-charts.
charts:
  - name: community-operator
    versions:
      [0.7.3, 0.7.4, {0.7.5: {operator: 0.7.5, probe: 1.0.11, hook: 1.0.5}}, 0.7.6, 0.7.7, 0.7.8, 0.7.9, 0.8.0, 0.8.1,
       0.8.2, 0.8.3, 0.9.0, 0.10.0, 0.11.0, {0.12.0..0.12.1: 0.12.0}, 0.13.0]
    image: >-
      coalesce(values.registry.operator, 'quay.io/mongodb') + '/'
      + coalesce(values.operator.operatorImageName, 'mongodb-kubernetes-operator') + ':'
      + string(coalesce(values.operator.version, version))
    replicas: "version.atLeast('0.8.3') ? values.operator.replicas : 1"
    env:
      WATCH_NAMESPACE: coalesce(values.operator.watchNamespace, ns)
      MONGODB_REPO_URL: "coalesce(values.mongodb.repo, version.atLeast('0.11') ? 'docker.io/mongodb' : 'docker.io')"
      MONGODB_IMAGE: "coalesce(values.mongodb.name, version.atLeast('0.11') ? 'mongodb-community-server' : 'mongo')"
      MDB_IMAGE_TYPE: "version.atLeast('0.11') ? coalesce(values.mongodb.imageType, 'ubi8') : null"
      AGENT_IMAGE: >-
        coalesce(values.registry.agent, 'quay.io/mongodb') + '/'
        + coalesce(values.agent.name, version.atLeast('0.10') ? 'mongodb-agent-ubi' : 'mongodb-agent') + ':'
        + coalesce(values.agent.version, release.agent)
      READINESS_PROBE_IMAGE: &probe >-
        coalesce(values.registry.readinessProbe, 'quay.io/mongodb') + '/'
        + coalesce(values.readinessProbe.name, 'mongodb-kubernetes-readinessprobe') + ':'
        + coalesce(values.readinessProbe.version, chart.probe, release.probe)
      VERSION_UPGRADE_HOOK_IMAGE: &hook >-
        coalesce(values.registry.versionUpgradeHook, 'quay.io/mongodb') + '/'
        + coalesce(values.versionUpgradeHook.name, 'mongodb-kubernetes-operator-version-upgrade-post-start-hook') + ':'
        + coalesce(values.versionUpgradeHook.version, chart.hook, release.hook)
    extraEnv: values.operator.extraEnvs
  - name: mongodb-kubernetes
    versions:
      [1.0.1, 1.1.0, 1.2.0, 1.3.0, 1.4.0, 1.5.0, 1.6.0, 1.6.1, 1.7.0, 1.8.0, 1.8.1, 1.9.0, 1.9.1]
    let:
      home: coalesce(values.operator['namespace'], ns)
      community: values.community
    namespace: home
    image: >-
      coalesce(values.registry.operator, 'quay.io/mongodb') + '/'
      + coalesce(values.operator.operator_image_name, 'mongodb-kubernetes') + ':'
      + string(coalesce(values.operator.version, version)) + values.operator.build
    replicas: min(1, values.operator.replicas)
    args: values.operator.watchedResources.map(kind, '-watch-resource=' + kind)
    env:
      WATCH_NAMESPACE: coalesce(values.operator.watchNamespace, home)
      MANAGED_SECURITY_CONTEXT: "values.managedSecurityContext ? true : null"
      MDB_OPERATOR_TELEMETRY_ENABLED: "values.operator.telemetry.enabled == false ? false : null"
      MDB_OPERATOR_TELEMETRY_SEND_ENABLED: "values.operator.telemetry.send.enabled == false ? false : null"
      MDB_COMMUNITY_REPO_URL: coalesce(community.mongodb.repo, 'quay.io/mongodb')
      MDB_COMMUNITY_IMAGE: coalesce(community.mongodb.name, 'mongodb-community-server')
      MDB_COMMUNITY_IMAGE_TYPE: coalesce(community.mongodb.imageType, 'ubi8')
      MDB_COMMUNITY_AGENT_IMAGE: >-
        coalesce(community.registry.agent, 'quay.io/mongodb') + '/'
        + coalesce(community.agent.name, version.atLeast('1.3') ? 'mongodb-agent' : 'mongodb-agent-ubi') + ':'
        + coalesce(community.agent.version, release.agent)
      READINESS_PROBE_IMAGE: *probe
      VERSION_UPGRADE_HOOK_IMAGE: *hook
    extraEnv: >-
      values.customEnvVars.findAll('[^&]+').map(pair, {'name': pair.split('=', 2)[0], 'value': pair.split('=', 2)[1]})
