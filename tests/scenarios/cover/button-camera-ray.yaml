name: The button takes what an offset camera looks at
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: post, box: {min: [150, 100, 0], max: [190, 220, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {camera: [-200, 160, 170], presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.position: {near: [120, 160, 0], within: 12}}
