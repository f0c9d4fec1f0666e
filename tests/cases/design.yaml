bitnami-mongodb-claim-template-grows:
  source: https://github.com/bitnami/charts/issues/9671
  summary: The persistence size is raised in chart values, which changes a StatefulSet claim template and is refused.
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
        name: chat-mongodb
        namespace: talk
        labels:
          app.kubernetes.io/name: mongodb
          app.kubernetes.io/instance: chat
      spec:
        serviceName: chat-mongodb-headless
        replicas: 3
        selector:
          matchLabels:
            app.kubernetes.io/name: mongodb
            app.kubernetes.io/instance: chat
        template:
          metadata:
            labels:
              app.kubernetes.io/name: mongodb
              app.kubernetes.io/instance: chat
          spec:
            containers:
            - name: mongodb
              image: docker.io/bitnami/mongodb:4.4.13-debian-10-r30
              resources:
                requests:
                  cpu: 500m
                  memory: 1Gi
              volumeMounts:
              - name: data
                mountPath: /bitnami/mongodb
        volumeClaimTemplates:
        - metadata:
            name: data
          spec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 8Gi
    to.yaml:
      like: bitnami-mongodb-claim-template-grows/from.yaml
      edits:
      - - 40
        - 41
        - |2
                    storage: 50Gi
bitnami-postgresql-password-rerendered:
  source: https://github.com/bitnami/charts/issues/28893
  summary: Each offline render invents a new password; the database keeps the first one, whose only copy is overwritten.
  args: []
  verdict: blocked
  rules: [secret-changed]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: bitnami-mongodb-claim-template-grows/from.yaml
      edits:
      - - 0
        - 0
        - |
          ---
          apiVersion: v1
          kind: Secret
          metadata:
            name: runs-postgresql
            namespace: lab
          type: Opaque
          data:
            password: ZXhhbXBsZS1maXJzdA==
      - - 4
        - 6
        - |2
            name: runs-postgresql
            namespace: lab
      - - 7
        - 9
        - |2
              app.kubernetes.io/name: postgresql
              app.kubernetes.io/instance: runs
      - - 10
        - 12
        - |2
            serviceName: runs-postgresql-headless
            replicas: 1
      - - 14
        - 16
        - |2
                app.kubernetes.io/name: postgresql
                app.kubernetes.io/instance: runs
      - - 19
        - 21
        - |2
                  app.kubernetes.io/name: postgresql
                  app.kubernetes.io/instance: runs
      - - 23
        - 25
        - |2
                - name: postgresql
                  image: docker.io/bitnami/postgresql:16.4.0-debian-12-r0
      - - 31
        - 32
        - |2
                    mountPath: /bitnami/postgresql
                  env:
                  - name: POSTGRES_PASSWORD
                    valueFrom:
                      secretKeyRef:
                        name: runs-postgresql
                        key: password
    to.yaml:
      like: bitnami-postgresql-password-rerendered/from.yaml
      edits:
      - - 8
        - 9
        - |2
            password: ZXhhbXBsZS1zZWNvbmQ=
bitnami-postgresql-subchart-next-major:
  source: https://github.com/WeblateOrg/helm/issues/493
  summary: A patch release of an application chart moves its bundled PostgreSQL from 16 to 17, which cannot open the existing
    data directory.
  args: []
  verdict: blocked
  rules: [engine-needs-migration]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: bitnami-postgresql-password-rerendered/to.yaml
      edits:
      - [0, 9, '']
      - - 13
        - 15
        - |2
            name: words-postgresql
            namespace: translate
      - - 17
        - 18
        - |2
              app.kubernetes.io/instance: words
      - - 19
        - 20
        - |2
            serviceName: words-postgresql-headless
      - - 24
        - 25
        - |2
                app.kubernetes.io/instance: words
      - - 29
        - 30
        - |2
                  app.kubernetes.io/instance: words
      - - 33
        - 34
        - |2
                  image: docker.io/bitnami/postgresql:16.4.0-debian-12-r9
      - [41, 47, '']
    to.yaml:
      like: bitnami-postgresql-subchart-next-major/from.yaml
      edits:
      - - 24
        - 25
        - |2
                  image: docker.io/bitnami/postgresql:17.0.0-debian-12-r3
clickhouse-inner-cluster-renamed:
  source: https://github.com/Altinity/clickhouse-operator/issues/1208
  summary: The cluster name inside the installation changes, so the operator builds new hosts from nothing and deletes the
    old volumes.
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: clickhouse-operator
        namespace: stats
        labels:
          app.kubernetes.io/name: clickhouse-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: clickhouse-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: clickhouse-operator
          spec:
            serviceAccountName: clickhouse-operator
            containers:
            - name: clickhouse-operator
              image: altinity/clickhouse-operator:0.21.2
      ---
      apiVersion: clickhouse.altinity.com/v1
      kind: ClickHouseInstallation
      metadata:
        name: views
        namespace: stats
      spec:
        defaults:
          templates:
            podTemplate: server
            dataVolumeClaimTemplate: data
        configuration:
          clusters:
          - name: main
            layout:
              shardsCount: 2
              replicasCount: 1
        templates:
          podTemplates:
          - name: server
            spec:
              containers:
              - name: clickhouse
                image: clickhouse/clickhouse-server:23.3.8.21
          volumeClaimTemplates:
          - name: data
            spec:
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 200Gi
    to.yaml:
      like: clickhouse-inner-cluster-renamed/from.yaml
      edits:
      - - 35
        - 36
        - |2
              - name: reports
clickhouse-patch-release-changes-field-type:
  source: https://github.com/Altinity/clickhouse-operator/issues/1908
  summary: A patch release retypes a CRD field from list to object, so the next edit of a configuration written as a list
    is refused.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: clickhouse-inner-cluster-renamed/to.yaml
      edits:
      - - 0
        - 0
        - |
          ---
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata:
            name: clickhouseoperatorconfigurations.clickhouse.altinity.com
          spec:
            group: clickhouse.altinity.com
            names:
              kind: ClickHouseOperatorConfiguration
              listKind: ClickHouseOperatorConfigurationList
              plural: clickhouseoperatorconfigurations
              singular: clickhouseoperatorconfiguration
            scope: Namespaced
            versions:
            - name: v1
              served: true
              storage: true
              schema:
                openAPIV3Schema:
                  type: object
                  properties:
                    apiVersion:
                      type: string
                    kind:
                      type: string
                    metadata:
                      type: object
                    spec:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        watch:
                          type: object
                          properties:
                            namespaces:
                              type: array
                              items:
                                type: string
                    status:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
              subresources:
                status: {}
          status:
            storedVersions:
            - v1
      - - 21
        - 22
        - |2
                  image: altinity/clickhouse-operator:0.25.3
      - - 24
        - 25
        - |
          kind: ClickHouseOperatorConfiguration
      - - 26
        - 27
        - |2
            name: settings
      - - 29
        - 54
        - |2
            watch:
              namespaces:
              - stats
    to.yaml:
      like: clickhouse-patch-release-changes-field-type/from.yaml
      edits:
      - - 35
        - 38
        - |2
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
      - [43, 46, '']
      - - 67
        - 68
        - |2
                  image: altinity/clickhouse-operator:0.25.5
      - - 78
        - 78
        - |2
              - reports
cnpg-1-26-restarts-despite-inplace:
  source: https://github.com/cloudnative-pg/cloudnative-pg/issues/7727
  summary: The operator goes from 1.25.1 to 1.26.0 with in-place updates on, and a changed startup probe restarts every database
    anyway.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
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
              image: ghcr.io/cloudnative-pg/cloudnative-pg:1.25.1
              env:
              - name: OPERATOR_IMAGE_NAME
                value: ghcr.io/cloudnative-pg/cloudnative-pg:1.25.1
              - name: ENABLE_INSTANCE_MANAGER_INPLACE_UPDATES
                value: 'true'
      ---
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      metadata:
        name: accounts
        namespace: bank
      spec:
        instances: 3
        imageName: ghcr.io/cloudnative-pg/postgresql:16.8
        storage:
          size: 10Gi
        bootstrap:
          initdb:
            database: accounts
            owner: app
    to.yaml:
      like: cnpg-1-26-restarts-despite-inplace/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: ghcr.io/cloudnative-pg/cloudnative-pg:1.26.0
      - - 24
        - 25
        - |2
                    value: ghcr.io/cloudnative-pg/cloudnative-pg:1.26.0
