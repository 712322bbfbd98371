name: An edge above a drop gives no edge pose
level:
  shapes:
    - {id: floor, box: {min: [-1000, -1000, -20], max: [1000, 305, 0]}}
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
    always:
      hero.cover.reason: ledge
      hero.cover.aim_pose: in_place
      hero.position.y: {near: 265, within: 3}
