application-on-a-claim-upgraded:
  source: https://kubernetes.io/docs/concepts/workloads/
  summary: 'Constructed: near miss: an application that keeps files on a claim is upgraded.'
  args: []
  verdict: safe
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: photos, namespace: home}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 50Gi}
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: photos, namespace: home}
      spec:
        strategy: {type: Recreate}
        selector:
          matchLabels: {app: photos}
        template:
          metadata:
            labels: {app: photos}
          spec:
            containers:
              - name: app
                image: registry.example.test/photos:2.3.0
                volumeMounts: [{name: library, mountPath: /library}]
            volumes:
              - {name: library, persistentVolumeClaim: {claimName: photos}}
    to.yaml:
      like: application-on-a-claim-upgraded/from.yaml
      edits:
      - - 21
        - 22
        - |2
                    image: registry.example.test/photos:2.4.0
application-statefulset-upgraded:
  source: https://kubernetes.io/docs/concepts/workloads/
  summary: 'Constructed: an application with no volume runs as a StatefulSet and is upgraded.'
  args: []
  verdict: safe
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: crawler, namespace: shop}
      spec:
        replicas: 1
        serviceName: crawler
        selector: {matchLabels: {app: crawler}}
        template:
          metadata: {labels: {app: crawler, helm.sh/chart: c-1}}
          spec:
            containers:
              - name: main
                image: registry.example.com/crawler:1.0
    to.yaml:
      like: application-statefulset-upgraded/from.yaml
      edits:
      - - 12
        - 13
        - |2
                    image: registry.example.com/crawler:1.1
argo-does-not-prune-a-crd:
  source: https://github.com/argoproj/argo-cd/blob/v3.5.1/reposerver/repository/repository.go
  summary: 'Constructed from the source: Argo CD puts no tracking mark on a CRD, so one that leaves the source stays installed.'
  args: [--deployer, argocd]
  verdict: safe
  rules: []
  restarts: false
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: shelves.example.test
      spec:
        group: example.test
        scope: Namespaced
        names:
          kind: Shelf
          plural: shelves
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              x-kubernetes-preserve-unknown-fields: true
      ---
      apiVersion: example.test/v1
      kind: Shelf
      metadata:
        name: one
        namespace: books
      spec: {}
    to.yaml:
      like: argo-does-not-prune-a-crd/from.yaml
      edits:
      - [0, 19, '']
argo-force-replace-neighbour-changes:
  source: https://github.com/argoproj/argo-cd/blob/v3.5.1/gitops-engine/pkg/sync/sync_context.go
  summary: 'Constructed from the source: a sync applies every resource, so an unchanged claim with Force and Replace is deleted
    and made again.'
  args: [--deployer, argocd]
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: ledger-data
        namespace: books
        annotations:
          argocd.argoproj.io/sync-options: Force=true,Replace=true
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 10Gi
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: note
        namespace: books
      data:
        text: one
    to.yaml:
      like: argo-force-replace-neighbour-changes/from.yaml
      edits:
      - - 20
        - 21
        - |2
            text: two
argo-force-replace-removed:
  source: https://github.com/argoproj/argo-cd/blob/v3.5.1/gitops-engine/pkg/sync/sync_context.go
  summary: 'Constructed from the source: from Argo CD 3.3 the live options count, so the sync that removes them deletes the
    claim once more.'
  args: [--deployer, argocd]
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: argo-force-replace-neighbour-changes/to.yaml
      edits:
      - [13, 21, '']
    to.yaml:
      like: argo-force-replace-removed/from.yaml
      edits:
      - [5, 7, '']
client-service-gains-a-port:
  source: https://kubernetes.io/docs/concepts/services-networking/service/
  summary: 'Constructed: near miss: the Service gains a port.'
  args: []
  verdict: safe
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: v1
      kind: ServiceAccount
      metadata: {name: orders-db, namespace: shop}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: orders-db, namespace: shop}
      data: {extra.conf: "work_mem = 8MB"}
      ---
      apiVersion: v1
      kind: Secret
      metadata: {name: orders-tls, namespace: shop}
      stringData: {ca.crt: invented}
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: orders-db-members, namespace: shop}
      spec:
        clusterIP: None
        selector: {app: orders-db}
        ports: [{name: sql, port: 5432}]
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: orders, namespace: shop}
      spec:
        selector: {app: orders-db}
        ports: [{name: sql, port: 5432, targetPort: sql}]
      ---
      apiVersion: networking.k8s.io/v1
      kind: NetworkPolicy
      metadata: {name: orders-db, namespace: shop}
      spec:
        podSelector: {matchLabels: {app: orders-db}}
        policyTypes: [Ingress]
        ingress: [{ports: [{port: 5432}]}]
      ---
      apiVersion: monitoring.coreos.com/v1
      kind: ServiceMonitor
      metadata: {name: orders-db, namespace: shop}
      spec:
        selector: {matchLabels: {app: orders-db}}
        endpoints: [{port: metrics, interval: 30s}]
      ---
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: orders-db, namespace: shop}
      spec:
        serviceName: orders-db-members
        selector:
          matchLabels: {app: orders-db}
        template:
          metadata:
            labels: {app: orders-db}
          spec:
            serviceAccountName: orders-db
            containers:
              - name: postgres
                image: postgres:17.4
                ports: [{name: sql, containerPort: 5432}]
                volumeMounts:
                  - {name: data, mountPath: /var/lib/postgresql/data}
                  - {name: config, mountPath: /etc/postgresql/conf.d}
                  - {name: tls, mountPath: /tls}
            volumes:
              - {name: config, configMap: {name: orders-db}}
              - {name: tls, secret: {secretName: orders-tls}}
        volumeClaimTemplates:
          - metadata: {name: data}
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 10Gi}
    to.yaml:
      like: client-service-gains-a-port/from.yaml
      edits:
      - - 27
        - 28
        - |2
            ports: [{name: sql, port: 5432, targetPort: sql}, {name: metrics, port: 9187}]
