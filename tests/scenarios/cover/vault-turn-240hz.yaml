name: A vault waits for the body to face the wall, and gives the top and the landing, at 240 Hz
tick_rate: 240
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {seconds: 1}
  - input: {hero: {presses: {jump: 1}}}
    seconds: 0.2
    always:
      hero.cover.phase: cover
      hero.cover.animation.vault_pending: true
      hero.cover.facing: [1, 0, 0]
  - seconds: 0.25
    expect: {hero.cover.guided: true}
    events:
      - {kind: cover_left, reason: vaulted, count: 1}
      - kind: vault_ready
        top: {near: [200, 0, 110], within: 1}
        landing: {near: [275, 0, 0], within: 6}
        count: 1
  - {seconds: 0.2, expect: {hero.state.current: vaulting}}
  - seconds: 1.2
    expect:
      hero.cover.guided: false
      hero.grounded: true
      hero.position: {near: [280, 0, 0], within: 25}
