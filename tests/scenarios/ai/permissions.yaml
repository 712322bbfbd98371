name: A bot that may not act neither walks nor fires, and keeps its node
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
  - {id: guard, position: [-600, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 0.3, expect: {guard.ai.node: post}}
  - {do: [{force_state: {actor: guard, state: knocked_down}}], seconds: 0.5}
  - seconds: 4
    always: {guard.ai.node: post, guard.position.x: {max: -300}}
    events: [{kind: shot_fired, count: 0}]
  - {do: [{restore_state: {actor: guard}}], seconds: 6, events: [{kind: damage, target: raider}]}
