name: A jump ends cover at once, however long the grace is
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
tuning: {cover: {airborne_grace_s: 1}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1
    expect: {hero.cover.phase: cover}
  - input: {hero: {move: [0, 0, 0], presses: {jump: 1}}}
    ticks: 3
    expect: {hero.cover.phase: normal}
    events: [{kind: cover_left, reason: airborne, count: 1}]
