{{- /* How the chart of 0.1.0 made its tokens. Revisions with this manifest are in users' histories. */ -}}
{{- if not .Values.auth.existingSecret }}
{{- $kept := (lookup "v1" "Secret" .Release.Namespace (include "defilade.tokenSecret" .)).data | default dict }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "defilade.fullname" . }}-token
  labels:
    {{- include "defilade.labels" . | nindent 4 }}
data:
  {{- range list "token" "read-token" }}
  {{ . }}: {{ get $kept . | default (randAlphaNum 48 | b64enc) | quote }}
  {{- end }}
{{- end }}
