name: Asking about a request gives its answer and changes nothing
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
tuning:
  state:
    transition_delay_s: 0.5
    rules:
      locked: {requesters: [Door], required_tags: [Key], reason: It is locked.}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - do:
      - {can_transition_to: {actor: hero, state: sitting}}
      - {can_transition_to: {actor: hero, state: interacting, requester: Door.Vault}}
    expect: {hero.state.current: idle}
    events:
      - {kind: transition_checked, state: sitting, result: permitted, reason: ""}
      - {kind: transition_checked, state: interacting, result: blocked_custom, reason: It is locked. (needs Key)}
      - {kind: state_change_requested, count: 0}
      - {kind: state_change_denied, count: 0}
  - do:
      - {request_state: {actor: hero, state: sitting}}
      - {can_transition_to: {actor: hero, state: idle}}
      - {can_transition_to: {actor: hero, state: sprinting, priority: 50}}
      - {can_transition_to: {actor: hero, state: climbing, priority: 100}}
    expect: {hero.state.current: sitting}
    events:
      - {kind: transition_checked, state: idle, result: blocked_cooldown}
      - {kind: transition_checked, state: sprinting, result: blocked_current_state}
      - {kind: transition_checked, state: climbing, result: permitted}
