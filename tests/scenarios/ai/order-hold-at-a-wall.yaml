name: A bot comes to rest at a place that is too near a wall to stand on
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: a, box: {min: [1000, -600, 0], max: [1020, 600, 300]}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
steps:
  - {do: [{order: {actor: bot, hold: {position: [995, 0, 0], radius: 0}}}], seconds: 10, expect: {bot.ai.activity: idle}}
