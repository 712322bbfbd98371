name: An actor who cannot get back is released after the timeout
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
tuning: {cover: {aim_edge_clearance_cm: 60}}
actors:
  - {id: hero, position: [0, 265, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {input: {hero: {aim: true}}, seconds: 1.2, expect: {hero.position.y: {near: 390, within: 6}}}
  - do: [{add_shape: {id: crate, box: {min: [120, 310, 0], max: [195, 340, 60]}}}]
    input: {hero: {aim: false}}
    seconds: 0.9
    always:
      hero.cover.phase: cover
      hero.cover.aim_pose: none
      hero.cover.animation.step_out_target: {near: [170, 265, 0], within: 3}
  - seconds: 0.3
    expect: {hero.cover.phase: normal}
    events: [{kind: cover_left, reason: wall_ended, count: 1}]
