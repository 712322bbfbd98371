name: A claim that starts on the face of a mesh wall does not pass it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, mesh: {path: sheet.obj, coordinates: unreal, scale: 100}}
tuning:
  weapons:
    gun: {primary: {FireMode: full_auto, RoundsPerMinute: 600, MaxAmmo: 30, BaseDamage: 10}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun], shots: claimed}
  - {id: enemy, position: [1000, 0, 0], look: [1, 0, 0], team: red}
steps:
  - {seconds: 0.5}
  - {do: [{claim_shot: {actor: hero, origin: [49.99999999, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0}}], expect: {enemy.health: 100}}
