# What the playground adds to tuning.yaml, for the player's team.
profiles:
  player:
    # A shield takes the first hits. It and the health come back after 3 s without damage.
    state: {max_shield: 50, shield_per_s: 25, health_per_s: 30}
    combat: {self_damage: true}
  friend:
    # Without health it is downed for this long, and the player can revive it.
    state: {downed_s: 20, revive_s: 2}
