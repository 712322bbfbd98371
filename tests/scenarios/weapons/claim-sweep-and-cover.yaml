name: The sweep forgives a near miss only where the target can be seen
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [850, -35, 0], max: [870, 0, 250]}}
actors:
  - {id: hero, weapons: [rifle, launcher], shots: claimed}
  - {id: enemy, position: [1000, 0, 0]}
steps:
  - {seconds: 0.3}
  # Both rays pass 10 cm from the capsule, and neither touches the wall.
  - do:
      - claim_shot: {actor: hero, origin: [0, -40, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0.1}
      - claim_shot: {actor: hero, origin: [0, 40, 100], direction: [1, 0, 0], target: enemy}
    seconds: 0.2
    events:
      - {kind: shot_rejected, shot_id: 1, reason: occluded}
      - {kind: shot_confirmed, shot_id: 2, point: [1000, 30, 100]}
      - {kind: cue, moment: impact, predicted: true, count: 1}
  # A claimed projectile is flown by the service, from when it was fired.
  - {do: [{equip: {actor: hero, weapon: launcher}}], seconds: 0.3}
  - do: [{claim_shot: {actor: hero, origin: [0, 20, 100], direction: [1, 0, 0], seconds_ago: 0.2}}]
    seconds: 0.1
    always: {enemy.health: 88}
  - {seconds: 0.1, expect: {enemy.health: 0}, events: [{kind: projectile_landed, target: enemy}]}
