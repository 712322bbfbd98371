name: Two bots near one node get different nodes, and a third stands clear of them
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [340, -400, 0], max: [380, 400, 110]}}
  cover_nodes:
    - {id: a, position: [300, 0, 0], forward: [1, 0, 0]}
    - {id: b, position: [300, 200, 0], forward: [1, 0, 0]}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
actors:
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: second, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: third, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: fourth, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - seconds: 2
    expect:
      guard.ai.activity: hiding
      second.ai.activity: hiding
      third.position: {not: {near: [0, 0, 0], within: 20}}
      third.ai.activity: attacking
    events:
      - {kind: node_reserved, node: a, count: 1}
      - {kind: node_reserved, node: b, count: 1}
