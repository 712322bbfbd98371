name: A round does its damage, unless a wall is in the way
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun:
      primary: {FireType: hitscan, FireMode: single_shot, RoundsPerMinute: 600, MaxAmmo: 30, BaseDamage: 25, MaxRange: 10000}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun]}
  - {id: enemy, position: [1000, 0, 0], look: [1, 0, 0], team: red}
steps:
  - {input: {hero: {look_at: [1000, 0, 100], fire: true}}, expect: {enemy.health: 75, hero.weapon.ammo: 29}}
  - {input: {hero: {fire: false}}, do: [{add_shape: {id: wall, box: {min: [500, -300, 0], max: [505, 300, 250]}}}], seconds: 0.5}
  - {input: {hero: {fire: true}}, expect: {enemy.health: 75, hero.weapon.ammo: 28}, events: [{kind: damage, count: 0}]}
