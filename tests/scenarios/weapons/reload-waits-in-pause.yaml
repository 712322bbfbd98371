name: A reload waits while the game is paused, or the actor is in the pause menu
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  weapons:
    gun: {magazine_size: 5, reload_s: 1, primary: {}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [gun]}
steps:
  - {input: {hero: {presses: {fire: 1}}}, seconds: 0.3}
  - {input: {hero: {presses: {reload: 1}}}, seconds: 0.5}
  - {do: [{set_phase: paused}], seconds: 1, always: {hero.weapon.reload_left: 0.5}}
  - do: [{set_phase: in_game}, {request_state: {actor: hero, state: in_pause_menu}}]
    seconds: 1
    always: {hero.weapon.reload_left: 0.5}
  - do: [{request_state: {actor: hero, state: idle}}]
    seconds: 0.5
    expect: {hero.weapon.magazine: 5}
    events: [{kind: reload_finished, count: 1}]
