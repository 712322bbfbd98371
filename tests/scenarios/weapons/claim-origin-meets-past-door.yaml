name: A claim does not pass a door that was shut when it was fired and seen
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: door, box: {min: [50, -200, 0], max: [60, 200, 250]}}
tuning:
  weapons:
    gun: {primary: {FireMode: full_auto, RoundsPerMinute: 600, MaxAmmo: 30, BaseDamage: 10}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun], shots: claimed}
  - {id: enemy, position: [1000, 0, 0], look: [1, 0, 0], team: red}
steps:
  - {seconds: 0.5}
  - {do: [{remove_shape: door}], ticks: 2}
  - {do: [{claim_shot: {actor: hero, origin: [70, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0.2}}], expect: {enemy.health: 100}}
