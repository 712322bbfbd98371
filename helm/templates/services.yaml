{{- if eq .Values.mode "shared" }}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "defilade.fullname" . }}
  labels:
    {{- include "defilade.labels" . | nindent 4 }}
  {{- with .Values.service.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  ipFamilies: [{{ .Values.ipFamily }}]
  selector: {{- include "defilade.selector" . | nindent 4 }}
  ports:
    {{- /* A mesh guesses the protocol from a port's name, and must not look for gRPC inside TLS. */}}
    - {name: grpc, port: 9460, targetPort: grpc, appProtocol: {{ if .Values.tls.existingSecret }}tls{{ else }}grpc{{ end }}}
    - {name: websocket, port: 9461, targetPort: websocket}
---
# Apart, so that a load balancer for the games does not publish /metrics, which needs no token.
apiVersion: v1
kind: Service
metadata:
  name: {{ include "defilade.fullname" . }}-admin
  labels:
    {{- include "defilade.labels" . | nindent 4 }}
    app.kubernetes.io/component: admin
spec:
  ipFamilies: [{{ .Values.ipFamily }}]
  selector: {{- include "defilade.selector" . | nindent 4 }}
  ports:
    - {name: defilade-admin, port: 9462, targetPort: defilade-admin}
{{- end }}
