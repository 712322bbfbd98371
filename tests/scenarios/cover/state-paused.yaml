name: A pause holds the actor still, in cover
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - do: [{set_phase: paused}]
    input: {hero: {move: [-1, 0, 0], presses: {cover: 1}}}
    seconds: 0.6
    always: {hero.cover.phase: cover, hero.crouched: true, hero.position.x: {near: 170, within: 3}}
