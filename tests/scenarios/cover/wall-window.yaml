name: Under a window the wall is low cover, and the aim goes through the opening
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
    - {id: left, box: {min: [200, -400, 0], max: [230, -80, 300]}}
    - {id: right, box: {min: [200, 80, 0], max: [230, 400, 300]}}
    - {id: sill, box: {min: [200, -80, 0], max: [230, 80, 105]}}
    - {id: lintel, box: {min: [200, -80, 210], max: [230, 80, 300]}}
actors:
  - {id: hero, position: [0, -200, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {expect: {hero.cover.low: false, hero.crouched: false}}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1
    always: {hero.cover.phase: cover, hero.cover.edge_right: false}
  - input: {hero: {move: [0, 0, 0]}}
    seconds: 0.3
    expect:
      hero.cover.low: true
      hero.cover.top_height: {near: 105, within: 0.5}
      hero.crouched: true
  - input: {hero: {aim: true}}
    seconds: 0.5
    expect: {hero.cover.aim_pose: over, hero.crouched: false}
  - {input: {hero: {aim: false}}, seconds: 0.3}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1
    always: {hero.cover.phase: cover}
    expect: {hero.cover.low: false, hero.crouched: false}
