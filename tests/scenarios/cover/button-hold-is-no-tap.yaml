name: Holding the button with nowhere to run changes nothing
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
  - {input: {hero: {cover: true}}, seconds: 0.6, always: {hero.cover.phase: cover}}
  - {input: {hero: {cover: false}}, seconds: 0.5, always: {hero.cover.phase: cover}}
