clickhouse-anti-affinity:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: A pod distribution rule is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [market-tickets/chi-tickets-main-0-0, market-tickets/chi-tickets-main-0-1]
  observed: Affinity changed in both pod templates and both pods were recreated.
  labelled: observed
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: clickhouse-operator
        namespace: kube-system
        labels:
          app: clickhouse-operator
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: clickhouse-operator
        template:
          metadata:
            labels:
              app: clickhouse-operator
          spec:
            containers:
            - name: clickhouse-operator
              image: altinity/clickhouse-operator:0.25.6
            - name: metrics-exporter
              image: altinity/metrics-exporter:0.25.6
      ---
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: standard
      provisioner: disks.csi.example.com
      allowVolumeExpansion: true
      ---
      apiVersion: clickhouse.altinity.com/v1
      kind: ClickHouseInstallation
      metadata:
        name: tickets
        namespace: market-tickets
      spec:
        defaults:
          templates:
            podTemplate: server
            dataVolumeClaimTemplate: data
        configuration:
          zookeeper:
            nodes:
            - host: keeper-0.keeper
              port: 2181
          clusters:
          - name: main
            layout:
              shardsCount: 1
              replicasCount: 2
        templates:
          podTemplates:
          - name: server
            spec:
              containers:
              - name: clickhouse
                image: clickhouse/clickhouse-server:25.3.6.56
          volumeClaimTemplates:
          - name: data
            spec:
              storageClassName: standard
              accessModes:
              - ReadWriteOnce
              resources:
                requests:
                  storage: 50Gi
    to.yaml:
      like: clickhouse-anti-affinity/from.yaml
      edits:
      - - 58
        - 58
        - |2
                podDistribution:
                - type: ClickHouseAntiAffinity
clickhouse-claim-template-renamed:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The data claim template and the reference to it are renamed.
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  observed: Both StatefulSets were recreated on new claims and the old claims were deleted.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-anti-affinity/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: quotes
            namespace: harbour-quotes
    to.yaml:
      like: clickhouse-claim-template-renamed/from.yaml
      edits:
      - - 40
        - 41
        - |2
                dataVolumeClaimTemplate: bulk
      - - 59
        - 60
        - |2
              - name: bulk
clickhouse-cluster-secret:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: A generated secret for queries between hosts is switched on.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [market-stock/chi-stock-main-0-0, market-stock/chi-stock-main-0-1]
  observed: Both pod templates gained an environment variable and both pods were recreated.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-claim-template-renamed/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: stock
            namespace: market-stock
    to.yaml:
      like: clickhouse-cluster-secret/from.yaml
      edits:
      - - 51
        - 51
        - |2
                secret:
                  auto: 'true'
clickhouse-dictionary-file:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: An XML file with dict in its name is added under config.d.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The ConfigMap gained the file; the reconcile completed with no shutdown sent and both pods kept.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-cluster-secret/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: menus
            namespace: campus-menus
    to.yaml:
      like: clickhouse-dictionary-file/from.yaml
      edits:
      - - 51
        - 51
        - |2
              files:
                config.d/regions_dict.xml: <clickhouse><dictionaries_lazy_load>true</dictionaries_lazy_load></clickhouse>
clickhouse-first-live-setting:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The first server setting is added, one that the restart policy exempts.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The settings ConfigMap changed; the reconcile completed with no shutdown sent and both pods kept.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-dictionary-file/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: routes
            namespace: campus-routes
    to.yaml:
      like: clickhouse-first-live-setting/from.yaml
      edits:
      - - 51
        - 51
        - |2
              settings:
                max_concurrent_queries: 200
clickhouse-keeper-image:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: ClickHouse Keeper moves from 25.3.6.56 to 25.3.8.23.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [market-loans/chk-loans-main-0-0, market-loans/chk-loans-main-0-1, market-loans/chk-loans-main-0-2]
  observed: The image changed in all three pod templates and all three pods were recreated.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-first-live-setting/from.yaml
      edits:
      - - 31
        - 33
        - |
          apiVersion: clickhouse-keeper.altinity.com/v1
          kind: ClickHouseKeeperInstallation
      - - 34
        - 36
        - |2
            name: loans
            namespace: market-loans
      - [42, 46, '']
      - - 49
        - 51
        - |2
                  replicasCount: 3
      - - 56
        - 58
        - |2
                  - name: clickhouse-keeper
                    image: clickhouse/clickhouse-keeper:25.3.6.56
      - - 66
        - 67
        - |2
                      storage: 5Gi
    to.yaml:
      like: clickhouse-keeper-image/from.yaml
      edits:
      - - 52
        - 53
        - |2
                    image: clickhouse/clickhouse-keeper:25.3.8.23
clickhouse-keeper-node-added:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: Two more Keeper nodes are listed, though the shipped restart policy exempts zookeeper settings.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [campus-loans/chi-loans-main-0-0, campus-loans/chi-loans-main-0-1]
  observed: The operator sent SYSTEM SHUTDOWN to both hosts; the pod templates and pod uids did not change.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-first-live-setting/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: loans
            namespace: campus-loans
    to.yaml:
      like: clickhouse-keeper-node-added/from.yaml
      edits:
      - - 46
        - 46
        - |2
                - host: keeper-1.keeper
                  port: 2181
                - host: keeper-2.keeper
                  port: 2181
clickhouse-keeper-port-default:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The default port of the Keeper node is written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The reconcile completed with no ConfigMap changed, no shutdown sent and both pods kept.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-keeper-node-added/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: crates
            namespace: campus-crates
      - [45, 46, '']
    to.yaml:
      like: clickhouse-keeper-port-default/from.yaml
      edits:
      - - 45
        - 45
        - |2
                  port: 2181
clickhouse-keeper-timeout:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The Keeper session timeout is set.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [campus-badges/chi-badges-main-0-0, campus-badges/chi-badges-main-0-1]
  observed: The operator sent SYSTEM SHUTDOWN to both hosts; the pod templates and pod uids did not change.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-keeper-port-default/to.yaml
      edits:
      - - 34
        - 36
        - |2
            name: badges
            namespace: campus-badges
    to.yaml:
      like: clickhouse-keeper-timeout/from.yaml
      edits:
      - - 46
        - 46
        - |2
                session_timeout_ms: 60000
clickhouse-live-settings:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: Four server settings that the restart policy exempts are changed or added.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The settings ConfigMap changed; the reconcile completed with no shutdown sent and both pods kept.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-keeper-timeout/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: invoices
            namespace: campus-invoices
      - - 51
        - 51
        - |2
              settings:
                max_concurrent_queries: 100
    to.yaml:
      like: clickhouse-live-settings/from.yaml
      edits:
      - - 52
        - 53
        - |2
                max_concurrent_queries: 200
                logger/level: information
                max_table_size_to_drop: 0
                max_server_memory_usage_to_ram_ratio: '0.8'
clickhouse-memory-raised:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The memory request and limit double.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [campus-orders/chi-orders-main-0-0, campus-orders/chi-orders-main-0-1]
  observed: Resources changed in both pod templates and both pods were recreated.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-keeper-timeout/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: orders
            namespace: campus-orders
      - - 58
        - 58
        - |2
                    resources:
                      requests:
                        cpu: '1'
                        memory: 4Gi
                      limits:
                        memory: 4Gi
    to.yaml:
      like: clickhouse-memory-raised/from.yaml
      edits:
      - - 61
        - 62
        - |2
                        memory: 8Gi
      - - 63
        - 64
        - |2
                        memory: 8Gi
clickhouse-one-replica-setting:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: A server setting is added for the second replica alone.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [market-invoices/chi-invoices-main-0-1]
  observed: The operator sent SYSTEM SHUTDOWN to that host only.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-live-settings/from.yaml
      edits:
      - - 35
        - 36
        - |2
            namespace: market-invoices
      - - 50
        - 53
        - |2
                  replicas:
                  - name: '0'
                  - name: '1'
    to.yaml:
      like: clickhouse-one-replica-setting/from.yaml
      edits:
      - - 53
        - 53
        - |2
                    settings:
                      max_connections: 512
clickhouse-operator-upgraded:
  source: Altinity/clickhouse-operator release-0.24.5 then release-0.25.6, run against kube-apiserver 1.34
  summary: The operator goes from 0.24.5 to 0.25.6 and the installation is untouched.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The new operator rewrote the generated settings, profiles and users and completed its reconcile with no shutdown
    sent and both pod templates and pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-keeper-timeout/from.yaml
      edits:
      - - 20
        - 21
        - |2
                  image: altinity/clickhouse-operator:0.24.5
      - - 22
        - 23
        - |2
                  image: altinity/metrics-exporter:0.24.5
      - - 34
        - 36
        - |2
            name: tariffs
            namespace: market-tariffs
    to.yaml:
      like: clickhouse-operator-upgraded/from.yaml
      edits:
      - - 20
        - 21
        - |2
                  image: altinity/clickhouse-operator:0.25.6
      - - 22
        - 23
        - |2
                  image: altinity/metrics-exporter:0.25.6
clickhouse-own-annotation-with-user:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The installation gains an annotation together with a user.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [market-shifts/chi-shifts-main-0-0, market-shifts/chi-shifts-main-0-1]
  observed: The annotation reached the pod and claim templates, and both StatefulSets and pods were recreated.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-operator-upgraded/to.yaml
      edits:
      - - 34
        - 36
        - |2
            name: shifts
            namespace: market-shifts
    to.yaml:
      like: clickhouse-own-annotation-with-user/from.yaml
      edits:
      - - 36
        - 36
        - |2
            annotations:
              example.com/owner: insight
      - - 51
        - 51
        - |2
              users:
                reader/password_sha256_hex: aaaaaaaa1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f
clickhouse-own-label:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The installation itself gains a label, which takes effect only at the next reconcile.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: No reconcile started and both pods were kept; a later change of task id put the label on the pod and claim templates
    and recreated both StatefulSets and pods.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-own-annotation-with-user/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: rosters
            namespace: harbour-rosters
    to.yaml:
      like: clickhouse-own-label/from.yaml
      edits:
      - - 36
        - 36
        - |2
            labels:
              team: insight
clickhouse-own-label-with-user:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The installation gains a label together with a user, which alone would be harmless.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [harbour-permits/chi-permits-main-0-0, harbour-permits/chi-permits-main-0-1]
  observed: The label reached the pod and claim templates, and both StatefulSets and pods were recreated.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-own-label/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: permits
            namespace: harbour-permits
    to.yaml:
      like: clickhouse-own-label-with-user/from.yaml
      edits:
      - - 36
        - 36
        - |2
            labels:
              team: insight
      - - 51
        - 51
        - |2
              users:
                reader/password_sha256_hex: aaaaaaaa1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f
clickhouse-patch-image:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: ClickHouse moves from 25.3.6.56 to 25.3.8.23.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [campus-ledger/chi-ledger-main-0-0, campus-ledger/chi-ledger-main-0-1]
  observed: The image changed in both pod templates and both pods were recreated.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-own-label-with-user/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: ledger
            namespace: campus-ledger
    to.yaml:
      like: clickhouse-patch-image/from.yaml
      edits:
      - - 57
        - 58
        - |2
                    image: clickhouse/clickhouse-server:25.3.8.23
clickhouse-pod-template-renamed:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The pod template and the reference to it are renamed, with the same content.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [harbour-crates/chi-crates-main-0-0, harbour-crates/chi-crates-main-0-1]
  observed: metadata.name changed in both pod templates and both pods were recreated.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-keeper-port-default/to.yaml
      edits:
      - - 35
        - 36
        - |2
            namespace: harbour-crates
    to.yaml:
      like: clickhouse-pod-template-renamed/from.yaml
      edits:
      - - 39
        - 40
        - |2
                podTemplate: node
      - - 53
        - 54
        - |2
              - name: node
clickhouse-pull-policy-default-written:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The default image pull policy is written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The reconcile completed with both pod templates and pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-pod-template-renamed/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: surveys
            namespace: harbour-surveys
    to.yaml:
      like: clickhouse-pull-policy-default-written/from.yaml
      edits:
      - - 58
        - 58
        - |2
                    imagePullPolicy: IfNotPresent
clickhouse-replica-added:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The shard grows from two replicas to three.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: A third StatefulSet was created and the first two pods were kept.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-operator-upgraded/to.yaml
      edits:
      - - 35
        - 36
        - |2
            namespace: campus-tariffs
    to.yaml:
      like: clickhouse-replica-added/from.yaml
      edits:
      - - 50
        - 51
        - |2
                  replicasCount: 3
clickhouse-replica-removed:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The shard shrinks from three replicas to two.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: One StatefulSet and its claim were deleted and the other two pods were kept.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-replica-added/to.yaml
      edits:
      - - 34
        - 36
        - |2
            name: ledger
            namespace: harbour-ledger
    to.yaml:
      like: clickhouse-replica-removed/from.yaml
      edits:
      - - 50
        - 51
        - |2
                  replicasCount: 2
clickhouse-resources-respelled:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The same CPU and memory are written in other units.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The reconcile completed with both StatefulSets and pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-memory-raised/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: stock
            namespace: campus-stock
    to.yaml:
      like: clickhouse-resources-respelled/from.yaml
      edits:
      - - 60
        - 62
        - |2
                        cpu: 1000m
                        memory: 4096Mi
      - - 63
        - 64
        - |2
                        memory: 4096Mi
clickhouse-server-setting:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: A server setting that the restart policy does not exempt is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [campus-tickets/chi-tickets-main-0-0, campus-tickets/chi-tickets-main-0-1]
  observed: The operator sent SYSTEM SHUTDOWN to both hosts; the pod templates and pod uids did not change.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-anti-affinity/from.yaml
      edits:
      - - 35
        - 36
        - |2
            namespace: campus-tickets
    to.yaml:
      like: clickhouse-server-setting/from.yaml
      edits:
      - - 51
        - 51
        - |2
              settings:
                mark_cache_size: 1073741824
clickhouse-setting-quoted:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: A number among the server settings gains quotes.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: No reconcile started, and one forced afterwards changed nothing.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-server-setting/to.yaml
      edits:
      - - 34
        - 36
        - |2
            name: parcels
            namespace: campus-parcels
      - - 52
        - 53
        - |2
                max_connections: 2048
    to.yaml:
      like: clickhouse-setting-quoted/from.yaml
      edits:
      - - 52
        - 53
        - |2
                max_connections: '2048'
clickhouse-shared-template-image:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The image changes in a ClickHouseInstallationTemplate, which takes effect only at the next reconcile.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: No reconcile started and both pods were kept; a later change of task id recreated both pods with the new image.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-own-label-with-user/from.yaml
      edits:
      - - 32
        - 32
        - |
          kind: ClickHouseInstallationTemplate
          metadata:
            name: house-style
            namespace: market-permits
          spec:
            templates:
              podTemplates:
              - name: server
                spec:
                  containers:
                  - name: clickhouse
                    image: clickhouse/clickhouse-server:25.3.6.56
          ---
          apiVersion: clickhouse.altinity.com/v1
      - - 35
        - 36
        - |2
            namespace: market-permits
      - [52, 58, '']
      - - 67
        - 67
        - |2
            useTemplates:
            - name: house-style
    to.yaml:
      like: clickhouse-shared-template-image/from.yaml
      edits:
      - - 43
        - 44
        - |2
                    image: clickhouse/clickhouse-server:25.3.8.23
clickhouse-storage-class-changed:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The storage class changes, which existing claims do not follow.
  args: []
  verdict: null
  rules: []
  restarts: true
  restarted: [harbour-routes/chi-routes-main-0-0, harbour-routes/chi-routes-main-0-1]
  observed: Both StatefulSets and pods were recreated and the claims stayed on the old class.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-first-live-setting/from.yaml
      edits:
      - - 31
        - 31
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: fast
          provisioner: disks.csi.example.com
          allowVolumeExpansion: true
          ---
      - - 35
        - 36
        - |2
            namespace: harbour-routes
    to.yaml:
      like: clickhouse-storage-class-changed/from.yaml
      edits:
      - - 68
        - 69
        - |2
                  storageClassName: fast
clickhouse-storage-grown:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The data volume doubles where the StatefulSet provisions the claims.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [harbour-stock/chi-stock-main-0-0, harbour-stock/chi-stock-main-0-1]
  observed: Both claims were patched to 100Gi, and both StatefulSets and pods were recreated.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-cluster-secret/from.yaml
      edits:
      - - 35
        - 36
        - |2
            namespace: harbour-stock
    to.yaml:
      like: clickhouse-storage-grown/from.yaml
      edits:
      - - 66
        - 67
        - |2
                      storage: 100Gi
clickhouse-storage-grown-by-operator:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The data volume doubles where the operator provisions the claims.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Both claims were patched to 100Gi with StatefulSets and pods unchanged; the expansion itself was simulated as
    an online one.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-server-setting/from.yaml
      edits:
      - - 35
        - 36
        - |2
            namespace: harbour-tickets
      - - 41
        - 41
        - |2
              storageManagement:
                provisioner: Operator
    to.yaml:
      like: clickhouse-storage-grown-by-operator/from.yaml
      edits:
      - - 68
        - 69
        - |2
                      storage: 100Gi
clickhouse-storage-shrunk:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: The data volume is made smaller, which the operator neither refuses nor carries out.
  args: []
  verdict: null
  rules: []
  restarts: true
  restarted: [harbour-invoices/chi-invoices-main-0-0, harbour-invoices/chi-invoices-main-0-1]
  observed: Both StatefulSets and pods were recreated, the claims stayed at 50Gi, and the status was Completed.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-storage-grown/from.yaml
      edits:
      - - 34
        - 36
        - |2
            name: invoices
            namespace: harbour-invoices
    to.yaml:
      like: clickhouse-storage-shrunk/from.yaml
      edits:
      - - 66
        - 67
        - |2
                      storage: 20Gi
clickhouse-toleration-added:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: A toleration is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [harbour-menus/chi-menus-main-0-0, harbour-menus/chi-menus-main-0-1]
  observed: Tolerations changed in both pod templates and both pods were recreated.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-dictionary-file/from.yaml
      edits:
      - - 35
        - 36
        - |2
            namespace: harbour-menus
    to.yaml:
      like: clickhouse-toleration-added/from.yaml
      edits:
      - - 58
        - 58
        - |2
                  tolerations:
                  - key: dedicated
                    operator: Exists
                    effect: NoSchedule
clickhouse-unused-pod-template:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: A pod template with a newer image is added, and nothing refers to it.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The reconcile completed with both StatefulSets and pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-replica-added/from.yaml
      edits:
      - - 35
        - 36
        - |2
            namespace: harbour-tariffs
    to.yaml:
      like: clickhouse-unused-pod-template/from.yaml
      edits:
      - - 58
        - 58
        - |2
              - name: next
                spec:
                  containers:
                  - name: clickhouse
                    image: clickhouse/clickhouse-server:25.8.11.66
clickhouse-user-added:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: A user is added with a password hash.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The users ConfigMap changed; the reconcile completed with no shutdown sent and both pods kept.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-own-label/from.yaml
      edits:
      - - 35
        - 36
        - |2
            namespace: campus-rosters
    to.yaml:
      like: clickhouse-user-added/from.yaml
      edits:
      - - 51
        - 51
        - |2
              users:
                reader/password_sha256_hex: aaaaaaaa1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f1f
                reader/networks/ip:
                - 10.20.0.0/16
                reader/profile: default
clickhouse-user-from-secret:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: A user is added whose password comes from a Secret by valueFrom.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [market-ledger/chi-ledger-main-0-0, market-ledger/chi-ledger-main-0-1]
  observed: Both pod templates gained an environment variable and both pods were recreated.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-replica-removed/to.yaml
      edits:
      - - 35
        - 36
        - |2
            namespace: market-ledger
    to.yaml:
      like: clickhouse-user-from-secret/from.yaml
      edits:
      - - 31
        - 31
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: reader-login
            namespace: market-ledger
          stringData:
            password: invented-one
          ---
      - - 51
        - 51
        - |2
              users:
                reader/password:
                  valueFrom:
                    secretKeyRef:
                      name: reader-login
                      key: password
clickhouse-yaml-config-file:
  source: Altinity/clickhouse-operator release-0.25.6, run against kube-apiserver 1.34
  summary: A YAML file with a server setting is added under config.d, where the restart policy matches only XML.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The ConfigMap gained the file; the reconcile completed with no shutdown sent and both pods kept.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-own-annotation-with-user/from.yaml
      edits:
      - - 35
        - 36
        - |2
            namespace: campus-shifts
    to.yaml:
      like: clickhouse-yaml-config-file/from.yaml
      edits:
      - - 51
        - 51
        - |2
              files:
                config.d/limits.yaml: |
                  max_connections: 2048
cnpg-auto-explain:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The first auto_explain parameter is set, which makes the operator preload the library.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [clinic-tariffs/tariffs]
  observed: shared_preload_libraries changed and a real instance manager restarted PostgreSQL 17.10 inside the same pod.
  labelled: observed
  files:
    from.yaml:
      like: clickhouse-keeper-image/to.yaml
      edits:
      - - 4
        - 6
        - |2
            name: cnpg-controller-manager
            namespace: cnpg-system
      - - 7
        - 8
        - |2
              app.kubernetes.io/name: cloudnative-pg
      - - 12
        - 13
        - |2
                app.kubernetes.io/name: cloudnative-pg
      - - 16
        - 17
        - |2
                  app.kubernetes.io/name: cloudnative-pg
      - - 19
        - 23
        - |2
                - name: manager
                  image: ghcr.io/cloudnative-pg/cloudnative-pg:1.30.0
                  env:
                  - name: OPERATOR_IMAGE_NAME
                    value: ghcr.io/cloudnative-pg/cloudnative-pg:1.30.0
      - - 24
        - 26
        - |
          apiVersion: postgresql.cnpg.io/v1
          kind: Cluster
      - - 27
        - 36
        - |2
            name: tariffs
            namespace: clinic-tariffs
      - - 37
        - 62
        - |2
            instances: 1
            imageName: ghcr.io/cloudnative-pg/postgresql:17.10-system-trixie
            storage:
              size: 10Gi
    to.yaml:
      like: cnpg-auto-explain/from.yaml
      edits:
      - - 35
        - 35
        - |2
            postgresql:
              parameters:
                auto_explain.log_min_duration: 10s
cnpg-backup-added:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: Backups to an object store are configured for the first time.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: With a real instance manager and PostgreSQL 17.10, no setting changed and neither the pod nor the postmaster restarted;
    no backup was taken.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-auto-explain/from.yaml
      edits:
      - - 25
        - 25
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: store-login
            namespace: clinic-shifts
          stringData:
            id: invented-id
            key: invented-key
          ---
      - - 28
        - 30
        - |2
            name: shifts
            namespace: clinic-shifts
    to.yaml:
      like: cnpg-backup-added/from.yaml
      edits:
      - - 44
        - 44
        - |2
            backup:
              retentionPolicy: 30d
              barmanObjectStore:
                destinationPath: s3://example-backups/db
                endpointURL: http://127.0.0.1:9
                s3Credentials:
                  accessKeyId:
                    name: store-login
                    key: id
                  secretAccessKey:
                    name: store-login
                    key: key
cnpg-catalog-entry-moved:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The image catalogue moves the entry in use while the Cluster is untouched.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [shop-fares/fares]
  observed: All three pods were recreated with the new image.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-auto-explain/from.yaml
      edits:
      - - 26
        - 26
        - |
          kind: ImageCatalog
          metadata:
            name: approved
            namespace: shop-fares
          spec:
            images:
            - major: 17
              image: ghcr.io/cloudnative-pg/postgresql:17.9-system-trixie
            - major: 18
              image: ghcr.io/cloudnative-pg/postgresql:18.1-system-trixie
          ---
          apiVersion: postgresql.cnpg.io/v1
      - - 28
        - 30
        - |2
            name: fares
            namespace: shop-fares
      - - 31
        - 33
        - |2
            instances: 3
      - - 35
        - 35
        - |2
            imageCatalogRef:
              apiGroup: postgresql.cnpg.io
              kind: ImageCatalog
              name: approved
              major: 17
    to.yaml:
      like: cnpg-catalog-entry-moved/from.yaml
      edits:
      - - 33
        - 34
        - |2
              image: ghcr.io/cloudnative-pg/postgresql:17.10-system-trixie
cnpg-custom-queries:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: A ConfigMap of monitoring queries is added.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: With a real instance manager and PostgreSQL 17.10, nothing restarted.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-auto-explain/from.yaml
      edits:
      - - 25
        - 25
        - |
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: extra-queries
            namespace: clinic-crates
          data:
            queries: |
              one:
                query: SELECT 1 AS up
                metrics:
                - up:
                    usage: GAUGE
                    description: Always one
          ---
      - - 28
        - 30
        - |2
            name: crates
            namespace: clinic-crates
    to.yaml:
      like: cnpg-custom-queries/from.yaml
      edits:
      - - 49
        - 49
        - |2
            monitoring:
              customQueriesConfigMap:
              - name: extra-queries
                key: queries
cnpg-defaults-written-out:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: Defaults for logging, delays, user ids, update strategy and anti-affinity are written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The reconcile ran to its end and all three pods were kept.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-auto-explain/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: claims
            namespace: depot-claims
      - - 31
        - 33
        - |2
            instances: 3
            imageName: ghcr.io/cloudnative-pg/postgresql:17.9-system-trixie
    to.yaml:
      like: cnpg-defaults-written-out/from.yaml
      edits:
      - - 35
        - 35
        - |2
            logLevel: info
            startDelay: 3600
            stopDelay: 1800
            postgresUID: 26
            postgresGID: 26
            primaryUpdateStrategy: unsupervised
            affinity:
              enablePodAntiAffinity: true
              topologyKey: kubernetes.io/hostname
              podAntiAffinityType: preferred
