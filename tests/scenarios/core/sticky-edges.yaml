name: An actor in sticky cover halts short of either end of the wall
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - {input: {hero: {cover: false}}, seconds: 1.2, expect: {hero.cover.phase: cover, hero.cover.sticky: true}}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 3
    always: {hero.cover.phase: cover, hero.position.y: {max: 272}}
    expect: {hero.position.y: {min: 252}, hero.cover.edge_right: true, hero.cover.edge_left: false}
  - input: {hero: {move: [0, -1, 0]}}
    seconds: 4
    always: {hero.cover.phase: cover, hero.position.y: {min: -272}}
    expect: {hero.position.y: {max: -252}, hero.cover.edge_right: false, hero.cover.edge_left: true}
