# Runs the Go templates of an Argo CD ApplicationSet, which belay adds as templates/_0, templates/_1 and so on.
apiVersion: v2
name: set
version: 1.0.0
