format: 1
objects:
  - apiVersion: apps/v1
    kind: Deployment
    metadata: {name: operator}
    spec: {template: {spec: {containers: [{name: operator, image: "altinity/clickhouse-operator:0.25.6"}]}}}
  - apiVersion: clickhouse-keeper.altinity.com/v1
    kind: ClickHouseKeeperInstallation
    metadata: {name: quorum}
    spec:
      defaults: {templates: {dataVolumeClaimTemplate: data}}
      configuration: {clusters: [{name: main, layout: {replicasCount: 3}}]}
      templates: {volumeClaimTemplates: [{name: data, spec: {resources: {requests: {storage: 5Gi}}}}]}
cases:
  - name: its settings follow the same policy
    to: {ClickHouseKeeperInstallation: {spec.configuration.settings: {keeper_server/four_letter_word_white_list: "*"}}}
    verdict: disruptive
    absent: [outage]
    restarted: [chk-quorum-main-0-0, chk-quorum-main-0-1, chk-quorum-main-0-2]
  - name: one of three is no majority
    to: {ClickHouseKeeperInstallation: {"spec.configuration.clusters[0].layout.replicasCount": 1}}
    verdict: disruptive
    rules: [outage]
  - name: crossing 0.24 loses its data
    from: {Deployment: {"spec.template.spec.containers[0].image": "altinity/clickhouse-operator:0.23.7"}}
    to: {Deployment: {"spec.template.spec.containers[0].image": "altinity/clickhouse-operator:0.24.5"}}
    verdict: blocked
    rules: [data-deleted]
