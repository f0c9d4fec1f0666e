# From the operator's tags. The vendor has no matrix, only a floor, which is a rule.
format: 1
date: "2025-12-31"
releases: [
  0.18.0, 0.18.1, 0.18.2, 0.18.3, 0.18.4, 0.18.5,
  0.19.0, 0.19.1, 0.19.2, 0.19.3,
  0.20.0, 0.20.1, 0.20.2, 0.20.3,
  0.21.0, 0.21.1, 0.21.2, 0.21.3,
  0.22.0, 0.22.1, 0.22.2,
  0.23.0, 0.23.1, 0.23.2, 0.23.3, 0.23.4, 0.23.5, 0.23.6, 0.23.7,
  0.24.0, 0.24.1, 0.24.2, 0.24.3, 0.24.4, 0.24.5,
  0.25.0, 0.25.1, 0.25.2, 0.25.3, 0.25.4, 0.25.5, 0.25.6]
builds:
  # The long-term releases, by the tags that follow their patches.
  server: ["21.8", "22.3", "22.8", "23.3", "23.8", "24.3", "24.8", "25.3", "25.8"]
data:
  # Which edits restart a server, where the operator's own configuration is not in the source. The last match decides.
  restartPolicy:
    - {settings/*: true}
    - {settings/access_control_path: false}
    - {settings/dictionaries_config: false}
    - {settings/max_server_memory_*: false}
    - {settings/max_*_to_drop: false}
    - {settings/max_concurrent_queries: false}
    - {settings/models_config: false}
    - {settings/user_defined_executable_functions_config: false}
    - {settings/logger/*: false}
    - {settings/macros/*: false}
    - {settings/remote_servers/*: false}
    - {settings/user_directories/*: false}
    - {settings/display_secrets_in_show_and_select: false, since: 0.25.0}
    - {files/*.xml: true}
    - {files/config.d/*dict*.xml: false}
    - {files/config.d/*no_restart*: false, since: 0.24.5}
    - {profiles/default/background_*_pool_size: true}
    - {profiles/default/max_*_for_server: true}
# From deploy/helm at each of the operator's tags.
charts:
  - name: altinity-clickhouse-operator
    versions:
      [0.20.1, 0.20.2, 0.20.3, 0.21.0, 0.21.1, 0.21.2, 0.21.3, 0.22.0, 0.22.1, 0.22.2, 0.23.0, 0.23.1, 0.23.2, 0.23.3,
       0.23.4, 0.23.5, 0.23.6, 0.23.7, 0.24.0, 0.24.1, 0.24.2, 0.24.3, 0.24.4, 0.24.5, 0.25.0, 0.25.1, 0.25.2, 0.25.3,
       0.25.4, 0.25.5, 0.25.6]
    namespace: "version.atLeast('0.25') ? values.namespaceOverride : null"
    image: >-
      coalesce(values.operator.image.repository, 'altinity/clickhouse-operator') + ':'
      + string(coalesce(values.operator.image.tag, version))
    extraEnv: values.operator.env
    # Only what the values set: for the rest, the profile has the operator's defaults.
    configMap:
      data: "{'config.yaml': coalesce(values.configs.files['config.yaml'], {})}"
