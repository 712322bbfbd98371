name: Blind fire lifts the muzzle over low cover, with more spread, and the pose outlasts the trigger, at 20 Hz
tick_rate: 20
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 125]}}
tuning:
  cover: {blind_fire: true}
  weapons: {gun: {primary: {damage: 10}}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [gun]}
  - {id: foe, position: [400, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {camera: [-50, 0, 180], look_at: [400, 0, 140]}}
    expect: {hero.cover.blind_fire: none}
  - input: {hero: {fire: true}}
    seconds: 0.1
    always: {hero.crouched: true}
    expect: {hero.cover.blind_fire: over, hero.cover.muzzle.z: {min: 125}}
    events:
      - {kind: shot_fired, spread: {near: 5, within: 0.01}}
      - {kind: damage, target: foe}
  - input: {hero: {fire: false}}
    seconds: 0.2
    always: {hero.cover.blind_fire: over, hero.crouched: true}
  - {seconds: 0.2, expect: {hero.cover.blind_fire: none}}
