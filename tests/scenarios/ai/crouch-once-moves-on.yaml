name: After one attack a bot leaves a crouch_once node for another
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: near_wall, box: {min: [340, -150, 0], max: [380, 150, 110]}}
    - {id: far_wall, box: {min: [340, -950, 0], max: [380, -650, 110]}}
  cover_nodes:
    - {id: near, position: [300, 0, 0], forward: [1, 0, 0], type: crouch_once}
    - {id: far, position: [300, -800, 0], forward: [1, 0, 0]}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
  ai: {hide_min_s: 1, hide_max_s: 1, attack_min_s: 1, attack_max_s: 1, peeks_min: 2, peeks_max: 2}
actors:
  - {id: guard, position: [300, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 1.9, expect: {guard.ai.node: near, guard.ai.activity: attacking}}
  - {seconds: 0.7, expect: {guard.ai.node: far}}
