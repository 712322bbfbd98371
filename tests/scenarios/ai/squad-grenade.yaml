name: A squad throws a grenade at one who stays hidden
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: low, box: {min: [1400, -200, 0], max: [1440, 200, 125]}}
tuning:
  weapons: {rifle: {primary: {damage: 0.01}}}
  ai: {squad: true, get_line_of_sight_position: false}
actors:
  - {id: bot, team: blue, weapons: [rifle, grenade], ai: {targets: [foe]}}
  - {id: foe, position: [1480, 0, 0], look: [-1, 0, 0], team: red}
steps:
  - input: {foe: {crouch: true}}
    seconds: 6
    events: [{kind: shot_fired, weapon: grenade, count: 1}, {kind: damage, target: foe, weapon: grenade, amount: {min: 40}}]
