name: With a fixed camera, the pose is chosen for the point under the cursor
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {camera: [0, 0, 1500], cursor: [200, 0, 80], presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover}
  - input: {hero: {aim: true, cursor: [-500, 0, 0]}}
    seconds: 0.5
    always: {hero.cover.aim_pose: in_place}
    expect: {hero.cover.facing: {near: [-1, 0, 0], within: 0.01}}
  - input: {hero: {cursor: [1500, 0, 100]}}
    seconds: 0.5
    expect: {hero.cover.aim_pose: over, hero.cover.facing: {near: [1, 0, 0], within: 0.01}}