cnpg-cluster-dropped-but-protected:
  source: https://github.com/thaum-xyz/ankhmorpork/pull/953
  summary: A Cluster leaves the manifests for another owner, but its annotation tells Flux not to prune it.
  args: []
  verdict: safe
  rules: []
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: cnpg-1-26-restarts-despite-inplace/to.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: ghcr.io/cloudnative-pg/cloudnative-pg:1.27.1
      - - 24
        - 27
        - |2
                    value: ghcr.io/cloudnative-pg/cloudnative-pg:1.27.1
      - - 31
        - 33
        - |2
            name: ledgers
            namespace: trust
            annotations:
              kustomize.toolkit.fluxcd.io/prune: disabled
            labels:
              kustomize.toolkit.fluxcd.io/name: databases
              kustomize.toolkit.fluxcd.io/namespace: flux-system
      - - 35
        - 36
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:17.6
      - - 40
        - 41
        - |2
                database: ledgers
    to.yaml:
      like: cnpg-cluster-dropped-but-protected/from.yaml
      edits:
      - [25, 45, '']
cnpg-cluster-renamed:
  source: https://github.com/cloudnative-pg/cloudnative-pg/issues/8442
  summary: A Cluster leaves the render (here through a rename), and its volumes, which it owns, are deleted with it.
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: cnpg-1-26-restarts-despite-inplace/to.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: ghcr.io/cloudnative-pg/cloudnative-pg:1.27.0
      - - 24
        - 27
        - |2
                    value: ghcr.io/cloudnative-pg/cloudnative-pg:1.27.0
      - - 31
        - 33
        - |2
            name: orders
            namespace: store
      - - 35
        - 36
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:17.5
      - - 40
        - 41
        - |2
                database: orders
    to.yaml:
      like: cnpg-cluster-renamed/from.yaml
      edits:
      - - 29
        - 30
        - |2
            name: orders-pg
cnpg-default-image-unmirrored:
  source: https://github.com/kubewarden/sbomscanner/issues/1055
  summary: Every image written in the manifests is mirrored, but the Cluster names none and so gets the operator's public
    default.
  args: [--allow-registry, mirror.example.com]
  verdict: blocked
  rules: [image-unmirrored]
  restarts: null
  labelled: model-labelled
  files:
    to.yaml:
      like: cnpg-cluster-renamed/to.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: mirror.example.com/cloudnative-pg/cloudnative-pg:1.28.1
      - - 24
        - 25
        - |2
                    value: mirror.example.com/cloudnative-pg/cloudnative-pg:1.28.1
      - - 29
        - 31
        - |2
            name: findings
            namespace: audit
      - [33, 34, '']
      - - 38
        - 39
        - |2
                database: findings
cnpg-git-reverts-manual-resize:
  source: https://github.com/thaum-xyz/ankhmorpork/pull/1134
  summary: A volume was enlarged by hand, git kept the old size, and the next chart bump asks for a shrink that the webhook
    refuses.
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: v1
      kind: List
      metadata:
        resourceVersion: ''
      items:
      - apiVersion: apps/v1
        kind: Deployment
        metadata:
          name: cnpg-controller-manager
          namespace: cnpg-system
          labels:
            app.kubernetes.io/name: cnpg-controller-manager
          creationTimestamp: '2024-03-04T09:15:00Z'
          generation: 3
          resourceVersion: '2358678'
          uid: 23fd962f-9a62-46ae-aced-8d5e58fbac70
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
      - apiVersion: postgresql.cnpg.io/v1
        kind: Cluster
        metadata:
          name: logins
          namespace: sso
          creationTimestamp: '2024-03-04T09:15:00Z'
          generation: 3
          resourceVersion: '11479151'
          uid: af286fbd-dce9-4aff-86d5-7b3a7b418cb7
        spec:
          instances: 3
          imageName: ghcr.io/cloudnative-pg/postgresql:17.6
          storage:
            size: 9Gi
          bootstrap:
            initdb:
              database: logins
              owner: app
        status:
          phase: Cluster in healthy state
          instances: 3
          readyInstances: 3
    to.yaml:
      like: cnpg-cluster-dropped-but-protected/to.yaml
      edits:
      - - 25
        - 25
        - |
          ---
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
          metadata:
            name: logins
            namespace: sso
          spec:
            instances: 3
            imageName: ghcr.io/cloudnative-pg/postgresql:17.6
            storage:
              size: 7Gi
            bootstrap:
              initdb:
                database: logins
                owner: app
cnpg-growth-on-fixed-storage-class:
  source: https://github.com/cloudnative-pg/cloudnative-pg/issues/2829
  summary: The WAL volume is enlarged on a storage class that cannot expand; the claim never grows and the webhook then refuses
    the way back.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: cnpg-default-image-unmirrored/to.yaml
      edits:
      - - 0
        - 0
        - |
          ---
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: fixed-disks
          provisioner: disks.csi.example.com
          allowVolumeExpansion: false
          reclaimPolicy: Delete
      - - 21
        - 22
        - |2
                  image: ghcr.io/cloudnative-pg/cloudnative-pg:1.20.2
      - - 24
        - 25
        - |2
                    value: ghcr.io/cloudnative-pg/cloudnative-pg:1.20.2
      - - 29
        - 31
        - |2
            name: meters
            namespace: grid
      - - 33
        - 33
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:15.4
      - - 37
        - 38
        - |2
                database: meters
      - - 39
        - 39
        - |2
            walStorage:
              size: 2Gi
              storageClass: fixed-disks
    to.yaml:
      like: cnpg-growth-on-fixed-storage-class/from.yaml
      edits:
      - - 49
        - 50
        - |2
              size: 8Gi
cnpg-image-by-digest-only:
  source: https://github.com/cloudnative-pg/cloudnative-pg/issues/1207
  summary: The PostgreSQL image loses its version tag in favour of a bare digest, and the webhook refuses an image whose version
    it cannot read (cluster_webhook.go, v1.26.0).
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: cnpg-cluster-renamed/to.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: ghcr.io/cloudnative-pg/cloudnative-pg:1.26.0
      - - 24
        - 25
        - |2
                    value: ghcr.io/cloudnative-pg/cloudnative-pg:1.26.0
      - - 29
        - 31
        - |2
            name: drafts
            namespace: press
      - - 38
        - 39
        - |2
                database: drafts
    to.yaml:
      like: cnpg-image-by-digest-only/from.yaml
      edits:
      - - 33
        - 34
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql@sha256:0fe5f19c3d5cdfc20f0e472f679d9341763ada1ac25cca9ef36bd0860339c764
cnpg-operator-rolled-back:
  source: https://github.com/cloudnative-pg/cloudnative-pg/issues/7584
  summary: The operator is rolled back from 1.25.1 to 1.23.6 and can no longer talk to instances that now expect TLS on their
    status port.
  args: []
  verdict: blocked
  rules: [version-downgrade]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: cnpg-1-26-restarts-despite-inplace/from.yaml
      edits:
      - [25, 27, '']
      - - 31
        - 33
        - |2
            name: seats
            namespace: venue
      - - 35
        - 36
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:16.6
      - - 40
        - 41
        - |2
                database: seats
    to.yaml:
      like: cnpg-operator-rolled-back/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: ghcr.io/cloudnative-pg/cloudnative-pg:1.23.6
      - - 24
        - 25
        - |2
                    value: ghcr.io/cloudnative-pg/cloudnative-pg:1.23.6
eck-8-from-7-17:
  source: https://github.com/elastic/cloud-on-k8s/pull/5261
  summary: Elasticsearch goes from 7.17 to 8.0 on three nodes, the supported path, as a rolling restart.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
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
              image: docker.elastic.co/eck/eck-operator:2.2.0
      ---
      apiVersion: elasticsearch.k8s.elastic.co/v1
      kind: Elasticsearch
      metadata:
        name: manuals
        namespace: support
      spec:
        version: 7.17.0
        nodeSets:
        - name: default
          count: 3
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
      like: eck-8-from-7-17/from.yaml
      edits:
      - - 30
        - 31
        - |2
            version: 8.0.0
eck-8-without-7-17:
  source: https://github.com/elastic/cloud-on-k8s/issues/5258
  summary: Elasticsearch goes from 7.16 to 8.0 without the required stop at 7.17.
  args: []
  verdict: blocked
  rules: [engine-skip]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: eck-8-from-7-17/to.yaml
      edits:
      - - 22
        - 23
        - |2
                  image: docker.elastic.co/eck/eck-operator:2.0.0
      - - 27
        - 29
        - |2
            name: articles
            namespace: search
      - - 30
        - 31
        - |2
            version: 7.16.0
    to.yaml:
      like: eck-8-without-7-17/from.yaml
      edits:
      - - 30
        - 31
        - |2
            version: 8.0.0
eck-label-on-claim-template:
  source: https://github.com/elastic/cloud-on-k8s/issues/7910
  summary: Only a label is added, but it sits in a volume claim template, where the webhook allows nothing except growth.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: eck-8-without-7-17/to.yaml
      edits:
      - - 22
        - 23
        - |2
                  image: docker.elastic.co/eck/eck-operator:2.13.0
      - - 27
        - 29
        - |2
            name: catalog
            namespace: find
      - - 30
        - 31
        - |2
            version: 8.13.4
    to.yaml:
      like: eck-label-on-claim-template/from.yaml
      edits:
      - - 37
        - 37
        - |2
                  labels:
                    backup: skip
