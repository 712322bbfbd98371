name: A shape is cover from when it is added, carries its cover along, and is no obstacle once removed
level:
  shapes:
    - {id: ground, box: {min: [-2000, -2000, -10], max: [2000, 2000, 0]}}
actors:
  - {id: scout, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {scout: {presses: {cover: 1}}}
    seconds: 0.5
    always: {scout.cover.phase: normal}
  - do: [{add_shape: {id: cart, box: {center: [170, 0, 100], size: [40, 400, 200]}}}]
    input: {scout: {presses: {cover: 1}}}
    seconds: 1
    expect: {scout.cover.phase: cover, scout.position.x: {near: 118, within: 3}}
  - do: [{move_shape: {id: cart, velocity: [30, 0, 0]}}]
    seconds: 2
    always: {scout.cover.phase: cover}
    expect: {scout.position.x: {near: 178, within: 8}}
  - do: [{move_shape: {id: cart, position: [700, 0, 100], velocity: [0, 0, 0]}}]
    expect: {scout.cover.phase: normal}
    events: [{kind: cover_left, count: 1}]
  - input: {scout: {move: [1, 0, 0]}}
    seconds: 2
    expect: {scout.position.x: {min: 645, max: 651}}
  - do: [{remove_shape: cart}]
    seconds: 1
    expect: {scout.position.x: {min: 1000}}
