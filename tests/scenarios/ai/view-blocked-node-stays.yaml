name: A node can turn get_line_of_sight_position off
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [340, -150, 0], max: [380, 150, 110]}}
    - {id: screen, box: {min: [900, -400, 0], max: [940, 400, 300]}}
  cover_nodes:
    - {id: post, position: [300, 0, 0], forward: [1, 0, 0], get_line_of_sight_position: false}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
actors:
  - {id: guard, position: [300, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - seconds: 0.5
  - {seconds: 6, always: {guard.ai.node: post}}
