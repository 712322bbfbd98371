name: In soft cover the press upgrades, and holding on runs to other cover
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: across, box: {min: [-900, -300, 0], max: [-860, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: false}
  - input: {hero: {move: [0, 0, 0], look: [-1, 0, 0], cover: true}}
    seconds: 0.2
    always: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {seconds: 0.2, expect: {hero.cover.phase: running}}
