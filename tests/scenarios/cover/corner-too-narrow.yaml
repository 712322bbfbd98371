name: The end of a thin wall is not turned, and the actor rests hidden
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 100, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2
    always: {hero.cover.phase: cover, hero.position.y: {max: 270}}
    expect:
      hero.cover.reason: too_narrow
      hero.cover.reason_value: {near: 40, within: 1}
      hero.cover.reason_limit: 50
      hero.cover.edge_right: true
      hero.position.y: {min: 255}
