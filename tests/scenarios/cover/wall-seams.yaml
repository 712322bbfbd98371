name: Butted, gapped and overlapping pieces are one wall
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: a, box: {min: [200, -300, 0], max: [240, -100, 250]}}
    - {id: b, box: {min: [200, -100, 0], max: [240, 0, 250]}}
    - {id: c, box: {min: [200, 6, 0], max: [240, 100, 250]}}
    - {id: d, box: {min: [200, 95, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, -200, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1.9
    always:
      hero.cover.phase: cover
      hero.cover.edge_right: false
      hero.cover.edge_left: false
      hero.cover.normal: {near: [-1, 0, 0], within: 0.05}
    expect: {hero.position.y: {min: 140}}
