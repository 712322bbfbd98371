name: A jump at a walk is no vault
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [480, -300, 0], max: [520, 300, 110]}}
tuning: {cover: {sprint_vault: true}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 0.85
    expect: {hero.position.x: {min: 340, max: 390}}
  - input: {hero: {presses: {jump: 1}}}
    expect: {hero.cover.guided: false}
    events: [{kind: vault_ready, count: 0}]
  - ticks: 3
    expect: {hero.grounded: false, hero.cover.guided: false}
