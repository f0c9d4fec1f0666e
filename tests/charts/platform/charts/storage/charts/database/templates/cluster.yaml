apiVersion: psmdb.percona.com/v1
kind: PerconaServerMongoDB
metadata:
  name: {{ quote .Values.name }}
spec:
  {{- with .Values.crVersion }}
  crVersion: {{ quote . }}
  {{- end }}
  image: "{{ .Values.image.repository }}:{{ .Values.image.tag }}"
  {{- if .Values.initImage.tag }}
  initImage: "{{ .Values.initImage.repository }}:{{ .Values.initImage.tag }}"
  {{- end }}
  updateStrategy: SmartUpdate
  backup: {{ toJson .Values.backup }}
  replsets:
    - name: rs0
      size: 3
      volumeSpec: {persistentVolumeClaim: {resources: {requests: {storage: 8Gi}}}}
      {{- with .Values.replset }}{{ toYaml . | nindent 6 }}{{ end }}
  {{- with .Values.extra }}{{ toYaml . | nindent 2 }}{{ end }}
