# Each description says what to do. The source is dashboards/alerts.yaml; the chart has a copy.
# Every selector has job="defilade", which the chart narrows to its namespace.
#
# An alert on single events cannot use increase(), which misses what a process counted before its
# first scrape. It fires if the counter is above its value of ten minutes ago, or had none then, or
# is above zero in a process that started since.
groups:
  - name: defilade
    rules:
      - alert: DefiladeDown
        expr: up{job="defilade"} == 0
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} cannot be scraped."
          description: >-
            Read the pod's events and its last log. Exit status 2 is a bad flag or tuning file, and
            the log names it. If it runs, check that the network policy lets Prometheus reach the
            HTTP port.

      - alert: DefiladeMatchesLost
        expr: |-
          max_over_time(defilade_sessions_lost_total{job="defilade", cause!="expired"}[10m]) > 0
            unless max_over_time(defilade_sessions_lost_total{job="defilade", cause!="expired"}[10m])
              <= last_over_time(defilade_sessions_lost_total{job="defilade", cause!="expired"}[1h] offset 10m)
          or defilade_sessions_lost_total{job="defilade", cause!="expired"} > 0
            and ignoring (cause) time() - defilade_process_start_time_seconds{job="defilade"} < 600
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} has lost matches: {{ $labels.cause }}."
          description: >-
            The log names each session. For not_stored, check that the store was not emptied, and
            that Redis has persistence and maxmemory-policy noeviction. For diverged, see whether a
            killed service came back with another version, limits or tuning. For quarantined, replay
            the recording of the fault.

      # Only a warning: every game server that crashes leaves a match to expire.
      - alert: DefiladeMatchesExpired
        expr: |-
          max_over_time(defilade_sessions_lost_total{job="defilade", cause="expired"}[10m]) > 0
            unless max_over_time(defilade_sessions_lost_total{job="defilade", cause="expired"}[10m])
              <= last_over_time(defilade_sessions_lost_total{job="defilade", cause="expired"}[1h] offset 10m)
          or defilade_sessions_lost_total{job="defilade", cause="expired"} > 0
            and ignoring (cause) time() - defilade_process_start_time_seconds{job="defilade"} < 600
        labels: { severity: warning }
        annotations:
          summary: "Hosts have not come back for their matches on {{ $labels.instance }}."
          description: >-
            The log names each session. See whether its game server crashed, or quit without closing
            it. If it was cut off or paused, raise --keep-lost-session.

      - alert: DefiladeNotDurable
        expr: defilade_sessions_not_durable{job="defilade"} > 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "The store takes no checkpoints from {{ $labels.instance }}."
          description: >-
            Play goes on, but a restart may now lose matches, so hold rollouts. The log has the
            store's error: free or grow the volume, or bring Redis back.

      - alert: DefiladeCheckpointsSlow
        expr: histogram_quantile(0.9, rate(defilade_checkpoint_duration_seconds_bucket{job="defilade"}[5m])) > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "A tenth of the checkpoints of {{ $labels.instance }} take over a second."
          description: >-
            Check the latency of the volume or of Redis. Move to a faster one, or raise
            --checkpoint-interval, which makes a resume play more ticks again.

      - alert: DefiladePanicked
        expr: |-
          max_over_time(defilade_panics_total{job="defilade"}[10m]) > 0
            unless max_over_time(defilade_panics_total{job="defilade"}[10m])
              <= last_over_time(defilade_panics_total{job="defilade"}[1h] offset 10m)
          or defilade_panics_total{job="defilade"} > 0
            and time() - defilade_process_start_time_seconds{job="defilade"} < 600
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has panicked."
          description: >-
            Keep the file that ends in -fault.rec from the recordings folder, confirm it with
            `defilade replay`, and report it with the log.

      - alert: DefiladeTicksSlow
        expr: histogram_quantile(0.99, rate(defilade_tick_duration_seconds_bucket{job="defilade"}[5m])) > 0.01
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "One tick in a hundred on {{ $labels.instance }} takes over 10 ms."
          description: >-
            If the container is throttled, raise or drop its CPU limit. Otherwise find the session
            with the most actors or bots in the admin view, and save its recording to profile.

      - alert: DefiladeLimitReached
        expr: |-
          rate(defilade_refusals_total{job="defilade", code="limit"}[5m]) > 0
          or rate(defilade_access_denials_total{job="defilade", reason="connections"}[5m]) > 0
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} keeps refusing callers at a limit."
          description: >-
            The caller's refusal and the debug log name the limit. Add replicas for sessions or
            connections. For the others, raise the flag or fix the caller.

      - alert: DefiladeTokensDenied
        expr: rate(defilade_access_denials_total{job="defilade", reason="token"}[5m]) > 0.1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} keeps denying tokens."
          description: >-
            After a change of token, restart the service and its hosts, which read it only at the
            start. If no host is failing, a stranger reaches the port: narrow the network policy.

      - alert: DefiladeTuningBroken
        expr: defilade_tuning_file_broken{job="defilade"} == 1
        for: 1m
        labels: { severity: warning }
        annotations:
          summary: "The tuning file of {{ $labels.instance }} is broken."
          description: >-
            The last sound tuning is in force, but a process that restarts will not come up. Roll
            the change back, or fix the line that the log and `defilade tuning check` name.

      - alert: DefiladeRecordingsFailing
        expr: |-
          max_over_time(defilade_recording_failures_total{job="defilade"}[10m]) > 0
            unless max_over_time(defilade_recording_failures_total{job="defilade"}[10m])
              <= last_over_time(defilade_recording_failures_total{job="defilade"}[1h] offset 10m)
          or defilade_recording_failures_total{job="defilade"} > 0
            and time() - defilade_process_start_time_seconds{job="defilade"} < 600
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} cannot finish its recordings."
          description: >-
            The log says why. Free or grow the volume, raise --recording-disk, or record fewer
            whole sessions.

      - alert: DefiladeLogLinesDropped
        expr: |-
          max_over_time(defilade_log_lines_dropped_total{job="defilade"}[10m]) > 0
            unless max_over_time(defilade_log_lines_dropped_total{job="defilade"}[10m])
              <= last_over_time(defilade_log_lines_dropped_total{job="defilade"}[1h] offset 10m)
          or defilade_log_lines_dropped_total{job="defilade"} > 0
            and time() - defilade_process_start_time_seconds{job="defilade"} < 600
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has dropped lines of its log."
          description: >-
            Play goes on, but the log has gaps. Check what reads its standard error, and the disk
            that it writes to. If the log is only too busy, lower --log-level.

      - alert: DefiladeRestarting
        expr: changes(defilade_process_start_time_seconds{job="defilade"}[30m]) > 2
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} keeps restarting."
          description: >-
            Read the container's last state. If it was OOMKilled, raise the memory limit, or lower
            --max-sessions, --level-budget or --recording-memory. If it failed its liveness probe,
            the log names the tick thread that was stuck.

  # Not for sidecars: a fleet may have no pods.
  - name: defilade-shared
    rules:
      - alert: DefiladeAbsent
        expr: absent(up{job="defilade"})
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "Prometheus knows of no replica of Defilade."
          description: >-
            See whether the pod is Pending, such as for its volume. If it runs, check that
            Prometheus selects the ServiceMonitor's labels.
