name: In the middle of a doorway, during a swat turn
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2500, -2000, -20], max: [2500, 2000, 0]}}
    - {id: first, box: {min: [200, -300, 0], max: [240, 100, 250]}}
    - {id: next, box: {min: [200, 250, 0], max: [240, 650, 250]}}
tuning: {cover: {swat_turn: true}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1}
  - {input: {hero: {move: [0, 1, 0]}}, seconds: 0.6}
  - input: {hero: {presses: {cover: 1}}}
    seconds: 0.2
    expect: {hero.cover.animation.swat_turn_direction: right}
  - input: {hero: {move: [0, 0, 0]}}
    seconds: 1.5
    always: {hero.cover.phase: cover}
    expect: {hero.position.y: {min: 270, max: 320}}
