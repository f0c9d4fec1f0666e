# Which PostgreSQL parameters take a restart, and when two spellings are one value.
# The datastore defines `pgMajor`, and `pgParameters`: what is configured, with its operator's defaults filled in.
format: 1

sources:
  postgresql-settings: https://www.postgresql.org/docs/current/view-pg-settings.html

let:
  # The parameters whose context is `postmaster`, with PostgreSQL's own defaults.
  pgStartDefaults: {
    autovacuum_freeze_max_age: 200000000, autovacuum_max_workers: 3, autovacuum_multixact_freeze_max_age: 400000000,
    autovacuum_worker_slots: 16, bonjour: "off", bonjour_name: "", commit_timestamp_buffers: 0, data_sync_retry: "off",
    debug_io_direct: "", dynamic_shared_memory_type: posix, event_source: PostgreSQL, external_pid_file: "",
    huge_page_size: 0, huge_pages: try, ignore_invalid_pages: "off", io_max_combine_limit: 128kB,
    io_max_concurrency: -1, io_method: worker, jit_provider: llvmjit, logging_collector: "off",
    max_active_replication_origins: 10, max_connections: 100, max_files_per_process: 1000,
    max_locks_per_transaction: 64, max_logical_replication_workers: 4, max_notify_queue_pages: 1048576,
    max_pred_locks_per_transaction: 64, max_prepared_transactions: 0, max_replication_slots: 10, max_wal_senders: 10,
    max_worker_processes: 8, min_dynamic_shared_memory: 0, multixact_member_buffers: 32, multixact_offset_buffers: 16,
    notify_buffers: 16, old_snapshot_threshold: -1, reserved_connections: 0, serializable_buffers: 32,
    shared_buffers: 128MB, shared_memory_type: mmap, subtransaction_buffers: 0, superuser_reserved_connections: 3,
    trace_connection_negotiation: "off", track_activity_query_size: 1024, track_commit_timestamp: "off",
    transaction_buffers: 0, unix_socket_group: "", unix_socket_permissions: "0777", wal_buffers: -1,
    wal_decode_buffer_size: 512kB, wal_level: replica, wal_log_hints: "off",
    # Those of common extensions.
    cron.database_name: postgres, cron.host: localhost, cron.max_running_jobs: 32, cron.timezone: GMT,
    cron.use_background_workers: "off", pg_prewarm.autoprewarm: "on", pg_stat_monitor.pgsm_bucket_time: 60,
    pg_stat_monitor.pgsm_max: 256, pg_stat_monitor.pgsm_max_buckets: 10, pg_stat_statements.max: 5000,
    timescaledb.max_background_workers: 16}
  # The bytes that a bare number counts in.
  pgBareUnits: {
    commit_timestamp_buffers: 8192, huge_page_size: 1024, io_max_combine_limit: 8192,
    min_dynamic_shared_memory: 1048576, multixact_member_buffers: 8192, multixact_offset_buffers: 8192,
    notify_buffers: 8192, serializable_buffers: 8192, shared_buffers: 8192, subtransaction_buffers: 8192,
    track_activity_query_size: 1, transaction_buffers: 8192, wal_buffers: 8192, wal_decode_buffer_size: 1}
  pgUnits: {b: 1, kb: 1024, mb: 1048576, gb: 1073741824, tb: 1099511627776}
  pgSwitches: {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}
  pgStartSettings: >-
    omit(pgStartDefaults, pgMajor >= 18 ? ['autovacuum_max_workers'] : []).transformMap(key, usual,
      cel.bind(text, string(has(pgParameters[key]) ? pgParameters[key] : usual).trim().lowerAscii(),
        key in pgBareUnits && text.matches('^[0-9]+ *([kmgt]?b)?$')
          ? string(int(text.find('[0-9]+')) * coalesce(pgUnits[text.find('[a-z]+')], pgBareUnits[key]))
          : usual in ['on', 'off', 'try'] ? coalesce(pgSwitches[text], text) : text))
