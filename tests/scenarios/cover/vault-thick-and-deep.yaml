name: Thick cover is cleared, and deep cover is climbed
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: thick, box: {min: [200, -300, 0], max: [320, 300, 100]}}
    - {id: deep, box: {min: [200, 700, 0], max: [600, 1300, 100]}}
actors:
  - {id: a, position: [0, 0, 0]}
  - {id: b, position: [0, 1000, 0]}
steps:
  - {input: {a: {presses: {cover: 1}}, b: {presses: {cover: 1}}}, seconds: 1}
  - input: {a: {presses: {jump: 1}}, b: {presses: {jump: 1}}}
    seconds: 2.2
    expect:
      a.position: {near: [365, 0, 0], within: 20}
      b.position.z: {near: 100, within: 1}
      b.position.x: {min: 225, max: 300}
    events: [{kind: vault_ready, count: 2}]
