name: A bot holds an area whose middle it cannot reach
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: crate, box: {min: [1400, -100, 0], max: [1600, 100, 120]}}
actors:
  - {id: bot, team: blue, ai: {}}
steps:
  - {do: [{order: {actor: bot, hold: {position: [1500, 0, 0], radius: 200}}}], seconds: 8, expect: {bot.position: {near: [1500, 0, 0], within: 200}}, events: [{kind: order_ended, count: 0}]}
