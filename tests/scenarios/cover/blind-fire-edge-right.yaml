name: Blind fire holds the muzzle round the right edge, and the body stays hidden
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 38, 250]}}
tuning:
  cover: {blind_fire: true}
  weapons: {gun: {primary: {damage: 10}}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [gun]}
  - {id: foe, position: [400, 60, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {camera: [-50, 70, 160], look_at: [400, 60, 120], fire: true}}
    seconds: 0.5
    always: {hero.position: {near: [170, 0, 0], within: 8}, hero.cover.aim_pose: none}
    expect: {hero.cover.blind_fire: edge_right, hero.cover.muzzle.y: {min: 38}}
    events: [{kind: damage, target: foe}]
