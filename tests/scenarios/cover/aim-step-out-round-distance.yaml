name: A step out of exactly 80 cm over a flat floor is open
level:
  shapes:
    - {id: floor, box: {min: [-900, -900, -20], max: [900, 900, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
tuning: {cover: {aim_edge_clearance_cm: 16}}
actors:
  - {id: a, position: [0, 266, 0], look: [1, 0, 0]}
  - {id: b, position: [0, -265.5, 0], look: [1, 0, 0]}
steps:
  - {input: {a: {presses: {cover: 1}}, b: {presses: {cover: 1}}}, seconds: 1}
  - input: {a: {aim: true}, b: {aim: true}}
    seconds: 1
    expect: {a.cover.aim_pose: edge_right, b.cover.aim_pose: edge_left}
