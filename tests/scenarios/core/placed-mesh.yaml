name: A mesh is cover where it is placed, at its scale, and as it is turned
level:
  shapes:
    - {id: ground, box: {min: [-2000, -2000, -10], max: [2000, 2000, 0]}}
    - {id: small, mesh: {path: barrier.obj, position: [-900, 0, 0]}}
    - {id: large, mesh: {path: barrier.obj, scale: 2, position: [500, 170, 0], forward: [0, 1, 0]}}
actors:
  - {id: scout, position: [500, 0, 0], look: [0, 1, 0]}
  - {id: rookie, position: [-1000, 0, 0], look: [1, 0, 0]}
steps:
  - input: {scout: {presses: {cover: 1}}, rookie: {look_at: [-910, 0, 30], presses: {cover: 1}}}
    seconds: 1
    expect:
      scout.cover.phase: cover
      scout.cover.normal: [0, -1, 0]
      scout.cover.point.y: 150
      scout.cover.top_height: {near: 110, within: 2}
      rookie.cover.phase: normal
      rookie.cover.reason: too_low
  - input: {scout: {move: [1, 0, 0]}}
    seconds: 2
    expect: {scout.position.x: {min: 655, max: 670}, scout.cover.edge_left: true}
