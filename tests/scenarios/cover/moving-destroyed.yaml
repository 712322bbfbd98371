name: Cover that is removed is lost in that tick, during an aim too
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [0, 265, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {input: {hero: {aim: true}}, seconds: 1, expect: {hero.cover.aim_pose: edge_right}}
  - do: [{remove_shape: wall}]
    expect: {hero.cover.phase: normal, hero.cover.aim_pose: none}
    events:
      - {kind: cover_left, reason: no_wall, count: 1}
      - {kind: aim_pose_changed, from: edge_right, to: none}
