name: With flinch_damage 0, damage does not end hiding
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
  ai: {flinch_damage: 0, hide_min_s: 10, hide_max_s: 10}
actors:
  - {id: guard, position: [300, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [880, 530, 900], look: [-1, 0, 0], team: red}
steps:
  - seconds: 1
  - {do: [{apply_damage: {actor: guard, amount: 1}}], seconds: 1, always: {guard.ai.activity: hiding}}
