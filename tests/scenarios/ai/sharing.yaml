name: A team learns what one of it sees, a second later
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [500, -1000, 0], max: [540, 1000, 300]}}
tuning:
  weapons: {rifle: {primary: {damage: 0.01}}}
  profiles: {deaf: {ai: {share_range_cm: 0}}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
  - {id: scout, position: [0, 2000, 0], team: blue, ai: {}}
  - {id: stranger, position: [0, -300, 0], team: blue, profile: deaf, ai: {}}
  - {id: foe, position: [1000, 500, 0], team: red}
steps:
  - {seconds: 0.9, expect: {scout.ai.target: foe}, always: {bot.ai.target: ""}}
  - {seconds: 0.5, expect: {bot.ai.target: foe, stranger.ai.target: ""}}