cnpg-env-source-content:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: A ConfigMap read through envFrom changes its content.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The reconcile ran to its end and the pods were kept.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-defaults-written-out/from.yaml
      edits:
      - - 25
        - 25
        - |
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: extra-env
            namespace: fleet-ledger
          data:
            REGION: north
          ---
      - - 28
        - 30
        - |2
            name: ledger
            namespace: fleet-ledger
      - - 35
        - 35
        - |2
            envFrom:
            - configMapRef:
                name: extra-env
    to.yaml:
      like: cnpg-env-source-content/from.yaml
      edits:
      - - 31
        - 32
        - |2
            REGION: south
cnpg-hba-rule:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: A pg_hba rule is added.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: A real instance manager reloaded PostgreSQL 17.10 and the postmaster start time did not change.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-auto-explain/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: meters
            namespace: clinic-meters
    to.yaml:
      like: cnpg-hba-rule/from.yaml
      edits:
      - - 35
        - 35
        - |2
            postgresql:
              pg_hba:
              - hostssl app app 10.20.0.0/16 scram-sha-256
cnpg-image-and-parameter:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The image and a parameter change together under the default update method.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [fleet-loans/loans]
  observed: The change was accepted and all three pods were recreated with the new image.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-defaults-written-out/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: loans
            namespace: fleet-loans
    to.yaml:
      like: cnpg-image-and-parameter/from.yaml
      edits:
      - - 32
        - 33
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:17.10-system-trixie
      - - 35
        - 35
        - |2
            postgresql:
              parameters:
                work_mem: 16MB
cnpg-image-name-removed:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The pinned PostgreSQL 17 image is removed from the manifest, so the operator's default, PostgreSQL 18, takes its
    place.
  args: []
  verdict: null
  rules: []
  restarts: true
  restarted: [fleet-orders/orders]
  observed: The webhook wrote the default image, the operator began a major upgrade to 18, and all three pods were replaced;
    the upgrade job was simulated.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-image-and-parameter/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: orders
            namespace: fleet-orders
    to.yaml:
      like: cnpg-image-name-removed/from.yaml
      edits:
      - [32, 33, '']
cnpg-inherited-metadata:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: A label and an annotation are added under inheritedMetadata.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The running pods were relabelled in place and kept their uids.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-image-name-removed/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: surveys
            namespace: shop-surveys
    to.yaml:
      like: cnpg-inherited-metadata/from.yaml
      edits:
      - - 35
        - 35
        - |2
            inheritedMetadata:
              labels:
                team: billing
              annotations:
                example.com/owner: billing
cnpg-instances-down:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The cluster shrinks from three instances to two.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: One pod and its claim were deleted and the other two pods were kept.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-inherited-metadata/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: stock
            namespace: depot-stock
    to.yaml:
      like: cnpg-instances-down/from.yaml
      edits:
      - - 31
        - 32
        - |2
            instances: 2
cnpg-log-level:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The instance log level goes to debug.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [shop-rosters/rosters]
  observed: All three pods were recreated because the container command gained a flag.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-instances-down/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: rosters
            namespace: shop-rosters
    to.yaml:
      like: cnpg-log-level/from.yaml
      edits:
      - - 35
        - 35
        - |2
            logLevel: debug
cnpg-major-downgrade:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: PostgreSQL moves back from 17 to 16.
  args: []
  verdict: blocked
  rules: [engine-downgrade]
  restarts: null
  observed: 'The webhook refused: can''t downgrade from major 17 to 16.'
  labelled: observed
  files:
    from.yaml:
      like: cnpg-log-level/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: routes
            namespace: fleet-routes
    to.yaml:
      like: cnpg-major-downgrade/from.yaml
      edits:
      - - 32
        - 33
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:16.10-system-trixie
cnpg-memory-below-shared-buffers:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The memory request drops below shared_buffers.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The webhook refused: Memory request is lower than PostgreSQL shared_buffers value.'
  labelled: observed
  files:
    from.yaml:
      like: cnpg-log-level/from.yaml
      edits:
      - - 29
        - 30
        - |2
            namespace: fleet-rosters
      - - 35
        - 35
        - |2
            resources:
              requests:
                cpu: 500m
                memory: 1Gi
              limits:
                cpu: '1'
                memory: 1Gi
            postgresql:
              parameters:
                shared_buffers: 512MB
    to.yaml:
      like: cnpg-memory-below-shared-buffers/from.yaml
      edits:
      - - 38
        - 39
        - |2
                memory: 256Mi
cnpg-memory-raised:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The memory request and limit double.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [shop-stock/stock]
  observed: All three pods were recreated because the container's resources differed.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-memory-below-shared-buffers/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: stock
            namespace: shop-stock
      - [42, 45, '']
    to.yaml:
      like: cnpg-memory-raised/from.yaml
      edits:
      - - 38
        - 39
        - |2
                memory: 2Gi
      - - 41
        - 42
        - |2
                memory: 2Gi
cnpg-min-wal-above-max:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: min_wal_size is raised above the default max_wal_size.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The webhook refused: min_wal_size should be smaller than max_wal_size.'
  labelled: observed
  files:
    from.yaml:
      like: cnpg-major-downgrade/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: badges
            namespace: fleet-badges
    to.yaml:
      like: cnpg-min-wal-above-max/from.yaml
      edits:
      - - 35
        - 35
        - |2
            postgresql:
              parameters:
                min_wal_size: 2GB
cnpg-minor-image:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: PostgreSQL moves from 17.9 to 17.10.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [shop-ledger/ledger]
  observed: All three pods were recreated with the new image, the primary last and without a switchover.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-min-wal-above-max/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: ledger
            namespace: shop-ledger
    to.yaml:
      like: cnpg-minor-image/from.yaml
      edits:
      - - 32
        - 33
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:17.10-system-trixie
cnpg-node-selector:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: A node selector is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [depot-tariffs/tariffs]
  observed: All three pods were recreated.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-minor-image/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: tariffs
            namespace: depot-tariffs
    to.yaml:
      like: cnpg-node-selector/from.yaml
      edits:
      - - 35
        - 35
        - |2
            affinity:
              nodeSelector:
                pool: databases
cnpg-operator-image-mirrored-inplace:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The operator image moves to a mirror at the same version, with in-place instance manager updates on.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The restarted operator reconciled to the end and all three pods were kept.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-inherited-metadata/from.yaml
      edits:
      - - 24
        - 24
        - |2
                  - name: ENABLE_INSTANCE_MANAGER_INPLACE_UPDATES
                    value: 'true'
      - - 29
        - 30
        - |2
            namespace: fleet-surveys
    to.yaml:
      like: cnpg-operator-image-mirrored-inplace/from.yaml
      edits:
      - - 20
        - 21
        - |2
                  image: registry.example.com/mirror/cloudnative-pg:1.30.0
      - - 23
        - 24
        - |2
                    value: registry.example.com/mirror/cloudnative-pg:1.30.0
cnpg-operator-inherited-labels:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The operator starts passing a label from clusters to their pods.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The running pods were relabelled in place and kept their uids.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-minor-image/from.yaml
      edits:
      - - 29
        - 30
        - |2
            namespace: clinic-ledger
            labels:
              team: billing
    to.yaml:
      like: cnpg-operator-inherited-labels/from.yaml
      edits:
      - - 24
        - 24
        - |2
                  - name: INHERITED_LABELS
                    value: team
cnpg-operator-upgraded:
  source: cloudnative-pg/cloudnative-pg v1.29.2 then v1.30.0, run against kube-apiserver 1.34
  summary: The operator goes from 1.29.2 to 1.30.0 and the Cluster is untouched.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [clinic-surveys/surveys]
  observed: All three pods were recreated because the bootstrap init container's image differed.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-inherited-metadata/from.yaml
      edits:
      - - 20
        - 21
        - |2
                  image: ghcr.io/cloudnative-pg/cloudnative-pg:1.29.2
      - - 23
        - 24
        - |2
                    value: ghcr.io/cloudnative-pg/cloudnative-pg:1.29.2
      - - 29
        - 30
        - |2
            namespace: clinic-surveys
    to.yaml:
      like: cnpg-inherited-metadata/from.yaml
      edits:
      - - 29
        - 30
        - |2
            namespace: clinic-surveys
cnpg-own-labels:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The Cluster itself gains a label and an annotation.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The reconcile ran to its end and the pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-minor-image/from.yaml
      edits:
      - - 29
        - 30
        - |2
            namespace: depot-ledger
    to.yaml:
      like: cnpg-own-labels/from.yaml
      edits:
      - - 30
        - 30
        - |2
            labels:
              team: billing
            annotations:
              example.com/ticket: '4411'
cnpg-pod-spec-reconcile-off-image:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The image changes while an annotation disables pod spec reconciliation.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [depot-fares/fares]
  observed: All three pods were recreated with the new image.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-own-labels/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: fares
            namespace: depot-fares
            annotations:
              cnpg.io/reconcilePodSpec: disabled
    to.yaml:
      like: cnpg-pod-spec-reconcile-off-image/from.yaml
      edits:
      - - 34
        - 35
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:17.10-system-trixie
cnpg-priority-class:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: A priority class is set, which running pods do not receive.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The reconcile ran to its end and the pods were kept without the priority class.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-own-labels/from.yaml
      edits:
      - - 25
        - 25
        - |
          apiVersion: scheduling.k8s.io/v1
          kind: PriorityClass
          metadata:
            name: databases
          value: 100000
          ---
      - - 28
        - 30
        - |2
            name: quotes
            namespace: depot-quotes
    to.yaml:
      like: cnpg-priority-class/from.yaml
      edits:
      - - 41
        - 41
        - |2
            priorityClassName: databases
cnpg-pull-secret:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: An image pull secret is added.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The reconcile ran to its end and the pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-log-level/from.yaml
      edits:
      - - 29
        - 30
        - |2
            namespace: depot-rosters
    to.yaml:
      like: cnpg-pull-secret/from.yaml
      edits:
      - - 35
        - 35
        - |2
            imagePullSecrets:
            - name: registry-login
cnpg-reloadable-parameters:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: Five parameters that need no restart are set.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: A real instance manager reloaded PostgreSQL 17.10; the new values took effect and the postmaster start time did
    not change.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-hba-rule/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: invoices
            namespace: clinic-invoices
    to.yaml:
      like: cnpg-reloadable-parameters/from.yaml
      edits:
      - - 35
        - 35
        - |2
            postgresql:
              parameters:
                work_mem: 16MB
                log_min_duration_statement: '500'
                max_wal_size: 2GB
                effective_cache_size: 2GB
                random_page_cost: '1.1'
cnpg-request-above-limit:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The memory request is raised above its limit.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The webhook refused: Memory request is greater than the limit.'
  labelled: observed
  files:
    from.yaml:
      like: cnpg-memory-raised/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: crates
            namespace: fleet-crates
    to.yaml:
      like: cnpg-request-above-limit/from.yaml
      edits:
      - - 38
        - 39
        - |2
                memory: 2Gi
cnpg-resources-respelled:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The same CPU and memory are written in other units.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The reconcile ran to its end and all three pods were kept.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-request-above-limit/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: tickets
            namespace: shop-tickets
    to.yaml:
      like: cnpg-resources-respelled/from.yaml
      edits:
      - - 37
        - 39
        - |2
                cpu: '0.5'
                memory: 1024Mi
      - - 40
        - 42
        - |2
                cpu: 1000m
                memory: 1024Mi
cnpg-restart-annotation:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The Cluster gains the restartedAt annotation.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [shop-claims/claims]
  observed: All three pods were recreated with an unchanged spec.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-defaults-written-out/from.yaml
      edits:
      - - 29
        - 30
        - |2
            namespace: shop-claims
    to.yaml:
      like: cnpg-restart-annotation/from.yaml
      edits:
      - - 30
        - 30
        - |2
            annotations:
              kubectl.kubernetes.io/restartedAt: '2026-03-02T10:00:00Z'
cnpg-restart-parameter-default-written:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: Three parameters that need a restart are written out at the values they already have.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: A real instance manager reloaded PostgreSQL 17.10; nothing was pending and the postmaster start time did not change.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-reloadable-parameters/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: parcels
            namespace: clinic-parcels
    to.yaml:
      like: cnpg-restart-parameter-default-written/from.yaml
      edits:
      - - 35
        - 35
        - |2
            postgresql:
              parameters:
                max_connections: '100'
                max_worker_processes: '32'
                wal_level: logical
cnpg-service-account-annotation:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The service account template gains an annotation.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The reconcile ran to its end and the pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-image-and-parameter/from.yaml
      edits:
      - - 29
        - 30
        - |2
            namespace: depot-loans
    to.yaml:
      like: cnpg-service-account-annotation/from.yaml
      edits:
      - - 35
        - 35
        - |2
            serviceAccountTemplate:
              metadata:
                annotations:
                  example.com/role: backups
cnpg-shared-buffers-respelled:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: shared_buffers is written in another unit.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: A real instance manager reloaded PostgreSQL 17.10 and the postmaster start time did not change.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-auto-explain/to.yaml
      edits:
      - - 28
        - 30
        - |2
            name: quotes
            namespace: clinic-quotes
      - - 37
        - 38
        - |2
                shared_buffers: 256MB
    to.yaml:
      like: cnpg-shared-buffers-respelled/from.yaml
      edits:
      - - 37
        - 38
        - |2
                shared_buffers: 262144kB
cnpg-start-delay:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The start-up time limit is shortened.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [shop-permits/permits]
  observed: All three pods were recreated because the startup probe's failure threshold changed.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-service-account-annotation/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: permits
            namespace: shop-permits
    to.yaml:
      like: cnpg-start-delay/from.yaml
      edits:
      - - 35
        - 35
        - |2
            startDelay: 600
cnpg-statement-statistics:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The first pg_stat_statements parameter is set, which makes the operator preload the library.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [clinic-routes/routes]
  observed: shared_preload_libraries changed and a real instance manager restarted PostgreSQL 17.10 inside the same pod.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-restart-parameter-default-written/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: routes
            namespace: clinic-routes
    to.yaml:
      like: cnpg-statement-statistics/from.yaml
      edits:
      - - 35
        - 35
        - |2
            postgresql:
              parameters:
                pg_stat_statements.track: all
cnpg-storage-class-changed:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The storage class changes, which existing claims do not follow.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The change was accepted; the claims stayed on the old class and the pods were kept.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-start-delay/from.yaml
      edits:
      - - 25
        - 25
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: standard
          provisioner: disks.csi.example.com
          allowVolumeExpansion: true
          ---
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: fast
          provisioner: disks.csi.example.com
          allowVolumeExpansion: true
          ---
      - - 28
        - 30
        - |2
            name: invoices
            namespace: depot-invoices
      - - 35
        - 35
        - |2
              storageClass: standard
    to.yaml:
      like: cnpg-storage-class-changed/from.yaml
      edits:
      - - 49
        - 50
        - |2
              storageClass: fast
cnpg-storage-grown:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The data volume doubles on a class that can expand.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The three claims were patched to 20Gi and the pods were kept; the expansion itself was simulated as an online
    one.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-storage-class-changed/from.yaml
      edits:
      - [32, 39, '']
      - - 42
        - 44
        - |2
            name: tickets
            namespace: depot-tickets
    to.yaml:
      like: cnpg-storage-grown/from.yaml
      edits:
      - - 41
        - 42
        - |2
              size: 20Gi
cnpg-storage-shrunk:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The data volume is halved.
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  observed: 'The webhook refused: can''t shrink existing storage from 10Gi to 5Gi.'
  labelled: observed
  files:
    from.yaml:
      like: cnpg-instances-down/from.yaml
      edits:
      - - 29
        - 30
        - |2
            namespace: fleet-stock
    to.yaml:
      like: cnpg-storage-shrunk/from.yaml
      edits:
      - - 34
        - 35
        - |2
              size: 5Gi
cnpg-supervised-memory:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: Memory doubles under the supervised update strategy.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [shop-tariffs/tariffs]
  observed: Both replicas were recreated, and the primary was kept in phase Waiting for user action.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-resources-respelled/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: tariffs
            namespace: shop-tariffs
      - - 42
        - 42
        - |2
            primaryUpdateStrategy: supervised
    to.yaml:
      like: cnpg-supervised-memory/from.yaml
      edits:
      - - 38
        - 39
        - |2
                memory: 2Gi
      - - 41
        - 42
        - |2
                memory: 2Gi
cnpg-switchover-image-and-parameter:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The image and a reloadable parameter change together under primaryUpdateMethod switchover.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: The webhook refused to change the image name and the configuration at the same time.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-storage-shrunk/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: parcels
            namespace: fleet-parcels
      - - 35
        - 35
        - |2
            primaryUpdateMethod: switchover
    to.yaml:
      like: cnpg-switchover-image-and-parameter/from.yaml
      edits:
      - - 32
        - 33
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:17.10-system-trixie
      - - 36
        - 36
        - |2
            postgresql:
              parameters:
                work_mem: 16MB
cnpg-tablespace-added:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: A tablespace is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [fleet-fares/fares]
  observed: Three claims were created and all three pods were recreated to mount them.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-storage-shrunk/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: fares
            namespace: fleet-fares
    to.yaml:
      like: cnpg-tablespace-added/from.yaml
      edits:
      - - 35
        - 35
        - |2
            tablespaces:
            - name: archive
              storage:
                size: 5Gi
cnpg-tolerations-reordered:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The same two tolerations are listed in the other order.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [shop-routes/routes]
  observed: All three pods were recreated because the pod spec differed in tolerations.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-major-downgrade/from.yaml
      edits:
      - - 29
        - 30
        - |2
            namespace: shop-routes
      - - 35
        - 35
        - |2
            affinity:
              tolerations:
              - key: dedicated
                operator: Equal
                value: databases
                effect: NoSchedule
              - key: spot
                operator: Exists
                effect: NoSchedule
    to.yaml:
      like: cnpg-tolerations-reordered/from.yaml
      edits:
      - - 37
        - 37
        - |2
              - key: spot
                operator: Exists
                effect: NoSchedule
      - [41, 44, '']
cnpg-topology-spread:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: A topology spread constraint is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [depot-crates/crates]
  observed: All three pods were recreated.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-tablespace-added/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: crates
            namespace: depot-crates
    to.yaml:
      like: cnpg-topology-spread/from.yaml
      edits:
      - - 35
        - 35
        - |2
            topologySpreadConstraints:
            - maxSkew: 1
              topologyKey: topology.kubernetes.io/zone
              whenUnsatisfiable: ScheduleAnyway
              labelSelector:
                matchLabels:
                  cnpg.io/podRole: instance
cnpg-update-policy:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: The update method, disruption budget and failover, switchover and smart shutdown times change.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The reconcile ran to its end and the pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-start-delay/from.yaml
      edits:
      - - 29
        - 30
        - |2
            namespace: depot-permits
    to.yaml:
      like: cnpg-update-policy/from.yaml
      edits:
      - - 35
        - 35
        - |2
            primaryUpdateMethod: switchover
            enablePDB: false
            failoverDelay: 30
            switchoverDelay: 600
            smartShutdownTimeout: 60
cnpg-wal-archiving-skipped:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: An annotation on the Cluster switches WAL archiving off.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [clinic-permits/permits]
  observed: archive_mode went from on to off and a real instance manager restarted PostgreSQL 17.10 inside the same pod.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-statement-statistics/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: permits
            namespace: clinic-permits
    to.yaml:
      like: cnpg-wal-archiving-skipped/from.yaml
      edits:
      - - 30
        - 30
        - |2
            annotations:
              cnpg.io/skipWalArchiving: enabled
cnpg-wal-volume-added:
  source: cloudnative-pg/cloudnative-pg v1.30.0, run against kube-apiserver 1.34
  summary: A separate WAL volume is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [shop-menus/menus]
  observed: Three claims were created and all three pods were recreated to mount them.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-update-policy/from.yaml
      edits:
      - - 28
        - 30
        - |2
            name: menus
            namespace: shop-menus
    to.yaml:
      like: cnpg-wal-volume-added/from.yaml
      edits:
      - - 35
        - 35
        - |2
            walStorage:
              size: 2Gi
eck-9-from-8-17:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: Elasticsearch moves from 8.17.4 to 9.1.4.
  args: []
  verdict: blocked
  rules: [engine-skip]
  restarts: null
  observed: The webhook refused the update as an unsupported upgrade path.
  labelled: observed
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: elastic-operator
        namespace: elastic-system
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
            containers:
            - name: manager
              image: docker.elastic.co/eck/eck-operator:3.5.0
              args:
              - manager
      ---
      apiVersion: elasticsearch.k8s.elastic.co/v1
      kind: Elasticsearch
      metadata:
        name: fjord
        namespace: orders-blue
      spec:
        version: 8.17.4
        nodeSets:
        - name: main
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
      like: eck-9-from-8-17/from.yaml
      edits:
      - - 29
        - 30
        - |2
            version: 9.1.4
eck-config-respelled:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: A setting is rewritten from a dotted key to nested keys.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The resource reached phase Ready at the new generation and neither the config hash nor the rest of the pod template
    changed.
  labelled: observed
  files:
    from.yaml:
      like: eck-9-from-8-17/to.yaml
      edits:
      - - 26
        - 28
        - |2
            name: kestrel
            namespace: payroll-stage
      - - 29
        - 30
        - |2
            version: 8.19.4
      - - 42
        - 42
        - |2
              config:
                node.store.allow_mmap: false
    to.yaml:
      like: eck-config-respelled/from.yaml
      edits:
      - - 43
        - 44
        - |2
                node:
                  store:
                    allow_mmap: false
eck-count-up:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: A node set grows from 3 to 5 nodes.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The StatefulSet grew to 5; the pod template and the three existing pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: eck-config-respelled/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: juniper
            namespace: orders-green
      - [42, 44, '']
    to.yaml:
      like: eck-count-up/from.yaml
      edits:
      - - 32
        - 33
        - |2
              count: 5
eck-default-claim-written-out:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: The default claim template of 1Gi is written out.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: The webhook refused the update as a change of claim templates, although it equals the default in force.
  labelled: observed
  files:
    from.yaml:
      like: eck-count-up/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: grove
            namespace: claims-core
      - [33, 42, '']
    to.yaml:
      like: eck-count-up/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: grove
            namespace: claims-core
      - - 41
        - 42
        - |2
                      storage: 1Gi
eck-file-realm-user:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: A file realm user is added.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The resource reached phase Ready at the new generation and only the file realm Secret changed; no pod template
    did.
  labelled: observed
  files:
    from.yaml:
      like: eck-count-up/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: larch
            namespace: ledger-blue
    to.yaml:
      like: eck-file-realm-user/from.yaml
      edits:
      - - 23
        - 23
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: reports-user
            namespace: ledger-blue
          stringData:
            username: reports
            password: invented-one
            roles: viewer
          type: kubernetes.io/basic-auth
          ---
      - - 42
        - 42
        - |2
            auth:
              fileRealm:
              - secretName: reports-user
eck-http-certificate-name:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: A name is added to the self-signed HTTP certificate.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The resource reached phase Ready at the new generation and the HTTP certificate was reissued; no pod template
    changed.
  labelled: observed
  files:
    from.yaml:
      like: eck-file-realm-user/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: heron
            namespace: ledger-west
    to.yaml:
      like: eck-http-certificate-name/from.yaml
      edits:
      - - 42
        - 42
        - |2
            http:
              tls:
                selfSignedCertificate:
                  subjectAltNames:
                  - dns: search.example.com
eck-memory-on-one-node-set:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: Only the data node set gets more memory.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [fleet-core/heron-es-data]
  observed: Only the data StatefulSet's pod template changed, and only its pods were deleted, one at a time.
  labelled: observed
  files:
    from.yaml:
      like: eck-http-certificate-name/from.yaml
      edits:
      - - 27
        - 28
        - |2
            namespace: fleet-core
      - - 31
        - 32
        - |2
            - name: masters
      - - 33
        - 33
        - |2
              config:
                node.roles:
                - master
      - - 42
        - 42
        - |2
            - name: data
              count: 2
              config:
                node.roles:
                - data
                - ingest
              volumeClaimTemplates:
              - metadata:
                  name: elasticsearch-data
                spec:
                  accessModes:
                  - ReadWriteOnce
                  resources:
                    requests:
                      storage: 50Gi
              podTemplate:
                spec:
                  containers:
                  - name: elasticsearch
                    resources:
                      requests:
                        cpu: '1'
                        memory: 4Gi
                      limits:
                        memory: 4Gi
    to.yaml:
      like: eck-memory-on-one-node-set/from.yaml
      edits:
      - - 67
        - 68
        - |2
                        memory: 8Gi
      - - 69
        - 70
        - |2
                        memory: 8Gi
eck-operator-concurrency-flag:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: The operator gets more concurrent reconciles.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The restarted operator reconciled the resource to phase Ready and no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: eck-http-certificate-name/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: indigo
            namespace: media-east
    to.yaml:
      like: eck-operator-concurrency-flag/from.yaml
      edits:
      - - 22
        - 22
        - |2
                  - --max-concurrent-reconciles=6
eck-operator-registry-flag:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: Only the operator's --container-registry flag changes.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [orders-edge/fjord-es-main]
  observed: The images changed in the pod template and the operator deleted the pods one at a time.
  labelled: observed
  files:
    from.yaml:
      like: eck-operator-concurrency-flag/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: fjord
            namespace: orders-edge
    to.yaml:
      like: eck-operator-registry-flag/from.yaml
      edits:
      - - 22
        - 22
        - |2
                  - --container-registry=registry.example.com
eck-patch-version:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: Elasticsearch moves from 8.19.4 to 8.19.5.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [catalog-stage/cedar-es-main]
  observed: The images and the version label changed in the pod template and the operator deleted the pods one at a time.
  labelled: observed
  files:
    from.yaml:
      like: eck-operator-registry-flag/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: cedar
            namespace: catalog-stage
    to.yaml:
      like: eck-patch-version/from.yaml
      edits:
      - - 29
        - 30
        - |2
            version: 8.19.5
