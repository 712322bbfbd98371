name: A cursor on the top of low cover takes it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: crate, box: {min: [200, -100, 0], max: [300, 100, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {camera: [0, 0, 1500], cursor: [230, 0, 110], presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.low: true}
