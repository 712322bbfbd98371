name: What is too low or too sloped is refused
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: kerb, box: {min: [200, -300, 0], max: [240, 300, 50]}}
    - id: ramp
      hull:
        points:
          - [100, 700, 0]
          - [100, 1300, 0]
          - [400, 700, 0]
          - [400, 1300, 0]
          - [400, 700, 300]
          - [400, 1300, 300]
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, -0.65]}
  - {id: other, position: [0, 1000, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {cover: true}, other: {cover: true}}
    seconds: 1
    always: {hero.cover.phase: normal, other.cover.phase: normal}
    expect: {hero.cover.reason: too_low}
