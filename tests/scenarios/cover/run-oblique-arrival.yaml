name: A run that meets its wall at a slant does not speed up along it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [300, -300, 0], max: [340, 1500, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [3, 10, 0]}
steps:
  - input: {hero: {cover: true}}
    seconds: 1.8
    expect: {hero.velocity.y: {min: 100, max: 190}}
  - seconds: 1.5
    always: {hero.velocity.y: {max: 190}}
    expect: {hero.cover.phase: cover, hero.position.y: {near: 1000, within: 80}}
