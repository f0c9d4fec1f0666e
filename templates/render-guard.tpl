{{- /*
Written by `belay guard helm`. Do not edit it: run that command again, or with --check to see whether it is stale.

It renders the operator and its resources as the release will have them, and fails on versions that do not go
together. It reads two values, both optional:

  datastoreVersion: "1.2.0"      the operator, its resources and a pinned init image must all be at this version
  datastoreGuard: {accept: []}   rules to let through, such as version-unknown
*/}}
{{- $tables := fromJson `@TABLES@` }}
{{- $run := dict "top" $ "tables" $tables "problems" list }}
{{- include "belay.v1.collect" $run }}
{{- range $run.operators }}{{ include "belay.v1.checkOperator" (set . "run" $run) }}{{ end }}
{{- range $run.datastores }}{{ include "belay.v1.checkDatastore" (set . "run" $run) }}{{ end }}
{{- $accepted := ($.Values.datastoreGuard | default dict).accept | default list }}
{{- $accepted = ternary $accepted (list $accepted) (kindIs "slice" $accepted) }}
{{- $lines := list }}
{{- $rules := list }}
{{- range $run.problems }}
  {{- if not (has .rule (concat $tables.accepted $accepted)) }}
    {{- $lines = append $lines (printf "%s: %s. %s." .rule .message .fix) }}
    {{- $rules = append $rules .rule }}
  {{- end }}
{{- end }}
{{- if $lines }}
  {{- $override := printf "To go ahead all the same, set the value datastoreGuard.accept: --set 'datastoreGuard.accept={%s}'"
                          (concat $accepted $rules | uniq | join ",") }}
  {{- fail (printf "the datastore guard refuses these values:\n  %s\n%s" (uniq $lines | join "\n  ") $override) }}
{{- end }}

{{- /* Takes a list: the operator or datastore, a rule, a message and a fix. */}}
{{- define "belay.v1.refuse" }}
  {{- $item := index . 0 }}
  {{- $place := ternary "" (print $item.namespace "/") (eq $item.namespace $item.run.top.Release.Namespace) }}
  {{- $message := printf "%s %s%s: %s" $item.kind $place $item.name (index . 2) }}
  {{- $problem := dict "rule" (index . 1) "message" $message "fix" (index . 3) }}
  {{- $_ := set $item.run "problems" (append $item.run.problems $problem) }}
{{- end }}

{{- /* `version` and `minor` of the `text` of a knob, empty if it does not tell them; and the values `key` to set. */}}
{{- define "belay.v1.read" }}
  {{- $written := .text }}
  {{- $pinned := "" }}
  {{- if .isImage }}
    {{- $written = regexReplaceAll "@.*" .text "" | regexFind ":[^:/]*$" | trimPrefix ":" }}
    {{- $written = get .table.tags $written | default $written }}
    {{- $pinned = get .table.digests (regexFind "@.*" .text | trimPrefix "@") }}
  {{- end }}
  {{- $form := "^v?([0-9]+(?:[.][0-9]+){0,3})(-[0-9]+)?(-(?:rc|alpha|beta)[^-+]*)?(?:[-+_.].*)?$" }}
  {{- $version := $pinned }}
  {{- $numbers := regexReplaceAll $form $written "${1}" | splitList "." }}
  {{- $isCutShort := and (lt (len $numbers) 3) (hasPrefix (print (join "." $numbers) ".") (trimPrefix "v" $written)) }}
  {{- if and (regexMatch $form $written) (not $isCutShort) }}
    {{- $numbers = slice (concat $numbers (list "0" "0")) 0 (max 3 (len $numbers)) }}
    {{- $version = print (join "." $numbers) (regexReplaceAll $form $written "${2}${3}") }}
  {{- end }}
  {{- $_ := set (set . "version" $version) "minor" (regexFind "^[0-9]+[.][0-9]+" $version) }}
  {{- $_ = set . "key" (get (.item.site.version | default dict) .field | default (print "the value behind " .field)) }}
  {{- if not $version }}
    {{- include "belay.v1.refuse" (list .item "version-unknown" (printf "%q does not tell the version of %s" .text .name)
                                        (printf "Set %s to a version" .key)) }}
  {{- else if and $pinned (ne $pinned $version) }}
    {{- include "belay.v1.refuse" (list .item "digest-mismatch"
          (printf "the tag says %s %s, but the digest, which decides, is that of %s" .name $version $pinned)
          "Move the digest with the tag") }}
  {{- end }}
{{- end }}

