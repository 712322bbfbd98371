name: Crouching stays blocked for a moment after a cancelled run, at 240 Hz
tick_rate: 240
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [1200, -300, 0], max: [1240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true, crouch: true}}, seconds: 0.5}
  - input: {hero: {cover: false}}
    seconds: 0.25
    always:
      hero.cover.phase: normal
      hero.cover.reason: run_released
      hero.cover.crouch_blocked: true
      hero.crouched: false
  - {seconds: 0.1, expect: {hero.cover.crouch_blocked: false, hero.crouched: true}}
