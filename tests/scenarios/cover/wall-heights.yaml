name: The wall's top decides the class and how far the pelvis drops
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: w110, box: {min: [200, -1200, 0], max: [240, -800, 110]}}
    - {id: w118, box: {min: [200, -700, 0], max: [240, -300, 118]}}
    - {id: w130, box: {min: [200, -200, 0], max: [240, 200, 130]}}
    - {id: w170, box: {min: [200, 300, 0], max: [240, 700, 170]}}
    - {id: w250, box: {min: [200, 800, 0], max: [240, 1200, 250]}}
actors:
  - {id: a, position: [0, -1000, 0], look: [1, 0, 0]}
  - {id: b, position: [0, -500, 0], look: [1, 0, 0]}
  - {id: c, position: [0, 0, 0], look: [1, 0, 0]}
  - {id: d, position: [0, 500, 0], look: [1, 0, 0]}
  - {id: e, position: [0, 1000, 0], look: [1, 0, 0]}
steps:
  - input:
      a: {cover: true}
      b: {cover: true}
      c: {cover: true}
      d: {cover: true}
      e: {cover: true}
    seconds: 0.1
  - input:
      a: {cover: false}
      b: {cover: false}
      c: {cover: false}
      d: {cover: false}
      e: {cover: false}
    seconds: 1.5
  - seconds: 1
    always:
      a.cover.lower: {near: 15, within: 1}
      b.cover.lower: {near: 7, within: 1}
      c.cover.lower: {near: 0, within: 1}
      c.cover.low: true
      c.crouched: true
      d.cover.lower: {near: 7, within: 1}
      d.cover.low: false
      e.cover.lower: {near: 0, within: 1}
      e.cover.phase: cover
