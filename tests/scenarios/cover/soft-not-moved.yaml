name: Without move_into_cover, nothing pulls the actor
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
tuning: {cover: {move_into_cover: false}}
actors:
  - {id: hero, position: [155, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {crouch: true}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.position.x: {near: 155, within: 1}}
