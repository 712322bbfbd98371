{{- $volume := .Values.store.volume }}
{{- if and (eq .Values.mode "shared") (not .Values.store.redis.existingSecret) (not $volume.existingClaim) }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: {{ include "defilade.fullname" . }}
  labels:
    {{- include "defilade.labels" . | nindent 4 }}
spec:
  accessModes: [ReadWriteOnce]
  {{- with $volume.storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests: {storage: {{ $volume.size }}}
{{- end }}
