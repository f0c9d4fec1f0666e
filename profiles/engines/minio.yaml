format: 1
name: MinIO
source: https://min.io/docs/minio/linux/operations/install-deploy-manage/migrate-fs-gateway.html
images:
  - {names: [minio], version: "[0-9]{4}-[0-9]{2}-[0-9]{2}"}
  - {names: ["bitnami*/minio", "minio:20*"], data: /bitnami/minio/data, releases: []}
releases: {"2025.9.7": ended}
majorsFrom: "2016"
downgrade: unknown
conversions:
  - to: 2022.10.29
    single: true
    action: Copy the buckets to a new deployment with mc mirror, unless .minio.sys/format.json already says xl-single
firstStart:
  - {settings: [arguments, minio_volumes, minio_distributed_nodes], pattern: '\{[0-9]+[.]{3}[0-9]+\}', grows: true,
     about: the size of each pool, fix: "Keep each pool as it is, and add a new one beside it"}
rereadPasswords: [MINIO_*]
majority: true
leaving: {action: Decommission their whole pool with mc admin decommission}
