name: A projectile does not pass a wall that moves toward it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: panel, box: {min: [850, -100, 0], max: [854, 100, 250]}, velocity: [-400, 0, 0]}
tuning:
  weapons:
    gun: {primary: {FireType: projectile, projectile_speed_cm_s: 3000, BaseDamage: 10}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun]}
  - {id: enemy, position: [1000, 0, 0], look: [1, 0, 0], team: red}
steps:
  - {input: {hero: {presses: {fire: 1}}}, seconds: 0.6, events: [{kind: damage, count: 0}]}
