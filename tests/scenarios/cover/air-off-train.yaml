name: A body that steps off the side of a train keeps the train's speed as it falls
level:
  shapes:
    - {id: ground, box: {min: [-3000, -3000, -1020], max: [5000, 3000, -1000]}}
    - {id: deck, box: {min: [-400, -400, -20], max: [400, 50, 0]}, velocity: [800, 0, 0]}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {seconds: 0.5}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 1
    expect: {hero.grounded: false, hero.position.x: {near: 1200, within: 40}}
