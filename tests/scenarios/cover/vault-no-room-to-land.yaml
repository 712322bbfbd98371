name: A chasm behind the cover prevents a vault
level:
  shapes:
    - {id: floor, box: {min: [-1000, -1000, -20], max: [240, 1000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {presses: {jump: 1}}}
    seconds: 1
    always: {hero.cover.phase: cover}
    expect: {hero.cover.reason: no_room_to_land}
