name: A claim meets cover where it stood when the shooter saw it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: door, box: {min: [500, -200, 0], max: [520, -100, 250]}}
actors:
  - {id: hero, weapons: [rifle], shots: claimed}
  - {id: enemy, position: [1000, 0, 0]}
steps:
  - {seconds: 0.5}
  # The door shuts the line from 0.2 s to 0.4 s of its way.
  - {do: [{move_shape: {id: door, velocity: [0, 500, 0]}}], seconds: 0.35}
  - do: &then_and_now
      - claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seconds_ago: 0.2}
      - claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy}
    events: [{kind: shot_fired, count: 2}, {kind: shot_confirmed, shot_id: 1}, {kind: shot_rejected, shot_id: 2, reason: occluded, reason_limit: 500}]
  - {seconds: 0.2}
  - do: [{claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy, seen_time: 0.89, seconds_ago: 0.1}}, {claim_shot: {actor: hero, origin: [0, 0, 100], direction: [1, 0, 0], target: enemy}}]
    seconds: 0.5
    events: [{kind: shot_rejected, shot_id: 3, reason: occluded}, {kind: shot_confirmed, shot_id: 4}]
  - {do: [{add_shape: {id: wall, box: {min: [700, -300, 0], max: [720, 300, 250]}}}], seconds: 0.1}
  - {do: *then_and_now, seconds: 0.5, events: [{kind: shot_confirmed, shot_id: 5}, {kind: shot_rejected, shot_id: 6, reason: occluded}]}
  - {do: [{remove_shape: wall}], seconds: 0.1}
  - {do: *then_and_now, events: [{kind: shot_rejected, shot_id: 7, reason: occluded}, {kind: shot_confirmed, shot_id: 8}]}
