name: A crate beside the edge leaves only standing up
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
    - {id: crate, box: {min: [120, 340, 0], max: [190, 420, 60]}}
actors:
  - {id: hero, position: [0, 265, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {aim: true}}
    seconds: 1
    always:
      hero.cover.reason: blocked
      hero.cover.aim_pose: over
      hero.cover.crouch_blocked: true
      hero.cover.force_crouch: false
      hero.position.y: {near: 265, within: 3}
