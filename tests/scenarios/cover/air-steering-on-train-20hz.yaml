name: A body that jumps on a train steers relative to the train, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: deck, box: {min: [-400, -400, -20], max: [400, 400, 0]}, velocity: [800, 0, 0]}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {seconds: 0.5}
  - input: {hero: {presses: {jump: 1}}}
    seconds: 0.1
    expect: {hero.grounded: false}
  - input: {hero: {move: [0, 0.3, 0]}}
    seconds: 0.5
    always: {hero.grounded: false}
    expect: {hero.position.x: {near: 880, within: 30}, hero.position.y: {min: 10}}
  - input: {hero: {move: [0, 0, 0]}}
    seconds: 0.9
    expect: {hero.grounded: true, hero.position.x: {near: 1600, within: 40}}