eck-propagated-label:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: A label of the resource changes while the resource asks for its labels to be propagated.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [claims-green/cedar-es-main]
  observed: The label changed on the services, the StatefulSet and its pod template, and the operator deleted the pods one
    at a time.
  labelled: observed
  files:
    from.yaml:
      like: eck-patch-version/from.yaml
      edits:
      - - 27
        - 28
        - |2
            namespace: claims-green
            labels:
              team: search
            annotations:
              eck.k8s.alpha.elastic.co/propagate-labels: '*'
    to.yaml:
      like: eck-propagated-label/from.yaml
      edits:
      - - 29
        - 30
        - |2
              team: platform
eck-resource-label:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: The resource itself gains a label and an annotation.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled, also after a restart, and no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: eck-patch-version/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: birch
            namespace: intake-blue
    to.yaml:
      like: eck-resource-label/from.yaml
      edits:
      - - 28
        - 28
        - |2
            labels:
              team: search
            annotations:
              example.com/owner: search
eck-restart-trigger-removed:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: The restart-trigger annotation is taken off the resource.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled, also after a restart, and kept the old annotation in the pod template.
  labelled: observed
  files:
    from.yaml:
      like: eck-operator-registry-flag/from.yaml
      edits:
      - - 27
        - 28
        - |2
            namespace: billing-stage
            annotations:
              eck.k8s.elastic.co/restart-trigger: '2026-03-01'
    to.yaml:
      like: eck-restart-trigger-removed/from.yaml
      edits:
      - [28, 30, '']
eck-restart-trigger-set:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: The restart-trigger annotation is put on the resource.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [parcel-edge/ember-es-main]
  observed: The annotation was copied to the pod template and the operator deleted the pods one at a time.
  labelled: observed
  files:
    from.yaml:
      like: eck-restart-trigger-removed/to.yaml
      edits:
      - - 26
        - 28
        - |2
            name: ember
            namespace: parcel-edge
    to.yaml:
      like: eck-restart-trigger-set/from.yaml
      edits:
      - - 28
        - 28
        - |2
            annotations:
              eck.k8s.elastic.co/restart-trigger: '2026-03-01'
eck-roles-reordered:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: The entries of node.roles swap places.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [routing-east/larch-es-main]
  observed: The config hash annotation changed in the pod template and the operator deleted the pods one at a time.
  labelled: observed
  files:
    from.yaml:
      like: eck-file-realm-user/from.yaml
      edits:
      - - 27
        - 28
        - |2
            namespace: routing-east
      - - 42
        - 42
        - |2
              config:
                node.roles:
                - master
                - data
    to.yaml:
      like: eck-roles-reordered/from.yaml
      edits:
      - - 44
        - 44
        - |2
                - data
      - [45, 46, '']
eck-secure-settings-value:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: A value changes in the Secret that secureSettings names; the resource is untouched.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [billing-east/juniper-es-main]
  observed: The config hash annotation changed in the pod template and the operator deleted the pods one at a time.
  labelled: observed
  files:
    from.yaml:
      like: eck-count-up/from.yaml
      edits:
      - - 23
        - 23
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: snapshot-keys
            namespace: billing-east
          stringData:
            s3.client.default.access_key: invented-id
            s3.client.default.secret_key: invented-one
          ---
      - - 27
        - 28
        - |2
            namespace: billing-east
      - - 42
        - 42
        - |2
            secureSettings:
            - secretName: snapshot-keys
    to.yaml:
      like: eck-secure-settings-value/from.yaml
      edits:
      - - 30
        - 31
        - |2
            s3.client.default.secret_key: invented-two
eck-storage-grown:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: The data volume grows from 50Gi to 80Gi on a class that allows expansion.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The three claims were raised to 80Gi and the StatefulSet was recreated; the pods kept their uids.
  labelled: observed
  files:
    from.yaml:
      like: eck-resource-label/from.yaml
      edits:
      - - 23
        - 23
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: growable
          provisioner: csi.example.com
          allowVolumeExpansion: true
          ---
      - - 27
        - 28
        - |2
            namespace: tickets-stage
      - - 37
        - 37
        - |2
                  storageClassName: growable
    to.yaml:
      like: eck-storage-grown/from.yaml
      edits:
      - - 49
        - 50
        - |2
                      storage: 80Gi
eck-storage-shrunk:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: The data volume shrinks from 50Gi to 30Gi.
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  observed: The webhook refused the smaller request.
  labelled: observed
  files:
    from.yaml:
      like: eck-storage-grown/from.yaml
      edits:
      - - 33
        - 35
        - |2
            name: delta
            namespace: routing-west
    to.yaml:
      like: eck-storage-shrunk/from.yaml
      edits:
      - - 49
        - 50
        - |2
                      storage: 30Gi
eck-version-two-masters:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: A cluster of two master-eligible nodes moves from 8.19.4 to 8.19.5.
  args: []
  verdict: disruptive
  rules: [restart, outage]
  restarts: true
  restarted: [ledger-east/delta-es-main]
  observed: The images changed in the pod template and the operator deleted both pods together, leaving none ready.
  labelled: observed
  files:
    from.yaml:
      like: eck-restart-trigger-set/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: delta
            namespace: ledger-east
      - - 32
        - 33
        - |2
              count: 2
    to.yaml:
      like: eck-version-two-masters/from.yaml
      edits:
      - - 29
        - 30
        - |2
            version: 8.19.5
eck-zone-awareness-on-one-node-set:
  source: elastic/cloud-on-k8s v3.5.0, run against kube-apiserver 1.34
  summary: Zone awareness is switched on for the data node set only.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [routing-blue/heron-es-data, routing-blue/heron-es-masters]
  observed: The pod templates of both node sets changed (config hash, node affinity, ZONE variable), and all five pods were
    deleted one at a time, masters last.
  labelled: observed
  files:
    from.yaml:
      like: eck-roles-reordered/to.yaml
      edits:
      - - 26
        - 28
        - |2
            name: heron
            namespace: routing-blue
      - - 31
        - 32
        - |2
            - name: masters
      - - 33
        - 33
        - |2
              config:
                node.roles:
                - master
      - - 42
        - 42
        - |2
            - name: data
              count: 2
      - - 45
        - 46
        - |2
                - ingest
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
      like: eck-zone-awareness-on-one-node-set/from.yaml
      edits:
      - - 60
        - 60
        - |2
              zoneAwareness: {}
mongodb-community-affinity-added:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: An anti-affinity rule is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [billing-blue/fjord]
  observed: The affinity reached the pod template and every pod was replaced.
  labelled: observed
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: mongodb-kubernetes-operator
        namespace: billing-blue
      spec:
        replicas: 1
        selector:
          matchLabels:
            app.kubernetes.io/name: mongodb-kubernetes-operator
        template:
          metadata:
            labels:
              app.kubernetes.io/name: mongodb-kubernetes-operator
          spec:
            containers:
            - name: mongodb-kubernetes-operator
              image: quay.io/mongodb/mongodb-kubernetes-operator:0.13.0
              env:
              - name: WATCH_NAMESPACE
                valueFrom:
                  fieldRef:
                    fieldPath: metadata.namespace
              - name: AGENT_IMAGE
                value: quay.io/mongodb/mongodb-agent-ubi:108.0.6.8796-1
              - name: READINESS_PROBE_IMAGE
                value: quay.io/mongodb/mongodb-kubernetes-readinessprobe:1.0.23
              - name: VERSION_UPGRADE_HOOK_IMAGE
                value: quay.io/mongodb/mongodb-kubernetes-operator-version-upgrade-post-start-hook:1.0.10
              - name: MONGODB_IMAGE
                value: mongodb-community-server
              - name: MONGODB_REPO_URL
                value: quay.io/mongodb
      ---
      apiVersion: v1
      kind: Secret
      metadata:
        name: app-password
        namespace: billing-blue
      stringData:
        password: invented-one
      ---
      apiVersion: mongodbcommunity.mongodb.com/v1
      kind: MongoDBCommunity
      metadata:
        name: fjord
        namespace: billing-blue
      spec:
        type: ReplicaSet
        members: 3
        version: 7.0.14
        security:
          authentication:
            modes:
            - SCRAM
        users:
        - name: app
          db: admin
          passwordSecretRef:
            name: app-password
          scramCredentialsSecretName: app
          roles:
          - name: readWrite
            db: shop
    to.yaml:
      like: mongodb-community-affinity-added/from.yaml
      edits:
      - - 65
        - 65
        - |2
            statefulSet:
              spec:
                template:
                  spec:
                    affinity:
                      podAntiAffinity:
                        requiredDuringSchedulingIgnoredDuringExecution:
                        - topologyKey: kubernetes.io/hostname
                          labelSelector:
                            matchLabels:
                              app: fjord-svc
mongodb-community-agent-defaults-written-out:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: The default agent log level and log duration are written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator finished reconciling and neither the pod template nor the automation config changed.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-affinity-added/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: tickets-stage
      - - 39
        - 40
        - |2
            namespace: tickets-stage
      - - 46
        - 48
        - |2
            name: birch
            namespace: tickets-stage
    to.yaml:
      like: mongodb-community-agent-defaults-written-out/from.yaml
      edits:
      - - 65
        - 65
        - |2
            agent:
              logLevel: INFO
              maxLogFileDurationHours: 24
mongodb-community-agent-log-level:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: The agent log level goes to DEBUG.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [media-prod/maple]
  observed: The command of the agent container changed in the pod template and every pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-agent-defaults-written-out/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: media-prod
      - - 39
        - 40
        - |2
            namespace: media-prod
      - - 46
        - 48
        - |2
            name: maple
            namespace: media-prod
    to.yaml:
      like: mongodb-community-agent-log-level/from.yaml
      edits:
      - - 65
        - 65
        - |2
            agent:
              logLevel: DEBUG
mongodb-community-env-reordered:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: Two environment variables of mongod swap places.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator finished reconciling and neither the pod template nor the automation config changed.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-agent-log-level/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: ledger-west
      - - 39
        - 40
        - |2
            namespace: ledger-west
      - - 46
        - 48
        - |2
            name: heron
            namespace: ledger-west
      - - 65
        - 65
        - |2
            statefulSet:
              spec:
                template:
                  spec:
                    containers:
                    - name: mongod
                      env:
                      - name: TZ
                        value: UTC
                      - name: LANG
                        value: C.UTF-8
    to.yaml:
      like: mongodb-community-env-reordered/from.yaml
      edits:
      - - 72
        - 72
        - |2
                      - name: LANG
                        value: C.UTF-8
      - [74, 76, '']
mongodb-community-members-up:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: Members go from 3 to 5.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The StatefulSet grew to 5; the pod template and the three existing pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-agent-log-level/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: payroll-east
      - - 39
        - 40
        - |2
            namespace: payroll-east
      - - 46
        - 48
        - |2
            name: cedar
            namespace: payroll-east
    to.yaml:
      like: mongodb-community-members-up/from.yaml
      edits:
      - - 50
        - 51
        - |2
            members: 5
mongodb-community-memory-raised:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: The mongod container gets more memory.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [media-edge/indigo]
  observed: The memory request and limit of mongod changed in the pod template and every pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-members-up/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: media-edge
      - - 39
        - 40
        - |2
            namespace: media-edge
      - - 46
        - 48
        - |2
            name: indigo
            namespace: media-edge
      - - 65
        - 65
        - |2
            statefulSet:
              spec:
                template:
                  spec:
                    containers:
                    - name: mongod
                      resources:
                        requests:
                          cpu: '1'
                          memory: 2Gi
                        limits:
                          cpu: '1'
                          memory: 2Gi
    to.yaml:
      like: mongodb-community-memory-raised/from.yaml
      edits:
      - - 74
        - 75
        - |2
                          memory: 4Gi
      - - 77
        - 78
        - |2
                          memory: 4Gi
mongodb-community-mongod-config-respelled:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: A mongod setting is rewritten from a dotted key to nested keys.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator finished reconciling and neither the pod template nor the automation config changed.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-members-up/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: routing-blue
      - - 39
        - 40
        - |2
            namespace: routing-blue
      - - 46
        - 48
        - |2
            name: heron
            namespace: routing-blue
      - - 65
        - 65
        - |2
            additionalMongodConfig:
              operationProfiling.slowOpThresholdMs: 200
    to.yaml:
      like: mongodb-community-mongod-config-respelled/from.yaml
      edits:
      - - 66
        - 67
        - |2
              operationProfiling:
                slowOpThresholdMs: 200
mongodb-community-operator-env-agent-image:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: Only the agent image in the operator's environment changes.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [orders-edge/fjord]
  observed: The agent image changed in the pod template and every pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-affinity-added/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: orders-edge
      - - 39
        - 40
        - |2
            namespace: orders-edge
      - - 47
        - 48
        - |2
            namespace: orders-edge
    to.yaml:
      like: mongodb-community-operator-env-agent-image/from.yaml
      edits:
      - - 25
        - 26
        - |2
                    value: registry.example.com/mongodb/mongodb-agent-ubi:108.0.6.8796-1
mongodb-community-operator-env-agent-image-overridden:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: The agent image in the operator's environment changes, but the resource pins its own.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The restarted operator finished reconciling and the pod template was unchanged.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-operator-env-agent-image/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: stock-prod
      - - 39
        - 40
        - |2
            namespace: stock-prod
      - - 46
        - 48
        - |2
            name: grove
            namespace: stock-prod
      - - 65
        - 65
        - |2
            statefulSet:
              spec:
                template:
                  spec:
                    containers:
                    - name: mongodb-agent
                      image: quay.io/mongodb/mongodb-agent-ubi:108.0.6.8796-1
    to.yaml:
      like: mongodb-community-operator-env-agent-image-overridden/from.yaml
      edits:
      - - 25
        - 26
        - |2
                    value: registry.example.com/mongodb/mongodb-agent-ubi:108.0.6.8796-1
mongodb-community-operator-env-default-written-out:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: The operator's default MDB_IMAGE_TYPE, ubi8, is written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The restarted operator finished reconciling and the pod template was unchanged.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-operator-env-agent-image/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: media-east
      - - 39
        - 40
        - |2
            namespace: media-east
      - - 46
        - 48
        - |2
            name: indigo
            namespace: media-east
    to.yaml:
      like: mongodb-community-operator-env-default-written-out/from.yaml
      edits:
      - - 34
        - 34
        - |2
                  - name: MDB_IMAGE_TYPE
                    value: ubi8
mongodb-community-patch-version:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: The engine moves from 7.0.14 to 7.0.16.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [catalog-stage/cedar]
  observed: The mongod image changed in the pod template and every pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-members-up/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: catalog-stage
      - - 39
        - 40
        - |2
            namespace: catalog-stage
      - - 47
        - 48
        - |2
            namespace: catalog-stage
    to.yaml:
      like: mongodb-community-patch-version/from.yaml
      edits:
      - - 51
        - 52
        - |2
            version: 7.0.16
mongodb-community-pod-label-removed:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: One of two pod template labels is removed.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [survey-core/delta]
  observed: The label left the pod template and every pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-patch-version/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: survey-core
      - - 39
        - 40
        - |2
            namespace: survey-core
      - - 46
        - 48
        - |2
            name: delta
            namespace: survey-core
      - - 65
        - 65
        - |2
            statefulSet:
              spec:
                template:
                  metadata:
                    labels:
                      team: payments
                      tier: gold
    to.yaml:
      like: mongodb-community-pod-label-removed/from.yaml
      edits:
      - [71, 72, '']
mongodb-community-pod-label-with-arbiter:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: The pod template gains a label in a replica set that has an arbiter.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [claims-core/grove, claims-core/grove-arb]
  observed: The label reached the pod templates of both StatefulSets; the arbiter was replaced while a data member was down.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-patch-version/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: claims-core
      - - 39
        - 40
        - |2
            namespace: claims-core
      - - 46
        - 48
        - |2
            name: grove
            namespace: claims-core
      - - 50
        - 51
        - |2
            members: 4
      - - 65
        - 65
        - |2
            arbiters: 1
    to.yaml:
      like: mongodb-community-pod-label-with-arbiter/from.yaml
      edits:
      - - 66
        - 66
        - |2
            statefulSet:
              spec:
                template:
                  metadata:
                    labels:
                      team: payments
mongodb-community-resource-label:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: The resource itself gains a label and an annotation.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: No reconcile was triggered; after one was forced by restarting the operator, the pod template was unchanged.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-agent-log-level/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: quotes-west
      - - 39
        - 40
        - |2
            namespace: quotes-west
      - - 47
        - 48
        - |2
            namespace: quotes-west
    to.yaml:
      like: mongodb-community-resource-label/from.yaml
      edits:
      - - 48
        - 48
        - |2
            labels:
              team: payments
            annotations:
              example.com/owner: payments
mongodb-community-sidecar-removed:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: The exporter sidecar is removed from the override.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: 'The operator finished reconciling and the sidecar stayed in the pod template: the removal was ignored.'
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-operator-env-agent-image-overridden/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: fleet-edge
      - - 39
        - 40
        - |2
            namespace: fleet-edge
      - - 46
        - 48
        - |2
            name: larch
            namespace: fleet-edge
      - - 70
        - 72
        - |2
                    - name: exporter
                      image: registry.example.com/tools/exporter:1.4.0
    to.yaml:
      like: mongodb-community-resource-label/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: fleet-edge
      - - 39
        - 40
        - |2
            namespace: fleet-edge
      - - 46
        - 48
        - |2
            name: larch
            namespace: fleet-edge
mongodb-community-storage-grown:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: The data volume grows from 20Gi to 40Gi on a class that allows expansion.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: The API server forbade the operator's update of the claim template, the resource went to phase Failed, and no
    claim grew.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-sidecar-removed/to.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: survey-edge
      - - 39
        - 40
        - |2
            namespace: survey-edge
      - - 42
        - 42
        - |
          ---
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: elastic-ssd
          provisioner: csi.example.com
          allowVolumeExpansion: true
      - - 46
        - 48
        - |2
            name: heron
            namespace: survey-edge
      - - 65
        - 65
        - |2
            statefulSet:
              spec:
                volumeClaimTemplates:
                - metadata:
                    name: data-volume
                  spec:
                    storageClassName: elastic-ssd
                    accessModes:
                    - ReadWriteOnce
                    resources:
                      requests:
                        storage: 20Gi
    to.yaml:
      like: mongodb-community-storage-grown/from.yaml
      edits:
      - - 83
        - 84
        - |2
                        storage: 40Gi
mongodb-community-storage-respelled:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: The same volume size is written in another unit.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator finished reconciling and neither the pod template nor the automation config changed.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-storage-grown/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: catalog-west
      - - 39
        - 40
        - |2
            namespace: catalog-west
      - [42, 49, '']
      - - 53
        - 55
        - |2
            name: kestrel
            namespace: catalog-west
      - [78, 79, '']
    to.yaml:
      like: mongodb-community-storage-respelled/from.yaml
      edits:
      - - 75
        - 76
        - |2
                        storage: 20480Mi
mongodb-community-tls-enabled:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: TLS is switched on.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [orders-core/birch]
  observed: Two certificate volumes and their mounts were added to the pod template and every pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-agent-defaults-written-out/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: orders-core
      - - 39
        - 40
        - |2
            namespace: orders-core
      - - 42
        - 42
        - |
          ---
          apiVersion: v1
          kind: Secret
          metadata:
            name: server-cert
            namespace: orders-core
          stringData:
            tls.crt: placeholder certificate one
            tls.key: placeholder key one
          ---
          apiVersion: v1
          kind: Secret
          metadata:
            name: server-ca
            namespace: orders-core
          stringData:
            ca.crt: placeholder authority
      - - 47
        - 48
        - |2
            namespace: orders-core
    to.yaml:
      like: mongodb-community-tls-enabled/from.yaml
      edits:
      - - 73
        - 73
        - |2
              tls:
                enabled: true
                certificateKeySecretRef:
                  name: server-cert
                caCertificateSecretRef:
                  name: server-ca
                optional: true
mongodb-community-too-many-arbiters:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: Arbiters are raised to the number of members.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: The resource went to phase Failed because arbiters must be fewer than members.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-operator-env-agent-image/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: intake-green
      - - 39
        - 40
        - |2
            namespace: intake-green
      - - 47
        - 48
        - |2
            namespace: intake-green
    to.yaml:
      like: mongodb-community-too-many-arbiters/from.yaml
      edits:
      - - 65
        - 65
        - |2
            arbiters: 3
mongodb-community-user-added:
  source: mongodb/mongodb-kubernetes-operator v0.13.0, run against kube-apiserver 1.34
  summary: A second database user is added.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator finished reconciling and only the users of the automation config changed; the pod template did not.
  labelled: observed
  files:
    from.yaml:
      like: mongodb-community-operator-env-default-written-out/from.yaml
      edits:
      - - 5
        - 6
        - |2
            namespace: quotes-green
      - - 39
        - 40
        - |2
            namespace: quotes-green
      - - 47
        - 48
        - |2
            namespace: quotes-green
    to.yaml:
      like: mongodb-community-user-added/from.yaml
      edits:
      - - 43
        - 43
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: reports-password
            namespace: quotes-green
          stringData:
            password: invented-two
          ---
      - - 65
        - 65
        - |2
            - name: reports
              db: admin
              passwordSecretRef:
                name: reports-password
              scramCredentialsSecretName: reports
              roles:
              - name: read
                db: shop
percona-pg-backup-image:
  source: percona/percona-postgresql-operator v3.0.0, run against kube-apiserver 1.34
  summary: Only the pgBackRest image changes.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  observed: The pgBackRest sidecars changed in every instance and in the repository host, and the operator began deleting
    instance pods.
  labelled: observed
  files:
    from.yaml: |
      ---
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: pg-operator
        namespace: pg-system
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
              image: percona/percona-postgresql-operator:3.0.0
              env:
              - name: WATCH_NAMESPACE
                value: ''
              - name: DISABLE_TELEMETRY
                value: 'true'
      ---
      apiVersion: storage.k8s.io/v1
      kind: StorageClass
      metadata:
        name: elastic
      provisioner: disk.csi.example.com
      allowVolumeExpansion: true
      ---
      apiVersion: pgv2.percona.com/v2
      kind: PerconaPGCluster
      metadata:
        name: surveys
        namespace: fjord-pg
      spec:
        crVersion: 3.0.0
        postgresVersion: 17
        image: percona/percona-distribution-postgresql:17.9-1
        instances:
        - name: main
          replicas: 3
          dataVolumeClaimSpec:
            storageClassName: elastic
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 10Gi
        proxy:
          pgBouncer:
            replicas: 2
            image: percona/percona-pgbouncer:1.25.2-1
        backups:
          pgbackrest:
            image: percona/percona-pgbackrest:2.58.0-1
            repos:
            - name: repo1
              volume:
                volumeClaimSpec:
                  storageClassName: elastic
                  accessModes:
                  - ReadWriteOnce
                  resources:
                    requests:
                      storage: 20Gi
    to.yaml:
      like: percona-pg-backup-image/from.yaml
      edits:
      - - 58
        - 59
        - |2
                image: percona/percona-pgbackrest:2.58.0-2
percona-pg-backup-schedule:
  source: percona/percona-postgresql-operator v3.0.0, run against kube-apiserver 1.34
  summary: A weekly full backup schedule is added.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Reconciled to the new generation with every pod template and pod unchanged.
  labelled: observed
  files:
    from.yaml:
      like: percona-pg-backup-image/to.yaml
      edits:
      - - 36
        - 38
        - |2
            name: mail
            namespace: grove-pg
    to.yaml:
      like: percona-pg-backup-schedule/from.yaml
      edits:
      - - 69
        - 69
        - |2
                  schedules:
                    full: 0 3 * * 6
percona-pg-global-label:
  source: percona/percona-postgresql-operator v3.0.0, run against kube-apiserver 1.34
  summary: A label is added under spec.metadata.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  observed: The label appeared on the pod templates of the instances, pgBouncer and the repository host, and their pods began
    to be replaced.
  labelled: observed
  files:
    from.yaml:
      like: percona-pg-backup-schedule/from.yaml
      edits:
      - - 36
        - 38
        - |2
            name: billing
            namespace: ember-pg
    to.yaml:
      like: percona-pg-global-label/from.yaml
      edits:
      - - 69
        - 69
        - |2
            metadata:
              labels:
                team: payments
percona-pg-image-minor:
  source: percona/percona-postgresql-operator v3.0.0, run against kube-apiserver 1.34
  summary: The PostgreSQL image moves one minor release.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [amber-pg/events]
  observed: The image changed in the pod template of every instance and the operator began deleting their pods, replicas first.
  labelled: observed
  files:
    from.yaml:
      like: percona-pg-global-label/from.yaml
      edits:
      - - 36
        - 38
        - |2
            name: events
            namespace: amber-pg
    to.yaml:
      like: percona-pg-image-minor/from.yaml
      edits:
      - - 41
        - 42
        - |2
            image: percona/percona-distribution-postgresql:17.10-1
percona-pg-monitoring-enabled:
  source: percona/percona-postgresql-operator v3.0.0, run against kube-apiserver 1.34
  summary: PMM is enabled, and its Secret holds a server token.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [tundra-pg/rosters]
  observed: The pod template of every instance changed for PMM and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: percona-pg-image-minor/from.yaml
      edits:
      - - 33
        - 33
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: pmm-login
            namespace: tundra-pg
          type: Opaque
          stringData:
            PMM_SERVER_TOKEN: invented-token-1
          ---
      - - 36
        - 38
        - |2
            name: rosters
            namespace: tundra-pg
    to.yaml:
      like: percona-pg-monitoring-enabled/from.yaml
      edits:
      - - 78
        - 78
        - |2
            pmm:
              enabled: true
              image: percona/pmm-client:3.7.1
              secret: pmm-login
              serverHost: monitoring-service
percona-pg-port-written-out:
  source: percona/percona-postgresql-operator v3.0.0, run against kube-apiserver 1.34
  summary: The default port is written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The stored spec already held that port; the generation and every pod were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: percona-pg-image-minor/from.yaml
      edits:
      - - 36
        - 38
        - |2
            name: assets
            namespace: shoal-pg
    to.yaml:
      like: percona-pg-port-written-out/from.yaml
      edits:
      - - 69
        - 69
        - |2
            port: 5432
