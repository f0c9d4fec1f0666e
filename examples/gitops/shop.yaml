# The shop chart as Argo CD deploys it, from the repository that holds this file.
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: shop
  namespace: argocd
spec:
  project: default
  source:
    repoURL: https://git.example.com/site/deploy.git
    targetRevision: main
    path: chart
    helm:
      valueFiles: [../site.yaml]
  destination:
    server: https://kubernetes.default.svc
    namespace: db
  syncPolicy:
    automated: {prune: true}
    syncOptions: [CreateNamespace=true, ServerSideApply=true]
