# What Percona's operators have in common. The datastore must have a knob named `crVersion`.
format: 1

let:
  # The operator's release, or the one that the resource was written for if the source has no operator.
  running: "hasOperator ? operator.version : crVersion.version"

groups:
  # Rules of the operator.
  percona-telemetry:
    - rule: telemetry-on
      when: operator.env.DISABLE_TELEMETRY != 'true'
      message: the operator reports its clusters to check.percona.com
      fix: Set DISABLE_TELEMETRY=true on the operator (disableTelemetry in its chart)

  # Inputs of a workload, to use `at` its section of the resource.
  percona-sidecars:
    - {path: $.sidecars, compare: pod}
    - {path: $.sidecarVolumes, compare: pod}
  # The profile defines `topologyKeys`, the keys that its operator accepts besides the host name.
  percona-affinity:
    - path: $.affinity
      value: >-
        has($.affinity.advanced) ? $.affinity.advanced
        : $.affinity.antiAffinityTopologyKey in topologyKeys ? $.affinity.antiAffinityTopologyKey
        : 'kubernetes.io/hostname'
