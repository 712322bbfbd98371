name: A wall across the way stops the actor, and shows no edge
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: side, box: {min: [-400, 300, 0], max: [240, 340, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2
    always: {hero.cover.phase: cover, hero.cover.edge_right: false, hero.position.y: {max: 271}}
    expect: {hero.position.y: {min: 250}}
