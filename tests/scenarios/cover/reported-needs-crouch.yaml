name: Reported soft cover needs the crouch that simulated cover needs
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: low, box: {min: [60, -300, 0], max: [100, 300, 110]}}
    - {id: high, box: {min: [60, 700, 0], max: [100, 1300, 250]}}
tuning:
  profiles: {wary: {cover: {engage_rule: while_crouched}}}
actors:
  - {id: hero, position: [30, 0, 0], look: [1, 0, 0], cover: reported}
  - {id: wary, position: [30, 1000, 0], look: [1, 0, 0], cover: reported, profile: wary}
steps:
  # Soft cover, with the normal half a turn from forward.
  - input: {hero: {reported_cover: 4194307}, wary: {reported_cover: 4194307}}
    seconds: 0.1
    always: {hero.cover.reason: needs_crouch, wary.cover.reason: needs_crouch}
  - input: {hero: {crouch: true}, wary: {crouch: true}}
    seconds: 0.2
    expect: {hero.cover.phase: cover, wary.cover.phase: cover}
  - input: {hero: {crouch: false}, wary: {crouch: false}}
    seconds: 0.2
    always: {hero.cover.phase: cover, wary.cover.phase: cover}
  - seconds: 0.2
    expect: {hero.cover.phase: normal, wary.cover.phase: normal}
    events: [{kind: cover_left, reason: needs_crouch, count: 2}]
