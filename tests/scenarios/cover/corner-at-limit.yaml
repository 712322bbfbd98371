name: A corner of just 100 degrees is turned
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - id: wedge
      hull:
        points:
          - [200, -300, 0]
          - [200, 300, 0]
          - [600, 229.5, 0]
          - [600, -300, 0]
          - [200, -300, 250]
          - [200, 300, 250]
          - [600, 229.5, 250]
          - [600, -300, 250]
actors:
  - {id: hero, position: [0, 265, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1.4
    always: {hero.cover.phase: cover}
    expect: {hero.cover.normal: {near: [0.174, 0.985, 0], within: 0.02}}
    events: [{kind: corner_turned, count: 1}]
