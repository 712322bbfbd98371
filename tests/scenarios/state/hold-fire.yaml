name: Nobody fires in a stagger, in photo mode or while loading, unless that rule is removed
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [rifle]}
steps:
  - do: [{force_state: {actor: hero, state: staggered}}]
    input: {hero: {fire: true}}
    seconds: 0.2
    events: [{kind: shot_fired, count: 0}]
  - {do: [{force_state: {actor: hero, state: in_photo_mode}}], seconds: 0.2, events: [{kind: shot_fired, count: 0}]}
  - {do: [{force_state: {actor: hero, state: loading}}], seconds: 0.2, events: [{kind: shot_fired, count: 0}]}
  - {do: [{request_state: {actor: hero, state: idle}}], seconds: 0.2, events: [{kind: shot_fired}]}
  - do:
      - set_tuning: {state: {rules: {no_gameplay_input: remove}}}
      - force_state: {actor: hero, state: staggered}
    seconds: 0.2
    events: [{kind: shot_fired}]
