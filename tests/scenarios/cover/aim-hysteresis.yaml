name: A pose changes only after its delay
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [0, 265, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {aim: true, look: [-1, 0, 0]}}
    seconds: 0.5
    always: {hero.cover.aim_pose: in_place}
  - {input: {hero: {look: [1, 0, 0]}}, seconds: 0.1, always: {hero.cover.aim_pose: in_place}}
  - {input: {hero: {look: [-1, 0, 0]}}, seconds: 0.5, always: {hero.cover.aim_pose: in_place}}
  - {input: {hero: {look: [1, 0, 0]}}, seconds: 0.25, expect: {hero.cover.aim_pose: edge_right}}
  - {seconds: 1}
  - {input: {hero: {look: [-1, 0, 0]}}, seconds: 0.2, always: {hero.cover.aim_pose: edge_right}}
  - {seconds: 0.2, expect: {hero.cover.aim_pose: in_place}}
