name: A run ends in the tick in which its wall goes
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [1200, -300, 0], max: [1240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.5}
  - {do: [{remove_shape: wall}], expect: {hero.cover.phase: normal, hero.cover.reason: no_wall}}
