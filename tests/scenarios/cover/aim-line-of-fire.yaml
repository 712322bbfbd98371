name: The output says what the aim is at, and whether the pose can hit it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {aim: true}}
    seconds: 0.3
    always: {hero.cover.aim_target: {near: [1800, 0, 160], within: 1}, hero.cover.aim_clear: false}
  - input: {hero: {look: [-1, 0, 0]}}
    seconds: 0.3
    always: {hero.cover.aim_pose: in_place, hero.cover.aim_clear: true}
  - {input: {hero: {aim: false}}, expect: {hero.cover.aim_clear: false}}
