name: Transitions are logged on request, and a missing requester always is
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {do: [{request_state: {actor: hero, state: sitting, requester: Chair}}], events: [{kind: log, count: 0}]}
  - do: [{request_state: {actor: hero, state: idle}}]
    expect: {hero.state.current: idle}
    events: [{kind: log, warning: true, message: the request for idle names no requester, count: 1}]
  - do:
      - {set_tuning: {state: {log_transitions: true}}}
      - {force_state: {actor: hero, state: staggered, reason: by a grenade}}
    events: [{kind: log, warning: false, message: "state: idle > staggered, forced by a grenade", count: 1}]
