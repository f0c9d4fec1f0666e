{{- if eq .Values.deletionPolicy "Delete" }}
{{- $secrets := list }}
{{- range list "credentials" "ca-cert" "ssl" "ssl-internal" "ssl-old" "ssl-internal-old" }}
{{- $secrets = append $secrets (printf "%s-%s" $.Release.Name .) }}
{{- end }}
{{- range include "mongodb.users" . | fromJsonArray }}
{{- if eq .origin "generated" }}{{ $secrets = append $secrets .secret }}{{ end }}
{{- end }}
{{- include "mongodb.job" (dict "root" . "name" (printf "%s-cleanup" .Release.Name) "script" "cleanup" "hook" "post-delete"
                                "env" (dict "SECRETS" (join " " $secrets))
                                "rules" (list (dict "resources" (list "secrets") "verbs" (list "delete") "resourceNames" $secrets))) }}
{{- end }}
