# Inputs for the fields that operators copy from a resource into its pods under Kubernetes' own names.
# Use a group `at` the section that holds them: {use: pod-placement, at: spec.pod}.
# A group classifies all its fields as restarts, so take it only if the operator copies each field that its CRD has.
format: 1

groups:
  pod-spread: [$.tolerations, $.topologySpreadConstraints]
  pod-placement: [$.affinity, $.nodeSelector, {use: pod-spread}]
  pod-scheduling:
    - use: pod-placement
    - $.priorityClassName
    - $.runtimeClassName
    - {path: $.schedulerName, default: default-scheduler}
  pod-metadata: [$.labels, $.annotations]
  pod-service-account:
    - {path: $.serviceAccountName, default: default}
  pod-security: [$.securityContext, $.podSecurityContext, $.containerSecurityContext]
  pod-image-pull: [$.imagePullPolicy, $.imagePullSecrets]
  pod-environment:
    - {path: $.env, compare: pod}
    - $.envFrom
  pod-probes:
    - {path: $.livenessProbe, compare: pod}
    - {path: $.readinessProbe, compare: pod}
    - {path: $.startupProbe, compare: pod}
  pod-volumes:
    - {path: $.volumes, compare: pod}
    - $.volumeMounts
