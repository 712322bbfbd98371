name: A burst outlasts its press, pauses, and stops with its ammo
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {primary: {fire_mode: burst, burst_rounds: 3, burst_pause_s: 0.5, max_ammo: 5}}
actors:
  - {id: hero, weapons: [gun]}
steps:
  - {input: {hero: {fire: true}}, events: [{kind: shot_fired, shot_id: 1, count: 1}]}
  - {input: {hero: {fire: false}}, seconds: 0.5, events: [{kind: shot_fired, count: 2}]}
  - {input: {hero: {fire: true}}, seconds: 0.5, events: [{kind: shot_fired, count: 0}, {kind: fire_refused, reason: fire_rate, reason_limit: 0.6, count: 1}]}
  - {input: {hero: {fire: false}}}
  - {input: {hero: {fire: true}}, seconds: 1, events: [{kind: shot_fired, count: 2}]}
  - {input: {hero: {fire: false}}}
  - {input: {hero: {fire: true}}, events: [{kind: fire_refused, reason: no_ammo, reason_value: 0, reason_limit: 1}]}
