name: A corner of 120 degrees is not turned
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - id: wedge
      hull:
        points:
          - [200, -300, 0]
          - [200, 300, 0]
          - [719.6, 0, 0]
          - [200, -300, 250]
          - [200, 300, 250]
          - [719.6, 0, 250]
actors:
  - {id: hero, position: [0, 200, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1.5
    always: {hero.cover.phase: cover}
    expect:
      hero.cover.reason: too_sharp
      hero.cover.reason_value: {near: 120, within: 0.5}
      hero.cover.reason_limit: 100
      hero.position.y: {min: 255, max: 270}
    events: [{kind: corner_turned, count: 0}]
