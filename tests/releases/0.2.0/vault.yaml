name: In the air, over a low wall
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2000, -1000, -20], max: [2000, 1000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [rifle]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1, expect: {hero.cover.phase: cover}}
  - input: {hero: {presses: {jump: 1}}}
    seconds: 0.6
    expect: {hero.position.z: {min: 40}}
  - seconds: 1.5
    expect: {hero.cover.phase: normal, hero.position.x: {min: 269, max: 450}, hero.grounded: true}
