name: An order frees the node that the host has just reserved
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [700, 200, 0], max: [1100, 240, 110]}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
steps:
  - do: [{add_cover_node: {id: post, position: [900, 165, 0], forward: [0, 1, 0]}}, {reserve_node: {actor: bot, node: post}}, {order: {actor: bot, move_to: [-1000, 0, 0]}}]
    seconds: 10
    events: [{kind: order_ended}]
