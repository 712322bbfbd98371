name: A corner with a crate behind it is not turned
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: block, box: {min: [200, -300, 0], max: [500, 300, 250]}}
    - {id: crate, box: {min: [220, 315, 0], max: [300, 400, 100]}}
actors:
  - {id: hero, position: [0, 265, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1.5
    always: {hero.cover.phase: cover, hero.cover.normal: {near: [-1, 0, 0], within: 0.01}}
    expect: {hero.cover.reason: blocked}
