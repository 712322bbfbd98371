name: Requests wait for a transition, and are judged in their turn
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - do:
      - {request_state: {actor: hero, state: interacting, requester: Door, seconds: 0.5}}
      - {request_state: {actor: hero, state: sitting, requester: Chair, seconds: 0.5}}
      - {request_state: {actor: hero, state: sprinting, requester: Legs}}
      - {request_state: {actor: hero, state: idle, requester: Chair}}
    seconds: 0.45
    always: {hero.state.current: interacting}
    events: [{kind: state_change_denied, result: blocked_current_state, count: 3}]
  - seconds: 0.5
    expect: {hero.state.current: sitting}
    events: [{kind: state_changed, to: sitting, cause: requested, count: 1}]
  - seconds: 0.1
    expect: {hero.state.current: idle}
    events:
      - {kind: state_change_denied, state: sprinting, requester: Legs, count: 1}
      - {kind: state_changed, count: 1}
