format: 1
name: Cassandra
source: https://github.com/apache/cassandra/blob/trunk/NEWS.txt
images:
  - {names: [cassandra], data: /var/lib/cassandra/data}
  - {names: ["bitnami*/cassandra", "cassandra:*-debian-*-r*"], data: /bitnami/cassandra/data, releases: [4.1.7], settings: [{name: num_tokens, value: "256"}]}
releases: {"3.0.32": "2024-09-05", "3.11.19": "2024-09-05", "4.0.21": open, "4.1.12": open, "5.0.9": open}
stops: [{to: "3.0", from: 2.1.9}, {to: "4.0", from: "3.0"}, {to: "5.0", from: "4.0"}, {to: "6.0", from: "5.0"}]
downgrade: within-series
finalize: {action: "Rewrite the data files for {series} on every node: nodetool upgradesstables"}
envPrefix: ^cassandra_
firstStart:
  - {settings: [num_tokens], defaults: {"2.0": "256", "4.0": "16"}, about: the number of tokens,
     fix: "Set num_tokens to the value that the nodes have, which before 4.0 was 256 by default"}
  - {settings: [cluster_name], about: the name of the cluster, fix: Keep the deployed name}
  - {settings: [dc, datacenter, rack], about: the node's data centre and rack, fix: Add nodes in the new place and decommission these}
keptPasswords: [CASSANDRA_PASSWORD]
leaving: {action: Run nodetool decommission on each node that goes}
