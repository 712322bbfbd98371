name: A blow cannot be dated back to before the rounds that it would have held up
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [rifle, knife], shots: claimed}
steps:
  - {seconds: 0.5}
  - {do: [{claim_shot: {actor: hero, origin: [0, 0, 120], direction: [1, 0, 0], seconds_ago: 0.1}}, {claim_shot: {actor: hero, origin: [0, 0, 120], direction: [1, 0, 0]}}, {claim_shot: {actor: hero, weapon: knife, origin: [0, 0, 120], direction: [1, 0, 0], seconds_ago: 0.24}}], events: [{kind: shot_rejected, count: 1}]}