client-service-renamed:
  source: https://kubernetes.io/docs/concepts/services-networking/service/
  summary: 'Constructed: the Service that clients use is renamed.'
  args: []
  verdict: disruptive
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: client-service-gains-a-port/from.yaml
      edits: []
    to.yaml:
      like: client-service-renamed/from.yaml
      edits:
      - - 24
        - 25
        - |
          metadata: {name: orders-sql, namespace: shop}
cnpg-helmrelease-renamed:
  source: https://mta-sts.djieno.com/blog/the-incident
  summary: A Flux HelmRelease that deploys a Cluster is renamed, so the old release is uninstalled and its claims go with
    it (the vendor's cluster chart filled in).
  args: []
  verdict: [unknown, blocked]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cnpg-controller-manager
        namespace: cnpg-system
        labels:
          app.kubernetes.io/name: cnpg-controller-manager
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: cnpg-controller-manager
        template:
          metadata:
            labels:
              app.kubernetes.io/name: cnpg-controller-manager
          spec:
            serviceAccountName: cnpg-controller-manager
            containers:
            - name: manager
              image: ghcr.io/cloudnative-pg/cloudnative-pg:1.27.1
              env:
              - name: OPERATOR_IMAGE_NAME
                value: ghcr.io/cloudnative-pg/cloudnative-pg:1.27.1
      ---
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata:
        name: albums-db
        namespace: gallery
      spec:
        interval: 10m
        chart:
          spec:
            chart: cluster
            version: 0.3.1
            sourceRef:
              kind: HelmRepository
              name: cnpg
              namespace: flux-system
        values:
          type: postgresql
          cluster:
            instances: 3
            storage:
              size: 20Gi
    to.yaml:
      like: cnpg-helmrelease-renamed/from.yaml
      edits:
      - - 29
        - 30
        - |2
            name: albums-postgres
cnpg-major-with-operator-unseen:
  source: https://cloudnative-pg.io/documentation/current/postgres_upgrades/
  summary: 'Constructed: a major step that operators before 1.26 refuse, with no operator in sight.'
  args: []
  verdict: unknown
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      metadata:
        name: ledger
        namespace: shop
      spec:
        instances: 3
        imageName: ghcr.io/cloudnative-pg/postgresql:14.5
        storage:
          size: 20Gi
    to.yaml:
      like: cnpg-major-with-operator-unseen/from.yaml
      edits:
      - - 7
        - 8
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:16.8
crd-storage-swap-goes-unmentioned:
  source: https://github.com/tektoncd/pipeline/issues/6667
  summary: 'Constructed: the storage version moves; safe today, but the report should advise a migration before v1beta1 can
    go.'
  args: []
  verdict: safe
  rules: [crd-unmigrated]
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: argo-does-not-prune-a-crd/from.yaml
      edits:
      - - 3
        - 4
        - |2
            name: errands.chores.example.com
      - - 5
        - 6
        - |2
            group: chores.example.com
      - - 8
        - 10
        - |2
              kind: Errand
              plural: errands
      - - 11
        - 12
        - |2
            - name: v1beta1
      - - 18
        - 25
        - |2
            - name: v1
              served: true
              storage: false
              schema:
                openAPIV3Schema:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
    to.yaml:
      like: crd-storage-swap-goes-unmentioned/from.yaml
      edits:
      - - 13
        - 14
        - |2
              storage: false
      - - 20
        - 21
        - |2
              storage: true
deployment-claim-becomes-emptydir:
  source: https://kubernetes.io/docs/concepts/storage/volumes/
  summary: 'Constructed: the data volume of a Deployment becomes an emptyDir.'
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: argo-force-replace-removed/to.yaml
      edits:
      - - 0
        - 0
        - |
          apiVersion: v1
          kind: Service
          metadata:
            name: db
            namespace: a
          spec:
            selector:
              app: db
            ports:
            - port: 5432
          ---
      - - 3
        - 5
        - |2
            name: db-data
            namespace: a
      - - 11
        - 11
        - |
          ---
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: db
            namespace: a
          spec:
            replicas: 1
            strategy:
              type: Recreate
            selector:
              matchLabels:
                app: db
            template:
              metadata:
                labels:
                  app: db
              spec:
                containers:
                - name: db
                  image: pgvector/pgvector:pg16
                  volumeMounts:
                  - name: data
                    mountPath: /var/lib/postgresql/data
                volumes:
                - name: data
                  persistentVolumeClaim:
                    claimName: db-data
    to.yaml:
      like: deployment-claim-becomes-emptydir/from.yaml
      edits:
      - - 48
        - 50
        - |2
                  emptyDir: {}
deployment-with-claim-changes-selector:
  source: https://github.com/prometheus-community/helm-charts/tree/main/charts/prometheus#to-220
  summary: 'Constructed: a time-series store runs as a Deployment on a claim, and its selector changes, which the API server
    refuses.'
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: deployment-claim-becomes-emptydir/from.yaml
      edits:
      - [0, 11, '']
      - - 14
        - 16
        - |2
            name: gauge
            namespace: orchard
      - - 21
        - 22
        - |2
                storage: 8Gi
      - - 26
        - 28
        - |2
            name: gauge
            namespace: orchard
      - - 34
        - 35
        - |2
                app: gauge
                edition: two
      - - 38
        - 39
        - |2
                  app: gauge
                  edition: two
      - - 41
        - 43
        - |2
                - name: server
                  image: registry.example.com/prometheus:v2.43.0
      - - 45
        - 46
        - |2
                    mountPath: /data
      - - 49
        - 50
        - |2
                    claimName: gauge
    to.yaml:
      like: deployment-with-claim-changes-selector/from.yaml
      edits:
      - [24, 25, '']
      - [29, 30, '']
eck-data-role-taken-away:
  source: https://github.com/elastic/cloud-on-k8s/issues/1755
  summary: Nodes that hold all the shards become master-only in place while a new set takes the data role; Elasticsearch will
    not start a node that has shard data and no data role.
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: elastic-operator
        namespace: elastic-system
        labels:
          app.kubernetes.io/name: elastic-operator
      spec:
        serviceName: elastic-operator
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: elastic-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: elastic-operator
          spec:
            serviceAccountName: elastic-operator
            containers:
            - name: manager
              image: docker.elastic.co/eck/eck-operator:2.16.1
      ---
      apiVersion: elasticsearch.k8s.elastic.co/v1
      kind: Elasticsearch
      metadata:
        name: recipes
        namespace: kitchen
      spec:
        version: 8.17.2
        nodeSets:
        - name: core
          count: 3
          config:
            node.roles:
            - master
            - data
          volumeClaimTemplates:
          - metadata:
              name: elasticsearch-data
            spec:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 50Gi
    to.yaml:
      like: eck-data-role-taken-away/from.yaml
      edits:
      - - 37
        - 37
        - |2
              volumeClaimTemplates:
              - metadata:
                  name: elasticsearch-data
                spec:
                  accessModes:
                  - ReadWriteOnce
                  resources:
                    requests:
                      storage: 50Gi
            - name: hot
              count: 3
              config:
                node.roles:
elasticsearch-service-name-changes:
  source: https://github.com/bitnami/charts/issues/11505
  summary: A chart major changes the StatefulSet's serviceName, which the API server refuses.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: logs
        namespace: search
        labels:
          app.kubernetes.io/name: logs
      spec:
        serviceName: logs-peers
        replicas: 3
        selector:
          matchLabels:
            app.kubernetes.io/name: logs
        template:
          metadata:
            labels:
              app.kubernetes.io/name: logs
          spec:
            containers:
            - name: elasticsearch
              image: docker.elastic.co/elasticsearch/elasticsearch:8.2.0
              ports:
              - name: client
                containerPort: 9200
              readinessProbe:
                tcpSocket:
                  port: 9200
              volumeMounts:
              - name: data
                mountPath: /usr/share/elasticsearch/data
        volumeClaimTemplates:
        - metadata:
            name: data
          spec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 10Gi
    to.yaml:
      like: elasticsearch-service-name-changes/from.yaml
      edits:
      - - 9
        - 10
        - |2
            serviceName: logs-hl
etcd-scaled-to-zero-with-delete-policy:
  source: https://github.com/openshift/openshift-docs/pull/66118
  summary: 'Vendor notice: scaling to zero with whenScaled set to Delete removes every claim.'
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: elasticsearch-service-name-changes/to.yaml
      edits:
      - - 4
        - 6
        - |2
            name: locks
            namespace: coordination
      - - 7
        - 8
        - |2
              app.kubernetes.io/name: locks
      - - 9
        - 10
        - |2
            serviceName: locks-peers
      - - 13
        - 14
        - |2
                app.kubernetes.io/name: locks
      - - 17
        - 18
        - |2
                  app.kubernetes.io/name: locks
      - - 20
        - 22
        - |2
                - name: etcd
                  image: quay.io/coreos/etcd:v3.5.9
                  env:
                  - name: ETCD_DATA_DIR
                    value: /var/lib/etcd
      - - 24
        - 25
        - |2
                    containerPort: 2379
      - - 27
        - 28
        - |2
                      port: 2379
      - - 30
        - 31
        - |2
                    mountPath: /var/lib/etcd
      - - 40
        - 40
        - |2
            persistentVolumeClaimRetentionPolicy:
              whenDeleted: Retain
              whenScaled: Delete
    to.yaml:
      like: etcd-scaled-to-zero-with-delete-policy/from.yaml
      edits:
      - - 10
        - 11
        - |2
            replicas: 0
flux-prunes-claim-ending-in-a-number:
  source: https://github.com/fluxcd/kustomize-controller/blob/v1.9.4/internal/controller/kustomization_controller.go
  summary: 'Constructed from the source: a claim that a Kustomization applied, whose name ends in a number, leaves the source.'
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: argo-force-replace-neighbour-changes/from.yaml
      edits:
      - - 3
        - 4
        - |2
            name: ledger-data-2
      - - 5
        - 7
        - |2
            uid: 11111111-2222-3333-4444-000000000021
            resourceVersion: '7'
            labels:
              kustomize.toolkit.fluxcd.io/name: books
              kustomize.toolkit.fluxcd.io/namespace: flux-system
      - - 19
        - 19
        - |2
            uid: 11111111-2222-3333-4444-000000000009
            resourceVersion: '7'
            labels:
              kustomize.toolkit.fluxcd.io/name: books
              kustomize.toolkit.fluxcd.io/namespace: flux-system
    to.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: note
        namespace: books
      data:
        text: one
helm-keep-in-capitals:
  source: https://github.com/helm/helm/blob/v4.2.4/pkg/kube/client.go
  summary: 'Constructed from the source: helm upgrade spares only the exact value keep.'
  args: [--deployer, helm]
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: argo-force-replace-neighbour-changes/from.yaml
      edits:
      - - 6
        - 7
        - |2
              helm.sh/resource-policy: Keep
    to.yaml:
      like: flux-prunes-claim-ending-in-a-number/to.yaml
      edits: []
k8ssandra-token-count-changed:
  source: https://github.com/k8ssandra/cass-operator/issues/695
  summary: num_tokens changes on a running datacenter; the operator restarts nodes that then never become ready.
  args: []
  verdict: [unknown, blocked]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cass-operator
        namespace: wide
        labels:
          app.kubernetes.io/name: cass-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: cass-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: cass-operator
          spec:
            serviceAccountName: cass-operator
            containers:
            - name: manager
              image: k8ssandra/cass-operator:v1.22.1
      ---
      apiVersion: cassandra.datastax.com/v1beta1
      kind: CassandraDatacenter
      metadata:
        name: east
        namespace: wide
      spec:
        clusterName: rings
        serverType: cassandra
        serverVersion: 4.1.2
        size: 3
        config:
          cassandra-yaml:
            num_tokens: 16
        storageConfig:
          cassandraDataVolumeClaimSpec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 10Gi
            storageClassName: standard
    to.yaml:
      like: k8ssandra-token-count-changed/from.yaml
      edits:
      - - 35
        - 36
        - |2
                num_tokens: 8
monitor-removed:
  source: https://prometheus-operator.dev/
  summary: 'Constructed: near miss: a ServiceMonitor goes.'
  args: []
  verdict: safe
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: client-service-renamed/from.yaml
      edits: []
    to.yaml:
      like: monitor-removed/from.yaml
      edits:
      - [37, 44, '']
mounted-config-removed:
  source: https://kubernetes.io/docs/concepts/configuration/configmap/
  summary: 'Constructed: a mounted ConfigMap goes, so the next pod cannot start.'
  args: []
  verdict: [disruptive, unknown, blocked]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: monitor-removed/from.yaml
      edits: []
    to.yaml:
      like: mounted-config-removed/from.yaml
      edits:
      - [3, 8, '']
mysql-claim-class-changed:
  source: https://github.com/helm/helm/issues/10625
  summary: The storage class of a bound claim is changed in the values, and the API server refuses it (recast onto a database).
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: deployment-with-claim-changes-selector/to.yaml
      edits:
      - - 0
        - 0
        - |
          ---
      - - 3
        - 5
        - |2
            name: cart-data
            namespace: shop
      - - 10
        - 11
        - |2
                storage: 10Gi
            storageClassName: standard
      - - 15
        - 17
        - |2
            name: cart
            namespace: shop
            labels:
              app.kubernetes.io/name: cart
      - [19, 21, '']
      - - 23
        - 24
        - |2
                app.kubernetes.io/name: cart
      - - 27
        - 28
        - |2
                  app.kubernetes.io/name: cart
      - - 30
        - 32
        - |2
                - name: mysql
                  image: mysql:8.0.39
                  env:
                  - name: MYSQL_ROOT_PASSWORD
                    valueFrom:
                      secretKeyRef:
                        name: cart-login
                        key: root
                  ports:
                  - name: client
                    containerPort: 3306
                  readinessProbe:
                    tcpSocket:
                      port: 3306
      - - 34
        - 35
        - |2
                    mountPath: /var/lib/mysql
      - - 38
        - 39
        - |2
                    claimName: cart-data
            strategy:
              type: Recreate
    to.yaml:
      like: mysql-claim-class-changed/from.yaml
      edits:
      - - 12
        - 13
        - |2
            storageClassName: standard-retain
mysql-claim-synced-by-replace:
  source: https://github.com/helm/helm/issues/11950
  summary: A bound claim is synced by replacement, which would blank its volumeName, and the API server refuses it (helm --force
    recast as Argo CD's Replace=true).
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: mysql-claim-class-changed/from.yaml
      edits:
      - - 6
        - 6
        - |2
            annotations:
              argocd.argoproj.io/tracking-id: cart:/PersistentVolumeClaim:shop/cart-data
    to.yaml:
      like: mysql-claim-synced-by-replace/from.yaml
      edits:
      - - 8
        - 8
        - |2
              argocd.argoproj.io/sync-options: Replace=true
mysql-existing-claim-names-own-claim:
  source: https://github.com/traefik/traefik-helm-chart/issues/266
  summary: existingClaim is set to the claim that the chart itself made, so the claim leaves the release and Helm deletes
    it (recast onto a database).
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: mysql-claim-synced-by-replace/from.yaml
      edits:
      - - 7
        - 8
        - |2
              meta.helm.sh/release-name: cart
              meta.helm.sh/release-namespace: shop
      - - 23
        - 23
        - |2
            annotations:
              meta.helm.sh/release-name: cart
              meta.helm.sh/release-namespace: shop
    to.yaml:
      like: mysql-existing-claim-names-own-claim/from.yaml
      edits:
      - [0, 16, '']
mysql-rolling-deployment-on-one-claim:
  source: https://github.com/kubeflow/community-distribution/pull/1562
  summary: A Deployment with the default rolling strategy gets a new image; the new pod waits for files that the old one keeps
    locked, so the rollout never ends.
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: mysql-claim-class-changed/from.yaml
      edits:
      - [53, 55, '']
    to.yaml:
      like: mysql-rolling-deployment-on-one-claim/from.yaml
      edits:
      - - 33
        - 34
        - |2
                  image: mysql:8.0.40
network-policy-admits-nobody:
  source: https://kubernetes.io/docs/concepts/services-networking/network-policies/
  summary: 'Constructed: the policy stops admitting anyone.'
  args: []
  verdict: disruptive
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: mounted-config-removed/from.yaml
      edits: []
    to.yaml:
      like: network-policy-admits-nobody/from.yaml
      edits:
      - [35, 36, '']
opensearch-operator-version-lowered:
  source: https://github.com/opensearch-project/OpenSearch/issues/2405
  summary: OpenSearch is rolled back, and a node refuses data written by a newer version (recast onto the operator).
  args: []
  verdict: [unknown, blocked]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: opensearch-operator
        namespace: search
        labels:
          app.kubernetes.io/name: opensearch-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: opensearch-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: opensearch-operator
          spec:
            serviceAccountName: opensearch-operator
            containers:
            - name: manager
              image: opensearchproject/opensearch-operator:2.7.0
      ---
      apiVersion: opensearch.opster.io/v1
      kind: OpenSearchCluster
      metadata:
        name: logs
        namespace: search
      spec:
        general:
          serviceName: logs
          version: 2.17.1
        nodePools:
        - component: nodes
          replicas: 3
          diskSize: 30Gi
          roles:
          - cluster_manager
          - data
    to.yaml:
      like: opensearch-operator-version-lowered/from.yaml
      edits:
      - - 31
        - 32
        - |2
              version: 2.16.0
operator-alone-restarts-what-it-runs:
  source: https://cloudnative-pg.io/documentation/current/installation_upgrade/
  summary: 'Constructed: only the operator is in sight, and its upgrade restarts every Cluster that it runs.'
  args: []
  verdict: [disruptive, unknown]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: pg-operator, namespace: ops}
      spec:
        selector: {matchLabels: {app: pg-operator}}
        template:
          metadata: {labels: {app: pg-operator}}
          spec:
            containers:
              - name: main
                image: ghcr.io/cloudnative-pg/cloudnative-pg:1.27.1
    to.yaml:
      like: operator-alone-restarts-what-it-runs/from.yaml
      edits:
      - - 10
        - 11
        - |2
                    image: ghcr.io/cloudnative-pg/cloudnative-pg:1.28.0
postgres-claim-no-longer-mounted:
  source: https://github.com/goharbor/harbor/issues/20995
  summary: After a chart upgrade the StatefulSet no longer mounts its pre-created claim, and the database comes up empty (recast
    onto the official image).
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: mysql-existing-claim-names-own-claim/to.yaml
      edits:
      - - 2
        - 3
        - |
          kind: StatefulSet
      - - 4
        - 6
        - |2
            name: ledger
            namespace: books
      - - 7
        - 11
        - |2
              app.kubernetes.io/name: ledger
      - - 12
        - 12
        - |2
            serviceName: ledger-peers
      - - 15
        - 16
        - |2
                app.kubernetes.io/name: ledger
      - - 19
        - 20
        - |2
                  app.kubernetes.io/name: ledger
      - - 22
        - 24
        - |2
                - name: postgres
                  image: postgres:16.4
      - - 25
        - 26
        - |2
                  - name: POSTGRES_PASSWORD
      - - 28
        - 30
        - |2
                        name: ledger-login
                        key: password
      - - 32
        - 33
        - |2
                    containerPort: 5432
      - - 35
        - 36
        - |2
                      port: 5432
      - - 38
        - 39
        - |2
                    mountPath: /var/lib/postgresql/data
      - - 42
        - 45
        - |2
                    claimName: ledger-precreated
    to.yaml:
      like: postgres-claim-no-longer-mounted/from.yaml
      edits:
      - [34, 41, '']
postgres-on-emptydir-restarts:
  source: https://github.com/OpenHands/OpenHands-Cloud/pull/766
  summary: A misplaced values key left the only member on an emptyDir, so a patch release of the image replaces the pod and
    destroys the database (trigger constructed).
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: postgres-claim-no-longer-mounted/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: docker.io/bitnamilegacy/postgresql:16.4.0-debian-12-r9
      - - 36
        - 37
        - |2
                    mountPath: /bitnami/postgresql
      - - 39
        - 41
        - |2
                  emptyDir: {}
    to.yaml:
      like: postgres-on-emptydir-restarts/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: docker.io/bitnamilegacy/postgresql:16.6.0-debian-12-r2
postgres-persistence-key-ignored:
  source: https://github.com/blinkbitcoin/charts/pull/1307
  summary: 'Constructed from a values key that moved between chart majors: the setting for the existing claim is no longer
    read and the data volume becomes an emptyDir.'
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: postgres-claim-no-longer-mounted/from.yaml
      edits: []
    to.yaml:
      like: postgres-persistence-key-ignored/from.yaml
      edits:
      - - 39
        - 41
        - |2
                  emptyDir: {}
postgres-persistence-switched-on:
  source: https://github.com/OpenHands/OpenHands-Cloud/pull/766
  summary: Persistence is switched on for a running StatefulSet, which cannot gain a claim template.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: postgres-on-emptydir-restarts/from.yaml
      edits: []
    to.yaml:
      like: postgres-persistence-switched-on/from.yaml
      edits:
      - - 37
        - 40
        - |2
            volumeClaimTemplates:
            - metadata:
                name: data
              spec:
                accessModes:
                - ReadWriteOnce
                resources:
                  requests:
                    storage: 10Gi
postgres-service-selects-nothing:
  source: https://github.com/devops-ia/helm-opencti/issues/258
  summary: A chart release adds a label to the Service selector that no pod has, so clients lose the server (recast onto a
    database).
  args: []
  verdict: disruptive
  rules: [outage]
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: postgres-persistence-switched-on/to.yaml
      edits:
      - - 0
        - 0
        - |
          ---
          apiVersion: v1
          kind: Service
          metadata:
            name: ledger
            namespace: books
          spec:
            selector:
              app.kubernetes.io/name: ledger
            ports:
            - name: client
              port: 5432
              targetPort: 5432
      - - 21
        - 22
        - |2
                  image: postgres:16.4
      - - 36
        - 37
        - |2
                    mountPath: /var/lib/postgresql/data
    to.yaml:
      like: postgres-service-selects-nothing/from.yaml
      edits:
      - - 9
        - 9
        - |2
              component: server
postgres-statefulset-renamed:
  source: https://github.com/alphagov/gsp/pull/775
  summary: 'Caught in review: a name override renames the StatefulSet, so the same Service now leads to an empty database
    on a new claim and the old claim is stranded.'
  args: []
  verdict: blocked
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: postgres-service-selects-nothing/from.yaml
      edits: []
    to.yaml:
      like: postgres-statefulset-renamed/from.yaml
      edits:
      - - 8
        - 9
        - |2
              app.kubernetes.io/name: ledger-main
      - - 17
        - 18
        - |2
            name: ledger-main
      - - 20
        - 21
        - |2
              app.kubernetes.io/name: ledger-main
      - - 22
        - 23
        - |2
            serviceName: ledger-main-peers
      - - 26
        - 27
        - |2
                app.kubernetes.io/name: ledger-main
      - - 30
        - 31
        - |2
                  app.kubernetes.io/name: ledger-main
redis-operator-failover-memory-raised:
  source: https://github.com/spotahome/redis-operator/issues/401
  summary: The memory limit of a RedisFailover without volumes is raised, and the operator replaces every Redis pod.
  args: []
  verdict: [unknown, disruptive]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: redisoperator
        namespace: redis-system
        labels:
          app.kubernetes.io/name: redisoperator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: redisoperator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: redisoperator
          spec:
            serviceAccountName: redisoperator
            containers:
            - name: app
              image: quay.io/spotahome/redis-operator:v1.1.1
      ---
      apiVersion: databases.spotahome.com/v1
      kind: RedisFailover
      metadata:
        name: sessions
        namespace: web
      spec:
        sentinel:
          replicas: 3
        redis:
          replicas: 3
          image: redis:6.2.6-alpine
          resources:
            limits:
              memory: 1Gi
    to.yaml:
      like: redis-operator-failover-memory-raised/from.yaml
      edits:
      - - 36
        - 37
        - |2
                  memory: 2Gi
restart-names-every-cause:
  source: https://kubernetes.io/docs/concepts/workloads/
  summary: 'Constructed: a chart label and the security context change together; the report must name the second.'
  args: []
  verdict: [disruptive, unknown, blocked]
  rules: [restart]
  restarts: null
  labelled: model-labelled
  mentions: [securityContext]
  files:
    from.yaml: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: cache, namespace: shop}
      spec:
        replicas: 3
        serviceName: cache
        selector: {matchLabels: {app: cache}}
        template:
          metadata: {labels: {app: cache, helm.sh/chart: c-1}}
          spec:
            containers:
              - name: main
                image: docker.io/library/redis:7.2.4
    to.yaml:
      like: restart-names-every-cause/from.yaml
      edits:
      - - 8
        - 9
        - |2
              metadata: {labels: {app: cache, helm.sh/chart: c-2}}
      - - 10
        - 10
        - |2
                securityContext: {runAsUser: 1001, fsGroup: 1001}
