name: Many near nodes that protect badly do not hide a good one further on
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: parapet, box: {min: [340, -700, 0], max: [380, 700, 75]}}
    - {id: wall, box: {min: [340, 850, 0], max: [380, 1150, 125]}}
  cover_nodes:
    - {id: poor_0, position: [300, -600, 0], forward: [1, 0, 0]}
    - {id: poor_1, position: [300, -500, 0], forward: [1, 0, 0]}
    - {id: poor_2, position: [300, -400, 0], forward: [1, 0, 0]}
    - {id: poor_3, position: [300, -300, 0], forward: [1, 0, 0]}
    - {id: poor_4, position: [300, -200, 0], forward: [1, 0, 0]}
    - {id: poor_5, position: [300, -100, 0], forward: [1, 0, 0]}
    - {id: poor_6, position: [300, 0, 0], forward: [1, 0, 0]}
    - {id: poor_7, position: [300, 100, 0], forward: [1, 0, 0]}
    - {id: poor_8, position: [300, 200, 0], forward: [1, 0, 0]}
    - {id: poor_9, position: [300, 300, 0], forward: [1, 0, 0]}
    - {id: poor_10, position: [300, 400, 0], forward: [1, 0, 0]}
    - {id: poor_11, position: [300, 500, 0], forward: [1, 0, 0]}
    - {id: poor_12, position: [300, 600, 0], forward: [1, 0, 0]}
    - {id: good, position: [300, 1000, 0], forward: [1, 0, 0]}
tuning:
  weapons:
    sting: {primary: {fire_mode: full_auto, rounds_per_minute: 600, max_ammo: 900, damage: 0.1}}
actors:
  - {id: guard, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [sting], ai: {targets: [raider]}}
  - {id: raider, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - seconds: 0.4
    always: {guard.ai.node: {one_of: ["", good]}, guard.ai.activity: {one_of: [idle, moving]}}
    expect: {guard.ai.node: good}
