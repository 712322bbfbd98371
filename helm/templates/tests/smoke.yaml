{{- if eq .Values.mode "shared" }}
{{- $hasAuthority := and .Values.tls.existingSecret .Values.tls.caKey }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ include "defilade.fullname" . }}-test
  labels:
    {{- include "defilade.labels" . | nindent 4 }}
data:
  smoke.yaml: {{ .Files.Get "files/smoke.yaml" | toJson }}
---
# Plays a scenario through the Service, with the token, as a game server would.
apiVersion: v1
kind: Pod
metadata:
  name: {{ include "defilade.fullname" . }}-test
  labels:
    {{- include "defilade.labels" . | nindent 4 }}
    app.kubernetes.io/component: test
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  restartPolicy: Never
  automountServiceAccountToken: false
  enableServiceLinks: false
  securityContext: {{- toYaml .Values.podSecurityContext | nindent 4 }}
  {{- range $field := list "imagePullSecrets" "nodeSelector" "tolerations" }}
  {{- with get $.Values $field }}
  {{ $field }}: {{- toYaml . | nindent 4 }}
  {{- end }}
  {{- end }}
  containers:
    - name: scenario
      image: {{ include "defilade.image" . | quote }}
      imagePullPolicy: {{ .Values.image.pullPolicy }}
      securityContext: {{- toYaml .Values.securityContext | nindent 8 }}
      args: [run, "--endpoint=$(DEFILADE_ENDPOINT)", /etc/defilade/test/smoke.yaml]
      env:
        {{- include "defilade.clientEnv" . | nindent 8 }}
        {{- if $hasAuthority }}
        - name: DEFILADE_CA_FILE
          value: /etc/defilade/authority/ca.crt
        {{- end }}
      resources:
        requests: {cpu: 100m, memory: 64Mi}
        limits: {memory: 256Mi}
      volumeMounts:
        - {name: scenario, mountPath: /etc/defilade/test, readOnly: true}
        {{- if $hasAuthority }}
        - {name: authority, mountPath: /etc/defilade/authority, readOnly: true}
        {{- end }}
  volumes:
    - name: scenario
      configMap: {name: {{ include "defilade.fullname" . }}-test}
    {{- if $hasAuthority }}
    - name: authority
      secret:
        secretName: {{ quote .Values.tls.existingSecret }}
        items: [{key: {{ quote .Values.tls.caKey }}, path: ca.crt}]
    {{- end }}
{{- end }}
