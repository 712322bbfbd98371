name: Cover is kept up and down the stairs along a wall
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -400, 0], max: [240, 700, 400]}}
    - {id: step1, box: {min: [0, 60, 0], max: [200, 700, 18]}}
    - {id: step2, box: {min: [0, 90, 0], max: [200, 700, 36]}}
    - {id: step3, box: {min: [0, 120, 0], max: [200, 700, 54]}}
    - {id: step4, box: {min: [0, 150, 0], max: [200, 700, 72]}}
    - {id: step5, box: {min: [0, 180, 0], max: [200, 700, 90]}}
actors:
  - {id: hero, position: [0, -50, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2
    always: {hero.cover.phase: cover, hero.cover.low: false}
    expect: {hero.position.z: {near: 90, within: 1}}
  - input: {hero: {move: [0, -1, 0]}}
    seconds: 2.4
    always: {hero.cover.phase: cover, hero.cover.low: false}
    expect: {hero.position.z: {near: 0, within: 1}}
