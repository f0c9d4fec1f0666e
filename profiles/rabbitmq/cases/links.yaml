# Shovels and federations. Without the RabbitmqCluster, each is judged by itself.
format: 1
objects:
  - apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: jobs}
    spec: {replicas: 3, image: "rabbitmq:4.2.4-management"}
  - {apiVersion: rabbitmq.com/v1beta1, kind: Shovel, metadata: {name: mail},
     spec: {name: mail, srcQueue: out, destQueue: in, uriSecret: {name: ends}, rabbitmqClusterReference: &jobs {name: jobs}}}
  - {apiVersion: rabbitmq.com/v1beta1, kind: Federation, metadata: {name: east},
     spec: {name: east, messageTTL: 60000, uriSecret: {name: east}, rabbitmqClusterReference: *jobs}}
  - {apiVersion: v1, kind: Secret, metadata: {name: ends}, stringData: &ends {srcUri: "amqp://a", destUri: "amqp://b"}}
cases:
  - {name: links as they stand, verdict: safe}
  - {name: a shovel goes, to: {Shovel: null}, verdict: disruptive, rules: [access-revoked]}
  - {name: a retained shovel stays, from: {Shovel: {spec.deletionPolicy: retain}}, to: {Shovel: null}, verdict: safe}
  - {name: a federation goes, to: {Federation: null}, verdict: disruptive, rules: [access-revoked]}
  - {name: a federation alone goes, from: &alone {RabbitmqCluster: null}, to: {Federation: null}, rules: [access-revoked]}
  - {name: a shovel is renamed, to: {Shovel: {spec.name: post}}, rules: [immutable-field]}
  - {name: it delivers elsewhere, to: &elsewhere {Shovel: {spec.destQueue: other}}, rules: [access-revoked]}
  - {name: also when alone, from: *alone, to: *elsewhere, rules: [access-revoked]}
  - {name: AMQP 1.0 needs an address, to: {Shovel: {spec.destProtocol: amqp10}}, rules: [spec-rejected]}
  - {name: other URIs, to: {Secret: {stringData.destUri: "amqp://c"}}, verdict: unknown, rules: [cannot-judge]}
  - {name: a Secret that is not in sight, to: {Federation: {spec.uriSecret.name: west}}, verdict: unknown}
  - name: the same URIs in another Secret
    to: {Secret/copy: {apiVersion: v1, stringData: *ends}, Shovel: {spec.uriSecret.name: copy}}
    verdict: safe
  - {name: the upstream queue is made again, to: {Federation: {spec.queueType: quorum}}, verdict: disruptive, rules: [data-deleted]}
  - {name: messages wait less long, to: {Federation: {spec.messageTTL: 1000}}, rules: [data-deleted]}
  - name: tuning, and defaults written out
    to: {Shovel: {spec.reconnectDelay: 5, spec.vhost: /}, Federation: {spec.messageTTL: 90000, spec.queueType: classic}}
    verdict: safe
