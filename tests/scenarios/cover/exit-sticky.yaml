name: A slanted or short pull does not leave sticky cover
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {input: {hero: {move: [-0.8, 0.6, 0]}}, seconds: 0.7, always: {hero.cover.phase: cover}}
  - {input: {hero: {move: [-1, 0, 0]}}, seconds: 0.25, always: {hero.cover.phase: cover}}
  - {seconds: 0.2, expect: {hero.cover.phase: normal}}
