name: A sheet of 2 cm reports its true top and its ends
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: sheet, box: {min: [200, -300, 0], max: [202, 300, 118]}}
actors:
  - {id: hero, position: [0, 100, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - expect:
      hero.cover.low: true
      hero.cover.top_height: {near: 118, within: 0.5}
      hero.cover.lower: {near: 7, within: 0.5}
      hero.cover.point.x: 200
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2
    always: {hero.cover.phase: cover}
    expect: {hero.cover.edge_right: true, hero.position.y: {min: 255, max: 270}}
