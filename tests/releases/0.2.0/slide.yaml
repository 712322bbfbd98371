name: In the slide to a wall
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2000, -1000, -20], max: [2000, 1000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [500, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [rifle]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 0.15, expect: {hero.cover.phase: sliding}}
  - seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true, hero.position: {near: [168, 0, 0], within: 10}}
    events: [{kind: cover_left, count: 0}]
