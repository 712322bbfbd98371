name: A node that no path leads to is passed over
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: near_wall, box: {min: [340, -150, 0], max: [600, 150, 110]}}
    - {id: far_wall, box: {min: [340, -950, 0], max: [380, -650, 110]}}
    - {id: pen_0, box: {min: [130, -150, 0], max: [150, 150, 60]}}
    - {id: pen_1, box: {min: [150, 130, 0], max: [340, 150, 60]}}
    - {id: pen_2, box: {min: [150, -150, 0], max: [340, -130, 60]}}
  cover_nodes:
    - {id: near, position: [300, 0, 0], forward: [1, 0, 0]}
    - {id: far, position: [300, -800, 0], forward: [1, 0, 0]}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
actors:
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - do: [{rank_nodes: {actor: guard, threats: [{actor: raider}]}}]
    events:
      - kind: nodes_ranked
        node: far
        passed_over: {has: {node: near, reason: unreachable}}
  - seconds: 0.5
    always: {guard.ai.node: {not: near}}
    expect: {guard.ai.node: far}
  # Without that one condition against it, the same node is taken.
  - {do: [{remove_shape: pen_0}], seconds: 0.3}
  - do: [{teleport: {actor: guard, position: [0, 0, 0]}}]
    seconds: 0.5
    expect: {guard.ai.node: near}
