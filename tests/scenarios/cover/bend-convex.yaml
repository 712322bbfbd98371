name: A wall that bends away by 30 degrees is followed with no corner turn
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - id: wall
      hull:
        points:
          - [200, -300, 0]
          - [200, 100, 0]
          - [500, 620, 0]
          - [500, -300, 0]
          - [200, -300, 250]
          - [200, 100, 250]
          - [500, 620, 250]
          - [500, -300, 250]
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1.8
    always: {hero.cover.phase: cover, hero.cover.edge_right: false}
    expect: {hero.cover.normal: {near: [-0.866, 0.5, 0], within: 0.02}, hero.position.y: {min: 250}}
    events: [{kind: corner_turned, count: 0}]
  - input: {hero: {move: [0, -1, 0]}}
    seconds: 2.2
    always: {hero.cover.phase: cover, hero.cover.edge_left: false}
    expect:
      hero.cover.normal: {near: [-1, 0, 0], within: 0.02}
      hero.position.x: {near: 170, within: 3}
