name: An actor that walks at a tall wall enters soft cover and comes to rest
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1.5
    expect: {hero.cover.phase: cover, hero.cover.sticky: false, hero.cover.low: false, hero.cover.normal: {near: [-1, 0, 0], within: 0.02}}
    events: [{kind: cover_entered, count: 1}, {kind: cover_left, count: 0}]
  - {input: {hero: {move: [0, 0, 0]}}, seconds: 0.3}
  - seconds: 1
    always: {hero.cover.phase: cover, hero.position.x: {min: 165, max: 171}, hero.velocity: {near: [0, 0, 0], within: 2}}
