name: A bot that rises from cover misses at first too, however far off its target is
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [340, -150, 0], max: [380, 150, 125]}}
  cover_nodes:
    - {id: post, position: [300, 0, 0], forward: [1, 0, 0]}
tuning:
  ai: {hide_min_s: 2, hide_max_s: 2, aim_settle_s: 1}
actors:
  - {id: bot, position: [300, 0, 0], team: blue, weapons: [rifle], ai: {}}
  - {id: foe, position: [2500, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {seconds: 2.4, events: [{kind: shot_fired}, {kind: damage, count: 0}]}
  - {seconds: 1.6, events: [{kind: damage}]}
