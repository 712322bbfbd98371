name: A capsule that rests 9 cm in the floor has the same cover and edges
scripted: true
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 76]}}
actors:
  - {id: hero, position: [161, 220, -9], look: [1, 0, 0], movement: engine}
steps:
  - input: {hero: {presses: {cover: 1}, body: {position: [161, 220, -9], grounded: true}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.low: true, hero.cover.edge_right: false}
  - input: {hero: {body: {position: [161, 245, -9], grounded: true, crouched: true}}}
    seconds: 0.3
    always: {hero.cover.phase: cover}
    expect: {hero.cover.edge_right: false}
  - input: {hero: {body: {position: [161, 262, -9], grounded: true, crouched: true}}}
    seconds: 0.3
    always: {hero.cover.phase: cover}
    expect: {hero.cover.edge_right: true}
