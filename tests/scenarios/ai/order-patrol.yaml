name: A patrol goes round, stops to fight, and goes on
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
steps:
  - {do: [{order: {actor: bot, patrol: [[1000, 0, 0], [1000, 1000, 0], [0, 0, 0]]}}], seconds: 4.2, expect: {bot.position: {near: [1000, 900, 0], within: 200}}}
  - {seconds: 5.2, expect: {bot.position: {near: [950, 0, 0], within: 250}}}
  - do: [{spawn: {id: foe, position: [1800, 0, 0], team: red}}]
    seconds: 4
    events: [{kind: killed, actor: bot, target: foe}]
  - {seconds: 1, expect: {bot.ai.order: patrol, bot.ai.activity: moving}, events: [{kind: order_ended, count: 0}]}
