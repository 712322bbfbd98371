name: A bot that is refused a vault walks round
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: wall, box: {min: [400, -500, 0], max: [440, 500, 110]}}
tuning:
  state: {rules: {never: {actions: [Action.Traversal.Vault], blocked_tags: [State.Cover]}}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
steps:
  - do: [{order: {actor: bot, move_to: [900, 0, 0]}}]
    seconds: 9
    events: [{kind: vault_ready, count: 0}, {kind: order_ended, reason: done}]
