name: Uneven ticks add up to the same times
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - do: [{set_flag: {actor: hero, tag: Buff, seconds: 1}}, {request_state: {actor: hero, state: swing_melee}}]
    dt: 0.25
    ticks: 2
  - {dt: 0.001, ticks: 50}
  - {dt: 0.1, ticks: 4, expect: {hero.state.tags: {has: Buff}, hero.state.heart_rate: {near: 107.69, within: 0.01}}}
  - {dt: 0.05, ticks: 1, events: [{kind: flag_expired, tag: Buff, count: 1}]}
