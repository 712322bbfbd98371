name: In Unity's axes, an actor that looks along +Z has +X on its right
coordinates: unity
level:
  shapes:
    - {id: floor, box: {min: [-30, -0.2, -30], max: [30, 0, 30]}}
    - {id: wall, box: {min: [-3, 0, 2], max: [3, 2.5, 2.4]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [0, 0, 1]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - {input: {hero: {cover: false}}, seconds: 1.2, expect: {hero.cover.phase: cover, hero.cover.sticky: true}}
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 3
    expect: {hero.position: {near: [2.62, 0, 1.68], within: 0.11}, hero.cover.edge_right: true, hero.cover.edge_left: false}
