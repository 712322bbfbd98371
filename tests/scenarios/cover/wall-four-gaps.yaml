name: Each posture and kind of cover keeps its own gap
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
tuning:
  cover:
    gap_stand_soft_cm: 4
    gap_crouch_soft_cm: 16
    gap_crouch_sticky_cm: 28
    gap_stand_sticky_cm: 10
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: false}
  - input: {hero: {move: [0, 0, 0]}}
    seconds: 0.5
    expect: {hero.position.x: {near: 166, within: 2.5}}
  - input: {hero: {crouch: true}}
    seconds: 0.7
    always: {hero.cover.phase: cover}
    expect: {hero.position.x: {near: 154, within: 2.5}}
  - input: {hero: {presses: {cover: 1}}}
    seconds: 0.7
    always: {hero.cover.phase: cover}
    expect: {hero.position.x: {near: 142, within: 2.5}}
  - input: {hero: {crouch: false}}
    seconds: 0.7
    always: {hero.cover.phase: cover}
    expect: {hero.position.x: {near: 160, within: 2.5}}
