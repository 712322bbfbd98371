name: A wall ahead wins over a nearer one at the side
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: side, box: {min: [-400, 100, 0], max: [400, 140, 250]}}
tuning: {cover: {sticky_to_sides: true}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    always: {hero.cover.animation.entry_side: none}
    expect: {hero.cover.phase: cover, hero.cover.normal: {near: [-1, 0, 0], within: 0.05}}
