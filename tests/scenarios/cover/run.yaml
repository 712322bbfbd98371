name: A run stands the actor up, sprints, brakes and takes the wall
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [1200, -300, 0], max: [1240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - expect:
      hero.cover.target.aimed: true
      hero.cover.target.show_marker: true
      hero.cover.target.point.x: {near: 1200, within: 2}
  - input: {hero: {cover: true, crouch: true}}
    seconds: 0.8
    expect:
      hero.cover.phase: running
      hero.cover.crouch_blocked: true
      hero.crouched: false
      hero.velocity.x: {min: 520}
  - input: {hero: {crouch: false}}
    seconds: 0.8
    expect: {hero.cover.phase: running, hero.velocity.x: {max: 550}}
  - seconds: 2.4
    expect:
      hero.cover.phase: cover
      hero.cover.sticky: true
      hero.position: {near: [1168, 0, 0], within: 10}
  - {input: {hero: {cover: false}}, seconds: 0.5, always: {hero.cover.phase: cover}}
