name: A weapon takes time to draw, except at the spawn
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning: {weapons: {rifle: {equip_s: 0.5}}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [rifle, pistol]}
  - {id: remote, position: [0, 900, 0], weapons: [pistol, rifle], shots: claimed}
steps:
  - {input: {hero: {presses: {fire: 1}}}, seconds: 0.2, events: [{kind: shot_fired, count: 1}]}
  - {do: [{equip: {actor: hero, weapon: pistol}}, {equip: {actor: hero, weapon: rifle}}, {equip: {actor: remote, weapon: rifle}}], input: {hero: {fire: true}}, seconds: 0.45, events: [{kind: shot_fired, count: 0}]}
  - {do: [{claim_shot: {actor: remote, origin: [0, 900, 120], direction: [1, 0, 0]}}], seconds: 0.1, events: [{kind: shot_fired, actor: hero, count: 1}, {kind: shot_rejected, reason: not_permitted, count: 1}]}
  - {do: [{claim_shot: {actor: remote, origin: [0, 900, 120], direction: [1, 0, 0]}}], events: [{kind: shot_fired, actor: remote, count: 1}]}
