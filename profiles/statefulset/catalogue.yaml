# There is no operator, so no release and no matrix: any build may run.
format: 1
data:
  # A container whose first word matches is no server, whatever its image.
  clients: '(^|/)(sleep|tail|psql|pg_dump.*|pg_isready|pg_basebackup|mysqldump|mariadb-dump|mongodump|mongosh|etcdctl|mc|.*-cli)$'
  floatingTags: ["", latest, lts, stable, alpine, management, management-alpine, bullseye, bookworm, trixie]
  withdrawn:
    - pattern: '^((index\.|registry-1\.)?docker\.io/)?bitnami/[^@]*:v?[0-9]'
      fix: Use docker.io/bitnamilegacy or a mirror; recent charts then need global.security.allowInsecureImages
    - pattern: '^((index\.|registry-1\.)?docker\.io/)?minio/(minio|mc)([:@]|$)'
      fix: Use quay.io/minio or a mirror
    - pattern: '^gcr\.io/kubebuilder/kube-rbac-proxy([:@]|$)'
      fix: Use quay.io/brancz/kube-rbac-proxy
  # The labels that a member, or something beside it, puts on the pod that leads.
  leaderLabels:
    role: [primary, master, leader]  # Patroni, which wrote master before 4.0
    spilo-role: [primary, master]
    isMaster: ["true"]  # Bitnami's Redis with sentinel.masterService
    vault-active: ["true"]
    openbao-active: ["true"]
  debian: {stretch: debian-9, buster: debian-10, bullseye: debian-11, bookworm: debian-12, trixie: debian-13}
