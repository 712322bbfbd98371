name: A turn of 65 degrees is followed with the camera away only if max_bend_deg allows it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - id: wall
      hull:
        points: [[60, -500, 0], [60, 200, 0], [513.15, 411.31, 0], [900, -500, 0],
          [60, -500, 250], [60, 200, 250], [513.15, 411.31, 250], [900, -500, 250]]
tuning:
  cover: {max_turn_deg: 120}
  profiles: {supple: {cover: {max_bend_deg: 70}}}
actors:
  - {id: stiff, position: [0, 0, 0], look: [1, 0, 0]}
  - {id: supple, position: [0, -100, 0], look: [1, 0, 0], profile: supple}
steps:
  - {input: {stiff: {move: [1, 0, 0]}, supple: {move: [1, 0, 0]}}, seconds: 0.5}
  - input:
      stiff: {move: [0.3, 1, 0], look: [-1, 0.1, 0]}
      supple: {move: [0.5, 0.8, 0], look: [-1, 0.1, 0]}
    seconds: 2.5
    always: {supple.cover.phase: cover}
    expect: {stiff.cover.phase: normal, supple.cover.normal.y: {min: 0.9}}
