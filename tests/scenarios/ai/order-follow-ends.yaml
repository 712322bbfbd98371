name: A follower fights on the way, and is free once its leader is gone
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning:
  weapons: {rifle: {primary: {damage: 0.01}}}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
  - {id: hero, position: [0, 200, 0], team: blue}
  - {id: foe, position: [1000, 1500, 0], team: red}
steps:
  - do: [{order: {actor: bot, follow: hero}}]
    input: {hero: {move: [0.5, 0, 0]}}
    seconds: 8
    expect: {bot.position: {near: [2000, 200, 0], within: 850}}
    events: [{kind: damage, actor: bot}]
  - {do: [{despawn: hero}], events: [{kind: order_ended, reason: done}]}
