name: The actor rises to aim over low cover, and ducks afterwards
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {expect: {hero.cover.camera.low_cover: true}}
  - input: {hero: {aim: true}}
    seconds: 1
    expect:
      hero.cover.aim_pose: over
      hero.crouched: false
      hero.cover.phase: cover
      hero.cover.lower: 0
      hero.cover.camera.low_cover: false
      hero.cover.facing: {near: [1, 0, 0], within: 0.03}
  - input: {hero: {aim: false}}
    seconds: 1.2
    expect: {hero.cover.aim_pose: none, hero.crouched: true, hero.cover.phase: cover}
