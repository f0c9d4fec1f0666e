apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ .Release.Name }}-{{ .Chart.Name }}
  namespace: {{ .Release.Namespace }}
  labels:
    helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
    app.kubernetes.io/instance: {{ .Release.Name }}
    app.kubernetes.io/managed-by: {{ .Release.Service }}
spec:
  replicas: {{ .Values.members }}
  serviceName: store
  selector:
    matchLabels: {app: {{ .Chart.Name }}}
  template:
    metadata:
      labels: {app: {{ .Chart.Name }}}
    spec:
      hostNetwork: {{ .Values.hostNetwork | default false }}
      {{- with .Values.priorityClassName }}
      priorityClassName: {{ . }}
      {{- end }}
      containers:
        - name: store
          {{- $name := printf "%s/%s" .Values.global.registry .Values.image.repository }}
          {{- with .Values.image }}
          image: {{ $name }}{{ if .digest }}@{{ .digest }}{{ else }}:{{ .tag | default $.Chart.AppVersion }}{{ end }}
          {{- end }}
          env:
            - {name: SCHEMA_VERSION, value: "{{ (semver .Values.schemaVersion).Original }}"}
          resources: {{ toJson .Values.resources }}
  volumeClaimTemplates:
    {{- range .Values.volumes }}
    - metadata: {name: {{ .name }}}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: {{ .size }}}}
    {{- end }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}-{{ .Chart.Name }}
stringData:
  user: store
  password: {{ .Values.password | default (randAlphaNum 24) | quote }}
