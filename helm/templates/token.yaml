{{- /*
The tokens are in a hook, not in the manifest: a rollback applies an old manifest again, and would
bring back a revoked token. No hook here runs in a rollback.
*/ -}}
{{- $name := print (include "defilade.fullname" .) "-token" -}}
{{- $live := lookup "v1" "Secret" .Release.Namespace $name -}}
{{- $isOurs := eq (dig "metadata" "labels" "app.kubernetes.io/instance" "" $live) .Release.Name -}}
{{- $isUsed := not .Values.auth.existingSecret -}}
{{- $isReplaced := and (not $isUsed) $isOurs (ne .Values.auth.existingSecret $name) -}}
{{- /* auth.existingSecret may name the Secret that this release made. It is the user's from then on. */ -}}
{{- $isHandedOver := and $isOurs (eq .Values.auth.existingSecret $name) .Release.IsUpgrade -}}
{{- $staysInUse := or $isUsed $isHandedOver -}}
{{- if and $isUsed .Release.IsInstall $live (not $isOurs) -}}
  {{- fail (printf "the Secret %s is not this release's: remove it, or name it in auth.existingSecret" $name) -}}
{{- end -}}

{{- /* A Secret that is still in the last manifest is made again with `keep`, or Helm would delete it. */ -}}
{{- $kept := ternary $live dict (and $staysInUse .Release.IsUpgrade) -}}
{{- $isSettled := eq (dig "metadata" "annotations" "helm.sh/resource-policy" "" $kept) "keep" -}}

{{- /*
Revisions from before the hook do hold tokens, and an immutable Secret refuses to take them back. It
can stay mutable while only Helm's server-side apply has written it: an edit then makes such a
rollback conflict.
*/ -}}
{{- $isImmutable := and .Release.IsUpgrade (not $kept) -}}
{{- range dig "metadata" "managedFields" list $kept -}}
  {{- if and (hasKey (.fieldsV1 | default dict) "f:data") (not (and (eq .operation "Apply") (contains "helm" .manager))) -}}
    {{- $isImmutable = true -}}
  {{- end -}}
{{- end -}}

{{- if or $isUsed $isReplaced }}
# Removes the Secret at an uninstall. Helm leaves behind what a hook has made.
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}
  annotations:
    helm.sh/hook: post-delete
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
{{- end }}
{{- if and (or $staysInUse $isReplaced) (not $isSettled) }}
{{- /* Tokens that auth.existingSecret has replaced are revoked once the upgrade has succeeded. */}}
{{- $annotations := dict
  "helm.sh/hook" (ternary "pre-install,pre-upgrade" "post-upgrade" $staysInUse)
  "helm.sh/hook-delete-policy" "before-hook-creation"
  "helm.sh/resource-policy" "keep"
  "meta.helm.sh/release-name" .Release.Name
  "meta.helm.sh/release-namespace" .Release.Namespace }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}
  labels:
    {{- merge (include "defilade.labels" . | fromYaml) (dig "metadata" "labels" dict $kept) | toYaml | nindent 4 }}
  annotations:
    {{- merge $annotations (dig "metadata" "annotations" dict $kept) | toYaml | nindent 4 }}
{{- if $isImmutable }}
immutable: true
{{- end }}
data:
  {{- $new := dict "token" (randAlphaNum 48 | b64enc) "read-token" (randAlphaNum 48 | b64enc) }}
  {{- $kept.data | default $new | toYaml | nindent 2 }}
{{- end }}
