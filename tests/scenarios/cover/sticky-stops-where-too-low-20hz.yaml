name: Sticky cover stops where the wall becomes too low, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 100, 110]}}
    - {id: kerb, box: {min: [200, 100, 0], max: [240, 600, 55]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 3
    always: {hero.cover.phase: cover, hero.position.y: {max: 75}}
    expect: {hero.position.y: {min: 50}}
