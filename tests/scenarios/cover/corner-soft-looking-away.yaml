name: Soft cover runs out at a corner while the camera is elsewhere
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: block, box: {min: [200, -300, 0], max: [500, 300, 250]}}
actors:
  - {id: hero, position: [0, 150, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: false}
  - input: {hero: {move: [0, 1, 0], look: [-1, 1, 0]}}
    seconds: 1.7
    expect: {hero.cover.phase: normal, hero.position.y: {min: 400}}
    events: [{kind: corner_turned, count: 0}, {kind: cover_left, reason: wall_ended, count: 1}]
