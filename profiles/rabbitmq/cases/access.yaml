# Exchanges, bindings, users, permissions and policies. Without the RabbitmqCluster, each is judged by itself.
format: 1
objects:
  - apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: jobs}
    spec: {replicas: 3, image: "rabbitmq:4.2.4-management"}
  - {apiVersion: rabbitmq.com/v1beta1, kind: Exchange, metadata: {name: mail},
     spec: {name: mail, rabbitmqClusterReference: &jobs {name: jobs}}}
  - {apiVersion: rabbitmq.com/v1beta1, kind: Binding, metadata: {name: mail},
     spec: {source: mail, destination: mail, destinationType: queue, rabbitmqClusterReference: *jobs}}
  - {apiVersion: rabbitmq.com/v1beta1, kind: User, metadata: {name: app},
     spec: {tags: [management], importCredentialsSecret: {name: app}, rabbitmqClusterReference: *jobs}}
  - {apiVersion: v1, kind: Secret, metadata: {name: app}, stringData: {username: app, password: one}}
  - {apiVersion: rabbitmq.com/v1beta1, kind: Permission, metadata: {name: app},
     spec: {user: app, vhost: /, permissions: {read: ".*", write: ^mail$}, rabbitmqClusterReference: *jobs}}
  - {apiVersion: rabbitmq.com/v1beta1, kind: TopicPermission, metadata: {name: app},
     spec: {user: app, vhost: /, permissions: {exchange: mail, read: ".*"}, rabbitmqClusterReference: *jobs}}
  - {apiVersion: rabbitmq.com/v1beta1, kind: Policy, metadata: {name: short},
     spec: {name: short, pattern: ^mail, definition: {message-ttl: 60000, max-age: 7D}, rabbitmqClusterReference: *jobs}}
cases:
  - {name: as it stands, verdict: safe}
  - {name: an exchange goes, to: {Exchange: null}, verdict: disruptive, rules: [access-revoked]}
  - {name: a binding goes, to: {Binding: null}, verdict: disruptive, rules: [access-revoked]}
  - {name: a user goes, to: {User: null}, verdict: disruptive, rules: [access-revoked]}
  - {name: a permission goes, to: {Permission: null}, verdict: disruptive, rules: [access-revoked]}
  - {name: a topic permission only restricts, to: {TopicPermission: null}, verdict: safe}
  - {name: a user elsewhere goes, from: &apart {RabbitmqCluster: null}, to: {User: null}, verdict: disruptive, absent: [outage]}
  - {name: another exchange type, to: {Exchange: {spec.type: topic}}, rules: [immutable-field]}
  - {name: its default written out, to: {Exchange: {spec.type: direct}}, verdict: safe}
  - {name: another routing key elsewhere, from: *apart, to: {Binding: {spec.routingKey: a}}, rules: [immutable-field]}
  - {name: a narrower pattern, to: {Permission: {spec.permissions.read: ^mail$}}, rules: [access-revoked]}
  - {name: wider patterns, to: {Permission: {spec.permissions.write: ".*", spec.permissions.configure: ^tmp}}, verdict: safe}
  - {name: a tag goes, to: {User: {spec.tags: []}}, rules: [access-revoked]}
  - {name: a new password, to: {Secret: {stringData.password: two}}, verdict: disruptive, rules: [secret-changed]}
  - {name: a policy goes, to: {Policy: null}, verdict: safe}
  - {name: with its dead letter exchange, from: {Policy: {spec.definition.dead-letter-exchange: dead}}, to: {Policy: null},
     verdict: disruptive, rules: [data-deleted]}
  - {name: a shorter time to live, to: {Policy: &shorter {spec.definition.message-ttl: 1000}}, verdict: blocked}
  - {name: the same elsewhere, from: *apart, to: {Policy: *shorter}, verdict: blocked, rules: [data-deleted]}
  - {name: longer limits, to: {Policy: {spec.definition: {message-ttl: 90000, max-age: 1M}}}, verdict: safe}
  - {name: a shorter age in another unit, to: {Policy: {spec.definition.max-age: 12h}}, rules: [data-deleted]}
  - {name: the limits reach other queues, to: {Policy: {spec.pattern: ".*"}}, rules: [data-deleted]}
  - {name: a new length limit, to: {Policy: {spec.definition.max-length: 10}}, rules: [data-deleted]}
  - {name: one that rejects new messages, verdict: safe,
     to: {Policy: {spec.definition.max-length: 10, spec.definition.overflow: reject-publish}}}
  - name: a new policy with limits is advice
    to:
      OperatorPolicy/cap:
        apiVersion: rabbitmq.com/v1beta1
        spec: {name: cap, pattern: ".*", definition: {max-length: 10}, rabbitmqClusterReference: *jobs}
    verdict: safe
    rules: [data-deleted]
