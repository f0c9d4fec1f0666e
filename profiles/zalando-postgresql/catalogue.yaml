format: 1
date: "2026-08-05"
# `defaults` are the settings whose defaults differ between releases. `poolerImage` is that of the chart and the CRD.
releases:
  - version: 1.10.0
    certifies: {postgres: ['10', '11', '12', '13', '14', '15']}
    poolerImage: registry.opensource.zalan.do/acid/pgbouncer:master-27
    defaults: {default_cpu_request: 100m, default_memory_request: 100Mi, default_cpu_limit: '1',
       default_memory_limit: 500Mi, min_cpu_limit: 250m, min_memory_limit: 250Mi,
       logical_backup_docker_image: 'registry.opensource.zalan.do/acid/logical-backup:v1.10.0',
       connection_pooler_image: registry.opensource.zalan.do/acid/pgbouncer,
       connection_pooler_default_cpu_request: 500m, connection_pooler_default_memory_request: 100Mi,
       connection_pooler_default_cpu_limit: '1', connection_pooler_default_memory_limit: 100Mi,
       kubernetes_use_configmaps: false, docker_image: 'ghcr.io/zalando/spilo-15:3.0-p1',
       major_version_upgrade_mode: 'off', minimal_major_version: 11, target_major_version: 15}
  - version: 1.10.1
    certifies: {postgres: ['10', '11', '12', '13', '14', '15']}
    poolerImage: registry.opensource.zalan.do/acid/pgbouncer:master-27
    defaults: {default_cpu_request: 100m, default_memory_request: 100Mi, default_cpu_limit: '1',
       default_memory_limit: 500Mi, min_cpu_limit: 250m, min_memory_limit: 250Mi,
       logical_backup_docker_image: 'registry.opensource.zalan.do/acid/logical-backup:v1.10.1',
       connection_pooler_image: registry.opensource.zalan.do/acid/pgbouncer,
       connection_pooler_default_cpu_request: 500m, connection_pooler_default_memory_request: 100Mi,
       connection_pooler_default_cpu_limit: '1', connection_pooler_default_memory_limit: 100Mi,
       kubernetes_use_configmaps: false, docker_image: 'ghcr.io/zalando/spilo-15:3.0-p1',
       major_version_upgrade_mode: 'off', minimal_major_version: 11, target_major_version: 15}
  - version: 1.11.0
    certifies: {postgres: ['11', '12', '13', '14', '15', '16']}
    poolerImage: registry.opensource.zalan.do/acid/pgbouncer:master-32
    defaults: {logical_backup_docker_image: 'registry.opensource.zalan.do/acid/logical-backup:v1.11.0',
       connection_pooler_image: registry.opensource.zalan.do/acid/pgbouncer, kubernetes_use_configmaps: false,
       docker_image: 'ghcr.io/zalando/spilo-16:3.2-p2', major_version_upgrade_mode: 'off', minimal_major_version: 12,
       target_major_version: 16}
  - version: 1.12.0
    certifies: {postgres: ['11', '12', '13', '14', '15', '16']}
    poolerImage: registry.opensource.zalan.do/acid/pgbouncer:master-32
    defaults: {logical_backup_docker_image: 'ghcr.io/zalando/postgres-operator/logical-backup:v1.12.0',
       connection_pooler_image: registry.opensource.zalan.do/acid/pgbouncer, kubernetes_use_configmaps: false,
       docker_image: 'ghcr.io/zalando/spilo-16:3.2-p3', major_version_upgrade_mode: 'off', minimal_major_version: 12,
       target_major_version: 16}
  - version: 1.12.1
    certifies: {postgres: ['11', '12', '13', '14', '15', '16']}
    poolerImage: registry.opensource.zalan.do/acid/pgbouncer:master-32
    defaults: {logical_backup_docker_image: 'ghcr.io/zalando/postgres-operator/logical-backup:v1.12.1',
       connection_pooler_image: registry.opensource.zalan.do/acid/pgbouncer, kubernetes_use_configmaps: false,
       docker_image: 'ghcr.io/zalando/spilo-16:3.2-p3', major_version_upgrade_mode: 'off', minimal_major_version: 12,
       target_major_version: 16}
  - version: 1.12.2
    certifies: {postgres: ['11', '12', '13', '14', '15', '16']}
    poolerImage: registry.opensource.zalan.do/acid/pgbouncer:master-32
    defaults: {logical_backup_docker_image: 'ghcr.io/zalando/postgres-operator/logical-backup:v1.12.2',
       connection_pooler_image: registry.opensource.zalan.do/acid/pgbouncer, kubernetes_use_configmaps: false,
       docker_image: 'ghcr.io/zalando/spilo-16:3.2-p3', major_version_upgrade_mode: 'off', minimal_major_version: 12,
       target_major_version: 16}
  - version: 1.13.0
    certifies: {postgres: ['12', '13', '14', '15', '16']}
    poolerImage: registry.opensource.zalan.do/acid/pgbouncer:master-32
    defaults: {logical_backup_docker_image: 'ghcr.io/zalando/postgres-operator/logical-backup:v1.13.0',
       connection_pooler_image: registry.opensource.zalan.do/acid/pgbouncer, kubernetes_use_configmaps: false,
       docker_image: 'ghcr.io/zalando/spilo-16:3.3-p1', major_version_upgrade_mode: manual, minimal_major_version: 12,
       target_major_version: 16}
  - version: 1.14.0
    certifies: {postgres: ['13', '14', '15', '16', '17']}
    poolerImage: registry.opensource.zalan.do/acid/pgbouncer:master-32
    defaults: {logical_backup_docker_image: 'ghcr.io/zalando/postgres-operator/logical-backup:v1.14.0',
       connection_pooler_image: registry.opensource.zalan.do/acid/pgbouncer, kubernetes_use_configmaps: false,
       docker_image: 'ghcr.io/zalando/spilo-17:4.0-p2', major_version_upgrade_mode: manual, minimal_major_version: 13,
       target_major_version: 17}
  - version: 1.15.0
    certifies: {postgres: ['13', '14', '15', '16', '17']}
    poolerImage: registry.opensource.zalan.do/acid/pgbouncer:master-32
    defaults: {logical_backup_docker_image: 'ghcr.io/zalando/postgres-operator/logical-backup:v1.15.0',
       connection_pooler_image: registry.opensource.zalan.do/acid/pgbouncer, kubernetes_use_configmaps: false,
       docker_image: 'ghcr.io/zalando/spilo-17:4.0-p3', major_version_upgrade_mode: manual, minimal_major_version: 13,
       target_major_version: 17}
  - version: 1.15.1
    certifies: {postgres: ['13', '14', '15', '16', '17']}
    poolerImage: registry.opensource.zalan.do/acid/pgbouncer:master-32
    defaults: {logical_backup_docker_image: 'ghcr.io/zalando/postgres-operator/logical-backup:v1.15.1',
       connection_pooler_image: registry.opensource.zalan.do/acid/pgbouncer, kubernetes_use_configmaps: false,
       docker_image: 'ghcr.io/zalando/spilo-17:4.0-p3', major_version_upgrade_mode: manual, minimal_major_version: 13,
       target_major_version: 17}
  - version: 2.0.0
    certifies: {postgres: ['14', '15', '16', '17', '18']}
    poolerImage: ghcr.io/zalando/postgres-operator/pgbouncer:latest
    defaults: {logical_backup_docker_image: 'ghcr.io/zalando/postgres-operator/logical-backup:v2.0.0',
       connection_pooler_image: 'ghcr.io/zalando/postgres-operator/pgbouncer:latest', kubernetes_use_configmaps: true,
       docker_image: 'ghcr.io/zalando/spilo-18:4.1-p2', major_version_upgrade_mode: manual, minimal_major_version: 14,
       target_major_version: 18}
  - version: 2.0.1
    certifies: {postgres: ['14', '15', '16', '17', '18']}
    poolerImage: ghcr.io/zalando/postgres-operator/pgbouncer:v2.0.1
    defaults: {logical_backup_docker_image: 'ghcr.io/zalando/postgres-operator/logical-backup:v2.0.1',
       connection_pooler_image: 'ghcr.io/zalando/postgres-operator/pgbouncer:v2.0.1', kubernetes_use_configmaps: true,
       docker_image: 'ghcr.io/zalando/spilo-18:4.1-p2', major_version_upgrade_mode: manual, minimal_major_version: 14,
       target_major_version: 18}
