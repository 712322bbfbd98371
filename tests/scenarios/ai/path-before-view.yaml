name: Of two nodes that protect alike, the nearer is taken first, even without a view
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: screen, box: {min: [340, -150, 0], max: [380, 150, 250]}}
    - {id: wall, box: {min: [340, 750, 0], max: [380, 1050, 125]}}
  cover_nodes:
    - {id: near, position: [300, 0, 0], forward: [1, 0, 0]}
    - {id: far, position: [300, 900, 0], forward: [1, 0, 0]}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
  ai: {hide_min_s: 1, hide_max_s: 1, attack_min_s: 2, attack_max_s: 2}
actors:
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 1, expect: {guard.ai.node: near}}
  - seconds: 4
    expect: {guard.ai.node: far}
    events: [{kind: node_released, reason: view_blocked}]
