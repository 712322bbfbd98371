name: A crouch takes the wall ahead from someone who strafes, but not from one who backs away
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [60, -300, 0], max: [100, 900, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
  - {id: shy, position: [20, 600, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [0, 0.3, 0]}}
    seconds: 0.5
    always: {hero.cover.phase: normal}
  - input: {hero: {crouch: true}, shy: {crouch: true, move: [-0.3, 0, 0]}}
    seconds: 0.5
    always: {shy.cover.phase: normal}
    expect: {hero.cover.phase: cover, hero.cover.sticky: false}
    events: [{kind: cover_entered, count: 1}]
