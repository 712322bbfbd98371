name: A crouch alone takes the wall ahead
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
actors:
  - {id: hero, position: [135, 0, 0], look: [1, 0, 0]}
steps:
  - {seconds: 0.3, always: {hero.cover.phase: normal}}
  - input: {hero: {crouch: true}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.position.x: {min: 165, max: 171}}
    events: [{kind: cover_entered, count: 1}, {kind: cover_left, count: 0}]
