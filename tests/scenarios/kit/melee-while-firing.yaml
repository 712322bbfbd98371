name: A blow does not wait for automatic fire, and spares a team-mate
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: hero, look: [1, 0, 0], team: blue, weapons: [rifle, knife]}
  - {id: mate, team: blue, position: [70, -45, 0]}
  - {id: foe, position: [110, 70, 0]}
steps:
  - {input: {hero: {fire: true}}, seconds: 0.35}
  - {input: {hero: {presses: {melee: 1}}}, seconds: 0.5, expect: {foe.health: 50, mate.health: 100}, events: [{kind: shot_fired, count: 1}]}
  - {seconds: 0.3, events: [{kind: shot_fired, weapon: rifle}]}
