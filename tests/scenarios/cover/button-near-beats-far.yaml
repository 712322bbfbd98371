name: A low wall within reach wins over a far one under the crosshair
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
    - {id: tower, box: {min: [1200, -300, 0], max: [1240, 300, 400]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {cover: true}}
    seconds: 1
    always: {hero.cover.phase: {not: running}}
    expect: {hero.cover.phase: cover, hero.cover.low: true, hero.position.x: {near: 170, within: 3}}
