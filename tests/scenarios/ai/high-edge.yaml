name: At the edge of high cover a bot hides standing, and attacks with the edge pose
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [340, -400, 0], max: [380, 35, 300]}}
  cover_nodes:
    - {id: post, position: [308, 0, 0], forward: [1, 0, 0], type: stand, edge: right}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
  ai: {hide_min_s: 1.5, hide_max_s: 1.5, attack_min_s: 1.7, attack_max_s: 1.7}
actors:
  - {id: guard, position: [200, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 1.2, expect: {guard.ai.activity: hiding, guard.cover.sticky: true}}
  - seconds: 2.2
    always: {guard.crouched: false}
    expect: {guard.cover.aim_pose: edge_right, guard.position.y: {min: 60}}
    events: [{kind: damage, target: raider}]
  - {seconds: 1, expect: {guard.ai.activity: hiding, guard.position.y: {max: 15}}}
