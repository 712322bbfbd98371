name: A wall beside the way does not draw a walker into cover
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [140, -250, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {move: [0, 1, 0]}}, seconds: 0.8, always: {hero.cover.phase: normal}, expect: {hero.position.y: {min: 50}}}
