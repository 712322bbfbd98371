name: One who cannot be seen over low cover hits only in blind fire
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [100, -300, 0], max: [140, 300, 140]}}
tuning: {cover: {blind_fire: true}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [rifle], shots: claimed}
  - {id: foe, team: red, position: [1200, 0, 0]}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1, expect: {hero.crouched: true}}
  - {do: [{claim_shot: {actor: hero, origin: [70, 0, 148], direction: [1, 0, 0], target: foe}}], seconds: 0.2, events: [{kind: shot_rejected, reason: occluded, count: 1}]}
  - {input: {hero: {fire: true}}, seconds: 0.1, expect: {hero.cover.blind_fire: over}}
  - {do: [{claim_shot: {actor: hero, origin: [98, 0, 155], direction: [1, 0, 0], target: foe}}], seconds: 0.2, events: [{kind: shot_confirmed, count: 1}]}
  - {do: [{claim_shot: {actor: hero, origin: [98, 0, 200], direction: [1100, 0, -80], target: foe}}], seconds: 0.2, events: [{kind: shot_rejected, reason: bad_origin, count: 1}]}
