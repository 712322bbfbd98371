name: A wide projectile hits what a point would pass, and any projectile ends at its range
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun:
      primary: {fire_type: projectile, range_cm: 1500}
      secondary: {fire_type: projectile, projectile_radius_cm: 25}
actors:
  - {id: hero, weapons: [gun]}
  - {id: enemy, position: [1000, 50, 0]}
steps:
  - input: {hero: {camera: [0, 0, 145], fire: true}}
    seconds: 0.6
    events: [{kind: projectile_landed, expired: true, position: [1500, 0, 145], count: 1}]
  - {input: {hero: {alt_fire: true}}, seconds: 0.6, expect: {enemy.health: 90}, events: [{kind: projectile_landed, target: enemy}]}
