name: A vault that waits for the turn goes with its wall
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
  - input: {hero: {presses: {jump: 1}}}
    seconds: 0.1
    expect: {hero.cover.animation.vault_pending: true}
  - do: [{remove_shape: wall}]
    seconds: 1
    always: {hero.cover.phase: normal, hero.cover.animation.vault_pending: false}
    events: [{kind: vault_ready, count: 0}]
