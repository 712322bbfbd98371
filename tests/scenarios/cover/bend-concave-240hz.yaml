name: A wall that bends toward the actor by 30 degrees is followed, at 240 Hz
tick_rate: 240
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - id: wing
      hull:
        points:
          - [200, 100, 0]
          - [-100, 620, 0]
          - [240, 620, 0]
          - [240, 100, 0]
          - [200, 100, 250]
          - [-100, 620, 250]
          - [240, 620, 250]
          - [240, 100, 250]
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1.8
    always: {hero.cover.phase: cover, hero.cover.edge_right: false}
    expect:
      hero.cover.normal: {near: [-0.866, -0.5, 0], within: 0.02}
      hero.position.y: {min: 250}
  - input: {hero: {move: [0, -1, 0]}}
    seconds: 2.2
    always: {hero.cover.phase: cover}
    expect: {hero.cover.normal: {near: [-1, 0, 0], within: 0.02}}
