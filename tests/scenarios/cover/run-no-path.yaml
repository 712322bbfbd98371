name: A run to cover beyond a chasm is refused
level:
  shapes:
    - {id: near, box: {min: [-900, -900, -600], max: [300, 900, 0]}}
    - {id: far, box: {min: [600, -900, -600], max: [1500, 900, 0]}}
    - {id: wall, box: {min: [900, -300, 0], max: [940, 300, 200]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {cover: true}}
    seconds: 2
    always: {hero.position: {near: [0, 0, 0], within: 20}}
    expect: {hero.cover.phase: normal, hero.cover.reason: no_path}
