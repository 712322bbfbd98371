# `shared` runs a service for many game servers. `sidecar` runs nothing: your own chart includes the
# templates of templates/_sidecar.tpl, and this one adds the Secret, the tuning and the monitoring.
mode: shared

# Names the objects, in place of RELEASE-defilade.
fullnameOverride: ""

image:
  # Required: where you pushed the image, such as registry.example.com/defilade.
  repository: ""
  # The default is the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent

# The family of the pods' first address: IPv4 or IPv6.
ipFamily: IPv4

auth:
  # A Secret with the key `token`, and perhaps `read-token`. Without one, the chart makes both and
  # keeps them across upgrades. That needs the cluster, so set this with `helm template` or Argo CD.
  existingSecret: ""

tls:
  # A kubernetes.io/tls Secret, which turns TLS on for all ports. Renewals need no restart.
  existingSecret: ""
  # The certificate's name, by which Prometheus and `helm test` know the service. The default is
  # NAME.NAMESPACE.svc.
  serverName: ""
  # The Secret's key for the authority that they trust. Leave it empty for a public one.
  caKey: ca.crt

# What every session starts from, as a map or as text (--set-file tuning=FILE). A change reaches
# running matches without a restart.
tuning: {}

# More flags of `defilade serve`, without their dashes. A list is joined, and `true` is a switch.
flags:
  log-format: json
  # With up to 8 MiB of recording a session, these two suit the memory limit in `resources`.
  max-sessions: 150
  level-budget: 512MiB

# The threads that play ticks. With 0: the CPU limit, or else the request, rounded up.
threads: 0

# How long a shutdown waits for connections to close. The shared pod's grace period follows it.
shutdownTimeoutSeconds: 10

# The container's. It names no user, so a sidecar runs as its pod's, or else as the image's.
securityContext:
  runAsNonRoot: true
  readOnlyRootFilesystem: true
  allowPrivilegeEscalation: false
  capabilities: {drop: [ALL]}
  seccompProfile: {type: RuntimeDefault}

monitoring:
  # A ServiceMonitor, or a PodMonitor for sidecars. This and `rules` need the Prometheus Operator.
  scrape:
    enabled: false
    interval: 15s
    labels: {}
  rules:
    enabled: false
    labels: {}
  # A ConfigMap for each dashboard, which Grafana's sidecar finds by these labels.
  dashboards:
    enabled: false
    labels: {grafana_dashboard: "1"}
    annotations: {}

# Only for `mode: sidecar`.
sidecar:
  # Serves the game on a Unix socket in place of loopback. Both must then run as the same user.
  unixSocket: false
  resources:
    requests: {cpu: 250m, memory: 128Mi}
    limits: {memory: 1Gi}

# All that follows is only for `mode: shared`.

# More than one needs store.redis.existingSecret.
replicas: 1

autoscaling:
  enabled: false
  minReplicas: 2
  maxReplicas: 10
  targetCpuPercent: 60

store:
  redis:
    # A Secret with a redis:// or rediss:// URL. With it, there is no volume claim.
    existingSecret: ""
    key: url
    # A Secret with `ca.crt`, where a private authority signed the certificate of Redis.
    caSecret: ""
  # Without Redis, it holds the sessions, the levels and up to 1 GiB of recordings.
  volume:
    existingClaim: ""
    size: 5Gi
    # The default is the cluster's. Choose a block volume.
    storageClass: ""

# There is no CPU limit, since throttling stalls ticks.
resources:
  requests: {cpu: "2", memory: 1Gi}
  limits: {memory: 2Gi}

# For gRPC and WebSocket. The HTTP port has a ClusterIP Service of its own, NAME-admin.
service:
  type: ClusterIP
  annotations: {}

# Made only where there can be several replicas.
disruptionBudget:
  enabled: true
  maxUnavailable: 1

networkPolicy:
  enabled: false
  # The peers that may reach gRPC and WebSocket. The default is every pod of the namespace.
  clients:
    - podSelector: {}
  # The peers that may reach the metrics and the admin view.
  admins:
    - namespaceSelector:
        matchLabels: {kubernetes.io/metadata.name: monitoring}
  # The egress rule for Redis. Add `to` to narrow it.
  redis:
    ports:
      - port: 6379

podSecurityContext:
  runAsUser: 65532
  runAsGroup: 65532
  fsGroup: 65532
  fsGroupChangePolicy: OnRootMismatch

imagePullSecrets: []
podLabels: {}
podAnnotations: {}
priorityClassName: ""
nodeSelector: {}
tolerations: []
affinity: {}
