name: A claimed rocket hits the one who stood a metre before it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {primary: {FireType: projectile, projectile_speed_cm_s: 3000, BaseDamage: 10}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun], shots: claimed}
  - {id: enemy, position: [100, 0, 0], look: [1, 0, 0], team: red}
steps:
  - {seconds: 0.5}
  - {input: {enemy: {move: [0, 1, 0]}}, seconds: 0.2}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], seconds_ago: 0.24}}], seconds: 0.5, events: [{kind: damage, count: 1}]}
