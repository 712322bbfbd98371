name: A tall wall is high cover in a passage that is little wider than the body
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: back, box: {min: [90, -300, 0], max: [128, 300, 250]}}
actors:
  - {id: hero, position: [165, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.low: false, hero.cover.top_height: {near: 250, within: 2}, hero.crouched: false}
