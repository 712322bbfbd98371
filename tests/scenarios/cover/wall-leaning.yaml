name: A lean of 20 degrees is cover, either way, and one of 35 is not
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - id: back
      hull:
        points:
          - [200, -300, 0]
          - [200, 300, 0]
          - [291, -300, 250]
          - [291, 300, 250]
          - [400, -300, 0]
          - [400, 300, 0]
    - id: over
      hull:
        points:
          - [260, 700, 0]
          - [260, 1300, 0]
          - [169, 700, 250]
          - [169, 1300, 250]
          - [400, 700, 0]
          - [400, 1300, 0]
    - id: slope
      hull:
        points:
          - [150, -1300, 0]
          - [150, -700, 0]
          - [325, -1300, 250]
          - [325, -700, 250]
          - [400, -1300, 0]
          - [400, -700, 0]
tuning: {cover: {corner_hold_s: 10}}
actors:
  - {id: a, position: [50, 0, 0]}
  - {id: b, position: [50, 1000, 0]}
  - {id: c, position: [50, -1000, 0]}
steps:
  - input: {a: {presses: {cover: 1}}, b: {presses: {cover: 1}}, c: {presses: {cover: 1}}}
    seconds: 1
    expect:
      c.cover.phase: normal
      c.cover.reason: too_slanted
      c.cover.reason_value: {near: 35, within: 0.1}
      c.cover.reason_limit: 30
  - input: {a: {move: [0, 1, 0]}, b: {move: [0, 1, 0]}}
    seconds: 2
    always:
      a.cover.phase: cover
      a.cover.low: false
      a.cover.normal: {near: [-1, 0, 0], within: 0.01}
      b.cover.phase: cover
      b.cover.normal: {near: [-1, 0, 0], within: 0.01}
    expect:
      a.cover.edge_right: true
      a.position.y: {min: 255, max: 270}
      b.position.y: {min: 1255, max: 1270}
