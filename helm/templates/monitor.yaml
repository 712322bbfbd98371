{{- if .Values.monitoring.scrape.enabled }}
{{- $isShared := eq .Values.mode "shared" }}
apiVersion: monitoring.coreos.com/v1
kind: {{ ternary "ServiceMonitor" "PodMonitor" $isShared }}
metadata:
  name: {{ include "defilade.fullname" . }}
  labels:
    {{- include "defilade.labels" . | nindent 4 }}
    {{- with .Values.monitoring.scrape.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  selector:
    matchLabels:
      {{- if $isShared }}
      app.kubernetes.io/name: defilade
      app.kubernetes.io/instance: {{ .Release.Name | quote }}
      app.kubernetes.io/component: admin
      {{- else }}
      {{- include "defilade.sidecar.labels" . | nindent 6 }}
      {{- end }}
  {{- /* Prometheus calls each pod by its IP address, which passes the Host check without a token. */}}
  {{ ternary "endpoints" "podMetricsEndpoints" $isShared }}:
    - port: defilade-admin
      path: /metrics
      interval: {{ .Values.monitoring.scrape.interval }}
      scheme: {{ include "defilade.scheme" . }}
      {{- if .Values.tls.existingSecret }}
      tlsConfig:
        serverName: {{ include "defilade.host" . | quote }}
        {{- with .Values.tls.caKey }}
        ca:
          secret: {name: {{ quote $.Values.tls.existingSecret }}, key: {{ quote . }}}
        {{- end }}
      {{- end }}
      relabelings:
        {{- /* The alerts select this job, and name an instance. */}}
        - {action: replace, targetLabel: job, replacement: defilade}
        - {action: replace, targetLabel: instance, sourceLabels: [__meta_kubernetes_pod_name]}
{{- end }}
