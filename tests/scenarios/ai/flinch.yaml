name: A bot ducks when it is hurt in an attack, and fights back when it is hurt in hiding
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [340, -150, 0], max: [380, 150, 110]}}
    - {id: tower, box: {min: [850, 500, 0], max: [1050, 700, 900]}}
  cover_nodes:
    - {id: post, position: [300, 0, 0], forward: [1, 0, 0]}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
  ai: {hide_min_s: 2, hide_max_s: 2}
actors:
  - {id: guard, position: [300, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 2.5, expect: {guard.ai.activity: attacking}}
  - {do: [{apply_damage: {actor: guard, amount: 15}}], seconds: 0.1, expect: {guard.ai.activity: attacking}}
  - {do: [{apply_damage: {actor: guard, amount: 5}}], seconds: 0.1, expect: {guard.ai.activity: hiding}}
  - do: [{teleport: {actor: raider, position: [880, 530, 900]}}]
    seconds: 1
    always: {guard.ai.activity: hiding}
  - do: [{apply_damage: {actor: guard, amount: 1}}]
    seconds: 0.3
    expect: {guard.ai.activity: attacking, guard.ai.node: post}
