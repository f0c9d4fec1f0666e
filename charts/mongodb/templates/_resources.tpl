{{/* A Kubernetes quantity in thousandths. */}}
{{- define "mongodb.milli" -}}
{{- $units := dict "" 1e3 "m" 1 "k" 1e6 "M" 1e9 "G" 1e12 "T" 1e15 "P" 1e18
                   "Ki" 1024e3 "Mi" 1048576e3 "Gi" 1073741824e3 "Ti" 1099511627776e3 "Pi" 1125899906842624e3 }}
{{- $unit := regexFind "[A-Za-z]*$" (toString .) }}
{{- mulf (trimSuffix $unit (toString .)) (get $units $unit) | printf "%.0f" }}
{{- end }}

{{/* The limits and requests of every member, config server and router. A bare size is of the t1 series. */}}
{{- define "mongodb.resources" -}}
{{- $preset := splitList "." .Values.resourcesPreset }}
{{- $cores := get (dict "nano" 0.25 "micro" 0.5 "small" 1 "medium" 2 "large" 4 "xlarge" 8 "2xlarge" 16 "4xlarge" 32) (last $preset) }}
{{- $mebibytesPerCore := get (dict "t1" 512 "c1" 1024 "s1" 2048 "u1" 4096 "m1" 8192) (first $preset) | default 512 }}
{{- $cpu := $cores }}
{{- $memory := printf "%dMi" (mulf $cores $mebibytesPerCore | int) }}
{{- if .Values.resources }}
{{- $cpu = .Values.resources.cpu | default $cpu }}
{{- $memory = .Values.resources.memory | default $memory }}
{{- end }}
{{- $ratios := .Values.allocationRatios -}}
limits:
  cpu: {{ toJson $cpu | trimAll "\"" | quote }}
  memory: {{ toJson $memory | trimAll "\"" | quote }}
  ephemeral-storage: 2Gi
requests:
  cpu: {{ divf (include "mongodb.milli" $cpu) $ratios.cpu | ceil | int }}m
  {{- $bytes := divf (include "mongodb.milli" $memory) 1000 $ratios.memory | int64 }}
  memory: {{ eq (mod $bytes 1048576) 0 | ternary (printf "%dMi" (div $bytes 1048576)) (toString $bytes) | quote }}
  ephemeral-storage: {{ divf 2048 $ratios.ephemeralStorage | ceil | int }}Mi
{{- end }}

{{/* What members, config servers and routers have in common. */}}
{{- define "mongodb.pods" -}}
{{- /* mongod otherwise turns away every TLS client without a certificate of its own, and clients are given no key. */ -}}
configuration: |
  net:
    tls:
      allowConnectionsWithoutCertificates: true
resources:
  {{- include "mongodb.resources" . | nindent 2 }}
affinity:
  antiAffinityTopologyKey: {{ .Values.antiAffinityTopologyKey | default "kubernetes.io/hostname" }}
{{- include "mongodb.nodes" . }}
{{- with .Values.topologySpreadConstraints }}
topologySpreadConstraints: {{ toJson . }}
{{- end }}
{{- with .Values.priorityClassName }}
priorityClassName: {{ quote . }}
{{- end }}
podDisruptionBudget:
  maxUnavailable: 1
{{- end }}

{{/* (list ROOT SET) */}}
{{- define "mongodb.replicaSet" -}}
{{- $root := first . }}
{{- $set := last . -}}
size: {{ int $set.replicas }}
{{ include "mongodb.pods" $root }}
volumeSpec:
  persistentVolumeClaim:
    accessModes: [ReadWriteOnce]
    {{- with $root.Values.storageClass }}
    storageClassName: {{ quote . }}
    {{- end }}
    resources:
      requests:
        storage: {{ toJson $set.size | trimAll "\"" | quote }}
{{- end }}
