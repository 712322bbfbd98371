name: A body that is pushed into the air flies on until it lands
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero}
steps:
  - {do: [{push: {actor: hero, velocity: [600, 0, 400]}}], seconds: 0.7, expect: {hero.grounded: false, hero.velocity.x: 600}}
  - {seconds: 1, expect: {hero.position.x: {near: 580, within: 20}, hero.velocity.x: 0}}
