{{- if .Values.monitoring.dashboards.enabled }}
{{- range $path, $json := .Files.Glob "files/dashboards/*.json" }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "defilade.fullname" $ }}-dashboard-{{ base $path | trimSuffix ".json" }}
  labels:
    {{- include "defilade.labels" $ | nindent 4 }}
    {{- with $.Values.monitoring.dashboards.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
  {{- with $.Values.monitoring.dashboards.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
data:
  {{- /* Grafana's sidecar puts the files of all charts in one folder. */}}
  defilade-{{ base $path }}: | {{- toString $json | trim | nindent 4 }}
{{- end }}
{{- end }}
