name: An aim that starts on the move toward an edge comes back behind the wall
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [0, 150, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {input: {hero: {move: [0, 1, 0]}}, seconds: 0.5}
  - {input: {hero: {aim: true}}, seconds: 1, always: {hero.cover.phase: cover}}
  - input: {hero: {aim: false, move: [0, 0, 0]}}
    seconds: 1
    always: {hero.cover.phase: cover}
    expect: {hero.position.y: {max: 270}}
