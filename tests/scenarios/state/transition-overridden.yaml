name: A force or an override ends a transition and drops its queue
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - do:
      - {request_state: {actor: hero, state: interacting, seconds: 0.3}}
      - {request_state: {actor: hero, state: sitting}}
  - do: [{force_state: {actor: hero, state: staggered, reason: A grenade}}]
    seconds: 0.5
    always: {hero.state.current: staggered}
    events:
      - {kind: state_change_denied, state: sitting, count: 1}
      - {kind: force_pushed, state: staggered, previous: interacting, reason: A grenade}
  - do:
      - {restore_state: {actor: hero}}
      - {request_state: {actor: hero, state: inspecting, seconds: 0.3}}
      - {request_state: {actor: hero, state: sitting}}
      - {request_state: {actor: hero, state: in_puzzle, priority: 100}}
    seconds: 0.5
    always: {hero.state.current: in_puzzle, hero.state.force_depth: 0}
    events: [{kind: state_changed, to: interacting, cause: restored}]
