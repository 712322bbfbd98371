name: A beam over the cover prevents a vault
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
    - {id: beam, box: {min: [200, -300, 190], max: [240, 300, 220]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {look: [1, 0, -0.4]}}}
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {presses: {jump: 1}}}
    seconds: 1
    always: {hero.cover.phase: cover}
    expect: {hero.cover.reason: no_room_to_pass}
