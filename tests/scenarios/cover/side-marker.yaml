name: The marker shows the wall at the side that the button would take
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: side, box: {min: [-400, 150, 0], max: [400, 190, 250]}}
tuning: {cover: {sticky_to_sides: true}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - seconds: 0.1
    expect: {hero.cover.target.aimed: true, hero.cover.target.point.y: {near: 150, within: 1}}
