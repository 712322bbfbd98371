name: A bot that is hurt at a crouch_once node sees its one attack through
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [340, -150, 0], max: [380, 150, 110]}}
  cover_nodes:
    - {id: post, position: [300, 0, 0], forward: [1, 0, 0], type: crouch_once}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
  ai: {hide_min_s: 2, hide_max_s: 2, attack_min_s: 3, attack_max_s: 3}
actors:
  - {id: guard, position: [300, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 2.5, expect: {guard.ai.activity: attacking}}
  - {do: [{apply_damage: {actor: guard, amount: 25}}], seconds: 2, always: {guard.ai.activity: attacking}}