eck-operator-step-restarts-nodes:
  source: https://github.com/elastic/cloud-on-k8s/issues/5648
  summary: Only the operator changes, from 2.1.0 to 2.2.0, and Elasticsearch rolls.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  labelled: model-labelled
  files:
    from.yaml:
      like: eck-label-on-claim-template/from.yaml
      edits:
      - - 22
        - 23
        - |2
                  image: docker.elastic.co/eck/eck-operator:2.1.0
      - - 27
        - 29
        - |2
            name: logs
            namespace: ops
      - - 30
        - 31
        - |2
            version: 7.17.3
    to.yaml:
      like: eck-operator-step-restarts-nodes/from.yaml
      edits:
      - - 22
        - 23
        - |2
                  image: docker.elastic.co/eck/eck-operator:2.2.0
external-secrets-beta-unserved:
  source: https://github.com/external-secrets/external-secrets/issues/4784
  summary: Release 0.17 stops serving v1beta1 while manifests still use it.
  args: []
  verdict: blocked
  rules: [crd-version-unserved]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: externalsecrets.external-secrets.io
      spec:
        group: external-secrets.io
        names:
          kind: ExternalSecret
          listKind: ExternalSecretList
          plural: externalsecrets
          singular: externalsecret
        scope: Namespaced
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              x-kubernetes-preserve-unknown-fields: true
          subresources:
            status: {}
        - name: v1beta1
          served: true
          storage: false
          schema:
            openAPIV3Schema:
              type: object
              x-kubernetes-preserve-unknown-fields: true
          subresources:
            status: {}
      status:
        storedVersions:
        - v1beta1
        - v1
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: external-secrets
        namespace: external-secrets
        labels:
          app.kubernetes.io/name: external-secrets
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: external-secrets
        template:
          metadata:
            labels:
              app.kubernetes.io/name: external-secrets
          spec:
            serviceAccountName: external-secrets
            containers:
            - name: external-secrets
              image: ghcr.io/external-secrets/external-secrets:v0.16.2
      ---
      apiVersion: external-secrets.io/v1beta1
      kind: ExternalSecret
      metadata:
        name: db-login
        namespace: store
      spec:
        refreshInterval: 1h
        secretStoreRef:
          kind: ClusterSecretStore
          name: vault
        dataFrom:
        - extract:
            key: store/db
    to.yaml:
      like: external-secrets-beta-unserved/from.yaml
      edits:
      - - 24
        - 25
        - |2
              served: false
      - [32, 36, '']
      - - 57
        - 58
        - |2
                  image: ghcr.io/external-secrets/external-secrets:v0.17.0
flux-old-crd-over-new:
  source: https://github.com/fluxcd/flux2/issues/2743
  summary: Older CRDs kept in git are applied over a newer install and lack the version it stores.
  args: []
  verdict: blocked
  rules: [crd-stored-version]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: external-secrets-beta-unserved/from.yaml
      edits:
      - - 4
        - 5
        - |2
            name: buckets.source.toolkit.fluxcd.io
      - - 6
        - 7
        - |2
            group: source.toolkit.fluxcd.io
      - - 8
        - 12
        - |2
              kind: Bucket
              listKind: BucketList
              plural: buckets
              singular: bucket
      - [14, 23, '']
      - - 32
        - 32
        - |2
            - name: v1beta2
              served: true
              storage: true
              schema:
                openAPIV3Schema:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
              subresources:
                status: {}
      - - 34
        - 72
        - |2
            - v1beta2
    to.yaml:
      like: flux-old-crd-over-new/from.yaml
      edits:
      - [16, 25, '']
      - [32, 35, '']
gateway-api-only-version-replaced:
  source: https://github.com/kubernetes-sigs/gateway-api/issues/3086
  summary: An experimental CRD swaps its only version for a new one, with no release that serves both.
  args: []
  verdict: blocked
  rules: [crd-stored-version]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: flux-old-crd-over-new/to.yaml
      edits:
      - - 4
        - 5
        - |2
            name: backendtlspolicies.gateway.networking.k8s.io
            annotations:
              api-approved.kubernetes.io: https://github.com/kubernetes-sigs/gateway-api/pull/2466
              gateway.networking.k8s.io/bundle-version: v1.0.0
              gateway.networking.k8s.io/channel: experimental
      - - 6
        - 7
        - |2
            group: gateway.networking.k8s.io
      - - 8
        - 12
        - |2
              kind: BackendTLSPolicy
              listKind: BackendTLSPolicyList
              plural: backendtlspolicies
              singular: backendtlspolicy
      - - 14
        - 15
        - |2
            - name: v1alpha2
      - - 23
        - 23
        - |
          status:
            storedVersions:
            - v1alpha2
    to.yaml:
      like: gateway-api-only-version-replaced/from.yaml
      edits:
      - - 7
        - 8
        - |2
              gateway.networking.k8s.io/bundle-version: v1.1.0
      - - 18
        - 19
        - |2
            - name: v1alpha3
      - [27, 30, '']
karpenter-beta-still-stored:
  source: https://github.com/kubernetes-sigs/karpenter/issues/2157
  summary: The new CRDs define only v1 while the installed ones still record v1beta1 as stored.
  args: []
  verdict: blocked
  rules: [crd-stored-version]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: flux-old-crd-over-new/from.yaml
      edits:
      - - 4
        - 5
        - |2
            name: nodepools.karpenter.sh
      - - 6
        - 7
        - |2
            group: karpenter.sh
      - - 8
        - 13
        - |2
              kind: NodePool
              listKind: NodePoolList
              plural: nodepools
              singular: nodepool
            scope: Cluster
      - - 14
        - 14
        - |2
            - name: v1
              served: true
              storage: true
              schema:
                openAPIV3Schema:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
              subresources:
                status: {}
      - - 23
        - 24
        - |
          status:
            storedVersions:
            - v1beta1
            - v1
          ---
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata:
            name: nodeclaims.karpenter.sh
          spec:
            group: karpenter.sh
            names:
              kind: NodeClaim
              listKind: NodeClaimList
              plural: nodeclaims
              singular: nodeclaim
            scope: Cluster
            versions:
            - name: v1
      - - 32
        - 32
        - |2
            - name: v1beta1
              served: true
              storage: false
              schema:
                openAPIV3Schema:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
              subresources:
                status: {}
      - - 34
        - 35
        - |2
            - v1beta1
            - v1
          ---
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: karpenter
            namespace: kube-system
            labels:
              app.kubernetes.io/name: karpenter
          spec:
            replicas: 1
            selector:
              matchLabels:
                app.kubernetes.io/name: karpenter
            template:
              metadata:
                labels:
                  app.kubernetes.io/name: karpenter
              spec:
                serviceAccountName: karpenter
                containers:
                - name: controller
                  image: public.ecr.aws/karpenter/controller:1.0.3
    to.yaml:
      like: karpenter-beta-still-stored/from.yaml
      edits:
      - [23, 36, '']
      - [59, 72, '']
      - - 93
        - 94
        - |2
                  image: public.ecr.aws/karpenter/controller:1.2.2
percona-pg-major-by-image-swap:
  source: https://github.com/percona/roadmap/issues/101
  summary: PostgreSQL goes from 13 to 14 by editing images alone, with no data upgrade step (recast on operator 2.3.1, the
    last line without one).
  args: []
  verdict: blocked
  rules: [engine-needs-migration]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: pg-operator
        namespace: maps
        labels:
          app.kubernetes.io/name: pg-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: pg-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: pg-operator
          spec:
            serviceAccountName: pg-operator
            containers:
            - name: operator
              image: percona/percona-postgresql-operator:2.3.1
              env:
              - name: WATCH_NAMESPACE
                value: maps
      ---
      apiVersion: pgv2.percona.com/v2
      kind: PerconaPGCluster
      metadata:
        name: tiles
        namespace: maps
      spec:
        crVersion: 2.3.1
        image: percona/percona-postgresql-operator:2.3.1-ppg13-postgres
        postgresVersion: 13
        instances:
        - name: main
          replicas: 3
          dataVolumeClaimSpec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 10Gi
        proxy:
          pgBouncer:
            replicas: 2
            image: percona/percona-postgresql-operator:2.3.1-ppg13-pgbouncer
        backups:
          pgbackrest:
            image: percona/percona-postgresql-operator:2.3.1-ppg13-pgbackrest
            repos:
            - name: repo1
              volume:
                volumeClaimSpec:
                  accessModes:
                  - ReadWriteOnce
                  resources:
                    requests:
                      storage: 10Gi
    to.yaml:
      like: percona-pg-major-by-image-swap/from.yaml
      edits:
      - - 33
        - 35
        - |2
            image: percona/percona-postgresql-operator:2.3.1-ppg14-postgres
            postgresVersion: 14
      - - 47
        - 48
        - |2
                image: percona/percona-postgresql-operator:2.3.1-ppg14-pgbouncer
      - - 50
        - 51
        - |2
                image: percona/percona-postgresql-operator:2.3.1-ppg14-pgbackrest
