name: The crouch follows force_crouch after its delay, at 240 Hz
tick_rate: 240
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
actors:
  - {id: hero, position: [168, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 0.07
    always: {hero.cover.crouch: false}
    expect: {hero.cover.force_crouch: true}
  - {seconds: 0.07, expect: {hero.cover.crouch: true, hero.crouched: true}}
