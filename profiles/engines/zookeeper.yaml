format: 1
name: ZooKeeper
source: https://zookeeper.apache.org/doc/current/zookeeperAdmin.html
images:
  - {names: [zookeeper], data: /data}
  - {names: ["bitnami*/zookeeper", "zookeeper:*-debian-*-r*"], data: /bitnami/zookeeper/data, releases: []}
  - names: [cp-zookeeper]
    data: /var/lib/zookeeper/data
    renumber: {"5": "3.5", "6": "3.5", "7": "3.8"}
  # Its tags are the operator's versions.
  - {names: [pravega/zookeeper], name: ZooKeeper (Pravega)}
releases: {"3.4.14": "2020-06-01", "3.5.10": "2022-06-01", "3.6.4": "2022-12-30", "3.7.2": "2024-01-19", "3.8.6": open,
           "3.9.5": open}
downgrade: unknown
envPrefix: ^(zoo|zookeeper)_
dataSettings: [datadir, data_dir]
firstStart:
  - {settings: [my_id, server_id], about: the server's id, fix: Keep the deployed id}
majority: true
leader: [{run: [zkServer.sh, status], leads: "*Mode: leader*", follows: "*Mode: follower*"}]