builds:
  postgres: ["10", "11", "12", "13", "14", "15", "16", "17", "18"]

data:
  # The operator's settings: the defaults that all releases share, and which ones are sections, lists and maps.
  defaults: {cluster_labels: {application: spilo}, cluster_name_label: cluster-name, pod_role_label: spilo-role,
     connection_pooler_max_db_connections: 60, connection_pooler_mode: transaction,
     connection_pooler_number_of_instances: 2, connection_pooler_schema: pooler, connection_pooler_user: pooler,
     enable_pgversion_env_var: true, enable_pod_disruption_budget: true, enable_shm_volume: true,
     logical_backup_job_prefix: logical-backup-, logical_backup_schedule: 30 00 * * *, max_instances: -1,
     min_instances: -1, pam_role_name: zalandos, pod_antiaffinity_topology_key: kubernetes.io/hostname,
     pod_service_account_name: postgres-pod, pod_terminate_grace_period: 300s, replication_username: standby,
     secret_name_template: '{username}.{cluster}.credentials.{tprkind}.{tprgroup}',
     spilo_allow_privilege_escalation: true, storage_resize_mode: pvc, super_username: postgres,
     pam_configuration: 'https://info.example.com/oauth2/tokeninfo?access_token= uid realm=/employees'}
  sections: [aws_or_gcp, connection_pooler, debug, kubernetes, load_balancer, logging_rest_api, logical_backup,
     major_version_upgrade, patroni, postgres_pod_resources, scalyr, teams_api, timeouts, users]
  lists: [additional_pod_capabilities, ignored_annotations, inherited_annotations, inherited_labels,
     maintenance_windows, major_version_upgrade_team_allow_list]
  maps: [cluster_labels, custom_pod_annotations, node_readiness_label, persistent_volume_claim_retention_policy,
     sidecar_docker_images, toleration]
  # The settings that go into every database pod, and that no field of a cluster overrides.
  podSettings: [additional_pod_capabilities, additional_secret_mount, enable_pgversion_env_var, enable_pod_antiaffinity,
     enable_readiness_probe, enable_spilo_wal_path_compat, etcd_host, gcp_credentials,
     kubernetes_use_configmaps, log_s3_bucket, node_readiness_label, pam_configuration, pam_role_name, pod_role_label,
     pod_service_account_name, pod_terminate_grace_period, replication_username, scalyr_api_key, scalyr_image,
     secret_name_template, share_pgsocket_with_sidecars, spilo_allow_privilege_escalation, spilo_privileged,
     super_username, wal_az_storage_account, wal_gs_bucket, wal_s3_bucket]
  # Those that go into the pods of a cluster that does not override them.
  podDefaults: [cluster_labels, cluster_name_label, default_cpu_limit, default_cpu_request, default_memory_limit,
     default_memory_request, enable_shm_volume, liveness_probe, pod_environment_configmap, pod_environment_secret,
     pod_priority_class_name, set_memory_request_to_limit, sidecar_docker_images, sidecars, spilo_fsgroup,
     spilo_runasgroup, spilo_runasuser]
  # What the operator compares of a container, besides its image and environment.
  compared: [name, ports, resources, envFrom, securityContext, volumeMounts, readinessProbe, livenessProbe]
  # What it reads of a cluster's own sidecar.
  sidecarFields: [name, image, command, env, ports, resources]
  # The PostgreSQL parameters that go into the pods' environment.
  localParameters: [archive_command, bg_mon.history_buckets, bg_mon.listen_address, extwlist.custom_path,
     extwlist.extensions, log_destination, log_directory, log_file_mode, log_filename, log_rotation_age,
     log_truncate_on_rotation, logging_collector, pg_stat_statements.track_utility, shared_buffers,
     shared_preload_libraries, ssl, ssl_ca_file, ssl_cert_file, ssl_crl_file, ssl_key_file]
  # Where Spilo differs from PostgreSQL's defaults.
  spiloParameters: {max_connections: derived from the memory, autovacuum_max_workers: 5, wal_log_hints: "on",
     archive_mode: "on"}