psmdb-backup-schedule-edit:
  source: https://github.com/percona/percona-server-mongodb-operator/blob/v1.22.0/pkg/controller/perconaservermongodb/backup.go
  summary: Only the backup schedule changes, which the operator runs itself and never puts in a pod template.
  args: []
  verdict: safe
  rules: []
  restarts: false
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: psmdb-operator
        namespace: museum
        labels:
          app.kubernetes.io/name: psmdb-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: psmdb-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: psmdb-operator
          spec:
            serviceAccountName: psmdb-operator
            containers:
            - name: percona-server-mongodb-operator
              image: percona/percona-server-mongodb-operator:1.22.0
              env:
              - name: WATCH_NAMESPACE
                value: museum
              - name: OPERATOR_NAME
                value: percona-server-mongodb-operator
              - name: DISABLE_TELEMETRY
                value: 'true'
      ---
      apiVersion: psmdb.percona.com/v1
      kind: PerconaServerMongoDB
      metadata:
        name: stamps
        namespace: museum
      spec:
        crVersion: 1.22.0
        image: percona/percona-server-mongodb:8.0.19-7
        updateStrategy: SmartUpdate
        upgradeOptions:
          apply: disabled
        secrets:
          users: stamps-users
        replsets:
        - name: rs0
          size: 3
          resources:
            requests:
              cpu: 500m
              memory: 1Gi
          volumeSpec:
            persistentVolumeClaim:
              resources:
                requests:
                  storage: 20Gi
        sharding:
          enabled: false
        backup:
          enabled: true
          image: percona/percona-backup-mongodb:2.12.0
          storages:
            primary:
              type: s3
              s3:
                bucket: stamps-dumps
                region: eu-west-1
                credentialsSecret: backup-keys
          tasks:
          - name: nightly
            enabled: true
            schedule: 0 2 * * *
            keep: 7
            storageName: primary
    to.yaml:
      like: psmdb-backup-schedule-edit/from.yaml
      edits:
      - - 70
        - 71
        - |2
                schedule: 30 4 * * *
psmdb-crd-left-behind-by-helm:
  source: https://github.com/percona/percona-server-mongodb-operator/issues/1820
  summary: 'The operator moves to 1.19.0 but the 1.18 CRD stays, so status writes fail: the old schema types status.replsets.*.members
    as a list and the new operator writes a map.'
  args: []
  verdict: blocked
  rules: [crd-outdated]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-backup-schedule-edit/to.yaml
      edits:
      - - 0
        - 0
        - |
          ---
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          metadata:
            name: perconaservermongodbs.psmdb.percona.com
          spec:
            group: psmdb.percona.com
            names:
              kind: PerconaServerMongoDB
              listKind: PerconaServerMongoDBList
              plural: perconaservermongodbs
              singular: perconaservermongodb
            scope: Namespaced
            versions:
            - name: v1
              served: true
              storage: true
              schema:
                openAPIV3Schema:
                  type: object
                  properties:
                    apiVersion:
                      type: string
                    kind:
                      type: string
                    metadata:
                      type: object
                    spec:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    status:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                      properties:
                        replsets:
                          type: object
                          additionalProperties:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                            properties:
                              members:
                                type: array
                                items:
                                  type: object
                                  x-kubernetes-preserve-unknown-fields: true
              subresources:
                status: {}
          status:
            storedVersions:
            - v1
      - - 5
        - 6
        - |2
            namespace: offers
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.18.0
      - - 24
        - 25
        - |2
                    value: offers
      - - 33
        - 35
        - |2
            name: coupons
            namespace: offers
      - - 36
        - 38
        - |2
            crVersion: 1.18.0
            image: percona/percona-server-mongodb:7.0.14-8
      - - 42
        - 43
        - |2
              users: coupons-users
      - - 58
        - 73
        - |2
              enabled: false
              image: percona/percona-backup-mongodb:2.7.0
    to.yaml:
      like: psmdb-backup-schedule-edit/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: offers
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.19.0
      - - 24
        - 25
        - |2
                    value: offers
      - - 33
        - 35
        - |2
            name: coupons
            namespace: offers
      - - 36
        - 38
        - |2
            crVersion: 1.19.0
            image: percona/percona-server-mongodb:7.0.14-8
      - - 42
        - 43
        - |2
              users: coupons-users
      - - 58
        - 73
        - |2
              enabled: false
              image: percona/percona-backup-mongodb:2.8.0
psmdb-derived-init-image-leaves-mirror:
  source: https://github.com/NVIDIA/NVSentinel/issues/1797
  summary: With initImage unset and crVersion behind the operator, the operator derives the init image by cutting its own
    reference at the first colon (pkg/psmdb/init.go, v1.22.0), so a mirror with a port turns into a Docker Hub name; the port
    is this case's choice of trigger.
  args: [--allow-registry, 'mirror.example.com:5000']
  verdict: blocked
  rules: [image-unmirrored]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-crd-left-behind-by-helm/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: desk
      - - 21
        - 22
        - |2
                  image: mirror.example.com:5000/percona/percona-server-mongodb-operator:1.21.1
      - - 24
        - 25
        - |2
                    value: desk
      - - 33
        - 35
        - |2
            name: tickets
            namespace: desk
      - - 36
        - 38
        - |2
            crVersion: 1.21.1
            image: mirror.example.com:5000/percona/percona-server-mongodb:8.0.12-4
      - - 42
        - 43
        - |2
              users: tickets-users
      - - 59
        - 60
        - |2
              image: mirror.example.com:5000/percona/percona-backup-mongodb:2.11.0
    to.yaml:
      like: psmdb-derived-init-image-leaves-mirror/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: mirror.example.com:5000/percona/percona-server-mongodb-operator:1.22.0
psmdb-everything-mirrored:
  source: https://github.com/NVIDIA/NVSentinel/issues/1797
  summary: 'Constructed: a consistent, certified set in which every image, the init image included, comes from the mirror.'
  args: [--allow-registry, mirror.example.com]
  verdict: safe
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    to.yaml:
      like: psmdb-backup-schedule-edit/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: vault
      - - 21
        - 22
        - |2
                  image: mirror.example.com/percona/percona-server-mongodb-operator:1.22.0
      - - 24
        - 25
        - |2
                    value: vault
      - - 33
        - 35
        - |2
            name: deeds
            namespace: vault
      - - 37
        - 38
        - |2
            image: mirror.example.com/percona/percona-server-mongodb:8.0.19-7
            initImage: mirror.example.com/percona/percona-server-mongodb-operator:1.22.0
      - - 42
        - 43
        - |2
              users: deeds-users
      - - 59
        - 60
        - |2
              image: mirror.example.com/percona/percona-backup-mongodb:2.12.0
      - - 64
        - 65
        - |2
                    bucket: deeds-dumps
psmdb-field-nobody-classified:
  source: https://github.com/NVIDIA/NVSentinel/issues/1797
  summary: 'Constructed: a spec field that the profile has never heard of changes, and no CRD is at hand to say that it would
    be pruned.'
  args: []
  verdict: unknown
  rules: [field-unclassified]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-derived-init-image-leaves-mirror/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: health
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.21.1
      - - 24
        - 25
        - |2
                    value: health
      - - 33
        - 35
        - |2
            name: pulses
            namespace: health
      - - 37
        - 38
        - |2
            image: percona/percona-server-mongodb:8.0.12-4
            initImage: percona/percona-server-mongodb-operator:1.21.1
      - - 42
        - 43
        - |2
              users: pulses-users
      - - 59
        - 60
        - |2
              image: percona/percona-backup-mongodb:2.11.0
    to.yaml:
      like: psmdb-field-nobody-classified/from.yaml
      edits:
      - - 39
        - 39
        - |2
            futureSetting: eager
psmdb-horizons-on-older-operator:
  source: https://github.com/cozystack/cozystack/blob/main/packages/apps/mongodb/README.md
  summary: The resource declares crVersion 1.22.0 and external horizons, but the operator is 1.21.2 and never adds those names
    to the certificate.
  args: []
  verdict: blocked
  rules: [feature-gated, version-skew]
  restarts: null
  labelled: model-labelled
  files:
    to.yaml:
      like: psmdb-derived-init-image-leaves-mirror/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: tenant-oak
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.21.2
      - - 24
        - 25
        - |2
                    value: tenant-oak
      - - 33
        - 35
        - |2
            name: menus
            namespace: tenant-oak
      - - 36
        - 38
        - |2
            crVersion: 1.22.0
            image: percona/percona-server-mongodb:8.0.17-6
      - - 42
        - 43
        - |2
              users: menus-users
      - - 55
        - 55
        - |2
              expose:
                enabled: true
                type: LoadBalancer
              splitHorizons:
                menus-rs0-0:
                  external: menus-0.db.example.org
                menus-rs0-1:
                  external: menus-1.db.example.org
                menus-rs0-2:
                  external: menus-2.db.example.org
      - - 59
        - 60
        - |2
              image: percona/percona-backup-mongodb:2.12.0
            tls:
              mode: preferTLS
