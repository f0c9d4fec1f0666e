apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ .Release.Name }}-manager
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}-operator
spec:
  replicas: 1
  selector:
    matchLabels: {app: operator}
  template:
    metadata:
      labels: {app: operator}
    spec:
      serviceAccountName: {{ .Release.Name }}-manager
      containers:
        - name: manager
          image: "{{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
          env:
            - {name: WATCH_NAMESPACE, value: {{ quote .Release.Namespace }}}
            - {name: DISABLE_TELEMETRY, value: "true"}
