name: With a wide gap to the wall, sticky cover stops before a drop that is under the body only
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 100, 0]}}
    - {id: ledge, box: {min: [150, 100, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 900, 250]}}
tuning: {cover: {gap_stand_sticky_cm: 60}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2
    expect: {hero.cover.phase: cover, hero.position.z: {min: -5}}
