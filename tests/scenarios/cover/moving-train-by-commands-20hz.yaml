name: Cover rides a train that the engine places in every tick, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: deck, box: {min: [-600, -600, -20], max: [600, 600, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - do:
      - {move_shape: {id: deck, position: [25, 0, -10]}}
      - {move_shape: {id: wall, position: [245, 0, 125]}}
    expect: {hero.cover.phase: cover}
  - do:
      - {move_shape: {id: deck, position: [50, 0, -10]}}
      - {move_shape: {id: wall, position: [270, 0, 125]}}
    expect: {hero.cover.phase: cover}
  - do:
      - {move_shape: {id: deck, position: [75, 0, -10]}}
      - {move_shape: {id: wall, position: [295, 0, 125]}}
    expect: {hero.cover.phase: cover}
  - do:
      - {move_shape: {id: deck, position: [100, 0, -10]}}
      - {move_shape: {id: wall, position: [320, 0, 125]}}
    expect: {hero.cover.phase: cover}
  - seconds: 0.5
    always: {hero.cover.phase: cover}
    expect: {hero.position: {near: [270, 0, 0], within: 3}}
