name: A bot in a squad runs from a grenade, and another does not
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning:
  weapons: {rifle: {primary: {damage: 0.01}}}
  profiles: {squad: {ai: {squad: true}}}
actors:
  - {id: bot, position: [0, 80, 0], team: blue, profile: squad, ai: {}}
  - {id: loner, position: [0, -80, 0], team: blue, ai: {}}
  - {id: foe, position: [1200, 0, 0], team: red, weapons: [grenade]}
steps:
  - {input: {foe: {look_at: [0, 0, 400], presses: {throw: 1}}}, seconds: 1, expect: {bot.ai.reason: evading}}
  - {seconds: 2, expect: {bot.health: 100, loner.health: {max: 60}}}
