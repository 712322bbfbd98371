name: A claim cannot have seen a moment after it was fired
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {primary: {FireMode: full_auto, RoundsPerMinute: 600, MaxAmmo: 30, BaseDamage: 10}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun], shots: claimed}
  - {id: enemy, position: [1000, 0, 0], look: [1, 0, 0], team: red}
steps:
  - {seconds: 0.5}
  - {do: [{force_state: {actor: hero, state: dead}}], input: {enemy: {move: [0, 1, 0]}}, seconds: 0.2}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1000, 70, 0], target: enemy, seconds_ago: 0.24, seen_time: 0.716}}], events: [{kind: damage, count: 0}]}
