name: With nothing ahead, the button takes the nearer wall, on the left
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: near, box: {min: [-400, -190, 0], max: [400, -150, 250]}}
    - {id: far, box: {min: [-400, 200, 0], max: [400, 240, 250]}}
tuning: {cover: {sticky_to_sides: true}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    ticks: 3
    expect: {hero.cover.phase: sliding, hero.cover.animation.entry_side: left}
  - seconds: 1
    expect: {hero.cover.phase: cover, hero.position: {near: [0, -120, 0], within: 5}}
