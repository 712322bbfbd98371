name: A wall that creeps toward the actor pushes it along
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}, velocity: [-30, 0, 0]}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - seconds: 3
    always: {hero.cover.phase: cover}
    expect: {hero.position.x: {near: 50, within: 4}}
