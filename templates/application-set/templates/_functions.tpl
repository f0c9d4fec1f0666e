{{- /* The functions that Argo CD has and Helm lacks. */}}
{{- define "normalize" }}
  {{- regexReplaceAll "[^-a-z0-9.]" (lower .) "-" | trunc 253 | trimAll "-." }}
{{- end }}

{{- define "slugify" }}
  {{- if regexMatch "[^[:ascii:]]" .text }}{{ fail "belay can slugify only ASCII text" }}{{ end }}
  {{- $slug := .text | lower | replace "&" "and" | replace "@" "at" | replace "\"" "" | replace "'" "" }}
  {{- $slug = regexReplaceAll "[^a-z0-9_]+" $slug "-" | trimAll "-_" }}
  {{- if and (gt .length 0) (gt (len $slug) .length) }}
    {{- $words := regexFind "^.*-" (trunc (int (add1 .length)) $slug) | trimSuffix "-" }}
    {{- $slug = and .wholeWords $words | default (trunc .length $slug) }}
  {{- end }}
  {{- $slug }}
{{- end }}
