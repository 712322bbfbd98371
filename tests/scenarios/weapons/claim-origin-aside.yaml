name: An origin may lead the body along the line of fire, and only a little aside
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: hero, look: [1, 0, 0], team: blue, weapons: [rifle, shotgun], shots: claimed}
  - {id: foe, team: red, position: [1200, 0, 0]}
steps:
  - {seconds: 0.3}
  - {do: [{claim_shot: {actor: hero, origin: [125, 0, 120], direction: [1, 0, 0], target: foe}}], seconds: 0.2, events: [{kind: shot_confirmed, count: 1}]}
  - {do: [{claim_shot: {actor: hero, origin: [0, 55, 120], direction: [1200, -55, 0], target: foe}}], seconds: 0.2, events: [{kind: shot_confirmed, count: 1}]}
  - {do: [{claim_shot: {actor: hero, origin: [0, 70, 120], direction: [1200, -70, 0], target: foe}}], seconds: 0.2, events: [{kind: shot_rejected, reason: bad_origin, reason_limit: 30, count: 1}]}
