name: One rejected claim with a wild id does not bar the rounds after it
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
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 5, shot_id: 1000000}}], seconds: 0.5}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0, shot_id: 1}}], events: [{kind: shot_rejected, count: 0}]}
  - {seconds: 0.5}
  - do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, shot_id: 9000000000000000}}]
    expect: {enemy.health: 90, hero.weapon.claims.last_shot_id: 1}
    events: [{kind: shot_rejected, reason: duplicate, count: 1}]
