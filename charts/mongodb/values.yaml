# docs/chart.md describes every value; values.schema.json refuses any other.

# The operator release that is installed. It sets crVersion and, with `version`, every image.
operatorVersion: "1.22.0"
# v8, v7, v6, or an exact build that files/images.yaml lists for that operator.
version: v8
# Raise the feature compatibility version after a major upgrade. There is no way back from it.
setFCV: false
# A mirror of Docker Hub, such as registry.example.org:5000/hub.
registry: ""
imagePullSecrets: []
# Always, IfNotPresent or Never. Empty leaves it to the operator, which pulls always.
imagePullPolicy: ""
clusterDomain: cluster.local

replicas: 3
size: 10Gi
storageClass: ""
# Retain keeps volumes and passwords when the release is uninstalled. Delete destroys both.
deletionPolicy: Retain

resourcesPreset: t1.small
# `cpu` and `memory` each replace that limit of the preset.
resources: {}
# Each request is the limit divided by this.
allocationRatios:
  cpu: 10
  memory: 1
  ephemeralStorage: 40

# No two members share a value of this node label. `none` lets them share a node, as on a cluster of one.
antiAffinityTopologyKey: kubernetes.io/hostname
# Where members, config servers and routers run. The first two hold for the jobs too.
nodeSelector: {}
tolerations: []
topologySpreadConstraints: []
priorityClassName: ""

sharding: false
shardingConfig:
  configServers: 3
  configServerSize: 3Gi
  mongos: 2
  shards:
    - name: rs0
      replicas: 3
      size: 10Gi

external: false
# The DNS zone of the members: member i is RELEASE-rs0-i.ZONE.
externalHost: ""
# Accept an exposed replica set whose members have no external names.
externalByAddress: false
externalAnnotations: {}
externalSourceRanges: []

tls:
  # Refuse plaintext connections.
  required: true
  # cert-manager is installed, so one CA signs every certificate and members can verify their peers.
  certManager: false
  # A cert-manager issuer of your own (name, kind, group). It implies certManager.
  issuerConf: {}

# NAME: {} for a generated password, {password: ...}, or {existingSecret: ...} with the key `password`.
users: {}
# NAME: {roles: {admin: [USER], readonly: [USER]}}
databases: {}
systemUsers:
  # Passwords of the operator's five users to start from. It is read, never written or deleted.
  existingSecret: ""

backup:
  enabled: false
  schedule: "0 2 * * *"
  # A number of backups or, on a daily schedule, days (30d) or weeks (4w).
  retentionPolicy: 30d
  pitr: true
  destinationPath: s3://bucket/path/to/folder/
  endpointURL: http://minio-gateway-service:9000
  region: ""
  insecureSkipTLSVerify: false
  s3AccessKey: ""
  s3SecretKey: ""
  # A Secret with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, in place of the two keys.
  existingSecret: ""
  # destinationPath is shared by many releases, and this one writes under NAMESPACE/RELEASE.
  useSystemBucket: false

bootstrap:
  enabled: false
  backupName: ""
  # Empty for the backup alone, `latest`, or "YYYY-MM-DD HH:MM:SS" in UTC.
  recoveryTime: ""
  # The s3:// directory that holds the backup, if it is not where this release writes its own.
  sourcePath: ""

monitoring:
  enabled: false
  serverHost: ""
  # A Secret with the key PMM_SERVER_TOKEN.
  existingSecret: ""

readerRole:
  # A Role that reads the credentials and the CA certificate, and no private key.
  enabled: false
  subjects: []

jobs:
  # Any image with bash, curl and jq, named below `registry`. Empty for the database's own.
  image: ""
  # null lets the platform choose, as OpenShift must.
  runAsUser: 1001
  caSchedule: "*/15 * * * *"