psmdb-horizons-on-single-member:
  source: https://github.com/cozystack/cozystack/blob/main/packages/apps/mongodb/README.md
  summary: Adding horizons reissues the certificate and rolls the set, which has one member and is therefore down meanwhile.
  args: []
  verdict: disruptive
  rules: [outage]
  restarts: true
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-horizons-on-older-operator/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: tenant-elm
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.22.0
      - - 24
        - 25
        - |2
                    value: tenant-elm
      - - 33
        - 35
        - |2
            name: badges
            namespace: tenant-elm
      - - 37
        - 38
        - |2
            image: percona/percona-server-mongodb:8.0.19-7
      - - 42
        - 43
        - |2
              users: badges-users
      - - 45
        - 46
        - |2
              size: 1
      - [58, 65, '']
      - - 70
        - 70
        - |2
            unsafeFlags:
              replsetSize: true
      - - 72
        - 72
        - |2
              issuerConf:
                name: internal-ca
                kind: ClusterIssuer
                group: cert-manager.io
    to.yaml:
      like: psmdb-horizons-on-single-member/from.yaml
      edits:
      - - 58
        - 58
        - |2
              splitHorizons:
                badges-rs0-0:
                  external: badges-0.db.example.org
psmdb-leaving-known-bad-release:
  source: https://github.com/NVIDIA/NVSentinel/issues/1797
  summary: 'Constructed: the operator leaves 1.21.0, which its vendor says to avoid; a fault of the deployed state does not
    block the way out of it.'
  args: []
  verdict: safe
  rules: []
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-field-nobody-classified/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.21.0
    to.yaml:
      like: psmdb-leaving-known-bad-release/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.22.0
psmdb-major-step-fcv-not-given:
  source: https://docs.percona.com/percona-operator-for-mongodb/update-major.html
  summary: 'Constructed: mongod goes from 7.0 to 8.0, which starts only if the compatibility version is already 7.0, and nothing
    says what it is.'
  args: []
  verdict: unknown
  rules: [fact-needed]
  restarts: true
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-field-nobody-classified/from.yaml
      edits:
      - - 37
        - 38
        - |2
            image: percona/percona-server-mongodb:7.0.24-13
    to.yaml:
      like: psmdb-field-nobody-classified/from.yaml
      edits: []
psmdb-major-step-fcv-ready:
  source: https://docs.percona.com/percona-operator-for-mongodb/update-major.html
  summary: 'Constructed: the same step with the compatibility version known to be 7.0.'
  args: [--fact, fcv=7.0]
  verdict: disruptive
  rules: [restart]
  restarts: true
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-major-step-fcv-not-given/from.yaml
      edits: []
    to.yaml:
      like: psmdb-major-step-fcv-not-given/to.yaml
      edits: []
psmdb-mongod-6-to-8:
  source: https://docs.percona.com/percona-operator-for-mongodb/update-major.html
  summary: The mongod image goes from 6.0 to 8.0; both builds are certified, but 7.0 may not be skipped.
  args: []
  verdict: blocked
  rules: [engine-skip]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-major-step-fcv-ready/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: farm
      - - 24
        - 25
        - |2
                    value: farm
      - - 33
        - 35
        - |2
            name: yields
            namespace: farm
      - - 37
        - 39
        - |2
            image: percona/percona-server-mongodb:6.0.25-20
      - - 43
        - 44
        - |2
              users: yields-users
    to.yaml:
      like: psmdb-mongod-6-to-8/from.yaml
      edits:
      - - 37
        - 38
        - |2
            image: percona/percona-server-mongodb:8.0.12-4
psmdb-mongod-newer-than-operator:
  source: https://github.com/NVIDIA/NVSentinel/issues/1797
  summary: Operator 1.22.0 is paired with a mongod build that the vendor matrix lists only from operator 1.23.0.
  args: []
  verdict: blocked
  rules: [engine-uncertified]
  restarts: null
  labelled: model-labelled
  files:
    to.yaml:
      like: psmdb-leaving-known-bad-release/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: stock
      - - 24
        - 25
        - |2
                    value: stock
      - - 33
        - 35
        - |2
            name: parts
            namespace: stock
      - - 36
        - 39
        - |2
            crVersion: 1.22.0
            image: percona/percona-server-mongodb:8.0.26-11
            initImage: percona/percona-server-mongodb-operator:1.22.0
      - - 43
        - 44
        - |2
              users: parts-users
      - - 60
        - 61
        - |2
              image: percona/percona-backup-mongodb:2.12.0
psmdb-new-field-old-crd:
  source: https://github.com/percona/percona-helm-charts/issues/756
  summary: The 1.21 resource declares a hidden member while the cluster still holds the 1.20 CRD, which has no such field
    (the report names the same field on the config servers; the stale CRD is inferred).
  args: []
  verdict: blocked
  rules: [field-pruned]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-crd-left-behind-by-helm/from.yaml
      edits:
      - - 29
        - 30
        - |2
                      properties:
                        crVersion:
                          type: string
                        image:
                          type: string
                        updateStrategy:
                          type: string
                        upgradeOptions:
                          type: object
                          properties:
                            apply:
                              type: string
                        secrets:
                          type: object
                          properties:
                            users:
                              type: string
                        replsets:
                          type: array
                          items:
                            type: object
                            properties:
                              name:
                                type: string
                              size:
                                type: integer
                              resources:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              volumeSpec:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                        sharding:
                          type: object
                          properties:
                            enabled:
                              type: boolean
                        backup:
                          type: object
                          properties:
                            enabled:
                              type: boolean
                            image:
                              type: string
      - [33, 45, '']
      - - 55
        - 56
        - |2
            namespace: polls
      - - 71
        - 72
        - |2
                  image: percona/percona-server-mongodb-operator:1.20.1
      - - 74
        - 75
        - |2
                    value: polls
      - - 83
        - 85
        - |2
            name: surveys
            namespace: polls
      - - 86
        - 88
        - |2
            crVersion: 1.20.1
            image: percona/percona-server-mongodb:7.0.18-11
      - - 92
        - 93
        - |2
              users: surveys-users
      - - 109
        - 110
        - |2
              image: percona/percona-backup-mongodb:2.9.1
    to.yaml:
      like: psmdb-mongod-6-to-8/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: polls
      - - 24
        - 25
        - |2
                    value: polls
      - - 33
        - 35
        - |2
            name: surveys
            namespace: polls
      - - 37
        - 38
        - |2
            image: percona/percona-server-mongodb:7.0.18-11
      - - 42
        - 43
        - |2
              users: surveys-users
      - - 55
        - 55
        - |2
              hidden:
                enabled: true
                size: 1
                volumeSpec:
                  persistentVolumeClaim:
                    resources:
                      requests:
                        storage: 20Gi
psmdb-one-minor-step:
  source: https://github.com/cozystack/cozystack/pull/2968
  summary: Operator and crVersion move together by one minor with a mongod certified for both, which is allowed and rolls
    the set.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-mongod-6-to-8/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: hotel
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.21.2
      - - 24
        - 25
        - |2
                    value: hotel
      - - 33
        - 35
        - |2
            name: rooms
            namespace: hotel
      - - 42
        - 43
        - |2
              users: rooms-users
    to.yaml:
      like: psmdb-one-minor-step/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.22.0
      - - 36
        - 37
        - |2
            crVersion: 1.22.0
      - - 59
        - 60
        - |2
              image: percona/percona-backup-mongodb:2.12.0
psmdb-operator-jumps-two-minors:
  source: https://github.com/NVIDIA/NVSentinel/issues/1737
  summary: An umbrella chart takes the operator from 1.21 straight to 1.23 and leaves crVersion two minors behind it.
  args: []
  verdict: blocked
  rules: [version-skip, version-skew]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-mongod-6-to-8/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: books
      - - 24
        - 25
        - |2
                    value: books
      - - 33
        - 35
        - |2
            name: ledger
            namespace: books
      - - 42
        - 43
        - |2
              users: ledger-users
    to.yaml:
      like: psmdb-operator-jumps-two-minors/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.23.0
psmdb-operator-only-step:
  source: https://github.com/NVIDIA/NVSentinel/issues/1797
  summary: Only the operator moves one minor; crVersion and the init image stay pinned, so no database pod changes.
  args: []
  verdict: safe
  rules: []
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-major-step-fcv-ready/to.yaml
      edits: []
    to.yaml:
      like: psmdb-leaving-known-bad-release/to.yaml
      edits: []
