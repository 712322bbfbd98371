name: The slide that ends a run goes at the sticky pull speed
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [1000, -300, 0], max: [1040, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 1.5, expect: {hero.cover.phase: running}}
  - {seconds: 0.3, expect: {hero.cover.phase: sliding, hero.velocity.x: {min: 250}}}
  - {seconds: 0.3, expect: {hero.cover.phase: cover}}
  - {seconds: 0.5, expect: {hero.position.x: {near: 969, within: 2}, hero.crouched: true}}
