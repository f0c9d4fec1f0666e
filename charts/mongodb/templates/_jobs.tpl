{{/*
A job is a dict: root; name; script, in files/; env; rules, all that its ServiceAccount may do; hook, the Helm events
at which it runs; and optionally seconds, how long it may take.
*/}}

{{/* (list JOB WEIGHT) */}}
{{- define "mongodb.job.hook" -}}
annotations:
  helm.sh/hook: {{ (first .).hook }}
  helm.sh/hook-weight: {{ last . | quote }}
  helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- end }}

{{/* The job's ServiceAccount and its rights, which last only as long as the hook unless the job is `lasting`. */}}
{{- define "mongodb.job.access" -}}
{{- $metadata := include "mongodb.metadata" (list .root .name) }}
{{- if not .lasting }}{{ $metadata = print $metadata "\n" (include "mongodb.job.hook" (list . -10)) }}{{ end -}}
apiVersion: v1
kind: ServiceAccount
metadata:
  {{- $metadata | nindent 2 }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- $metadata | nindent 2 }}
rules:
  {{- range .rules }}
  - {{ merge (deepCopy .) (dict "apiGroups" (list "")) | toYaml | nindent 4 | trim }}
  {{- end }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  {{- $metadata | nindent 2 }}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: {{ quote .name }}}
subjects:
  - {kind: ServiceAccount, name: {{ quote .name }}, namespace: {{ quote .root.Release.Namespace }}}
{{- end }}

{{- define "mongodb.job.spec" -}}
{{- $root := .root -}}
backoffLimit: {{ eq .hook "test" | ternary 0 2 }}
activeDeadlineSeconds: {{ .seconds | default 600 }}
template:
  metadata:
    labels:
      app.kubernetes.io/name: mongodb-job
      app.kubernetes.io/component: {{ .script }}
    annotations:
      {{- /* A mesh's sidecar would keep the pod from ever completing. */}}
      sidecar.istio.io/inject: "false"
      linkerd.io/inject: disabled
  spec:
    restartPolicy: Never
    serviceAccountName: {{ quote .name }}
    {{- with $root.Values.imagePullSecrets }}
    {{- include "mongodb.pullSecrets" . | nindent 4 }}
    {{- end }}
    {{- with include "mongodb.nodes" $root | trim }}
    {{- . | nindent 4 }}
    {{- end }}
    securityContext:
      runAsNonRoot: true
      {{- with $root.Values.jobs.runAsUser }}
      runAsUser: {{ int . }}
      {{- end }}
      seccompProfile: {type: RuntimeDefault}
    containers:
      - name: {{ .script }}
        image: {{ (include "mongodb.images" $root | fromJson).jobs | quote }}
        {{- with $root.Values.imagePullPolicy }}
        imagePullPolicy: {{ . }}
        {{- end }}
        command:
          - bash
          - -c
          - |
            {{- print ($root.Files.Get "files/api.sh") "\n" ($root.Files.Get (printf "files/%s.sh" .script)) | replace "\r" "" | trim | nindent 12 }}
        env:
          {{- range $name, $value := merge (dict "RELEASE" $root.Release.Name "NAMESPACE" $root.Release.Namespace) .env }}
          - {name: {{ $name }}, value: {{ quote $value }}}
          {{- end }}
        terminationMessagePolicy: FallbackToLogsOnError
        resources:
          requests: {cpu: 10m, memory: 32Mi}
          limits: {cpu: 500m, memory: 128Mi}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities: {drop: [ALL]}
        volumeMounts:
          - {name: tmp, mountPath: /tmp}
    volumes:
      - name: tmp
        emptyDir: {medium: Memory, sizeLimit: 8Mi}
{{- end }}

{{- define "mongodb.job" -}}
{{ include "mongodb.job.access" . }}
---
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "mongodb.metadata" (list .root .name) | nindent 2 }}
  {{- include "mongodb.job.hook" (list . 0) | nindent 2 }}
spec:
  {{- include "mongodb.job.spec" . | nindent 2 }}
{{- end }}
