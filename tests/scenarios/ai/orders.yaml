name: A bot goes to the node that the host reserves for it, and waits there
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
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {}}
steps:
  - do: [{reserve_node: {actor: guard, node: far}}]
    seconds: 8
    expect: {guard.ai.node: far, guard.ai.activity: hiding, guard.position: {near: [300, -800, 0], within: 20}}
  - do: [{release_node: guard}]
    seconds: 0.5
    expect: {guard.ai.activity: idle, guard.cover.phase: normal, guard.crouched: false}
