{{- $defilade := .Subcharts.defilade -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels:
      app.kubernetes.io/instance: {{ .Release.Name | quote }}
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: {{ .Release.Name | quote }}
        {{- include "defilade.sidecar.labels" $defilade | nindent 8 }}
    spec:
      # The sidecar runs as this user too, so the game may open its Unix socket.
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        seccompProfile: {type: RuntimeDefault}
      initContainers:
        {{- include "defilade.sidecar" $defilade | nindent 8 }}
      containers:
        - name: game
          image: {{ .Values.image | quote }}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          env:
            {{- include "defilade.clientEnv" $defilade | nindent 12 }}
          volumeMounts:
            {{- include "defilade.sidecar.clientMounts" $defilade | nindent 12 }}
      volumes:
        {{- include "defilade.sidecar.volumes" $defilade | nindent 8 }}
