name: A level throw goes over the cover of one who stays hidden
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [100, -300, 0], max: [140, 300, 110]}}
actors:
  - {id: hero, look: [1, 0, 0], position: [0, 0, 0], weapons: [rifle, grenade]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1, expect: {hero.cover.phase: cover}}
  - {input: {hero: {presses: {throw: 1}}}, seconds: 2.6, always: {hero.cover.phase: cover, hero.position.x: {max: 71}}, events: [{kind: exploded, position.x: {min: 600}, count: 1}]}
