name: A teleport ends cover, even along the same wall
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - do: [{teleport: {actor: hero, position: [170, 100, 0]}}]
    seconds: 0.1
    expect: {hero.cover.phase: normal}
    events: [{kind: cover_left, reason: teleported, count: 1}]
