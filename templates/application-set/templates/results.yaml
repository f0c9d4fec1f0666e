# Each result is in base64, so that neither helm nor YAML changes it.
apiVersion: belay/v1
kind: Results
metadata: {name: results}
results:
{{- range $parameters := .Values.parameterSets }}
  -
  {{- range until (int $.Values.count) }}
    - {{ include (printf "set/templates/_%d" .) $parameters | b64enc | quote }}
  {{- end }}
{{- end }}
