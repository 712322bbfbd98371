name: A near miss suppresses a bot for a second, and a wide one does not
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning:
  weapons: {rifle: {primary: {damage: 0.01}}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
  - {id: foe, position: [1500, 0, 0], team: red, weapons: [pistol]}
steps:
  - {input: {foe: {look_at: [0, 300, 160], presses: {fire: 1}}}, seconds: 0.5, always: {bot.ai.suppressed: false}}
  - {input: {foe: {look_at: [0, 60, 160], presses: {fire: 1}}}, seconds: 0.3, expect: {bot.ai.suppressed: true}}
  - {seconds: 0.9, expect: {bot.ai.suppressed: false}}
