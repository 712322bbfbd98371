name: A bot reloads while it hides
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [340, -150, 0], max: [380, 150, 110]}}
  cover_nodes:
    - {id: post, position: [300, 0, 0], forward: [1, 0, 0]}
tuning:
  weapons:
    sting: {magazine_size: 10, reload_s: 0.5, primary: {fire_mode: full_auto, rounds_per_minute: 600, damage: 0.1}}
  ai: {hide_min_s: 1, hide_max_s: 1, attack_min_s: 1, attack_max_s: 1, peeks_min: 2, peeks_max: 2}
actors:
  - {id: guard, position: [300, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 1.9, events: [{kind: reload_started, count: 0}]}
  - seconds: 1.1
    expect: {guard.ai.activity: hiding}
    events: [{kind: reload_finished, count: 1}]