charts:
  - name: postgres-operator
    versions: [1.10.0, 1.10.1, 1.11.0, 1.12.0, 1.12.1, 1.12.2, 1.13.0, 1.14.0, 1.15.0, 1.15.1, 2.0.0, 2.0.1]
    let:
      registry: "version.below('1.12') ? 'registry.opensource.zalan.do' : 'ghcr.io'"
      repository: "version.below('1.12') ? 'acid/postgres-operator' : 'zalando/postgres-operator'"
      # What values.yaml sets, where the profile reads it. The chart's ConfigMap leaves out the pods' resources.
      defaults: >-
        merge(pick(release.defaults, ['docker_image', '*major_version*', 'logical_backup_docker_image']),
              {'watched_namespace': '*', 'connection_pooler_image': release.poolerImage,
               'connection_pooler_default_cpu_request': '500m', 'connection_pooler_default_memory_request': '100Mi',
               'connection_pooler_default_cpu_limit': '1', 'connection_pooler_default_memory_limit': '100Mi',
               'pod_service_account_name': values.podServiceAccount.name,
               'pod_priority_class_name': values.podPriorityClassName.name},
              values.configTarget == 'ConfigMap' ? {}
              : merge({'default_cpu_request': '100m', 'default_memory_request': '100Mi', 'default_cpu_limit': '1',
                       'default_memory_limit': '500Mi', 'min_cpu_limit': '250m', 'min_memory_limit': '250Mi'},
                      values.configPostgresPodResources))
    image: >-
      coalesce(values.image.registry, registry) + '/' + coalesce(values.image.repository, repository) + ':'
      + string(coalesce(values.image.tag, 'v' + version))
    env: {CONFIG_MAP_NAME: "'postgres-operator'"}
    extraEnv: values.extraEnvs
    configMap:
      data: >-
        {'chart.yaml': merge(merge(defaults, values.configGeneral, values.configUsers,
        values.configMajorVersionUpgrade),
                             merge({}, values.configKubernetes, values.configAwsOrGcp, values.configLogicalBackup),
                             merge({}, values.configTeamsApi, values.configConnectionPooler, values.configLoadBalancer))}
