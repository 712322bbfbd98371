name: A jump while aiming over low cover vaults it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {input: {hero: {aim: true}}, seconds: 1, expect: {hero.cover.aim_pose: over}}
  - {input: {hero: {presses: {jump: 1}}}, seconds: 0.8, events: [{kind: vault_ready, count: 1}]}
