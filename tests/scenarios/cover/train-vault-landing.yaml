name: A vault on a fast train lands just behind its wall, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: deck, box: {min: [-600, -600, -20], max: [600, 600, 0]}, velocity: [1500, 0, 0]}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}, velocity: [1500, 0, 0]}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - seconds: 1
    always: {hero.cover.phase: cover}
    expect: {hero.position: {near: [3170, 0, 0], within: 5}}
  - input: {hero: {presses: {jump: 1}}}
    seconds: 2
    expect: {hero.cover.phase: normal, hero.grounded: true, hero.position.x: {min: 6265, max: 6300}}
    events: [{kind: vault_ready, count: 1}]
