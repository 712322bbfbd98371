name: Only an unbroken pull away from the wall ends soft cover
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {move: [1, 0, 0]}}, seconds: 1.5, expect: {hero.cover.phase: cover, hero.cover.sticky: false}}
  - {input: {hero: {move: [-1, 0, 0]}}, seconds: 0.1, always: {hero.cover.phase: cover, hero.position.x: {min: 165}}}
  - {input: {hero: {move: [0, 0, 0]}}, seconds: 0.5, always: {hero.cover.phase: cover}}
  - {input: {hero: {move: [-1, 0, 0]}}, seconds: 0.1, always: {hero.cover.phase: cover}}
  - {seconds: 0.15, expect: {hero.cover.phase: normal}, events: [{kind: cover_left, count: 1}]}
