name: A match that players may join
tick_rate: 30
seed: 7
level:
  shapes:
    - {id: floor, box: {min: [-2000, -1000, -20], max: [2000, 1000, 0]}}
    - {id: wall, box: {min: [100, -300, 0], max: [140, 300, 110]}}
actors:
  - {id: hero, team: blue, position: [0, 0, 0], look: [1, 0, 0], weapons: [rifle]}
  - {id: enemy, team: red, position: [1000, 0, 0]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1, expect: {hero.cover.phase: cover}}
  - {input: {hero: {aim: true}}, seconds: 1, expect: {hero.cover.aim_pose: over}}
