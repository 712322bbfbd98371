name: A report is checked against the level, and the client can end it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [170, 0, 0], look: [1, 0, 0], cover: reported}
steps:
  # Sticky cover, with the normal half a turn from forward.
  - input: {hero: {reported_cover: 4194311}}
    seconds: 0.1
    always:
      hero.cover.phase: cover
      hero.cover.sticky: true
      hero.cover.top_height: {near: 250, within: 1}
  - input: {hero: {reported_cover: 0}}
    expect: {hero.cover.phase: normal}
    events: [{kind: cover_left, reason: reported, count: 1}]
  # The same with the normal 45 degrees off.
  - input: {hero: {reported_cover: 5242887}}
    expect:
      hero.cover.phase: normal
      hero.cover.reason: report_mismatch
      hero.cover.reason_value: {near: 45, within: 0.1}
      hero.cover.reason_limit: 30
