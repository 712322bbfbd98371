name: Low soft cover lasts as long as the crouch
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1.5
    always: {hero.cover.phase: normal}
    expect: {hero.cover.reason: needs_crouch}
  - input: {hero: {crouch: true}}
    seconds: 0.3
    expect: {hero.cover.phase: cover, hero.cover.low: true}
  - input: {hero: {crouch: false, move: [0, 0, 0]}}
    seconds: 0.3
    expect: {hero.cover.phase: normal, hero.crouched: false}
