name: A client cannot skip shot ids to pick its pattern, but lost claims do no harm
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {primary: {pellets: 2, rounds_per_minute: 600}}
actors:
  - {id: hero, weapons: [gun], shots: claimed}
steps:
  - {seconds: 0.5}
  - do: [{claim_shot: {actor: hero, origin: [0, 0, 100], pellets: &both [&ahead {direction: [1, 0, 0]}, *ahead], shot_id: 500}}]
    seconds: 3
    events: [{kind: shot_rejected, reason: bad_spread, reason_value: 500, reason_limit: {max: 22}}]
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], pellets: *both, shot_id: 30}}], seconds: 0.2, events: [{kind: shot_fired, count: 1}]}
  # One pellet has no pattern, and may have any id. That does not clear the way for a pattern.
  - do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], shot_id: 499}}]
    seconds: 0.2
    events: [{kind: shot_fired, count: 1}]
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 100], pellets: *both, shot_id: 500}}], events: [{kind: shot_rejected, reason: bad_spread}]}
