name: A bot peeks as often as its tuning says, and then moves to another node
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: near_wall, box: {min: [340, -150, 0], max: [380, 150, 110]}}
    - {id: far_wall, box: {min: [340, -950, 0], max: [380, -650, 110]}}
  cover_nodes:
    - {id: near, position: [300, 0, 0], forward: [1, 0, 0]}
    - {id: far, position: [300, -800, 0], forward: [1, 0, 0]}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
  ai: {hide_min_s: 1, hide_max_s: 1, attack_min_s: 1, attack_max_s: 1, peeks_min: 2, peeks_max: 2}
actors:
  - {id: guard, position: [300, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - seconds: 0.9
    expect: {guard.ai.node: near, guard.ai.activity: hiding, guard.crouched: true, guard.cover.sticky: true}
    events: [{kind: node_reserved, actor: guard, node: near, count: 1}, {kind: cover_entered, low: true}]
  - seconds: 1
    expect: {guard.ai.activity: attacking, guard.ai.firing: true, guard.crouched: false, guard.cover.aim_pose: over}
    events: [{kind: damage, target: raider}, {kind: activity_changed, from: hiding, to: attacking, count: 1}]
  - seconds: 0.5
  - seconds: 0.5
    always: {guard.ai.activity: hiding, guard.crouched: true}
    events: [{kind: shot_fired, count: 0}]
  - seconds: 1
    always: {guard.ai.node: near}
    events: [{kind: damage, target: raider}]
  - seconds: 0.7
    expect: {guard.ai.node: far, guard.ai.activity: moving, guard.cover.phase: normal, guard.ai.path: {has: [300, -800, 0]}}
    events: [{kind: node_released, node: near, reason: moved, count: 1}]
