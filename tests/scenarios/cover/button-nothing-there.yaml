name: With no wall in sight the button says so
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    expect: {hero.cover.phase: normal, hero.cover.reason: no_wall, hero.cover.target.aimed: false}