psmdb-oplog-setting-rolls-members:
  source: https://github.com/NVIDIA/NVSentinel/pull/1659
  summary: One oplog size line is added to the mongod configuration and every member restarts although no version moves.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-mongod-newer-than-operator/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: watch
      - - 24
        - 25
        - |2
                    value: watch
      - - 33
        - 35
        - |2
            name: alerts
            namespace: watch
      - - 37
        - 38
        - |2
            image: percona/percona-server-mongodb:8.0.19-7
      - - 43
        - 44
        - |2
              users: alerts-users
      - - 56
        - 56
        - |2
              configuration: |
                operationProfiling:
                  mode: slowOp
    to.yaml:
      like: psmdb-oplog-setting-rolls-members/from.yaml
      edits:
      - - 59
        - 59
        - |2
                replication:
                  oplogSizeMB: 4096
psmdb-release-newer-than-catalogue:
  source: https://github.com/NVIDIA/NVSentinel/issues/1797
  summary: 'Constructed: a consistent set of versions that no catalogue lists is neither passed nor blocked.'
  args: []
  verdict: unknown
  rules: [version-unknown]
  restarts: null
  labelled: model-labelled
  files:
    to.yaml:
      like: psmdb-operator-only-step/to.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.99.0
      - - 36
        - 39
        - |2
            crVersion: 1.99.0
            image: percona/percona-server-mongodb:8.0.99-1
            initImage: percona/percona-server-mongodb-operator:1.99.0
      - - 60
        - 61
        - |2
              image: percona/percona-backup-mongodb:2.99.0
psmdb-requiretls-with-unsafe-flag:
  source: https://github.com/percona/percona-server-mongodb-operator/issues/1438
  summary: On operator 1.15 the single unsafe switch also turns TLS off, so the requested requireTLS mode silently has no
    effect; separate switches arrive in 1.16.
  args: []
  verdict: blocked
  rules: [feature-gated]
  restarts: null
  labelled: model-labelled
  files:
    to.yaml:
      like: psmdb-operator-jumps-two-minors/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: clinic
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.15.0
      - - 24
        - 25
        - |2
                    value: clinic
      - - 33
        - 35
        - |2
            name: visits
            namespace: clinic
      - - 36
        - 38
        - |2
            crVersion: 1.15.0
            image: percona/percona-server-mongodb:6.0.9-7
      - - 42
        - 43
        - |2
              users: visits-users
      - - 45
        - 46
        - |2
              size: 2
      - - 55
        - 55
        - |2
              arbiter:
                enabled: true
                size: 1
              configuration: |
                net:
                  tls:
                    mode: requireTLS
      - - 59
        - 60
        - |2
              image: percona/percona-backup-mongodb:2.3.0
            allowUnsafeConfigurations: true
psmdb-rollback-after-fcv-raised:
  source: https://docs.percona.com/percona-operator-for-mongodb/update-major.html
  summary: A revert takes mongod from 8.0 back to 7.0 although setFCV has already raised the compatibility version.
  args: [--fact, fcv=8.0]
  verdict: blocked
  rules: [engine-downgrade]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: cnpg-git-reverts-manual-resize/from.yaml
      edits:
      - - 9
        - 11
        - |2
              name: psmdb-operator
              namespace: library
      - - 12
        - 13
        - |2
                app.kubernetes.io/name: psmdb-operator
      - - 15
        - 17
        - |2
              resourceVersion: '12676748'
              uid: c16e8c9a-2cfa-411e-a78f-0c326a6c28cb
      - - 21
        - 22
        - |2
                  app.kubernetes.io/name: psmdb-operator
      - - 25
        - 26
        - |2
                    app.kubernetes.io/name: psmdb-operator
      - - 27
        - 28
        - |2
                  serviceAccountName: psmdb-operator
      - - 29
        - 31
        - |2
                  - name: percona-server-mongodb-operator
                    image: percona/percona-server-mongodb-operator:1.21.1
      - - 32
        - 36
        - |2
                    - name: WATCH_NAMESPACE
                      value: library
                    - name: OPERATOR_NAME
                      value: percona-server-mongodb-operator
                    - name: DISABLE_TELEMETRY
                      value: 'true'
          - apiVersion: psmdb.percona.com/v1
            kind: PerconaServerMongoDB
      - - 37
        - 39
        - |2
              name: loans
              namespace: library
      - - 41
        - 43
        - |2
              resourceVersion: '3463924'
              uid: 34daf4e8-9d1a-479c-8a3f-9e7a64ca64b9
      - - 44
        - 52
        - |2
              crVersion: 1.21.1
              image: percona/percona-server-mongodb:8.0.12-4
              updateStrategy: SmartUpdate
              upgradeOptions:
                apply: disabled
                setFCV: true
              secrets:
                users: loans-users
              replsets:
              - name: rs0
                size: 3
                resources:
                  requests:
                    cpu: 500m
                    memory: 1Gi
                volumeSpec:
                  persistentVolumeClaim:
                    resources:
                      requests:
                        storage: 20Gi
              sharding:
                enabled: false
              backup:
                enabled: false
                image: percona/percona-backup-mongodb:2.11.0
      - - 53
        - 56
        - |2
              state: ready
              ready: 3
              size: 3
              observedGeneration: 3
              mongoVersion: 8.0.12-4
    to.yaml:
      like: psmdb-major-step-fcv-ready/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: library
      - - 24
        - 25
        - |2
                    value: library
      - - 33
        - 35
        - |2
            name: loans
            namespace: library
      - [38, 39, '']
      - - 42
        - 42
        - |2
              setFCV: true
      - - 43
        - 44
        - |2
              users: loans-users
psmdb-same-state-spelled-differently:
  source: https://github.com/NVIDIA/NVSentinel/issues/1797
  summary: 'Constructed: a live export and a render describe the same cluster with keys and documents reordered and 1024Mi
    written for 1Gi.'
  args: []
  verdict: safe
  rules: []
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-rollback-after-fcv-raised/from.yaml
      edits:
      - - 10
        - 11
        - |2
              namespace: track
      - - 30
        - 31
        - |2
                    image: percona/percona-server-mongodb-operator:1.22.0
      - - 33
        - 34
        - |2
                      value: track
      - - 41
        - 43
        - |2
              name: laps
              namespace: track
      - - 45
        - 47
        - |2
              resourceVersion: '9140708'
              uid: 8b79e473-82ea-4b30-a255-b23a454e0990
      - - 48
        - 50
        - |2
              crVersion: 1.22.0
              image: percona/percona-server-mongodb:7.0.30-16
              initImage: percona/percona-server-mongodb-operator:1.22.0
      - [53, 54, '']
      - - 55
        - 56
        - |2
                users: laps-users
      - - 72
        - 73
        - |2
                image: percona/percona-backup-mongodb:2.12.0
      - - 78
        - 79
        - |2
              mongoVersion: 7.0.30-16
    to.yaml: |
      ---
      spec:
        backup:
          image: percona/percona-backup-mongodb:2.12.0
          enabled: false
        sharding:
          enabled: false
        replsets:
        - volumeSpec:
            persistentVolumeClaim:
              resources:
                requests:
                  storage: 20480Mi
          resources:
            requests:
              memory: 1024Mi
              cpu: 500m
          size: 3
          name: rs0
        secrets:
          users: laps-users
        upgradeOptions:
          apply: disabled
        updateStrategy: SmartUpdate
        initImage: percona/percona-server-mongodb-operator:1.22.0
        image: percona/percona-server-mongodb:7.0.30-16
        crVersion: 1.22.0
      metadata:
        namespace: track
        name: laps
      kind: PerconaServerMongoDB
      apiVersion: psmdb.percona.com/v1
      ---
      spec:
        template:
          spec:
            containers:
            - env:
              - value: track
                name: WATCH_NAMESPACE
              - value: percona-server-mongodb-operator
                name: OPERATOR_NAME
              - value: 'true'
                name: DISABLE_TELEMETRY
              image: percona/percona-server-mongodb-operator:1.22.0
              name: percona-server-mongodb-operator
            serviceAccountName: psmdb-operator
          metadata:
            labels:
              app.kubernetes.io/name: psmdb-operator
        selector:
          matchLabels:
            app.kubernetes.io/name: psmdb-operator
        replicas: 1
      metadata:
        labels:
          app.kubernetes.io/name: psmdb-operator
        namespace: track
        name: psmdb-operator
      kind: Deployment
      apiVersion: apps/v1
