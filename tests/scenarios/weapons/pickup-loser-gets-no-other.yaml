name: The loser of a pickup does not take another that it was never offered
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {primary: {FireMode: full_auto, RoundsPerMinute: 600, MaxAmmo: 30, BaseDamage: 10}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun]}
  - {id: two, position: [130, 0, 0], weapons: [gun]}
steps:
  - {do: [{spawn_pickup: {id: a, weapon: rifle, position: [60, 0, 0]}}, {spawn_pickup: {id: b, weapon: shotgun, position: [220, 0, 0]}}], seconds: 0.2, expect: {hero.weapon.prompt: a, two.weapon.prompt: a}}
  - {input: {hero: {interact: true}, two: {interact: true}}, events: [{kind: pickup_taken, count: 1}]}
