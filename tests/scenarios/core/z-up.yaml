name: In z_up, an actor that looks along +Y has +X on its right
coordinates: z_up
level:
  shapes:
    - {id: ground, box: {min: [-20, -20, -1], max: [20, 20, 0]}}
    - {id: barrier, box: {min: [-2, 1.5, 0], max: [2, 1.9, 1.1]}}
actors:
  - {id: scout, position: [0, 0, 0]}
steps:
  - input: {scout: {presses: {cover: 1}}}
    seconds: 1
    expect:
      scout.cover.phase: cover
      scout.cover.normal: [0, -1, 0]
      scout.cover.top_height: {near: 1.1, within: 0.02}
  - input: {scout: {move: [1, 0, 0]}}
    seconds: 2
    expect:
      scout.position: {near: [1.62, 1.18, 0], within: 0.1}
      scout.cover.edge_right: true
      scout.cover.edge_left: false
