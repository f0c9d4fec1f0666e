# A RabbitMQ as a chart renders it, with the chart's version in its pod labels.
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: mq, namespace: db}
spec:
  replicas: 6
  serviceName: mq
  selector: {matchLabels: {app: mq}}
  template:
    metadata:
      labels:
        app: mq
        helm.sh/chart: rabbitmq-14.7.0
    spec:
      containers:
        - name: rabbitmq
          image: rabbitmq:3.13.7
          resources: {limits: {memory: 1Gi}}
          volumeMounts: [{name: data, mountPath: /var/lib/rabbitmq}]
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 8Gi}}}