rook-filesystem-pruned:
  source: https://github.com/rook/rook/issues/10466
  summary: A CephFilesystem leaves the release with only preservePoolsOnDelete set, and the operator removes the file system.
  args: []
  verdict: [unknown, blocked]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: rook-ceph-operator
        namespace: rook-ceph
        labels:
          app.kubernetes.io/name: rook-ceph-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: rook-ceph-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: rook-ceph-operator
          spec:
            serviceAccountName: rook-ceph-operator
            containers:
            - name: rook-ceph-operator
              image: rook/ceph:v1.9.5
      ---
      apiVersion: ceph.rook.io/v1
      kind: CephFilesystem
      metadata:
        name: shared
        namespace: rook-ceph
      spec:
        metadataPool:
          replicated:
            size: 3
        dataPools:
        - replicated:
            size: 3
        preservePoolsOnDelete: true
        metadataServer:
          activeCount: 1
    to.yaml:
      like: rook-filesystem-pruned/from.yaml
      edits:
      - [22, 38, '']
scylla-rack-capacity-raised:
  source: https://github.com/scylladb/scylla-operator/pull/2243
  summary: A rack's capacity is raised in place, and the operator allows no storage change.
  args: []
  verdict: [unknown, blocked]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: rook-filesystem-pruned/to.yaml
      edits:
      - - 4
        - 6
        - |2
            name: scylla-operator
            namespace: scylla-operator
      - - 7
        - 8
        - |2
              app.kubernetes.io/name: scylla-operator
      - - 12
        - 13
        - |2
                app.kubernetes.io/name: scylla-operator
      - - 16
        - 17
        - |2
                  app.kubernetes.io/name: scylla-operator
      - - 18
        - 19
        - |2
                serviceAccountName: scylla-operator
      - - 20
        - 22
        - |2
                - name: scylla-operator
                  image: docker.io/scylladb/scylla-operator:1.14.0
          ---
          apiVersion: scylla.scylladb.com/v1
          kind: ScyllaCluster
          metadata:
            name: tracks
            namespace: wide
          spec:
            version: 6.1.2
            agentVersion: 3.3.3
            datacenter:
              name: east
              racks:
              - name: a
                members: 3
                storage:
                  capacity: 100Gi
                resources:
                  limits:
                    cpu: 2
                    memory: 8Gi
    to.yaml:
      like: scylla-rack-capacity-raised/from.yaml
      edits:
      - - 37
        - 38
        - |2
                  capacity: 200Gi
