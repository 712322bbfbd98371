name: A bot closes to its preferred range, and backs off to it
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning:
  weapons: {rifle: {primary: {damage: 0.01}}}
  ai: {preferred_range_cm: 1200}
actors:
  - {id: bot, team: blue, weapons: [rifle], ai: {}}
  - {id: foe, position: [3000, 0, 0], team: red}
steps:
  - {seconds: 1.5, expect: {bot.ai.reason: closing}, events: [{kind: shot_fired, count: 0}]}
  - {seconds: 5, expect: {bot.position: {near: [1850, 0, 0], within: 100}}, events: [{kind: damage}]}
  - {do: [{teleport: {actor: foe, position: [2200, 0, 0]}}], seconds: 5, expect: {bot.position: {not: {near: [2200, 0, 0], within: 840}}}}
