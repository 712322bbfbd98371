name: A throw over cover can be claimed whether or not the grenade is in hand
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [100, -1300, 0], max: [140, 1300, 190]}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [grenade], shots: claimed}
  - {id: both, position: [0, 500, 0], look: [1, 0, 0], weapons: [rifle, grenade], shots: claimed}
steps:
  - {input: {hero: {presses: {cover: 1}}, both: {presses: {cover: 1}}}, seconds: 1}
  - {input: {hero: {throw: true}, both: {throw: true}}, seconds: 0.5}
  - {do: [{claim_shot: {actor: hero, weapon: grenade, origin: [98, 0, 205], direction: [1, 0, 0]}}, {claim_shot: {actor: both, weapon: grenade, origin: [98, 500, 205], direction: [1, 0, 0]}}], events: [{kind: shot_rejected, count: 0}]}
