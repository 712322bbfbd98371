name: Three aims round an edge all come back to one spot
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
    - {id: backstop, box: {min: [1800, -2000, 0], max: [1840, 2000, 400]}}
actors:
  - {id: hero, position: [0, 265, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {expect: {hero.cover.camera.edge_side: 1}}
  - input: {hero: {aim: true}}
    seconds: 1.2
    always: {hero.cover.phase: cover}
    expect: {hero.cover.aim_pose: edge_right, hero.position.y: {near: 350, within: 8}}
  - input: {hero: {aim: false}}
    seconds: 1.2
    expect: {hero.cover.aim_pose: none, hero.position.y: {near: 265, within: 6}}
  - {input: {hero: {aim: true}}, seconds: 1.2}
  - {input: {hero: {aim: false}}, seconds: 1.2}
  - {input: {hero: {aim: true}}, seconds: 1.2}
  - input: {hero: {aim: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.position.y: {near: 265, within: 6}}