{{- /* Holds a knob that has been read to datastoreVersion: one version, or a map of them by profile. */}}
{{- define "belay.v1.checkDeclared" }}
  {{- $declared := .item.run.top.Values.datastoreVersion | default "" }}
  {{- if kindIs "map" $declared }}{{ $declared = get $declared .item.profile | default "" }}{{ end }}
  {{- $declared = toString $declared | trimPrefix "v" }}
  {{- if and $declared (ne $declared .version) (ne $declared .minor) }}
    {{- include "belay.v1.refuse" (list .item "version-undeclared"
          (printf "%s is at %s, but datastoreVersion is %s" .name (.version | default .text) $declared)
          (printf "Set %s to match, or leave datastoreVersion empty until the upgrade is over" .key)) }}
  {{- end }}
{{- end }}

{{- /* Takes a list: the operator or datastore, an image, words for it, and the field that sets it. */}}
{{- define "belay.v1.checkImage" }}
  {{- $item := index . 0 }}
  {{- $image := index . 1 }}
  {{- $key := get ($item.site.image | default dict) (index . 3) | default (print "the value behind " (index . 3)) }}
  {{- $form := print `^((\[[0-9a-fA-F:]+\]|[a-zA-Z0-9][a-zA-Z0-9.-]*)(:\d+)?/)?[a-z0-9]+(([./_]|__|-+)[a-z0-9]+)*`
                     `(:\w[\w.-]{0,127})?(@[a-z][a-z0-9+._-]*:[0-9a-fA-F]{32,})?$` }}
  {{- if not (regexMatch $form $image) }}
    {{- include "belay.v1.refuse" (list $item "image-invalid" (print (index . 2) " is not an image reference, so no pod can start")
                                        (printf "Set %s so that the image reads REPOSITORY:TAG" $key)) }}
  {{- end }}
  {{- $repository := regexReplaceAll ":[^:/]*$" (regexReplaceAll "@.*" $image "") "" }}
  {{- $host := regexFind "^(localhost|[^/]*[.:A-Z][^/]*)/" $repository }}
  {{- $path := trimPrefix $host $repository }}
  {{- if has $host (list "" "index.docker.io/" "registry-1.docker.io/") }}{{ $host = "docker.io/" }}{{ end }}
  {{- if and (eq $host "docker.io/") (not (contains "/" $path)) }}{{ $path = print "library/" $path }}{{ end }}
  {{- $places := list }}
  {{- $isAllowed := empty $item.run.tables.registries }}
  {{- range $item.run.tables.registries }}
    {{- $isAllowed = or $isAllowed (hasPrefix . (print (lower $host) $path "/")) }}
    {{- $places = append $places (trimSuffix "/" .) }}
  {{- end }}
  {{- if not $isAllowed }}
    {{- include "belay.v1.refuse" (list $item "image-unmirrored"
          (printf "%s is pulled from %s, which is not allowed" (index . 2) (trimSuffix "/" $host))
          (printf "Set %s to a copy in %s" $key (join " or " $places))) }}
  {{- end }}
  {{- if and $item.run.tables.requireDigest (not (regexMatch "@." $image)) }}
    {{- include "belay.v1.refuse" (list $item "image-unpinned" (print (index . 2) " has no digest")
                                        (printf "Add one in %s" $key)) }}
  {{- end }}
{{- end }}

{{- define "belay.v1.checkOperator" }}
  {{- $knob := dict "item" . "table" .table "text" .image "isImage" true "name" "the operator" "field" "the operator's image" }}
  {{- include "belay.v1.read" $knob }}
  {{- $_ := set (set (set . "version" $knob.version) "minor" $knob.minor) "key" $knob.key }}
  {{- if and .version (not (has .version .table.releases)) }}
    {{- include "belay.v1.refuse" (list . "version-unknown" (printf "this guard does not know operator %s" .version)
          (printf "Set %s to a release from %s to %s, or write the guard again with a newer catalogue"
                  .key (first .table.releases) (last .table.releases))) }}
  {{- end }}
  {{- range get .table.refused .version | default list }}
    {{- include "belay.v1.refuse" (list $ .rule .message (printf "%s (%s)" .fix $.key)) }}
  {{- end }}
  {{- include "belay.v1.checkDeclared" $knob }}
  {{- include "belay.v1.checkImage" (list . .image .image "the operator's image") }}
{{- end }}

