name: One bot of a squad goes round a hidden target
tick_rate: 30
level:
  shapes:
    - {id: floor, box: {min: [-2500, -2000, -20], max: [2500, 2000, 0]}}
    - {id: low, box: {min: [1400, -200, 0], max: [1440, 200, 125]}}
tuning: {weapons: {rifle: {primary: {damage: 0.01}}}, ai: {squad: true}}
actors:
  - {id: one, position: [0, 100, 0], team: blue, weapons: [rifle], ai: {targets: [foe]}}
  - {id: two, position: [0, -100, 0], team: blue, weapons: [rifle], ai: {targets: [foe]}}
  - {id: foe, position: [1480, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - {input: {foe: {crouch: true}}, seconds: 2.5, expect: {one.ai.reason: flanking}}
  - {seconds: 8, events: [{kind: damage, actor: one}]}
