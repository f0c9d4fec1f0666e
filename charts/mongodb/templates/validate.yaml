{{- /* These checks read the cluster. In a file of their own, they cannot change an object. */}}
{{- include "mongodb.validate.live" . }}
