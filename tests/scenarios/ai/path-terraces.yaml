name: A bot drops down any number of ledges
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: a, box: {min: [-1000, -1000, 0], max: [1000, 1000, 100]}}
    - {id: b, box: {min: [-600, -600, 0], max: [600, 600, 200]}}
    - {id: c, box: {min: [-200, -200, 0], max: [200, 200, 300]}}
actors:
  - {id: bot, position: [0, 0, 300], team: blue, ai: {}}
steps:
  - {do: [{order: {actor: bot, move_to: [1600, 0, 0]}}], seconds: 10, events: [{kind: order_ended, reason: done}]}
