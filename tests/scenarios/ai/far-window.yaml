name: A bot that cannot get to its target finds a window far along the wall
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: left, box: {min: [300, -3000, 0], max: [340, 1000, 300]}}
    - {id: sill, box: {min: [300, 1000, 0], max: [340, 1200, 100]}}
    - {id: right, box: {min: [300, 1200, 0], max: [340, 3000, 300]}}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
actors:
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 9, events: [{kind: damage, target: raider}]}
