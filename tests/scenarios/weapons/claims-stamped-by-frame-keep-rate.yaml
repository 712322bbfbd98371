name: A client at 144 frames a second that stamps rounds with the frame fires its full rate
tick_rate: 144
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
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0}}], ticks: 15, events: [{kind: shot_rejected, count: 0}]}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0}}], ticks: 14, events: [{kind: shot_rejected, count: 0}]}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0}}], ticks: 15, events: [{kind: shot_rejected, count: 0}]}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0}}], ticks: 14, events: [{kind: shot_rejected, count: 0}]}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0}}], ticks: 14, events: [{kind: shot_rejected, count: 0}]}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0}}], ticks: 15, events: [{kind: shot_rejected, count: 0}]}
