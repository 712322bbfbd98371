name: A run that takes too long is given up
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [1200, -300, 0], max: [1240, 300, 250]}}
tuning: {cover: {run_spare_time_s: 0.5}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - do: [{set_tuning: {body: {sprint_speed_cm_s: 200}}}]
    input: {hero: {cover: true}}
    seconds: 2.7
    always: {hero.cover.phase: running}
  - seconds: 0.15
    expect:
      hero.cover.phase: normal
      hero.cover.reason: run_timed_out
      hero.cover.reason_value: {near: 2.79, within: 0.03}
      hero.cover.reason_limit: {near: 2.78, within: 0.01}
