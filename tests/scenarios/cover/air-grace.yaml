name: Cover outlasts 0.2 s in the air, and the time starts anew on the ground
scripted: true
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [170, 0, 0], look: [1, 0, 0], movement: engine}
steps:
  - input: {hero: {presses: {cover: 1}, body: {position: [170, 0, 0], grounded: true}}}
    seconds: 0.5
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {body: {position: [170, 0, 3], grounded: false}}}
    seconds: 0.15
    always: {hero.cover.phase: cover}
  - input: {hero: {body: {position: [170, 0, 0], grounded: true}}}
    seconds: 0.05
  - input: {hero: {body: {position: [170, 0, 3], grounded: false}}}
    seconds: 0.15
    always: {hero.cover.phase: cover}
  - seconds: 0.15
    expect: {hero.cover.phase: normal}
    events: [{kind: cover_left, reason: airborne, count: 1}]