percona-pg-scale-up:
  source: percona/percona-postgresql-operator v3.0.0, run against kube-apiserver 1.34
  summary: The instance set grows from three replicas to four.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: A fourth instance was created and every existing pod kept its uid.
  labelled: observed
  files:
    from.yaml:
      like: percona-pg-port-written-out/from.yaml
      edits:
      - - 36
        - 38
        - |2
            name: fleet
            namespace: birch-pg
    to.yaml:
      like: percona-pg-scale-up/from.yaml
      edits:
      - - 44
        - 45
        - |2
              replicas: 4
percona-pg-service-node-port:
  source: percona/percona-postgresql-operator v3.0.0, run against kube-apiserver 1.34
  summary: The pgBouncer service becomes a node port.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The Service changed type; every pod template and pod was unchanged.
  labelled: observed
  files:
    from.yaml:
      like: percona-pg-scale-up/from.yaml
      edits:
      - - 36
        - 38
        - |2
            name: claims
            namespace: jetty-pg
    to.yaml:
      like: percona-pg-service-node-port/from.yaml
      edits:
      - - 56
        - 56
        - |2
                expose:
                  type: NodePort
percona-pg-storage-grow:
  source: percona/percona-postgresql-operator v3.0.0, run against kube-apiserver 1.34
  summary: The data volume grows on a class that allows expansion.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The claims grew in place; no pod template changed and no pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: percona-pg-service-node-port/from.yaml
      edits:
      - - 36
        - 38
        - |2
            name: routes
            namespace: cedar-pg
    to.yaml:
      like: percona-pg-storage-grow/from.yaml
      edits:
      - - 51
        - 52
        - |2
                    storage: 20Gi
percona-pg-storage-shrink:
  source: percona/percona-postgresql-operator v3.0.0, run against kube-apiserver 1.34
  summary: The data volume request is halved.
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  observed: The API server refused the operator's claim update; a PersistentVolumeError event was raised while the state stayed
    ready.
  labelled: observed
  files:
    from.yaml:
      like: percona-pg-storage-grow/from.yaml
      edits:
      - - 36
        - 38
        - |2
            name: search
            namespace: heath-pg
    to.yaml:
      like: percona-pg-storage-shrink/from.yaml
      edits:
      - - 51
        - 52
        - |2
                    storage: 5Gi
percona-pg-toleration:
  source: percona/percona-postgresql-operator v3.0.0, run against kube-apiserver 1.34
  summary: A toleration is added to the instances.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [ridge-pg/mail]
  observed: The toleration appeared in the pod template of every instance and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: percona-pg-backup-schedule/from.yaml
      edits:
      - - 37
        - 38
        - |2
            namespace: ridge-pg
    to.yaml:
      like: percona-pg-toleration/from.yaml
      edits:
      - - 52
        - 52
        - |2
              tolerations:
              - key: dedicated
                operator: Equal
                value: data
                effect: NoSchedule
psmdb-application-user-added:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: An application user is declared.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-own-labels/from.yaml
      edits:
      - - 4
        - 8
        - |2
            name: psmdb-operator
            namespace: books
      - - 12
        - 13
        - |2
                app.kubernetes.io/name: psmdb-operator
      - - 16
        - 17
        - |2
                  app.kubernetes.io/name: psmdb-operator
      - - 19
        - 21
        - |2
                - name: operator
                  image: percona/percona-server-mongodb-operator:1.22.0
      - - 22
        - 24
        - |2
                  - name: WATCH_NAMESPACE
                    value: books
                  - name: DISABLE_TELEMETRY
                    value: 'true'
      - - 25
        - 27
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: ledger-app
            namespace: books
          stringData:
            password: not-a-real-password
          ---
          apiVersion: psmdb.percona.com/v1
          kind: PerconaServerMongoDB
      - - 29
        - 30
        - |2
            namespace: books
      - - 31
        - 35
        - |2
            crVersion: 1.22.0
            image: percona/percona-server-mongodb:8.0.12-4
            updateStrategy: SmartUpdate
            upgradeOptions:
              apply: disabled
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
                      storage: 10Gi
            backup:
              enabled: false
              image: percona/percona-backup-mongodb:2.12.0
    to.yaml:
      like: psmdb-application-user-added/from.yaml
      edits:
      - - 59
        - 59
        - |2
            users:
            - name: app
              db: books
              passwordSecretRef:
                name: ledger-app
                key: password
              roles:
              - name: readWrite
                db: books
psmdb-arbiter-added:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: A fourth member and an arbiter are added.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed; ledger-rs0 scaled to 4; ledger-rs0-arbiter was added.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-application-user-added/from.yaml
      edits:
      - [24, 32, '']
    to.yaml:
      like: psmdb-arbiter-added/from.yaml
      edits:
      - - 38
        - 39
        - |2
              size: 4
      - - 48
        - 48
        - |2
              arbiter:
                enabled: true
                size: 1
psmdb-arbiter-edit-while-off:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: A switched-off arbiter's resources change.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-arbiter-added/from.yaml
      edits:
      - - 48
        - 48
        - |2
              arbiter:
                enabled: false
                size: 1
    to.yaml:
      like: psmdb-arbiter-edit-while-off/from.yaml
      edits:
      - - 51
        - 51
        - |2
                resources:
                  requests:
                    memory: 512Mi
psmdb-backup-image-while-off:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The backup image changes while backups are off.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-arbiter-added/from.yaml
      edits:
      - - 50
        - 51
        - |2
              image: percona/percona-backup-mongodb:2.11.0
    to.yaml:
      like: psmdb-arbiter-added/from.yaml
      edits: []
psmdb-backup-second-storage-no-main:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: A second storage is added and neither is the main one.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The resource is accepted, then every reconciliation fails: main backup storage is not specified.'
  labelled: observed
  files:
    from.yaml:
      like: psmdb-backup-image-while-off/to.yaml
      edits:
      - - 49
        - 50
        - |2
              enabled: true
      - - 51
        - 51
        - |2
              storages:
                daily:
                  type: s3
                  s3:
                    bucket: ledger-backups
                    region: us-east-1
                    credentialsSecret: ledger-s3
                    endpointUrl: https://s3.example.com
    to.yaml:
      like: psmdb-backup-second-storage-no-main/from.yaml
      edits:
      - - 59
        - 59
        - |2
                weekly:
                  type: s3
                  s3:
                    bucket: ledger-backups
                    region: us-east-1
                    credentialsSecret: ledger-s3
                    endpointUrl: https://s3.example.com
psmdb-backup-switched-on-sharded:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: Backups are switched on for a sharded cluster.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-cfg, books/ledger-rs0]
  observed: ledger-cfg changed in spec.containers.backup-agent; ledger-rs0 changed in spec.containers.backup-agent.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-backup-image-while-off/to.yaml
      edits:
      - - 51
        - 51
        - |2
            sharding:
              enabled: true
              configsvrReplSet:
                size: 3
                resources:
                  requests:
                    cpu: 500m
                    memory: 1Gi
                volumeSpec:
                  persistentVolumeClaim:
                    resources:
                      requests:
                        storage: 10Gi
              mongos:
                size: 2
    to.yaml:
      like: psmdb-backup-switched-on-sharded/from.yaml
      edits:
      - - 49
        - 50
        - |2
              enabled: true
      - - 51
        - 51
        - |2
              storages:
                daily:
                  type: s3
                  s3:
                    bucket: ledger-backups
                    region: us-east-1
                    credentialsSecret: ledger-s3
                    endpointUrl: https://s3.example.com
psmdb-backup-task-and-pitr:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: A schedule and point-in-time recovery are added.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-backup-second-storage-no-main/from.yaml
      edits: []
    to.yaml:
      like: psmdb-backup-task-and-pitr/from.yaml
      edits:
      - - 59
        - 59
        - |2
              tasks:
              - name: nightly
                enabled: true
                schedule: 0 3 1 1 *
                storageName: daily
              pitr:
                enabled: true
psmdb-config-servers-grow:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The config servers go from three to five.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-mongos]
  observed: ledger-mongos changed in spec.containers.mongos.args; ledger-cfg scaled to 5.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-backup-switched-on-sharded/from.yaml
      edits: []
    to.yaml:
      like: psmdb-config-servers-grow/from.yaml
      edits:
      - - 54
        - 55
        - |2
                size: 5
psmdb-config-servers-memory:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The config servers' memory grows.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-cfg]
  observed: ledger-cfg changed in spec.containers.mongod.resources.requests.memory, spec.initContainers.mongo-init.resources.requests.memory.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-config-servers-grow/from.yaml
      edits: []
    to.yaml:
      like: psmdb-config-servers-memory/from.yaml
      edits:
      - - 58
        - 59
        - |2
                    memory: 2Gi
psmdb-configuration-gains-comment:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: Only a comment is added to the mongod configuration.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in metadata.annotations.percona.com/configuration-hash.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-backup-image-while-off/to.yaml
      edits:
      - - 48
        - 48
        - |2
              configuration: "operationProfiling:\n  mode: slowOp\n  slowOpThresholdMs: 200\n"
    to.yaml:
      like: psmdb-backup-image-while-off/to.yaml
      edits:
      - - 48
        - 48
        - |2
              configuration: "# slow queries\noperationProfiling:\n  mode: slowOp\n  slowOpThresholdMs:\
                \ 200\n"
psmdb-configuration-with-arbiter:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The set's configuration changes while it has an arbiter and a non-voting member.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0, books/ledger-rs0-arbiter]
  observed: ledger-rs0 changed in metadata.annotations.percona.com/configuration-hash; ledger-rs0-arbiter changed in metadata.annotations.percona.com/configuration-hash.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-arbiter-added/to.yaml
      edits:
      - - 51
        - 51
        - |2
              nonvoting:
                enabled: true
                size: 1
                resources:
                  requests:
                    cpu: 500m
                    memory: 1Gi
                volumeSpec:
                  persistentVolumeClaim:
                    resources:
                      requests:
                        storage: 10Gi
              configuration: "operationProfiling:\n  mode: slowOp\n  slowOpThresholdMs: 200\n"
    to.yaml:
      like: psmdb-configuration-with-arbiter/from.yaml
      edits:
      - - 63
        - 64
        - |2
              configuration: "operationProfiling:\n  mode: slowOp\n  slowOpThresholdMs: 100\n"
psmdb-crversion-1-23-init-pinned:
  source: percona/percona-server-mongodb-operator b15af50 (calls itself 1.23.0), run against kube-apiserver 1.34
  summary: crVersion reaches 1.23 with the init image pinned and unchanged.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.initContainers.mongo-init.volumeMounts.mongod-data.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-backup-image-while-off/to.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.23.0
      - - 51
        - 51
        - |2
            initImage: percona/percona-server-mongodb-operator:1.23.0
    to.yaml:
      like: psmdb-crversion-1-23-init-pinned/from.yaml
      edits:
      - - 31
        - 32
        - |2
            crVersion: 1.23.0
psmdb-crversion-ahead-of-operator:
  source: percona/percona-server-mongodb-operator v1.21.1, run against kube-apiserver 1.34
  summary: crVersion moves before the operator does.
  args: []
  verdict: null
  rules: [version-skew]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.initContainers.mongo-init.image.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-backup-image-while-off/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.21.1
      - - 31
        - 32
        - |2
            crVersion: 1.21.1
    to.yaml:
      like: psmdb-crversion-ahead-of-operator/from.yaml
      edits:
      - - 31
        - 32
        - |2
            crVersion: 1.22.0
psmdb-crversion-malformed:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: crVersion is not a version.
  args: []
  verdict: blocked
  rules: []
  restarts: null
  observed: 'The resource is accepted, then every reconciliation fails: it panics.'
  labelled: observed
  files:
    from.yaml:
      like: psmdb-backup-image-while-off/to.yaml
      edits: []
    to.yaml:
      like: psmdb-crversion-malformed/from.yaml
      edits:
      - - 31
        - 32
        - |2
            crVersion: latest
psmdb-crversion-patch-init-pinned:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: crVersion moves by a patch with the init image pinned and unchanged.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-crversion-ahead-of-operator/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.22.0
      - - 51
        - 51
        - |2
            initImage: percona/percona-server-mongodb-operator:1.21.1
    to.yaml:
      like: psmdb-crversion-patch-init-pinned/from.yaml
      edits:
      - - 31
        - 32
        - |2
            crVersion: 1.21.2
psmdb-crversion-step:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: crVersion catches up with the operator.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.containers.mongod.readinessProbe.exec.command, spec.initContainers.mongo-init.image.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-crversion-patch-init-pinned/from.yaml
      edits:
      - [51, 52, '']
    to.yaml:
      like: psmdb-backup-image-while-off/from.yaml
      edits: []
psmdb-crversion-step-init-pinned:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: crVersion reaches 1.22 with the init image pinned and unchanged.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.containers.mongod.readinessProbe.exec.command.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-crversion-step/from.yaml
      edits:
      - - 51
        - 51
        - |2
            initImage: percona/percona-server-mongodb-operator:1.22.0
    to.yaml:
      like: psmdb-crversion-step/to.yaml
      edits:
      - - 51
        - 51
        - |2
            initImage: percona/percona-server-mongodb-operator:1.22.0
psmdb-crversion-step-init-pinned-tls-off:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: crVersion reaches 1.22 with the init image unchanged and TLS off.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-crversion-step-init-pinned/from.yaml
      edits:
      - - 52
        - 52
        - |2
            tls:
              mode: disabled
            unsafeFlags:
              tls: true
    to.yaml:
      like: psmdb-crversion-step-init-pinned-tls-off/from.yaml
      edits:
      - - 31
        - 32
        - |2
            crVersion: 1.22.0
psmdb-defaults-written-empty-maps:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: Empty maps and lists appear, as a chart renders them.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-crversion-malformed/from.yaml
      edits: []
    to.yaml:
      like: psmdb-defaults-written-empty-maps/from.yaml
      edits:
      - - 48
        - 48
        - |2
              annotations: {}
              labels: {}
              nodeSelector: {}
              tolerations: []
      - - 51
        - 51
        - |2
            imagePullSecrets: []
psmdb-defaults-written-key-file:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The default key file's name is written out.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.containers.mongod.args.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-defaults-written-empty-maps/from.yaml
      edits: []
    to.yaml:
      like: psmdb-defaults-written-key-file/from.yaml
      edits:
      - - 51
        - 51
        - |2
            secrets:
              keyFile: ledger-mongodb-keyfile
psmdb-defaults-written-probe:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The liveness probe's default timings are written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-defaults-written-key-file/from.yaml
      edits: []
    to.yaml:
      like: psmdb-defaults-written-probe/from.yaml
      edits:
      - - 48
        - 48
        - |2
              livenessProbe:
                initialDelaySeconds: 60
                periodSeconds: 30
                timeoutSeconds: 10
                failureThreshold: 4
psmdb-defaults-written-secret-names:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The default Secret names are written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-defaults-written-probe/from.yaml
      edits: []
    to.yaml:
      like: psmdb-defaults-written-secret-names/from.yaml
      edits:
      - - 51
        - 51
        - |2
            secrets:
              encryptionKey: ledger-mongodb-encryption-key
              ssl: ledger-ssl
              sslInternal: ledger-ssl-internal
psmdb-defaults-written-storage-engine:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The default storage engine is written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-defaults-written-secret-names/from.yaml
      edits: []
    to.yaml:
      like: psmdb-defaults-written-storage-engine/from.yaml
      edits:
      - - 48
        - 48
        - |2
              storage:
                engine: wiredTiger
psmdb-defaults-written-switched-off:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: Switched-off sections are written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-defaults-written-storage-engine/from.yaml
      edits: []
    to.yaml:
      like: psmdb-arbiter-edit-while-off/from.yaml
      edits:
      - - 51
        - 51
        - |2
              expose:
                enabled: false
      - - 54
        - 54
        - |2
            pause: false
            unmanaged: false
            sharding:
              enabled: false
            pmm:
              enabled: false
              image: percona/pmm-client:3.6.0
psmdb-defaults-written-tls:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The TLS defaults are written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-defaults-written-switched-off/from.yaml
      edits: []
    to.yaml:
      like: psmdb-defaults-written-tls/from.yaml
      edits:
      - - 51
        - 51
        - |2
            tls:
              mode: preferTLS
              allowInvalidCertificates: true
psmdb-empty-security-context:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: An empty pod security context appears, as a chart renders it.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.securityContext.fsGroup.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-defaults-written-tls/from.yaml
      edits: []
    to.yaml:
      like: psmdb-empty-security-context/from.yaml
      edits:
      - - 48
        - 48
        - |2
              podSecurityContext: {}
psmdb-env-below-its-crversion:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: env is added at a crVersion that does not honour it.
  args: []
  verdict: null
  rules: [feature-gated]
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-crversion-step/from.yaml
      edits: []
    to.yaml:
      like: psmdb-env-below-its-crversion/from.yaml
      edits:
      - - 48
        - 48
        - |2
              env:
              - name: TZ
                value: UTC
psmdb-env-source-content-changes:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: A ConfigMap that members read through envFrom changes.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-empty-security-context/from.yaml
      edits:
      - - 25
        - 25
        - |
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: ledger-env
            namespace: books
          data:
            TZ: UTC
          ---
      - - 48
        - 48
        - |2
              envFrom:
              - configMapRef:
                  name: ledger-env
    to.yaml:
      like: psmdb-env-source-content-changes/from.yaml
      edits:
      - - 31
        - 32
        - |2
            TZ: CET
