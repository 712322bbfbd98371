# The rules of the horde mode. docs/settings.md lists every key.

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
  grunt:
    state: {max_health: 120}
    ai: {hunt: true, aim_error_deg: 4, reaction_s: 0.8, min_cover_distance_cm: 300}
  heavy:
    state: {max_health: 200, max_shield: 100}
    body: {run_speed_cm_s: 300}
    ai: {hunt: true, aim_error_deg: 3}
