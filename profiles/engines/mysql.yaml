format: 1
name: MySQL
source: https://dev.mysql.com/doc/refman/9.7/en/upgrade-paths.html
images:
  - {names: [mysql, mysql-server, mysql/community-server, mysql/enterprise-server, percona-server], data: /var/lib/mysql}
  - {names: [percona], version: "[0-9][0-9.]*", data: /var/lib/mysql}
  - {names: [percona-xtradb-cluster], data: /var/lib/mysql, clustered: true}
  - {names: ["bitnami*/mysql", "mysql:*-debian-*-r*"], data: /bitnami/mysql/data, releases: [5.7.43, 8.0.40, 8.4.5]}
releases: {"5.6.51": "2021-02-28", "5.7.44": "2023-10-31", "8.0.46": "2026-04-30", "8.4.11": "2032-04-30",
           "9.7.2": "2034-04-21"}
stops:
  - {to: "5.7", from: "5.6"}
  - {to: "8.0", from: "5.7"}
  - {to: "8.1", from: "8.0"}
  - {to: "9.0", from: "8.4"}
  - {to: "26.7", from: "9.7"}
downgrade: within-series
floors: [{from: 8.0.0, to: 8.0.34}]
dataSettings: [datadir, mysql_data_dir]
removed:
  - since: "8.0"
    settings: ["query_cache_*", innodb_file_format, innodb_large_prefix, innodb_support_xa, log_warnings, secure_auth,
               tx_isolation, ignore_db_dir]
  - {since: "8.2", settings: [expire_logs_days], fix: Use binlog_expire_logs_seconds}
  - {since: "8.3", settings: [skip_host_cache, master_info_repository, relay_log_info_repository, transaction_write_set_extraction]}
  - {since: "8.4", settings: [default_authentication_plugin], fix: "Use authentication_policy, and mysql_native_password=ON for the accounts that need it"}
  - {since: "8.4", settings: [binlog_transaction_dependency_tracking, avoid_temporal_upgrade, show_old_temporals]}
  - {since: "9.0", settings: [mysql_native_password], fix: "Move its accounts to caching_sha2_password first, and remove it"}
firstStart:
  - {settings: [lower_case_table_names], about: how table names are stored, fix: "Keep it, or load a dump into a new release"}
  - {settings: [mysql_user, mysql_database], about: the first user and database,
     fix: "Keep it, or create them in the server first and then accept this finding"}
keptPasswords: [MYSQL_*PASSWORD]
clustering: ["*replication_mode", "*group_replication_*", "wsrep_*", server_id]
failover: ["*group?replication*", "*wsrep*", "*galera*", "*xtradb-cluster*", "*_master_host"]
