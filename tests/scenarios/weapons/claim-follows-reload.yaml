name: A client that reloads for reload_s after its last round may fire again
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {magazine_size: 3, reload_s: 1, primary: {FireMode: full_auto, MaxAmmo: 30}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun], shots: claimed}
  - {id: enemy, position: [1000, 0, 0], look: [1, 0, 0], team: red}
steps:
  - {seconds: 0.5}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0.15}}], seconds: 0.1}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0.15}}], seconds: 0.1}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0.15}}], seconds: 1.05}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0.15}}], events: [{kind: shot_rejected, count: 0}]}
