name: A wall that creeps away and sideways is followed, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}, velocity: [30, 20, 0]}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - seconds: 3
    always: {hero.cover.phase: cover}
    expect: {hero.position.x: {near: 290, within: 4}, hero.position.y: {near: 75, within: 8}}
