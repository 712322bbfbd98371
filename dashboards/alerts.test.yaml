# For `promtool test rules`. A sample a minute; each case lists all that fires, so no alert fires
# for another's cause.
rule_files: [alerts.yaml]

tests:
  - name: a replica that stays down, and not one that restarts
    interval: 1m
    input_series:
      - series: up{job="defilade", instance="down"}
        values: 1 0x10
      - series: up{job="defilade", instance="back"}
        values: 1 0 0 1x8
    promql_expr_test:
      - eval_time: 3m
        expr: &firing >-
          count by (alertname, instance) (ALERTS{alertstate="firing", alertname!="DefiladeAbsent"})
        exp_samples: []
      - eval_time: 5m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="DefiladeDown", instance="down"}', value: 1 }

  - name: lost matches, and expired ones apart
    interval: 1m
    input_series:
      - series: defilade_sessions_lost_total{job="defilade", instance="lost", cause="not_stored"}
        values: 0 0 0 1x20
      - series: defilade_sessions_lost_total{job="defilade", instance="diverged", cause="diverged"}
        values: 0 0 0 1x20
      - series: defilade_sessions_lost_total{job="defilade", instance="quarantined", cause="quarantined"}
        values: 0 0 0 1x20
      - series: defilade_sessions_lost_total{job="defilade", instance="expired", cause="expired"}
        values: 0 0 0 1x20
      - series: defilade_sessions_lost_total{job="defilade", instance="sound", cause="not_stored"}
        values: 0x20
    promql_expr_test:
      - eval_time: 2m
        expr: *firing
        exp_samples: []
      - eval_time: 4m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="DefiladeMatchesLost", instance="lost"}', value: 1 }
          - { labels: '{alertname="DefiladeMatchesLost", instance="quarantined"}', value: 1 }
          - { labels: '{alertname="DefiladeMatchesLost", instance="diverged"}', value: 1 }
          - { labels: '{alertname="DefiladeMatchesExpired", instance="expired"}', value: 1 }
      - eval_time: 15m
        expr: *firing
        exp_samples: []

  - name: a store that stays away, and not a hiccup
    interval: 1m
    input_series:
      - series: defilade_sessions_not_durable{job="defilade", instance="away"}
        values: 0 3x10
      - series: defilade_sessions_not_durable{job="defilade", instance="hiccup"}
        values: 0 3 0x10
    promql_expr_test:
      - eval_time: 2m
        expr: *firing
        exp_samples: []
      - eval_time: 4m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="DefiladeNotDurable", instance="away"}', value: 1 }

  - name: slow checkpoints
    interval: 1m
    input_series:
      - series: defilade_checkpoint_duration_seconds_bucket{job="defilade", instance="slow", le="1"}
        values: 0+800x30
      - series: defilade_checkpoint_duration_seconds_bucket{job="defilade", instance="slow", le="5"}
        values: 0+1000x30
      - series: defilade_checkpoint_duration_seconds_bucket{job="defilade", instance="slow", le="+Inf"}
        values: 0+1000x30
      - series: defilade_checkpoint_duration_seconds_bucket{job="defilade", instance="fast", le="1"}
        values: 0+995x30
      - series: defilade_checkpoint_duration_seconds_bucket{job="defilade", instance="fast", le="5"}
        values: 0+1000x30
      - series: defilade_checkpoint_duration_seconds_bucket{job="defilade", instance="fast", le="+Inf"}
        values: 0+1000x30
    promql_expr_test:
      - eval_time: 9m
        expr: *firing
        exp_samples: []
      - eval_time: 15m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="DefiladeCheckpointsSlow", instance="slow"}', value: 1 }

  - name: a panic, and not a counter that is reset
    interval: 1m
    input_series:
      - series: defilade_panics_total{job="defilade", instance="panicked"}
        values: 0x12 1x20
      - series: defilade_panics_total{job="defilade", instance="reset"}
        values: 2x12 0x20
    promql_expr_test:
      - eval_time: 12m
        expr: *firing
        exp_samples: []
      - eval_time: 14m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="DefiladePanicked", instance="panicked"}', value: 1 }
      - eval_time: 25m
        expr: *firing
        exp_samples: []

  - name: slow ticks
    interval: 1m
    input_series:
      - series: defilade_tick_duration_seconds_bucket{job="defilade", instance="slow", le="0.01"}
        values: 0+800x30
      - series: defilade_tick_duration_seconds_bucket{job="defilade", instance="slow", le="0.025"}
        values: 0+1000x30
      - series: defilade_tick_duration_seconds_bucket{job="defilade", instance="slow", le="+Inf"}
        values: 0+1000x30
      - series: defilade_tick_duration_seconds_bucket{job="defilade", instance="fast", le="0.01"}
        values: 0+995x30
      - series: defilade_tick_duration_seconds_bucket{job="defilade", instance="fast", le="0.025"}
        values: 0+1000x30
      - series: defilade_tick_duration_seconds_bucket{job="defilade", instance="fast", le="+Inf"}
        values: 0+1000x30
    promql_expr_test:
      - eval_time: 9m
        expr: *firing
        exp_samples: []
      - eval_time: 15m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="DefiladeTicksSlow", instance="slow"}', value: 1 }

  - name: lasting refusals at a limit, and not one burst or bad input
    interval: 1m
    input_series:
      - series: defilade_refusals_total{job="defilade", instance="full", code="limit"}
        values: 0+1x20
      - series: defilade_access_denials_total{job="defilade", instance="crowded", reason="connections"}
        values: 0+1x20
      - series: defilade_refusals_total{job="defilade", instance="burst", code="limit"}
        values: 0 50x20
      - series: defilade_refusals_total{job="defilade", instance="careless", code="invalid"}
        values: 0+50x20
    promql_expr_test:
      - eval_time: 9m
        expr: *firing
        exp_samples: []
      - eval_time: 15m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="DefiladeLimitReached", instance="full"}', value: 1 }
          - { labels: '{alertname="DefiladeLimitReached", instance="crowded"}', value: 1 }

  - name: many wrong tokens, and not a few
    interval: 1m
    input_series:
      - series: defilade_access_denials_total{job="defilade", instance="many", reason="token"}
        values: 0+60x20
      - series: defilade_access_denials_total{job="defilade", instance="few", reason="token"}
        values: 0+1x20
    promql_expr_test:
      - eval_time: 9m
        expr: *firing
        exp_samples: []
      - eval_time: 15m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="DefiladeTokensDenied", instance="many"}', value: 1 }

  - name: a broken tuning, until it is mended
    interval: 1m
    input_series:
      - series: defilade_tuning_file_broken{job="defilade", instance="broken"}
        values: 0 1 1 1 0 0
    promql_expr_test:
      - eval_time: 1m
        expr: *firing
        exp_samples: []
      - eval_time: 3m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="DefiladeTuningBroken", instance="broken"}', value: 1 }
      - eval_time: 5m
        expr: *firing
        exp_samples: []

  - name: a failed recording
    interval: 1m
    input_series:
      - series: defilade_recording_failures_total{job="defilade", instance="failed"}
        values: 0 0 0 1x20
    promql_expr_test:
      - eval_time: 2m
        expr: *firing
        exp_samples: []
      - eval_time: 4m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="DefiladeRecordingsFailing", instance="failed"}', value: 1 }
      - eval_time: 15m
        expr: *firing
        exp_samples: []

  - name: dropped log lines
    interval: 1m
    input_series:
      - series: defilade_log_lines_dropped_total{job="defilade", instance="unread"}
        values: 0 0 0 40x20
    promql_expr_test:
      - eval_time: 2m
        expr: *firing
        exp_samples: []
      - eval_time: 4m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="DefiladeLogLinesDropped", instance="unread"}', value: 1 }
      - eval_time: 15m
        expr: *firing
        exp_samples: []

  - name: a crash loop, and not one restart
    interval: 1m
    input_series:
      - series: defilade_process_start_time_seconds{job="defilade", instance="looping"}
        values: 0 60 120 180x5
      - series: defilade_process_start_time_seconds{job="defilade", instance="once"}
        values: 0 60x8
    promql_expr_test:
      - eval_time: 2m
        expr: *firing
        exp_samples: []
      - eval_time: 4m
        expr: *firing
        exp_samples:
          - { labels: '{alertname="DefiladeRestarting", instance="looping"}', value: 1 }

  - name: no target at all
    interval: 1m
    input_series:
      - series: up{job="defilade", instance="gone"}
        values: 1 1 stale
    promql_expr_test:
      - eval_time: 5m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing", alertname="DefiladeAbsent"})
        exp_samples: []
      - eval_time: 8m
        expr: count by (alertname, instance) (ALERTS{alertstate="firing", alertname="DefiladeAbsent"})
        exp_samples:
          - { labels: '{alertname="DefiladeAbsent"}', value: 1 }