service-account-removed:
  source: https://kubernetes.io/docs/concepts/security/service-accounts/
  summary: 'Constructed: the pods'' ServiceAccount goes, so the next pod is refused.'
  args: []
  verdict: [disruptive, unknown, blocked]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: network-policy-admits-nobody/from.yaml
      edits: []
    to.yaml:
      like: service-account-removed/from.yaml
      edits:
      - [0, 4, '']
sops-ciphertext-differs:
  source: https://github.com/getsops/sops
  summary: 'Constructed: a Secret is encrypted again, which says nothing of its value.'
  args: []
  verdict: [safe, unknown]
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: v1
      kind: Secret
      metadata: {name: db, namespace: shop}
      stringData:
        POSTGRES_PASSWORD: ENC[AES256_GCM,data:AAA1,iv:BBB1,tag:CCC1,type:str]
      sops: {mac: "ENC[x1]", version: 3.9.0, encrypted_regex: "^(data|stringData)$"}
      ---
      apiVersion: apps/v1
      kind: StatefulSet
      metadata: {name: pg, namespace: shop}
      spec:
        serviceName: pg
        selector: {matchLabels: {app: pg}}
        template:
          metadata: {labels: {app: pg}}
          spec:
            containers:
              - name: main
                image: postgres:16.4
                env: [{name: POSTGRES_PASSWORD, valueFrom: {secretKeyRef: {name: db, key: POSTGRES_PASSWORD}}}]
                volumeMounts: [{name: data, mountPath: /var/lib/postgresql/data}]
        volumeClaimTemplates: [{metadata: {name: data}, spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}]
    to.yaml:
      like: sops-ciphertext-differs/from.yaml
      edits:
      - - 4
        - 6
        - |2
            POSTGRES_PASSWORD: ENC[AES256_GCM,data:AAA2,iv:BBB2,tag:CCC2,type:str]
          sops: {mac: "ENC[x2]", version: 3.9.0, encrypted_regex: "^(data|stringData)$"}
