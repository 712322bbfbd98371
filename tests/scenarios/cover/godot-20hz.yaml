name: Left and right are the actor's own in Godot's axes, at 20 Hz
coordinates: godot
tick_rate: 20
level:
  shapes:
    - {id: floor, box: {min: [-30, -0.2, -30], max: [30, 0, 30]}}
    - {id: block, box: {min: [-3, 0, -5], max: [3, 2.5, -2]}}
actors:
  - {id: hero, position: [-2, 0, 0], look: [0, 0, -1]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [-1, 0, 0]}}
    seconds: 0.4
    expect: {hero.cover.edge_left: true, hero.cover.camera.edge_side: -1}
  - input: {hero: {move: [0, 0, 0], aim: true}}
    seconds: 1
    expect: {hero.cover.aim_pose: edge_left, hero.position: {near: [-3.5, 0, -1.7], within: 0.07}}
  - {input: {hero: {aim: false}}, seconds: 1}
  - input: {hero: {move: [-1, 0, 0]}}
    seconds: 1.3
    expect: {hero.cover.normal: {near: [-1, 0, 0], within: 0.02}}
    events: [{kind: corner_turned, side: left, count: 1}]
