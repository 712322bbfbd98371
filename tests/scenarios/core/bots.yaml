name: A bot fires at an enemy that it can see, until a player takes over
level:
  shapes:
    - {id: ground, box: {min: [-2000, -2000, -10], max: [2000, 2000, 0]}}
    - {id: screen, box: {min: [400, -1500, 0], max: [420, 1500, 300]}}
tuning:
  weapons:
    stinger: {primary: {FireType: hitscan, FireMode: full_auto, RoundsPerMinute: 300, MaxAmmo: 99, BaseDamage: 2, MaxRange: 5000}}
actors:
  - {id: sentry, position: [0, 0, 0], look: [1, 0, 0], team: amber, weapons: [stinger], ai: {targets: []}}
  - {id: friend, position: [0, 400, 0], team: amber}
  - {id: scout, position: [900, 0, 0], team: green}
steps:
  - seconds: 1
    always: {sentry.ai.activity: idle}
    events: [{kind: shot_fired, count: 0}]
  - do: [{remove_shape: screen}]
    seconds: 2
    expect: {sentry.ai.activity: attacking, sentry.ai.target: scout, friend.health: 100}
    events: [{kind: damage, actor: sentry, target: scout}]
  - do: [{set_control: {actor: sentry}}]
    seconds: 1
    events: [{kind: shot_fired, count: 0}]
