{{/* Refuses what the operator would refuse later, or accept and ignore. values.schema.json checks single values. */}}
{{- define "mongodb.validate" -}}
{{- include "mongodb.validate.sets" . }}
{{- include "mongodb.validate.users" . }}
{{- include "mongodb.validate.backup" . }}
{{- if and .Values.external (not (or .Values.sharding (include "mongodb.externalHost" .) .Values.externalByAddress)) }}
{{- fail "external needs externalHost, the DNS zone of the members: without names they get no split horizons and no certificate that outside clients can verify. Set externalByAddress: true to accept that" }}
{{- end }}
{{- if and .Values.monitoring.enabled (not (and .Values.monitoring.serverHost .Values.monitoring.existingSecret)) }}
{{- fail "monitoring needs monitoring.serverHost and monitoring.existingSecret: without a token the operator starts no agent" }}
{{- end }}
{{- end }}

{{- define "mongodb.validate.sets" -}}
{{- if not (regexMatch "^[a-z][-a-z0-9]*$" .Release.Name) }}
{{- fail (printf "release name %q cannot name a Service: start with a letter and use no dots" .Release.Name) }}
{{- end }}
{{- $seen := list }}
{{- range include "mongodb.allSets" . | fromJsonArray }}
{{- if has .name $seen }}
{{- fail (printf "two replica sets are named %s (cfg is the config servers')" .name) }}
{{- end }}
{{- $seen = append $seen .name }}
{{- if gt (len (print $.Release.Name .name)) 50 }}
{{- fail (printf "release name %q and replica set name %q are over the operator's limit of 50 characters together" $.Release.Name .name) }}
{{- end }}
{{- if and (gt (int .replicas) 2) (eq (mod (int .replicas) 2) 0) }}
{{- fail (printf "replica set %s has %d members, and the operator refuses an even number: use %d or %d" .name (int .replicas) (sub .replicas 1) (add1 .replicas)) }}
{{- end }}
{{- end }}
{{- end }}

