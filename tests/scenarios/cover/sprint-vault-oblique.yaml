name: A sprinter who meets low cover at a flat angle only jumps
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [265, -300, 0], max: [305, 1500, 110]}}
tuning: {cover: {sprint_vault: true}}
actors:
  - {id: hero, position: [0, 0, 0], look: [0.44, 0.9, 0]}
steps:
  - input: {hero: {move: [0.44, 0.9, 0], sprint: true}}
    seconds: 0.85
    expect: {hero.position.x: {min: 200, max: 225}}
  - input: {hero: {presses: {jump: 1}}}
    expect: {hero.cover.guided: false, hero.cover.reason: not_toward_wall}
    events: [{kind: vault_ready, count: 0}]
  - ticks: 3
    expect: {hero.grounded: false, hero.cover.guided: false}
