name: An assault goes round the thin wall that its target stands right behind
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: a, box: {min: [40, -2000, 0], max: [55, 2000, 300]}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
  - {id: foe, position: [95, 0, 0], team: red}
steps:
  - {do: [{order: {actor: bot, assault: foe}}], seconds: 14, events: [{kind: damage, actor: bot}]}
