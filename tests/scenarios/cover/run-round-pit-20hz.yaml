name: A run takes the bridge beside a pit, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: near, box: {min: [-900, -900, -600], max: [300, 900, 0]}}
    - {id: bridge, box: {min: [300, 250, -600], max: [600, 500, 0]}}
    - {id: far, box: {min: [600, -900, -600], max: [1500, 900, 0]}}
    - {id: wall, box: {min: [1000, -300, 0], max: [1040, 300, 200]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {cover: true}}
    seconds: 4
    always: {hero.position.z: {min: -5}}
    expect: {hero.cover.phase: cover, hero.position.x: {near: 970, within: 3}}
