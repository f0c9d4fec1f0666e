format: 1
name: MariaDB
source: https://mariadb.com/kb/en/upgrading-between-major-mariadb-versions/
images:
  - {names: [mariadb], data: /var/lib/mysql}
  - {names: ["bitnami*/mariadb", "mariadb:*-debian-*-r*"], data: /bitnami/mariadb/data, releases: []}
  - {names: [mariadb-galera], data: /bitnami/mariadb/data, releases: [], clustered: true}
releases: {"10.3.39": "2023-05-25", "10.4.34": "2024-06-18", "10.5.29": "2025-06-24", "10.6.28": "2026-07-06",
           "10.11.18": "2028-02-16", "11.4.12": "2029-05-29", "11.8.8": "2028-06-04", "12.3.2": "2029-06-12"}
downgrade: within-series
afterwards: Run mariadb-upgrade, unless the image or operator does; the official image does only with MARIADB_AUTO_UPGRADE
opens: {MySQL: "8.0"}
dataSettings: [datadir, mariadb_data_dir]
firstStart:
  - {settings: [mariadb_user, mariadb_database, mysql_user, mysql_database], about: the first user and database,
     fix: "Keep it, or create them in the server first and then accept this finding"}
keptPasswords: [MARIADB_*PASSWORD]
majority: ["wsrep_cluster_*", "mariadb_galera_*"]
clustering: ["*replication_mode", "wsrep_*", server_id]
failover: ["*wsrep*", "*galera*", "*_master_host"]
