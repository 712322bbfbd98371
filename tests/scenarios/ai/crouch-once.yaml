name: At its only node a bot hides once, attacks once, and starts again
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [340, -150, 0], max: [380, 150, 110]}}
  cover_nodes:
    - {id: post, position: [300, 0, 0], forward: [1, 0, 0], type: crouch_once}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
  ai: {hide_min_s: 1, hide_max_s: 1, attack_min_s: 1, attack_max_s: 1, peeks_min: 2, peeks_max: 2}
actors:
  - {id: guard, position: [300, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 0.5, expect: {guard.ai.activity: hiding}}
  - seconds: 6.3
    always: {guard.ai.node: post, guard.cover.phase: cover}
    events:
      - {kind: activity_changed, to: attacking, count: 3}
      - {kind: activity_changed, to: hiding, count: 3}
