name: A crouch does not make low cover high, nor high cover low
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: under, box: {min: [200, -300, 0], max: [240, 0, 143]}}
    - {id: over, box: {min: [200, 0, 0], max: [240, 300, 149]}}
actors:
  - {id: hero, position: [0, -100, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {input: {hero: {crouch: true}}, seconds: 0.2, always: {hero.cover.low: true}}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1
    always: {hero.cover.phase: cover}
    expect: {hero.cover.low: false}
  - input: {hero: {move: [0, 0, 0], crouch: false}}
    seconds: 0.3
    always: {hero.cover.low: false}
    expect: {hero.cover.force_crouch: true}
