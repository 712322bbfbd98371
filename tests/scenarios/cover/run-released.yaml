name: A run ends with the press, and none starts out of range
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [1200, -300, 0], max: [1240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.5, expect: {hero.cover.phase: running}}
  - input: {hero: {cover: false}}
    seconds: 1
    always: {hero.cover.phase: normal}
    expect: {hero.position.x: {max: 500}}
  - {do: [{teleport: {actor: hero, position: [-500, 0, 0]}}], seconds: 0.1}
  - input: {hero: {cover: true}}
    seconds: 0.5
    always: {hero.cover.phase: normal, hero.cover.target.aimed: false}
