name: A reload that ended under a forced state does not come back with restore_state
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {magazine_size: 5, reload_s: 0.5, primary: {}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [gun]}
steps:
  - {input: {hero: {presses: {fire: 1}}}, seconds: 0.3}
  - {input: {hero: {presses: {reload: 1}}}, seconds: 0.2, expect: {hero.state.current: reloading}}
  - {do: [{force_state: {actor: hero, state: custom_action}}], seconds: 1, events: [{kind: reload_finished}]}
  - do: [{restore_state: hero}]
    input: {hero: {presses: {fire: 1}}}
    events: [{kind: shot_fired, count: 1}, {kind: state_changed, to: reloading, count: 0}]
