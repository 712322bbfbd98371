name: Moving the camera does not change the pose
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
  - input: {hero: {aim: true}}
    seconds: 1
    expect:
      hero.cover.aim_pose: edge_right
      hero.cover.animation.step_out_target: {near: [170, 350, 0], within: 3}
  - input: {hero: {camera: [-100, 420, 170]}}
    seconds: 0.7
    always: {hero.cover.aim_pose: edge_right}
  - input: {hero: {camera: [-100, 0, 170]}}
    seconds: 0.7
    always: {hero.cover.aim_pose: edge_right}
