name: The pose is chosen for the enemy under the crosshair, and not for a friend or the dead
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [60, -40, 0], max: [100, 400, 110]}}
    - {id: pillar, box: {min: [500, -55, 0], max: [530, -25, 250]}}
tuning:
  weapons:
    gun: {primary: {damage: 10}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], team: blue, weapons: [gun]}
  - {id: friend, position: [300, 0, 0], team: blue}
  - {id: foe, position: [800, 0, 0], team: red}
steps:
  - {input: {hero: {presses: {cover: 1}}}, seconds: 1}
  - input: {hero: {aim: true, camera: [28, 0, 160], look_at: [800, 0, 140]}}
    seconds: 1
    expect:
      hero.cover.aim_pose: over
      hero.cover.aim_clear: true
      hero.cover.aim_target.x: {near: 770, within: 3}
  - input: {hero: {presses: {fire: 1}}}
    events: [{kind: damage, target: foe, count: 1}]
  - do: [{apply_damage: {actor: foe, amount: 100}}]
    seconds: 0.1
    expect: {hero.cover.aim_target.x: {min: 2000}}
