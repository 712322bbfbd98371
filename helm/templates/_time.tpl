{{/* A time such as `1m 30s`, in milliseconds. It is empty for other spellings, which only the service reads. */}}
{{- define "defilade.milliseconds" -}}
{{- $units := dict "ms" 1 "s" 1000 "m" 60000 "h" 3600000 -}}
{{- if regexMatch "^([0-9]+(ms|s|m|h) ?)+$" (toString .) -}}
  {{- $total := 0 -}}
  {{- range regexFindAll "[0-9]+[a-z]+" . -1 -}}
    {{- $total = mul (regexFind "[0-9]+" . | atoi) (regexFind "[a-z]+" . | get $units) | add $total -}}
  {{- end -}}
  {{- $total -}}
{{- end -}}
{{- end }}
