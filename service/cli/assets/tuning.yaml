# The tuning of the demo and the playground. To start your own from it, copy it and run
# `defilade serve --tuning tuning.yaml`. docs/settings.md lists every key.

ai:
  # Bots go looking for enemies that they cannot see, so that the fight never stalls.
  hunt: true
  # They flank, give covering fire, throw grenades and run from them.
  squad: true
  # Their first shots at someone go wide for longer than by default, which gives a player time.
  aim_settle_s: 0.8

# Four moves that are off by default, since each needs an animation from the game.
cover:
  # Firing without aiming, at low cover or at an edge, shows only the weapon.
  blind_fire: true
  # A jump while sprinting at low cover vaults it, without taking cover first.
  sprint_vault: true
  # With nothing ahead, the cover button takes a wall at either side.
  sticky_to_sides: true
  # At an edge, pushing on and tapping the cover button crosses a gap to the next wall in line.
  swat_turn: true
