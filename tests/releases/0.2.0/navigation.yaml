name: A bot has an order, and the navmesh has yet to follow a new wall in its way
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2500, -2000, -20], max: [2500, 2000, 0]}}
actors:
  - {id: bot, position: [0, 0, 0], team: blue, weapons: [rifle], ai: {}}
steps:
  - {do: [{order: {actor: bot, move_to: [1500, 0, 0]}}], seconds: 0.3}
  - {do: [{add_shape: {id: wall, box: {min: [900, -300, 0], max: [940, 300, 250]}}}], seconds: 0.1}
  - {seconds: 7, events: [{kind: order_ended, reason: done}], expect: {bot.position.x: {min: 1400}}}
