name: An actor is not cover for another
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0]}
  - {id: friend, position: [70, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}, crouch: true}}
    seconds: 0.3
    always: {hero.cover.phase: normal, hero.cover.reason: no_wall}
