{{- $name := printf "%s-ca" .Release.Name }}
{{- $rules := list (dict "resources" (list "secrets") "verbs" (list "get") "resourceNames" (list (printf "%s-ssl" .Release.Name)))
                   (dict "resources" (list "configmaps") "verbs" (list "patch") "resourceNames" (list $name)) }}
{{- $job := dict "root" . "name" $name "script" "ca" "hook" "post-install,post-upgrade" "lasting" true
                 "env" (dict "WAIT_SECONDS" "240") "rules" $rules -}}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "mongodb.metadata" (list . $name) | nindent 2 }}
---
{{ include "mongodb.job" $job }}
---
apiVersion: batch/v1
kind: CronJob
metadata:
  {{- include "mongodb.metadata" (list . $name) | nindent 2 }}
spec:
  schedule: {{ quote .Values.jobs.caSchedule }}
  concurrencyPolicy: Forbid
  successfulJobsHistoryLimit: 1
  jobTemplate:
    spec:
      {{- include "mongodb.job.spec" $job | nindent 6 }}
