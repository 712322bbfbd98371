name: A bot drops down two ledges, but not from one that is too high
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: terrace, box: {min: [-600, -600, 0], max: [600, 600, 120]}}
    - {id: top, box: {min: [-200, -200, 0], max: [200, 200, 240]}}
    - {id: screen, box: {min: [200, -250, 0], max: [230, 250, 500]}}
    - {id: tower, box: {min: [-200, 1800, 0], max: [200, 2200, 200]}}
actors:
  - {id: bot, position: [0, 0, 240], team: blue, ai: {}}
  - {id: stuck, position: [0, 2000, 200], team: blue, ai: {}}
steps:
  - do: [{order: {actor: bot, move_to: [1200, 0, 0]}}, {order: {actor: stuck, move_to: [1200, 2000, 0]}}]
    seconds: 8
    expect: {bot.position: {near: [1200, 0, 0], within: 30}, stuck.position.z: 200}
    events: [{kind: order_ended, actor: bot, reason: done}, {kind: order_ended, actor: stuck, reason: unreachable}]
