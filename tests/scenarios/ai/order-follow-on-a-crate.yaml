name: A follower waits beside the crate that its leader stands on
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
    - {id: crate, box: {min: [1400, -100, 0], max: [1600, 100, 120]}}
actors:
  - {id: bot, team: blue, ai: {}}
  - {id: hero, position: [1500, 0, 120], team: blue}
steps:
  - {do: [{order: {actor: bot, follow: hero}}], seconds: 8, expect: {bot.position: {near: [1500, 0, 0], within: 300}}, events: [{kind: order_ended, count: 0}]}
