# From the operator's tags. The vendor states only a floor for Redis.
format: 1
date: "2026-08-22"
releases:
  - {version: 0.22.0, certifies: &any {redis: [6.0..]}}
  - {version: 0.22.1, certifies: *any}
  - {version: 0.22.2, certifies: *any}
  - {version: 0.23.0, certifies: *any}
  - {version: 0.24.0, certifies: *any}
  - {version: 0.25.0, certifies: *any}
  - {version: 0.26.0, certifies: *any}
data:
  newest: 0.26.0
charts:
  - name: redis-operator
    versions: [0.22.0, 0.22.1, 0.22.2, 0.23.0, 0.24.0, 0.25.0, {0.26.0..0.26.1: 0.26.0}]
    let:
      own: values.redisOperator
      repository: coalesce(own.imageName, 'quay.io/opstree/redis-operator')
      tag: string(coalesce(own.imageTag, 'v' + version))
    image: repository + ':' + tag
    replicas: values.replicas
    env:
      WATCH_NAMESPACE: coalesce(own.watchNamespace, null)
      OPERATOR_IMAGE: "version.below('0.23') ? repository + ':' + tag : null"
      INIT_CONTAINER_IMAGE: "version.below('0.23') ? null : repository + ':' + string(coalesce(own.initContainerImageTag, tag))"
      FEATURE_GATES: values.featureGates.transformList(gate, on, gate + '=' + string(on)).join(',')
    extraEnv: own.env
