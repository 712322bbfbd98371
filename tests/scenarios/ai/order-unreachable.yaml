name: An order into a closed room ends as unreachable, and one through a door that opens does not
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: west, box: {min: [500, -300, 0], max: [520, 300, 300]}}
    - {id: east, box: {min: [1000, -300, 0], max: [1020, 300, 300]}}
    - {id: south, box: {min: [500, -320, 0], max: [1020, -300, 300]}}
    - {id: north, box: {min: [500, 300, 0], max: [1020, 320, 300]}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
steps:
  - {do: [{order: {actor: bot, move_to: [750, 0, 0]}}], seconds: 2, events: [{kind: order_ended, reason: unreachable, count: 1}]}
  - do: [{order: {actor: bot, hold: {position: [750, 0, 0], radius: 100}}}]
    seconds: 2
    events: [{kind: order_ended, reason: unreachable, count: 1}]
  - {do: [{remove_shape: west}, {order: {actor: bot, move_to: [750, 0, 0]}}], seconds: 3, events: [{kind: order_ended, reason: done}]}
