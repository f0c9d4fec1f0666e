argo-app-of-apps:
  source: https://argo-cd.readthedocs.io/en/stable/
  summary: 'Constructed: a chart writes the Application, and its values shrink the volume.'
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  labelled: model-labelled
  files:
    from/argocd/apps.yaml: |
      apiVersion: argoproj.io/v1alpha1
      kind: Application
      metadata:
        name: apps
        namespace: argocd
        finalizers: [resources-finalizer.argocd.argoproj.io]
      spec:
        project: default
        destination: {server: "https://kubernetes.default.svc", namespace: argocd}
        syncPolicy:
          automated: {prune: true}
        source:
          repoURL: https://git.example.test/site.git
          targetRevision: main
          path: environments
          helm:
            valueFiles: [values-prod.yaml]
    from/argocd/operators.yaml:
      like: argo-app-of-apps/from/argocd/apps.yaml
      edits:
      - - 3
        - 4
        - |2
            name: operators
      - - 8
        - 9
        - |2
            destination: {server: "https://kubernetes.default.svc", namespace: cnpg-system}
      - - 14
        - 17
        - |2
              path: operators
    from/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    from/charts/store/templates/cluster.yaml: |
      apiVersion: postgresql.cnpg.io/v1
      kind: Cluster
      metadata:
        name: ledger
      spec:
        instances: 3
        imageName: ghcr.io/cloudnative-pg/postgresql:{{ .Values.version }}
        resources:
          limits: {memory: 2Gi}
        storage:
          size: {{ .Values.size }}
    from/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    from/environments/Chart.yaml: |
      apiVersion: v2
      name: environments
      version: 1.0.0
    from/environments/templates/ledger.yaml:
      like: argo-app-of-apps/from/argocd/operators.yaml
      edits:
      - - 3
        - 4
        - |2
            name: ledger
      - - 8
        - 9
        - |2
            destination: {server: "https://kubernetes.default.svc", namespace: shop}
      - - 14
        - 15
        - |2
              path: charts/store
              helm:
                parameters: [{name: size, value: "{{ .Values.size }}"}]
    from/environments/values-prod.yaml: |
      size: 80Gi
    from/environments/values.yaml: |
      size: 20Gi
    from/operators/cnpg.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: cnpg
        namespace: cnpg-system
      spec:
        selector:
          matchLabels: {app: cnpg}
        template:
          metadata:
            labels: {app: cnpg}
          spec:
            containers:
              - name: main
                image: ghcr.io/cloudnative-pg/cloudnative-pg:1.27.1
    from/root.yaml:
      like: argo-app-of-apps/from/argocd/operators.yaml
      edits:
      - - 3
        - 4
        - |2
            name: root
      - - 8
        - 9
        - |2
            destination: {server: "https://kubernetes.default.svc", namespace: argocd}
      - - 14
        - 15
        - |2
              path: argocd
    to/argocd/apps.yaml:
      like: argo-app-of-apps/from/argocd/apps.yaml
      edits: []
    to/argocd/operators.yaml:
      like: argo-app-of-apps/from/argocd/operators.yaml
      edits: []
    to/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    to/charts/store/templates/cluster.yaml:
      like: argo-app-of-apps/from/charts/store/templates/cluster.yaml
      edits: []
    to/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    to/environments/Chart.yaml: |
      apiVersion: v2
      name: environments
      version: 1.0.0
    to/environments/templates/ledger.yaml:
      like: argo-app-of-apps/from/environments/templates/ledger.yaml
      edits: []
    to/environments/values-prod.yaml: |
      size: 40Gi
    to/environments/values.yaml: |
      size: 20Gi
    to/operators/cnpg.yaml:
      like: argo-app-of-apps/from/operators/cnpg.yaml
      edits: []
    to/root.yaml:
      like: argo-app-of-apps/from/root.yaml
      edits: []
argo-application-deleted:
  source: https://argo-cd.readthedocs.io/en/stable/
  summary: 'Constructed: an Application with the finalizer goes; Prune=false does not protect from that.'
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from/apps/ledger/db.yaml:
      like: argo-app-of-apps/to/charts/store/templates/cluster.yaml
      edits:
      - - 4
        - 4
        - |2
            annotations: {argocd.argoproj.io/sync-options: Prune=false}
      - - 6
        - 7
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:16.4
      - - 10
        - 11
        - |2
              size: 20Gi
    from/argocd/ledger.yaml:
      like: argo-app-of-apps/to/environments/templates/ledger.yaml
      edits:
      - - 14
        - 17
        - |2
              path: apps/ledger
    from/argocd/operators.yaml:
      like: argo-app-of-apps/to/argocd/operators.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: argo-app-of-apps/to/operators/cnpg.yaml
      edits: []
    from/root.yaml:
      like: argo-app-of-apps/to/root.yaml
      edits: []
    to/apps/ledger/db.yaml:
      like: argo-application-deleted/from/apps/ledger/db.yaml
      edits: []
    to/argocd/operators.yaml:
      like: argo-application-deleted/from/argocd/operators.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: argo-application-deleted/from/operators/cnpg.yaml
      edits: []
    to/root.yaml:
      like: argo-application-deleted/from/root.yaml
      edits: []
argo-plugin:
  source: https://argo-cd.readthedocs.io/en/stable/
  summary: 'Constructed: the input of a plugin changes.'
  args: []
  verdict: unknown
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from/apps/ledger/db.cue: |
      size: "20Gi"
    from/argocd/ledger.yaml:
      like: argo-application-deleted/from/argocd/ledger.yaml
      edits:
      - - 15
        - 15
        - |2
              plugin: {name: cue}
    from/argocd/operators.yaml:
      like: argo-application-deleted/to/argocd/operators.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: argo-application-deleted/to/operators/cnpg.yaml
      edits: []
    from/root.yaml:
      like: argo-application-deleted/to/root.yaml
      edits: []
    to/apps/ledger/db.cue: |
      size: "5Gi"
    to/argocd/ledger.yaml:
      like: argo-plugin/from/argocd/ledger.yaml
      edits: []
    to/argocd/operators.yaml:
      like: argo-plugin/from/argocd/operators.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: argo-plugin/from/operators/cnpg.yaml
      edits: []
    to/root.yaml:
      like: argo-plugin/from/root.yaml
      edits: []
