name: The edge side is that of the screen, and the low offset ends with an aim
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {expect: {hero.cover.camera.low_cover: true, hero.cover.camera.edge_side: 0}}
  - input: {hero: {move: [0, -1, 0]}}
    seconds: 1.6
    expect: {hero.cover.edge_left: true, hero.cover.camera.edge_side: -1}
  - input: {hero: {move: [0, 0, 0], look: [-1, 0, 0]}}
    expect: {hero.cover.edge_left: true, hero.cover.camera.edge_side: 1}
  - input: {hero: {look: [1, 0, 0], aim: true}}
    seconds: 1
    always: {hero.cover.camera.low_cover: false, hero.cover.camera.edge_side: -1}
