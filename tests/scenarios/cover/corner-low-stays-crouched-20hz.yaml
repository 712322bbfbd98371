name: The actor stays down all the way round a low crate, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: crate, box: {min: [200, -60, 0], max: [320, 60, 100]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 3.7
    always: {hero.cover.phase: cover, hero.cover.low: true, hero.crouched: true}
    events: [{kind: corner_turned, count: {min: 3}}]
