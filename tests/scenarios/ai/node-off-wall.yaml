name: A wall that is well in front of a node does not pull the bot off it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [375, -150, 0], max: [415, 150, 110]}}
  cover_nodes:
    - {id: post, position: [300, 0, 0], forward: [1, 0, 0]}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
  ai: {hide_min_s: 1, hide_max_s: 1, attack_min_s: 2, attack_max_s: 2}
actors:
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - seconds: 1.4
    expect: {guard.ai.activity: hiding, guard.crouched: true}
  - seconds: 1.8
    always: {guard.ai.node: post, guard.position: {near: [300, 0, 0], within: 30}}
    expect: {guard.ai.activity: attacking, guard.crouched: false}
    events: [{kind: damage, target: raider}]
  - seconds: 1.2
    expect: {guard.ai.activity: hiding, guard.crouched: true}
  - seconds: 1.8
    always: {guard.ai.node: post, guard.position: {near: [300, 0, 0], within: 30}}
    expect: {guard.ai.activity: attacking, guard.crouched: false}
    events: [{kind: damage, target: raider}]
