# Queue/mail and Vhost/shop belong to the cluster here; the others to one that is deployed from elsewhere.
format: 1
objects:
  - apiVersion: rabbitmq.com/v1beta1
    kind: RabbitmqCluster
    metadata: {name: jobs, namespace: db}
    spec: {replicas: 3, image: "rabbitmq:4.2.4-management"}
  - apiVersion: rabbitmq.com/v1beta1
    kind: Queue
    metadata: {name: mail, namespace: db}
    spec: {name: mail, durable: true, rabbitmqClusterReference: &here {name: jobs}}
  - {apiVersion: rabbitmq.com/v1beta1, kind: Vhost, metadata: {name: shop, namespace: db}, spec: {name: shop, rabbitmqClusterReference: *here}}
  - apiVersion: rabbitmq.com/v1beta1
    kind: Queue
    metadata: {name: far, namespace: db}
    spec: {name: far, rabbitmqClusterReference: &there {name: jobs, namespace: shared}}
  - {apiVersion: rabbitmq.com/v1beta1, kind: Vhost, metadata: {name: lab, namespace: db}, spec: {name: lab, rabbitmqClusterReference: *there}}
  - apiVersion: rabbitmq.com/v1alpha1
    kind: SuperStream
    metadata: {name: clicks, namespace: db}
    spec: {name: clicks, partitions: 4, rabbitmqClusterReference: {connectionSecret: {name: broker}}}
cases:
  - {name: as it stands, verdict: safe}
  - {name: a queue goes, to: {Queue/mail: null}, verdict: blocked, rules: [data-deleted]}
  - {name: a retained queue stays, from: {Queue/mail: &retain {spec.deletionPolicy: retain}}, to: {Queue/mail: null}, verdict: safe}
  - {name: only an empty queue goes, from: {Queue/mail: {spec.deleteIfEmpty: true}}, to: {Queue/mail: null}, verdict: safe}
  - {name: a vhost goes, to: {Vhost/shop: null}, rules: [data-deleted]}
  - {name: a queue elsewhere goes, to: {Queue/far: null}, rules: [data-deleted]}
  - {name: a vhost elsewhere goes, to: {Vhost/lab: null}, rules: [data-deleted]}
  - {name: a retained vhost elsewhere stays, from: {Vhost/lab: *retain}, to: {Vhost/lab: null}, verdict: safe}
  - {name: a super stream goes, to: {SuperStream: null}, rules: [data-deleted]}
  - {name: fewer partitions, to: {SuperStream: {spec.partitions: 2}}, rules: [spec-rejected]}
  - {name: more partitions, to: {SuperStream: {spec.partitions: 8}}, verdict: safe}
  - {name: another queue type, to: {Queue/mail: {spec.type: quorum}}, rules: [immutable-field]}
  - {name: new arguments elsewhere, to: {Queue/far: {spec.arguments: {x-max-length: 5}}}, rules: [immutable-field]}
  - {name: a policy and a default written out, to: {Queue/mail: *retain, Queue/far: {spec.vhost: /}}, verdict: safe}
  - name: a claim template without a size
    from: {RabbitmqCluster: {spec.override.statefulSet.spec.volumeClaimTemplates: [{metadata: {name: persistence}}]}}
    rules: [spec-rejected]
  - name: a whole claim template
    from:
      RabbitmqCluster:
        spec.override.statefulSet.spec.volumeClaimTemplates:
          - {metadata: {name: persistence}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 10Gi}}}}
    verdict: safe
