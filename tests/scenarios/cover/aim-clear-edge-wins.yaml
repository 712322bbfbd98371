name: An edge with a line of fire beats one that only has room to look
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: post, box: {min: [100, -40, 0], max: [140, 40, 300]}}
    - {id: screen, box: {min: [600, 20, 0], max: [640, 900, 300]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1}
  - input: {hero: {aim: true}}
    seconds: 1
    always: {hero.cover.aim_pose: edge_left, hero.cover.aim_clear: true}
  # With both lines blocked far off, the actor stays where it is.
  - do: [{add_shape: {id: other, box: {min: [600, -900, 0], max: [640, -20, 300]}}}]
    seconds: 1
    always: {hero.cover.aim_pose: edge_left, hero.cover.aim_clear: false}
  - do: [{remove_shape: screen}]
    seconds: 0.5
    expect: {hero.cover.aim_pose: edge_right, hero.cover.aim_clear: true}