psmdb-fields:
  files:
    edits.jsonl: |
      {"path": "backup.annotations", "base": "replset", "restarted": [], "value": {"example.com/tier": "gold"}}
      {"path": "backup.annotations", "base": "sharded", "restarted": [], "value": {"example.com/tier": "gold"}}
      {"path": "backup.configuration.backupOptions.oplogSpanMin", "base": "replset", "restarted": [], "value": 20}
      {"path": "backup.configuration.backupOptions.oplogSpanMin", "base": "sharded", "restarted": [], "value": 20}
      {"path": "backup.configuration.restoreOptions.batchSize", "base": "replset", "restarted": [], "value": 20}
      {"path": "backup.configuration.restoreOptions.batchSize", "base": "sharded", "restarted": [], "value": 20}
      {"path": "backup.configuration.restoreOptions.downloadChunkMb", "base": "replset", "restarted": [], "value": 20}
      {"path": "backup.configuration.restoreOptions.downloadChunkMb", "base": "sharded", "restarted": [], "value": 20}
      {"path": "backup.configuration.restoreOptions.maxDownloadBufferMb", "base": "replset", "restarted": [], "value": 20}
      {"path": "backup.configuration.restoreOptions.maxDownloadBufferMb", "base": "sharded", "restarted": [], "value": 20}
      {"path": "backup.configuration.restoreOptions.mongodLocation", "base": "replset", "restarted": [], "value": "/usr/bin/mongod"}
      {"path": "backup.configuration.restoreOptions.mongodLocation", "base": "sharded", "restarted": [], "value": "/usr/bin/mongod"}
      {"path": "backup.configuration.restoreOptions.numDownloadWorkers", "base": "replset", "restarted": [], "value": 20}
      {"path": "backup.configuration.restoreOptions.numDownloadWorkers", "base": "sharded", "restarted": [], "value": 20}
      {"path": "backup.configuration.restoreOptions.numInsertionWorkers", "base": "replset", "restarted": [], "value": 20}
      {"path": "backup.configuration.restoreOptions.numInsertionWorkers", "base": "sharded", "restarted": [], "value": 20}
      {"path": "backup.configuration.restoreOptions.numParallelCollections", "base": "replset", "restarted": [], "value": 20}
      {"path": "backup.configuration.restoreOptions.numParallelCollections", "base": "sharded", "restarted": [], "value": 20}
      {"path": "backup.containerSecurityContext", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "backup.containerSecurityContext", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "backup.enabled", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": false}
      {"path": "backup.enabled", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": false}
      {"path": "backup.hookScript.configMapRef.name", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "ledger-extra"}
      {"path": "backup.hookScript.configMapRef.name", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": "ledger-extra"}
      {"path": "backup.hookScript.script", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "true\n"}
      {"path": "backup.hookScript.script", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": "true\n"}
      {"path": "backup.image", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "percona/percona-backup-mongodb:2.11.0"}
      {"path": "backup.image", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": "percona/percona-backup-mongodb:2.11.0"}
      {"path": "backup.labels", "base": "replset", "restarted": [], "value": {"example.com/tier": "gold"}}
      {"path": "backup.labels", "base": "sharded", "restarted": [], "value": {"example.com/tier": "gold"}}
      {"path": "backup.pitr.compressionLevel", "base": "replset", "restarted": [], "value": 3}
      {"path": "backup.pitr.compressionLevel", "base": "sharded", "restarted": [], "value": 3}
      {"path": "backup.pitr.compressionType", "base": "replset", "restarted": [], "value": "zstd"}
      {"path": "backup.pitr.compressionType", "base": "sharded", "restarted": [], "value": "zstd"}
      {"path": "backup.pitr.enabled", "base": "replset", "restarted": [], "value": true}
      {"path": "backup.pitr.enabled", "base": "sharded", "restarted": [], "value": true}
      {"path": "backup.pitr.oplogOnly", "base": "replset", "restarted": [], "value": true}
      {"path": "backup.pitr.oplogOnly", "base": "sharded", "restarted": [], "value": true}
      {"path": "backup.pitr.oplogSpanMin", "base": "replset", "restarted": [], "value": 20}
      {"path": "backup.pitr.oplogSpanMin", "base": "sharded", "restarted": [], "value": 20}
      {"path": "backup.podSecurityContext", "base": "replset", "restarted": [], "value": {"fsGroup": 2002}}
      {"path": "backup.podSecurityContext", "base": "sharded", "restarted": [], "value": {"fsGroup": 2002}}
      {"path": "backup.resources", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": {"requests": {"cpu": "750m", "memory": "2Gi"}, "limits": {"memory": "6Gi"}}}
      {"path": "backup.resources", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": {"requests": {"cpu": "750m", "memory": "2Gi"}, "limits": {"memory": "6Gi"}}}
      {"path": "backup.runtimeClassName", "base": "replset", "restarted": [], "value": "sandboxed"}
      {"path": "backup.runtimeClassName", "base": "sharded", "restarted": [], "value": "sandboxed"}
      {"path": "backup.serviceAccountName", "base": "replset", "restarted": [], "value": "ledger"}
      {"path": "backup.serviceAccountName", "base": "sharded", "restarted": [], "value": "ledger"}
      {"path": "backup.startingDeadlineSeconds", "base": "replset", "restarted": [], "value": 20}
      {"path": "backup.startingDeadlineSeconds", "base": "sharded", "restarted": [], "value": 20}
      {"path": "backup.tasks", "base": "replset", "restarted": [], "value": [{"name": "yearly", "enabled": true, "schedule": "0 3 1 1 *", "storageName": "daily"}]}
      {"path": "backup.tasks", "base": "sharded", "restarted": [], "value": [{"name": "yearly", "enabled": true, "schedule": "0 3 1 1 *", "storageName": "daily"}]}
      {"path": "backup.volumeMounts", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": [{"name": "mongod-data", "mountPath": "/spare"}]}
      {"path": "backup.volumeMounts", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": [{"name": "mongod-data", "mountPath": "/spare"}]}
      {"path": "clusterServiceDNSMode", "base": "replset", "restarted": [], "value": "ServiceMesh"}
      {"path": "clusterServiceDNSMode", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": "ServiceMesh"}
      {"path": "clusterServiceDNSSuffix", "base": "replset", "restarted": [], "value": "svc.example.com"}
      {"path": "clusterServiceDNSSuffix", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": "svc.example.com"}
      {"path": "enableExternalVolumeAutoscaling", "base": "replset", "restarted": [], "value": true}
      {"path": "enableExternalVolumeAutoscaling", "base": "sharded", "restarted": [], "value": true}
      {"path": "enableVolumeExpansion", "base": "replset", "restarted": [], "value": true}
      {"path": "enableVolumeExpansion", "base": "sharded", "restarted": [], "value": true}
      {"path": "ignoreAnnotations", "base": "replset", "restarted": [], "value": ["example.com/tier"]}
      {"path": "ignoreAnnotations", "base": "sharded", "restarted": [], "value": ["example.com/tier"]}
      {"path": "ignoreLabels", "base": "replset", "restarted": [], "value": ["example.com/tier"]}
      {"path": "ignoreLabels", "base": "sharded", "restarted": [], "value": ["example.com/tier"]}
      {"path": "image", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "percona/percona-server-mongodb:8.0.19-7"}
      {"path": "image", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": "percona/percona-server-mongodb:8.0.19-7"}
      {"path": "imagePullPolicy", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "IfNotPresent"}
      {"path": "imagePullPolicy", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": "IfNotPresent"}
      {"path": "imagePullSecrets", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": [{"name": "pull"}]}
      {"path": "imagePullSecrets", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": [{"name": "pull"}]}
      {"path": "initContainerSecurityContext", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "initContainerSecurityContext", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "initImage", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "mirror.example.com/percona/percona-server-mongodb-operator:1.22.0"}
      {"path": "initImage", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": "mirror.example.com/percona/percona-server-mongodb-operator:1.22.0"}
      {"path": "logcollector.configuration", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "[OUTPUT]\n    Name stdout\n"}
      {"path": "logcollector.configuration", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": "[OUTPUT]\n    Name stdout\n"}
      {"path": "logcollector.containerSecurityContext", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "logcollector.containerSecurityContext", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "logcollector.enabled", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": false}
      {"path": "logcollector.enabled", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": false}
      {"path": "logcollector.env", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": [{"name": "TZ", "value": "UTC"}]}
      {"path": "logcollector.env", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": [{"name": "TZ", "value": "UTC"}]}
      {"path": "logcollector.envFrom", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": [{"configMapRef": {"name": "ledger-extra"}}]}
      {"path": "logcollector.envFrom", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": [{"configMapRef": {"name": "ledger-extra"}}]}
      {"path": "logcollector.image", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "percona/fluentbit:4.0.1-2"}
      {"path": "logcollector.image", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": "percona/fluentbit:4.0.1-2"}
      {"path": "logcollector.imagePullPolicy", "base": "replset", "restarted": [], "value": "IfNotPresent"}
      {"path": "logcollector.imagePullPolicy", "base": "sharded", "restarted": [], "value": "IfNotPresent"}
      {"path": "logcollector.logrotate.configuration", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "rotate 5\n"}
      {"path": "logcollector.logrotate.configuration", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": "rotate 5\n"}
      {"path": "logcollector.logrotate.extraConfig.name", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "ledger-extra"}
      {"path": "logcollector.logrotate.extraConfig.name", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": "ledger-extra"}
      {"path": "logcollector.logrotate.schedule", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "0 4 1 1 *"}
      {"path": "logcollector.logrotate.schedule", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": "0 4 1 1 *"}
      {"path": "logcollector.resources", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": {"requests": {"cpu": "750m", "memory": "2Gi"}, "limits": {"memory": "6Gi"}}}
      {"path": "logcollector.resources", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": {"requests": {"cpu": "750m", "memory": "2Gi"}, "limits": {"memory": "6Gi"}}}
      {"path": "pmm.containerSecurityContext", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "pmm.containerSecurityContext", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "pmm.customClusterName", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "books"}
      {"path": "pmm.customClusterName", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": "books"}
      {"path": "pmm.enabled", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": false}
      {"path": "pmm.enabled", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": false}
      {"path": "pmm.image", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "percona/pmm-client:3.4.1"}
      {"path": "pmm.image", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": "percona/pmm-client:3.4.1"}
      {"path": "pmm.mongodParams", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "--environment=prod"}
      {"path": "pmm.mongodParams", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": "--environment=prod"}
      {"path": "pmm.mongosParams", "base": "replset", "restarted": [], "value": "--environment=prod"}
      {"path": "pmm.mongosParams", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": "--environment=prod"}
      {"path": "pmm.resources", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": {"requests": {"cpu": "750m", "memory": "2Gi"}, "limits": {"memory": "6Gi"}}}
      {"path": "pmm.resources", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": {"requests": {"cpu": "750m", "memory": "2Gi"}, "limits": {"memory": "6Gi"}}}
      {"path": "pmm.serverHost", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "pmm2.example.com"}
      {"path": "pmm.serverHost", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": "pmm2.example.com"}
      {"path": "replsets.0.affinity.advanced", "base": "replset", "restarted": ["books/ledger-rs0"], "value": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [{"matchExpressions": [{"key": "pool", "operator": "Exists"}]}]}}}}
      {"path": "replsets.0.affinity.antiAffinityTopologyKey", "base": "replset", "restarted": ["books/ledger-rs0"], "value": "topology.kubernetes.io/zone"}
      {"path": "replsets.0.annotations", "base": "replset", "restarted": ["books/ledger-rs0"], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.arbiter.affinity.advanced", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [{"matchExpressions": [{"key": "pool", "operator": "Exists"}]}]}}}}
      {"path": "replsets.0.arbiter.affinity.antiAffinityTopologyKey", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": "topology.kubernetes.io/zone"}
      {"path": "replsets.0.arbiter.annotations", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.arbiter.hookScript.configMapRef.name", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": "ledger-extra"}
      {"path": "replsets.0.arbiter.hookScript.script", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": "true\n"}
      {"path": "replsets.0.arbiter.labels", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.arbiter.nodeSelector", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.arbiter.podDisruptionBudget.maxUnavailable", "base": "replset", "restarted": [], "value": 2}
      {"path": "replsets.0.arbiter.priorityClassName", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": "system-cluster-critical"}
      {"path": "replsets.0.arbiter.resources", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": {"requests": {"cpu": "750m", "memory": "2Gi"}, "limits": {"memory": "6Gi"}}}
      {"path": "replsets.0.arbiter.runtimeClassName", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": "sandboxed"}
      {"path": "replsets.0.arbiter.serviceAccountName", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": "ledger"}
      {"path": "replsets.0.arbiter.sidecarVolumes", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": [{"name": "scratch", "emptyDir": {}}]}
      {"path": "replsets.0.arbiter.sidecars", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": [{"name": "shipper", "image": "busybox:1.36"}]}
      {"path": "replsets.0.arbiter.terminationGracePeriodSeconds", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": 120}
      {"path": "replsets.0.arbiter.tolerations", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": [{"key": "pool", "operator": "Exists"}]}
      {"path": "replsets.0.arbiter.topologySpreadConstraints", "base": "replset", "restarted": ["books/ledger-rs0-arbiter"], "value": [{"maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "ScheduleAnyway"}]}
      {"path": "replsets.0.configuration", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter"], "value": "systemLog:\n  verbosity: 1\n"}
      {"path": "replsets.0.containerSecurityContext", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "replsets.0.env", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": [{"name": "TZ", "value": "UTC"}]}
      {"path": "replsets.0.envFrom", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": [{"configMapRef": {"name": "ledger-extra"}}]}
      {"path": "replsets.0.expose.enabled", "base": "replset", "restarted": [], "value": true}
      {"path": "replsets.0.hidden.affinity.advanced", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [{"matchExpressions": [{"key": "pool", "operator": "Exists"}]}]}}}}
      {"path": "replsets.0.hidden.affinity.antiAffinityTopologyKey", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": "topology.kubernetes.io/zone"}
      {"path": "replsets.0.hidden.annotations", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.hidden.configuration", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": "systemLog:\n  verbosity: 1\n"}
      {"path": "replsets.0.hidden.containerSecurityContext", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "replsets.0.hidden.hookScript.configMapRef.name", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": "ledger-extra"}
      {"path": "replsets.0.hidden.hookScript.script", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": "true\n"}
      {"path": "replsets.0.hidden.labels", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.hidden.livenessProbe", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": {"failureThreshold": 9}}
      {"path": "replsets.0.hidden.nodeSelector", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.hidden.podDisruptionBudget.maxUnavailable", "base": "replset", "restarted": [], "value": 2}
      {"path": "replsets.0.hidden.podSecurityContext", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": {"fsGroup": 2002}}
      {"path": "replsets.0.hidden.priorityClassName", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": "system-cluster-critical"}
      {"path": "replsets.0.hidden.readinessProbe", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": {"failureThreshold": 9}}
      {"path": "replsets.0.hidden.resources", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": {"requests": {"cpu": "750m", "memory": "2Gi"}, "limits": {"memory": "6Gi"}}}
      {"path": "replsets.0.hidden.runtimeClassName", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": "sandboxed"}
      {"path": "replsets.0.hidden.serviceAccountName", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": "ledger"}
      {"path": "replsets.0.hidden.sidecarVolumes", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": [{"name": "scratch", "emptyDir": {}}]}
      {"path": "replsets.0.hidden.sidecars", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": [{"name": "shipper", "image": "busybox:1.36"}]}
      {"path": "replsets.0.hidden.terminationGracePeriodSeconds", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": 120}
      {"path": "replsets.0.hidden.tolerations", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": [{"key": "pool", "operator": "Exists"}]}
      {"path": "replsets.0.hidden.topologySpreadConstraints", "base": "replset", "restarted": ["books/ledger-rs0-hidden"], "value": [{"maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "ScheduleAnyway"}]}
      {"path": "replsets.0.hostAliases", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": [{"ip": "127.0.0.9", "hostnames": ["ldap.example.com"]}]}
      {"path": "replsets.0.labels", "base": "replset", "restarted": ["books/ledger-rs0"], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.livenessProbe", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": {"failureThreshold": 9}}
      {"path": "replsets.0.nodeSelector", "base": "replset", "restarted": ["books/ledger-rs0"], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.nonvoting.affinity.advanced", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [{"matchExpressions": [{"key": "pool", "operator": "Exists"}]}]}}}}
      {"path": "replsets.0.nonvoting.affinity.antiAffinityTopologyKey", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": "topology.kubernetes.io/zone"}
      {"path": "replsets.0.nonvoting.annotations", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.nonvoting.configuration", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": "systemLog:\n  verbosity: 1\n"}
      {"path": "replsets.0.nonvoting.containerSecurityContext", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "replsets.0.nonvoting.hookScript.configMapRef.name", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": "ledger-extra"}
      {"path": "replsets.0.nonvoting.hookScript.script", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": "true\n"}
      {"path": "replsets.0.nonvoting.labels", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.nonvoting.livenessProbe", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": {"failureThreshold": 9}}
      {"path": "replsets.0.nonvoting.nodeSelector", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.nonvoting.podDisruptionBudget.maxUnavailable", "base": "replset", "restarted": [], "value": 2}
      {"path": "replsets.0.nonvoting.podSecurityContext", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": {"fsGroup": 2002}}
      {"path": "replsets.0.nonvoting.priorityClassName", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": "system-cluster-critical"}
      {"path": "replsets.0.nonvoting.readinessProbe", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": {"failureThreshold": 9}}
      {"path": "replsets.0.nonvoting.resources", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": {"requests": {"cpu": "750m", "memory": "2Gi"}, "limits": {"memory": "6Gi"}}}
      {"path": "replsets.0.nonvoting.runtimeClassName", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": "sandboxed"}
      {"path": "replsets.0.nonvoting.serviceAccountName", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": "ledger"}
      {"path": "replsets.0.nonvoting.sidecarVolumes", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": [{"name": "scratch", "emptyDir": {}}]}
      {"path": "replsets.0.nonvoting.sidecars", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": [{"name": "shipper", "image": "busybox:1.36"}]}
      {"path": "replsets.0.nonvoting.terminationGracePeriodSeconds", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": 120}
      {"path": "replsets.0.nonvoting.tolerations", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": [{"key": "pool", "operator": "Exists"}]}
      {"path": "replsets.0.nonvoting.topologySpreadConstraints", "base": "replset", "restarted": ["books/ledger-rs0-nv"], "value": [{"maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "ScheduleAnyway"}]}
      {"path": "replsets.0.podDisruptionBudget.maxUnavailable", "base": "replset", "restarted": [], "value": 2}
      {"path": "replsets.0.podSecurityContext", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": {"fsGroup": 2002}}
      {"path": "replsets.0.primaryPreferTagSelector", "base": "replset", "restarted": [], "value": {"example.com/tier": "gold"}}
      {"path": "replsets.0.priorityClassName", "base": "replset", "restarted": ["books/ledger-rs0"], "value": "system-cluster-critical"}
      {"path": "replsets.0.readinessProbe", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": {"failureThreshold": 9}}
      {"path": "replsets.0.resources", "base": "replset", "restarted": ["books/ledger-rs0"], "value": {"requests": {"cpu": "750m", "memory": "2Gi"}, "limits": {"memory": "6Gi"}}}
      {"path": "replsets.0.runtimeClassName", "base": "replset", "restarted": ["books/ledger-rs0"], "value": "sandboxed"}
      {"path": "replsets.0.serviceAccountName", "base": "replset", "restarted": ["books/ledger-rs0"], "value": "ledger"}
      {"path": "replsets.0.sidecarVolumes", "base": "replset", "restarted": ["books/ledger-rs0"], "value": [{"name": "scratch", "emptyDir": {}}]}
      {"path": "replsets.0.sidecars", "base": "replset", "restarted": ["books/ledger-rs0"], "value": [{"name": "shipper", "image": "busybox:1.36"}]}
      {"path": "replsets.0.storage.directoryPerDB", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": true}
      {"path": "replsets.0.storage.mmapv1.nsSize", "base": "replset", "restarted": [], "value": 20}
      {"path": "replsets.0.storage.mmapv1.smallfiles", "base": "replset", "restarted": [], "value": true}
      {"path": "replsets.0.storage.syncPeriodSecs", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": 20}
      {"path": "replsets.0.storage.wiredTiger.collectionConfig.blockCompressor", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "zlib"}
      {"path": "replsets.0.storage.wiredTiger.engineConfig.cacheSizeRatio", "base": "replset", "restarted": ["books/ledger-rs0"], "value": 0.4}
      {"path": "replsets.0.storage.wiredTiger.engineConfig.directoryForIndexes", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": true}
      {"path": "replsets.0.storage.wiredTiger.engineConfig.journalCompressor", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "zlib"}
      {"path": "replsets.0.storage.wiredTiger.indexConfig.prefixCompression", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": false}
      {"path": "replsets.0.terminationGracePeriodSeconds", "base": "replset", "restarted": ["books/ledger-rs0"], "value": 120}
      {"path": "replsets.0.tolerations", "base": "replset", "restarted": ["books/ledger-rs0"], "value": [{"key": "pool", "operator": "Exists"}]}
      {"path": "replsets.0.topologySpreadConstraints", "base": "replset", "restarted": ["books/ledger-rs0"], "value": [{"maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "ScheduleAnyway"}]}
      {"path": "schedulerName", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "packer"}
      {"path": "schedulerName", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": "packer"}
      {"path": "secrets.encryptionKey", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "ledger-other-key"}
      {"path": "secrets.encryptionKey", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-rs0"], "value": "ledger-other-key"}
      {"path": "secrets.keyFile", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "ledger-other-keyfile"}
      {"path": "secrets.keyFile", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": "ledger-other-keyfile"}
      {"path": "sharding.configsvrReplSet.affinity.advanced", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [{"matchExpressions": [{"key": "pool", "operator": "Exists"}]}]}}}}
      {"path": "sharding.configsvrReplSet.affinity.antiAffinityTopologyKey", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": "topology.kubernetes.io/zone"}
      {"path": "sharding.configsvrReplSet.annotations", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": {"example.com/tier": "gold"}}
      {"path": "sharding.configsvrReplSet.configuration", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": "systemLog:\n  verbosity: 1\n"}
      {"path": "sharding.configsvrReplSet.containerSecurityContext", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "sharding.configsvrReplSet.env", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": [{"name": "TZ", "value": "UTC"}]}
      {"path": "sharding.configsvrReplSet.envFrom", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": [{"configMapRef": {"name": "ledger-extra"}}]}
      {"path": "sharding.configsvrReplSet.expose.enabled", "base": "sharded", "restarted": [], "value": true}
      {"path": "sharding.configsvrReplSet.hookScript.configMapRef.name", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": "ledger-extra"}
      {"path": "sharding.configsvrReplSet.hookScript.script", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": "true\n"}
      {"path": "sharding.configsvrReplSet.hostAliases", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": [{"ip": "127.0.0.9", "hostnames": ["ldap.example.com"]}]}
      {"path": "sharding.configsvrReplSet.labels", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": {"example.com/tier": "gold"}}
      {"path": "sharding.configsvrReplSet.livenessProbe", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": {"failureThreshold": 9}}
      {"path": "sharding.configsvrReplSet.nodeSelector", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": {"example.com/tier": "gold"}}
      {"path": "sharding.configsvrReplSet.podDisruptionBudget.maxUnavailable", "base": "sharded", "restarted": [], "value": 2}
      {"path": "sharding.configsvrReplSet.podSecurityContext", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": {"fsGroup": 2002}}
      {"path": "sharding.configsvrReplSet.primaryPreferTagSelector", "base": "sharded", "restarted": [], "value": {"example.com/tier": "gold"}}
      {"path": "sharding.configsvrReplSet.priorityClassName", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": "system-cluster-critical"}
      {"path": "sharding.configsvrReplSet.readinessProbe", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": {"failureThreshold": 9}}
      {"path": "sharding.configsvrReplSet.resources", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": {"requests": {"cpu": "750m", "memory": "2Gi"}, "limits": {"memory": "6Gi"}}}
      {"path": "sharding.configsvrReplSet.runtimeClassName", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": "sandboxed"}
      {"path": "sharding.configsvrReplSet.serviceAccountName", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": "ledger"}
      {"path": "sharding.configsvrReplSet.sidecarVolumes", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": [{"name": "scratch", "emptyDir": {}}]}
      {"path": "sharding.configsvrReplSet.sidecars", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": [{"name": "shipper", "image": "busybox:1.36"}]}
      {"path": "sharding.configsvrReplSet.storage.directoryPerDB", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": true}
      {"path": "sharding.configsvrReplSet.storage.mmapv1.nsSize", "base": "sharded", "restarted": [], "value": 20}
      {"path": "sharding.configsvrReplSet.storage.mmapv1.smallfiles", "base": "sharded", "restarted": [], "value": true}
      {"path": "sharding.configsvrReplSet.storage.syncPeriodSecs", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": 20}
      {"path": "sharding.configsvrReplSet.storage.wiredTiger.collectionConfig.blockCompressor", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": "zlib"}
      {"path": "sharding.configsvrReplSet.storage.wiredTiger.engineConfig.cacheSizeRatio", "base": "sharded", "restarted": [], "value": 0.4}
      {"path": "sharding.configsvrReplSet.storage.wiredTiger.engineConfig.directoryForIndexes", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": true}
      {"path": "sharding.configsvrReplSet.storage.wiredTiger.engineConfig.journalCompressor", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": "zlib"}
      {"path": "sharding.configsvrReplSet.storage.wiredTiger.indexConfig.prefixCompression", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": false}
      {"path": "sharding.configsvrReplSet.terminationGracePeriodSeconds", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": 120}
      {"path": "sharding.configsvrReplSet.tolerations", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": [{"key": "pool", "operator": "Exists"}]}
      {"path": "sharding.configsvrReplSet.topologySpreadConstraints", "base": "sharded", "restarted": ["books/ledger-cfg"], "value": [{"maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "ScheduleAnyway"}]}
      {"path": "sharding.mongos.affinity.advanced", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [{"matchExpressions": [{"key": "pool", "operator": "Exists"}]}]}}}}
      {"path": "sharding.mongos.affinity.antiAffinityTopologyKey", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": "topology.kubernetes.io/zone"}
      {"path": "sharding.mongos.annotations", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": {"example.com/tier": "gold"}}
      {"path": "sharding.mongos.configuration", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": "systemLog:\n  verbosity: 1\n"}
      {"path": "sharding.mongos.containerSecurityContext", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": {"runAsNonRoot": true, "runAsUser": 2002}}
      {"path": "sharding.mongos.env", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": [{"name": "TZ", "value": "UTC"}]}
      {"path": "sharding.mongos.envFrom", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": [{"configMapRef": {"name": "ledger-extra"}}]}
      {"path": "sharding.mongos.expose.annotations", "base": "sharded", "restarted": [], "value": {"example.com/tier": "gold"}}
      {"path": "sharding.mongos.expose.exposeType", "base": "sharded", "restarted": [], "value": "NodePort"}
      {"path": "sharding.mongos.expose.internalTrafficPolicy", "base": "sharded", "restarted": [], "value": "Local"}
      {"path": "sharding.mongos.expose.labels", "base": "sharded", "restarted": [], "value": {"example.com/tier": "gold"}}
      {"path": "sharding.mongos.expose.loadBalancerClass", "base": "sharded", "restarted": [], "value": "example.com/lb"}
      {"path": "sharding.mongos.expose.loadBalancerSourceRanges", "base": "sharded", "restarted": [], "value": ["192.0.2.0/24"]}
      {"path": "sharding.mongos.expose.nodePort", "base": "sharded", "restarted": [], "value": 30517}
      {"path": "sharding.mongos.expose.serviceAnnotations", "base": "sharded", "restarted": [], "value": {"example.com/tier": "gold"}}
      {"path": "sharding.mongos.expose.serviceLabels", "base": "sharded", "restarted": [], "value": {"example.com/tier": "gold"}}
      {"path": "sharding.mongos.expose.servicePerPod", "base": "sharded", "restarted": [], "value": true}
      {"path": "sharding.mongos.expose.type", "base": "sharded", "restarted": [], "value": "NodePort"}
      {"path": "sharding.mongos.hookScript.configMapRef.name", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": "ledger-extra"}
      {"path": "sharding.mongos.hookScript.script", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": "true\n"}
      {"path": "sharding.mongos.hostAliases", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": [{"ip": "127.0.0.9", "hostnames": ["ldap.example.com"]}]}
      {"path": "sharding.mongos.hostPort", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": 27117}
      {"path": "sharding.mongos.labels", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": {"example.com/tier": "gold"}}
      {"path": "sharding.mongos.livenessProbe", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": {"failureThreshold": 9}}
      {"path": "sharding.mongos.nodeSelector", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": {"example.com/tier": "gold"}}
      {"path": "sharding.mongos.podDisruptionBudget.maxUnavailable", "base": "sharded", "restarted": [], "value": 2}
      {"path": "sharding.mongos.podSecurityContext", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": {"fsGroup": 2002}}
      {"path": "sharding.mongos.port", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": 27018}
      {"path": "sharding.mongos.priorityClassName", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": "system-cluster-critical"}
      {"path": "sharding.mongos.readinessProbe", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": {"failureThreshold": 9}}
      {"path": "sharding.mongos.resources", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": {"requests": {"cpu": "750m", "memory": "2Gi"}, "limits": {"memory": "6Gi"}}}
      {"path": "sharding.mongos.runtimeClassName", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": "sandboxed"}
      {"path": "sharding.mongos.serviceAccountName", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": "ledger"}
      {"path": "sharding.mongos.setParameter.cursorTimeoutMillis", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": 20}
      {"path": "sharding.mongos.sidecarVolumes", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": [{"name": "scratch", "emptyDir": {}}]}
      {"path": "sharding.mongos.sidecars", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": [{"name": "shipper", "image": "busybox:1.36"}]}
      {"path": "sharding.mongos.terminationGracePeriodSeconds", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": 120}
      {"path": "sharding.mongos.tolerations", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": [{"key": "pool", "operator": "Exists"}]}
      {"path": "sharding.mongos.topologySpreadConstraints", "base": "sharded", "restarted": ["books/ledger-mongos"], "value": [{"maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "ScheduleAnyway"}]}
      {"path": "storageScaling.enableExternalAutoscaling", "base": "replset", "restarted": [], "value": true}
      {"path": "storageScaling.enableExternalAutoscaling", "base": "sharded", "restarted": [], "value": true}
      {"path": "storageScaling.enableVolumeScaling", "base": "replset", "restarted": [], "value": true}
      {"path": "storageScaling.enableVolumeScaling", "base": "sharded", "restarted": [], "value": true}
      {"path": "tls.allowInvalidCertificates", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": false}
      {"path": "tls.allowInvalidCertificates", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": false}
      {"path": "tls.certValidityDuration", "base": "replset", "restarted": [], "value": "4320h"}
      {"path": "tls.certValidityDuration", "base": "sharded", "restarted": [], "value": "4320h"}
      {"path": "tls.mode", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": "requireTLS"}
      {"path": "tls.mode", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": "requireTLS"}
      {"path": "unsafeFlags.backupIfUnhealthy", "base": "replset", "restarted": [], "value": true}
      {"path": "unsafeFlags.backupIfUnhealthy", "base": "sharded", "restarted": [], "value": true}
      {"path": "unsafeFlags.mongosSize", "base": "replset", "restarted": [], "value": true}
      {"path": "unsafeFlags.mongosSize", "base": "sharded", "restarted": [], "value": true}
      {"path": "unsafeFlags.replsetSize", "base": "replset", "restarted": [], "value": true}
      {"path": "unsafeFlags.replsetSize", "base": "sharded", "restarted": [], "value": true}
      {"path": "unsafeFlags.terminationGracePeriod", "base": "replset", "restarted": [], "value": true}
      {"path": "unsafeFlags.terminationGracePeriod", "base": "sharded", "restarted": [], "value": true}
      {"path": "unsafeFlags.tls", "base": "replset", "restarted": ["books/ledger-rs0", "books/ledger-rs0-arbiter", "books/ledger-rs0-hidden", "books/ledger-rs0-nv"], "value": true}
      {"path": "unsafeFlags.tls", "base": "sharded", "restarted": ["books/ledger-cfg", "books/ledger-mongos", "books/ledger-rs0"], "value": true}
      {"path": "upgradeOptions.schedule", "base": "replset", "restarted": [], "value": "0 4 1 1 *"}
      {"path": "upgradeOptions.schedule", "base": "sharded", "restarted": [], "value": "0 4 1 1 *"}
      {"path": "upgradeOptions.setFCV", "base": "replset", "restarted": [], "value": true}
      {"path": "upgradeOptions.setFCV", "base": "sharded", "restarted": [], "value": true}
    replset.json: |
      {
       "apiVersion": "v1",
       "kind": "List",
       "items": [
        {
         "apiVersion": "apps/v1",
         "kind": "Deployment",
         "metadata": {
          "name": "psmdb-operator",
          "namespace": "books"
         },
         "spec": {
          "replicas": 1,
          "selector": {
           "matchLabels": {
            "app.kubernetes.io/name": "psmdb-operator"
           }
          },
          "template": {
           "metadata": {
            "labels": {
             "app.kubernetes.io/name": "psmdb-operator"
            }
           },
           "spec": {
            "containers": [
             {
              "name": "operator",
              "image": "percona/percona-server-mongodb-operator:1.22.0",
              "env": [
               {
                "name": "WATCH_NAMESPACE",
                "value": "books"
               },
               {
                "name": "DISABLE_TELEMETRY",
                "value": "true"
               }
              ]
             }
            ]
           }
          }
         }
        },
        {
         "apiVersion": "v1",
         "kind": "Secret",
         "metadata": {
          "name": "ledger-users",
          "namespace": "books"
         },
         "stringData": {
          "MONGODB_BACKUP_USER": "backup",
          "MONGODB_BACKUP_PASSWORD": "not-a-real-password",
          "MONGODB_DATABASE_ADMIN_USER": "databaseadmin",
          "MONGODB_DATABASE_ADMIN_PASSWORD": "not-a-real-password",
          "MONGODB_CLUSTER_ADMIN_USER": "clusteradmin",
          "MONGODB_CLUSTER_ADMIN_PASSWORD": "not-a-real-password",
          "MONGODB_CLUSTER_MONITOR_USER": "clustermonitor",
          "MONGODB_CLUSTER_MONITOR_PASSWORD": "not-a-real-password",
          "MONGODB_USER_ADMIN_USER": "useradmin",
          "MONGODB_USER_ADMIN_PASSWORD": "not-a-real-password",
          "PMM_SERVER_TOKEN": "not-a-real-token"
         }
        },
        {
         "apiVersion": "v1",
         "kind": "ConfigMap",
         "metadata": {
          "name": "ledger-extra",
          "namespace": "books"
         },
         "data": {
          "hook.sh": "true\n"
         }
        },
        {
         "apiVersion": "psmdb.percona.com/v1",
         "kind": "PerconaServerMongoDB",
         "metadata": {
          "name": "ledger",
          "namespace": "books"
         },
         "spec": {
          "crVersion": "1.22.0",
          "image": "percona/percona-server-mongodb:8.0.12-4",
          "updateStrategy": "SmartUpdate",
          "upgradeOptions": {
           "apply": "disabled"
          },
          "replsets": [
           {
            "name": "rs0",
            "size": 4,
            "resources": {
             "requests": {
              "cpu": "500m",
              "memory": "1Gi"
             },
             "limits": {
              "memory": "4Gi"
             }
            },
            "volumeSpec": {
             "persistentVolumeClaim": {
              "resources": {
               "requests": {
                "storage": "10Gi"
               }
              }
             }
            },
            "arbiter": {
             "enabled": true,
             "size": 1
            },
            "nonvoting": {
             "enabled": true,
             "size": 1,
             "resources": {
              "requests": {
               "cpu": "500m",
               "memory": "1Gi"
              }
             },
             "volumeSpec": {
              "persistentVolumeClaim": {
               "resources": {
                "requests": {
                 "storage": "10Gi"
                }
               }
              }
             }
            },
            "hidden": {
             "enabled": true,
             "size": 2,
             "resources": {
              "requests": {
               "cpu": "500m",
               "memory": "1Gi"
              }
             },
             "volumeSpec": {
              "persistentVolumeClaim": {
               "resources": {
                "requests": {
                 "storage": "10Gi"
                }
               }
              }
             }
            }
           }
          ],
          "backup": {
           "enabled": true,
           "image": "percona/percona-backup-mongodb:2.12.0",
           "storages": {
            "daily": {
             "type": "s3",
             "s3": {
              "bucket": "ledger-backups",
              "region": "us-east-1",
              "credentialsSecret": "ledger-s3",
              "endpointUrl": "https://s3.example.com"
             }
            }
           }
          },
          "secrets": {
           "users": "ledger-users"
          },
          "pmm": {
           "enabled": true,
           "image": "percona/pmm-client:3.6.0",
           "serverHost": "pmm.example.com"
          },
          "logcollector": {
           "enabled": true,
           "image": "percona/fluentbit:4.0.1"
          }
         }
        }
       ]
      }
    sharded.json:
      like: psmdb-fields/replset.json
      edits:
      - - 94
        - 95
        - |2
                "size": 3,
      - [109, 151, '']
      - - 183
        - 183
        - |2
              },
              "sharding": {
               "enabled": true,
               "configsvrReplSet": {
                "size": 3,
                "resources": {
                 "requests": {
                  "cpu": "500m",
                  "memory": "1Gi"
                 }
                },
                "volumeSpec": {
                 "persistentVolumeClaim": {
                  "resources": {
                   "requests": {
                    "storage": "10Gi"
                   }
                  }
                 }
                }
               },
               "mongos": {
                "size": 2
               }
psmdb-hook-script-with-arbiter:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The set gets a hook script and its arbiter does not.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The resource is accepted, then every reconciliation fails: the StatefulSet update is refused.'
  labelled: observed
  files:
    from.yaml:
      like: psmdb-arbiter-added/to.yaml
      edits: []
    to.yaml:
      like: psmdb-hook-script-with-arbiter/from.yaml
      edits:
      - - 51
        - 51
        - |2
              hookScript:
                script: 'true

                  '
psmdb-horizons-added-own-certificates:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: Horizons are added, with certificates made by the operator itself.
  args: [--fact, cert-manager=false]
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-empty-security-context/from.yaml
      edits: []
    to.yaml:
      like: psmdb-horizons-added-own-certificates/from.yaml
      edits:
      - - 48
        - 48
        - |2
              splitHorizons:
                ledger-rs0-0:
                  outside: ledger-0.example.com
                ledger-rs0-1:
                  outside: ledger-1.example.com
                ledger-rs0-2:
                  outside: ledger-2.example.com
psmdb-image-gains-docker-io:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The engine image is respelled with docker.io in front.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.containers.mongod.image.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-horizons-added-own-certificates/from.yaml
      edits: []
    to.yaml:
      like: psmdb-image-gains-docker-io/from.yaml
      edits:
      - - 32
        - 33
        - |2
            image: docker.io/percona/percona-server-mongodb:8.0.12-4
psmdb-init-pinned-to-what-runs:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The init image gets pinned to the one the operator derives.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-env-below-its-crversion/from.yaml
      edits: []
    to.yaml:
      like: psmdb-crversion-patch-init-pinned/from.yaml
      edits: []
psmdb-members-exposed:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: Each member gets a Service.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-image-gains-docker-io/from.yaml
      edits: []
    to.yaml:
      like: psmdb-members-exposed/from.yaml
      edits:
      - - 48
        - 48
        - |2
              expose:
                enabled: true
                type: ClusterIP
psmdb-members-three-to-five:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The set goes from three members to five.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed; ledger-rs0 scaled to 5.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-members-exposed/from.yaml
      edits: []
    to.yaml:
      like: psmdb-members-three-to-five/from.yaml
      edits:
      - - 38
        - 39
        - |2
              size: 5
psmdb-members-three-to-four:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The set goes to an even size with no arbiter.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The resource is accepted, then every reconciliation fails: replset size must be odd.'
  labelled: observed
  files:
    from.yaml:
      like: psmdb-members-three-to-five/from.yaml
      edits: []
    to.yaml:
      like: psmdb-members-three-to-four/from.yaml
      edits:
      - - 38
        - 39
        - |2
              size: 4
psmdb-memory-with-every-member-kind:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The set's memory grows while it has an arbiter, hidden and non-voting members.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.containers.mongod.resources.requests.memory, spec.initContainers.mongo-init.resources.requests.memory.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-configuration-with-arbiter/to.yaml
      edits:
      - - 63
        - 64
        - |2
              hidden:
                enabled: true
                size: 2
                resources:
                  requests:
                    cpu: 500m
                    memory: 1Gi
                volumeSpec:
                  persistentVolumeClaim:
                    resources:
                      requests:
                        storage: 10Gi
    to.yaml:
      like: psmdb-memory-with-every-member-kind/from.yaml
      edits:
      - - 42
        - 43
        - |2
                  memory: 2Gi
psmdb-on-delete-holds-the-roll:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: Memory grows under the OnDelete strategy.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: ledger-rs0 changed in spec.containers.mongod.resources.requests.memory, spec.initContainers.mongo-init.resources.requests.memory.
    No pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-members-three-to-four/from.yaml
      edits:
      - - 33
        - 34
        - |2
            updateStrategy: OnDelete
    to.yaml:
      like: psmdb-on-delete-holds-the-roll/from.yaml
      edits:
      - - 42
        - 43
        - |2
                  memory: 2Gi
psmdb-operator-log-level:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: Only the operator's own environment changes.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-members-three-to-four/from.yaml
      edits: []
    to.yaml:
      like: psmdb-operator-log-level/from.yaml
      edits:
      - - 24
        - 24
        - |2
                  - name: LOG_LEVEL
                    value: DEBUG
psmdb-operator-moves-to-mirror:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The same operator release is pulled from a mirror.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.initContainers.mongo-init.image.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-operator-log-level/from.yaml
      edits: []
    to.yaml:
      like: psmdb-operator-moves-to-mirror/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: mirror.example.com/percona/percona-server-mongodb-operator:1.22.0
psmdb-operator-step-crversion-unset:
  source: percona/percona-server-mongodb-operator v1.21.1 then v1.22.0, run against kube-apiserver 1.34
  summary: The operator moves and no manifest ever gave a crVersion.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-crversion-ahead-of-operator/to.yaml
      edits:
      - [31, 32, '']
    to.yaml:
      like: psmdb-init-pinned-to-what-runs/from.yaml
      edits:
      - [31, 32, '']
psmdb-operator-step-every-sidecar:
  source: percona/percona-server-mongodb-operator v1.21.1 then v1.22.0, run against kube-apiserver 1.34
  summary: The operator moves under a sharded cluster with backups, monitoring and log collection.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-backup-switched-on-sharded/to.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.21.1
      - - 24
        - 24
        - |
          ---
          apiVersion: v1
          kind: Secret
          metadata:
            name: ledger-users
            namespace: books
          stringData:
            MONGODB_BACKUP_USER: backup
            MONGODB_BACKUP_PASSWORD: not-a-real-password
            MONGODB_DATABASE_ADMIN_USER: databaseadmin
            MONGODB_DATABASE_ADMIN_PASSWORD: not-a-real-password
            MONGODB_CLUSTER_ADMIN_USER: clusteradmin
            MONGODB_CLUSTER_ADMIN_PASSWORD: not-a-real-password
            MONGODB_CLUSTER_MONITOR_USER: clustermonitor
            MONGODB_CLUSTER_MONITOR_PASSWORD: not-a-real-password
            MONGODB_USER_ADMIN_USER: useradmin
            MONGODB_USER_ADMIN_PASSWORD: not-a-real-password
            PMM_SERVER_TOKEN: not-a-real-token
      - - 31
        - 32
        - |2
            crVersion: 1.21.1
      - - 50
        - 51
        - |2
              image: percona/percona-backup-mongodb:2.11.0
      - - 74
        - 74
        - |2
            secrets:
              users: ledger-users
            pmm:
              enabled: true
              image: percona/pmm-client:3.4.1
              serverHost: pmm.example.com
            logcollector:
              enabled: true
              image: percona/fluentbit:4.0.1
    to.yaml:
      like: psmdb-operator-step-every-sidecar/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.22.0
psmdb-operator-step-from-1-20:
  source: percona/percona-server-mongodb-operator v1.20.1 then v1.21.1, run against kube-apiserver 1.34
  summary: The operator moves from 1.20 with backups on.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-backup-task-and-pitr/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.20.1
      - - 31
        - 33
        - |2
            crVersion: 1.20.1
            image: percona/percona-server-mongodb:7.0.18-11
      - - 50
        - 51
        - |2
              image: percona/percona-backup-mongodb:2.9.1
    to.yaml:
      like: psmdb-operator-step-from-1-20/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.21.1
psmdb-operator-step-init-derived:
  source: percona/percona-server-mongodb-operator v1.21.1 then v1.22.0, run against kube-apiserver 1.34
  summary: The operator moves one minor and the init image is left to it.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-crversion-ahead-of-operator/from.yaml
      edits: []
    to.yaml:
      like: psmdb-init-pinned-to-what-runs/from.yaml
      edits: []
psmdb-operator-step-port-init-pinned-now:
  source: percona/percona-server-mongodb-operator v1.21.1 then v1.22.0, run against kube-apiserver 1.34
  summary: The operator moves on a registry with a port, and the init image gets pinned to what runs.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-operator-step-init-derived/to.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: mirror.example.com:5000/percona/percona-server-mongodb-operator:1.21.1
      - - 51
        - 51
        - |2
            initImage: mirror.example.com:5000/percona/percona-server-mongodb-operator:1.21.1
    to.yaml:
      like: psmdb-operator-step-port-init-pinned-now/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: mirror.example.com:5000/percona/percona-server-mongodb-operator:1.22.0
psmdb-operator-step-registry-port:
  source: percona/percona-server-mongodb-operator v1.21.1 then v1.22.0, run against kube-apiserver 1.34
  summary: The operator moves one minor on a registry that has a port.
  args: []
  verdict: null
  rules: []
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.initContainers.mongo-init.image.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-operator-step-port-init-pinned-now/from.yaml
      edits:
      - [51, 52, '']
    to.yaml:
      like: psmdb-operator-step-port-init-pinned-now/to.yaml
      edits:
      - [51, 52, '']
psmdb-operator-step-sharded-to-1-23:
  source: percona/percona-server-mongodb-operator v1.22.0 then b15af50 (calls itself 1.23.0), run against kube-apiserver 1.34
  summary: The operator moves to 1.23 under a sharded cluster with every sidecar.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-cfg, books/ledger-mongos, books/ledger-rs0]
  observed: ledger-cfg changed in spec.containers.pmm-client.env.PMM_AGENT_PRERUN_SCRIPT.value; ledger-mongos changed in spec.containers.pmm-client.env.PMM_AGENT_PRERUN_SCRIPT.value;
    ledger-rs0 changed in spec.containers.pmm-client.env.PMM_AGENT_PRERUN_SCRIPT.value.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-operator-step-every-sidecar/to.yaml
      edits:
      - - 49
        - 50
        - |2
            crVersion: 1.22.0
      - - 68
        - 69
        - |2
              image: percona/percona-backup-mongodb:2.12.0
    to.yaml:
      like: psmdb-operator-step-sharded-to-1-23/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.23.0
psmdb-operator-step-tag-and-digest:
  source: percona/percona-server-mongodb-operator v1.21.1 then v1.22.0, run against kube-apiserver 1.34
  summary: The operator, pinned by tag and digest, moves one minor.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.initContainers.mongo-init.image.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-operator-step-registry-port/to.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.21.1@sha256:5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a
    to.yaml:
      like: psmdb-operator-step-tag-and-digest/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.22.0@sha256:7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c7c
psmdb-operator-step-to-1-23:
  source: percona/percona-server-mongodb-operator v1.22.0 then b15af50 (calls itself 1.23.0), run against kube-apiserver 1.34
  summary: The operator moves to 1.23 and the resource stays.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-backup-task-and-pitr/from.yaml
      edits: []
    to.yaml:
      like: psmdb-operator-step-to-1-23/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.23.0
psmdb-operator-step-with-hidden:
  source: percona/percona-server-mongodb-operator v1.21.1 then v1.22.0, run against kube-apiserver 1.34
  summary: The operator moves under a set with hidden members and its own configuration.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-memory-with-every-member-kind/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.21.1
      - - 31
        - 32
        - |2
            crVersion: 1.21.1
      - - 38
        - 39
        - |2
              size: 3
      - [48, 63, '']
      - - 75
        - 75
        - |2
              configuration: "operationProfiling:\n  mode: slowOp\n  slowOpThresholdMs: 200\n"
      - - 77
        - 78
        - |2
              image: percona/percona-backup-mongodb:2.11.0
    to.yaml:
      like: psmdb-operator-step-with-hidden/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.22.0
psmdb-operator-two-ahead:
  source: percona/percona-server-mongodb-operator v1.22.0 then b15af50 (calls itself 1.23.0), run against kube-apiserver 1.34
  summary: The operator moves to 1.23 while crVersion stays at 1.21.
  args: [--max-lag, '2']
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-operator-step-to-1-23/from.yaml
      edits:
      - - 31
        - 32
        - |2
            crVersion: 1.21.1
      - - 50
        - 51
        - |2
              image: percona/percona-backup-mongodb:2.11.0
    to.yaml:
      like: psmdb-operator-two-ahead/from.yaml
      edits:
      - - 18
        - 19
        - |2
                  image: percona/percona-server-mongodb-operator:1.23.0
psmdb-own-certificate-renewed:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The user's own TLS Secrets get a new certificate.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in metadata.annotations.percona.com/ssl-hash, metadata.annotations.percona.com/ssl-internal-hash.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-application-user-added/from.yaml
      edits:
      - - 28
        - 29
        - |2
            name: ledger-tls
      - - 31
        - 32
        - |2
            ca.crt: ca
            tls.crt: certificate one
            tls.key: key one
          ---
          apiVersion: v1
          kind: Secret
          metadata:
            name: ledger-tls-internal
            namespace: books
          stringData:
            ca.crt: ca
            tls.crt: certificate one
            tls.key: key one
      - - 59
        - 59
        - |2
            secrets:
              ssl: ledger-tls
              sslInternal: ledger-tls-internal
    to.yaml:
      like: psmdb-own-certificate-renewed/from.yaml
      edits:
      - - 32
        - 34
        - |2
            tls.crt: certificate two
            tls.key: key two
      - - 42
        - 44
        - |2
            tls.crt: certificate two
            tls.key: key two
psmdb-pmm-on-with-credentials:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: Monitoring is switched on and the Secret holds its token.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.containers.pmm-client.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-application-user-added/from.yaml
      edits:
      - - 28
        - 29
        - |2
            name: ledger-users
      - - 31
        - 32
        - |2
            MONGODB_BACKUP_USER: backup
            MONGODB_BACKUP_PASSWORD: not-a-real-password
            MONGODB_DATABASE_ADMIN_USER: databaseadmin
            MONGODB_DATABASE_ADMIN_PASSWORD: not-a-real-password
            MONGODB_CLUSTER_ADMIN_USER: clusteradmin
            MONGODB_CLUSTER_ADMIN_PASSWORD: not-a-real-password
            MONGODB_CLUSTER_MONITOR_USER: clustermonitor
            MONGODB_CLUSTER_MONITOR_PASSWORD: not-a-real-password
            MONGODB_USER_ADMIN_USER: useradmin
            MONGODB_USER_ADMIN_PASSWORD: not-a-real-password
            PMM_SERVER_TOKEN: not-a-real-token
      - - 59
        - 59
        - |2
            secrets:
              users: ledger-users
    to.yaml:
      like: psmdb-pmm-on-with-credentials/from.yaml
      edits:
      - - 71
        - 71
        - |2
            pmm:
              enabled: true
              image: percona/pmm-client:3.4.1
              serverHost: pmm.example.com
psmdb-pmm-on-without-credentials:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: Monitoring is switched on but the Secret holds no token for it.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-pmm-on-with-credentials/from.yaml
      edits:
      - [41, 42, '']
    to.yaml:
      like: psmdb-pmm-on-with-credentials/to.yaml
      edits:
      - [41, 42, '']
psmdb-quantities-respelled:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The same CPU and memory are written in other units.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-operator-moves-to-mirror/from.yaml
      edits: []
    to.yaml:
      like: psmdb-quantities-respelled/from.yaml
      edits:
      - - 41
        - 43
        - |2
                  cpu: '0.5'
                  memory: 1024Mi
psmdb-resource-annotated:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The resource's own labels and annotations change.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-quantities-respelled/from.yaml
      edits: []
    to.yaml:
      like: psmdb-resource-annotated/from.yaml
      edits:
      - - 29
        - 29
        - |2
            labels:
              team: payments
            annotations:
              example.com/ticket: '481'
psmdb-routers-memory:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The routers' memory grows.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-mongos]
  observed: ledger-mongos changed in spec.containers.mongos.resources.requests, spec.initContainers.mongo-init.resources.requests.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-config-servers-memory/from.yaml
      edits: []
    to.yaml:
      like: psmdb-routers-memory/from.yaml
      edits:
      - - 66
        - 66
        - |2
                resources:
                  requests:
                    memory: 512Mi
psmdb-shard-added:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: A second shard is added, with certificates made by the operator itself.
  args: [--fact, cert-manager=false]
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed; ledger-rs1 was added.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-routers-memory/from.yaml
      edits: []
    to.yaml:
      like: psmdb-shard-added/from.yaml
      edits:
      - - 48
        - 48
        - |2
            - name: rs1
              size: 3
              resources:
                requests:
                  cpu: 500m
                  memory: 1Gi
              volumeSpec:
                persistentVolumeClaim:
                  resources:
                    requests:
                      storage: 10Gi
psmdb-sharding-switched-on:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: A replica set becomes a shard.
  args: [--fact, cert-manager=false]
  verdict: null
  rules: []
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.containers.mongod.args; ledger-cfg was added; ledger-mongos was added.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-resource-annotated/from.yaml
      edits: []
    to.yaml:
      like: psmdb-shard-added/from.yaml
      edits: []
psmdb-shards-reordered:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The same two shards are listed in the other order.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-shard-added/to.yaml
      edits: []
    to.yaml:
      like: psmdb-shards-reordered/from.yaml
      edits:
      - - 37
        - 38
        - |2
            - name: rs1
      - - 48
        - 49
        - |2
            - name: rs0
psmdb-storage-class-changes:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The volumes move to another class.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: 'The resource is accepted, then every reconciliation fails: the StatefulSet update is refused.'
  labelled: observed
  files:
    from.yaml:
      like: psmdb-sharding-switched-on/from.yaml
      edits:
      - - 25
        - 25
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: ssd
          provisioner: csi.example.com
          allowVolumeExpansion: true
          ---
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: nvme
          provisioner: csi.example.com
          allowVolumeExpansion: true
          ---
      - - 45
        - 45
        - |2
                  storageClassName: ssd
    to.yaml:
      like: psmdb-storage-class-changes/from.yaml
      edits:
      - - 59
        - 60
        - |2
                  storageClassName: nvme
psmdb-strategy-alone-changes:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: Only the update strategy changes.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-sharding-switched-on/from.yaml
      edits: []
    to.yaml:
      like: psmdb-strategy-alone-changes/from.yaml
      edits:
      - - 33
        - 34
        - |2
            updateStrategy: RollingUpdate
psmdb-tls-becomes-required:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: TLS becomes mandatory.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.containers.mongod.args.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-strategy-alone-changes/from.yaml
      edits: []
    to.yaml:
      like: psmdb-tls-becomes-required/from.yaml
      edits:
      - - 51
        - 51
        - |2
            tls:
              mode: requireTLS
psmdb-tls-off-without-flag:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: TLS is switched off without the unsafe flag.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The resource is accepted, then every reconciliation fails: TLS must be enabled.'
  labelled: observed
  files:
    from.yaml:
      like: psmdb-tls-becomes-required/from.yaml
      edits: []
    to.yaml:
      like: psmdb-tls-off-without-flag/from.yaml
      edits:
      - - 51
        - 51
        - |2
            tls:
              mode: disabled
psmdb-tolerations-reordered:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The same tolerations are listed in another order.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [books/ledger-rs0]
  observed: ledger-rs0 changed in spec.tolerations.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-tls-off-without-flag/from.yaml
      edits:
      - - 48
        - 48
        - |2
              tolerations:
              - key: pool
                operator: Equal
                value: db
                effect: NoSchedule
              - key: spot
                operator: Exists
    to.yaml:
      like: psmdb-tolerations-reordered/from.yaml
      edits:
      - - 49
        - 49
        - |2
              - key: spot
                operator: Exists
      - [53, 55, '']
psmdb-unmanaged-with-smart-update:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The cluster becomes unmanaged under SmartUpdate.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The resource is accepted, then every reconciliation fails: SmartUpdate is not allowed on unmanaged clusters,
    set updateStrategy to RollingUpdate or OnDelete.'
  labelled: observed
  files:
    from.yaml:
      like: psmdb-tls-off-without-flag/from.yaml
      edits: []
    to.yaml:
      like: psmdb-unmanaged-with-smart-update/from.yaml
      edits:
      - - 51
        - 51
        - |2
            unmanaged: true
psmdb-volume-grows:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The volumes grow with scaling switched on.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: no pod template changed; ledger-rs0 has larger claims and the same pods.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-storage-class-changes/from.yaml
      edits:
      - - 66
        - 66
        - |2
            storageScaling:
              enableVolumeScaling: true
    to.yaml:
      like: psmdb-volume-grows/from.yaml
      edits:
      - - 62
        - 63
        - |2
                      storage: 20Gi
psmdb-volume-grows-switch-off:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The volumes grow but scaling is not switched on.
  args: []
  verdict: null
  rules: [feature-gated]
  restarts: false
  restarted: []
  observed: no pod template changed.
  labelled: observed
  files:
    from.yaml:
      like: psmdb-storage-class-changes/from.yaml
      edits: []
    to.yaml:
      like: psmdb-volume-grows-switch-off/from.yaml
      edits:
      - - 62
        - 63
        - |2
                      storage: 20Gi
psmdb-volume-shrinks:
  source: percona/percona-server-mongodb-operator v1.22.0, run against kube-apiserver 1.34
  summary: The volumes shrink.
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  observed: 'The resource is accepted, then every reconciliation fails: requested storage (5Gi) is less than actual storage
    (10Gi).'
  labelled: observed
  files:
    from.yaml:
      like: psmdb-volume-grows/from.yaml
      edits: []
    to.yaml:
      like: psmdb-volume-shrinks/from.yaml
      edits:
      - - 62
        - 63
        - |2
                      storage: 5Gi
pxc-allow-unsafe-configurations:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The older allowUnsafeConfigurations switch is set, with sizes unchanged.
  args: []
  verdict: disruptive
  rules: [restart, outage]
  restarts: true
  restarted: [ember-db/ledger-haproxy, ember-db/ledger-pxc]
  observed: 'The switch also turned TLS off: the operator paused the cluster, which removed all five pods, and then started
    it again.'
  labelled: observed
  files:
    from.yaml:
      like: psmdb-operator-step-crversion-unset/to.yaml
      edits:
      - - 4
        - 6
        - |2
            name: pxc-operator
            namespace: pxc-system
      - - 10
        - 11
        - |2
                app.kubernetes.io/name: pxc-operator
      - - 14
        - 15
        - |2
                  app.kubernetes.io/name: pxc-operator
      - - 16
        - 16
        - |2
                serviceAccountName: pxc-operator
      - - 17
        - 19
        - |2
                - name: percona-xtradb-cluster-operator
                  image: percona/percona-xtradb-cluster-operator:1.19.0
      - - 21
        - 22
        - |2
                    value: ''
      - - 25
        - 27
        - |
          apiVersion: pxc.percona.com/v1
          kind: PerconaXtraDBCluster
      - - 29
        - 30
        - |2
            namespace: ember-db
      - - 31
        - 32
        - |2
            crVersion: 1.19.0
      - - 35
        - 37
        - |2
            pxc:
      - - 38
        - 42
        - |2
              image: percona/percona-xtradb-cluster:8.0.42-33.1
      - - 47
        - 50
        - |2
            haproxy:
              enabled: true
              size: 2
              image: percona/haproxy:2.8.17
    to.yaml:
      like: pxc-allow-unsafe-configurations/from.yaml
      edits:
      - - 48
        - 48
        - |2
            allowUnsafeConfigurations: true
pxc-backup-image:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: Only the backup image changes.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Ready at the new generation with both StatefulSet specs and all pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: pxc-allow-unsafe-configurations/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: surveys
            namespace: larch-db
      - - 48
        - 48
        - |2
            backup:
              image: percona/percona-xtrabackup:8.0.35-33.1
              storages:
                nightly:
                  type: filesystem
                  volume:
                    persistentVolumeClaim:
                      resources:
                        requests:
                          storage: 20Gi
              schedule:
              - name: daily
                schedule: 0 2 * * *
                keep: 5
                storageName: nightly
    to.yaml:
      like: pxc-backup-image/from.yaml
      edits:
      - - 49
        - 50
        - |2
              image: percona/percona-xtrabackup:8.0.35-34.1
pxc-backups-added:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: A backup storage and a daily schedule are added.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator registered the schedule; both StatefulSet specs and all pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: pxc-allow-unsafe-configurations/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: fleet
            namespace: heath-data
    to.yaml:
      like: pxc-backup-image/to.yaml
      edits:
      - - 29
        - 31
        - |2
            name: fleet
            namespace: heath-data
pxc-both-proxies:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: ProxySQL is enabled while HAProxy stays enabled.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: The state became error because only one of HAProxy and ProxySQL may be enabled.
  labelled: observed
  files:
    from.yaml:
      like: pxc-backups-added/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: claims
            namespace: vale-data
    to.yaml:
      like: pxc-both-proxies/from.yaml
      edits:
      - - 48
        - 48
        - |2
            proxysql:
              enabled: true
              size: 2
              image: percona/proxysql2:2.7.3-1.2
              volumeSpec:
                persistentVolumeClaim:
                  resources:
                    requests:
                      storage: 2Gi
pxc-config-dynamic-variable:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: max_connections, which MySQL can set at run time, changes in the configuration.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [ember-sql/orders-pxc]
  observed: The percona.com/configuration-hash pod annotation changed and the three members were replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-both-proxies/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: orders
            namespace: ember-sql
      - - 44
        - 44
        - |2
              configuration: |
                [mysqld]
                max_connections=500
    to.yaml:
      like: pxc-config-dynamic-variable/from.yaml
      edits:
      - - 46
        - 47
        - |2
                max_connections=800
pxc-cr-version:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: crVersion follows the operator from 1.18.0 to 1.19.0, with the images unchanged.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [jetty-db/fleet-haproxy, jetty-db/fleet-pxc]
  observed: The init image moved to 1.19.0 in the database and HAProxy pod templates and all five pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-backups-added/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: jetty-db
      - - 32
        - 33
        - |2
            crVersion: 1.18.0
    to.yaml:
      like: pxc-cr-version/from.yaml
      edits:
      - - 32
        - 33
        - |2
            crVersion: 1.19.0
pxc-custom-user:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: An application user is declared.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator created a password Secret and sent the user to a stand-in database; no pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-cr-version/to.yaml
      edits:
      - - 29
        - 31
        - |2
            name: assets
            namespace: grove-db
    to.yaml:
      like: pxc-custom-user/from.yaml
      edits:
      - - 48
        - 48
        - |2
            users:
            - name: reporting
              dbs:
              - sales
              hosts:
              - '%'
              grants:
              - SELECT
pxc-defaults-written-out:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: Pull policy, grace period, anti-affinity key, secret names and TLS are written out at their default values.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Ready at the new generation with both StatefulSet specs and all pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: pxc-custom-user/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: quotes
            namespace: delta-sql
    to.yaml:
      like: pxc-defaults-written-out/from.yaml
      edits:
      - - 44
        - 44
        - |2
              imagePullPolicy: Always
              autoRecovery: true
              gracePeriod: 600
              affinity:
                antiAffinityTopologyKey: kubernetes.io/hostname
      - - 48
        - 48
        - |2
              imagePullPolicy: Always
              gracePeriod: 30
            secretsName: quotes-secrets
            sslSecretName: quotes-ssl
            tls:
              enabled: true
pxc-env-secret:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: A value changes in the Secret that supplies environment variables to the database members.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [ridge-data/events-pxc]
  observed: The percona.com/env-secret-config-hash pod annotation changed and the three members were replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-defaults-written-out/from.yaml
      edits:
      - - 26
        - 26
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: sql-env
            namespace: ridge-data
          type: Opaque
          stringData:
            TZ: UTC
          ---
      - - 29
        - 31
        - |2
            name: events
            namespace: ridge-data
      - - 44
        - 44
        - |2
              envVarsSecret: sql-env
    to.yaml:
      like: pxc-env-secret/from.yaml
      edits:
      - - 33
        - 34
        - |2
            TZ: Europe/Paris
pxc-haproxy-config:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: One value in the HAProxy configuration changes.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [grove-sql/rosters-haproxy]
  observed: The configuration hash of the HAProxy pods changed and only they were replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-defaults-written-out/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: rosters
            namespace: grove-sql
      - - 48
        - 48
        - |2
              configuration: |
                global
                  maxconn 2048
                defaults
                  mode tcp
                  timeout client 28800s
    to.yaml:
      like: pxc-haproxy-config/from.yaml
      edits:
      - - 50
        - 51
        - |2
                  maxconn 4096
pxc-haproxy-scale-up:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: HAProxy grows from two replicas to three.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: One HAProxy pod was added and every existing pod kept its uid.
  labelled: observed
  files:
    from.yaml:
      like: pxc-defaults-written-out/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: orders
            namespace: upland-sql
    to.yaml:
      like: pxc-haproxy-scale-up/from.yaml
      edits:
      - - 46
        - 47
        - |2
              size: 3
pxc-haproxy-service:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The primary HAProxy service becomes a load balancer and gains an annotation.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The Service changed type and gained the annotation; both StatefulSet specs and all pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: pxc-allow-unsafe-configurations/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: marsh-sql
    to.yaml:
      like: pxc-haproxy-service/from.yaml
      edits:
      - - 48
        - 48
        - |2
              exposePrimary:
                enabled: true
                type: LoadBalancer
                annotations:
                  example.com/internal: 'true'
pxc-image-patch:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The database image moves to a later 8.0 build.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [amber-sql/routes-pxc]
  observed: The pxc container's image changed and the operator deleted the three members in turn, primary last.
  labelled: observed
  files:
    from.yaml:
      like: pxc-haproxy-service/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: routes
            namespace: amber-sql
    to.yaml:
      like: pxc-image-patch/from.yaml
      edits:
      - - 38
        - 39
        - |2
              image: percona/percona-xtradb-cluster:8.0.44-35.1
pxc-log-collector-enabled:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The log collector is enabled.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [marsh-data/fleet-pxc]
  observed: Two log containers were added to the database pod template and the three members were replaced; HAProxy was untouched.
  labelled: observed
  files:
    from.yaml:
      like: pxc-cr-version/to.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: marsh-data
    to.yaml:
      like: pxc-log-collector-enabled/from.yaml
      edits:
      - - 48
        - 48
        - |2
            logcollector:
              enabled: true
              image: percona/fluentbit:4.0.1-1
pxc-monitoring-disabled-edit:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The PMM image and server change while PMM is disabled.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Ready at the new generation with both StatefulSet specs and all pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: pxc-log-collector-enabled/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: stock
            namespace: larch-data
      - - 48
        - 48
        - |2
            pmm:
              enabled: false
              image: percona/pmm-client:2.44.1-1
              serverHost: monitoring-old
    to.yaml:
      like: pxc-monitoring-disabled-edit/from.yaml
      edits:
      - - 50
        - 52
        - |2
              image: percona/pmm-client:3.5.0
              serverHost: monitoring-service
pxc-monitoring-enabled:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: PMM is enabled, and the users Secret holds a server token.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [jetty-data/rosters-haproxy, jetty-data/rosters-pxc]
  observed: A pmm-client container was added to the database and HAProxy pod templates and all five pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-env-secret/to.yaml
      edits:
      - - 29
        - 31
        - |2
            name: rosters-secrets
            namespace: jetty-data
      - - 33
        - 34
        - |2
            root: invented-root-1
            xtrabackup: invented-xtrabackup-1
            monitor: invented-monitor-1
            proxyadmin: invented-proxyadmin-1
            operator: invented-operator-1
            replication: invented-replication-1
            pmmservertoken: invented-token-1
      - - 38
        - 40
        - |2
            name: rosters
            namespace: jetty-data
      - [53, 54, '']
    to.yaml:
      like: pxc-monitoring-enabled/from.yaml
      edits:
      - - 63
        - 63
        - |2
            pmm:
              enabled: true
              image: percona/pmm-client:3.5.0
              serverHost: monitoring-service
pxc-on-delete-image-change:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The database image changes under the OnDelete strategy.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The pod template took the new image, no pod was replaced, and the state stayed initializing.
  labelled: observed
  files:
    from.yaml:
      like: pxc-log-collector-enabled/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: events
            namespace: tundra-data
      - - 33
        - 34
        - |2
            updateStrategy: OnDelete
    to.yaml:
      like: pxc-on-delete-image-change/from.yaml
      edits:
      - - 38
        - 39
        - |2
              image: percona/percona-xtradb-cluster:8.0.44-35.1
pxc-operator-1-18-to-1-19:
  source: percona/percona-xtradb-cluster-operator v1.18.0 then v1.19.0, run against kube-apiserver 1.34
  summary: Only the operator moves, from 1.18.0 to 1.19.0, and crVersion stays.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The new operator reconciled several times with both StatefulSet specs and all pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: pxc-defaults-written-out/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: percona/percona-xtradb-cluster-operator:1.18.0
      - - 30
        - 31
        - |2
            namespace: ridge-db
      - - 32
        - 33
        - |2
            crVersion: 1.18.0
      - - 47
        - 48
        - |2
              image: percona/haproxy:2.8.15
    to.yaml:
      like: pxc-operator-1-18-to-1-19/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: percona/percona-xtradb-cluster-operator:1.19.0
pxc-operator-log-level:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The log level in the operator environment changes.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The restarted operator reconciled several times with both StatefulSet specs and all pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: pxc-log-collector-enabled/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: tickets
            namespace: prairie-db
    to.yaml:
      like: pxc-operator-log-level/from.yaml
      edits:
      - - 25
        - 25
        - |2
                  - name: LOG_LEVEL
                    value: DEBUG
pxc-operator-mirrored:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The same operator release is pulled from a mirror.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [marsh-db/billing-haproxy, marsh-db/billing-pxc]
  observed: The init image followed the operator's new address in the database and HAProxy pod templates and all five pods
    were replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-operator-log-level/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: billing
            namespace: marsh-db
    to.yaml:
      like: pxc-operator-mirrored/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: mirror.example.com/percona/percona-xtradb-cluster-operator:1.19.0
pxc-operator-password:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The operator password changes in the users Secret.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator sent the new password to a stand-in database and updated its internal Secret; no pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-monitoring-enabled/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: fleet-secrets
            namespace: quarry-data
      - [39, 40, '']
      - - 44
        - 46
        - |2
            name: fleet
            namespace: quarry-data
      - - 63
        - 63
        - |2
            secretsName: fleet-secrets
    to.yaml:
      like: pxc-operator-password/from.yaml
      edits:
      - - 37
        - 38
        - |2
            operator: invented-operator-2
pxc-operator-upgrade-with-sidecars:
  source: percona/percona-xtradb-cluster-operator v1.18.0 then v1.19.0, run against kube-apiserver 1.34
  summary: Only the operator moves from 1.18.0 to 1.19.0, in a cluster with PMM, the log collector, a memory limit and its
    own configuration.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The new operator reconciled several times with both StatefulSet specs and all pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: pxc-monitoring-enabled/to.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: percona/percona-xtradb-cluster-operator:1.18.0
      - - 29
        - 31
        - |2
            name: parcels-secrets
            namespace: upland-db
      - - 44
        - 46
        - |2
            name: parcels
            namespace: upland-db
      - - 47
        - 48
        - |2
            crVersion: 1.18.0
      - - 59
        - 59
        - |2
              configuration: |
                [mysqld]
                max_connections=500
              resources:
                limits:
                  memory: 2Gi
      - - 62
        - 63
        - |2
              image: percona/haproxy:2.8.15
      - - 65
        - 66
        - |2
              image: percona/pmm-client:3.3.1
      - - 67
        - 67
        - |2
            logcollector:
              enabled: true
              image: percona/fluentbit:4.0.1
    to.yaml:
      like: pxc-operator-upgrade-with-sidecars/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: percona/percona-xtradb-cluster-operator:1.19.0
pxc-pod-annotation-added:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: A pod annotation is added to the database members.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [jetty-sql/ledger-pxc]
  observed: The annotation appeared on the pod template and the three members were replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-haproxy-service/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: jetty-sql
    to.yaml:
      like: pxc-pod-annotation-added/from.yaml
      edits:
      - - 44
        - 44
        - |2
              annotations:
                example.com/scrape: 'true'
pxc-pod-metadata-removed:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: A pod label and a pod annotation are removed from the database members.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Ready at the new generation, but the label and annotation stayed on the pod template and no pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-pod-annotation-added/to.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: knoll-sql
      - - 44
        - 44
        - |2
              labels:
                team: payments
                tier: gold
      - - 46
        - 46
        - |2
                example.com/tier: gold
    to.yaml:
      like: pxc-pod-metadata-removed/from.yaml
      edits:
      - [46, 47, '']
      - [49, 50, '']
pxc-proxysql-tls-renewed:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The certificate in the TLS Secret is replaced in a cluster that uses ProxySQL.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [amber-db/rosters-proxysql, amber-db/rosters-pxc]
  observed: The percona.com/ssl-hash annotation changed on the database and ProxySQL pod templates and all five pods were
    replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-both-proxies/to.yaml
      edits:
      - - 26
        - 26
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: sql-tls
            namespace: amber-db
          type: kubernetes.io/tls
          stringData:
            ca.crt: placeholder authority
            tls.crt: placeholder certificate 1
            tls.key: placeholder key 1
          ---
          apiVersion: v1
          kind: Secret
          metadata:
            name: sql-tls-internal
            namespace: amber-db
          type: kubernetes.io/tls
          stringData:
            ca.crt: placeholder authority
            tls.crt: placeholder certificate 1
            tls.key: placeholder key 1
          ---
      - - 29
        - 31
        - |2
            name: rosters
            namespace: amber-db
      - [44, 48, '']
      - - 57
        - 57
        - |2
            sslSecretName: sql-tls
            sslInternalSecretName: sql-tls-internal
    to.yaml:
      like: pxc-proxysql-tls-renewed/from.yaml
      edits:
      - - 34
        - 36
        - |2
            tls.crt: placeholder certificate 2
            tls.key: placeholder key 2
pxc-resource-labels-annotations:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: A label and an annotation are added to the resource itself.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Several further reconciles left both StatefulSet specs and all pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: pxc-operator-mirrored/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: inlet-sql
    to.yaml:
      like: pxc-resource-labels-annotations/from.yaml
      edits:
      - - 31
        - 31
        - |2
            labels:
              team: payments
            annotations:
              example.com/cost-centre: '4410'
pxc-root-password:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The root password changes in the users Secret.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator sent the new password to a stand-in database and updated its internal Secret; no pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-operator-password/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: orders-secrets
            namespace: north-data
      - - 43
        - 45
        - |2
            name: orders
            namespace: north-data
      - - 62
        - 63
        - |2
            secretsName: orders-secrets
    to.yaml:
      like: pxc-root-password/from.yaml
      edits:
      - - 33
        - 34
        - |2
            root: invented-root-2
pxc-scale-up:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The database grows from three members to five.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Two members were added and every existing pod kept its uid.
  labelled: observed
  files:
    from.yaml:
      like: pxc-log-collector-enabled/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: ridge-sql
    to.yaml:
      like: pxc-scale-up/from.yaml
      edits:
      - - 37
        - 38
        - |2
              size: 5
pxc-size-even:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The database grows from three members to four without the unsafe flag.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: The state became error with "PXC size must be an odd number" and the StatefulSet was unchanged.
  labelled: observed
  files:
    from.yaml:
      like: pxc-scale-up/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: events
            namespace: tundra-sql
    to.yaml:
      like: pxc-size-even/from.yaml
      edits:
      - - 37
        - 38
        - |2
              size: 4
pxc-storage-grow:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The volume grows with volume expansion enabled, on a class that allows it.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The claims grew and the StatefulSet was deleted and recreated around the same pods.
  labelled: observed
  files:
    from.yaml:
      like: pxc-image-patch/from.yaml
      edits:
      - - 26
        - 26
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: elastic
          provisioner: disk.csi.example.com
          allowVolumeExpansion: true
          ---
      - - 30
        - 31
        - |2
            namespace: wharf-sql
      - - 44
        - 44
        - |2
                  storageClassName: elastic
      - - 48
        - 48
        - |2
            enableVolumeExpansion: true
    to.yaml:
      like: pxc-storage-grow/from.yaml
      edits:
      - - 50
        - 51
        - |2
                      storage: 20Gi
pxc-storage-grow-fixed-class:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The volume grows with volume expansion enabled, on a class that does not allow it.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: The claim update was refused, and the operator wrote the old size back into the resource and returned to ready.
  labelled: observed
  files:
    from.yaml:
      like: pxc-storage-grow/from.yaml
      edits:
      - - 29
        - 30
        - |2
            name: fixed
      - - 31
        - 32
        - |
          allowVolumeExpansion: false
      - - 36
        - 38
        - |2
            name: stock
            namespace: amber-data
      - - 51
        - 52
        - |2
                  storageClassName: fixed
    to.yaml:
      like: pxc-storage-grow-fixed-class/from.yaml
      edits:
      - - 50
        - 51
        - |2
                      storage: 20Gi
pxc-storage-grow-without-flag:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The volume grows while enableVolumeExpansion is unset.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Ready at the new generation with no error, but the claims and the claim template kept the old size.
  labelled: observed
  files:
    from.yaml:
      like: pxc-storage-grow/from.yaml
      edits:
      - - 36
        - 38
        - |2
            name: mail
            namespace: yard-sql
      - [56, 57, '']
    to.yaml:
      like: pxc-storage-grow-without-flag/from.yaml
      edits:
      - - 50
        - 51
        - |2
                      storage: 20Gi
pxc-storage-shrink:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The volume request is halved.
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  observed: The operator logged that the request is below the actual size, wrote the old size back into the resource and returned
    to ready.
  labelled: observed
  files:
    from.yaml:
      like: pxc-storage-grow/from.yaml
      edits:
      - - 36
        - 38
        - |2
            name: search
            namespace: birch-data
    to.yaml:
      like: pxc-storage-shrink/from.yaml
      edits:
      - - 50
        - 51
        - |2
                      storage: 5Gi
pxc-tls-certificate-renewed:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The certificate in the TLS Secret is replaced under the same name.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [delta-data/ledger-pxc]
  observed: The percona.com/ssl-hash pod annotation changed and the three members were replaced; HAProxy was untouched.
  labelled: observed
  files:
    from.yaml:
      like: pxc-proxysql-tls-renewed/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: delta-data
      - - 41
        - 42
        - |2
            namespace: delta-data
      - - 51
        - 53
        - |2
            name: ledger
            namespace: delta-data
      - - 66
        - 67
        - |2
            haproxy:
      - - 69
        - 75
        - |2
              image: percona/haproxy:2.8.17
    to.yaml:
      like: pxc-tls-certificate-renewed/from.yaml
      edits:
      - - 34
        - 36
        - |2
            tls.crt: placeholder certificate 2
            tls.key: placeholder key 2
pxc-tls-off:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: TLS is switched off with the unsafe flag.
  args: []
  verdict: disruptive
  rules: [restart, outage]
  restarts: true
  restarted: [fjord-data/claims-haproxy, fjord-data/claims-pxc]
  observed: The operator paused the cluster, which removed all five pods, and then started it again without TLS.
  labelled: observed
  files:
    from.yaml:
      like: pxc-both-proxies/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: fjord-data
    to.yaml:
      like: pxc-tls-off/from.yaml
      edits:
      - - 48
        - 48
        - |2
            tls:
              enabled: false
            unsafeFlags:
              tls: true
pxc-tolerations-reordered:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: Two tolerations of the database members swap places.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [prairie-sql/routes-pxc]
  observed: The new order was copied to the pod template and the three members were replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-image-patch/from.yaml
      edits:
      - - 30
        - 31
        - |2
            namespace: prairie-sql
      - - 44
        - 44
        - |2
              tolerations:
              - key: dedicated
                operator: Equal
                value: data
                effect: NoSchedule
              - key: example.com/spot
                operator: Exists
                effect: NoSchedule
    to.yaml:
      like: pxc-tolerations-reordered/from.yaml
      edits:
      - - 45
        - 45
        - |2
              - key: example.com/spot
                operator: Exists
                effect: NoSchedule
      - [48, 51, '']
pxc-update-strategy:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The update strategy changes from SmartUpdate to RollingUpdate.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Only the StatefulSet's updateStrategy changed; no pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: pxc-tls-off/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: surveys
            namespace: shoal-data
    to.yaml:
      like: pxc-update-strategy/from.yaml
      edits:
      - - 33
        - 34
        - |2
            updateStrategy: RollingUpdate
pxc-xtrabackup-password:
  source: percona/percona-xtradb-cluster-operator v1.19.0, run against kube-apiserver 1.34
  summary: The xtrabackup password changes in the users Secret.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [oasis-data/claims-pxc]
  observed: The operator sent the new password to a stand-in database, stamped last-applied-secret on the pod template and
    replaced the three members.
  labelled: observed
  files:
    from.yaml:
      like: pxc-root-password/from.yaml
      edits:
      - - 29
        - 31
        - |2
            name: claims-secrets
            namespace: oasis-data
      - - 43
        - 45
        - |2
            name: claims
            namespace: oasis-data
      - - 62
        - 63
        - |2
            secretsName: claims-secrets
    to.yaml:
      like: pxc-xtrabackup-password/from.yaml
      edits:
      - - 34
        - 35
        - |2
            xtrabackup: invented-xtrabackup-2
rabbitmq-affinity:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: A node affinity is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [yard-queues/rosters-server]
  observed: The affinity appeared in the pod template and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: cnpg-pull-secret/from.yaml
      edits:
      - - 4
        - 8
        - |2
            name: rabbitmq-cluster-operator
            namespace: rabbitmq-system
      - - 12
        - 13
        - |2
                app.kubernetes.io/name: rabbitmq-cluster-operator
      - - 16
        - 17
        - |2
                  app.kubernetes.io/name: rabbitmq-cluster-operator
      - - 18
        - 18
        - |2
                serviceAccountName: rabbitmq-cluster-operator
      - - 19
        - 21
        - |2
                - name: operator
                  image: ghcr.io/rabbitmq/cluster-operator:2.22.3
      - - 22
        - 24
        - |2
                  - name: OPERATOR_NAMESPACE
                    value: rabbitmq-system
      - - 25
        - 27
        - |
          apiVersion: rabbitmq.com/v1beta1
          kind: RabbitmqCluster
      - - 29
        - 30
        - |2
            namespace: yard-queues
      - - 31
        - 35
        - |2
            replicas: 3
            image: rabbitmq:4.2.6-management
            persistence:
              storage: 10Gi
    to.yaml:
      like: rabbitmq-affinity/from.yaml
      edits:
      - - 34
        - 34
        - |2
            affinity:
              nodeAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  nodeSelectorTerms:
                  - matchExpressions:
                    - key: example.com/pool
                      operator: In
                      values:
                      - brokers
rabbitmq-config-reordered:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: Two lines of additionalConfig swap places.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [heath-queues/rosters-server]
  observed: The operator stamped rabbitmq.com/lastRestartAt on the pod template and all pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-affinity/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: heath-queues
      - - 34
        - 34
        - |2
            rabbitmq:
              additionalConfig: |
                channel_max = 1024
                consumer_timeout = 3600000
    to.yaml:
      like: rabbitmq-config-reordered/from.yaml
      edits:
      - - 36
        - 36
        - |2
                consumer_timeout = 3600000
      - [37, 38, '']
rabbitmq-config-value:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: One value in additionalConfig changes.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [ember-queues/parcels-server]
  observed: The operator stamped rabbitmq.com/lastRestartAt on the pod template and all pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-config-reordered/to.yaml
      edits:
      - - 27
        - 29
        - |2
            name: parcels
            namespace: ember-queues
      - - 36
        - 36
        - |2
                channel_max = 1024
      - [37, 38, '']
    to.yaml:
      like: rabbitmq-config-value/from.yaml
      edits:
      - - 36
        - 37
        - |2
                channel_max = 2048
rabbitmq-config-whitespace:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: additionalConfig gains a blank line and different spacing around the equals signs.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Reconciled to the new generation with no restart stamp and the pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-config-value/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: events
            namespace: fjord-queues
    to.yaml:
      like: rabbitmq-config-whitespace/from.yaml
      edits:
      - - 36
        - 38
        - |2
                channel_max=1024

                consumer_timeout   =   3600000
rabbitmq-defaults-written-out:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: Resources, service type, grace period and start delay are written out at their default values.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Reconciled with the StatefulSet spec and pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-affinity/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: quotes
            namespace: delta-queues
    to.yaml:
      like: rabbitmq-defaults-written-out/from.yaml
      edits:
      - - 34
        - 34
        - |2
            resources:
              requests:
                cpu: '1'
                memory: 2Gi
              limits:
                cpu: '2'
                memory: 2Gi
            service:
              type: ClusterIP
            terminationGracePeriodSeconds: 604800
            delayStartSeconds: 30
rabbitmq-env-config-substitution:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: envConfig is given a shell command substitution.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: The API server refused the update under the CRD's validation rule on envConfig.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-affinity/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: knoll-queues
    to.yaml:
      like: rabbitmq-env-config-substitution/from.yaml
      edits:
      - - 34
        - 34
        - |2
            rabbitmq:
              envConfig: |
                RABBITMQ_LOG_BASE=/var/log/$(hostname)
rabbitmq-grace-period:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The termination grace period is shortened.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [quarry-brokers/assets-server]
  observed: The grace period and preStop command in the pod template changed and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-env-config-substitution/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: assets
            namespace: quarry-brokers
    to.yaml:
      like: rabbitmq-grace-period/from.yaml
      edits:
      - - 34
        - 34
        - |2
            terminationGracePeriodSeconds: 3600
rabbitmq-image-patch:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The broker image moves one patch release.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [amber-queues/routes-server]
  observed: The image of the rabbitmq and setup containers changed and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-grace-period/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: routes
            namespace: amber-queues
      - - 31
        - 32
        - |2
            image: rabbitmq:4.2.5-management
    to.yaml:
      like: rabbitmq-image-patch/from.yaml
      edits:
      - - 31
        - 32
        - |2
            image: rabbitmq:4.2.6-management
rabbitmq-legacy-probe-annotation:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The annotation that selects the older startup probe is added to the resource.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [quarry-queues/rosters-server]
  observed: The startup probe changed from httpGet to exec and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-env-config-substitution/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: quarry-queues
    to.yaml:
      like: rabbitmq-legacy-probe-annotation/from.yaml
      edits:
      - - 29
        - 29
        - |2
            annotations:
              rabbitmq.com/legacy-startup-probe: 'true'
rabbitmq-on-delete-image-change:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The image changes while the override sets the OnDelete strategy.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The pod template took the new image, but no pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-image-patch/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: events
            namespace: wharf-brokers
      - - 34
        - 34
        - |2
            override:
              statefulSet:
                spec:
                  updateStrategy:
                    type: OnDelete
    to.yaml:
      like: rabbitmq-on-delete-image-change/from.yaml
      edits:
      - - 31
        - 32
        - |2
            image: rabbitmq:4.2.6-management
rabbitmq-operator-2-21-to-2-22:
  source: rabbitmq/cluster-operator v2.21.1 then v2.22.3, run against kube-apiserver 1.34
  summary: Only the operator moves, from 2.21.1 to 2.22.3.
  args: [--fact, cert-manager=true]
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [heath-mq/routes-server]
  observed: The startup probe changed from exec to httpGet and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-image-patch/to.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: ghcr.io/rabbitmq/cluster-operator:2.21.1
      - - 28
        - 29
        - |2
            namespace: heath-mq
    to.yaml:
      like: rabbitmq-operator-2-21-to-2-22/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: ghcr.io/rabbitmq/cluster-operator:2.22.3
rabbitmq-operator-controls-image:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The default image changes while CONTROL_RABBITMQ_IMAGE is true.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [ember-mq/tickets-server]
  observed: The operator overwrote spec.image and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-operator-2-21-to-2-22/to.yaml
      edits:
      - - 23
        - 23
        - |2
                  - name: DEFAULT_RABBITMQ_IMAGE
                    value: rabbitmq:4.2.5-management
                  - name: CONTROL_RABBITMQ_IMAGE
                    value: 'true'
      - - 27
        - 29
        - |2
            name: tickets
            namespace: ember-mq
      - [31, 32, '']
    to.yaml:
      like: rabbitmq-operator-controls-image/from.yaml
      edits:
      - - 24
        - 25
        - |2
                    value: rabbitmq:4.2.6-management
rabbitmq-operator-default-image:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The default image in the operator environment changes while the resource names no image.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The resource kept the image written into it at creation; the StatefulSet spec and pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-operator-controls-image/from.yaml
      edits:
      - [25, 27, '']
      - - 31
        - 33
        - |2
            name: mail
            namespace: delta-mq
    to.yaml:
      like: rabbitmq-operator-default-image/from.yaml
      edits:
      - - 24
        - 25
        - |2
                    value: rabbitmq:4.2.6-management
rabbitmq-operator-upgrade-legacy-probe:
  source: rabbitmq/cluster-operator v2.21.1 then v2.22.3, run against kube-apiserver 1.34
  summary: Only the operator moves from 2.21.1 to 2.22.3, with the legacy startup probe annotation already set.
  args: [--fact, cert-manager=true]
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [inlet-mq/events-server]
  observed: The text of the exec startup probe changed and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-operator-2-21-to-2-22/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: events
            namespace: inlet-mq
            annotations:
              rabbitmq.com/legacy-startup-probe: 'true'
      - - 31
        - 32
        - |2
            image: rabbitmq:4.1.3-management
    to.yaml:
      like: rabbitmq-operator-upgrade-legacy-probe/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: ghcr.io/rabbitmq/cluster-operator:2.22.3
rabbitmq-operator-upgrade-paused:
  source: rabbitmq/cluster-operator v2.21.1 then v2.22.3, run against kube-apiserver 1.34
  summary: The operator moves from 2.21.1 to 2.22.3 while the resource carries the pause label.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The new operator logged that it was not reconciling, and the StatefulSet and pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-operator-2-21-to-2-22/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: ledger
            namespace: jetty-mq
            labels:
              rabbitmq.com/pauseReconciliation: 'true'
    to.yaml:
      like: rabbitmq-operator-upgrade-paused/from.yaml
      edits:
      - - 19
        - 20
        - |2
                  image: ghcr.io/rabbitmq/cluster-operator:2.22.3
rabbitmq-override-service-account:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The override names its own service account.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The validating webhook refused the update: serviceAccountName cannot be overridden.'
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-operator-2-21-to-2-22/to.yaml
      edits:
      - - 27
        - 29
        - |2
            name: mail
            namespace: oasis-brokers
    to.yaml:
      like: rabbitmq-override-service-account/from.yaml
      edits:
      - - 34
        - 34
        - |2
            override:
              statefulSet:
                spec:
                  template:
                    spec:
                      containers: []
                      serviceAccountName: broker-identity
rabbitmq-paused-image-change:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The pause label is added together with a new image.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator logged that it was not reconciling, and the StatefulSet and pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-image-patch/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: quotes
            namespace: prairie-brokers
    to.yaml:
      like: rabbitmq-paused-image-change/from.yaml
      edits:
      - - 29
        - 29
        - |2
            labels:
              rabbitmq.com/pauseReconciliation: 'true'
      - - 31
        - 32
        - |2
            image: rabbitmq:4.2.6-management
rabbitmq-plugin-mqtt:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The MQTT plugin, which listens on a port, is enabled.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [marsh-queues/parcels-server]
  observed: Container port 1883 was added to the pod template and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-override-service-account/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: parcels
            namespace: marsh-queues
      - - 34
        - 34
        - |2
            rabbitmq:
              additionalPlugins:
              - rabbitmq_shovel
    to.yaml:
      like: rabbitmq-plugin-mqtt/from.yaml
      edits:
      - - 37
        - 37
        - |2
              - rabbitmq_mqtt
rabbitmq-plugin-shovel:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The shovel plugins, which open no port, are enabled.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator ran rabbitmq-plugins set in the running pods and left the StatefulSet spec unchanged.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-defaults-written-out/from.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: larch-queues
    to.yaml:
      like: rabbitmq-plugin-shovel/from.yaml
      edits:
      - - 34
        - 34
        - |2
            rabbitmq:
              additionalPlugins:
              - rabbitmq_shovel
              - rabbitmq_shovel_management
rabbitmq-pod-annotation-added:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: Pod annotations are added through the StatefulSet override.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [ridge-queues/ledger-server]
  observed: The annotations appeared on the pod template and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-plugin-shovel/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: ledger
            namespace: ridge-queues
    to.yaml:
      like: rabbitmq-pod-annotation-added/from.yaml
      edits:
      - - 34
        - 34
        - |2
            override:
              statefulSet:
                spec:
                  template:
                    metadata:
                      annotations:
                        example.com/scrape: 'true'
                        example.com/tier: gold
rabbitmq-pod-annotation-removed:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: One pod annotation is removed from the StatefulSet override.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Reconciled to the new generation, but the annotation stayed on the pod template and no pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-pod-annotation-added/to.yaml
      edits:
      - - 27
        - 29
        - |2
            name: claims
            namespace: shoal-queues
    to.yaml:
      like: rabbitmq-pod-annotation-removed/from.yaml
      edits:
      - [41, 42, '']
rabbitmq-post-deploy-switches:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: skipPostDeploySteps is switched on.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Reconciled to the new generation with the StatefulSet spec and pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-pod-annotation-added/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: parcels
            namespace: ridge-brokers
    to.yaml:
      like: rabbitmq-post-deploy-switches/from.yaml
      edits:
      - - 34
        - 34
        - |2
            skipPostDeploySteps: true
rabbitmq-resource-labels-annotations:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: A label and an annotation are added to the resource itself.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Both were copied to the StatefulSet's own metadata; the pod template and pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-post-deploy-switches/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: billing
            namespace: prairie-queues
    to.yaml:
      like: rabbitmq-resource-labels-annotations/from.yaml
      edits:
      - - 29
        - 29
        - |2
            labels:
              team: payments
            annotations:
              example.com/cost-centre: '4410'
rabbitmq-scale-five-to-three:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: Replicas drop from five to three.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: ReconcileSuccess became False with "Cluster Scale down not supported" and five pods remained.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-resource-labels-annotations/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: stock
            namespace: cedar-brokers
      - - 30
        - 31
        - |2
            replicas: 5
    to.yaml:
      like: rabbitmq-scale-five-to-three/from.yaml
      edits:
      - - 30
        - 31
        - |2
            replicas: 3
rabbitmq-scale-to-zero:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: Replicas drop from three to zero.
  args: []
  verdict: disruptive
  rules: [outage]
  restarts: null
  observed: The StatefulSet went to zero replicas and every pod was removed.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-scale-five-to-three/to.yaml
      edits:
      - - 27
        - 29
        - |2
            name: tickets
            namespace: delta-brokers
    to.yaml:
      like: rabbitmq-scale-to-zero/from.yaml
      edits:
      - - 30
        - 31
        - |2
            replicas: 0
rabbitmq-scale-up:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: Replicas rise from three to five.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: Two pods were added and the first three kept their uids.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-scale-to-zero/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: fleet
            namespace: birch-brokers
    to.yaml:
      like: rabbitmq-scale-up/from.yaml
      edits:
      - - 30
        - 31
        - |2
            replicas: 5
rabbitmq-service-load-balancer:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The client service becomes a load balancer and gains an annotation.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The Service changed type and gained the annotation; the StatefulSet spec and pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-scale-up/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: search
            namespace: vale-queues
    to.yaml:
      like: rabbitmq-service-load-balancer/from.yaml
      edits:
      - - 34
        - 34
        - |2
            service:
              type: LoadBalancer
              annotations:
                example.com/internal: 'true'
rabbitmq-start-delay:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The start delay is set to zero.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [amber-mq/orders-server]
  observed: The command of the setup container changed and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-service-load-balancer/from.yaml
      edits:
      - - 27
        - 29
        - |2
            name: orders
            namespace: amber-mq
    to.yaml:
      like: rabbitmq-start-delay/from.yaml
      edits:
      - - 34
        - 34
        - |2
            delayStartSeconds: 0
rabbitmq-storage-class:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The storage class changes.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: Reconciled successfully to the new generation, but the claim template and claims kept the old class.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-operator-2-21-to-2-22/to.yaml
      edits:
      - - 24
        - 24
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: elastic
          provisioner: disk.csi.example.com
          allowVolumeExpansion: true
          ---
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: elastic-fast
          provisioner: disk.csi.example.com
          allowVolumeExpansion: true
          ---
      - - 28
        - 29
        - |2
            namespace: inlet-brokers
      - - 34
        - 34
        - |2
              storageClassName: elastic
    to.yaml:
      like: rabbitmq-storage-class/from.yaml
      edits:
      - - 48
        - 49
        - |2
              storageClassName: elastic-fast
rabbitmq-storage-grow:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The volume grows on a class that allows expansion.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The claims grew and the StatefulSet was deleted and recreated around the same pods.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-storage-class/from.yaml
      edits:
      - [31, 38, '']
      - - 42
        - 43
        - |2
            namespace: fjord-brokers
    to.yaml:
      like: rabbitmq-storage-grow/from.yaml
      edits:
      - - 40
        - 41
        - |2
              storage: 20Gi
rabbitmq-storage-grow-fixed-class:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The volume grows on a class that does not allow expansion.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: The operator deleted the StatefulSet, was refused the claim update, and left the pods running with no StatefulSet.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-scale-five-to-three/to.yaml
      edits:
      - - 24
        - 24
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: fixed
          provisioner: disk.csi.example.com
          allowVolumeExpansion: false
          ---
      - - 28
        - 29
        - |2
            namespace: grove-brokers
      - - 34
        - 34
        - |2
              storageClassName: fixed
    to.yaml:
      like: rabbitmq-storage-grow-fixed-class/from.yaml
      edits:
      - - 40
        - 41
        - |2
              storage: 20Gi
rabbitmq-tls-certificate-renewed:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: The certificate in the TLS Secret is replaced under the same name.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: A further complete reconcile left the StatefulSet spec and pods unchanged.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-pod-annotation-added/from.yaml
      edits:
      - - 24
        - 24
        - |
          apiVersion: v1
          kind: Secret
          metadata:
            name: broker-tls
            namespace: larch-brokers
          type: kubernetes.io/tls
          stringData:
            ca.crt: placeholder authority
            tls.crt: placeholder certificate 1
            tls.key: placeholder key 1
          ---
      - - 28
        - 29
        - |2
            namespace: larch-brokers
      - - 34
        - 34
        - |2
            tls:
              secretName: broker-tls
    to.yaml:
      like: rabbitmq-tls-certificate-renewed/from.yaml
      edits:
      - - 32
        - 34
        - |2
            tls.crt: placeholder certificate 2
            tls.key: placeholder key 2
rabbitmq-tolerations-reordered:
  source: rabbitmq/cluster-operator v2.22.3, run against kube-apiserver 1.34
  summary: Two tolerations swap places.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [amber-brokers/routes-server]
  observed: The new order was copied to the pod template and all three pods were replaced.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-operator-2-21-to-2-22/to.yaml
      edits:
      - - 28
        - 29
        - |2
            namespace: amber-brokers
      - - 34
        - 34
        - |2
            tolerations:
            - key: dedicated
              operator: Equal
              value: data
              effect: NoSchedule
            - key: example.com/spot
              operator: Exists
              effect: NoSchedule
    to.yaml:
      like: rabbitmq-tolerations-reordered/from.yaml
      edits:
      - - 35
        - 35
        - |2
            - key: example.com/spot
              operator: Exists
              effect: NoSchedule
      - [39, 42, '']
zookeeper-admin-service-external:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: The admin server service becomes external.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled the change, also after a restart, and only the admin server service changed, to a load
    balancer.
  labelled: observed
  files:
    from.yaml:
      like: rabbitmq-start-delay/from.yaml
      edits:
      - - 4
        - 6
        - |2
            name: zookeeper-operator
            namespace: zookeeper-system
      - - 10
        - 11
        - |2
                app.kubernetes.io/name: zookeeper-operator
      - - 14
        - 15
        - |2
                  app.kubernetes.io/name: zookeeper-operator
      - [16, 17, '']
      - - 18
        - 20
        - |2
                - name: zookeeper-operator
                  image: pravega/zookeeper-operator:0.2.15
      - - 21
        - 23
        - |2
                  - name: WATCH_NAMESPACE
                    value: ''
      - - 24
        - 26
        - |
          apiVersion: zookeeper.pravega.io/v1beta1
          kind: ZookeeperCluster
      - - 27
        - 29
        - |2
            name: ember
            namespace: parcel-edge
      - - 31
        - 32
        - |2
            image:
              repository: pravega/zookeeper
              tag: 0.2.15
      - - 33
        - 34
        - |2
              reclaimPolicy: Retain
              spec:
                resources:
                  requests:
                    storage: 20Gi
    to.yaml:
      like: zookeeper-admin-service-external/from.yaml
      edits:
      - - 39
        - 39
        - |2
            adminServerService:
              external: true
zookeeper-config-setting:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: maxClientCnxns is raised in spec.config.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: zoo.cfg changed in the ConfigMap, but the pod template did not and no pod was restarted to read it.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-admin-service-external/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: indigo
            namespace: media-edge
    to.yaml:
      like: zookeeper-config-setting/from.yaml
      edits:
      - - 39
        - 39
        - |2
            config:
              maxClientCnxns: 200
zookeeper-default-ports-written-out:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: The five default ports are written out in the operator's order.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled the change, also after a restart, and the pod template was unchanged.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-config-setting/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: kestrel
            namespace: catalog-west
    to.yaml:
      like: zookeeper-default-ports-written-out/from.yaml
      edits:
      - - 39
        - 39
        - |2
            ports:
            - name: client
              containerPort: 2181
            - name: quorum
              containerPort: 2888
            - name: leader-election
              containerPort: 3888
            - name: metrics
              containerPort: 7000
            - name: admin-server
              containerPort: 8080
zookeeper-defaults-written-out:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: The default grace period, service account, probe and tick time are written out.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled the change, also after a restart, and the pod template was unchanged.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-default-ports-written-out/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: birch
            namespace: orders-core
    to.yaml:
      like: zookeeper-defaults-written-out/from.yaml
      edits:
      - - 39
        - 39
        - |2
            pod:
              terminationGracePeriodSeconds: 30
              serviceAccountName: default
            config:
              tickTime: 2000
              initLimit: 10
            probes:
              readinessProbe:
                initialDelaySeconds: 10
                periodSeconds: 10
                failureThreshold: 3
                successThreshold: 1
                timeoutSeconds: 10
zookeeper-from-ephemeral:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: Storage goes from ephemeral to persistent.
  args: []
  verdict: blocked
  rules: [immutable-field]
  restarts: null
  observed: The operator dropped the emptyDir without adding a claim template, so the API server refused its StatefulSet update;
    the error showed only in the operator's log.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-defaults-written-out/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: juniper
            namespace: billing-east
      - - 33
        - 39
        - |2
            storageType: ephemeral
    to.yaml:
      like: zookeeper-defaults-written-out/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: juniper
            namespace: billing-east
      - - 33
        - 33
        - |2
            storageType: persistence
zookeeper-image-pull-secret-own-account:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: An image pull secret is added while the pods use their own service account.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled the change, also after a restart, and the pod template was unchanged.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-from-ephemeral/to.yaml
      edits:
      - - 27
        - 28
        - |2
            namespace: orders-green
      - [33, 34, '']
      - - 40
        - 40
        - |2
            pod:
              serviceAccountName: zookeeper
    to.yaml:
      like: zookeeper-image-pull-secret-own-account/from.yaml
      edits:
      - - 41
        - 41
        - |2
              imagePullSecrets:
              - name: mirror-login
zookeeper-image-tag:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: The image moves from 0.2.14 to 0.2.15.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [catalog-stage/cedar]
  observed: The image changed in the pod template and every pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-defaults-written-out/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: cedar
            namespace: catalog-stage
      - - 32
        - 33
        - |2
              tag: 0.2.14
    to.yaml:
      like: zookeeper-image-tag/from.yaml
      edits:
      - - 32
        - 33
        - |2
              tag: 0.2.15
zookeeper-image-tag-removed:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: The image tag 0.2.15 is removed from the manifest.
  args: []
  verdict: null
  rules: []
  restarts: true
  restarted: [ledger-east/delta]
  observed: The operator wrote its default tag, 0.2.14, into the resource; the image changed in the pod template and every
    pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-image-tag/to.yaml
      edits:
      - - 26
        - 28
        - |2
            name: delta
            namespace: ledger-east
    to.yaml:
      like: zookeeper-image-tag-removed/from.yaml
      edits:
      - [32, 33, '']
zookeeper-max-unavailable:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: maxUnavailableReplicas goes from 1 to 2 in an ensemble of five.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: 'The operator reconciled the change, also after a restart, and neither the PodDisruptionBudget nor the pod template
    changed: the edit was ignored.'
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-image-tag-removed/from.yaml
      edits:
      - - 27
        - 28
        - |2
            namespace: fleet-prod
      - - 29
        - 30
        - |2
            replicas: 5
      - - 39
        - 39
        - |2
            maxUnavailableReplicas: 1
    to.yaml:
      like: zookeeper-max-unavailable/from.yaml
      edits:
      - - 39
        - 40
        - |2
            maxUnavailableReplicas: 2
zookeeper-memory-raised:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: The pods get more memory.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [stock-green/grove]
  observed: The memory request and limit changed in the pod template and every pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-image-tag-removed/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: grove
            namespace: stock-green
      - - 39
        - 39
        - |2
            pod:
              resources:
                requests:
                  cpu: 500m
                  memory: 1Gi
                limits:
                  memory: 1Gi
    to.yaml:
      like: zookeeper-memory-raised/from.yaml
      edits:
      - - 43
        - 44
        - |2
                  memory: 2Gi
      - - 45
        - 46
        - |2
                  memory: 2Gi
zookeeper-one-default-port-written-out:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: Only the metrics port is written out, with its default number.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [search-green/maple]
  observed: The operator appended the other default ports after it, so their order changed in the pod template and every pod
    was replaced.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-image-tag-removed/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: maple
            namespace: search-green
    to.yaml:
      like: zookeeper-one-default-port-written-out/from.yaml
      edits:
      - - 39
        - 39
        - |2
            ports:
            - name: metrics
              containerPort: 7000
zookeeper-replicas-down-delete-policy:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: Replicas go from 5 to 3 under reclaimPolicy Delete.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The two highest pods and their claims were deleted; the pod template and the other three pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-defaults-written-out/from.yaml
      edits:
      - - 27
        - 28
        - |2
            namespace: tickets-stage
      - - 29
        - 30
        - |2
            replicas: 5
      - - 34
        - 35
        - |2
              reclaimPolicy: Delete
    to.yaml:
      like: zookeeper-replicas-down-delete-policy/from.yaml
      edits:
      - - 29
        - 30
        - |2
            replicas: 3
zookeeper-replicas-up:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: Replicas go from 3 to 5.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The StatefulSet grew to 5; the pod template and the three existing pods were unchanged.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-one-default-port-written-out/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: larch
            namespace: fleet-edge
    to.yaml:
      like: zookeeper-replicas-up/from.yaml
      edits:
      - - 29
        - 30
        - |2
            replicas: 5
zookeeper-replicas-zero:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: Replicas are set to 0.
  args: []
  verdict: blocked
  rules: [spec-rejected]
  restarts: null
  observed: 'The API server refused the resource: the CRD requires at least 1 replica.'
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-image-tag/to.yaml
      edits:
      - - 27
        - 28
        - |2
            namespace: payroll-east
    to.yaml:
      like: zookeeper-replicas-zero/from.yaml
      edits:
      - - 29
        - 30
        - |2
            replicas: 0
zookeeper-resource-label:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: The resource itself gains a label and an annotation.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled the change, also after a restart, and the pod template was unchanged.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-one-default-port-written-out/from.yaml
      edits:
      - - 27
        - 28
        - |2
            namespace: quotes-west
    to.yaml:
      like: zookeeper-resource-label/from.yaml
      edits:
      - - 28
        - 28
        - |2
            labels:
              team: streams
            annotations:
              example.com/owner: streams
zookeeper-spec-label:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: A label is added to spec.labels.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [intake-blue/birch]
  observed: The label reached the pod template and every pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-defaults-written-out/from.yaml
      edits:
      - - 27
        - 28
        - |2
            namespace: intake-blue
    to.yaml:
      like: zookeeper-spec-label/from.yaml
      edits:
      - - 39
        - 39
        - |2
            labels:
              team: streams
zookeeper-storage-grown:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: The volume grows from 20Gi to 40Gi on a class that allows expansion.
  args: []
  verdict: null
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled the change, also after a restart, and neither the claim template nor the claims grew;
    no error was reported.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-admin-service-external/from.yaml
      edits:
      - - 23
        - 23
        - |
          apiVersion: storage.k8s.io/v1
          kind: StorageClass
          metadata:
            name: growable
          provisioner: csi.example.com
          allowVolumeExpansion: true
          ---
      - - 27
        - 28
        - |2
            namespace: quotes-blue
      - - 39
        - 39
        - |2
                storageClassName: growable
    to.yaml:
      like: zookeeper-storage-grown/from.yaml
      edits:
      - - 45
        - 46
        - |2
                    storage: 40Gi
zookeeper-toleration-added:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: A toleration is added.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [catalog-east/grove]
  observed: The toleration reached the pod template and every pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-spec-label/from.yaml
      edits:
      - - 26
        - 28
        - |2
            name: grove
            namespace: catalog-east
    to.yaml:
      like: zookeeper-toleration-added/from.yaml
      edits:
      - - 39
        - 39
        - |2
            pod:
              tolerations:
              - key: dedicated
                operator: Exists
                effect: NoSchedule
zookeeper-trigger-false-written-out:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: triggerRollingRestart is written out as false.
  args: []
  verdict: safe
  rules: []
  restarts: false
  restarted: []
  observed: The operator reconciled the change, also after a restart, and the pod template was unchanged.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-replicas-up/from.yaml
      edits:
      - - 27
        - 28
        - |2
            namespace: routing-east
    to.yaml:
      like: zookeeper-trigger-false-written-out/from.yaml
      edits:
      - - 39
        - 39
        - |2
            triggerRollingRestart: false
zookeeper-trigger-rolling-restart:
  source: pravega/zookeeper-operator v0.2.15, run against kube-apiserver 1.34
  summary: triggerRollingRestart is set.
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: true
  restarted: [payroll-stage/kestrel]
  observed: The operator cleared the flag and wrote a restartTime annotation into the resource and the pod template, and every
    pod was replaced.
  labelled: observed
  files:
    from.yaml:
      like: zookeeper-default-ports-written-out/from.yaml
      edits:
      - - 27
        - 28
        - |2
            namespace: payroll-stage
    to.yaml:
      like: zookeeper-trigger-rolling-restart/from.yaml
      edits:
      - - 39
        - 39
        - |2
            triggerRollingRestart: true