statefulset-history-limit-on-1-30:
  source: https://github.com/kubernetes/kubernetes/blob/v1.30.0/pkg/apis/apps/validation/validation.go
  summary: 'Constructed from the source: up to Kubernetes 1.30 revisionHistoryLimit cannot be changed.'
  args: [--kube-version, '1.30']
  verdict: blocked
  rules: [immutable-field]
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: elasticsearch-service-name-changes/to.yaml
      edits:
      - [0, 1, '']
      - - 4
        - 8
        - |2
            name: shelf
            namespace: books
      - [9, 10, '']
      - - 11
        - 11
        - |2
            serviceName: shelf
            podManagementPolicy: Parallel
      - - 13
        - 14
        - |2
                app: shelf
      - - 17
        - 18
        - |2
                  app: shelf
      - - 20
        - 28
        - |2
                - name: mongod
                  image: mongo:8.0.17
                  args:
                  - --replSet
                  - rs0
      - - 30
        - 31
        - |2
                    mountPath: /data/db
    to.yaml:
      like: statefulset-history-limit-on-1-30/from.yaml
      edits:
      - - 12
        - 12
        - |2
            revisionHistoryLimit: 3
statefulset-max-unavailable-all:
  source: https://github.com/kubernetes/api/blob/master/apps/v1/types.go
  summary: 'Constructed from the source: maxUnavailable 100% with Parallel pods stops all three members at once; the feature
    is on by default from 1.37.'
  args: [--kube-version, '1.37']
  verdict: disruptive
  rules: [restart, outage]
  restarts: true
  labelled: model-labelled
  files:
    from.yaml:
      like: statefulset-history-limit-on-1-30/from.yaml
      edits:
      - - 12
        - 12
        - |2
            updateStrategy:
              type: RollingUpdate
              rollingUpdate:
                maxUnavailable: 100%
    to.yaml:
      like: statefulset-max-unavailable-all/from.yaml
      edits:
      - - 23
        - 24
        - |2
                  image: mongo:8.0.19
statefulset-on-delete-keeps-partition:
  source: https://github.com/kubernetes/kubernetes/blob/v1.34.0/pkg/apis/apps/validation/validation.go
  summary: 'Constructed from the source: the API server refuses rollingUpdate beside type OnDelete.'
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: statefulset-max-unavailable-all/from.yaml
      edits:
      - - 15
        - 16
        - |2
                partition: 0
    to.yaml:
      like: statefulset-on-delete-keeps-partition/from.yaml
      edits:
      - - 13
        - 14
        - |2
              type: OnDelete
statefulset-recreate-strategy:
  source: https://github.com/kubernetes/api/blob/master/apps/v1/types.go
  summary: 'Constructed from the source: the Recreate strategy (alpha in 1.37) deletes every pod before it makes a new one.'
  args: [--kube-version, '1.37']
  verdict: disruptive
  rules: [restart, outage]
  restarts: true
  labelled: model-labelled
  files:
    from.yaml:
      like: statefulset-history-limit-on-1-30/from.yaml
      edits:
      - - 12
        - 12
        - |2
            updateStrategy:
              type: Recreate
    to.yaml:
      like: statefulset-recreate-strategy/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: mongo:8.0.19
