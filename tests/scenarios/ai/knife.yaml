name: A bot whose gun is empty goes in with its knife
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning:
  weapons: {rifle: {primary: {max_ammo: 1}}}
actors:
  - {id: bot, team: blue, weapons: [rifle, knife], ai: {}}
  - {id: foe, position: [1200, 0, 0], team: red}
steps:
  - {seconds: 8, events: [{kind: killed, actor: bot, weapon: knife}]}
