{{- if .Values.monitoring.rules.enabled }}
{{- $job := `job="defilade"` }}
{{- $narrowed := printf "%s, namespace=%q" $job .Release.Namespace }}
{{- $alerts := .Files.Get "files/alerts.yaml" | replace $job $narrowed | fromYaml }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: {{ include "defilade.fullname" . }}
  labels:
    {{- include "defilade.labels" . | nindent 4 }}
    {{- with .Values.monitoring.rules.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  groups:
    {{- range $alerts.groups }}
    {{- if or (eq $.Values.mode "shared") (ne .name "defilade-shared") }}
    {{- list . | toYaml | nindent 4 }}
    {{- end }}
    {{- end }}
{{- end }}
