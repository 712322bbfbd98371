name: A body that turns too slowly vaults when the time is up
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
  - do: [{set_tuning: {cover: {rotation_per_s: 0.1}}}]
    input: {hero: {presses: {jump: 1}}}
    seconds: 0.7
    always: {hero.cover.animation.vault_pending: true}
  - {seconds: 0.1, events: [{kind: vault_ready, count: 1}]}
