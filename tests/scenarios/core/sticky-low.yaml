name: Low sticky cover makes the actor crouch
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - {input: {hero: {cover: false}}, seconds: 1.2, expect: {hero.cover.phase: cover, hero.cover.sticky: true}}
  - seconds: 0.5
    always: {hero.cover.low: true, hero.crouched: true, hero.cover.force_crouch: true, hero.cover.top_height: {near: 110, within: 2}}
