name: The shaped input and the desired velocity say the same, in cover and out of it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {move: [0, 0.5, 0]}}
    expect:
      hero.cover.move_input: [0, 0.5, 0]
      hero.cover.max_speed: 500
      hero.cover.desired_velocity: [0, 250, 0]
      hero.cover.movement_mode: Walking
  - {input: {hero: {move: [0, 0, 0]}}}
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - input: {hero: {move: [0.8, 0.6, 0]}}
    seconds: 0.5
    always:
      hero.cover.move_input: {near: [0, 0.6, 0], within: 0.01}
      hero.cover.max_speed: 200
      hero.cover.desired_velocity: {near: [0, 120, 0], within: 2}
      hero.cover.movement_mode: Cover
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2
    expect: {hero.cover.move_input: [0, 0, 0], hero.cover.desired_velocity: [0, 0, 0]}
