name: Claims of a slow mode and of a quick one have their own waits too
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning: {weapons: {rifle: {secondary: {rounds_per_minute: 20}}}}
actors:
  - {id: hero, look: [1, 0, 0], team: blue, weapons: [rifle, shotgun], shots: claimed}
steps:
  - {do: [{claim_shot: {actor: hero, trigger: secondary, origin: [0, 0, 120], direction: [1, 0, 0]}}], seconds: 0.8}
  - {do: [{claim_shot: {actor: hero, trigger: primary, origin: [0, 0, 120], direction: [1, 0, 0]}}], seconds: 0.3, events: [{kind: shot_rejected, reason: fire_rate, count: 1}]}
  - {do: [{claim_shot: {actor: hero, trigger: primary, origin: [0, 0, 120], direction: [1, 0, 0]}}], seconds: 1.4, events: [{kind: shot_fired, count: 1}]}
  - {do: [{claim_shot: {actor: hero, trigger: secondary, origin: [0, 0, 120], direction: [1, 0, 0]}}], seconds: 0.6, events: [{kind: shot_rejected, reason: fire_rate, count: 1}]}
  - {do: [{claim_shot: {actor: hero, trigger: secondary, origin: [0, 0, 120], direction: [1, 0, 0]}}], events: [{kind: shot_fired, count: 1}]}
  - {do: [{set_phase: paused}], seconds: 4}
  - {do: [{set_phase: in_game}], seconds: 0.5}
  - {do: [{claim_shot: {actor: hero, trigger: primary, origin: [0, 0, 120], direction: [1, 0, 0]}}], events: [{kind: shot_rejected, reason: fire_rate, count: 1}]}
