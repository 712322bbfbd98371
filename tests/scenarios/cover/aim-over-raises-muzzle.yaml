name: The muzzle rises to clear a high wall that is under the eyes
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 154]}}
tuning:
  weapons: {gun: {primary: {damage: 10}}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [gun]}
  - {id: foe, position: [1500, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {aim: true, look_at: [1500, 0, 155]}}
    seconds: 0.8
    expect:
      hero.cover.low: false
      hero.cover.aim_pose: over
      hero.cover.muzzle.z: {min: 154, max: 160.1}
  - input: {hero: {presses: {fire: 1}}}
    events: [{kind: damage, target: foe, count: 1}]
