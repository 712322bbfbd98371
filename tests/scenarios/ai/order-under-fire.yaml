name: A bot that is hit on its way takes cover for a moment, and then goes on
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [700, 200, 0], max: [1100, 240, 110]}}
tuning:
  weapons: {rifle: {primary: {damage: 0.01}}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
  - {id: foe, position: [900, 1800, 0], look: [0, -1, 0], team: red}
steps:
  - do: [{add_cover_node: {id: post, position: [900, 165, 0], forward: [0, 1, 0]}}, {order: {actor: bot, move_to: [2000, 0, 0]}}]
    seconds: 2
  - do: [{apply_damage: {actor: bot, amount: 30, instigator: foe}}]
    seconds: 2
    expect: {bot.ai.node: post, bot.ai.reason: under_fire}
  - {seconds: 7, events: [{kind: order_ended, reason: done}]}
