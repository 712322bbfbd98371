name: A patrol does not stop for an enemy that its weapon cannot fight
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
actors:
  - {id: bot, team: blue, weapons: [shotgun], ai: {}}
  - {id: foe, position: [0, 3000, 0], team: red, profile: tough}
tuning: {profiles: {tough: {state: {max_health: 5000}}}}
steps:
  - {do: [{order: {actor: bot, patrol: [[1000, 0, 0],[-1000, 0, 0]]}}], seconds: 10, events: [{kind: shot_fired, count: 0}], expect: {bot.ai.activity: moving}}
