name: A sprinter at a high wall only jumps
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [600, -300, 0], max: [640, 300, 200]}}
tuning: {cover: {sprint_vault: true}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0], sprint: true}}
    seconds: 0.85
    expect: {hero.position.x: {min: 455, max: 510}}
  - input: {hero: {presses: {jump: 1}}}
    expect: {hero.cover.guided: false, hero.cover.reason: too_high}
    events: [{kind: vault_ready, count: 0}]
  - ticks: 3
    expect: {hero.grounded: false, hero.cover.guided: false, hero.cover.reason: too_high}