{{- /* Gives the datastore its `operator`, the knobs that it sets, and the operator releases that it may run under. */}}
{{- define "belay.v1.checkDatastore" }}
  {{- $operator := dict "version" "" "minor" "" }}
  {{- range .run.operators }}
    {{- if and (eq .profile $.profile) (or (not $operator.image) (eq .namespace $.namespace)) }}{{ $operator = . }}{{ end }}
  {{- end }}
  {{- $_ := set (set . "operator" $operator) "possible" list }}
  {{- range $role, $table := .table.knobs }}
    {{- range $table.places }}
      {{- $search := dict "root" $.object "steps" . }}
      {{- include "belay.v1.find" $search }}
      {{- range $search.found }}
        {{- if and .value (not (kindIs "map" .value)) (not (hasKey $ $role)) }}
          {{- $knob := dict "item" $ "table" $table "text" (toString .value) "isImage" $table.isImage "name" $table.name
                            "field" $table.field }}
          {{- include "belay.v1.read" $knob }}
          {{- if ne $role "engine" }}{{ include "belay.v1.checkDeclared" $knob }}{{ end }}
          {{- $_ := set $ $role $knob }}
        {{- end }}
      {{- end }}
    {{- end }}
  {{- end }}
  {{- $_ = set . "level" (pick (.resource | default $operator) "version" "minor") }}
  {{- range $release := (get .run.tables.operators .profile).releases }}
    {{- $runsIt := hasKey (get $.table.releases $release).resources $.level.version }}
    {{- if ternary (eq $release $operator.version) $runsIt (hasKey $operator "image") }}
      {{- $_ := set $ "possible" (append $.possible $release) }}
    {{- end }}
  {{- end }}
  {{- if and .resource .level.version }}{{ include "belay.v1.checkResource" . }}{{ end }}
  {{- if .table.knobs.init }}{{ include "belay.v1.checkInit" . }}{{ end }}
  {{- if (.engine | default dict).version }}{{ include "belay.v1.checkEngine" . }}{{ end }}
  {{- range .table.gates }}{{ include "belay.v1.checkGate" (dict "item" $ "gate" .) }}{{ end }}
  {{- range .table.images }}
    {{- $search := dict "root" $.object "steps" . }}
    {{- include "belay.v1.find" $search }}
    {{- range $search.found }}
      {{- if .value }}{{ include "belay.v1.checkImage" (list $ (toString .value) (toString .value) .at) }}{{ end }}
    {{- end }}
  {{- end }}
{{- end }}

{{- define "belay.v1.checkResource" }}
  {{- $named := print .resource.name " " .resource.version }}
  {{- $allowed := (get .table.releases .operator.version | default dict).resources | default dict }}
  {{- if not (hasKey .table.releases .resource.version) }}
    {{- include "belay.v1.refuse" (list . "version-unknown" (print "this guard does not know " $named)
          (printf "Set %s to the operator's version, or write the guard again with a newer catalogue" .resource.key)) }}
  {{- else if and $allowed (not (hasKey $allowed .resource.version)) }}
    {{- include "belay.v1.refuse" (list . "version-skew"
          (printf "%s does not go with operator %s, which it may never lead, and trail by at most %v minor%s"
                  $named .operator.version .run.tables.maxLag (ternary "" "s" (eq (int .run.tables.maxLag) 1)))
          (printf "Set %s to one of %s, or change %s; on a running cluster move one minor at a time"
                  .resource.key (keys $allowed | sortAlpha | join ", ") .operator.key)) }}
  {{- end }}
{{- end }}

{{- define "belay.v1.checkInit" }}
  {{- $minors := list }}
  {{- $derived := "" }}
  {{- range .possible }}
    {{- $pair := get (get $.table.releases .).resources $.level.version | default dict }}
    {{- $minors = concat $minors ($pair.init | default list) }}
    {{- $derived = $pair.derived | default "" }}
  {{- end }}
  {{- if .init }}
    {{- if and .init.version $minors (not (has .init.minor $minors)) }}
      {{- include "belay.v1.refuse" (list . "version-skew"
            (printf "the %s image is pinned at %s, which matches neither the operator nor the resource's version"
                    .init.name .init.version)
            (printf "Set %s to %s" .init.key .level.version)) }}
    {{- end }}
  {{- else if and .operator.image $derived }}
    {{- $own := .operator.image }}
    {{- $repository := regexReplaceAll ":[^:/]*$" (regexReplaceAll "@.*" $own "") "" }}
    {{- $image := $derived | replace "{head}" (splitList ":" $own | first) | replace "{repository}" $repository
                           | replace "{image}" $own }}
    {{- include "belay.v1.checkImage" (list . $image (print $image ", which the operator derives,") .table.knobs.init.field) }}
  {{- end }}
{{- end }}

{{- /* Prints a version so that it sorts as text. */}}
{{- define "belay.v1.sortable" }}
  {{- $padded := regexReplaceAll "[0-9]+" (regexReplaceAll "^([0-9]+[.][0-9]+)-" . "${1}.0-") "00000000${0}" }}
  {{- regexReplaceAll "0*([0-9]{9})" $padded "${1}" }}
{{- end }}

