{{/* The s3:// folder that this release writes to, without a closing slash. */}}
{{- define "mongodb.backupFolder" -}}
{{ trimSuffix "/" .Values.backup.destinationPath }}
{{- if .Values.backup.useSystemBucket }}/{{ .Release.Namespace }}/{{ .Release.Name }}{{ end }}
{{- end }}

{{/* (list ROOT FOLDER) */}}
{{- define "mongodb.s3" -}}
{{- $backup := (first .).Values.backup }}
{{- $parts := trimPrefix "s3://" (last .) | splitList "/" -}}
bucket: {{ first $parts | quote }}
{{- with rest $parts }}
prefix: {{ join "/" . | quote }}
{{- end }}
{{- with $backup.endpointURL }}
endpointUrl: {{ quote . }}
{{- end }}
{{- with $backup.region }}
region: {{ quote . }}
{{- end }}
credentialsSecret: {{ $backup.existingSecret | default (printf "%s-s3-creds" (first .).Release.Name) | quote }}
insecureSkipTLSVerify: {{ $backup.insecureSkipTLSVerify }}
forcePathStyle: true
{{- end }}

{{/* The operator keeps a number of backups. An age is that number only when there is one backup a day. */}}
{{- define "mongodb.backupsKept" -}}
{{- $policy := toString .Values.backup.retentionPolicy }}
{{- $unit := regexFind "[dw]$" $policy }}
{{- if and $unit (not (regexMatch "^([0-9]+ +[0-9]+( +\\*){3}|@daily|@midnight)$" .Values.backup.schedule)) }}
{{- fail (printf "backup.retentionPolicy %s is an age, but the operator counts backups and backup.schedule %q is not daily: give the number of backups to keep" $policy .Values.backup.schedule) }}
{{- end }}
{{- mul (trimSuffix $unit $policy | atoi) (eq $unit "w" | ternary 7 1) }}
{{- end }}
