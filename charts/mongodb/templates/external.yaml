{{- if and .Values.external .Values.sharding -}}
apiVersion: v1
kind: Service
metadata:
  {{- include "mongodb.metadata" (list . (printf "%s-external" .Release.Name)) | nindent 2 }}
  {{- with .Values.externalAnnotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: LoadBalancer
  externalTrafficPolicy: Local
  {{- /* A cursor or transaction lives on one router. */}}
  sessionAffinity: ClientIP
  {{- with .Values.externalSourceRanges }}
  loadBalancerSourceRanges: {{ toJson . }}
  {{- end }}
  selector:
    app.kubernetes.io/name: percona-server-mongodb
    app.kubernetes.io/instance: {{ quote .Release.Name }}
    app.kubernetes.io/component: mongos
  ports:
    - name: mongodb
      port: 27017
{{- end }}
{{- with include "mongodb.namedMembers" . | fromJsonArray }}
{{- include "mongodb.job" (dict "root" $ "name" (printf "%s-horizons" $.Release.Name) "script" "horizons" "hook" "test"
                                "env" (dict "MEMBERS" (join " " .) "ZONE" (include "mongodb.externalHost" $))
                                "rules" (list (dict "resources" (list "services") "verbs" (list "get") "resourceNames" .))) }}
{{- end }}
