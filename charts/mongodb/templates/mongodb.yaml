{{- include "mongodb.validate" . }}
{{- $images := include "mongodb.images" . | fromJson }}
{{- $smallSets := include "mongodb.smallSets" . }}
{{- $oneRouter := and .Values.sharding (lt (int .Values.shardingConfig.mongos) 2) -}}
apiVersion: psmdb.percona.com/v1
kind: PerconaServerMongoDB
metadata:
  {{- include "mongodb.metadata" (list . .Release.Name) | nindent 2 }}
  finalizers:
    - percona.com/delete-psmdb-pods-in-order
    {{- if eq .Values.deletionPolicy "Delete" }}
    - percona.com/delete-psmdb-pvc
    {{- end }}
spec:
  crVersion: {{ quote .Values.operatorVersion }}
  image: {{ quote $images.mongod }}
  {{- /* Left out, it is derived from the operator's own image, which may escape the mirror and restart the members. */}}
  initImage: {{ quote $images.init }}
  {{- with .Values.imagePullSecrets }}
  {{- include "mongodb.pullSecrets" . | nindent 2 }}
  {{- end }}
  {{- with .Values.imagePullPolicy }}
  imagePullPolicy: {{ . }}
  {{- end }}
  updateStrategy: SmartUpdate
  upgradeOptions:
    apply: disabled
    setFCV: {{ .Values.setFCV }}
  clusterServiceDNSSuffix: {{ printf "svc.%s" (include "mongodb.clusterDomain" .) | quote }}
  storageScaling:
    enableVolumeScaling: true
  {{- if or $smallSets $oneRouter }}
  unsafeFlags:
    {{- if $smallSets }}
    replsetSize: true
    {{- end }}
    {{- if $oneRouter }}
    mongosSize: true
    {{- end }}
  {{- end }}
  secrets:
    users: {{ include "mongodb.usersSecret" . }}
    ssl: {{ .Release.Name }}-ssl
  tls:
    mode: {{ .Values.tls.required | ternary "requireTLS" "preferTLS" }}
    {{- /* Without cert-manager the operator signs with two unrelated CAs, and strict members would turn it away. */}}
    allowInvalidCertificates: {{ not (or .Values.tls.certManager .Values.tls.issuerConf) }}
    {{- with .Values.tls.issuerConf }}
    issuerConf:
      {{- toYaml . | nindent 6 }}
    {{- end }}

  replsets:
    {{- range include "mongodb.dataSets" . | fromJsonArray }}
    - name: {{ quote .name }}
      {{- include "mongodb.replicaSet" (list $ .) | nindent 6 }}
      {{- if and $.Values.external (not $.Values.sharding) }}
      expose:
        enabled: true
        type: LoadBalancer
        externalTrafficPolicy: Local
        {{- with $.Values.externalAnnotations }}
        annotations:
          {{- toYaml . | nindent 10 }}
        {{- end }}
        {{- with $.Values.externalSourceRanges }}
        loadBalancerSourceRanges: {{ toJson . }}
        {{- end }}
      {{- end }}
      {{- with include "mongodb.namedMembers" $ | fromJsonArray }}
      splitHorizons:
        {{- range . }}
        {{ . }}:
          external: {{ printf "%s.%s" . (include "mongodb.externalHost" $) | quote }}
        {{- end }}
      {{- end }}
    {{- end }}

  sharding:
    enabled: {{ .Values.sharding }}
    {{- if .Values.sharding }}
    balancer:
      enabled: true
    configsvrReplSet:
      {{- include "mongodb.replicaSet" (list . (include "mongodb.allSets" . | fromJsonArray | last)) | nindent 6 }}
    mongos:
      size: {{ int .Values.shardingConfig.mongos }}
      {{- include "mongodb.pods" . | nindent 6 }}
      expose:
        type: ClusterIP
    {{- end }}

  {{- with include "mongodb.users" . | fromJsonArray }}

  users:
    {{- range . }}
    - name: {{ quote .name }}
      db: admin
      passwordSecretRef:
        name: {{ quote .secret }}
        key: password
      roles:
        {{- toYaml .roles | nindent 8 }}
    {{- end }}
  {{- end }}

  pmm:
    enabled: {{ .Values.monitoring.enabled }}
    image: {{ quote $images.pmm }}
    {{- if .Values.monitoring.enabled }}
    serverHost: {{ quote .Values.monitoring.serverHost }}
    {{- end }}

  backup:
    {{- /* The backup agents also carry out a restore. */}}
    enabled: {{ or .Values.backup.enabled .Values.bootstrap.enabled }}
    image: {{ quote $images.backup }}
    {{- if .Values.backup.enabled }}
    storages:
      s3-storage:
        type: s3
        main: true
        s3:
          {{- include "mongodb.s3" (list . (include "mongodb.backupFolder" .)) | nindent 10 }}
    tasks:
      - name: daily-backup
        enabled: true
        schedule: {{ quote .Values.backup.schedule }}
        storageName: s3-storage
        type: logical
        compressionType: gzip
        retention:
          type: count
          count: {{ include "mongodb.backupsKept" . }}
          deleteFromStorage: true
    pitr:
      enabled: {{ .Values.backup.pitr }}
    {{- end }}
