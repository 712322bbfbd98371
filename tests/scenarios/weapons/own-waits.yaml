name: A slow mode holds up the others for a second, and itself for its whole wait
level:
  shapes:
    - {id: floor, box: {min: [-4000, -4000, -20], max: [4000, 4000, 0]}}
tuning: {weapons: {rifle: {secondary: {rounds_per_minute: 20}}}}
actors:
  - {id: hero, look: [1, 0, 0], weapons: [rifle]}
steps:
  - {input: {hero: {presses: {alt_fire: 1}}}, seconds: 0.1}
  - {input: {hero: {fire: true}}, seconds: 0.85, events: [{kind: shot_fired, count: 0}]}
  - {seconds: 1, events: [{kind: shot_fired, count: 10}]}
  - {input: {hero: {fire: false}}, seconds: 0.5}
  - {input: {hero: {presses: {alt_fire: 1}}}, seconds: 0.6, events: [{kind: fire_refused, reason: fire_rate, count: 1}]}
  - {input: {hero: {presses: {alt_fire: 1}}}, events: [{kind: shot_fired, count: 1}]}
  - {do: [{set_phase: paused}], seconds: 4}
  - {do: [{set_phase: in_game}], input: {hero: {fire: true}}, seconds: 0.9, events: [{kind: shot_fired, count: 0}]}
