name: A death that the engine declares is credited to the latest damage
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [pistol]}
  - {id: foe, position: [500, 0, 0], health: engine}
steps:
  - {input: {hero: {look_at: [500, 0, 100], presses: {fire: 1}}}, seconds: 0.1, events: [{kind: damage}, {kind: killed, count: 0}]}
  - {do: [{force_state: {actor: foe, state: dead}}], events: [{kind: killed, actor: hero, target: foe, weapon: pistol, count: 1}]}
