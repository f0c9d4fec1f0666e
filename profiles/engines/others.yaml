format: 1
# Servers that are known to hold data, and have no rules of their own.
images:
  - {name: SQL Server, names: [mssql/server, mssql/rhel/server, mssql-server, mssql-server-linux, azure-sql-edge], data: /var/opt/mssql/data}
  - {name: Oracle Database, names: [oracle-xe, oracle-free, database/free, database/express, database/enterprise]}
  - {name: Meilisearch, names: [meilisearch], data: /meili_data}
  - {name: Qdrant, names: [qdrant], data: /qdrant/storage}
  - {name: Milvus, names: [milvus]}
  - {name: Weaviate, names: [weaviate]}
  - {name: Chroma, names: [chromadb/chroma, chroma-core/chroma]}
  - {name: Typesense, names: [typesense]}
  - {name: Solr, names: [solr]}
  - {name: CouchDB, names: [couchdb]}
  - {name: Couchbase, names: [couchbase, couchbase/server]}
  - {name: ArangoDB, names: [arangodb]}
  - {name: SurrealDB, names: [surrealdb]}
  - {name: RethinkDB, names: [rethinkdb]}
  - {name: QuestDB, names: [questdb]}
  - {name: YugabyteDB, names: [yugabyte]}
  - {name: TiKV, names: [tikv]}
  - {name: Dragonfly, names: [dragonflydb/dragonfly]}
  - {name: KeyDB, names: [keydb]}
  - {name: Redpanda, names: [redpanda]}
  - {name: VictoriaMetrics, names: [victoria-metrics, vmstorage, victoria-logs]}
keptPasswords: [SA_PASSWORD, MSSQL_SA_PASSWORD, ORACLE_PASSWORD]
