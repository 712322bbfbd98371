name: Under while_crouched, even a high wall needs a crouch
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
tuning: {cover: {engage_rule: while_crouched}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {move: [1, 0, 0]}}, seconds: 1.5, always: {hero.cover.phase: normal}}
  - input: {hero: {crouch: true}}
    seconds: 0.3
    expect: {hero.cover.phase: cover, hero.cover.low: false}
