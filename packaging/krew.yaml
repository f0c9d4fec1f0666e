apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: belay
spec:
  version: v@VERSION@
  shortDescription: Judge, plan and apply upgrades of databases
  description: |
    Says what a release will do to the databases you run on Kubernetes,
    plans a safe upgrade, and applies it.
  caveats: |
    Charts are rendered by helm, which must be on PATH.
  platforms:
    - selector:
        matchLabels: {os: linux, arch: @ARCH@}
      uri: "@URL@/@ARCHIVE@"
      sha256: "@SHA256@"
      bin: bin/belay
