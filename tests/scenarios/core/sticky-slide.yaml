name: The stick does nothing while the cover button pulls the actor in
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {cover: true, move: [0, 1, 0]}}
    seconds: 0.15
    always: {hero.cover.phase: sliding, hero.position.y: {near: 0, within: 1}}
  - input: {hero: {cover: false, move: [0, 0, 0]}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true, hero.position: {near: [168, 0, 0], within: 5}}
    events: [{kind: cover_left, count: 0}]
