name: Of a squad of two, one keeps a hidden target down while the other goes round
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: low, box: {min: [1400, -200, 0], max: [1440, 200, 125]}}
tuning:
  weapons: {rifle: {primary: {damage: 0.01}}}
  ai: {squad: true}
actors:
  - {id: one, position: [0, 100, 0], team: blue, weapons: [rifle], ai: {targets: [foe]}}
  - {id: two, position: [0, -100, 0], team: blue, weapons: [rifle], ai: {targets: [foe]}}
  - {id: foe, position: [1480, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - input: {foe: {crouch: true}}
    seconds: 2.4
    expect: {one.ai.reason: flanking, two.ai.reason: covering_fire}
    events: [{kind: damage, count: 0}]
  - {seconds: 6, events: [{kind: shot_fired, actor: two}, {kind: damage, actor: one}]}
