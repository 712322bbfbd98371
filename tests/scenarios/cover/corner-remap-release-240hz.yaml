name: The held direction survives a short gap, and is forgotten after a long one, at 240 Hz
tick_rate: 240
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: block, box: {min: [200, -300, 0], max: [1200, 300, 250]}}
actors:
  - {id: hero, position: [0, 265, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1.3
    expect: {hero.cover.normal: {near: [0, 1, 0], within: 0.02}}
    events: [{kind: corner_turned, count: 1}]
  - {input: {hero: {move: [0, 0, 0]}}, seconds: 0.1}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 0.7
    always: {hero.cover.phase: cover}
    expect: {hero.velocity: {near: [200, 0, 0], within: 5}}
  - {input: {hero: {move: [0, 0, 0]}}, seconds: 0.2}
  # The same input now points away from the wall.
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 0.5
    events: [{kind: cover_left, reason: pulled_away, count: 1}]
