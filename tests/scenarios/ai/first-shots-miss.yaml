name: A bot gives a new target time, and misses it at first
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning:
  ai: {aim_error_deg: 0, aim_settle_s: 1}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
  - {id: foe, position: [1000, 0, 0], team: red}
steps:
  - {seconds: 0.45, events: [{kind: shot_fired, count: 0}]}
  - {seconds: 0.55, events: [{kind: shot_fired}, {kind: damage, count: 0}]}
  - {seconds: 0.6, events: [{kind: damage}]}
