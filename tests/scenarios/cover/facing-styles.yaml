name: Each posture and kind of cover has its facing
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
  - {input: {hero: {move: [0, -1, 0]}}, seconds: 0.3}
  - input: {hero: {move: [0, 0, 0]}}
    seconds: 0.3
    expect: {hero.cover.facing: {near: [0, -1, 0], within: 0.03}}
  - input: {hero: {crouch: true}}
    seconds: 0.3
    expect: {hero.cover.facing: {near: [0.906, 0.423, 0], within: 0.03}}
  - input: {hero: {shoulder: left}}
    seconds: 0.3
    expect: {hero.cover.facing: {near: [0.906, -0.423, 0], within: 0.03}}
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 0.3
    expect: {hero.cover.facing: {near: [0, 1, 0], within: 0.03}}
  - input: {hero: {move: [0, 0, 0], crouch: false}}
    seconds: 0.3
    expect: {hero.cover.facing: {near: [-1, 0, 0], within: 0.03}}
