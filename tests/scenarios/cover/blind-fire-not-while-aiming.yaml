name: An aimed shot from cover is not blind, and has no added spread
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 125]}}
tuning:
  cover: {blind_fire: true}
  weapons: {gun: {primary: {damage: 10}}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [gun]}
  - {id: foe, position: [1500, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {input: {hero: {aim: true, look_at: [1500, 0, 140]}}, seconds: 0.5}
  - input: {hero: {presses: {fire: 1}}}
    seconds: 0.1
    always: {hero.cover.blind_fire: none, hero.cover.aim_pose: over}
    events: [{kind: shot_fired, spread: 0, count: 1}, {kind: damage, target: foe, count: 1}]
