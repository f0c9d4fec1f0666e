{{/* Names and derived values. A template that returns a structure returns it as JSON. */}}

{{- define "mongodb.labels" -}}
app.kubernetes.io/name: mongodb
app.kubernetes.io/instance: {{ .Release.Name | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
app.kubernetes.io/version: {{ quote .Chart.AppVersion }}
helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" | trunc 63 | trimSuffix "-" | quote }}
{{- end }}

{{/* (list ROOT NAME) */}}
{{- define "mongodb.metadata" -}}
name: {{ index . 1 | quote }}
namespace: {{ (first .).Release.Namespace | quote }}
labels:
  {{- include "mongodb.labels" (first .) | nindent 2 }}
{{- end }}

{{- define "mongodb.images" -}}
{{- $known := .Files.Get "files/images.yaml" | fromYaml }}
{{- $release := get $known .Values.operatorVersion }}
{{- if not $release }}
{{- fail (printf "operatorVersion %s is not one of %s; before 1.22.0 the operator leaves external names out of the certificate" .Values.operatorVersion (keys $known | sortAlpha | join ", ")) }}
{{- end }}
{{- $build := get $release.versions .Values.version | default .Values.version }}
{{- if not (has $build $release.builds) }}
{{- fail (printf "version %s is not certified for operator %s: use v8, v7, v6 or one of %s" $build .Values.operatorVersion (join ", " $release.builds)) }}
{{- end }}
{{- $prefix := empty .Values.registry | ternary "" (printf "%s/" (trimSuffix "/" .Values.registry)) }}
{{- $mongod := printf "percona/percona-server-mongodb:%s" $build }}
{{- dict "mongod" (print $prefix $mongod)
         "jobs" (print $prefix (.Values.jobs.image | default $mongod))
         "init" (print $prefix "percona/percona-server-mongodb-operator:" .Values.operatorVersion)
         "backup" (print $prefix "percona/percona-backup-mongodb:" $release.backup)
         "pmm" (print $prefix "percona/pmm-client:" $release.pmm) | toJson }}
{{- end }}

{{- define "mongodb.pullSecrets" -}}
imagePullSecrets:
  {{- range . }}
  - name: {{ quote . }}
  {{- end }}
{{- end }}

{{/* Which nodes a pod may run on, as keys to follow others in its spec. */}}
{{- define "mongodb.nodes" -}}
{{- with .Values.nodeSelector }}
nodeSelector: {{ toJson . }}
{{- end }}
{{- with .Values.tolerations }}
tolerations: {{ toJson . }}
{{- end }}
{{- end }}

{{/* Values files made for Cozystack carry these two settings as `_cluster` and `_namespace`. */}}
{{- define "mongodb.clusterDomain" -}}
{{ get (.Values._cluster | default dict) "cluster-domain" | default .Values.clusterDomain }}
{{- end }}

{{- define "mongodb.externalHost" -}}
{{ .Values.externalHost | default (get (.Values._namespace | default dict) "host") }}
{{- end }}

{{- define "mongodb.host" -}}
{{ .Release.Name }}-{{ .Values.sharding | ternary "mongos" "rs0" }}.{{ .Release.Namespace }}.svc.{{ include "mongodb.clusterDomain" . }}
{{- end }}

{{/* The replica sets that hold data, each with name, replicas and size. */}}
{{- define "mongodb.dataSets" -}}
{{- .Values.sharding | ternary .Values.shardingConfig.shards (list (dict "name" "rs0" "replicas" .Values.replicas "size" .Values.size)) | toJson }}
{{- end }}

{{/* Those, and the config servers. */}}
{{- define "mongodb.allSets" -}}
{{- $sets := include "mongodb.dataSets" . | fromJsonArray }}
{{- if .Values.sharding }}
{{- $sets = append $sets (dict "name" "cfg" "replicas" .Values.shardingConfig.configServers "size" .Values.shardingConfig.configServerSize) }}
{{- end }}
{{- toJson $sets }}
{{- end }}

{{/* The names of the sets that a restart takes down. */}}
{{- define "mongodb.smallSets" -}}
{{- $names := list }}
{{- range include "mongodb.allSets" . | fromJsonArray }}
{{- if lt (int .replicas) 3 }}{{ $names = append $names .name }}{{ end }}
{{- end }}
{{- join ", " $names }}
{{- end }}

{{/* The members that have an external name. */}}
{{- define "mongodb.namedMembers" -}}
{{- $members := list }}
{{- if and .Values.external (include "mongodb.externalHost" .) (not .Values.sharding) }}
{{- range until (int .Values.replicas) }}{{ $members = append $members (printf "%s-rs0-%d" $.Release.Name .) }}{{ end }}
{{- end }}
{{- toJson $members }}
{{- end }}

{{- define "mongodb.usersSecret" -}}
{{ .Release.Name }}-percona-server-mongodb-users
{{- end }}

{{/* Every user with its name, secret, roles, and the origin of its password: given, existing or generated. */}}
{{- define "mongodb.users" -}}
{{- $users := list }}
{{- range $name, $user := .Values.users }}
{{- $user = $user | default dict }}
{{- $roles := list }}
{{- range $db, $database := $.Values.databases }}
{{- $granted := ($database | default dict).roles | default dict }}
{{- if has $name ($granted.admin | default list) }}
{{- $roles = concat $roles (list (dict "name" "readWrite" "db" $db) (dict "name" "dbAdmin" "db" $db)) }}
{{- end }}
{{- if has $name ($granted.readonly | default list) }}{{ $roles = append $roles (dict "name" "read" "db" $db) }}{{ end }}
{{- end }}
{{- $origin := "generated" }}
{{- if $user.existingSecret }}{{ $origin = "existing" }}{{ else if $user.password }}{{ $origin = "given" }}{{ end }}
{{- $secret := $user.existingSecret | default (printf "%s-user-%s" $.Release.Name (lower $name | replace "_" "-")) }}
{{- $users = append $users (dict "name" $name "secret" $secret "roles" $roles "origin" $origin) }}
{{- end }}
{{- toJson $users }}
{{- end }}
