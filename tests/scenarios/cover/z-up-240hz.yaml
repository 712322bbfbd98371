name: Figures come in the session's unit, and settings keep their own, at 240 Hz
coordinates: z_up
tick_rate: 240
level:
  shapes:
    - {id: floor, box: {min: [-30, -30, -0.2], max: [30, 30, 0]}}
    - {id: wall, box: {min: [-3, 2, 0], max: [3, 2.4, 1.18]}}
tuning: {cover: {enter_distance_cm: 90}}
actors:
  - {id: hero, position: [0, 1.07, 0], look: [0, 1, 0]}
steps:
  - input: {hero: {crouch: true}}
    seconds: 0.1
    expect:
      hero.cover.reason: too_far
      hero.cover.reason_value: 0.93
      hero.cover.reason_limit: 0.9
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - expect:
      hero.cover.lower: {near: 0.07, within: 0.005}
      hero.cover.top_height: {near: 1.18, within: 0.005}
      hero.cover.max_speed: 2
      hero.cover.facing: [1, 0, 0]
  - input: {hero: {presses: {jump: 1}}}
    seconds: 0.6
    events:
      - kind: vault_ready
        top: {near: [0, 2, 1.18], within: 0.01}
        landing: {near: [0, 2.75, 0], within: 0.06}
