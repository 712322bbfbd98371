name: Sticky cover crouches only where the lowered head would show
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 100, 175]}}
    - {id: lower, box: {min: [200, 100, 0], max: [240, 500, 155]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {seconds: 0.3, always: {hero.crouched: false}}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1.5
    always: {hero.cover.phase: cover, hero.cover.low: false}
    expect: {hero.crouched: true, hero.cover.force_crouch: true}
  - input: {hero: {move: [0, -1, 0]}}
    seconds: 2
    expect: {hero.crouched: false}
