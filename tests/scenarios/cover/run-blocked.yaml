name: A run ends when something with no way round is put in its way
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [1200, -300, 0], max: [1240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.3}
  - do: [{add_shape: {id: gate, box: {min: [500, -3000, 0], max: [520, 3000, 250]}, no_cover: true}}]
    seconds: 1.3
    expect: {hero.cover.phase: normal, hero.cover.reason: blocked}
