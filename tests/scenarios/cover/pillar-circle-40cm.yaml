name: One held direction circles a pillar of radius 40 cm
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: pillar, cylinder: {base: [240, 0, 0], radius: 40, height: 300}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1.4
    always: {hero.cover.phase: cover, hero.position: {near: [240, 0, 0], within: 90}}
    expect: {hero.position.x: {min: 240}}
  - seconds: 0.7
    always: {hero.cover.phase: cover, hero.position: {near: [240, 0, 0], within: 90}}
    expect: {hero.position.y: {max: 0}}
