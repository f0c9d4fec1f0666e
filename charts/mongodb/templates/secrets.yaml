{{- /* Only what the values give. Whatever must be generated comes from the credentials job, so renders never differ. */}}
{{- range include "mongodb.users" . | fromJsonArray }}
{{- if eq .origin "given" }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "mongodb.metadata" (list $ .secret) | nindent 2 }}
data:
  username: {{ b64enc .name | quote }}
  password: {{ (get $.Values.users .name).password | b64enc | quote }}
{{- end }}
{{- end }}
{{- if and (or .Values.backup.enabled .Values.bootstrap.enabled) (not .Values.backup.existingSecret) }}
---
apiVersion: v1
kind: Secret
metadata:
  {{- include "mongodb.metadata" (list . (printf "%s-s3-creds" .Release.Name)) | nindent 2 }}
data:
  AWS_ACCESS_KEY_ID: {{ b64enc .Values.backup.s3AccessKey | quote }}
  AWS_SECRET_ACCESS_KEY: {{ b64enc .Values.backup.s3SecretKey | quote }}
{{- end }}
