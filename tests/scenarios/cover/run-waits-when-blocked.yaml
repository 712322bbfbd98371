name: A run waits out what is in its way for run_blocked_delay_s
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [1000, -300, 0], max: [1040, 300, 300]}}
tuning: {cover: {run_blocked_delay_s: 1.5}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.2}
  - do: [{add_shape: {id: barrier, box: {min: [400, -3000, 0], max: [420, 3000, 50]}}}]
    seconds: 1.3
    always: {hero.cover.phase: running}
    expect: {hero.position.x: {max: 400}}
  - {do: [{remove_shape: barrier}], seconds: 2, expect: {hero.cover.phase: cover}}
