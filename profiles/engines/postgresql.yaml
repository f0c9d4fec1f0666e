format: 1
name: PostgreSQL
source: https://www.postgresql.org/docs/current/upgrading.html
images:
  - &official
    names: [postgres]
    data: /var/lib/postgresql/data
    dataSince: {"18": "/var/lib/postgresql/{major}/docker"}
    refusedMount: /var/lib/postgresql/data
    users: {alpine: 70, other: 999}
    needsSetting: config_file
    dumps: true
    # Of a tag that names none: for each series, the patch from which each base applies.
    bases: {"9.6.0": debian-9, "10.0": debian-9, "11.0": debian-9,
            "12.0": debian-10, "12.9": debian-11, "12.16": debian-12,
            "13.0": debian-10, "13.5": debian-11, "13.12": debian-12, "13.22": debian-13,
            "14.0": debian-11, "14.9": debian-12, "14.19": debian-13,
            "15.0": debian-11, "15.4": debian-12, "15.14": debian-13,
            "16.0": debian-12, "16.10": debian-13, "17.0": debian-12, "17.6": debian-13, "18.0": debian-13}
  - {<<: *official, names: [postgis], version: "^[0-9]+", bases: null}
  - {<<: *official, names: [pgvector], version: "pg[0-9.]+", base: debian-12}
  - {<<: *official, names: [pgvecto-rs, vchord-postgres, vchord-suite, paradedb], version: "pg[0-9.]+", bases: null, dumps: false}
  - {<<: *official, names: [immich-app/postgres], bases: null, dumps: false}
  - {<<: *official, names: [timescaledb], version: "pg[0-9.]+", base: alpine, dumps: false}
  - {names: [timescaledb-ha], version: "pg[0-9.]+", data: /home/postgres/pgdata/data, base: ubuntu, users: {other: 1000}, clustered: true}
  - {names: [pgautoupgrade, postgres-upgrade], converts: true}
  - {names: ["spilo-*"], versionSetting: pgversion, data: /home/postgres/pgdata/pgroot/data, clustered: true}
  - &bitnami {names: [postgresql], data: /bitnami/postgresql/data, users: {other: 1001}, dumps: true, releases: ["17.6.0"]}
  - {<<: *bitnami, names: [postgresql-repmgr], clustered: true}
releases: {"9.6.24": "2021-11-11", "10.23": "2022-11-10", "11.22": "2023-11-09", "12.22": "2024-11-21",
           "13.23": "2025-11-13", "14.24": "2026-11-12", "15.19": "2027-11-11", "16.15": "2028-11-09",
           "17.11": "2029-11-08", "18.6": "2030-11-14"}
