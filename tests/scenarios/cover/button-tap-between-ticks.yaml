name: A press that no tick saw held takes cover, and another leaves it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover}
    events: [{kind: cover_entered, sticky: true, low: false, count: 1}]
  - input: {hero: {presses: {cover: 1}}}
    expect:
      hero.cover.phase: normal
      hero.cover.reason: tapped
      hero.cover.reason_value: {max: 0.05}
      hero.cover.reason_limit: 0.25
    events: [{kind: cover_left, reason: tapped, count: 1}]
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 0.3
    expect:
      hero.cover.phase: normal
      hero.cover.reason: cooldown
      hero.cover.reason_value: {near: 0.3, within: 0.02}
      hero.cover.reason_limit: 0.5
  # The cooldown does not bar the button.
  - input: {hero: {presses: {cover: 1}}}
    seconds: 0.1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
