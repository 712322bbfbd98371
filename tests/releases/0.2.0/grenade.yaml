name: A grenade is in the air, on its way to a worn wall
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2500, -2000, -20], max: [2500, 2000, 0]}}
    - {id: wall, box: {min: [700, -300, 0], max: [740, 300, 250]}, health: 30}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [pistol, grenade]}
steps:
  - {input: {hero: {presses: {fire: 1}}}, seconds: 0.5, events: [{kind: shape_damaged, health: 10}]}
  - {input: {hero: {presses: {throw: 1}}}, seconds: 0.4}
  - seconds: 3
    events: [{kind: exploded, count: 1}, {kind: shape_broken, id: wall, count: 1}]
