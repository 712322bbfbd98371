{{- $volume := .Values.store.volume }}
{{- $isUsed := and (eq .Values.mode "shared") (not .Values.store.redis.existingSecret) (not $volume.existingClaim) }}
{{- /* A claim that is no longer used stays in the release, or Helm would delete its matches and recordings. */}}
{{- $live := lookup "v1" "PersistentVolumeClaim" .Release.Namespace (include "defilade.fullname" .) }}
{{- $isOurs := eq (dig "metadata" "annotations" "meta.helm.sh/release-name" "" $live) .Release.Name }}
{{- if or $isUsed (and $isOurs (not $live.metadata.deletionTimestamp)) }}
{{- if not $isUsed }}
{{- $volume = dict "storageClass" $live.spec.storageClassName "size" $live.spec.resources.requests.storage }}
{{- end }}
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
