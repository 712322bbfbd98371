name: A bot stays on a moving platform
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: cart, box: {min: [-150, -150, 10], max: [150, 150, 30]}, velocity: [0, 100, 0]}
    - {id: screen, box: {min: [600, -3000, 0], max: [640, 3000, 300]}}
tuning:
  weapons: {rifle: {primary: {damage: 0.01}}}
actors:
  - {id: bot, position: [0, 0, 30], team: blue, weapons: [rifle], ai: {targets: [foe]}}
  - {id: foe, position: [1500, 0, 0], team: red}
steps:
  - {seconds: 8, always: {bot.position.z: {near: 30, within: 1}}, expect: {bot.position: {near: [0, 800, 30], within: 60}}}
