name: A corner that is removed during the turn ends cover
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: block, box: {min: [200, -300, 0], max: [500, 300, 250]}}
actors:
  - {id: hero, position: [0, 265, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 0.6
    expect: {hero.cover.animation.corner_direction: right}
  - do: [{remove_shape: block}]
    expect: {hero.cover.phase: normal}
    events: [{kind: cover_left, reason: no_wall, count: 1}]
