name: The actor walks out of soft cover past the wall's end
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1.5
    expect: {hero.cover.phase: cover, hero.cover.sticky: false}
  - input: {hero: {move: [0, 1, 0], look: [0, 1, 0]}}
    seconds: 1
    always: {hero.cover.phase: cover}
  - seconds: 1.5
    expect: {hero.cover.phase: normal, hero.position.y: {min: 350}}
    events: [{kind: cover_left, count: 1}, {kind: cover_entered, count: 0}]
