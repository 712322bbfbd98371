name: A hit does not tell a bot where its shooter has teleported to since
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: screen, box: {min: [-1500, 600, 0], max: [300, 640, 400]}}
tuning: {weapons: {slow: {primary: {fire_type: projectile, projectile_speed_cm_s: 1000, damage: 5}}}}
actors:
  - {id: bot, look: [1, 0, 0], team: blue, ai: {}}
  - {id: foe, position: [1500, 0, 0], look: [-1, 0, 0], team: red, weapons: [slow]}
steps:
  - {input: {foe: {fire: true}}, seconds: 0.1}
  - {input: {foe: {fire: false}}, seconds: 0.7}
  - {do: [{teleport: {actor: foe, position: [-800, 1500, 0]}}], seconds: 1, always: {bot.ai.look.x: {min: 0}}, events: [{kind: damage, target: bot}]}
