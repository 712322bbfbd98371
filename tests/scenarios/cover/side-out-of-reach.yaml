name: A wall at the side is not taken from beyond the button's reach
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: side, box: {min: [-400, 300, 0], max: [400, 340, 250]}}
tuning: {cover: {sticky_to_sides: true}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 0.5
    always: {hero.cover.phase: normal, hero.cover.target.aimed: false}
