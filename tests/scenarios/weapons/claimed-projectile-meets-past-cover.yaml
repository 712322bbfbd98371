name: A backdated projectile meets the door that stood there then
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: door, box: {min: [200, -100, 0], max: [210, 100, 250]}}
tuning:
  weapons:
    gun: {primary: {FireType: projectile, projectile_speed_cm_s: 3000, BaseDamage: 10}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun], shots: claimed}
  - {id: enemy, position: [300, 0, 0], look: [1, 0, 0], team: red}
steps:
  - {seconds: 0.5}
  - {do: [{remove_shape: door}], ticks: 2}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], seconds_ago: 0.24}}], seconds: 0.5, events: [{kind: damage, count: 0}]}
