name: Holding the button runs to other cover in line with the one in use
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: crate, box: {min: [200, -60, 0], max: [260, 60, 110]}}
    - {id: next, box: {min: [200, 160, 0], max: [260, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {look_at: [200, 220, 80], cover: true}}
    seconds: 2
    expect: {hero.cover.phase: cover, hero.position.y: {near: 220, within: 35}}
