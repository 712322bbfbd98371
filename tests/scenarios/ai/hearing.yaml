name: A bot hears a shot behind a wall, but not from too far
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [500, -1000, 0], max: [540, 1000, 300]}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
  - {id: near, position: [1500, 0, 0], look: [1, 0, 0], team: red, weapons: [rifle]}
  - {id: far, position: [3500, 300, 0], look: [1, 0, 0], team: red, weapons: [rifle]}
steps:
  - {input: {far: {presses: {fire: 1}}}, seconds: 1, always: {bot.ai.target: ""}}
  - {input: {near: {presses: {fire: 1}}}, seconds: 0.3, expect: {bot.ai.target: near}}
