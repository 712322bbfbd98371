name: Aiming round the end of a high wall
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2000, -1000, -20], max: [2000, 1000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [500, 300, 250]}}
actors:
  - {id: hero, position: [0, 265, 0], look: [1, 0, 0], weapons: [rifle]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1, expect: {hero.cover.phase: cover}}
  - {input: {hero: {aim: true}}, seconds: 1, expect: {hero.cover.aim_pose: edge_right}}
  - input: {hero: {fire: true}}
    seconds: 0.5
    always: {hero.cover.phase: cover, hero.cover.aim_pose: edge_right}
    events: [{kind: shot_fired}]
