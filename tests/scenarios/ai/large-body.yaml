name: A tall bot does not hide behind a wall that is lower than its crouch
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: low, box: {min: [340, -150, 0], max: [380, 150, 110]}}
    - {id: higher, box: {min: [340, 650, 0], max: [380, 950, 150]}}
tuning:
  weapons: {rifle: {primary: {damage: 0.01}}}
  body: {standing_height_cm: 210, crouched_height_cm: 155}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
  - {id: foe, position: [1800, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - do:
      - add_cover_node: {id: near, position: [300, 0, 0], forward: [1, 0, 0]}
      - add_cover_node: {id: far, position: [300, 800, 0], forward: [1, 0, 0]}
    seconds: 1
    expect: {bot.ai.node: far}
