name: A head that cannot be lowered under the wall's top can be hit
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 85]}}
tuning:
  weapons: {gun: {primary: {damage: 10}}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
  - {id: foe, position: [1500, 0, 0], look: [-1, 0, 0], weapons: [gun]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {foe: {look_at: [170, 0, 97], aim: true}}
    seconds: 0.5
    expect: {hero.crouched: true, hero.cover.lower: {near: 15, within: 0.5}}
  - input: {foe: {presses: {fire: 1}}}
    events: [{kind: damage, target: hero, count: 1}]
