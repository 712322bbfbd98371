name: One held direction goes round two corners
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: block, box: {min: [200, -300, 0], max: [500, 300, 250]}}
actors:
  - {id: hero, position: [0, 200, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 0.45
    always: {hero.cover.normal: {near: [-1, 0, 0], within: 0.05}}
  - seconds: 1.45
    always: {hero.cover.phase: cover}
    expect:
      hero.cover.normal: {near: [0, 1, 0], within: 0.05}
      hero.position.y: {min: 329, max: 336}
      hero.position.x: {min: 250}
    events: [{kind: corner_turned, count: 1}]
  - seconds: 2.3
    always: {hero.cover.phase: cover}
    expect: {hero.cover.normal: {near: [1, 0, 0], within: 0.05}}
