name: The wanted facing jumps, and the mesh eases after it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {shoulder: left}}}
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - seconds: 1.5
    expect:
      hero.cover.animation.facing_style: shoulder_to_wall
      hero.cover.animation.side: left
      hero.cover.facing: [0, -1, 0]
      hero.cover.animation.mesh_yaw: {near: -90, within: 1}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 0.25
    always: {hero.cover.animation.side: right, hero.cover.facing: [0, 1, 0]}
    expect: {hero.cover.animation.mesh_yaw: {near: 23.8, within: 2}}
  - input: {hero: {move: [0, 0, 0]}}
    seconds: 1.5
    expect:
      hero.cover.animation.smoothed_facing: {near: [0, 1, 0], within: 0.01}
      hero.facing: {near: [0, 1, 0], within: 0.01}
  - input: {hero: {presses: {cover: 1}}}
    seconds: 0.1
    expect: {hero.cover.facing: [1, 0, 0], hero.cover.animation.mesh_yaw: {near: 60, within: 3}}
  - {seconds: 1.5, expect: {hero.cover.animation.mesh_yaw: {near: 0, within: 1}}}