{{- /* Prints something if one of `ranges` has the `version`. A range is a build, a prefix, or LOWEST..HIGHEST. */}}
{{- define "belay.v1.certifies" }}
  {{- $key := include "belay.v1.sortable" .version }}
  {{- range .ranges }}
    {{- $ends := splitList ".." (include "belay.v1.sortable" .) }}
    {{- $isBelowTop := or (le $key (last $ends)) (hasPrefix (last $ends) $key) }}
    {{- if and (ge $key (first $ends)) $isBelowTop (or (eq . $.version) (not (regexMatch "[a-z]" $key))) }}yes{{ end }}
  {{- end }}
{{- end }}

{{- define "belay.v1.checkEngine" }}
  {{- $named := print .engine.name " " (ternary .engine.version .engine.text .engine.isImage) }}
  {{- $isCertified := false }}
  {{- range .possible }}
    {{- $ranges := (get $.table.releases .).engines }}
    {{- if or (kindIs "invalid" $ranges) (include "belay.v1.certifies" (dict "ranges" $ranges "version" $.engine.version)) }}
      {{- $isCertified = true }}
    {{- end }}
  {{- end }}
  {{- if not $isCertified }}
    {{- $listed := list }}
    {{- range .table.releases }}{{ $listed = concat $listed (.engines | default list) }}{{ end }}
    {{- $release := first .possible | default "" }}
    {{- $all := (get .table.releases $release | default dict).engines | default list }}
    {{- $near := list }}
    {{- range $all }}
      {{- if eq (regexFind "^[0-9]+" .) (regexFind "^[0-9]+" $.engine.version) }}{{ $near = append $near . }}{{ end }}
    {{- end }}
    {{- $words := print " " ($near | default $all | join ", " | default "the listed builds") "," }}
    {{- $words = $words | replace " .." " up to " | replace "..," " or newer," | replace ".." " to " | trimAll " ," }}
    {{- $fix := printf "Set %s to one of %s" .engine.key $words }}
    {{- if not (include "belay.v1.certifies" (dict "ranges" $listed "version" .engine.version)) }}
      {{- include "belay.v1.refuse" (list . "version-unknown" (print "no release that this guard knows lists " $named) $fix) }}
    {{- else if $release }}
      {{- include "belay.v1.refuse" (list . "engine-uncertified" (printf "operator %s does not certify %s" $release $named) $fix) }}
    {{- end }}
  {{- end }}
{{- end }}

{{- /* `places`: where `root` meets a `condition`. At the end of its steps, a value must be one that it lists as `only`,
or be of a class in its `values` and not one that it lists as `except`. */}}
{{- define "belay.v1.match" }}
  {{- $search := dict "root" .root "steps" .condition.steps }}
  {{- include "belay.v1.find" $search }}
  {{- $classes := .condition.values | default list }}
  {{- $only := .condition.only | default list }}
  {{- $except := .condition.except | default list }}
  {{- $places := list }}
  {{- range $search.found }}
    {{- $class := "other" }}
    {{- if kindIs "bool" .value }}
      {{- $class = toString .value }}
    {{- else if and (empty .value) (not (kindIs "float64" .value)) }}
      {{- $class = "empty" }}
    {{- else if has (kindOf .value) (list "map" "slice") }}
      {{- $class = ternary "several" "other" (gt (len .value) 1) }}
    {{- end }}
    {{- if or (has .value $only) (and (has $class $classes) (not (has .value $except))) }}
      {{- $places = append $places .at }}
    {{- end }}
  {{- end }}
  {{- $_ := set . "places" $places }}
{{- end }}

{{- define "belay.v1.checkGate" }}
  {{- $decider := ternary .item.operator .item.level (eq .gate.by "operator") }}
  {{- if or (has $decider.minor .gate.versions) (has $decider.version .gate.versions) }}
    {{- $field := dict "root" .item.object "condition" .gate }}
    {{- include "belay.v1.match" $field }}
    {{- $places := $field.places }}
    {{- with .gate.with }}
      {{- $companion := dict "root" $.item.object "condition" . }}
      {{- include "belay.v1.match" $companion }}
      {{- if not $companion.places }}{{ $places = list }}{{ end }}
    {{- end }}
    {{- range .gate.unless }}
      {{- $exemption := dict "root" $.item.object "condition" . }}
      {{- include "belay.v1.match" $exemption }}
      {{- if $exemption.places }}{{ $places = list }}{{ end }}
    {{- end }}
    {{- range $places }}
      {{- include "belay.v1.refuse" (list $.item "feature-gated" (printf "%s is set. %s" . $.gate.message) $.gate.fix) }}
    {{- end }}
  {{- end }}
{{- end }}
