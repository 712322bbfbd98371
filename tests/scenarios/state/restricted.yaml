name: Peeking keeps an actor in its hiding place, and crawling and crouching keep it down
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - do:
      - {set_flag: {actor: hero, tag: State.Hiding.Locker}}
      - {request_state: {actor: hero, state: hiding}}
      - {request_state: {actor: hero, state: peeking}}
    input: {hero: {move: [1, 0, 0]}}
    seconds: 0.3
    always: {hero.state.current: peeking, hero.position.x: 0, hero.state.movement.free_look: limited}
  - do:
      - {clear_flag: {actor: hero, tag: State.Hiding.Locker}}
      - {set_flag: {actor: hero, tag: State.Hiding.InShadow}}
    seconds: 0.5
    expect: {hero.velocity.x: 250}
  - {do: [{request_state: {actor: hero, state: crawling}}], seconds: 0.5, expect: {hero.crouched: true, hero.velocity.x: 200}}
  - {do: [{request_state: {actor: hero, state: crouching}}], seconds: 0.5, always: {hero.crouched: true, hero.velocity.x: 200}}
  - {do: [{request_state: {actor: hero, state: sitting}}], seconds: 0.3, expect: {hero.crouched: false, hero.velocity.x: 0}}
  - {do: [{request_state: {actor: hero, state: idle}}], seconds: 0.5, expect: {hero.crouched: false, hero.velocity.x: 500}}
  - do: [{request_state: {actor: hero, state: pushing_object}}]
    seconds: 0.5
    expect: {hero.state.movement_restricted: true, hero.velocity.x: 200}
  # A tuning's own figure does not come on top of the built-in one.
  - do: [{set_tuning: {state: {states: {pushing_object: {movement: {speed_multiplier: 0.4}}}}}}]
    seconds: 0.5
    expect: {hero.velocity.x: 200}
