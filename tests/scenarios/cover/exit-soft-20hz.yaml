name: Soft cover holds the actor at the wall until the exit delay has run, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: false}
  - input: {hero: {move: [-1, 0, 0]}}
    seconds: 0.1
    always: {hero.cover.phase: cover, hero.position.x: {near: 170, within: 3}}
  - {input: {hero: {move: [0, 0, 0]}}, seconds: 0.05}
  # The break started the count again.
  - {input: {hero: {move: [-1, 0, 0]}}, seconds: 0.1, always: {hero.cover.phase: cover}}
  - seconds: 0.1
    expect: {hero.cover.phase: normal}
    events:
      - kind: cover_left
        reason: pulled_away
        reason_value: {near: 0.15, within: 0.01}
        reason_limit: 0.15
