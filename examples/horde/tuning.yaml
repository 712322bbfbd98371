# The rules of the horde mode. The kinds of enemy are in ../kinds/tuning.yaml, and
# docs/settings.md lists every key.

ai: {hunt: true, aim_error_deg: 3, aim_settle_s: 0.8}

profiles:
  survivor:
    state:
      # A shield takes the first hits, and comes back after 4 s without one.
      max_shield: 80
      shield_per_s: 40
      recovery_delay_s: 4
      # Without health, a survivor lies for 25 s. A team-mate needs 2 s to get it up.
      downed_s: 25
      downed_health: 300
      revive_s: 2
