name: A bot fires no rocket whose miss would burst among friends
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: back, box: {min: [2000, -2000, 0], max: [2040, 2000, 600]}}
tuning:
  combat: {friendly_fire: true}
  weapons: {rpg: {primary: {fire_type: projectile, projectile_speed_cm_s: 3000, splash_radius_cm: 400, damage: 20, max_ammo: 50}}}
actors:
  - {id: bot, team: blue, weapons: [rpg], ai: {}}
  - {id: foe, position: [1200, 0, 0], team: red}
  - {id: hero, position: [1900, 300, 0], team: blue}
  - {id: hero2, position: [1900, -300, 0], team: blue}
steps:
  - {seconds: 8, events: [{kind: damage, target: hero, count: 0}, {kind: damage, target: hero2, count: 0}]}
