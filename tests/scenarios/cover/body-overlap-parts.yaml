name: Enemies who overlap can part
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue}
  - {id: foe, position: [20, 0, 0], team: red}
steps:
  - input: {hero: {move: [-1, 0, 0]}}
    seconds: 1
    expect: {hero.position.x: {max: -400}}
