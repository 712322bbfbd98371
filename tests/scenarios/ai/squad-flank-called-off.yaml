name: A node that the host reserves ends a flank
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: low, box: {min: [1400, -200, 0], max: [1440, 200, 125]}}
    - {id: wall, box: {min: [-660, -150, 0], max: [-620, 150, 110]}}
tuning:
  weapons: {rifle: {primary: {damage: 0.01}}}
  ai: {squad: true}
actors:
  - {id: one, position: [0, 100, 0], team: blue, weapons: [rifle], ai: {targets: [foe]}}
  - {id: two, position: [0, -100, 0], team: blue, weapons: [rifle], ai: {targets: [foe]}}
  - {id: foe, position: [1480, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {input: {foe: {crouch: true}}, seconds: 2.4, expect: {one.ai.reason: flanking}}
  - {do: [{add_cover_node: {id: post, position: [-700, 0, 0], forward: [1, 0, 0]}}, {reserve_node: {actor: one, node: post}}], seconds: 1, expect: {one.ai.node: post}}
