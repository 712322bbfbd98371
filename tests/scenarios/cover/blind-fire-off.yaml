name: With blind fire off, a shot without an aim stays behind the wall
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 125]}}
tuning:
  cover: {blind_fire: false}
  weapons: {gun: {primary: {damage: 10}}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [gun]}
  - {id: foe, position: [400, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {camera: [-50, 0, 180], look_at: [400, 0, 140], fire: true}}
    seconds: 0.3
    always: {hero.cover.blind_fire: none}
    events: [{kind: damage, count: 0}]