psmdb-tag-moved-digest-kept:
  source: https://github.com/NVIDIA/skyhook/blob/main/docs/versioning.md
  summary: 'Constructed from the documented rule that a digest wins over a tag: the operator tag and crVersion move to 1.22.0
    but the digest does not, so the 1.21.1 binary keeps running.'
  args: []
  verdict: blocked
  rules: [digest-mismatch]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-operator-only-step/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: radio
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.21.1@sha256:e3e6d67b0f48dfdefc7e4d5000426d7bc027afbd916d306bf9cbb60adf42ed10
      - - 24
        - 25
        - |2
                    value: radio
      - - 33
        - 35
        - |2
            name: shows
            namespace: radio
      - - 43
        - 44
        - |2
              users: shows-users
    to.yaml:
      like: psmdb-tag-moved-digest-kept/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.22.0@sha256:e3e6d67b0f48dfdefc7e4d5000426d7bc027afbd916d306bf9cbb60adf42ed10
      - - 36
        - 37
        - |2
            crVersion: 1.22.0
      - - 38
        - 39
        - |2
            initImage: percona/percona-server-mongodb-operator:1.22.0
      - - 60
        - 61
        - |2
              image: percona/percona-backup-mongodb:2.12.0
psmdb-two-storages-none-main:
  source: https://github.com/percona/percona-server-mongodb-operator/pull/1843
  summary: From crVersion 1.20 one of several backup storages must be marked main, so a resource that was valid on 1.19 stops
    reconciling (psmdb_defaults.go, v1.20.0).
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-backup-schedule-edit/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: insure
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.19.1
      - - 24
        - 25
        - |2
                    value: insure
      - - 33
        - 35
        - |2
            name: claims
            namespace: insure
      - - 36
        - 38
        - |2
            crVersion: 1.19.1
            image: percona/percona-server-mongodb:7.0.15-9
      - - 42
        - 43
        - |2
              users: claims-users
      - - 59
        - 60
        - |2
              image: percona/percona-backup-mongodb:2.8.0
      - - 64
        - 65
        - |2
                    bucket: claims-dumps
                    region: eu-west-1
                    credentialsSecret: backup-keys
                offsite:
                  type: s3
                  s3:
                    bucket: claims-offsite
    to.yaml:
      like: psmdb-two-storages-none-main/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.20.0
      - - 36
        - 37
        - |2
            crVersion: 1.20.0
      - - 59
        - 60
        - |2
              image: percona/percona-backup-mongodb:2.9.1
psmdb-users-secret-renamed:
  source: https://github.com/cozystack/cozystack/pull/2525
  summary: The resource starts naming a users Secret that nothing supplies, so the operator generates and applies new system
    passwords and existing clients fail to log in.
  args: []
  verdict: disruptive
  rules: [secret-changed]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-operator-jumps-two-minors/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: shop
      - - 24
        - 25
        - |2
                    value: shop
      - - 33
        - 35
        - |2
            name: carts
            namespace: shop
      - [41, 43, '']
    to.yaml:
      like: psmdb-users-secret-renamed/from.yaml
      edits:
      - - 41
        - 41
        - |2
            secrets:
              users: carts-users
psmdb-volume-growth-before-support:
  source: https://github.com/percona/percona-server-mongodb-operator/issues/1482
  summary: The data volume is enlarged in the resource under operator 1.15, which predates automatic expansion, so its StatefulSet
    update is refused.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-users-secret-renamed/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: gallery
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.15.0
      - - 24
        - 25
        - |2
                    value: gallery
      - - 33
        - 35
        - |2
            name: photos
            namespace: gallery
      - - 36
        - 38
        - |2
            crVersion: 1.15.0
            image: percona/percona-server-mongodb:6.0.9-7
      - - 42
        - 43
        - |2
              users: photos-users
      - - 59
        - 60
        - |2
              image: percona/percona-backup-mongodb:2.3.0
    to.yaml:
      like: psmdb-volume-growth-before-support/from.yaml
      edits:
      - - 54
        - 55
        - |2
                      storage: 60Gi
psmdb-volume-growth-with-arbiter:
  source: https://github.com/percona/percona-server-mongodb-operator/issues/2051
  summary: Growing the volumes of a primary-secondary-arbiter set on operator 1.20.1 drops the secondary for good, a defect
    the vendor fixed in 1.22.0.
  args: []
  verdict: blocked
  rules: [known-bad-release]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: psmdb-volume-growth-before-support/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: pricing
      - - 21
        - 22
        - |2
                  image: percona/percona-server-mongodb-operator:1.20.1
      - - 24
        - 25
        - |2
                    value: pricing
      - - 33
        - 35
        - |2
            name: quotes
            namespace: pricing
      - - 36
        - 38
        - |2
            crVersion: 1.20.1
            image: percona/percona-server-mongodb:7.0.18-11
      - - 42
        - 43
        - |2
              users: quotes-users
      - - 45
        - 46
        - |2
              size: 2
      - - 55
        - 55
        - |2
              arbiter:
                enabled: true
                size: 1
      - - 59
        - 60
        - |2
              image: percona/percona-backup-mongodb:2.9.1
            unsafeFlags:
              replsetSize: true
            enableVolumeExpansion: true
    to.yaml:
      like: psmdb-volume-growth-with-arbiter/from.yaml
      edits:
      - - 54
        - 55
        - |2
                      storage: 40Gi
pxc-volume-growth-before-support:
  source: https://github.com/percona/percona-xtradb-cluster-operator/issues/1674
  summary: The XtraDB data volume is enlarged under an operator older than 1.14, the StatefulSet update is refused and the
    cluster enters an error state.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: pxc-operator
        namespace: billing
        labels:
          app.kubernetes.io/name: pxc-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: pxc-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: pxc-operator
          spec:
            serviceAccountName: pxc-operator
            containers:
            - name: percona-xtradb-cluster-operator
              image: percona/percona-xtradb-cluster-operator:1.13.0
              env:
              - name: WATCH_NAMESPACE
                value: billing
      ---
      apiVersion: pxc.percona.com/v1
      kind: PerconaXtraDBCluster
      metadata:
        name: invoices
        namespace: billing
      spec:
        crVersion: 1.13.0
        updateStrategy: SmartUpdate
        upgradeOptions:
          apply: disabled
        pxc:
          size: 3
          image: percona/percona-xtradb-cluster:8.0.32-24.2
          volumeSpec:
            persistentVolumeClaim:
              resources:
                requests:
                  storage: 10Gi
        haproxy:
          enabled: true
          size: 2
          image: percona/percona-xtradb-cluster-operator:1.13.0-haproxy
    to.yaml:
      like: pxc-volume-growth-before-support/from.yaml
      edits:
      - - 43
        - 44
        - |2
                      storage: 25Gi
rabbitmq-3-10-to-3-12:
  source: https://github.com/docker-library/rabbitmq/issues/661
  summary: RabbitMQ goes from 3.10 to 3.12 without 3.11 and does not boot for want of a required feature flag (recast onto
    the operator).
  args: []
  verdict: blocked
  rules: [engine-skip]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: cnpg-cluster-dropped-but-protected/to.yaml
      edits:
      - - 4
        - 6
        - |2
            name: rabbitmq-cluster-operator
            namespace: rabbitmq-system
      - - 7
        - 8
        - |2
              app.kubernetes.io/name: rabbitmq-cluster-operator
      - - 12
        - 13
        - |2
                app.kubernetes.io/name: rabbitmq-cluster-operator
      - - 16
        - 17
        - |2
                  app.kubernetes.io/name: rabbitmq-cluster-operator
      - - 18
        - 19
        - |2
                serviceAccountName: rabbitmq-cluster-operator
      - - 20
        - 25
        - |2
                - name: operator
                  image: rabbitmqoperator/cluster-operator:2.4.0
          ---
          apiVersion: rabbitmq.com/v1beta1
          kind: RabbitmqCluster
          metadata:
            name: jobs
            namespace: queues
          spec:
            replicas: 3
            image: rabbitmq:3.10.8-management
            persistence:
              storage: 10Gi
    to.yaml:
      like: rabbitmq-3-10-to-3-12/from.yaml
      edits:
      - - 30
        - 31
        - |2
            image: rabbitmq:3.12.3-management
rabbitmq-scale-down:
  source: https://github.com/rabbitmq/cluster-operator/issues/223
  summary: Replicas drop from three to one, which the operator refuses to carry out.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: rabbitmq-3-10-to-3-12/to.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: rabbitmqoperator/cluster-operator:2.9.0
      - - 26
        - 27
        - |2
            name: mail
      - - 30
        - 31
        - |2
            image: rabbitmq:3.13.2-management
    to.yaml:
      like: rabbitmq-scale-down/from.yaml
      edits:
      - - 29
        - 30
        - |2
            replicas: 1
