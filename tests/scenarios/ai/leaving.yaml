name: A bot gives up a node when flanked, when its cover is gone, and when it is removed
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: near_wall, box: {min: [340, -150, 0], max: [380, 150, 110]}}
    - {id: far_wall, box: {min: [340, -950, 0], max: [380, -650, 110]}}
    - {id: third_wall, box: {min: [-260, 450, 0], max: [-220, 750, 110]}}
  cover_nodes:
    - {id: near, position: [300, 0, 0], forward: [1, 0, 0]}
    - {id: far, position: [300, -800, 0], forward: [1, 0, 0]}
    - {id: third, position: [-300, 600, 0], forward: [1, 0, 0]}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
actors:
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 1.5, expect: {guard.ai.node: near}}
  - do: [{remove_shape: near_wall}]
    seconds: 1
    expect: {guard.ai.node: {one_of: [far, third]}}
    events: [{kind: node_released, node: near, reason: cover_gone}]
  - do: [{remove_cover_node: far}, {remove_cover_node: third}]
    expect: {guard.ai.node: ""}
    events: [{kind: node_released, reason: removed, count: 1}, {kind: node_removed, count: 2}]
  - do: [{add_cover_node: {id: far, position: [300, -800, 0], forward: [1, 0, 0]}}]
    seconds: 3.5
    expect: {guard.ai.node: far, guard.cover.phase: cover}
    events: [{kind: node_added, node: far}]
  - do: [{teleport: {actor: raider, position: [0, 1500, 0]}}]
    seconds: 1.5
    expect: {guard.ai.node: "", guard.cover.phase: normal, guard.ai.activity: attacking}
    events: [{kind: node_released, node: far, reason: flanked}, {kind: damage, target: raider}]
