name: Protection counts for more than a short path
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: stub, box: {min: [340, -25, 0], max: [380, 25, 110]}}
    - {id: far_wall, box: {min: [340, -1200, 0], max: [380, -600, 110]}}
  cover_nodes:
    - {id: near, position: [300, 0, 0], forward: [1, 0, 0]}
    - {id: far, position: [300, -900, 0], forward: [1, 0, 0]}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
actors:
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1300, 1200, 0], look: [-1, -1, 0], team: red}
steps:
  - do: [{rank_nodes: {actor: guard, threats: [{position: [1300, 1200, 0]}]}}]
    events:
      - {kind: nodes_ranked, node: far, passed: {has: {node: near, protection: 0, path_length: {near: 300, within: 10}}}}
  - {seconds: 0.5, expect: {guard.ai.node: far}}
