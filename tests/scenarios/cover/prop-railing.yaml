name: A railing is mostly open, and so is no cover
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: post0, box: {min: [200, -303, 0], max: [205, -297, 110]}}
    - {id: post1, box: {min: [200, -103, 0], max: [205, -97, 110]}}
    - {id: post2, box: {min: [200, 97, 0], max: [205, 103, 110]}}
    - {id: post3, box: {min: [200, 297, 0], max: [205, 303, 110]}}
    - {id: rail0, box: {min: [200, -300, 32], max: [205, 300, 38]}}
    - {id: rail1, box: {min: [200, -300, 67], max: [205, 300, 73]}}
    - {id: rail2, box: {min: [200, -300, 104], max: [205, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, -0.45]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 0.5
    always: {hero.cover.phase: normal, hero.cover.target.aimed: false}
    expect: {hero.cover.reason: mostly_open}
  - input: {hero: {move: [1, 0, 0], crouch: true}}
    seconds: 1.5
    always: {hero.cover.phase: normal}