majorsFrom: "10"
downgrade: within-series
conversions:
  - action: Run pg_upgrade on the primary and copy the standbys afresh, or restore a dump into a new release
    prepare: |
      set -euo pipefail
      old=$PWD/$1 new=$PWD/$2 work=$PWD/$1/$3
      export PGHOST=$(mktemp -d) PGPORT=5432 PGDATABASE=template1
      echo 'local all all trust' >"$PGHOST/hba" && : >"$PGHOST/none"
      if ! id -un >/dev/null 2>&1; then
        echo "postgres:x:$(id -u):$(id -g)::/tmp:/bin/sh" >"$PGHOST/passwd"
        export NSS_WRAPPER_PASSWD=$PGHOST/passwd NSS_WRAPPER_GROUP=/etc/group
        export LD_PRELOAD=$(find /usr/lib /opt -name libnss_wrapper.so -print -quit)
      fi
      start() {
        pg_ctl -D "$1" -w -t 3600 -l "$PGHOST/log" start -o "-k $PGHOST -h '' --config-file=$PGHOST/none \
          --hba-file=$PGHOST/hba --ident-file=$PGHOST/none --ssl=off --archive-mode=off" || { cat "$PGHOST/log"; false; }
        trap "pg_ctl -D $(printf %q "$1") -w -t 3600 stop" EXIT
      }
      count_rows() {
        psql -XAt0 -c 'select datname from pg_database where datallowconn order by 1' | while IFS= read -rd '' name; do
          echo "select format('select current_database(), %L, count(*) from only %1\$s', oid::regclass) from pg_class
                where relkind = 'r' and relpersistence <> 't' and oid >= 16384
                and oid not in (select objid from pg_depend where deptype = 'e') \gexec" |
            PGDATABASE=$name psql -XAt -v ON_ERROR_STOP=1
        done | LC_ALL=C sort
      }
    dump: |
      chmod 700 "$old"
      export PGUSER=$(echo 'select rolname from pg_authid where oid = 10' |
        postgres --single -D "$old" --config-file="$PGHOST/none" template1 | sed -n 's/.*rolname = "\(.*\)".*/\1/p')
      start "$old"
      mkdir -p "$work" "$new"
      psql -XAt -F $'\n' >"$work/cluster" -c "select current_user, quote_ident(current_user),
        pg_encoding_to_char(encoding), datcollate, datctype from pg_database where datname = 'template1'"
      count_rows >"$work/rows"
      pg_dumpall | gzip >"$work/dump.sql.gz"
    load: |
      { read -r PGUSER; read -r role; read -r encoding; read -r collate; read -r ctype; } <"$work/cluster"
      export PGUSER
      test ! -e "$work/old"
      rm -rf "$work/new"
      initdb -D "$work/new" -U "$PGUSER" -E "$encoding" --lc-collate="$collate" --lc-ctype="$ctype" -A reject
      start "$work/new"
      gunzip <"$work/dump.sql.gz" | {
        while IFS= read -r line && [[ $line != "CREATE ROLE $role;" ]]; do printf '%s\n' "$line"; done
        cat
      } | psql -Xq -v ON_ERROR_STOP=1 -o /dev/null
      count_rows | cmp - "$work/rows"
      vacuumdb --all --analyze-only --quiet
      trap - EXIT
      pg_ctl -D "$work/new" -w -t 3600 stop
      for file in pg_hba.conf pg_ident.conf; do test ! -e "$old/$file" || cp "$old/$file" "$work/new/"; done
      mkdir "$work/old"
      find "$old" -mindepth 1 -maxdepth 1 ! -name "$3" ! -name lost+found -exec mv {} "$work/old/" \;
      mkdir -p "$new"
      mv "$work"/new/* "$new/"
      chmod 700 "$new"
      echo "Every row arrived. Carry over your own settings from $3/old, and delete $3 when you no longer need the old data."
dataSettings: [data_directory, pgdata, postgresql_data_dir]
ownsData: true
collates: true
removed:
  - {since: "13", settings: [wal_keep_segments], fix: Use wal_keep_size}
  - {since: "14", settings: [operator_precedence_warning]}
  - {since: "15", settings: [stats_temp_directory]}
  - {since: "16", settings: [vacuum_defer_cleanup_age, promote_trigger_file, force_parallel_mode]}
  - {since: "17", settings: [old_snapshot_threshold, db_user_namespace, trace_recovery_messages]}
firstStart:
  - settings: [postgres_user, postgresql_username, postgres_db, postgres_database, postgresql_database]
    about: the first user and database
    fix: Keep it, or create them in the server first and then accept this finding
keptPasswords: [POSTGRES_PASSWORD, POSTGRES*_POSTGRES_PASSWORD, POSTGRES*_REPLICATION_PASSWORD, POSTGRESQL_PASSWORD, REPMGR_PASSWORD]
clustering: ["*replication_mode", "patroni_*", "repmgr_*", primary_conninfo]
leader:
  - run: [find, "{data}/", -maxdepth, "1", -name, PG_VERSION, -o, -name, standby.signal]
    leads: "*/PG_VERSION*"
    follows: "*/standby.signal*"
failover: ["*patroni*", "*repmgr*", "*stolon*", "*pg_autoctl*"]
handover: [{with: ["*patroni*", "spilo*"], run: "patronictl switchover --force --candidate {first}"}]
