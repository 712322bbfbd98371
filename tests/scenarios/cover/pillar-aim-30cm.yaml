name: An aim steps out from a pillar of radius 30 cm until the shot is free
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: pillar, cylinder: {base: [230, 0, 0], radius: 30, height: 300}}
tuning:
  weapons: {gun: {primary: {damage: 10}}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [gun]}
  - {id: foe, position: [1500, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {aim: true, look_at: [1500, 0, 130]}}
    seconds: 1.5
    always: {hero.cover.phase: cover}
    expect: {hero.cover.aim_pose: {one_of: [edge_left, edge_right]}}
  - input: {hero: {presses: {fire: 1}}}
    events: [{kind: damage, target: foe, count: 1}]
  - input: {hero: {aim: false}}
    seconds: 1.2
    always: {hero.cover.phase: cover}
    expect: {hero.position: {near: [170, 0, 0], within: 8}}
