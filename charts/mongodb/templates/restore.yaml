{{- define "mongodb.restore" -}}
{{- $folder := .Values.bootstrap.sourcePath | trimSuffix "/" | default (include "mongodb.backupFolder" .) -}}
apiVersion: psmdb.percona.com/v1
kind: PerconaServerMongoDBRestore
metadata:
  name: {{ printf "%s-restore" .Release.Name | quote }}
spec:
  clusterName: {{ quote .Release.Name }}
  backupSource:
    type: logical
    destination: {{ printf "%s/%s" $folder .Values.bootstrap.backupName | quote }}
    s3:
      {{- include "mongodb.s3" (list . $folder) | nindent 6 }}
  {{- with .Values.bootstrap.recoveryTime }}
  pitr:
    {{- if eq . "latest" }}
    type: latest
    {{- else }}
    type: date
    date: {{ quote . }}
    {{- end }}
  {{- end }}
{{- end }}

{{- if .Values.bootstrap.enabled }}
{{- $name := printf "%s-restore" .Release.Name }}
{{- $group := list "psmdb.percona.com" }}
{{- $restores := list "perconaservermongodbrestores" }}
{{- $rules := list (dict "apiGroups" $group "resources" (list "perconaservermongodbs") "verbs" (list "get") "resourceNames" (list .Release.Name))
                   (dict "apiGroups" $group "resources" $restores "verbs" (list "get") "resourceNames" (list $name))
                   (dict "apiGroups" $group "resources" $restores "verbs" (list "create")) }}
{{- /* Its rights outlast the hook, so that it carries on if Helm stops waiting. */}}
{{- include "mongodb.job" (dict "root" . "name" $name "script" "restore" "hook" "post-install" "seconds" 86400
                                "lasting" true "rules" $rules
                                "env" (dict "RESTORE" (include "mongodb.restore" . | fromYaml | toJson) "NEW_SECONDS" "3600")) }}
{{- end }}
