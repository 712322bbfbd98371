name: Half way round a corner
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2000, -1000, -20], max: [2000, 1000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [500, 300, 250]}}
actors:
  - {id: hero, position: [0, -265, 0], look: [1, 0, 0], weapons: [rifle]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1, expect: {hero.cover.phase: cover}}
  - input: {hero: {move: [0, -1, 0]}}
    seconds: 0.6
    expect: {hero.cover.animation.corner_progress: {min: 0.1, max: 0.9}}
  - seconds: 0.7
    always: {hero.cover.phase: cover}
    expect: {hero.cover.normal: {near: [0, -1, 0], within: 0.02}}
    events: [{kind: corner_turned, side: left, count: 1}]