{{- define "mongodb.validate.users" -}}
{{- range $db, $database := .Values.databases }}
{{- range $role, $names := ($database | default dict).roles }}
{{- range $names }}
{{- if not (hasKey ($.Values.users | default dict) .) }}
{{- fail (printf "databases.%s.roles.%s names %q, which is not in users" $db $role .) }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
{{- $owners := dict }}
{{- range include "mongodb.users" . | fromJsonArray }}
{{- if has .name (list "databaseAdmin" "userAdmin" "backup" "clusterAdmin" "clusterMonitor") }}
{{- fail (printf "users.%s is one of the operator's own users: choose another name" .name) }}
{{- end }}
{{- if not .roles }}
{{- fail (printf "users.%s has no role: list it under databases.NAME.roles.admin or .readonly" .name) }}
{{- end }}
{{- if and (eq .origin "existing") (get $.Values.users .name).password }}
{{- fail (printf "users.%s has both password and existingSecret: keep one" .name) }}
{{- end }}
{{- if hasKey $owners .secret }}
{{- fail (printf "users %s and %s would share the Secret %s" (get $owners .secret) .name .secret) }}
{{- end }}
{{- $_ := set $owners .secret .name }}
{{- end }}
{{- end }}

{{- define "mongodb.validate.backup" -}}
{{- $backup := .Values.backup }}
{{- $bootstrap := .Values.bootstrap }}
{{- if and $backup.useSystemBucket (not (and $backup.enabled $backup.existingSecret)) }}
{{- fail "backup.useSystemBucket needs backup.enabled, and the shared bucket's keys in backup.existingSecret" }}
{{- end }}
{{- if and (or $backup.enabled $bootstrap.enabled) (not $backup.existingSecret) (not (and $backup.s3AccessKey $backup.s3SecretKey)) }}
{{- fail "backup and bootstrap need backup.s3AccessKey and backup.s3SecretKey, or backup.existingSecret" }}
{{- end }}
{{- if and $backup.existingSecret (or $backup.s3AccessKey $backup.s3SecretKey) }}
{{- fail "backup.s3AccessKey and backup.s3SecretKey would be ignored beside backup.existingSecret: keep one of the two" }}
{{- end }}
{{- if and $bootstrap.enabled (not $bootstrap.backupName) }}
{{- fail "bootstrap needs bootstrap.backupName" }}
{{- end }}
{{- end }}

{{/* Compares with what is deployed. `helm template` sees no cluster, so there `belay diff` does this. */}}
{{- define "mongodb.validate.live" -}}
{{- $api := "psmdb.percona.com/v1" }}
{{- if .Capabilities.APIVersions.Has $api }}
{{- if and (or .Values.tls.certManager .Values.tls.issuerConf) (not (.Capabilities.APIVersions.Has "cert-manager.io/v1")) }}
{{- fail "tls.certManager and tls.issuerConf need cert-manager, which this cluster lacks: the members would refuse the operator's own certificates and never get ready" }}
{{- end }}
{{- $live := lookup $api "PerconaServerMongoDB" .Release.Namespace .Release.Name }}
{{- $deployed := dict }}
{{- range dig "spec" "replsets" list $live }}{{ $_ := set $deployed .name . }}{{ end }}
{{- if dig "spec" "sharding" "enabled" false $live }}{{ $_ := set $deployed "cfg" $live.spec.sharding.configsvrReplSet }}{{ end }}
{{- $hasData := not (empty $live) }}
{{- $running := dig "spec" "image" "" $live | regexFind ":[0-9]+[.][^/]*$" | regexFind "[0-9]+" | atoi }}
{{- $wanted := (include "mongodb.images" . | fromJson).mongod | regexFind ":[0-9]+[.][^/]*$" | regexFind "[0-9]+" | atoi }}
{{- if and $running (or (gt (sub $wanted $running) 1) (gt (sub $running $wanted) 1)) }}
{{- fail (printf "version cannot go from v%d to v%d: MongoDB starts only on the data of the major next to it, so move one at a time, with setFCV on the way up" $running $wanted) }}
{{- end }}
{{- range $set := include "mongodb.allSets" . | fromJsonArray }}
{{- with dig $set.name "volumeSpec" "persistentVolumeClaim" dict $deployed }}
{{- if ne (.storageClassName | default "") $.Values.storageClass }}
{{- fail (printf "storageClass cannot change from %q to %q: restore a backup into a new release instead" (.storageClassName | default "") $.Values.storageClass) }}
{{- end }}
{{- if lt (include "mongodb.milli" $set.size | float64) (include "mongodb.milli" .resources.requests.storage | float64) }}
{{- fail (printf "the volumes of %s cannot shrink from %v to %v" $set.name .resources.requests.storage $set.size) }}
{{- end }}
{{- end }}
{{- if and $.Values.bootstrap.enabled (lookup "v1" "PersistentVolumeClaim" $.Release.Namespace (printf "mongod-data-%s-%s-0" $.Release.Name $set.name)) }}
{{- $hasData = true }}
{{- end }}
{{- end }}
{{- if .Values.bootstrap.enabled }}
{{- $restore := lookup $api "PerconaServerMongoDBRestore" .Release.Namespace (printf "%s-restore" .Release.Name) }}
{{- if and $hasData (not $restore) }}
{{- fail "bootstrap would restore over the data that this release already has: set bootstrap.enabled: false, or restore into a new release" }}
{{- end }}
{{- if has (dig "status" "state" "" $restore) (list "error" "rejected") }}
{{- fail (printf "the restore into this release failed, so it lacks the backup's data: %s. Restore into a new release, or set bootstrap.enabled: false" (dig "status" "error" "" $restore)) }}
{{- end }}
{{- end }}
{{- end }}
{{- end }}
