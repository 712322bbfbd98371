name: Soft cover goes round a corner while the camera is on the block, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: block, box: {min: [200, -300, 0], max: [500, 300, 250]}}
actors:
  - {id: hero, position: [0, 150, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: false}
  - input: {hero: {move: [0, 1, 0], look_at: [350, 0, 150]}}
    seconds: 1.7
    always: {hero.cover.phase: cover, hero.cover.sticky: false}
    expect: {hero.cover.normal: {near: [0, 1, 0], within: 0.02}}
    events: [{kind: corner_turned, side: right, count: 1}]
