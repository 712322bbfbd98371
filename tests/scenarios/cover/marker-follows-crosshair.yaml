name: The marker is on the cover under the crosshair, though the button takes a wall within reach
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: near, box: {min: [150, -200, 0], max: [190, 200, 110]}}
    - {id: far, box: {min: [1000, -300, 0], max: [1040, 300, 300]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {seconds: 0.1, expect: {hero.cover.target.aimed: true, hero.cover.target.point.x: 1000}}
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.point.x: 150}
