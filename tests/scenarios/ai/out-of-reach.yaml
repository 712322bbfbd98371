name: A bot that cannot get near enough for its weapon fires from where it is
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [0, 4000, 0]}}
    - {id: beyond, box: {min: [1500, -4000, -20], max: [4000, 4000, 0]}}
tuning:
  state: {max_health: 100000}
actors:
  - {id: bot, position: [-1000, 0, 0], team: blue, weapons: [shotgun], ai: {}}
  - {id: foe, position: [2000, 0, 0], team: red}
steps:
  - {seconds: 10, expect: {bot.position: {near: [-30, 0, 0], within: 60}}, events: [{kind: shot_fired}]}
