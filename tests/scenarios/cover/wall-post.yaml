name: Behind a post, the actor is centred and has both edges
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: post, box: {min: [200, -25, 0], max: [240, 25, 250]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [0, 15, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - seconds: 0.5
    expect:
      hero.cover.edge_left: true
      hero.cover.edge_right: true
      hero.position.y: {near: 0, within: 2}
  - input: {hero: {aim: true, look: [1, -0.1, 0]}}
    seconds: 1
    expect:
      hero.cover.aim_pose: edge_left
      hero.cover.camera.edge_side: -1
      hero.position.y: {near: -75, within: 6}
