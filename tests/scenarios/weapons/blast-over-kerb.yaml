name: A kerb does not stop a blast, and the lowest cover does
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: kerb, box: {min: [5, -300, 0], max: [40, 300, 34]}}
    - {id: wall, box: {min: [-80, -300, 0], max: [-40, 300, 70]}}
actors:
  - {id: hero, look: [1, 0, 0], position: [150, 0, 0]}
  - {id: hider, position: [-175, 0, 0]}
steps:
  - {input: {hero: {crouch: true}, hider: {crouch: true}}, seconds: 0.1}
  - {do: [{explode: {position: [0, 0, 0], radius: 400, damage: 50}}], expect: {hero.health: {max: 70}, hider.health: 100}}
