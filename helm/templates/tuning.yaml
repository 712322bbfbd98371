{{- /* The pods carry no checksum of this: the service follows the file, and needs no restart. */ -}}
{{- $tuning := .Values.tuning | default dict -}}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "defilade.fullname" . }}-tuning
  labels:
    {{- include "defilade.labels" . | nindent 4 }}
data:
  tuning.yaml: {{ ternary $tuning (toYaml $tuning) (kindIs "string" $tuning) | toJson }}