strimzi-crd-leaves-the-release:
  source: https://github.com/strimzi/strimzi-kafka-operator/issues/4882
  summary: The chart stops rendering CRDs that the Helm release owns, so Helm deletes them and every Kafka resource goes too.
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: flux-old-crd-over-new/from.yaml
      edits:
      - - 4
        - 5
        - |2
            name: kafkas.kafka.strimzi.io
            labels:
              app.kubernetes.io/managed-by: Helm
            annotations:
              meta.helm.sh/release-name: strimzi
              meta.helm.sh/release-namespace: plant
      - - 6
        - 7
        - |2
            group: kafka.strimzi.io
      - - 8
        - 12
        - |2
              kind: Kafka
              listKind: KafkaList
              plural: kafkas
              singular: kafka
      - - 15
        - 15
        - |2
              served: true
              storage: true
              schema:
                openAPIV3Schema:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
              subresources:
                status: {}
            - name: v1alpha1
      - [23, 32, '']
      - - 34
        - 35
        - |2
            - v1beta1
          ---
          apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: strimzi-cluster-operator
            namespace: plant
            labels:
              app.kubernetes.io/name: strimzi-cluster-operator
              app.kubernetes.io/managed-by: Helm
            annotations:
              meta.helm.sh/release-name: strimzi
              meta.helm.sh/release-namespace: plant
          spec:
            replicas: 1
            selector:
              matchLabels:
                app.kubernetes.io/name: strimzi-cluster-operator
            template:
              metadata:
                labels:
                  app.kubernetes.io/name: strimzi-cluster-operator
              spec:
                serviceAccountName: strimzi-cluster-operator
                containers:
                - name: strimzi-cluster-operator
                  image: strimzi/operator:0.19.0
                  env:
                  - name: STRIMZI_NAMESPACE
                    value: plant
                  - name: STRIMZI_KAFKA_IMAGES
                    value: |
                      2.4.0=strimzi/kafka:0.19.0-kafka-2.4.0
                      2.4.1=strimzi/kafka:0.19.0-kafka-2.4.1
                      2.5.0=strimzi/kafka:0.19.0-kafka-2.5.0
          ---
          apiVersion: kafka.strimzi.io/v1beta1
          kind: Kafka
          metadata:
            name: sensors
            namespace: plant
          spec:
            kafka:
              version: 2.5.0
              replicas: 3
              listeners:
                plain: {}
              config:
                inter.broker.protocol.version: '2.5'
              storage:
                type: persistent-claim
                size: 100Gi
                deleteClaim: false
            zookeeper:
              replicas: 3
              storage:
                type: persistent-claim
                size: 10Gi
                deleteClaim: false
    to.yaml:
      like: strimzi-crd-leaves-the-release/from.yaml
      edits:
      - [0, 40, '']
      - [48, 52, '']
      - - 65
        - 66
        - |2
                  image: strimzi/operator:0.20.1
      - - 71
        - 74
        - |2
                      2.5.0=strimzi/kafka:0.20.1-kafka-2.5.0
                      2.5.1=strimzi/kafka:0.20.1-kafka-2.5.1
                      2.6.0=strimzi/kafka:0.20.1-kafka-2.6.0
strimzi-kafka-patch-unknown-to-next-operator:
  source: https://github.com/strimzi/strimzi-kafka-operator/issues/12678
  summary: Kafka 3.9.2 is supported by Strimzi 0.45.2 but not by 0.46.0, so a one-minor operator step strands the cluster.
  args: []
  verdict: blocked
  rules: [engine-uncertified]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: strimzi-crd-leaves-the-release/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: streams
      - - 21
        - 22
        - |2
                  image: quay.io/strimzi/operator:0.45.2
      - - 24
        - 25
        - |2
                    value: streams
      - - 27
        - 30
        - |2
                      3.8.0=quay.io/strimzi/kafka:0.45.2-kafka-3.8.0
                      3.8.1=quay.io/strimzi/kafka:0.45.2-kafka-3.8.1
                      3.9.0=quay.io/strimzi/kafka:0.45.2-kafka-3.9.0
                      3.9.1=quay.io/strimzi/kafka:0.45.2-kafka-3.9.1
                      3.9.2=quay.io/strimzi/kafka:0.45.2-kafka-3.9.2
      - - 31
        - 32
        - |
          apiVersion: kafka.strimzi.io/v1beta2
      - - 34
        - 36
        - |2
            name: clicks
            namespace: streams
            annotations:
              strimzi.io/kraft: enabled
              strimzi.io/node-pools: enabled
      - - 38
        - 40
        - |2
              version: 3.9.2
              metadataVersion: 3.9-IV0
      - - 41
        - 54
        - |2
              - name: plain
                port: 9092
                type: internal
                tls: false
          ---
          apiVersion: kafka.strimzi.io/v1beta2
          kind: KafkaNodePool
          metadata:
            name: mixed
            namespace: streams
            labels:
              strimzi.io/cluster: clicks
          spec:
            replicas: 3
            roles:
            - controller
            - broker
            storage:
              type: persistent-claim
              size: 100Gi
              deleteClaim: false
    to.yaml:
      like: strimzi-kafka-patch-unknown-to-next-operator/from.yaml
      edits:
      - - 21
        - 22
        - |2
                  image: quay.io/strimzi/operator:0.46.0
      - - 27
        - 32
        - |2
                      3.9.0=quay.io/strimzi/kafka:0.46.0-kafka-3.9.0
                      4.0.0=quay.io/strimzi/kafka:0.46.0-kafka-4.0.0
tekton-alpha-still-stored:
  source: https://github.com/tektoncd/pipeline/issues/6382
  summary: Release 0.39 removes v1alpha1 from a CRD whose status still lists it as stored.
  args: []
  verdict: blocked
  rules: [crd-stored-version]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml:
      like: karpenter-beta-still-stored/from.yaml
      edits:
      - - 4
        - 5
        - |2
            name: clustertasks.tekton.dev
      - - 6
        - 7
        - |2
            group: tekton.dev
      - - 8
        - 12
        - |2
              kind: ClusterTask
              listKind: ClusterTaskList
              plural: clustertasks
              singular: clustertask
      - - 14
        - 15
        - |2
            - name: v1alpha1
              served: true
              storage: false
              schema:
                openAPIV3Schema:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
              subresources:
                status: {}
            - name: v1beta1
      - [23, 32, '']
      - - 34
        - 34
        - |2
            - v1alpha1
      - [35, 72, '']
      - - 76
        - 78
        - |2
            name: tekton-pipelines-controller
            namespace: tekton-pipelines
      - - 79
        - 80
        - |2
              app.kubernetes.io/name: tekton-pipelines-controller
      - - 84
        - 85
        - |2
                app.kubernetes.io/name: tekton-pipelines-controller
      - - 88
        - 89
        - |2
                  app.kubernetes.io/name: tekton-pipelines-controller
      - - 90
        - 91
        - |2
                serviceAccountName: tekton-pipelines-controller
      - - 92
        - 94
        - |2
                - name: tekton-pipelines-controller
                  image: gcr.io/tekton-releases/github.com/tektoncd/pipeline/cmd/controller:v0.38.0
    to.yaml:
      like: tekton-alpha-still-stored/from.yaml
      edits:
      - [14, 23, '']
      - [32, 36, '']
      - - 57
        - 58
        - |2
                  image: gcr.io/tekton-releases/github.com/tektoncd/pipeline/cmd/controller:v0.39.0
tekton-storage-version-swap:
  source: https://github.com/tektoncd/pipeline/pull/6444
  summary: The storage version moves to v1 while v1beta1 stays defined and served, which the API server accepts.
  args: []
  verdict: safe
  rules: []
  restarts: false
  labelled: model-labelled
  files:
    from.yaml:
      like: tekton-alpha-still-stored/from.yaml
      edits:
      - - 4
        - 5
        - |2
            name: tasks.tekton.dev
      - - 8
        - 13
        - |2
              kind: Task
              listKind: TaskList
              plural: tasks
              singular: task
            scope: Namespaced
      - [14, 23, '']
      - - 32
        - 32
        - |2
            - name: v1
              served: true
              storage: false
              schema:
                openAPIV3Schema:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
              subresources:
                status: {}
      - [34, 35, '']
      - - 57
        - 58
        - |2
                  image: gcr.io/tekton-releases/github.com/tektoncd/pipeline/cmd/controller:v0.48.0
    to.yaml:
      like: tekton-storage-version-swap/from.yaml
      edits:
      - - 16
        - 17
        - |2
              storage: false
      - - 25
        - 26
        - |2
              storage: true
      - [32, 35, '']
      - - 56
        - 57
        - |2
                  image: gcr.io/tekton-releases/github.com/tektoncd/pipeline/cmd/controller:v0.49.0
unprofiled-datastore-changes:
  source: https://github.com/NVIDIA/NVSentinel/issues/1797
  summary: 'Constructed: a resource that asks for storage changes its image, and no profile knows its kind.'
  args: []
  verdict: unknown
  rules: [profile-missing]
  restarts: null
  labelled: model-labelled
  files:
    from.yaml: |
      apiVersion: stores.example.com/v1
      kind: LedgerCluster
      metadata:
        name: books
        namespace: shop
      spec:
        image: example.com/ledger:4.1.0
        replicas: 3
        volumeClaimTemplate:
          spec:
            resources:
              requests:
                storage: 10Gi
    to.yaml:
      like: unprofiled-datastore-changes/from.yaml
      edits:
      - - 6
        - 7
        - |2
            image: example.com/ledger:4.2.0
