name: An assault finds one that the bot has never seen, closes in, and ends with the kill
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [1500, -600, 0], max: [1540, 600, 300]}}
tuning:
  profiles: {tough: {state: {max_health: 500}}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
  - {id: foe, position: [2500, 0, 0], team: red, profile: tough}
steps:
  - do: [{order: {actor: bot, assault: foe}}]
    seconds: 16
    expect: {bot.position: {near: [2500, 0, 0], within: 450}}
    events: [{kind: killed, actor: bot}, {kind: order_ended, reason: done, count: 1}]
