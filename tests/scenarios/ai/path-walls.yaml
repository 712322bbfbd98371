name: A bot vaults any number of low walls
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: a, box: {min: [500, -4000, 0], max: [540, 4000, 100]}}
    - {id: b, box: {min: [1000, -4000, 0], max: [1040, 4000, 100]}}
    - {id: c, box: {min: [1500, -4000, 0], max: [1540, 4000, 100]}}
actors:
  - {id: bot, team: blue, ai: {}}
steps:
  - {do: [{order: {actor: bot, move_to: [2000, 0, 0]}}], seconds: 12, events: [{kind: order_ended, reason: done}]}
