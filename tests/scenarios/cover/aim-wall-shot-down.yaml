name: A wall that is cut down during an aim is low cover afterwards
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
    - {id: stump, box: {min: [200, -300, 0], max: [240, 300, 100]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {aim: true}}
    seconds: 0.5
    expect: {hero.cover.aim_pose: in_place, hero.cover.low: false}
  - {do: [{remove_shape: wall}], seconds: 0.5, always: {hero.cover.phase: cover}}
  - input: {hero: {aim: false}}
    seconds: 0.5
    expect:
      hero.cover.phase: cover
      hero.cover.low: true
      hero.cover.top_height: {near: 100, within: 1}
      hero.crouched: true
