name: A bot vaults a long low wall, and does not walk round it
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [400, -1500, 0], max: [440, 1500, 110]}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
steps:
  - do: [{order: {actor: bot, move_to: [900, 0, 0]}}]
    seconds: 4.5
    always: {bot.position.y: {near: 0, within: 50}}
    events: [{kind: vault_ready, from_sprint: false, count: 1}, {kind: order_ended, reason: done}]
  - do: [{set_tuning: {cover: {sprint_vault: true}}}, {order: {actor: bot, move_to: [0, 0, 0]}}]
    seconds: 4
    events: [{kind: vault_ready, from_sprint: true, count: 1}, {kind: order_ended, reason: done}]
