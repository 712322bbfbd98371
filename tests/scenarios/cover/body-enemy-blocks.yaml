name: A body stops at a living enemy, and walks through a dead one
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue}
  - {id: foe, position: [200, 0, 0], team: red}
steps:
  - input: {hero: {move: [1, 0, 0]}}
    seconds: 1
    always: {hero.position.x: {max: 142}}
    expect: {hero.position.x: {min: 130}, foe.position: [200, 0, 0]}
  - do: [{apply_damage: {actor: foe, amount: 100}}]
    seconds: 1
    expect: {hero.position.x: {min: 400}}
