name: An engine with its own AI asks for the best node, and reserves it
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
actors:
  - {id: own, position: [0, 0, 0], team: blue}
  - {id: other, position: [0, 0, 0], team: blue}
steps:
  - do: [{rank_nodes: {actor: own, threats: [{position: [1800, 0, 0], facing: [-1, 0, 0]}]}}]
    events:
      - kind: nodes_ranked
        actor: own
        node: near
        passed: {has: {node: far, protection: 1, has_view: true, description: {position: [300, -800, 0]}}}
  - do:
      - {reserve_node: {actor: own, node: near}}
      - {rank_nodes: {actor: other, threats: [{position: [1800, 0, 0]}]}}
    events: [{kind: node_reserved, actor: own}, {kind: nodes_ranked, actor: other, node: far}]
  - do: [{apply_damage: {actor: own, amount: 1000}}]
    events: [{kind: node_released, actor: own, reason: died}]
  - do: [{reserve_node: {actor: other, node: near}}, {despawn: other}]
    events: [{kind: node_released, actor: other, reason: command}]
