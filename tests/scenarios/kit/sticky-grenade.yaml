name: What does not bounce stays on a wall, and falls when the wall is gone
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [100, -300, 0], max: [140, 300, 260]}}
tuning: {weapons: {grenade: {primary: {bounce: 0}}}}
actors:
  - {id: hero, look: [1, 0, 0], position: [-300, 0, 0], weapons: [grenade]}
steps:
  - {input: {hero: {presses: {throw: 1}}}, seconds: 1, events: [{kind: projectile_bounced, resting: true, position.z: {min: 80}, count: 1}]}
  - {do: [{remove_shape: wall}], seconds: 1.6, events: [{kind: projectile_bounced, resting: false, count: 1}, {kind: exploded, position.z: {max: 10}, count: 1}]}
