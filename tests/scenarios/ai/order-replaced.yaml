name: An order ends when another comes, or none, or a player takes over
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
steps:
  - do: [{order: {actor: bot, move_to: [3000, 0, 0]}}]
    seconds: 0.5
    expect: {bot.ai.order: move_to, bot.ai.reason: order, bot.ai.activity: moving}
    events: [{kind: order_ended, count: 0}]
  - do: [{order: {actor: bot, move_to: [0, 3000, 0]}}]
    seconds: 1
    expect: {bot.position.y: {min: 300}}
    events: [{kind: order_ended, reason: replaced, count: 1}]
  - do: [{order: {actor: bot}}]
    seconds: 1
    expect: {bot.ai.order: none, bot.ai.reason: no_enemy, bot.velocity.y: 0}
    events: [{kind: order_ended, reason: replaced, count: 1}]
  - do: [{order: {actor: bot, hold: {position: [0, 0, 0], radius: 100}}}, {set_control: {actor: bot}}]
    events: [{kind: order_ended, reason: replaced, count: 1}]
