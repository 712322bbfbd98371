name: Cover has its edge where a no-cover piece begins
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: glass, box: {min: [200, 300, 0], max: [240, 900, 250]}, no_cover: true}
actors:
  - {id: hero, position: [0, 100, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2
    always: {hero.cover.phase: cover}
    expect: {hero.cover.edge_right: true, hero.position.y: {min: 255, max: 270}}
