format: 1
name: MongoDB
source: https://www.mongodb.com/docs/manual/release-notes/8.0-upgrade-replica-set/
images:
  - {names: [mongo, mongodb-community-server, mongodb-enterprise-server, percona-server-mongodb], data: /data/db}
  - {names: ["percona:psmdb-*"], version: "[0-9][0-9.]*", data: /data/db}
  - {names: [mongodb, mongodb-sharded], data: /bitnami/mongodb/data/db, releases: [4.2.9, 4.4.13, 5.0.10, 6.0.10, 7.0.14, 8.0.13]}
releases: {"3.6.23": "2021-04-30", "4.0.28": "2022-04-30", "4.2.25": "2023-04-30", "4.4.31": "2024-02-29",
           "5.0.34": "2024-10-31", "6.0.29": "2025-07-31", "7.0.40": "2027-08-31", "8.0.29": "2029-10-31",
           "8.2.12": "2026-07-31", "8.3.8": "2029-10-31"}
stops:
  - {to: "4.0", from: "3.6"}
  - {to: "4.2", from: "4.0"}
  - {to: "4.4", from: "4.2"}
  - {to: "5.0", from: "4.4"}
  - {to: "6.0", from: "5.0"}
  - {to: "7.0", from: "6.0"}
  - {to: "8.0", from: "7.0"}
  - {to: "8.1", from: "8.0"}
  - {to: "8.3", from: "8.0", except: ["8.1"]}
  - {to: "9.0", from: "8.0", except: ["8.1", "8.2"]}
downgrade: until-finalized
finalize: {fact: fcv}
dataSettings: [dbpath]
removed:
  - {since: "4.2", settings: [smallfiles, noprealloc, nssize]}
  - {since: "6.1", settings: [nojournal]}
firstStart:
  - {settings: [replset, replsetname, mongodb_replica_set_name], about: the name of the replica set,
     fix: "Keep it, or restore a backup into a new set"}
keptPasswords: [MONGODB_*PASSWORD*, MONGO_INITDB_ROOT_PASSWORD]
rereadPasswords: ["*_REPLICA_SET_KEY"]
clustering: ["replset*", "mongodb_replica_set_*", "mongodb_sharding_mode"]
port: 27017
leader:
  - {run: [mongosh, --quiet, --port, "{port}", --eval, "db.adminCommand({isMaster: 1}).ismaster"], leads: "*true", follows: "*false"}
  - {run: [mongo, --quiet, --port, "{port}", --eval, "db.adminCommand({isMaster: 1}).ismaster"], leads: "*true", follows: "*false"}
handover: [{run: "mongosh --eval 'rs.stepDown()'"}]
