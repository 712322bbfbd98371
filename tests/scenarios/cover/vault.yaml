name: The body turns to low cover, then crosses it
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 110]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - {input: {hero: {cover: true}}, seconds: 0.1}
  - input: {hero: {cover: false}}
    seconds: 1.2
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - {input: {hero: {jump: true}}, seconds: 0.1, events: [{kind: vault_ready, count: 0}]}
  - {input: {hero: {jump: false}}, seconds: 0.8, events: [{kind: vault_ready, count: 1}]}
  - seconds: 1.6
    expect:
      hero.cover.phase: normal
      hero.position.x: {min: 269, max: 450}
      hero.position.z: {near: 0, within: 3}
