{{- $written := list (include "mongodb.usersSecret" .) (printf "%s-credentials" .Release.Name) }}
{{- $generated := list }}
{{- $given := list }}
{{- range include "mongodb.users" . | fromJsonArray }}
{{- if eq .origin "generated" }}
{{- $written = append $written .secret }}
{{- $generated = append $generated (printf "%s=%s" .name .secret) }}
{{- else if eq .origin "given" }}
{{- $given = append $given .secret }}
{{- end }}
{{- end }}
{{- $monitoring := .Values.monitoring.enabled | ternary .Values.monitoring.existingSecret "" }}
{{- $read := list (printf "internal-%s-users" .Release.Name) .Values.systemUsers.existingSecret $monitoring | compact }}
{{- /* RBAC cannot tie `create` to a name. */}}
{{- $rules := list (dict "resources" (list "secrets") "verbs" (list "create"))
                   (dict "resources" (list "secrets") "verbs" (list "get" "patch") "resourceNames" $written)
                   (dict "resources" (list "secrets") "verbs" (list "get") "resourceNames" $read) }}
{{- with $given }}
{{- $rules = append $rules (dict "resources" (list "secrets") "verbs" (list "get" "delete") "resourceNames" .) }}
{{- end }}
{{- $options := list (.Values.sharding | ternary "" "replicaSet=rs0") (.Values.tls.required | ternary "tls=true" "") | compact }}
{{- $env := dict "USERS_SECRET" (first $written) "SEED_SECRET" .Values.systemUsers.existingSecret "MONITORING_SECRET" $monitoring
                 "HOST" (include "mongodb.host" .) "QUERY" (empty $options | ternary "" (print "?" (join "&" $options)))
                 "GENERATED_USERS" (join " " $generated) "GIVEN_SECRETS" (join " " $given) }}
{{- include "mongodb.job" (dict "root" . "name" (printf "%s-credentials" .Release.Name) "script" "credentials"
                                "hook" "pre-install,pre-upgrade,pre-rollback" "env" $env "rules" $rules) }}
