name: Cover works on a train, at an edge and while aiming
level:
  shapes:
    - {id: deck, box: {min: [-600, -600, -20], max: [600, 600, 0]}, velocity: [0, 1000, 0]}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}, velocity: [0, 1000, 0]}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - seconds: 1
    always: {hero.cover.phase: cover, hero.cover.desired_velocity: {near: [0, 0, 0], within: 20}}
    expect: {hero.position: {near: [170, 2000, 0], within: 55}}
  - input: {hero: {move: [0, 1, 0]}}
    seconds: 2
    always: {hero.cover.phase: cover}
    expect: {hero.cover.edge_right: true, hero.position.y: {near: 4262, within: 9}}
  - input: {hero: {move: [0, 0, 0], aim: true}}
    seconds: 1
    expect: {hero.cover.aim_pose: edge_right, hero.position.y: {near: 5350, within: 8}}
  - input: {hero: {aim: false}}
    seconds: 1
    always: {hero.cover.phase: cover}
    expect: {hero.position.y: {near: 6262, within: 12}}
