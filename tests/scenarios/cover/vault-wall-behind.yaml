name: A wall close behind the cover prevents a vault
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
    - {id: behind, box: {min: [260, -300, 0], max: [600, 300, 250]}}
actors:
  - {id: hero, position: [100, 0, 0], look: [1, 0, -0.8]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {jump: true}}
    seconds: 1.5
    always: {hero.cover.phase: cover, hero.cover.low: true, hero.position.x: {max: 171}}
    events: [{kind: vault_ready, count: 0}]
