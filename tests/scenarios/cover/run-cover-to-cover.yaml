name: Holding the button in cover runs to the cover under the crosshair
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: next, box: {min: [200, 900, 0], max: [500, 940, 250]}}
    - {id: across, box: {min: [-900, -300, 0], max: [-860, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {look_at: [-860, 0, 80]}}
    seconds: 0.2
    expect: {hero.cover.target.aimed: true, hero.cover.target.normal: [1, 0, 0]}
  - {input: {hero: {cover: true}}, seconds: 0.2, always: {hero.cover.phase: cover}}
  - seconds: 0.2
    expect: {hero.cover.phase: running}
    events: [{kind: cover_left, reason: run_started, count: 1}]
  - seconds: 3.5
    expect:
      hero.cover.phase: cover
      hero.cover.low: true
      hero.crouched: true
      hero.position: {near: [-830, 0, 0], within: 10}
    events: [{kind: cover_entered, sticky: true, low: true, count: 1}]
  - {input: {hero: {cover: false}}, seconds: 0.3, always: {hero.cover.phase: cover}}
