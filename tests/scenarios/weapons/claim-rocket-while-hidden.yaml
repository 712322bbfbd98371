name: A hidden client cannot claim a rocket over its cover
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [100, -300, 0], max: [140, 300, 140]}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [launcher], shots: claimed}
  - {id: foe, team: red, position: [1200, 0, 0]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1, expect: {hero.crouched: true}}
  - {do: [{claim_shot: {actor: hero, origin: [70, 0, 148], direction: [1, 0, 0]}}], seconds: 1, expect: {foe.health: 100}, events: [{kind: shot_rejected, reason: occluded}]}
