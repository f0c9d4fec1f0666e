
{{- /* Each helper takes a dict, adds its answers to it, and prints nothing. */}}

{{- /* `found`: each `value`, and where it is `at`, that `steps` lead to from `root`. A step is a key, `*` for every
item or key, or `?` to go on only where `enabled` is true. */}}
{{- define "belay.v1.find" }}
  {{- $found := list (dict "at" "" "value" .root) }}
  {{- range $step := .steps }}
    {{- $next := list }}
    {{- range $here := $found }}
      {{- $isMap := kindIs "map" $here.value }}
      {{- if and (eq $step "*") (or $isMap (kindIs "slice" $here.value)) }}
        {{- range $key, $value := $here.value }}
          {{- $next = append $next (dict "at" (printf (ternary "%s.%v" "%s[%v]" $isMap) $here.at $key) "value" $value) }}
        {{- end }}
      {{- else if and $isMap (eq $step "?") }}
        {{- if eq (toString $here.value.enabled) "true" }}{{ $next = append $next $here }}{{ end }}
      {{- else if $isMap }}
        {{- if not (kindIs "invalid" (index $here.value $step)) }}
          {{- $at := trimPrefix "." (print $here.at "." $step) }}
          {{- $next = append $next (dict "at" $at "value" (index $here.value $step)) }}
        {{- end }}
      {{- end }}
    {{- end }}
    {{- $found = $next }}
  {{- end }}
  {{- $_ := set . "found" $found }}
{{- end }}

{{- /* `objects`: what the template of a `site` renders. None if its subchart is switched off. */}}
{{- define "belay.v1.render" }}
  {{- $scope := .top }}
  {{- $folder := trimSuffix "/templates" .top.Template.BasePath }}
  {{- if and .site.scope (not (hasKey .top "Subcharts")) }}{{ fail "the datastore guard needs Helm 3.7 or newer" }}{{ end }}
  {{- range .site.scope }}
    {{- if $scope }}{{ $scope = index $scope.Subcharts . }}{{ end }}
    {{- $folder = print $folder "/charts/" . }}
  {{- end }}
  {{- $objects := list }}
  {{- if $scope }}
    {{- $text := include (print $folder "/templates/" .site.template) $scope | replace "<no value>" "" }}
    {{- range regexSplit "(?m)^---" $text -1 }}
      {{- $document := fromYaml . | default dict }}
      {{- range ternary $document.items (list $document) (eq (toString $document.kind) "List") }}
        {{- if .kind }}{{ $objects = append $objects . }}{{ end }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- $_ := set . "objects" $objects }}
{{- end }}

{{- /* `operators` and `datastores`: those that `top` renders at the sites in `tables`. */}}
{{- define "belay.v1.collect" }}
  {{- $operators := list }}
  {{- $datastores := list }}
  {{- range $site := .tables.sites }}
    {{- $render := dict "top" $.top "site" $site }}
    {{- include "belay.v1.render" $render }}
    {{- $byImage := list }}
    {{- $byName := list }}
    {{- range $object := $render.objects }}
      {{- $metadata := $object.metadata | default dict }}
      {{- $item := dict "site" $site "object" $object "kind" $object.kind "name" (toString $metadata.name)
                        "namespace" (toString ($metadata.namespace | default $.top.Release.Namespace)) }}
      {{- range $.tables.datastores }}
        {{- if and (eq .kind $object.kind) (hasPrefix (print .group "/") (toString $object.apiVersion)) }}
          {{- $datastores = append $datastores (set (set (omit $item) "table" .) "profile" .profile) }}
        {{- end }}
      {{- end }}
      {{- if has $object.kind (list "Deployment" "StatefulSet") }}
        {{- $containers := dict "root" $object "steps" (list "spec" "template" "spec" "containers" "*") }}
        {{- include "belay.v1.find" $containers }}
        {{- range $container := $containers.found }}
          {{- $image := toString $container.value.image }}
          {{- range $profile, $table := $.tables.operators }}
            {{- $operator := set (set (set (omit $item) "table" $table) "profile" $profile) "image" $image }}
            {{- if regexMatch $table.pattern $image }}
              {{- $byImage = append $byImage $operator }}
            {{- else if eq (get $site.containers (toString $container.value.name)) $profile }}
              {{- $byName = append $byName $operator }}
            {{- end }}
          {{- end }}
        {{- end }}
      {{- end }}
    {{- end }}
    {{- /* A mirror may have given the operator's image another name. */}}
    {{- $operators = concat $operators ($byImage | default $byName) }}
  {{- end }}
  {{- $_ := set (set . "operators" $operators) "datastores" $datastores }}
{{- end }}
