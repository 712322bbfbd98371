name: There is no blind fire in the middle of a high wall
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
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
  - input: {hero: {fire: true}}
    seconds: 0.3
    always: {hero.cover.phase: cover, hero.cover.blind_fire: none}
    expect: {hero.cover.reason: too_high}
    events: [{kind: damage, count: 0}]
