name: The kind of hiding place decides how the actor moves
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - do: [{request_state: {actor: hero, state: hiding}}]
    input: {hero: {move: [1, 0, 0], sprint: true}}
    seconds: 0.3
    always: {hero.position.x: {near: 0, within: 0.1}, hero.state.movement.free_look: fixed}
  - do: [{set_flag: {actor: hero, tag: State.Hiding.BehindCover}}]
    seconds: 0.3
    always: {hero.position.x: {near: 0, within: 0.1}, hero.state.movement.free_look: limited}
  - do:
      - {clear_flag: {actor: hero, tag: State.Hiding.BehindCover}}
      - {set_flag: {actor: hero, tag: State.Hiding.InShadow}}
    seconds: 0.5
    expect: {hero.velocity.x: {near: 250, within: 1}, hero.crouched: false, hero.state.movement.free_look: free}
  - do:
      - {clear_flag: {actor: hero, tag: State.Hiding.InShadow}}
      - {set_flag: {actor: hero, tag: State.Hiding.TallGrass}}
    seconds: 0.5
    expect: {hero.velocity.x: {near: 200, within: 1}, hero.crouched: true, hero.state.movement.must_crouch: true}
  - do: [{request_state: {actor: hero, state: holding_breath}}]
    seconds: 0.5
    expect: {hero.state.current: holding_breath, hero.velocity.x: {near: 0, within: 0.1}, hero.crouched: true}
  - {do: [{request_state: {actor: hero, state: idle}}], seconds: 0.7, expect: {hero.state.current: sprinting}}
