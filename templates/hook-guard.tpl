{{- /*
Written by `belay guard job`. Do not edit it: run that command again, or with --check to see whether it is stale.

Before an upgrade, a Job compares the live cluster with the versions that this render gives operators, their resources
and engines. It reads these values, all optional:

  datastoreGuard:
    accept: []             rules to let through, such as version-unknown
    image: ""              the Job's image
    imagePullSecrets: []   names, or items with a name; else those of global.imagePullSecrets
    tolerations: []
    nodeSelector: {}
*/}}
{{- $tables := fromJson `@TABLES@` }}
{{- $run := dict "top" $ "tables" $tables }}
{{- include "belay.v1.collect" $run }}
{{- $incoming := list }}
{{- $namespaces := dict }}
{{- range $item := concat $run.operators $run.datastores }}
  {{- $object := pick $item "profile" "kind" "namespace" "name" "image" }}
  {{- if $item.table.images }}
    {{- $_ := set $object "images" (dict "containers" dict "initContainers" dict) }}
    {{- range $list, $images := $object.images }}
      {{- range index $item.object.spec.template.spec $list }}{{ $_ := set $images (toString .name) .image }}{{ end }}
    {{- end }}
  {{- else if not $item.image }}{{ $_ := set $object "fields" dict }}{{ end }}
  {{- range $field, $steps := $item.table.fields }}
    {{- $search := dict "root" $item.object "steps" $steps }}
    {{- include "belay.v1.find" $search }}
    {{- range $search.found }}{{ $_ := set $object.fields $field .value }}{{ end }}
  {{- end }}
  {{- $incoming = append $incoming $object }}
  {{- $_ := set $namespaces $item.namespace true }}
{{- end }}
{{- if $incoming }}
  {{- $settings := $.Values.datastoreGuard | default dict }}
  {{- $name := printf "%s-belay-guard" (trunc 50 $.Release.Name | trimSuffix "-" | trimSuffix ".") }}
  {{- $pod := $tables.job.spec.template.spec }}
  {{- $container := first $pod.containers }}
  {{- $added := list (print "--incoming=" (dict "schema" 1 "objects" $incoming | toJson)) }}
  {{- $accepted := $settings.accept | default list }}
  {{- range ternary $accepted (list $accepted) (kindIs "slice" $accepted) }}
    {{- $added = append $added (print "--accept=" .) }}
  {{- end }}
  {{- /* The kubelet expands $(NAME) in arguments. */}}
  {{- range $added }}{{ $_ := set $container "args" (append $container.args (replace "$" "$$" .)) }}{{ end }}
  {{- $_ := set $container "image" ($settings.image | default $container.image) }}
  {{- $_ = set $pod "serviceAccountName" $name }}
  {{- $secrets := list }}
  {{- range $settings.imagePullSecrets | default $pod.imagePullSecrets | default ($.Values.global | default dict).imagePullSecrets }}
    {{- $secrets = append $secrets (ternary . (dict "name" (toString .)) (kindIs "map" .)) }}
  {{- end }}
  {{- range $field, $value := set (pick $settings "tolerations" "nodeSelector") "imagePullSecrets" $secrets }}
    {{- if $value }}{{ $_ := set $pod $field $value }}{{ end }}
  {{- end }}
  {{- $_ = set $tables.binding.roleRef "name" $name }}
  {{- $_ = set (set (first $tables.binding.subjects) "name" $name) "namespace" $.Release.Namespace }}
  {{- $placed := list (list $tables.account $.Release.Namespace) (list $tables.job $.Release.Namespace) }}
  {{- range $namespace, $_ := $namespaces }}
    {{- $placed = concat $placed (list (list $tables.role $namespace) (list $tables.binding $namespace)) }}
  {{- end }}
  {{- range $placed }}
    {{- $_ := set (set (first .).metadata "name" $name) "namespace" (last .) }}
---
{{ toYaml (first .) }}
  {{- end }}
{{- end }}
