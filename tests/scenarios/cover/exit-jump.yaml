name: A jump leaves high soft cover
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: false}
  - input: {hero: {move: [0, 0, 0], presses: {jump: 1}}}
    seconds: 0.2
    expect: {hero.cover.phase: normal, hero.position.z: {min: 20}}
    events: [{kind: cover_left, reason: airborne, count: 1}]
