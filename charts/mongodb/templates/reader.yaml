{{- if .Values.readerRole.enabled }}
{{- $name := printf "%s-reader" .Release.Name -}}
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "mongodb.metadata" (list . $name) | nindent 2 }}
rules:
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get]
    resourceNames:
      - {{ .Release.Name }}-credentials
      {{- range include "mongodb.users" . | fromJsonArray }}
      {{- if ne .origin "existing" }}
      - {{ quote .secret }}
      {{- end }}
      {{- end }}
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get]
    resourceNames: [{{ .Release.Name }}-ca]
{{- with .Values.readerRole.subjects }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- include "mongodb.metadata" (list $ $name) | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ $name }}}
subjects:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
