name: The dead stay dead under another state, until idle is requested
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [rifle]}
steps:
  - do: [{apply_damage: {actor: hero, amount: 200}}]
  - do: [{force_state: {actor: hero, state: in_void_space}}, {check_action: {actor: hero, action: Action.Weapon.Fire}}]
    input: {hero: {fire: true, move: [1, 0, 0]}}
    seconds: 0.3
    always: {hero.state.current: in_void_space, hero.state.movement_blocked: true, hero.position.x: 0}
    events: [{kind: shot_fired, count: 0}, {kind: action_checked, result: blocked_dead}]
  - do: [{request_state: {actor: hero, state: walking}}]
    events: [{kind: state_change_denied, result: blocked_dead}]
  - do: [{restore_state: hero}, {request_state: {actor: hero, state: inspecting, priority: 100}}]
    seconds: 0.3
    always: {hero.state.current: inspecting, hero.health: 0, hero.position.x: 0}
    events: [{kind: shot_fired, count: 0}]
  - do: [{request_state: {actor: hero, state: idle}}]
    seconds: 0.3
    expect: {hero.health: 100, hero.state.force_depth: 0, hero.position.x: {min: 10}}
    events: [{kind: state_changed, cause: respawned, count: 1}, {kind: shot_fired}]
  # Health is what lets an actor walk about in a state that is forced over its death.
  - do:
      - {apply_damage: {actor: hero, amount: 200}}
      - {force_state: {actor: hero, state: in_void_space}}
      - {set_vitals: {actor: hero, health: 100}}
    seconds: 0.5
    expect: {hero.state.current: in_void_space, hero.velocity.x: 500}
