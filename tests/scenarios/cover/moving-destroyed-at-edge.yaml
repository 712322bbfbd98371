name: Cover that is removed from an actor at its edge is gone, not ended
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 265, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - do: [{remove_shape: wall}]
    expect: {hero.cover.phase: normal}
    events: [{kind: cover_left, reason: no_wall, count: 1}]
