name: The crosshair on a wall's top marks the face that the button takes
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [600, -300, 0], max: [680, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {look_at: [640, 0, 110]}}
    seconds: 0.1
    expect:
      hero.cover.target.show_marker: true
      hero.cover.target.point.x: {near: 600, within: 1}
      hero.cover.target.normal: {near: [-1, 0, 0], within: 0.05}
  - input: {hero: {cover: true}}
    seconds: 2.5
    expect: {hero.cover.phase: cover, hero.cover.point.x: {near: 600, within: 1}}
