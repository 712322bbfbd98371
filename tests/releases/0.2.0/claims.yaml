name: With a past that a claim is judged on
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2000, -1000, -20], max: [2000, 1000, 0]}}
    - {id: door, box: {min: [500, -300, 0], max: [520, -200, 250]}}
actors:
  - {id: hero, weapons: [rifle], shots: claimed}
  - {id: enemy, position: [1000, 0, 0]}
steps:
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy}}], seconds: 0.5}
  - {do: [{add_shape: {id: wall, box: {min: [700, -300, 0], max: [720, 300, 250]}}}], seconds: 0.1}
  # The wall was not there yet when this was fired.
  - do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0.2}}]
    events: [{kind: shot_confirmed, shot_id: 2, count: 1}]
