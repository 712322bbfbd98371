name: A bot closes in until it is in range, and leads a moving target with a lobbed shot
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    sting: {primary: {fire_type: projectile, fire_mode: full_auto, rounds_per_minute: 600, damage: 0.1, range_cm: 1200, projectile_speed_cm_s: 2000, projectile_gravity_cm_s2: 500}}
  ai: {aim_error_deg: 0}
actors:
  - {id: guard, position: [-1500, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1000, -400, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 4, expect: {guard.position.x: {min: -100}}}
  - input: {raider: {move: [0, 0.3, 0]}}
    seconds: 1.5
  - seconds: 3
    events: [{kind: damage, target: raider, count: {min: 10}}]
