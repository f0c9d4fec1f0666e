# There is no operator, so no release and no matrix: any build may run.
format: 1
builds:
  # The last of each major that Bitnami's chart shipped. The official image has the same tags.
  mongod:
    - {version: 4.2.9, tag: 4.2.9}
    - {version: 4.4.13, tag: 4.4.13}
    - {version: 5.0.10, tag: 5.0.10}
    - {version: 6.0.10, tag: 6.0.10}
    - {version: 7.0.14, tag: 7.0.14}
    - {version: 8.0.13, tag: 8.0.13}
data:
  # By the last part of the image's repository. `data` is where it keeps its files unless told otherwise.
  products:
    mongodb: {engine: MongoDB, data: /bitnami/mongodb/data/db}
    mongodb-sharded: {engine: MongoDB, data: /bitnami/mongodb/data/db}
    mongo: {engine: MongoDB, data: /data/db}
    mongodb-community-server: {engine: MongoDB, data: /data/db}
    mongodb-enterprise-server: {engine: MongoDB, data: /data/db}
    percona-server-mongodb: {engine: MongoDB, data: /data/db}
    postgresql: {engine: PostgreSQL, data: /bitnami/postgresql/data}
    postgresql-repmgr: {engine: PostgreSQL, data: /bitnami/postgresql/data}
    postgres: {engine: PostgreSQL, data: /var/lib/postgresql/data}
    postgis: {engine: PostgreSQL}
    pgautoupgrade: {engine: PostgreSQL}
    mysql: {engine: MySQL}
    mariadb: {engine: MariaDB}
    mariadb-galera: {engine: MariaDB}
    redis: {engine: Redis}
    valkey: {engine: Valkey}
    rabbitmq: {engine: RabbitMQ}
  # Variables that an image reads at every start, and those that it reads only when it creates the database.
  rereadPasswords: [REDIS_*, VALKEY_*, "*_REPLICA_SET_KEY", "*_COOKIE", "*_LDAP_*"]
  keptPasswords:
    - POSTGRES_PASSWORD
    - POSTGRES*_POSTGRES_PASSWORD
    - POSTGRES*_REPLICATION_PASSWORD
    - POSTGRESQL_PASSWORD
    - REPMGR_PASSWORD
    - MONGODB_*PASSWORD*
    - MONGO_INITDB_ROOT_PASSWORD
    - MYSQL_*PASSWORD
    - MARIADB_*PASSWORD
    - RABBITMQ_PASSWORD
    - RABBITMQ_DEFAULT_PASS
  # The labels that a member, or something beside it, puts on the pod that leads.
  leaderLabels:
    role: [primary, master, leader]  # Patroni, which wrote master before 4.0
    spilo-role: [primary, master]
    isMaster: ["true"]  # Bitnami's Redis with sentinel.masterService
    vault-active: ["true"]
    openbao-active: ["true"]
  mongodMajors: ["4.0", "4.2", "4.4", "5.0", "6.0", "7.0", "8.0"]
  debian: {stretch: debian-9, buster: debian-10, bullseye: debian-11, bookworm: debian-12, trixie: debian-13}
