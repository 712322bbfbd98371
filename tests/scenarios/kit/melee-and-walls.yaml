name: A blow reaches over low cover, and not through a high wall
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [100, -300, 0], max: [140, 300, 110]}}
actors:
  - {id: hero, look: [1, 0, 0], position: [68, 0, 0], weapons: [rifle, knife]}
  - {id: foe, position: [172, 0, 0]}
steps:
  - {input: {hero: {crouch: true}, foe: {crouch: true}}, seconds: 0.2}
  - {input: {hero: {presses: {melee: 1}}}, seconds: 0.3, expect: {foe.health: 50, hero.state.current: swing_melee}}
  - {input: {hero: {presses: {melee: 1}}}, seconds: 0.4, events: [{kind: fire_refused, slot: melee, reason: fire_rate, count: 1}]}
  - {do: [{add_shape: {id: top, box: {min: [100, -300, 110], max: [140, 300, 260]}}}], seconds: 0.1}
  - {input: {hero: {presses: {melee: 1}}}, seconds: 0.3, expect: {foe.health: 50}, events: [{kind: impact, weapon: knife, count: 1}]}
