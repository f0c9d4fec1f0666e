{{- if and .Values.orders.enabled (gt (int .Values.orders.members) 7) }}
{{- fail (printf "too many members for the password %s" .Values.orders.password) }}
{{- end }}
