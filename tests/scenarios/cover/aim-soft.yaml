name: Soft cover has the aim poses too
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [100, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {crouch: true}}}
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: false}
  - input: {hero: {move: [0, 0, 0], aim: true}}
    seconds: 0.7
    always: {hero.cover.phase: cover, hero.cover.aim_pose: over}
    expect: {hero.crouched: false}
  - input: {hero: {aim: false}}
    seconds: 0.7
    always: {hero.cover.phase: cover}
    expect: {hero.crouched: true}
