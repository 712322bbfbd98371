name: A stagger holds the actor still, in cover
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
  - do: [{force_state: {actor: hero, state: staggered}}]
    input: {hero: {move: [0, 1, 0]}}
    seconds: 0.5
    always: {hero.cover.phase: cover, hero.position.y: {near: 0, within: 0.5}}
  - do: [{restore_state: hero}]
    seconds: 0.5
    always: {hero.cover.phase: cover}
    expect: {hero.position.y: {min: 70}}
