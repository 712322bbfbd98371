name: A bot crosses a moving slab on its way
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: cart, box: {min: [500, -1500, 0], max: [800, 1500, 15]}, velocity: [0, 10, 0]}
actors:
  - {id: bot, team: blue, ai: {}}
steps:
  - {do: [{order: {actor: bot, move_to: [1500, 0, 0]}}], seconds: 10, events: [{kind: order_ended}], expect: {bot.position.x: {min: 1400}}}
