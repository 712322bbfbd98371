name: The actor keeps to a cylinder as it goes round
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: pillar, cylinder: {base: [350, 0, 0], radius: 150, height: 300}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 0.8
    always: {hero.cover.phase: cover, hero.cover.edge_right: false}
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1.2
    always:
      hero.cover.phase: cover
      hero.cover.edge_right: false
      hero.position: {near: [350, 0, 0], within: 190}
    expect: {hero.position.x: {min: 370}, hero.cover.normal.y: {min: 0.6}}
