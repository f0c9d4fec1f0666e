{{- if .Values.bootstrap.enabled }}
{{- $folder := .Values.bootstrap.sourcePath | trimSuffix "/" | default (include "mongodb.backupFolder" .) -}}
apiVersion: psmdb.percona.com/v1
kind: PerconaServerMongoDBRestore
metadata:
  {{- include "mongodb.metadata" (list . (printf "%s-restore" .Release.Name)) | nindent 2 }}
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
