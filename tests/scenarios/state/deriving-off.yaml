name: With deriving off, only the engine changes the state
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning: {state: {derive_states: false}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [rifle]}
steps:
  - input: {hero: {move: [1, 0, 0], crouch: true, fire: true}}
    seconds: 0.5
    always: {hero.state.current: idle}
    expect: {hero.state.tags: {has: State.Weapon.Firing}, hero.state.permitted: {not: {has: Action.Move.Sprint}}}
    events: [{kind: shot_fired}, {kind: state_changed, count: 0}]
  - do: [{request_state: {actor: hero, state: reloading}}]
    seconds: 0.3
    always: {hero.state.current: reloading}
    events: [{kind: shot_fired, count: 0}]
  - do: [{request_state: {actor: hero, state: idle}}, {set_tuning: {state: {derive_states: true}}}]
    seconds: 0.2
    expect: {hero.state.current: firing_firearm}
