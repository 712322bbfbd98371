name: A grenade that hits its thrower's cover falls to the ground
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [100, -1300, 0], max: [140, 1300, 400]}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [rifle, grenade]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1, expect: {hero.cover.phase: cover}}
  - {input: {hero: {look: [1, 0, 1], presses: {throw: 1}}}, seconds: 3, events: [{kind: exploded, position.z: {max: 10}, position.x: {max: 96}}]}
