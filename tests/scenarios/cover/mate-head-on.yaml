name: Two actors who slide toward each other stop side by side
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, -150, 0], look: [1, 0, 0], team: blue}
  - {id: mate, position: [0, 150, 0], look: [1, 0, 0], team: blue}
steps:
  - input: {hero: {presses: {cover: 1}}, mate: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, mate.cover.phase: cover}
  - input: {hero: {move: [0, 1, 0]}, mate: {move: [0, -1, 0]}}
    seconds: 1.5
    always: {hero.cover.phase: cover, mate.cover.phase: cover}
    expect: {hero.position.y: {min: -45, max: -25}, mate.position.y: {min: 25, max: 45}}
