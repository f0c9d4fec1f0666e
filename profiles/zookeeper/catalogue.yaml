# From the operator's tags. The vendor has no matrix: any of its images, or a build of your own, runs under any release.
format: 1
date: "2024-12-17"
releases:
  - {version: 0.2.8, defaultTag: 0.2.8, certifies: &any {zookeeper: [0.2.4..0.2.15, 3.5..3.9]}}
  - {version: 0.2.9, defaultTag: 0.2.8, certifies: *any}
  - {version: 0.2.10, defaultTag: 0.2.8, certifies: *any}
  - {version: 0.2.11, defaultTag: 0.2.10, certifies: *any}
  - {version: 0.2.12, defaultTag: 0.2.11, certifies: *any}
  - {version: 0.2.13, defaultTag: 0.2.12, certifies: *any}
  - {version: 0.2.14, defaultTag: 0.2.13, certifies: *any}
  - {version: 0.2.15, defaultTag: 0.2.14, certifies: *any}
builds:
  zookeeper: [0.2.12, 0.2.13, 0.2.14, 0.2.15]
data:
  newest: 0.2.15
  # The ZooKeeper in each of the vendor's images, by its Dockerfile.
  servers: {0.2.8: 3.6.1, 0.2.9: 3.6.1, 0.2.10: 3.6.1, 0.2.11: 3.6.1, 0.2.12: 3.6.1, 0.2.13: 3.6.3, 0.2.14: 3.7.0,
            0.2.15: 3.7.1}
  # Releases that change every pod: by the labels, then by the admin port.
  podChanges: [0.2.9, 0.2.10]
  config: {initLimit: 10, tickTime: 2000, syncLimit: 2, globalOutstandingLimit: 1000, preAllocSize: 65536,
           snapCount: 10000, commitLogCount: 500, snapSizeLimitInKb: 4194304, maxCnxns: 0, maxClientCnxns: 60,
           autoPurgeSnapRetainCount: 3, autoPurgePurgeInterval: 1, quorumListenOnAllIPs: false}
# From the history of charts/zookeeper-operator in the operator's repository.
charts:
  - name: zookeeper-operator
    versions:
      [0.2.8, 0.2.9, 0.2.10, 0.2.11, 0.2.12, 0.2.13, 0.2.14, 0.2.15]
    image: >-
      coalesce(values.image.repository, 'pravega/zookeeper-operator') + ':'
      + string(coalesce(values.image.tag, version))
    env:
      WATCH_NAMESPACE: string(values.watchNamespace)
    extraEnv: "chart.version.atLeast('0.2.10') ? values.additionalEnv : null"