argo-set-directory-removed:
  source: https://argo-cd.readthedocs.io/en/stable/
  summary: 'Constructed: a folder that a git generator found goes, and its Application with it.'
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from/apps/ledger/db.yaml:
      like: argo-application-deleted/to/apps/ledger/db.yaml
      edits:
      - [4, 5, '']
    from/apps/orders/db.yaml:
      like: argo-set-directory-removed/from/apps/ledger/db.yaml
      edits:
      - - 3
        - 4
        - |2
            name: orders
    from/argocd/operators.yaml:
      like: argo-plugin/to/argocd/operators.yaml
      edits: []
    from/argocd/stores.yaml: |
      apiVersion: argoproj.io/v1alpha1
      kind: ApplicationSet
      metadata: {name: stores, namespace: argocd}
      spec:
        goTemplate: true
        generators:
          - git:
              repoURL: https://git.example.test/site.git
              revision: main
              directories: [{path: apps/*}]
        template:
          metadata:
            name: "{{.path.basename}}"
          spec:
            project: default
            destination: {server: "https://kubernetes.default.svc", namespace: "{{.path.basename}}"}
            syncPolicy:
              automated: {prune: true}
            source:
              repoURL: https://git.example.test/site.git
              targetRevision: main
              path: "{{.path.path}}"
    from/operators/cnpg.yaml:
      like: argo-plugin/to/operators/cnpg.yaml
      edits: []
    from/root.yaml:
      like: argo-plugin/to/root.yaml
      edits: []
    to/apps/ledger/db.yaml:
      like: argo-set-directory-removed/from/apps/ledger/db.yaml
      edits: []
    to/argocd/operators.yaml:
      like: argo-set-directory-removed/from/argocd/operators.yaml
      edits: []
    to/argocd/stores.yaml:
      like: argo-set-directory-removed/from/argocd/stores.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: argo-set-directory-removed/from/operators/cnpg.yaml
      edits: []
    to/root.yaml:
      like: argo-set-directory-removed/from/root.yaml
      edits: []
argo-set-list:
  source: https://argo-cd.readthedocs.io/en/stable/
  summary: 'Constructed: one element of a list generator shrinks.'
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  labelled: model-labelled
  files:
    from/argocd/operators.yaml:
      like: argo-set-directory-removed/to/argocd/operators.yaml
      edits: []
    from/argocd/stores.yaml:
      like: argo-set-directory-removed/to/argocd/stores.yaml
      edits:
      - - 6
        - 10
        - |2
              - list:
                  elements: [{tenant: red, size: 40Gi}, {tenant: blue, size: 60Gi}]
      - - 12
        - 13
        - |2
                name: "{{.tenant}}"
      - - 15
        - 16
        - |2
                destination: {server: "https://kubernetes.default.svc", namespace: "{{.tenant}}"}
      - - 21
        - 22
        - |2
                  path: "charts/store"
                  helm:
                    parameters: [{name: size, value: "{{.size}}"}]
    from/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    from/charts/store/templates/cluster.yaml:
      like: argo-app-of-apps/to/charts/store/templates/cluster.yaml
      edits: []
    from/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    from/operators/cnpg.yaml:
      like: argo-set-directory-removed/to/operators/cnpg.yaml
      edits: []
    from/root.yaml:
      like: argo-set-directory-removed/to/root.yaml
      edits: []
    to/argocd/operators.yaml:
      like: argo-set-list/from/argocd/operators.yaml
      edits: []
    to/argocd/stores.yaml:
      like: argo-set-list/from/argocd/stores.yaml
      edits:
      - - 7
        - 8
        - |2
                  elements: [{tenant: red, size: 10Gi}, {tenant: blue, size: 60Gi}]
    to/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    to/charts/store/templates/cluster.yaml:
      like: argo-set-list/from/charts/store/templates/cluster.yaml
      edits: []
    to/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    to/operators/cnpg.yaml:
      like: argo-set-list/from/operators/cnpg.yaml
      edits: []
    to/root.yaml:
      like: argo-set-list/from/root.yaml
      edits: []
argo-source-override:
  source: https://argo-cd.readthedocs.io/en/stable/
  summary: 'Constructed: an override file beside the chart lowers the major.'
  args: []
  verdict: blocked
  rules: [engine-downgrade]
  restarts: null
  labelled: model-labelled
  files:
    from/argocd/ledger.yaml:
      like: argo-application-deleted/from/argocd/ledger.yaml
      edits:
      - - 14
        - 15
        - |2
              path: charts/store
    from/argocd/operators.yaml:
      like: argo-set-list/to/argocd/operators.yaml
      edits: []
    from/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    from/charts/store/templates/cluster.yaml:
      like: argo-set-list/to/charts/store/templates/cluster.yaml
      edits: []
    from/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    from/operators/cnpg.yaml:
      like: argo-set-list/to/operators/cnpg.yaml
      edits: []
    from/root.yaml:
      like: argo-set-list/to/root.yaml
      edits: []
    to/argocd/ledger.yaml:
      like: argo-source-override/from/argocd/ledger.yaml
      edits: []
    to/argocd/operators.yaml:
      like: argo-source-override/from/argocd/operators.yaml
      edits: []
    to/charts/store/.argocd-source-ledger.yaml: |
      helm:
        parameters: [{name: version, value: '15.8', forceString: true}]
    to/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    to/charts/store/templates/cluster.yaml:
      like: argo-source-override/from/charts/store/templates/cluster.yaml
      edits: []
    to/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    to/operators/cnpg.yaml:
      like: argo-source-override/from/operators/cnpg.yaml
      edits: []
    to/root.yaml:
      like: argo-source-override/from/root.yaml
      edits: []
chart-alone:
  source: https://helm.sh/docs/topics/charts/
  summary: 'Constructed: a repository of charts lowers a default major.'
  args: []
  verdict: blocked
  rules: [engine-downgrade]
  restarts: null
  labelled: model-labelled
  files:
    from/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    from/charts/store/templates/cluster.yaml:
      like: argo-source-override/to/charts/store/templates/cluster.yaml
      edits: []
    from/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    to/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    to/charts/store/templates/cluster.yaml:
      like: chart-alone/from/charts/store/templates/cluster.yaml
      edits: []
    to/charts/store/values.yaml: |
      size: 20Gi
      version: "15.8"
flux-base-overridden:
  source: https://fluxcd.io/flux/components/kustomize/kustomizations/
  summary: 'Constructed: the base shrinks, but every overlay sets the size.'
  args: []
  verdict: safe
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from/base/db.yaml:
      like: argo-set-directory-removed/to/apps/ledger/db.yaml
      edits: []
    from/base/kustomization.yaml: |
      apiVersion: kustomize.config.k8s.io/v1beta1
      kind: Kustomization
      resources: [db.yaml]
    from/clusters/east/ledger.yaml: |
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      metadata: {name: ledger, namespace: flux-system}
      spec:
        interval: 1h
        path: ./sites/east
        prune: true
        sourceRef: {kind: GitRepository, name: flux-system}
    from/clusters/east/operators.yaml:
      like: flux-base-overridden/from/clusters/east/ledger.yaml
      edits:
      - - 2
        - 3
        - |
          metadata: {name: operators, namespace: flux-system}
      - - 5
        - 6
        - |2
            path: ./operators
    from/clusters/east/sync.yaml:
      like: flux-base-overridden/from/clusters/east/operators.yaml
      edits:
      - - 0
        - 0
        - |
          apiVersion: source.toolkit.fluxcd.io/v1
          kind: GitRepository
          metadata: {name: flux-system, namespace: flux-system}
          spec: {interval: 1m, url: "https://git.example.test/site.git", ref: {branch: main}}
          ---
      - - 2
        - 3
        - |
          metadata: {name: flux-system, namespace: flux-system}
      - - 5
        - 6
        - |2
            path: ./clusters/east
    from/clusters/west/ledger.yaml:
      like: flux-base-overridden/from/clusters/east/ledger.yaml
      edits:
      - - 5
        - 6
        - |2
            path: ./sites/west
    from/clusters/west/operators.yaml:
      like: flux-base-overridden/from/clusters/east/operators.yaml
      edits: []
    from/clusters/west/sync.yaml:
      like: flux-base-overridden/from/clusters/east/sync.yaml
      edits:
      - - 10
        - 11
        - |2
            path: ./clusters/west
    from/operators/cnpg.yaml:
      like: argo-source-override/to/operators/cnpg.yaml
      edits: []
    from/sites/east/kustomization.yaml: |
      apiVersion: kustomize.config.k8s.io/v1beta1
      kind: Kustomization
      resources: [../../base]
      namespace: shop
      patches:
        - target: {kind: Cluster}
          patch: |
            - {op: replace, path: /spec/storage/size, value: 50Gi}
    from/sites/west/kustomization.yaml:
      like: flux-base-overridden/from/sites/east/kustomization.yaml
      edits:
      - - 7
        - 8
        - |2
                - {op: replace, path: /spec/storage/size, value: 30Gi}
    to/base/db.yaml:
      like: flux-base-overridden/from/base/db.yaml
      edits:
      - - 10
        - 11
        - |2
              size: 1Gi
    to/base/kustomization.yaml:
      like: flux-base-overridden/from/base/kustomization.yaml
      edits: []
    to/clusters/east/ledger.yaml:
      like: flux-base-overridden/from/clusters/east/ledger.yaml
      edits: []
    to/clusters/east/operators.yaml:
      like: flux-base-overridden/from/clusters/west/operators.yaml
      edits: []
    to/clusters/east/sync.yaml:
      like: flux-base-overridden/from/clusters/east/sync.yaml
      edits: []
    to/clusters/west/ledger.yaml:
      like: flux-base-overridden/from/clusters/west/ledger.yaml
      edits: []
    to/clusters/west/operators.yaml:
      like: flux-base-overridden/to/clusters/east/operators.yaml
      edits: []
    to/clusters/west/sync.yaml:
      like: flux-base-overridden/from/clusters/west/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-base-overridden/from/operators/cnpg.yaml
      edits: []
    to/sites/east/kustomization.yaml:
      like: flux-base-overridden/from/sites/east/kustomization.yaml
      edits: []
    to/sites/west/kustomization.yaml:
      like: flux-base-overridden/from/sites/west/kustomization.yaml
      edits: []
flux-chart-unreachable:
  source: https://fluxcd.io/flux/components/helm/helmreleases/
  summary: 'Constructed: a chart that cannot be fetched is upgraded.'
  args: []
  verdict: unknown
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from/README.md: |
      # Our cluster
    from/apps/ledger/db.yaml:
      like: flux-base-overridden/from/base/db.yaml
      edits: []
    from/apps/ledger/web.yaml:
      like: flux-base-overridden/to/operators/cnpg.yaml
      edits:
      - - 3
        - 5
        - |2
            name: web
            namespace: shop
      - - 7
        - 8
        - |2
              matchLabels: {app: web}
      - - 10
        - 11
        - |2
                labels: {app: web}
      - - 14
        - 15
        - |2
                    image: registry.example.test/web:1.0.0
    from/apps/ledger/wiki.yaml: |
      apiVersion: source.toolkit.fluxcd.io/v1
      kind: HelmRepository
      metadata: {name: vendor}
      spec: {interval: 1h, url: "http://127.0.0.1:9/charts"}
      ---
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata: {name: wiki}
      spec:
        interval: 1h
        chart:
          spec: {chart: wiki, version: 4.2.0, sourceRef: {kind: HelmRepository, name: vendor}}
    from/clusters/home/ledger.yaml:
      like: flux-base-overridden/to/clusters/west/ledger.yaml
      edits:
      - - 5
        - 6
        - |2
            path: ./apps/ledger
      - - 8
        - 8
        - |2
            targetNamespace: shop
    from/clusters/home/operators.yaml:
      like: flux-base-overridden/to/clusters/west/operators.yaml
      edits: []
    from/clusters/home/sync.yaml:
      like: flux-base-overridden/to/clusters/west/sync.yaml
      edits:
      - - 10
        - 11
        - |2
            path: ./clusters/home
    from/operators/cnpg.yaml:
      like: flux-base-overridden/to/operators/cnpg.yaml
      edits: []
    to/README.md: |
      # Our cluster
    to/apps/ledger/db.yaml:
      like: flux-chart-unreachable/from/apps/ledger/db.yaml
      edits: []
    to/apps/ledger/web.yaml:
      like: flux-chart-unreachable/from/apps/ledger/web.yaml
      edits: []
    to/apps/ledger/wiki.yaml:
      like: flux-chart-unreachable/from/apps/ledger/wiki.yaml
      edits:
      - - 11
        - 12
        - |2
              spec: {chart: wiki, version: 5.0.0, sourceRef: {kind: HelmRepository, name: vendor}}
    to/clusters/home/ledger.yaml:
      like: flux-chart-unreachable/from/clusters/home/ledger.yaml
      edits: []
    to/clusters/home/operators.yaml:
      like: flux-chart-unreachable/from/clusters/home/operators.yaml
      edits: []
    to/clusters/home/sync.yaml:
      like: flux-chart-unreachable/from/clusters/home/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-chart-unreachable/from/operators/cnpg.yaml
      edits: []
flux-component:
  source: https://fluxcd.io/flux/components/kustomize/kustomizations/
  summary: 'Constructed: a shared component raises the memory.'
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: null
  labelled: model-labelled
  files:
    from/README.md: |
      # Our cluster
    from/apps/ledger/db.yaml:
      like: flux-chart-unreachable/to/apps/ledger/db.yaml
      edits: []
    from/clusters/home/ledger.yaml:
      like: flux-chart-unreachable/to/clusters/home/ledger.yaml
      edits:
      - - 9
        - 9
        - |2
            components: [../../components/large]
    from/clusters/home/operators.yaml:
      like: flux-chart-unreachable/to/clusters/home/operators.yaml
      edits: []
    from/clusters/home/sync.yaml:
      like: flux-chart-unreachable/to/clusters/home/sync.yaml
      edits: []
    from/components/large/kustomization.yaml: |
      apiVersion: kustomize.config.k8s.io/v1alpha1
      kind: Component
      patches:
        - target: {kind: Cluster}
          patch: |
            - {op: replace, path: /spec/resources/limits/memory, value: 4Gi}
    from/operators/cnpg.yaml:
      like: flux-chart-unreachable/to/operators/cnpg.yaml
      edits: []
    to/README.md: |
      # Our cluster
    to/apps/ledger/db.yaml:
      like: flux-component/from/apps/ledger/db.yaml
      edits: []
    to/clusters/home/ledger.yaml:
      like: flux-component/from/clusters/home/ledger.yaml
      edits: []
    to/clusters/home/operators.yaml:
      like: flux-component/from/clusters/home/operators.yaml
      edits: []
    to/clusters/home/sync.yaml:
      like: flux-component/from/clusters/home/sync.yaml
      edits: []
    to/components/large/kustomization.yaml:
      like: flux-component/from/components/large/kustomization.yaml
      edits:
      - - 5
        - 6
        - |2
                - {op: replace, path: /spec/resources/limits/memory, value: 8Gi}
    to/operators/cnpg.yaml:
      like: flux-component/from/operators/cnpg.yaml
      edits: []
flux-generated-values:
  source: https://fluxcd.io/flux/components/helm/helmreleases/
  summary: 'Constructed: values come through a generated ConfigMap.'
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  labelled: model-labelled
  files:
    from/README.md: |
      # Our cluster
    from/apps/ledger/kustomization.yaml: |
      apiVersion: kustomize.config.k8s.io/v1beta1
      kind: Kustomization
      resources: [release.yaml]
      namespace: shop
      configMapGenerator: [{name: ledger-values, files: [values.yaml]}]
      configurations: [names.yaml]
    from/apps/ledger/names.yaml: |
      nameReference:
        - kind: ConfigMap
          version: v1
          fieldSpecs: [{kind: HelmRelease, path: spec/valuesFrom/name}]
    from/apps/ledger/release.yaml: |
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata: {name: ledger, namespace: shop}
      spec:
        interval: 1h
        chart:
          spec:
            chart: ./charts/store
            sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}
        valuesFrom: [{kind: ConfigMap, name: ledger-values}]
    from/apps/ledger/values.yaml: |
      size: 40Gi
    from/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    from/charts/store/templates/cluster.yaml:
      like: chart-alone/to/charts/store/templates/cluster.yaml
      edits: []
    from/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    from/clusters/home/ledger.yaml:
      like: flux-chart-unreachable/to/clusters/home/ledger.yaml
      edits: []
    from/clusters/home/operators.yaml:
      like: flux-component/to/clusters/home/operators.yaml
      edits: []
    from/clusters/home/sync.yaml:
      like: flux-component/to/clusters/home/sync.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: flux-component/to/operators/cnpg.yaml
      edits: []
    to/README.md: |
      # Our cluster
    to/apps/ledger/kustomization.yaml:
      like: flux-generated-values/from/apps/ledger/kustomization.yaml
      edits: []
    to/apps/ledger/names.yaml:
      like: flux-generated-values/from/apps/ledger/names.yaml
      edits: []
    to/apps/ledger/release.yaml:
      like: flux-generated-values/from/apps/ledger/release.yaml
      edits: []
    to/apps/ledger/values.yaml: |
      size: 30Gi
    to/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    to/charts/store/templates/cluster.yaml:
      like: flux-generated-values/from/charts/store/templates/cluster.yaml
      edits: []
    to/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    to/clusters/home/ledger.yaml:
      like: flux-generated-values/from/clusters/home/ledger.yaml
      edits: []
    to/clusters/home/operators.yaml:
      like: flux-generated-values/from/clusters/home/operators.yaml
      edits: []
    to/clusters/home/sync.yaml:
      like: flux-generated-values/from/clusters/home/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-generated-values/from/operators/cnpg.yaml
      edits: []
flux-kustomization-orphans:
  source: https://fluxcd.io/flux/components/kustomize/kustomizations/
  summary: 'Constructed: a Kustomization that does not prune goes, and leaves its objects.'
  args: []
  verdict: safe
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from/README.md: |
      # Our cluster
    from/apps/ledger/db.yaml:
      like: flux-component/to/apps/ledger/db.yaml
      edits: []
    from/clusters/home/ledger.yaml:
      like: flux-generated-values/to/clusters/home/ledger.yaml
      edits:
      - - 6
        - 7
        - |2
            prune: false
    from/clusters/home/operators.yaml:
      like: flux-generated-values/to/clusters/home/operators.yaml
      edits: []
    from/clusters/home/sync.yaml:
      like: flux-generated-values/to/clusters/home/sync.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: flux-generated-values/to/operators/cnpg.yaml
      edits: []
    to/README.md: |
      # Our cluster
    to/apps/ledger/db.yaml:
      like: flux-kustomization-orphans/from/apps/ledger/db.yaml
      edits: []
    to/clusters/home/operators.yaml:
      like: flux-kustomization-orphans/from/clusters/home/operators.yaml
      edits: []
    to/clusters/home/sync.yaml:
      like: flux-kustomization-orphans/from/clusters/home/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-kustomization-orphans/from/operators/cnpg.yaml
      edits: []
flux-kustomization-pruned:
  source: https://fluxcd.io/flux/components/kustomize/kustomizations/
  summary: 'Constructed: the Kustomization goes and its files stay; it prunes.'
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from/README.md: |
      # Our cluster
    from/apps/ledger/db.yaml:
      like: flux-kustomization-orphans/to/apps/ledger/db.yaml
      edits: []
    from/clusters/home/ledger.yaml:
      like: flux-generated-values/to/clusters/home/ledger.yaml
      edits: []
    from/clusters/home/operators.yaml:
      like: flux-kustomization-orphans/to/clusters/home/operators.yaml
      edits: []
    from/clusters/home/sync.yaml:
      like: flux-kustomization-orphans/to/clusters/home/sync.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: flux-kustomization-orphans/to/operators/cnpg.yaml
      edits: []
    to/README.md: |
      # Our cluster
    to/apps/ledger/db.yaml:
      like: flux-kustomization-pruned/from/apps/ledger/db.yaml
      edits: []
    to/clusters/home/operators.yaml:
      like: flux-kustomization-pruned/from/clusters/home/operators.yaml
      edits: []
    to/clusters/home/sync.yaml:
      like: flux-kustomization-pruned/from/clusters/home/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-kustomization-pruned/from/operators/cnpg.yaml
      edits: []
flux-operator-elsewhere:
  source: https://fluxcd.io/flux/components/kustomize/kustomizations/
  summary: 'Constructed: the operator is upgraded in another folder than its Cluster.'
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: null
  labelled: model-labelled
  files:
    from/README.md: |
      # Our cluster
    from/apps/ledger/db.yaml:
      like: flux-kustomization-pruned/to/apps/ledger/db.yaml
      edits: []
    from/clusters/home/ledger.yaml:
      like: flux-kustomization-pruned/from/clusters/home/ledger.yaml
      edits: []
    from/clusters/home/operators.yaml:
      like: flux-kustomization-pruned/to/clusters/home/operators.yaml
      edits: []
    from/clusters/home/sync.yaml:
      like: flux-kustomization-pruned/to/clusters/home/sync.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: flux-kustomization-pruned/to/operators/cnpg.yaml
      edits: []
    to/README.md: |
      # Our cluster
    to/apps/ledger/db.yaml:
      like: flux-operator-elsewhere/from/apps/ledger/db.yaml
      edits: []
    to/clusters/home/ledger.yaml:
      like: flux-operator-elsewhere/from/clusters/home/ledger.yaml
      edits: []
    to/clusters/home/operators.yaml:
      like: flux-operator-elsewhere/from/clusters/home/operators.yaml
      edits: []
    to/clusters/home/sync.yaml:
      like: flux-operator-elsewhere/from/clusters/home/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-operator-elsewhere/from/operators/cnpg.yaml
      edits:
      - - 14
        - 15
        - |2
                    image: ghcr.io/cloudnative-pg/cloudnative-pg:1.28.0
flux-path-followed:
  source: https://fluxcd.io/flux/components/kustomize/kustomizations/
  summary: 'Constructed: a volume shrinks in a folder that only a Kustomization''s path leads to.'
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  labelled: model-labelled
  files:
    from/README.md: |
      # Our cluster
    from/apps/ledger/db.yaml:
      like: flux-operator-elsewhere/to/apps/ledger/db.yaml
      edits: []
    from/clusters/home/ledger.yaml:
      like: flux-operator-elsewhere/to/clusters/home/ledger.yaml
      edits: []
    from/clusters/home/operators.yaml:
      like: flux-operator-elsewhere/to/clusters/home/operators.yaml
      edits: []
    from/clusters/home/sync.yaml:
      like: flux-operator-elsewhere/to/clusters/home/sync.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: flux-operator-elsewhere/from/operators/cnpg.yaml
      edits: []
    to/README.md: |
      # Our cluster
    to/apps/ledger/db.yaml:
      like: flux-path-followed/from/apps/ledger/db.yaml
      edits:
      - - 10
        - 11
        - |2
              size: 5Gi
    to/clusters/home/ledger.yaml:
      like: flux-path-followed/from/clusters/home/ledger.yaml
      edits: []
    to/clusters/home/operators.yaml:
      like: flux-path-followed/from/clusters/home/operators.yaml
      edits: []
    to/clusters/home/sync.yaml:
      like: flux-path-followed/from/clusters/home/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-path-followed/from/operators/cnpg.yaml
      edits: []
flux-readme-only:
  source: https://fluxcd.io/flux/components/kustomize/kustomizations/
  summary: 'Constructed: only a README changes.'
  args: []
  verdict: safe
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from/README.md: |
      # Our cluster
    from/apps/ledger/db.yaml:
      like: flux-path-followed/from/apps/ledger/db.yaml
      edits: []
    from/clusters/home/ledger.yaml:
      like: flux-path-followed/to/clusters/home/ledger.yaml
      edits: []
    from/clusters/home/operators.yaml:
      like: flux-path-followed/to/clusters/home/operators.yaml
      edits: []
    from/clusters/home/sync.yaml:
      like: flux-path-followed/to/clusters/home/sync.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: flux-path-followed/to/operators/cnpg.yaml
      edits: []
    to/README.md: |
      # The cluster
    to/apps/ledger/db.yaml:
      like: flux-readme-only/from/apps/ledger/db.yaml
      edits: []
    to/clusters/home/ledger.yaml:
      like: flux-readme-only/from/clusters/home/ledger.yaml
      edits: []
    to/clusters/home/operators.yaml:
      like: flux-readme-only/from/clusters/home/operators.yaml
      edits: []
    to/clusters/home/sync.yaml:
      like: flux-readme-only/from/clusters/home/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-readme-only/from/operators/cnpg.yaml
      edits: []
flux-release-renamed:
  source: https://fluxcd.io/flux/components/helm/helmreleases/
  summary: 'Constructed: a HelmRelease is renamed, so Flux uninstalls it; its objects keep their names.'
  args: []
  verdict: blocked
  rules: [data-deleted]
  restarts: null
  labelled: model-labelled
  files:
    from/README.md: |
      # Our cluster
    from/apps/ledger/release.yaml:
      like: flux-generated-values/to/apps/ledger/release.yaml
      edits:
      - [9, 10, '']
    from/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    from/charts/store/templates/cluster.yaml:
      like: flux-generated-values/to/charts/store/templates/cluster.yaml
      edits: []
    from/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    from/clusters/home/ledger.yaml:
      like: flux-readme-only/to/clusters/home/ledger.yaml
      edits: []
    from/clusters/home/operators.yaml:
      like: flux-readme-only/to/clusters/home/operators.yaml
      edits: []
    from/clusters/home/sync.yaml:
      like: flux-readme-only/to/clusters/home/sync.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: flux-readme-only/to/operators/cnpg.yaml
      edits: []
    to/README.md: |
      # Our cluster
    to/apps/ledger/release.yaml:
      like: flux-release-renamed/from/apps/ledger/release.yaml
      edits:
      - - 2
        - 3
        - |
          metadata: {name: books, namespace: shop}
    to/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    to/charts/store/templates/cluster.yaml:
      like: flux-release-renamed/from/charts/store/templates/cluster.yaml
      edits: []
    to/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    to/clusters/home/ledger.yaml:
      like: flux-release-renamed/from/clusters/home/ledger.yaml
      edits: []
    to/clusters/home/operators.yaml:
      like: flux-release-renamed/from/clusters/home/operators.yaml
      edits: []
    to/clusters/home/sync.yaml:
      like: flux-release-renamed/from/clusters/home/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-release-renamed/from/operators/cnpg.yaml
      edits: []
flux-substitute:
  source: https://fluxcd.io/flux/components/kustomize/kustomizations/
  summary: 'Constructed: a substituted size shrinks.'
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  labelled: model-labelled
  files:
    from/README.md: |
      # Our cluster
    from/apps/ledger/db.yaml:
      like: flux-readme-only/to/apps/ledger/db.yaml
      edits:
      - - 10
        - 11
        - |2
              size: ${SIZE}
    from/clusters/home/ledger.yaml:
      like: flux-release-renamed/to/clusters/home/ledger.yaml
      edits:
      - - 9
        - 9
        - |2
            postBuild:
              substitute: {SIZE: 20Gi}
    from/clusters/home/operators.yaml:
      like: flux-release-renamed/to/clusters/home/operators.yaml
      edits: []
    from/clusters/home/sync.yaml:
      like: flux-release-renamed/to/clusters/home/sync.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: flux-release-renamed/to/operators/cnpg.yaml
      edits: []
    to/README.md: |
      # Our cluster
    to/apps/ledger/db.yaml:
      like: flux-substitute/from/apps/ledger/db.yaml
      edits: []
    to/clusters/home/ledger.yaml:
      like: flux-substitute/from/clusters/home/ledger.yaml
      edits:
      - - 10
        - 11
        - |2
              substitute: {SIZE: 5Gi}
    to/clusters/home/operators.yaml:
      like: flux-substitute/from/clusters/home/operators.yaml
      edits: []
    to/clusters/home/sync.yaml:
      like: flux-substitute/from/clusters/home/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-substitute/from/operators/cnpg.yaml
      edits: []
flux-substitute-from:
  source: https://fluxcd.io/flux/components/kustomize/kustomizations/
  summary: 'Constructed: a shared ConfigMap lowers the major.'
  args: []
  verdict: blocked
  rules: [engine-downgrade]
  restarts: null
  labelled: model-labelled
  files:
    from/README.md: |
      # Our cluster
    from/apps/ledger/db.yaml:
      like: flux-readme-only/to/apps/ledger/db.yaml
      edits:
      - - 6
        - 7
        - |2
            imageName: ghcr.io/cloudnative-pg/postgresql:${PG}
    from/clusters/home/ledger.yaml:
      like: flux-substitute/to/clusters/home/ledger.yaml
      edits:
      - - 10
        - 11
        - |2
              substituteFrom: [{kind: ConfigMap, name: settings}]
    from/clusters/home/operators.yaml:
      like: flux-substitute/to/clusters/home/operators.yaml
      edits: []
    from/clusters/home/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings, namespace: flux-system}
      data: {PG: "16.4"}
    from/clusters/home/sync.yaml:
      like: flux-substitute/to/clusters/home/sync.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: flux-substitute/to/operators/cnpg.yaml
      edits: []
    to/README.md: |
      # Our cluster
    to/apps/ledger/db.yaml:
      like: flux-substitute-from/from/apps/ledger/db.yaml
      edits: []
    to/clusters/home/ledger.yaml:
      like: flux-substitute-from/from/clusters/home/ledger.yaml
      edits: []
    to/clusters/home/operators.yaml:
      like: flux-substitute-from/from/clusters/home/operators.yaml
      edits: []
    to/clusters/home/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings, namespace: flux-system}
      data: {PG: "15.8"}
    to/clusters/home/sync.yaml:
      like: flux-substitute-from/from/clusters/home/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-substitute-from/from/operators/cnpg.yaml
      edits: []
flux-two-clusters:
  source: https://fluxcd.io/flux/components/kustomize/kustomizations/
  summary: 'Constructed: two clusters have a Cluster of one name, and one shrinks it.'
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  labelled: model-labelled
  files:
    from/base/db.yaml:
      like: flux-readme-only/to/apps/ledger/db.yaml
      edits: []
    from/base/kustomization.yaml:
      like: flux-base-overridden/to/base/kustomization.yaml
      edits: []
    from/clusters/east/ledger.yaml:
      like: flux-base-overridden/to/clusters/east/ledger.yaml
      edits: []
    from/clusters/east/operators.yaml:
      like: flux-substitute-from/to/clusters/home/operators.yaml
      edits: []
    from/clusters/east/sync.yaml:
      like: flux-base-overridden/to/clusters/east/sync.yaml
      edits: []
    from/clusters/west/ledger.yaml:
      like: flux-base-overridden/to/clusters/west/ledger.yaml
      edits: []
    from/clusters/west/operators.yaml:
      like: flux-two-clusters/from/clusters/east/operators.yaml
      edits: []
    from/clusters/west/sync.yaml:
      like: flux-base-overridden/to/clusters/west/sync.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: flux-substitute-from/to/operators/cnpg.yaml
      edits: []
    from/sites/east/kustomization.yaml:
      like: flux-base-overridden/to/sites/east/kustomization.yaml
      edits: []
    from/sites/west/kustomization.yaml:
      like: flux-base-overridden/to/sites/west/kustomization.yaml
      edits: []
    to/base/db.yaml:
      like: flux-two-clusters/from/base/db.yaml
      edits: []
    to/base/kustomization.yaml:
      like: flux-two-clusters/from/base/kustomization.yaml
      edits: []
    to/clusters/east/ledger.yaml:
      like: flux-two-clusters/from/clusters/east/ledger.yaml
      edits: []
    to/clusters/east/operators.yaml:
      like: flux-two-clusters/from/clusters/west/operators.yaml
      edits: []
    to/clusters/east/sync.yaml:
      like: flux-two-clusters/from/clusters/east/sync.yaml
      edits: []
    to/clusters/west/ledger.yaml:
      like: flux-two-clusters/from/clusters/west/ledger.yaml
      edits: []
    to/clusters/west/operators.yaml:
      like: flux-two-clusters/to/clusters/east/operators.yaml
      edits: []
    to/clusters/west/sync.yaml:
      like: flux-two-clusters/from/clusters/west/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-two-clusters/from/operators/cnpg.yaml
      edits: []
    to/sites/east/kustomization.yaml:
      like: flux-two-clusters/from/sites/west/kustomization.yaml
      edits: []
    to/sites/west/kustomization.yaml:
      like: flux-two-clusters/to/sites/east/kustomization.yaml
      edits: []
flux-unrelated-image:
  source: https://fluxcd.io/flux/components/kustomize/kustomizations/
  summary: 'Constructed: a web server is upgraded beside an unchanged release whose chart cannot be fetched.'
  args: []
  verdict: safe
  rules: []
  restarts: null
  labelled: model-labelled
  files:
    from/README.md: |
      # Our cluster
    from/apps/ledger/db.yaml:
      like: flux-two-clusters/to/base/db.yaml
      edits: []
    from/apps/ledger/web.yaml:
      like: flux-chart-unreachable/to/apps/ledger/web.yaml
      edits: []
    from/apps/ledger/wiki.yaml:
      like: flux-chart-unreachable/from/apps/ledger/wiki.yaml
      edits: []
    from/clusters/home/ledger.yaml:
      like: flux-release-renamed/to/clusters/home/ledger.yaml
      edits: []
    from/clusters/home/operators.yaml:
      like: flux-two-clusters/to/clusters/west/operators.yaml
      edits: []
    from/clusters/home/sync.yaml:
      like: flux-substitute-from/to/clusters/home/sync.yaml
      edits: []
    from/operators/cnpg.yaml:
      like: flux-two-clusters/to/operators/cnpg.yaml
      edits: []
    to/README.md: |
      # Our cluster
    to/apps/ledger/db.yaml:
      like: flux-unrelated-image/from/apps/ledger/db.yaml
      edits: []
    to/apps/ledger/web.yaml:
      like: flux-unrelated-image/from/apps/ledger/web.yaml
      edits:
      - - 14
        - 15
        - |2
                    image: registry.example.test/web:1.1.0
    to/apps/ledger/wiki.yaml:
      like: flux-unrelated-image/from/apps/ledger/wiki.yaml
      edits: []
    to/clusters/home/ledger.yaml:
      like: flux-unrelated-image/from/clusters/home/ledger.yaml
      edits: []
    to/clusters/home/operators.yaml:
      like: flux-unrelated-image/from/clusters/home/operators.yaml
      edits: []
    to/clusters/home/sync.yaml:
      like: flux-unrelated-image/from/clusters/home/sync.yaml
      edits: []
    to/operators/cnpg.yaml:
      like: flux-unrelated-image/from/operators/cnpg.yaml
      edits: []
folders-with-one-name:
  source: https://kubectl.docs.kubernetes.io/references/kustomize/kustomization/
  summary: 'Constructed: plain folders hold two Clusters of one name, and the first shrinks.'
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  labelled: model-labelled
  files:
    from/east/db.yaml:
      like: flux-unrelated-image/to/apps/ledger/db.yaml
      edits:
      - - 4
        - 4
        - |2
            namespace: shop
    from/west/db.yaml:
      like: folders-with-one-name/from/east/db.yaml
      edits:
      - - 11
        - 12
        - |2
              size: 30Gi
    to/east/db.yaml:
      like: flux-path-followed/to/apps/ledger/db.yaml
      edits:
      - - 4
        - 4
        - |2
            namespace: shop
    to/west/db.yaml:
      like: folders-with-one-name/from/west/db.yaml
      edits: []
helmfile-environments:
  source: https://helmfile.readthedocs.io/en/latest/
  summary: 'Constructed: one of two environments shrinks a volume.'
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  labelled: model-labelled
  files:
    from/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    from/charts/store/templates/cluster.yaml:
      like: flux-release-renamed/to/charts/store/templates/cluster.yaml
      edits: []
    from/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    from/helmfile.yaml.gotmpl: |
      environments:
        staging: {values: [staging.yaml]}
        prod: {values: [prod.yaml]}
      ---
      releases:
        - name: ledger
          namespace: shop
          chart: ./charts/store
          values:
            - size: {{ .Values.disk }}
    from/prod.yaml: |
      disk: 200Gi
    from/staging.yaml: |
      disk: 10Gi
    to/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    to/charts/store/templates/cluster.yaml:
      like: helmfile-environments/from/charts/store/templates/cluster.yaml
      edits: []
    to/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    to/helmfile.yaml.gotmpl:
      like: helmfile-environments/from/helmfile.yaml.gotmpl
      edits: []
    to/prod.yaml: |
      disk: 20Gi
    to/staging.yaml: |
      disk: 10Gi
helmfile-values:
  source: https://helmfile.readthedocs.io/en/latest/
  summary: 'Constructed: a release''s values file shrinks a volume.'
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  labelled: model-labelled
  files:
    from/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    from/charts/store/templates/cluster.yaml:
      like: helmfile-environments/to/charts/store/templates/cluster.yaml
      edits: []
    from/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    from/helmfile.yaml: |
      releases:
        - {name: ledger, namespace: shop, chart: ./charts/store, values: [ledger.yaml]}
    from/ledger.yaml: |
      size: 480Gi
    to/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    to/charts/store/templates/cluster.yaml:
      like: helmfile-values/from/charts/store/templates/cluster.yaml
      edits: []
    to/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    to/helmfile.yaml:
      like: helmfile-values/from/helmfile.yaml
      edits: []
    to/ledger.yaml: |
      size: 100Gi
kustomize-generator-hash:
  source: https://kubectl.docs.kubernetes.io/references/kustomize/kustomization/
  summary: 'Constructed: a generated ConfigMap gets a new hash.'
  args: []
  verdict: disruptive
  rules: [restart]
  restarts: null
  labelled: model-labelled
  files:
    from/base/db.yaml: |
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: notes-db
      spec:
        serviceName: notes-db
        selector:
          matchLabels: {app: notes-db}
        template:
          metadata:
            labels: {app: notes-db}
          spec:
            containers:
              - name: postgres
                image: postgres:16.4-bookworm
                envFrom:
                  - configMapRef: {name: tuning}
                volumeMounts:
                  - {name: data, mountPath: /var/lib/postgresql/data}
        volumeClaimTemplates:
          - metadata: {name: data}
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: {storage: 10Gi}
    from/base/kustomization.yaml:
      like: flux-two-clusters/to/base/kustomization.yaml
      edits:
      - - 3
        - 3
        - |
          configMapGenerator: [{name: tuning, literals: [PGTZ=UTC]}]
    from/overlays/prod/kustomization.yaml: |
      apiVersion: kustomize.config.k8s.io/v1beta1
      kind: Kustomization
      resources: [../../base]
      namespace: notes
      images: [{name: postgres, newTag: 16.6-bookworm}]
    to/base/db.yaml:
      like: kustomize-generator-hash/from/base/db.yaml
      edits: []
    to/base/kustomization.yaml:
      like: flux-two-clusters/to/base/kustomization.yaml
      edits:
      - - 3
        - 3
        - |
          configMapGenerator: [{name: tuning, literals: [PGTZ=CET]}]
    to/overlays/prod/kustomization.yaml:
      like: kustomize-generator-hash/from/overlays/prod/kustomization.yaml
      edits: []
kustomize-helm-charts:
  source: https://kubectl.docs.kubernetes.io/references/kustomize/kustomization/
  summary: 'Constructed: an inflated chart''s values shrink a volume.'
  args: []
  verdict: blocked
  rules: [volume-shrink]
  restarts: null
  labelled: model-labelled
  files:
    from/apps/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    from/apps/charts/store/templates/cluster.yaml:
      like: helmfile-values/to/charts/store/templates/cluster.yaml
      edits: []
    from/apps/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    from/apps/cnpg.yaml:
      like: flux-unrelated-image/to/operators/cnpg.yaml
      edits: []
    from/apps/kustomization.yaml: |
      apiVersion: kustomize.config.k8s.io/v1beta1
      kind: Kustomization
      resources: [cnpg.yaml]
      helmCharts:
        - {name: store, releaseName: ledger, valuesInline: {size: 40Gi}}
    to/apps/charts/store/Chart.yaml: |
      apiVersion: v2
      name: store
      version: 1.0.0
    to/apps/charts/store/templates/cluster.yaml:
      like: kustomize-helm-charts/from/apps/charts/store/templates/cluster.yaml
      edits: []
    to/apps/charts/store/values.yaml: |
      size: 20Gi
      version: "16.4"
    to/apps/cnpg.yaml:
      like: kustomize-helm-charts/from/apps/cnpg.yaml
      edits: []
    to/apps/kustomization.yaml:
      like: kustomize-helm-charts/from/apps/kustomization.yaml
      edits:
      - - 4
        - 5
        - |2
            - {name: store, releaseName: ledger, valuesInline: {size: 10Gi}}
kustomize-images:
  source: https://kubectl.docs.kubernetes.io/references/kustomize/kustomization/
  summary: 'Constructed: an overlay moves PostgreSQL to the next major.'
  args: []
  verdict: blocked
  rules: [engine-needs-migration]
  restarts: null
  labelled: model-labelled
  files:
    from/base/db.yaml:
      like: kustomize-generator-hash/to/base/db.yaml
      edits: []
    from/base/kustomization.yaml:
      like: kustomize-generator-hash/from/base/kustomization.yaml
      edits: []
    from/overlays/prod/kustomization.yaml:
      like: kustomize-generator-hash/to/overlays/prod/kustomization.yaml
      edits: []
    to/base/db.yaml:
      like: kustomize-images/from/base/db.yaml
      edits: []
    to/base/kustomization.yaml:
      like: kustomize-images/from/base/kustomization.yaml
      edits: []
    to/overlays/prod/kustomization.yaml:
      like: kustomize-images/from/overlays/prod/kustomization.yaml
      edits:
      - - 4
        - 5
        - |
          images: [{name: postgres, newTag: 17.2-bookworm}]
