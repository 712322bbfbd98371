name: What is left of a wall is no cover once it is too low
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [340, -150, 0], max: [380, 150, 110]}}
  cover_nodes:
    - {id: post, position: [300, 0, 0], forward: [1, 0, 0]}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
actors:
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 1.5, expect: {guard.ai.node: post}}
  - do:
      - {remove_shape: {id: wall}}
      - {add_shape: {id: rubble, box: {min: [340, -150, 0], max: [380, 150, 60]}}}
    seconds: 0.5
    events: [{kind: node_released, reason: cover_gone}]
  - {seconds: 2, always: {guard.ai.node: ""}}
