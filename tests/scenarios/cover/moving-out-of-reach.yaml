name: Cover that is moved out of reach is lost in that tick
level:
  shapes:
    - {id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}
    - {id: wall, box: {min: [200, -300, 0], max: [240, 300, 250]}}
actors:
  - {id: hero, position: [0, 0, 0], look: [1, 0, 0]}
steps:
  - input: {hero: {presses: {cover: 1}}}
    seconds: 1
    expect: {hero.cover.phase: cover, hero.cover.sticky: true}
  - do: [{move_shape: {id: wall, position: [230, 0, 125]}}]
    seconds: 0.5
    always: {hero.cover.phase: cover}
    expect: {hero.position.x: {near: 180, within: 3}}
  - do: [{move_shape: {id: wall, position: [270, 0, 125]}}]
    expect:
      hero.cover.phase: normal
      hero.cover.reason: too_far
      hero.cover.reason_value: {near: 71, within: 2}
      hero.cover.reason_limit: 50
    events: [{kind: cover_left, reason: too_far, count: 1}]
