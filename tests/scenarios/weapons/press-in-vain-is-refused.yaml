name: A press that loses to the other trigger, or has no mode, says why
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    plain: {primary: {fire_mode: full_auto}}
    double: {primary: {fire_mode: full_auto}, secondary: {fire_mode: single_shot}}
actors:
  - {id: hero, weapons: [plain]}
  - {id: other, position: [0, 500, 0], weapons: [double]}
steps:
  - input: {hero: {presses: {alt_fire: 1}}}
    events: [{kind: fire_refused, reason: not_permitted, count: 1}, {kind: shot_fired, count: 0}]
  - input: {other: {presses: {fire: 1, alt_fire: 1}}}
    events: [{kind: fire_refused, reason: fire_rate, count: 1}, {kind: shot_fired, trigger: primary, count: 1}]
